"""The wording of dirty tricks: their log, refusals and steps, and of every roll that only counts sixes."""

from carambola.text import later
from carambola_desktop.brutal_ball.trick_rules import TRICK_RULES
from carambola_desktop.wording.vocabulary import RuleWords, StepWords, Wording

_HIGHLIGHTS = {
    "trick-holds": later("{name:named} takes effect {span:span}"),
    "trick-stopped": later("The trick comes to nothing"),
    "left-to-you": later("Left to you: {rest:rest}"),
    "curse-bites": later("The curse strikes {who:piece}: a failure, of level {level}"),
    "eaten": later("{by:piece} eats {who:piece}"),
    "dies": later("{who:piece} does not survive"),
    "favour": later("The coach of {team:team} now moves {who:piece}"),
    "mutates": later("{who:piece} gains {points} in {attribute:why}"),
    "stays-rooted": later("{who:piece} does not budge, and will only walk next turn"),
    "fans-leave": later("The Fans of {team:team} are down to {fans}"),
    "immune": later("It has no effect on {who:piece}"),
    "rivals-lose-a-point": later("Each rival of {team:team} loses a training point"),
    "watched": later("The referee will watch {team:team} in its next turn, and {chooser:team} picks the play"),
    "gains-points": later("{team:team} gains {points} training points"),
    "let-off": later("The referee lets {who:piece} off"),
    "sabotage-fails": later("The sabotage fails"),
    "staff-lost": later("{team:team} loses {staff} of its staff"),
    "infected": later("{team:team} catches it too"),
    "sorcerer": later("{who:piece} can now cast {form:form}, at power {power}"),
    "immobile": later("{who:piece} is immobile for a turn"),
    "may-bid": later("{team:team} may bid for any of these who dies: {players:pieces}"),
    "signed": later("{who:piece} goes to {team:team}"),
    "not-signed": later("A tie: nobody signs {who:piece}"),
}
_NOTES = {
    "do.trick": later("{who:piece} plays dirty: {name:named}"),
    "do.trick-on": later("{who:piece} plays dirty on {target:piece}: {name:named}"),
    "do.bolt": later("{who:piece} casts a bolt at {target:piece}"),
    "do.cast": later("{who:piece} casts a spell"),
    "do.denounce": later("The referee is shown a play by {who:piece}"),
    "do.bid": later("Bidding for {who:piece}"),
    "by-event": later("It comes from an event, at no cost"),
    "paid": later("{team:team} spends a training point"),
    "mark-ends": later("{name:named} ends for {who:piece}"),
    "team-mark-ends": later("{name:named} ends for {who:team}"),
    "overshoots": later("{who:piece} flies on {squares:square|squares}"),
    "roll.d8.curse": later("The curse on {who:piece} rolls {d8}"),
    "no-victim": later("There is nobody to play it on."),
    "by-event-only": later("It comes only from an event."),
    "not-on-the-sheet": later("It is not on the team’s sheet."),
    "no-training-point": later("The team has no training point left."),
    "unprovoked": later("No rival has spent a training point in this turn."),
    "no-staff": later("No rival has any staff."),
    "not-watched": later("The referee is not watching this team now."),
    "mesmerised": later("{who:piece} is mesmerised."),
    "already-a-sorcerer": later("{who:piece} already has a form and a power."),
    "no-power": later("He has no spell left in this turn."),
    "option.number": "{number}",
    "option.team": "{team:team}",
    "option.attribute": "{attribute:why}",
    "option.form": later("Cast {form:form}"),
}
_SENT_OFF, _NOTHING = later("He is sent off"), later("Nothing happens")
_TALLIES = {
    "sending-off": (_SENT_OFF, later("He gets away with it")),
    "foul-check": (_SENT_OFF, later("He gets away with it")),
    "immunity": (later("He gets away with it"), _SENT_OFF),
    "stability": (later("One: immobile for a turn. More: incapacitated"), later("It works at once")),
    "mutation-wounds": (later("A wound for each; five kill"), later("Unharmed")),
    "sabotage": (_NOTHING, later("They are lost for the match")),
    "contagion": (later("With two, his own team catches it"), _NOTHING),
    "bid-roll": (later("Most sixes gets him"), _NOTHING),
}
"""What a six does in each roll against nothing, and what no six does."""
_SIXES_ROLLED = later("{step:step} for {who:piece}: {sixes[0]:six|sixes} on {pool:dice}")
_RESULT_GIVEN = later("{step:step} for {who:piece}: {result:sixes}")
_SIXES = {"success": later("a six"), "tie": later("no six")}

