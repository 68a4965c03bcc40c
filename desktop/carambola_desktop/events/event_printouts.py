"""The print-outs that cover a whole event: the check-in list and the fixture list."""

from carambola.engine.state import State
from carambola.events import wording
from carambola.events.fixtures import with_fixtures
from carambola.events.lists import check_list, list_of
from carambola.events.progress import planned_rounds
from carambola.events.queries import last_round, scenario_title, shown_clubs, shown_names, simplified, tables_of
from carambola.events.records import Entrant, Round
from carambola.text import tr
from carambola_desktop.events.list_dialogs import STATUSES
from carambola_desktop.printing import ink
from carambola_desktop.printing.report import Report
from carambola_desktop.printing.tables import Column

_BOX = "☐"
_SPARE_LINES = 4
_TO_WRITE_ON = ink.Style(11)


def check_in_list(state: State, round: int) -> Report:
    """With spare lines for those who turn up unannounced."""
    names, clubs = shown_names(state), shown_clubs(state)
    entrants = sorted((each for each in state.all(Entrant) if not each.out_from), key=lambda e: simplified(e.name))
    report = Report(tr("Check-in list"), wording.dotted(wording.occasion(state), wording.entrant_count(len(entrants))))
    rows = [
        [
            _BOX,
            names[each.id],
            clubs[each.id],
            each.team,
            tr(STATUSES[check_list(state, list_of(state, each.id)).status]),
        ]
        for each in entrants
    ]
    titles: list[Column | str] = [Column(tr("Here"), "centre"), tr("Entrant"), tr("Club"), tr("Team"), tr("List")]
    report.table(titles, [*rows, *[[_BOX, "", "", "", ""]] * _SPARE_LINES], _TO_WRITE_ON)
    return report


def fixture_list(state: State, round: int) -> Report:
    """Every round, with the results so far. A table gets its number only when its round is paired."""
    foreseen, names = with_fixtures(state), shown_names(state)
    report = Report(tr("Fixture list"), wording.occasion(state))
    for each in foreseen.all(Round):
        report.heading(wording.dotted(wording.round_title(foreseen, each.number), scenario_title(state, each.number)))
        for table in tables_of(foreseen, each.number):
            seats = (f"{names[seat.entrant]} {wording.score_text(seat)}".rstrip() for seat in table.seats)
            line = (
                wording.whereabouts(foreseen, table, table.entrants[0], names) if table.is_bye else "  –  ".join(seats)
            )
            report.paragraph(line, ink.MUTED if table.is_bye else ink.BODY, after=2)
    report.space(12)
    if last_round(foreseen) < planned_rounds(state):
        report.paragraph(tr("The later rounds depend on the standings."), ink.SMALL_PRINT)
    elif last_round(state) < last_round(foreseen):
        report.paragraph(tr("The coming rounds may change if someone joins, leaves or is absent."), ink.SMALL_PRINT)
    return report
