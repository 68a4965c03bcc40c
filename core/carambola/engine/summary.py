"""What a match came to, read from its history."""

from collections import Counter
from typing import NamedTuple

from carambola.engine.game import PieceStatus, Standing
from carambola.engine.match import Match
from carambola.engine.notes import Note


class Chain(NamedTuple):
    headline: Note
    round: int
    pieces: tuple[str, ...]


class Summary(NamedTuple):
    standing: Standing
    scores_by_round: dict[str, list[int]]
    """Each team's running total at the end of each round played so far."""
    harm: list[tuple[str, PieceStatus, int]]
    """Each piece that was hurt, worst first: its id, how it ended, and all that it suffered, healed or not."""
    longest_chain: Chain | None


def summarise(match: Match) -> Summary:
    game, start = match.game, match.state_at(0)
    standing, statuses = game.standing(start), dict(game.statuses(start))
    by_round = {max(standing.round, 1): standing.scores}
    harm: Counter[str] = Counter()
    longest = None
    for deed, state in match.states():
        round, standing = max(standing.round, 1), game.standing(state)
        by_round[round] = by_round[max(standing.round, 1)] = standing.scores  # what ends a round scores in it
        for id, status in game.statuses(state).items():
            if status.team and id in statuses:
                harm[id] += max(status.harm - statuses[id].harm, 0)
            statuses[id] = status
        struck = tuple(game.struck(deed.entries))
        if len(struck) > (len(longest.pieces) if longest else 0):
            longest = Chain(deed.headline, round, struck)
    totals: dict[str, list[int]] = {team: [] for team in standing.scores}
    for round in range(1, max(standing.round, 1) + 1):
        for team, so_far in totals.items():
            so_far.append(by_round.get(round, {}).get(team, so_far[-1] if so_far else 0))
    hurt = [(id, statuses[id], amount) for id, amount in harm.most_common() if amount]
    return Summary(standing, totals, hurt, longest)
