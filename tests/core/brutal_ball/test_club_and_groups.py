"""The club's own checks and events, formations, and moving several players at once."""

import pytest

from carambola.brutal_ball.club_checks import RollEvent
from carambola.brutal_ball.club_rules import ClubCheck, ClubPool, EventTable, typed_rows
from carambola.brutal_ball.game import GAME
from carambola.brutal_ball.line_up import Formation, formation_squares
from carambola.brutal_ball.records import Coach, HouseRules, squad
from carambola.brutal_ball.sheets import Sheet
from carambola.brutal_ball.together import TakeFormation, march
from carambola.brutal_ball.turns import EndTurn
from carambola.engine.answers import Answer
from carambola.engine.game import MatchPlan
from carambola.engine.match import Match
from carambola.engine.setup import Team
from carambola.files.house_rules import read_house_rules, write_house_rules
from carambola.files.teams import sample_rosters
from support.brutal_ball_tables import codes, held, match_state, played, player, pools, where

ANA, ORC = player("ana", "west", 5, 10), player("orc", "east", 6, 10)
WRESTLE = ClubCheck(
    name="Wrestle",
    own=ClubPool(attribute="strength", in_dx=True, d6=1),
    against=ClubPool(attribute="toughness", dx=2),
    counts_rivals=True,
    success="other-injured",
    failure="drops-ball",
)


def test_a_club_check_fills_in_both_players_and_records_its_result():
    state = match_state(ANA, ORC, held("ball", "ana"), ana={"strength": 7})
    state.update(HouseRules, checks=(WRESTLE,))
    [[wrestle]] = [each.actions() for each in GAME.prospects(state, "ana") if each.name == "club-check"]
    run = played(state, wrestle, "club-check ana 3 1")
    assert pools(run, "club-check") == [((1, 7), (5, 3))] and where(run.state, "orc") == "concussed"
    assert where(played(state, wrestle, "club-check ana 0 1; drop ball 2").state, "ball") == ("loose", 5, 9)


@pytest.mark.parametrize(
    "text", ["2-4 Rain\n\n7: 3 fans run on", " 2 – 4\tRain\r\n7\t3 fans run on\r\n", "2 a 4. Rain\n7) 3 fans run on"]
)
def test_an_events_table_is_read_as_people_type_it(text):
    assert [(row.low, row.high, row.text) for row in typed_rows(text)] == [(2, 4, "Rain"), (7, 7, "3 fans run on")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2 Rain\nSnow", "Line 2"),
        ("1 Rain", "2D6 cannot show 1"),
        ("2-5 Rain\n5 Snow", "share the result 5"),
        ("2-4", "Line 1"),
    ],
)
def test_a_faulty_events_table_names_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        EventTable(rows=typed_rows(text))


def test_the_events_table_is_rolled_with_its_own_odds_and_is_shared_with_the_house_rules(tmp_path):
    rules = HouseRules(checks=(WRESTLE,), events=EventTable(rows=typed_rows("2-4 Rain\n7 Riot")))
    write_house_rules(path := tmp_path / "club.json", GAME, rules)
    (state := match_state(ANA)).put(read_house_rules(path, GAME))
    assert state.get(HouseRules) == rules
    (match := Match(GAME, state)).begin(RollEvent())
    assert match.step.weights == [6, 6, 24]
    match.answer(Answer(choice=1))
    assert match.done[-1].entries[-1].args == {"span": "7", "text": "Riot"}


def sample_state(**options):
    return GAME.new_match(MatchPlan(rosters=sample_rosters(GAME.name), house_rules=HouseRules(), options=options))


@pytest.mark.parametrize("formation", Formation)
def test_a_formation_brings_each_team_on_with_no_dice(formation):
    state = sample_state()
    for team in ("north", "east", "south", "west"):
        state = played(state, TakeFormation(team=team, formation=formation)).state
        squares = {each.at for each in squad(state, team) if each.at}
        assert len(squares) == 11 and (team != "north" or squares == set(formation_squares(team, formation)))
        assert codes(state, TakeFormation(team=team, formation=formation)) == ["nobody-to-bring-on"]
        state = played(state, EndTurn()).state


def test_a_group_keeps_its_shape_and_takes_no_step_that_needs_dice():
    mates = player("bea", "west", 6, 10), player("cai", "west", 5, 14)
    state = match_state(ANA, *mates, player("orc", "east", 4, 14))
    after = played(state, march(state, ["ana", "bea"], (10, 10))).state
    assert (where(after, "ana"), where(after, "bea")) == (("standing", 9, 10), ("standing", 10, 10))
    assert march(state, ["cai"], (12, 14)) is None


def test_a_team_has_the_colour_that_it_prefers_unless_it_is_taken():
    sheets = [Sheet(name="", kit=kit, fans=3, staff=2) for kit in (0, 1, 1, 3)]
    state = GAME.new_match(MatchPlan(rosters=sheets, house_rules=HouseRules()))
    assert [team.colour for team in state.all(Team)] == [1, 0, 3, 2]
    assert (state.get(Coach, "east").fans, GAME.rosters(state)["east"].staff) == (3, 2)
