"""How often one coach beats another in short matches, and how well the chances of winning were called.

The teams are made up from the seed, so they are not the samples on which the coaches were tuned.
"""

import argparse
import tempfile
from collections import defaultdict
from math import sqrt
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import process_time

from carambola.brutal_ball.sheets import Profile, Sheet, Size
from carambola.coaching.duel import Duel
from carambola.coaching.playing import play_an_action
from carambola.coaching.tactics import tactics_of
from carambola.files.teams import write_team
from carambola.games import GAME_TITLES
from carambola.library.importing import read_members
from carambola.skirmish.cards import Squad

Z = 1.96
TEAMS = 20
LEVELS = 50


def wilson(won, played):
    middle = (won + Z * Z / 2) / (played + Z * Z)
    half = Z * sqrt(won * (played - won) / played + Z * Z / 4) / (played + Z * Z)
    return f"{won / played:.1%} ({middle - half:.0%} to {middle + half:.0%})"


def made_up_sheet(name, rng):
    def player(number):
        size = rng.choice([*Size, Size.MEDIUM, Size.MEDIUM])
        bulk = list(Size).index(size) - 3
        sturdy = {each: 5 + bulk + rng.randint(-1, 1) for each in ("block", "strength", "toughness")}
        nimble = {each: 5 - bulk + rng.randint(-1, 1) for each in ("agility", "ball", "catch")}
        ranges = {"move": (5, 7), "run": (2, 4), "charge": (1, 3), "tackle": (3, 7), "throw": (3, 8)}
        others = {each: rng.randint(*span) for each, span in ranges.items()}
        return Profile(name=f"Player {number}", size=size, **sturdy, **nimble, **others)

    return Sheet(name=name, members=tuple(map(player, range(1, 13))), training_points=rng.randint(2, 4))


def made_up_squad(name, rng, cards):
    while True:
        members = []
        for card in rng.sample(cards, len(cards)):
            if card.level and sum(each.level for each in members) + card.level <= LEVELS:
                members.append(card)
        if sum(each.level for each in members) >= LEVELS - 2:
            return Squad(name=name, members=members)


def made_up_duel(options):
    rng = Random(options.seed)
    cards = list(read_members(options.cards).members) if options.cards else []
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"Team {number}.json") for number in range(TEAMS)]
        for path in paths:
            team = made_up_squad(path.stem, rng, cards) if cards else made_up_sheet(path.stem, rng)
            write_team(path, options.game, team)
        return Duel(options.game, options.coaches.split(","), paths, seed=options.seed, short=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAME_TITLES)
    parser.add_argument("coaches", help="two, such as club,novice")
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2000)
    parser.add_argument("--cards", type=Path, help="the catalogue from which the skirmish's teams are drawn")
    options = parser.parse_args()
    if bool(options.cards) != (options.game == "skirmish"):
        parser.error("the skirmish needs --cards, and Brutal Ball takes none")
    duel, tactics = made_up_duel(options), tactics_of(options.game)
    wins, work, seconds, calls = [0, 0], [0, 0], [[], []], defaultdict(list)
    for number in range(options.matches):
        match, coaches = duel.new_match(number)
        teams, called = [coach.team for coach in coaches], []
        while not match.game.standing(match.state).finished:
            called.append(max(tactics.chances(match.state).items(), key=lambda pair: pair[1]))
            due, began = tactics.due(match.state), process_time()
            play_an_action(match, tactics, dict(zip(teams, coaches, strict=True)))
            if due:
                seconds[teams.index(due)].append(process_time() - began)
        result = tactics.chances(match.state)
        for nth, coach in enumerate(coaches):
            wins[nth] += result[coach.team] == 1
            work[nth] += coach.work
        for team, chance in called:
            calls[round(chance * 10)].append((number, result[team]))
        print(number + 1, *(match.game.standing(match.state).scores[team] for team in teams), *work, flush=True)
    print(f"{options.game}, {options.coaches}: {wins[0]} to {wins[1]}, {options.matches - sum(wins)} drawn")
    print(f"Of all: {wilson(wins[0], options.matches)}. Of those decided: {wilson(wins[0], max(sum(wins), 1))}")
    for name, branches, times in zip(options.coaches.split(","), work, seconds, strict=True):
        usual, long = median(times), quantiles(times, n=100)[-1]
        print(f"{name}: {branches} branches; an action takes {usual:.3f} s, and one in a hundred over {long:.3f} s")
    for tenth, called in sorted(calls.items()):
        matches, won = len({number for number, _ in called}), sum(share for _, share in called) / len(called)
        print(
            f"Called {tenth / 10:.0%}: won {wilson(won * matches, matches)}, {len(called)} times in {matches} matches"
        )


if __name__ == "__main__":
    main()
