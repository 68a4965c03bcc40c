"""Attribute checks, and the rules that have any dice rolled again."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from functools import partial

from carambola.engine.answers import Outcome
from carambola.engine.notes import Note, Rule, note
from carambola.engine.openings import Opening, offer
from carambola.engine.rolls import Modifier, Unit
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps
from carambola.engine.sum_roll import AmountRoll, SumResult, SumRoll
from carambola.skirmish import rules
from carambola.skirmish.blows import Assault
from carambola.skirmish.characters import Character
from carambola.skirmish.in_force import audience, audience_of
from carambola.skirmish.moments import Doubting, Retry, Rolling
from carambola.skirmish.stats import Attribute
from carambola.skirmish.usage import openings_for, used_up

TWO_DICE = Modifier("dice", 2, Unit.D8)
Prize = Callable[[tuple[int, ...]], Hashable]


def unapplied(state: State, who: str, assault: Assault | None = None) -> tuple[Note, ...]:
    """The rules left to the players that may bear on what happens to a piece."""
    listeners = audience_of(state, assault)
    if not listeners.listens_to(Doubting):
        return ()
    by, attack = (assault.by, assault.name) if assault else ("", "")
    return tuple(listeners.tell(Doubting(state=state, who=who, by=by, attack=attack)).unapplied)


def check(
    play: Play,
    character: Character,
    attribute: Attribute,
    basis: tuple[Rule, ...],
    *,
    passed: Note,
    failed: Note,
    stage: str = "",
    occasion: tuple[Note, ...] = (),
) -> Steps[bool]:
    """2D8, equal to or under the attribute."""
    state = play.state
    roll = SumRoll(
        name=attribute,
        rule=basis[0],
        also=(rules.CHECK, *basis[1:]),
        who=character.id,
        owner=character.team,
        stage=stage,
        own=(TWO_DICE,),
        against=character.modifiers(attribute),
        effects={Outcome.SUCCESS: passed, Outcome.FAILURE: failed},
        reminders=occasion,
        unapplied=unapplied(state, character.id),
        roll_under=True,
    )
    return (yield from rolled(play, roll, Rolling(state=state, by=character.id, attribute=attribute))).passed


def rolled(play: Play, roll: SumRoll, rolling: Rolling, prize: Prize | None = None) -> Steps[SumResult]:
    """Makes a roll, and at most one re-roll, which is final. `prize` says whether a success wins something more."""
    if prize:
        roll.tells = lambda passed, faces: passed and prize(faces)
    roller = Character(play.state, rolling.by)
    retries = [each for each in audience(play.state).tell(rolling).retries if not used_up(roller, each.ability)]
    if not retries:
        return (yield from roll.ask(play))
    result = yield from _announcing(roll, retries, prize).ask(play)
    calls = tuple(each for each in roll.offers if each.calls)
    again = replace(result.roll, offers=calls, effects=roll.effects, reminders=roll.reminders, tells=roll.tells)
    chosen: list[SumRoll] = []
    if forced := next((each for each in retries if not each.optional and each.after_success == result.passed), None):
        reason = note("second-try", forced.ability.rule, who=roller.id, skill=forced.ability.effect.name)
        play.entries.append(reason)
        chosen.append(replace(again, reminders=(*again.reminders, reason)))
    elif _could_be_better(roll, result.passed, result.faces, prize):
        choices = [
            each for retry in retries if retry.optional for each in _openings(play, retry, again, result, chosen)
        ]
        yield from offer(play, lambda: () if chosen else choices, stage=roll.stage)
    if not chosen:
        return result
    if rolling.assault:
        rolling.assault.critical = False
    return (yield from chosen[0].ask(play))


def _announcing(roll: SumRoll, retries: list[Retry], prize: Prize | None) -> SumRoll:
    """The first roll, which says what may follow it."""
    first = replace(roll, also=(*roll.also, *(each.ability.rule for each in retries)))
    for retry in reversed(retries):
        if retry.one_die:
            first.reminders += (note("may-reroll-one", retry.ability.rule, name=retry.ability.name),)
            first.tells = partial(_told_apart, roll, prize)
        elif not retry.optional:
            outcome = Outcome.SUCCESS if retry.after_success else Outcome.FAILURE
            first.effects = {**first.effects, outcome: note("rolls-again", skill=retry.ability.effect.name)}
    return first


def _could_be_better(roll: SumRoll, passed: bool, faces: tuple[int, ...], prize: Prize | None) -> bool:
    if not passed or isinstance(roll, AmountRoll):
        return True
    wants_doubles = roll.doubles_matter and len(set(faces)) == len(faces)
    return wants_doubles or bool(prize and not prize(faces) and prize((*sorted(faces)[1:], roll.die.sides)))


def _told_apart(roll: SumRoll, prize: Prize | None, passed: bool, faces: tuple[int, ...]) -> Hashable:
    if not _could_be_better(roll, passed, faces, prize):
        return prize and prize(faces)
    return faces if roll.roll_under else ("kept", *sorted(faces)[1:])


def _openings(play: Play, retry: Retry, again: SumRoll, result: SumResult, chosen: list[SumRoll]) -> Iterator[Opening]:
    ability = retry.ability
    advised = not result.passed and ability.frequency == "basic"
    if not retry.one_die:
        yield from openings_for(play, ability, partial(chosen.append, again), note("rolls-all-again"), advised=True)
    elif len(result.faces) == again.dice:
        low, high = min(result.faces), max(result.faces)
        # The rule's name alone stands for the lowest die, as situation files have it; a check wants the highest.
        for variant, face in [("highest", high)] * (again.roll_under and high != low) + [("", low)]:
            one = _one_die_of(again, result.faces, face)
            label = note("reroll-die", name=ability.name, face=face)
            effect = note("needs-at-most" if again.roll_under else "needs-at-least", face=one.needed)
            if result.passed or not one.chances().get(Outcome.SUCCESS):
                effect = note("new-die-stands")
            take = partial(chosen.append, one)
            yield from openings_for(play, ability, take, effect, label=label, variant=variant, advised=advised)


def _one_die_of(roll: SumRoll, faces: tuple[int, ...], face: int) -> SumRoll:
    kept = list(faces)
    kept.remove(face)
    own = (Modifier("dice", 1, roll.die), *(each for each in roll.own if each.unit is Unit.POINTS))
    return replace(roll, name="reroll", listed_as=roll.name, own=own, kept=tuple(kept))
