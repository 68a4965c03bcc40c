"""A skirmish situation file."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, PrivateAttr, model_validator

from carambola import limits
from carambola.engine.notes import Note
from carambola.engine.rolls import Unit
from carambola.engine.setup import Setup, Team
from carambola.engine.situation import Situation
from carambola.engine.state import State
from carambola.engine.steps import Action
from carambola.engine.values import Record, Text
from carambola.files.errors import UnusableFile
from carambola.files.spreadsheets.cells import folded
from carambola.library.importing import read_members
from carambola.skirmish import (
    effects,  # noqa: F401
    rules,
)
from carambola.skirmish.cards import Card, base_radius
from carambola.skirmish.geometry.bodies import CONTACT
from carambola.skirmish.geometry.outlines import circle, gap
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.pieces import (
    Figure,
    Piece,
    Profile,
    Scenery,
    level_of,
)
from carambola.skirmish.series import MOST_ACTIONS, Series, Single
from carambola.skirmish.situation_entries import ActionEntry, CharacterEntry, SceneryEntry, find_named, titled
from carambola.skirmish.turn import Score, Turn
from carambola.text import later, tr

_TEAM_NAMES = {"red": later("Red"), "blue": later("Blue")}
_PUBLIC_CODES = {
    **dict.fromkeys(("power-forbidden", "not-an-action", "cannot-move", "no-speed"), "cannot-act"),
    **dict.fromkeys(("used-this-match", "no-token-left"), "already-used"),
    **dict.fromkeys(("out-of-reach", "nobody-in-range", "no-friend-in-contact", "not-home"), "out-of-range"),
    **dict.fromkeys(("not-an-enemy", "not-a-friend", "cannot-be-targeted", "cannot-be-thrown"), "bad-target"),
    **dict.fromkeys(("scenery-only", "scenery-or-skill", "target-gone", "no-room", "touches-an-enemy"), "bad-target"),
    **dict.fromkeys(("needs-a-point", "needs-a-character"), "bad-target"),
    "hidden": "no-line-of-sight",
}
"""The window words each reason apart; `carambola resolve` prints one of a throw's codes."""
_RULES_OF_A_THROW = (rules.GRAB, rules.RANGE, rules.TOUGHNESS)


