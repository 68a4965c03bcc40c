"""The wording of what the engine and the shared pages log. A game may reword any of it."""

from carambola.text import later
from carambola_desktop.wording.vocabulary import RuleWords, StepWords, Wording

COMMON = Wording(
    notes={
        "roll.sum": later("{step:step}, {who:piece}: {total} against {against}, {result:result}"),
        "roll.pools": later(
            "{step:step}, {who:piece}: {pool:dice} against {against:dice}, sixes {sixes[0]}:{sixes[1]}, {result:result}"
        ),
        "roll.plain": later("{step:step}, {who:piece}: {result:result}"),
        "roll.d8": later("{step:step}, {who:piece}: {d8} on the D8"),
        "roll.amount": later("{step:step}, {who:piece}: {total}"),
        "habits-set": later("Optional rules of {who:piece}"),
        "habit-ask": later("{name:named}: asked each time"),
        "habit-always": later("{name:named}: always used"),
        "habit-never": later("{name:named}: never used"),
        "decline": later("No, carry on"),
        "spent": later("{who:piece} uses {offer:note}"),
        "waived": later("Allowed by the players: {reason:note}"),
        "overruled": later("Adjusted by the players: {step:step}, {slot:slot} from {was} to {now}"),
        "overruled-board": later("Adjusted by the players, over the board: {step:step}"),
        "remark": later("Note: {text}"),
        "edited": later("{who:piece} edited by hand"),
        "remarked": later("The players add a note"),
        "added": later("Piece added by hand"),
        "set.state": later("{who:piece}: {was:state} → {now:state}"),
        "set.stat": later("{who:piece}: {stat:why} {was} → {now}"),
        "set.activated": later("{who:piece}: {now:activated}"),
        "set.score": later("{team:team}: score {was} → {now}"),
        "set.round": later("Round {was} → {now}"),
        "counting": later("Carambola keeps the turns from now on"),
        "edited-house-rules": later("House rules changed"),
        "edited-setup": later("Match settings changed"),
    },
    terms={
        "activated.True": later("has acted"),
        "activated.False": later("has yet to act"),
        "result.success": later("success"),
        "result.tie": later("tie"),
        "result.failure": later("failure"),
        "why.adjusted": later("Adjusted by the players"),
        "slot.own-d8": later("number of D8"),
        "slot.own-points": later("bonus"),
        "slot.against-points": later("target number"),
        "slot.own-d6": later("own D6"),
        "slot.own-dx": later("own DX"),
        "slot.against-d6": later("opposing D6"),
        "slot.against-dx": later("opposing DX"),
        "mark.page": later("From the rules page"),
        "mark.pub": later("From other published text"),
        "mark.ruling": later("Our reading"),
        "mark.house": later("House rule"),
    },
    steps={
        "refusal": StepWords(later("Refusal"), later("The rules do not allow this")),
        "use": StepWords(later("Optional rule"), later("Does {who:piece} use this?")),
    },
    rules={
        "players-in-charge": RuleWords(
            later("The players are in charge"),
            later("Any pool, target number, answer from the board or refusal can be overruled. The log records it."),
            later("Only part of each rulebook is known, and the miniatures on the table are the truth."),
        )
    },
)
