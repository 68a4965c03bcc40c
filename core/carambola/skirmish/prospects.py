"""What a character, or the table, can do now, and why the rest cannot be done."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice

from carambola.engine.effects import Role
from carambola.engine.notes import Note, note
from carambola.engine.prospects import Prospect
from carambola.engine.state import State
from carambola.engine.steps import Action
from carambola.skirmish import rules
from carambola.skirmish.activations import (
    Activate,
    PassTurn,
    cannot_activate,
    cannot_pass,
    out_of_turn,
    team_due,
    waiting,
)
from carambola.skirmish.attacks import UseAttack, cannot_attack, is_aimed
from carambola.skirmish.cards import Attack, Reach
from carambola.skirmish.characters import Character, are_friends, characters_in_play
from carambola.skirmish.deployment import zones_of
from carambola.skirmish.geometry.bodies import CONTACT, bodies, body_of
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.geometry.placing import set_against
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.in_force import audience, can_be_helped
from carambola.skirmish.lasting import ACTIVATION
from carambola.skirmish.moments import Activated
from carambola.skirmish.moves import Move, PayForMove, StandUp, cannot_stand_up, why_no_move
from carambola.skirmish.nearness import is_within
from carambola.skirmish.pieces import MIDDLE, TABLE, Condition, Figure, Objective, Scenery, piece
from carambola.skirmish.powers import UsePower, cannot_use, helps, is_an_action, switched_on, takes
from carambola.skirmish.previews import (
    others_in_play,
    preview_attack,
    preview_move,
    preview_power,
    preview_refusals,
    why_no_throw,
    within_grasp,
)
from carambola.skirmish.questions.aiming import Aim
from carambola.skirmish.questions.destinations import ring
from carambola.skirmish.questions.fields import has_board
from carambola.skirmish.relocating import sensible_points
from carambola.skirmish.rounds import EndActivation, EndMatch, EndRound, NextRound, is_last_round
from carambola.skirmish.scenario import Scenario
from carambola.skirmish.scenarios.deploying import cannot_deploy, deployments, is_deploying, next_to_deploy
from carambola.skirmish.scenarios.objectives import objective_prospects
from carambola.skirmish.shapes import Relocate
from carambola.skirmish.throw import Throw, longest_throw
from carambola.skirmish.traits import Ability
from carambola.skirmish.turn import Phase, Turn, takes_turns
from carambola.skirmish.usage import used_up

_SLACK = 0.05
"""Inches left over, for rounding."""


def actors(state: State) -> list[str]:
    """The character in mid-activation, or those who may start the next."""
    turn = state.get(Turn)
    if turn.phase is not Phase.ACTION:
        return next_to_deploy(state) if is_deploying(state) else []
    if not takes_turns(state):
        return [each.id for each in characters_in_play(state)]
    return [turn.active] if turn.active else [each.id for each in waiting(state, team_due(state))]


def prospects(state: State, who: str) -> list[Prospect]:
    if not who:
        return list(_of_the_table(state))
    character = Character(state, who)
    return [*(_of_a_character(character) if character.in_play else ()), *_of_its_turn(character)]


def _one(name: str, why_not: Iterable[Note], action: Action, subject: str = "") -> Prospect:
    return Prospect(name, tuple(why_not), lambda: [action], subject)


def _of_the_table(state: State) -> Iterator[Prospect]:
    turn = state.get(Turn)
    if turn.phase is Phase.OVER:
        return
    in_turns = turn.phase is Phase.ACTION and takes_turns(state)
    if in_turns:
        due = team_due(state)
        if due and (state.get(HouseRules).passes or due in turn.passes):
            yield _one("pass", cannot_pass(state, due), PassTurn(team=due))
        yield _one("end-round", [note("some-still-to-act", rules.ACTIVATIONS)] if due else [], EndRound())
    elif turn.phase is Phase.DEPLOYMENT or not is_last_round(state):
        yield _one("next-round", [], NextRound())
    elif turn.phase is Phase.FINAL:
        yield _one("end-match", [], EndMatch())
    else:
        yield _one("end-round", [], EndRound())


def _of_its_turn(character: Character) -> Iterator[Prospect]:
    if (ending := EndActivation(by=character.id)).fits(character.state):
        yield _one("end-activation", out_of_turn(character), ending)


def _of_a_character(character: Character) -> Iterator[Prospect]:
    state, id = character.state, character.id
    if is_deploying(state):
        yield Prospect("deploy", tuple(cannot_deploy(state, id)), partial(deployments, character))
    if _has_something_to_begin(character):
        yield _one("activate", cannot_activate(character), Activate(by=id))
    if character.figure.state is Condition.KNOCKED_DOWN:
        yield _one("stand-up", cannot_stand_up(character), StandUp(by=id))
    yield Prospect("throw", tuple(why_no_throw(state, id)), partial(throws, state, id))
    if takes_turns(state) and has_board(state):
        yield Prospect("move", tuple(why_no_move(character)), partial(moves, character))
    elif takes_turns(state):
        for cost in range(1, len(character.speeds) + 1):
            yield _one("paid-move", why_no_move(character, cost), PayForMove(by=id, cost=cost), str(cost))
    yield from objective_prospects(character)
    for attack in character.card.attacks:
        yield Prospect(
            "attack", tuple(cannot_attack(character, attack)), partial(attacks, character, attack), attack.name
        )
    for power in filter(is_an_action, character.powers):
        if takes(power) == "throw":
            yield Prospect(
                "throw", tuple(why_no_throw(state, id, power.name)), partial(throws, state, id, power.name), power.name
            )
        else:
            why_not = cannot_use(character, power) or preview_power(state, UsePower(by=id, power=power.name))
            yield Prospect("power", tuple(why_not), partial(uses, character, power), power.name)


def _has_something_to_begin(character: Character) -> bool:
    """Whether beginning its activation could do anything. If not, its first action begins it unnoticed."""
    state = character.state
    if state.get(Turn).active == character.id:
        return False
    if not takes_turns(state) and any(each.until == ACTIVATION for each in character.timed_modifiers):
        return True
    return any(
        moment is Activated
        and (each.who == character.id) == (listener.role is Role.WHO)
        and not used_up(character, each)
        for each in audience(state).held
        if are_friends(state, each.who, character.id) and each.is_live(state)
        for moment, listener in each.effect.listeners
    )


def enemies_of(state: State, id: str) -> list[str]:
    return [each.id for each in characters_in_play(state) if not are_friends(state, id, each.id)]


def throws(state: State, by: str, power: str = "") -> Iterator[Throw]:
    """At every enemy and piece of scenery in range, and at a few points."""
    board = has_board(state)
    grasp = within_grasp(state, by, power) if board else dict.fromkeys(others_in_play(state, by), ())
    for projectile in (id for id, objections in grasp.items() if not objections):
        far = longest_throw(Character(state, by), projectile, power)
        aims: list[Aim] = [*enemies_of(state, by), *(each.id for each in state.all(Scenery) if each.in_play)]
        aims = [id for id in aims if isinstance(id, str) and is_within(state, by, id, far) is not False]
        for aim in (*aims, *(ring(state.get(Figure, by).at, far, 4) if board else [MIDDLE])):
            throw = Throw(by=by, projectile=projectile, at=aim, power=power)
            if aim != projectile and not preview_refusals(state, throw):
                yield throw


def attacks(attacker: Character, attack: Attack) -> Iterator[UseAttack]:
    state, by = attacker.state, attacker.id
    if attack.reach is Reach.WAVE:
        aims: Sequence[str | None] = [None]
    else:
        aims = enemies_of(state, by)
    for aim in aims:
        action = UseAttack(by=by, attack=attack.name, at=aim)
        if is_aimed(attack):
            if aim and is_within(state, by, aim, attack.range) is not False and not preview_attack(state, action):
                yield action
        elif not has_board(state) or set(action.area(state).measure()) & set([aim] if aim else enemies_of(state, by)):
            yield action


def uses(user: Character, power: Ability) -> Iterator[UsePower]:
    state, shape = user.state, power.power and power.power.effect
    aims: Iterable[Aim | None] = [None]
    if switched_on(user, power):
        pass
    elif takes(power) == "character":
        wanted = (each.id for each in characters_in_play(state) if (each.team == user.team) == helps(power))
        aims = [id for id in wanted if not helps(power) or can_be_helped(state, id, user.id)]
    elif isinstance(shape, Relocate) and has_board(state):
        aims = chain(
            _goals(user, 2 * TABLE if shape.inches is None else shape.inches),
            islice(sensible_points(state, user, shape), 2),
        )
    for aim in aims:
        if not preview_power(state, action := UsePower(by=user.id, power=power.name, at=aim)):
            yield action


def moves(walker: Character) -> Iterator[Move]:
    tried = (Move(by=walker.id, to=goal) for goal in destinations(walker))
    return (move for move in tried if not preview_move(walker.state, move).objections)


def destinations(walker: Character) -> list[Point]:
    """Into contact with what is near, as far toward each enemy, objective and zone as each Speed goes, and away."""
    toward = (_goals(walker, speed) for speed in walker.speeds)
    return list(dict.fromkeys(chain(*toward, ring(walker.figure.at, walker.speeds[0] - _SLACK, 4))))


def _goals(mover: Character, inches: float) -> Iterator[Point]:
    state, own = mover.state, body_of(mover.state, mover.id)
    for body in bodies(state, but=(mover.id,)):
        if own.is_near(body, inches) and CONTACT < own.gap_to(body) <= inches:
            yield set_against(own, body)
    for at in (
        *(piece(state, id).at for id in enemies_of(state, mover.id)),
        *(each.at for each in state.all(Objective) if not each.carrier),
        *(zone.nearest_to(own.at, 1) for zone in zones_of(state.find(Scenario)) if not zone.holds(own.at)),
    ):
        share = min((inches - _SLACK) / (math.dist(own.at, at) or 1), 1)
        yield round(own.at[0] + (at[0] - own.at[0]) * share, 2), round(own.at[1] + (at[1] - own.at[1]) * share, 2)
