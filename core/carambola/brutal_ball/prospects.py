"""What can be done now, by one player or by the table, and why the rest cannot."""

from collections.abc import Iterable, Iterator
from functools import cache, partial

from carambola.brutal_ball import pitch, rules
from carambola.brutal_ball.activations import activation_of, standing_refusals, teams_take_turns, turn_refusals
from carambola.brutal_ball.club_checks import MakeCheck, RollEvent
from carambola.brutal_ball.club_rules import ClubCheck
from carambola.brutal_ball.contact import Block, block_refusals, second_block_refusals
from carambola.brutal_ball.ground import run_up
from carambola.brutal_ball.line_up import Formation
from carambola.brutal_ball.marks import TrickMark, tell
from carambola.brutal_ball.miniatures import PickUp, ScoreGoal, ScoreTry, Sprint, Tackle, WoundCheck
from carambola.brutal_ball.moments import Listing
from carambola.brutal_ball.movement import StandUp, move_refusals
from carambola.brutal_ball.orders import Order
from carambola.brutal_ball.pitch import Square
from carambola.brutal_ball.questions import players_in_play
from carambola.brutal_ball.records import (
    GONE,
    INFIRMARY,
    SIDELINED,
    Activation,
    Coach,
    Condition,
    HouseRules,
    Pace,
    Player,
    Turn,
    balls_held_by,
    is_player,
    passenger_of,
    squad,
    team_of,
)
from carambola.brutal_ball.referee import CallFoul, Offence
from carambola.brutal_ball.riding import Climb, SetDown
from carambola.brutal_ball.routes import Routes
from carambola.brutal_ball.sight import sight
from carambola.brutal_ball.throwing import AtASquare, Kick, Pass, Throw
from carambola.brutal_ball.together import TakeFormation, entrants
from carambola.brutal_ball.tricks.playing import trick_prospects
from carambola.brutal_ball.turns import BeginTurn, EndTurn, NextRound, Recover, clock_refusals
from carambola.engine.notes import Note, note
from carambola.engine.prospects import Prospect
from carambola.engine.state import State
from carambola.engine.steps import Action

SENSIBLE_SPRINT = 2
"""A move's ways go this far beyond a run. Longer sprints are legal too."""
_AIMS = sorted(pitch.PITCH | pitch.WALLS | pitch.GOAL_AT.keys())


def prospects(state: State, who: str) -> list[Prospect]:
    return list(_of_a_player(state, who) if who else _of_the_table(state))


def plays(state: State, who: str) -> list[Prospect]:
    """A player's prospects, short of tricks, fouls and the club's checks."""
    return list(_plays(state, state.get(Player, who)))


def actors(state: State) -> list[str]:
    """The players whose turn it is and who have not finished."""
    return [each.id for each in state.all(Player) if not turn_refusals(state, each.id)]


def yet_to_act(state: State) -> list[str]:
    """Those of them who can still be activated."""
    return [who for who in actors(state) if who != state.get(Activation).who and not move_refusals(state, who)]


def activations_left(state: State) -> int:
    """Of the bench, only as many as there is room for."""
    fielded = sum(state.get(Player, who).at is not None for who in yet_to_act(state))
    return fielded + len(entrants(state, state.get(Turn).team or ""))


def _of_the_table(state: State) -> Iterator[Prospect]:
    turn = state.get(Turn)
    if turn.finished:
        return
    if turn.team:
        for formation in Formation if sight(state).has_squares else ():
            take = TakeFormation(team=turn.team, formation=formation)
            yield _only("formation", state, take, formation.value)
        yield Prospect("end-turn", (), lambda: [EndTurn()])
    else:
        awaited = {team for mark in state.all(TrickMark) for team in (mark.source, mark.who)}
        for team in (coach.id for coach in state.all(Coach) if coach.id in awaited):
            yield Prospect("begin-turn", (), partial(list, [BeginTurn(team=team)]), team)
        if not clock_refusals(state):
            yield Prospect("next-round", (), lambda: [NextRound()])
    yield _only("event", state, RollEvent())


def _plays(state: State, player: Player) -> Iterator[Prospect]:
    who = player.id
    if player.state in INFIRMARY and not teams_take_turns(state):
        yield _only("recover", state, Recover(by=who))
    if player.carried_by or passenger_of(state, who):
        yield _only("set-down", state, SetDown(by=who))
    if player.state not in SIDELINED and not player.carried_by:
        yield from _on_a_board(state, player) if sight(state).has_squares else _with_miniatures(state, who)
        yield from _with_others(state, player)


