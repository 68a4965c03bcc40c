"""The corners of sections 1 to 7 that no shared case shows."""

import pytest

from carambola.brutal_ball import pitch
from carambola.brutal_ball.game import GAME
from carambola.engine.situation import BadLine, resolve
from support.brutal_ball_tables import held, loose, player, situation, thrown

OGRE = player("ogre", "west", 4, 10, "large")
IMP = player("imp", "west", 5, 10, "small")
BALL = held("ball", "ogre")
NEAR_GOAL = [player("ogre", "west", 16, 10, "large"), player("imp", "west", 17, 10, "small")]


def test_the_pitch_has_329_squares_and_a_way_back_from_every_wall():
    assert len(pitch.PITCH) == 329 and len(pitch.GOAL_AT) == 12
    assert all(pitch.step(wall, pitch.back_from(wall, pitch.CENTRE)) in pitch.PITCH for wall in pitch.WALLS)


@pytest.mark.parametrize(
    ("pieces", "action", "code"),
    [
        ([OGRE | {"state": "prone"}, player("imp", "east", 9, 9)], "throw ogre imp 4 10", "cannot-act"),
        ([OGRE, loose("ball", 5, 10)], "throw ogre ball 9 9", "not-in-reach"),
        ([OGRE, BALL], "kick ogre ball 9 9", "not-in-reach"),
        ([OGRE], "kick ogre ogre 9 9", "not-in-reach"),
        (
            [player("ogre", "west", 4, 10, "burly"), player("imp", "west", 5, 10, "burly")],
            "kick ogre imp 4 10",
            "too-big",
        ),
        ([OGRE, IMP], "throw ogre imp 5 10", "bad-target"),
        ([OGRE, BALL], "throw ogre ball 4 10", "bad-target"),
        ([OGRE, BALL], "throw ogre ball 0 0", "bad-target"),
    ],
)
def test_refusals_come_in_order(pieces, action, code):
    assert resolve(GAME.situation.model_validate(situation(pieces, action)))["refused"] == code


def test_a_diagonal_wall_sends_the_ball_toward_the_thrower():
    result = thrown([player("ogre", "west", 8, 8), BALL], "throw ogre ball 3 3", "throw ogre 1 0")
    assert result["ball"] == ("loose", 5, 5)


def test_a_rebound_leaves_a_wall_only_by_a_direction_that_leads_onto_the_pitch():
    result = thrown([player("ogre", "west", 13, 0), BALL], "throw ogre ball 7 -1", "throw ogre 1 0")
    assert result["ball"] == ("loose", 9, 1)


def test_the_thrower_can_be_hit_by_his_own_rebound():
    answers = "throw ogre 2 0; dodge ogre 0 1; slam ogre 0 0; bounce ball 6"
    result = thrown([player("ogre", "west", 7, 0), BALL], "throw ogre ball 7 -1", answers)
    assert result.against("slam ogre") == [(0, 3)]
    assert (result["ogre"], result["ball"]) == (("prone", 7, 0), ("loose", 7, 3))


def test_a_bouncing_player_takes_a_slam_at_the_wall_and_passes_back_over_the_projectile():
    pieces = [player("ogre", "west", 7, 5, "large"), player("imp", "west", 8, 5), player("elf", "east", 7, 1, "tiny")]
    answers = "throw ogre 1 0; dodge elf 0 1; slam elf 1 0; slam imp 1 0; bounce elf 2; slam elf 0 0; land imp 1 0"
    result = thrown(pieces, "throw ogre imp 7 1", answers)
    assert result.against("slam elf") == [(0, 5), (0, 7)]
    assert (result["elf"], result["imp"]) == (("prone", 7, 2), ("standing", 7, 1))


def test_a_carrier_hurt_at_a_wall_drops_from_the_square_in_front():
    pieces = [player("ogre", "west", 7, 5, "large"), player("imp", "west", 8, 5, "small"), held("ball", "imp")]
    result = thrown(pieces, "throw ogre imp 7 -1", "throw ogre 1 0; slam imp 0 1; drop ball 2")
    assert (result["imp"], result["ball"]) == ("stunned", ("loose", 7, 1))


def test_a_drop_with_nowhere_to_stop_takes_the_nearest_free_square():
    row = [player(f"p{x}", "east", x, 0) for x in range(7, 14)]
    pieces = [player("ogre", "west", 10, 4), BALL, held("other", "p10"), *row]
    result = thrown(pieces, "throw ogre ball 10 0", "throw ogre 1 0; dodge p10 0 0; bounce ball 6; drop other 4")
    assert (result["ball"], result["other"]) == (("loose", 10, 1), ("loose", 11, 1))


