"""Changing who sits where, by hand, in a round that is paired."""

from itertools import count

from carambola.engine.document import IllegalChange
from carambola.engine.notes import note
from carambola.engine.state import State
from carambola.events.event import Event
from carambola.events.history import History
from carambola.events.pairing.field import Group
from carambola.events.pairing.places import seats_for
from carambola.events.queries import event_game, is_knock_out, table_of, tables_of
from carambola.events.records import Entrant, Table, new_table
from carambola.text import tr


def swap(event: Event, round: int, one: str, other: str) -> None:
    names = {"one": event.state.get(Entrant, one).name, "other": event.state.get(Entrant, other).name}
    with event.edit(note("event.swapped", **names)) as play:
        play.state.put(*swapped(play.state, round, one, other))


def swapped(state: State, round: int, one: str, other: str) -> list[Table]:
    """The tables as they would be with each of the two in the other's seat."""
    tables = {id: _open_table(state, round, id) for id in (one, other)}
    taker = {one: tables[other].seat_of(other).unplayed(), other: tables[one].seat_of(one).unplayed()}
    return [
        table.but(seats=tuple(taker[s.entrant].but(goal=s.goal) if s.entrant in taker else s for s in table.seats))
        for table in {table.id: table for table in tables.values()}.values()
    ]


def move(event: Event, entrant: str, to: Table) -> None:
    """To an empty seat at another table of the same round."""
    with event.edit(note("event.moved", name=event.state.get(Entrant, entrant).name, table=to.number)) as play:
        origin = _open_table(play.state, to.round, entrant)
        if to not in tables_with_room(play.state, to.round) or to == origin:
            raise IllegalChange(tr("Table {table} has no empty seat.").format(table=to.number))
        _reseat(play.state, to, (*to.entrants, entrant))
        _reseat(play.state, origin, _without(origin, entrant))


def tables_with_room(state: State, round: int) -> list[Table]:
    """The emptiest first."""
    size = event_game(state).table_size
    found = (table for table in tables_of(state, round) if len(table.seats) < size and not table.started)
    return sorted(found, key=lambda table: (len(table.seats), -table.number))


def seat_latecomer(state: State, round: int, entrant: str) -> None:
    """Disturbs as few as can be: takes an empty seat, or else splits the last table or has a bye."""
    tables = tables_of(state, round)
    if roomy := tables_with_room(state, round):
        _reseat(state, roomy[0], (*roomy[0].entrants, entrant))
        return
    group: Group = (entrant,)
    donor = next((table for table in reversed(tables) if len(table.seats) > 2 and not table.started), None)
    if donor:
        group = (donor.entrants[-1], entrant)
    taken = {table.number for table in tables}
    seats = seats_for(group, list(event_game(state).goals), History(state, round))
    table = new_table(round, next(number for number in count(1) if number not in taken), seats)
    _reseat(state, table.but(bracket=max((each.bracket + 1 for each in tables), default=0)), group)
    if donor:
        _reseat(state, donor, donor.entrants[:-1])


def unseat(state: State, round: int, entrant: str) -> None:
    """Whoever is left alone takes an empty seat elsewhere if there is one; in a knock-out, they go through."""
    table = _open_table(state, round, entrant)
    left = _without(table, entrant)
    roomy = [other for other in tables_with_room(state, round) if other.id != table.id]
    if len(left) == 1 and roomy and not is_knock_out(state, round):
        stays, goes = (table, roomy[0]) if roomy[0].is_bye else (roomy[0], table)
        _reseat(state, stays, (*left, *roomy[0].entrants))
        state.remove(goes)
    else:
        _reseat(state, table, left)


def _open_table(state: State, round: int, entrant: str) -> Table:
    table, name = table_of(state, round, entrant), state.get(Entrant, entrant).name
    if table is None:
        raise IllegalChange(tr("{name} has no seat in round {round}.").format(name=name, round=round))
    if table.started:
        text = tr("{name} has a result in round {round}. Clear it first.")
        raise IllegalChange(text.format(name=name, round=round))
    return table


def _without(table: Table, entrant: str) -> Group:
    return tuple(id for id in table.entrants if id != entrant)


def _reseat(state: State, table: Table, group: Group) -> None:
    """Penalties follow their entrants, so fill a table before emptying the one that they come from."""
    if not group:
        state.remove(table)
        return
    penalties = {seat.entrant: seat.penalty for each in tables_of(state, table.round) for seat in each.seats}
    seats = seats_for(group, list(event_game(state).goals), History(state, table.round))
    state.put(table.but(seats=tuple(seat.but(penalty=penalties.get(seat.entrant, 0.0)) for seat in seats)))
