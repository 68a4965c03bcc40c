"""Effects that stay on a character: giving them, saying what they are, and ending them."""

from typing import Any

from carambola.engine.effects import count_down, expire
from carambola.engine.notes import Note, note
from carambola.engine.state import State
from carambola.engine.steps import Play
from carambola.skirmish import rules
from carambola.skirmish.pieces import TimedModifier
from carambola.skirmish.shapes import Influence, Span
from carambola.skirmish.stats import DEFENSES
from carambola.skirmish.traits import TRAITS, Ability, trait_note

ACTIVATION = "activation"
SWITCHED = "switched"

_SPANS: dict[Span, dict[str, Any]] = {
    "round": {},
    "activation": {"until": ACTIVATION},
    "next-round": {"dormant": True, "rounds": 2},
    "match": {"rounds": None},
    "switched": {"rounds": None, "until": SWITCHED},
}


def bestow(
    play: Play, by: Ability, who: str, influence: Influence, lasts: Span = "round", *, stacks: bool = False, **more: Any
) -> None:
    """Unless it stacks, it replaces what the same rule gave before. `more` sets further fields of the record."""
    state = play.state
    for earlier in () if stacks else given_by(state, by.name, who):
        state.remove(earlier)
    fields = dict(influence) | _SPANS[lasts] | more
    timed = TimedModifier(id=state.free_id("modifier"), who=who, name=by.name, source=by.who, **fields)
    state.put(timed)
    if what := described(timed):
        code = "bestowed-around" if timed.area else "bestowed"
        inches = timed.area.inches if timed.area else 0
        play.log(code, by.rule, who=who, name=by.name, what=what, ends=ending(timed), inches=inches)


def given_by(state: State, name: str, who: str) -> list[TimedModifier]:
    return [each for each in state.all(TimedModifier) if each.who == who and each.name == name and each.source]


def described(influence: Influence | TimedModifier) -> list[Note]:
    """Each thing that it does."""
    changes = {stat: amount for stat, amount in influence.changes.items() if amount}
    parts = []
    if len(together := {changes.get(stat) for stat in DEFENSES}) == 1 and (amount := together.pop()):
        parts.append(note("all-defenses-change", amount=amount))
        changes = {stat: amount for stat, amount in changes.items() if stat not in DEFENSES}
    parts += [note("stat-change", stat=stat.replace("_", "-"), amount=amount) for stat, amount in changes.items()]
    if influence.damage:
        parts.append(note("damage-change", amount=influence.damage))
    parts += [trait_note(trait) for trait in influence.traits if trait.name in TRAITS]
    if isinstance(influence, TimedModifier):
        parts += [note("trait", name=power.name) for power in influence.powers]
    return parts


def ending(timed: TimedModifier) -> Note:
    if timed.dormant:
        return note("in-the-next-round")
    if timed.until == ACTIVATION:
        return note("until-activation-or-round" if timed.rounds else "until-activation")
    if timed.until == SWITCHED:
        return note("until-switched-off")
    if timed.rounds is None:
        return note("for-the-match")
    return note("for-the-round") if timed.rounds == 1 else note("for-rounds", rounds=timed.rounds)


def end(play: Play, timed: TimedModifier) -> None:
    play.state.remove(timed)
    _log_end(play, timed)


def end_at_activation(play: Play, who: str) -> None:
    for timed in expire(play, TimedModifier, ACTIVATION, who):
        _log_end(play, timed)


def end_with_the_round(play: Play) -> None:
    for timed in count_down(play, TimedModifier):
        _log_end(play, timed)
    play.state.put(*(timed.but(dormant=False) for timed in play.state.all(TimedModifier) if timed.dormant))


def _log_end(play: Play, timed: TimedModifier) -> None:
    play.log("effect-ended" if timed.name else "modifier-ended", rules.FINAL_PHASE, who=timed.who, name=timed.name)
