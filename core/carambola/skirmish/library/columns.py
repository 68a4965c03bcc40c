"""A card as one row of a spreadsheet. Attacks and powers take a line each within their cell, with | between parts."""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from carambola import limits
from carambola.files.spreadsheets import cells
from carambola.files.spreadsheets.cells import BadCell, folded, quoted
from carambola.files.spreadsheets.columns import Column
from carambola.files.spreadsheets.writing import Cell
from carambola.library.shelf import TEAM
from carambola.skirmish.cards import PHOTO_CHARACTERS, Attack, Card, HeldCard, Power, Squad, Zone
from carambola.skirmish.library import notation, phrases
from carambola.skirmish.library.notation import Traits, stat
from carambola.skirmish.shapes import Shape
from carambola.skirmish.stats import StatName
from carambola.skirmish.team_cards import TEAM_CARDS, team_card_named
from carambola.skirmish.words import FREQUENCIES, KINDS, SKILLS, STATS, kind_named
from carambola.text import later, tr

T = TypeVar("T")

_SPEEDS = ("speed", "speed_2", "speed_3")
_ZONES = ("zone_1", "zone_2", "zone_3")
_NONE = ("none", "no", "na", "ninguna", "ninguno", "nada")
_ESCAPED = re.compile(r"\\([\\|,/;n])")
_frequency = cells.one_of(FREQUENCIES.spellings, FREQUENCIES.title)


def _split(text: str, separators: str) -> list[str]:
    """A backslash keeps a separator as text, and \\n stands for a line break."""
    parts = [""]
    for piece in re.findall(rf"\\.|[{separators}]|[^\\{separators}]+|\\", text):
        if piece in separators:
            parts.append("")
        else:
            parts[-1] += piece
    return [_ESCAPED.sub(lambda found: found[1].replace("n", "\n"), part.strip()) for part in parts]


def _joined(parts: Iterable[object], separator: str, special: str) -> str:
    escaped = (re.sub(rf"[\\{special}]", r"\\\g<0>", str(part)).replace("\n", "\\n") for part in parts)
    return separator.join(escaped)


def _given(parts: Iterable[str]) -> list[str]:
    return [part for part in parts if not notation.is_blank(part) and folded(part) not in _NONE]


def _names(text: str) -> tuple[str, ...]:
    return tuple(cells.line(part) for part in _split(text, ",/;\n") if not notation.is_blank(part))


def _kinds(text: str) -> tuple[str, ...]:
    return tuple(cells.line(kind_named(name)) for name in _given(_names(text)))


def _resistances(text: str) -> dict[str, int]:
    """From "Physical/1", or as a card words it, with or without "Resistance"."""
    found = Traits()
    for phrase in map(cells.line, _given(_split(text, ",;\n"))):
        if found.take("Resistance " + re.sub(r"^resist\w+", "", phrase, flags=re.I)):
            continue
        if (parts := re.fullmatch(r"(.*[^\s/:=])[\s/:=]+(\d+)", phrase)) is None:
            raise BadCell(tr("“{text}” is not a Resistance such as Physical/1").format(text=quoted(phrase)))
        found.resistance[cells.line(kind_named(parts[1]))] = stat(parts[2])
    return found.resistance


def _zone(text: str) -> tuple[int, Zone]:
    """Boxes, changes, and text that is not to be interpreted."""
    boxes, *rest = _split(text, "|")
    count, zone = notation.zone(" | ".join((boxes, *rest[:1])))
    return count, zone.but(text=_verbatim(zone.text, rest[1:]))


def _attack(line: str) -> Attack:
    name, cost, frequency, kind, damage, distance, *rest = _parts(
        line, 6, tr("write each attack on its own line, as name | cost | frequency | nature | damage | range | effects")
    )
    (nature, type), (reach, inches) = notation.nature_and_type(kind), notation.reach(distance)
    effects = notation.effects(rest[0] if rest else "")
    effects["text"] = _verbatim(effects["text"], rest[1:])
    how = {"nature": nature, "type": type, "damage": stat(damage), "reach": reach, "range": inches}
    return Attack(name=cells.line(name), cost=stat(cost), frequency=_frequency(frequency), **how, **effects)


