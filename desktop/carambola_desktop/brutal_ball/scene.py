"""The pitch in the window, and what the mouse and the arrow keys do on it."""

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from carambola.brutal_ball import pitch
from carambola.brutal_ball.board import Board
from carambola.brutal_ball.pitch import Square
from carambola.brutal_ball.records import Coach, Condition, Player, has_piece, piece_of
from carambola.brutal_ball.throwing import segments_for
from carambola.engine.answers import Answer
from carambola.engine.setup import Team
from carambola.text import trn
from carambola_desktop.board.labels import Ground
from carambola_desktop.board.scene import BoardScene
from carambola_desktop.board.tag import Tag
from carambola_desktop.brutal_ball import layout
from carambola_desktop.brutal_ball.hand_edits import drop_piece
from carambola_desktop.brutal_ball.in_force import marks_on
from carambola_desktop.brutal_ball.intent import MOVE, TOGETHER, Intent
from carambola_desktop.brutal_ball.layout import CELL, square_at
from carambola_desktop.brutal_ball.preview import Preview, squares_on_offer
from carambola_desktop.brutal_ball.token_set import TokenSet
from carambola_desktop.brutal_ball.turf import Dugout, paint_pitch
from carambola_desktop.look.theme import colours

_ARROWS: dict[int, pitch.Direction] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_DRAG_START = 0.6 * CELL


