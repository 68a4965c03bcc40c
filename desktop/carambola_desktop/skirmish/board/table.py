"""The table and its pieces, kept up to date with the match."""

import math
from collections.abc import Collection, Sequence

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from carambola.skirmish import edits
from carambola.skirmish.characters import Character
from carambola.skirmish.geometry.bodies import body_of, dot
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.pieces import TABLE, Figure, Objective, Profile, Scenery, level_of, pieces_in_play
from carambola.skirmish.scenario import Scenario
from carambola.skirmish.scenarios.objectives import holder_of
from carambola.text import number, tr
from carambola_desktop.board.scene import TOKEN_LAYER, BoardScene
from carambola_desktop.board.token import Token, home_of
from carambola_desktop.desk import Desk
from carambola_desktop.look.theme import colours, translucent
from carambola_desktop.skirmish.board.chain import chain_of, trails_in
from carambola_desktop.skirmish.board.items import MARKER_RADIUS, MarkerItem, PieceItem, SceneryItem, token_look
from carambola_desktop.skirmish.board.names import Names, shortened
from carambola_desktop.skirmish.board.units import INCH, to_inches, to_scene
from carambola_desktop.skirmish.board.zones import Zones

_MARGIN = 0.9 * INCH
_FEW_PIECES = 10
_GRID = 6
_CARRIED_SCALE = 0.65


