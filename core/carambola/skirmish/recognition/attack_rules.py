"""What an attack does besides its damage."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from carambola import limits
from carambola.skirmish.cards import Attack
from carambola.skirmish.recognition.names import trait_named
from carambola.skirmish.recognition.wordings import effect_worded
from carambola.skirmish.shapes import Trait
from carambola.skirmish.traits import TRAITS
from carambola.skirmish.words import EFFECTS, NATURES, TYPES

UNKNOWN_EFFECT = "effect-by-hand"
TYPE_TO_CHOOSE = "type-to-choose"

When = Literal["always", "on_overload", "on_critical"]

_WHEN: dict[When, re.Pattern[str]] = {
    "on_overload": re.compile(r"(?:overload(?:ed)?|sobrecarga)\b\s*:?\s*", re.I),
    "on_critical": re.compile(r"(?:critical|cr[ií]tico)\b\s*:?\s*", re.I),
}
_MORE_DAMAGE = re.compile(r"\+\s?(\d{1,2})\s*(?:to |al? |de )?(?:damage|dmg|daño)\.?", re.I)
_PUSH_DICE = re.compile(r"(\w+?)[\s/]*([1-4])?\s?d8[\"”]?\.?", re.I)
_ABOUT_A_POWER = re.compile(r"(.{1,60}\d) \((.{1,200})\)")
_CONDITION = re.compile(r":|\b(?:if|when|unless|only|instead|against|si|cuando|solo|contra)\b", re.I)
_BREAK = re.compile(r"(\.\s+|\n|,\s*|\s+(?:and|&|y)\s+|\s+(?=(?:overload|critical)\s*:))", re.I)
_MISSPELT_TYPES = {"blunth": "blunt"}


class AttackRules(NamedTuple):
    types: tuple[str, ...]
    always: tuple[Trait, ...]
    on_overload: tuple[Trait, ...]
    on_critical: tuple[Trait, ...]
    by_hand: str
    """The part of its text that is not understood."""


@lru_cache(maxsize=2048)
def rules_of_attack(attack: Attack) -> AttackRules:
    fields = ((name, getattr(attack, name)) for name in EFFECTS.spellings)
    found: dict[When, list[Trait]] = {"on_overload": [], "on_critical": []}
    found["always"] = [Trait(name=name, amount=amount) for name, amount in fields if amount]
    types = _types(attack.type) or ((attack.type,) if attack.type else (), False)
    left: list[str] = []
    for part in filter(None, map(str.strip, attack.text.split(";"))):
        if listed := types_remarked(part):
            types = listed
        elif not re.fullmatch(rf"\([BEU]\)\s*{re.escape(attack.name)}", part):
            left += _read(part, found, after_a_condition=any(map(_CONDITION.search, left)))
    by_hand = "; ".join(left)
    if types[1]:
        found["always"].append(Trait(name=TYPE_TO_CHOOSE))
    if by_hand or "*" in attack.name:
        by_hand = by_hand or attack.name
        found["always"].append(Trait.model_construct(name=UNKNOWN_EFFECT, amount=0, of=by_hand[: limits.TEXT_LENGTH]))
    return AttackRules(
        types[0], tuple(found["always"]), tuple(found["on_overload"]), tuple(found["on_critical"]), by_hand
    )


def types_remarked(text: str) -> tuple[tuple[str, ...], bool] | None:
    """From the importer's remark "Nature/Type: Energy / Fire or Acid": the types, and whether one is chosen."""
    parts = re.fullmatch(r"[^:]{1,30}:\s*(\w+)[\s/(,–-]+(.+?)\)?", text)
    return _types(parts[2]) if parts and NATURES.find(parts[1]) else None


def _types(text: str) -> tuple[tuple[str, ...], bool] | None:
    words = [word.strip().lower() for word in re.split(r"[&/,+]|\b(?:and|or|y|o|u)\b", text, flags=re.I)]
    types = tuple(filter(None, (TYPES.find(_MISSPELT_TYPES.get(word, word)) for word in words)))
    return (types, bool(re.search(r"\b(?:or|o|u)\b", text, re.I))) if len(types) == len(words) else None


def _read(text: str, found: dict[When, list[Trait]], *, after_a_condition: bool) -> list[str]:
    """Files the effects that it knows, and gives the rest. Nothing is taken after a condition that it does not know."""
    when, rest = _prefix(text, "always")
    if not after_a_condition and (whole := effect_worded(rest)):
        found[when].append(whole)
        return []
    pieces, when, left = _BREAK.split(text), "always", ""
    for piece, after in zip(pieces[::2], (*pieces[1::2], ""), strict=True):
        now, name = _prefix(piece.strip(), when)
        trait = None if after_a_condition else _effect(name)
        follows_a_critical = now == "on_critical" and name == piece.strip()
        if trait and follows_a_critical:
            # Catalogues list an attack's plain effects after its Critical. With a number, it could be either.
            now, trait = "always", None if trait.amount else trait
        if trait:
            found[now].append(trait)
        elif name or now == when:
            left += piece + after
            after_a_condition |= bool(_CONDITION.search(piece)) or len(piece.split()) > 3
        when = "always" if after.startswith((".", "\n")) else now
    return [left] if (left := left.strip(" ,\n")).strip("-–—.") else []


def _prefix(text: str, otherwise: When) -> tuple[When, str]:
    for when, pattern in _WHEN.items():
        if prefix := pattern.match(text):
            return when, text[prefix.end() :]
    return otherwise, text


def _effect(text: str) -> Trait | None:
    if more := _MORE_DAMAGE.fullmatch(text):
        return Trait(name="damage", amount=int(more[1]))
    if (dice := _PUSH_DICE.fullmatch(text)) and EFFECTS.find(dice[1]) == "push":
        return Trait(name="push-dice", amount=int(dice[2] or 1))
    if (about := _ABOUT_A_POWER.fullmatch(text)) and (trait := trait_named(about[1], "rider")):
        return trait.but(of=about[2]) if TRAITS[trait.name].of == "name" else None
    return trait_named(text, "rider")