def _power(line: str) -> Power:
    name, cost, frequency, use, distance, *rest = _parts(
        line, 5, tr("write each power on its own line, as name | cost | frequency | use | range | text")
    )
    effect = _shape(name, rest.pop()) if len(rest) > 1 and rest[-1].startswith("{") else None
    how = {"use": cells.line(use), "range": notation.inches(distance), "text": _verbatim("", rest)}
    return Power(name=cells.line(name), cost=stat(cost), frequency=_frequency(frequency), effect=effect, **how)


def _shape(power: str, text: str) -> Shape:
    try:
        # Editing a cell can curl its quotes.
        return TypeAdapter[Shape](Shape).validate_json(text if '"' in text[:2] else re.sub("[“”«»]", '"', text))
    except ValidationError as error:
        cause = tr("the part in braces of “{name}” is damaged; delete it, and build the power on its card")
        raise BadCell(cause.format(name=quoted(power))) from error


def _team_cards(text: str) -> tuple[HeldCard, ...]:
    """One to a line, each with those who have its bonus."""
    held = {}
    for line in _given(text.split("\n")):
        title, *names = _split(line, "|")
        if (card := team_card_named(title)) is None:
            options = ", ".join(tr(each.title) for each in TEAM_CARDS.values())
            raise BadCell(tr("“{text}” is not one of: {options}").format(text=quoted(title), options=options))
        held[card.name] = HeldCard(name=card.name, given_to=tuple(map(cells.line, _given(names)[: limits.PIECES])))
    return tuple(held.values())


def _parts(line: str, fewest: int, advice: str) -> list[str]:
    if len(parts := _split(line, "|")) < fewest:
        raise BadCell(advice)
    return parts


def _verbatim(text: str, more: Sequence[str]) -> str:
    return cells.paragraph(", ".join(filter(None, (text, *more))))


def _remarks(text: str) -> list[str]:
    return [_remark(line) for line in text.split("\n") if not notation.is_blank(line)]


def _actions(read: Callable[[str], T]) -> Callable[[str], list[T | str]]:
    """A line with no parts, such as a bare name, stays text: its cost and range would be guesses."""
    return lambda text: [read(line) if "|" in line else _remark(line) for line in _given(text.split("\n"))]


def _remark(line: str) -> str:
    return cells.paragraph(_split(line, "\n")[0])


def _photo(text: str) -> str:
    if len(text) > PHOTO_CHARACTERS or not re.fullmatch(r"[A-Za-z0-9+/]*=*", text):
        raise BadCell(tr("only a photo exported by Carambola can go here; add others on the card"))
    return text


def _stat_column(name: StatName) -> Column:
    title, *aliases = STATS.spellings[name]
    readers: dict[str, Callable[[str], object]] = {
        "speed": lambda text: notation.numbers(text, 1, 3),
        "size": cells.whole(1),
    }
    extra = {
        "speed": ("speed 1", "velocidad 1", "vel 1", "spd 1"),
        "defense": ("defensa", "def", "defence", "pd", "df", "pdef"),
        "energy_defense": ("ed", "de", "edef"),
        "mental_defense": ("md", "dm", "mdef"),
        "supernatural_defense": ("sd", "ds", "sdef"),
    }
    return Column(name, title, (*aliases, *extra.get(name, ())), readers.get(name, stat), filled=True)


def _speed_column(number: int, title: str) -> Column:
    aliases = tuple(f"{word} {number}" for word in ("velocidad", "vel", "spd"))
    return Column(_SPEEDS[number - 1], title, aliases, lambda text: () if notation.is_blank(text) else (stat(text),))


def _zone_column(number: int, title: str, *ordinals: str) -> Column:
    numbered = (f"{word} {number}" for word in ("zona", "endurance", "resistencia", "end", "z", "vida"))
    ordered = (f"{ordinal} {zone}" for ordinal in ordinals for zone in ("zone", "zona"))
    return Column(_ZONES[number - 1], title, (*numbered, *ordered), _zone, filled=True)


