"""Entering, editing and removing entrants, and who is present in which round."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from carambola import limits
from carambola.engine.document import IllegalChange
from carambola.engine.game import Roster
from carambola.engine.notes import note
from carambola.engine.state import State
from carambola.events.event import Event
from carambola.events.lists import lineup_of, put_list
from carambola.events.queries import is_knock_out, last_round, simplified, table_of
from carambola.events.records import LAST_TABLE, MOST_ROUNDS, Entrant, Source, Table
from carambola.events.seating import seat_latecomer, tables_with_room, unseat
from carambola.text import tr


class SignUp(NamedTuple):
    name: str
    club: str = ""
    team: str = ""
    notes: str | None = None
    """None leaves an entrant's notes as they are."""


def tidy(text: str) -> str:
    """One line, with single spaces and each accent stored one way."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def add_entrants(
    event: Event,
    sign_ups: Sequence[SignUp],
    rosters: Sequence[Roster] = (),
    updates: Mapping[str, SignUp] | None = None,
) -> None:
    """They play from the next round. One of the rosters becomes the list of the only entrant whose team is so named.

    `updates` changes entrants, by id, in the same deed.
    """
    state = event.state
    missed = tuple(range(1, last_round(state) + 1))
    last_id = max((int(each.id) for each in state.all(Entrant) if each.id.isdigit()), default=0)
    headline = note("event.entered", count=len(sign_ups))
    if updates and not sign_ups:
        headline = note("event.entrant-edited", name=listed([each.name for each in updates.values()], 3))
    with event.edit(headline) as play:
        for known, sign_up in (updates or {}).items():
            _update(play.state, known, sign_up)
        for id, sign_up in enumerate(sign_ups, last_id + 1):
            play.state.put(Entrant.model_validate({"id": str(id), "absent": missed} | _fields(sign_up)))
        _copy_teams(play.state, [*(updates or ()), *map(str, range(last_id + 1, last_id + 1 + len(sign_ups)))], rosters)


def edit_entrant(event: Event, id: str, sign_up: SignUp, rosters: Sequence[Roster] = ()) -> None:
    with event.edit(note("event.entrant-edited", name=tidy(sign_up.name))) as play:
        renamed = tidy(sign_up.team) != play.state.get(Entrant, id).team
        _update(play.state, id, sign_up)
        _copy_teams(play.state, [id] * renamed, rosters)


def fix_table(event: Event, id: str, table: int | None) -> None:
    """From the next pairing on."""
    if table is not None and not 1 <= table <= LAST_TABLE:
        raise IllegalChange(tr("A table's number is from 1 to {most}.").format(most=LAST_TABLE))
    with event.edit(note("event.entrant-edited", name=event.state.get(Entrant, id).name)) as play:
        play.state.update(Entrant, id, table=table)


def remove_entrants(event: Event, ids: Sequence[str]) -> None:
    """For entries made by mistake. Anyone with a game behind them drops out instead, so that results stay."""
    latest = last_round(event.state)
    with event.edit(note("event.entrants-removed", count=len(ids))) as play:
        for id in ids:
            entrant = play.state.get(Entrant, id)
            tables = [table for table in play.state.all(Table) if id in table.entrants]
            if any(table.started or table.round < latest for table in tables):
                text = tr("{name} has already played. Use Drop out instead, which keeps the results.")
                raise IllegalChange(text.format(name=entrant.name))
            if tables:
                unseat(play.state, latest, id)
            put_list(play.state, id, None)
            play.state.remove(entrant)


def set_attendance(event: Event, ids: Sequence[str], round: int, present: bool) -> None:
    """In the round being played, this also gives or frees a seat."""
    with event.edit(note("event.attendance", round=round)) as play:
        state = play.state
        for id in ids:
            if is_present(state, state.get(Entrant, id), round) != present:
                _change_seat(state, id, round, present)
                state.put(_with_attendance(state.get(Entrant, id), round, present))


def drop_out(event: Event, ids: Sequence[str]) -> None:
    """From the next round on."""
    with event.edit(note("event.dropped", count=len(ids))) as play:
        for entrant in (play.state.get(Entrant, id) for id in ids):
            play.state.put(entrant.but(out_from=entrant.out_from or last_round(play.state) + 1))


def come_back(event: Event, ids: Sequence[str]) -> None:
    """From the next round on."""
    round = min(last_round(event.state) + 1, MOST_ROUNDS)
    with event.edit(note("event.came-back", count=len(ids))) as play:
        for id in ids:
            play.state.put(_with_attendance(play.state.get(Entrant, id), round, present=True).but(out_from=None))


def is_present(state: State, entrant: Entrant, round: int) -> bool:
    """In a paired round, the seats are the truth."""
    return entrant.attends(round) if round > last_round(state) else table_of(state, round, entrant.id) is not None


def repeated_names(names: Iterable[str]) -> set[str]:
    """Those that differ from another only in case, accents, punctuation or the order of their words."""
    keys = [(name, name_key(name)) for name in names]
    uses = Counter(key for _, key in keys)
    return {name for name, key in keys if uses[key] > 1}


def name_key(name: str) -> str:
    words = "".join(each if each.isalnum() else " " for each in simplified(name)).split()
    return " ".join(sorted(words)) or name


def roster_named(team: str, rosters: Sequence[Roster]) -> Roster | None:
    return next((roster for roster in rosters if team and simplified(roster.name) == simplified(team)), None)


def listed(names: Sequence[str], most: int = 12) -> str:
    return "; ".join(names[:most]) + "…" * (len(names) > most)


def _fields(sign_up: SignUp) -> dict[str, str]:
    fields = {"name": tidy(sign_up.name), "club": tidy(sign_up.club), "team": tidy(sign_up.team)}
    if not fields["name"]:
        raise IllegalChange(tr("An entrant needs a name."))
    if any(len(text) > limits.NAME_LENGTH for text in fields.values()):
        raise IllegalChange(tr("A name can have at most {most} characters.").format(most=limits.NAME_LENGTH))
    if len(sign_up.notes or "") > limits.TEXT_LENGTH:
        raise IllegalChange(tr("Notes can have at most {most} characters.").format(most=limits.TEXT_LENGTH))
    return fields if sign_up.notes is None else fields | {"notes": sign_up.notes.strip()}


def _update(state: State, id: str, sign_up: SignUp) -> None:
    """A list that came by its team's name goes when the name does."""
    before, lineup = state.get(Entrant, id), lineup_of(state, id)
    entrant = state.update(Entrant, id, **_fields(sign_up))
    if simplified(entrant.team) != simplified(before.team) and lineup and lineup.source is Source.TEAM_NAME:
        put_list(state, id, None)


