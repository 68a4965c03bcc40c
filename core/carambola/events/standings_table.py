"""The columns of the standings, which the screen, the projector and the print-out share."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from carambola.engine.state import State
from carambola.events import wording
from carambola.events.outcomes import Verdict
from carambola.events.progress import is_over, unsettled
from carambola.events.queries import bracket_of, is_knock_out, last_round_played
from carambola.events.records import Basis, Scoring, TieBreak
from carambola.events.standings import Lead, Line
from carambola.text import later, number, tr

_SHORT_TITLES = {
    TieBreak.SCORED: later("Scored"),
    TieBreak.DIFFERENCE: later("Diff."),
    TieBreak.SCHEDULE: later("SoS"),
    TieBreak.HEAD_TO_HEAD: later("H2H"),
}


class Figure(NamedTuple):
    title: str
    meaning: str
    of: Callable[[Line], str]
    width: int = 64
    """On the screen, in pixels."""


def figures(state: State, lines: list[Line], *, knock_out: bool = True) -> list[Figure]:
    """The points, the record, then the tie-breaks that were used. Wins are in the record."""
    scoring = state.get(Scoring)
    found = [
        Figure(tr("Pts"), tr(wording.CRITERIA[Lead.POINTS]), lambda line: number(line.points)),
        Figure(tr("W–D–L"), tr("Won, drawn and lost"), _record),
    ]
    if knock_out and not is_knock_out(state, 1) and any(line.last_knock_out for line in lines):
        found.append(Figure(tr("Knock-out"), tr("The last round played"), partial(reached, state), width=124))
    for each in dict.fromkeys(
        each for each in scoring.tie_breaks if each in _SHORT_TITLES and any(each in line.values for line in lines)
    ):
        found.append(
            Figure(tr(_SHORT_TITLES[each]), tr(wording.CRITERIA[each]), partial(wording.figure, criterion=each))
        )
    if scoring.basis is Basis.AVERAGE and TieBreak.SCORED not in scoring.tie_breaks:
        found.append(Figure(tr("Scored"), tr("Points scored"), lambda line: number(line.scored)))
    if any(line.penalty for line in lines):
        found.append(Figure(tr("Pen."), tr("Penalty"), lambda line: number(-line.penalty) if line.penalty else ""))
    return found


def standings_title(state: State) -> str:
    if is_over(state):
        return tr("Final standings")
    if (round := last_round_played(state)) == 0:
        return tr("Standings")
    text = tr("Standings during round {round}") if unsettled(state, round) else tr("Standings after round {round}")
    return text.format(round=round)


def reached(state: State, line: Line) -> str:
    """How far it came in the knock-out, if it was in it."""
    if line.for_third:
        return (
            tr("Third place")
            if line.rank == 3 and is_over(state)
            else wording.round_title(state, line.last_knock_out - 1)
        )
    if line.reached > line.last_knock_out and len(bracket_of(state, line.last_knock_out)) == 1:
        return tr("Champion")
    return wording.round_title(state, line.last_knock_out) if line.last_knock_out else ""


def _record(line: Line) -> str:
    return (
        f"{line.count(Verdict.WIN, Verdict.BYE)}–{line.count(Verdict.DRAW)}–{line.count(Verdict.LOSS, Verdict.FORFEIT)}"
    )
