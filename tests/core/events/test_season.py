import datetime

import pytest

from carambola.engine.document import IllegalChange
from carambola.events.entrants import SignUp, add_entrants
from carambola.events.records import Scorer
from carambola.events.season.people import join, lookalikes, people_of, separate
from carambola.events.season.records import Rules, Stage, Worth
from carambola.events.season.season import change_rules, new_season, put_stages, stage_of
from carambola.events.season.table import season_rows, season_table, top_scorers
from carambola.files.opening import encode, open_file
from carambola.files.reports import read_report
from support.event_play import event_of, given_round


def night(month, *tables, game="brutal-ball", clubs=None):
    names = [SignUp(name, (clubs or {}).get(name, "")) for table in tables for name in table]
    event = event_of(names, game, rounds=1, title=f"Night {month}", date=datetime.date(2026, month, 1))
    given_round(event, *tables)
    return event


def season_of(*events):
    season = new_season()
    put_stages(season, [stage_of(event.state) for event in events])
    return season


def table(season):
    return [(line.rank, line.person.name, line.points) for line in season_table(season.state)]


def test_all_results_or_the_best_count_by_points_or_by_place(tmp_path):
    first = night(1, {"Ana Núñez": 5, "Ben": 4, "Cleo": 1})
    add_entrants(first, [SignUp("Never came")])
    season = season_of(night(3, {"NUNEZ, ana": 1, "Ben": 4}), first, night(2, {"ana nunez": 6, "Ben": 5, "Cleo": 9}))
    assert table(season) == [(1, "Ben", 13), (2, "Ana Núñez", 12), (3, "Cleo", 10)]
    assert season_rows(season.state)[::3] == [
        ["rank", "entrant", "club", "points", "events_won", "scored", "Night 1", "Night 2", "Night 3"],
        [3, "Cleo", "", 10, 1, 10, 1, 9, ""],
    ]
    change_rules(season, Rules(best=2))
    assert table(season) == [(1, "Ana Núñez", 11), (2, "Cleo", 10), (3, "Ben", 9)]
    change_rules(season, Rules(worth=Worth.PLACE))
    assert table(season) == [(1, "Ana Núñez", 6), (2, "Ben", 5), (3, "Cleo", 4)]
    path = tmp_path / "season.carambola"
    path.write_bytes(b"".join(encode(season)))
    assert open_file(path).document.state == season.state
    report = read_report(path)
    assert (report["kind"], report["standings"][0]["points"]) == ("season", 6)


def test_an_event_counts_once_unless_it_was_used_again_for_another_day():
    event = night(1, {"Ana": 5, "Ben": 4})
    season = season_of(event, event)
    given_round(event, {"Ana": 0, "Ben": 3})
    put_stages(season, [stage_of(event.state)])
    assert table(season) == [(1, "Ben", 7), (2, "Ana", 5)]
    event.state.put(event.details.but(date=datetime.date(2026, 2, 1)))
    put_stages(season, [stage_of(event.state)])
    assert len(season.state.all(Stage)) == 2
    with pytest.raises(IllegalChange, match="one game"):
        put_stages(season, [stage_of(night(3, {"Ana": 1, "Ben": 0}, game="skirmish").state)])


def test_lookalikes_are_flagged_and_can_be_joined_and_separated():
    season = season_of(night(1, {"Luis Gil": 5, "Ben": 4}), night(2, {"Luis Gil Mora": 2, "Ben": 1}))
    short, ben, long = people_of(season.state)
    assert {key: each.name for key, each in lookalikes([short, ben, long]).items()} == {
        short.key: long.name,
        long.key: short.name,
    }
    with pytest.raises(IllegalChange, match="two people"):
        join(season, short, ben)
    join(season, short, long)
    put_stages(season, [stage_of(night(3, {"luis gil": 1, "Ben": 0}).state)])
    assert table(season)[0] == (1, "Luis Gil Mora", 8)
    separate(season, people_of(season.state)[0])
    assert [each[1:] for each in table(season)] == [("Luis Gil", 6), ("Ben", 5), ("Luis Gil Mora", 2)]


def test_namesakes_are_told_apart_by_club():
    first = night(1, {"Ana": 5, "Ben": 4}, clubs={"Ana": "Ronda"})
    second = night(2, {"Ana": 2, "Ben": 0}, clubs={"Ana": "Jaén"})
    season = season_of(first, second)
    separate(season, people_of(season.state)[0])
    assert [each[1:] for each in table(season)] == [("Ana", 5), ("Ben", 4), ("Ana", 2)]
    both = night(3, {"Ana": 10, "ANA": 20}, clubs={"Ana": "jaen", "ANA": "Ronda"})
    assert [line.points for line in season_table(season_of(first, second, both).state)] == [25, 12, 4]


def test_top_scorers_add_up_for_each_coach():
    def made(**points):
        return {"score": sum(points.values()), "scorers": [Scorer(name=name, points=n) for name, n in points.items()]}

    season = season_of(
        night(1, {"Ana": made(Grok=3, Pip=1), "Ben": made(Grok=4)}), night(2, {"Ana": made(Grok=3), "Ben": 0})
    )
    found = [(each.name, each.person.name, each.points) for each in top_scorers(season.state)]
    assert found == [("Grok", "Ana", 6), ("Grok", "Ben", 4), ("Pip", "Ana", 1)]