class SkirmishSituation(Situation):
    die = Unit.D8

    cards: Text | None = None
    house_rules: HouseRules = Field(default_factory=HouseRules)
    characters: Annotated[tuple[CharacterEntry, ...], Field(max_length=limits.PIECES)]
    scenery: Annotated[tuple[SceneryEntry, ...], Field(max_length=limits.PIECES)] = ()
    action: ActionEntry | None = None
    then: Annotated[tuple[ActionEntry, ...], Field(max_length=MOST_ACTIONS - 1)] = ()
    _printed: Sequence[Card] = PrivateAttr(())

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        for place, cause in chain(self._faults(), self._faults_with_cards() if self.cards is None else ()):
            raise ValueError(f"{place}: {cause}")
        return self

    def completed(self, path: Path) -> Self:
        if self.cards is None:
            return self
        try:
            members = read_members(path.parent / self.cards).members
        except UnusableFile as error:
            raise UnusableFile(path, str(error), "cards") from error
        return self.with_cards([each for each in members if isinstance(each, Card)], path)

    def with_cards(self, cards: Sequence[Card], path: Path) -> Self:
        complete = self.model_copy()
        complete._printed = cards
        for place, cause in complete._faults_with_cards():
            raise UnusableFile(path, cause, place)
        return complete

    def state(self) -> State:
        records: list[Record] = [Setup(title=self.title[: limits.NAME_LENGTH], practice=True), self.house_rules, Turn()]
        teams = dict.fromkeys(character.team for character in self.characters)
        for colour, team in enumerate(sorted(teams, key=lambda team: (team != "red", team != "blue"))):
            name = tr(_TEAM_NAMES[team]) if team in _TEAM_NAMES else titled(team)
            records += [Team(id=team, name=name, colour=colour), Score(id=team)]
        for character in self.characters:
            card = self._card_of(character)
            records += [Profile(id=character.id, card=card), character.figure(card)]
        return State([*records, *(entry.scenery() for entry in self.scenery)])

    def throw(self) -> Action:
        actions = tuple(self._action(entry) for _, entry in self._actions())
        return Series(actions=actions) if self.then or not actions[0].fits(self.state()) else actions[0]

    def refusal_code(self, reason: Note) -> str:
        code = _PUBLIC_CODES.get(reason.code, reason.code)
        by_a_throw = reason.rule in _RULES_OF_A_THROW
        return "out-of-range" if code in ("too-far", "not-in-contact") and not by_a_throw else code

    def report(self, state: State) -> dict[str, Any]:
        pieces: dict[str, Any] = {}
        for figure in state.all(Figure):
            pieces[figure.id] = {"state": figure.state.value, **_whereabouts(state, figure), "pow": figure.pow}
        for scenery in state.all(Scenery):
            intact = {"state": "intact", **_whereabouts(state, scenery)}
            pieces[scenery.id] = {"state": "destroyed", "at": None} if scenery.destroyed else intact
        return {"pieces": pieces}

    def step_fields(self) -> dict[str, str]:
        rolls = dict.fromkeys(("grab", "hit", "agility", "stamina", "willpower", "push", "reroll"), "dice")
        choices = ("overload-grab", "overload-hit", "defend-grab", "defend-hit", "use", "choose")
        return rolls | dict.fromkeys(choices, "choice")

    def _card_of(self, character: CharacterEntry) -> Card:
        return character.own_card(None if character.card is None else find_named(character.card, self._printed))

    def _action(self, entry: ActionEntry) -> Single:
        cards = {character.id: self._card_of(character) for character in self.characters}
        return entry.action(cards[entry.by], list(cards.values()))

    def _actions(self) -> Iterator[tuple[str, ActionEntry]]:
        if self.action is not None:
            yield "action", self.action
        yield from ((f"then[{index}]", entry) for index, entry in enumerate(self.then))

    def _faults(self) -> Iterator[tuple[str, str]]:
        """Each place that makes the file unusable, with its cause."""
        ids: set[str] = set()
        groups = {"characters": [each.id for each in self.characters], "scenery": [each.id for each in self.scenery]}
        for group, listed in groups.items():
            for index, name in enumerate(listed):
                if name in ids:
                    yield f"{group}[{index}].id", tr("two pieces are called “{name}”").format(name=name)
                ids.add(name)
        if len(ids) > limits.PIECES:
            yield "scenery", tr("a table can hold at most {most} pieces").format(most=limits.PIECES)
        yield from self._faults_in_teams()
        for place, action in self._actions():
            yield from ((f"{place}.{field}", cause) for field, cause in action.misplaced())
            for field, id in (("by", action.by), ("projectile", action.projectile), ("at", action.at)):
                if isinstance(id, str) and id not in ids:
                    yield f"{place}.{field}", tr("there is no piece called “{name}”").format(name=id)
            if all(character.id != action.by for character in self.characters):
                yield f"{place}.by", tr("“{name}” is scenery, and only a character can throw").format(name=action.by)
            if action.projectile == action.by:
                yield f"{place}.projectile", tr("a character cannot throw itself")

    def _faults_with_cards(self) -> Iterator[tuple[str, str]]:
        for index, character in enumerate(self.characters):
            place = f"characters[{index}]"
            if character.card is not None and find_named(character.card, self._printed) is None:
                yield f"{place}.card", self._no_such_card(character.card)
            if character.damage >= (endurance := sum(self._card_of(character).endurance)):
                cause = tr("with {damage} damage and {endurance} Endurance, this character would not be on the table")
                yield place, cause.format(damage=character.damage, endurance=endurance)
        yield from self._faults_in_footing()
        for place, action in self._actions():
            try:
                self._action(action)
            except ValueError as error:
                yield f"{place}.{error.args[0]}", error.args[1]

    def _no_such_card(self, name: str) -> str:
        if self.cards is None:
            return tr("“cards” must name the file that has this card")
        if alike := get_close_matches(name, [card.name for card in self._printed], 1, 0.5):
            return tr("there is no card called “{name}”; the nearest is “{other}”").format(name=name, other=alike[0])
        return tr("there is no card called “{name}”").format(name=name)

    def _faults_in_teams(self) -> Iterator[tuple[str, str]]:
        spellings: dict[str, str] = {}
        for index, character in enumerate(self.characters):
            if (first := spellings.setdefault(folded(character.team), character.team)) != character.team:
                cause = tr("“{name}” and “{other}” look like one team, but are spelt differently")
                yield f"characters[{index}].team", cause.format(name=character.team, other=first)

    def _faults_in_footing(self) -> Iterator[tuple[str, str]]:
        scenery = {entry.id: entry for entry in self.scenery}
        for index, character in enumerate(self.characters):
            if character.on is None:
                continue
            place, under = f"characters[{index}].on", scenery.get(character.on)
            if under is None:
                yield place, tr("there is no scenery called “{name}”").format(name=character.on)
            elif gap(circle(base_radius(self._card_of(character))), character.at, under.outline, under.at) > CONTACT:
                yield place, tr("“{name}” is not over “{scenery}”").format(name=character.id, scenery=under.id)


def _whereabouts(state: State, piece: Piece) -> dict[str, Any]:
    if not piece.in_play:
        return {"at": None, "level": 0, "damage": piece.damage}
    at = [_tidy(coordinate) for coordinate in piece.at]
    return {"at": at, "level": _tidy(level_of(state, piece)), "damage": piece.damage}


def _tidy(inches: float) -> float:
    rounded = round(inches, 3)
    return int(rounded) if rounded == int(rounded) else rounded
