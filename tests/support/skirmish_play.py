"""Random skirmish matches, actions and throws, and what must hold after each."""

import math
from itertools import combinations

from carambola import limits
from carambola.engine.game import MatchPlan
from carambola.engine.setup import Setup, Team
from carambola.engine.state import State
from carambola.files.teams import sample_rosters
from carambola.skirmish import edits
from carambola.skirmish.attacks import UseAttack
from carambola.skirmish.cards import Card, Skill, Squad
from carambola.skirmish.characters import Character, characters_in_play
from carambola.skirmish.checks import Check
from carambola.skirmish.game import GAME
from carambola.skirmish.geometry.bodies import bodies, body_of, upright
from carambola.skirmish.geometry.placing import is_on_table, set_against
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.moves import Move, manner_of
from carambola.skirmish.new_match import TABLES
from carambola.skirmish.palette import PALETTE
from carambola.skirmish.pieces import TABLE, Condition, Figure, Objective, Scenery, pieces_in_play
from carambola.skirmish.powers import UsePower
from carambola.skirmish.previews import (
    others_in_play,
    preview_move,
    preview_throw,
)
from carambola.skirmish.prospects import enemies_of
from carambola.skirmish.rounds import Award, EndMatch, EndRound, round_limit
from carambola.skirmish.scenario import Scenario
from carambola.skirmish.scenarios.ready_made import TITLES
from carambola.skirmish.throw import Throw
from carambola.skirmish.turn import Score, Turn
from support.skirmish_cards import random_cards


def random_house_rules(rng):
    return HouseRules(
        critical=rng.choice(["none", "doubles"]),
        defensive_improvement_cost=rng.randint(0, 2),
        safe_fall=rng.choice([0, 2, 4]),
        fall_step=rng.choice([1, 1.5, 2]),
        rounds=rng.randint(1, 4),
        initiative_counters=rng.randint(1, 3),
        stand_up_cost=rng.randint(0, 2),
        overload_buys=rng.choice(["either", "both"]),
        passes=rng.randint(0, 1),
    )


def random_plan(rng, cards=()):
    """Teams drawn from those cards; or else the sample teams, or made-up cards with every kind of rule."""
    if cards or rng.random() < 0.7:
        pool = rng.sample(cards := cards or random_cards(rng), min(2 * rng.randint(3, 6), len(cards)))
        rosters = [Squad(name=name, members=pool[side::2]) for side, name in enumerate(("Left", "Right"))]
    else:
        rosters = rng.sample(sample_rosters("skirmish"), 2)
    return MatchPlan(
        rosters=rosters,
        house_rules=random_house_rules(rng),
        board=rng.random() < 0.75,
        counted=rng.random() < 0.7,
        options={"table": rng.choice(list(TABLES)), "scenario": rng.choice(["", "", *TITLES])},
    )


_WEIGHTS = {
    "stand-up": 20,
    "take": 20,
    "pick-up": 20,
    "drop": 0.2,
    "attack": 4,
    "throw": 4,
    "move": 4,
    "power": 2,
    "end-activation": 0.7,
}


def random_action(state, rng):
    """One of the core's prospects or, now and then, something that the players may do at any time."""
    luck, actors = rng.random(), GAME.actors(state)
    if luck < 0.03:
        return Award(team=rng.choice(state.all(Team)).id, points=rng.randint(-1, 3), reason=rng.choice(["", "A&B"]))
    if luck < 0.031 and actors:
        return rng.choice([EndMatch(), EndRound()])
    if luck < 0.04 and (able := characters_in_play(state)):
        return Check(by=rng.choice(able).id, attribute=rng.choice(["agility", "stamina", "willpower"]))
    moves_on = luck < 0.12 or not actors
    for who in [""] * moves_on + rng.sample(actors, len(actors)) + [""]:
        open = [each for each in GAME.prospects(state, who) if not each.why_not]
        for prospect in sorted(open, key=lambda each: rng.expovariate(_WEIGHTS.get(each.name, 1))):
            if ways := prospect.actions():
                return _varied(state, _likely_way(state, ways, rng), rng)
    raise AssertionError("nothing can be done")


def _likely_way(state, ways, rng):
    """Most moves close with the enemy, an objective or a zone, so that something happens."""
    if not isinstance(ways[0], Move) or rng.random() < 0.3 or not (enemies := enemies_of(state, ways[0].by)):
        return rng.choice(ways)
    prizes = (
        [each.at for each in state.all(Objective)] + list(scenario.zones) if (scenario := state.find(Scenario)) else []
    )
    goal = rng.choice(prizes) if prizes and rng.random() < 0.5 else state.get(Figure, rng.choice(enemies)).at
    return min(ways, key=lambda way: math.dist(way.to, goal))


def _varied(state, action, rng):
    if isinstance(action, Throw | UseAttack):
        return action.but(cover=rng.random() < 0.2)
    if isinstance(action, Move) and rng.random() < 0.15:
        winding = action.but(via=(_point_near(state.get(Figure, action.by).at, rng, 0, 1),), rough=rng.random() < 0.3)
        return action if preview_move(state, winding).objections else winding
    return action.but(at=None) if isinstance(action, UsePower) and rng.random() < 0.2 else action


def _point_near(at, rng, least, most):
    angle, distance = rng.uniform(0, math.tau), rng.uniform(least, most)
    return round(at[0] + distance * math.cos(angle), 2), round(at[1] + distance * math.sin(angle), 2)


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
    assert turn.round <= (round_limit(state) or limits.STAT)
    assert turn.active is None or state.get(Figure, turn.active).team == turn.acting
    if not state.get(Setup).board:
        return
    for piece in pieces_in_play(state):
        assert is_on_table(upright(state, piece.id), piece.at), piece
        assert piece.on is None or body_of(state, piece.on).gap_to(body_of(state, piece.id)) <= 0, piece
    for first, second in combinations(bodies(state), 2):
        is_squeezed = second.is_scenery and not first.is_scenery and manner_of(Character(state, first.id)).squeezes
        assert is_squeezed or not first.overlaps(second), (first, second)
