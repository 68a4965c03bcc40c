"""Brutal Ball, as the library sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from carambola import limits
from carambola.brutal_ball.headings import size_name
from carambola.brutal_ball.library import value
from carambola.brutal_ball.library.columns import COLUMNS, STATS
from carambola.brutal_ball.library.published import published_profiles
from carambola.brutal_ball.sheets import Profile, Sheet
from carambola.files.spreadsheets.writing import Cell
from carambola.library.names import free_name
from carambola.library.shelf import Shelf, Verdict
from carambola.text import tr


class BrutalBallShelf(Shelf[Sheet, Profile]):
    game = "brutal-ball"
    roster = Sheet
    member = Profile
    columns = COLUMNS

    def cost(self, member: Profile) -> int:
        return value.player_value(member)

    def verdict(self, roster: Sheet) -> Verdict:
        return value.verdict(roster)

    def extras(self, roster: Sheet) -> Sequence[str]:
        return [f"{tr('Training points')}: {roster.training_points}"] if roster.training_points else []

    def tags(self, member: Profile) -> Sequence[str]:
        return tuple(filter(None, (member.race, member.role, size_name(member.size))))

    def published(self) -> Sequence[Profile]:
        return published_profiles()

    def joining(self, member: Profile, others: Sequence[Profile]) -> Profile:
        """A profile can be hired many times, so each copy gets a name and a shirt of his own."""
        worn = {each.number for each in others}
        free = (number for number in range(1, limits.STAT + 1) if number not in worn)
        number = next(free, 0) if member.number and member.number in worn else member.number
        return member.but(name=free_name(member.name, (each.name for each in others)), number=number)

    def member_from(self, values: Mapping[str, Any]) -> Profile:
        """A value is always worked out, whatever the sheet says."""
        return Profile(**{name: each for name, each in values.items() if name != "value"})

    def cells(self, member: Profile) -> Mapping[str, Cell]:
        worded = {"size": size_name(member.size), "number": member.number or None, "value": self.cost(member)}
        return dict(member) | worded

    def absent(self, present: Sequence[str]) -> Sequence[str]:
        return [tr(column.title) for column in STATS if column.name not in present]

    def report(self, member: Profile) -> dict[str, Any]:
        return member.model_dump(mode="json") | {"value": self.cost(member)}


SHELF = BrutalBallShelf()
