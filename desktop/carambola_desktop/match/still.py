"""The board at one moment of a match, drawn apart from the window."""

from typing import Self

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QGraphicsItem, QWidget

from carambola.engine.match import Match
from carambola_desktop.board.trail import Chain
from carambola_desktop.desk import Desk
from carambola_desktop.games import ui_for
from carambola_desktop.look.theme import LIGHT, in_colours

_SHARPNESS = 2
_LEAST_SHARE = 0.4
"""Of the board's width, in a view of a trail."""


class Still:
    """After that many deeds. Use it in a `with` block."""

    def __init__(self, match: Match, count: int) -> None:
        ui, self._owner = ui_for(match.game.name), QWidget()
        self.desk = Desk(match, ui, self._owner)
        self.desk.look_at(count)
        self._controls = ui.controls(self.desk)
        self.scene = self._controls.scene() if self.desk.setup.board else None
        if self.scene:
            self.scene.refresh()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._owner.deleteLater()

    def paint(self, painter: QPainter, box: QRectF, *, around_the_trail: bool = False) -> None:
        assert self.scene is not None
        whole, trail = self.scene.sceneRect(), self.scene.trail.extent()
        wanted = whole
        if around_the_trail and trail is not None:
            side = min(
                max(max(trail.width(), trail.height()) + whole.width() / 5, whole.width() * _LEAST_SHARE), whole.width()
            )
            wanted = QRectF(0, 0, side, side)
            wanted.moveCenter(trail.center())
        zoom = min(box.width() / wanted.width(), box.height() / wanted.height())
        seen = QRectF(0, 0, box.width() / zoom, box.height() / zoom)
        seen.moveCenter(wanted.center())
        seen.translate(
            _shift(seen.left(), seen.right(), whole.left(), whole.right()),
            _shift(seen.top(), seen.bottom(), whole.top(), whole.bottom()),
        )
        self.scene.zoomed(zoom)
        self.scene.labels.arrange(seen)
        for item in self.scene.items():
            item.setCacheMode(QGraphicsItem.CacheMode.NoCache)
        self.scene.render(painter, box, seen, Qt.AspectRatioMode.IgnoreAspectRatio)


def blank_image(size: QSizeF) -> QImage:
    image = QImage((size * _SHARPNESS).toSize(), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_SHARPNESS)
    image.fill(Qt.GlobalColor.white)
    return image


def board_picture(match: Match, width: float) -> QImage | None:
    """The whole board as it is now, or None if the match has none."""
    with in_colours(LIGHT), Still(match, len(match.done)) as still:
        if still.scene is None:
            return None
        size = still.scene.sceneRect().size().scaled(width, width, Qt.AspectRatioMode.KeepAspectRatio)
        still.scene.show_chain(Chain())
        image = blank_image(size)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            still.paint(painter, QRectF(0, 0, size.width(), size.height()))
        return image


def _shift(low: float, high: float, least: float, most: float) -> float:
    """What brings a span within its limits, if it fits between them."""
    return 0 if high - low > most - least else max(least - low, 0) + min(most - high, 0)
