"""All that a card says: what is in force, and what is left to the players."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from carambola.files.spreadsheets.cells import folded
from carambola.skirmish.cards import Card, Power
from carambola.skirmish.recognition.attack_rules import rules_of_attack
from carambola.skirmish.recognition.names import named, skill_about_someone, trait_named
from carambola.skirmish.recognition.wordings import power_worded
from carambola.skirmish.shapes import Bestow, Cancel, FreeThrow, Guard, OnCharacters, Relocate, Shape, Special, Trait
from carambola.skirmish.traits import TRAITS
from carambola.skirmish.words import SKILLS
from carambola.skirmish.words import TRAITS as VALUED_SKILLS

NO_ZONE = 3
"""Stands for the card as printed, with no Endurance zone's changes."""

_EVERY_ZONE = frozenset(range(NO_ZONE + 1))
_NO_RULE = re.compile(r".*\((?:effect|efecto)\)|.*\bmember|miembro\b.*|alignment|alineamiento", re.I)
"""An effect's definition, a team card's membership, and a remark on the alignment."""
_LONGEST_NAME = 60
_ERRATA = {("vision", "power-transference"): 2}
"""Numbers that a catalogue leaves as X, from the November 2016 errata."""


class LeftSkill(NamedTuple):
    name: str
    text: str
    zone: int | None = None


class CardRules(NamedTuple):
    card: Card
    traits: dict[Trait, frozenset[int]]
    """Its skills, each with the zones in which it has it."""
    powers: tuple[Power, ...]
    """With `effect` filled in where the wording is known."""
    skills_by_hand: tuple[LeftSkill, ...]

    @property
    def by_hand(self) -> list[str]:
        """The names of its skills, attacks and powers of which any part is left to the players."""
        attacks = (each.name for each in self.card.attacks if rules_of_attack(each).by_hand)
        powers = (each.name for each in self.powers if each.effect is None)
        return list(dict.fromkeys([*(each.name for each in self.skills_by_hand), *attacks, *powers]))


def rules_of(card: Card) -> CardRules:
    powers = tuple(map(recognised, card.powers))
    read = [(line, skill_in(line, card.name)) for line in card.other if not is_no_rule(line)]
    written = [trait for _, trait in read if trait]
    left = [LeftSkill(_name_in(line), line) for line, trait in read if trait is None]
    traits: dict[Trait, frozenset[int]] = {}
    for zone in _EVERY_ZONE:
        own = [*stored_skills(card if zone == NO_ZONE else card.in_zone(zone)), *written]
        for phrase in () if zone == NO_ZONE else filter(None, map(str.strip, card.zones[zone].text.split(","))):
            if not _gain_or_lose(phrase, own):
                left.append(LeftSkill(_name_in(phrase), phrase, zone))
        for trait in _greatest(own):
            traits[trait] = traits.get(trait, frozenset()) | {zone}
    return CardRules(card, traits, powers, tuple(left))


def recognised(power: Power) -> Power:
    """With its effect, if that is set or its wording is known, and can be played."""
    effect = power.effect or (None if "*" in power.name else power_worded(power.text))
    lacks_range = not power.effect and not power.range and _needs_range(effect)
    if lacks_range or any(trait.name not in TRAITS for trait in _traits_in(effect)):
        effect = None
    return power if effect is power.effect else power.but(effect=effect)


def skill_in(line: str, holder: str = "") -> Trait | None:
    """A skill is known by its name. One that cards keep in a field is a line only if the importer doubted it."""
    head = line.partition(":")[0]
    trait = trait_named(line, "skill") or trait_named(head, "skill") or skill_about_someone(head)
    if trait is None and (found := named(head, "skill")):
        amount = _ERRATA.get((folded(holder), found[0].name))
        trait = Trait(name=found[0].name, amount=amount) if amount else skill_about_someone(line)
    is_a_field = trait and (trait.name in SKILLS.spellings or trait.name in VALUED_SKILLS.spellings)
    return None if is_a_field else trait


def is_no_rule(line: str) -> bool:
    head, _, text = line.partition(":")
    return bool(_NO_RULE.fullmatch(head.strip()) or (text and not named(head, "skill") and named(head, "rider")))


def zone_text_by_hand(text: str) -> bool:
    return not all(_gain_or_lose(phrase.strip(), []) for phrase in text.split(",") if phrase.strip())


def _name_in(line: str) -> str:
    head = " ".join(line.partition(":")[0].split()) or line
    return head if len(head) <= _LONGEST_NAME else head[:_LONGEST_NAME] + "…"


def stored_skills(card: Card) -> Iterator[Trait]:
    """Those that a card keeps in fields of their own."""
    yield from (Trait(name=skill.value) for skill in card.skills)
    yield from (
        Trait(name=name, amount=getattr(card, name)) for name in ("toughness", "regeneration") if getattr(card, name)
    )
    yield from (Trait(name="resistance", amount=amount, of=kind) for kind, amount in card.resistance.items())
    yield from (Trait(name=name, of=kind) for name in ("immunity", "weakness") for kind in getattr(card, name))


def _gain_or_lose(phrase: str, traits: list[Trait]) -> bool:
    """From "+ Cruel" or "- Stealth"."""
    name = phrase.lstrip("+-−– ")
    if phrase[:1] in "-−–" and (found := named(name, "skill")) and not found[0].of and found[1] is None:
        traits[:] = [each for each in traits if each.name != found[0].name]
        return True
    if phrase[:1] not in "-−–" and (trait := trait_named(name, "skill")):
        traits.append(trait)
        return True
    return False


def _greatest(traits: list[Trait]) -> Iterable[Trait]:
    """With those that they bring, and of two alike the greater."""
    implied = [each for trait in traits for each in TRAITS[trait.name].implies]
    return {(each.name, each.of): each for each in sorted(traits + implied, key=lambda each: each.amount)}.values()


def _needs_range(effect: Shape | None) -> bool:
    if isinstance(effect, OnCharacters):
        return effect.whom != "self" and effect.inches is None
    return isinstance(effect, FreeThrow | Guard)


def _traits_in(effect: Shape | None) -> Iterator[Trait]:
    if isinstance(effect, Special):
        yield effect
    elif isinstance(effect, Bestow | Relocate | Cancel):
        for influence in (effect.influence, effect.alternative if isinstance(effect, Bestow) else None):
            yield from influence.traits if influence else ()
