"""How a roll's two sides are put into words."""

from typing import Any, NamedTuple

from carambola.engine.answers import Outcome
from carambola.engine.pool_check import PoolCheck
from carambola.engine.rolls import Modifier, Roll, Side, Unit
from carambola.engine.sum_roll import AmountRoll, SumRoll
from carambola.text import tr
from carambola_desktop.wording.phrasebook import Phrasebook, pool_text


class SideWords(NamedTuple):
    total: str
    parts: str


def sides_of(roll: Roll[Any], words: Phrasebook) -> tuple[SideWords, SideWords] | None:
    if isinstance(roll, SumRoll):
        own = f"{roll.dice}D8" + (f" {'+' if roll.bonus > 0 else '−'} {abs(roll.bonus)}" if roll.bonus else "")
        goal = tr("{target} or less") if roll.roll_under else tr("more than {target}")
        totals = own, goal.format(target=roll.target)
        if roll.bonus and not roll.roll_under:
            totals = own, tr("more than {target}: {needed}+ on the dice").format(target=roll.target, needed=roll.needed)
        if isinstance(roll, AmountRoll):
            totals = own, ""
    elif isinstance(roll, PoolCheck):
        against = tr("against {pool}").format(pool=pool_text(*roll.pool(Side.AGAINST)))
        totals = pool_text(*roll.pool(Side.OWN)), "" if words.own_result(roll.name, Outcome.SUCCESS) else against
    else:
        return None
    kept = roll.kept if isinstance(roll, SumRoll) else ()
    parts = [
        tr("Kept: {dice}").format(dice=" + ".join(map(str, kept))) if kept else "",
        modifiers_text(roll.own, words),
    ]
    return SideWords(totals[0], " · ".join(filter(None, parts))), SideWords(
        totals[1], modifiers_text(roll.against, words)
    )


def chance_for(side: Side, roll: Roll[Any]) -> float:
    """Of a result that this side wants. In an opposed check, each wants what the other does not."""
    chances = roll.chances()
    own = chances.get(Outcome.SUCCESS, 0)
    if not isinstance(roll, PoolCheck):
        return own
    own += roll.tie_will_do * chances.get(Outcome.TIE, 0)
    return own if side is Side.OWN else 1 - own


def modifiers_text(modifiers: tuple[Modifier, ...], words: Phrasebook) -> str:
    parts, units = [], set()
    for modifier in modifiers:
        if modifier.unit is Unit.D8 and Unit.D8 not in units:
            units.add(Unit.D8)  # the usual dice need no explaining
        elif modifier.amount:
            sign = "−" if modifier.amount < 0 else "+" if modifier.unit in units else ""
            unit = "" if modifier.unit is Unit.POINTS else f"\u00a0{modifier.unit.upper()}"
            parts.append(f"{words.modifier(modifier)}\u00a0{sign}{abs(modifier.amount)}{unit}")
            units.add(modifier.unit)
    return " · ".join(parts)
