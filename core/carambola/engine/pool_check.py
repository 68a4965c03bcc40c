"""Two pools of dice whose sixes are compared."""

from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import NamedTuple, Self

from carambola.engine.answers import Answer, ImpossibleAnswer, Outcome
from carambola.engine.dice import ChargeDie, margin_chances, roll_pool, sixes_among, sixes_chances
from carambola.engine.rolls import Branches, Modifier, Offer, Roll, Side, Slot, Unit, amount_of
from carambola.engine.steps import Play
from carambola.text import tr

ONLY_THE_OUTCOME = (-1, 1)
EVERY_MARGIN = (-999, 999)
_PLAIN_SIXES = {Outcome.SUCCESS: (1, 0), Outcome.TIE: (0, 0), Outcome.FAILURE: (0, 1)}

_SLOTS = tuple(Slot(side, unit) for side in Side for unit in (Unit.D6, Unit.DX))


class CheckResult(NamedTuple):
    own: int
    against: int

    @property
    def margin(self) -> int:
        return self.own - self.against

    @property
    def level(self) -> int:
        """The success or failure level."""
        return abs(self.margin)

    @property
    def outcome(self) -> Outcome:
        own, against = self
        return Outcome.SUCCESS if own > against else Outcome.FAILURE if own < against else Outcome.TIE


@dataclass(slots=True, kw_only=True)
class PoolCheck(Roll[CheckResult]):
    charge_die: ChargeDie
    margins: tuple[int, int] = EVERY_MARGIN
    """The lowest and highest margin that the rule tells apart."""
    kept: tuple[int | None, int | None] = (None, None)
    """The sixes of a side that is not rolled now: after a re-roll, or when an earlier roll stands."""
    opponent: str = ""
    """The team that rolls the other pool, if it is one team's."""
    tie_will_do: bool = False
    """Whether a tie is as good as a success to the side that makes the check."""

    @property
    def slots(self) -> tuple[Slot, ...]:
        return _SLOTS

    def pool(self, side: Side) -> tuple[int, int]:
        return _pool(self.modifiers(side))

    def settled_sixes(self, side: Side) -> int | None:
        """A side's sixes if there is nothing for it to roll."""
        kept = self.kept[side is Side.AGAINST]
        return 0 if kept is None and self.pool(side) == (0, 0) else kept

    def most_sixes(self, side: Side) -> int | None:
        """None where there is a DX: the players know how theirs count."""
        normal, charge = self.pool(side)
        return None if charge else normal

    def plain_outcomes(self) -> list[Outcome]:
        """The results that can be recorded without counting sixes."""
        if self.kept != (None, None):
            return []
        low, high = self.margins
        allowed = {Outcome.SUCCESS: high <= 1, Outcome.TIE: self.margins != EVERY_MARGIN, Outcome.FAILURE: low >= -1}
        return [each for each, sixes in _PLAIN_SIXES.items() if allowed[each] and self.fits_sixes(sixes)]

    def fits_sixes(self, sixes: tuple[int, int]) -> bool:
        return self.fits(Answer(sixes=sixes))

    def outcome_of(self, answer: Answer) -> Outcome:
        return _result(answer).outcome

    def check_dice(self, answer: Answer) -> None:
        if answer.outcome is not None:
            if answer.outcome not in self.plain_outcomes() or answer.reroll:
                raise ImpossibleAnswer(tr("the number of sixes on each side is needed"))
            return
        if answer.sixes is None:
            raise ImpossibleAnswer(tr("the number of sixes on each side is needed"))
        for side, sixes, kept in zip(Side, answer.sixes, self.kept, strict=True):
            most = self.most_sixes(side)
            if kept is not None:
                if sixes != kept:
                    raise ImpossibleAnswer(tr("only one side rolls this time"))
            elif sixes < 0:
                raise ImpossibleAnswer(tr("the number of sixes cannot be negative"))
            elif most is not None and sixes > most:
                raise ImpossibleAnswer(tr("{dice} D6 cannot show {sixes} sixes").format(dice=most, sixes=sixes))

    def roll_dice(self, rng: Random) -> Answer:
        (own, against), die = self.kept, self.charge_die
        ours = roll_pool(rng, *_pool(self.own), die) if own is None else ((), ())
        theirs = roll_pool(rng, *_pool(self.against), die) if against is None else ((), ())
        own = sixes_among(*ours, die) if own is None else own
        return Answer(sixes=(own, sixes_among(*theirs, die) if against is None else against), faces=ours + theirs)

    def branches(self) -> Branches:
        return _branches(_pool(self.own), _pool(self.against), self.kept, self.charge_die, self.margins)

    def again(self, offer: Offer, answer: Answer) -> Self:
        own, against = _result(answer)
        kept = (None, against) if offer.side is Side.OWN else (own, None)
        return replace(Roll.again(self, offer, answer), kept=kept)

    def settle(self, play: Play, answer: Answer) -> CheckResult:
        result = _result(answer)
        if answer.outcome:
            self.log_roll(play, "roll.plain", answer, result=result.outcome)
        else:
            own, against, sixes = _pool(self.own), _pool(self.against), answer.sixes
            self.log_roll(play, "roll.pools", answer, pool=own, against=against, sixes=sixes, result=result.outcome)
        return result


def _pool(modifiers: tuple[Modifier, ...]) -> tuple[int, int]:
    return amount_of(modifiers, Unit.D6), amount_of(modifiers, Unit.DX)


def _result(answer: Answer) -> CheckResult:
    return CheckResult(*(answer.sixes or _PLAIN_SIXES[answer.outcome or Outcome.TIE]))


@lru_cache(maxsize=4096)
def _branches(
    own: tuple[int, int],
    against: tuple[int, int],
    kept: tuple[int | None, int | None],
    die: ChargeDie,
    margins: tuple[int, int],
) -> Branches:
    sides = [
        sixes_chances(*pool, die) if sixes is None else (*[0.0] * sixes, 1.0)
        for pool, sixes in zip((own, against), kept, strict=True)
    ]
    chances = margin_chances(sides[0], sides[1], *margins)
    return tuple((chance, Answer(sixes=_showing(margin, kept))) for margin, chance in chances.items())


def _showing(margin: int, kept: tuple[int | None, int | None]) -> tuple[int, int]:
    """Sixes that give that margin."""
    own, against = kept
    if own is None:
        against = max(-margin, 0) if against is None else against
        return max(against + margin, 0), against
    return own, max(own - margin, 0) if against is None else against
