"""Entrants' lists. Each is the event's own copy of a team, and belongs to one entrant."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from carambola.engine.game import Roster
from carambola.engine.notes import note
from carambola.engine.state import State
from carambola.events.event import Event, lineup_type
from carambola.events.queries import event_game, simplified
from carambola.events.records import Details, Entrant, Lineup, Source
from carambola.text import tr

_JOINING = frozenset({"del", "las", "los", "the", "van", "von"})


class Status(Enum):
    MISSING = auto()
    LEGAL = auto()
    ILLEGAL = auto()


class Check(NamedTuple):
    status: Status
    cost: str = ""
    faults: Sequence[str] = ()
    remarks: Sequence[str] = ()


def lineup_of(state: State, entrant: str) -> Lineup | None:
    return state.find(lineup_type(state.get(Details).game), entrant)


def list_of(state: State, entrant: str) -> Roster | None:
    lineup = lineup_of(state, entrant)
    return lineup.roster if lineup else None


def check_list(state: State, roster: Roster | None) -> Check:
    """By the game's rules of team building, with the event's limit in place of the list's own."""
    if roster is None:
        return Check(Status.MISSING)
    game, limit = event_game(state), state.get(Details).limit
    verdict = game.verdict(roster.but(**{game.limit.field: limit}) if limit else roster)
    faults = verdict.faults if roster.members else [tr("There is nobody in the list.")]
    return Check(Status.ILLEGAL if faults else Status.LEGAL, verdict.summary, faults, verdict.remarks)


def set_lists(event: Event, lists: Mapping[str, Roster | None], source: Source) -> None:
    """By entrant; None takes a list away. An entrant with no team's name takes the list's."""
    with event.edit(note("event.lists", count=len(lists))) as play:
        for id, roster in lists.items():
            before = list_of(play.state, id)
            put_list(play.state, id, roster, source)
            if roster and play.state.get(Entrant, id).team in ("", before and before.name):
                play.state.update(Entrant, id, team=roster.name)


def put_list(state: State, entrant: str, roster: Roster | None, source: Source = Source.TEAM_NAME) -> None:
    if roster:
        state.put(lineup_type(state.get(Details).game)(id=entrant, roster=roster, source=source))
    elif lineup := lineup_of(state, entrant):
        state.remove(lineup)


def edited_lists(state: State, library: Sequence[Roster]) -> dict[str, Roster]:
    """By entrant, the library's teams that have changed since they were copied as lists."""
    named = {roster.name: roster for roster in library}
    return {
        lineup.id: named[lineup.roster.name]
        for lineup in state.all(lineup_type(state.get(Details).game))
        if lineup.source is not Source.FILE and lineup.roster.name in named and lineup.roster not in library
    }


def owner_of(state: State, *labels: str) -> str | None:
    """The one entrant whom a list's file or title names: by their name, or a part of it, or else by their team."""
    words = {word for label in labels for word in _words(label)}
    entrants = [(each.id, _words(each.name), _words(each.team)) for each in state.all(Entrant)]
    whole = [(id, name) for id, name, _ in entrants if name and name <= words]
    for found in (
        [id for id, name in whole if not any(name < other for _, other in whole)],
        [id for id, name, team in entrants if any(len(word) > 2 for word in name & words - team - _JOINING)],
        [id for id, _, team in entrants if team and team <= words],
    ):
        if found:
            return found[0] if len(found) == 1 else None
    return None


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", simplified(text)))
