"""The table under the pointer: selecting, dragging, aiming and placing."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractGraphicsShapeItem, QGraphicsSceneHelpEvent, QGraphicsSceneMouseEvent, QToolTip

from carambola.engine.answers import Answer
from carambola.engine.notes import note
from carambola.engine.openings import Pick
from carambola.engine.steps import Play
from carambola.skirmish import edits
from carambola.skirmish.attacks import UseAttack, is_aimed
from carambola.skirmish.geometry.outlines import Point, circle
from carambola.skirmish.moves import MOST_WAYPOINTS, Move
from carambola.skirmish.palette import PALETTE
from carambola.skirmish.pieces import TABLE, Figure, Objective, Scenery, find_piece
from carambola.skirmish.powers import takes
from carambola.skirmish.previews import preview_move
from carambola.skirmish.questions.aiming import Aim
from carambola.skirmish.scenarios.deploying import Deploy
from carambola.skirmish.throw import Throw
from carambola_desktop.board.token import Token, home_of
from carambola_desktop.look.widgets import tooltip
from carambola_desktop.skirmish.board.areas import Areas
from carambola_desktop.skirmish.board.handles import Handles
from carambola_desktop.skirmish.board.items import MARKER_RADIUS, SceneryItem
from carambola_desktop.skirmish.board.overlay import Overlay
from carambola_desktop.skirmish.board.previewer import Previewer
from carambola_desktop.skirmish.board.table import Table
from carambola_desktop.skirmish.board.units import INCH, to_inches, to_scene
from carambola_desktop.skirmish.descriptions import describe
from carambola_desktop.skirmish.intent import (
    Aiming,
    Attacking,
    ChoosingPower,
    Grabbing,
    Intent,
    Moving,
    Placing,
    UsingPower,
)

_LEAST_DRAG = 5
_FARTHEST = 3 * TABLE


@dataclass
class _Drag:
    id: str
    grip: QPointF
    """From the pointer to the piece's centre."""
    is_move: bool
    handle: QAbstractGraphicsShapeItem | None = None
    started: bool = False


