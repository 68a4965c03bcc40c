"""Character cards and a team's sheet, on paper."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from carambola.files.spreadsheets.cells import folded
from carambola.skirmish.cards import Attack, Card, Power, Squad
from carambola.skirmish.library import composing, phrases, sentences, team_bonuses
from carambola.skirmish.library.legality import verdict
from carambola.skirmish.stats import DEFENSES
from carambola.skirmish.words import NATURES, STATS
from carambola.text import number, tr
from carambola_desktop.library.card_ink import PADDING, WHITE, paint_blank, paint_tiles, start_sheet
from carambola_desktop.printing.ink import MM, PAPER, Style, text_height, wrapped, write, write_lines
from carambola_desktop.printing.pages import Paint
from carambola_desktop.printing.report import Report
from carambola_desktop.printing.tables import Column
from carambola_desktop.skirmish.library import card_face

_WIDTH, _HEIGHT = 96 * MM, 128 * MM
"""Four fit on A4 and on Letter."""
_INNER = _WIDTH - 2 * PADDING
_BAND, _TILES, _BOXES, _TALLEST_ZONE, _GAP = 42, 26, 13, 46, 4
_ZONE_WIDTH = (_INNER - 2 * _GAP) / 3
_TEXT_SIZES = (8, 7, 6)
_ATTRIBUTES = [name for name in STATS.spellings if name not in DEFENSES]


class _Line(NamedTuple):
    text: str
    style: Style
    gap: float
    """Above it."""
    tail: str = ""
    """Plain text that follows on the same line."""

    @property
    def height(self) -> float:
        return self.gap + self.style.line_height


def cards(title: str, members: Sequence[Card]) -> Report:
    report = Report(title, bare=True)
    report.grid([side for card in members for side in _sides(card)], _HEIGHT, width=_WIDTH, gap=2 * MM)
    return report


def team_sheet(title: str, members: Sequence[Card], team: Squad | None) -> Report:
    report = start_sheet(title, tr("Skirmish"), verdict(team) if team else None)
    defenses = Column(tr("Defenses") + "*", "centre")
    stats = [Column(tr("Level"), "centre"), *(Column(STATS.title(name), "centre") for name in _ATTRIBUTES), defenses]
    rows = (
        (card.name, card.level, *(text for _, text in _attributes(card)), _defenses(card), _boxes(card))
        for card in members
    )
    report.table([Column(tr("Name"), stretch=1), *stats, Column(tr("Endurance"))], rows, Style(8))
    report.paragraph("* " + " / ".join(title for _, title in NATURES.options()), Style(7, colour=PAPER.muted))
    for line in team_bonuses.bought(team) if team else ():
        report.paragraph(line, Style(8))
    if team and team.notes:
        report.paragraph(team.notes, Style(8))
    for card in members:
        report.heading(card.name)
        lines = [(name, text) for name, text in _details(card) if text]
        report.table(["", Column("", stretch=1)], lines, Style(8))
    if in_force := {trait for card in members for trait in composing.skills_of(card)}:
        report.heading(tr("Skills"))
        ordered = sorted(in_force, key=lambda trait: folded(sentences.trait_title(trait)))
        meanings = [(sentences.trait_title(trait), sentences.trait_text(trait)) for trait in ordered]
        report.table(["", Column("", stretch=1)], meanings, Style(8))
    remarks = (remark for card in members for remark in sentences.remarks(card))
    if glossary := sorted({remark for remark in remarks if card_face.split_remark(remark)[1]}):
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


def _actions(card: Card) -> tuple[Attack | Power, ...]:
    return (*card.attacks, *card.powers)


def _named(card: Card) -> str:
    """The skills that the rules do not apply. The team sheet ends with their text."""
    names = " · ".join(card_face.split_remark(remark)[0] for remark in sentences.remarks(card))
    return names and tr("By hand: {text}").format(text=names)


def _text(action: Attack | Power) -> str:
    """An imported power is printed as its card words it, and a built one as Carambola plays it."""
    is_imported = isinstance(action, Power) and action.effect is None and card_face.own_words(action)
    return " ".join(filter(None, ("" if is_imported else card_face.body(action), card_face.own_words(action))))


def _details(card: Card) -> Iterator[tuple[str, str]]:
    for index, zone in enumerate(card.zones):
        yield tr("Zone {number}").format(number=index + 1), phrases.all_zone_changes(zone)
    yield tr("Skills"), " · ".join(filter(None, (*sentences.skills(card), _named(card))))
    for action in _actions(card):
        yield (
            action.name,
            ". ".join(filter(None, (card_face.headline(action), _text(action), card_face.by_hand(action)))),
        )


def _lines(card: Card, size: int) -> Iterator[_Line]:
    yield from _wrapped(" · ".join(sentences.skills(card)), Style(size, True), 0)
    yield from _wrapped(_named(card), Style(size, italic=True), 0)
    for action in _actions(card):
        named = Style(size, True, card_face.frequency_colour(action.frequency, PAPER))
        *above, last = _wrapped(action.name or "?", named, size / 2)
        indent = named.width(last.text) + size / 2
        first, *rest = wrapped(card_face.headline(action), max(_INNER - indent, _INNER / 2), Style(size))
        yield from above
        if indent > _INNER / 2:
            yield last
            rest.insert(0, first)
        else:
            yield last._replace(tail=first)
        yield from _wrapped(" ".join(rest), Style(size), 0)
        yield from _wrapped(_text(action), Style(size, colour=PAPER.muted), 0)
        yield from _wrapped(card_face.by_hand(action), Style(size, italic=True), 0)


def _wrapped(text: str, style: Style, gap: float) -> list[_Line]:
    lines = wrapped(text, _INNER, style) if text else []
    return [_Line(line, style, 0 if index else gap) for index, line in enumerate(lines)]


def _zones_height(card: Card) -> float:
    texts = map(phrases.all_zone_changes, card.zones)
    return _BOXES + min(max(text_height(text, _ZONE_WIDTH, Style(7)) for text in texts), _TALLEST_ZONE)


def _sides(card: Card) -> list[Paint]:
    """One card in the largest type that fits, or else more than one, in the largest of all."""
    room, used = _HEIGHT - _BAND - 2 * PADDING, 2 * _TILES + 3 * _GAP + _zones_height(card)
    fitting = (size for size in _TEXT_SIZES if used + sum(line.height for line in _lines(card, size)) <= room)
    sides: list[list[_Line]] = [[]]
    for line in _lines(card, next(fitting, _TEXT_SIZES[0])):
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
        for tiles in (_attributes(card), [(STATS.title(name), str(getattr(card, name))) for name in DEFENSES]):
            paint_tiles(painter, QRectF(left, top, _INNER, _TILES), tiles)
            top += _TILES + _GAP
        _paint_zones(card, painter, QRectF(left, top, _INNER, _zones_height(card)))
        top += _zones_height(card) + _GAP
    for line in lines:
        place = QRectF(left, top + line.gap, _INNER, 0)
        write_lines(painter, place, [line.text], line.style)
        indent = line.style.width(line.text) + line.style.size / 2
        write_lines(painter, place.translated(indent, 0), [line.tail], Style(line.style.size))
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
    side = min(11, _ZONE_WIDTH / max(*card.endurance, 1))
    for index, colour in enumerate(card_face.zone_colours(PAPER)):
        left = box.left() + index * (_ZONE_WIDTH + _GAP)
        painter.setPen(QPen(QColor(colour), 0.8))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for place in range(card.endurance[index]):
            painter.drawRect(QRectF(left + place * side + 0.5, box.top() + 1, side * 0.82, 9))
        changes = phrases.all_zone_changes(card.zones[index])
        write(
            painter,
            QRectF(left, box.top() + _BOXES, _ZONE_WIDTH, box.height() - _BOXES),
            changes,
            Style(7, False, colour),
        )
