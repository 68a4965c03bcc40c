"""Whether a team keeps the rules of team building."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from carambola.files.spreadsheets.cells import folded
from carambola.library.shelf import Verdict
from carambola.skirmish.cards import Card, Squad
from carambola.skirmish.library import team_bonuses
from carambola.skirmish.library.sentences import written_skills
from carambola.skirmish.recognition.card_rules import recognised
from carambola.skirmish.shapes import Special, Trait
from carambola.skirmish.team_cards import HOUSE_PARTY, SUICIDE_SQUAD, bonus_levels, holds
from carambola.skirmish.words import ALIGNMENTS, FACTIONS, Words
from carambola.text import tr

_NO_NAME = ("", "-", "?", "unknown", "desconocido", "desconocida")
_NEUTRAL = folded("Neutral")
_HORDE = Trait(name="horde")
_MOST_IN_A_HORDE = 3


def verdict(squad: Squad) -> Verdict:
    total = sum(card.level for card in squad.members) + bonus_levels(squad)
    summary = tr("{total} of {limit} Levels").format(total=total, limit=squad.level_limit)
    remarks = [*team_bonuses.bought(squad), *team_bonuses.on_offer(squad)]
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
    bound = [card for card in squad.members if not _joins_any_alignment(card, squad)]
    alignments = [(card, _named(card.alignments, ALIGNMENTS)) for card in bound]
    yield from _outsiders(
        [(card, sides) for card, sides in alignments if _NEUTRAL not in sides],
        tr("A team has one alignment, which Neutrals may join. These are not {side}: {names}."),
    )
    yield from _repeats(squad)
    yield from team_bonuses.faults(squad)


def _joins_any_alignment(card: Card, squad: Squad) -> bool:
    if holds(squad, SUICIDE_SQUAD) and SUICIDE_SQUAD.person(card):
        return True
    rules = (recognised(power).effect for power in card.powers)
    hosts = [rule.of for rule in rules if isinstance(rule, Special) and rule.name == "joins-as-neutral"]
    return any(_goes_by(other, host) for host in hosts for other in squad.members if other is not card)


def _goes_by(card: Card, name: str) -> bool:
    """The Mighty Thor goes by Thor."""
    wanted = set(map(folded, name.split()))
    return bool(wanted) and any(wanted <= set(map(folded, each.split())) for each in (card.name, card.real_name))


def _repeats(squad: Squad) -> Iterator[str]:
    hordes: dict[str, list[Card]] = defaultdict(list)
    people, has_a_party = defaultdict(list), holds(squad, HOUSE_PARTY)
    for card in squad.members:
        if is_a_horde := _HORDE in written_skills(card):
            copies = hordes[card.model_dump_json(exclude={"name", "photo"})]
            copies.append(card)
        if not is_a_horde or len(copies) == 1:
            is_a_suit = has_a_party and HOUSE_PARTY.person(card)
            people[folded(card.real_name), card.name if is_a_suit else ""].append(card)
    for copies in hordes.values():
        if len(copies) > _MOST_IN_A_HORDE:
            text = tr("A team may have {most} copies of a card with Horde, and there are {count} of {name}.")
            yield text.format(most=_MOST_IN_A_HORDE, count=len(copies), name=copies[0].name)
    for (person, _), cards in people.items():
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
