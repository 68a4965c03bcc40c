"""The coaches, the estimate of the chances, and `carambola duel`."""

import json
import os
import subprocess
import sys
from random import Random

import pytest

from carambola import cli
from carambola.brutal_ball.records import Coach as Bench
from carambola.brutal_ball.records import Condition, Player, Turn, give_ball
from carambola.coaching.coaches import coach_named
from carambola.coaching.duel import Duel
from carambola.coaching.endings import Start, endings
from carambola.coaching.playing import play_an_action
from carambola.coaching.tactics import tactics_of
from carambola.engine.driver import Run
from carambola.engine.game import MatchPlan
from carambola.engine.match import Match
from carambola.engine.odds.report import odds_report
from carambola.engine.steps import Choice
from carambola.files.opening import open_file
from carambola.files.teams import sample_rosters, write_team
from carambola.games import GAME_TITLES
from carambola.skirmish.cards import Squad
from carambola.skirmish.house_rules import HouseRules
from support.matches import PLAY
from support.odds_tables import BALL_AT_THE_ELF, brutal_ball, crate_through
from support.skirmish_cards import random_cards

BALL = tactics_of("brutal-ball")


def duel(capsys, game, coaches, *flags):
    status = cli.main(["duel", "--game", game, "--coaches", coaches, "--short", *map(str, flags)])
    said = capsys.readouterr()
    return json.loads(said.out) if status == 0 else said.err


def carrier_at(square, round=1):
    state = Duel("brutal-ball", ["club", "club"], [], seed=1, short=True).new_match(0)[0].state.copy()
    state.update(Player, "north-1", state=Condition.STANDING, at=square)
    state.update(Turn, round=round)
    give_ball(state, "ball-1", "north-1")
    return state


@pytest.mark.parametrize("game", GAME_TITLES)
def test_club_beats_random_with_the_seats_rotated_and_the_matches_reopen(game, capsys, tmp_path):
    report = duel(capsys, game, "club,random", "--matches", 2, "--save", tmp_path / "kept")
    assert report["wins"][0] > 0 == report["wins"][1] and report["wins"][0] + report["draws"] == 2
    first, second = report["matches"]
    assert first["seats"] == second["seats"][::-1]
    for path, result in zip(sorted((tmp_path / "kept").glob("*.carambola")), report["matches"], strict=True):
        match = open_file(path).document
        standing = match.game.standing(match.state)
        assert standing.finished and [standing.scores[team] for team in result["seats"]] == result["scores"]
        assert len(match.done) == result["actions"]
        assert not any(entry.code == "waived" for deed in match.done for entry in deed.entries)
        for _, state in match.states():
            PLAY[game].check_invariants(state)
            assert sum(tactics_of(game).chances(state).values()) == pytest.approx(1)


@pytest.mark.parametrize("game", GAME_TITLES)
def test_a_seed_repeats_in_another_process(game):
    code = "import sys; from carambola.cli import main; main(sys.argv[1:])"
    line = [sys.executable, "-c", code, "duel", "--game", game, "--coaches", "novice,random", "--short", "--seed", "7"]
    first, second = (subprocess.check_output(line, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12")
    assert first == second and json.loads(first)["matches"][0]["actions"] > 20


def test_what_cannot_make_a_duel_is_named(capsys, tmp_path):
    for coaches, cause in (("club,clubb", "no coach called “clubb”"), ("club,club,club", "must be 2")):
        with pytest.raises(SystemExit, match="2"):
            duel(capsys, "skirmish", coaches)
        assert cause in capsys.readouterr().err
    write_team(team := tmp_path / "team.json", "brutal-ball", sample_rosters("brutal-ball")[0])
    assert "for another game" in duel(capsys, "skirmish", "club,club", "--teams", team)
    assert "not a folder" in duel(capsys, "skirmish", "club,club", "--save", team)
    report = duel(capsys, "brutal-ball", "random,random,random", "--teams", team)
    assert len(report["wins"]) == len(report["matches"][0]["scores"]) == 3


def test_a_coach_chooses_the_same_whatever_the_dice_hold():
    chosen = set()
    for dice in range(4):
        match, coaches = Duel("brutal-ball", ["club", "club"], [], seed=1, short=True).new_match(0)
        match.rng = Random(dice)
        play_an_action(match, BALL, {coach.team: coach for coach in coaches})
        chosen.add(json.dumps(match.done[0].action))
    assert len(chosen) == 1


@pytest.mark.parametrize("level", ["novice", "club", "expert"])
def test_a_carrier_runs_into_an_open_goal(level):
    state = carrier_at((10, 17), round=4)
    state.update(Turn, activated=tuple(each.id for each in state.all(Player) if each.id != "north-1"))
    run = Run(state, coach_named(level, BALL, "north", Random(1)).act(state)).play_out(Random(1))
    assert run.state.get(Bench, "north").score == 3


def test_in_the_last_turn_club_moves_up_before_shooting_and_novice_shoots_at_once():
    state = carrier_at((10, 3), round=4)
    state.update(Turn, activated=tuple(each.id for each in state.all(Player) if each.id != "north-1"))
    club, novice = (coach_named(level, BALL, "north", Random(1)).act(state) for level in ("club", "novice"))
    assert (club.do, novice.do) == ("move", "throw")


def test_a_lead_counts_for_more_as_time_runs_out():
    def chance(round):
        state = carrier_at((10, 3), round)
        state.update(Bench, "north", score=4)
        return BALL.chances(state)["north"]

    assert 0.5 < chance(1) < chance(4) < 1


def test_sampled_endings_average_to_the_exact_odds():
    table = brutal_ball(*BALL_AT_THE_ELF)
    start = Start(table.state(), table.throw())
    ends = [end for seed in range(150) for end in endings(start, 8, Random(seed), Choice.default)]
    assert sum(end.weight for end in ends) == pytest.approx(150)
    standing = sum(end.weight for end in ends if end.state.get(Player, "elf").state == "standing") / 150
    assert standing == pytest.approx(odds_report(table)["pieces"]["elf"]["standing"], abs=0.03)


def test_advice_to_win_is_a_chance_and_puts_a_blow_first(capsys, tmp_path):
    (path := tmp_path / "table.json").write_text(crate_through({}).model_dump_json(exclude_unset=True, by_alias=True))
    assert cli.main(["advise", str(path), "--by", "giant"]) == 0
    advice = json.loads(capsys.readouterr().out)["advice"]
    values = [each["value"] for each in advice]
    assert advice[0]["action"]["do"] == "throw" and values == sorted(values, reverse=True)
    assert 0 < values[-1] < values[0] < 1


@pytest.mark.parametrize("scenario", ["", "power-zones", "to-the-finish"])
def test_a_coach_gets_through_a_round_with_every_kind_of_card_rule(scenario):
    tactics, rng = tactics_of("skirmish"), Random(scenario)
    cards = rng.sample(random_cards(rng), 8)
    rosters = [Squad(name=name, members=cards[side::2]) for side, name in enumerate(("Left", "Right"))]
    plan = MatchPlan(rosters=rosters, house_rules=HouseRules(deployment_depth=14), options={"scenario": scenario})
    match = Match.new(tactics.game, plan)
    match.rng, coaches = rng, {team: coach_named("club", tactics, team, Random(1)) for team in ("red", "blue")}
    for count in range(1, 200):
        play_an_action(match, tactics, coaches)
        assert len(match.done) == count, "an action was refused"
        if (standing := match.game.standing(match.state)).round == 2 or standing.finished:
            break
    assert count < 199 and "move" in {deed.action["do"] for deed in match.done}
