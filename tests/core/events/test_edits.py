from random import Random

import pytest

from carambola.engine.document import IllegalChange
from carambola.events import clock
from carambola.events.clashes import Clashes, Fault
from carambola.events.entrants import (
    SignUp,
    add_entrants,
    come_back,
    drop_out,
    edit_entrant,
    remove_entrants,
    repeated_names,
    set_attendance,
)
from carambola.events.event import change_settings
from carambola.events.queries import attending, shown_names
from carambola.events.records import MOST_ENTRANTS, Entrant
from carambola.events.results import clear_result
from carambola.events.rounds import pair_next_round
from carambola.events.seating import move, swap
from carambola.events.typed_results import read_line
from support.event_play import current, event_of, given_round, id_of, play_round, reloaded, score, seating


def sizes(event):
    return sorted(map(len, seating(event)))


@pytest.mark.parametrize(
    ("sign_ups", "cause"),
    [
        ([SignUp("Ana"), SignUp(" \t")], "needs a name"),
        ([SignUp("Ana", "x" * 201)], "at most 200"),
        ([SignUp("Ana")] * (MOST_ENTRANTS + 1), "at most 1024"),
    ],
)
def test_bad_sign_ups_add_nobody(sign_ups, cause):
    event = event_of([])
    with pytest.raises(IllegalChange, match=cause):
        add_entrants(event, sign_ups)
    assert event.state.all(Entrant) == []


def test_like_names_are_flagged_and_equal_ones_told_apart():
    assert repeated_names(["José Pérez", "perez, jose", "Josefa Pérez"]) == {"José Pérez", "perez, jose"}
    event = event_of([SignUp("Ana"), SignUp("Ana"), SignUp("ana", "Vigo"), SignUp("Ana (2)")])
    assert list(shown_names(event.state).values()) == ["Ana", "Ana (3)", "ana (Vigo)", "Ana (2)"]


def test_late_entry_missed_night_drop_out_and_return():
    event = event_of("ABCD")
    given_round(event, {"A": 1, "B": 0}, {"C": 1, "D": 0})
    add_entrants(event, [SignUp("E")])
    set_attendance(event, ["1"], 2, present=False)
    drop_out(event, ["2"])
    assert [attending(event.state, round) for round in (1, 2, 3)] == [list("1234"), list("345"), list("1345")]
    pair_next_round(event)
    come_back(event, ["2"])
    assert [attending(event.state, round) for round in (2, 3)] == [list("345"), list("12345")]
    with pytest.raises(IllegalChange, match="Round 1 is over"):
        set_attendance(event, ["5"], 1, present=True)
    with pytest.raises(IllegalChange, match="has already played"):
        remove_entrants(event, ["2"])
    remove_entrants(event, ["5"])
    assert [sorted(names) for names in seating(event)] == [["C", "D"]]


@pytest.mark.parametrize(
    ("game", "size", "after"),
    [("skirmish", 4, [1, 2, 2]), ("skirmish", 5, [2, 2, 2]), ("brutal-ball", 7, [4, 4]), ("brutal-ball", 8, [2, 3, 4])],
)
def test_a_latecomer_is_seated_in_the_round_being_played(game, size, after):
    event = event_of(size, game)
    pair_next_round(event)
    add_entrants(event, [SignUp("Late")])
    set_attendance(event, [id_of(event, "Late")], 1, present=True)
    assert sizes(event) == after


def test_the_opponent_of_someone_missing_plays_whoever_had_the_bye():
    event = event_of(5)
    pair_next_round(event)
    first, second, bye = current(event)
    set_attendance(event, first.entrants[:1], 1, present=False)
    assert [table.entrants for table in current(event)] == [(first.entrants[1], *bye.entrants), second.entrants]
    score(event, second, 1, 0)
    with pytest.raises(IllegalChange, match="Clear it first"):
        set_attendance(event, second.entrants[:1], 1, present=False)


