"""Chance with nothing to beat: one die, or a counter from a bag."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

from carambola.engine.answers import Answer, ImpossibleAnswer
from carambola.engine.rolls import Branches, Roll, Unit
from carambola.engine.steps import Option, Play, option_for
from carambola.engine.sum_roll import check_faces
from carambola.text import tr


@cache
def _faces(sides: int) -> Branches:
    return tuple((1 / sides, Answer(dice=(face,))) for face in range(1, sides + 1))


@dataclass(slots=True, kw_only=True)
class DieRoll(Roll[int]):
    """One die."""

    die: Unit
    compass: Sequence[tuple[int, int]] = ()
    """If the die gives a direction: each face's (dx, dy), y pointing down."""

    def check_dice(self, answer: Answer) -> None:
        if len(answer.dice) != 1:
            raise ImpossibleAnswer(tr("this roll takes one D{sides}").format(sides=self.die.sides))
        check_faces(answer.dice, self.die)

    def roll_dice(self, rng: Random) -> Answer:
        return Answer(dice=(rng.randint(1, self.die.sides),))

    def branches(self) -> Branches:
        return _faces(self.die.sides)

    def settle(self, play: Play, answer: Answer) -> int:
        self.log_roll(play, "roll.d8", answer, d8=answer.dice[0])
        return answer.dice[0]


@dataclass(slots=True, kw_only=True)
class Draw(Roll[Any]):
    """One of several things, each as likely as its weight. The rule logs what it means."""

    options: Sequence[Option]
    weights: Sequence[int]

    def automatic(self, has_board: bool) -> Answer | None:
        return Answer(choice=self.options[0].value) if len(self.options) == 1 else None

    def check_dice(self, answer: Answer) -> None:
        option_for(self.options, answer.choice)

    def roll_dice(self, rng: Random) -> Answer:
        return Answer(choice=rng.choices(self.options, self.weights)[0].value)

    def branches(self) -> Branches:
        pairs = zip(self.options, self.weights, strict=True)
        return [(weight / sum(self.weights), Answer(choice=option.value)) for option, weight in pairs]

    def settle(self, play: Play, answer: Answer) -> Any:
        return option_for(self.options, answer.choice).value
