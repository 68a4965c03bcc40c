"""Zip and XML from strangers: whatever could exhaust the machine is refused before it is unpacked or built."""

import io
import zipfile
import zlib
from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, iterparse

from carambola import limits
from carambola.files.decoding import composed, decode
from carambola.files.errors import UnusableFile
from carambola.text import tr

UNPACKED_BYTES = 2 * limits.IMPORT_BYTES
PARTS = 1000
TAGS = 1_000_000
XML_NESTING = 100

_ENDS_EARLY = (3, 5, 6, 20)
"""Expat's codes for a missing end, and for an unclosed token, character or section."""


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def unpack(data: bytes, path: Path) -> dict[str, bytes]:
    """Every file of a zip, by name."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = [part for part in archive.infolist() if not part.filename.endswith("/")]
            _check_parts(parts, path)
            return {part.filename: _inflated(archive, part) for part in parts}
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError, OverflowError) as error:
        raise UnusableFile(path, tr("the compressed file is damaged or cut short")) from error


def parse_all(parts: Sequence[bytes], path: Path) -> list[Element]:
    """The root element of each, with no namespaces in the tags."""
    if sum(part.count(b"<") for part in parts) > TAGS:
        raise UnusableFile(path, tr("it has more than the limit of {count} XML tags").format(count=TAGS))
    return [_parse(part, path) for part in parts]


def _parse(data: bytes, path: Path) -> Element:
    text = composed(decode(data, xml=True).text).lstrip()
    depth, element = 0, Element("")
    try:
        for event, element in iterparse(io.StringIO(text), ("start", "end"), forbid_dtd=True):
            depth += 1 if event == "start" else -1
            element.tag = element.tag.rpartition("}")[2]
            if depth > XML_NESTING:
                raise UnusableFile(path, tr("it is nested more than {depth} levels deep").format(depth=XML_NESTING))
    except DefusedXmlException as error:
        raise UnusableFile(path, tr("it declares a document type or XML entities, which are not allowed")) from error
    except ParseError as error:
        line, column = error.position
        cause = tr("the file is cut short") if error.code in _ENDS_EARLY else tr("the XML is damaged here")
        place = tr("line {line}, column {column}").format(line=line, column=column + 1)
        raise UnusableFile(path, cause, place) from error
    return element


def _check_parts(parts: list[zipfile.ZipInfo], path: Path) -> None:
    if len(parts) > PARTS:
        raise UnusableFile(path, tr("it holds more than the limit of {count} files").format(count=PARTS))
    if sum(part.file_size for part in parts) > UNPACKED_BYTES:
        cause = tr("unpacked, it is larger than the limit of {size} MB").format(size=UNPACKED_BYTES // 2**20)
        raise UnusableFile(path, cause)
    if any(part.flag_bits & 1 for part in parts):
        raise UnusableFile(path, tr("it is protected by a password"))
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise UnusableFile(path, tr("it is compressed in a way that is not supported"))


def _inflated(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    """Stops at the declared size, so a zip that lies about it fails its checksum and fills no memory."""
    with archive.open(part) as file:
        return file.read(part.file_size + 1)
