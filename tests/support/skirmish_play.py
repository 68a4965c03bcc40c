"""Random skirmish matches, actions and throws, and what must hold after each."""

import math
from itertools import combinations

from carambola.engine.game import MatchPlan
from carambola.engine.setup import Setup, Team
from carambola.engine.state import State
from carambola.files.teams import sample_rosters
from carambola.skirmish import edits
from carambola.skirmish.activations import team_due, waiting
from carambola.skirmish.attacks import UseAttack, UsePower, cannot_attack, cannot_use, is_aimed
from carambola.skirmish.cards import Card, Skill
from carambola.skirmish.characters import Character, characters_in_play
from carambola.skirmish.checks import Check
from carambola.skirmish.game import GAME
from carambola.skirmish.geometry.bodies import bodies, body_of, upright
from carambola.skirmish.geometry.placing import is_on_table, set_against
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.moves import Move, StandUp, cannot_stand_up
from carambola.skirmish.new_match import TABLES
from carambola.skirmish.palette import PALETTE
from carambola.skirmish.pieces import TABLE, Condition, Figure, Objective, Scenery, pieces_in_play
from carambola.skirmish.previews import (
    others_in_play,
    preview_attack,
    preview_move,
    preview_throw,
    why_no_throw,
    within_grasp,
)
from carambola.skirmish.rounds import Award, EndActivation, EndMatch, EndRound, NextRound
from carambola.skirmish.throw import Throw
from carambola.skirmish.turn import Phase, Score, Turn, takes_turns


def random_house_rules(rng):
    return HouseRules(
        critical=rng.choice(["none", "doubles"]),
        defensive_improvement_cost=rng.randint(0, 2),
        safe_fall=rng.choice([0, 2, 4]),
        fall_step=rng.choice([1, 1.5, 2]),
        rounds=rng.randint(1, 4),
        initiative_counters=rng.randint(1, 3),
        stand_up_cost=rng.randint(0, 2),
    )


def random_plan(rng):
    return MatchPlan(
        rosters=rng.sample(sample_rosters("skirmish"), 2),
        house_rules=random_house_rules(rng),
        board=rng.random() < 0.75,
        options={"table": rng.choice(list(TABLES))},
    )


def random_action(state, rng):
    """One that the rules allow, as far as they can tell before anybody is asked anything."""
    turn, luck = state.get(Turn), rng.random()
    if luck < 0.05:
        return Award(team=rng.choice(state.all(Team)).id, points=rng.randint(-1, 3), reason=rng.choice(["", "A&B"]))
    if turn.phase is not Phase.ACTION:
        return NextRound()
    if luck < 0.051:
        return EndMatch()
    if not takes_turns(state):
        able = characters_in_play(state)
        action = _action_of(rng.choice(able), rng) if able and luck > 0.2 else None
        return action or NextRound()
    if luck < 0.055 or not (turn.active or waiting(state)):
        return EndRound()
    actor = turn.active or rng.choice(waiting(state, team_due(state))).id
    character = Character(state, actor)
    return (character.in_play and luck > 0.15 and _action_of(character, rng)) or EndActivation(by=actor)


def _action_of(character, rng):
    if not cannot_stand_up(character):
        return StandUp(by=character.id)
    if rng.random() < 0.02:
        return Check(by=character.id, attribute=rng.choice(["agility", "stamina", "willpower"]))
    makers = [_some_throw, _some_attack, _some_move, _some_power]
    if rng.random() < 0.3:
        rng.shuffle(makers)
    return next(filter(None, (make(character, rng) for make in makers)), None)


def _point_near(at, rng, least, most):
    angle, distance = rng.uniform(0, math.tau), rng.uniform(least, most)
    return round(at[0] + distance * math.cos(angle), 2), round(at[1] + distance * math.sin(angle), 2)


def _some_throw(thrower, rng):
    state, on_board = thrower.state, thrower.state.get(Setup).board
    others = others_in_play(state, thrower.id)
    if why_no_throw(state, thrower.id) or not others:
        return None
    for _ in range(8):
        projectile = rng.choice(list(within_grasp(state, thrower.id)) if on_board else others)
        at = rng.choice(others) if rng.random() < 0.8 else _point_near(thrower.figure.at, rng, 3, 12)
        throw = Throw(by=thrower.id, projectile=projectile, at=at, cover=rng.random() < 0.2)
        objections = preview_throw(state, throw).declared.objections
        if not [each for each in objections if on_board or each.code in ("too-heavy", "ally-ko", "bad-target")]:
            return throw
    return None


def _some_attack(attacker, rng):
    state = attacker.state
    attacks = [attack for attack in attacker.card.attacks if not cannot_attack(attacker, attack)]
    if not attacks:
        return None
    attack = rng.choice(attacks)
    if not is_aimed(attack):
        return UseAttack(by=attacker.id, attack=attack.name) if rng.random() < 0.3 else None
    targets = [each.id for each in characters_in_play(state) if each.team != attacker.team]
    targets += [each.id for each in state.all(Scenery) if each.in_play and rng.random() < 0.05]
    actions = [UseAttack(by=attacker.id, attack=attack.name, at=id) for id in rng.sample(targets, len(targets))]
    return next((a for a in actions if not state.get(Setup).board or not preview_attack(state, a)), None)


