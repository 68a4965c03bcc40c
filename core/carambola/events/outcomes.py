"""What a finished table is worth to each entrant at it."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from math import floor
from typing import NamedTuple

from carambola.engine.state import State
from carambola.events.records import Basis, Round, Scoring, Seat, Table


class Verdict(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
    BYE = "bye"
    FORFEIT = "forfeit"


class Outcome(NamedTuple):
    table: Table
    seat: Seat
    verdict: Verdict
    scored: float
    difference: float
    """Against the average of the others who played."""
    points: float
    """Before any penalty."""


def outcomes(table: Table, scoring: Scoring, knock_out: bool) -> list[Outcome]:
    """In seat order; empty until the table has finished. A knock-out has no draw margin."""
    seats, basis = table.seats, scoring.basis
    typed = [seat.score for seat in seats if not seat.forfeit]
    if len(typed) > 1 and None in typed:
        return []
    scores = sorted([scoring.bye_score if score is None else score for score in typed] or [0])
    enough = scores[-1] - (0 if knock_out else scoring.draw_margin)
    level = len(scores) > 1 and scores[-2] >= enough
    chosen = [s for s in seats if s.wins_tie and s.score == enough and not s.forfeit] if knock_out and level else []
    best = Verdict.BYE if len(seats) == 1 else Verdict.DRAW if level and len(chosen) != 1 else Verdict.WIN
    total, rivals, by_results = sum(scores), len(scores) - 1 or 1, basis is Basis.RESULTS
    by_placing, loss = basis is Basis.PLACING, Verdict.LOSS
    found = []
    for seat in seats:
        if seat.forfeit:
            found.append(Outcome(table, seat, Verdict.FORFEIT, 0, -max(0, *scores), 0))
            continue
        scored = scores[0] if seat.score is None else seat.score
        verdict = best if scored >= enough and (not chosen or seat in chosen) else loss
        points = getattr(scoring, verdict) if by_results else scored
        if by_placing:
            points = _for_placing(scored, scores, len(seats), scoring)
        found.append(Outcome(table, seat, verdict, scored, scored - (total - scored) / rivals, points))
    return found


def scoring_by_round(state: State) -> dict[int, Scoring]:
    """The event's scoring, with what a bye or a win by forfeit scores in each round."""
    scoring = state.get(Scoring)
    winning: defaultdict[int, list[float]] = defaultdict(list)
    for table in state.all(Table) if scoring.bye_as_winners else ():
        scores = [seat.score for seat in table.seats if seat.score is not None]
        if len(scores) > 1 and table.finished:
            winning[table.round].append(max(scores))
    averages = {number: floor(sum(scores) / len(scores) + 0.5) for number, scores in winning.items()}
    numbers = (each.number for each in state.all(Round))
    return {number: scoring.but(bye_score=averages.get(number, scoring.bye_score)) for number in numbers}


def winner(table: Table, scoring: Scoring, knock_out: bool) -> str | None:
    won = (each for each in outcomes(table, scoring, knock_out) if each.verdict in (Verdict.WIN, Verdict.BYE))
    return next((each.seat.entrant for each in won), None)


def is_settled(table: Table, scoring: Scoring, knock_out: bool) -> bool:
    """Finished, and in a knock-out not left level."""
    return table.finished and not (knock_out and tied_leaders(table, scoring))


def tied_leaders(table: Table, scoring: Scoring) -> list[str]:
    """At a knock-out table, those between whom the organiser has yet to decide."""
    return [each.seat.entrant for each in outcomes(table, scoring, knock_out=True) if each.verdict is Verdict.DRAW]


def _for_placing(scored: float, scores: Sequence[float], seats: int, scoring: Scoring) -> float:
    """Those who are level share their places. Two at a table take the first and the last place of three."""
    ladder: Sequence[float] = scoring.of_four if seats > 3 else scoring.of_three[:: 1 if seats == 3 else 2]
    ahead, level = sum(score > scored for score in scores), scores.count(scored)
    return sum(ladder[ahead : ahead + level]) / level
