from collections import Counter
from itertools import combinations
from random import Random

import pytest

from carambola.engine.document import IllegalChange
from carambola.events.clashes import Clashes, Fault
from carambola.events.entrants import SignUp, drop_out
from carambola.events.progress import Next, is_over, next_step, planned_rounds
from carambola.events.records import Table
from carambola.events.results import record_seat
from carambola.events.rounds import pair_again, pair_next_round, remove_last_round
from carambola.events.standings import standings
from support.event_play import GOALS, current, event_of, given_round, id_of, play_round, ranking, score, seating


def played(event, rounds, seed=0):
    rng = Random(seed)
    for _ in range(rounds):
        pair_next_round(event)
        play_round(event, rng)
    return event


def meetings(event):
    return Counter(frozenset(pair) for table in event.state.all(Table) for pair in combinations(table.entrants, 2))


def groups(event):
    return {frozenset(names) for names in seating(event)}


def test_swiss_pairs_winners_and_gives_the_bye_to_the_lowest_who_has_had_none():
    event = event_of("ABCDE")
    given_round(event, {"A": 9, "B": 3}, {"C": 8, "D": 1}, {"E": None})
    pair_next_round(event)
    assert seating(event)[-1] == ["D"]
    event = event_of("ABCDE")
    given_round(event, {"A": 9, "B": 3}, {"C": 8, "D": 1}, {"E": {"penalty": 9}})
    assert ranking(event)[-1] == "E"
    pair_next_round(event)
    assert seating(event)[-1] == ["D"]
    assert frozenset("AC") in groups(event)


def test_the_leaders_meet_even_if_that_splits_the_group_below():
    event = event_of("ABCDEF")
    given_round(event, {"A": 1, "B": 0}, {"C": 1, "D": 0}, {"E": 1, "F": 1})
    pair_next_round(event)
    assert frozenset("AC") in groups(event)


@pytest.mark.parametrize("size", [65, 101, 256])
def test_a_large_swiss_has_no_rematch_second_bye_or_repeat_table(size):
    event = played(event_of(size, rounds=7), 6)
    before = standings(event.state)
    had_bye = {table.entrants[0] for table in event.state.all(Table) if table.is_bye}
    pair_next_round(event)
    assert max(meetings(event).values()) == 1
    assert not any(map(Clashes(event.state, 7).at, current(event)))
    if size % 2:
        rank = {line.entrant.id: line.rank for line in before if line.entrant.id not in had_bye}
        assert rank[current(event)[-1].entrants[0]] == max(rank.values())
    points = {line.entrant.id: line.points for line in before}
    assert sum(len({points[id] for id in table.entrants}) > 1 for table in current(event)) <= 7


def test_a_large_field_reaches_far_to_avoid_a_rematch():
    names = [f"P{n:02}" for n in range(70)]
    event = event_of(names, rounds=70)
    for rival in names[1:-1]:
        given_round(event, {"P00": 1, rival: 0})
    given_round(event, {"P69": {"forfeit": True, "penalty": 5}})
    pair_next_round(event)
    assert frozenset({"P00", "P69"}) in groups(event)


@pytest.mark.parametrize(
    ("game", "system", "size", "clubs"),
    [
        ("skirmish", "swiss", 8, 2),
        ("skirmish", "swiss", 90, 2),
        ("skirmish", "round-robin", 6, 2),
        ("skirmish", "knock-out", 8, 2),
        ("brutal-ball", "league", 12, 4),
        ("brutal-ball", "league", 40, 4),
    ],
)
def test_clubs_are_kept_apart_in_round_one(game, system, size, clubs):
    spellings = ("Club Ñu {}", "club ñu {}")
    event = event_of(
        [SignUp(f"{n}", spellings[n % 3 == 0].format(n % clubs)) for n in range(size)], game, system=system
    )
    pair_next_round(event)
    assert all(len({int(name) % clubs for name in names}) == len(names) for names in seating(event))


