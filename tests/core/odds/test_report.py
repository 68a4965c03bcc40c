"""`carambola odds`."""

import json
import random
from pathlib import Path

import pytest

from carambola import cli
from carambola.engine.odds import report
from carambola.engine.odds.report import odds_report
from carambola.engine.situation import BadLine
from support.brutal_ball_tables import held, player, situation
from support.odds_tables import BALL_AT_THE_ELF, ELF, GOBLIN, OGRE, brutal_ball, crate_through, crowded_pitch

CASES = sorted((Path(__file__).parents[2] / "cases" / "odds").iterdir())


def assert_adds_up(output):
    for states in output["pieces"].values():
        assert sum(states.values()) + output["unexplored"] == pytest.approx(1, abs=1e-9)


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_case(path, capsysbinary):
    assert cli.main(["odds", str(path)]) == 0
    output = json.loads(capsysbinary.readouterr().out)
    assert output["unexplored"] == 0
    for id, states in json.loads(path.read_text(encoding="utf-8"))["expect"]["pieces"].items():
        assert {state: output["pieces"][id][state] for state in states} == pytest.approx(states, abs=1e-6)
    assert_adds_up(output)


@pytest.mark.parametrize("action", ["throw ogre goblin 10 10", "kick ogre goblin 10 10", "kick ogre goblin 0 6"])
def test_little_is_left_of_a_flying_player_on_an_open_pitch(action):
    output = odds_report(brutal_ball([OGRE, GOBLIN, ELF, player("dwarf", "east", 12, 11), held("ball", "elf")], action))
    assert output["unexplored"] <= 0.01
    assert_adds_up(output)


def test_a_crowd_stops_at_the_budget_with_the_same_figures_and_no_dice(monkeypatch):
    monkeypatch.setattr(report, "MOST_STEPS", 10_000)
    monkeypatch.setattr(random.Random, "random", None)
    output = odds_report(crowded_pitch())
    assert 0.1 < output["unexplored"] < 0.9
    assert len(output["pieces"]) == 48
    assert output == odds_report(crowded_pitch())
    assert_adds_up(output)


def test_a_roll_with_an_answer_is_fixed_and_the_rest_are_open():
    output = odds_report(crate_through({}, answers=[{"step": "hit", "who": "giant", "dice": [8, 8]}]))
    assert output["pieces"]["c0"] == {"standing": 28 / 64, "knocked-down": 36 / 64}


def test_each_branch_has_all_the_answers_to_itself():
    dodges = [{"step": "agility", "who": "c1", "dice": dice} for dice in ([8, 8], [1, 1])]
    output = odds_report(crate_through({"size": 1}, {"skills": ["acrobat"]}, answers=dodges))
    assert output["pieces"]["c1"] == {"standing": 1}
    assert output["pieces"]["target"]["knocked-down"] == 21 / 64


def test_an_answer_is_passed_over_where_it_does_not_fit():
    """After a tied throw nothing is rolled against the Dodge, so it cannot show a six."""
    output = odds_report(brutal_ball(*BALL_AT_THE_ELF, "dodge elf 0 1"))
    (passed_over,) = output["passed_over"]
    tie = (5**5 * 25 + 5 * 5**4 * 10 + 10 * 5**3) / 6**7
    assert passed_over == {"answer": 0, "chance": pytest.approx(tie)}
    assert_adds_up(output)


def test_a_choice_that_is_not_on_offer_gives_way_to_the_default():
    pieces, action = [*BALL_AT_THE_ELF[0], held("other", "elf")], BALL_AT_THE_ELF[1]
    output = odds_report(brutal_ball(pieces, action, "react elf intercept"))
    assert output["pieces"] == odds_report(brutal_ball(pieces, action))["pieces"]


def test_an_answer_that_no_branch_can_take_is_refused():
    hit, three_dice = {"step": "hit", "who": "giant", "dice": [8, 8]}, {"step": "agility", "who": "c1", "dice": [1] * 3}
    with pytest.raises(BadLine) as refusal:
        odds_report(crate_through({"size": 1}, {}, answers=[hit, three_dice]))
    assert refusal.value.index == 1


def test_an_impossible_first_roll_makes_the_file_unusable(tmp_path, capsysbinary):
    path = tmp_path / "six.json"
    path.write_text(json.dumps(situation(*BALL_AT_THE_ELF, "throw ogre 6 0")), encoding="utf-8")
    assert cli.main(["odds", str(path)]) == 2
    out, err = capsysbinary.readouterr()
    assert out == b""
    assert b"six.json: answers[0]: 5 D6 cannot show 6 sixes" in err


def test_a_refused_throw_changes_nothing():
    output = odds_report(crate_through(crate={"size": 9}))
    assert (output["refused"], output["unexplored"]) == ("too-heavy", 0)
    assert output["pieces"] == {"giant": {"standing": 1}, "target": {"standing": 1}, "crate": {"intact": 1}}


def test_house_rules_are_named_only_where_the_odds_rest_on_them():
    assert odds_report(crate_through({}))["house_rules"] == []
    assert odds_report(crate_through({}, critical="doubles"))["house_rules"] == ["critical"]
