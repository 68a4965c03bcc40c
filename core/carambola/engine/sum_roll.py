"""Dice added up and compared with a number."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

from carambola.engine.answers import Answer, ImpossibleAnswer, Outcome
from carambola.engine.dice import face_chances, roll_faces, total_chances
from carambola.engine.rolls import Branches, Roll, Side, Slot, Unit, amount_of
from carambola.engine.steps import Play
from carambola.text import tr

Tells = Callable[[bool, tuple[int, ...]], Hashable]


class SumResult(NamedTuple):
    passed: bool
    doubles: bool
    faces: tuple[int, ...]
    """Empty if the players gave only a total or a result."""
    roll: "SumRoll"
    """As it was declared."""


@dataclass(slots=True, kw_only=True)
class SumRoll(Roll[SumResult]):
    """The own side's dice and points must beat the other side's points or, with `roll_under`, not exceed them.

    Its first modifier is its dice.
    """

    roll_under: bool = False
    doubles_matter: bool = False
    tells: Tells | None = None
    """What else the rule tells apart, given whether the roll passed and its faces."""
    kept: tuple[int, ...] = ()
    """When one die is rolled again, the faces that stay."""
    listed_as: str = ""
    """The roll that it amends."""

    @property
    def die(self) -> Unit:
        return self.own[0].unit

    @property
    def dice(self) -> int:
        return amount_of(self.own, self.own[0].unit)

    @property
    def bonus(self) -> int:
        return amount_of(self.own, Unit.POINTS) + sum(self.kept)

    @property
    def target(self) -> int:
        return amount_of(self.against, Unit.POINTS)

    @property
    def needed(self) -> int:
        """The least that the dice may show, or the most when rolling under."""
        return self.target - self.bonus + (0 if self.roll_under else 1)

    @property
    def slots(self) -> tuple[Slot, ...]:
        return Slot(Side.OWN, self.die), Slot(Side.OWN, Unit.POINTS), Slot(Side.AGAINST, Unit.POINTS)

    def passes(self, dice_total: int) -> bool:
        return dice_total <= self.needed if self.roll_under else dice_total >= self.needed

    def plain_outcomes(self) -> list[Outcome]:
        """The results that can be recorded without saying what the dice showed."""
        possible = {self.outcome_of(Answer(total=total)) for total in (self.dice, self.dice * self.die.sides)}
        allowed = (Outcome.FAILURE,) if self.doubles_matter else (Outcome.SUCCESS, Outcome.FAILURE)
        return [outcome for outcome in allowed if outcome in possible]

    def outcome_of(self, answer: Answer) -> Outcome:
        return answer.outcome or (Outcome.SUCCESS if self.passes(_dice_total(answer)) else Outcome.FAILURE)

    def check_dice(self, answer: Answer) -> None:
        if answer.outcome is not None:
            if answer.outcome not in self.plain_outcomes():
                raise ImpossibleAnswer(tr("these dice cannot give that result"))
        elif answer.total is not None:
            if not self.dice <= answer.total <= self.dice * self.die.sides:
                message = tr("{dice}D{sides} cannot add up to {total}")
                raise ImpossibleAnswer(message.format(dice=self.dice, sides=self.die.sides, total=answer.total))
            if self.doubles_matter and self.passes(answer.total):
                raise ImpossibleAnswer(tr("doubles count on this roll, so each die is needed"))
        elif len(answer.dice) != self.dice:
            message = tr("this roll takes {due} dice, not {given}")
            raise ImpossibleAnswer(message.format(due=self.dice, given=len(answer.dice)))
        else:
            check_faces(answer.dice, self.die)

    def roll_dice(self, rng: Random) -> Answer:
        return Answer(dice=roll_faces(rng, self.dice, self.die.sides))

    def branches(self) -> Branches:
        terms = self.dice, self.die.sides, self.needed, self.roll_under, self.kept, self.doubles_matter
        return _branches(*terms, self.tells) if self.tells else _usual_branches(*terms, None)

    def settle(self, play: Play, answer: Answer) -> SumResult:
        outcome, step = self.outcome_of(answer), self.listed_as or self.name
        passed = outcome is Outcome.SUCCESS
        if answer.outcome:
            self.log_roll(play, "roll.plain", answer, step=step, result=outcome)
            return SumResult(passed, False, (), self)
        total, faces = _dice_total(answer) + self.bonus, self._faces(answer)
        dice = faces if answer.dice else ()
        self.log_roll(play, "roll.sum", answer, step=step, dice=dice, total=total, against=self.target, result=outcome)
        return SumResult(passed, passed and self.doubles_matter and _has_doubles(faces), faces, self)

    def _faces(self, answer: Answer) -> tuple[int, ...]:
        """The highest total can be rolled in only one way."""
        if answer.total is None:
            return self.kept + answer.dice
        return self.kept + (self.die.sides,) * self.dice if answer.total == self.dice * self.die.sides else ()


@dataclass(slots=True, kw_only=True)
class AmountRoll(SumRoll):
    """Dice whose total is an amount, such as a distance, with nothing to beat."""

    @property
    def slots(self) -> tuple[Slot, ...]:
        return ()

    def chances(self) -> dict[Outcome, float]:
        return {}

    def plain_outcomes(self) -> list[Outcome]:
        return []

    def branches(self) -> Branches:
        if self.tells:
            return [(chance, Answer(dice=faces)) for chance, faces in face_chances(self.dice, self.die.sides)]
        totals = enumerate(total_chances(self.dice, self.die.sides))
        return [(chance, Answer(total=total)) for total, chance in totals if chance]

    def settle(self, play: Play, answer: Answer) -> SumResult:
        total = _dice_total(answer) + self.bonus
        self.log_roll(play, "roll.amount", answer, step=self.listed_as or self.name, dice=answer.dice, total=total)
        return SumResult(True, False, self._faces(answer) or (total,), self)


def _branches(
    dice: int, sides: int, needed: int, under: bool, kept: tuple[int, ...], doubles_matter: bool, tells: Tells | None
) -> Branches:
    merged: dict[Hashable, tuple[float, Answer]] = {}
    if doubles_matter or tells:
        for chance, faces in face_chances(dice, sides):
            passed, shown = sum(faces) <= needed if under else sum(faces) >= needed, kept + faces
            key = passed, passed and doubles_matter and _has_doubles(shown), tells and tells(passed, shown)
            so_far, example = merged.get(key) or (0.0, Answer(dice=faces))
            merged[key] = (so_far + chance, example)
    else:
        for total, chance in enumerate(total_chances(dice, sides)):
            if chance:
                passed = total <= needed if under else total >= needed
                so_far, example = merged.get(passed) or (0.0, Answer(total=total))
                merged[passed] = (so_far + chance, example)
    return tuple(merged.values())


_usual_branches = lru_cache(maxsize=1024)(_branches)


def _has_doubles(faces: tuple[int, ...]) -> bool:
    return len(set(faces)) < len(faces)


def check_faces(dice: tuple[int, ...], die: Unit) -> None:
    for face in dice:
        if not 1 <= face <= die.sides:
            raise ImpossibleAnswer(tr("a D{sides} cannot show {face}").format(sides=die.sides, face=face))


def _dice_total(answer: Answer) -> int:
    return sum(answer.dice) if answer.total is None else answer.total
