"""What the program remembers between runs. It is read before the first paint, so it does without pydantic."""

import json
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from carambola.files.errors import UnusableFile
from carambola.files.folders import data_folder

MOST_RECENT_FILES = 10
_MOST_BYTES = 1024 * 1024


class Settings(NamedTuple):
    """An empty text means that the system decides."""

    language: str = ""
    theme: str = ""
    paper: str = ""
    recent: Sequence[str] = ()
    layout: Mapping[str, str] = MappingProxyType({})
    """The window's place and each splitter's sizes, as Qt writes them."""


def read_settings() -> Settings:
    """Whatever is damaged or missing takes its default, and the rest is kept."""
    stored = read_leniently(_path())
    recent, layout = stored.get("recent"), stored.get("layout")
    return Settings(
        language=text_in(stored, "language"),
        theme=text_in(stored, "theme"),
        paper=text_in(stored, "paper"),
        recent=tuple(filter(_is_text, recent))[:MOST_RECENT_FILES] if isinstance(recent, list) else (),
        layout={name: text for name, text in layout.items() if _is_text(text)} if isinstance(layout, dict) else {},
    )


def change_settings(**changes: object) -> None:
    """Keeps what other windows and later releases have stored. A failure is not worth interrupting anyone for."""
    from carambola.files.saving import write_atomically

    stored = {"format": "carambola-settings", "version": 1} | read_leniently(_path()) | changes
    with suppress(OSError, UnusableFile):
        data_folder().mkdir(parents=True, exist_ok=True)
        write_atomically(_path(), json.dumps(stored, indent=2).encode() + b"\n", durable=False)


def remember_file(path: Path) -> None:
    name = str(path.absolute())
    others = [each for each in read_settings().recent if os.path.normcase(each) != os.path.normcase(name)]
    change_settings(recent=[name, *others][:MOST_RECENT_FILES])


def remember_layout(layout: Mapping[str, str]) -> None:
    change_settings(layout={**read_settings().layout, **layout})


def read_leniently(path: Path) -> dict[str, Any]:
    """A small JSON object that the program can do without: empty if it cannot be read."""
    try:
        with path.open("rb") as file:
            data = json.loads(file.read(_MOST_BYTES))
    except (OSError, ValueError, RecursionError):
        return {}
    return data if isinstance(data, dict) else {}


def text_in(data: Mapping[str, Any], name: str) -> str:
    return data[name] if _is_text(data.get(name)) else ""


def _is_text(value: object) -> bool:
    return isinstance(value, str) and value != "" and "\0" not in value


def _path() -> Path:
    return data_folder() / "settings.json"
