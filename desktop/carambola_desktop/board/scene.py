"""What every game's board does: follow the desk, emphasise pieces, and show trails and odds."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QGraphicsScene

from carambola_desktop.board.labels import Ground, Labels
from carambola_desktop.board.tag import Rank, Tag, TagScene
from carambola_desktop.board.token import BALL_COLOUR, Token, home_of
from carambola_desktop.board.trail import Chain, Trail
from carambola_desktop.desk import Desk
from carambola_desktop.look.theme import translucent
from carambola_desktop.page import Tone

HEAT_LAYER, TRAIL_LAYER, TOKEN_LAYER = 4, 5, 10


class Badge(NamedTuple):
    brief: str
    """Empty if it is shown only when pointed at."""
    whole: str
    tone: Tone


class BoardScene(TagScene):
    """A game fills it in `draw`, and handles the mouse itself. A left drag that it ignores pans the view."""

    unit = 1.0
    """The scene's units to one of the game's own, where it has no squares."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.desk = desk
        self.pieces: dict[str, QGraphicsItem] = {}
        """The item of each piece on show, by id. `draw` keeps it up to date."""
        self.pointed_piece: str | None = None
        self._badges: Mapping[str, Badge] = {}
        self._badge_tags: dict[str, Tag] = {}
        self._heat: list[QGraphicsRectItem] = []
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.labels, self.trail = Labels(self, self.ground), Trail()
        self._add_overlay(self.trail.lines, TRAIL_LAYER)
        self._add_overlay(self.trail.signs, TOKEN_LAYER + 4)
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
        self.labels.zoom = zoom
        self.trail.show(self.trail.chain, zoom)
        self.labels.arrange()

    def opening_view(self) -> QRectF:
        """What is shown at first: all of it, unless the action is in one corner. Fit shows `sceneRect`."""
        return self.sceneRect()

    def square_rect(self, square: tuple[int, int]) -> QRectF | None:
        """Where a `PieceStatus.square` is, in a game with a grid."""
        return None

    def refresh(self) -> None:
        self.draw()
        self.tags_changed.emit()
        step = self.desk.step
        concerned = {step.who, *step.pieces} if step else set()
        for id, item in self.pieces.items():
            if isinstance(item, Token):
                selected = id == (step.who if step else self.desk.selected)
                item.set_emphasis("selected" if selected else "concerned" if id in concerned else "")

    def show_chain(self, chain: Chain) -> None:
        """What the latest flights and bounces did."""
        self.trail.show(chain, self.labels.zoom or 1)
        self.tags_changed.emit()

    def show_badges(self, badges: Mapping[str, Badge]) -> None:
        """The odds' tags, beside the pieces."""
        self._badges = badges
        for id, tag in self._badge_tags.items():
            if id not in badges or id not in self.pieces:
                tag.set_text("")
        for id, badge in badges.items():
            if item := self.pieces.get(id):
                if id not in self._badge_tags:
                    self._badge_tags[id] = Tag(above=True)
                    self.addItem(self._badge_tags[id])
                tag, is_pointed_at = self._badge_tags[id], id == self.pointed_piece
                tag.around, tag.rank = item.shape().boundingRect(), Rank.READING if is_pointed_at else Rank.ODDS
                tag.setPos(home_of(item))
                tag.set_text(badge.whole if is_pointed_at else badge.brief, badge.tone)

    def point_out(self, point: QPointF | None) -> None:
        """The piece under the pointer says all that it has to say."""
        tokens = ((id, item) for id, item in self.pieces.items() if isinstance(item, Token))
        under = (
            id
            for id, each in tokens
            if point is not None and QLineF(point, home_of(each)).length() <= each.look.radius * 1.2
        )
        if (id := next(under, None)) != self.pointed_piece:
            self.pointed_piece = id
            self.pointed_changed()

    def pointed_changed(self) -> None:
        self.show_badges(self._badges)

    def ground(self) -> Ground:
        """What the tags keep off."""
        boxes = [(item, item.shape().boundingRect().translated(home_of(item))) for item in self.pieces.values()]
        solid = [box for item, box in boxes if item.zValue() >= TOKEN_LAYER - 1]
        signs = [place for _, place in self.trail.sign_places()]
        return Ground(solid + signs, [box for item, box in boxes if item.zValue() < TOKEN_LAYER - 1])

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
