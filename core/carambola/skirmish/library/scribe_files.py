"""Finding BattleScribe documents: in a file, zipped or not, and beside it."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from carambola import limits
from carambola.files.archives import is_zip, parse_all, unpack
from carambola.files.decoding import composed, decode, read_bytes
from carambola.files.errors import UnusableFile
from carambola.files.json_files import parse_json
from carambola.skirmish.library.new_recruit import as_xml, is_json_roster
from carambola.text import tr

CATALOGUES = (".cat", ".catz")
SYSTEMS = (".gst", ".gstz")
SUFFIXES = (*CATALOGUES, *SYSTEMS, ".ros", ".rosz", ".bsr")

_ROOTS = ("catalogue", "gameSystem", "roster")
_MOST_NEIGHBOURS = 200


class Neighbours(NamedTuple):
    documents: list[Element]
    warnings: list[str]


def is_battlescribe(data: bytes, path: Path) -> bool:
    if path.suffix.lower() in SUFFIXES:
        return True
    if not is_zip(data):
        text = decode(data).text
        return is_json_roster(text) or bool(re.match(r"\s*<(\?xml|!DOCTYPE|catalogue\s|gameSystem\s|roster\s)", text))
    with suppress(zipfile.BadZipFile, ValueError, OSError, RuntimeError), zipfile.ZipFile(io.BytesIO(data)) as archive:
        return any(name.lower().endswith(SUFFIXES) for name in archive.namelist())
    return False


def documents_in(data: bytes, path: Path) -> list[Element]:
    """One, unless the file is a zip of a whole repository."""
    parts = _unzipped(data, path) if is_zip(data) else [data]
    if not data.strip():
        raise UnusableFile(path, tr("the file is empty"))
    if any(map(is_zip, parts)):
        raise UnusableFile(path, tr("it holds other compressed files; unpack it first"))
    texts = [decode(part).text.lstrip() for part in parts]
    roots = parse_all([part for part, text in zip(parts, texts, strict=True) if text.startswith("<")], path)
    roots += [as_xml(parse_json(composed(text), path), path) for text in texts if is_json_roster(text)]
    if documents := [root for root in roots if root.tag in _ROOTS]:
        return documents
    raise UnusableFile(path, tr("it is not a BattleScribe catalogue, game system or roster"))


def neighbours(path: Path, suffixes: tuple[str, ...]) -> Neighbours:
    """The documents in the same folder with those endings, and what was wrong with any that could not be read."""
    found = Neighbours([], [])
    for other in _beside(path, suffixes):
        try:
            found.documents.extend(documents_in(read_bytes(other, limits.IMPORT_BYTES), other))
        except UnusableFile as error:
            found.warnings.append(tr("{file} could not be read: {cause}.").format(file=other.name, cause=error.cause))
    return found


def _unzipped(data: bytes, path: Path) -> list[bytes]:
    parts = {name: part for name, part in unpack(data, path).items() if not Path(name).name.startswith("._")}
    named = [part for name, part in sorted(parts.items()) if name.lower().endswith(SUFFIXES)]
    return named or list(parts.values())


def _beside(path: Path, suffixes: tuple[str, ...]) -> Iterator[Path]:
    with suppress(OSError):
        others = sorted(other for other in path.parent.iterdir() if other.suffix.lower() in suffixes and other != path)
        yield from (other for other in others[:_MOST_NEIGHBOURS] if other.is_file() and not other.name.startswith("._"))
