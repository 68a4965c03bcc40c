"""Writing a card's shorthand, in the current language, so that `notation` reads it back."""

from collections.abc import Mapping

from carambola.skirmish.cards import Attack, Card, Reach, Zone
from carambola.skirmish.stats import DEFENSES
from carambola.skirmish.words import ALIGNMENTS, EFFECTS, FACTIONS, KINDS, NATURES, REACHES, SKILLS, STATS
from carambola.text import number, tr

_DECIMALS = 6


def speeds(card: Card) -> str:
    return " / ".join(map(str, card.speed))


def allegiance(card: Card) -> list[str]:
    """Its factions, then its alignments."""
    return [FACTIONS.title(FACTIONS.find(each) or each) for each in card.factions] + [
        ALIGNMENTS.title(ALIGNMENTS.find(each) or each) for each in card.alignments
    ]


def inches(value: float) -> str:
    return number(value, _DECIMALS)


def reach(attack: Attack) -> str:
    if attack.reach is Reach.RANGED:
        return inches(attack.range)
    return REACHES.title(attack.reach) + (f"/{inches(attack.range)}" if attack.range else "")


def nature_and_type(attack: Attack) -> str:
    return NATURES.title(attack.nature) + (f" / {KINDS.title(attack.type)}" if attack.type else "")


def effects(attack: Attack) -> str:
    """Those that the rules apply."""
    return ", ".join(f"{title}/{getattr(attack, name)}" for name, title in EFFECTS.options() if getattr(attack, name))


def zone_changes(zone: Zone) -> str:
    """Those that the rules apply."""
    changes = dict(zone.changes)
    defenses = {changes.get(name) for name in DEFENSES}
    together = defenses.pop() if len(defenses) == 1 else None
    phrases = [
        f"{amount:+} {STATS.title(name)}" for name, amount in changes.items() if not together or name not in DEFENSES
    ]
    phrases += [tr("{amount} All Defenses").format(amount=f"{together:+}")] if together else []
    phrases += [f"-{SKILLS.title(skill)}" for skill in zone.loses] + [f"+{SKILLS.title(skill)}" for skill in zone.gains]
    phrases += [f"-{_immunity(kind)}" for kind in zone.loses_immunity]
    return ", ".join(phrases + _resistances(zone.resistance))


def all_zone_changes(zone: Zone) -> str:
    return ", ".join(filter(None, (zone_changes(zone), zone.text)))


def traits(card: Card) -> list[str]:
    """Every skill that the rules apply."""
    return [
        *map(SKILLS.title, card.skills),
        *([tr("Toughness/{amount}").format(amount=card.toughness)] if card.toughness else []),
        *([tr("Regeneration/{amount}").format(amount=card.regeneration)] if card.regeneration else []),
        *_resistances(card.resistance),
        *map(_immunity, card.immunity),
        *(tr("Weakness to {kind}").format(kind=KINDS.title(kind)) for kind in card.weakness),
    ]


def _resistances(resistance: Mapping[str, int]) -> list[str]:
    phrase = tr("Resistance/{amount} to {kind}")
    return [phrase.format(amount=amount, kind=KINDS.title(kind)) for kind, amount in resistance.items()]


def _immunity(kind: str) -> str:
    return tr("Immunity to {kind}").format(kind=KINDS.title(kind))
