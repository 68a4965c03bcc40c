"""Extracts, updates and compiles the translation catalogues: `python packaging/translations.py [AREA...]`.

An area is a sub-package's name. Untranslated texts are listed; edit the area's .po file and run this again.
"""

import io
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from carambola.text import LANGUAGES, SOURCE_LANGUAGE

CHECKOUT = Path(__file__).resolve().parent.parent
PACKAGES = (CHECKOUT / "core/carambola", CHECKOUT / "desktop/carambola_desktop")
CATALOGUES = CHECKOUT / "resources/carambola_resources/translations"
TRANSLATED = [code for code in LANGUAGES if code != SOURCE_LANGUAGE]
TWO_FORMS = "nplurals=2; plural=(n != 1);"
"""Babel would give Spanish a third, for millions."""
EPOCH = datetime(2000, 1, 1, tzinfo=UTC)
KEYWORDS = {"tr": None, "later": None, "trn": (1, 2), "trc": ((1, "c"), 2), "laterc": ((1, "c"), 2)}


def sources() -> dict[str, list[Path]]:
    """Source files by area. A folder within a sub-package is an area of its own."""
    areas: dict[str, list[Path]] = {}
    for package in PACKAGES:
        for path in sorted(package.rglob("*.py")):
            areas.setdefault("_".join(path.relative_to(package).parts[:-1]) or "common", []).append(path)
    return areas


def stored(language: str, area: str) -> Catalog:
    path = CATALOGUES / language / f"{area}.po"
    return _parsed(path.read_bytes() if path.exists() else b"", language)


@cache
def _parsed(content: bytes, language: str) -> Catalog:
    return read_po(io.BytesIO(content), locale=language)


def messages(catalogue: Catalog) -> Iterator[Message]:
    return (message for message in catalogue if message.id)


def is_translated(message: Message) -> bool:
    return bool(message.string) and (isinstance(message.string, str) or all(message.string or ()))


def updated(language: str, area: str) -> Catalog:
    """The area's texts as the source has them now, with the translations that it or another area has."""
    others = [path.stem for path in (CATALOGUES / language).glob("*.po")]
    known = {
        (message.context, message.id): message.string
        for name in (*others, area)
        for message in messages(stored(language, name))
        if is_translated(message)
    }
    catalogue = Catalog(locale=language, fuzzy=False)
    catalogue.mime_headers = [("Plural-Forms", TWO_FORMS)]
    templates = sorted({path for source in sources()[area] for path in source.parent.glob("templates/*")})
    for path in (*sources()[area], *templates):
        method = "jinja2.ext:babel_extract" if path in templates else "python"
        for _, text, _, context in extract_from_file(method, path, KEYWORDS, options={"silent": "false"}):
            catalogue.add(text, known.get((context, text), "" if isinstance(text, str) else ("", "")), context=context)
    return catalogue


def save(catalogue: Catalog, language: str, area: str) -> None:
    """Writes the .po and .mo files, with a fixed header so that only real changes show."""
    header = f'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=utf-8\\n"\n"Plural-Forms: {TWO_FORMS}\\n"\n\n'
    for message in messages(catalogue):
        message.flags.clear()
    source = io.BytesIO()
    write_po(source, catalogue, width=0, omit_header=True, no_location=True)
    folder = CATALOGUES / language
    folder.mkdir(exist_ok=True)
    (folder / f"{area}.po").write_bytes(header.encode() + source.getvalue().rstrip() + b"\n")
    catalogue.creation_date = catalogue.revision_date = EPOCH
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    (folder / f"{area}.mo").write_bytes(compiled.getvalue())


def main(areas: list[str]) -> int:
    missing = 0
    for language in TRANSLATED:
        for area in areas or sources():
            catalogue = updated(language, area)
            if len(catalogue):
                save(catalogue, language, area)
            for message in messages(catalogue):
                if not is_translated(message):
                    missing += 1
                    print(f"{language}/{area}: {f'{message.context}::' if message.context else ''}{message.id}")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
