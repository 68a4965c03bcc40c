"""The facts of a Quick throw: who throws what, how far, and at what."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel

from carambola import limits
from carambola.brutal_ball.board import Meets
from carambola.brutal_ball.headings import size_name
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
from carambola.brutal_ball.throwing import AtASquare, Kick, KnownResult, Throw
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
from carambola_desktop.look.chips import Chips
from carambola_desktop.look.forms import FlagInput, Form, Input, NumberInput, PickBox
from carambola_desktop.look.theme import SMALL, TINY
from carambola_desktop.look.widgets import STRETCH, card, column, label, row

US, THEM = Goal.WEST.value, Goal.EAST.value
_BALLS = 4
_TRAINING_POINTS = 9
_STATS_IN_A_ROW = 7
_CAPTION_WIDTH = 76


class _PlayerCard(QFrame):
    """Only the stats that the throw is likely to use; a roster's player brings the rest."""

    changed = Signal()

    def __init__(self, id: str, profile: Profile, inputs: Sequence[Input], rosters: Sequence[Roster]) -> None:
        super().__init__()
        self.id, self._base = id, profile
        self.sizes = Chips([(size, size_name(size)) for size in Size])
        self.sizes.setAccessibleName(": ".join((profile.name, tr("Size"))))
        self.sizes.set_value(profile.size)
        self.sizes.group.idClicked.connect(self.changed)
        self.form = Form(inputs, dict(profile), columns=_STATS_IN_A_ROW)
        self.form.changed.connect(self.changed)
        presets = [(values, name) for name, values in player_form.presets(rosters)]
        self.roster = PickBox([(dict(profile), tr("From a roster…")), *presets])
        self.roster.setAccessibleName(": ".join((profile.name, tr("From a roster…"))))
        self.roster.currentIndexChanged.connect(self._take_from_roster)
        self.setProperty("role", "card")
        heading = row(_caption(profile.name), self.sizes, self.roster)
        heading.setStretch(2, 1)
        self.setLayout(column(heading, self.form, spacing=TINY, margin=SMALL))

    def put(self, state: State, team: str, ball: str) -> None:
        values = self.form.values() | {"size": self.sizes.value()}
        condition = Condition.PRONE if values.get("prone") else Condition.STANDING
        state.put(Player(id=self.id, team=US if values.get("mate") else team, state=condition))
        state.put(Signing(id=self.id, profile=player_form.profile_from(values, self._base)))
        if values.get("carrying"):
            state.put(Ball(id=ball))
            give_ball(state, ball, self.id)

    def _take_from_roster(self) -> None:
        self._base = player_form.profile_from(self.roster.value())
        self.form.set_values(dict(self._base))
        self.sizes.set_value(self._base.size)
        self.changed.emit()


