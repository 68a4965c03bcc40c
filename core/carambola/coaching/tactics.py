"""What each game tells the coaches: how a position looks, and which actions are worth trying."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from math import exp
from typing import NamedTuple, cast

from carambola.engine.answers import Answer
from carambola.engine.game import Game, MatchPlan, Roster
from carambola.engine.state import State
from carambola.engine.steps import Action, Choice, Step
from carambola.games import part_of

_SUREST = 30.0
"""No lead counts for more, in log odds."""


class Outlook(NamedTuple):
    points: Mapping[str, float]
    """What each side can expect to end with. One point is a modest success, whatever the scoring."""
    doubt: float
    """The lead that makes one side e times as likely to win as another."""

    def chances(self) -> dict[str, float]:
        most = max(self.points.values(), default=0.0)
        weights = {team: exp(max((points - most) / self.doubt, -_SUREST)) for team, points in self.points.items()}
        total = sum(weights.values())
        return {team: weight / total for team, weight in weights.items()}


class Candidate(NamedTuple):
    action: Action
    prepares: bool = False
    """It is tried for what the piece could do next, however little it achieves."""


class Tactics(ABC):
    game: Game
    plays: frozenset[str]
    """The names of the prospects that a coach takes up."""

    @abstractmethod
    def outlook(self, state: State, resting: str = "", *, wary: bool = True) -> Outlook:
        """An estimate. The piece `resting` is taken to do no more in this turn.

        A `wary` one may go to more trouble over what each piece threatens.
        """

    @abstractmethod
    def posture(self, state: State, who: str) -> float:
        """In points, how well a piece is placed for what comes next. It is no part of a chance."""

    @abstractmethod
    def places(self, state: State) -> dict[str, tuple[tuple[float, float] | None, str | None]]:
        """For every piece, ball and objective: where it is, or who carries it."""

    @abstractmethod
    def due(self, state: State) -> str:
        """The side that chooses the next action. Empty if it is the table's, as between rounds."""

    @abstractmethod
    def in_order(self, state: State) -> list[str]:
        """The pieces that may act, the most pressing first."""

    @abstractmethod
    def candidates(self, state: State, who: str, width: int, *, ahead: bool = False) -> list[Candidate]:
        """A short list from its prospects, longer with `width`, and shorter when looking `ahead`."""

    @abstractmethod
    def goes_on(self, state: State, who: str) -> bool:
        """Whether a piece that has just acted may act again."""

    @abstractmethod
    def rest(self, state: State, who: str) -> Action | None:
        """What ends a piece's go. None if it can simply be passed over."""

    @abstractmethod
    def move_on(self, state: State) -> Action:
        """What follows when no piece does any more."""

    @abstractmethod
    def duel_plan(self, rosters: Sequence[Roster], *, short: bool, variant: int) -> MatchPlan: ...

    def seat(self, state: State, team: str, *, by_computer: bool) -> None:
        """Sets a side's standing orders as the computer takes it or leaves it."""
        return

    def bears_on_the_rest(self, step: Step) -> bool:
        """Whether its answer can limit what the acting piece does next."""
        return False

    def must_act(self, state: State) -> bool:
        """Whether doing nothing is no option, as in deploying."""
        return False

    def usual(self, choice: Choice) -> Answer:
        """What anyone is assumed to choose, when looking ahead."""
        return choice.default()

    def chances(self, state: State, resting: str = "") -> dict[str, float]:
        """Each side's estimated chance of winning. A draw is shared, so they add up to 1."""
        if (standing := self.game.standing(state)).finished:
            return {team: (team in standing.winners) / len(standing.winners) for team in standing.scores}
        return self.outlook(state, resting).chances()


def tactics_of(game: str) -> Tactics:
    return cast(Tactics, part_of(game, "coaching.tactics:TACTICS"))
