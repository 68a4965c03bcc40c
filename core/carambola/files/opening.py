"""Telling what a file is, and reading it as that."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from carambola.engine.document import Document
from carambola.engine.match import Match
from carambola.files.decoding import decode, read_bytes
from carambola.files.documents import encode_document
from carambola.files.errors import UnusableFile
from carambola.files.formats import back_up_if_older
from carambola.files.json_files import parse_json
from carambola.files.matches import decode_match, encode_match
from carambola.files.salvage import Rescue, rescued
from carambola.files.situations import decode_situation, practice_table
from carambola.text import tr

Kind = Literal["match", "event", "season", "situation", "roster", "results", "house-rules", "scenario"]
_JSON_ENDINGS = (".carambola", ".json")


@dataclass(frozen=True)
class Opened:
    kind: Kind
    document: Document | None
    """A match, an event, a season or a situation's practice table. The other kinds are imported from their path."""
    warnings: Sequence[str] = ()


def open_file(path: Path, *, back_up: bool = False) -> Opened:
    """With `back_up`, a file of an older format is copied before it is migrated."""
    text, warnings = decode(read_bytes(path))
    if path.suffix.lower() not in _JSON_ENDINGS and not text.lstrip("\0 \t\r\n").startswith("{"):
        from carambola.events.results_file import is_results  # a match should not wait for the spreadsheet reader

        return Opened("results" if is_results(path) else "roster", None)
    data = parse_json(text, path)
    if back_up:
        back_up_if_older(data, path)
    return _open_json(data, path, list(warnings))


def rescue(path: Path) -> Rescue[Document] | None:
    """For a match or an event that `open_file` refuses. Raises NewerFile, since that is no damage."""

    def read(data: dict[str, Any], path: Path) -> Document:
        opened = _open_json(data, path, [])
        if opened.document is None or opened.kind == "situation":
            raise UnusableFile(path, tr("it no longer holds a match or an event"))
        return opened.document

    return rescued(path, read)


def encode(document: Document) -> list[bytes]:
    """Pieces that join into the document's file."""
    return encode_match(document) if isinstance(document, Match) else encode_document(document)


def _open_json(data: dict[str, Any], path: Path, warnings: list[str]) -> Opened:
    match data.get("format"):
        case None if "history" not in data and ("game" in data or "action" in data):
            return Opened("situation", practice_table(decode_situation(data, path), path), warnings)
        case None if "roster" in data:
            return Opened("roster", None, warnings)
        case "carambola-event":
            from carambola.events.files import decode_event

            return Opened("event", decode_event(data, path), warnings)
        case "carambola-season":
            from carambola.events.season.season import decode_season

            return Opened("season", decode_season(data, path), warnings)
        case "carambola-team" | "carambola-library":
            return Opened("roster", None, warnings)
        case "carambola-scenario":
            return Opened("scenario", None, warnings)
        case "carambola-house-rules":
            return Opened("house-rules", None, warnings)
    opened, more = decode_match(data, path)
    return Opened("match", opened, warnings + more)
