"""Reading a team from any file that can hold one. The content tells the format, whatever the file is called."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from carambola import limits
from carambola.engine.game import Roster
from carambola.files.decoding import composed, decode, read_bytes
from carambola.files.errors import UnusableFile
from carambola.files.json_files import parse_json
from carambola.files.spreadsheets import books
from carambola.files.spreadsheets.grids import Book
from carambola.files.spreadsheets.tables import understand
from carambola.files.teams import decode_team
from carambola.games import GAME_TITLES
from carambola.library.games import shelf_for, shelves
from carambola.library.sheets import imported_from, likeliest_games, of_another_game
from carambola.library.shelf import ImportedTeam, Shelf
from carambola.library.store import Library, decode_library
from carambola.text import tr

__all__ = ["ImportedTeam", "read_members", "read_source", "report", "suffixes"]


def suffixes() -> list[str]:
    return [".json", *books.SUFFIXES, *(suffix for shelf in shelves() for suffix in shelf.own_suffixes)]


def read_members(path: Path) -> ImportedTeam:
    """Team JSON, a spreadsheet, BattleScribe or New Recruit. Raises UnusableFile with the place and the cause."""
    source = read_source(path)
    if isinstance(source, ImportedTeam):
        return source
    if not (readings := likeliest_games(source)):
        tables = {shelf: understand(source, shelf.columns) for shelf in shelves()}
        if all(problems := [of_another_game(shelf, table) for shelf, table in tables.items()]):
            raise UnusableFile(path, problems[0][0].cause)
        cause = tr("no row has the headers of a team: a name and its stats, such as Name, Size, Strength, Agility")
        raise UnusableFile(path, cause)
    game, table = next(iter(readings.items()))
    imported = imported_from(shelf_for(game), table)
    if len(readings) == 1:
        return imported
    doubt = tr("Its columns fit more than one game. It was read as {game}.").format(game=tr(GAME_TITLES[game]))
    return replace(imported, warnings=[doubt, *imported.warnings])


def read_source(path: Path) -> ImportedTeam | Book:
    """A spreadsheet is left as cells, for the user to confirm their meaning."""
    data = read_bytes(path, limits.IMPORT_BYTES)
    for shelf in shelves():
        if shelf.recognises(data, path):
            return shelf.read_own(data, path)
    text, warnings = decode(data)
    if path.suffix.lower() != ".json" and not re.match(r'\s*\{\s*"', text):
        return books.book_from(data, path)
    fields = parse_json(composed(text), path)
    if fields.get("format") == Library.file_format:
        if whole := decode_library(fields, path).as_import(path.stem[: limits.NAME_LENGTH]):
            return whole
        raise UnusableFile(path, tr("this library is empty"))
    game, content = decode_team(fields, path)
    if isinstance(content, Roster):
        return ImportedTeam(game, content.name, content.members, warnings, (content,))
    return ImportedTeam(game, content.name, (content,), warnings)


def report(imported: ImportedTeam) -> dict[str, Any]:
    """What `carambola read` prints."""
    parts = [(shelf_for(part.game), part) for part in imported.parts]
    return {
        "kind": "roster",
        "game": imported.game,
        "name": imported.name,
        "warnings": list(imported.warnings),
        "members": [shelf.report(member) for shelf, part in parts for member in part.members],
        "teams": [_team_report(shelf, roster) for shelf, part in parts for roster in part.rosters],
    } | ({"notes": imported.notes} if imported.notes else {})


def _team_report(shelf: Shelf[Any, Any], roster: Roster) -> dict[str, Any]:
    verdict = shelf.verdict(roster)
    legality = {"cost": verdict.cost, "legal": not verdict.faults, "faults": list(verdict.faults)}
    return roster.model_dump(exclude={"members"}) | legality
