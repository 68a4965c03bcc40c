"""Each dirty trick, played."""

from pathlib import Path

import pytest

from carambola.brutal_ball import records
from carambola.brutal_ball.contact import Block
from carambola.brutal_ball.game import GAME
from carambola.brutal_ball.marks import TrickMark, fans_of
from carambola.brutal_ball.movement import Charge, Move
from carambola.brutal_ball.records import Coach, Condition, Fixture, HouseRules, Referee, Turn, profile_of, take_off
from carambola.brutal_ball.referee import CallFoul
from carambola.brutal_ball.routes import Routes, risk_of
from carambola.brutal_ball.sheets import TrickName
from carambola.brutal_ball.throwing import Throw
from carambola.brutal_ball.tricks.on_teams import Denounce
from carambola.brutal_ball.tricks.playing import PlayTrick
from carambola.brutal_ball.tricks.sorcery import Cast
from carambola.brutal_ball.turns import BeginTurn, EndTurn, NextRound, Recover
from carambola.engine.odds.forecast import Forecast
from carambola.engine.odds.premises import Premise
from support.brutal_ball_tables import codes, east, held, logged, loose, match_state, played, player, pools, where

ANA, ORC = player("ana", "west", 5, 10), player("orc", "east", 6, 10)
FAR_ORC = ORC | {"at": [13, 10]}
BLOCK = Block(by="orc", target="ana")


def after(state, trick, dice="", by="ana", target=None, **facts):
    return played(state, PlayTrick(by=by, trick=trick, target=target, by_event=True), dice, **facts).state


def turns(state, count, dice=""):
    """`dice` are for the last."""
    for left in range(count, 0, -1):
        state = played(state, EndTurn(), dice if left == 1 else "").state
    return state


def marks(state):
    return [(mark.name, mark.who) for mark in state.all(TrickMark)]


def points(state):
    return [coach.training_points for coach in state.all(Coach)]


def with_referee(state):
    state.update(HouseRules, referee=Referee.ON)
    return state


def test_a_trick_costs_a_point_and_a_foul_check_and_fails_if_he_is_sent_off():
    state, trick = match_state(ANA, ORC, referee="on", training=1), PlayTrick(by="ana", trick="presence")
    done = played(state, trick, "foul-check ana 0 0").state
    assert (marks(done), points(done), codes(done, trick)) == (
        [("presence", "west")],
        [1, 1, 1, 0],
        ["no-training-point"],
    )
    failed = played(state, trick, "foul-check ana 1 0").state
    assert (marks(failed), points(failed), where(failed, "ana")) == ([], [1, 1, 1, 0], "sent-off")
    assert points(after(state, "presence")) == [1, 1, 1, 1]


def test_a_sheet_that_lists_tricks_allows_no_others_except_by_event():
    (state := match_state(ANA, training=1)).update(Coach, "west", tricks=(TrickName.TOXIC,))
    assert codes(state, PlayTrick(by="ana", trick="wings")) == ["not-on-the-sheet"]
    assert not codes(state, PlayTrick(by="ana", trick="wings", by_event=True))


def test_a_trick_lasts_until_its_team_plays_again_or_for_the_match():
    state = match_state(ANA)
    assert marks(turns(after(state, "presence"), 3)) and not marks(turns(after(state, "presence"), 4))
    state.update(HouseRules, trick_lasts="match")
    assert marks(turns(after(state, "presence"), 12))


def test_with_miniatures_it_ends_when_that_turn_is_announced_or_after_the_next_round():
    state = played(after(match_state(ANA, ORC, board=False), "mesmerism", target="orc"), NextRound()).state
    assert codes(state, BLOCK) == ["mesmerised"]
    assert not marks(played(state, BeginTurn(team="west")).state) and not marks(played(state, NextRound()).state)


def test_wings_add_four_dx_and_overshoot():
    run = played(after(match_state(ANA), "wings"), east(9), "sprint ana 3 0; land ana 1 0")
    assert pools(run, "sprint") == [((0, 6), (1, 0))] and where(run.state, "ana") == ("standing", 17, 10)


@pytest.mark.parametrize(
    ("y", "dice", "ana", "score"),
    [
        (10, "dodge-wall ana 1 0; land ana 1 0", "bench", 3),
        (8, "dodge-wall ana 1 0; crowd ana 2; land ana 1 0", "bench", 0),
        (8, "dodge-wall ana 0 0; slam ana 1 0; land ana 1 0", ("standing", 20, 8), 0),
        (10, "dodge-wall ana 0 0; slam ana 1 0; land ana 1 0", ("standing", 20, 10), 0),
    ],
)
def test_wings_can_take_him_off_the_pitch(y, dice, ana, score):
    state = after(match_state(player("ana", "west", 10, y), held("ball", "ana")), "wings")
    run = played(state, Move(by="ana", path=[(x, y) for x in range(11, 20)]), f"sprint ana 4 0; {dice}")
    assert (where(run.state, "ana"), GAME.standing(run.state).scores["west"]) == (ana, score)


