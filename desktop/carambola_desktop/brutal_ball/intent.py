"""What the coach is about to do with the selected player, and so what a click on a square means."""

from carambola.brutal_ball.activations import has_turns
from carambola.brutal_ball.board import Board
from carambola.brutal_ball.contact import Block
from carambola.brutal_ball.movement import move_refusals
from carambola.brutal_ball.orders import Order
from carambola.brutal_ball.pitch import PITCH, Square
from carambola.brutal_ball.prospects import SENSIBLE_SPRINT, actors, prospects, yet_to_act
from carambola.brutal_ball.records import Activation, Player, is_player
from carambola.brutal_ball.routes import Routes
from carambola.brutal_ball.sight import sight
from carambola.brutal_ball.throwing import AtASquare, Kick, Pass, Throw
from carambola.brutal_ball.together import MoveTogether, march
from carambola.brutal_ball.turns import EndActivation
from carambola.engine.prospects import Prospect
from carambola_desktop.desk import Desk

MOVE, FORMATION, TOGETHER = "move", "formation", "together"
LAUNCHES: dict[str, type[AtASquare]] = {"throw": Throw, "kick": Kick}


class Intent:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.mode = MOVE
        """The name of a prospect, which `subject` narrows: what flies, or which trick."""
        self.subject = ""
        self.waypoints: tuple[Square, ...] = ()
        self.group: tuple[str, ...] = ()
        """Those who are to move together."""
        self.overruling = False
        """The coaches mean to waive whatever refusal comes."""
        self._only_showing = False
        self._prospects: list[Prospect] | None = None
        self._near: Routes | None = None
        self._far: Routes | None = None
        desk.changed.connect(self._follow_match)
        desk.selection_changed.connect(self._follow_selection)

    @property
    def player(self) -> Player | None:
        return self.desk.state.find(Player, self.desk.selected) if self.desk.idle else None

    def choose(self, mode: str, subject: str = "", *, overruling: bool = False) -> None:
        self._reset()
        self.mode, self.subject, self.overruling = mode, subject, overruling
        self.desk.controls_changed.emit()

    def show(self, piece: str) -> None:
        """Selects a piece without ending the activation in progress."""
        self._only_showing = True
        try:
            self.desk.select(piece)
        finally:
            self._only_showing = False

    def leave(self) -> bool:
        busy = self.mode != MOVE or bool(self.waypoints) or self.overruling
        if busy:
            self.choose(MOVE)
        return busy

    def gather(self, *players: str) -> None:
        """Adds players to the group that moves together, or takes them out if they are all in it."""
        able = [who for who in players if who in self.free_to_move()]
        leaving = set(able) <= set(self.group)
        group = [who for who in self.group if who not in able] + ([] if leaving else able)
        self._reset()
        self.mode, self.group = TOGETHER, tuple(group)
        self.desk.controls_changed.emit()

    def free_to_move(self) -> list[str]:
        state = self.desk.state
        return [who for who in actors(state) if not move_refusals(state, who)] if self.desk.idle else []

    def march_to(self, square: Square) -> MoveTogether | None:
        state = self.desk.state
        is_an_aim = square in PITCH and Board(state).players.get(square) not in self.free_to_move()
        return march(state, self.group, square) if self.group and is_an_aim else None

    def add_waypoint(self, square: Square) -> None:
        if self.mode == MOVE and self.player:
            self.waypoints, self._near, self._far = (*self.waypoints, square), None, None
            self.desk.controls_changed.emit()

    def prospects(self, name: str = "") -> list[Prospect]:
        """The selected player's: all of them, or those of one name."""
        if self._prospects is None:
            self._prospects = prospects(self.desk.state, self.player.id) if self.player else []
        return [each for each in self._prospects if name in ("", each.name)]

    def targets(self) -> dict[str, Order]:
        """The players to click on, in a mode that is aimed at one."""
        if self.mode in LAUNCHES and not self.desk.setup.board:
            flights = (each for each in self.prospects(self.mode) if is_player(self.desk.state, each.subject))
            return {each.subject: way for each in flights for way in each.actions() if isinstance(way, Order)}
        aimed = self.prospects(self.mode) if self.mode not in (MOVE, *LAUNCHES) else ()
        ways = (way for each in aimed if each.subject == self.subject for way in each.actions())
        return {way.other: way for way in ways if isinstance(way, Order) and way.other}

    def routes(self) -> Routes | None:
        player, state = self.player, self.desk.state
        if self._near is None and player and self.mode == MOVE and self._may_move():
            self._near = Routes(state, player.id, self.waypoints, SENSIBLE_SPRINT)
        return self._near

    def action_at(self, square: Square) -> Order | None:
        if (player := self.player) is None or self.mode in (FORMATION, TOGETHER):
            return None
        if self.mode in LAUNCHES:
            return LAUNCHES[self.mode](by=player.id, projectile=self.subject, at=square)
        other = Board(self.desk.state).players.get(square)
        if other is None and (near := self.routes()) is not None:
            if square not in near.to and self._far is None:
                self._far = Routes(self.desk.state, player.id, self.waypoints)
            return near.move_to(square) or (self._far.move_to(square) if self._far else None)
        if other is None or other == player.id:
            return None
        return self._attack_on(other) if self.mode == MOVE else self.action_on(other)

    def action_on(self, other: str) -> Order | None:
        """A pass or a block that is not allowed is begun all the same, so that its refusal can be waived."""
        who = self.desk.selected or ""
        if self.mode == "pass" and (ball := sight(self.desk.state).ball_in_hand(who)):
            return Pass(by=who, projectile=ball, to=other)
        return Block(by=who, target=other) if self.mode == "block" else self.targets().get(other)

    def _attack_on(self, rival: str) -> Order | None:
        """In a player's own turn, a click on a rival blocks him or charges at him."""
        if not has_turns(self.desk.state):
            return None
        blocks = (way for each in self.prospects("block") for way in each.actions() if isinstance(way, Block))
        block = next((way for way in blocks if way.target == rival and not self.waypoints), None)
        return block or ((routes := self.routes()) and routes.charge_at(rival)) or None

    def _may_move(self) -> bool:
        return any(self.overruling or not each.why_not for each in self.prospects(MOVE))

    def _follow_selection(self) -> None:
        """Selecting a team-mate who can still act ends the activation, unless the coach was choosing a target."""
        moves_on = self.mode == MOVE and not self._only_showing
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
        if active and player and player.id in yet_to_act(self.desk.state):
            return EndActivation(who=active)
        return None

    def _reset(self) -> None:
        self.mode, self.subject, self.waypoints, self.overruling = MOVE, "", (), False
        self.group, self._prospects, self._near, self._far = (), None, None, None
        self.desk.aim(None)
