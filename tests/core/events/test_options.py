"""What an organiser can ask for in the settings."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from carambola.events.clashes import Clashes, Fault
from carambola.events.entrants import SignUp, drop_out, fix_table, set_attendance
from carambola.events.event import usual_details
from carambola.events.exporting import results_rows, standings_rows
from carambola.events.fixtures import with_fixtures
from carambola.events.importing import import_event
from carambola.events.progress import is_over, planned_rounds
from carambola.events.queries import shown_clubs
from carambola.events.records import Basis, Scoring, Table, TieBreak
from carambola.events.results import unlikely_score
from carambola.events.results_sheet import results_sheet
from carambola.events.rounds import pair_again, pair_next_round
from carambola.events.seating import swap
from carambola.events.standings import champions, standings
from carambola.files.spreadsheets.writing import write_spreadsheet
from carambola.room.snapshot import Snapshot
from support.event_play import current, event_of, given_round, id_of, play_round, ranking, score, seating


def rounds_of(event, count, seed=0):
    rng = Random(seed)
    for _ in range(count):
        pair_next_round(event)
        yield current(event)
        play_round(event, rng)


def games(state):
    return {(table.round, frozenset(table.entrants)) for table in state.all(Table)}


@pytest.mark.parametrize(
    ("size", "rounds", "most"), [(7, 3, 2), (7, 4, 2), (7, 7, 4), (10, 3, 2), (10, 6, 3), (11, 4, 2)]
)
def test_a_small_league_spreads_repeats_and_short_tables(size, rounds, most):
    for seed in range(5):
        event = event_of(size, "brutal-ball", rounds=rounds, seed=seed)
        tables = [table.entrants for each in rounds_of(event, rounds, seed) for table in each]
        assert max(Counter(frozenset(pair) for each in tables for pair in combinations(each, 2)).values()) <= most
        at_four = Counter(id for each in tables if len(each) == 4 for id in each)
        assert len(at_four) == size
        assert max(at_four.values()) - min(at_four.values()) <= 2


@pytest.mark.parametrize(("game", "size", "clubs"), [("skirmish", 16, 2), ("brutal-ball", 48, 12)])
def test_clubs_stay_apart_for_the_rounds_asked(game, size, clubs):
    event = event_of([SignUp(f"{n}", f"Club {n % clubs}") for n in range(size)], game, rounds=4, clubs_apart=3)
    for tables in rounds_of(event, 3):
        assert all(len({int(id) % clubs for id in table.entrants}) == len(table.seats) for table in tables)
    pair_next_round(event)
    faults = [clash.fault for table in current(event) for clash in Clashes(event.state, 4).at(table)]
    assert Fault.SAME_CLUB not in faults


@pytest.mark.parametrize("game", ["skirmish", "brutal-ball"])
def test_an_entrant_keeps_a_fixed_table(game):
    event = event_of(12, game, rounds=4)
    fix_table(event, "5", 2)
    for tables in rounds_of(event, 4):
        own = next(table for table in tables if "5" in table.entrants)
        assert (own.number, [table.number for table in tables]) == (2, list(range(1, len(tables) + 1)))
        assert Fault.SAME_TABLE not in [clash.fault for clash in Clashes(event.state, own.round).at(own)]
    pair_next_round(event, extra=True)
    swap(event, 5, "5", current(event)[0].entrants[0])
    assert Fault.NOT_OWN_TABLE in [clash.fault for clash in Clashes(event.state, 5).at(current(event)[0])]


@pytest.mark.parametrize(("names", "told"), [("AB", False), ("ABCD", True)])
def test_a_table_used_before_is_pointed_out_only_while_there_could_be_a_new_one(names, told):
    event = event_of(names)
    for _ in range(2):
        given_round(event, *({one: 1, other: 0} for one, other in zip(names[::2], names[1::2], strict=True)))
    assert (Fault.SAME_TABLE in [clash.fault for clash in Clashes(event.state, 2).at(current(event)[0])]) is told


def after_semi_finals():
    event = event_of("ABCDEF", rounds=1, cut=4, third_place=True)
    given_round(event, *({name: 9 - place} for place, name in enumerate("ABCDEF")))
    event.state.put(event.state.get(Scoring).but(tie_breaks=(TieBreak.SCORED,)))
    pair_next_round(event)
    for table in current(event):
        score(event, table, 5, 2)
    return event


def test_the_beaten_semi_finalists_play_for_third_place(tmp_path):
    event = after_semi_finals()
    pair_next_round(event)
    pair_again(event)
    assert {
        "".join(sorted(each)): table.for_third for each, table in zip(seating(event), current(event), strict=True)
    } == {
        "AB": False,
        "CD": True,
    }
    faults = [clash.fault for table in current(event) for clash in Clashes(event.state, 3).at(table)]
    assert (faults, champions(event.state)) == ([], [])
    for table in current(event):
        score(event, table, *(6 if id in (id_of(event, "B"), id_of(event, "D")) else 1 for id in table.entrants))
    assert ("".join(ranking(event)), champions(event.state)) == ("BADCEF", [id_of(event, "B")])
    stages = [row[-1] for row in standings_rows(event.state)]
    assert stages == ["knock_out", "winner", "final", "third-place game", "third-place game", "", ""]
    write_spreadsheet(tmp_path / "r.csv", results_rows(event.state), "")
    again = import_event(results_sheet(tmp_path / "r.csv"), usual_details("skirmish")).event
    assert (is_over(again.state), "".join(ranking(again))) == (True, "BADCEF")


def test_there_is_no_game_for_third_place_without_two_to_play_it():
    event = after_semi_finals()
    drop_out(event, [id_of(event, "D")])
    pair_next_round(event)
    assert seating(event) == [["A", "B"]]


def test_points_by_placing_are_shared_by_those_level():
    event = event_of(
        "ABCDEFGHI", "brutal-ball", Scoring(basis=Basis.PLACING, of_four=(10, 6, 3, 1), of_three=(9, 5, 2))
    )
    given_round(event, {"A": 7, "B": 4, "C": 4, "D": -1}, {"E": 2, "F": {"forfeit": True}, "G": 5}, {"H": 1, "I": 0})
    points = {line.entrant.name: line.points for line in standings(event.state)}
    assert points == {"A": 10, "B": 4.5, "C": 4.5, "D": 1, "E": 5, "F": 0, "G": 9, "H": 9, "I": 2}


@pytest.mark.parametrize(("fair", "scored", "order"), [(False, 0, "CEAG"), (True, 11, "CAGE")])
def test_a_win_by_forfeit_can_score_as_the_winners_did(fair, scored, order):
    event = event_of("ABCDEFG", scoring=Scoring(bye_as_winners=fair, tie_breaks=(TieBreak.SCORED,)))
    given_round(event, {"A": None, "B": {"forfeit": True}}, {"C": 14, "D": 3}, {"E": 7, "F": 6}, {"G": None})
    assert "".join(ranking(event)[:4]) == order
    assert [row[3] for row in results_rows(event.state) if row[2] in "AG"] == [scored, scored]
    head, *rows = standings_rows(event.state)
    bye = dict(zip(head, next(row for row in rows if row[1] == "G"), strict=True))
    assert (bye["won"], bye["byes"], bye["scored"], "knock_out" in bye) == (1, 1, scored, False)


def test_a_club_is_shown_in_one_spelling():
    clubs = ["dragon rojo", "Dragón Rojo", "DRAGÓN ROJO", "Otro", "otro", "otro", "", "C.D. Río", "cd rio", "C.D. Río"]
    event = event_of([SignUp(f"{n}", club) for n, club in enumerate(clubs)])
    assert list(shown_clubs(event.state).values()) == ["Dragón Rojo"] * 3 + ["otro"] * 3 + [""] + ["C.D. Río"] * 3
    on_phones = Snapshot(event.state, lists=False).people.values()
    assert {each.club for each in on_phones} == {"Dragón Rojo", "otro", "", "C.D. Río"}


@pytest.mark.parametrize("seed", range(6))
def test_a_club_is_kept_apart_however_it_is_punctuated(seed):
    event = event_of([SignUp("A", "C.D. Río"), SignUp("B", "cd rio."), "C", "D"], seed=seed)
    pair_next_round(event)
    assert {"A", "B"} not in map(set, seating(event))


@pytest.mark.parametrize(
    ("game", "details", "size"),
    [
        ("skirmish", {"system": "round-robin"}, 7),
        ("skirmish", {"system": "round-robin"}, 14),
        ("brutal-ball", {"rounds": 5, "drawn_in_advance": True}, 10),
        ("brutal-ball", {"rounds": 4, "drawn_in_advance": True}, 22),
    ],
)
def test_the_fixture_list_comes_true(game, details, size):
    event = event_of(size, game, **details)
    if game == "brutal-ball":
        set_attendance(event, ["2"], 3, False)
    foreseen = games(with_fixtures(event.state))
    for _ in rounds_of(event, planned_rounds(event.state)):
        assert games(with_fixtures(event.state)) == foreseen
    assert games(event.state) == foreseen


def test_an_unlikely_score_is_doubted_unless_the_event_has_others_like_it():
    event = event_of(6)
    pair_next_round(event)
    first, second, _ = current(event)

    def doubt(table, *scores):
        return unlikely_score(event.state, [s.but(score=n) for s, n in zip(table.seats, scores, strict=True)])

    assert (doubt(first, 31, 0), "120" in doubt(first, 120, 8), "-8" in doubt(first, 12, -8)) == ("", True, True)
    score(event, first, 120, 90)
    assert (doubt(second, 130, 70), "1200" in doubt(second, 1200, 70)) == ("", True)
