"""How often each coach beats another in short matches, and how well the chances of winning were called."""

import argparse
from collections import defaultdict
from itertools import islice
from math import sqrt
from time import monotonic, process_time

from carambola.coaching.duel import Duel
from carambola.coaching.tactics import tactics_of
from carambola.games import GAME_TITLES

Z = 1.96


def wilson(won, played):
    middle = (won + Z * Z / 2) / (played + Z * Z)
    half = Z * sqrt(won * (played - won) / played + Z * Z / 4) / (played + Z * Z)
    return f"{won / played:.0%} ({middle - half:.0%} to {middle + half:.0%})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAME_TITLES)
    parser.add_argument("coaches", help="two, such as club,novice")
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--minutes", type=float, default=600, help="starts no further pair of matches after this")
    parser.add_argument("--seed", type=int, default=1000)
    options = parser.parse_args()
    duel = Duel(options.game, options.coaches.split(","), [], seed=options.seed, short=True)
    tactics, deadline = tactics_of(options.game), monotonic() + 60 * options.minutes
    wins, work, played, actions, calls = [0, 0], [0, 0], 0, 0, defaultdict(list)
    while played < options.matches and (played % 2 or monotonic() < deadline):
        match, coaches = duel.play(played)
        result = tactics.chances(match.state)
        for nth, coach in enumerate(coaches):
            wins[nth] += result[coach.team] == 1
            work[nth] += coach.work
        for _, state in islice(match.states(), len(match.done) - 1):
            team, chance = max(tactics.chances(state).items(), key=lambda pair: pair[1])
            calls[min(round(chance * 10), 10)].append((played, result[team]))
        played, actions = played + 1, actions + len(match.done)
    print(f"{options.game}, {options.coaches}: {played} matches, {wins[0]} to {wins[1]}, {played - sum(wins)} drawn")
    print(f"Of all: {wilson(wins[0], played)}. Of those decided: {wilson(wins[0], max(sum(wins), 1))}")
    print(
        f"Branches played: {work[0]} and {work[1]}. Processor time an action: {process_time() / actions * 1000:.0f} ms"
    )
    for tenth, called in sorted(calls.items()):
        matches, won = len({number for number, _ in called}), sum(share for _, share in called) / len(called)
        print(
            f"Called {tenth / 10:.0%}: won {wilson(won * matches, matches)}, {len(called)} times in {matches} matches"
        )


if __name__ == "__main__":
    main()
