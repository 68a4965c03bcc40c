"""The full-screen view for the room: the clock, the pairings by name and the standings, turning its own pages."""

import time
from collections.abc import Sequence
from enum import IntEnum
from itertools import accumulate
from math import ceil

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from carambola.events import clock, wording
from carambola.events.event import Event
from carambola.events.progress import is_over
from carambola.events.queries import last_round
from carambola.events.records import Table
from carambola.text import tr
from carambola_desktop.events.clock_bar import clock_colour
from carambola_desktop.events.room.broadcast import address_of
from carambola_desktop.events.room.qr_codes import paint_qr_code
from carambola_desktop.events.slides import Slide, champion_banner, pairing_slides, standings_slides, time_banner
from carambola_desktop.look.theme import DARK

SECONDS_A_PAGE = 10
_WIDTH, _HEIGHT = 1366, 768
"""It is drawn for this size and scaled to the screen."""
_MARGIN, _GUTTER, _HEADER, _FOOTER = 32, 28, 150, 34
_BANNER, _GAP = 76, 8
_LEGIBLE = 24
"""A larger text may shrink to this size before it is cut short."""
_LEFT, _CENTRE, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight


class Showing(IntEnum):
    """Each is chosen with its number's key."""

    EVERYTHING = 1
    PAIRINGS = 2
    STANDINGS = 3
    CLOCK = 4


class Projector(QWidget):
    """It has no parent, so that no dialog of the main window blocks or covers it."""

    def __init__(self, event: Event) -> None:
        super().__init__()
        self.tournament = event
        self.owner: QWidget | None = None
        """The page that closes it."""
        self._round = -1
        self._second = 0
        self._over = False
        self._champion = self._time_up = ""
        self.showing = Showing.EVERYTHING
        self.slides: list[Slide] = []
        self.page = 0
        self.held = False
        self.turner = QTimer(self, interval=SECONDS_A_PAGE * 1000)
        self.turner.timeout.connect(lambda: self.turn(0 if self.held else 1))
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAccessibleName(tr("Projector"))
        self.resize(_WIDTH * 2 // 3, _HEIGHT * 2 // 3)

    def show_beside(self, window: QWidget) -> None:
        """Fills another screen than that window's, if there is one."""
        screen = next((each for each in QGuiApplication.screens() if each is not window.screen()), window.screen())
        self.move(screen.geometry().topLeft())
        self.showFullScreen()
        self.refresh()
        self.turner.start()
        self.raise_()
        (self if screen is window.screen() else window).activateWindow()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        state = self.tournament.state
        self._over = is_over(state)
        self._champion, self._time_up = champion_banner(state), time_banner(state)
        everything = self.showing is Showing.EVERYTHING
        pairings = self.showing is Showing.PAIRINGS or (everything and not self._over)
        ranking = self.showing is Showing.STANDINGS or (everything and any(t.started for t in state.all(Table)))
        self.slides = (pairing_slides(state) if pairings else []) + (standings_slides(state) if ranking else [])
        self.setWindowTitle(wording.event_title(state) + " · " + tr("Projector"))
        if self._round != last_round(state):  # everyone is waiting to see where to sit
            self._round, self.page = last_round(state), 0
            self.turner.start()
        self.turn(0)

    def tick(self) -> None:
        if (second := ceil(clock.seconds_left(self.tournament.state, time.time()))) != self._second:
            self._second = second
            self.update()

    def banner(self) -> str:
        return self._champion or self._time_up * (clock.seconds_left(self.tournament.state, time.time()) <= 0)

    def choose(self, showing: Showing) -> None:
        self.showing, self.page = showing, 0
        self.refresh()

    def turn(self, pages: int) -> None:
        self.page = (self.page + pages) % max(len(self.slides), 1)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, turns = (
            event.key(),
            {Qt.Key.Key_Right: 1, Qt.Key.Key_PageDown: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_PageUp: -1},
        )
        if key in (Qt.Key.Key_Escape, Qt.Key.Key_F5):
            self.close()
        elif key == Qt.Key.Key_K and event.modifiers() == Qt.KeyboardModifier.ControlModifier:
            clock.start_or_pause(self.tournament, time.time())
        elif key == Qt.Key.Key_Space:
            self.held = not self.held
            self.update()
        elif key in turns:
            self.turner.start()
            self.turn(turns[Qt.Key(key)])
        elif key - Qt.Key.Key_0 in list(Showing):
            self.choose(Showing(key - Qt.Key.Key_0))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """As a window, it can be dragged to another screen."""
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(DARK.window))
            scale = min(self.width() / _WIDTH, self.height() / _HEIGHT)
            painter.scale(scale, scale)
            area = QRectF(_MARGIN, 0, self.width() / scale - 2 * _MARGIN, self.height() / scale)
            self._paint_header(painter, area)
            if banner := self.banner():
                band = QRectF(area.left(), _HEADER, area.width(), _BANNER - 8)
                _paint_banner(painter, band, banner, DARK.accent if self._champion else DARK.bad)
            if self.slides:
                _paint_slide(
                    painter, area.adjusted(0, _HEADER + _BANNER * bool(banner), 0, -_FOOTER), self.slides[self.page]
                )
            self._paint_footer(painter, area.adjusted(0, area.height() - _FOOTER, 0, 0))

    def _paint_header(self, painter: QPainter, area: QRectF) -> None:
        state, titles = self.tournament.state, QRectF(area.left(), 18, area.width() * 0.62, 54)
        if address := address_of(state):
            paint_qr_code(painter, QRectF(area.left(), 6, _HEADER - 10, _HEADER - 10), address)
            titles.adjust(_HEADER + 6, -12, 0, -12)
            _write(painter, titles.translated(0, 94), address.rstrip("/"), 26, DARK.text)
        _write(painter, titles, wording.event_title(state), 42, DARK.text, bold=True)
        round = wording.round_of_rounds(state, self._round) if self._round > 0 else ""
        subtitle = self.slides[self.page].title if self.slides else round
        _write(painter, titles.translated(0, 52), subtitle, 30, DARK.accent)
        if self.slides and self._over:
            return
        left = clock.seconds_left(state, time.time())
        colour, text = clock_colour(left, clock.is_running(state), DARK), wording.clock_text(left)
        if self.slides:
            _write(
                painter, QRectF(titles.right(), 8, area.right() - titles.right(), 124), text, 104, colour, _RIGHT, True
            )
        else:
            _write(painter, area.adjusted(0, _HEADER / 2, 0, 0), text, 300, colour, _CENTRE, True)

    def _paint_footer(self, painter: QPainter, box: QRectF) -> None:
        keys = tr("1 everything · 2 pairings · 3 standings · 4 clock · Space holds the page · Esc closes")
        _write(painter, box, keys, 13, DARK.faint)
        position = "".join("●" if page == self.page else "○" for page in range(len(self.slides))) * (
            len(self.slides) > 1
        )
        _write(painter, box, tr("Page held") if self.held else position, 15, DARK.muted, _RIGHT)