def _copy_teams(state: State, ids: Sequence[str], rosters: Sequence[Roster]) -> None:
    """Where several enter teams of one name, the name does not say whose list it is."""
    uses = Counter(simplified(entrant.team) for entrant in state.all(Entrant))
    for entrant in (state.get(Entrant, id) for id in ids):
        if uses[simplified(entrant.team)] == 1 and not lineup_of(state, entrant.id):
            put_list(state, entrant.id, roster_named(entrant.team, rosters))


def _change_seat(state: State, id: str, round: int, present: bool) -> None:
    latest = last_round(state)
    if round < latest:
        raise IllegalChange(tr("Round {round} is over, so who was there cannot be changed.").format(round=round))
    if round == latest and not present:
        unseat(state, round, id)
    elif round == latest:
        if is_knock_out(state, round) and round > 1 and not tables_with_room(state, round):
            raise IllegalChange(tr("This knock-out round has no empty seat."))
        seat_latecomer(state, round, id)


def _with_attendance(entrant: Entrant, round: int, present: bool) -> Entrant:
    absent = set(entrant.absent)
    if not present:
        return entrant.but(absent=tuple(sorted(absent | {round})))
    if entrant.out_from is not None and entrant.out_from <= round:
        absent |= set(range(entrant.out_from, round))
        entrant = entrant.but(out_from=None)
    return entrant.but(absent=tuple(sorted(absent - {round})))
