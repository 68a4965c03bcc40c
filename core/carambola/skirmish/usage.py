"""Paying for an attack, a power or an optional skill, and offering one to its holder."""

from collections.abc import Callable, Sequence
from typing import Any

from carambola.engine.notes import Note, Rule, note
from carambola.engine.openings import Opening, Pick, offer
from carambola.engine.steps import Option, Play, Steps
from carambola.skirmish import rules
from carambola.skirmish.cards import Attack, Frequency
from carambola.skirmish.characters import Character
from carambola.skirmish.in_force import abilities, audience
from carambola.skirmish.moments import Empowering
from carambola.skirmish.traits import Ability

_REACTING = ("bestow", "relocate")
"""Shapes of power that are offered only if the card makes them Reactive."""


def unable(character: Character) -> list[Note]:
    if character.is_standing:
        return []
    return [note("cannot-act", rules.CANNOT_ACT, who=character.id, state=character.figure.state)]


def unaffordable(character: Character, cost: int, rule: Rule) -> list[Note]:
    if character.can_pay(cost):
        return []
    return [note("not-enough-pow", rule, who=character.id, cost=cost, pow=character.figure.pow)]


def used_up(character: Character, ability: Attack | Ability) -> list[Note]:
    figure = character.figure
    if ability.frequency is Frequency.EXTRAORDINARY and ability.name in figure.used_this_round:
        return [note("already-used", rules.FREQUENCY)]
    if ability.frequency is Frequency.UNIQUE and ability.name in figure.used_this_match:
        return [note("used-this-match", rules.FREQUENCY)]
    return []


def cannot_spend(holder: Character, ability: Ability) -> list[Note]:
    """What stands against using it at any time. A KO character pays for nothing."""
    objections = unable(holder) if holder.is_ko and ability.cost else []
    if ability.power:
        objections += audience(holder.state).tell(Empowering(state=holder.state, who=holder.id)).objections
    return objections + used_up(holder, ability) + unaffordable(holder, ability.cost, rules.POWERS)


def use(character: Character, ability: Attack | Ability) -> None:
    """Takes its cost and marks it as used."""
    character.pay(ability.cost)
    figure = character.figure
    if used_up(character, ability):
        return
    if ability.frequency is Frequency.EXTRAORDINARY:
        character.update(used_this_round=(*figure.used_this_round, ability.name))
    elif ability.frequency is Frequency.UNIQUE:
        character.update(used_this_match=(*figure.used_this_match, ability.name))


def optional_rules(character: Character) -> list[str]:
    """The skills and powers that its side may be asked about, by name."""
    own = abilities(character.state, character.id)
    asked = (each for each in own if each.effect.optional or (each.is_reactive and each.effect.name in _REACTING))
    return list(dict.fromkeys(each.name for each in asked))


def openings_for(
    play: Play,
    ability: Ability,
    then: Callable[[], Steps[None] | None],
    effect: Note,
    *,
    label: Note | None = None,
    **manner: Any,
) -> list[Opening]:
    """The chance to use it, unless it is spent or cannot be paid for. `manner` sets further fields of the opening."""
    holder = Character(play.state, ability.who)
    if cannot_spend(holder, ability):
        return []

    def take() -> Steps[None] | None:
        use(holder, ability)
        code = "rule-used-for" if ability.cost else "rule-used"
        play.log(code, ability.rule, who=holder.id, name=ability.name, cost=ability.cost)
        return then()

    label = label or note("use-for" if ability.cost else "use", name=ability.name, cost=ability.cost)
    who, name, rule = holder.id, ability.name, ability.rule
    return [Opening(who=who, owner=holder.team, name=name, label=label, effect=effect, rule=rule, take=take, **manner)]


def takes_up(play: Play, ability: Ability, effect: Note, **manner: Any) -> Steps[bool]:
    """Offers one optional rule, and says whether it was used and paid for."""
    taken: list[bool] = []
    yield from offer(play, lambda: openings_for(play, ability, lambda: taken.append(True), effect, **manner))
    return bool(taken)


def pick(play: Play, ability: Ability, options: Sequence[Option], **more: Any) -> Steps[Any]:
    """Has its holder choose. The first option is the default."""
    who, owner = ability.who, Character(play.state, ability.who).team
    about = {"name": ability.name}
    return Pick(name="choose", rule=ability.rule, who=who, owner=owner, about=about, options=options, **more).ask(play)


def pick_piece(play: Play, ability: Ability, ids: Sequence[str]) -> Steps[str]:
    return pick(play, ability, [Option(id, note("piece", who=id)) for id in ids], pieces=tuple(ids))
