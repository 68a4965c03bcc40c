"""What the rules say of throws that no published case shows."""

import pytest
from pytest import approx

from carambola.engine.situation import resolve
from support.skirmish_tables import (
    FAIL,
    HIT,
    MISS,
    PASS,
    blue,
    box,
    crate,
    giant,
    harm,
    red,
    refusal,
    situation,
    thrown,
)

HITS = ("hit", "giant", HIT)
GRABS = ("grab", "giant", HIT)
BASE = 30 / 25.4 / 2
DOWN = "knocked-down"


def near(*point):
    return approx(list(point), abs=0.005)


def test_the_thrower_can_ride_what_he_throws():
    end = thrown(giant(12.2, on="crate"), crate(height=5), blue("target", 19), dice=[HITS])
    assert (harm(end["giant"]), end["giant"]["level"]) == ((DOWN, 2), 0)
    assert harm(end["target"]) == (DOWN, 3)


def test_the_throw_goes_on_when_the_fall_takes_the_thrower_off_the_table():
    end = thrown(giant(12.2, on="crate", damage=13), crate(height=5), blue("target", 19), dice=[HITS])
    assert (end["giant"]["state"], end["target"]["damage"]) == ("incapacitated", 3)


def test_a_rider_who_drops_onto_someone_takes_the_nearest_clear_spot():
    end = thrown(giant(), crate(), blue("rider", 11.5, on="crate"), at=[20, 18])
    assert end["rider"]["at"] == near(10 + 3 * BASE, 18)


def test_a_flying_rider_is_knocked_down_but_unhurt():
    end = thrown(giant(), crate(height=6), blue("rider", 12.4, on="crate", skills=["fly"]), at=[20, 18])
    assert harm(end["rider"]) == (DOWN, 0)


def test_a_rider_checks_stamina_before_the_flight():
    rider = blue("rider", 12.4, on="crate", damage=9)
    dice = [("stamina", "rider", FAIL), ("agility", "middle", PASS)]
    end = thrown(giant(), crate(height=3), rider, blue("middle", 16), at=[20, 18], dice=dice)
    assert harm(end["rider"]) == ("ko", 10)


def test_whoever_falls_off_scenery_broken_in_mid_flight_can_fall_into_the_path():
    pole = box("pole", 16, rect=(1, 1), height=4, size=1, sp=1)
    dice = [("agility", "lookout", FAIL)]
    end = thrown(giant(), crate(size=4, sp=9), pole, blue("lookout", 16, on="pole"), at=[21, 18], dice=dice)
    assert (harm(end["lookout"]), end["lookout"]["level"]) == ((DOWN, 2 + 4), 0)


def test_whoever_falls_beside_the_path_is_only_hurt_by_the_fall():
    wall = box("wall", 16, 20, rect=(1, 5), height=4, size=1, sp=1)
    end = thrown(giant(), crate(), wall, blue("lookout", 16, 22, on="wall"), at=[21, 18])
    assert (end["wall"]["state"], harm(end["lookout"])) == ("destroyed", (DOWN, 2))


def test_a_short_fall_from_broken_scenery_leaves_a_character_standing():
    end = thrown(giant(), crate(), box("shed", 19, sp=1), blue("sniper", 19, on="shed"), at="shed")
    assert (harm(end["sniper"]), end["sniper"]["level"]) == (("standing", 0), 0)


def test_a_ko_bystander_does_not_roll_but_a_knocked_down_one_does():
    pieces = giant(), crate(size=6, sp=9), blue("asleep", 15, state="ko", damage=5), blue("down", 17, state=DOWN)
    end = thrown(*pieces, at=[21, 18], dice=[("agility", "down", PASS)])
    assert (harm(end["asleep"]), harm(end["down"])) == (("ko", 11), (DOWN, 0))


def test_an_immune_bystander_stays_up_and_still_stops_the_object():
    middle = blue("middle", 16, size=3, immunity=["blunt"])
    end = thrown(giant(), crate(sp=9), middle, at=[21, 18], dice=[("agility", "middle", FAIL)])
    assert (harm(end["middle"]), harm(end["crate"])) == (("standing", 0), ("intact", 3))
    assert end["crate"]["at"] == near(16 - 20 / 25.4 - 1, 18)