def test_a_dodge_tie_bounces_a_player_projectile_who_then_lands():
    pieces = [OGRE, IMP, player("elf", "east", 10, 10)]
    result = thrown(pieces, "throw ogre imp 10 10", "throw ogre 1 0; dodge elf 0 0; bounce imp 4; land imp 1 0")
    assert (result["elf"], result["imp"]) == (("prone", 10, 10), ("standing", 11, 10))
    assert result.against("land imp") == [(0, 2)]


def test_a_projectile_that_has_not_landed_is_nobodys_rival():
    pieces = [OGRE, player("imp", "west", 5, 10), player("elf", "east", 10, 10), player("orc", "east", 11, 10)]
    answers = "throw ogre 1 0; react elf take; slam elf 1 0; slam imp 1 0; bounce elf 4; dodge orc 1 0; land imp 1 0"
    result = thrown(pieces, "throw ogre imp 10 10", answers)
    assert result.against("dodge orc") == [(0, 1)] and result.against("land imp") == [(0, 4)]
    assert (result["orc"], result["elf"]) == (("standing", 10, 9), ("standing", 11, 10))


def test_a_dodger_who_can_push_nobody_is_knocked_down():
    balls = [loose(f"b{n}", *square) for n, square in enumerate(pitch.around((10, 10)))]
    answers = "throw ogre 1 0; dodge elf 1 0; bounce imp 4; bounce b3 4; land imp 1 0"
    result = thrown([OGRE, IMP, player("elf", "east", 10, 10), *balls], "throw ogre imp 10 10", answers)
    assert (result["elf"], result["imp"], result["b3"]) == (("prone", 10, 10), ("standing", 11, 10), ("loose", 13, 10))


def test_an_intercepted_player_is_set_down_with_no_land_check():
    pieces = [OGRE, IMP | {"state": "prone"}, player("troll", "east", 10, 10, "large")]
    answers = "throw ogre 1 0; react troll intercept; intercept troll 1 0"
    assert thrown(pieces, "throw ogre imp 10 10", answers)["imp"] == ("standing", 9, 9)
    assert thrown(pieces, "throw ogre imp 10 10", f"{answers}; set-down troll 10 11")["imp"] == ("standing", 10, 11)


def test_a_carrier_never_intercepts():
    pieces = [OGRE, BALL, player("elf", "east", 10, 10), held("other", "elf")]
    with pytest.raises(BadLine):
        thrown(pieces, "throw ogre ball 10 10", "throw ogre 1 0; react elf intercept")


TIE_NEXT_DOOR = "throw ogre 1 0; slam elf 1 0; slam imp 0 0"


def test_a_row_is_pushed_into_a_goal_where_a_carrier_scores():
    pieces = [*NEAR_GOAL, player("elf", "east", 19, 10, state="prone"), player("a", "north", 20, 10), held("ball", "a")]
    result = thrown(pieces, "throw ogre imp 19 10", f"{TIE_NEXT_DOOR}; bounce imp 4")
    assert (result["imp"], result["a"], result["ball"]) == (("prone", 20, 10), "bench", "goal")
    assert result.score == {"north": 3, "east": -1}


def test_a_row_is_not_pushed_into_a_wall():
    pieces = [*NEAR_GOAL, player("elf", "east", 19, 8, state="prone"), player("a", "east", 20, 8)]
    result = thrown(pieces, "throw ogre imp 19 8", f"{TIE_NEXT_DOOR}; bounce imp 4")
    assert (result["imp"], result["a"]) == (("prone", 18, 7), ("standing", 20, 8))


def test_with_no_room_next_door_the_nearest_free_square_is_still_the_first_in_d8_order():
    crowd = [player(f"fan{n}", "north", *square) for n, square in enumerate(pitch.around((8, 1)))]
    pieces = [player("ogre", "west", 8, 5, "large"), player("imp", "west", 9, 5, "small"), player("elf", "east", 8, 1)]
    crowd.append(player("east-of-them", "north", 10, 1))
    answers = "throw ogre 1 0; react elf take; slam elf 1 0; slam imp 0 0; bounce imp 2"
    assert thrown([*pieces, *crowd], "throw ogre imp 8 1", answers)["imp"] == ("prone", 10, 3)


def test_a_die_that_points_at_a_wall_uses_the_opposite_square_and_drops_the_ball_there():
    pieces = [*NEAR_GOAL, player("elf", "east", 20, 8, state="prone"), loose("ball", 19, 8)]
    result = thrown(pieces, "throw ogre imp 20 8", f"{TIE_NEXT_DOOR}; bounce imp 4; drop ball 6")
    assert (result["imp"], result["ball"]) == (("prone", 19, 8), ("loose", 19, 9))


def test_a_tied_mover_bounces_as_usual_if_the_bigger_player_was_injured():
    answers = "throw ogre 1 0; slam elf 0 1; slam imp 0 0; bounce imp 6"
    result = thrown([OGRE, IMP, player("elf", "east", 10, 10, state="prone")], "throw ogre imp 10 10", answers)
    assert result["imp"] == ("prone", 10, 13)