def _some_move(walker, rng):
    """Into contact with something if it can, or else toward an enemy."""
    state = walker.state
    if not state.get(Setup).board:
        return None
    own = body_of(state, walker.id)
    near = [body for body in bodies(state, but=(walker.id,)) if own.is_near(body, max(walker.speeds))]
    goals = [set_against(own, rng.choice(near))] if near and rng.random() < 0.6 else []
    if enemies := [each.figure.at for each in characters_in_play(state) if each.team != walker.team]:
        x, y = rng.choice(enemies)
        share = min(rng.choice(walker.speeds) * 0.95 / (math.dist(own.at, (x, y)) or 1), 1)
        goals.append((own.at[0] + (x - own.at[0]) * share, own.at[1] + (y - own.at[1]) * share))
    via = (_point_near(own.at, rng, 0, 1),) if rng.random() < 0.1 else ()
    moves = (Move(by=walker.id, to=goal, via=via, rough=rng.random() < 0.05) for goal in goals)
    return next((move for move in moves if not preview_move(state, move).objections), None)


def _some_power(user, rng):
    powers = [power for power in user.card.powers if not cannot_use(user, power)]
    return UsePower(by=user.id, power=rng.choice(powers).name) if powers and rng.random() < 0.5 else None


def _random_card(rng, name, **stats):
    usual = {
        "size": rng.choice([1, 2, 2, 3, 4]),
        "agility": rng.randint(3, 10),
        "defense": rng.randint(8, 16),
        "endurance": (rng.randint(1, 6), rng.randint(1, 4), rng.randint(1, 6)),
        "skills": tuple(skill for skill in Skill if rng.random() < 0.15),
        "resistance": rng.choice([{}, {}, {"physical": 1}, {"blunt": 2}]),
        "immunity": ("blunt",) if rng.random() < 0.05 else (),
        "weakness": ("physical",) if rng.random() < 0.1 else (),
    }
    return Card(name=name, **usual | stats)


def random_throw(rng):
    """A crowded practice table, often by an edge, and a throw on it that is allowed more often than not."""
    state = State([Setup(practice=True), random_house_rules(rng), Turn()])
    for colour, team in enumerate(("red", "blue")):
        state.put(Team(id=team, name=team.title(), colour=colour), Score(id=team))
    centre = (rng.uniform(3, TABLE - 3), rng.uniform(3, TABLE - 3))
    for type in rng.choices(list(PALETTE), k=rng.randint(1, 7)):
        changes = {"at": _point_near(centre, rng, 0, 10), "rotation": rng.choice([0, rng.randint(0, 359)])}
        id = edits.add_scenery(state, PALETTE[type].structure.but(**changes), type=type)
        edits.place(state, id, changes["at"])
    thrower = edits.add_character(state, "red", _random_card(rng, "Thrower", strength=rng.randint(5, 8)), centre)
    edits.place(state, thrower, centre)
    for number in range(rng.randint(3, 12)):
        id = edits.add_character(state, rng.choice(["red", "blue", "blue"]), _random_card(rng, f"Extra {number}"))
        on_scenery = rng.random() < 0.4
        near = rng.choice(state.all(Scenery)).at if on_scenery else centre
        edits.place(state, id, _point_near(near, rng, 0, 1 if on_scenery else 9))
        state.update(Figure, id, state=rng.choices(list(Condition)[:3], [8, 1, 1])[0])
    others = others_in_play(state, thrower)
    for _ in range(6):
        projectile = rng.choice(others)
        edits.place(state, thrower, set_against(body_of(state, thrower), body_of(state, projectile)))
        for _ in range(3):
            at = rng.choice(others) if rng.random() < 0.6 else _point_near(state.get(Figure, thrower).at, rng, 4, 12)
            throw = Throw(by=thrower, projectile=projectile, at=at, cover=rng.random() < 0.2)
            if not preview_throw(state, throw).declared.objections:
                return state, throw
    return state, throw


def check_invariants(state):
    assert not GAME.faults(state)
    for figure in state.all(Figure):
        assert figure.damage < Character(state, figure.id).endurance or not figure.in_play, figure
    for scenery in state.all(Scenery):
        assert scenery.damage < scenery.sp or scenery.destroyed, scenery
    for objective in state.all(Objective):
        assert objective.carrier is None or state.get(Figure, objective.carrier).in_play, objective
    turn = state.get(Turn)
    assert turn.round <= state.get(HouseRules).rounds
    assert turn.active is None or state.get(Figure, turn.active).team == turn.acting
    if not state.get(Setup).board:
        return
    for piece in pieces_in_play(state):
        assert is_on_table(upright(state, piece.id), piece.at), piece
        assert piece.on is None or body_of(state, piece.on).gap_to(body_of(state, piece.id)) <= 0, piece
    for first, second in combinations(bodies(state), 2):
        assert not first.overlaps(second), (first, second)
