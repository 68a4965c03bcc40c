"""The ranking, and the reason for each place in it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import combinations, groupby
from typing import NamedTuple, TypeAlias

from carambola.engine.state import State
from carambola.events.outcomes import Outcome, Verdict, outcomes, scoring_by_round
from carambola.events.progress import is_over
from carambola.events.queries import last_round_played, simplified
from carambola.events.records import Basis, Entrant, Round, Scoring, Table, TieBreak

_BEHIND_THE_FINAL = -0.5
_DECIMALS = 6
"""Sums of thirds must not break a tie by their rounding error."""


class Lead(StrEnum):
    """What comes before the tie-breaks."""

    KNOCK_OUT = "knock-out"
    POINTS = "points"


Criterion: TypeAlias = Lead | TieBreak
_MEASURED = Lead.KNOCK_OUT, Lead.POINTS, TieBreak.SCORED, TieBreak.DIFFERENCE, TieBreak.SCHEDULE, TieBreak.WINS
_WON = Verdict.WIN, Verdict.BYE


@dataclass(slots=True)
class Line:
    """One entrant's line of the standings."""

    entrant: Entrant
    games: list[Outcome] = field(default_factory=list)
    """Those that count for points: all but the knock-out after a cut."""
    after_cut: list[Outcome] = field(default_factory=list)
    penalty: float = 0
    reached: float = 0
    """The last knock-out round played or earned, less a fraction for each place behind its table's winner."""
    last_knock_out: int = 0
    """The last knock-out round with a seat in it, decided or not."""
    for_third: bool = False
    """Whether that seat was in the game for third place."""
    rank: int = 0
    points: float = 0
    per_game: float = 0
    values: dict[Criterion, float] = field(default_factory=dict)
    """Head to head is here only if it was reached and could be used."""

    @property
    def scored(self) -> float:
        return sum([game.scored for game in self.games])

    def count(self, *verdicts: Verdict) -> int:
        return len([game for game in self.games if game.verdict in verdicts])


class Reason(NamedTuple):
    """Why one line is above another."""

    level_on: tuple[Criterion, ...]
    decided_by: Criterion | None
    """None if they share the rank."""


def standings(state: State, up_to: int | None = None) -> list[Line]:
    """Best first, after that round or else all. Those level on everything share a rank and are listed by name."""
    scoring = state.get(Scoring)
    lines = _tallied(state, up_to)
    for line in lines.values():
        total = sum([game.points for game in line.games]) - line.penalty
        line.per_game = total / max(len(line.games), 1)
        line.points = round(line.per_game if scoring.basis is Basis.AVERAGE else total, _DECIMALS)
    per_game = {id: line.per_game for id, line in lines.items()}
    for line in lines.values():
        line.values = dict(zip(_MEASURED, _measures(line, per_game), strict=True))
    ranked: list[Line] = []
    for level in _split(list(lines.values()), criteria(scoring)):
        for line in level:
            line.rank = len(ranked) + 1
        ranked += sorted(level, key=lambda line: simplified(line.entrant.name)) if len(level) > 1 else level
    return ranked


def champions(state: State) -> list[str]:
    """Nobody until the event is over, and several if they are level on everything."""
    return [line.entrant.id for line in standings(state) if line.rank == 1] if is_over(state) else []


def points_before(line: Line, round: int, scoring: Scoring) -> float:
    earned = [game.points - game.seat.penalty for game in line.games if game.table.round < round]
    return sum(earned) / (len(earned) or 1) if scoring.basis is Basis.AVERAGE else sum(earned)


def criteria(scoring: Scoring) -> tuple[Criterion, ...]:
    return Lead.KNOCK_OUT, Lead.POINTS, *dict.fromkeys(scoring.tie_breaks)


