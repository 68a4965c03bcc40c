"""The columns of the standings, which the screen, the projector and the print-out share."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from carambola.engine.state import State
from carambola.events.outcomes import Verdict
from carambola.events.progress import is_over
from carambola.events.queries import last_round
from carambola.events.records import Basis, Scoring, TieBreak
from carambola.events.standings import Lead, Line
from carambola.text import later, number, tr
from carambola_desktop.events import wording

_SHORT_TITLES = {
    TieBreak.SCORED: later("Scored"),
    TieBreak.DIFFERENCE: later("Diff."),
    TieBreak.SCHEDULE: later("SoS"),
    TieBreak.HEAD_TO_HEAD: later("H2H"),
    TieBreak.WINS: later("Wins"),
}


class Figure(NamedTuple):
    title: str
    meaning: str
    of: Callable[[Line], str]


def figures(state: State, lines: list[Line]) -> list[Figure]:
    """The points, the record, then the tie-breaks in their order."""
    scoring = state.get(Scoring)
    found = [
        Figure(tr("Pts"), tr(wording.CRITERIA[Lead.POINTS]), lambda line: number(line.points)),
        Figure(tr("W–D–L"), tr("Won, drawn and lost"), _record),
    ]
    for each in dict.fromkeys(scoring.tie_breaks):
        found.append(
            Figure(tr(_SHORT_TITLES[each]), tr(wording.CRITERIA[each]), partial(wording.figure, criterion=each))
        )
    if scoring.basis is Basis.AVERAGE and TieBreak.SCORED not in scoring.tie_breaks:
        found.append(Figure(tr("Scored"), tr("Points scored"), lambda line: str(line.scored)))
    if any(line.penalty for line in lines):
        found.append(Figure(tr("Pen."), tr("Penalty"), lambda line: number(-line.penalty) if line.penalty else ""))
    return found


def standings_title(state: State) -> str:
    if is_over(state):
        return tr("Final standings")
    latest = last_round(state)
    return f"{tr('Standings')} · {wording.round_title(state, latest)}" if latest else tr("Standings")


def _record(line: Line) -> str:
    return (
        f"{line.count(Verdict.WIN, Verdict.BYE)}–{line.count(Verdict.DRAW)}–{line.count(Verdict.LOSS, Verdict.FORFEIT)}"
    )
