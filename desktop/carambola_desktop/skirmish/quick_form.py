"""The facts of a Quick throw: who throws, what, and at what."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from carambola.engine.answers import Answer, StepKey
from carambola.engine.game import Roster
from carambola.engine.setup import Setup, Team
from carambola.engine.state import State
from carambola.engine.values import Record
from carambola.skirmish.cards import Card
from carambola.skirmish.characters import Character, find_character
from carambola.skirmish.palette import PALETTE
from carambola.skirmish.pieces import MIDDLE, Figure, Profile, Scenery
from carambola.skirmish.powers import takes
from carambola.skirmish.questions.fields import MOST_INCHES
from carambola.skirmish.throw import Throw, grip_of
from carambola.skirmish.turn import Score, Turn
from carambola.text import number, tr
from carambola_desktop.game_ui import QuickForm
from carambola_desktop.look.forms import FlagInput, Form, PickBox
from carambola_desktop.look.theme import SMALL, TINY
from carambola_desktop.look.widgets import STRETCH, card, column, label, row
from carambola_desktop.skirmish.descriptions import DOT, by_hand_text
from carambola_desktop.skirmish.inputs import (
    card_from,
    character_inputs,
    character_values,
    inches_input,
    known_cards,
    palette_options,
    scenery_inputs,
    structure_from,
)
from carambola_desktop.skirmish.lasting_words import rules_by_hand, rules_in_force

_OURS, _THEIRS = "red", "blue"
_COLUMNS = 5
_CAN_BE_HURT = ("size", "stamina", "endurance", "damage", "resistance", "traits", "state")


class _Part(QWidget):
    """One piece of the throw: a kind, something to start from, and the stats which that kind uses."""

    changed = Signal()
    TEAMS: ClassVar = {"thrower": _OURS, "ally": _OURS, "enemy": _THEIRS}

    def __init__(
        self,
        id: str,
        title: str,
        kinds: Sequence[tuple[str, str]],
        blank: Card,
        stats: Sequence[str],
        rosters: Sequence[Roster],
    ) -> None:
        super().__init__()
        self.id = id
        self.kind = PickBox(kinds)
        self.cards = PickBox([(blank, tr("From a roster…")), *((card, name) for name, card in known_cards(rosters))])
        self.types = PickBox(palette_options())
        self.types.set_value("container")
        self.types.widen_to_options()
        self.character = Form(character_inputs(*stats), character_values(blank), _COLUMNS)
        self.scenery = Form(scenery_inputs(), dict(PALETTE[self.types.value()].structure), _COLUMNS)
        for name, box in (("kind", self.kind), ("card", self.cards), ("type", self.types)):
            box.setObjectName(f"{id}-{name}")
            box.currentIndexChanged.connect(self._picked)
        self.kind.setAccessibleName(title)
        self.cards.setAccessibleName(tr("From a roster…"))
        self.types.setAccessibleName(tr("Scenery"))
        self.character.changed.connect(self.changed)
        self.scenery.changed.connect(self.changed)
        top = row(label(title, "heading"), STRETCH, self.kind, self.cards, self.types, spacing=TINY)
        self.kind.setMinimumContentsLength(0)
        self.kind.widen_to_options()
        self.rules = label("", "muted", wrap=True)
        self.rules.hide()
        self.setLayout(column(top, self.character, self.scenery, self.rules, spacing=TINY))
        self.kind.setHidden(len(kinds) == 1)
        self._show_what_applies()

    def records(self) -> list[Record]:
        kind = self.kind.value()
        if kind == "scenery":
            type = self.types.value()
            return [Scenery(id=self.id, type=type, **dict(structure_from(type, self.scenery.values())))]
        if kind not in self.TEAMS:
            return []
        values = self.character.values()
        made = card_from(self.cards.value(), values)
        if kind == "ally" and self.cards.currentIndex() == 0:
            made = made.but(name=tr("Ally"))
        live: dict[str, Any] = {name: values[name] for name in ("damage", "state") if name in values}
        live["damage"] = min(live.get("damage", 0), max(sum(made.endurance) - 1, 0))
        return [Profile(id=self.id, card=made), Figure(id=self.id, team=self.TEAMS[kind], **live)]

    def show_rules(self, state: State) -> None:
        """Those of a real card, which the stats above do not show."""
        character = find_character(state, self.id) if self.cards.currentIndex() else None
        parts = [*rules_in_force(character), by_hand_text(rules_by_hand(character))] if character else []
        self.rules.setText(DOT.join(filter(None, parts)))
        self.rules.setVisible(bool(self.rules.text()))

    def _picked(self) -> None:
        if self.sender() is self.cards:
            self.character.set_values(character_values(self.cards.value()))
        elif self.sender() is self.types:
            self.scenery.set_values(dict(PALETTE[self.types.value()].structure))
        self._show_what_applies()
        self.changed.emit()

    def _show_what_applies(self) -> None:
        for widget in (self.cards, self.character):
            widget.setHidden(self.kind.value() not in self.TEAMS)
        for widget in (self.types, self.scenery):
            widget.setHidden(self.kind.value() != "scenery")


class SkirmishQuickForm(QuickForm):
    def __init__(self, house_rules: Record, rosters: Sequence[Roster]) -> None:
        super().__init__()
        self._house_rules = house_rules
        scenery, enemy = ("scenery", tr("Scenery")), ("enemy", tr("An enemy"))
        self.thrower = _Part(
            "thrower",
            tr("Who throws"),
            [("thrower", "")],
            Card(name=tr("Thrower"), strength=6, size=4),
            ("strength", "attack", "traits", "damage"),
            rosters,
        )
        self.projectile = _Part(
            "projectile",
            tr("What is thrown"),
            [scenery, enemy, ("ally", tr("An ally"))],
            Card(name=tr("Enemy")),
            (*_CAN_BE_HURT, "toughness", "defense"),
            rosters,
        )
        kinds = [enemy, scenery, ("point", tr("A point"))]
        stats = ("defense", *_CAN_BE_HURT)
        self.target = _Part("target", tr("At what"), kinds, Card(name=tr("Target")), stats, rosters)
        distance = inches_input("distance", tr("Distance"), 0, MOST_INCHES)
        flags = [FlagInput("seen", tr("In sight")), FlagInput("cover", tr("Cover"))]
        self.table = Form([distance, *flags], {"distance": 6, "seen": True}, columns=3)
        self.power = PickBox()
        self.power.setObjectName("thrower-power")
        self.power.setAccessibleName(tr("Throws with"))
        self.power.activated.connect(self.changed)
        self._parts = (self.thrower, self.projectile, self.target)
        for part in (*self._parts, self.table):
            part.changed.connect(self.changed)
        self.changed.connect(self._ask_only_what_is_rolled)
        self.changed.connect(self._follow_cards)
        cards = (card(self.thrower, self.power, margin=SMALL), card(self.projectile, margin=SMALL))
        self.setLayout(column(*cards, card(self.target, self.table, margin=SMALL), STRETCH))
        self._follow_cards()

    def state(self) -> State:
        state = State([Setup(board=False, practice=True), self._house_rules, Turn()])
        for colour, (id, name) in enumerate(((_OURS, tr("Attacker")), (_THEIRS, tr("Defender")))):
            state.put(Team(id=id, name=name, colour=colour), Score(id=id))
        for part in self._parts:
            state.put(*part.records())
        return state

    def action(self) -> Throw:
        aim = MIDDLE if self.target.kind.value() == "point" else self.target.id
        cover, power = self.table.values()["cover"], self.power.value()
        return Throw(by=self.thrower.id, projectile=self.projectile.id, at=aim, cover=cover, power=power)

    def answers(self) -> Mapping[StepKey, Answer]:
        values = self.table.values()
        return {
            StepKey("range", self.thrower.id, 0): Answer(facts={name: values[name] for name in ("distance", "seen")})
        }

    def _follow_cards(self) -> None:
        """The thrower's ways of throwing, and each card's rules."""
        state, is_real = self.state(), self.thrower.cards.currentIndex() > 0
        thrower = Character(state, self.thrower.id)
        ways = [("", tr("Grab and Throw"))]
        for each in thrower.powers:
            if takes(each) == "throw":
                grip = grip_of(thrower, "", each.name)
                text = tr("{power}: Strength {strength}, from up to {inches}″ away")
                ways.append(
                    (each.name, text.format(power=each.name, strength=grip.strength, inches=number(grip.reach)))
                )
        chosen = self.power.value()
        self.power.set_options(ways)
        self.power.set_value(chosen if chosen in self.power.values else "")
        self.power.setVisible(len(ways) > 1)
        self.thrower.character.show_input("strength", not self.power.value())
        self.thrower.character.show_input("damage", is_real)
        for part in self._parts:
            part.show_rules(state)

    def _ask_only_what_is_rolled(self) -> None:
        grabs, hits = (part.kind.value() == "enemy" for part in (self.projectile, self.target))
        self.projectile.character.show_input("defense", grabs)
        self.table.show_input("cover", hits)
        for name in ("attack", "traits"):
            self.thrower.character.show_input(name, grabs or hits)
