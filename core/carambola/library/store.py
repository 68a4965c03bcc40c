"""The library as a document: teams, loose characters and players, and the notes of imported catalogues."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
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
from carambola.games import GAME_TITLES
from carambola.library.games import shelf_for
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

    def add_team(self, game: str, team: Roster) -> str:
        """Gives its id. A name that is taken gets a number."""
        with self.edit(note("added", name=team.name)) as play:
            return _put_team(play.state, game, team)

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
            return [_put_member(play.state, game, member) for member in added]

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
            for part in imported.parts:
                loose = () if part.rosters else part.members
                new_teams = [team for team in part.rosters if team not in self.rosters(part.game)]
                teams += [_put_team(play.state, part.game, team) for team in new_teams]
                known += len(part.rosters) - len(new_teams)
                for member in loose:
                    if _merge_member(play.state, part.game, member):
                        known += 1
                    else:
                        members.append(_put_member(play.state, part.game, member))
                _put_notes(play.state, part)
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


def free_name(name: str, taken: Iterable[str]) -> str:
    """The name itself, or "Name (2)" and so on."""
    names = set(taken)
    numbered = (f"{name[: limits.NAME_LENGTH - 8]} ({number})" for number in count(2))
    return next(each for each in numbered if each not in names) if name in names else name


def _put_team(state: State, game: str, team: Roster) -> str:
    name = free_name(team.name, (record.name for record in state.all(KeptTeam) if record.game == game))
    state.put(record := KeptTeam(id=state.free_id("team"), game=game, team=team.but(name=name)))
    return record.id


def _merge_member(state: State, game: str, member: Member) -> bool:
    for known in state.all(KeptMember):
        if (known.game, known.name) == (game, member.name) and (both := shelf_for(game).merged(known.member, member)):
            state.put(known.but(member=both))
            return True
    return False


def _put_member(state: State, game: str, member: Member) -> str:
    state.put(record := KeptMember(id=state.free_id("member"), game=game, member=member))
    return record.id


def _put_notes(state: State, part: ImportedTeam) -> None:
    if part.notes and all(each.text != part.notes for each in state.all(KeptNotes)):
        title = part.name[: limits.NAME_LENGTH]
        state.put(KeptNotes(id=state.free_id("notes"), game=part.game, title=title, text=part.notes))


def _listed(things: Iterable[Member | Kept]) -> str:
    names = [thing.name for thing in things]
    return ", ".join(names[:3]) + ("…" if len(names) > 3 else "")
