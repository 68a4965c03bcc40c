"""A small table of made-up cards, played with scripted dice."""

import functools

import pytest

from carambola.engine.answers import Answer
from carambola.engine.driver import Run
from carambola.engine.questions import Question
from carambola.engine.setup import Setup, Team
from carambola.engine.situation import Line, Script
from carambola.engine.state import State
from carambola.skirmish.attacks import UseAttack
from carambola.skirmish.cards import Attack, Card, Power
from carambola.skirmish.characters import Character
from carambola.skirmish.game import GAME
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.pieces import Figure, Profile, Scenery
from carambola.skirmish.powers import UsePower
from carambola.skirmish.shapes import Bestow, Influence, Special, Trait
from carambola.skirmish.traits import TRAITS
from carambola.skirmish.turn import Score, Turn

HIT, MISS = [6, 5], [1, 2]
"""For Attack 6 against Defense 16."""
PASS, FAIL = [1, 2], [8, 7]
TOUCHING = 11.2
"""Where a usual base touches one at x = 10."""
_DICE = ("grab", "hit", "agility", "stamina", "willpower", "push", "reroll")


def plays(*names):
    """Marks a test as playing those rules. It is run again without each of them, and must then fail."""

    def decorate(test):
        @functools.wraps(test)
        def with_and_without():
            test()
            for name in names:
                with pytest.MonkeyPatch.context() as patch, pytest.raises(AssertionError):
                    patch.setattr(TRAITS[name], "listeners", [])
                    test()

        with_and_without.plays = names
        return with_and_without

    return decorate


def red(id, x=10, y=18, *, team="red", **fields):
    """`blow` and `shot` change its two attacks, which do 2 damage for 2 POW."""
    live = {name: fields.pop(name) for name in ("pow", "damage", "state", "on") if name in fields}
    blow = Attack(name="Blow", **fields.pop("blow", {}))
    shot = Attack(name="Shot", **{"reach": "ranged", "range": 12} | fields.pop("shot", {}))
    card = Card(**{"name": id.title(), "attacks": (blow, shot)} | fields)
    return Profile(id=id, card=card), Figure(id=id, team=team, at=(x, y), **{"pow": 9} | live)


def blue(id, x=TOUCHING, y=18, **fields):
    return red(id, x, y, team="blue", **fields)


def wall(id, x, y=18, rect=(0.5, 6), **fields):
    return (Scenery(id=id, at=(x, y), rect=rect, **{"height": 4, "size": 4, "sp": 5} | fields),)


def power(effect, name="Gift", cost=1, use="Active", range=0, frequency="basic"):
    return Power(name=name, cost=cost, use=use, range=range, frequency=frequency, effect=effect)


def special(rule, amount=0, of="", **fields):
    return power(Special(name=rule, amount=amount, of=of), **{"cost": 0, "use": "Passive"} | fields)


def having(name, amount=0, of=""):
    return Influence(traits=(Trait(name=name, amount=amount, of=of),))


def always(name, amount=0, of=""):
    """A passive power that gives its holder a state."""
    return power(Bestow(influence=having(name, amount, of)), name="Nature", cost=0, use="Passive")


class Table:
    def __init__(self, *pieces, turns=False, board=True, **house):
        teams = [record for id in ("red", "blue") for record in (Team(id=id, name=id), Score(id=id))]
        setup, turn = Setup(practice=not turns, board=board), Turn(acting="red" if turns else None)
        self.state = State([setup, HouseRules(**house), turn, *teams, *(each for piece in pieces for each in piece)])
        self.run = None

    def __getitem__(self, id):
        return self.state.find(Figure, id) or self.state.get(Scenery, id)

    def character(self, id):
        return Character(self.state, id)

    def start(self, action, *answers, facts=None):
        """Plays as far as the answers go: (step, who, dice or choice). `facts` answers questions, by step."""
        lines = [
            Line(step=step, who=who, **{"dice" if step in _DICE else "choice": value}) for step, who, value in answers
        ]
        self.script = Script(tuple(lines))

        def answer_for(run, step):
            if isinstance(step, Question):
                return Answer(facts=facts[step.name]) if step.name in (facts or {}) else None
            return self.script.answer_for(run, step)

        assert action.fits(self.state)
        self.run = Run(self.state, action).advance(answer_for)
        return self.run

    def do(self, action, *answers, facts=None):
        """Plays an action that is allowed, and that takes exactly those answers."""
        run = self.start(action, *answers, facts=facts)
        assert (run.refused, run.step and run.step.name, self.script.unused) == ((), None, {})
        assert not GAME.faults(run.state)
        self.state = run.state
        return self

    def refusal(self, action):
        run = self.start(action)
        return run.refused[0].code if run.refused else None

    def blow(self, by, at, dice=HIT, *answers, attack="Blow", cover=False, facts=None):
        rolls = [("hit", by, dice)] if dice else []
        return self.do(UseAttack(by=by, attack=attack, at=at, cover=cover), *rolls, *answers, facts=facts)

    def shoot(self, by, at, dice=HIT, *answers, **more):
        return self.blow(by, at, dice, *answers, attack="Shot", **more)

    def use(self, by, at=None, *answers, name="Gift", facts=None):
        return self.do(UsePower(by=by, power=name, at=at), *answers, facts=facts)

    @property
    def rolls(self):
        """The last action's, each as (total, against)."""
        return [(each.args["total"], each.args["against"]) for each in self.run.play.entries if each.code == "roll.sum"]

    @property
    def asked(self):
        """The steps that a player would have had to answer."""
        return [each.step.name for each in self.run.trail if each.step.automatic(self.run.has_board) is None]

    def damage(self, *ids):
        return [self[id].damage for id in ids]
