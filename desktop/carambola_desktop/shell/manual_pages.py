"""The manual's pages: the repository's docs, which the wheel carries too."""

import re
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from carambola.text import language
from carambola_resources import ROOT

FOLDER = ROOT / "manual" if (ROOT / "manual").is_dir() else ROOT.parent.parent / "docs"
CONTENTS = (
    "playing.md",
    "scorekeeper.md",
    "skirmish.md",
    "skirmish-cards.md",
    "skirmish-scenarios.md",
    "skirmish-rulings.md",
    "brutal-ball.md",
    "brutal-ball-rulings.md",
    "odds.md",
    "coach.md",
    "teams.md",
    "events.md",
    "phones.md",
    "saving.md",
    "installing.md",
)
_HEADING = re.compile(r"(#{1,6})\s+(.*)")
_MARKUP = re.compile(r"[*`]|!?\[|\]\([^)]*\)")


class Section(NamedTuple):
    page: Path
    level: int
    title: str
    anchor: str
    text: str


def in_language(path: Path) -> Path:
    """The page's translation, if it has one."""
    translated = FOLDER / language() / path.name
    return translated if translated.is_file() else path


def pages() -> list[Path]:
    return [path for name in CONTENTS if (path := in_language(FOLDER / name)).is_file()]


def anchor_for(title: str, taken: set[str]) -> str:
    """As GitHub names it, so that one link works there and here. It is added to `taken`."""
    stem = re.sub(r"[^\w\- ]", "", title.strip().lower()).replace(" ", "-")
    anchor = next(name for n in range(len(taken) + 1) if (name := f"{stem}-{n}" if n else stem) not in taken)
    taken.add(anchor)
    return anchor


def sections(page: Path) -> list[Section]:
    found: list[tuple[int, str, list[str]]] = []
    in_code = False
    for line in page.read_text(encoding="utf-8").splitlines():
        in_code ^= line.lstrip().startswith("```")
        if not in_code and (heading := _HEADING.match(line)):
            found.append((len(heading[1]), _MARKUP.sub("", heading[2]).strip(), []))
        elif found:
            found[-1][2].append(_MARKUP.sub("", line).strip())
    taken: set[str] = set()
    return [Section(page, level, title, anchor_for(title, taken), " ".join(lines)) for level, title, lines in found]


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """Without capitals or accents, and letter for letter, so that a place in it is a place in the text."""
    return "".join(unicodedata.normalize("NFD", letter)[0].lower()[0] for letter in text)


def search(query: str, among: list[Section]) -> list[Section]:
    """Those with every word, first the ones that have them in their title."""
    words = folded(query).split()
    found = [each for each in among if (text := folded(f"{each.title} {each.text}")) and all(w in text for w in words)]
    return sorted(found, key=lambda each: -sum(word in folded(each.title) for word in words))