_TERMS = {
    **{f"named.{name}": words.title for name, words in TRICK_RULES.items()},
    **{f"sixes.{outcome}": text for outcome, text in _SIXES.items()},
    **{f"result.{step}.{outcome}": text for step in _TALLIES for outcome, text in _SIXES.items()},
    "named.stiff": later("Only walks"),
    "named.watched": later("Watched by the referee"),
    "named.infected": later("Infected"),
    "named.immobile": later("Immobile"),
    "named.spell": later("Spell cast"),
    "named.auctioned": later("Bidding over"),
    "span.match": later("for the rest of the match"),
    "span.round": later("until the team’s next turn"),
    "span.turn": later("for this turn"),
    "form.bolt": later("a bolt"),
    "form.ball": later("a ball of fire"),
    "form.flare": later("a flare"),
    "form.touch": later("a fiery touch"),
    "rest.steamroller": later("the steamroller’s Block value"),
    "rest.devouring": later("what becomes of an eaten player"),
    "rest.no-rest": later("the injury check at the end of the match"),
    "rest.treacherous": later("the double support for moves"),
    "rest.infiltrated": later("how many may come on"),
    "rest.sorcery": later("what this spell does"),
    "rest.keep-ball": later("his check to keep the ball"),
    "rest.post-mortem": later("his new profile as one of the undead"),
    "why.trick": later("Dirty tricks"),
    "why.overshoot": later("Squares too many"),
    "why.size-gap": later("Difference in size"),
    "why.dodge-level": later("The Dodge’s failure level"),
    "why.power": later("The spell’s power"),
}
_STEPS = {
    "overshoot": StepWords(later("Wings"), later("{who:piece} flies on {squares:square|squares}. What is there?")),
    "dodge-wall": StepWords(later("Dodge"), later("{who:piece} tries to clear the wall")),
    "curse": StepWords(later("Curse"), later("Does the curse strike {who:piece}?")),
    "devour": StepWords(later("Devouring"), later("{who:piece} tries to eat {target:piece}")),
    "mutation-level": StepWords(later("Mutation"), later("What level is the mutation of {who:piece}?")),
    "mutation-points": StepWords(later("Mutation"), later("How many points go to the next attribute?")),
    "mutation": StepWords(later("Mutation"), later("Draw an attribute of {who:piece}")),
    "mutation-wounds": StepWords(later("Mutation"), later("Does the mutation harm {who:piece}?")),
    "irrational": StepWords(later("Irrational"), later("Draw the team that the referee will watch")),
    "immunity": StepWords(later("Referee immunity"), later("Does the referee let {who:piece} off?")),
    "sabotage-whom": StepWords(later("Saboteurs"), later("How many of the staff of {team:team}?")),
    "sabotage": StepWords(later("Sabotage"), later("Is the sabotage found out?")),
    "contagion": StepWords(later("Contagion roll"), later("Does {owner:team} catch it too?")),
    "sorcery-form": StepWords(later("Fire sorcery"), later("Which form does {who:piece} take up?")),
    "sorcery-power": StepWords(later("Fire sorcery"), later("At what power?")),
    "stability": StepWords(later("Stability roll"), later("Can {who:piece} master that power?")),
    "spell-power": StepWords(later("Fire sorcery"), later("How much power goes into this spell?")),
    "bolt": StepWords(later("Bolt"), later("{who:piece} aims the bolt")),
    "react-bolt": StepWords(later("Reaction"), later("A bolt is coming at {who:piece}")),
    "dodge-bolt": StepWords(later("Dodge"), later("{who:piece} tries to dodge")),
    "scorch": StepWords(later("Bolt"), later("The bolt hits {who:piece}")),
    "bid": StepWords(later("Bid"), later("How much staff did {owner:team} commit, in secret?")),
    "bid-roll": StepWords(later("Bid"), later("{owner:team} rolls for {who:piece}")),
}
_RULES = {
    "dirty-tricks": RuleWords(
        later("Playing a dirty trick"),
        later(
            "A trick costs a training point and a foul check, or nothing if an event brings it. The coach names the"
            " player who answers for it; if he is sent off, the trick fails and the point is lost. Any team may use"
            " any trick, at any time, unless its sheet lists its own. One with no published duration normally lasts"
            " until that team’s next turn has had its infirmary checks."
        ),
        later("Which race has which trick, and how long most of them last, were not found."),
    ),
    "wing-dice": RuleWords(
        later("Flying with wings"),
        later(
            "The Dodge is against 1 DX for each square too many. The flight counts as one segment at level 0, for a"
            " Slam and for the Land check."
        ),
        later("The published text names the checks but not their dice."),
    ),
    "bolt-dice": RuleWords(
        later("Being hit by a bolt"),
        later(
            "The Dodge is against the bolt’s level and the rivals in the zone, and moves nobody. The first who does"
            " not succeed rolls Toughness against his failure level and the power, in DX, with the results of a "
            "Slam. A bolt that misses hits nobody."
        ),
        later("The published text gives neither the kind of dice nor the results."),
    ),
}

TRICK_WORDING = Wording(
    notes={
        **_NOTES,
        **_HIGHLIGHTS,
        **{f"roll.pools.{step}": _SIXES_ROLLED for step in _TALLIES},
        **{f"roll.plain.{step}": _RESULT_GIVEN for step in _TALLIES},
        **{
            f"effect.{step}.{outcome}": text
            for step, texts in _TALLIES.items()
            for outcome, text in zip(_SIXES, texts, strict=True)
        },
    },
    terms=_TERMS,
    steps=_STEPS,
    rules=_RULES | {f"trick-{name}": words for name, words in TRICK_RULES.items()},
    highlights=_HIGHLIGHTS.keys(),
)
