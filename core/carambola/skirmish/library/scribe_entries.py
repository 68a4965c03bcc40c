"""BattleScribe's XML (versions 2.01 to 2.03) as plain entries, with every link followed. It knows nothing of cards."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeAlias, TypeVar
from xml.etree.ElementTree import Element

from carambola.files.errors import UnusableFile
from carambola.text import tr

T = TypeVar("T")
Trail: TypeAlias = tuple[Element, ...]
"""The entries through which one was reached."""

_MOST_STEPS = 300_000
_DEEPEST_LINK = 50
_PLACEHOLDERS = ("New InfoLink", "New EntryLink")
_LINKED = ("selectionEntry", "selectionEntryGroup", "profile", "rule", "infoGroup")
_TYPES = ("profileType", "characteristicType", "costType")
_CHILDREN = ("selectionEntries", "selectionEntryGroups", "entryLinks", "selections", "forces", "categories")
_SHARED = ("sharedSelectionEntries", "sharedSelectionEntryGroups")
_INFO = ("profiles", "rules", "infoGroups", "infoLinks")


@dataclass
class Info:
    """A profile, with its characteristics as `values`, or a rule, with its description as `text`."""

    name: str
    type: str = ""
    values: dict[str, str] = field(default_factory=dict)
    text: str = ""
    in_force: bool = True
    """False if it is hidden, or if something else in the roster decides whether or how it applies."""
    found: bool = True
    """False for a link to something that is in no file at hand."""


@dataclass
class Entry:
    name: str
    id: str = ""
    """Of a catalogue's entry, which many links may lead to."""
    infos: list[Info] = field(default_factory=list)
    costs: dict[str, str] = field(default_factory=dict)
    children: list["Entry"] = field(default_factory=list)
    is_group: bool = False
    chosen: bool = False
    """Selected in a roster, or compulsory in a catalogue."""
    number: int = 1
    found: bool = True


class Resolver:
    def __init__(self, documents: Sequence[Element], path: Path) -> None:
        """Where two documents have the same id, the earlier wins."""
        self._path = path
        self._steps = 0
        self._entries: dict[Element, tuple[Entry, int]] = {}
        self._infos: dict[Element, tuple[list[Info], int]] = {}
        self._targets = _by_id(documents, _LINKED)
        self._types = _by_id(documents, _TYPES)

    def entries(self, document: Element) -> list[Entry]:
        return [self._once(self._entries, self._entry, element, ()) for element in _within(document, _CHILDREN)]

    def shared_entries(self, document: Element) -> list[Entry]:
        return [self._once(self._entries, self._entry, element, ()) for element in _within(document, _SHARED)]

    def infos(self, element: Element, trail: Trail = ()) -> list[Info]:
        return [info for each in _within(element, _INFO) for info in self._once(self._infos, self._info, each, trail)]

    def costs(self, element: Element, within: str = "costs") -> dict[str, str]:
        return {self._type_name(cost, "name"): cost.get("value", "") for cost in _within(element, (within,))}

    def _entry(self, element: Element, trail: Trail) -> Entry:
        target = self._followed(element, trail)
        if target is None or target in trail:
            return Entry(_link_name(element), found=target is not None)
        layers = list(dict.fromkeys((target, element)))
        entry = Entry(target.get("name", "").strip(), "" if target.tag == "selection" else target.get("id", ""))
        entry.is_group = target.tag in ("selectionEntryGroup", "force", "category")
        entry.chosen = element.tag == "selection" or any(map(_is_compulsory, layers))
        entry.number = int(number) if (number := element.get("number", "")).isdecimal() and len(number) < 9 else 1
        for layer in layers:
            entry.infos += self.infos(layer)
            entry.costs |= {name: cost for name, cost in self.costs(layer).items() if _adds(cost, name in entry.costs)}
            entry.children += [
                self._once(self._entries, self._entry, child, (*trail, target)) for child in _within(layer, _CHILDREN)
            ]
            for modifier, conditional in _modifiers(layer):
                if modifier.get("field") == "name" and not conditional:
                    entry.name = _modified(entry.name, modifier)
        custom = (element.get("customName"), element.get("customNotes"), element.findtext("customNotes"))
        entry.infos += [Info(text.strip(), in_force=False) for text in custom if text and text.strip()]
        return entry

    def _info(self, element: Element, trail: Trail) -> list[Info]:
        target = self._followed(element, trail)
        if target is None:
            return [Info(_link_name(element), in_force=False, found=False)]
        if target.tag == "infoGroup":
            infos = [] if target in trail else self.infos(target, (*trail, target))
            hidden = "true" in (element.get("hidden"), target.get("hidden"))
            return [replace(info, in_force=False) for info in infos] if hidden else infos
        info = Info(target.get("name", "").strip(), text=(target.findtext("description") or "").strip())
        if target.tag == "profile":
            info.type = self._type_name(target, "typeName", "profileTypeName")
        names = {}
        for each in _within(target, ("characteristics",)):
            self._count_step()
            name = names[_type_id(each)] = self._type_name(each, "name")
            info.values[name] = (each.get("value") or each.text or "").strip()
        for layer in dict.fromkeys((target, element)):
            info.in_force &= layer.get("hidden") != "true"
            for modifier, conditional in _modifiers(layer):
                self._count_step()
                _apply(modifier, conditional, info, names)
        return [info]

    def _once(
        self, made: dict[Element, tuple[T, int]], make: Callable[[Element, Trail], T], element: Element, trail: Trail
    ) -> T:
        """A repeat is not made again but counts in full, so links that double at every level are refused at once."""
        if element in made:
            self._count_step(made[element][1])
        else:
            before = self._steps
            made[element] = make(element, trail), self._steps - before
        return made[element][0]

    def _followed(self, element: Element, trail: Trail) -> Element | None:
        self._count_step()
        if len(trail) > _DEEPEST_LINK:
            raise UnusableFile(self._path, tr("it is nested more than {depth} levels deep").format(depth=_DEEPEST_LINK))
        return self._targets.get(element.get("targetId", "")) if element.tag.endswith("Link") else element

    def _count_step(self, steps: int = 1) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS:
            cause = tr("its links lead to more than the limit of {count} entries").format(count=_MOST_STEPS)
            raise UnusableFile(self._path, cause)

    def _type_name(self, element: Element, *attributes: str) -> str:
        declared = self._types.get(_type_id(element))
        names = (*map(element.get, attributes), None if declared is None else declared.get("name"))
        return next(filter(None, names), "").strip()