class Table(BoardScene):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._table = QRectF(0, 0, TABLE * INCH, TABLE * INCH)
        self.setSceneRect(self._table.adjusted(-_MARGIN, -_MARGIN, _MARGIN / 3, _MARGIN / 3))
        self.names = Names(self.pieces)
        self._reaches: dict[str, tuple[Point, float]] = {}
        """A circle around each piece, which spares the pointer most exact tests."""
        self._drawn: object = None
        self._zones = Zones()

    def draw(self) -> None:
        state = self.desk.state
        if state is self._drawn:
            return
        self._drawn = state
        self._follow_zones()
        trails = trails_in(self.desk.entries)
        self.show_chain(chain_of(self.desk))
        pieces, objectives = pieces_in_play(state), state.all(Objective)
        shown = {each.id for each in pieces} | {each.id for each in objectives}
        for id in self.pieces.keys() - shown:
            self._take_off(id, trails.get(id))
        for piece in pieces:
            if isinstance(piece, Figure):
                self._draw_figure(Character(state, piece.id), trails.get(piece.id, ()))
            else:
                self._draw_scenery(piece)
        for objective in objectives:
            self._draw_marker(objective)
        self._reaches = {id: (to_inches(home_of(item)), _reach(item)) for id, item in self.pieces.items()}
        self._draw_names()

    def pointed_changed(self) -> None:
        super().pointed_changed()
        self.names.point_out(self.pointed_piece)
        self.tags_changed.emit()

    def redraw(self) -> None:
        """Puts back whatever has been dragged."""
        self._drawn = None
        self.refresh()

    def measure(self, start: QPointF, end: QPointF) -> str:
        """The rules measure between edges, so a line that starts or ends on a piece gives that as well."""
        drawn = number(QLineF(start, end).length() / INCH, 1)
        ids = [self.piece_at(point, markers=False) for point in (start, end)]
        if ids[0] == ids[1]:
            return f"{drawn}″"
        first, second = (
            body_of(self.desk.state, id) if id else dot(to_inches(point))
            for id, point in zip(ids, (start, end), strict=True)
        )
        return tr("{inches}″ from the edge (line: {drawn}″)").format(
            inches=number(first.distance_to(second), 1), drawn=drawn
        )

    def opening_view(self) -> QRectF:
        """A worked example fills the view; a whole match shows the whole table."""
        if not self.desk.setup.practice or not 0 < len(self.pieces) <= _FEW_PIECES:
            return self.sceneRect()
        box = QRectF()
        for item in self.pieces.values():
            box |= item.sceneBoundingRect()
        return box.adjusted(-4 * INCH, -4 * INCH, 4 * INCH, 4 * INCH) & self.sceneRect()

    def emphasise(self, concerned: Collection[str] = ()) -> None:
        """Adds to what the step or the selection already marks."""
        step = self.desk.step
        main, others = (step.who, step.pieces) if step else (self.desk.selected, ())
        for id, item in self.pieces.items():
            if isinstance(item, Token | PieceItem):
                item.set_emphasis("selected" if id == main else "concerned" if id in concerned or id in others else "")

    def piece_at(self, point: QPointF, *, markers: bool = True) -> str | None:
        at = to_inches(point)
        near = (id for id, (centre, reach) in self._reaches.items() if math.dist(at, centre) <= reach)
        items = ((id, self.pieces[id]) for id in near)
        under = (id for id, item in items if (markers or not isinstance(item, MarkerItem)) and _covers(item, point))
        return max(under, key=lambda id: self.pieces[id].zValue(), default=None)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        theme = colours()
        painter.fillRect(rect, QColor(theme.window))
        painter.setPen(QPen(QColor(theme.board_line), 3))
        painter.setBrush(QColor(theme.board))
        painter.drawRoundedRect(self._table, 4, 4)
        font = QFont(painter.font())
        font.setPixelSize(12)
        painter.setFont(font)
        for inches in range(1, int(TABLE)):
            at = inches * INCH
            painter.setPen(QPen(translucent(theme.board_line, 0.3 if inches % _GRID else 1), 0))
            painter.drawLines([QLineF(at, 0, at, self._table.bottom()), QLineF(0, at, self._table.right(), at)])
            if inches % _GRID == 0:
                painter.setPen(QColor(theme.faint))
                for box in (QRectF(at - 20, -_MARGIN, 40, _MARGIN), QRectF(-_MARGIN, at - 20, _MARGIN - 2, 40)):
                    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(inches))
        self._zones.paint(painter)

    def _follow_zones(self) -> None:
        if (zones := Zones.on(self.desk.state)) != self._zones:
            self._zones = zones
            self.invalidate(self.sceneRect(), self.SceneLayer.BackgroundLayer)

    def _draw_figure(self, character: Character, trail: Sequence[Point]) -> None:
        id, figure = character.id, character.figure
        look = token_look(character, self.desk.team_colour(figure.team) or 0)
        if not isinstance(token := self.pieces.get(id), Token):
            token = self.pieces[id] = Token(id, look)
            token.setZValue(TOKEN_LAYER)
            self.addItem(token)
        token.set_look(look)
        token.glide(to_scene(figure.at), [to_scene(point) for point in trail[1:-1]])

    def _draw_scenery(self, scenery: Scenery) -> None:
        if not isinstance(item := self.pieces.get(scenery.id), SceneryItem):
            item = self.pieces[scenery.id] = SceneryItem(scenery)
            self.addItem(item)
        item.set_scenery(scenery)
        item.setPos(to_scene(scenery.at))
        item.setZValue(1 + level_of(self.desk.state, scenery) / 1000)

    def _draw_marker(self, objective: Objective) -> None:
        if not isinstance(item := self.pieces.get(objective.id), MarkerItem):
            item = self.pieces[objective.id] = MarkerItem()
            self.addItem(item)
        carrier = self.pieces.get(objective.carrier or "")
        shoulder = carrier.look.radius + MARKER_RADIUS * INCH / 4 if isinstance(carrier, Token) else 0
        item.set_owner(self.desk.team_colour(holder_of(self.desk.state, objective)))
        item.setPos(to_scene(edits.position_of(self.desk.state, objective)) + QPointF(shoulder, -shoulder) * 0.8)
        item.setScale(_CARRIED_SCALE if carrier else 1)
        item.setZValue(TOKEN_LAYER + (1 if carrier else -1))

    def _draw_names(self) -> None:
        state, names = self.desk.state, {}
        for piece in (pieces := pieces_in_play(state)):
            if isinstance(piece, Figure):
                up = f" ↑{number(level_of(state, piece), 1)}″" if piece.on else ""
                names[piece.id] = shortened(state.get(Profile, piece.id).card.name) + up
            elif len(pieces) <= _FEW_PIECES:
                names[piece.id] = shortened(self.desk.piece_name(piece.id))
        if state.find(Scenario):
            names |= {
                each.id: shortened(self.desk.piece_name(each.id)) for each in state.all(Objective) if not each.carrier
            }
        self.names.show(names)

    def _take_off(self, id: str, trail: Sequence[Point] | None) -> None:
        item = self.pieces.pop(id)
        self.names.forget(id)
        if isinstance(item, SceneryItem) and trail:
            item.shatter(to_scene(trail[-1]))
        elif isinstance(item, Token | PieceItem):
            item.hide()
            item.deleteLater()


def _reach(item: QGraphicsItem) -> float:
    box = item.boundingRect()
    return math.hypot(max(-box.left(), box.right()), max(-box.top(), box.bottom())) / INCH


def _covers(item: QGraphicsItem, point: QPointF) -> bool:
    return item.contains((point - home_of(item)) * (1 / item.scale()))
