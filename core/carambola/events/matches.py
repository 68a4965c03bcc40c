"""A table's match, and the way back from the match to the table."""

from collections.abc import Sequence
from typing import NamedTuple

from carambola import limits
from carambola.engine.game import MatchPlan, Roster
from carambola.engine.match import Match
from carambola.engine.notes import Note, note
from carambola.engine.setup import Setup
from carambola.events.entrants import roster_named
from carambola.events.event import Event, lineup_type
from carambola.events.queries import event_game, is_knock_out, shown_names, table_of
from carambola.events.records import Entrant, Seat, Table
from carambola.events.results import record_result


class Report(NamedTuple):
    """What a match says of its table."""

    table: Table
    seats: tuple[Seat, ...]
    finished: bool

    @property
    def is_news(self) -> bool:
        return [(s.score, s.forfeit) for s in self.seats] != [(s.score, s.forfeit) for s in self.table.seats]


def match_for(
    event: Event,
    table: Table,
    title: str,
    teams: Sequence[Roster | None],
    *,
    board: bool = True,
    automatic_dice: bool = False,
) -> Match:
    """`teams` are in seat order, with None for an empty one. Each side is named after its entrant."""
    names = shown_names(event.state)
    sides = zip(teams, table.entrants, strict=True)
    plan = MatchPlan(
        rosters=[(team or event.game.roster(name="")).but(name=names[id][: limits.NAME_LENGTH]) for team, id in sides],
        house_rules=event.house_rules,
        title=title[: limits.NAME_LENGTH],
        board=board,
        automatic_dice=automatic_dice,
        odds=event.details.odds,
        event_table="/".join((event.details.key, str(table.round), *table.entrants)),
        options=event_game(event.state).match_options(table, is_knock_out(event.state, table.round)),
    )
    return Match.new(event.game, plan)


def team_of(event: Event, entrant: str, rosters: Sequence[Roster] = ()) -> Roster | None:
    """The event's own copy, or else the one of that name among `rosters`."""
    lineup = event.state.find(lineup_type(event.details.game), entrant)
    return lineup.roster if lineup else roster_named(event.state.get(Entrant, entrant).team, rosters)


def report_of(event: Event, match: Match) -> Report | None:
    """None unless this event opened the match and the same entrants still share a table in that round."""
    key, _, rest = match.state.get(Setup).event_table.partition("/")
    round, *entrants = rest.split("/")
    if key != event.details.key or not round.isdecimal() or not entrants:
        return None
    table = table_of(event.state, int(round), entrants[0])
    standing = match.game.standing(match.state)
    if table is None or sorted(table.entrants) != sorted(entrants) or len(standing.scores) != len(entrants):
        return None
    scores = dict(zip(entrants, standing.scores.values(), strict=True))
    seats = tuple(seat.unplayed().but(score=scores[seat.entrant]) for seat in table.seats)
    return Report(table, seats, standing.finished)


def take_result(event: Event, report: Report) -> None:
    record_result(event, report.table, report.seats, _headline(report))


def is_due(event: Event, report: Report) -> bool:
    """The table follows its finished match, unless the organiser has typed, cleared or undone its result."""
    headline = _headline(report)
    if not report.finished or not report.is_news or any(deed.headline == headline for deed in event.undone):
        return False
    notes = (deed.headline for deed in event.done if deed.headline.code == headline.code)
    taken = [each for each in notes if all(each.args.get(key) == headline.args[key] for key in ("round", "table"))]
    if report.table.started:
        return taken[-1:] == [_headline(report._replace(seats=report.table.seats))]
    return headline not in taken


def _headline(report: Report) -> Note:
    scores = {seat.entrant: seat.score for seat in report.seats}
    return note("event.match-result", round=report.table.round, table=report.table.number, scores=scores)
