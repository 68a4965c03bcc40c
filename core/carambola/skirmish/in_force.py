"""Everything that is listening on a table: the cards, what has been done to their characters, the scenario."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from carambola.engine.effects import Audience
from carambola.engine.state import State, derived_from
from carambola.skirmish.blows import Assault
from carambola.skirmish.cards import Card, Power, zone_at
from carambola.skirmish.moments import BeingHelped, ReadingZone
from carambola.skirmish.nearness import is_within
from carambola.skirmish.pieces import Figure, Profile, TimedModifier
from carambola.skirmish.recognition.card_rules import NO_ZONE, CardRules, rules_of
from carambola.skirmish.scenario import SCENARIO, Scenario
from carambola.skirmish.shapes import Bestow, Influence, Special, Trait
from carambola.skirmish.traits import TRAITS, Ability, ability_of

BY_HAND = "by-hand"
CHANGES = "changes"


@derived_from(Profile)
def card_rules(state: State) -> dict[str, CardRules]:
    return {profile.id: rules_of(profile.card) for profile in state.all(Profile)}


@derived_from(Profile, Scenario)
def _printed(state: State) -> Audience[Ability]:
    cards = [ability for who, rules in card_rules(state).items() for ability in _of_card(who, rules)]
    return Audience(cards + [Ability(effect=SCENARIO, who="", name=each.name) for each in state.all(Scenario)])


@derived_from(Profile, Scenario, TimedModifier)
def audience(state: State) -> Audience[Ability]:
    lasting = (ability for timed in state.all(TimedModifier) for ability in _of_lasting(state, timed))
    return Audience(lasting, besides=_printed(state))


@derived_from(Profile, TimedModifier)
def _by_holder(state: State) -> dict[str, list[Ability]]:
    held: dict[str, list[Ability]] = {}
    for ability in audience(state).held:
        held.setdefault(ability.who, []).append(ability)
    return held


def audience_of(state: State, assault: Assault | None) -> Audience[Ability]:
    """With the attack's own effects, which its attacker holds."""
    if assault is None or not assault.riders:
        return audience(state)
    return Audience((ability_of(assault.by, rider) for rider in assault.riders), besides=audience(state))


def abilities(state: State, who: str) -> Iterator[Ability]:
    """Those of one character that work just now."""
    return (ability for ability in _by_holder(state).get(who, ()) if ability.is_live(state))


def has(state: State, who: str, trait: str) -> bool:
    return any(each.effect.name == trait and each.is_live(state) for each in _by_holder(state).get(who, ()))


def zone_in_force(state: State, who: str, card: Card) -> int:
    """The Endurance zone whose modifiers apply, or NO_ZONE."""
    listeners = audience(state)
    if listeners.listens_to(ReadingZone) and not listeners.tell(ReadingZone(state=state, who=who)).counts:
        return NO_ZONE
    return zone_at(card, state.get(Figure, who).damage)


def can_be_helped(state: State, who: str, by: str) -> bool:
    if who == by or state.get(Figure, who).team != state.get(Figure, by).team:
        return True
    return not audience(state).tell(BeingHelped(state=state, who=who, by=by)).refused


def is_covered(timed: TimedModifier, who: str, state: State) -> bool:
    """Whether a character is under an area's effect now."""
    assert timed.area is not None
    centre, figure = state.get(Figure, timed.who), state.get(Figure, who)
    if not centre.in_play or (timed.area.friends_only and centre.team != figure.team):
        return False
    within = is_within(state, timed.who, who, timed.area.inches)
    if not (who in timed.area.told if within is None else within):
        return False
    return not timed.area.helps or can_be_helped(state, who, timed.who)


def ability_for(who: str, power: Power) -> Ability:
    """A power whose effect is not known is left to the players."""
    effect = power.effect
    if effect is None:
        return Ability(effect=TRAITS[BY_HAND], who=who, name=power.name, of=power.text, power=power)
    if isinstance(effect, Special):
        return replace(ability_of(who, effect, name=power.name), power=power)
    return Ability(effect=TRAITS[effect.shape], who=who, name=power.name, power=power)


def _of_card(who: str, rules: CardRules) -> Iterator[Ability]:
    for trait, zones in rules.traits.items():
        when = partial(_is_in_zones, who, rules.card, zones) if len(zones) <= NO_ZONE else None
        yield replace(ability_of(who, trait), when=when)
    for left in rules.skills_by_hand:
        when = None if left.zone is None else partial(_is_in_zones, who, rules.card, frozenset([left.zone]))
        yield Ability(effect=TRAITS[BY_HAND], who=who, name=left.name, of=left.text, when=when)
    yield from _of_powers(who, rules.powers)


def _of_powers(who: str, powers: tuple[Power, ...]) -> Iterator[Ability]:
    for power in powers:
        yield ability_for(who, power)
        if power.is_always_on and isinstance(power.effect, Bestow):
            yield from _of_influence(who, power.name, power.effect.influence)


def _of_lasting(state: State, timed: TimedModifier) -> Iterator[Ability]:
    if timed.dormant:
        return
    influence = Influence.model_construct(changes=timed.changes, damage=timed.damage, traits=timed.traits)
    for who in card_rules(state) if timed.area else (timed.who,):
        when = partial(is_covered, timed, who) if timed.area else None
        yield from (replace(each, lasting=timed, when=when) for each in _of_influence(who, timed.name, influence))
    yield from _of_powers(timed.who, timed.powers)


def _of_influence(who: str, name: str, influence: Influence) -> Iterator[Ability]:
    if influence.changes or influence.damage:
        yield Ability(effect=TRAITS[CHANGES], who=who, name=name, influence=influence)
    known: Iterator[Trait] = (trait for trait in influence.traits if trait.name in TRAITS)
    yield from (ability_of(who, trait, name=name) for trait in known)


def _is_in_zones(who: str, card: Card, zones: frozenset[int], state: State) -> bool:
    return zone_in_force(state, who, card) in zones
