"""What a card's skills, attack effects and powers do, in plain words of the current language."""

import re
from collections.abc import Iterable, Iterator

from carambola.skirmish import effects  # noqa: F401
from carambola.skirmish.blows import RANGED
from carambola.skirmish.cards import Attack, Card, Power
from carambola.skirmish.library import phrases
from carambola.skirmish.recognition.attack_rules import TYPE_TO_CHOOSE, rules_of_attack
from carambola.skirmish.recognition.card_rules import is_no_rule, recognised, skill_in
from carambola.skirmish.shapes import (
    Bestow,
    Cancel,
    Charge,
    FreeThrow,
    Guard,
    Harm,
    Heal,
    Influence,
    OnCharacters,
    Relocate,
    Span,
    Special,
    Trait,
)
from carambola.skirmish.stats import DEFENSES, StatChanges
from carambola.skirmish.traits import TRAITS
from carambola.skirmish.words import KINDS, NATURES, STATS
from carambola.text import later, tr

SPANS: dict[Span, str] = {
    "round": later("until the end of the round"),
    "activation": later("until the round ends or it next activates"),
    "next-round": later("during the next round"),
    "match": later("for the rest of the match"),
    "switched": later("until the power is switched off"),
}
_AT_RANGE = {
    "character": later("One character within {inches}″"),
    "friend": later("One friend within {inches}″"),
    "enemy": later("One enemy within {inches}″"),
    "friends": later("Each friend within {inches}″"),
    "everyone": later("Each character within {inches}″"),
}
_IN_CONTACT = {
    "character": later("One character in contact"),
    "friend": later("One friend in contact"),
    "enemy": later("One enemy in contact"),
    "friends": later("Each friend in contact"),
    "everyone": later("Each character in contact"),
}
_GOING = {
    "move": later("This character moves {where}, along the ground."),
    "displace": later("This character is displaced {where}, straight over anything."),
    "place": later("This character is placed {where}."),
}
_USUAL_USE = re.compile(r"(?:\W|(?:re)?activ[eo]|pass?iv[eo]|\b(?:[arpyo]|and|or)\b)+", re.I)


def trait_title(trait: Trait) -> str:
    """Such as "Leadership/4" or "Resistance/2 (Physical)"."""
    kind = TRAITS[trait.name]
    if kind.name == "damage":
        return tr("{amount} damage").format(amount=f"+{trait.amount}")
    if kind.name == "push-dice":
        return f"{tr(TRAITS['push'].title)} {trait.amount}D8"
    title = tr(kind.title) + (f"/{trait.amount}" if trait.amount else "")
    return f"{title} ({_subject(trait)})" if trait.of else title


def trait_text(trait: Trait) -> str:
    """What it does, with its number in place."""
    return re.sub(r"\bX\b", str(trait.amount), tr(TRAITS[trait.name].text))


def kind_title(kind: str) -> str:
    return tr("ranged attacks") if kind == RANGED else KINDS.title(kind)


def written_skills(card: Card) -> list[Trait]:
    """Those in force that are lines of `Card.other`."""
    found = (skill_in(line, card.name) for line in card.other if not is_no_rule(line))
    return list(dict.fromkeys(filter(None, found)))


def skills(card: Card) -> list[str]:
    """Every skill in force, as printed."""
    return [*phrases.traits(card), *map(trait_title, written_skills(card))]


def remarks(card: Card) -> list[str]:
    """The lines of `Card.other` that are left to the players."""
    return [line for line in card.other if not is_no_rule(line) and not skill_in(line, card.name)]


def types(attack: Attack) -> str:
    """Such as "Fire or Acid"."""
    rules = rules_of_attack(attack)
    titles = map(KINDS.title, rules.types)
    return _either(titles) if Trait(name=TYPE_TO_CHOOSE) in rules.always else listed(titles)


def attack_effects(attack: Attack) -> str:
    """Those in force, such as "Stun/1 · Overload: +2 damage". The rest is `rules_of_attack(attack).by_hand`."""
    rules = rules_of_attack(attack)
    groups = (
        ("{effects}", [each for each in rules.always if TRAITS[each.name].sort != "shape"]),
        (tr("Overload: {effects}"), rules.on_overload),
        (tr("Critical: {effects}"), rules.on_critical),
    )
    return " · ".join(text.format(effects=", ".join(map(trait_title, each))) for text, each in groups if each)


def use(power: Power) -> str:
    """Translated, unless the card says something unusual."""
    if not _USUAL_USE.fullmatch(power.use):
        return power.use
    words = ((power.is_active, tr("Active")), (power.is_reactive, tr("Reactive")), (power.is_passive, tr("Passive")))
    return " / ".join(word for holds, word in words if holds)


def influence_text(influence: Influence) -> str:
    parts = list(_changes(influence.changes))
    if influence.damage:
        parts.append(tr("{amount} to its attacks’ damage").format(amount=_signed(influence.damage)))
    for trait in influence.traits:
        is_a_state = TRAITS[trait.name].sort != "skill"
        parts.append(tr("“{name}”").format(name=trait_title(trait)) if is_a_state else trait_title(trait))
    return listed(parts) or "…"


