from random import Random

import pytest

from carambola.coaching.review import reviewing
from carambola.coaching.tactics import tactics_of
from carambola.engine.answers import Answer
from carambola.engine.game import MatchPlan
from carambola.engine.match import Match
from carambola.files.teams import sample_rosters

BALL = tactics_of("brutal-ball")


def picking_up(sixes, spends=()):
    plan = MatchPlan(rosters=sample_rosters("brutal-ball")[:2], house_rules=BALL.game.house_rules())
    match = Match.new(BALL.game, plan)
    match.rng = Random(1)
    match.begin(match.action_from({"do": "move", "by": "north-4", "path": [[10, y] for y in range(8)]}))
    match.answer(match.step.default())
    chances = match.step.as_declared(Answer(spends=spends)).chances()
    match.answer(Answer(sixes=sixes, spends=spends))
    while match.step:
        match.roll()
    *_, review = reviewing("brutal-ball", match.state, match.done)
    return review.luck["north"], chances


@pytest.mark.parametrize("spends", [(), ("train-own",)])
def test_luck_averages_to_nothing_whatever_was_spent_on_the_roll(spends):
    (good, chances), (tie, _), (bad, _) = (picking_up(sixes, spends) for sixes in ((1, 0), (0, 0), (0, 1)))
    assert bad < 0 < good
    assert chances["success"] * good + chances["tie"] * tie + chances["failure"] * bad == pytest.approx(0, abs=0.002)