def projector_for(event: Event) -> Projector:
    """One that is on show stays so when its page is rebuilt in another language or theme."""
    shown = (each for each in QApplication.topLevelWidgets() if isinstance(each, Projector) and each.isVisible())
    return next((each for each in shown if each.tournament is event), None) or Projector(event)


def _paint_banner(painter: QPainter, band: QRectF, text: str, colour: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(band, 10, 10)
    _write(painter, band.adjusted(16, 0, -16, 0), text, 44, DARK.window, _CENTRE, True)


def _paint_slide(painter: QPainter, area: QRectF, slide: Slide) -> None:
    across = len(slide.columns)
    width = (area.width() - _GUTTER * (across - 1)) / across
    heading = 26
    height = (area.height() - heading) / slide.rows
    size = min(height * 0.66, width / 20)
    for place, rows in enumerate(slide.columns):
        left = area.left() + place * (width + _GUTTER)
        for field, box in zip(slide.fields, _cells(QRectF(left, area.top(), width, heading), slide), strict=True):
            _write(painter, box, field.title * bool(rows), 17, DARK.muted, _CENTRE if field.centred else _LEFT)
        for line, cells in enumerate(rows):
            band = QRectF(left, area.top() + heading + line * height, width, height)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(DARK.raised if line % 2 == 0 else DARK.surface))
            painter.drawRoundedRect(band.adjusted(0, 1, 0, -1), 6, 6)
            for field, box, text in zip(slide.fields, _cells(band, slide), cells, strict=False):
                strong = field.stress != "muted"
                align = _CENTRE if field.centred else _LEFT
                _write(painter, box, text, size if strong else size * 0.85, getattr(DARK, field.stress), align, strong)


def _cells(band: QRectF, slide: Slide) -> Sequence[QRectF]:
    inner = band.adjusted(12, 0, 0, 0)
    starts = accumulate((field.share for field in slide.fields), initial=0.0)
    return [
        QRectF(inner.left() + start * inner.width(), inner.top(), field.share * inner.width() - _GAP, inner.height())
        for start, field in zip(starts, slide.fields, strict=False)
    ]


def _write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: str,
    align: Qt.AlignmentFlag = _LEFT,
    bold: bool = False,
) -> None:
    """One line, made a little smaller if it is too long, and then cut short."""
    font = QFont()
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setPixelSize(round(size))
    fits = box.width() / max(QFontMetricsF(font).horizontalAdvance(text), 1)
    font.setPixelSize(int(round(size) * min(max(fits * 0.98, min(0.7, _LEGIBLE / size)), 1)))
    painter.setFont(font)
    painter.setPen(QColor(colour))
    shown = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter, shown)
