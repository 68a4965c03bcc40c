"""What an event puts on paper."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from carambola.engine.state import State
from carambola.events import wording
from carambola.events.fixtures import has_fixtures
from carambola.events.queries import (
    event_game,
    last_round,
    scenario_title,
    shown_clubs,
    shown_names,
    simplified,
    tables_of,
)
from carambola.events.records import Entrant, Table
from carambola.events.standings import standings
from carambola.events.standings_table import figures, standings_title
from carambola.text import later, tr
from carambola_desktop.events.event_printouts import check_in_list, fixture_list
from carambola_desktop.events.room.qr_codes import paint_slip_code
from carambola_desktop.printing import ink
from carambola_desktop.printing.report import Report
from carambola_desktop.printing.tables import Column, Row

FIXTURE_LIST = later("Fixture list")
_ON_A_WALL = ink.Style(11)
_SLIP_PADDING = 5 * ink.MM
_SLIP_HEADING = 13 * ink.MM
_SLIP_LINE = 11 * ink.MM


def pairings_by_table(state: State, round: int) -> Report:
    names, goals = shown_names(state), event_game(state).goals
    report = _round_report(state, round, tr("Pairings by table"), landscape=bool(goals))
    titles = [tr(title) for title in goals.values()] or [tr("Entrant"), tr("Opponent")]
    rows = []
    for table in tables_of(state, round):
        seats = {
            seat.goal or place: f"{names[seat.entrant]}{_in_brackets(wording.score_text(seat))}"
            for place, seat in enumerate(table.seats)
        }
        rows.append([_table_cell(state, table), *(seats.get(key, "") for key in list(goals) or range(len(titles)))])
    report.table([Column(tr("Table"), "centre"), *titles], rows, _ON_A_WALL)
    return report


def pairings_by_name(state: State, round: int) -> Report:
    names, has_goals = shown_names(state), bool(event_game(state).goals)
    report = _round_report(state, round, tr("Pairings by name"))
    rows = [
        [
            names[seat.entrant],
            _table_cell(state, table),
            *["" if table.is_bye else wording.goal_title(state, seat)] * has_goals,
            wording.rivals(table, seat.entrant, names),
        ]
        for table in tables_of(state, round)
        for seat in table.seats
    ]
    rows.sort(key=lambda cells: simplified(cells[0]))
    goal = [Column(tr("Goal"), "centre")] * has_goals
    report.table(
        [tr("Entrant"), Column(tr("Table"), "centre"), *goal, tr("Against")],
        rows,
        ink.BODY if has_goals else _ON_A_WALL,
    )
    return report


def result_slips(state: State, round: int) -> Report:
    report, names = _round_report(state, round, tr("Result slips"), bare=True), shown_names(state)
    slips = [partial(_paint_slip, state, table, names) for table in tables_of(state, round) if not table.is_bye]
    report.grid(slips, 2 * _SLIP_PADDING + _SLIP_HEADING + event_game(state).table_size * _SLIP_LINE)
    return report


def standings_sheet(state: State, round: int) -> Report:
    """Always as they stand now, whichever round is on show."""
    lines, names, clubs = standings(state), shown_names(state), shown_clubs(state)
    columns, has_clubs = figures(state, lines), any(entrant.club for entrant in state.all(Entrant))
    report = Report(standings_title(state), f"{wording.occasion(state)} · {wording.entrant_count(len(lines))}")
    rows = [
        Row(
            [
                str(line.rank),
                names[line.entrant.id],
                *[clubs[line.entrant.id]] * has_clubs,
                *(each.of(line) for each in columns),
            ],
            ink.STRONG if line.rank == 1 and line.games else ink.MUTED if line.entrant.out_from else ink.BODY,
        )
        for line in lines
    ]
    report.table(
        [
            Column("", "right"),
            tr("Entrant"),
            *[tr("Club")] * has_clubs,
            *(Column(each.title, "right") for each in columns),
        ],
        rows,
    )
    key = [f"{each.title}: {each.meaning.lower()}" for each in columns]
    key += [tr("In grey: dropped out")] * any(line.entrant.out_from for line in lines)
    report.paragraph("   ·   ".join(key), ink.SMALL_PRINT)
    return report


PRINTOUTS: dict[str, Callable[[State, int], Report]] = {
    later("Pairings by name"): pairings_by_name,
    later("Pairings by table"): pairings_by_table,
    later("Result slips"): result_slips,
    later("Standings"): standings_sheet,
    FIXTURE_LIST: fixture_list,
    later("Check-in list"): check_in_list,
}


def printouts_of(state: State) -> list[str]:
    """Those that it has as it stands."""
    lacking: list[object] = [] if last_round(state) else [pairings_by_name, pairings_by_table, result_slips]
    lacking += [] if has_fixtures(state) else [fixture_list]
    return [kind for kind, build in PRINTOUTS.items() if build not in lacking]


def _round_report(state: State, round: int, kind: str, **layout: bool) -> Report:
    subtitle = wording.dotted(wording.occasion(state), scenario_title(state, round))
    return Report(f"{wording.round_title(state, round)} · {kind}", subtitle, **layout)


def _table_cell(state: State, table: Table) -> str:
    return tr("Bye") if table.is_bye else wording.table_label(state, table)


def _in_brackets(text: str) -> str:
    return f"  ({text})" if text else ""


def _paint_slip(state: State, table: Table, names: Mapping[str, str], painter: QPainter, slip: QRectF) -> None:
    painter.setPen(QPen(QColor(ink.PAPER.faint), 0.5, Qt.PenStyle.DashLine))
    painter.drawLine(slip.bottomLeft(), slip.bottomRight())
    area = slip.adjusted(_SLIP_PADDING, _SLIP_PADDING, -_SLIP_PADDING, -_SLIP_PADDING)
    area = paint_slip_code(painter, area, state, table)

    def box(start: float, end: float, top: float, height: float) -> QRectF:
        """Between those shares of the slip's width."""
        return QRectF(area.left() + start * area.width(), top, (end - start) * area.width(), height)

    ink.write(painter, box(0, 0.25, area.top(), 22), wording.table_title(table), ink.Style(16, bold=True))
    occasion = wording.dotted(wording.round_title(state, table.round), wording.occasion(state))
    remark = wording.dotted(wording.table_remark(state, table), scenario_title(state, table.round))
    ink.write(painter, box(0, 0.45, area.top() + 22, 14), remark, ink.MUTED)
    ink.write(painter, box(0.25, 1, area.top(), 20), occasion, ink.MUTED, "right", middle=True)
    top = area.top() + _SLIP_HEADING
    for start, end, title in ((0.46, 0.58, tr("Score")), (0.58, 0.72, tr("Forfeit")), (0.72, 1, tr("Signature"))):
        ink.write(painter, box(start, end, top - 10, 10), title, ink.SMALL_PRINT, "centre")
    for seat in table.seats:
        name = " · ".join(filter(None, (names[seat.entrant], wording.goal_title(state, seat))))
        ink.write(painter, box(0, 0.45, top, _SLIP_LINE), name, ink.Style(11, bold=True), middle=True)
        tick = QRectF(0, 0, 10, 10)
        tick.moveCenter(box(0.58, 0.72, top, _SLIP_LINE).center())
        painter.setPen(QPen(QColor(ink.PAPER.muted), 0.7))
        painter.drawRoundedRect(box(0.46, 0.58, top + 2, _SLIP_LINE - 4), 3, 3)
        painter.drawRect(tick)
        signature = box(0.73, 1, top, _SLIP_LINE - 4)
        ink.rule(painter, signature.bottomLeft(), signature.bottomRight())
        top += _SLIP_LINE
