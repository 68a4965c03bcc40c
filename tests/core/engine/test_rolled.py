"""What the log keeps of a roll, and what a deed came to."""

from random import Random

from carambola.engine.answers import Answer
from carambola.engine.feats import feats_of
from carambola.engine.match import Match
from carambola.engine.notes import note
from carambola.engine.rolled import is_roll, rolled
from carambola.engine.upshot import moments_of, upshot_of
from carambola.files.opening import open_file
from carambola.games import game_named
from carambola_resources import ROOT
from support.odds_tables import BALL_AT_THE_ELF, brutal_ball, crate_through


def begun(table):
    match = Match(game_named(table.game), table.state())
    match.begin(table.throw())
    return match


def test_a_typed_roll_keeps_its_faces_and_named_modifiers():
    match = begun(crate_through())
    match.answer(Answer(dice=(8, 7)))
    entry = next(filter(is_roll, match.done[-1].entries))
    roll = rolled(entry)
    assert (entry.args["dice"], roll.by_product) == ([8, 7], False)
    assert sum(each.amount for each in roll.own if each.why == "attack") == entry.args["total"] - 15
    assert sum(each.amount for each in roll.against) == entry.args["against"]


def test_the_faces_of_the_product_s_pools_give_its_sixes():
    for seed in range(20):
        match = begun(brutal_ball(*BALL_AT_THE_ELF))
        match.rng = Random(seed)
        match.roll_to_end()
        for entry in (each for each in match.done[-1].entries if each.code == "roll.pools"):
            roll = rolled(entry)
            own, own_charged, against, against_charged = roll.faces
            assert roll.by_product and len(own) == entry.args["pool"][0]
            assert [(own + own_charged).count(6), (against + against_charged).count(6)] == entry.args["sixes"]
            assert len(against_charged) == entry.args["against"][1] + against_charged.count(6)


def test_a_roll_from_an_older_or_damaged_log_has_no_details():
    assert rolled(note("roll.plain", result="tie")) is None
    assert rolled(note("roll.plain", rolled={"own": "x"})) is None


def test_a_throw_s_upshot_and_the_moments_before_it():
    match = begun(crate_through({}))
    match.answer(Answer(dice=(8, 7)))
    match.answer(Answer(dice=(8, 7)))
    casualties = {each.id: (each.status.state, each.harm) for each in upshot_of(match, 1).casualties}
    assert casualties["target"] == ("knocked-down", 3) and casualties["crate"][0] == "destroyed"
    assert feats_of(match).dealt == {match.latest_run().action.actor: 3 + 3}
    assert all(0 < each.entries < len(match.done[0].entries) for each in moments_of(match, 1))


def test_the_scorers_of_a_match_are_the_players_who_made_its_tries_and_goals():
    match = open_file(ROOT / "examples/brutal-ball/short-match.carambola").document
    logged = [each for deed in match.done for each in deed.entries if each.code in ("try", "shot-scored")]
    scorings = [(each.who, each.points) for each in feats_of(match).scorings if each.who]
    for team, score in match.game.standing(match.state).scores.items():
        assert sum(each.points for each in feats_of(match).scorings if each.team == team) == score
    assert scorings == [(each.args["who"], each.args["points"]) for each in logged] != []
