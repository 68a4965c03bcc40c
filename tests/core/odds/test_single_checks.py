"""One roll's chances, against icepool."""

import icepool
import pytest

from carambola.engine.answers import Outcome
from carambola.engine.dice import ChargeDie
from carambola.engine.notes import Mark, Rule
from carambola.engine.pool_check import PoolCheck
from carambola.engine.rolls import Modifier, Unit
from carambola.engine.sum_roll import SumRoll

STEP = {"name": "roll", "rule": Rule("rule", Mark.PAGE), "who": "", "owner": ""}
VARIANTS = [ChargeDie(hits_on, explodes) for hits_on in range(1, 7) for explodes in (True, False)]


def their_pool(normal, charge, die):
    def face(value):
        hit = int(value >= die.hits_on)
        return hit + icepool.Again if value == 6 and die.explodes else hit

    one_dx = icepool.Die([face(value) for value in range(1, 7)], again_depth=14, again_end=0)
    return normal @ icepool.d6.map(lambda value: int(value == 6)) + charge @ one_dx


def our_pool(normal, charge):
    return Modifier("", normal, Unit.D6), Modifier("", charge, Unit.DX)


@pytest.mark.parametrize("die", VARIANTS, ids=str)
@pytest.mark.parametrize(("own", "against"), [((5, 0), (0, 4)), ((3, 4), (2, 3)), ((0, 0), (0, 1)), ((2, 0), (0, 0))])
def test_every_margin_of_a_check(die, own, against):
    check = PoolCheck(**STEP, own=our_pool(*own), against=our_pool(*against), charge_die=die)
    ours = {answer.sixes[0] - answer.sixes[1]: chance for chance, answer in check.branches()}
    theirs = their_pool(*own, die) - their_pool(*against, die)
    for margin in {*ours, *theirs}:
        assert ours.get(margin, 0) == pytest.approx(float(theirs.probability(margin)), abs=1e-9)


def test_the_margins_that_a_rule_does_not_tell_apart_are_added_together():
    check = PoolCheck(**STEP, own=our_pool(12, 0), against=our_pool(0, 15), charge_die=ChargeDie(), margins=(-4, 1))
    theirs = (their_pool(12, 0, ChargeDie()) - their_pool(0, 15, ChargeDie())).clip(-4, 1)
    ours = {answer.sixes[0] - answer.sixes[1]: chance for chance, answer in check.branches()}
    assert ours == pytest.approx({margin: float(theirs.probability(margin)) for margin in theirs}, abs=1e-9)


@pytest.mark.parametrize("dice", [2, 3])
@pytest.mark.parametrize("target", [1, 8, 16, 17, 23, 40])
def test_beating_a_number_and_rolling_under_it(dice, target):
    sides = {"own": (Modifier("", dice, Unit.D8), Modifier("", 6)), "against": (Modifier("", target),)}
    total = dice @ icepool.d8 + 6
    for roll_under, comparison in ((False, ">"), (True, "<=")):
        ours = SumRoll(**STEP, **sides, roll_under=roll_under).chances().get(Outcome.SUCCESS, 0)
        assert ours == pytest.approx(float(total.probability(comparison, target)))


@pytest.mark.parametrize("dice", [2, 3])
def test_a_hit_with_two_equal_dice(dice):
    roll = SumRoll(**STEP, own=(Modifier("", dice, Unit.D8),), against=(Modifier("", 10),), doubles_matter=True)
    critical = icepool.map(lambda *faces: sum(faces) > 10 and len(set(faces)) < dice, *[icepool.d8] * dice)
    ours = sum(chance for chance, each in roll.branches() if sum(each.dice) > 10 and len(set(each.dice)) < dice)
    assert ours == pytest.approx(float(critical.probability(True)))
