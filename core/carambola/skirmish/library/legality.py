"""Whether a team keeps the rules of team building."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from carambola.files.spreadsheets.cells import folded
from carambola.library.shelf import Verdict
from carambola.skirmish.cards import Card, Squad
from carambola.skirmish.words import ALIGNMENTS, FACTIONS, Words
from carambola.text import tr

_NO_NAME = ("", "-", "?", "unknown", "desconocido", "desconocida")
_NEUTRAL = folded("Neutral")


def verdict(squad: Squad) -> Verdict:
    total = sum(card.level for card in squad.members) + squad.bonus_levels
    summary = tr("{total} of {limit} Levels").format(total=total, limit=squad.level_limit)
    remarks = []
    if unsaid := [card.name for card in squad.members if not (card.factions and card.alignments)]:
        text = tr("No faction or no alignment is given, so it is not checked, for: {names}.")
        remarks.append(text.format(names=", ".join(unsaid)))
    return Verdict(total, squad.level_limit, summary, list(_faults(squad, total)), remarks)


def _faults(squad: Squad, total: int) -> Iterator[str]:
    if total > squad.level_limit:
        text = tr("The Levels add up to {total}, which is {excess} over the limit of {limit}.")
        yield text.format(total=total, excess=total - squad.level_limit, limit=squad.level_limit)
    factions = [(card, _named(card.factions, FACTIONS)) for card in squad.members]
    yield from _outsiders(factions, tr("A team has one faction. These are not {side}: {names}."))
    alignments = [(card, _named(card.alignments, ALIGNMENTS)) for card in squad.members]
    yield from _outsiders(
        [(card, sides) for card, sides in alignments if _NEUTRAL not in sides],
        tr("A team has one alignment, which Neutrals may join. These are not {side}: {names}."),
    )
    people = defaultdict(list)
    for card in squad.members:
        people[folded(card.real_name)].append(card)
    for person, cards in people.items():
        if len(cards) > 1 and person not in _NO_NAME:
            text = tr("{person} can be in the team only once, and is there as: {names}.")
            yield text.format(person=cards[0].real_name, names=", ".join(card.name for card in cards))


def _named(sides: Sequence[str], words: Words[str]) -> dict[str, str]:
    """Titles, by a key that is the same in either language."""
    known = [words.find(side) or side for side in sides]
    return {folded(side): words.title(side) for side in known}


def _outsiders(members: Sequence[tuple[Card, dict[str, str]]], text: str) -> Iterator[str]:
    """Names those who lack the side that most of the team has."""
    for key, _ in Counter(key for _, sides in members for key in sides).most_common(1):
        if outside := [card.name for card, sides in members if sides and key not in sides]:
            title = next(sides[key] for _, sides in members if key in sides)
            yield text.format(side=title, names=", ".join(outside))
