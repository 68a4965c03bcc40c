import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from carambola.engine.document import IllegalChange
from carambola.events import clock
from carambola.events.clashes import Clashes
from carambola.events.exporting import results_rows, standings_rows
from carambola.events.files import decode_event
from carambola.events.matches import team_of
from carambola.events.progress import is_over
from carambola.events.records import Table
from carambola.events.results_file import event_report
from carambola.events.rounds import pair_again, pair_next_round
from carambola.files.errors import UnusableFile
from carambola.files.opening import open_file
from support.event_play import play_round, reloaded, seating

DATA = Path(__file__).parent / "data"
FORMAT_1 = {
    "skirmish": ("Mamut", [("Eli", 3), ("Ana", 6), ("Dara", 3), ("Íñigo", 3), ("Fay", 2.5), ("Cleo", 0)]),
    "brutal-ball": ("Gabro", [("Fay", 9.5), ("Dara", 8), ("Eli", 9), ("Íñigo", 7), ("Ana", 4), ("Cleo", 1)]),
}
MID_ROUND = {
    "skirmish": (
        "Ana 3 11, Dani 3 9, Eva 3 4, Fran 3 0, Ben 3 0, Gil 3 0, Cleo 0 5",
        "Ana-Cleo Eva-Ben Dani-Gil Fran",
    ),
    "brutal-ball": (
        "Ana 18 18, Gil 13 13, Eva 9 9, Cleo 4 4, Ben 2 2, Fran 1 1, Dani 1 1",
        "Ana-Gil-Eva Fran-Cleo-Ben-Dani",
    ),
}
ODD_VALUES = (None, True, -1, 0, 1, 2, 7, 0.5, 10**12, "", "1", "9", "north", "brutal-ball", "knock-out", [], {}, [1])


def stored(game):
    return json.loads((DATA / f"{game}-format-1.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", FORMAT_1)
def test_a_file_of_format_1_opens_whole(game):
    """These files stand for users' own: never write them again."""
    member, ranking = FORMAT_1[game]
    event = open_file(DATA / f"{game}-format-1.json").document
    report = event_report(event)
    assert (report["kind"], report["game"], report["title"], report["rounds"]) == ("event", game, "Autumn cup", 3)
    assert [(line["entrant"], line["points"]) for line in report["standings"]] == ranking
    assert (event.house_rules.rounds, event.details.odds, team_of(event, "1").members[0].name) == (4, False, member)
    assert clock.seconds_left(event.state, 1_800_000_060) == event.details.minutes * 60
    assert is_over(event.state)
    assert reloaded(event).state == event.state
    assert (len(event.done), len(event.undone)) == (21, 1)
    event.redo()
    assert not is_over(event.state)
    event.go_to(0)
    assert event_report(event)["entrants"] == []


@pytest.mark.parametrize("game", MID_ROUND)
def test_a_file_of_format_1_goes_on_from_mid_round(game):
    ranking, tables = MID_ROUND[game]
    event = open_file(DATA / f"{game}-mid-round-format-1.json").document
    lines = event_report(event)["standings"]
    assert ", ".join(f"{line['entrant']} {line['points']} {line['scored']}" for line in lines) == ranking
    assert ["-".join(table) for table in seating(event)] == tables.split()
    assert clock.seconds_left(event.state, 1_800_000_600) == event.details.minutes * 60 - 600
    assert team_of(event, "1") == team_of(event, "2") != team_of(event, "3")
    play_round(event, Random(1))
    pair_next_round(event)
    play_round(event, Random(2))
    assert is_over(reloaded(event).state)


@pytest.mark.parametrize(
    ("spoil", "place", "cause"),
    [
        (lambda state: state["event"][0].update(game="chess"), "state.event[0].game", "must be one of"),
        (lambda state: state.pop("event"), "state.event", "missing"),
        (lambda state: state.pop("scoring"), "state", "details are missing"),
        (lambda state: state["event"][0].update(system="league"), "state", "no such pairing system"),
        (lambda state: state["entrant"].pop(), "state", "not seated properly"),
        (lambda state: state["round"].pop(0), "state", "not numbered in order"),
        (lambda state: state["table"][0]["seats"][0].update(score="x"), "state.table[0].seats[0].score", "number"),
        (lambda state: state["table"][0]["seats"][0].update(entrant="1"), "state", "Table 2 of round 1"),
    ],
)
def test_a_damaged_file_is_refused_with_its_place(spoil, place, cause):
    data = stored("skirmish") | {"history": [], "undone": []}
    spoil(data["state"])
    with pytest.raises(UnusableFile, match=cause) as error:
        decode_event(data, Path("cup.json"))
    assert error.value.place == place


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


@pytest.mark.parametrize("game", FORMAT_1)
@pytest.mark.parametrize("with_history", [False, True])
def test_a_mangled_file_is_refused_or_works(game, with_history):
    rng, opened = Random(game), 0
    for _ in range(80 if with_history else 300):
        data = stored(game) | ({} if with_history else {"history": [], "undone": []})
        for _ in range(rng.randint(1, 2)):
            holder, key = rng.choice(list(places(data)))
            holder.pop(key) if rng.random() < 0.3 else holder.__setitem__(key, rng.choice(ODD_VALUES))
        try:
            event = decode_event(data, Path("cup.json"))
        except UnusableFile:
            continue
        opened += 1
        for deeds in {len(event.done), len(event.done) + len(event.undone), 0}:
            event.go_to(deeds)
            assert len(standings_rows(event.state)) == len(event_report(event)["entrants"]) + 1
            results_rows(event.state)
            for table in event.state.all(Table):
                Clashes(event.state, table.round).at(table)
        event.go_to(len(event.done) + len(event.undone))
        for change in (pair_again, pair_next_round):
            with suppress(IllegalChange):
                change(event)
    assert opened
