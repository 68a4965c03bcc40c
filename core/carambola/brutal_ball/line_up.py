"""Setting up a table: which team has which goal, the benches and the balls."""

from collections.abc import Container, Sequence
from enum import StrEnum
from itertools import count

from carambola import limits
from carambola.brutal_ball.pitch import BALL_SPOTS, CENTRE, GOAL_SQUARES, Goal, Square, heading, in_front_of, step
from carambola.brutal_ball.records import (
    FULL_SIDE,
    Activation,
    Ball,
    Coach,
    Condition,
    Fixture,
    HouseRules,
    Player,
    Policy,
    Signing,
    Turn,
    profile_of,
)
from carambola.brutal_ball.sheets import KITS, Profile, Sheet
from carambola.brutal_ball.sight import sight
from carambola.engine.game import MatchPlan
from carambola.engine.setup import Setup, Team
from carambola.engine.state import State
from carambola.text import later, tr

SHORT_SIDE = 5
SHORT_ROUNDS = 4
FROM_THE_SHEET = ("training_points", "fans", "staff", "tricks")
"""What a coach starts the match with."""


class Formation(StrEnum):
    WEDGE = "wedge"
    LINE = "line"
    WINGS = "wings"
    GUARD = "guard"


_PLACES = {
    Formation.WEDGE: ((6, 0), (5, -1), (5, 1), (5, -3), (5, 3), (4, 0), (3, -2), (3, 2), (2, -4), (2, 4), (1, 0)),
    Formation.LINE: ((4, 0), (4, -2), (4, 2), (4, -4), (4, 4), (4, -1), (4, 1), (4, -3), (4, 3), (1, -1), (1, 1)),
    Formation.WINGS: ((5, -4), (5, 4), (5, 0), (4, -5), (4, 5), (3, -3), (3, 3), (3, -5), (3, 5), (3, 0), (1, 0)),
    Formation.GUARD: ((1, 0), (1, -2), (1, 2), (3, -1), (3, 1), (0, -3), (0, 3), (3, -3), (3, 3), (0, -1), (0, 1)),
}
"""Squares forward from a team's goal line, and to one side. A smaller team takes the first."""
GOAL_NAMES: dict[str, str] = {
    Goal.NORTH: later("North"),
    Goal.EAST: later("East"),
    Goal.SOUTH: later("South"),
    Goal.WEST: later("West"),
}


def default_goals(teams: int) -> list[str]:
    """Two teams face each other; three or four sit clockwise from the north."""
    return [goal.value for goal in ((Goal.NORTH, Goal.SOUTH) if teams == 2 else list(Goal)[:teams])]


def empty_table(setup: Setup, house_rules: HouseRules) -> State:
    """Four teams named after their goals, with no pieces and no training points."""
    state = State([setup, house_rules, Fixture(), Turn(), Activation()])
    for colour, goal in enumerate(Goal):
        state.put(Team(id=goal.value, name="", colour=colour), Coach(id=goal.value))
    return state


def new_match(plan: MatchPlan) -> State:
    """Options: `goals` (one name for each roster), `knock_out` and `short`."""
    options, house_rules = plan.options, HouseRules.model_validate(dict(plan.house_rules))
    goals = [Goal(goal).value for goal in options.get("goals") or default_goals(len(plan.rosters))]
    if not 2 <= len(plan.rosters) == len(goals) == len(set(goals)):
        raise ValueError(tr("A match needs two to four teams, each with a goal of its own."))
    short, practice = bool(options.get("short")), plan.practice
    setup = Setup(
        title=plan.title,
        played_on=plan.played_on,
        board=plan.board,
        counted=plan.counted,
        practice=practice,
        automatic_dice=plan.automatic_dice,
        odds=plan.odds,
        event_table=plan.event_table,
        event_round=plan.event_round,
    )
    state = State([setup, house_rules.but(rounds=SHORT_ROUNDS) if short else house_rules, Activation()])
    state.put(Fixture(knock_out=bool(options.get("knock_out")), side=SHORT_SIDE if short else FULL_SIDE))
    state.put(Turn(team=clockwise(goals)[0] if setup.has_turns else None))
    sheets = [Sheet.model_validate(dict(roster)) for roster in plan.rosters]
    for goal, sheet, colour in zip(goals, sheets, _kits(sheets), strict=True):
        state.put(Team(id=goal, name=sheet.name, colour=colour))
        usual = Policy.ALWAYS if plan.board and not practice else Policy.ASK
        state.put(Coach(id=goal, dodge=usual, tackle=usual, **{name: getattr(sheet, name) for name in FROM_THE_SHEET}))
        reserved = {profile.number for profile in sheet.members}
        players = [sign(state, goal, profile, reserved) for profile in sheet.members]
        if practice and plan.board:
            for who, square in zip(players[: state.get(Fixture).side], formation_squares(goal), strict=False):
                state.update(Player, who, state=Condition.STANDING, at=square)
        elif setup.has_turns:
            for who in players[state.get(Fixture).side :]:
                state.update(Player, who, state=Condition.BENCH)
    for number, square in enumerate(BALL_SPOTS, 1):
        state.put(Ball(id=f"ball-{number}", number=number, at=square) if plan.board else Ball(id=f"ball-{number}"))
    return state


def sign(state: State, team: str, profile: Profile, reserved: Container[int] = ()) -> str:
    """Adds a player: to the bench or, with no board, to the game. Returns his id."""
    if not profile.number:
        worn = {profile_of(state, each.id).number for each in state.all(Player) if each.team == team}
        free = next(number for number in count(1) if number not in worn and number not in reserved)
        profile = profile.but(number=min(free, limits.STAT))
    who = state.free_id(team)
    state.put(Player(id=who, team=team, state=sight(state).arrives), Signing(id=who, profile=profile))
    return who


def clockwise(teams: Sequence[str]) -> list[str]:
    return [goal.value for goal in Goal if goal in teams]


def formation_squares(goal: str, formation: Formation = Formation.WEDGE) -> list[Square]:
    mouth = in_front_of(GOAL_SQUARES[goal][1])
    dx, dy = heading(mouth, CENTRE)
    return [step(step(mouth, (dx, dy), forward), (-dy, dx), aside) for forward, aside in _PLACES[formation]]


def _kits(sheets: Sequence[Sheet]) -> list[int]:
    """Each team has the colour that it prefers, unless an earlier one has taken it."""
    wanted = [sheet.kit - 1 for sheet in sheets]
    spare = (colour for colour in range(KITS) if colour not in wanted)
    return [colour if colour >= 0 and colour not in wanted[:n] else next(spare) for n, colour in enumerate(wanted)]
