"""A BattleScribe entry as a card. Whatever is not understood stays on the card as text, and is listed."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from carambola import limits
from carambola.files.spreadsheets import cells
from carambola.files.spreadsheets.cells import BadCell, folded, quoted
from carambola.skirmish.cards import Attack, Card, Frequency, Power, Reach, Zone
from carambola.skirmish.library import notation
from carambola.skirmish.library.notation import Traits, stat
from carambola.skirmish.library.scribe_entries import Info
from carambola.skirmish.recognition.attack_rules import types_remarked
from carambola.skirmish.recognition.card_rules import skill_in, zone_text_by_hand
from carambola.skirmish.stats import DEFENSES, Nature
from carambola.skirmish.words import ALIGNMENTS, FREQUENCIES, KINDS, STATS, Words
from carambola.text import tr

T = TypeVar("T")

_FIELDS = Words(
    {
        "real_name": ("Character Name", "name", "nombre real", "nombre"),
        "factions": ("Faction", "affiliation", "facción"),
        "alignments": ("Alignment", "alineamiento"),
        "level": ("Levels", "nivel"),
        "base_mm": ("Base", "base size", "peana"),
        "0": ("1st Zone", "zone 1", "first zone", "zona 1", "1ª zona"),
        "1": ("2nd Zone", "zone 2", "second zone", "zona 2", "2ª zona"),
        "2": ("3rd Zone", "zone 3", "third zone", "zona 3", "3ª zona"),
    }
)
_PARTS = Words(
    {
        "cost": ("coste",),
        "frequency": ("frecuencia",),
        "kind": ("Nature/Type", "nature", "naturaleza/tipo", "naturaleza"),
        "damage": ("daño", "dmg"),
        "range": ("alcance", "rango"),
        "use": ("uso",),
        "effects": ("effect", "efectos", "description", "descripción"),
    }
)
_FREQUENCY_MARK = re.compile(r"\(([BEU])\)\s*(.+)", re.S)
_HAS_SKILLS = re.compile(r"This (?:model|character) has ([^.]+)(?:\.|$)")
_REMARK = re.compile(r"\s*\(.*\)")
_STATS_OF_A_CHARACTER = 4
_frequency = cells.one_of(FREQUENCIES.spellings, FREQUENCIES.title)


def describes_a_character(infos: Iterable[Info]) -> bool:
    """By its characteristics, since the names of profile types are in the game system, which may be absent."""
    names = {STATS.find(name) for info in infos for name in info.values}
    return len(names - {None, *DEFENSES}) >= _STATS_OF_A_CHARACTER and bool(names & {"power", "stamina", "willpower"})


def as_text(info: Info) -> str:
    values = [value if _PARTS.find(name) == "effects" else f"{name}: {value}" for name, value in info.values.items()]
    body = "; ".join(filter(None, (*values, info.text)))
    return " ".join(": ".join(filter(None, (info.name, body))).split())


class CardReader:
    def __init__(self, name: str, level: str | None, infos: Iterable[Info]) -> None:
        self.name = name
        self.warnings: list[str] = []
        self._fields: dict[str, Any] = {}
        self._traits = Traits()
        self._attacks: list[Attack] = []
        self._powers: list[Power] = []
        self._other: list[str] = []
        if level is not None:
            self._take_field("level", tr("Level"), level)
        for info in infos:
            self._take(info)
        self._report_missing()

    def card(self) -> Card:
        fields = dict(self._fields)
        usual = Card.model_fields["endurance"].default
        zones = [fields.pop(str(index), (usual[index], Zone())) for index in range(3)]
        return Card(
            name=" ".join(self.name.split())[: limits.NAME_LENGTH],
            endurance=(zones[0][0], zones[1][0], zones[2][0]),
            zones=(zones[0][1], zones[1][1], zones[2][1]),
            attacks=tuple(self._attacks),
            powers=tuple(self._powers),
            other=tuple(text[: limits.TEXT_LENGTH] for text in sorted(set(self._other))),
            **fields | self._traits.fields(),
        )

    def _take(self, info: Info) -> None:
        parts = {_PARTS.find(name) or name: value for name, value in info.values.items()}
        if not info.found:
            self._other.append(tr("Not found in the game system: {name}").format(name=info.name or "?"))
        elif not info.in_force:
            # Starred, as catalogues mark a skill that holds only at times, so that its name does not put it in force.
            self._keep(replace(info, name=f"{info.name}*") if skill_in(as_text(info)) else info)
        elif "cost" in parts and ("damage" in parts or "kind" in parts):
            self._attacks.append(self._attack(info, parts))
        elif "cost" in parts or "frequency" in parts:
            self._powers.append(self._power(info, parts))
        elif any(_FIELDS.find(name) or STATS.find(name) for name in info.values):
            for name, value in info.values.items():
                self._take_field(_FIELDS.find(name) or STATS.find(name), name, value)
            if info.text:
                self._slip(info.name, info.text)
        elif not self._traits.take(info.name):
            self._keep(info)
            # A skill such as Symbiote is defined as other skills.
            if "*" not in info.name and (stated := _HAS_SKILLS.match(info.text)):
                self._traits.take_all(stated[1])

    def _keep(self, info: Info) -> None:
        self._other.append(as_text(info))

    def _take_field(self, field: str | None, label: str, text: str) -> None:
        readers: dict[str, Callable[[str], object]] = {
            "real_name": cells.line,
            "factions": notation.sides,
            "alignments": lambda text: tuple(
                ALIGNMENTS.find(side) or side for side in notation.sides(_REMARK.sub("", cells.line(text)))
            ),
            "speed": lambda text: notation.numbers(text, 1, 3),
            "size": cells.whole(1),
            "base_mm": lambda text: cells.decimal(1, 500)(notation.without_millimetres(text)),
        }
        if notation.is_blank(text):
            return
        try:
            value = readers.get(field or "", notation.zone if (field or "").isdigit() else stat)(text)
        except BadCell:
            value = None
        if field is None or value is None or self._fields.setdefault(field, value) != value:
            self._slip(label, text)
        elif field == "alignments" and _REMARK.search(text):
            self._other.append(f"{label}: {text}")
        elif field.isdigit() and zone_text_by_hand(rest := self._fields[field][1].text):
            self.warn(label, rest)

    def _slip(self, label: str, text: str) -> None:
        self._other.append(f"{label}: {text}")
        self.warn(label, text)

    def warn(self, label: str, text: str) -> None:
        warning = tr("{name}, {part}: “{text}” was not understood, and is kept as text.")
        self.warnings.append(warning.format(name=self.name, part=label, text=quoted(text)))

    def _report_missing(self) -> None:
        titles = dict[str, str]([("level", tr("Level")), *STATS.options()])
        titles |= {str(index): tr("Zone {number}").format(number=index + 1) for index in range(3)}
        if missing := ", ".join(title for field, title in titles.items() if field not in self._fields):
            text = tr("Usual values stand in for what could not be read; please correct: {names}.").format(
                names=missing
            )
            self._other.append(text)
            self.warnings.append(f"{self.name}: {text}")

    def _attack(self, info: Info, parts: dict[str, str]) -> Attack:
        action = _Action(info, parts, self)
        nature, type = action.read("kind", notation.nature_and_type, (Nature.PHYSICAL, ""))
        if type and type not in KINDS.spellings:
            action.keep("kind")
        reach, distance = action.read("range", notation.reach, (Reach.MELEE, 0.0))
        how = {"nature": nature, "type": type if type.isalpha() else "", "reach": reach, "range": distance}
        damage, effects = action.read("damage", _stat_or_nothing, 0), notation.effects(parts.get("effects", ""))
        return Attack(damage=damage, **how, **effects | action.common(effects["text"]))

    def _power(self, info: Info, parts: dict[str, str]) -> Power:
        action = _Action(info, parts, self)
        use, distance = action.read("use", cells.line, ""), action.read("range", notation.inches, 0.0)
        power = Power(use=use, range=distance, **action.common(parts.get("effects", "")))
        # Catalogues write Escape Artist as a free, passive power.
        if not power.cost and not re.search("activ", folded(power.use)):
            self._traits.take(power.name)
        return power


class _Action:
    """What an attack and a power have in common."""

    def __init__(self, info: Info, parts: dict[str, str], reader: CardReader) -> None:
        marked = _FREQUENCY_MARK.fullmatch(info.name)
        self._mark, name = marked.groups() if marked else ("", info.name)
        self._name = " ".join(name.split())[: limits.NAME_LENGTH]
        self._info, self._parts, self._reader = info, parts, reader
        self._labels = {_PARTS.find(label) or label: label for label in info.values}
        self._unread = [part for part, value in parts.items() if part != "effects" and not notation.is_blank(value)]
        self._kept: list[str] = []

    def read(self, part: str, reader: Callable[[str], T], otherwise: T) -> T:
        try:
            value = reader(self._parts.get(part, ""))
        except BadCell:
            value = otherwise
            self.keep(part)
        self._unread = [each for each in self._unread if each != part]
        return value

    def keep(self, part: str) -> None:
        self._kept.append(f"{self._labels.get(part, part)}: {self._parts.get(part) or '?'}")
        if part != "kind" or not types_remarked(self._kept[-1]):
            self._reader.warn(self._name, self._kept[-1])

    def common(self, text: str) -> dict[str, Any]:
        cost = self.read("cost", _stat_or_nothing, 0)
        marked = FREQUENCIES.find(self._mark)
        frequency = self.read("frequency", lambda text: _frequency(text or self._mark), marked or Frequency.BASIC)
        if marked and marked is not frequency:
            self._kept.append(self._info.name)
            clash = tr("{name}, {part}: it is marked {mark} but its frequency says {frequency}, which is what applies.")
            self._reader.warnings.append(
                clash.format(
                    name=self._reader.name,
                    part=self._name,
                    mark=FREQUENCIES.title(marked),
                    frequency=FREQUENCIES.title(frequency),
                )
            )
        for part in self._unread:
            self.keep(part)
        text = "; ".join(filter(None, (text, self._info.text, *self._kept)))
        return {"name": self._name, "cost": cost, "frequency": frequency, "text": text[: limits.TEXT_LENGTH]}


def _stat_or_nothing(text: str) -> int:
    return 0 if notation.is_blank(text) else stat(text)