class TableScene(Table):
    unit = INCH

    def __init__(self, intent: Intent) -> None:
        super().__init__(intent.desk)
        self.intent = intent
        self.overlay = Overlay(self)
        self.handles = Handles(self)
        self.areas = Areas(self, self.desk)
        self._previewer = Previewer(self.desk, self.overlay, self.emphasise)
        self._drag: _Drag | None = None
        self._via: tuple[Point, ...] = ()
        self._pointer: QPointF | None = None
        self.desk.controls_changed.connect(self.refresh)

    def refresh(self) -> None:
        desk, mode = self.desk, self.intent.mode
        if self._drag and (self._drag.started or self._drag.id != desk.selected):
            self._drag, self._drawn = None, None
        self.draw()
        self.areas.draw()
        self.emphasise()
        self.overlay.clear()
        if not isinstance(mode, Moving):
            self._via = ()
        selected = desk.state.find(Scenery, desk.selected)
        can_reshape = selected and selected.in_play and desk.idle and mode is None and self.intent.moves_freely
        self.handles.show_on(selected if can_reshape else None)
        action = desk.match.run.action if desk.step and desk.match.run else None
        if isinstance(action, Throw):
            self._previewer.show_course(desk.match.state, action)
        elif isinstance(action, UseAttack) and not is_aimed(action.on_card(desk.match.state)):
            self.overlay.allow(True)
            self._previewer.show_template(desk.match.state, action)
        self._previewer.show_reach(mode)
        if isinstance(desk.step, Pick) and desk.step.allows:
            self._previewer.show_suggested(desk.step)
        if mode is not None and self._pointer is not None:
            self._hover(self._pointer)

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        point, shift = event.scenePos(), bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        self._pointer = point
        event.accept()
        if event.button() is not Qt.MouseButton.LeftButton:
            event.setAccepted(self.intent.mode is not None or self._drag is not None)
            self._drag = None
            self.intent.enter(None)
            self.redraw()
        elif isinstance(step := self.desk.step, Pick) and step.fits(answer := self._picked(step, point)):
            self.desk.answer(answer)
        elif self.intent.mode is not None and not isinstance(self.intent.mode, ChoosingPower):
            self._click(point, shift)
        else:
            if self.intent.mode is not None:
                self.intent.enter(None)
            self._drag = self._pick_up(point, shift)
            event.setAccepted(self._drag is not None)

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self._pointer = point = event.scenePos()
        if (drag := self._drag) is None:
            self._hover(point)
            return
        pressed = event.buttonDownScreenPos(Qt.MouseButton.LeftButton)
        if not drag.started and (event.screenPos() - pressed).manhattanLength() >= _LEAST_DRAG:
            drag.started = True
            self.handles.show_on(None)
            if drag.is_move:
                self._previewer.show_reach(Moving(drag.id))
        if drag.started:
            self._follow(drag, _inches(point + drag.grip))

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        drag, self._drag = self._drag, None
        if drag is not None and drag.started:
            self._let_go(drag, _inches(event.scenePos() + drag.grip))
            self.redraw()

    def helpEvent(self, event: QGraphicsSceneHelpEvent) -> None:
        """Worded only when asked for, and not while aiming, when it would cover the reading."""
        id = self.piece_at(event.scenePos())
        if id is None or self.handles.at(event.scenePos()):
            super().helpEvent(event)
        elif self.intent.mode is None:
            text = f"{self.desk.piece_name(id)}\n{describe(self.desk, id)}"
            QToolTip.showText(event.screenPos(), tooltip(text), event.widget())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        drag = self._drag
        if drag is None or not drag.started or self._pointer is None:
            event.ignore()
        elif event.key() == Qt.Key.Key_Escape:
            self.redraw()
            event.accept()
        elif event.key() == Qt.Key.Key_Space and drag.is_move:
            self._turn_at(self._pointer + drag.grip)
            event.accept()

    def _pick_up(self, point: QPointF, by_hand: bool) -> _Drag | None:
        desk = self.desk
        if desk.selected and (handle := self.handles.at(point)):
            return _Drag(desk.selected, QPointF(), False, handle)
        if (id := self.piece_at(point)) is None:
            return None
        desk.select(id)
        if desk.looking_at is not None or (desk.step and not (desk.setup.practice or by_hand)):
            return None
        free = by_hand or self.intent.moves_freely or desk.state.find(Objective, id) is not None
        if free or desk.state.find(Figure, id):
            return _Drag(id, home_of(self.pieces[id]) - point, is_move=not free)
        return None

    def _follow(self, drag: _Drag, to: Point) -> None:
        state, item = self.desk.state, self.pieces[drag.id]
        if drag.handle and isinstance(item, SceneryItem):
            shaped, reading = self.handles.dragged(drag.handle, state.get(Scenery, drag.id), to)
            item.set_scenery(shaped)
            self.overlay.allow(True)
            self.overlay.say(reading, to, 0.5)
            return
        if drag.is_move:
            move = self._move(drag.id, to)
            self._previewer.show_move(move)
            to = move.to
        elif find_piece(state, drag.id):
            to = edits.spot_for(state, drag.id, to).at
        if isinstance(item, Token):
            item.place(to_scene(to))
        else:
            item.setPos(to_scene(to))

    def _let_go(self, drag: _Drag, to: Point) -> None:
        desk, id = self.desk, drag.id
        if drag.handle:
            shaped, _ = self.handles.dragged(drag.handle, desk.state.get(Scenery, id), to)
            shape = shaped.model_dump(include={"rect", "radius", "polygon", "rotation"})
            desk.edit(note("edited", who=id), lambda play: edits.set_scenery(play.state, id, **shape))
        elif drag.is_move:
            desk.begin(self._move(id, to))
        elif desk.idle and not self.intent.arranging and (deploy := Deploy(by=id, to=to)).fits(desk.state):
            desk.begin(deploy)
        else:
            desk.edit(note("placed", who=id), lambda play: edits.place(play.state, id, to))

    def _hover(self, point: QPointF) -> None:
        match self.intent.mode:
            case None if isinstance(step := self.desk.step, Pick) and step.allows:
                self._previewer.show_picked(step, self._picked(step, point).choice)
            case Aiming() as mode:
                throw = self._throw(mode, point)
                if throw != self.desk.aimed or not self.overlay.tag.text:
                    self.desk.aim(throw if self._previewer.show_throw(throw, _inches(point)) else None)
            case Attacking() as mode if attack := self._attack(mode, point):
                if isinstance(attack.at, str) and is_aimed(mode.attack):
                    allowed = self._previewer.show_attack(attack, attack.at)
                else:
                    allowed = self._previewer.show_spray(attack, _inches(point))
                self.desk.aim(attack if allowed else None)
            case UsingPower() as mode if aim := self._power_aim(mode, point):
                allowed = self._previewer.show_power(mode, aim)
                self.desk.aim(mode.at(aim) if allowed and isinstance(aim, str) else None)
            case Attacking() | UsingPower():
                self.overlay.clear_pointer()
                self.emphasise()
                self.desk.aim(None)
            case Moving(by):
                self._previewer.show_move(self._move(by, _inches(point)))
            case Placing(type):
                outline, at = circle(MARKER_RADIUS), _inches(point)
                if type is not None:
                    structure = PALETTE[type].structure
                    outline, at = structure.outline, edits.spot_for_new(self.desk.state, structure, at).at
                self.overlay.allow(True)
                self.overlay.show_ghost(outline, at)

    def _click(self, point: QPointF, shift: bool) -> None:
        desk = self.desk
        match self.intent.mode:
            case Grabbing(by) as mode:
                if (id := self.piece_at(point, markers=False)) and id != by:
                    self.intent.enter(mode.holding(id))
            case Aiming() as mode:
                if (throw := self._throw(mode, point)).at not in (mode.by, mode.projectile):
                    desk.begin(throw)
            case Attacking() as mode:
                if attack := self._attack(mode, point):
                    desk.begin(attack)
            case UsingPower() as mode:
                if aim := self._power_aim(mode, point):
                    desk.begin(mode.at(aim))
            case Moving() if shift:
                self._turn_at(point)
            case Moving(by):
                desk.begin(self._move(by, _inches(point)))
            case Placing(type):
                self._place(type, _inches(point))

    def _place(self, type: str | None, at: Point) -> None:
        added: list[str] = []

        def add(play: Play) -> None:
            if type is None:
                added.append(edits.add_objective(play.state))
            else:
                added.append(edits.add_scenery(play.state, PALETTE[type].structure, type=type))
            edits.place(play.state, added[0], at)

        if self.desk.edit(note("added"), add):
            self.desk.select(added[0])

    def _picked(self, step: Pick, point: QPointF) -> Answer:
        if step.allows:
            return Answer(choice=self._spot(step.who, _inches(point), step.allows))
        return Answer(choice=self.piece_at(point, markers=False))

    def _turn_at(self, point: QPointF) -> None:
        self._via = (*self._via, _inches(point))[:MOST_WAYPOINTS]

    def _move(self, by: str, to: Point) -> Move:
        state, move_to = self.desk.state, partial(self.intent.move_to, by, via=self._via)
        return move_to(self._spot(by, to, lambda at: not preview_move(state, move_to(at)).objections))

    def _spot(self, id: str, to: Point, allows: Callable[[Point], bool]) -> Point:
        """Where the base fits. It snaps into contact, unless that alone would take it too far."""
        snapped, loose = (edits.spot_for(self.desk.state, id, to, snap=snap).at for snap in (True, False))
        return loose if snapped != loose and not allows(snapped) and allows(loose) else snapped

    def _throw(self, mode: Aiming, point: QPointF) -> Throw:
        id = self.piece_at(point, markers=False)
        on_top = self.intent.at_spot and self.desk.state.find(Scenery, id) is not None
        return self.intent.throw_at(mode, _inches(point) if id is None or on_top else id)

    def _attack(self, mode: Attacking, point: QPointF) -> UseAttack | None:
        id = self.piece_at(point, markers=False)
        if id == mode.by:
            return None
        if not is_aimed(mode.attack):
            return self.intent.attack_on(mode, _inches(point))
        return None if id is None else self.intent.attack_on(mode, id)

    def _power_aim(self, mode: UsingPower, point: QPointF) -> Aim | None:
        state = self.desk.state
        if mode.relocation(state):
            return self._spot(mode.by, _inches(point), partial(mode.allows, state))
        if takes(mode.at(None).ability(state)) == "point":
            return _inches(point)
        id = self.piece_at(point, markers=False)
        return id if state.find(Figure, id) else None


def _inches(point: QPointF) -> Point:
    """Zoomed out, the pointer can be much further from the table than any rule needs."""
    limit = _FARTHEST * INCH
    return to_inches(QPointF(min(max(point.x(), -limit), limit), min(max(point.y(), -limit), limit)))