class PitchScene(BoardScene):
    def __init__(self, intent: Intent) -> None:
        super().__init__(intent.desk)
        self.intent = intent
        self.setSceneRect(layout.WHOLE)
        self.tokens, self.preview, self.name_tag = TokenSet(self), Preview(self, intent), Tag(above=True)
        self.addItem(self.name_tag)
        self.pointed: Square | None = None
        self._cursor: Square | None = None
        """Only the arrows set it, so that an Enter too many in the wizard never clicks on the pitch."""
        self._dugouts: list[Dugout] = []
        self._pressed: tuple[str, QPointF] | None = None
        self._dragging = False
        # Finding every route takes a few milliseconds, which the answer that caused it need not wait for.
        self._later = QTimer(self, singleShot=True, interval=0)
        self._later.timeout.connect(self._show_preview)
        self.desk.controls_changed.connect(self._show_preview)

    def draw(self) -> None:
        desk, state = self.desk, self.desk.state
        dugouts = [
            Dugout(team.id, desk.team_name(team.id), team.colour, state.get(Coach, team.id).training_points)
            for team in state.all(Team)
        ]
        if dugouts != self._dugouts:
            self._dugouts = dugouts
            self.invalidate(layout.WHOLE, BoardScene.SceneLayer.BackgroundLayer)
        self.tokens.draw()
        self._cursor = None
        self.name_tag.set_text("")
        self._later.start()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, QColor(colours().surface))  # the view's cache is painted over, never cleared
        paint_pitch(painter, self._dugouts)

    def measure(self, start: QPointF, end: QPointF) -> str:
        squares = pitch.distance(square_at(start), square_at(end))
        segments = trn("{n} segment", "{n} segments", segments_for(self.desk.state, squares))
        return " · ".join((trn("{n} square", "{n} squares", squares), segments))

    def square_rect(self, square: Square) -> QRectF:
        return layout.box(square)

    def ground(self) -> Ground:
        ground, compass = super().ground(), self.preview.compass
        return ground._replace(
            solid=[*ground.solid, *(disc.translated(compass.pos()) for disc in compass.discs().values())]
        )

    def click(self, square: Square, piece: str | None, *, waypoint: bool = False) -> bool:
        """True if it meant something."""
        desk, intent = self.desk, self.intent
        if square in squares_on_offer(desk):
            desk.answer(Answer(choice=square))
        elif intent.mode == TOGETHER:
            if piece and piece in intent.free_to_move():
                intent.gather(piece)
            elif together := intent.march_to(square):
                desk.begin(together)
        elif waypoint and square in pitch.PITCH and intent.routes():
            intent.add_waypoint(square)
        elif pitch.can_be_aimed_at(square) and (action := intent.action_at(square)):
            desk.begin(action)
        elif piece and desk.step is None:
            desk.select(piece)
        else:
            return False
        return True

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.GraphicsSceneLeave:
            self.name_tag.set_text("")
        return super().event(event)

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        point, piece = event.scenePos(), self.tokens.nearest(event.scenePos())
        waypoint = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        self.pointed, self._pressed, self._dragging = square_at(point), None, False
        if event.button() is not Qt.MouseButton.LeftButton:
            event.setAccepted(self.intent.leave())
        elif piece and event.modifiers() & Qt.KeyboardModifier.ControlModifier and self.desk.idle:
            first = self.desk.selected if self.intent.mode == MOVE else None
            self.intent.gather(*dict.fromkeys((first or piece, piece)))
            event.accept()
        elif piece and self._can_be_dragged(piece) and not waypoint:
            self._pressed = piece, point
            event.accept()
        else:
            event.setAccepted(self.click(square_at(point), piece, waypoint=waypoint))

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        point = event.scenePos()
        if self._pressed and self._pressed[0] in self.pieces and event.buttons():
            self._dragging = self._dragging or (point - self._pressed[1]).manhattanLength() > _DRAG_START
            if self._dragging:
                self.tokens.lift(self._pressed[0], point)
                self.name_tag.set_text("")
                self.preview.point_at(None)
        else:
            self._cursor = None
            self._point_at(square_at(point), self.tokens.nearest(point))

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed is None or pressed[0] not in self.pieces:
            return
        piece, start = pressed
        if self._dragging:
            self.pointed = square_at(event.scenePos())
            drop_piece(self.desk, piece, event.scenePos())
            if self.desk.idle:
                self.intent.show(piece)
            self.refresh()
        else:
            self.click(square_at(start), piece)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows move a cursor; Enter or Space clicks its square, and with Shift sets a waypoint."""
        if not self.desk.idle:
            return
        board = Board(self.desk.state)
        if way := _ARROWS.get(event.key()):
            start = self._cursor or self._selected_square()
            square = self._cursor = ahead if pitch.can_be_aimed_at(ahead := pitch.step(start, way)) else start
            self._point_at(square, board.occupant(square))
            event.accept()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self._cursor:
            waypoint = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            event.setAccepted(self.click(self._cursor, board.occupant(self._cursor), waypoint=waypoint))

    def _can_be_dragged(self, piece: str) -> bool:
        """A hand edit comes before the action in progress, so it cannot place what that action has moved."""
        desk = self.desk
        if desk.step is not None:
            return piece_of(desk.state, piece) == piece_of(desk.match.state, piece)
        return desk.idle and self.intent.mode == MOVE

    def _selected_square(self) -> Square:
        state, id = self.desk.state, self.desk.selected
        if id is None or not has_piece(state, id):
            return pitch.CENTRE
        piece = piece_of(state, id)
        return piece.at or (pitch.GOAL_SQUARES[piece.team][1] if isinstance(piece, Player) else pitch.CENTRE)

    def _point_at(self, square: Square, piece: str | None) -> None:
        if square != self.pointed:
            self.pointed = square
            self.preview.point_at(square)
        self.name_tag.set_text(self._caption(piece) if piece else "")
        if piece and (place := self.tokens.tokens[piece].destination):
            self.name_tag.around = self.tokens.tokens[piece].shape().boundingRect()
            self.name_tag.setPos(place)

    def _caption(self, id: str) -> str:
        desk, piece = self.desk, piece_of(self.desk.state, id)
        is_plain = piece.at or piece.state is Condition.BENCH
        facts = [] if is_plain else [desk.words.term("state", piece.state)]
        return " · ".join([desk.piece_name(id), *facts, *marks_on(desk, id)])

    def _show_preview(self) -> None:
        self.preview.shade()
        self.preview.point_at(self.pointed)
        self.tags_changed.emit()
