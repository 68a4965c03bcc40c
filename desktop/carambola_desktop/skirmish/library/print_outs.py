"""Character cards and a team's sheet, on paper."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from carambola.skirmish.cards import Attack, Card, Power, Squad
from carambola.skirmish.library import phrases
from carambola.skirmish.library.legality import verdict
from carambola.skirmish.library.words import DEFENSES, NATURES, STATS
from carambola.text import number, tr
from carambola_desktop.library.card_ink import PADDING, WHITE, paint_blank, paint_tiles, start_sheet
from carambola_desktop.printing.ink import MM, PAPER, Style, wrapped, write, write_lines
from carambola_desktop.printing.pages import Paint
from carambola_desktop.printing.report import Report
from carambola_desktop.printing.tables import Column
from carambola_desktop.skirmish.library import card_face

_WIDTH, _HEIGHT = 96 * MM, 128 * MM
"""Four fit on A4 and on Letter."""
_INNER = _WIDTH - 2 * PADDING
_BAND, _TILES, _ZONES, _GAP = 42, 26, 40, 4
_STATS_HEIGHT = 2 * _TILES + _ZONES + 3 * _GAP
_TEXT_SIZES = (8, 7, 6)
_ATTRIBUTES = [name for name in STATS.spellings if name not in DEFENSES]


class _Line(NamedTuple):
    text: str
    style: Style
    gap: float
    """Above it."""

    @property
    def height(self) -> float:
        return self.gap + self.style.line_height


def cards(title: str, members: Sequence[Card]) -> Report:
    report = Report(title, bare=True)
    report.grid([side for card in members for side in _sides(card)], _HEIGHT, width=_WIDTH, gap=2 * MM)
    return report


def team_sheet(title: str, members: Sequence[Card], team: Squad | None) -> Report:
    report = start_sheet(title, tr("Skirmish"), verdict(team) if team else None)
    defenses = Column(f"{tr('Defenses')}*", "centre")
    stats = [Column(tr("Level"), "centre"), *(Column(STATS.title(name), "centre") for name in _ATTRIBUTES), defenses]
    rows = (
        (card.name, card.level, *(text for _, text in _attributes(card)), _defenses(card), _boxes(card))
        for card in members
    )
    report.table([Column(tr("Name"), stretch=1), *stats, Column(tr("Endurance"))], rows, Style(8))
    report.paragraph("* " + " / ".join(title for _, title in NATURES.options()), Style(7, colour=PAPER.muted))
    if team and team.notes:
        report.paragraph(team.notes, Style(8))
    for card in members:
        report.heading(card.name)
        for text, style, _ in _paragraphs(card, 8, with_zones=True):
            report.paragraph(text, style, after=0)
    if glossary := sorted({remark for card in members for remark in card.other if card_face.split_remark(remark)[1]}):
        report.heading(tr("For the players to apply"))
        for remark in glossary:
            report.paragraph(remark, Style(8), after=2)
    return report


def _attributes(card: Card) -> list[tuple[str, str]]:
    speeds = "/".join(map(str, card.speed))
    return [(STATS.title(name), speeds if name == "speed" else str(getattr(card, name))) for name in _ATTRIBUTES]


def _defenses(card: Card) -> str:
    return " / ".join(str(getattr(card, name)) for name in DEFENSES)


def _boxes(card: Card) -> str:
    return " | ".join("□" * boxes for boxes in card.endurance)


def _paragraphs(card: Card, size: int, *, with_zones: bool = False) -> Iterator[_Line]:
    """Skills that the rules do not apply are only named: the team sheet has their text."""
    for index, zone in enumerate(card.zones if with_zones else ()):
        if changes := phrases.all_zone_changes(zone):
            yield _Line(f"{tr('Zone {number}').format(number=index + 1)}: {changes}", Style(size), 0)
    actions: tuple[Attack | Power, ...] = (*card.attacks, *card.powers)
    for action in actions:
        named = Style(size, True, card_face.frequency_colour(action.frequency, PAPER))
        if with_zones:
            yield _Line(f"{action.name} · {card_face.headline(action)}", named, 0)
        else:
            yield _Line(action.name, named, size / 2)
            yield _Line(card_face.headline(action), Style(size), 0)
        if text := card_face.body(action):
            yield _Line(text, Style(size, colour=PAPER.muted), 0)
    if traits := phrases.traits(card):
        yield _Line(" · ".join(traits), Style(size, True), size * 0.75)
    if card.other:
        names = (card_face.split_remark(remark)[0] for remark in card.other)
        yield _Line(" · ".join(names), Style(size, italic=True), size / 2)


def _sides(card: Card) -> list[Paint]:
    """One card in the largest type that fits, or else more than one."""
    room = _HEIGHT - _BAND - 2 * PADDING
    for size in _TEXT_SIZES:
        lines = [
            _Line(text, each.style, 0 if index else each.gap)
            for each in _paragraphs(card, size)
            for index, text in enumerate(wrapped(each.text, _INNER, each.style))
        ]
        if sum(line.height for line in lines) <= room - _STATS_HEIGHT:
            break
    sides: list[list[_Line]] = [[]]
    used: float = _STATS_HEIGHT
    for line in lines:
        if used + line.height > room + 0.01:
            sides.append([])
            used = 0
        sides[-1].append(line)
        used += line.height
    return [partial(_paint_side, card, side, index == 0) for index, side in enumerate(sides)]


def _paint_side(card: Card, lines: Sequence[_Line], with_stats: bool, painter: QPainter, box: QRectF) -> None:
    paint_blank(painter, box, _BAND, card_face.band_colour(card))
    _paint_band(card, painter, QRectF(box.left() + PADDING, box.top(), _INNER, _BAND))
    left, top = box.left() + PADDING, box.top() + _BAND + PADDING
    if with_stats:
        paint_tiles(painter, QRectF(left, top, _INNER, _TILES), _attributes(card))
        defenses = [(STATS.title(name), str(getattr(card, name))) for name in DEFENSES]
        paint_tiles(painter, QRectF(left, top + _TILES + _GAP, _INNER, _TILES), defenses)
        _paint_zones(card, painter, QRectF(left, top + 2 * (_TILES + _GAP), _INNER, _ZONES))
        top += _STATS_HEIGHT
    for line in lines:
        write_lines(painter, QRectF(left, top + line.gap, _INNER, 0), [line.text], line.style)
        top += line.height


def _paint_band(card: Card, painter: QPainter, box: QRectF) -> None:
    words = box.adjusted(0, 0, -32, 0)
    if not (photo := card_face.photo_of(card)).isNull():
        card_face.paint_photo(painter, QRectF(box.left(), box.top() + 4, _BAND - 8, _BAND - 8), photo)
        words.setLeft(box.left() + _BAND - 2)
    base = tr("{size} mm base").format(size=number(card.base_mm)) if card.base_mm else ""
    about = " · ".join(filter(None, (card.real_name, *phrases.allegiance(card), base)))
    write(painter, words.adjusted(0, 4, 0, -19), card.name, Style(13, True, WHITE), middle=True)
    write(painter, words.adjusted(0, 24, 0, -2), about, Style(7, False, WHITE))
    level = QRectF(box.right() - 30, box.top() + 5, 30, 9)
    write(painter, level, tr("Level"), Style(6, False, WHITE), "centre")
    write(painter, level.adjusted(0, 8, 0, 24), str(card.level), Style(18, True, WHITE), "centre")


def _paint_zones(card: Card, painter: QPainter, box: QRectF) -> None:
    """Boxes to tick off, and under them what each zone changes."""
    width = (box.width() - 2 * _GAP) / 3
    side = min(11, width / max(*card.endurance, 1))
    for index, colour in enumerate(card_face.zone_colours(PAPER)):
        left = box.left() + index * (width + _GAP)
        painter.setPen(QPen(QColor(colour), 0.8))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for place in range(card.endurance[index]):
            painter.drawRect(QRectF(left + place * side + 0.5, box.top() + 1, side * 0.82, 9))
        changes = phrases.all_zone_changes(card.zones[index])
        write(painter, QRectF(left, box.top() + 13, width, box.height() - 13), changes, Style(7, False, colour))
