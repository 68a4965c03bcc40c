"""Dice: what they can show, how likely that is, and rolling them."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from random import Random

NEGLIGIBLE = 1e-15
MOST_TOLD_APART = 8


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


@lru_cache(maxsize=64)
def face_chances(dice: int, sides: int) -> tuple[tuple[float, tuple[int, ...]], ...]:
    """Each set of faces, highest first, with its chance. Beyond a few dice, one set stands for each total."""
    if dice > MOST_TOLD_APART:
        totals = ((chance, divmod(total, dice)) for total, chance in enumerate(total_chances(dice, sides)) if chance)
        return tuple((chance, (low + 1,) * more + (low,) * (dice - more)) for chance, (low, more) in totals)
    return tuple(
        (factorial(dice) / prod(map(factorial, Counter(faces).values())) / sides**dice, faces)
        for faces in combinations_with_replacement(range(sides, 0, -1), dice)
    )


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


def roll_faces(rng: Random, dice: int, sides: int) -> tuple[int, ...]:
    """The faces that `randint` would give, in a fifth of its time."""
    faces: list[int] = []
    bits = sides.bit_length()
    while len(faces) < dice:
        if (face := rng.getrandbits(bits)) < sides:
            faces.append(face + 1)
    return tuple(faces)


def roll_pool(rng: Random, normal: int, charge: int, die: ChargeDie) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The faces of the D6, and those of the DX with every time that one is rolled again."""
    plain = roll_faces(rng, normal, 6)
    charged: tuple[int, ...] = ()
    while charge:
        charged += (faces := roll_faces(rng, charge, 6))
        charge = faces.count(6) if die.explodes else 0
    return plain, charged


def sixes_among(plain: tuple[int, ...], charged: tuple[int, ...], die: ChargeDie) -> int:
    return plain.count(6) + (len([face for face in charged if face >= die.hits_on]) if charged else 0)
