"""Seeded events from start to end, with everything that an organiser does on the way."""

from collections import Counter
from contextlib import suppress
from itertools import combinations
from random import Random

import pytest

from carambola.engine.document import IllegalChange
from carambola.events.entrants import SignUp, add_entrants, come_back, drop_out, set_attendance
from carambola.events.progress import Next, is_over, next_step
from carambola.events.queries import attending, is_knock_out, last_round
from carambola.events.records import Entrant, Table
from carambola.events.results import record_seat
from carambola.events.rounds import pair_again, pair_next_round
from carambola.events.seating import swap
from carambola.events.standings import standings
from support.event_play import current, event_of, play_round, reloaded, score

SYSTEMS = [("skirmish", "swiss"), ("skirmish", "round-robin"), ("brutal-ball", "league")]


def pairs_met(event, before):
    tables = (table for table in event.state.all(Table) if table.round < before)
    return {frozenset(pair) for table in tables for pair in combinations(table.entrants, 2)}


def repeats(groups, met):
    return sum(frozenset(pair) in met for group in groups for pair in combinations(group, 2))


def every_seating(entrants, sizes):
    if not entrants:
        yield []
    for size in set(sizes):
        rest = list(sizes)
        rest.remove(size)
        for others in combinations(entrants[1:], size - 1):
            for seating in every_seating([id for id in entrants[1:] if id not in others], rest):
                yield [(entrants[0], *others), *seating]


def expected_sizes(game, count):
    if game == "skirmish":
        return [1] * (count % 2) + [2] * (count // 2)
    threes = -count % 4
    return {2: [2], 5: [2, 3]}.get(count, [3] * threes + [4] * ((count - 3 * threes) // 4))


def check_seated_once(event):
    seated = [id for table in current(event) for id in table.entrants]
    assert sorted(seated) == sorted(attending(event.state, last_round(event.state)))


def check_fresh_round(event):
    check_seated_once(event)
    round = last_round(event.state)
    groups = [table.entrants for table in current(event)]
    present = attending(event.state, round)
    sizes = expected_sizes(event.details.game, len(present))
    assert sorted(map(len, groups)) == sizes
    if len(present) > 10:
        return
    met = pairs_met(event, round)
    full = {"skirmish": 2, "brutal-ball": 4}[event.details.game]
    earlier = (table for table in event.state.all(Table) if table.round < round)
    short = Counter(id for table in earlier for id in table.entrants * (full - len(table.seats)))

    def faults(seating):
        """Rematches, then byes and short tables given to those who have had them."""
        return repeats(seating, met), sum(short[id] * (full - len(group)) for group in seating for id in group)

    times = Counter(
        frozenset(pair) for t in event.state.all(Table) if t.round < round for pair in combinations(t.entrants, 2)
    )

    def piling_up(seating):
        again = sum(times[frozenset(pair)] ** 3 for group in seating for pair in combinations(group, 2))
        cramped = [short[id] for group in seating for id in group * (max(sizes) - len(group))]
        return 16 * (again + sum(each**3 - each for each in cramped)) + sum(cramped)

    least = min(map(faults, every_seating(present, sizes)))
    if full > 2 and least[0]:
        assert piling_up(groups) == min(map(piling_up, every_seating(present, sizes)))
    else:
        assert faults(groups) == least


def meddle(event, rng):
    ids = [entrant.id for entrant in event.state.all(Entrant)]
    latest = last_round(event.state)
    before = [table for table in event.state.all(Table) if table.started]
    with suppress(IllegalChange):
        rng.choice(
            [
                lambda: drop_out(event, [rng.choice(ids)]),
                lambda: come_back(event, [rng.choice(ids)]),
                lambda: set_attendance(event, [rng.choice(ids)], max(latest + rng.randint(-1, 2), 1), False),
                lambda: set_attendance(event, [rng.choice(ids)], max(latest + rng.randint(-1, 2), 1), True),
                lambda: add_entrants(event, [SignUp(f"Late {len(ids)}")]),
                lambda: swap(event, latest, *rng.sample(ids, 2)),
                lambda: latest and pair_again(event),
            ]
        )()
    assert [table for table in event.state.all(Table) if table.started] == before


def correct_something(event, rng):
    table = rng.choice(event.state.all(Table))
    if rng.random() < 0.3:
        record_seat(event, table, rng.choice(table.seats).but(forfeit=True, penalty=rng.choice([0, 0.5])))
    else:
        score(event, table, *(rng.randrange(-2, 6) for _ in table.seats))


@pytest.mark.parametrize(("game", "system"), SYSTEMS)
@pytest.mark.parametrize("size", [*range(2, 15), 17, 23, 31, 46, 63, 64])
def test_whole_event(game, system, size):
    rng = Random(f"{game}{system}{size}")
    event = event_of(size, game, system=system, seed=size)
    for _ in range(8 if size <= 10 else 4):
        meddle(event, rng)
        if len(attending(event.state, last_round(event.state) + 1)) < 2:
            come_back(event, [entrant.id for entrant in event.state.all(Entrant)])
        pair_next_round(event, extra=True)
        check_fresh_round(event)
        for _ in range(2):
            meddle(event, rng)
            check_seated_once(event)
        play_round(event, rng)
        correct_something(event, rng)
        if rng.random() < 0.4:
            again = reloaded(event)
            assert again.state == event.state
            event = again
    lines = standings(event.state)
    assert [line.points for line in lines] == sorted((line.points for line in lines), reverse=True)
    event, end = reloaded(event), event.state
    deeds = len(event.done)
    event.go_to(0)
    assert event.state.all(Entrant) == []
    event.go_to(deeds)
    assert event.state == end


@pytest.mark.parametrize("game", ["skirmish", "brutal-ball"])
@pytest.mark.parametrize("size", [2, 3, 5, 6, 9, 16, 21, 64])
@pytest.mark.parametrize("as_cut", [False, True])
def test_a_knock_out_ends_with_its_last_winner_on_top(game, size, as_cut):
    rng = Random(size)
    event = event_of(size, game, **({"rounds": 2, "cut": 8} if as_cut else {"system": "knock-out"}))
    beaten = set()
    while next_step(event.state) is not Next.END:
        pair_next_round(event)
        seated = [id for table in current(event) for id in table.entrants]
        assert len(seated) == len(set(seated))
        assert beaten.isdisjoint(seated)
        play_round(event, rng)
        if is_knock_out(event.state, last_round(event.state)):
            for table in current(event):
                beaten |= {seat.entrant for seat in sorted(table.seats, key=lambda seat: seat.score or 0)[:-1]}
        event = reloaded(event)
    (final,) = current(event)
    by_score = [seat.entrant for seat in sorted(final.seats, key=lambda seat: -seat.score)]
    assert [line.entrant.id for line in standings(event.state)][: len(by_score)] == by_score
    assert len(beaten) == (min(size, 8) if as_cut else size) - 1
    assert is_over(event.state)
    with pytest.raises(IllegalChange, match="final"):
        pair_next_round(event)
