"""The standings as a picture to pass round."""

import unicodedata

from carambola.room.pages import rendered
from carambola.room.snapshot import Snapshot

MOST_LINES = 32


def standings_picture(snapshot: Snapshot) -> bytes:
    """An SVG of the top of the standings."""
    picture = rendered("standings.svg", event=snapshot, lines=snapshot.ranking.lines[:MOST_LINES], fitted=_fitted)
    return picture.encode()


def _fitted(text: str, room: float, size: int) -> tuple[str, int]:
    """A text and its font size for that width. The viewer chooses the font, so letters are taken to be wide."""
    text = "".join(each if unicodedata.category(each) not in ("Cc", "Cs", "Cn") else " " for each in text)
    size = int(min(max(room / max(_width(text), 1), size * 0.65), size))
    if _width(text) * size <= room:
        return text, size
    while _width(f"{text}…") * size > room:
        text = text[:-1]
    return f"{text.rstrip()}…", size


def _width(text: str) -> float:
    """In ems."""
    return sum(
        1.05 if each in "MWmw…" or unicodedata.east_asian_width(each) in "WF" else 0.78 if each.isupper() else 0.62
        for each in text
    )