def test_a_steamroller_always_sprints_adds_its_squares_and_draws_a_foul_check_each_turn():
    state = with_referee(after(match_state(ANA, ORC | {"at": [9, 10]}), "steamroller"))
    run = played(state, Charge(by="ana", path=east(3).path, target="orc"), "sprint ana 1 0; block ana 1 0")
    assert pools(run, "sprint") == [((0, 4), (3, 0))] and pools(run, "block") == [((5, 5), (5, 0))]
    assert where(turns(state, 4, "foul-check ana 1 0"), "ana") == "sent-off"


def test_curses_turn_a_success_into_a_failure_of_their_number():
    state = match_state(ANA, FAR_ORC, loose("ball", 6, 10))
    state = after(after(state, "curse", by="orc", target="ana"), "curse", by="orc", target="ana")
    assert where(played(state, east(1), "pick-up ana 1 0; curse ana 6; curse ana 1").state, "ball") == "ana"
    run = played(state, east(1), "pick-up ana 1 0; curse ana 7; drop ball 2; drop ball 2")
    assert where(run.state, "ball") == ("loose", 6, 8)
    assert where(played(state, east(1), "pick-up ana 0 0").state, "ball") == "ana"


def test_a_curse_counts_in_the_odds_and_in_the_risk_of_a_move():
    def chance_of_a_goal(state):
        forecast = Forecast(Premise(GAME.statuses, state, Throw(by="ana", projectile="ball", at=(10, -1))))
        while forecast.refine():
            pass
        return forecast.odds().pieces["ball"].states["goal"].value

    state = match_state(player("ana", "west", 10, 4), FAR_ORC, held("ball", "ana"))
    assert chance_of_a_goal(after(state, "curse", by="orc", target="ana")) < 0.85 * chance_of_a_goal(state)
    state = match_state(ANA, FAR_ORC, player("bea", "west", 6, 10))
    cursed = after(state, "curse", by="orc", target="ana")
    assert 1 - risk_of(cursed, east(2)) == pytest.approx(0.75 * (1 - risk_of(state, east(2))))


@pytest.mark.parametrize(("dice", "orc", "pool"), [("2 0", "eaten", (1, 1)), ("1 0", ("standing", 7, 10), (1, 0))])
def test_devouring(dice, orc, pool):
    state = match_state(ANA | {"size": "huge"}, ORC | {"size": "small", "agility": 7}, referee="on", training=1)
    run = played(state, PlayTrick(by="ana", trick="devouring", target="orc"), f"devour ana {dice}; sending-off ana 0 0")
    assert (where(run.state, "orc"), pools(run, "devour")) == (orc, [((5, 3), (7, 0))])
    assert pools(run, "sending-off") == [(pool, (0, 0))]
    too_big = match_state(ANA | {"size": "huge"}, ORC, training=1)
    assert codes(too_big, PlayTrick(by="ana", trick="devouring", target="orc")) == ["no-victim"]


def test_disturbing_presence_stacks_on_the_checks_of_rivals():
    state = after(after(match_state(ANA, ORC), "presence"), "presence")
    assert pools(played(state, Block(by="ana", target="orc"), "block ana 0 0"), "block") == [((5, 0), (5, 0))]
    assert pools(played(turns(state, 2), BLOCK, "block orc 0 0"), "block") == [((5, 0), (5, 2))]


def test_fan_desertion_halves_the_others_rounding_up():
    state = match_state(ANA)
    state.put(*(coach.but(fans=5) for coach in state.all(Coach)))
    assert [fans_of(after(state, "desertion"), team) for team in ("west", "east")] == [5, 3]


def test_a_favour_hands_over_a_player_who_has_yet_to_move_for_that_turn():
    state = match_state(ANA, FAR_ORC)
    assert marks(done := after(state, "favours", by="orc", target="ana")) == [("favours", "ana")]
    assert not marks(turns(done, 1))
    late = PlayTrick(by="orc", trick="favours", target="ana", by_event=True)
    assert codes(played(state, east(1)).state, late) == ["no-victim"]


def sorcerer(state, sixes=0, form="bolt"):
    return after(state, "sorcery", f"sorcery-form ana {form}; sorcery-power ana =3; stability ana {sixes} 0")


