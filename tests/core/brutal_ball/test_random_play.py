from random import Random

import pytest

from carambola.brutal_ball.game import GAME
from carambola.brutal_ball.marks import TrickMark
from carambola.brutal_ball.movement import fielded
from carambola.brutal_ball.records import Fixture, Turn
from carambola.engine.driver import Run
from support.brutal_ball_play import check_invariants, random_action, random_plan, random_throw


@pytest.mark.parametrize("seed", range(4))
def test_every_throw_ends_with_each_piece_in_one_place(seed):
    rng = Random(seed)
    for _ in range(150):
        run = Run(*random_throw(rng)).play_out(rng)
        assert run.step is None and not run.refused
        check_invariants(run.state)
        struck = GAME.struck(run.play.entries)
        assert len(struck) == len(set(struck)) and "projectile" not in struck


def test_matches_on_a_board_reach_their_end():
    rng, kinds = Random(1), set()
    for plan in [plan for plan in (random_plan(rng) for _ in range(10)) if plan.board]:
        state = GAME.new_match(plan)
        while not GAME.standing(state).finished:
            run = Run(state, random_action(state, rng)).play_out(rng)
            assert run.step is None and not run.refused
            if run.action.do in ("move", "charge", "formation") and not any(
                mark.name in ("uncontrollable", "infiltrated") for mark in state.all(TrickMark)
            ):
                before, now = (len(fielded(each, state.get(Turn).team)) for each in (state, run.state))
                assert now <= max(before, state.get(Fixture).side)
            check_invariants(state := run.state)
            kinds.add(run.action.do)
        assert len(GAME.standing(state).winners) == 1 or not plan.options["knock_out"]
    assert kinds >= {"move", "throw", "kick", "pass", "block", "charge", "climb", "trick", "formation", "end-turn"}
