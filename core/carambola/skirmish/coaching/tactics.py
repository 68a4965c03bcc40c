"""Which of a character's moves, attacks and throws are worth running the rules on."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice

from carambola.coaching.tactics import Candidate, Outlook, Tactics
from carambola.engine.game import MatchPlan, Roster
from carambola.engine.prospects import Prospect
from carambola.engine.state import State
from carambola.engine.steps import Action, Step
from carambola.skirmish.activations import team_due
from carambola.skirmish.attacks import UseAttack
from carambola.skirmish.cards import base_radius
from carambola.skirmish.characters import Character, are_friends
from carambola.skirmish.coaching.aims import through_enemies
from carambola.skirmish.coaching.outlook import outlook
from carambola.skirmish.deployment import zones_of
from carambola.skirmish.game import GAME
from carambola.skirmish.geometry.bodies import body_of
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.moves import Move
from carambola.skirmish.nearness import is_within
from carambola.skirmish.pieces import Figure, Objective, Piece, Scenery
from carambola.skirmish.previews import preview_move, preview_refusals, within_grasp
from carambola.skirmish.prospects import destinations
from carambola.skirmish.questions.destinations import ring
from carambola.skirmish.rounds import EndActivation
from carambola.skirmish.scenario import Scenario
from carambola.skirmish.scenarios.deploying import Deploy, is_deploying
from carambola.skirmish.scenarios.objectives import carried_by, holder_of
from carambola.skirmish.throw import Throw, longest_throw
from carambola.skirmish.turn import Phase, Turn, takes_turns

DUEL_SCENARIOS = ("big-combat", "the-relic", "energy-pillars")
_AN_INCH = 0.03
"""The points that a character gains by an inch toward where it is wanted."""
_SAFE = 12.0
_ELBOW_ROOM = 2.5
_TOUCHING = 0.1
_SLACK = 0.05


class _View:
    """The table as one character sees it."""

    def __init__(self, state: State, who: str) -> None:
        self.state, self.me = state, Character(state, who)
        self.at, team = self.me.figure.at, self.me.team
        others = [each for each in state.all(Figure) if each.in_play and each.id != who]
        self.enemies = sorted(
            (each for each in others if each.team != team), key=lambda each: math.dist(each.at, self.at)
        )
        self.friends = [each.at for each in others if each.team == team]
        self.range = max((attack.range for attack in self.me.card.attacks), default=0) * 0.7 + 1.5
        self.carries = bool(carried_by(state, who))
        scenario = state.find(Scenario)
        self.zones = [zone.spread()[0] for zone in zones_of(scenario)] if scenario and scenario.per_zone else []
        open = [each.at for each in state.all(Objective) if holder_of(state, each) != team] if scenario else []
        self.prizes = [*open, *self.zones]

    def to_go(self, at: Point) -> float:
        """The inches from there to where it should be. Two friends are enough for one objective."""
        to_enemy = min((math.dist(at, each.at) for each in self.enemies), default=0.0)
        if self.carries:
            return max(_SAFE - to_enemy, 0) / 2
        gaps = [(prize, math.dist(at, prize)) for prize in self.prizes]
        crowded = (
            gap + 4 * max(sum(math.dist(each, prize) < gap for each in self.friends) - 1, 0) for prize, gap in gaps
        )
        to_fight = max(to_enemy - self.range, 0)
        return 0.7 * min(crowded) + 0.3 * to_fight if gaps else to_fight


class SkirmishTactics(Tactics):
    game = GAME
    plays = frozenset(("deploy", "activate", "stand-up", "move", "attack", "throw", "power", "take", "pick-up"))

    def outlook(self, state: State, resting: str = "", *, wary: bool = True) -> Outlook:
        return outlook(state, resting, wary)

    def posture(self, state: State, who: str) -> float:
        view = _View(state, who)
        huddle = sum(math.dist(view.at, each) < _ELBOW_ROOM for each in view.friends)
        return -_AN_INCH * (view.to_go(view.at) + huddle * (4 if is_deploying(state) else 0.3))

    def places(self, state: State) -> dict[str, tuple[Point | None, str | None]]:
        pieces: list[Piece] = [*state.all(Figure), *state.all(Scenery)]
        objectives = {each.id: (None if each.carrier else each.at, each.carrier) for each in state.all(Objective)}
        return {**{each.id: (each.at if each.in_play else None, None) for each in pieces}, **objectives}

    def due(self, state: State) -> str:
        actors = GAME.actors(state)
        return state.get(Figure, actors[0]).team if actors else team_due(state) or "" if _in_action(state) else ""

    def in_order(self, state: State) -> list[str]:
        """Those nearest to the enemy strike before they are struck."""

        def urgency(who: str) -> float:
            view = _View(state, who)
            return round(math.dist(view.at, view.enemies[0].at) if view.enemies else 0, 6) - view.me.card.level / 2

        return sorted(GAME.actors(state), key=urgency)

    def candidates(self, state: State, who: str, width: int, *, ahead: bool = False) -> list[Candidate]:
        if not Character(state, who).in_play:
            return []
        view, found = _View(state, who), list[Candidate]()
        for prospect in (each for each in GAME.prospects(state, who) if not each.why_not and each.name in self.plays):
            if prospect.name == "move":
                found += _moves(view, width) if not ahead else []
            elif prospect.name == "deploy":
                places = [each for each in prospect.actions() if isinstance(each, Deploy)]
                found += map(Candidate, sorted(places, key=lambda each: round(view.to_go(each.to), 6))[:10])
            elif prospect.name == "throw":
                found += map(Candidate, _throws(view, prospect.subject, width if ahead else 3 * width))
            elif prospect.name == "attack":
                found += map(Candidate, _attacks(view, prospect, width if ahead else width + 1))
            elif not ahead or prospect.name != "power":
                found += (Candidate(each, prepares=True) for each in prospect.actions()[: width + 1])
        return found

    def goes_on(self, state: State, who: str) -> bool:
        return state.get(Figure, who).in_play and (state.get(Turn).active == who or not takes_turns(state))

    def rest(self, state: State, who: str) -> Action | None:
        if is_deploying(state):
            return Deploy(by=who, to=state.get(Figure, who).at)
        return EndActivation(by=who)

    def bears_on_the_rest(self, step: Step) -> bool:
        """POW spent on an Overload is not there for another attack."""
        return step.name in ("hit", "grab")

    def must_act(self, state: State) -> bool:
        return is_deploying(state)

    def move_on(self, state: State) -> Action:
        ways = (each.actions() for each in GAME.prospects(state, "") if each.name != "pass")
        return next(way for each in ways for way in each)

    def duel_plan(self, rosters: Sequence[Roster], *, short: bool, variant: int) -> MatchPlan:
        options = {"scenario": DUEL_SCENARIOS[variant % len(DUEL_SCENARIOS)]}
        return MatchPlan(rosters=rosters, house_rules=HouseRules(rounds=3) if short else HouseRules(), options=options)


def _in_action(state: State) -> bool:
    return state.get(Turn).phase is Phase.ACTION


def _attacks(view: _View, prospect: Prospect, count: int) -> list[UseAttack]:
    """At carriers first, and then at the weakest."""

    def interest(attack: UseAttack) -> tuple[bool, int]:
        if not isinstance(attack.at, str):
            return False, 0
        target = Character(view.state, attack.at)
        return not carried_by(view.state, target.id), target.endurance - target.figure.damage

    return sorted((each for each in prospect.actions() if isinstance(each, UseAttack)), key=interest)[:count]


def _throws(view: _View, power: str, count: int) -> Iterator[Throw]:
    """An enemy can be thrown anywhere, and scenery at the enemy. Friends are spared."""
    state, who, enemies = view.state, view.me.id, [each.id for each in view.enemies]

    def legal(throws: Iterable[Throw], most: int) -> list[Throw]:
        return list(islice((each for each in throws if not preview_refusals(state, each)), most))

    for projectile, objections in within_grasp(state, who, power).items():
        if not objections and not are_friends(state, who, projectile):
            far = longest_throw(view.me, projectile, power)
            throw = Throw(by=who, projectile=projectile, at=view.at, power=power)
            yield from islice(through_enemies(state, throw, closely=False), count)
            scenery = [each.id for each in state.all(Scenery) if each.in_play] if projectile in enemies else []
            aims = [id for id in (*enemies, *scenery) if id != projectile and is_within(state, who, id, far)]
            away = ring(view.at, far, 4) if projectile in enemies else []
            yield from legal((throw.but(at=aim) for aim in (*aims, *away)), max(count // 2, 1))


def _moves(view: _View, width: int) -> list[Candidate]:
    """The best placed, those into contact with an enemy or something to throw, and the shortest steps forward.

    A wide search also looks in every direction, for a way out of harm.
    """
    state, own = view.state, body_of(view.state, view.me.id)
    farthest = max(view.me.speeds) - _SLACK
    goals = [*destinations(view.me), *_toward_zones(view), *ring(view.at, farthest, 16)]
    goals.sort(key=lambda to: (round(view.to_go(to), 6), round(math.dist(view.at, to), 6)))

    @cache
    def move_to(to: Point) -> Move | None:
        return None if preview_move(state, move := Move(by=view.me.id, to=to)).objections else move

    def first(count: int, points: Iterable[Point]) -> Iterator[Move]:
        return islice(filter(None, map(move_to, points)), count)

    def beside(ids: Sequence[str]) -> Iterator[Point]:
        others = [body_of(state, id) for id in ids]
        placed = ((to, own.moved(to, each.bottom), each) for to in goals for each in others)
        return (to for to, there, each in placed if there.is_near(each, _TOUCHING) and there.gap_to(each) <= _TOUCHING)

    strength, radius, slowest = view.me.stat("strength"), base_radius(view.me.card), view.me.speeds[0]
    liftable = [each.id for each in state.all(Scenery) if each.in_play and each.size < strength]
    chosen = [
        *first(width, (to for to in goals if any(math.dist(to, at) <= radius for at in view.prizes))),
        *first(width + 1, beside([each.id for each in view.enemies[:4]])),
        *first(width, goals),
        *first(1, (to for to in goals if math.dist(view.at, to) <= slowest)),
        *first(width, beside(liftable)),
    ]
    others = (way for way in first(8 * (width - 1), ring(view.at, farthest, 8)) if way not in chosen)
    return [*(Candidate(way, prepares=True) for way in dict.fromkeys(chosen)), *map(Candidate, others)]


def _toward_zones(view: _View) -> Iterator[Point]:
    (x, y), inches = view.at, max(view.me.speeds) - _SLACK
    for zone in view.zones:
        share = min(inches / (math.dist(view.at, zone) or 1), 1)
        yield round(x + (zone[0] - x) * share, 2), round(y + (zone[1] - y) * share, 2)


TACTICS = SkirmishTactics()