def test_the_stability_roll():
    state = match_state(ANA, FAR_ORC)
    assert where(sorcerer(state, 2), "ana") == "incapacitated"
    assert codes(sorcerer(state, 1), east(1)) == ["immobile"] and not codes(turns(sorcerer(state, 1), 4), east(1))


def test_a_bolt_passes_whoever_dodges_and_its_power_can_be_split_in_two():
    state = with_referee(sorcerer(match_state(ANA, FAR_ORC, player("elf", "north", 9, 10))))
    bolt = Cast(by="ana", target="orc")
    dice = (
        "spell-power ana =2; bolt ana 2 0; dodge-bolt elf 1 0; dodge-bolt orc 0 1; scorch orc 0 2; sending-off ana 0 0"
    )
    run = played(state, bolt, dice)
    assert (pools(run, "bolt"), pools(run, "scorch")) == ([((5, 0), (2, 0))], [((5, 0), (0, 3))])
    assert where(run.state, "orc") == "concussed"
    again = Cast(by="ana", target="elf")
    run = played(run.state, again, "bolt ana 1 0; react-bolt elf take; scorch elf 0 0; sending-off ana 0 0")
    assert pools(run, "scorch") == [((5, 0), (0, 1))] and codes(run.state, again) == ["no-power"]


def test_the_other_forms_of_sorcery_face_the_referee_and_leave_their_effect_to_the_players():
    state = with_referee(sorcerer(match_state(ANA), form="flare"))
    assert "left-to-you" in logged(played(state, Cast(by="ana"), "sending-off ana 0 0"))


@pytest.mark.parametrize("trick", ["curse", "mesmerism"])
def test_the_invulnerable_shrug_it_off_and_face_the_referee(trick):
    state = with_referee(after(match_state(ANA, ORC), "invulnerable", by="orc"))
    state = after(state, trick, "sending-off orc 1 0", target="orc")
    assert (marks(state), where(state, "orc")) == ([("invulnerable", "east")], "sent-off")


def test_irrational_costs_the_rivals_a_point_and_has_one_play_watched():
    state = with_referee(after(match_state(ANA, FAR_ORC, training=2), "irrational", "irrational ana east"))
    assert points(state) == [1, 1, 1, 2] and codes(state, Denounce(by="orc")) == ["not-watched"]
    done = played(turns(state, 2), Denounce(by="orc"), "sending-off orc 1 0").state
    assert (where(done, "orc"), marks(done), marks(turns(state, 3))) == ("sent-off", [], [])


def test_a_mesmerised_rival_is_frozen_although_the_caster_is_sent_off():
    state = match_state(ANA, ORC, player("bea", "west", 7, 10), player("imp", "east", 8, 10), referee="on")
    state = after(state, "mesmerism", "sending-off ana 1 0", target="orc")
    assert codes(turns(state, 2), Move(by="orc", path=[(6, 9)])) == ["mesmerised"]
    assert pools(played(state, Block(by="bea", target="orc"), "block bea 0 0"), "block") == [((5, 0), (1, 0))]
    assert pools(played(state, Block(by="bea", target="imp"), "block bea 0 0"), "block") == [((5, 0), (5, 0))]
    assert where(played(state, Move(by="bea", path=[(8, 11)])).state, "bea") == ("standing", 8, 11)
    assert not marks(turns(state, 4))


@pytest.mark.parametrize(("sixes", "ana"), [(0, ("standing", 5, 10)), (2, "concussed"), (5, "dead")])
def test_a_mutation(sixes, ana):
    dice = "mutation-level ana =3; mutation-points ana =2; mutation ana move; mutation ana catch"
    state = after(match_state(ANA, training=1), "mutation", f"{dice}; mutation-wounds ana {sixes} 0")
    assert (profile_of(state, "ana").move, profile_of(state, "ana").catch, where(state, "ana")) == (8, 6, ana)
    assert codes(match_state(ANA, training=1), PlayTrick(by="ana", trick="mutation")) == ["by-event-only"]


def test_no_rest_gives_the_incapacitated_a_check_against_four_dx():
    state = after(match_state(ANA, player("bea", "west", 5, 5)), "no-rest")
    take_off(state, "bea", Condition.INCAPACITATED)
    run = played(turns(state, 3), EndTurn(), "recover bea 0 0")
    assert pools(run, "recover") == [((5, 0), (0, 4))] and where(run.state, "bea") == "unconscious"


def test_plan_b_answers_a_rival_s_training_point_once():
    state, plan = match_state(ANA, FAR_ORC, training=1), PlayTrick(by="orc", trick="plan-b")
    assert codes(state, plan) == ["unprovoked"] and points(after(state, "plan-b")) == [1, 1, 1, 3]
    state = played(played(state, PlayTrick(by="ana", trick="rooted")).state, plan).state
    assert points(state) == [1, 3, 1, 0] and codes(state, plan) == ["unprovoked"]


