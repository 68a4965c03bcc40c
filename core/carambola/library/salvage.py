"""What can be had from a damaged library or team. Each team and member stands alone, so any that is whole is kept."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pydantic_core import from_json

from carambola import limits
from carambola.engine.game import Roster
from carambola.engine.state import State
from carambola.files import teams
from carambola.files.decoding import decode, read_bytes
from carambola.files.errors import NewerFile, UnusableFile
from carambola.files.salvage import Rescue, format_of, last_good_copy, remains_of, rescued
from carambola.library.shelf import ImportedTeam
from carambola.library.store import KeptMember, KeptTeam, Library, decode_library
from carambola.text import tr


def rescued_library(path: Path) -> Rescue[Library] | None:
    """Raises NewerFile, since that is no damage."""
    rescue, copy = rescued(path, decode_library), last_good_copy(path, decode_library)
    if rescue and (copy is None or rescue.account != copy.account):
        return rescue
    remains, whole = remains_of(path), State()
    rows = [(kind, row) for kind, rows in remains.state.items() for row in rows]
    for kind, row in (*rows, *remains.latest_in_history()):
        try:
            found = decode_library(remains.as_file({kind: [row]}, []), path).state
        except NewerFile:
            raise
        except UnusableFile:
            continue
        whole.put(*(record for record in found if not whole.find(type(record), record.id)))
    if copy and all(copy.document.state.find(type(record), record.id) == record for record in whole):
        return copy
    if not list(whole):
        return None
    text = tr("Teams that are whole: {teams}. Loose characters and players: {members}. Any others are lost.")
    if copy:
        whole = State((*copy.document.state, *whole))
        text = tr(
            "Teams, from what is whole and from the last good copy: {teams}. Loose characters and players: {members}."
        )
    return Rescue(Library(whole), text.format(teams=len(whole.all(KeptTeam)), members=len(whole.all(KeptMember))))


def rescued_import(path: Path) -> ImportedTeam | None:
    """Of an exported library or team. Its one warning says what it has."""
    with suppress(UnusableFile, ValueError):
        if format_of(path) == teams.FORMAT:
            return _start_of_a_team(path)
        if format_of(path) == Library.file_format and (rescue := rescued_library(path)):
            imported = rescue.document.as_import(path.stem[: limits.NAME_LENGTH])
            return imported and replace(imported, warnings=[rescue.account])
    return None


def _start_of_a_team(path: Path) -> ImportedTeam | None:
    """The last member that was begun may lack some of his values, and is left out."""
    text = decode(read_bytes(path)).text.rstrip("\0")
    with suppress(ValueError):
        from_json(text)
        return None  # it is not cut short, and the message names the value to correct
    match from_json(text, allow_partial=True):
        case {"team": {"members": [_, _, *_] as members} as team} as data:
            if next(reversed(team)) == "members":
                team["members"] = members[:-1]
            game, roster = teams.decode_team(data, path)
            assert isinstance(roster, Roster)
            account = tr("These members are whole: {names}. Check the team's own settings.")
            names = ", ".join(member.name for member in roster.members)
            return ImportedTeam(game, roster.name, roster.members, [account.format(names=names)], (roster,))
    return None