class QuickThrowForm(QuickForm):
    takes_bystanders = True

    def __init__(self, house_rules: Record, rosters: Sequence[Roster]) -> None:
        super().__init__()
        self._house_rules, self._rosters = house_rules, rosters
        self.what, self.aim, self.result = Chips(_deeds()), Chips(_aims()), Chips(_results())
        self.flight = Form(_flight_inputs(), {"distance": 6, "segments": 2}, columns=2)
        lines = QGridLayout()
        lines.setSpacing(TINY)
        titles = tr("What he does"), tr("Aimed at"), tr("The throw")
        for line, (title, chips) in enumerate(zip(titles, (self.what, self.aim, self.result), strict=True)):
            chips.setAccessibleName(title)
            chips.group.idClicked.connect(self._follow)
            lines.addWidget(_caption(title), line, 0)
            lines.addWidget(chips, line, 1, 1, 1 if line else 2)
        lines.addWidget(self.flight, 1, 2, 2, 1, Qt.AlignmentFlag.AlignBottom)
        lines.setColumnStretch(1, 1)
        self.result.group.idClicked.connect(self._ask_how_it_flew)
        stats = player_form.stat_inputs
        thrower = Profile(name=tr("Thrower"), number=1, size=Size.LARGE)
        self.thrower = _PlayerCard("thrower", thrower, [*stats(["throw"]), _rivals_input()], rosters)
        projectile = Profile(name=tr("Projectile"), number=2, size=Size.SMALL)
        flying = [*stats(["agility", "toughness"]), player_form.carrying_input()]
        self.projectile = _PlayerCard("projectile", projectile, flying, rosters)
        self.target = _PlayerCard("target", Profile(name=tr("Target"), number=3), _struck_inputs(), rosters)
        self.bystanders: list[_PlayerCard] = []
        self.training = Form([FlagInput("training", tr("Offer training points"))], columns=2)
        self._cards = column(self.thrower, self.projectile, self.target, spacing=TINY)
        self.setLayout(column(card(lines, margin=SMALL), self._cards, self.training, STRETCH, spacing=TINY))
        for part in (self.flight, self.training, self.thrower, self.projectile, self.target):
            part.changed.connect(self._follow)
        self._follow()

    def add_bystander(self) -> str:
        number = len(self.bystanders) + 1
        profile = Profile(name=tr("Bystander {number}").format(number=number), number=min(number + 3, limits.STAT))
        added = _PlayerCard(f"bystander-{number}", profile, _struck_inputs(), self._rosters)
        added.changed.connect(self._follow)
        self.bystanders.append(added)
        self._cards.addWidget(added)
        self._follow()
        return added.id

    def clear_bystanders(self) -> None:
        while self.bystanders:
            self.bystanders[-1].hide()
            self.bystanders.pop().deleteLater()

    def state(self) -> State:
        points = _TRAINING_POINTS * self.training.values()["training"]
        state = State([Setup(board=False, practice=True), self._house_rules, Fixture(), Turn(), Activation()])
        for colour, (team, name) in enumerate(((US, tr("Thrower’s team")), (THEM, tr("Rival team")))):
            state.put(Team(id=team, name=name, colour=colour), Coach(id=team, training_points=points))
        state.put(*(Ball(id=f"ball-{n}") for n in range(1, _BALLS + 1)))
        for number, each in enumerate(self._struck(), 2):
            each.put(state, THEM, f"ball-{number}")
        self.thrower.put(state, US, "")
        if team := self.what.value()[1]:
            self.projectile.put(state, team, "ball-1")
        return state

    def action(self) -> Action:
        (kind, _), sign, flight = self.what.value(), self.result.value(), self.flight.values()
        known = None if sign is None else KnownResult(margin=sign * flight["level"], segments=flight["segments"])
        target = self.target.form.values()
        at_a_rival = self.aim.value() == Meets.PLAYER and not (target["mate"] or target["prone"])
        action: Action = kind(by=self.thrower.id, projectile=self._projectile(), known=known, at_a_rival=at_a_rival)
        return action

    def answers(self) -> Mapping[StepKey, Answer]:
        facts: dict[tuple[str, str], dict[str, Any]] = {
            ("range", self.thrower.id): {"distance": self.flight.values()["distance"], **_rivals(self.thrower)},
            ("target", self._projectile()): {"meets": self.aim.value(), "player": self.target.id, "goal": THEM},
            **{("rivals", each.id): _rivals(each) for each in self._struck()},
        }
        return {StepKey(step, who, 0): Answer(facts=given) for (step, who), given in facts.items()}

    def _projectile(self) -> str:
        return self.projectile.id if self.what.value()[1] else "ball-1"

    def _struck(self) -> list[_PlayerCard]:
        return [self.target, *self.bystanders] if self.aim.value() == Meets.PLAYER else self.bystanders

    def _follow(self) -> None:
        is_known = self.result.value() is not None
        self.flight.show_input("distance", not is_known)
        self.flight.show_input("level", bool(self.result.value()))
        self.flight.show_input("segments", is_known)
        self.thrower.form.setHidden(is_known)
        self.projectile.setHidden(not self.what.value()[1])
        self.target.setHidden(self.aim.value() != Meets.PLAYER)
        self.changed.emit()

    def _ask_how_it_flew(self) -> None:
        boxes = (editor.widget for editor in self.flight.editors.values())
        next(box for box in boxes if not box.isHidden()).setFocus(Qt.FocusReason.TabFocusReason)


def _caption(text: str) -> QLabel:
    caption = label(text, "section")
    caption.setMinimumWidth(max(caption.sizeHint().width(), _CAPTION_WIDTH))
    return caption


def _rivals(player: _PlayerCard) -> dict[str, int]:
    return {"rivals": player.form.values()["rivals"]}


def _rivals_input() -> Input:
    return NumberInput("rivals", tr("Rivals beside"), high=8)


def _struck_inputs() -> list[Input]:
    flags = FlagInput("prone", tr("Prone")), FlagInput("mate", tr("Team-mate")), player_form.carrying_input()
    return [*player_form.stat_inputs(player_form.IMPACT_STATS), _rivals_input(), *flags]


def _deeds() -> list[tuple[tuple[type[AtASquare], str], str]]:
    """Each with the team of the player who flies, if one does."""
    return [
        ((Throw, ""), tr("Throw a ball")),
        ((Kick, ""), tr("Kick a ball")),
        ((Throw, US), tr("Throw a team-mate")),
        ((Kick, US), tr("Kick a team-mate")),
        ((Kick, THEM), tr("Kick a rival")),
    ]


def _aims() -> list[tuple[str, str]]:
    aims = (Meets.PLAYER, Meets.NOTHING, Meets.BALL, Meets.WALL, Meets.GOAL)
    return [(aim.value, tr(NOTES[f"meets.{aim}"])) for aim in aims]


def _results() -> list[tuple[int | None, str]]:
    """Each with the sign of its margin."""
    return [(None, tr("Roll here (house rule)")), (1, tr("Success")), (0, tr("Tie")), (-1, tr("Failure"))]


def _flight_inputs() -> list[Input]:
    return [
        NumberInput("level", tr("Level"), low=1, high=30),
        NumberInput("segments", tr("Segments"), low=1, high=30),
        NumberInput("distance", tr("Squares to the aim"), low=1, high=30),
    ]
