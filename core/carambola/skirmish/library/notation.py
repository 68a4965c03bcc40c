"""Reading a card's shorthand, as catalogues and spreadsheets write it. What is not understood is handed back."""

import re
from dataclasses import dataclass, field
from typing import Any

from carambola import limits
from carambola.files.spreadsheets import cells
from carambola.files.spreadsheets.cells import BadCell, folded, quoted
from carambola.skirmish.cards import Reach, Skill, Zone
from carambola.skirmish.stats import DEFENSES, Nature, StatName
from carambola.skirmish.words import EFFECTS, KINDS, NATURES, REACHES, SKILLS, STATS, TRAITS, kind_named
from carambola.text import tr

stat = cells.whole()
_inches = cells.decimal(0, 999)

_LONGEST_PHRASE = 200
_AND = re.compile(r",|&|/|\b(?:and|y|e)\b", re.I)
_LINKS = re.compile(r"^(?:to|vs\.?|against|al?|contra)\s+(?:(?:el |la )?daño\s+(?:de |por )?|la\s+)?|\s+damage$", re.I)
_TRAIT = re.compile(r"([^\W\d]+)[\s/:(]*(\d{1,2})?(?!\d)\)?\s*(.*?)[\s/:(]*(\d{1,2})?\)?", re.S)
_SKILL_BREAK = re.compile(r"/(?!\s*\d)|&|\s(?:and|y|e)\s", re.I)
_EFFECT = re.compile(r"([^\W\d]+)[\s/]*(\d{1,2})[\"”]?\.?")
_CONDITION = re.compile(r":|\b(?:overload|critical|if|when|sobrecarga|crítico|si|cuando)\b", re.I)
_CHANGE = re.compile(r"([+-])\s*(\d{1,2})\s*(?:(?:to|a)\s+)?(\D+)|(\D+?)\s*([+-])\s*(\d{1,2})")
_GAIN_OR_LOSS = re.compile(r"(-|loses?\s|pierde\s|no\s)?(?:\+|gains?\s|gana\s)?\s*(.+)", re.I)
_ZONE_BREAK = re.compile(r"[,;\n]|/(?!\s*\d)|\s(?=[+-]\d+ ?[^\W\d])")
_ALL_DEFENSES = ("alldefenses", "alldefences", "alldefense", "defenses", "defences", "todaslasdefensas", "defensas")
_NOTHING = ("", "-", "–", "—")


@dataclass
class Traits:
    """The skills of a card, gathered one phrase at a time."""

    skills: list[Skill] = field(default_factory=list)
    amounts: dict[str, int] = field(default_factory=dict)
    resistance: dict[str, int] = field(default_factory=dict)
    immunity: list[str] = field(default_factory=list)
    weakness: list[str] = field(default_factory=list)

    def take(self, phrase: str) -> bool:
        """Puts a phrase such as "Resistance /2 to Physical and Energy" in force, if all of it is understood."""
        phrase = phrase.strip(" .")
        if "*" in phrase:  # a starred skill holds only at times
            return False
        if skill := SKILLS.find(phrase):
            self.skills.append(skill)
            return True
        if len(phrase) > _LONGEST_PHRASE or not (parts := _TRAIT.fullmatch(_trait_first(phrase))):
            return False
        trait, amount, kinds = TRAITS.find(parts[1]), parts[2] or parts[4], _kinds(parts[3])
        if parts[2] and parts[4]:
            return False
        if trait in ("toughness", "regeneration") and amount and not parts[3]:
            self.amounts[trait] = max(int(amount), self.amounts.get(trait, 0))
        elif trait == "resistance" and amount and kinds:
            self.resistance |= {kind: max(int(amount), self.resistance.get(kind, 0)) for kind in kinds}
        elif trait in ("immunity", "weakness") and kinds and not amount:
            getattr(self, trait).extend(kinds)
        else:
            return False
        return True

    def take_all(self, text: str) -> bool:
        """The same for several in a row, such as "Fly / Acrobat and Toughness/2", if every one is understood."""
        if self.take(text):
            return True
        phrases = _SKILL_BREAK.split(text)
        return all(Traits().take(phrase) for phrase in phrases) and all(map(self.take, phrases))

    def fields(self) -> dict[str, Any]:
        lists = {name: tuple(dict.fromkeys(getattr(self, name))) for name in ("skills", "immunity", "weakness")}
        return self.amounts | lists | {"resistance": self.resistance}


def is_blank(text: str) -> bool:
    return text.strip() in _NOTHING


def inches(text: str) -> float:
    return 0 if is_blank(text) else _inches(without_inches(text))


def without_inches(text: str) -> str:
    return re.sub(r"""\s?(?:["”″]|''|’’|in|inches|pulgadas)$""", "", text.strip())


def without_millimetres(text: str) -> str:
    return re.sub(r"\s?mm\.?$", "", text.strip(), flags=re.I)


def sides(text: str) -> tuple[str, ...]:
    """Factions or alignments, such as "Superhuman / Mutant"."""
    return tuple(cells.line(side) for side in re.split("[/,;]", text) if side.strip())


