"""Plays legal matches of both games to their end: `python tests/soak.py --matches N --seed S`.

Most are random. The rest are short matches as in a duel, where the computer coaches choose most actions and answers.
It undoes, goes back, saves and reopens at random, and checks the invariants after each action.
"""

import argparse
import sys
import tempfile
import traceback
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from carambola.coaching.coaches import coach_named
from carambola.coaching.endings import Start
from carambola.coaching.playing import answer_of
from carambola.coaching.search import LEVELS
from carambola.coaching.tactics import tactics_of
from carambola.engine.driver import Run
from carambola.engine.match import Match
from carambola.engine.summary import summarise
from carambola.files.opening import open_file
from carambola.files.saving import write_atomically
from carambola.games import game_named
from carambola.library.importing import read_members
from support.matches import MOST_STEPS, PLAY, check_undo_and_redo, file_of, random_answer, reopened

MOST_ACTIONS = 20_000
COACHED = 0.3
SAVES_A_MATCH = 1.5
"""About how often a match of 200 actions is saved and reopened in play; every match is at its end."""


class Played(NamedTuple):
    coached: bool
    actions: int
    throws: int
    scored: bool


def play_match(name, seed, catalogue=None, coached=COACHED):
    rng, game, play = Random(f"{name} {seed}"), game_named(name), PLAY[name]
    plan = play.random_plan(rng, _cards_in(catalogue).members) if catalogue else play.random_plan(rng)
    has_coaches = Random(seed).random() < coached
    match = Match.new(game, tactics_of(name).duel_plan(plan.rosters, short=True, variant=seed) if has_coaches else plan)
    match.rng, start, actions = rng, match.state, 0
    coaches = _coaches_for(match, rng) if has_coaches else {}
    while not game.standing(match.state).finished:
        actions += 1
        assert actions < MOST_ACTIONS, "the match does not end"
        before, count = match.state, len(match.done)
        is_coached = coaches and rng.random() < 0.9
        match.begin(_coached_action(match, coaches) if is_coached else play.random_action(match.state, rng))
        match = _answer_to_the_end(match, rng, coaches if is_coached else {})
        play.check_invariants(match.state)
        if len(match.done) > count and rng.random() < 0.1:
            check_undo_and_redo(match, before)
        if rng.random() < 0.01:
            match.go_to(max(len(match.done) - rng.randint(1, 5), 0))
            play.check_invariants(match.state)
    assert match.state_at(0) == start
    assert summarise(match).standing.finished
    with tempfile.TemporaryDirectory() as folder:
        write_atomically(path := Path(folder, "final ñ.carambola"), file_of(match))
        from_disk = open_file(path).document
    assert (from_disk.state, from_disk.done) == (match.state, match.done)
    throws = sum(deed.action["do"] in ("throw", "kick") for deed in match.done)
    return Played(bool(coaches), actions, throws, any(game.standing(match.state).scores.values()))


_cards_in = cache(read_members)


def _coaches_for(match, rng):
    tactics, teams = tactics_of(match.game.name), match.game.standing(match.state).scores
    return {team: coach_named(rng.choices(list(LEVELS), (12, 3, 1))[0], tactics, team, rng) for team in teams}


def _coached_action(match, coaches):
    tactics, state = tactics_of(match.game.name), match.state
    action = coaches[due].act(state) if (due := tactics.due(state)) else tactics.move_on(state)
    assert not Run(state, action).play_out(Random(0)).refused, f"a coach chose what is refused: {action!r}"
    return action


def _answer_to_the_end(match, rng, coaches):
    for _ in range(MOST_STEPS):
        if rng.random() < SAVES_A_MATCH / max(2 * len(match.done), 400):
            match = reopened(match)
        if match.step is None:
            return match
        if rng.random() < 0.03 and match.can_go_back():
            match.back()
        answer = coaches and answer_of(coaches, Start.of(match.state, match.run), match.step, rng)
        match.answer(answer or random_answer(match.step, rng))
        if match.step and rng.random() < 0.1 and (offers := match.rerolls()):
            match.reroll(*rng.choice(offers))
    raise AssertionError("the action does not end")


def _attempt(job):
    try:
        return play_match(*job)
    except Exception:
        return f"FAULT in {job[0]}, seed {job[1]}:\n{traceback.format_exc()}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=5, help="of each game")
    parser.add_argument("--seed", type=int, default=1, help="of the first match; the next adds 1")
    parser.add_argument("--jobs", type=int, default=None, help="processes; one a core by default")
    parser.add_argument("--cards", type=Path, help="play only the skirmish, with random teams from this catalogue")
    parser.add_argument("--coached", type=float, default=COACHED, help="the share of the matches")
    options = parser.parse_args()
    names = ["skirmish"] if options.cards else PLAY
    jobs = [
        (name, options.seed + index, options.cards, options.coached)
        for index in range(options.matches)
        for name in names
    ]
    faults, played = 0, []
    with ProcessPoolExecutor(options.jobs) as pool:
        for result in pool.map(_attempt, jobs):
            if isinstance(result, str):
                faults += 1
                print(result, flush=True)
            else:
                played.append(result)
    for coached in sorted({each.coached for each in played}):
        alike = [each for each in played if each.coached == coached]
        throws, scoreless = median(each.throws for each in alike), sum(not each.scored for each in alike)
        print(
            f"{len(alike)} {'coached' if coached else 'random'}: a median of {throws} throws, {scoreless} with no score"
        )
    actions = sum(each.actions for each in played)
    print(f"{len(jobs) - faults} matches ({options.matches} of each game asked), {actions} actions, {faults} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
