"""Which of a character's moves, attacks and throws are worth running the rules on."""

import math
from collections.abc import Iterator, Sequence

from carambola.coaching.tactics import Candidate, Outlook, Tactics
from carambola.engine.game import MatchPlan, Roster
from carambola.engine.prospects import Prospect
from carambola.engine.state import State
from carambola.engine.steps import Action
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
from carambola.skirmish.pieces import Figure, Objective, Scenery
from carambola.skirmish.previews import preview_move
from carambola.skirmish.rounds import EndActivation
from carambola.skirmish.scenario import Scenario
from carambola.skirmish.scenarios.deploying import Deploy, is_deploying
from carambola.skirmish.scenarios.objectives import carried_by, holder_of
from carambola.skirmish.throw import Throw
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

    def outlook(self, state: State, resting: str = "") -> Outlook:
        return outlook(state, resting)

    def posture(self, state: State, who: str) -> float:
        view = _View(state, who)
        huddle = sum(math.dist(view.at, each) < _ELBOW_ROOM for each in view.friends)
        return -_AN_INCH * (view.to_go(view.at) + huddle * (4 if is_deploying(state) else 0.3))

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
                found += _moves(view, prospect, width) if not ahead else []
            elif prospect.name == "deploy":
                places = [each for each in prospect.actions() if isinstance(each, Deploy)]
                found += map(Candidate, sorted(places, key=lambda each: round(view.to_go(each.to), 6))[:10])
            elif prospect.name == "throw":
                found += map(Candidate, _throws(view, prospect, width if ahead else 3 * width))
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


def _throws(view: _View, prospect: Prospect, count: int) -> Iterator[Throw]:
    """An enemy can be thrown anywhere, and scenery at the enemy. Friends are spared."""
    state, enemies = view.state, {each.id for each in view.enemies}
    throws = [each for each in prospect.actions() if isinstance(each, Throw)]
    for projectile in dict.fromkeys(each.projectile for each in throws):
        if not are_friends(state, view.me.id, projectile):
            own = [each for each in throws if each.projectile == projectile]
            yield from list(through_enemies(state, own[0], closely=False))[:count]
            aimed = [each for each in own if each.at in enemies]
            yield from (aimed or own * (projectile in enemies))[: max(count // 2, 1)]


def _moves(view: _View, prospect: Prospect, width: int) -> list[Candidate]:
    """The best placed, those into contact with an enemy or something to throw, and the shortest steps forward."""
    state, own = view.state, body_of(view.state, view.me.id)
    ways = [each for each in prospect.actions() if isinstance(each, Move)] + list(_toward_zones(view))
    ways.sort(key=lambda way: (round(view.to_go(way.to), 6), round(math.dist(view.at, way.to), 6)))

    def beside(ids: Sequence[str]) -> list[Move]:
        bodies = [body_of(state, id) for id in ids]
        return [way for way in ways if any(own.moved(way.to, each.bottom).gap_to(each) <= _TOUCHING for each in bodies)]

    strength = view.me.stat("strength")
    liftable = [each.id for each in state.all(Scenery) if each.in_play and each.size < strength]
    short = [way for way in ways if math.dist(view.at, way.to) <= view.me.speeds[0]]
    on_a_prize = [way for way in ways if any(math.dist(way.to, at) <= base_radius(view.me.card) for at in view.prizes)]
    chosen = [
        *on_a_prize[:width],
        *beside([each.id for each in view.enemies[:4]])[: width + 1],
        *ways[:width],
        *short[:1],
        *beside(liftable)[:width],
    ]
    return [Candidate(way, prepares=True) for way in dict.fromkeys(chosen)]


def _toward_zones(view: _View) -> Iterator[Move]:
    (x, y), inches = view.at, max(view.me.speeds) - _SLACK
    for zone in view.zones:
        share = min(inches / (math.dist(view.at, zone) or 1), 1)
        move = Move(by=view.me.id, to=(round(x + (zone[0] - x) * share, 2), round(y + (zone[1] - y) * share, 2)))
        if not preview_move(view.state, move).objections:
            yield move


TACTICS = SkirmishTactics()