def _by_id(documents: Sequence[Element], tags: tuple[str, ...]) -> dict[str, Element]:
    elements = (element for document in reversed(documents) for element in document.iter() if element.tag in tags)
    return {id: element for element in elements if (id := element.get("id"))}


def _within(element: Element, lists: Iterable[str]) -> Iterator[Element]:
    return (child for name in lists for group in element.findall(name) for child in group)


def _type_id(element: Element) -> str:
    """Version 2.02 renamed profileTypeId, characteristicTypeId and costTypeId to typeId."""
    return element.get("typeId") or element.get(f"{element.tag}TypeId") or ""


def _link_name(link: Element) -> str:
    name = link.get("name", "").strip()
    return "" if name in _PLACEHOLDERS else name


def _adds(cost: str, already_given: bool) -> bool:
    """A link's cost replaces its target's, unless it is the zero that editors write on every link."""
    return not already_given or bool(cost.strip("0."))


def _is_compulsory(element: Element) -> bool:
    least = (each.get("value", "") for each in _within(element, ("constraints",)) if each.get("type") == "min")
    return any(value.strip("0.") and not value.startswith("-") for value in least)


def _modifiers(element: Element, conditional: bool = False) -> Iterator[tuple[Element, bool]]:
    for each in _within(element, ("modifiers", "modifierGroups")):
        depends = conditional or next(_within(each, ("conditions", "conditionGroups", "repeats")), None) is not None
        if each.tag == "modifier":
            yield each, depends
        else:
            yield from _modifiers(each, depends)


def _apply(modifier: Element, conditional: bool, info: Info, names: dict[str, str]) -> None:
    """Conditions are not evaluated: a characteristic keeps its printed value, and the other is noted as text."""
    changed = modifier.get("field", "")
    if changed in names:
        value = _modified(info.values[names[changed]], modifier)
        if conditional:
            info.text += ("\n" if info.text else "") + tr("{name} can become {value}.").format(
                name=names[changed], value=value
            )
        else:
            info.values[names[changed]] = value
    elif conditional:
        info.in_force &= changed not in ("hidden", "name") or bool(info.values)
    elif changed == "hidden":
        info.in_force = modifier.get("value") != "true"
    elif changed == "name":
        info.name = _modified(info.name, modifier)
    elif changed == "description":
        info.text = _modified(info.text, modifier)


def _modified(text: str, modifier: Element) -> str:
    kind, value = modifier.get("type"), modifier.get("value", "").strip()
    if kind == "set":
        return value
    sign, step = {"increment": "+", "decrement": "-"}.get(kind or "", ""), value.removesuffix(".0")
    if sign and text.isdecimal() and step.isdecimal() and len(text + step) < 9:
        return str(int(text) + int(sign + step))
    return f"{text} {sign}{value}"
