"""New matches, the samples, hand edits, and random play."""

from random import Random

import pytest
from pytest import approx

from carambola.engine.driver import Run
from carambola.engine.game import MatchPlan
from carambola.engine.match import Match
from carambola.engine.questions import overruling
from carambola.files.opening import open_file
from carambola.files.teams import sample_rosters
from carambola.skirmish import edits
from carambola.skirmish.cards import Card, Squad
from carambola.skirmish.game import GAME
from carambola.skirmish.geometry.bodies import body_of
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.new_match import TABLES
from carambola.skirmish.palette import PALETTE
from carambola.skirmish.pieces import Condition, Figure, Profile, Scenery, level_of
from carambola.skirmish.previews import preview_throw, why_no_throw
from carambola.skirmish.sample_texts import SAMPLE_TEXTS
from support import skirmish_example
from support.skirmish_play import check_invariants, random_throw
from support.skirmish_tables import blue, box, crate, giant, situation


def test_the_sample_teams_are_legal_and_can_throw():
    squads = sample_rosters("skirmish")
    assert len(squads) == 4
    for squad in squads:
        assert sum(card.level for card in squad.members) == squad.level_limit == 50
        assert len({(card.factions, card.alignments) for card in squad.members}) == 1
        assert max(card.strength for card in squad.members) >= 5
    assert {power.text for squad in squads for card in squad.members for power in card.powers} == {"", *SAMPLE_TEXTS}


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("size", [0, 5, 30])
def test_sides_start_placed_with_room_for_everyone(table, size):
    squad = Squad(name="Many", members=[Card(name=str(number), size=1 + number % 4) for number in range(size)])
    state = GAME.new_match(MatchPlan(rosters=[squad, squad], house_rules=HouseRules(), options={"table": table}))
    check_invariants(state)
    assert all((figure.at[0] < 18) == (figure.team == "red") for figure in state.all(Figure))
    assert GAME.rosters(state) == {"red": squad, "blue": squad}


def test_the_finished_example_opens_and_its_script_still_plays():
    for match in (open_file(skirmish_example.PATH, back_up=False).document, skirmish_example.play()):
        assert GAME.standing(match.state).finished
        assert any(GAME.struck(deed.entries) for deed in match.done)
        check_invariants(match.state)


@pytest.mark.parametrize(
    ("point", "at", "on"),
    [
        ((20, 18), (20, 18), "shed"),
        ((18.2, 18), (18.41, 18), None),
        ((19.2, 18), (18.41, 18), None),
        ((17, 18), (17, 18), None),
        ((-5, 50), (0.59, 35.41), None),
    ],
)
def test_a_piece_let_go_stands_on_top_snaps_into_contact_or_stays_on_the_table(point, at, on):
    state = situation(giant(), crate(), blue("target", 30), box("shed", 20)).state()
    edits.place(state, "target", point)
    assert (state.get(Figure, "target").at, state.get(Figure, "target").on) == (approx(at, abs=0.01), on)


def test_scenery_carries_what_stands_on_it_and_sets_it_down_when_it_goes():
    state = situation(giant(), crate(), blue("target", 20, on="shed"), box("shed", 20, rect=(5, 5))).state()
    barrel = edits.add_scenery(state, PALETTE["barrel"].structure, type="barrel")
    edits.place(state, barrel, (21.5, 19.5))
    edits.place(state, "shed", (20, 28))
    assert (state.get(Figure, "target").at, state.get(Scenery, barrel).at) == ((20, 28), (21.5, 29.5))
    assert level_of(state, state.get(Scenery, barrel)) == 2
    edits.remove(state, "shed")
    assert (body_of(state, "target").bottom, state.get(Figure, "target").damage) == (0, 0)
    check_invariants(state)


def test_damage_set_by_hand_takes_a_character_off_the_table_and_back():
    state = situation(giant(), crate(), blue("target", 20)).state()
    edits.set_figure(state, "target", damage=14)
    assert state.get(Figure, "target").state is Condition.INCAPACITATED
    edits.place(state, "crate", (20, 18))
    edits.set_figure(state, "target", damage=3)
    assert state.get(Figure, "target").state is Condition.STANDING
    check_invariants(state)


@pytest.mark.parametrize(
    ("pieces", "codes"),
    [
        ([giant(), crate()], []),
        ([giant(), crate(20)], ["nothing-to-grab"]),
        ([giant(), crate(size=7)], ["too-heavy"]),
        ([giant(strength=1), crate(size=1)], ["too-weak"]),
    ],
)
def test_why_a_character_cannot_throw(pieces, codes):
    assert [each.code for each in why_no_throw(situation(*pieces, at=[20, 18]).state(), "giant")] == codes


def test_the_players_can_overrule_who_is_in_the_way():
    table = situation(giant(), crate(), blue("middle", 15), blue("aside", 16, 22, state="ko"), at=[20, 18])
    match = Match(GAME, table.state())
    match.begin(table.throw())
    path = next(each for each in match.measurements() if each.key.step == "path")
    assert path.facts["in_the_way"] == ["middle"]
    match.correct({path.key: overruling(path.facts | {"in_the_way": ["aside"]})})
    assert [figure.damage for figure in match.state.all(Figure)] == [0, 0, 3]


@pytest.mark.parametrize(
    "damage",
    [
        lambda state: state.remove(state.get(Profile, "giant")),
        lambda state: state.update(Figure, "giant", team="green"),
        lambda state: state.update(Figure, "giant", on="nothing"),
        lambda state: state.update(Scenery, "crate", on="crate"),
        lambda state: state.remove(state.get(HouseRules)),
    ],
)
def test_a_state_that_would_break_the_rules_is_a_fault(damage):
    state = situation(giant(), crate(), at=[20, 18]).state()
    damage(state)
    assert len(GAME.faults(state)) == 1


def test_random_throws_end_legally_and_strike_only_whom_the_preview_shows():
    struck = 0
    for seed in range(80):
        rng = Random(seed)
        state, throw = random_throw(rng)
        run = Run(state, throw).play_out(rng)
        assert run.step is None
        check_invariants(run.state)
        met = [entry.args["who"] for entry in run.play.entries if entry.code in ("struck", "dodged")]
        if met and all(taken.key.step != "rest-of-path" for taken in run.trail):
            assert met == [obstacle.id for obstacle in preview_throw(state, throw).path.in_the_way][: len(met)]
            struck += 1
    assert struck > 10
