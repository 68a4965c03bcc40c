"""Which of a player's many moves and aims are worth running the rules on."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import dist

from carambola.brutal_ball.activations import has_turns, is_active
from carambola.brutal_ball.coaching.balls import to_goal
from carambola.brutal_ball.coaching.outlook import outlook
from carambola.brutal_ball.game import GAME
from carambola.brutal_ball.ground import Ground
from carambola.brutal_ball.movement import Charge, Move
from carambola.brutal_ball.pitch import CENTRE, GOAL_AT, GOAL_SQUARES, Square, distance, under_flight
from carambola.brutal_ball.prospects import plays, yet_to_act
from carambola.brutal_ball.reactions import Reaction
from carambola.brutal_ball.records import (
    Ball,
    Coach,
    Condition,
    HouseRules,
    Player,
    Turn,
    ball_held_by,
    is_player,
    profile_of,
    team_of,
)
from carambola.brutal_ball.throwing import Kick, Pass, Throw
from carambola.brutal_ball.turns import EndTurn
from carambola.coaching.tactics import Candidate, Outlook, Tactics
from carambola.engine.answers import Answer
from carambola.engine.game import MatchPlan, Roster
from carambola.engine.prospects import Prospect
from carambola.engine.state import State
from carambola.engine.steps import Action, Choice, Step

_A_SQUARE = 0.015
"""The points that a player gains by a square toward where he is wanted."""
_OFF_THE_PITCH = 25
_LATTICE = 3
"""A wide search also tries every square whose coordinates divide by this."""
_A_SHUFFLE = 2
"""A second move of so few squares only tries the patience of whoever is watching."""


class _View:
    """The pitch as one player sees it."""

    def __init__(self, state: State, who: str) -> None:
        self.state, self.who = state, who
        player, balls = state.get(Player, who), state.all(Ball)
        self.team, self.at = player.team, player.at or GOAL_SQUARES[player.team][1]
        self.carries = any(ball.held_by == who for ball in balls)
        self.goals = sorted(
            (each.id for each in state.all(Coach) if each.id != self.team), key=partial(to_goal, self.at)
        )
        self.loose = self._nearest_first([ball.at for ball in balls if ball.at])
        holders = [state.get(Player, ball.held_by) for ball in balls if ball.held_by and ball.held_by != who]
        self.prey = self._nearest_first([each.at for each in holders if each.at and each.team != self.team])
        self.wards = self._nearest_first([each.at for each in holders if each.at and each.team == self.team])

    def rivals(self) -> list[Square]:
        standing = (each for each in self.state.all(Player) if each.state is Condition.STANDING)
        return self._nearest_first([each.at for each in standing if each.at and each.team != self.team])

    def wanted(self) -> list[Square]:
        """With no ball to go for he guards a carrier, or waits in the centre, where the balls come back."""
        if self.carries:
            return [GOAL_SQUARES[goal][1] for goal in self.goals]
        return self._nearest_first([*self.loose, *self.prey]) or self.wards or [CENTRE]

    def shots(self, count: int) -> list[Square]:
        """At each of the nearest goals, the square with fewest rivals under the flight."""
        rivals = set(self.rivals())

        def hindrance(square: Square) -> tuple[int, int]:
            return len(rivals.intersection(under_flight(self.at, square))), distance(self.at, square)

        return [min(GOAL_SQUARES[goal], key=hindrance) for goal in self.goals[:count]]

    def _nearest_first(self, squares: list[Square]) -> list[Square]:
        return sorted(squares, key=lambda square: (distance(self.at, square), square))


class BrutalBallTactics(Tactics):
    game = GAME
    plays = frozenset(("move", "charge", "stand-up", "throw", "kick", "pass", "block", "plain-block", "set-down"))

    def outlook(self, state: State, resting: str = "", *, wary: bool = True) -> Outlook:
        return outlook(state, resting)

    def posture(self, state: State, who: str) -> float:
        player = state.get(Player, who)
        return -_A_SQUARE * (dist(player.at, _View(state, who).wanted()[0]) if player.at else _OFF_THE_PITCH)

    def places(self, state: State) -> dict[str, tuple[tuple[float, float] | None, str | None]]:
        players = ((each.id, each.at, each.carried_by) for each in state.all(Player))
        balls = ((each.id, each.at, each.held_by) for each in state.all(Ball))
        return {id: (at, holder) for id, at, holder in (*players, *balls)}

    def due(self, state: State) -> str:
        return state.get(Turn).team or ""

    def in_order(self, state: State) -> list[str]:
        def urgency(who: str) -> tuple[bool, bool, int]:
            view, profile = _View(state, who), profile_of(state, who)
            return (
                not is_active(state, who),
                not view.carries,
                distance(view.at, view.wanted()[0]) - profile.move - profile.ball,
            )

        return sorted(
            {*yet_to_act(state), *filter(partial(is_active, state), GAME.actors(state))},
            key=lambda who: (urgency(who), who),
        )

    def candidates(self, state: State, who: str, width: int, *, ahead: bool = False) -> list[Candidate]:
        view, found = _View(state, who), list[Candidate]()
        for prospect in (each for each in plays(state, who) if not each.why_not and each.name in self.plays):
            if prospect.name in ("throw", "kick"):
                found += map(Candidate, _launches(view, prospect, 0 if ahead else width))
            elif prospect.name == "pass":
                found += map(Candidate, _passes(view, prospect, 1 if ahead else width))
            elif prospect.name == "move":
                if not ahead or (view.carries and has_turns(state) and _could_run_on(view)):
                    found += _moves(view, prospect, 1 if ahead else width)
            elif prospect.name == "charge":
                found += [] if ahead else _charges(view, prospect, width)
            else:
                found += map(Candidate, prospect.actions()[: width + 2])
        return found

    def goes_on(self, state: State, who: str) -> bool:
        return is_active(state, who) if has_turns(state) else state.get(Player, who).state is Condition.STANDING

    def rest(self, state: State, who: str) -> None:
        return None

    def move_on(self, state: State) -> Action:
        return EndTurn()

    def duel_plan(self, rosters: Sequence[Roster], *, short: bool, variant: int) -> MatchPlan:
        return MatchPlan(rosters=rosters, house_rules=HouseRules(), options={"short": short})

    def seat(self, state: State, team: str, *, by_computer: bool) -> None:
        state.update(Coach, team, stop_for_training=by_computer)

    def bears_on_the_rest(self, step: Step) -> bool:
        return step.name == "pace"

    def usual(self, choice: Choice) -> Answer:
        """Someone always tries to cut a ball off, and whoever can catch what comes at him does."""
        catches = choice.name == "cut-off" or (choice.name == "react" and choice.options[1].value == Reaction.INTERCEPT)
        return Answer(choice=choice.options[1].value) if catches else choice.default()


def _launches(view: _View, prospect: Prospect, width: int) -> Iterator[Action]:
    state, projectile = view.state, prospect.subject
    if not is_player(state, projectile):
        aims = [*view.shots(width + 1), *view.prey[:width]]
    elif team_of(state, projectile) == view.team and ball_held_by(state, projectile):
        aims = view.shots(width or 1)
    else:
        aims = (view.prey or view.rivals())[: width + 1]
    kind = Kick if prospect.name == "kick" else Throw
    return (kind(by=view.who, projectile=projectile, at=at) for at in aims)


def _passes(view: _View, prospect: Prospect, width: int) -> list[Pass]:
    def to_go(each: Pass) -> int:
        return min(to_goal(each.aim(view.state) or view.at, goal) for goal in view.goals)

    return sorted((each for each in prospect.actions() if isinstance(each, Pass)), key=to_go)[:width]


def _could_run_on(view: _View) -> bool:
    ground = Ground(view.state, view.who)
    return ground.so_far.squares < ground.run


def _moves(view: _View, prospect: Prospect, width: int) -> list[Candidate]:
    """Into a goal, onto a ball, and toward what he wants: at a run, and keeping clear of rivals."""
    ground = Ground(view.state, view.who)
    ways = {way.path[-1]: way for way in prospect.actions() if isinstance(way, Move)}
    unhurried = [end for end, way in ways.items() if ground.so_far.squares + len(way.path) <= ground.run]
    free = [end for end in unhurried if end not in GOAL_AT and end not in view.loose]
    clear = [end for end in free if end not in ground.beside_rivals]
    ends: dict[Square, bool] = {}
    for goal in view.goals if view.carries else ():
        if tries := [square for square in GOAL_SQUARES[goal] if square in ways]:
            ends[min(tries, key=lambda end: len(ways[end].path))] = False
    ends |= {ball: True for ball in view.loose[: width + 1] if ball in ways}
    aims = view.wanted()[: width + 1]
    if not view.carries:
        aims += [*view.prey[:1], *view.wards[: width - 1], *view.rivals()[: width - 1]]
    for aim in aims:
        for squares in filter(None, (free, clear)):
            end = min(squares, key=lambda end: ((end[0] - aim[0]) ** 2 + (end[1] - aim[1]) ** 2, len(ways[end].path)))
            is_a_shuffle = ground.so_far.squares and len(ways[end].path) <= _A_SHUFFLE and not view.carries
            if not is_a_shuffle or distance(end, aim) == 1 < distance(view.at, aim):
                ends.setdefault(end, view.carries or distance(end, aim) == 1)
    for end in clear if width > 1 and not ground.so_far.squares else ():
        if not end[0] % _LATTICE and not end[1] % _LATTICE:
            ends.setdefault(end, False)
    return [Candidate(ways[end], prepares) for end, prepares in ends.items()]


def _charges(view: _View, prospect: Prospect, width: int) -> list[Candidate]:
    def interest(charge: Charge) -> tuple[bool, int]:
        return ball_held_by(view.state, charge.target) is None, len(charge.path)

    charges = sorted((each for each in prospect.actions() if isinstance(each, Charge)), key=interest)
    return [Candidate(each) for each in charges[: width + 1]]


TACTICS = BrutalBallTactics()
