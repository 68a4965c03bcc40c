"""Pairing a round, pairing it again and taking it back."""

from carambola.engine.document import IllegalChange
from carambola.engine.notes import note
from carambola.engine.state import State
from carambola.events.event import Event
from carambola.events.pairing.draw import draw_tables
from carambola.events.progress import Next, next_step, unsettled
from carambola.events.queries import is_knock_out, last_round, tables_of
from carambola.events.records import MOST_ROUNDS, Clock, Entrant, Round, Table
from carambola.text import tr


def pair_next_round(event: Event, *, extra: bool = False) -> None:
    """With `extra`, an ordinary round beyond those planned. Only a knock-out waits for missing results."""
    state, latest = event.state, last_round(event.state)
    step = next_step(state)
    if step is Next.END and is_knock_out(state, latest):
        raise IllegalChange(tr("The final has been paired, so there are no more rounds."))
    if latest == MOST_ROUNDS:
        raise IllegalChange(tr("An event can have at most {most} rounds.").format(most=MOST_ROUNDS))
    knock_out = step is Next.KNOCK_OUT or (step is Next.CUT and not extra)
    for earlier in range(1, latest + 1) if knock_out else ():
        if waiting := unsettled(state, earlier):
            text = tr("Table {table} of round {round} is not decided yet, and a knock-out round depends on it.")
            raise IllegalChange(text.format(table=waiting[0].number, round=earlier))
    round = Round(id=str(latest + 1), number=latest + 1, knock_out=knock_out)
    tables = draw_tables(state, round)
    walk_over = bool(tables) and is_knock_out(state, latest)
    if sum(len(table.seats) for table in tables) < 2 and not walk_over:
        raise IllegalChange(tr("A round needs at least two entrants who are present."))
    with event.edit(note("event.paired", round=round.number)) as play:
        play.state.put(round, *tables, Clock())


def pair_again(event: Event) -> None:
    """Draws new lots for the latest round. Tables with a result stay as they are, and so do penalties."""
    old = event.state.get(Round, str(last_round(event.state)))
    tables = tables_of(event.state, old.number)
    kept = [table for table in tables if table.started]
    round = old.but(draw=old.draw + 1)
    drawn = draw_tables(event.state, round, kept)
    if not drawn and len(kept) == len(tables):
        raise IllegalChange(tr("Every table has a result. Clear the results of those that should be paired again."))
    penalties = {seat.entrant: seat.penalty for table in tables for seat in table.seats}
    with event.edit(note("event.paired-again", round=round.number)) as play:
        _remove(play.state, [table for table in tables if not table.started])
        play.state.put(round)
        for table in drawn:
            seats = tuple(seat.but(penalty=penalties.get(seat.entrant, 0.0)) for seat in table.seats)
            play.state.put(table.but(seats=seats))


def remove_last_round(event: Event) -> None:
    """Whoever dropped out during it stays out when it is paired anew."""
    latest = last_round(event.state)
    with event.edit(note("event.round-removed", round=latest)) as play:
        _remove(play.state, tables_of(play.state, latest))
        play.state.remove(play.state.get(Round, str(latest)))
        play.state.put(Clock())
        play.state.put(*(each.but(out_from=latest) for each in event.state.all(Entrant) if each.out_from == latest + 1))


def _remove(state: State, tables: list[Table]) -> None:
    for table in tables:
        state.remove(table)
