"""What every game's board does: follow the desk, emphasise pieces, and show trails and odds."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsRectItem, QGraphicsScene

from carambola_desktop.board.tag import Tag
from carambola_desktop.board.token import BALL_COLOUR, Token
from carambola_desktop.desk import Desk
from carambola_desktop.look.theme import colours, translucent
from carambola_desktop.page import Tone

HEAT_LAYER, TRAIL_LAYER, TOKEN_LAYER = 4, 5, 10


class BoardScene(QGraphicsScene):
    """A game fills it in `draw`, and handles the mouse itself. A left drag that it ignores pans the view."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.desk = desk
        self.pieces: dict[str, QGraphicsItem] = {}
        """The item of each piece on show, by id. `draw` keeps it up to date."""
        self._badges: dict[str, Tag] = {}
        self._heat: list[QGraphicsRectItem] = []
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        pen = QPen(translucent(colours().text, 0.55), 2, Qt.PenStyle.DashLine, Qt.PenCapStyle.RoundCap)
        pen.setCosmetic(True)
        self._trails = QGraphicsPathItem()
        self._trails.setPen(pen)
        self._add_overlay(self._trails, TRAIL_LAYER)
        desk.changed.connect(self.refresh)
        desk.selection_changed.connect(self.refresh)

    def draw(self) -> None:
        """Brings the items up to `desk.state`, changing only what differs. It runs after every answer."""
        raise NotImplementedError

    def measure(self, start: QPointF, end: QPointF) -> str:
        """What the ruler reads."""
        raise NotImplementedError

    def zoomed(self, zoom: float) -> None:
        """The view now gives that many pixels to a unit of the scene."""

    def opening_view(self) -> QRectF:
        """What is shown at first: all of it, unless the action is in one corner. Fit shows `sceneRect`."""
        return self.sceneRect()

    def square_rect(self, square: tuple[int, int]) -> QRectF | None:
        """Where a `PieceStatus.square` is, in a game with a grid."""
        return None

    def refresh(self) -> None:
        self.draw()
        step = self.desk.step
        concerned = {step.who, *step.pieces} if step else set()
        for id, item in self.pieces.items():
            if isinstance(item, Token):
                selected = id == (step.who if step else self.desk.selected)
                item.set_emphasis("selected" if selected else "concerned" if id in concerned else "")

    def show_trails(self, trails: Sequence[Sequence[QPointF]]) -> None:
        """The lines that the latest flights and bounces took."""
        path = QPainterPath()
        for points in trails:
            path.addPolygon(QPolygonF(list(points)))
        self._trails.setPath(path)

    def show_badges(self, badges: Mapping[str, tuple[str, Tone]]) -> None:
        """The odds' tags, above the pieces."""
        for id, tag in self._badges.items():
            if id not in badges or id not in self.pieces:
                tag.set_text("")
        for id, (text, tone) in badges.items():
            if item := self.pieces.get(id):
                if id not in self._badges:
                    self._badges[id] = Tag(above=True, tight=True)
                    self.addItem(self._badges[id])
                box = item.mapToScene(item.shape()).boundingRect()
                self._badges[id].setPos(box.center().x(), box.top())
                self._badges[id].set_text(text, tone)

    def show_heat(self, chances: Mapping[tuple[int, int], float]) -> None:
        """Shades each square by its chance, relative to the likeliest."""
        shaded = [(box, chance) for square, chance in chances.items() if (box := self.square_rect(square))]
        while len(self._heat) < len(shaded):
            self._heat.append(QGraphicsRectItem())
            self._heat[-1].setPen(Qt.PenStyle.NoPen)
            self._add_overlay(self._heat[-1], HEAT_LAYER)
        most = max(chances.values(), default=1)
        for index, item in enumerate(self._heat):
            item.setVisible(index < len(shaded))
            if index < len(shaded):
                item.setRect(shaded[index][0])
                item.setBrush(translucent(BALL_COLOUR, 0.08 + 0.72 * (shaded[index][1] / most) ** 0.6))

    def _add_overlay(self, item: QGraphicsItem, layer: int) -> None:
        item.setZValue(layer)
        item.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.addItem(item)
