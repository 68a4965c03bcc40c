"""Dice added up and compared with a number."""

from dataclasses import dataclass
from random import Random
from typing import ClassVar, NamedTuple

from carambola.engine.answers import Answer, ImpossibleAnswer, Outcome
from carambola.engine.dice import total_chances, total_chances_with_doubles
from carambola.engine.rolls import Branches, Roll, Side, Slot, Unit
from carambola.engine.steps import Play
from carambola.text import tr

SIDES = 8


class SumResult(NamedTuple):
    passed: bool
    doubles: bool


@dataclass(slots=True, kw_only=True)
class SumRoll(Roll[SumResult]):
    """The own side's D8 and points must beat the other side's points or, with `roll_under`, not exceed them."""

    slots: ClassVar = (Slot(Side.OWN, Unit.D8), Slot(Side.OWN, Unit.POINTS), Slot(Side.AGAINST, Unit.POINTS))

    roll_under: bool = False
    doubles_matter: bool = False

    @property
    def dice(self) -> int:
        return self.amount(Side.OWN, Unit.D8)

    @property
    def bonus(self) -> int:
        return self.amount(Side.OWN, Unit.POINTS)

    @property
    def target(self) -> int:
        return self.amount(Side.AGAINST, Unit.POINTS)

    @property
    def needed(self) -> int:
        """The least that the dice may show, or the most when rolling under."""
        return self.target - self.bonus + (0 if self.roll_under else 1)

    def passes(self, dice_total: int) -> bool:
        return dice_total <= self.needed if self.roll_under else dice_total >= self.needed

    def plain_outcomes(self) -> list[Outcome]:
        """The results that can be recorded without saying what the dice showed."""
        possible = {self.outcome_of(Answer(total=total)) for total in (self.dice, self.dice * SIDES)}
        allowed = (Outcome.FAILURE,) if self.doubles_matter else (Outcome.SUCCESS, Outcome.FAILURE)
        return [outcome for outcome in allowed if outcome in possible]

    def outcome_of(self, answer: Answer) -> Outcome:
        return answer.outcome or (Outcome.SUCCESS if self.passes(_dice_total(answer)) else Outcome.FAILURE)

    def check_dice(self, answer: Answer) -> None:
        if answer.outcome is not None:
            if answer.outcome not in self.plain_outcomes():
                raise ImpossibleAnswer(tr("these dice cannot give that result"))
        elif answer.total is not None:
            if not self.dice <= answer.total <= self.dice * SIDES:
                message = tr("{dice}D8 cannot add up to {total}")
                raise ImpossibleAnswer(message.format(dice=self.dice, total=answer.total))
            if self.doubles_matter and self.passes(answer.total):
                raise ImpossibleAnswer(tr("doubles count on this roll, so each die is needed"))
        elif len(answer.dice) != self.dice:
            message = tr("this roll takes {due} dice, not {given}")
            raise ImpossibleAnswer(message.format(due=self.dice, given=len(answer.dice)))
        else:
            check_faces(answer.dice)

    def roll_dice(self, rng: Random) -> Answer:
        return Answer(dice=tuple(rng.randint(1, SIDES) for _ in range(self.dice)))

    def branches(self) -> Branches:
        if self.doubles_matter:
            rolls = [(chance, Answer(dice=faces)) for chance, faces in total_chances_with_doubles(self.dice, SIDES)]
        else:
            totals = enumerate(total_chances(self.dice, SIDES))
            rolls = [(chance, Answer(total=total)) for total, chance in totals if chance]
        merged: dict[SumResult, tuple[float, Answer]] = {}
        for chance, answer in rolls:
            result = self._result(answer)
            so_far, example = merged.get(result, (0.0, answer))
            merged[result] = (so_far + chance, example)
        return list(merged.values())

    def settle(self, play: Play, answer: Answer) -> SumResult:
        outcome = self.outcome_of(answer)
        if answer.outcome:
            self.log_roll(play, "roll.plain", result=outcome)
        else:
            total = _dice_total(answer) + self.bonus
            self.log_roll(play, "roll.sum", dice=answer.dice, total=total, against=self.target, result=outcome)
        return self._result(answer)

    def _result(self, answer: Answer) -> SumResult:
        passed = self.outcome_of(answer) is Outcome.SUCCESS
        return SumResult(passed, passed and self.doubles_matter and len(set(answer.dice)) < len(answer.dice))


def check_faces(dice: tuple[int, ...]) -> None:
    for face in dice:
        if not 1 <= face <= SIDES:
            raise ImpossibleAnswer(tr("a D8 cannot show {face}").format(face=face))


def _dice_total(answer: Answer) -> int:
    return sum(answer.dice) if answer.total is None else answer.total
