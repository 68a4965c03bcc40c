"""Text on paper. It is always plain text, and dark on white whatever the theme."""

from functools import cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QTextLayout, QTextOption

from carambola_desktop.look.theme import LIGHT

MM = 72 / 25.4
PAPER = LIGHT
"""The colours to draw with."""
_SMALLEST = 5
_LEADING = 1.3
Align = Literal["left", "centre", "right"]


class Style(NamedTuple):
    size: int = 9
    bold: bool = False
    colour: str = PAPER.text
    italic: bool = False

    @property
    def line_height(self) -> float:
        return self.size * _LEADING

    def font(self) -> QFont:
        font = QFont()
        font.setPixelSize(self.size)  # the painter's unit is the point
        font.setBold(self.bold)
        font.setItalic(self.italic)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        return font

    def width(self, text: str) -> float:
        return max(map(_metrics(self).horizontalAdvance, text.splitlines()), default=0)


TITLE = Style(18, bold=True)
HEADING = Style(12, bold=True, colour=PAPER.accent)
BODY = Style()
STRONG = Style(bold=True)
MUTED = Style(colour=PAPER.muted)
SMALL_PRINT = Style(7, colour=PAPER.muted)


def wrapped(text: str, width: float, style: Style = BODY) -> list[str]:
    """Its lines. A word wider than a line is broken."""
    lines = (line for part in text.replace("\t", " ").splitlines() for line in _wrapped(part, width, style))
    return list(lines) or [""]


def text_height(text: str, width: float, style: Style = BODY) -> float:
    return len(wrapped(text, width, style)) * style.line_height


def write(
    painter: QPainter, box: QRectF, text: str, style: Style = BODY, align: Align = "left", *, middle: bool = False
) -> float:
    """Wraps text in a box, made smaller if it must be, and cut with … as a last resort. Returns the height used."""
    lines = wrapped(text, box.width(), style)
    while len(lines) * style.line_height > box.height() + 0.01 and style.size > _SMALLEST:
        style = style._replace(size=style.size - 1)
        lines = wrapped(text, box.width(), style)
    if len(lines) > (room := max(int(box.height() / style.line_height + 0.01), 1)):
        lines = [*lines[: room - 1], lines[room - 1][:-2] + "…"]
    height = len(lines) * style.line_height
    write_lines(painter, box.translated(0, (box.height() - height) / 2 if middle else 0), lines, style, align)
    return height


def write_lines(painter: QPainter, box: QRectF, lines: list[str], style: Style, align: Align = "left") -> None:
    metrics = _metrics(style)
    baseline = box.top() + (style.line_height + metrics.ascent() - metrics.descent()) / 2
    share = {"left": 0, "centre": 0.5, "right": 1}[align]
    painter.setFont(style.font())
    painter.setPen(QColor(style.colour))
    for index, line in enumerate(lines):
        indent = share and (box.width() - style.width(line)) * share
        painter.drawText(QPointF(box.left() + indent, baseline + index * style.line_height), line)


def rule(painter: QPainter, start: QPointF, end: QPointF, colour: str = PAPER.faint, width: float = 0.5) -> None:
    painter.setPen(QPen(QColor(colour), width))
    painter.drawLine(start, end)


@cache
def _metrics(style: Style) -> QFontMetricsF:
    return QFontMetricsF(style.font())


def _wrapped(text: str, width: float, style: Style) -> list[str]:
    if style.width(text) <= width + 0.01:
        return [text]
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout = QTextLayout(text, style.font())
    layout.setTextOption(option)
    units = text.encode("utf-16-le", "replace")  # Qt counts in UTF-16
    lines = []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        start = 2 * line.textStart()
        lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le", "replace").rstrip())
    layout.endLayout()
    return lines
