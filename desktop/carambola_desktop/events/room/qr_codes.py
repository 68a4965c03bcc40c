"""QR codes, for the screen, the projector and the slips."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from carambola.engine.state import State
from carambola.events.records import Table
from carambola.room.codes import report_path
from carambola.text import tr
from carambola_desktop.events.room.broadcast import address_of
from carambola_desktop.printing import ink

_QUIET_MODULES = 3
_ON_A_SLIP = 30 * ink.MM
_CAPTION_HEIGHT = 18


class QrCode(QWidget):
    def __init__(self, side: int) -> None:
        super().__init__()
        self.text = ""
        self.setFixedSize(side, side)
        self.setAccessibleName(tr("QR code of the address"))

    def set_text(self, text: str) -> None:
        self.text = text
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.text:
            with QPainter(self) as painter:
                paint_qr_code(painter, QRectF(self.rect()), self.text)


def paint_qr_code(painter: QPainter, square: QRectF, text: str) -> None:
    """Black on white whatever the theme, since some phones read no other."""
    modules, side = _modules(text)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(square, Qt.GlobalColor.white)
    painter.translate(square.topLeft())
    painter.scale(square.width() / side, square.height() / side)
    painter.fillPath(modules, Qt.GlobalColor.black)
    painter.restore()


def paint_slip_code(painter: QPainter, area: QRectF, state: State, table: Table) -> QRectF:
    """At the right of a slip, if the event is being shared. Returns the area that is left."""
    if not (address := address_of(state)):
        return area
    square = QRectF(area.right() - _ON_A_SLIP, area.top() - 2 * ink.MM, _ON_A_SLIP, _ON_A_SLIP)
    paint_qr_code(painter, square, address + report_path(state, table))
    caption = QRectF(square.left(), square.bottom(), _ON_A_SLIP, _CAPTION_HEIGHT)
    ink.write(painter, caption, tr("Scan to send the result"), ink.SMALL_PRINT, "centre")
    return area.adjusted(0, 0, -_ON_A_SLIP - 2 * ink.MM, 0)


@lru_cache(maxsize=512)
def _modules(text: str) -> tuple[QPainterPath, int]:
    """The dark modules, and how many there are to a side."""
    import segno  # only an event that is shared needs it

    rows = list(segno.make_qr(text, error="m").matrix_iter(border=_QUIET_MODULES))
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            if dark:
                path.addRect(x, y, 1, 1)
    return path, len(rows)
