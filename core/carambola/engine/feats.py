"""Who did what in a match: the scorers, the harm dealt and the best throw."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from carambola.engine.document import Deed
from carambola.engine.game import PieceStatus
from carambola.engine.match import Match
from carambola.engine.upshot import upshot


class Scoring(NamedTuple):
    round: int
    team: str
    points: int
    who: str
    """The piece that scored, if one did."""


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
    best, best_merit = None, (0, 0, 0)
    for count, (deed, state) in enumerate(match.states(), 1):
        round, result = max(game.standing(before).round, 1), upshot(game, before, state)
        scorings += _scorings(deed, round, result.points, pieces := game.statuses(before))
        action = match.action_from(deed.action)
        if action and (actor := pieces.get(action.actor)):
            harm = sum(each.harm for each in result.casualties if each.status.team not in (None, actor.team))
            dealt[action.actor] += harm
            merit = len(game.struck(deed.entries)), harm, result.points.get(actor.team or "", 0)
            if action.missile and merit > best_merit:
                best, best_merit = BestThrow(count, round), merit
        before = state.copy()
    return Feats(scorings, +dealt, best)


def _scorings(
    deed: Deed, round: int, changes: Mapping[str, int], pieces: Mapping[str, PieceStatus]
) -> Iterator[Scoring]:
    """The entries in which a piece scores for its team, and then whatever else each team gained or lost."""
    others = Counter(changes)
    for entry in deed.entries:
        match entry.args:
            case {"who": str(who), "team": str(team), "points": int(points)} if (
                who in pieces and pieces[who].team == team
            ):
                others[team] -= points
                yield Scoring(round, team, points, who)
    yield from (Scoring(round, team, points, "") for team, points in others.items() if points)
