"""A season's tables as cells, for the screen and for paper."""

from collections.abc import Sequence

from carambola.engine.state import State
from carambola.events import wording
from carambola.events.season.people import lookalikes, stages_of
from carambola.events.season.records import Rules, Stage, Worth
from carambola.events.season.table import SeasonLine, season_table, top_scorers
from carambola.text import later, number, tr, trn
from carambola_desktop.events.grid import Cell, Heading
from carambola_desktop.printing import ink
from carambola_desktop.printing.report import Report
from carambola_desktop.printing.tables import Column

WORTHS = {Worth.POINTS: later("Event points"), Worth.PLACE: later("Points by final place")}
_SCORERS_PRINTED = 20
_EVENTS_UPRIGHT, _EVENTS_PRINTED = 7, 18

Sheet = tuple[list[Heading], list[list[Cell]]]


def season_title(state: State) -> str:
    return state.get(Rules).title or tr("Season")


def rules_in_words(state: State) -> tuple[str, str]:
    rules = state.get(Rules)
    best = trn("Best {n} result", "Best {n} results", rules.best) if rules.best else tr("All results")
    return tr(WORTHS[rules.worth]), best


def stage_title(stage: Stage) -> str:
    return wording.dotted(stage.title or tr("Event"), wording.date_text(stage.date), stage.venue)


def standings_sheet(state: State, lines: Sequence[SeasonLine]) -> Sheet:
    """A result that does not count is in brackets."""
    stages, alike = stages_of(state), lookalikes([line.person for line in lines])
    headings = [
        Heading("", 40, "centre"),
        Heading(tr("Entrant")),
        Heading(tr("Club")),
        Heading(tr("Pts"), 56, "centre"),
    ]
    headings += [Heading(tr("Events won"), 56, "centre"), Heading(tr("Scored"), 56, "centre")]
    headings += (Heading(f"#{place}", 46, "centre", stage_title(each)) for place, each in enumerate(stages, 1))
    rows = []
    for line in lines:
        name = Cell(line.person.name, bold=True)
        if other := alike.get(line.person.key):
            name = Cell(line.person.name, "text", True, "warning_soft", doubt_about(line.person.name, other.name))
        totals = Cell(number(line.points), bold=True), Cell(str(line.won)), Cell(number(line.scored))
        results = (_result(line, stage.id) for stage in stages)
        rows.append([Cell(str(line.rank), "accent", True), name, Cell(line.person.club, "muted"), *totals, *results])
    return headings, rows


def doubt_about(one: str, other: str) -> str:
    return tr("Are {one} and {other} the same person?").format(one=one, other=other)


def scorers_sheet(state: State) -> Sheet:
    headings = [Heading(tr("Top scorers")), Heading(tr("Entrant")), Heading(tr("Points scored"), 80, "centre")]
    rows = [
        [Cell(each.name, bold=True), Cell(each.person.name, "muted"), Cell(number(each.points), bold=True)]
        for each in top_scorers(state)
    ]
    return headings, rows


def season_printout(state: State) -> Report:
    """With more events than a page has room for, only the totals are given."""
    stages, counted = stages_of(state), wording.dotted(*rules_in_words(state))
    report = Report(season_title(state), counted, landscape=_EVENTS_UPRIGHT < len(stages) <= _EVENTS_PRINTED)
    headings, rows = standings_sheet(state, season_table(state))
    _print(report, headings[: len(headings) - len(stages) * (len(stages) > _EVENTS_PRINTED)], rows)
    for place, stage in enumerate(stages, 1):
        report.paragraph(f"#{place}  {stage_title(stage)}", ink.SMALL_PRINT, after=1)
    headings, rows = scorers_sheet(state)
    if rows:
        report.space(16)
        _print(report, headings, rows[:_SCORERS_PRINTED])
    return report


def _result(line: SeasonLine, stage: str) -> Cell:
    if stage not in line.results:
        return Cell("–", "faint")
    text = number(line.results[stage])
    return Cell(f"({text})", "muted") if stage in line.dropped else Cell(text)


def _print(report: Report, headings: Sequence[Heading], rows: Sequence[Sequence[Cell]]) -> None:
    columns = [Column(each.title, each.align) for each in headings]
    report.table(columns, [[cell.text for cell in cells[: len(columns)]] for cells in rows])
