"""What is drawn over the table while something is being aimed, moved or placed."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene

from carambola.skirmish.geometry.course import Course
from carambola.skirmish.geometry.outlines import Outline, Point
from carambola_desktop.board.scene import TOKEN_LAYER
from carambola_desktop.board.tag import Tag
from carambola_desktop.look.theme import colours, translucent
from carambola_desktop.skirmish.board.units import INCH, outline_path, to_scene


class Overlay:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.rings, self.band, self.ghost, self.line = (_path_item(scene, layer) for layer in (0.6, 0.5, 0.4, 0.3))
        self.rings.setPen(_pen(colours().accent, 1.5, Qt.PenStyle.DashLine))
        self.band.setPen(Qt.PenStyle.NoPen)
        self.tag = Tag(above=True)
        self.tag.setZValue(self.tag.zValue() + 1)
        scene.addItem(self.tag)
        self._allowed: bool | None = None
        self.allow(True)

    def clear(self) -> None:
        self.rings.setPath(QPainterPath())
        self.clear_pointer()

    def clear_pointer(self) -> None:
        for item in (self.band, self.ghost, self.line):
            item.setPath(QPainterPath())
        self.tag.set_text("")

    def allow(self, allowed: bool) -> None:
        """Colours what follows the pointer by whether the rules allow it."""
        if allowed != self._allowed:
            self._allowed = allowed
            colour = colours().accent if allowed else colours().bad
            self.band.setBrush(translucent(colour, 0.2))
            self.ghost.setBrush(translucent(colour, 0.25))
            self.ghost.setPen(_pen(colour, 1))
            self.line.setPen(_pen(colour, 2))

    def show_rings(self, centre: Point, radii: Sequence[float]) -> None:
        path = QPainterPath()
        for radius in radii:
            path.addEllipse(to_scene(centre), radius * INCH, radius * INCH)
        self.rings.setPath(path)

    def show_spots(self, centres: Sequence[Point], radius: float) -> None:
        path = QPainterPath()
        for centre in centres:
            path.addEllipse(to_scene(centre), radius * INCH, radius * INCH)
        self.rings.setPath(path)

    def show_sweep(self, course: Course) -> None:
        """The ground that the projectile passes over, and where its flight would end."""
        self.show_band(course.swept())
        self.show_ghost(course.mover.outline, course.point(course.end))

    def show_band(self, corners: Sequence[Point]) -> None:
        band = QPainterPath()
        band.addPolygon(QPolygonF([to_scene(corner) for corner in corners]))
        self.band.setPath(band)

    def show_ghost(self, outline: Outline, at: Point) -> None:
        self.ghost.setPath(outline_path(outline, at))

    def show_line(self, points: Sequence[Point]) -> None:
        path = QPainterPath()
        path.addPolygon(QPolygonF([to_scene(point) for point in points]))
        self.line.setPath(path)

    def say(self, text: str, at: Point, clearance: float) -> None:
        self.tag.setPos(to_scene((at[0], at[1] - clearance)))
        self.tag.set_text(text, "info" if self._allowed else "bad")


def _pen(colour: str, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    pen = QPen(QBrush(QColor(colour)), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
    pen.setCosmetic(True)
    return pen


def _path_item(scene: QGraphicsScene, below_tokens: float) -> QGraphicsPathItem:
    item = QGraphicsPathItem()
    item.setZValue(TOKEN_LAYER - below_tokens)
    item.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
    scene.addItem(item)
    return item
