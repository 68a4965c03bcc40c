"""An event: a document of entrants, rounds and tables."""

import secrets
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from pydantic import create_model

from carambola.engine.document import Document, IllegalChange
from carambola.engine.game import Game
from carambola.engine.notes import note
from carambola.engine.state import State
from carambola.engine.values import Record
from carambola.events.games import EVENT_GAMES
from carambola.events.queries import event_game, last_round
from carambola.events.records import MOST_ENTRANTS, Clock, Details, Entrant, Lineup, Round, Scoring, System, Table
from carambola.events.room_records import ROOM_RECORDS
from carambola.games import game_named
from carambola.text import tr

_SEEDS_DRAWN = 999_999


class Event(Document):
    file_format = "carambola-event"

    @property
    def details(self) -> Details:
        return self.state.get(Details)

    @property
    def game(self) -> Game:
        return game_named(self.details.game)

    @property
    def house_rules(self) -> Record:
        return self.state.get(self.game.house_rules)

    def shift_times(self, seconds: float) -> None:
        """Restates every time of day, in the history too. It is no deed: nothing has changed that Undo could want."""

        def shifted(record: Record | None) -> Record | None:
            if isinstance(record, Clock) and record.started is not None:
                return record.but(started=record.started + seconds)
            return record

        with self._change():
            self.state = State(record for record in map(shifted, self.state) if record)
            for deed in (*self.done, *self.undone):
                changes = tuple(
                    replace(each, before=shifted(each.before), after=shifted(each.after)) for each in deed.changes
                )
                if changes != deed.changes:
                    deed.changes, deed.encoded = changes, None

    def keep_outside_history(self, record: Record) -> None:
        """For the kinds of record that no deed touches, so that Undo and Redo leave them as they are."""
        if self.state.find(type(record), record.id) != record:
            state = self.state.copy()
            state.put(record)
            with self._change():
                self.state = state

    def faults(self, state: State) -> Sequence[str]:
        return list(_faults(state))


def usual_details(game: str) -> Details:
    """For a new event, with a key and a seed of its own."""
    usual = EVENT_GAMES[game]
    seed = 1 + secrets.randbelow(_SEEDS_DRAWN)
    return Details(game=game, key=secrets.token_hex(6), system=usual.systems[0], minutes=usual.minutes, seed=seed)


def new_event(details: Details, scoring: Scoring | None = None, house_rules: Record | None = None) -> Event:
    scoring = scoring or EVENT_GAMES[details.game].presets[0].scoring
    return Event(State((details, scoring, house_rules or game_named(details.game).house_rules(), Clock())))


def change_settings(event: Event, *settings: Record) -> None:
    """Replaces any of the details, the scoring and the house rules."""
    with event.edit(note("event.settings")) as play:
        play.state.put(*settings)
        was, now = event.details.system, play.state.get(Details).system
        if was is not now and System.KNOCK_OUT in (was, now) and last_round(event.state):
            raise IllegalChange(tr("Rounds have been paired, so the event cannot change to or from a knock-out."))


@cache
def lineup_type(game: str) -> type[Lineup]:
    """A line-up that holds that game's own kind of roster."""
    return create_model("Lineup", __base__=Lineup, roster=(game_named(game).roster, ...))


def record_types(game: str) -> tuple[type[Record], ...]:
    of_the_game = lineup_type(game), game_named(game).house_rules
    return Details, Scoring, Clock, Entrant, Round, Table, *of_the_game, *ROOM_RECORDS


def _faults(state: State) -> Iterator[str]:
    details = state.find(Details)
    if details is None or details.game not in EVENT_GAMES:
        yield tr("The event's details are missing or repeated.")
        return
    for kind in (Details, Scoring, Clock, game_named(details.game).house_rules):
        if [record.id for record in state.all(kind)] != [""]:
            yield tr("The event's details are missing or repeated.")
    if details.system not in event_game(state).systems:
        yield tr("This game has no such pairing system.")
    if len(state.all(Entrant)) > MOST_ENTRANTS:
        yield tr("An event can have at most {most} entrants.").format(most=MOST_ENTRANTS)
    rounds = state.all(Round)
    if [(each.id, each.number) for each in rounds] != [(str(n), n) for n in range(1, len(rounds) + 1)]:
        yield tr("The rounds are not numbered in order.")
    yield from _table_faults(state, len(rounds))


def _table_faults(state: State, rounds: int) -> Iterator[str]:
    game = event_game(state)
    entrants = {entrant.id for entrant in state.all(Entrant)}
    unseated: defaultdict[int, set[str]] = defaultdict(entrants.copy)
    for table in state.all(Table):
        round, seats = table.round, table.seats
        proper = len(seats) <= game.table_size and round <= rounds and table.id == f"{round}-{table.number}"
        waiting, free = unseated[round], set(game.goals)
        for seat in seats:
            id, goal = seat.entrant, seat.goal
            proper = proper and id in waiting and (goal in free if game.goals else not goal)
            waiting.discard(id)
            free.discard(goal)
        if not proper:
            yield tr("Table {table} of round {round} is not seated properly.").format(table=table.number, round=round)
