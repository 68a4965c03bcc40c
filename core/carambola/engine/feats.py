"""Who did what in a match: the scorers, the harm dealt and the best throw."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from carambola.engine.document import Deed
from carambola.engine.game import PieceStatus
from carambola.engine.match import Match
from carambola.engine.notes import Note
from carambola.engine.upshot import upshot


class Scoring(NamedTuple):
    round: int
    team: str
    points: int
    who: str
    """The piece that scored, if one did."""
    subject: str = ""
    """The rival that fell or the objective that was held, if the points were for one."""
    notes: tuple[Note, ...] = ()
    """Failing that, what the log says of the team's points."""


class BestThrow(NamedTuple):
    deeds: int
    """It is the last of that many deeds."""
    round: int


class Feats(NamedTuple):
    scorings: list[Scoring]
    dealt: Counter[str]
    """The harm that each piece's own actions did to other teams."""
    best_throw: BestThrow | None
    """The one that struck most pieces, then harmed its rivals most, then scored most."""


def feats_of(match: Match) -> Feats:
    game, before = match.game, match.state_at(0)
    scorings: list[Scoring] = []
    dealt: Counter[str] = Counter()
    holders: dict[tuple[str | None, str], str] = {}
    best, best_merit = None, (0, 0, 0)
    for count, (deed, state) in enumerate(match.states(), 1):
        round, result = max(game.standing(before).round, 1), upshot(game, before, state)
        action, pieces = match.action_from(deed.action), game.statuses(before)
        holders.update(_handled(deed, pieces))
        scorings += _scorings(deed, round, result.points, pieces, action.actor if action else "", holders)
        if action and (actor := pieces.get(action.actor)):
            harm = sum(each.harm for each in result.casualties if each.status.team not in (None, actor.team))
            dealt[action.actor] += harm
            merit = len(game.struck(deed.entries)), harm, result.points.get(actor.team or "", 0)
            if action.missile and merit > best_merit:
                best, best_merit = BestThrow(count, round), merit
        before = state.copy()
    return Feats(scorings, +dealt, best)


def _handled(deed: Deed, pieces: Mapping[str, PieceStatus]) -> Iterator[tuple[tuple[str | None, str], str]]:
    """Who had to do with an objective, by team and objective."""
    for entry in deed.entries:
        match entry.args:
            case {"who": str(who), "objective": str(objective)} if who in pieces:
                yield (pieces[who].team, objective), who


def _scorings(
    deed: Deed,
    round: int,
    changes: Mapping[str, int],
    pieces: Mapping[str, PieceStatus],
    actor: str,
    holders: Mapping[tuple[str | None, str], str],
) -> Iterator[Scoring]:
    """The points that a piece made for its team, and then whatever else each team gained or lost.

    A fallen rival counts for whoever was acting, and an objective for the last of the team to take it.
    """
    others, teams = Counter(changes), {id: status.team for id, status in pieces.items()}
    for entry in deed.entries:
        match entry.args:
            case {"who": str(who), "team": str(team), "points": int(points)} if teams.get(who) == team:
                subject = ""
            case {"who": str(subject), "team": str(team), "points": int(points)} if teams.get(subject):
                who = actor if teams.get(actor) == team else ""
            case {"objective": str(subject), "team": str(team), "points": int(points)}:
                who = holders.get((team, subject), "")
            case _:
                continue
        others[team] -= points
        yield Scoring(round, team, points, who, subject, () if subject else (deed.headline, entry))
    for team in (each for each in others if others[each]):
        notes = (each for each in (deed.headline, *deed.entries) if each.args.get("team") == team)
        yield Scoring(round, team, others[team], "", notes=tuple(notes))
