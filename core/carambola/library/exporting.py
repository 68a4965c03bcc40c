"""Writing a team, or loose members, in the format that the file's ending asks for."""

from collections.abc import Sequence
from pathlib import Path

from carambola.engine.game import Member, Roster
from carambola.files.documents import encode_document
from carambola.files.saving import write_atomically
from carambola.files.spreadsheets.writing import write_spreadsheet
from carambola.files.teams import write_team
from carambola.library.games import shelf_for
from carambola.library.sheets import rows_of
from carambola.library.store import Library


def export_team(path: Path, game: str, team: Roster) -> None:
    if _is_json(path):
        write_team(path, game, team)
    else:
        write_spreadsheet(path, rows_of(shelf_for(game), team.members, team), team.name)


def export_members(path: Path, game: str, members: Sequence[Member]) -> None:
    """In JSON, several become a team named after the file."""
    shelf = shelf_for(game)
    if not _is_json(path):
        write_spreadsheet(path, rows_of(shelf, members), path.stem)
    elif len(members) == 1:
        write_team(path, game, members[0])
    else:
        write_team(path, game, shelf.roster(name=path.stem[:100], members=tuple(members)))


def export_library(path: Path, library: Library) -> None:
    """Everything but the history, to be imported on another computer."""
    write_atomically(path, encode_document(Library(library.state)))


def _is_json(path: Path) -> bool:
    return path.suffix.lower() == ".json"