def reason(above: Line, below: Line, scoring: Scoring) -> Reason:
    level_on: list[Criterion] = []
    for criterion in criteria(scoring):
        if above.values.get(criterion) != below.values.get(criterion):
            return Reason(tuple(level_on), criterion)
        if criterion in above.values and criterion is not Lead.KNOCK_OUT:
            level_on.append(criterion)
    return Reason(tuple(level_on), None)


def _tallied(state: State, up_to: int | None) -> dict[str, Line]:
    scoring = scoring_by_round(state)
    lines = {entrant.id: Line(entrant) for entrant in state.all(Entrant)}
    knock_outs = {each.number for each in state.all(Round) if each.knock_out}
    has_cut = 1 not in knock_outs
    played = last_round_played(state) if up_to is None else up_to  # a bye waits for its round's first result
    for table in sorted(state.all(Table), key=lambda table: table.round):
        number = table.round
        if up_to is not None and number > up_to:
            break
        knock_out = number in knock_outs
        found = outcomes(table, scoring[number], knock_out)
        for place, seat in enumerate(table.seats):
            line = lines[seat.entrant]
            line.penalty += seat.penalty
            if knock_out:
                progress = _progress(found[place], found) if found else 0
                line.last_knock_out, line.for_third = number, table.for_third
                line.reached = number + (_BEHIND_THE_FINAL + progress / 10 if table.for_third else progress)
            if found and number <= played:
                (line.after_cut if knock_out and has_cut else line.games).append(found[place])
    return lines


def _progress(outcome: Outcome, table: Sequence[Outcome]) -> float:
    if outcome.verdict in _WON:
        return 1
    if outcome.verdict is Verdict.DRAW:
        return 0
    rivals = [other for other in table if other.verdict is not Verdict.FORFEIT]
    ahead = sum(outcome.verdict is Verdict.FORFEIT or other.scored > outcome.scored for other in rivals)
    return -max(ahead, 1) / 10


def _measures(line: Line, per_game: Mapping[str, float]) -> tuple[float, ...]:
    """In the order of `_MEASURED`."""
    scored: float = 0
    lead: float = 0
    wins, faced = 0, []
    for table, own, verdict, score, difference, _ in line.games:
        scored += score
        lead += difference
        wins += verdict in _WON
        for seat in table.seats:
            if seat is not own:
                faced.append(per_game[seat.entrant])
    schedule = sum(faced) / (len(faced) or 1)
    return line.reached, line.points, scored, round(lead, _DECIMALS), round(schedule, _DECIMALS), wins


def _split(level: list[Line], remaining: Sequence[Criterion]) -> Iterator[list[Line]]:
    if len(level) < 2 or not remaining:
        yield level
        return
    criterion = remaining[0]
    if criterion is TieBreak.HEAD_TO_HEAD:
        _play_off(level)

    def value(line: Line) -> float:
        return line.values.get(criterion, 0)

    for _, still_level in groupby(sorted(level, key=value, reverse=True), value):
        yield from _split(list(still_level), remaining[1:])


def _play_off(level: Sequence[Line]) -> None:
    """Games won less games lost among the tied. It would be unfair unless they have all met, so then it is skipped."""
    games = {line.entrant.id: {game.table.id: game for game in line.games} for line in level}
    balance = dict.fromkeys(games, 0)
    for one, other in combinations(games, 2):
        shared = games[one].keys() & games[other].keys()
        if not shared:
            return
        for table in shared:
            own, rival = _finish(games[one][table]), _finish(games[other][table])
            balance[one] += (own > rival) - (own < rival)
            balance[other] -= (own > rival) - (own < rival)
    for line in level:
        line.values[TieBreak.HEAD_TO_HEAD] = balance[line.entrant.id]


def _finish(game: Outcome) -> tuple[int, float]:
    """Orders those at one table: its leaders, the rest by score, then forfeits."""
    if game.verdict is Verdict.LOSS:
        return 1, game.scored
    return (0 if game.verdict is Verdict.FORFEIT else 2), 0
