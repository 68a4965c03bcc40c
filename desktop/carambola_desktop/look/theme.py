"""One calm theme, in light and dark."""

from collections.abc import Iterator
from contextlib import contextmanager
from string import Template
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from carambola_resources import ROOT

TINY, SMALL, MEDIUM, LARGE = 4, 8, 12, 24
"""The spacing scale, in pixels."""


class Colours(NamedTuple):
    dark: bool
    window: str
    surface: str
    raised: str
    line: str
    text: str
    muted: str
    faint: str
    accent: str
    on_accent: str
    accent_soft: str
    good: str
    good_soft: str
    warning: str
    warning_soft: str
    bad: str
    bad_soft: str
    board: str
    board_line: str
    scenery: str
    teams: tuple[str, ...] = ("#c8402f", "#2668b8", "#a86f00", "#7b4bb0")
    """White lettering is readable on each."""


LIGHT = Colours(
    dark=False,
    window="#f2f1ed",
    surface="#ffffff",
    raised="#f7f6f3",
    line="#d9d7d0",
    text="#20242a",
    muted="#5d646e",
    faint="#979ca4",
    accent="#12705f",
    on_accent="#ffffff",
    accent_soft="#dcefe9",
    good="#1f7a3d",
    good_soft="#e0f2e4",
    warning="#8a5a00",
    warning_soft="#fbefd0",
    bad="#b3302a",
    bad_soft="#fbe4e1",
    board="#dfe8d8",
    board_line="#c3d1ba",
    scenery="#b9b2a4",
)
DARK = Colours(
    dark=True,
    window="#1b1e22",
    surface="#25292f",
    raised="#2d3239",
    line="#3d434c",
    text="#e8eaed",
    muted="#a5acb6",
    faint="#6f7680",
    accent="#4cc2a9",
    on_accent="#0c221d",
    accent_soft="#21433d",
    good="#6fd08c",
    good_soft="#223b2a",
    warning="#f0c05a",
    warning_soft="#40361c",
    bad="#f58b82",
    bad_soft="#472825",
    board="#27362e",
    board_line="#38493f",
    scenery="#62605a",
    teams=("#d24e3d", "#3a7ccb", "#b07a0c", "#8d5fc2"),
)
THEMES = ("system", "light", "dark")

_colours = LIGHT


def colours() -> Colours:
    """The theme in force. Pages are rebuilt when it changes, so they may read it once."""
    return _colours


@contextmanager
def in_colours(theme: Colours) -> Iterator[None]:
    """For what is drawn for paper or for others, whatever the window's theme."""
    global _colours
    before, _colours = _colours, theme
    try:
        yield
    finally:
        _colours = before


def team_colour(index: int) -> QColor:
    return QColor(_colours.teams[index % len(_colours.teams)])


def translucent(colour: str | QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def apply_theme(app: QApplication, name: str = "system") -> None:
    global _colours
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _colours = DARK if name == "dark" or (name == "system" and system_is_dark) else LIGHT
    app.setPalette(_palette(_colours))
    sheet = Template((ROOT / "style.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(sheet.substitute(_colours._asdict(), icons=(ROOT / "icons").as_posix()))


def _palette(theme: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.surface), QColor(theme.window))
    for roles, colour in (
        ((role.Base, role.Button, role.ToolTipBase), theme.surface),
        ((role.AlternateBase,), theme.raised),
        ((role.Text, role.WindowText, role.ButtonText, role.ToolTipText), theme.text),
        ((role.Highlight, role.Link, role.LinkVisited, role.Accent), theme.accent),
        ((role.HighlightedText,), theme.on_accent),
        ((role.PlaceholderText,), theme.faint),
        ((role.Mid, role.Midlight), theme.line),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.faint))
    return palette
