"""The pitch as one moving player finds it: what bars his way, what he must cross and whose zones he leaves."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from carambola.brutal_ball import pitch
from carambola.brutal_ball.activations import activation_of, has_turns
from carambola.brutal_ball.board import Board
from carambola.brutal_ball.marks import is_able, tell
from carambola.brutal_ball.moments import Pacing
from carambola.brutal_ball.pitch import PITCH, Direction, Square
from carambola.brutal_ball.records import MOST_BALLS_HELD, Condition, Pace, Player, Turn, balls_held_by, profile_of
from carambola.engine.state import State, derived_from


class Stride(NamedTuple):
    square: Square
    moved: int
    """Squares moved in this activation, this one included."""
    heading: Direction | None
    swerved: bool
    occupant: str | None
    tacklers: Sequence[str]


@derived_from(Player)
def _standing(state: State) -> list[tuple[Square, str, str]]:
    standing = Condition.STANDING
    return [(at, each.id, each.team) for each in state.all(Player) if (at := each.at) and each.state is standing]


class Ground:
    def __init__(self, state: State, who: str) -> None:
        self.player = state.get(Player, who)
        self.so_far = activation_of(state, who)
        profile = profile_of(state, who)
        fastest = self.so_far.pace if self.so_far.declared else Pace.SPRINTING
        pacing = tell(Pacing(state=state, who=who, move=profile.move, run=profile.run, fastest=fastest))
        self.move, self.run, self.fastest = pacing.move, pacing.move + pacing.run, pacing.fastest
        self.farthest = {Pace.MOVING: self.move, Pace.RUNNING: self.run}.get(self.fastest, self.run + len(PITCH))
        self.has_a_free_hand = len(balls_held_by(state, who)) < MOST_BALLS_HELD
        self._state = state.copy()
        """What follows is worked out only if it is asked for, as things stood."""
        self._watchers: dict[Square, list[str]] = {}

    @cached_property
    def board(self) -> Board:
        return Board(self._state, vacated=self.player.at)

    @cached_property
    def barred(self) -> dict[Square, str]:
        """The standing rivals, by square."""
        team = self.player.team
        return {at: id for at, id, side in _standing(self._state) if side != team}

    @cached_property
    def beside_rivals(self) -> set[Square]:
        return {square for at in self.barred for square in pitch.around(at)}

    @cached_property
    def zones(self) -> set[Square]:
        return {square for square in self.beside_rivals if self.watchers(square)}

    def watchers(self, square: Square) -> list[str]:
        """The rivals who have a square in their zone and have not tackled this turn."""
        if (known := self._watchers.get(square)) is None:
            state, zone, known = self._state, pitch.zone_of(square), []
            if square in PITCH and not zone.isdisjoint(self.barred):
                tacklers = state.get(Turn).tacklers if has_turns(state) else ()
                known = [
                    id for at, id in self.barred.items() if at in zone and id not in tacklers and is_able(state, id)
                ]
            self._watchers[square] = known
        return known

    def pace(self, squares: int) -> Pace:
        needed = Pace.MOVING if squares <= self.move else Pace.RUNNING if squares <= self.run else Pace.SPRINTING
        return max(needed, self.so_far.pace)

    def paces_open(self, stride: Stride) -> list[Pace]:
        """What he could still declare, having come this far."""
        slowest = self.pace(stride.moved)
        return [pace for pace in Pace if pace is slowest or (slowest < pace <= self.fastest and not stride.swerved)]

    def is_a_run_up(self, squares: int, swerved: bool) -> bool:
        """Whether a block after that much movement is a charge."""
        return squares > 0 and not swerved and self.fastest is not Pace.MOVING

    def exits(self, square: Square | None) -> list[Square]:
        """Where one step can lead. From the bench, that is the squares that touch his goal."""
        barred = self.barred
        return [each for each in self._steps_from(square) if each not in barred]

    def _steps_from(self, square: Square | None) -> tuple[Square, ...]:
        return pitch.steps_from(square) if square else pitch.entrances(self.player.team)

    def can_stop_at(self, square: Square) -> bool:
        """Stopping on a loose ball is picking it up."""
        return square not in self.board.players and (self.has_a_free_hand or square not in self.board.balls)

    def left_behind(self, square: Square | None, ahead: Square) -> list[str]:
        watchers = self.watchers(square) if square else []
        return watchers and [rival for rival in watchers if rival not in self.watchers(ahead)]

    def strides(self, path: Sequence[Square]) -> list[Stride] | None:
        """None if the path cannot be walked at all."""
        strides = []
        square, heading, swerved = self.player.at, self.so_far.heading, self.so_far.swerved
        for count, ahead in enumerate(path, self.so_far.squares + 1):
            if ahead not in self._steps_from(square) or ahead in self.barred:
                return None
            turn = pitch.heading(square, ahead) if square else None
            swerved = swerved or (turn is not None and not pitch.is_gentle(heading, turn))
            occupant, tacklers = self.board.occupant(ahead), self.left_behind(square, ahead)
            strides.append(Stride(ahead, count, turn, swerved, occupant, tacklers))
            square, heading = ahead, turn
        return strides if path and self.can_stop_at(path[-1]) else None


def run_up(state: State, who: str) -> int:
    """The squares that he has charged, if he blocks from where he is."""
    ground = Ground(state, who)
    return ground.so_far.squares if ground.is_a_run_up(ground.so_far.squares, ground.so_far.swerved) else 0
