"""The few things that need a form before they begin."""

from collections.abc import Callable, Sequence
from typing import Any

from carambola import limits
from carambola.brutal_ball.free_check import FreeCheck
from carambola.brutal_ball.records import Ball, Player, Policy, Turn
from carambola.engine.prospects import Prospect
from carambola.text import tr
from carambola_desktop.brutal_ball.hand_edits import edit_coaches, team_options
from carambola_desktop.brutal_ball.intent import LAUNCHES, MOVE, Intent
from carambola_desktop.desk import Desk
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.forms import Form, Input, NumberInput, PickInput
from carambola_desktop.wording.phrasebook import capitalised


def ask_free_check(desk: Desk) -> None:
    teams = team_options(desk)
    selected = desk.state.find(Player, desk.selected)

    def side(name: str, team: Input) -> list[Input]:
        return [team, *(NumberInput(f"{name}-{die}", die.upper(), high=limits.DICE_IN_A_POOL) for die in ("d6", "dx"))]

    def begin(values: dict[str, Any]) -> None:
        pools = {name: (values[f"{name}-d6"], values[f"{name}-dx"]) for name in ("pool", "against")}
        name = title.values()["name"].strip() or tr("Check")
        desk.begin(FreeCheck(name=name, team=values["team"], rival_team=values["rival"], **pools))

    title = Form([Input("name", tr("What it is for"))], above=True)
    against = PickInput("rival", tr("Against"), options=[(None, tr("The difficulty")), *teams])
    inputs = side("pool", PickInput("team", tr("Who rolls"), options=teams)) + side("against", against)
    team = selected.team if selected else desk.state.get(Turn).team
    form = Form(inputs, {"team": team, "pool-d6": 5, "against-d6": 1}, columns=3)
    _ask(desk, tr("Free check"), [title, form], begin)


def ask_to_overrule(intent: Intent) -> None:
    """Lets the selected player try what is greyed out. The refusal then comes up, to be waived."""
    desk = intent.desk
    modes = [("throw", tr("Throw")), ("kick", tr("Kick")), ("pass", tr("Pass the ball"))]
    modes += [("block", tr("Block")), (MOVE, tr("Go to a square"))]
    pieces = [ball.id for ball in desk.state.all(Ball)]
    pieces += [each.id for each in desk.state.all(Player) if each.at and each.id != desk.selected]
    form = Form(
        [
            PickInput("mode", tr("What he does"), options=modes if pieces else modes[3:]),
            PickInput("projectile", tr("What flies"), options=_named(desk, pieces)),
        ]
    )
    form.changed.connect(lambda: form.show_input("projectile", form.values()["mode"] in LAUNCHES))
    _ask(
        desk,
        tr("Act against the rules"),
        [form],
        lambda values: intent.choose(values["mode"], values["projectile"] or "", overruling=True),
    )


def edit_standing_orders(desk: Desk) -> None:
    policies = [(Policy.ASK, tr("Ask")), (Policy.ALWAYS, tr("Always")), (Policy.NEVER, tr("Never"))]
    waits = [(False, tr("Dice do not wait")), (True, tr("Dice wait for me"))]
    tip = tr("Whether automatic dice stop before a check, so that he can spend a training point.")
    inputs: list[Input] = []
    for team, name in team_options(desk):
        inputs += [
            PickInput(f"{team}/dodge", tr("{team}: Dodge").format(team=name), options=policies),
            PickInput(f"{team}/intercept", tr("Intercept"), options=policies),
            PickInput(f"{team}/tackle", tr("Tackle"), options=policies),
            PickInput(f"{team}/stop_for_training", tr("Training points"), tip, options=waits),
        ]
    edit_coaches(desk, tr("Standing orders"), "hand.orders", inputs, columns=4)


def ask_about_a_foul(desk: Desk, calls: Sequence[Prospect]) -> None:
    options = [(each.actions()[0], capitalised(desk.words.term("offence", each.subject))) for each in calls]
    form = Form([PickInput("foul", tr("The offence"), options=options)], above=True)
    title = tr("A foul by {name}").format(name=desk.piece_name(desk.selected or ""))
    _ask(desk, title, [form], lambda values: desk.begin(values["foul"]))


def with_team(desk: Desk, id: str) -> str:
    player = desk.state.find(Player, id)
    return f"{desk.piece_name(id)} ({desk.team_name(player.team)})" if player else desk.piece_name(id)


def _named(desk: Desk, pieces: Sequence[str]) -> list[tuple[str, str]]:
    return [(id, with_team(desk, id)) for id in pieces]


def _ask(desk: Desk, title: str, forms: Sequence[Form], then: Callable[[dict[str, Any]], object]) -> None:
    """`then` gets the values of the last form."""
    dialog = Dialog(desk.widget, title, *forms, accept=tr("Go on"), on_accept=lambda: None)
    dialog.accepted.connect(lambda: then(forms[-1].values()))
    dialog.open()
