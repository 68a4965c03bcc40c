"""How far an event has come, and what is next."""

from enum import Enum, auto

from carambola.engine.state import State
from carambola.events.history import History
from carambola.events.outcomes import is_settled, winner
from carambola.events.queries import attending, bracket_of, event_game, is_knock_out, last_round, tables_of
from carambola.events.records import MOST_ROUNDS, Details, Entrant, Round, Scoring, System, Table

_LEAST_ROUNDS = 3


class Next(Enum):
    ROUND = auto()
    CUT = auto()
    KNOCK_OUT = auto()
    END = auto()


def next_step(state: State) -> Next:
    """What follows the latest round, whether or not its results are in."""
    details, latest = state.get(Details), last_round(state)
    if is_knock_out(state, latest):
        return Next.KNOCK_OUT if len(bracket_of(state, latest)) > 1 else Next.END
    if details.system is System.KNOCK_OUT:
        return Next.KNOCK_OUT
    if latest < planned_rounds(state):
        return Next.ROUND
    return Next.CUT if details.cut else Next.END


def is_over(state: State) -> bool:
    return next_step(state) is Next.END and not any(unsettled(state, each.number) for each in state.all(Round))


def planned_rounds(state: State) -> int:
    """Before any cut; never fewer than have been paired."""
    paired = sum(not each.knock_out for each in state.all(Round))
    if paired < last_round(state):
        return paired
    return max(state.get(Details).rounds or usual_rounds(state), paired)


def usual_rounds(state: State) -> int:
    """Enough for everyone to meet in a round robin, or else to leave one entrant unbeaten."""
    if state.get(Details).system is System.ROUND_ROBIN:
        return min(max(last_round(state) + _rounds_until_all_have_met(state), 1), MOST_ROUNDS)
    entrants = max(sum(entrant.out_from != 1 for entrant in state.all(Entrant)), 2)
    all_meet = entrants - 1 + entrants % 2
    size = event_game(state).table_size
    rounds = next(rounds for rounds in range(_LEAST_ROUNDS, MOST_ROUNDS) if size**rounds >= entrants)
    return rounds if size > 2 else min(rounds, all_meet)


def unsettled(state: State, round: int) -> list[Table]:
    scoring, knock_out = state.get(Scoring), is_knock_out(state, round)
    return [table for table in tables_of(state, round) if not is_settled(table, scoring, knock_out)]


def no_shows(state: State) -> list[str]:
    """Those who forfeited the latest round, and would be paired in the next."""
    latest = last_round(state)
    seats = (seat for table in tables_of(state, latest) for seat in table.seats if not is_knock_out(state, latest))
    return [seat.entrant for seat in seats if seat.forfeit and state.get(Entrant, seat.entrant).attends(latest + 1)]


def rounds_in_all(state: State) -> int:
    """As planned, with those of the knock-out."""
    details, size = state.get(Details), event_game(state).table_size
    only = details.system is System.KNOCK_OUT
    qualified = len(state.all(Entrant)) if only else details.cut
    knock_out = next(rounds for rounds in range(MOST_ROUNDS) if size**rounds >= qualified)
    return min(max(knock_out + (0 if only else planned_rounds(state)), last_round(state)), MOST_ROUNDS)


def still_in(state: State, round: int) -> dict[str, int]:
    """Those at hand who won in the knock-out round before that one, with their places in its bracket."""
    scoring, present = state.get(Scoring), set(attending(state, round))
    won = ((winner(table, scoring, knock_out=True), table.bracket) for table in tables_of(state, round - 1))
    return {entrant: place for entrant, place in won if entrant is not None and entrant in present}


def beaten_semi_finalists(state: State, round: int) -> tuple[str, ...]:
    """Empty unless that round is a final, after semi-finals of one against one."""
    semi_finals = tables_of(state, round - 1) if is_knock_out(state, round - 1) else []
    if len(semi_finals) != 2 or event_game(state).table_size > 2:
        return ()
    winners = {winner(table, state.get(Scoring), knock_out=True) for table in semi_finals}
    return tuple(id for table in semi_finals for id in table.entrants if id not in winners)


def for_third_place(state: State, round: int) -> tuple[str, ...]:
    """The two who play for it in that round, if the event has such a game and both are at hand."""
    beaten = beaten_semi_finalists(state, round) if state.get(Details).third_place else ()
    present = tuple(id for id in beaten if state.get(Entrant, id).attends(round))
    return present if len(present) == 2 else ()


def _rounds_until_all_have_met(state: State) -> int:
    staying = {entrant.id for entrant in state.all(Entrant) if entrant.out_from is None}
    met = History(state, last_round(state) + 1).met
    strangers = [len(staying - met[id].keys()) - 1 for id in staying]
    games, games_a_round = sum(strangers) // 2, max(len(staying) // 2, 1)
    return max([*strangers, -(-games // games_a_round)])
