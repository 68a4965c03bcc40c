"""The skirmish, as the library sees it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from carambola.files.spreadsheets.writing import Cell
from carambola.library.shelf import ImportedTeam, Shelf, Verdict
from carambola.skirmish import effects  # noqa: F401
from carambola.skirmish.cards import Card, Squad
from carambola.skirmish.library import legality, phrases, scribe_files, sentences, team_bonuses
from carambola.skirmish.library.battlescribe import GAME, read_battlescribe
from carambola.skirmish.library.columns import COLUMNS, absent, card_from, cells_of, team_cards_cell
from carambola.skirmish.recognition.card_rules import rules_of


class SkirmishShelf(Shelf[Squad, Card]):
    game = GAME
    roster = Squad
    member = Card
    columns = COLUMNS
    own_suffixes = scribe_files.SUFFIXES

    def cost(self, member: Card) -> int:
        return member.level

    def verdict(self, roster: Squad) -> Verdict:
        return legality.verdict(roster)

    def extras(self, roster: Squad) -> Sequence[str]:
        return list(team_bonuses.bought(roster))

    def tags(self, member: Card) -> Sequence[str]:
        return phrases.allegiance(member)

    def member_from(self, values: Mapping[str, Any]) -> Card:
        return card_from(values)

    def cells(self, member: Card) -> Mapping[str, Cell]:
        return cells_of(member)

    def team_cell(self, roster: Squad, name: str) -> Cell:
        return team_cards_cell(roster) if name == "team_cards" else super().team_cell(roster, name)

    def absent(self, present: Sequence[str]) -> Sequence[str]:
        return absent(present)

    def report(self, member: Card) -> dict[str, Any]:
        return member.model_dump(mode="json", exclude={"photo"}) | {
            "pow": member.power,
            "by_hand": rules_of(member).by_hand,
        }

    def keywords(self, member: Card) -> Sequence[str]:
        return (member.real_name, *sentences.skills(member), *(each.name for each in member.powers))

    def merged(self, known: Card, new: Card) -> Card | None:
        """Catalogues repeat a character with different remarks, and none of them has the user's photo."""
        if new.but(other=known.other, photo=new.photo or known.photo) != known:
            return None
        return known.but(other=tuple(dict.fromkeys(known.other + new.other)))

    def recognises(self, data: bytes, path: Path) -> bool:
        return scribe_files.is_battlescribe(data, path)

    def read_own(self, data: bytes, path: Path) -> ImportedTeam:
        return read_battlescribe(data, path)


SHELF = SkirmishShelf()