def numbers(text: str, fewest: int, most: int) -> tuple[int, ...]:
    """Such as the speeds "4 / 7 / 12"."""
    cells.refuse_date(text)
    parts = [part for part in re.split(r"[\s/|;+\"”\[\]-]+|,(?!0\b)", text) if part]
    if text.startswith("-") or not fewest <= len(parts) <= most:
        cause = tr("from {fewest} to {most} numbers are needed, with / between them, not “{text}”")
        if fewest == most:
            cause = tr("{most} numbers are needed, with / between them, not “{text}”")
        raise BadCell(cause.format(fewest=fewest, most=most, text=quoted(text)))
    return tuple(map(stat, parts))


def reach(text: str) -> tuple[Reach, float]:
    """From "12", "Melee", "Melee/4", "Spray" or "Exp. Wave 3"."""
    word = re.split(r"\d", text, maxsplit=1)[0]
    kind = REACHES.find(word) if word.strip() else Reach.RANGED
    if kind is None or is_blank(text):
        cause = tr("“{text}” is not a range such as 12, Melee, Melee/4, Spray or Expansive Wave/3")
        raise BadCell(cause.format(text=quoted(text)))
    return kind, inches(text[len(word) :].rstrip(")"))


def nature_and_type(text: str) -> tuple[Nature, str]:
    """From "Physical / Blunt", "Energy - Cold" or "Energy"."""
    first, *rest = re.split(r"[/(, –-]+", text.strip().rstrip(")"), maxsplit=1)
    if (nature := NATURES.find(first)) is None:
        options = ", ".join(title for _, title in NATURES.options())
        raise BadCell(tr("“{text}” is not one of: {options}").format(text=quoted(first), options=options))
    return nature, cells.line(kind_named(rest[0])) if rest else ""


def effects(text: str) -> dict[str, Any]:
    """The effects that always apply, by field, and the rest as `text`. Nothing after "Overload:" or "If" is taken."""
    found: dict[str, Any] = {}
    kept, conditional = "", False
    pieces = re.split(r"([,;]\s*|\.\s+|\n)", text.strip())
    for piece, after in zip(pieces[::2], (*pieces[1::2], ""), strict=True):
        conditional = conditional or bool(_CONDITION.search(piece))
        parts = None if conditional else _EFFECT.fullmatch(piece.strip())
        if parts and (effect := EFFECTS.find(parts[1])) and effect not in found:
            found[effect] = int(parts[2])
        else:
            kept += piece + after
    return found | {"text": "" if is_blank(kept) else kept.strip(" ,;\n")}


def zone(text: str) -> tuple[int, Zone]:
    """From "4 | -2 Power, -1 Attack, - Fly": the boxes, and what the zone changes."""
    parts = re.fullmatch(r"(\d+(?:[.,]\d+)?)(?:\s*[|:(]\s*|\s+|$)(.*)", text.strip(), re.S)
    if parts is None:
        return stat(text), Zone()
    return stat(parts[1]), zone_changes(parts[2].removesuffix(")") if "(" not in parts[2] else parts[2])


def zone_changes(text: str) -> Zone:
    changes: dict[StatName, int] = {}
    gained, lost, rest = Traits(), Traits(), []
    for phrase in filter(None, map(str.strip, _ZONE_BREAK.split(re.sub("[−–]", "-", cells.paragraph(text))))):
        if found := _stat_changes(phrase):
            for name, amount in found.items():
                changes[name] = max(min(changes.get(name, 0) + amount, limits.STAT), -limits.STAT)
        elif not is_blank(phrase) and not _gain_or_loss(phrase, gained, lost):
            rest.append(phrase)
    return Zone(
        changes=changes,
        loses=tuple(lost.skills),
        gains=tuple(gained.skills),
        resistance=gained.resistance,
        loses_immunity=tuple(lost.immunity),
        text=", ".join(rest)[: limits.TEXT_LENGTH],
    )


def _stat_changes(phrase: str) -> dict[StatName, int]:
    if len(phrase) > _LONGEST_PHRASE or not (parts := _CHANGE.fullmatch(phrase)):
        return {}
    amount, words = int(parts[1] + parts[2] if parts[1] else parts[5] + parts[6]), parts[3] or parts[4]
    if folded(words) in _ALL_DEFENSES:
        return dict.fromkeys(DEFENSES, amount)
    # A bare "Defense" does not say which of the four.
    names = [None if folded(word) == "defense" else STATS.find(word) for word in _AND.split(words)]
    return {name: amount for name in names if name} if all(names) else {}


def _gain_or_loss(phrase: str, gained: Traits, lost: Traits) -> bool:
    """A zone can give a skill or Resistance, and take a skill or Immunity. The players apply anything else."""
    parts, trial = _GAIN_OR_LOSS.fullmatch(phrase), Traits()
    if not parts or not trial.take(parts[2]):
        return False
    possible = trial.skills or (trial.immunity if parts[1] else trial.resistance)
    return bool(possible) and (lost if parts[1] else gained).take(parts[2])


def _trait_first(phrase: str) -> str:
    """Turns "Mental Immunity" round."""
    kind, _, rest = phrase.partition(" ")
    return f"{rest} to {kind}" if KINDS.find(kind) and rest else phrase


def _kinds(text: str) -> list[str]:
    """A word that is not in the list is a type of its own; a longer phrase is something else, and gives none."""
    words = [word.strip() for word in _AND.split(_LINKS.sub("", text.strip())) if word.strip()]
    return [kind_named(word) for word in words] if all(len(word) > 1 and word.isalpha() for word in words) else []
