"""Recording, correcting and clearing results."""

from collections.abc import Sequence

from pydantic import ValidationError

from carambola.engine.complaints import first_complaint
from carambola.engine.document import IllegalChange
from carambola.engine.notes import Note, note
from carambola.engine.state import State
from carambola.events.event import Event
from carambola.events.queries import event_game, shown_names
from carambola.events.records import Seat, Table
from carambola.text import number, tr


def record_result(event: Event, table: Table, seats: Sequence[Seat], headline: Note | None = None) -> None:
    """`seats` are the table's own, in order, with what is known of the result. Any round's can be changed."""
    with event.edit(headline or note("event.result", round=table.round, table=table.number)) as play:
        put_result(play.state, table, seats)


def put_result(state: State, table: Table, seats: Sequence[Seat]) -> None:
    current = state.find(Table, table.id)
    if current is None or current.entrants != tuple(seat.entrant for seat in seats):
        raise IllegalChange(tr("That table has been paired differently since."))
    try:
        checked = tuple(seat.edited(score=None if seat.forfeit else seat.score) for seat in seats)
    except ValidationError as error:
        raise IllegalChange(tr("That result cannot be used: {cause}.").format(cause=first_complaint(error))) from error
    state.put(current.but(seats=checked))


def record_seat(event: Event, table: Table, seat: Seat) -> None:
    record_result(event, table, [seat if each.entrant == seat.entrant else each for each in table.seats])


def clear_result(event: Event, table: Table) -> None:
    """Penalties stay."""
    headline = note("event.result-cleared", round=table.round, table=table.number)
    record_result(event, table, [seat.unplayed() for seat in table.seats], headline)


def unlikely_score(state: State, seats: Sequence[Seat]) -> str:
    """A sentence if a score looks like a slip of the hand: rare in the game, and unlike any other in the event."""
    likely = event_game(state).likely_scores
    others = [each.score or 0 for table in state.all(Table) for each in table.seats]
    least, most = min(likely[0], 2 * min(others, default=0)), max(likely[-1], 2 * max(others, default=0))
    for seat in seats:
        if seat.score is not None and not least <= seat.score <= most:
            text = tr("{score} for {name} is an unusual score in this game.")
            return text.format(score=number(seat.score), name=shown_names(state)[seat.entrant])
    return ""