@pytest.mark.parametrize(
    ("traits", "damage"),
    [
        ({"resistance": {"physical": 1, "blunt": 2}}, 1),
        ({"resistance": {"energy": 3}}, 3),
        ({"resistance": {"Physical": 9}}, 0),
        ({"immunity": ["physical"]}, 0),
        ({"immunity": ["physical"], "weakness": ["blunt"]}, 6),
        ({"weakness": ["physical", "blunt"]}, 6),
    ],
)
def test_traits_change_the_damage(traits, damage):
    assert thrown(giant(), crate(), blue("target", 19, **traits), dice=[HITS])["target"]["damage"] == damage


def test_a_critical_is_added_before_weakness_doubles_it():
    target = blue("target", 19, weakness=["blunt"])
    end = thrown(giant(), crate(), target, dice=[("hit", "giant", [7, 7])], house_rules={"critical": "doubles"})
    assert end["target"]["damage"] == 8


def test_the_target_checks_stamina_before_the_thrown_character_and_a_soldier_tries_twice():
    pieces = giant(), blue("victim", 11.8, damage=5), blue("target", 19, damage=8, skills=["soldier"])
    checks = [("stamina", "target", FAIL), ("stamina", "target", PASS), ("stamina", "victim", FAIL)]
    end = thrown(*pieces, throw="victim", dice=[GRABS, HITS, *checks])
    assert (harm(end["target"]), harm(end["victim"])) == ((DOWN, 10), ("ko", 10))


def test_a_character_already_in_the_third_zone_does_not_check_again():
    assert harm(thrown(giant(), crate(), blue("target", 19, damage=10), dice=[HITS])["target"]) == (DOWN, 13)


def test_the_throw_and_the_fall_are_separate_blows():
    victim = blue("victim", 11.8, on="roof", resistance={"blunt": 1})
    roof = box("roof", 10, rect=(6, 6), height=6, size=7)
    end = thrown(giant(on="roof"), victim, roof, throw="victim", at=[20, 18], dice=[GRABS])
    assert harm(end["victim"]) == (DOWN, (5 - 1) + (3 - 1))


def test_a_character_incapacitated_by_the_throw_leaves_the_table():
    end = thrown(giant(), blue("victim", 11.8, damage=9), throw="victim", at=[20, 18], dice=[GRABS])
    assert (end["victim"]["state"], end["victim"]["at"]) == ("incapacitated", None)


def test_fly_ignores_the_fall_but_not_the_throw():
    roof = box("roof", 10, rect=(6, 6), height=6, size=7)
    victim = blue("victim", 11.8, on="roof", skills=["fly"])
    end = thrown(giant(on="roof"), victim, roof, throw="victim", at=[20, 18], dice=[GRABS])
    assert harm(end["victim"]) == (DOWN, 5)


def test_fly_is_no_defence_against_a_flyer_nor_against_the_throw():
    pieces = giant(skills=["fly"]), blue("victim", 11.8, skills=["fly"]), blue("target", 19, skills=["fly"], state=DOWN)
    rolls = resolve(situation(*pieces, throw="victim", dice=[GRABS, ("hit", "giant", MISS)]))["rolls"]
    assert [roll["against"] for roll in rolls] == [16, 15]


def test_nothing_is_offered_to_those_who_cannot_pay_or_are_ko():
    wishes = [("overload-hit", "giant", True), ("defend-hit", "target", True), HITS]
    result = resolve(situation(giant(pow=2), crate(), blue("target", 19, state="ko"), dice=wishes))
    assert (result["unused_answers"], result["rolls"][0]["against"]) == (2, 12)


def test_an_ally_thrown_at_scenery_ends_in_front_of_it_and_harms_nothing():
    end = thrown(giant(), red("ally", 11.8), blue("middle", 15), box("shed", 19), throw="ally", at="shed")
    assert (harm(end["ally"]), end["ally"]["at"]) == (("standing", 0), near(18 - BASE, 18))
    assert harm(end["shed"]) == ("intact", 0)


