"""Keeps a token on show for every piece: on the pitch, in its dugout or out of play."""

from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtCore import QPointF

from carambola.brutal_ball.pitch import Square
from carambola.brutal_ball.records import GONE, INFIRMARY, SIDELINED, Ball, Condition, Player, Turn, profile_of
from carambola.engine.notes import Note
from carambola_desktop.board.scene import TOKEN_LAYER, BoardScene
from carambola_desktop.board.token import Token, TokenLook
from carambola_desktop.brutal_ball import layout
from carambola_desktop.brutal_ball.chain import chain_of, legs_in
from carambola_desktop.brutal_ball.in_force import signs_on
from carambola_desktop.brutal_ball.layout import CELL, centre
from carambola_desktop.brutal_ball.tokens import BALL_LOOK, BallToken, PlayerToken, radius_of

_IN_THE_AIR = QPointF(0.3 * CELL, -0.38 * CELL)
_ON_HIS_SHOULDERS = QPointF(-0.32 * CELL, -0.36 * CELL)


class TokenSet:
    def __init__(self, scene: BoardScene) -> None:
        self.scene, self.desk = scene, scene.desk
        self.tokens: dict[str, Token] = {}
        self._drawn: dict[str, object] = {}
        self._paths: dict[str, list[Square]] = {}
        self._shown_before = False

    def draw(self) -> None:
        state, self._paths = self.desk.state, _paths_in(self.desk.entries)
        self.scene.show_chain(chain_of(self.desk))
        players, balls = state.all(Player), state.all(Ball)
        carriers, finished = {ball.held_by for ball in balls}, state.get(Turn).activated
        seats = _seats(players)
        for player in players:
            point, scale = (centre(player.at), 1.0) if player.at else seats[player.id]
            if player.carried_by and (square := state.get(Player, player.carried_by).at):
                point, scale = centre(square) + _ON_HIS_SHOULDERS, 0.7
            self._draw_player(
                player, point, scale, player.id in carriers, player.id in finished and not player.carried_by
            )
        shown = [ball for ball in balls if not ball.held_by]
        for place, ball in enumerate(shown):
            if ball.id not in self.tokens:
                self._add(BallToken(ball.id, BALL_LOOK))
            self._move(ball, centre(ball.at) if ball.at else layout.out_of_play(place))
        for id in self.tokens.keys() - {piece.id for piece in (*players, *shown)}:
            self.scene.removeItem(token := self.tokens.pop(id))
            token.deleteLater()
            del self.scene.pieces[id]
            self._drawn.pop(id, None)
        self._shown_before = True

    def lift(self, id: str, point: QPointF) -> None:
        """A dragged token goes back at the next `draw`, unless its piece has moved."""
        self.tokens[id].place(point)
        self.tokens[id].setZValue(TOKEN_LAYER + 2)
        self._drawn.pop(id, None)

    def nearest(self, point: QPointF) -> str | None:
        """The piece whose place is under a point, wherever its token has glided to so far."""
        gaps = {id: _gap(point, token.destination) for id, token in self.tokens.items() if token.destination}
        id = min(gaps, key=gaps.__getitem__, default=None)
        return id if id and gaps[id] <= CELL / 2 else None

    def _draw_player(self, player: Player, point: QPointF, scale: float, carrying: bool, spent: bool) -> None:
        profile = profile_of(self.desk.state, player.id)
        signs = signs_on(self.desk.state, player.id)
        if self._drawn.get(player.id) == (facts := (player, profile, point, scale, carrying, spent, signs)):
            return
        self._drawn[player.id] = facts
        look = TokenLook(
            radius=radius_of(profile.size) * scale,
            team=self.desk.team_colour(player.team) or 0,
            text=str(profile.number),
            posture="down" if player.state is Condition.PRONE or player.state in SIDELINED else "up",
            carrying=carrying,
            spent=spent,
        )
        token = self.tokens.get(player.id) or self._add(PlayerToken(player.id, look))
        assert isinstance(token, PlayerToken)
        token.set_look(look)
        injury = INFIRMARY.index(player.state) + 1 if player.state in INFIRMARY else 0
        token.set_badges(injury, player.state in GONE, signs)
        self._move(player, point)

    def _add(self, token: Token) -> Token:
        self.tokens[token.id] = self.scene.pieces[token.id] = token
        self.scene.addItem(token)
        if self._shown_before and (path := self._paths.get(token.id)):
            token.place(centre(path[0]))
        return token

    def _move(self, piece: Player | Ball, point: QPointF) -> None:
        token = self.tokens[piece.id]
        path, here = self._paths.get(piece.id, []), layout.square_at(token.destination or token.pos())
        via = path[path.index(here) + 1 : -1] if here in path else []
        token.setZValue(TOKEN_LAYER + (piece.aloft or piece.state is Condition.CARRIED))
        token.glide(point + _IN_THE_AIR if piece.aloft else point, [centre(square) for square in via])


def _paths_in(entries: Sequence[Note]) -> dict[str, list[Square]]:
    """The squares that each piece went through."""
    paths: dict[str, list[Square]] = defaultdict(list)
    for entry in entries:
        for who, squares in legs_in(entry):
            paths[who] += squares
    return paths


def _seats(players: Sequence[Player]) -> dict[str, tuple[QPointF, float]]:
    """Each player has his own seat on the bench, so nobody shifts when another goes on."""
    teams: dict[str, list[Player]] = defaultdict(list)
    for player in players:
        teams[player.team].append(player)
    seats: dict[str, tuple[QPointF, float]] = {}
    for team, squad in teams.items():
        injured = [each for box in SIDELINED for each in squad if each.state is box]
        for band, sitting in ((layout.BENCH, squad), (layout.INFIRMARY, injured)):
            places, scale = layout.seats(team, band, len(sitting))
            seats |= {each.id: (place, scale) for each, place in zip(sitting, places, strict=False)}
    return seats


def _gap(one: QPointF, other: QPointF) -> float:
    return max(abs(one.x() - other.x()), abs(one.y() - other.y()))
