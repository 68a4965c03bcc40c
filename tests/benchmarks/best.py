"""`best`."""

from time import perf_counter

from carambola.coaching.aims import aiming_of
from carambola.coaching.best_throw import Race, full_odds
from carambola.games import game_named
from support.odds_tables import crowded_pitch, crowded_table

CLOSE_ENOUGH = 0.02
EVERY = {False: 8, True: 100}
"""Full odds for every aim on the pitch would take an hour, so one in so many is timed, and the time is scaled."""


def measure(quick, notes):
    """The worse game counts. The pick is compared with the full odds of its ten nearest rivals and of those timed."""
    times = []
    for table, who, every in ((crowded_table(), "giant", 1), (crowded_pitch(), "ogre", EVERY[quick])):
        game, state = game_named(table.game), table.state()
        list(aiming_of(game.name).aims(state, who))  # so that neither side pays for imports and cold caches
        start = perf_counter()
        race = Race(game, state, [who])
        list(race.run(1))
        measured, start = perf_counter() - start, perf_counter()
        aims = [aim.action for aim in aiming_of(game.name).aims(state, who)]
        timed = aims[every // 2 :: every]
        values = [full_odds(game, state, action).value for action in timed]
        baseline = (perf_counter() - start) * len(aims) / len(timed)
        leaders = [full_odds(game, state, each.action).value for each in race.ranking(2 if quick else 11)]
        lost = max(*values, *leaders) - leaders[0]
        verdict = "" if lost <= CLOSE_ENOUGH else ": MISSED"
        notes.append(
            f"Best throw, {game.name}: {len(aims)} aims, {measured:.2f} s against {baseline:.2f} s;"
            f" {lost:.3f} short of the best{verdict}"
        )
        times.append((measured, baseline))
    return max(times, key=lambda pair: pair[0] / pair[1])
