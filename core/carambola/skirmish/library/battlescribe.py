"""Importing BattleScribe catalogues and rosters."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from carambola import limits
from carambola.files.errors import UnusableFile
from carambola.files.spreadsheets import cells
from carambola.files.spreadsheets.cells import BadCell, folded
from carambola.library.shelf import ImportedTeam, another_game
from carambola.skirmish.cards import Card, HeldCard, Squad
from carambola.skirmish.library import team_bonuses
from carambola.skirmish.library.scribe_cards import CardReader, as_text, describes_a_character
from carambola.skirmish.library.scribe_entries import Entry, Info, Resolver
from carambola.skirmish.library.scribe_files import CATALOGUES, SYSTEMS, documents_in, neighbours
from carambola.skirmish.recognition.card_rules import rules_of
from carambola.skirmish.stats import DEFENSES
from carambola.skirmish.team_cards import TeamCard, team_card_named, with_team_cards
from carambola.skirmish.words import STATS
from carambola.text import tr, trn

GAME = "skirmish"

_LEVELS = ("levels", "level", "niveles", "nivel", "lvl")
_MOST_CHARACTERS = 2000
_OUR_GAMES = re.compile(r"marvel univers|\bdc univers|\bmumg\b|\bdcumg\b|universo (marvel|dc)", re.IGNORECASE)
_LISTS_OF_STATS = ("characteristics", "characteristicTypes")
_STATS_OF_OUR_CARDS = 6
"""Other games share a few names, such as Strength, Attack and Willpower."""


def read_battlescribe(data: bytes, path: Path) -> ImportedTeam:
    """A roster gives a team, and a catalogue loose characters. A game system brings every catalogue beside it."""
    documents = documents_in(data, path)
    _refuse_another_game(documents, path)
    reading = _Reading(path)
    if rosters := [document for document in documents if document.tag == "roster"]:
        squads = [reading.squad(roster) for roster in rosters]
        return reading.result(squads[0].name, squads)
    systems = [document for document in documents if document.tag == "gameSystem"]
    catalogues = [document for document in documents if document.tag == "catalogue"]
    if not catalogues:
        beside, problems = neighbours(path, CATALOGUES)
        catalogues = _newest(each for each in beside if each.get("gameSystemId") in {one.get("id") for one in systems})
        reading.warnings += problems
    for catalogue in catalogues:
        reading.catalogue(catalogue, [*systems, *catalogues])
    for system in systems:
        reading.entries_of(system, Resolver([system], path))
    return reading.result(_name((systems or catalogues)[0], path))


def _refuse_another_game(documents: Sequence[Element], path: Path) -> None:
    named = (each.get("name" if each.tag == "gameSystem" else "gameSystemName") for each in documents)
    game = next(filter(None, named), "")
    lists = (each for document in documents for each in document.iter() if each.tag in _LISTS_OF_STATS)
    profiles = [[STATS.find(stat.get("name", "")) for stat in each] for each in lists]
    ours = {name for profile in profiles for name in profile} - {None, *DEFENSES}
    if _OUR_GAMES.search(game) or len(ours) >= _STATS_OF_OUR_CARDS:
        return
    is_a_roster = documents[0].tag == "roster"
    if (game and is_a_roster) or any(None in profile and len(set(profile) & ours) > 2 for profile in profiles):
        raise UnusableFile(path, another_game(cells.quoted(game)))


class _Reading:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.warnings: list[str] = []
        self._cards: list[Card] = []
        self._asides: dict[str, str] = {}
        """What is not a character: its name, by its whole text."""
        self._lost = 0
        self._bonus_levels = 0
        """Spent on anything but characters and team cards."""
        self._team_cards: list[TeamCard] = []

    def squad(self, roster: Element) -> Squad:
        resolver, first = Resolver([roster], self.path), len(self._cards)
        before, self._bonus_levels, self._team_cards = set(self._asides), 0, []
        for force in resolver.entries(roster):
            self._gather(force, set(), in_a_roster=True)
        if len(self._cards) - first > limits.PIECES:
            raise UnusableFile(
                self.path, tr("a team cannot have more than {count} members").format(count=limits.PIECES)
            )
        notes = [roster.findtext("customNotes") or "", *(text for text in self._asides if text not in before)]
        text = "\n".join(notes).strip()[: limits.TEXT_LENGTH]
        squad = Squad(name=_name(roster, self.path), members=tuple(self._cards[first:]), notes=text)
        held = [
            HeldCard(name=card.name, given_to=team_bonuses.noted_on(squad, card) if card.most else ())
            for card in self._team_cards
        ]
        squad = team_bonuses.without_noted_bonuses(with_team_cards(squad, held, self._bonus_levels))
        self._cards[first:] = squad.members
        with suppress(BadCell):  # BattleScribe writes -1 or 0 for no limit
            return squad.but(level_limit=cells.whole(1, 999)(_level(resolver.costs(roster, "costLimits")) or "0"))
        return squad

    def catalogue(self, catalogue: Element, at_hand: Sequence[Element]) -> None:
        linked = self._linked(catalogue, at_hand)
        system = self._system(catalogue, at_hand)
        resolver = Resolver([catalogue, *(each for each, _ in linked), *system], self.path)
        lent = [each for each, whole in linked if whole and each not in at_hand]
        for document in (catalogue, *lent, *(each for each in system if each not in at_hand)):
            self.entries_of(document, resolver)

    def entries_of(self, document: Element, resolver: Resolver) -> None:
        seen: set[str] = set()
        for entry in (*resolver.entries(document), *resolver.shared_entries(document)):
            self._gather(entry, seen)
        for info in resolver.infos(document):
            self._set_aside(info.name, [info])

    def result(self, name: str, squads: Sequence[Squad] = ()) -> ImportedTeam:
        if not self._cards:
            cause = tr("no Marvel or DC Universe characters were found; they are in the game's catalogues (.cat)")
            raise UnusableFile(self.path, cause)
        warnings = list(dict.fromkeys(self.warnings))
        if self._lost:
            lost = trn(
                "{n} skill, power or entry is named but defined in no file at hand, so it is not in force.",
                "{n} skills, powers or entries are named but defined in no file at hand, so they are not in force.",
                self._lost,
            )
            warnings.append(lost)
        if by_hand := {name for card in self._cards for name in rules_of(card).by_hand}:
            text = tr("Kept on the cards as text, for the players to apply: {names}.")
            warnings.append(text.format(names=", ".join(sorted(by_hand))))
        if self._asides:
            text = tr("Not characters, and kept as notes: {names}.")
            warnings.append(text.format(names=", ".join(dict.fromkeys(self._asides.values()))))
        return ImportedTeam(GAME, name, self._cards, warnings, squads, "" if squads else "\n\n".join(self._asides))

    def _system(self, catalogue: Element, at_hand: Sequence[Element]) -> list[Element]:
        def fitting(documents: Iterable[Element]) -> list[Element]:
            wanted = catalogue.get("gameSystemId")
            return _newest(each for each in documents if each.tag == "gameSystem" and each.get("id") == wanted)

        if system := fitting(at_hand):
            return system
        beside, problems = neighbours(self.path, SYSTEMS)
        if not (system := fitting(beside)):
            advice = tr("The skills are in the game system (.gst or .gstz): put it beside this file and import again.")
            self.warnings += [advice, *problems]
        return system

    def _linked(self, catalogue: Element, at_hand: Sequence[Element]) -> list[tuple[Element, bool]]:
        """The catalogues that it borrows from, and whether it takes all their entries."""
        links = [(link, True) for link in catalogue.findall("catalogueLinks/*")]
        others = _newest([*at_hand, *neighbours(self.path, CATALOGUES).documents]) if links else []
        known = {each.get("id"): each for each in others}
        linked = {catalogue: True}
        for link, lent in links:
            if (target := known.get(link.get("targetId"))) is None:
                text = tr("The linked catalogue “{name}” is not beside it.")
                self.warnings.append(text.format(name=link.get("name", "")))
            elif target not in linked and target.get("id") != catalogue.get("id"):
                linked[target] = lent and link.get("importRootEntries") == "true"
                links += [(further, linked[target]) for further in target.findall("catalogueLinks/*")]
        return list(linked.items())[1:]

    def _gather(self, entry: Entry, seen: set[str], *, in_a_roster: bool = False) -> None:
        # With the name, since an entry copied by hand may have kept the id of its model.
        if entry.id and entry.id + entry.name in seen:
            return
        seen.add(entry.id + entry.name)
        self._lost += not entry.found
        entry = _with_its_only_model(entry)
        if not entry.is_group and describes_a_character(entry.infos):
            self._add_card(entry)
            rest = list(_not_part_of(entry))
        elif in_a_roster and (card := team_card_named(entry.name)) and not _holds_a_character(entry):
            rest = entry.children
            self._take_team_card(card, entry)
        else:
            rest = entry.children
            with suppress(BadCell):
                self._bonus_levels += cells.whole()(_level(entry.costs) or "0")
            if entry.infos or not (entry.is_group or _holds_a_character(entry)):
                self._set_aside(entry.name, entry.infos, _level(entry.costs))
        for child in rest:
            self._gather(child, seen, in_a_roster=in_a_roster)

    def _take_team_card(self, card: TeamCard, entry: Entry) -> None:
        if card not in self._team_cards:
            self._team_cards.append(card)
            with suppress(BadCell):
                self._bonus_levels += max(cells.whole()(_level(entry.costs) or "0") - card.levels, 0)
        if card.is_unknown:  # the roster's own text is all that the players have
            self._set_aside(entry.name, entry.infos)

    def _add_card(self, entry: Entry) -> None:
        infos = list(_own_infos(entry))
        reader = CardReader(entry.name, _level_of_one(entry), infos)
        if len(self._cards) + entry.number > _MOST_CHARACTERS:
            cause = tr("it has more than the limit of {count} characters").format(count=_MOST_CHARACTERS)
            raise UnusableFile(self.path, cause)
        card = reader.card()
        self._cards += [card] * entry.number
        self.warnings += reader.warnings
        self._lost += sum(not info.found for info in infos)

    def _set_aside(self, name: str, infos: Sequence[Info], level: str | None = None) -> None:
        cost = [tr("Level") + ": " + level.removesuffix(".0")] if level and level.strip("0.") else []
        if text := "\n".join(dict.fromkeys(filter(None, (name, *cost, *map(as_text, infos))))):
            self._asides[text] = name


def _holds_a_character(entry: Entry) -> bool:
    return describes_a_character(entry.infos) or any(map(_holds_a_character, entry.children))


def _with_its_only_model(entry: Entry) -> Entry:
    """A unit that wraps one model is that model, with whatever the unit adds."""
    models = [child for child in entry.children if _holds_a_character(child)]
    if entry.is_group or describes_a_character(entry.infos) or len(models) != 1 or models[0].is_group:
        return entry
    model = _with_its_only_model(models[0])
    costs = model.costs if (_level(model.costs) or "").strip("0.") else entry.costs
    children = [*model.children, *(child for child in entry.children if child is not models[0])]
    return replace(model, infos=model.infos + entry.infos, costs=costs, children=children)


def _parts(entry: Entry) -> Iterator[Entry]:
    """The upgrades that a character comes with."""
    for child in entry.children:
        if (child.chosen or child.is_group) and not _holds_a_character(child):
            yield child
            yield from _parts(child)


def _not_part_of(entry: Entry) -> Iterator[Entry]:
    parts = list(_parts(entry))
    own = set(map(id, parts))
    return (child for each in (entry, *parts) for child in each.children if id(child) not in own)


def _own_infos(entry: Entry) -> Iterator[Info]:
    yield from entry.infos
    for part in _parts(entry):
        yield from part.infos or ([] if part.is_group else [Info(part.name)])
        options = [option for option in part.children if not option.chosen]
        if part.is_group and part.chosen and options:
            texts = (as_text(info) for option in options for info in option.infos or [Info(option.name)])
            yield Info(tr("Choose from “{name}”").format(name=part.name), text="; ".join(texts), in_force=False)


def _level(costs: dict[str, str]) -> str | None:
    named = [value for name, value in costs.items() if folded(name) in _LEVELS]
    return next(iter(named or (costs.values() if len(costs) == 1 else ())), None)


def _level_of_one(entry: Entry) -> str | None:
    """A roster gives the cost of all the copies together, and that of each upgrade apart."""
    if (own := _level(entry.costs)) is None:
        return None
    try:
        total = float(own) + sum(float(_level(part.costs) or 0) for part in _parts(entry))
    except ValueError:
        return own
    return f"{total / max(entry.number, 1):g}"


def _newest(documents: Iterable[Element]) -> list[Element]:
    """One of each id: a folder often holds both the plain file and an older zipped one."""
    newest: dict[str | None, Element] = {}
    for document in documents:
        other = newest.setdefault(document.get("id"), document)
        if document.get("revision", "").zfill(9) > other.get("revision", "").zfill(9):
            newest[document.get("id")] = document
    return list(newest.values())


def _name(document: Element, path: Path) -> str:
    return (document.get("name", "").strip() or path.stem)[: limits.NAME_LENGTH]
