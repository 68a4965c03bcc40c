"""`check` and `chain`."""

from statistics import mean, median
from time import perf_counter

import icepool

from benchmarks import playouts
from carambola.engine import dice, pool_check
from carambola.engine.answers import Outcome
from carambola.engine.notes import Mark, Rule
from carambola.engine.odds.forecast import Forecast
from carambola.engine.rolls import Modifier, Unit
from support.odds_tables import crowded_pitch, premise_of

NORMAL, CHARGE = 12, 15
THROWS = 10_000
ONE_POINT = 0.01


def measure_check(quick):
    times = []
    for _ in range(5 if quick else 25):
        _forget_chances()
        (own, ours), (other, theirs) = _timed(_our_check), _timed(_icepool_check)
        assert all(abs(ours[outcome] - theirs[outcome]) < 1e-6 for outcome in Outcome)
        times.append((own, other))
    return median(own for own, _ in times), median(other for _, other in times)


def measure_chain(quick):
    """Each forecast has its own seed, and is followed by some kicks on the released commit, scaled to 10,000."""
    premise, kick = premise_of(crowded_pitch()), playouts.kick_into_a_crowd()
    rounds, throws = (2, 750) if quick else (15, 2_000)
    forecasts, playing = [], 0.0
    for seed in range(rounds):
        _forget_chances()
        forecasts.append(_timed(_forecast, premise, seed)[0])
        playing += playouts.seconds(playouts.released(), kick, throws, seed)
    return mean(forecasts), playing * THROWS / (rounds * throws)


def _timed(work, *arguments):
    start = perf_counter()
    result = work(*arguments)
    return perf_counter() - start, result


def _forget_chances():
    for module in (dice, pool_check):
        for function in vars(module).values():
            if hasattr(function, "cache_clear"):
                function.cache_clear()


def _our_check():
    return pool_check.PoolCheck(
        name="check",
        rule=Rule("check", Mark.PUBLISHED),
        who="",
        owner="",
        own=(Modifier("", NORMAL, Unit.D6),),
        against=(Modifier("", CHARGE, Unit.DX),),
        charge_die=dice.ChargeDie(),
    ).chances()


def _icepool_check():
    """With new dice, which have cached nothing, and icepool's usual limit of nine explosions."""
    six = icepool.Die([0, 0, 0, 0, 0, 1])
    margin = NORMAL @ six - CHARGE @ six.explode()
    signs = {Outcome.SUCCESS: ">", Outcome.TIE: "==", Outcome.FAILURE: "<"}
    return {outcome: float(margin.probability(sign, 0)) for outcome, sign in signs.items()}


def _forecast(premise, seed):
    forecast = Forecast(premise, seed)
    while forecast.error > ONE_POINT:
        forecast.work_for(0.004)
    return forecast.odds()
