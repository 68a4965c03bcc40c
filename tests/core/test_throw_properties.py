"""Seeded random boards and answers, in both games."""

from random import Random

import pytest

from carambola.engine.match import Match
from carambola.games import game_named
from support.matches import MOST_STEPS, PLAY, check_undo_and_redo, random_answer, reopened, wild_answer


def random_throws(game, seeds):
    for seed in seeds:
        rng = Random(seed)
        state, action = PLAY[game].random_throw(rng)
        match = Match(game_named(game), state)
        match.begin(action)
        yield rng, state, match


@pytest.mark.parametrize("answer", [random_answer, wild_answer])
@pytest.mark.parametrize("game", PLAY)
def test_every_throw_ends_with_each_piece_in_one_legal_place_and_undoes_exactly(game, answer):
    thrown = 0
    for rng, before, match in random_throws(game, range(200)):
        for _ in range(MOST_STEPS):
            if match.step is None:
                break
            match.answer(answer(match.step, rng))
        assert match.step is None
        PLAY[game].check_invariants(match.state)
        assert match.game.statuses(match.state).keys() == match.game.statuses(before).keys()
        if match.done:
            thrown += 1
            check_undo_and_redo(match, before)
    assert thrown > 60


@pytest.mark.parametrize("game", PLAY)
def test_saving_and_reopening_at_any_step_changes_nothing(game):
    for rng, _, straight in random_throws(game, range(1000, 1060)):
        saved = reopened(straight)
        while straight.step:
            answer = wild_answer(straight.step, rng)
            straight.answer(answer)
            saved.answer(answer)
            saved = reopened(saved)
        assert (saved.step, saved.state, saved.done) == (None, straight.state, straight.done)


@pytest.mark.parametrize("game", PLAY)
def test_going_back_to_the_first_step_and_giving_the_same_answer_ends_the_same_way(game):
    went_back = 0
    for rng, before, match in random_throws(game, range(2000, 2060)):
        while match.step:
            match.answer(random_answer(match.step, rng))
        ended = match.state
        while match.can_go_back():
            match.back()
            went_back += 1
        if match.step:
            assert match.state == before
            match = reopened(match)
            match.answer(match.earlier_answer)
        assert (match.step, match.state) == (None, ended)
    assert went_back > 30