_STATS = [_stat_column(name) for name in STATS.spellings]
_LEVELS = ("nivel", "levels", "niveles", "lvl", "lv", "niv", "nv", "cost", "coste")
_LEVEL = Column("level", later("Level"), _LEVELS, stat, filled=True)
_ZONE_COLUMNS = (
    _zone_column(1, later("Zone 1"), "1st", "first", "1ª", "primera"),
    _zone_column(2, later("Zone 2"), "2nd", "second", "2ª", "segunda"),
    _zone_column(3, later("Zone 3"), "3rd", "third", "3ª", "tercera"),
)
_NAMES = ("nombre", "character", "personaje", "alias", "card", "carta", "model", "miniatura")
_HEROES = ("hero", "héroe", "superhero", "superhéroe", "id")
_REAL_NAMES = ("nombre real", "identity", "identidad", "secret identity", "identidad secreta", "alter ego")
_EITHER_NAME = ("character name", "nombre del personaje")
"""The real name, as in BattleScribe, where another column gives the card's."""
_ENDURANCE = ("resistencia", "end", "vida", "health", "hp", "puntos de vida", "pv")
_SKILLS = ("habilidades", "abilities", "special rules", "reglas especiales", "traits", "rasgos")
_BASES = ("peana (mm)", "base", "peana", "base size", "tamaño de peana", "tamaño de la peana")
_base, _height = cells.decimal(0.01, 500), cells.decimal(0.01, limits.STAT)

COLUMNS = (
    Column("name", later("Name"), (*_NAMES, *_EITHER_NAME, *_HEROES), required=True, filled=True),
    Column("real_name", later("Real name"), (*_REAL_NAMES, *_EITHER_NAME)),
    _LEVEL,
    *_STATS[:2],
    _speed_column(2, later("Speed 2")),
    _speed_column(3, later("Speed 3")),
    *_STATS[2:],
    *_ZONE_COLUMNS,
    Column("endurance", later("Endurance"), _ENDURANCE, lambda text: notation.numbers(text, 3, 3), filled=True),
    Column("factions", later("Faction"), ("facción", "facciones", "affiliation", "afiliación"), _names),
    Column("alignments", later("Alignment"), ("alineamiento", "alineación", "bando"), _names),
    Column("skills", later("Skills"), _SKILLS, lambda text: _given(_split(cells.paragraph(text), ",;\n"))),
    Column("toughness", later("Toughness/X"), ("dureza/x", "dureza", "robustez"), stat),
    Column("regeneration", later("Regeneration/X"), ("regeneración/x", "regeneración", "regen"), stat),
    Column("resistance", later("Resistances"), ("resistencias", "resistente a"), _resistances),
    Column("immunity", later("Immunities"), ("inmunidades", "inmunidad"), _kinds),
    Column("weakness", later("Weaknesses"), ("debilidades", "debilidad"), _kinds),
    Column("attacks", later("Attacks"), ("ataques",), _actions(_attack)),
    Column("powers", later("Powers"), ("poderes", "special powers", "poderes especiales"), _actions(_power)),
    Column("other", later("Notes"), ("notas", "otros", "comments", "comentarios", "observaciones"), _remarks),
    Column("base_mm", later("Base (mm)"), _BASES, lambda text: _base(notation.without_millimetres(text))),
    Column("height", later("Height"), ("altura",), lambda text: _height(notation.without_inches(text))),
    Column("photo", later("Photo"), ("foto",), _photo),
    TEAM,
    Column("level_limit", later("Level limit"), ("límite de niveles", "límite de nivel", "limit"), cells.whole(1, 999)),
    Column("bonus_levels", later("Team bonuses"), ("bonificaciones",), stat),
    Column("team_cards", later("Team cards"), ("tarjetas de equipo", "cartas de equipo"), _team_cards),
    Column("notes", later("Team notes"), ("notas del equipo",), cells.paragraph),
)


