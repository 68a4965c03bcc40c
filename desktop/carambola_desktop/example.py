"""A worked example on the start page."""

from pathlib import Path
from typing import NamedTuple

from carambola_resources import ROOT


class Example(NamedTuple):
    game: str
    file: str
    title: str
    """Marked with `later`, as is the blurb."""
    blurb: str

    @property
    def path(self) -> Path:
        return ROOT / "examples" / self.game / self.file
