"""A match with miniatures that keeps the teams' turns."""

from carambola.brutal_ball import by_hand
from carambola.brutal_ball.contact import Block
from carambola.brutal_ball.game import GAME
from carambola.brutal_ball.miniatures import ScoreGoal, Tackle, WoundCheck
from carambola.brutal_ball.records import Condition, HouseRules, Player, profile_of, squad
from carambola.brutal_ball.turns import EndMatch, EndTurn
from carambola.engine.answers import Answer
from carambola.engine.game import MatchPlan
from carambola.engine.match import Match
from carambola.files.teams import sample_rosters


def started(counted=True):
    rosters, options = sample_rosters(GAME.name)[:2], {"short": True}
    plan = MatchPlan(rosters=rosters, house_rules=HouseRules(), board=False, counted=counted, options=options)
    return Match.new(GAME, plan)


def test_a_side_starts_on_the_pitch_and_whoever_acts_from_the_bench_has_come_on():
    match = started()
    states = [each.state for each in squad(match.state, "north")]
    assert states[:6] == [Condition.STANDING] * 5 + [Condition.BENCH]
    match.begin(Block(by="north-6", target="south-1"))
    assert match.live_state.get(Player, "north-6").state is Condition.STANDING


def test_turns_pass_with_their_infirmary_checks_and_nobody_is_refused_out_of_turn():
    match = started()
    assert not Tackle(by="south-1", target="north-1").refusals(match.state)
    match.enter(lambda play: by_hand.set_condition(play.state, "south-2", Condition.STUNNED))
    match.begin(EndTurn())
    assert (match.step.name, match.step.who) == ("recover", "south-2")
    match.roll_to_end()
    assert GAME.standing(match.state)[::3] == (1, "south")
    match.begin(EndTurn())
    assert GAME.standing(match.state)[::3] == (2, "north")


def test_a_goal_scores_and_costs_and_the_match_can_end_on_it():
    match = started()
    match.begin(ScoreGoal(by="north-1", goal="south"))
    match.begin(EndMatch())
    standing = GAME.standing(match.state)
    assert (standing.scores, standing.winners, standing.acting) == ({"north": 2, "south": -1}, ("north",), None)


def test_a_wound_check_is_his_toughness_against_what_the_players_say():
    match = started()
    match.begin(WoundCheck(by="north-1"))
    match.answer(Answer(facts={"dx": 3}))
    match.answer(Answer(sixes=(0, 2)))
    roll = match.done[-1].entries[0].args
    assert (roll["pool"], roll["against"]) == ([0, profile_of(match.state, "north-1").toughness], [0, 3])
    assert match.state.get(Player, "north-1").state is Condition.CONCUSSED


def test_a_match_that_kept_no_turns_can_start_to():
    match = started(counted=False)
    assert GAME.standing(match.state).acting is None
    by_hand.start_counting(state := match.state.copy())
    assert "end-turn" in [each.name for each in GAME.prospects(state, "")]