@pytest.mark.parametrize("size", [2, 3, 4, 7, 8, 13])
def test_a_round_robin_has_everyone_meet_once(size):
    event = event_of(size, system="round-robin")
    assert planned_rounds(event.state) == size - 1 + size % 2
    played(event, size - 1 + size % 2)
    assert next_step(event.state) is Next.END
    assert list(meetings(event).values()) == [1] * (size * (size - 1) // 2)


def test_a_round_robin_ends_once_those_left_have_all_met():
    event = played(event_of(5, system="round-robin"), 1)
    drop_out(event, current(event)[-1].entrants)
    played(event, 2)
    assert next_step(event.state) is Next.END
    assert max(meetings(event).values()) == 1


@pytest.mark.parametrize("game", ["skirmish", "brutal-ball"])
def test_the_seed_reproduces_the_draw(game):
    draws = [seating(played(event_of(22, game, seed=seed), 3)) for seed in (5, 5, 6)]
    assert draws[0] == draws[1] != draws[2]


def test_pairing_again_draws_new_lots_and_keeps_results_and_penalties():
    event = event_of(12)
    pair_next_round(event)
    first, second = current(event)[:2]
    score(event, first, 4, 2)
    record_seat(event, second, second.seats[0].but(penalty=1))
    before, kept = groups(event), current(event)[0]
    pair_again(event)
    assert groups(event) != before
    assert current(event)[0] == kept
    assert [seat.entrant for table in current(event) for seat in table.seats if seat.penalty] == [second.entrants[0]]
    play_round(event, Random(0))
    with pytest.raises(IllegalChange, match="Every table has a result"):
        pair_again(event)
    remove_last_round(event)
    assert event.state.all(Table) == []


def test_a_round_needs_two():
    with pytest.raises(IllegalChange, match="at least two"):
        pair_next_round(event_of(1))


@pytest.mark.parametrize(("size", "rounds"), [(16, 3), (20, 3), (27, 4), (32, 5), (64, 7)])
def test_tables_of_four_have_no_repeat_opponents_while_the_field_allows(size, rounds):
    assert max(meetings(played(event_of(size, "brutal-ball", rounds=rounds), rounds)).values()) == 1


def test_tables_of_four_are_grouped_by_standing():
    event = event_of(32, "brutal-ball")
    for table in range(8):
        names = [f"Player {n:03}" for n in range(table + 1, 33, 8)]
        given_round(event, {name: 40 - int(name[-3:]) for name in names})
    pair_next_round(event)
    assert [sorted(int(name[-3:]) for name in names) for names in seating(event)] == [
        list(range(first, first + 4)) for first in range(1, 33, 4)
    ]


@pytest.mark.parametrize(("size", "rounds"), [(7, 7), (9, 3), (21, 3), (30, 4), (63, 5)])
def test_tables_of_three_are_shared_out(size, rounds):
    event = played(event_of(size, "brutal-ball", rounds=rounds), rounds)
    threes = Counter(id for table in event.state.all(Table) if len(table.seats) == 3 for id in table.entrants)
    counts = [threes[line.entrant.id] for line in standings(event.state)]
    assert max(counts) - min(counts) <= 1


def test_goals_rotate_and_two_coaches_face_each_other():
    event = played(event_of(4, "brutal-ball", rounds=4), 4)
    assert len({(seat.entrant, seat.goal) for table in event.state.all(Table) for seat in table.seats}) == 16
    three, two = sorted(current(played(event_of(5, "brutal-ball"), 1)), key=lambda table: -len(table.seats))
    assert len(three.seats) == 3
    assert GOALS.index(two.seats[1].goal) - GOALS.index(two.seats[0].goal) == 2


def ranked_field(names, game="skirmish", **details):
    """After one round in which the names finish in their order."""
    event = event_of(names, game, rounds=1, **details)
    given_round(event, *({name: 50 - place} for place, name in enumerate(names)))
    return event


def test_a_top_cut_is_seeded_and_leaves_out_who_has_dropped():
    event = ranked_field("ABXCDEFGH", cut=6)
    drop_out(event, [id_of(event, "X")])
    pair_next_round(event)
    assert groups(event) == {frozenset(names) for names in ("A", "B", "CF", "DE")}
    for table in current(event)[:2]:
        score(event, table, 1, 2)
    pair_next_round(event)
    assert groups(event) == {frozenset("AE"), frozenset("BF")}


def test_a_final_table_seats_the_best_four():
    event = ranked_field("ABCDEFG", "brutal-ball", cut=4)
    pair_next_round(event)
    assert groups(event) == {frozenset("ABCD")}
    assert next_step(event.state) is Next.END


def test_a_finalist_whose_opponent_drops_out_wins():
    event = played(event_of(4, system="knock-out"), 1)
    leaving, staying = (line.entrant for line in standings(event.state)[:2])
    drop_out(event, [leaving.id])
    pair_next_round(event)
    assert is_over(event.state)
    assert ranking(event)[:2] == [staying.name, leaving.name]


def test_who_dropped_out_of_a_removed_round_stays_out():
    event = event_of("ABC")
    pair_next_round(event)
    drop_out(event, ["3"])
    remove_last_round(event)
    pair_next_round(event)
    assert groups(event) == {frozenset("AB")}


def test_a_level_knock_out_table_must_be_decided_and_a_correction_shows():
    event = ranked_field("ABCD", cut=4)
    pair_next_round(event)
    top, bottom = sorted(current(event), key=lambda table: table.bracket)
    score(event, top, 5, 5)
    score(event, bottom, 5, 4)
    with pytest.raises(IllegalChange, match=f"Table {top.number} of round 2 is not decided"):
        pair_next_round(event)
    top = event.state.get(Table, top.id)
    record_seat(event, top, top.seats[1].but(wins_tie=True))
    pair_next_round(event)
    assert groups(event) == {frozenset("DB")}
    score(event, bottom, 4, 5)
    assert [clash.fault for clash in Clashes(event.state, 3).at(current(event)[0])] == [Fault.NOT_THROUGH]
    pair_again(event)
    assert groups(event) == {frozenset("DC")}
