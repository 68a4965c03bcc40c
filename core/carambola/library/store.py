"""The library as a document: teams, loose characters and players, and the notes of imported catalogues."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import ClassVar, NamedTuple, TypeVar

from pydantic import SerializeAsAny, ValidationInfo, field_validator

from carambola import limits
from carambola.engine.document import Deed, Document
from carambola.engine.game import Member, Roster
from carambola.engine.notes import note
from carambola.engine.state import State
from carambola.engine.values import Name, Record
from carambola.files.documents import decode_document
from carambola.files.formats import back_up_if_older, upgraded
from carambola.files.json_files import read_json
from carambola.files.spreadsheets.cells import folded
from carambola.games import GAME_TITLES
from carambola.library.games import shelf_for
from carambola.library.names import numbered
from carambola.library.shelf import ImportedTeam
from carambola.text import tr

FILE_NAME = "library.json"
KEPT_DEEDS = 100
KEPT_BYTES = 2 * 1024 * 1024
"""Each deed holds whole teams, photos and all, and the file is written after every change."""


class Kept(Record):
    game: str

    @field_validator("game")
    @classmethod
    def _is_a_game(cls, game: str) -> str:
        if game not in GAME_TITLES:
            raise ValueError(tr("the game must be one of: {games}").format(games=", ".join(GAME_TITLES)))
        return game

    @property
    def name(self) -> str:
        raise NotImplementedError


class KeptTeam(Kept):
    kind: ClassVar[str] = "team"
    team: SerializeAsAny[Roster]

    @field_validator("team", mode="plain")
    @classmethod
    def _of_its_game(cls, team: object, info: ValidationInfo) -> object:
        return shelf_for(info.data["game"]).roster.model_validate(team) if "game" in info.data else team

    @property
    def name(self) -> str:
        return self.team.name


class KeptMember(Kept):
    kind: ClassVar[str] = "member"
    member: SerializeAsAny[Member]

    @field_validator("member", mode="plain")
    @classmethod
    def _of_its_game(cls, member: object, info: ValidationInfo) -> object:
        return shelf_for(info.data["game"]).member.model_validate(member) if "game" in info.data else member

    @property
    def name(self) -> str:
        return self.member.name


class KeptNotes(Kept):
    kind: ClassVar[str] = "notes"
    title: Name
    text: str

    @property
    def name(self) -> str:
        return self.title


K = TypeVar("K", bound=Kept)


class Arrivals(NamedTuple):
    """What an import added."""

    teams: Sequence[str]
    members: Sequence[str]
    known: int
    """How many teams and loose members were already there."""


class Library(Document):
    """A team holds its own copies of its members, as a match does of its teams."""

    file_format: ClassVar[str] = "carambola-library"

    def kept(self, kind: type[K], game: str) -> list[K]:
        return [record for record in self.state.all(kind) if record.game == game]

    def rosters(self, game_name: str) -> list[Roster]:
        return [record.team for record in self.kept(KeptTeam, game_name)]

    def loose(self, game_name: str) -> dict[str, Member]:
        """Those that are kept by themselves, by id and in order of name."""
        kept = sorted(self.kept(KeptMember, game_name), key=lambda record: folded(record.name))
        return {record.id: record.member for record in kept}

    def add_team(self, game: str, team: Roster) -> str:
        """Gives its id. A name that is taken gets a number."""
        with self.edit(note("added", name=team.name)) as play:
            return _Shelver(play.state).put_team(game, team)

    def change_team(self, id: str, **changes: object) -> None:
        """Raises ValidationError, changing nothing, if a value is not allowed."""
        team = self.state.get(KeptTeam, id).team.edited(**changes)
        with self.edit(note("changed", name=team.name)) as play:
            play.state.update(KeptTeam, id, team=team)

    def put_members(self, game: str, changed: Mapping[str, Member], added: Sequence[Member] = ()) -> list[str]:
        """Replaces loose members by id, adds others, and gives the ids of the new ones."""
        with self.edit(note("changed" if changed else "added", name=_listed([*changed.values(), *added]))) as play:
            for id, member in changed.items():
                play.state.update(KeptMember, id, member=member)
            shelver = _Shelver(play.state)
            return [shelver.put_member(game, member) for member in added]

    def delete(self, records: Sequence[Kept]) -> None:
        with self.edit(note("deleted", name=_listed(records))) as play:
            for record in records:
                play.state.remove(record)

    def take_in(self, imported: ImportedTeam) -> Arrivals:
        """All of an import, as one deed."""
        teams: list[str] = []
        members: list[str] = []
        known = 0
        with self.edit(note("imported", name=imported.name)) as play:
            shelver = _Shelver(play.state)
            for part in imported.parts:
                loose = () if part.rosters else part.members
                new_teams = [team for team in part.rosters if not shelver.had_team(part.game, team)]
                teams += [shelver.put_team(part.game, team) for team in new_teams]
                known += len(part.rosters) - len(new_teams)
                for member in loose:
                    if shelver.merge_member(part.game, member):
                        known += 1
                    else:
                        members.append(shelver.put_member(part.game, member))
                shelver.put_notes(part)
        return Arrivals(teams, members, known)

    def as_import(self, name: str) -> ImportedTeam | None:
        """All of it, for another library to take in; None if it is empty."""
        parts = []
        for game in GAME_TITLES:
            if teams := self.rosters(game):
                parts.append(ImportedTeam(game, name, [each for team in teams for each in team.members], (), teams))
            if loose := self.kept(KeptMember, game):
                parts.append(ImportedTeam(game, name, [record.member for record in loose]))
            parts += [ImportedTeam(game, each.title, (), notes=each.text) for each in self.kept(KeptNotes, game)]
        return replace(parts[0], more=parts[1:]) if parts else None

    def _commit(self, deed: Deed) -> None:
        super()._commit(deed)
        del self.done[:-KEPT_DEEDS]
        while sum(len(each.encoded or b"") for each in self.done[:-2]) > KEPT_BYTES:
            del self.done[0]


def open_library(folder: Path) -> Library:
    """Empty if there is no file yet. Raises UnusableFile if it is damaged."""
    path = folder / FILE_NAME
    if not path.exists():
        return Library(State())
    data = read_json(path)
    back_up_if_older(data, path)
    return decode_library(data, path)


def decode_library(data: dict[str, object], path: Path) -> Library:
    return Library(*decode_document(upgraded(data, Library.file_format, path), (KeptTeam, KeptMember, KeptNotes), path))


class _Shelver:
    """Adds to a draft. It indexes what is there, so that each addition costs the same however many there are."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._ids = {record.id for record in state}
        self._numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(1))
        self._teams = {(record.game, record.name): record.team for record in state.all(KeptTeam)}
        self._team_names = set(self._teams)
        self._spare_names: dict[tuple[str, str], Iterator[str]] = {}
        self._notes = {record.text for record in state.all(KeptNotes)}

    def had_team(self, game: str, team: Roster) -> bool:
        return self._teams.get((game, team.name)) == team

    def put_team(self, game: str, team: Roster) -> str:
        names = self._spare_names.setdefault((game, team.name), numbered(team.name))
        name = next(each for each in names if (game, each) not in self._team_names)
        self._team_names.add((game, name))
        self._state.put(record := KeptTeam(id=self._free_id("team"), game=game, team=team.but(name=name)))
        return record.id

    def merge_member(self, game: str, member: Member) -> bool:
        for id in self._alike[_likeness(game, member)]:
            if both := shelf_for(game).merged(self._state.get(KeptMember, id).member, member):
                self._state.update(KeptMember, id, member=both)
                return True
        return False

    def put_member(self, game: str, member: Member) -> str:
        self._alike[_likeness(game, member)].append(id := self._free_id("member"))
        self._state.put(KeptMember(id=id, game=game, member=member))
        return id

    def put_notes(self, part: ImportedTeam) -> None:
        if part.notes and part.notes not in self._notes:
            self._notes.add(part.notes)
            title = part.name[: limits.NAME_LENGTH]
            self._state.put(KeptNotes(id=self._free_id("notes"), game=part.game, title=title, text=part.notes))

    @cached_property
    def _alike(self) -> defaultdict[tuple[object, ...], list[str]]:
        ids = defaultdict(list)
        for record in self._state.all(KeptMember):
            ids[_likeness(record.game, record.member)].append(record.id)
        return ids

    def _free_id(self, stem: str) -> str:
        return next(id for number in self._numbers[stem] if (id := f"{stem}-{number}") not in self._ids)


def _likeness(game: str, member: Member) -> tuple[object, ...]:
    """What two members share if they are the same one."""
    return game, member.name, *(value for _, value in member if isinstance(value, int))


def _listed(things: Iterable[Member | Kept]) -> str:
    names = [thing.name for thing in things]
    return ", ".join(names[:3]) + ("…" if len(names) > 3 else "")
