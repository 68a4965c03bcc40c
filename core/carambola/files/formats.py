"""Every stored format, its version, and the migrations that bring older files up to it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

from pydantic_core import to_json

from carambola.files.decoding import read_bytes
from carambola.files.errors import NewerFile, UnusableFile
from carambola.files.saving import write_atomically
from carambola.games import GAME_TITLES
from carambola.text import tr

Migration: TypeAlias = Callable[[dict[str, Any]], dict[str, Any]]


def _only_additions(data: dict[str, Any]) -> dict[str, Any]:
    """What is new has a default. The version still rises, so that an older Carambola asks to be updated."""
    return data


MIGRATIONS: dict[str, list[Migration]] = {
    "carambola-match": [_only_additions],
    "carambola-event": [_only_additions],
    "carambola-season": [],
    "carambola-library": [_only_additions],
    "carambola-team": [_only_additions],
    "carambola-house-rules": [_only_additions],
    "carambola-scenario": [],
}
"""Each format starts at version 1; its n-th migration turns version n into n + 1."""


def heading(format: str) -> dict[str, Any]:
    """The first fields of a file."""
    return {"format": format, "version": len(MIGRATIONS[format]) + 1}


def small_file(format: str, **fields: object) -> bytes:
    return to_json(heading(format) | fields, indent=2) + b"\n"


def upgraded(data: dict[str, Any], format: str, path: Path) -> dict[str, Any]:
    """A file's content in today's version, without its heading."""
    if data.get("format") != format:
        if isinstance(data.get("format"), str) and data["format"] in MIGRATIONS:
            raise UnusableFile(path, tr("it is another kind of Carambola file"), "format")
        raise UnusableFile(path, tr("it is not a Carambola file"))
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise UnusableFile(path, tr("the version number is missing or damaged"), "version")
    if version > (current := heading(format)["version"]):
        cause = tr(
            "it was saved by a newer Carambola (format {version}; this one reads up to {current}); please update"
        )
        raise NewerFile(path, cause.format(version=version, current=current), "version")
    for migrate in MIGRATIONS[format][version - 1 :]:
        data = migrate(data)
    return {name: value for name, value in data.items() if name not in ("format", "version")}


def back_up_if_older(data: dict[str, Any], path: Path) -> Path | None:
    """Keeps a copy of a file that is about to be migrated, beside it."""
    format, version = data.get("format"), data.get("version")
    if not isinstance(format, str) or type(version) is not int or not 1 <= version <= len(MIGRATIONS.get(format, ())):
        return None
    copy = path.with_name(f"{path.stem}.format-{version}{path.suffix}")
    if not copy.exists():
        write_atomically(copy, read_bytes(path))
    return copy


def game_of(data: dict[str, Any], path: Path) -> str:
    name = data.get("game")
    if not isinstance(name, str) or name not in GAME_TITLES:
        raise UnusableFile(path, tr("the game must be one of: {games}").format(games=", ".join(GAME_TITLES)), "game")
    return name