def absent(present: Sequence[str]) -> list[str]:
    expected = (_LEVEL, *_STATS, *(() if "endurance" in present else _ZONE_COLUMNS))
    return [tr(column.title) for column in expected if column.name not in present]


def card_from(values: Mapping[str, Any]) -> Card:
    fields = {name: value for name, value in values.items() if name in Card.model_fields}
    if speeds := sum((values.get(name, ()) for name in _SPEEDS), ()):
        fields["speed"] = speeds[:3]
    usual = zip(fields.get("endurance", Card.model_fields["endurance"].default), _ZONES, strict=True)
    fields["endurance"], fields["zones"] = zip(
        *(values.get(name, (boxes, Zone())) for boxes, name in usual), strict=True
    )
    traits = Traits(
        amounts={name: values[name] for name in ("toughness", "regeneration") if name in values},
        resistance=dict(values.get("resistance", {})),
        immunity=list(values.get("immunity", ())),
        weakness=list(values.get("weakness", ())),
    )
    unknown = [phrase for phrase in values.get("skills", ()) if not traits.take_all(phrase)]
    for name in ("attacks", "powers"):
        fields[name] = [action for action in values.get(name, ()) if not isinstance(action, str)]
        unknown += [line for line in values.get(name, ()) if isinstance(line, str)]
    return Card(**fields | traits.fields() | {"other": (*unknown, *values.get("other", ()))})


def cells_of(card: Card) -> dict[str, Cell]:
    """Speeds and zones have a column each, because a spreadsheet would turn 4/7 into a date."""
    row: dict[str, Any] = {name: value for name, value in card if name not in ("endurance", "zones", "photo")}
    row |= dict(zip(_SPEEDS, (*card.speed, None, None), strict=False))
    for name, boxes, zone in zip(_ZONES, card.endurance, card.zones, strict=True):
        changes = phrases.zone_changes(zone)
        row[name] = _line(boxes, changes, zone.text) if changes or zone.text else boxes
    row |= {name: _listed(getattr(card, name)) for name in ("factions", "alignments")}
    row |= {name: _listed(map(KINDS.title, getattr(card, name))) for name in ("immunity", "weakness")}
    resistances = (f"{KINDS.title(kind)}/{amount}" for kind, amount in card.resistance.items())
    return row | {
        "skills": _listed(map(SKILLS.title, card.skills)),
        "resistance": _joined(resistances, ", ", ",;"),
        "attacks": "\n".join(map(_attack_line, card.attacks)),
        "powers": "\n".join(map(_power_line, card.powers)),
        "other": _joined(card.other, "\n", ""),
        **({"photo": card.photo} if card.photo else {}),
    }


def team_cards_cell(squad: Squad) -> str:
    titles = {name: tr(card.title) for name, card in TEAM_CARDS.items()}
    lines = ((titles.get(each.name, each.name), *each.given_to) for each in squad.team_cards)
    return "\n".join(_line(*parts) for parts in lines)


def _listed(names: Iterable[str]) -> str:
    return _joined(names, ", ", ",/;")


def _line(*parts: object) -> str:
    """The last part is free text, left out when empty."""
    return _joined(parts if parts[-1] else parts[:-1], " | ", "|").strip()


def _attack_line(attack: Attack) -> str:
    how = (phrases.nature_and_type(attack), attack.damage, phrases.reach(attack), phrases.effects(attack))
    return _line(attack.name, attack.cost, FREQUENCIES.title(attack.frequency), *how, attack.text)


def _power_line(power: Power) -> str:
    distance = phrases.inches(power.range) if power.range else "-"
    parts = [power.name, power.cost, FREQUENCIES.title(power.frequency), power.use, distance, power.text]
    if power.effect:
        shape = {"shape": power.effect.shape} | power.effect.model_dump(mode="json", exclude_defaults=True)
        parts.append(json.dumps(shape, ensure_ascii=False))
    return _line(*parts)
