"""What the projector shows, cut into screenfuls."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from carambola.engine.state import State
from carambola.events import wording
from carambola.events.progress import unsettled
from carambola.events.queries import event_game, last_round, scenario_title, shown_names, simplified, tables_of
from carambola.events.standings import champions, standings
from carambola.events.standings_table import figures, standings_title
from carambola.text import tr, trn

MOST_ROWS = 16
_FEWEST_ROWS = 8
_MOST_IN_ONE_COLUMN = 12
_SHARES_WITH_NAMES = {2: (0.55, 0.45), 3: (0.38, 0.32, 0.3)}
_SHARES_WITH_NAMES_AND_GOALS = (0.54, 0.29, 0.17)
_SHARE_A_PIXEL = 1 / 500


class Field(NamedTuple):
    title: str
    share: float
    """Of its column's width."""
    centred: bool = False
    stress: str = "muted"
    """The name of a colour of the theme."""


class Slide(NamedTuple):
    title: str
    fields: Sequence[Field]
    columns: Sequence[Sequence[Sequence[str]]]
    """Side by side, each a list of rows."""
    rows: int
    """How many a column has room for."""


def pairing_slides(state: State) -> list[Slide]:
    """By name. Before the first round, nothing; a large field leaves out the opponents to fit a third column."""
    names, has_goals = shown_names(state), bool(event_game(state).goals)
    rows = [
        (
            names[seat.entrant],
            "–" if table.is_bye else wording.table_label(state, table),
            tr("Bye")
            if table.is_bye
            else wording.goal_title(state, seat) or wording.rivals(table, seat.entrant, names),
        )
        for table in tables_of(state, last_round(state))
        for seat in table.seats
    ]
    rows.sort(key=lambda cells: simplified(cells[0]))
    across = 3 if len(rows) > 2 * MOST_ROWS else 2
    if has_goals:
        fields = [Field("", 0.6, stress="text"), Field(tr("Table"), 0.17, True, "accent"), Field(tr("Goal"), 0.23)]
    elif across == 3:
        fields = [Field("", 0.72, stress="text"), Field(tr("Table"), 0.28, True, "accent")]
        rows = [(name, detail if table == "–" else table, "") for name, table, detail in rows]
    else:
        fields = [Field("", 0.46, stress="text"), Field(tr("Table"), 0.13, True, "accent"), Field(tr("Against"), 0.41)]
    if any(wording.table_remark(state, table) for table in tables_of(state, last_round(state))):
        shares = _SHARES_WITH_NAMES_AND_GOALS if has_goals else _SHARES_WITH_NAMES[len(fields)]
        fields = [each._replace(share=share) for each, share in zip(fields, shares, strict=True)]
    round = last_round(state)
    title = wording.dotted(tr("Pairings"), wording.round_of_rounds(state, round), scenario_title(state, round))
    return list(_paged(title, fields, rows, across))


def standings_slides(state: State) -> list[Slide]:
    lines, names = standings(state), shown_names(state)
    shown = figures(state, lines)[:3]
    fields = [
        Field("", 0.09, True),
        Field("", 0.91 - sum(each.width for each in shown) * _SHARE_A_PIXEL, stress="text"),
    ]
    fields += (
        Field(each.title, each.width * _SHARE_A_PIXEL, True, "accent" if each is shown[0] else "muted")
        for each in shown
    )
    rows = [(str(line.rank), names[line.entrant.id], *(each.of(line) for each in shown)) for line in lines]
    return list(_paged(standings_title(state), fields, rows, 2))


def champion_banner(state: State) -> str:
    names = shown_names(state)
    first = [names[id] for id in champions(state)]
    return (
        trn("Champion: {names}", "Joint champions: {names}", len(first)).replace("{names}", ", ".join(first))
        if first
        else ""
    )


def time_banner(state: State) -> str:
    """For when the clock has run out."""
    playing = [str(table.number) for table in unsettled(state, last_round(state))]
    if not playing:
        return ""
    text = trn("Time! Still playing: table {tables}", "Time! Still playing: tables {tables}", len(playing))
    return text.replace("{tables}", ", ".join(playing))


def _paged(title: str, fields: Sequence[Field], rows: Sequence[Sequence[str]], across: int) -> Iterator[Slide]:
    """The pages are filled evenly, so that the last is not left with a name or two."""
    if not rows:
        return
    across = 1 if len(rows) <= _MOST_IN_ONE_COLUMN else across
    pages = -(-len(rows) // (across * MOST_ROWS))
    down = -(-len(rows) // (across * pages))
    columns = [rows[start : start + down] for start in range(0, len(rows), down)]
    for page, start in enumerate(range(0, len(columns), across), 1):
        side_by_side = (*columns[start : start + across], *[()] * across)[:across]
        yield Slide(title + f"  {page}/{pages}" * (pages > 1), fields, side_by_side, max(down, _FEWEST_ROWS))