def _of_a_player(state: State, who: str) -> Iterator[Prospect]:
    yield from _plays(state, player := state.get(Player, who))
    yield from tell(Listing(state=state, who=who, prospects=[])).prospects
    if player.state not in GONE:
        yield from trick_prospects(state, who)
        yield from (_only("foul", state, CallFoul(by=who, offence=each), each.value) for each in Offence)
        for number, club in enumerate(state.get(HouseRules).checks, 1):
            yield Prospect("club-check", (), partial(_club_checks, state, who, club), str(number))


def _on_a_board(state: State, player: Player) -> Iterator[Prospect]:
    who, stopped = player.id, move_refusals(state, player.id)
    if player.state is Condition.PRONE:
        yield _only("stand-up", state, StandUp(by=who))
    routes = cache(partial(Routes, state, who, sprint=SENSIBLE_SPRINT))
    yield Prospect("move", tuple(stopped), lambda: routes().moves())
    yield Prospect("charge", (*stopped, *second_block_refusals(state, who)), lambda: routes().charges())


def _with_miniatures(state: State, who: str) -> Iterator[Prospect]:
    if state.get(Player, who).state is Condition.PRONE:
        yield _only("stand-up", state, StandUp(by=who))
    yield _only("wound", state, WoundCheck(by=who))
    yield _only("pick-up", state, PickUp(by=who))
    yield _only("sprint", state, Sprint(by=who))
    tackles = (Tackle(by=who, target=each.id) for each in state.all(Player))
    yield _any_of("tackle", state, standing_refusals(state, who), tackles, note("no-opponent", rules.TACKLE))
    tries = (ScoreTry(by=who, goal=coach.id) for coach in state.all(Coach))
    yield from (_only("try", state, each, each.goal) for each in tries if each.fits(state))
    goals = (ScoreGoal(by=who, goal=coach.id) for coach in state.all(Coach))
    yield from (_only("goal", state, each, each.goal) for each in goals if each.fits(state))


def _with_others(state: State, player: Player) -> Iterator[Prospect]:
    who, seen, able = player.id, sight(state), standing_refusals(state, player.id)
    beside = [each for each in seen.beside(who) if is_player(state, each)]
    yield from _launches("throw", state, who, Throw)
    yield from _launches("kick", state, who, Kick)
    ball = seen.ball_in_hand(who)
    passes = (Pass(by=who, projectile=ball or who, to=mate.id) for mate in squad(state, player.team))
    no_ball = [] if ball else [note("no-ball", rules.REACH)]
    yield _any_of("pass", state, able + no_ball, passes, note("no-receiver", rules.PASS))
    blocks, none = [Block(by=who, target=each) for each in beside], note("no-opponent", rules.BLOCK)
    yield _any_of("block", state, block_refusals(state, who), blocks, none)
    if seen.has_squares and run_up(state, who) and activation_of(state, who).pace is Pace.MOVING:
        yield _any_of(
            "plain-block", state, block_refusals(state, who), (each.but(charges=False) for each in blocks), none
        )
    climbs = (Climb(by=who, target=each) for each in beside if team_of(state, each) == player.team)
    yield _any_of("climb", state, able, climbs, note("no-mount", rules.CLIMBING))


def _club_checks(state: State, who: str, club: ClubCheck) -> list[MakeCheck]:
    if not club.is_opposed:
        return [MakeCheck(by=who, check=club)]
    others = players_in_play(state, team_of(state, who))
    return [MakeCheck(by=who, check=club, target=each) for each in others if each != who]


def _launches(name: str, state: State, who: str, kind: type[AtASquare]) -> list[Prospect]:
    """One for each thing that could fly."""
    seen, team = sight(state), team_of(state, who)

    def aims(projectile: str) -> Iterator[Action]:
        squares: Iterable[Square | None] = _AIMS if seen.has_squares else [None]
        return (kind(by=who, projectile=projectile, at=at) for at in squares if seen.can_aim(who, projectile, at))

    held = (*(ball.id for ball in balls_held_by(state, who)), seen.ball_in_hand(who), passenger_of(state, who))
    near = dict.fromkeys(filter(None, (*held, *seen.beside(who))))
    pieces = (each for each in near if kind.kicked or each in held or team_of(state, each) == team)
    usable = [each for each in pieces if not kind(by=who, projectile=each).launch_refusals(state)]
    why_not = standing_refusals(state, who) or [note(f"nothing-to-{name}", rules.REACH)]
    return [Prospect(name, (), partial(aims, each), each) for each in usable] or [Prospect(name, tuple(why_not), list)]


def _only(name: str, state: State, order: Order | TakeFormation | RollEvent, subject: str = "") -> Prospect:
    return Prospect(name, tuple(order.refusals(state)), lambda: [order], subject)


def _any_of(name: str, state: State, reasons: list[Note], orders: Iterable[Order], none: Note) -> Prospect:
    legal = [] if reasons else [order for order in orders if not order.refusals(state)]
    return Prospect(name, tuple(reasons or ([] if legal else [none])), lambda: legal)
