"""Where a player can get to, the safest way there, and its risk, all from the rolls that a move really makes."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import prod
from typing import NamedTuple, TypeAlias

from carambola.brutal_ball.checks import Check, CountedCheck, Jinx
from carambola.brutal_ball.contact import tackle_roll
from carambola.brutal_ball.ground import Ground
from carambola.brutal_ball.movement import Charge, Going, Move
from carambola.brutal_ball.pitch import CENTRE, COMPASS, PITCH, Direction, Square, around, is_gentle
from carambola.brutal_ball.records import Coach, Pace, Player, Policy, team_of
from carambola.brutal_ball.walk import crossing_roll, sprint_roll
from carambola.engine.answers import Answer, StepKey
from carambola.engine.driver import Run, default_answer
from carambola.engine.state import State
from carambola.engine.steps import Action, Step

_FREELY: Direction = (0, 0)
"""In place of a heading: he turns as he likes, so he cannot run."""
_HEADINGS = (None, *COMPASS)
_GENTLE = {
    before: {after for after in _HEADINGS if after is None or before == _FREELY or is_gentle(before, after)}
    for before in (_FREELY, *_HEADINGS)
}

_Key: TypeAlias = tuple[Square | None, Direction | None, int]
"""A square, the heading there, and how many waypoints have been passed."""
_Exit: TypeAlias = tuple[Square, Direction | None, float, int]
"""A step's square, heading, safety and whether it is diagonal."""
_Score: TypeAlias = tuple[float, int, bool, int]
_Trail: TypeAlias = tuple[float, int, tuple[Square, ...]]
"""The chance of getting this far, minus its diagonal steps so that the straightest wins a tie, and the path."""


class Route(NamedTuple):
    path: tuple[Square, ...]
    pace: Pace
    hazards: bool
    """Whether it crosses a piece or invites a tackle."""


