"""A table's match, and the way back from the match to the table."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from carambola import limits
from carambola.engine.document import Deed
from carambola.engine.game import MatchPlan, Roster
from carambola.engine.match import Match
from carambola.engine.notes import Note, note
from carambola.engine.setup import EventRound, Setup
from carambola.events.entrants import roster_named
from carambola.events.event import Event
from carambola.events.lists import list_of
from carambola.events.queries import event_game, is_knock_out, scenario_of, shown_names, table_of
from carambola.events.records import Clock, Entrant, Scorer, Seat, Table
from carambola.events.results import put_result, record_result

_TAKEN = "event.match-result"


class Report(NamedTuple):
    """What a match says of its table."""

    table: Table
    seats: tuple[Seat, ...]
    finished: bool

    @property
    def scores(self) -> tuple[float | None, ...]:
        return tuple(seat.score for seat in self.seats)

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
    options = event_game(event.state).match_options(table, is_knock_out(event.state, table.round))
    scenario = scenario_of(event.state, table.round)
    clock = event.state.get(Clock)
    left = event.details.minutes * 60 - clock.spent
    plan = MatchPlan(
        rosters=[(team or event.game.roster(name="")).but(name=names[id][: limits.NAME_LENGTH]) for team, id in sides],
        house_rules=event.house_rules,
        title=title[: limits.NAME_LENGTH],
        board=board,
        counted=not board,
        automatic_dice=automatic_dice,
        odds=event.details.odds,
        event_table="/".join((event.details.key, str(table.round), *table.entrants)),
        event_round=EventRound(event=event.details.title, seconds=left, started=clock.started),
        options={**options, "scenario": scenario} if scenario else options,
    )
    return Match.new(event.game, plan)


def team_of(event: Event, entrant: str, rosters: Sequence[Roster] = ()) -> Roster | None:
    """The event's own copy, or else the one of that name among `rosters`."""
    return list_of(event.state, entrant) or roster_named(event.state.get(Entrant, entrant).team, rosters)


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
    teams, scorers = dict(zip(entrants, standing.scores, strict=True)), _scorers(event, match)
    seats = tuple(
        seat.unplayed().but(score=scores[seat.entrant], scorers=scorers.get(teams[seat.entrant], ()))
        for seat in table.seats
    )
    return Report(table, seats, standing.finished)


def take_result(event: Event, report: Report) -> None:
    record_result(event, report.table, report.seats, _headline(report))


def take_results(event: Event, round: int, reports: Sequence[Report]) -> None:
    """All in one deed."""
    with event.edit(note("event.collected", round=round)) as play:
        for report in reports:
            put_result(play.state, report.table, report.seats)
            play.entries.append(_headline(report))


def is_due(event: Event, report: Report) -> bool:
    """The table follows its finished match, unless the organiser has typed, cleared or undone its result."""
    headline = _headline(report)
    if not report.finished or not report.is_news or headline in _results_taken(event.undone):
        return False
    notes = _results_taken(event.done)
    taken = [each for each in notes if all(each.args.get(key) == headline.args[key] for key in ("round", "table"))]
    if report.table.started:
        return taken[-1:] == [_headline(report._replace(seats=report.table.seats))]
    return headline not in taken


def _results_taken(deeds: Sequence[Deed]) -> list[Note]:
    return [each for deed in deeds for each in (deed.headline, *deed.entries) if each.code == _TAKEN]


def _scorers(event: Event, match: Match) -> dict[str, tuple[Scorer, ...]]:
    """By team."""
    scorer, pieces = event_game(event.state).scorer, match.game.statuses(match.state)
    made: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for deed in match.done:
        for entry in deed.entries:
            who, team, points = scorer(deed, entry), entry.args.get("team"), entry.args.get("points")
            if isinstance(who, str) and isinstance(points, int) and who in pieces and pieces[who].team == team:
                made[str(team)][match.game.piece_name(match.state, who) or who] += points
    return {team: tuple(Scorer(name=name, points=n) for name, n in each.items()) for team, each in made.items()}


def _headline(report: Report) -> Note:
    scores = {seat.entrant: seat.score for seat in report.seats}
    return note(_TAKEN, round=report.table.round, table=report.table.number, scores=scores)
