"""Whole chains, against exact answers and against throws played out with the product's dice."""

from collections import Counter
from math import sqrt
from random import Random

import pytest

from carambola.engine.answers import Answer
from carambola.engine.driver import Run
from carambola.engine.match import Match
from carambola.engine.odds.forecast import ROUGH, Forecast
from carambola.engine.odds.premises import Premise
from carambola.engine.odds.report import odds_report
from carambola.engine.setup import Setup
from carambola.games import game_named
from support import brutal_ball_play, skirmish_play
from support.odds_tables import (
    BALL_AT_THE_ELF,
    ELF,
    GOBLIN,
    OGRE,
    brutal_ball,
    crate_through,
    crowded_pitch,
    premise_of,
)

NEVER_SAMPLED = 0.003
"""How likely an ending may be that none of a few thousand samples showed."""


def odds_of(premise, branches=3_000, seed=0):
    forecast = Forecast(premise, seed)
    while forecast.branches < branches and forecast.refine():
        pass
    return forecast.odds()


def begun(table, **setup):
    state = table.state()
    state.update(Setup, **setup)
    match = Match(game_named(table.game), state)
    match.begin(table.throw())
    return match


def assert_agrees_with_play(premise, odds, throws):
    before, rng = premise.statuses(premise.state), Random(7)
    states, squares, harm, harm_squared = Counter(), Counter(), Counter(), Counter()
    for _ in range(throws):
        after = premise.statuses(Run(premise.state, premise.action).play_out(rng).state)
        states.update((id, status.state) for id, status in after.items())
        squares[after[premise.action.missile].square] += 1
        done = Counter()
        for id, status in after.items():
            done[status.team] += status.harm - before[id].harm
        harm.update(done)
        harm_squared.update({team: amount**2 for team, amount in done.items()})

    def assert_near(figure, count, variance=None):
        value, error = figure or (0, 0)
        variance = value * (1 - value) if variance is None else variance
        assert count / throws == pytest.approx(
            value, abs=4.5 * sqrt(variance / throws + (error / 1.96) ** 2) + max(4 / throws, NEVER_SAMPLED)
        )

    for id, status in before.items():
        figures = odds.pieces[id].states if id in odds.pieces else {status.state: (1, 0)}
        assert sum(value for value, _ in figures.values()) == pytest.approx(1)
        for state in {*figures, *(state for who, state in states if who == id)}:
            assert_near(figures.get(state), states[id, state])
    for square in {*squares, *odds.squares} - {None}:
        assert_near(odds.squares.get(square), squares[square])
    for team in set(harm) - {None}:
        assert_near(odds.harm.get(team), harm[team], harm_squared[team] / throws)


@pytest.mark.parametrize("projectile", ["ball", "goblin"])
def test_a_kick_into_a_crowd_agrees_with_ten_thousand_kicks(projectile):
    premise = premise_of(crowded_pitch(projectile))
    odds = odds_of(premise, 2_000)
    assert 0 < odds.error < 0.01
    assert_agrees_with_play(premise, odds, 10_000)


def test_a_crate_through_a_queue_is_exact_and_agrees_with_play():
    queue = {"size": 1, "damage": 8, "team": "red"}, {"size": 1, "skills": ["acrobat"]}, {"damage": 9, "size": 1}
    premise = premise_of(crate_through(*queue, target={"damage": 10}, critical="doubles"))
    odds = odds_of(premise)
    assert (odds.exact, odds.error) == (True, 0)
    assert set(odds.pieces["target"].states) == {"standing", "knocked-down", "incapacitated"}
    assert_agrees_with_play(premise, odds, 2_000)


@pytest.mark.parametrize(("game", "play"), [("skirmish", skirmish_play), ("brutal-ball", brutal_ball_play)])
@pytest.mark.parametrize("seed", range(5))
def test_random_throws_agree_with_play(game, play, seed):
    premise = Premise(game_named(game).statuses, *play.random_throw(Random(seed)))
    odds = odds_of(premise, 400)
    assert odds.exact or game != "skirmish"
    assert_agrees_with_play(premise, odds, 300)


def test_the_stated_error_covers_the_truth_nineteen_times_in_twenty():
    table = brutal_ball([OGRE, GOBLIN, ELF], "kick ogre goblin 10 10")
    truth = odds_report(table)
    assert truth["unexplored"] < 0.001
    covered = [
        abs(figure.value - truth["pieces"][id][state]) <= figure.error
        for seed in range(30)
        for id, piece in odds_of(premise_of(table), 100, seed).pieces.items()
        for state, figure in piece.states.items()
        if figure.value > 0.05
    ]
    assert len(covered) > 100
    assert sum(covered) / len(covered) > 0.93


def test_it_can_be_read_at_once_and_gets_better():
    forecast = Forecast(premise_of(crowded_pitch()))
    first = forecast.odds()
    for _ in range(200):
        forecast.refine()
    assert forecast.odds().error < first.error / 10
    assert forecast.odds().sampled < first.sampled
    assert not forecast.has_reached(ROUGH)


def test_only_the_damage_that_this_throw_adds_is_expected():
    odds = odds_of(premise_of(crate_through({"team": "red", "damage": 4}, target={"damage": 2})))
    hit = 21 / 64
    assert odds.harm == {"red": (pytest.approx(3 * hit * 36 / 64), 0), "blue": (pytest.approx(3 * hit), 0)}


def test_a_piece_that_is_already_down_can_still_be_hurt():
    piece = odds_of(premise_of(crate_through(target={"state": "knocked-down"}))).pieces["target"]
    assert (piece.stays.value, piece.hurt.value) == (1, 28 / 64)


def test_an_action_in_progress_counts_what_is_declared_and_what_is_answered():
    match = begun(crate_through({}))

    def floored(declared=None):
        odds = odds_of(Premise.in_progress(match, declared or Answer()))
        return odds.pieces["target"].states["knocked-down"].value

    assert floored() == 21 / 64
    assert floored(Answer(spends=("overload-hit",))) == 49 / 64
    assert floored(Answer(spends=("defend-hit",))) == 10 / 64
    assert floored(Answer(overrule={"against-points": 21})) == 1 / 64
    match.answer(Answer(dice=(8, 8)))
    assert floored() == 1
    match.back()
    assert floored() == 21 / 64
    assert not match.done


def test_each_option_of_a_choice_has_its_own_odds():
    match = begun(brutal_ball(*BALL_AT_THE_ELF))
    match.answer(Answer(sixes=(2, 0)))
    dodge, intercept, take = (
        odds_of(Premise.in_progress(match).choosing(option.value)) for option in match.step.options
    )
    assert take.pieces["elf"].stays.value == pytest.approx(0.356445214)
    assert take.harm["east"].value > intercept.harm["east"].value > dodge.harm["east"].value
    assert set(dodge.pieces["ball"].states) == set(take.pieces["ball"].states) == {"loose"}
    assert intercept.squares[10, 10].value == pytest.approx(intercept.pieces["ball"].states["held"].value)


def test_with_no_board_it_carries_on_with_the_usual_answers_and_names_them():
    match = begun(crate_through({}), board=False)
    assert odds_of(Premise.in_progress(match)).cut_short == 1
    while match.step.name != "hit":
        match.answer(Answer(facts={}))
    odds = odds_of(Premise.in_progress(match))
    assert (odds.cut_short, odds.assumed) == (0, ("path",))
    assert odds.pieces["crate"].states["destroyed"].value == pytest.approx(21 / 64)
