"""Setting things by hand. No rule runs and nobody is hurt, but the table is left in a state that makes sense."""

from typing import Any

from carambola.engine.openings import Habits
from carambola.engine.setup import Setup
from carambola.engine.state import State
from carambola.engine.steps import Play
from carambola.skirmish import rules
from carambola.skirmish.activations import first_with_someone_waiting, team_due
from carambola.skirmish.cards import Card, starting_pow
from carambola.skirmish.characters import Character
from carambola.skirmish.damage import THIRD_ZONE
from carambola.skirmish.geometry.bodies import CONTACT, Body, bodies, body_of, obstacles, surface_under, upright
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.geometry.placing import Spot, drop, is_clear, nearest_clear, set_against, spot_on
from carambola.skirmish.pieces import (
    MIDDLE,
    TABLE,
    Condition,
    Figure,
    Objective,
    Profile,
    Scenery,
    Structure,
    TimedModifier,
    level_of,
    piece,
    pieces_in_play,
)
from carambola.skirmish.questions.fields import has_board
from carambola.skirmish.turn import Phase, Score, Turn, takes_turns
from carambola.skirmish.whereabouts import leave_table, load_on, put

SNAP = 0.4


def spot_for(state: State, id: str, point: Point, *, snap: bool = True) -> Spot:
    """Where a piece let go at a point ends: on top of what is there, clear of the rest, and in contact if close."""
    mover, others = upright(state, id), _others(state, id)
    holds_it = [body for body in others if not mover.is_scenery or body.outline.reach > 1.2 * mover.outline.reach]
    surface = surface_under(point, holds_it)
    if snap and surface and surface.depth_of(point) < min(SNAP, surface.depth_of(surface.at) / 2):
        # On the very rim, the player means to touch it rather than to climb it.
        surface = surface_under(point, holds_it, surface.bottom)
    spot = nearest_clear(mover, spot_on(surface, point), others)
    there = mover.moved(spot.at, spot.level)
    close = [b for b in others if snap and there.is_near(b, SNAP) and there.height_between(b) < 0 and b.id != spot.on]
    if close and CONTACT / 2 < there.gap_to(nearest := min(close, key=there.gap_to)) <= SNAP:
        at = set_against(there, nearest)
        snapped = spot_on(surface_under(at, holds_it), at)
        if snapped.on == spot.on and is_clear(mover, snapped, others):
            return nearest_clear(mover, snapped, others)
    return spot


def place(state: State, id: str, point: Point, *, snap: bool = True) -> None:
    if objective := state.find(Objective, id):
        _place_objective(state, objective, point)
    else:
        put(state, id, spot_for(state, id, point, snap=snap))


def add_character(state: State, team: str, card: Card, at: Point = MIDDLE) -> str:
    id = state.free_id(team[:20])
    state.put(Profile(id=id, card=card), Figure(id=id, team=team, at=at, pow=starting_pow(card)))
    _make_room(state, id)
    return id


def add_scenery(state: State, structure: Structure, *, type: str = "", name: str = "") -> str:
    id = state.free_id(type or "scenery")
    state.put(Scenery(id=id, type=type, name=name, **dict(structure)))
    _make_room(state, id)
    return id


def spot_for_new(state: State, structure: Structure, point: Point) -> Spot:
    """Where scenery that is not yet on the table would end."""
    trial, id = state.copy(), state.free_id("scenery")
    trial.put(Scenery(id=id, **dict(structure)))
    return spot_for(trial, id, point)


def add_objective(state: State, at: Point = MIDDLE) -> str:
    id = state.free_id("objective")
    state.put(Objective(id=id, at=at))
    return id


def remove(state: State, id: str) -> None:
    if state.find(Figure, id):
        leave_table(state, id)
        for record in (*(each for each in state.all(TimedModifier) if each.who == id), state.find(Habits, id)):
            if record:
                state.remove(record)
        state.remove(state.get(Profile, id))
        state.remove(state.get(Figure, id))
        if state.get(Turn).active == id:
            state.update(Turn, active=None)
    elif state.find(Scenery, id):
        set_scenery(state, id, destroyed=True)
        state.remove(state.get(Scenery, id))
    else:
        state.remove(state.get(Objective, id))


