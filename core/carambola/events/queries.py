"""Plain questions about an event's state."""

from collections import Counter
from hashlib import blake2b

from carambola.engine.state import State
from carambola.events.description import EventGame
from carambola.events.games import EVENT_GAMES
from carambola.events.records import Details, Entrant, Round, System, Table
from carambola.text import tr, unaccented


def event_game(state: State) -> EventGame:
    return EVENT_GAMES[state.get(Details).game]


def last_round(state: State) -> int:
    """The latest round that is paired, or 0."""
    return len(state.all(Round))


def last_round_played(state: State) -> int:
    """The latest round, unless all its games are still to begin."""
    latest = last_round(state)
    games = [table for table in state.all(Table) if table.round == latest and not table.is_bye]
    return latest - 1 if games and not any(table.started for table in games) else latest


def is_knock_out(state: State, round: int) -> bool:
    found = state.find(Round, str(round))
    return found is not None and found.knock_out


def tables_of(state: State, round: int) -> list[Table]:
    """By number, with byes last."""
    return sorted((t for t in state.all(Table) if t.round == round), key=lambda table: (table.is_bye, table.number))


def bracket_of(state: State, round: int) -> list[Table]:
    """A knock-out round's tables, without the game for third place."""
    return [table for table in tables_of(state, round) if not table.for_third]


def table_of(state: State, round: int, entrant: str) -> Table | None:
    return next((table for table in state.all(Table) if table.round == round and entrant in table.entrants), None)


def table_name(state: State, number: int) -> str:
    """Empty unless the organiser has given it one."""
    return "".join(state.get(Details).table_names[number - 1 : number])


def scenario_of(state: State, round: int) -> str:
    """Empty unless the organiser has chosen one that the game has."""
    chosen = "".join(state.get(Details).scenarios[round - 1 : round])
    return chosen if chosen in event_game(state).scenarios else ""


def scenario_title(state: State, round: int) -> str:
    chosen = scenario_of(state, round)
    return chosen and tr(event_game(state).scenarios[chosen])


def keeps_clubs_apart(state: State, round: int) -> bool:
    """After its first round, a round robin or a knock-out has no choice."""
    details = state.get(Details)
    has_choice = details.system in (System.SWISS, System.LEAGUE) and not is_knock_out(state, round)
    return round <= details.clubs_apart and (round == 1 or has_choice)


def attending(state: State, round: int) -> list[str]:
    return [entrant.id for entrant in state.all(Entrant) if entrant.attends(round)]


def simplified(text: str) -> str:
    """For sorting, searching and spotting duplicates: no case, accents or extra spaces."""
    return " ".join(unaccented(text).casefold().split())


def club_key(club: str) -> str:
    """The same for "C.D. Río" and "cd rio"."""
    return "".join(filter(str.isalnum, simplified(club))) or club


def shown_names(state: State) -> dict[str, str]:
    """Each entrant's name, with the club or a number added where two would read alike."""
    entrants = state.all(Entrant)
    uses = Counter(entrant.name.casefold() for entrant in entrants)
    taken = {name for name, count in uses.items() if count == 1}
    names = {}
    for entrant in entrants:
        name = entrant.name
        if uses[name.casefold()] > 1:
            name, nth = f"{name} ({entrant.club})" if entrant.club else name, 1
            while name.casefold() in taken:
                nth += 1
                name = f"{entrant.name} ({nth})"
            taken.add(name.casefold())
        names[entrant.id] = name
    return names


def shown_clubs(state: State) -> dict[str, str]:
    """Each entrant's club, in its commonest spelling; among equals, the one with capitals and accents in place."""
    entrants = state.all(Entrant)
    uses = Counter(entrant.club for entrant in entrants)
    ranked = sorted(uses, key=lambda club: (-uses[club], club.islower(), club.isupper(), club.isascii()))
    spellings = {club_key(club): club for club in reversed(ranked)}
    return {entrant.id: spellings[club_key(entrant.club)] for entrant in entrants}


def lot(seed: int, *occasion: object) -> bytes:
    """A sort key that stands for drawing lots. A hash gives the same draw on every computer and in every release."""
    return blake2b("/".join(map(str, (seed, *occasion))).encode(), digest_size=8).digest()
