"""Putting skills and attack effects that were picked from lists onto a card, so that `recognition` reads them back."""

from collections.abc import Iterable, Mapping, Sequence

from carambola import limits
from carambola.skirmish.cards import Attack, Card, Skill
from carambola.skirmish.library import sentences
from carambola.skirmish.library.notation import Traits
from carambola.skirmish.recognition.attack_rules import When, rules_of_attack
from carambola.skirmish.recognition.card_rules import is_no_rule, skill_in, stored_skills
from carambola.skirmish.shapes import Trait
from carambola.skirmish.traits import TRAITS
from carambola.skirmish.words import EFFECTS, SKILLS
from carambola.text import tr

Effects = Mapping[When, Sequence[Trait]]


def skills_of(card: Card) -> list[Trait]:
    return [*stored_skills(card), *sentences.written_skills(card)]


def with_skills(card: Card, skills: Iterable[Trait], remarks: Iterable[str]) -> Card:
    """A skill that was there keeps its line, with the catalogue's text."""
    fields, lines = Traits(), []
    known = {skill_in(line, card.name): line for line in card.other if not is_no_rule(line)}
    for trait in skills:
        if trait.name in SKILLS.spellings:
            fields.skills.append(Skill(trait.name))
        elif trait.name in ("toughness", "regeneration"):
            fields.amounts[trait.name] = trait.amount
        elif trait.name == "resistance":
            fields.resistance[trait.of] = max(trait.amount, fields.resistance.get(trait.of, 0))
        elif trait.name in ("immunity", "weakness"):
            getattr(fields, trait.name).append(trait.of)
        else:
            lines.append(known.get(trait) or sentences.trait_title(trait))
    other = dict.fromkeys((*lines, *remarks, *filter(is_no_rule, card.other)))
    changes = {"toughness": 0, "regeneration": 0} | fields.fields()
    return card.edited(**changes, other=card.other if set(other) == set(card.other) else tuple(other))


def effects_of(attack: Attack) -> dict[When, list[Trait]]:
    rules = rules_of_attack(attack)
    always = [each for each in rules.always if TRAITS[each.name].sort != "shape"]
    return {"always": always, "on_overload": list(rules.on_overload), "on_critical": list(rules.on_critical)}


def text_by_hand(attack: Attack) -> str:
    """A starred name leaves an attack to the players, but is no part of its text."""
    by_hand = rules_of_attack(attack).by_hand
    return "" if by_hand == attack.name else by_hand


def with_effects(attack: Attack, effects: Effects, by_hand: str) -> Attack:
    fields, parts = dict.fromkeys(EFFECTS.spellings, 0), []
    for trait in effects["always"]:
        if fields.get(trait.name) == 0:
            fields[trait.name] = trait.amount
        else:
            parts.append(sentences.trait_title(trait))
    parts += [tr("Overload: {effects}").format(effects=sentences.trait_title(each)) for each in effects["on_overload"]]
    parts += [tr("Critical: {effects}").format(effects=sentences.trait_title(each)) for each in effects["on_critical"]]
    return attack.edited(**fields, text="; ".join(filter(None, (*parts, by_hand)))[: limits.TEXT_LENGTH])
