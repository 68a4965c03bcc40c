"""The lists of members that the page can show. Each edit is one change to the library."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence

from carambola.engine.game import Member, Roster
from carambola.library.games import shelf_for
from carambola.library.store import KeptMember, KeptTeam, Library
from carambola.text import tr


def published_team(game: str) -> Roster:
    """The game's own profiles, shown as a sample is."""
    shelf = shelf_for(game)
    team: Roster = shelf.roster(name=tr("Published profiles"), members=tuple(shelf.published()))
    return team


class Group(ABC):
    def __init__(self, library: Library, game: str) -> None:
        self.library = library
        self.game = game

    @property
    def team(self) -> Roster | None:
        return None

    @abstractmethod
    def members(self) -> dict[str, Member]:
        """In order, by a key that survives an edit."""

    @abstractmethod
    def put(self, changed: Mapping[str, Member], added: Sequence[Member] = ()) -> list[str]:
        """Gives the keys of those added."""

    @abstractmethod
    def remove(self, keys: Collection[str]) -> None: ...


class Loose(Group):
    """The characters or players that are in the library by themselves."""

    def members(self) -> dict[str, Member]:
        return self.library.loose(self.game)

    def put(self, changed: Mapping[str, Member], added: Sequence[Member] = ()) -> list[str]:
        return self.library.put_members(self.game, changed, added)

    def remove(self, keys: Collection[str]) -> None:
        self.library.delete([self.library.state.get(KeptMember, key) for key in keys])


class TeamGroup(Group):
    @property
    @abstractmethod
    def team(self) -> Roster: ...

    @abstractmethod
    def change(self, **changes: object) -> None: ...

    def members(self) -> dict[str, Member]:
        return {str(index): member for index, member in enumerate(self.team.members)}

    def put(self, changed: Mapping[str, Member], added: Sequence[Member] = ()) -> list[str]:
        members = self.members() | dict(changed)
        self.change(members=(*members.values(), *added))
        return [str(len(members) + index) for index in range(len(added))]

    def remove(self, keys: Collection[str]) -> None:
        self.change(members=tuple(member for key, member in self.members().items() if key not in keys))

    def move(self, key: str, step: int) -> str:
        members = list(self.team.members)
        place = min(max(int(key) + step, 0), len(members) - 1)
        members.insert(place, members.pop(int(key)))
        self.change(members=tuple(members))
        return str(place)


class OwnTeam(TeamGroup):
    def __init__(self, library: Library, record: KeptTeam) -> None:
        super().__init__(library, record.game)
        self.record = record

    @property
    def team(self) -> Roster:
        return (self.library.state.find(KeptTeam, self.record.id) or self.record).team

    def change(self, **changes: object) -> None:
        self.library.change_team(self.record.id, **changes)


class SampleTeam(TeamGroup):
    """Changing one makes the user's own copy."""

    def __init__(self, library: Library, game: str, sample: Roster) -> None:
        super().__init__(library, game)
        self._sample = sample

    @property
    def team(self) -> Roster:
        return self._sample

    def change(self, **changes: object) -> None:
        if (changed := self._sample.edited(**changes)) != self._sample:
            self.library.add_team(self.game, changed)
