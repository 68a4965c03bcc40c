"""The facts of a Quick throw: who throws what, how far, and at what."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from carambola.brutal_ball.board import Meets
from carambola.brutal_ball.pitch import Goal
from carambola.brutal_ball.records import (
    Activation,
    Ball,
    Coach,
    Condition,
    Fixture,
    Player,
    Signing,
    Turn,
    give_ball,
)
from carambola.brutal_ball.sheets import Profile, Size
from carambola.brutal_ball.throwing import Kick, Throw
from carambola.engine.answers import Answer, StepKey
from carambola.engine.game import Roster
from carambola.engine.setup import Setup, Team
from carambola.engine.state import State
from carambola.engine.steps import Action
from carambola.engine.values import Record
from carambola.text import tr
from carambola_desktop.brutal_ball import player_form
from carambola_desktop.brutal_ball.note_words import NOTES
from carambola_desktop.game_ui import QuickForm
from carambola_desktop.look.forms import FlagInput, Form, Input, NumberInput, PickBox, PickInput
from carambola_desktop.look.theme import SMALL, TINY
from carambola_desktop.look.widgets import STRETCH, card, column, label, row

US, THEM = Goal.WEST.value, Goal.EAST.value
_BALLS = 4
_TRAINING_POINTS = 9


class _PlayerCard(QFrame):
    """Only the stats that the throw is likely to use; a roster's player brings the rest."""

    changed = Signal()

    def __init__(self, id: str, profile: Profile, inputs: Sequence[Input], rosters: Sequence[Roster]) -> None:
        super().__init__()
        self.id, self._base = id, profile
        self.form = Form([player_form.size_input(), *inputs], dict(profile), columns=4)
        self.form.changed.connect(self.changed)
        presets = [(values, name) for name, values in player_form.presets(rosters)]
        self.roster = PickBox([(dict(profile), tr("From a roster…")), *presets])
        self.roster.setAccessibleName(": ".join((profile.name, tr("From a roster…"))))
        self.roster.setMinimumWidth(220)
        self.roster.currentIndexChanged.connect(self._take_from_roster)
        self.setProperty("role", "card")
        heading = row(label(profile.name, "section"), STRETCH, self.roster)
        self.setLayout(column(heading, self.form, spacing=TINY, margin=SMALL))

    def records(self, team: str) -> tuple[Player, Signing]:
        values = self.form.values()
        player = Player(id=self.id, team=team, state=Condition.PRONE if values.get("prone") else Condition.STANDING)
        return player, Signing(id=self.id, profile=player_form.profile_from(values, self._base))

    def _take_from_roster(self) -> None:
        self._base = player_form.profile_from(self.roster.value())
        self.form.set_values(dict(self._base))
        self.changed.emit()


class QuickThrowForm(QuickForm):
    def __init__(self, house_rules: Record, rosters: Sequence[Roster]) -> None:
        super().__init__()
        self._house_rules = house_rules
        self.throw = Form(_throw_inputs(), {"distance": 6}, columns=3)
        rivals, stats = NumberInput("rivals", tr("Rivals beside"), high=8), player_form.stat_inputs
        carrying = player_form.carrying_input()
        self.thrower = _PlayerCard(
            "thrower", Profile(name=tr("Thrower"), number=1, size=Size.LARGE), [*stats(["throw"]), rivals], rosters
        )
        self.projectile = _PlayerCard(
            "projectile",
            Profile(name=tr("Projectile"), number=2, size=Size.SMALL),
            [*stats(["agility", "toughness"]), carrying],
            rosters,
        )
        self.target = _PlayerCard(
            "target",
            Profile(name=tr("Target"), number=3),
            [
                *stats(player_form.IMPACT_STATS),
                rivals,
                FlagInput("prone", tr("Prone")),
                FlagInput("mate", tr("Team-mate")),
                carrying,
            ],
            rosters,
        )
        self.training = Form([FlagInput("training", tr("Offer training points"))], columns=2)
        cards = self.thrower, self.projectile, self.target
        self.setLayout(column(card(self.throw, margin=SMALL), *cards, self.training, STRETCH))
        for part in (self.throw, self.training, *cards):
            part.changed.connect(self._follow)
        self._follow()

    def state(self) -> State:
        throw, points = self.throw.values(), _TRAINING_POINTS * self.training.values()["training"]
        state = State([Setup(board=False, practice=True), self._house_rules, Fixture(), Turn(), Activation()])
        for colour, (team, name) in enumerate(((US, tr("Thrower’s team")), (THEM, tr("Rival team")))):
            state.put(Team(id=team, name=name, colour=colour), Coach(id=team, training_points=points))
        state.put(*(Ball(id=f"ball-{n}") for n in range(1, _BALLS + 1)))
        if throw["meets"] == Meets.PLAYER:
            state.put(*self.target.records(US if self.target.form.values()["mate"] else THEM))
            if self.target.form.values()["carrying"]:
                give_ball(state, "ball-2", self.target.id)
        state.put(*self.thrower.records(US))
        if team := throw["what"][1]:
            state.put(*self.projectile.records(team))
            if self.projectile.form.values()["carrying"]:
                give_ball(state, "ball-1", self.projectile.id)
        return state

    def action(self) -> Action:
        kind, team = self.throw.values()["what"]
        action: Action = kind(by=self.thrower.id, projectile=self.projectile.id if team else "ball-1")
        return action

    def answers(self) -> Mapping[StepKey, Answer]:
        throw = self.throw.values()
        projectile = self.projectile.id if throw["what"][1] else "ball-1"
        facts: dict[tuple[str, str], dict[str, Any]] = {
            ("range", self.thrower.id): {"distance": throw["distance"], **_rivals(self.thrower)},
            ("target", projectile): {"meets": throw["meets"], "player": self.target.id, "goal": THEM},
            ("rivals", self.target.id): _rivals(self.target),
        }
        return {StepKey(step, who, 0): Answer(facts=given) for (step, who), given in facts.items()}

    def _follow(self) -> None:
        throw = self.throw.values()
        self.projectile.setHidden(not throw["what"][1])
        self.target.setHidden(throw["meets"] != Meets.PLAYER)
        self.changed.emit()


def _rivals(player: _PlayerCard) -> dict[str, int]:
    return {"rivals": player.form.values()["rivals"]}


def _throw_inputs() -> list[Input]:
    deeds = [
        ((Throw, ""), tr("Throw a ball")),
        ((Kick, ""), tr("Kick a ball")),
        ((Throw, US), tr("Throw a team-mate")),
        ((Kick, US), tr("Kick a team-mate")),
        ((Kick, THEM), tr("Kick a rival")),
    ]
    aims = (Meets.PLAYER, Meets.NOTHING, Meets.BALL, Meets.WALL, Meets.GOAL)
    return [
        PickInput("what", tr("What he does"), options=deeds),
        PickInput("meets", tr("Aimed at"), options=[(aim.value, tr(NOTES[f"meets.{aim}"])) for aim in aims]),
        NumberInput("distance", tr("Squares to the aim"), low=1, high=30),
    ]
