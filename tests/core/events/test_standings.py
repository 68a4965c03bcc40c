import pytest

from carambola.events.records import Scoring, TieBreak
from carambola.events.rounds import pair_next_round
from carambola.events.standings import Lead, reason, standings
from support.event_play import current, event_of, given_round, ranking, score

FORFEIT = {"forfeit": True}


def figures(event, of=lambda line: line.points):
    return {line.entrant.name: of(line) for line in standings(event.state)}


def test_points_for_each_kind_of_result():
    event = event_of("ABCDEFGHIJK", scoring=Scoring(win=5, draw=2.5, loss=1, bye=4, bye_score=7, draw_margin=4))
    tables = {"A": 10, "B": 5}, {"C": 9, "D": 5}, {"E": None, "F": FORFEIT}, {"G": FORFEIT, "H": FORFEIT}
    given_round(event, *tables, {"I": 3, "J": None}, {"K": {"penalty": 0.5}})
    assert figures(event) == dict(zip("ABCDEFGHIJK", (5, 1, 2.5, 2.5, 5, 0, 0, 0, 0, 0, 3.5), strict=True))
    scored = figures(event, lambda line: line.scored)
    assert [scored[name] for name in "AEFIK"] == [10, 7, 0, 0, 7]


@pytest.mark.parametrize(("basis", "expected"), [("scored", [9, 6, 3, 1]), ("average", [4.5, 6, 1.5, 0.5])])
def test_a_league_counts_the_total_or_the_average(basis, expected):
    event = event_of("ABCD", "brutal-ball", Scoring(basis=basis))
    given_round(event, {"A": 5, "B": 6, "C": -1, "D": 0})
    given_round(event, {"A": 4, "C": 4, "D": 1})
    assert [figures(event)[name] for name in "ABCD"] == expected
    differences = figures(event, lambda line: line.values[TieBreak.DIFFERENCE])
    assert differences["B"] == pytest.approx(6 - 4 / 3)


def tied_event(*tie_breaks):
    """A and B both win one and lose one: B scored more, A has the better difference and beat B."""
    event = event_of("ABCD", scoring=Scoring(tie_breaks=tie_breaks))
    given_round(event, {"A": 9, "B": 0}, {"C": 1, "D": 0})
    given_round(event, {"A": 0, "C": 1}, {"B": 12, "D": 11})
    return event


@pytest.mark.parametrize(
    ("tie_breaks", "order", "level_on"),
    [
        (["scored", "difference"], "CBAD", ["points"]),
        (["difference", "scored"], "CABD", ["points"]),
        (["wins", "schedule"], "CABD", ["points", "wins"]),
        (["head-to-head"], "CABD", ["points"]),
    ],
)
def test_tie_breaks_apply_in_their_order_and_say_why(tie_breaks, order, level_on):
    event = tied_event(*tie_breaks)
    first, second, third, _ = standings(event.state)
    scoring = event.state.get(Scoring)
    assert "".join(ranking(event)) == order
    assert reason(first, second, scoring) == ((), Lead.POINTS)
    assert reason(second, third, scoring) == (tuple(level_on), tie_breaks[len(level_on) - 1])


def test_strength_of_schedule_is_the_opponents_points_a_game():
    assert figures(tied_event(), lambda line: line.values[TieBreak.SCHEDULE]) == {
        "C": 0.75,
        "A": 2.25,
        "B": 0.75,
        "D": 2.25,
    }


def test_those_level_on_everything_share_a_rank():
    event = tied_event()
    lines = standings(event.state)
    assert [line.rank for line in lines] == [1, 2, 2, 4]
    assert reason(lines[1], lines[2], event.state.get(Scoring)).decided_by is None


def test_head_to_head_is_skipped_unless_all_the_tied_have_met():
    event = event_of("ABCDEF", scoring=Scoring(tie_breaks=["head-to-head", "scored"]))
    given_round(event, {"A": 1, "B": 0}, {"C": 3, "D": 0})
    given_round(event, {"B": 9, "E": 0})
    assert ranking(event)[:3] == ["B", "C", "A"]


def test_the_standings_follow_a_correction_and_can_be_had_as_they_were():
    event = event_of("AB")
    given_round(event, {"A": 1, "B": 0})
    first = current(event)[0]
    given_round(event, {"A": 1, "B": 1})
    score(event, first, 0, 1)
    assert figures(event) == {"B": 4, "A": 1}
    assert [line.points for line in standings(event.state, 1)] == [3, 0]


def test_a_bye_counts_from_its_rounds_first_result():
    event = event_of("ABC")
    given_round(event, {"A": None, "B": None}, {"C": None})
    assert figures(event)["C"] == 0
    score(event, current(event)[0], 1, 0)
    assert figures(event)["C"] == 3


def test_a_cut_decides_places_but_adds_no_points_and_has_no_draw_margin():
    event = event_of("ABC", scoring=Scoring(draw_margin=4, tie_breaks=["scored"]), rounds=1, cut=2)
    given_round(event, {"A": 9, "B": 0}, {"C": None})
    pair_next_round(event)
    score(event, current(event)[0], 3, 4)
    assert list(figures(event).items()) == [("C", 3), ("A", 3), ("B", 0)]


def test_staying_away_is_no_better_than_playing_and_scoring_nothing():
    event = event_of(["Ana", "Bea", "Cleo", "Dara"], "brutal-ball")
    given_round(event, {"Ana": {"forfeit": True}, "Bea": 0, "Cleo": 4, "Dara": 2})
    differences = {line.entrant.name: line.values[TieBreak.DIFFERENCE] for line in standings(event.state)}
    assert differences == {"Cleo": 3, "Dara": 0, "Bea": -3, "Ana": -4}