def test_a_swap_can_take_the_bye_and_its_clashes_are_found():
    event = event_of([SignUp("A", "Vigo"), SignUp("B", "vigo"), SignUp("C")])
    given_round(event, {"A": 1, "B": 0}, {"C": None})
    assert [clash.fault for clash in Clashes(event.state, 1).at(current(event)[0])] == [Fault.SAME_CLUB]
    pair_next_round(event)
    assert seating(event) == [["A", "C"], ["B"]]
    swap(event, 2, "2", "3")
    game, bye = (Clashes(event.state, 2).at(table) for table in current(event))
    assert game[0] == (Fault.REMATCH, ("1", "2"), 1)
    assert bye == [(Fault.SECOND_BYE, ("3",), 1)]
    score(event, current(event)[0], 1, 0)
    with pytest.raises(IllegalChange, match="A has a result in round 2"):
        swap(event, 2, "1", "3")
    clear_result(event, current(event)[0])
    swap(event, 2, "1", "3")
    assert seating(event) == [["C", "B"], ["A"]]


def test_a_coach_moves_to_an_empty_seat_only():
    event = event_of(7, "brutal-ball")
    pair_next_round(event)
    four, three = current(event)
    with pytest.raises(IllegalChange, match="no empty seat"):
        move(event, three.entrants[0], four)
    move(event, four.entrants[0], three)
    assert [len(table.seats) for table in current(event)] == [3, 4]


def test_an_impossible_score_changes_nothing():
    event = event_of(2)
    pair_next_round(event)
    with pytest.raises(IllegalChange, match="at most 9999"):
        score(event, current(event)[0], 10_000, 0)
    assert not current(event)[0].started


def test_an_event_under_way_cannot_become_a_knock_out():
    event = event_of(4)
    pair_next_round(event)
    with pytest.raises(IllegalChange, match="knock-out"):
        change_settings(event, event.details.edited(system="knock-out"))
    edit_entrant(event, "1", SignUp("  Ana \n Gil "))
    assert event.state.get(Entrant, "1").name == "Ana Gil"


def test_the_clock_runs_on_through_a_restart_and_starts_afresh_each_round():
    event = event_of(2, minutes=10)
    pair_next_round(event)
    clock.start_or_pause(event, 1000)
    event = reloaded(event)
    assert clock.seconds_left(event.state, 1090) == 510
    assert clock.seconds_left(event.state, 500) == 600
    clock.add_minutes(event, 5)
    clock.start_or_pause(event, 1100)
    assert clock.seconds_left(event.state, 9999) == 800
    clock.start_or_pause(event, 2000)
    assert clock.seconds_left(event.state, 2830) == -30
    play_round(event, Random(0))
    pair_next_round(event)
    assert (clock.is_running(event.state), clock.seconds_left(event.state, 9999)) == (False, 600)


@pytest.fixture
def typed():
    event = event_of(["Ana Gil", "Íñigo Fox", "Ana", "Player 7", "Jean-Luc", "Player 71"])
    given_round(
        event,
        *({a: None, b: None} for a, b in [("Ana Gil", "Íñigo Fox"), ("Ana", "Player 7"), ("Jean-Luc", "Player 71")]),
    )
    return lambda line: read_line(event.state, 1, line)


@pytest.mark.parametrize(
    ("line", "table", "scores"),
    [
        ("1 12 8", 1, [12, 8]),
        ("1 12-8", 1, [12, 8]),
        ("1: 12 - 8", 1, [12, 8]),
        ("2 3 -1", 2, [3, -1]),
        ("inigo 12 8", 1, [8, 12]),
        ("INI F", 1, [None, "f"]),
        ("gil 4 f", 1, [4, "f"]),
        ("1 - f", 1, [None, "f"]),
        ("ana 2 1", 2, [2, 1]),
        ("player 7 2 1", 2, [1, 2]),
        ("jean-luc 0,0", 3, [0, 0]),
    ],
)
def test_a_typed_line_is_a_result(typed, line, table, scores):
    found, seats, problem = typed(line)
    assert (found[0][0].number, ["f" if seat.forfeit else seat.score for seat in seats], problem) == (table, scores, "")


@pytest.mark.parametrize(
    ("line", "found", "problem"),
    [
        ("", 0, ""),
        ("1 12", 1, ""),
        ("an 1 2", 2, ""),
        ("play", 2, ""),
        ("zoe 1 2", 0, "zoe"),
        ("9 1 2", 0, "“9”"),
        ("1 2 3 4", 1, "more scores"),
        ("1 2 3.7", 1, "“3.7” is not a score"),
        ("1 2 99999", 1, "is not a score"),
    ],
)
def test_an_unclear_line_records_nothing(typed, line, found, problem):
    reading = typed(line)
    assert (len(reading.found), reading.seats, bool(reading.problem)) == (found, None, bool(problem))
    assert problem in reading.problem