def test_an_enemy_thrown_at_scenery_damages_it():
    end = thrown(giant(), blue("victim", 11.8), box("shed", 19, da=1), throw="victim", at="shed", dice=[GRABS])
    assert (harm(end["victim"]), harm(end["shed"])) == ((DOWN, 5), ("intact", 1))


def test_an_ally_between_two_enemies_is_thrown_at_the_nearer():
    pieces = giant(), red("ally", 11.8), blue("far", 19, 19.2), blue("near", 19, 17)
    end = thrown(*pieces, throw="ally", at=[19, 18], dice=[HITS])
    assert (end["near"]["damage"], end["far"]["damage"]) == (2, 0)


def test_an_ally_beneath_an_enemy_on_a_roof_does_not_touch_him():
    pieces = giant(), red("ally", 11.8), box("tower", 20, height=6), blue("sniper", 19.2, on="tower")
    assert harm(thrown(*pieces, throw="ally", at=[18.3, 18])["ally"]) == ("standing", 0)


def test_an_ally_at_the_table_edge_is_knocked_down_unhurt():
    end = thrown(giant(29), red("ally", 30.8), throw="ally", at=[40, 18])
    assert (harm(end["ally"]), end["ally"]["at"]) == ((DOWN, 0), near(36 - BASE, 18))


def test_an_object_at_the_table_edge_stays_in_play():
    end = thrown(giant(29, 30), crate(31.2, 30), at=[38.2, 37])
    assert (harm(end["crate"]), end["crate"]["at"]) == (("intact", 0), near(35, 33.8))


def test_a_wide_object_meets_the_edge_before_its_target():
    end = thrown(giant(10, 4), crate(12.2, 4, rect=(2, 6)), blue("target", 20, 0.7), dice=[HITS])
    assert (end["crate"]["at"][1], end["target"]["damage"]) == (approx(3), 0)


def test_a_rotated_rectangle_sweeps_its_true_width():
    plank = crate(11.45, rect=(6, 0.5), rotation=90)
    pieces = giant(), plank, blue("inside", 16, 21.5), blue("outside", 16, 14.3)
    assert thrown(*pieces, at=[20, 18], dice=[("agility", "inside", FAIL)])["inside"]["damage"] == 3


def test_rotation_turns_from_x_toward_y():
    wall = box("wall", 18, 21, rect=(8, 0.2), rotation=45, height=1, size=1, sp=9)
    pieces = giant(), red("ally", 11.8), wall
    assert thrown(*pieces, throw="ally", at=[20, 23])["ally"]["level"] == 1
    assert thrown(*pieces, throw="ally", at=[20, 19])["ally"]["level"] == 0


def test_sliding_along_a_piece_or_leaving_it_is_not_running_into_it():
    beside, behind = box("beside", 15, 19.5, rect=(8, 1), height=1), blue("behind", 11, 16.6)
    end = thrown(giant(), crate(), beside, behind, at=[20, 18])
    assert (end["beside"]["damage"], end["behind"]["damage"]) == (0, 0)


def test_a_climbing_throw_passes_over_the_far_bystander_only():
    pieces = giant(), crate(), blue("near", 14.5), blue("far", 18.5), box("tower", 21.5, height=4, size=7)
    end = thrown(*pieces, blue("target", 21.2, on="tower"), dice=[HITS, ("agility", "near", PASS)])
    assert (end["target"]["damage"], end["tower"]["damage"]) == (3, 0)


def test_a_character_thrown_at_the_rim_of_a_roof_falls_in_front_of_it():
    roofs = box("here", 10, rect=(6, 6), height=4, size=7), box("there", 20, rect=(4, 4), height=4, size=7)
    pieces = giant(on="here"), blue("victim", 11.8, on="here"), blue("target", 18.3, on="there"), *roofs
    end = thrown(*pieces, throw="victim", dice=[GRABS, HITS])
    assert (end["victim"]["level"], end["victim"]["damage"]) == (0, 5 + 2)
    assert end["victim"]["at"] == near(18.3 - 2 * BASE, 18)


