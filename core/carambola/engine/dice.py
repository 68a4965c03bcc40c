"""Dice: what they can show, how likely that is, and rolling them."""

from dataclasses import dataclass
from functools import lru_cache
from math import comb
from random import Random

NEGLIGIBLE = 1e-15


@dataclass(frozen=True, slots=True)
class ChargeDie:
    """How a DX differs from a D6."""

    hits_on: int = 6
    explodes: bool = True


PLAIN = ChargeDie(explodes=False)


def convolve(first: tuple[float, ...], second: tuple[float, ...]) -> tuple[float, ...]:
    """The chances of the sum of two counts, each given by its chances from 0 up."""
    chances = [0.0] * (len(first) + len(second) - 1)
    for a, chance in enumerate(first):
        for total, other in enumerate(second, a):
            chances[total] += chance * other
    while len(chances) > 1 and chances[-1] < NEGLIGIBLE:
        chances.pop()
    return tuple(chances)


@lru_cache(maxsize=256)
def total_chances(dice: int, sides: int) -> tuple[float, ...]:
    """The chance of each total, from 0 up."""
    chances: tuple[float, ...] = (1.0,)
    for _ in range(dice):
        chances = convolve(chances, (0.0, *[1 / sides] * sides))
    return chances


@lru_cache(maxsize=256)
def total_chances_with_doubles(dice: int, sides: int) -> tuple[tuple[float, tuple[int, ...]], ...]:
    """For each total, with and without two equal dice: its chance and one set of faces that shows it."""
    groups: dict[tuple[int, frozenset[int] | None], tuple[float, tuple[int, ...]]] = {(0, frozenset()): (1.0, ())}
    for _ in range(dice):
        grown: dict[tuple[int, frozenset[int] | None], tuple[float, tuple[int, ...]]] = {}
        for (total, seen), (chance, faces) in groups.items():
            for face in range(1, sides + 1):
                key = (total + face, None if seen is None or face in seen else seen | {face})
                so_far, example = grown.get(key, (0.0, (*faces, face)))
                grown[key] = (so_far + chance / sides, example)
        groups = grown
    merged: dict[tuple[int, bool], tuple[float, tuple[int, ...]]] = {}
    for (total, seen), (chance, faces) in groups.items():
        so_far, example = merged.get((total, seen is None), (0.0, faces))
        merged[total, seen is None] = (so_far + chance, example)
    return tuple(merged.values())


def _binomial(dice: int, chance: float) -> tuple[float, ...]:
    return tuple(comb(dice, hits) * chance**hits * (1 - chance) ** (dice - hits) for hits in range(dice + 1))


def _sixes_before(dice: int) -> tuple[float, ...]:
    """How many sixes are rolled before that many dice have each shown something else."""
    chances = [(5 / 6) ** dice]
    while dice and (len(chances) <= dice or chances[-1] >= NEGLIGIBLE):
        sixes = len(chances)
        chances.append(chances[-1] * (dice + sixes - 1) / sixes / 6)
    return tuple(chances)


@lru_cache(maxsize=1024)
def sixes_chances(normal: int, charge: int, die: ChargeDie) -> tuple[float, ...]:
    """The chance of each number of hits from a pool, from 0 up."""
    if not die.explodes:
        charged = _binomial(charge, (7 - die.hits_on) / 6)
    elif die.hits_on == 6:
        charged = _sixes_before(charge)
    else:
        charged = convolve(_sixes_before(charge), _binomial(charge, (6 - die.hits_on) / 5))
    return convolve(_binomial(normal, 1 / 6), charged)


def margin_chances(own: tuple[float, ...], against: tuple[float, ...], low: int, high: int) -> dict[int, float]:
    """The chance of each difference of two counts; `low` and `high` stand for everything beyond them."""
    last = len(against) - 1
    chances: dict[int, float] = {}
    for index, chance in enumerate(convolve(own, against[::-1])):
        if chance >= NEGLIGIBLE:
            margin = min(max(index - last, low), high)
            chances[margin] = chances.get(margin, 0.0) + chance
    return chances


def roll_sixes(rng: Random, normal: int, charge: int, die: ChargeDie) -> int:
    hits = sum(rng.randint(1, 6) == 6 for _ in range(normal))
    while charge:
        face = rng.randint(1, 6)
        hits += face >= die.hits_on
        if face != 6 or not die.explodes:
            charge -= 1
    return hits
