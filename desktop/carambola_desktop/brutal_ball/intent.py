"""What the coach is about to do with the selected player, and so what a click on a square means."""

from collections.abc import Sequence
from enum import Enum, auto

from carambola.brutal_ball import prospects
from carambola.brutal_ball.board import Board
from carambola.brutal_ball.contact import Block
from carambola.brutal_ball.movement import move_refusals
from carambola.brutal_ball.orders import Order
from carambola.brutal_ball.pitch import Square
from carambola.brutal_ball.records import Activation, Player
from carambola.brutal_ball.routes import Routes
from carambola.brutal_ball.sight import sight
from carambola.brutal_ball.throwing import AtASquare, Kick, Pass, Throw
from carambola.brutal_ball.turns import EndActivation
from carambola_desktop.desk import Desk

SPRINT_SHOWN = 2
"""Longer sprints are not shaded, but can still be pointed at."""


class Mode(Enum):
    MOVE = auto()
    THROW = auto()
    KICK = auto()
    PASS = auto()
    BLOCK = auto()


LAUNCHES: dict[Mode, type[AtASquare]] = {Mode.THROW: Throw, Mode.KICK: Kick}


class Intent:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.mode = Mode.MOVE
        self.projectile = ""
        self.waypoints: tuple[Square, ...] = ()
        self.overruling = False
        """The coaches mean to waive whatever refusal comes."""
        self._only_showing = False
        self._near: Routes | None = None
        self._far: Routes | None = None
        desk.changed.connect(self._follow_match)
        desk.selection_changed.connect(self._follow_selection)

    @property
    def player(self) -> Player | None:
        return self.desk.state.find(Player, self.desk.selected) if self.desk.idle else None

    def choose(self, mode: Mode, projectile: str = "", *, overruling: bool = False) -> None:
        self._reset()
        self.mode, self.projectile, self.overruling = mode, projectile, overruling
        self.desk.controls_changed.emit()

    def show(self, piece: str) -> None:
        """Selects a piece without ending the activation in progress."""
        self._only_showing = True
        try:
            self.desk.select(piece)
        finally:
            self._only_showing = False

    def leave(self) -> bool:
        busy = self.mode is not Mode.MOVE or bool(self.waypoints) or self.overruling
        if busy:
            self.choose(Mode.MOVE)
        return busy

    def add_waypoint(self, square: Square) -> None:
        if self.mode is Mode.MOVE and self.player:
            self.waypoints, self._near, self._far = (*self.waypoints, square), None, None
            self.desk.controls_changed.emit()

    def prospect(self, mode: Mode) -> prospects.Prospect:
        state, who = self.desk.state, self.desk.selected or ""
        if mode in LAUNCHES:
            return prospects.launches(state, who, LAUNCHES[mode])
        return prospects.passes(state, who) if mode is Mode.PASS else prospects.blocks(state, who)

    def targets(self) -> Sequence[str]:
        """The players to click on, in a mode that is aimed at one."""
        return self.prospect(self.mode).pieces if self.player and self.mode in (Mode.PASS, Mode.BLOCK) else ()

    def routes(self) -> Routes | None:
        player, state = self.player, self.desk.state
        if self._near is None and player and self.mode is Mode.MOVE and self._may_move(player):
            self._near = Routes(state, player.id, self.waypoints, SPRINT_SHOWN)
        return self._near

    def action_at(self, square: Square) -> Order | None:
        if (player := self.player) is None:
            return None
        if self.mode in LAUNCHES:
            return LAUNCHES[self.mode](by=player.id, projectile=self.projectile, at=square)
        other = Board(self.desk.state).players.get(square)
        if other is None and (near := self.routes()) is not None:
            if square not in near.to and self._far is None:
                self._far = Routes(self.desk.state, player.id, self.waypoints)
            return near.move_to(square) or (self._far.move_to(square) if self._far else None)
        return self.action_on(other) if other and other != player.id and self.mode is not Mode.MOVE else None

    def action_on(self, other: str) -> Order | None:
        who = self.desk.selected or ""
        if self.mode is Mode.BLOCK:
            return Block(by=who, target=other)
        ball = sight(self.desk.state).ball_in_hand(who)
        return Pass(by=who, projectile=ball, to=other) if ball else None

    def _may_move(self, player: Player) -> bool:
        return self.desk.setup.board and (self.overruling or not move_refusals(self.desk.state, player.id))

    def _follow_selection(self) -> None:
        """Selecting a team-mate who can still act ends the activation, unless the coach was choosing a target."""
        moves_on = self.mode is Mode.MOVE and not self._only_showing
        self._reset()
        if moves_on and (ending := self._ending()):
            self.desk.begin(ending)

    def _follow_match(self) -> None:
        """Undoing the end of an activation hands the selection back as well."""
        self._reset()
        undone = self.desk.match.undone
        if undone and (ending := self._ending()) and undone[-1].headline == ending.headline():
            self.desk.select(ending.who)

    def _ending(self) -> EndActivation | None:
        active, player = self.desk.state.get(Activation).who, self.player
        if active and player and player.id in prospects.yet_to_act(self.desk.state):
            return EndActivation(who=active)
        return None

    def _reset(self) -> None:
        self.mode, self.projectile, self.waypoints, self.overruling = Mode.MOVE, "", (), False
        self._near = self._far = None
        self.desk.aim(None)
