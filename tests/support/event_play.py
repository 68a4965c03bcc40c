"""Building and playing events in tests."""

from pathlib import Path

from carambola.events.entrants import SignUp, add_entrants
from carambola.events.event import new_event, usual_details
from carambola.events.files import decode_event
from carambola.events.queries import last_round, shown_names, tables_of
from carambola.events.records import Entrant, Round, Seat, new_table
from carambola.events.results import record_result
from carambola.events.standings import standings
from carambola.files.json_files import parse_json
from carambola.files.opening import encode, open_file
from carambola.skirmish.rounds import Award, EndMatch

GOALS = ("north", "east", "south", "west")


def event_of(entrants, game="skirmish", scoring=None, **details):
    """`entrants` is a count, or names, or sign-ups."""
    if isinstance(entrants, int):
        entrants = [f"Player {n:03}" for n in range(1, entrants + 1)]
    event = new_event(usual_details(game).edited(**{"seed": 1} | details), scoring)
    add_entrants(event, [SignUp(each) if isinstance(each, str) else each for each in entrants])
    return event


def id_of(event, name):
    return next(entrant.id for entrant in event.state.all(Entrant) if entrant.name == name)


def given_round(event, *tables):
    """Adds a round as given: each table maps names to a score, or to a seat's fields."""
    number = last_round(event.state) + 1
    goals = GOALS if event.details.game == "brutal-ball" else [""] * 4
    event.state.put(Round(id=str(number), number=number))
    for index, table in enumerate(tables, 1):
        seats = [
            Seat(entrant=id_of(event, name), goal=goal, **(score if isinstance(score, dict) else {"score": score}))
            for (name, score), goal in zip(table.items(), goals, strict=False)
        ]
        event.state.put(new_table(number, index, tuple(seats)))


def score(event, table, *scores):
    record_result(event, table, [seat.but(score=each) for seat, each in zip(table.seats, scores, strict=True)])


def play_round(event, rng):
    """Random results, none of them level, at the latest round's open tables."""
    for table in current(event):
        if not table.finished:
            score(event, table, *rng.sample(range(12), len(table.seats)))


def current(event):
    return tables_of(event.state, last_round(event.state))


def seating(event):
    names = shown_names(event.state)
    return [[names[id] for id in table.entrants] for table in current(event)]


def ranking(event):
    return [line.entrant.name for line in standings(event.state)]


def reloaded(event):
    path = Path("event.json")
    return decode_event(parse_json(b"".join(encode(event)).decode(), path), path)


def play_file(path, *scores, end=True, to=None):
    """What a table's laptop does with a skirmish match."""
    match = open_file(path).document
    for team, points in zip(("red", "blue"), scores, strict=True):
        match.begin(Award(team=team, points=points))
    if end:
        match.begin(EndMatch())
    (to or path).write_bytes(b"".join(encode(match)))