@pytest.mark.parametrize(("sixes", "ending"), [(2, "signed"), (1, "not-signed")])
def test_post_mortem_bids_are_made_once_the_match_is_over(sixes, ending):
    state = after(match_state(ANA, ORC), "post-mortem")
    state.put(*(coach.but(staff=3) for coach in state.all(Coach)), state.get(Turn).but(round=8))
    take_off(state, "orc", Condition.INCAPACITATED)
    end = played(state, EndTurn())
    assert "may-bid" in logged(end)
    [[bid]] = [each.actions() for each in GAME.prospects(end.state, "orc") if each.name == "bid"]
    run = played(end.state, bid, f"bid orc =1; bid orc =3; bid-roll orc 1 0; bid-roll orc {sixes} 0")
    assert [pool for pool, _ in pools(run, "bid-roll")] == [(1, 0), (0, 3)] and ending in logged(run)
    assert codes(run.state, bid)


def test_referee_immunity_stacks_and_cancels_a_sending_off():
    state = with_referee(after(after(match_state(ANA), "immunity"), "immunity"))
    run = played(state, CallFoul(by="ana", offence="aggression"), "sending-off ana 1 0; immunity ana 1 0")
    assert where(run.state, "ana") == ("standing", 5, 10) and pools(run, "immunity") == [((2, 0), (0, 0))]


def test_a_rooted_player_is_not_pushed_and_then_only_walks():
    state = turns(after(match_state(ANA, ORC | {"at": [4, 10]}), "rooted"), 2)
    assert not codes(turns(state, 2), east(7))
    state = turns(played(state, BLOCK, "block orc 1 0").state, 2)
    assert where(state, "ana") == ("standing", 5, 10)
    assert (codes(state, east(6)), codes(state, east(7)), codes(turns(state, 4), east(7))) == ([], ["over-pace"], [])


@pytest.mark.parametrize(("sixes", "staff"), [(0, [2, 0, 0, 0]), (1, [3, 2, 0, 0])])
def test_saboteurs(sixes, staff):
    state = match_state(ANA)
    state.put(state.get(Coach, "north").but(staff=3), state.get(Coach, "east").but(staff=2))
    state = after(state, "saboteurs", f"sabotage-whom ana =1; sabotage-whom ana =2; sabotage ana {sixes} 0")
    assert [coach.staff for coach in state.all(Coach)] == staff


@pytest.mark.parametrize(("sixes", "own"), [(1, (0, 1)), (2, (0, 2))])
def test_toxic(sixes, own):
    state = after(match_state(ANA, ORC), "toxic", f"contagion ana {sixes} 0")
    for who in ("ana", "orc"):
        take_off(state, who, Condition.STUNNED)
    assert pools(played(state, Recover(by="orc"), "recover orc 0 1"), "recover") == [((5, 0), (1, 1))]
    assert pools(played(state, Recover(by="ana"), "recover ana 0 1"), "recover") == [((5, 0), own)]


def test_the_treacherous_tackle_in_dx_until_one_is_sent_off():
    state = with_referee(after(match_state(ANA, ORC | {"at": [4, 10]}), "treacherous", by="orc"))
    run = played(state, east(2), "tackle orc 1 0; foul-check orc 1 0")
    assert (pools(run, "tackle"), where(run.state, "orc"), marks(run.state)) == ([((0, 5), (5, 0))], "sent-off", [])


def how_many_come_on(trick, size):
    state = match_state(ANA, *(player(f"p{n}", "west", 8, 5 + n, size) for n in range(6)))
    state.update(Fixture, side=1)
    for n in range(6):
        take_off(state, f"p{n}", Condition.BENCH)
    state = after(state, trick)
    for n in range(6):
        if codes(state, move := Routes(state, f"p{n}", sprint=0).move_to((3, 7 + n))):
            return n
        state = played(state, move).state
    return 6


@pytest.mark.parametrize(("size", "extra"), [("huge", 1), ("stubby", 2), ("small", 3), ("tiny", 4)])
def test_uncontrollable(size, extra):
    assert how_many_come_on("uncontrollable", size) == extra


def test_infiltrated_players():
    assert how_many_come_on("infiltrated", "medium") == 6


def test_no_rule_names_a_trick():
    rules_code = Path(records.__file__).parent.glob("*.py")
    assert [path.name for path in rules_code if "TrickName." in path.read_text(encoding="utf-8")] == []
