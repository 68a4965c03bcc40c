"""Several moves as one, where none needs dice: a formation from the bench, or a group that keeps its shape."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import dist
from typing import Annotated, Literal

from pydantic import Field

from carambola import limits
from carambola.brutal_ball import pitch, rules
from carambola.brutal_ball.board import Board
from carambola.brutal_ball.line_up import Formation, formation_squares
from carambola.brutal_ball.movement import Move, fielded, move_refusals
from carambola.brutal_ball.pitch import Square
from carambola.brutal_ball.records import Coach, Condition, Fixture, Player, profile_of, squad
from carambola.brutal_ball.routes import Routes
from carambola.brutal_ball.sight import sight
from carambola.engine.driver import Run
from carambola.engine.notes import Note, note
from carambola.engine.state import State
from carambola.engine.steps import Action, Play, Steps, refuse
from carambola.engine.values import Id


class MoveTogether(Action):
    do: Literal["move-together"] = "move-together"
    moves: Annotated[tuple[Move, ...], Field(min_length=1, max_length=limits.PIECES)]

    def headline(self) -> Note:
        return note("do.move-together", players=[move.by for move in self.moves])

    def fits(self, state: State) -> bool:
        return all(move.fits(state) for move in self.moves)

    def perform(self, play: Play) -> Steps[None]:
        for move in self.moves:
            yield from move.perform(play)


class TakeFormation(Action):
    """As many of the bench as may come on, in the order of the sheet, with the best blockers in front."""

    do: Literal["formation"] = "formation"
    team: Id
    formation: Formation

    def headline(self) -> Note:
        return note("do.formation", team=self.team, formation=self.formation)

    def fits(self, state: State) -> bool:
        return state.find(Coach, self.team) is not None and sight(state).has_squares

    def refusals(self, state: State) -> list[Note]:
        return [] if entrants(state, self.team) else [note("nobody-to-bring-on", rules.ENTERING)]

    def perform(self, play: Play) -> Steps[None]:
        state = play.state
        yield from refuse(play, self.refusals(state), who="", owner=self.team, waivable=False)
        players = sorted(entrants(state, self.team), key=lambda who: -profile_of(state, who).block)
        board, mouth = Board(state), pitch.GOAL_SQUARES[self.team][1]
        places = [each for each in formation_squares(self.team, self.formation) if board.is_free(each)]
        places = sorted((places + [mouth] * len(players))[: len(players)], key=lambda each: -dist(each, mouth))
        moves, unlogged = safe_moves(state, dict(zip(players, places, strict=True))), Play(state)
        for move in moves:
            yield from move.perform(unlogged)
        play.log("lined-up", rules.ENTERING, players=[move.by for move in moves])


def entrants(state: State, team: str) -> list[str]:
    waiting = [each.id for each in squad(state, team) if each.state is Condition.BENCH]
    room = max(state.get(Fixture).side - len(fielded(state, team)), 0)
    return [who for who in waiting if not move_refusals(state, who)][:room]


def march(state: State, players: Sequence[str], aim: Square) -> MoveTogether | None:
    """The group's middle goes to the aim, or as near as each can get with no dice. The bench gathers round it."""
    squares = {who: at for who in players if (at := state.get(Player, who).at)}
    middle = [round(sum(axis) / len(squares)) for axis in zip(*squares.values(), strict=True)] or aim
    shift = aim[0] - middle[0], aim[1] - middle[1]
    leading = sorted(squares, key=lambda who: -(squares[who][0] * shift[0] + squares[who][1] * shift[1]))
    aims = {who: pitch.step(squares[who], shift) for who in leading}
    moves = safe_moves(state, aims | {who: aim for who in players if who not in aims})
    return MoveTogether(moves=tuple(moves)) if moves else None


def safe_moves(state: State, aims: Mapping[str, Square]) -> list[Move]:
    """In turn, each goes as near to his aim as he can with no dice, if that is nearer than he is."""
    moves = []
    for who, aim in aims.items():
        if move_refusals(state, who):
            continue
        routes, here = Routes(state, who, sprint=0), state.get(Player, who).at
        free = [end for end, route in routes.to.items() if not route.hazards and routes.ground.board.is_free(end)]
        end = min([here, *free] if here else free, key=partial(dist, aim), default=None)
        if end and (move := routes.move_to(end)) and (run := Run(state, move).replay({})).step is None:
            state = run.state
            moves.append(move)
    return moves
