"""A team's sheet and its players' cards, on paper."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from carambola.brutal_ball.headings import INITIALS, size_name
from carambola.brutal_ball.library.columns import STATS
from carambola.brutal_ball.library.value import player_value, verdict
from carambola.brutal_ball.sheets import Profile, Sheet, TrickName
from carambola.text import tr
from carambola_desktop.brutal_ball.trick_rules import TRICK_RULES
from carambola_desktop.library.card_ink import PADDING, WHITE, paint_blank, paint_tiles, start_sheet
from carambola_desktop.printing.ink import MM, MUTED, PAPER, SMALL_PRINT, STRONG, Style, write
from carambola_desktop.printing.report import Report
from carambola_desktop.printing.tables import Column

_CARD_WIDTH, _CARD_HEIGHT = 94 * MM, 40 * MM
_BAND = 24


def legend() -> str:
    return " · ".join(tr(column.title) for column in STATS if column.name in INITIALS)


def trick_titles() -> dict[TrickName, str]:
    return {name: tr(TRICK_RULES[name].title) for name in TrickName}


def registration(team: Sheet) -> str:
    """Whatever the team has of races, colours, Fans, staff and tricks, in one line."""
    facts = (
        (tr("Races"), ", ".join(dict.fromkeys(each.race for each in team.members if each.race))),
        (tr("Colours"), team.colours),
        (tr("Fans"), team.fans),
        (tr("Staff"), team.staff),
        (tr("Dirty tricks"), ", ".join(trick_titles()[name] for name in team.tricks)),
    )
    return " · ".join(f"{title}: {value}" for title, value in facts if value)


def _about(player: Profile) -> str:
    return " · ".join(filter(None, (player.race, player.role, player.notes)))


def team_sheet(title: str, players: Sequence[Profile], team: Sheet | None) -> Report:
    report = start_sheet(title, tr("Brutal Ball"), verdict(team) if team else None)
    columns = [
        Column(tr("No."), "right"),
        Column(tr("Name"), stretch=1),
        Column(tr("Size")),
        *(Column(initials, "centre") for initials in INITIALS.values()),
        Column(tr("Value"), "right"),
        Column(tr("Notes"), stretch=6),
    ]
    rows = (
        (each.number or "", each.name, size_name(each.size), *_attributes(each), player_value(each), _about(each))
        for each in players
    )
    report.table(columns, rows, Style(10))
    if team:
        report.paragraph(tr("Training points") + f": {team.training_points}  " + " ○" * team.training_points, STRONG)
    if team and (facts := registration(team)):
        report.paragraph(facts)
    report.paragraph(legend(), SMALL_PRINT)
    return report


def cards(title: str, players: Sequence[Profile]) -> Report:
    report = Report(title, bare=True)
    report.grid([partial(_paint_card, player) for player in players], _CARD_HEIGHT, width=_CARD_WIDTH, gap=2 * MM)
    return report


def _attributes(player: Profile) -> list[str]:
    return [str(getattr(player, name)) for name in INITIALS]


def _paint_card(player: Profile, painter: QPainter, box: QRectF) -> None:
    paint_blank(painter, box, _BAND, QColor(PAPER.accent))
    left, width = box.left() + PADDING, box.width() - 2 * PADDING
    name = f"{player.number}  {player.name}" if player.number else player.name
    write(painter, QRectF(left, box.top(), width - 70, _BAND), name, Style(12, True, WHITE), middle=True)
    write(
        painter,
        QRectF(left, box.top(), width, _BAND),
        size_name(player.size),
        Style(9, False, WHITE),
        "right",
        middle=True,
    )
    tiles = QRectF(left, box.top() + _BAND + PADDING, width, 30)
    paint_tiles(painter, tiles, list(zip(INITIALS.values(), _attributes(player), strict=True)))
    rest = QRectF(left, tiles.bottom() + 4, width, box.bottom() - tiles.bottom() - 20)
    write(painter, rest, _about(player), Style(8))
    worth = tr("{total} gold").format(total=player_value(player))
    write(painter, QRectF(left, rest.bottom(), width, 12), worth, MUTED, "right")
