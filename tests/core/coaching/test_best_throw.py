"""`carambola advise --goal floor` and `carambola odds --sample`, checked against `carambola odds`."""

import json

import pytest

from carambola import cli
from carambola.coaching.best_throw import Race, full_odds
from carambola.engine.game import MatchPlan
from carambola.engine.match import Match
from carambola.files.teams import sample_rosters
from carambola.games import game_named
from support.brutal_ball_tables import held, player, situation
from support.matches import file_of
from support.odds_tables import ELF, GOBLIN, OGRE, crate_through, crowded_table
from support.situations import case


@pytest.fixture
def command(tmp_path, capsysbinary):
    def run(name, data, *flags):
        (path := tmp_path / "table.json").write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
        status, said = cli.main([name, str(path), *flags]), capsysbinary.readouterr()
        return json.loads(said.out) if status == 0 else said.err.decode()

    return run


def line_of_three():
    return crate_through({}, {"team": "red"}).model_dump(mode="json", exclude_unset=True, by_alias=True)


def floored(data, odds, team):
    pieces = data.get("characters") or data["players"]
    return sum((1 - odds["pieces"][p["id"]].get("standing", 0)) * (-1 if p["team"] == team else 1) for p in pieces)


def test_each_skirmish_value_is_what_the_odds_of_its_action_give(command):
    data = line_of_three()
    advice = command("advise", data, "--by", "giant", "--goal", "floor", "--top", "500")["advice"]
    values = [each["value"] for each in advice]
    assert values == sorted(values, reverse=True) and values[0] > 0 and {each["error"] for each in advice} == {0}
    assert {"target", "c0"} <= {each["action"]["at"] for each in advice if isinstance(each["action"]["at"], str)}
    for each in advice:
        odds = command("odds", data | {"action": each["action"]})
        assert odds["refused"] is None
        assert each["value"] == pytest.approx(floored(data, odds, "red"), abs=1e-6)


def test_aims_that_meet_the_same_things_are_played_once_and_the_best_is_still_found():
    game, state = game_named("skirmish"), crowded_table().state()
    race = Race(game, state, ["giant"])
    list(race.run(1))
    exact = {action: full_odds(game, state, action).value for action, _ in race.values()}
    assert dict(race.values()) == pytest.approx(exact, abs=0.02) and len(race.ranking()) < len(exact) / 2
    assert race.ranking(1)[0].value.value == pytest.approx(max(exact.values()))


def test_the_ball_is_thrown_at_the_lone_rival_and_not_at_a_team_mate(command):
    data = situation([OGRE, ELF, player("mate", "west", 7, 7), held("ball", "ogre")], "throw ogre ball 7 7")
    [best] = command("advise", data, "--by", "ogre", "--goal", "floor", "--top", "1")["advice"]
    assert best["action"] == {"do": "throw", "by": "ogre", "projectile": "ball", "at": [10, 10]}
    odds = command("odds", data | {"action": best["action"]})
    assert best["value"] == pytest.approx(floored(data, odds, "west"), abs=best["error"] + odds["unexplored"] + 1e-6)


def test_the_action_and_answers_are_optional_and_ignored_by_advice_alone(command):
    data = line_of_three()
    bare = {name: value for name, value in data.items() if name not in ("action", "answers")}
    wrong = bare | {"action": {"do": "fly"}, "answers": [{"step": "nothing"}]}
    assert command("advise", bare, "--goal", "floor") == command("advise", wrong, "--goal", "floor")
    assert command("advise", bare, "--goal", "floor") == command("advise", data, "--goal", "floor")
    assert "action: this is missing" in command("resolve", bare)


def test_one_with_nothing_to_throw_gets_no_advice_and_an_unknown_one_a_message(command):
    assert command("advise", line_of_three(), "--by", "target", "--goal", "floor")["advice"] == []
    assert "“gaint”; try: giant" in command("advise", line_of_three(), "--by", "gaint")


def test_a_match_with_miniatures_gets_a_message(command):
    game = game_named("skirmish")
    plan = MatchPlan(rosters=sample_rosters("skirmish")[:2], house_rules=game.house_rules(), board=False)
    assert "needs a board" in command("advise", file_of(Match.new(game, plan)))


def test_sampling_a_small_throw_is_exact(command):
    data = case("skirmish/page-example", answers=[])
    exact, sampled = command("odds", data), command("odds", data, "--sample")
    assert (sampled["error"], sampled["unexplored"]) == (0, 0)
    assert sampled["pieces"] == {id: pytest.approx(chances) for id, chances in exact["pieces"].items()}


def test_sampling_leaves_nothing_unexplored_and_repeats_with_its_seed(command):
    data = situation([OGRE, GOBLIN, ELF, player("other", "east", 11, 10)], "kick ogre goblin 10 10")
    first, again, other = (command("odds", data, "--sample", "--seed", seed) for seed in "334")
    assert first == again != other
    assert first["unexplored"] == 0 < first["error"] <= 0.005
    assert all(sum(chances.values()) == pytest.approx(1) for chances in first["pieces"].values())
    assert first["pieces"]["elf"]["standing"] == pytest.approx(other["pieces"]["elf"]["standing"], abs=0.01)


def test_sampling_refuses_an_answer_that_no_branch_can_take(command):
    data = case("skirmish/page-example", answers=[{"step": "hit", "who": "hulk", "dice": [1, 2, 3]}])
    assert "answers[0]" in command("odds", data, "--sample")