def power_sentence(power: Power) -> str:
    """What Carambola does with it; empty if it is left to the players."""
    power = recognised(power)
    inches = phrases.inches(power.range)
    match power.effect:
        case None:
            return ""
        case Bestow() | Harm() | Heal() | Charge() as shape:
            return _on_characters(power, shape)
        case Relocate() as shape:
            return _relocation(shape)
        case Cancel() as shape:
            return _cancelling(power, shape)
        case FreeThrow() as shape:
            needed = TRAITS.get(shape.characters_with)
            text = tr("A free Grab and Throw, with Strength {strength}, of scenery within {inches}″.")
            also = tr("It can also throw a character with {skill}.").format(skill=tr(needed.title)) if needed else ""
            return f"{text.format(strength=shape.strength, inches=inches)} {also}".strip()
        case Guard():
            return tr("This character becomes the target of an attack on a friend within {inches}″.").format(
                inches=inches
            )
        case Special() as shape:
            return trait_text(shape) + (f" ({_subject(shape)})" if shape.of else "")


def listed(parts: Iterable[str]) -> str:
    return _joined(list(parts), tr("{first} and {last}"))


def _either(parts: Iterable[str]) -> str:
    return _joined(list(parts), tr("{first} or {last}"))


def _joined(parts: list[str], text: str) -> str:
    return text.format(first=", ".join(parts[:-1]), last=parts[-1]) if len(parts) > 1 else "".join(parts)


def _subject(trait: Trait) -> str:
    return kind_title(trait.of) if TRAITS[trait.name].of == "kind" else trait.of


def _signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def _changes(changes: StatChanges) -> Iterator[str]:
    together = changes.get(DEFENSES[0]) if len({changes.get(stat) for stat in DEFENSES}) == 1 else None
    if together:
        yield tr("{amount} to all Defenses").format(amount=_signed(together))
    for stat, amount in changes.items():
        if amount and not (together and stat in DEFENSES):
            yield tr("{amount} to {stat}").format(amount=_signed(amount), stat=STATS.title(stat))


def _whom(power: Power, shape: OnCharacters) -> str:
    if shape.whom == "self":
        return tr("This character")
    inches = power.range if shape.inches is None else shape.inches
    return tr((_AT_RANGE if inches else _IN_CONTACT)[shape.whom]).format(inches=phrases.inches(inches))


def _on_characters(power: Power, shape: Bestow | Harm | Heal | Charge) -> str:
    who, then = _whom(power, shape), ""
    if isinstance(shape, Bestow):
        if power.is_always_on:
            return tr("This character always has {what}.").format(what=influence_text(shape.influence))
        what = influence_text(shape.influence)
        if shape.alternative:
            what = tr("either {first} or {last}").format(first=what, last=influence_text(shape.alternative))
        text = tr("{who} gets {what} {span}").format(who=who, what=what, span=tr(SPANS[shape.lasts]))
        then = tr("It stacks.") if shape.stacks else ""
        if shape.lasts == "switched" and shape.ends_for is not None:
            then = tr("Switching it off costs {cost} POW.").format(cost=shape.ends_for)
    elif isinstance(shape, Harm):
        kind = " / ".join(filter(None, (NATURES.title(shape.nature), KINDS.title(shape.type))))
        text = tr("{who} takes {amount} damage ({kind})").format(who=who, amount=shape.damage, kind=kind)
    else:
        text = tr("{who} heals {amount} damage") if isinstance(shape, Heal) else tr("{who} gains {amount} POW")
        text = text.format(who=who, amount=shape.amount)
    if shape.resisted_by:
        unless = tr("{effect}, unless it passes a check of {attribute}")
        text = unless.format(effect=text, attribute=STATS.title(shape.resisted_by))
    return f"{text}. {then}".strip()


def _gain(influence: Influence | None, lasts: Span) -> str:
    text = tr("It then gets {what} {span}.")
    return text.format(what=influence_text(influence), span=tr(SPANS[lasts])) if influence else ""


def _relocation(shape: Relocate) -> str:
    far = tr("up to {inches}″").format(inches=phrases.inches(shape.inches)) if shape.inches else tr("anywhere")
    limits = (
        (shape.home, tr("in its own deployment zone")),
        (shape.in_sight, tr("at a spot that it can see")),
        (shape.clear_of_enemies, tr("not touching an enemy")),
        (shape.with_friend, tr("with a friend in contact")),
    )
    where = ", ".join((far, *(text for holds, text in limits if holds)))
    return f"{tr(_GOING[shape.how]).format(where=where)} {_gain(shape.influence, 'round')}".strip()


def _cancelling(power: Power, shape: Cancel) -> str:
    skill = TRAITS.get(shape.unless_attacker_has)
    limits = (
        _either(map(NATURES.title, shape.natures)),
        tr("ranged only") if shape.ranged_only else "",
        tr("of damage {amount} or more").format(amount=shape.least_damage) if shape.least_damage else "",
        tr("once it has hit") if shape.after_the_hit else "",
        tr("not from an attacker with {skill}").format(skill=tr(skill.title)) if skill else "",
    )
    text = tr("Cancels one attack on this character")
    if power.range:
        text = tr("Cancels one attack on this character or a friend within {inches}″")
    text = text.format(inches=phrases.inches(power.range))
    text += f" ({which})" if (which := "; ".join(filter(None, limits))) else ""
    if shape.check:
        text = tr("{effect}, if it passes a check of {attribute}").format(
            effect=text, attribute=STATS.title(shape.check)
        )
    return f"{text}. {_gain(shape.influence, shape.lasts)}".strip()