def test_an_object_thrown_at_a_roof_breaks_there_without_harming_it():
    end = thrown(giant(), crate(), box("house", 19, rect=(4, 4), height=3, size=6), at=[19, 18])
    assert (end["crate"]["state"], end["house"]["damage"]) == ("destroyed", 0)


def test_a_character_who_would_land_on_a_dodger_is_moved_back():
    dice = [GRABS, ("agility", "middle", PASS)]
    end = thrown(giant(), blue("victim", 11.8), blue("middle", 18), throw="victim", at=[18.5, 18], dice=dice)
    assert end["victim"]["at"] == near(18 - 2 * BASE, 18)


def test_a_stopped_object_with_no_room_behind_it_takes_the_nearest_clear_spot():
    pieces = giant(), crate(sp=9), blue("rider", 12.2, on="crate"), box("post", 14, rect=(1, 0.5), sp=9, size=3)
    end = thrown(*pieces, at=[20, 18])
    assert end["crate"]["state"] == "intact"
    assert 1 < abs(end["crate"]["at"][1] - 18) < 1.6


def test_the_hollow_of_a_polygon_is_empty():
    corners = [[-3, -3], [3, -3], [3, 3], [-3, 3], [-3, 2], [2, 2], [2, -2], [-3, -2]]
    yard = box("yard", 19, polygon=corners, height=1, size=1, sp=9)
    assert thrown(giant(), crate(), yard, at=[19, 18])["yard"]["damage"] == 0
    assert thrown(giant(), crate(), yard, at=[20.5, 18])["yard"]["damage"] == 3


@pytest.mark.parametrize(
    ("pieces", "at", "code"),
    [
        ([giant(state=DOWN, has_thrown=True, pow=0), crate(15)], [20, 18], "cannot-act"),
        ([giant(has_thrown=True, pow=0), crate(15)], [20, 18], "already-used"),
        ([giant(pow=0), crate(15)], [20, 18], "not-enough-pow"),
        ([giant(strength=1), crate(15)], [20, 18], "not-in-contact"),
        ([giant(on="roof"), box("roof", 9, height=3), crate()], [20, 18], "not-in-contact"),
        ([giant(on="roof"), box("roof", 9, height=2), crate()], [20, 18], None),
        ([giant(), crate()], "crate", "bad-target"),
        ([giant(), crate()], "giant", "bad-target"),
        ([giant(strength=1), crate(size=1)], [13.2, 18], "too-far"),
        ([giant(base_mm=50.8), crate(12)], [13, 18], "too-close"),
        ([giant(base_mm=50.8), crate(12)], [23, 18], None),
        ([giant(base_mm=50.8), crate(12)], [23.01, 18], "too-far"),
    ],
)
def test_refusals_come_in_order_and_at_their_exact_limits(pieces, at, code):
    assert refusal(*pieces, at=at) == code


def test_whoever_falls_onto_a_projectile_that_is_leaving_is_not_struck():
    pieces = thrown(
        giant(13.6, 17.7, size=2),
        crate(15.192, 17.862, rect=(1.96, 0.86), height=0.5),
        box("post", 18.927, 18.255, radius=0.57, height=1.5, size=1, sp=1),
        blue("perched", 18.467, 18.275, size=1, on="post"),
        at=[19.937, 17.005],
    )
    assert (harm(pieces["perched"]), pieces["post"]["state"]) == (("standing", 0), "destroyed")


def test_a_thrown_character_keeps_clear_of_a_base_that_overhangs_low_scenery():
    pieces = thrown(
        giant(),
        blue("victim", 11.8),
        box("dais", 19, height=1, sp=9),
        blue("speaker", 18.1, on="dais"),
        throw="victim",
        at="dais",
        dice=[GRABS, ("agility", "speaker", PASS)],
    )
    assert pieces["victim"]["at"] == near(18.1 - 2 * BASE, 18)


def test_a_figure_lying_beside_a_low_roof_does_not_keep_another_off_its_rim():
    pieces = thrown(
        giant(),
        red("ally", 11.8),
        box("dais", 19, height=1),
        red("fallen", 20.6, state="ko"),
        throw="ally",
        at=[19.9, 18],
    )
    assert (pieces["ally"]["at"], pieces["ally"]["level"]) == (near(19.9, 18), 1)