def test_dropped_balls_wait_for_the_land_check_and_fall_where_their_carriers_end():
    pieces = [OGRE, IMP, held("his", "imp"), player("elf", "east", 10, 10, "small"), held("hers", "elf")]
    answers = "throw ogre 1 0; react elf take; slam elf 0 0; slam imp 1 0; bounce elf 4; land imp 0 0"
    result = thrown(pieces, "throw ogre imp 10 10", f"{answers}; drop his 2; drop hers 2")
    assert result.steps[-3:] == ["land imp", "drop hers", "drop his"]
    assert (result["hers"], result["his"]) == (("loose", 12, 9), ("loose", 10, 9))


@pytest.mark.parametrize(
    ("aim", "answers", "ball", "score"),
    [
        ("21 10", "throw ogre 1 0", "goal", {"west": 2, "east": -1}),
        ("-1 10", "throw ogre 1 0", "goal", {"west": -1}),
        ("21 10", "throw ogre 0 0; bounce ball 2", ("loose", 20, 9), {}),
        ("21 10", "throw ogre 0 0; bounce ball 4", "goal", {"east": -1}),
        ("20 10", "throw ogre 0 1; deviate ball 4", "stands", {}),
    ],
)
def test_shots(aim, answers, ball, score):
    result = thrown([*NEAR_GOAL, BALL, player("elf", "east", 19, 10)], f"throw ogre ball {aim}", answers)
    assert (result["ball"], result.score) == (ball, score)


@pytest.mark.parametrize(
    ("landing", "imp", "score"),
    [
        ("land imp 1 0", "bench", {"west": 3, "east": -1}),
        ("land imp 0 0", "bench", {"east": -1}),
        ("land imp 0 1; wound imp 0 2", "concussed", {"east": -1}),
    ],
)
def test_a_carrier_shot_into_a_goal_scores_only_on_his_feet(landing, imp, score):
    pieces = [*NEAR_GOAL, held("ball", "imp"), player("elf", "east", 20, 9)]
    result = thrown(pieces, "throw ogre imp 21 10", f"throw ogre 1 0; {landing}")
    assert (result["imp"], result["ball"], result.score) == (imp, "goal", score)
    assert result.against("land imp") == [(0, 3)]


def test_a_ball_carried_into_the_stands_stays_there():
    answers = "throw ogre 0 2; deviate imp 4; crowd imp 8; land imp 0 1; wound imp 0 0"
    result = thrown([*NEAR_GOAL, held("ball", "imp")], "throw ogre imp 20 10", answers)
    assert (result["imp"], result["ball"], result.against("land imp")) == ("bench", "stands", [(0, 11)])


def test_a_heavy_ball_follows_the_house_rules():
    answers = "throw ogre 1 0; slam elf 1 0; bounce elf 6"
    pieces = [OGRE, BALL, player("elf", "east", 10, 10, state="prone")]
    result = thrown(pieces, "throw ogre ball 10 10", answers, ball_size=4, ball_slam_dice=2)
    assert (result["ball"], result["elf"]) == (("loose", 10, 10), ("prone", 10, 13))
    assert result.against("slam elf") == [(0, 5)]


def test_a_player_bounces_off_a_bigger_ball():
    answers = "throw ogre 1 0; bounce imp 6; land imp 1 0"
    result = thrown([OGRE, IMP, loose("ball", 10, 10)], "throw ogre imp 10 10", answers, ball_size=3)
    assert (result["ball"], result["imp"]) == (("loose", 10, 10), ("standing", 10, 13))


@pytest.mark.parametrize(
    ("pieces", "complaint"),
    [
        ([OGRE, IMP, loose("imp", 9, 9)], "“imp” is used twice"),
        ([OGRE, IMP, loose("ball", 5, 10)], r"“ball” and “imp” are both at \[5, 10\]"),
        ([OGRE, IMP | {"at": [0, 0]}], "off the pitch"),
        ([OGRE, IMP, held("ball", "nobody")], "no player “nobody”"),
        ([OGRE, IMP, BALL, held("other", "ogre"), held("third", "ogre")], "more than two balls"),
        ([OGRE, IMP, BALL | {"at": [9, 9]}], "either “at” or “held_by”"),
        ([OGRE], "no player or ball “imp”"),
        ([OGRE, IMP | {"agility": -1}], "agility"),
        ([OGRE, IMP | {"agilty": 3}], "agilty"),
        ([OGRE, IMP | {"state": "bench"}], "state"),
    ],
)
def test_an_impossible_situation_is_rejected(pieces, complaint):
    with pytest.raises(ValueError, match=complaint):
        GAME.situation.model_validate(situation(pieces, "throw ogre imp 10 10"))
