"""Who did what in a match: the scorers, the harm dealt and the best throw."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from carambola.engine.document import Deed
from carambola.engine.match import Match
from carambola.engine.notes import Note
from carambola.engine.upshot import upshot


class Scoring(NamedTuple):
    round: int
    team: str
    points: int
    who: str
    """The piece that scored, if one did."""
    cause: Note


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
        for team, points in result.points.items():
            scorings += _scorings(deed, round, team, points)
        action = match.action_from(deed.action)
        if action and (actor := game.statuses(before).get(action.actor)):
            harm = sum(each.harm for each in result.casualties if each.status.team not in (None, actor.team))
            dealt[action.actor] += harm
            merit = len(game.struck(deed.entries)), harm, result.points.get(actor.team or "", 0)
            if action.missile and merit > best_merit:
                best, best_merit = BestThrow(count, round), merit
        before = state.copy()
    return Feats(scorings, +dealt, best)


def _scorings(deed: Deed, round: int, team: str, change: int) -> Iterator[Scoring]:
    """The entries that name a scorer, and then whatever else the team gained."""
    awards = [each for each in deed.entries if each.args.get("team") == team and type(each.args.get("points")) is int]
    for entry in awards:
        if isinstance(who := entry.args.get("who"), str) and change >= entry.args["points"] > 0:
            change -= entry.args["points"]
            yield Scoring(round, team, entry.args["points"], who, entry)
    if change > 0:
        yield Scoring(round, team, change, "", deed.headline)