def set_figure(state: State, id: str, /, **changes: Any) -> None:
    """Damage that fills the bar takes the character off the table, and less than that brings it back."""
    character = Character(state, id)
    before = character.figure
    after = before.edited(**changes)
    if after.state is before.state and after.damage != before.damage:
        if after.damage >= character.endurance:
            after = after.but(state=Condition.INCAPACITATED)
        elif not before.in_play:
            after = after.but(state=Condition.STANDING)
    elif after.in_play and after.damage >= character.endurance:
        after = after.but(damage=max(character.endurance - 1, 0))
    state.put(after)
    if not after.in_play:
        leave_table(state, id)
    elif not before.in_play or (after.state is Condition.STANDING and before.state is not Condition.STANDING):
        _make_room(state, id)


def set_activated(state: State, id: str, activated: bool) -> None:
    """Ticking one that is due gives the turn to the other side, as its activation would have."""
    turn, team = state.get(Turn), state.get(Figure, id).team
    was_due = team_due(state) == team
    state.update(Figure, id, activated=activated)
    if turn.active == id:
        state.update(Turn, active=None)
    elif activated and was_due and turn.phase is Phase.ACTION:
        state.update(Turn, active=None, acting=first_with_someone_waiting(state, team, skip=1) or team)


def add_points(state: State, team: str, points: int) -> None:
    score = state.get(Score, team)
    state.put(score.edited(points=score.points + points))


def add_damage(play: Play, id: str, amount: int) -> bool:
    """Whether that calls for a Stamina check, which is left to the players."""
    character = Character(play.state, id)
    zone = character.zone
    set_figure(play.state, id, damage=max(min(character.figure.damage, character.endurance) + amount, 0))
    must_check = zone < character.zone == THIRD_ZONE and character.in_play and not character.is_ko
    if must_check:
        play.log("third-zone", rules.ENDURANCE, who=id)
    return must_check


def set_card(state: State, id: str, **changes: Any) -> None:
    profile = state.get(Profile, id)
    state.put(profile.but(card=profile.card.edited(**changes)))
    if state.get(Figure, id).in_play:
        _make_room(state, id)


def set_scenery(state: State, id: str, **changes: Any) -> None:
    """Whatever it no longer holds up is set down."""
    before = state.get(Scenery, id)
    after = before.edited(**changes)
    if after.damage >= after.sp and (after.damage, after.sp) != (before.damage, before.sp):
        after = after.but(destroyed=True)
    elif before.destroyed and not after.destroyed:
        after = after.but(on=None, damage=min(after.damage, after.sp - 1))
    state.put(after)
    standing = [each for each in pieces_in_play(state) if each.on == id]
    unheld = [each.id for each in standing if after.destroyed or not body_of(state, id).covers(each.at)]
    for index, faller in enumerate(unheld):
        others = [body for body in _others(state, faller) if body.id not in unheld[index:]]
        put(state, faller, drop(upright(state, faller), others))
    if after.in_play:
        _make_room(state, id)


def add_modifier(state: State, who: str, **fields: Any) -> None:
    state.put(TimedModifier(id=state.free_id("modifier"), who=who, **fields))


def set_objective(state: State, id: str, **changes: Any) -> None:
    """A marker that is put down stays where its carrier stood."""
    objective = state.get(Objective, id)
    state.put(objective.edited(at=position_of(state, objective), **changes))


def set_turn(state: State, **changes: Any) -> None:
    turn = state.get(Turn).edited(active=None, **changes)
    in_turns = turn.phase is Phase.ACTION and takes_turns(state)
    state.put(turn.but(acting=(turn.acting or first_with_someone_waiting(state, None)) if in_turns else None))


def start_counting(state: State) -> None:
    """For a match with miniatures that has left POW and turns to the players until now."""
    state.update(Setup, counted=True)
    set_turn(state)


def position_of(state: State, objective: Objective) -> Point:
    return state.get(Figure, objective.carrier).at if objective.carrier else objective.at


def _place_objective(state: State, objective: Objective, point: Point) -> None:
    """Let go on a character, it is picked up."""
    at = (round(min(max(point[0], 0), TABLE), 2), round(min(max(point[1], 0), TABLE), 2))
    carrier = next((body.id for body in bodies(state) if not body.is_scenery and body.covers(at)), None)
    owner = state.get(Figure, carrier).team if carrier else objective.owner
    state.put(objective.but(at=at, carrier=carrier, owner=owner))


def _make_room(state: State, id: str) -> None:
    if has_board(state):
        current = piece(state, id)
        wanted = Spot(current.at, current.on, level_of(state, current))
        put(state, id, nearest_clear(upright(state, id), wanted, _others(state, id)))


def _others(state: State, id: str) -> list[Body]:
    return obstacles(state, but={id, *(each.id for each in load_on(state, id))})
