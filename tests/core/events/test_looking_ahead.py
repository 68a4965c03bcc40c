"""Pairing with the planned rounds in mind, against brute force."""

import json
from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from carambola.cli import main
from carambola.events.entrants import set_attendance
from carambola.events.pairing.matching import matchings_by_cost
from carambola.events.queries import attending, last_round
from carambola.events.records import Table
from carambola.events.rounds import pair_again, pair_next_round
from carambola.events.standings import standings
from support.event_play import current, event_of, given_round, play_round, score, seating


@cache
def pairings(ids):
    """Each is a set of games; a bye is a game of one."""
    if len(ids) % 2:
        return [rest | {frozenset([id])} for id in ids for rest in pairings(ids - {id})]
    if not ids:
        return [frozenset()]
    games = (frozenset({min(ids), other}) for other in ids - {min(ids)})
    return [rest | {game} for game in games for rest in pairings(ids - game)]


def can_stay_clean(played, fields):
    fresh = (each for each in pairings(fields[0]) if played.isdisjoint(each)) if fields else ()
    return not fields or any(can_stay_clean(played | each, fields[1:]) for each in fresh)


def games(tables):
    return frozenset(frozenset(table.entrants) for table in tables)


def most_meetings(event):
    return max(Counter(frozenset(table.entrants) for table in event.state.all(Table)).values())


@pytest.mark.parametrize(
    ("size", "rounds"), [(5, 4), (5, 5), (6, 4), (6, 5), (7, 6), (7, 7), (8, 6), (8, 7), (9, 9), (10, 8), (10, 9)]
)
@pytest.mark.parametrize("absences", [0, 2])
def test_a_round_is_the_most_level_of_those_that_keep_the_rest_clean(size, rounds, absences):
    for seed in range(12 if size < 9 else 2):
        rng, event = Random(seed), event_of(size, rounds=rounds, seed=seed)
        for _ in range(absences):
            set_attendance(event, [str(rng.randint(1, size))], rng.randint(2, rounds), False)
        for round in range(1, rounds + 1):
            played = games(event.state.all(Table))
            points = {line.entrant.id: line.points for line in standings(event.state)}
            now, *later = (frozenset(attending(event.state, each)) for each in range(round, rounds + 1))
            pair_next_round(event)
            drawn = games(current(event))
            if rounds - round < 5:
                clean = [each for each in pairings(now) if played.isdisjoint(each)]
                safe = [each for each in clean if can_stay_clean(played | each, later)]
                assert not safe or drawn in safe
                byes = {game for game in drawn if len(game) == 1}
                assert not safe or gaps(drawn, points) == min(gaps(each, points) for each in safe if byes <= each)
            play_round(event, rng)
        assert absences or most_meetings(event) == 1


def gaps(pairing, points):
    return sum((points[one] - points[other]) ** 2 for game in pairing for one, other in combinations(game, 2))


@pytest.mark.parametrize(("size", "rounds"), [(11, 11), (12, 10), (12, 11), (16, 14), (20, 18)])
def test_a_larger_field_stays_clean_too(size, rounds):
    for seed in range(3):
        rng, event = Random(seed), event_of(size, rounds=rounds, seed=seed)
        for _ in range(rounds):
            pair_next_round(event)
            play_round(event, rng)
        assert most_meetings(event) == 1


def test_with_more_rounds_than_opponents_everyone_meets_before_any_rematch():
    for seed in range(20):
        rng, event = Random(seed), event_of(6, rounds=8, seed=seed)
        for _ in range(5):
            pair_next_round(event)
            play_round(event, rng)
        assert most_meetings(event) == 1


def test_pairing_again_reckons_with_the_tables_that_stay():
    for seed in range(20):
        rng, event = Random(seed), event_of(8, rounds=7, seed=seed)
        while last_round(event.state) < 7:
            pair_next_round(event)
            score(event, current(event)[0], 3, 1)
            pair_again(event)
            play_round(event, rng)
        assert most_meetings(event) == 1


def test_every_matching_comes_once_and_in_order():
    rng = Random(0)
    found = list(matchings_by_cost(8, [(*pair, rng.randrange(50)) for pair in combinations(range(8), 2)]))
    assert len({tuple(pairs) for _, pairs in found}) == len(found) == 105
    assert [cost for cost, _ in found] == sorted(cost for cost, _ in found)


@pytest.mark.parametrize("size", [6, 10, 70])
def test_nobody_is_paired_down_twice_running_while_an_equal_can_be(size):
    for seed in range(30 if size < 20 else 4):
        rng, event, down = Random(seed), event_of(size, rounds=3, seed=seed), []
        for _ in range(3):
            points = {line.entrant.id: line.points for line in standings(event.state)}
            played = games(event.state.all(Table))
            pair_next_round(event)
            drawn = games(current(event))
            down.append(paired_down(drawn, points))
            play_round(event, rng)
        if size < 20:
            level = [each for each in pairings(frozenset(points)) if gaps(each, points) == gaps(drawn, points)]
            least = min(len(down[1] & paired_down(each, points)) for each in level if played.isdisjoint(each))
        assert len(down[1] & down[2]) == (least if size < 20 else 0)


def paired_down(pairing, points):
    return {max(game, key=points.get) for game in pairing if len({points[id] for id in game}) > 1}


def test_the_bye_passes_over_one_who_has_won_by_forfeit():
    event = event_of("ABCDE", rounds=3)
    given_round(event, {"A": None, "B": {"forfeit": True}}, {"C": 7, "D": 5}, {"E": None})
    given_round(event, {"A": 1, "C": 6}, {"D": 9, "E": 2}, {"B": None})
    pair_next_round(event)
    assert seating(event)[-1] == ["D"]


def test_the_command_looks_ahead_only_when_told_the_rounds(tmp_path, capsys):
    sheet = tmp_path / "results.csv"
    sheet.write_text(
        "Round,Player 1,Score 1,Player 2,Score 2\n1,A,9,B,1\n1,C,9,D,1\n1,E,9,F,1\n2,A,9,D,1\n2,C,9,F,1\n2,E,9,B,1\n"
    )

    def run(*flags):
        assert main(["event", str(sheet), "--game", "skirmish", *flags]) == 0
        return json.loads(capsys.readouterr().out)

    dead_end = {frozenset(game) for game in ("AF", "CB", "ED")}
    assert set(map(frozenset, run("--rounds", "5")["next_round"])) != dead_end
    assert run("--rounds", "3") == run()
    assert "extra" in run("--rounds", "2")["warnings"][0]
    with pytest.raises(SystemExit):
        run("--rounds", "0")
    assert "from 1 to 99" in capsys.readouterr().err