class Routes:
    """The safest route to every square, through the waypoints in order, sprinting at most `sprint` squares."""

    def __init__(self, state: State, who: str, waypoints: Sequence[Square] = (), sprint: int = len(PITCH)) -> None:
        self.state, self.who, self.waypoints = state, who, waypoints
        self.ground = ground = Ground(state, who)
        self.to: dict[Square, Route] = {}
        self._scores: dict[Square, _Score] = {}
        self._run_ups: dict[Square, tuple[_Score, tuple[Square, ...]]] = {}
        self._exits, self._onward = cache(self._exits_from), cache(self._exits_heading)
        self._past_tackle = cache(self._chance_past)
        self._crossing = _chance(crossing_roll(state, who, who))
        headings = (_FREELY,) if ground.so_far.swerved else (_FREELY, ground.so_far.heading)
        layer: dict[_Key, _Trail] = {(ground.player.at, heading, 0): (1.0, 0, ()) for heading in headings}
        best = dict.fromkeys(layer, 1.0)
        for moved in range(ground.so_far.squares + 1, min(ground.run + sprint, ground.farthest) + 1):
            layer = self._step_on(layer, best, may_swerve=ground.pace(moved) is Pace.MOVING)
            if not layer:
                break
            self._record(layer, moved)

    def move_to(self, square: Square) -> Move | None:
        route = self.to.get(square)
        return Move(by=self.who, path=route.path) if route else None

    def moves(self) -> Iterator[Move]:
        anywhere = Move(by=self.who, path=(CENTRE,))
        return (anywhere.but(path=route.path) for route in self.to.values())

    def charge_at(self, target: str) -> Charge | None:
        """The safest run-up to a square beside him."""
        at = self.state.get(Player, target).at
        ways = [self._run_ups[square] for square in around(at) if square in self._run_ups] if at else []
        charge = Charge(by=self.who, path=max(ways)[1], target=target) if ways else None
        return charge if charge and not charge.refusals(self.state) else None

    def charges(self) -> Iterator[Charge]:
        rivals = (self.ground.board.players[square] for square in sorted(self.ground.barred))
        return filter(None, map(self.charge_at, rivals))

    def _step_on(self, layer: dict[_Key, _Trail], best: dict[_Key, float], *, may_swerve: bool) -> dict[_Key, _Trail]:
        """One more square. A longer way to the same square and heading is kept only if it is safer."""
        onward: dict[_Key, _Trail] = {}
        waypoints, stops = self.waypoints, len(self.waypoints)
        for (square, heading, passed), (chance, straightness, path) in layer.items():
            if heading is _FREELY and not may_swerve:
                continue
            for ahead, turn, safety, slant in self._onward(square, heading):
                key = ahead, turn, passed + 1 if passed < stops and ahead == waypoints[passed] else passed
                now = chance * safety
                if now - 1e-12 <= best.get(key, -1):
                    continue
                rival = onward.get(key)
                if rival is None or now > rival[0] or (now == rival[0] and straightness - slant > rival[1]):
                    onward[key] = now, straightness - slant, (*path, ahead)
        best.update((key, trail[0]) for key, trail in onward.items())
        return onward

    def _record(self, layer: dict[_Key, _Trail], moved: int) -> None:
        ground, pace = self.ground, self.ground.pace(moved)
        sprinting = _chance(sprint_roll(self.state, self.who, moved - ground.run)) if moved > ground.run else 1
        scores, stops, home = self._scores, len(self.waypoints), ground.player.at
        for (square, heading, passed), (chance, straightness, path) in layer.items():
            if square is None or passed < stops:
                continue
            known = scores.get(square)
            may_charge = heading is not _FREELY and square in ground.beside_rivals and ground.board.is_free(square)
            if known and known[0] > chance + 1e-9 and not may_charge:
                continue
            score = (int(chance * sprinting * 1e9 + 0.5) / 1e9, -moved, heading is not _FREELY, straightness)
            if may_charge and (square not in self._run_ups or score > self._run_ups[square][0]):
                self._run_ups[square] = score, path
            if score > known if known else square != home and ground.can_stop_at(square):
                scores[square], self.to[square] = score, Route(path, pace, chance < 1)

    def _exits_heading(self, square: Square | None, heading: Direction | None) -> list[_Exit]:
        if heading is _FREELY:
            return [(ahead, _FREELY, safety, slant) for ahead, _, safety, slant in self._exits(square)]
        gentle = _GENTLE[heading]
        return [each for each in self._exits(square) if each[1] in gentle]

    def _exits_from(self, square: Square | None) -> list[_Exit]:
        """A piece is crossed on the way out of its square, since stopping on a ball is no crossing."""
        ground = self.ground
        if square is None:
            return [(ahead, None, 1, 0) for ahead in ground.exits(None)]
        crossing, watched = self._crossing if ground.board.occupant(square) else 1, square in ground.zones
        exits: list[_Exit] = []
        for ahead in ground.exits(square):
            dx, dy = ahead[0] - square[0], ahead[1] - square[1]
            untackled = prod(map(self._past_tackle, ground.left_behind(square, ahead))) if watched else 1
            exits.append((ahead, (dx, dy), crossing * untackled, abs(dx * dy)))
        return exits

    def _chance_past(self, rival: str) -> float:
        never = self.state.get(Coach, team_of(self.state, rival)).tackle is Policy.NEVER
        return 1 if never else _chance(tackle_roll(self.state, rival, self.who, self.ground.so_far.evasion))


def _chance(roll: Check) -> float:
    return roll.chance_of(roll.safe)


def risk_of(state: State, move: Going) -> float:
    """The chance that a move does not end as planned, if every rival who may tackle does. A charge's block is apart."""
    return 1 - _goes_well(state, Move(by=move.by, path=move.path), {})


def _goes_well(state: State, action: Action, answers: dict[StepKey, Answer]) -> float:
    """Follows the results that let him go on. They differ only in his one Agility roll, which stands."""

    def answer_for(run: Run, step: Step) -> Answer | None:
        return answers.get(run.key) or (None if step.automatic(True) else default_answer(step))

    run, so_far = Run(state, action), 1.0
    while isinstance(roll := run.advance(answer_for).step, Check | Jinx):
        safe = [(chance, answer) for chance, answer in roll.branches() if roll.outcome_of(answer) in roll.safe]
        stands = isinstance(roll, CountedCheck) and roll.name != "sprint" and roll.kept == (None, None)
        if not safe or stands:
            return so_far * sum(chance * _goes_well(state, action, answers | {run.key: way}) for chance, way in safe)
        so_far *= sum(chance for chance, _ in safe)
        answers[run.key] = safe[0][1]
    return 0 if run.refused else so_far


def block_at_the_end(state: State, charge: Charge) -> Check | None:
    """The block that a charge comes to, if all goes well on the way."""

    def safely(run: Run, step: Step) -> Answer | None:
        if isinstance(step, Check | Jinx) and step.name != "block":
            return next((answer for _, answer in step.branches() if step.outcome_of(answer) in step.safe), None)
        return None if step.automatic(True) else default_answer(step)

    step = Run(state, charge).advance(safely).step
    return step if isinstance(step, Check) and step.name == "block" else None
