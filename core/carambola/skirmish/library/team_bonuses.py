"""Team cards in the library: what is said of them, and how rosters and spreadsheets write them."""

from collections.abc import Iterator

from carambola.skirmish.cards import Card, HeldCard, Squad
from carambola.skirmish.library import notation, sentences
from carambola.skirmish.recognition.card_rules import skill_in
from carambola.skirmish.team_cards import (
    HOUSE_PARTY,
    SUICIDE_SQUAD,
    TEAM_CARDS,
    TeamCard,
    held_by,
    levels_by_hand,
    receivers,
)
from carambola.text import tr, trn


def title(card: TeamCard) -> str:
    levels = trn("{n} Level", "{n} Levels", card.levels)
    return f"{tr(card.title)} ({levels})"


def requirement(card: TeamCard) -> str:
    names = ", ".join(person[0] for person in card.people)
    if card is HOUSE_PARTY:
        return ""
    text = tr("Needs {count} of: {names}.")
    if card.nobody_else:
        text = tr("Needs a team with nobody but: {names}.")
    elif card.villains_only:
        text = tr("Needs a Villain team with {count} of: {names}.")
    return text.format(count=card.needs, names=names)


def gift(card: TeamCard) -> str:
    if card is HOUSE_PARTY:
        return tr("The team may have several cards of Anthony Stark.")
    if card is SUICIDE_SQUAD:
        return tr("Its characters join whatever their alignment. Any other bonus is unknown, and is not applied.")
    if card.bonus is None:
        return tr("Its bonus is unknown, and is not applied.")
    text = tr("{bonus} for up to {count} characters.") if card.most else tr("{bonus} for the whole team.")
    return text.format(bonus=sentences.influence_text(card.bonus), count=card.most)


def faults(squad: Squad) -> Iterator[str]:
    for card, _ in held_by(squad):
        if not card.is_earned_by(squad.members):
            text = tr("The team does not qualify for {card}, so it gives nothing.")
            yield f"{text.format(card=tr(card.title))} {requirement(card)}"


def bought(squad: Squad) -> Iterator[str]:
    """What each of its bonuses does."""
    for card, held in held_by(squad):
        if card.is_earned_by(squad.members):
            yield f"{title(card)}: {_given(squad, card, held)}"
    for held in squad.team_cards:
        if held.name not in TEAM_CARDS:
            yield tr("The team card “{name}” is unknown, and is not applied.").format(name=held.name)
    if count := levels_by_hand(squad):
        yield trn(
            "{n} Level is spent on bonuses that the players apply.",
            "{n} Levels are spent on bonuses that the players apply.",
            count,
        )


def on_offer(squad: Squad) -> Iterator[str]:
    held = {each.name for each in squad.team_cards}
    if cards := [title(card) for card in TEAM_CARDS.values() if card.name not in held and card.suits(squad.members)]:
        yield tr("It qualifies for {cards}: see “Team cards”.").format(cards=sentences.listed(cards))


def noted_on(squad: Squad, card: TeamCard) -> tuple[str, ...]:
    """Those to whom a BattleScribe roster gave the card's bonus, as a line such as "+1 to Power"."""
    return tuple(each.name for each in squad.members if any(_is_bonus(line, card) for line in each.other))


def without_noted_bonuses(squad: Squad) -> Squad:
    """Such a line would have the players apply the bonus a second time."""
    cards = [card for card, _ in held_by(squad) if card.is_earned_by(squad.members)]

    def cleared(member: Card) -> Card:
        return member.but(other=tuple(line for line in member.other if not any(_is_bonus(line, c) for c in cards)))

    return squad.but(members=tuple(map(cleared, squad.members)))


def _is_bonus(line: str, card: TeamCard) -> bool:
    """A skill that a roster gives is named again in its text, unlike one that is the character's own."""
    head, _, text = line.partition(":")
    if card.bonus is None:
        return False
    if card.bonus.traits:
        return skill_in(line) in card.bonus.traits and head in text
    return notation.zone_changes(head).changes == card.bonus.changes


def _given(squad: Squad, card: TeamCard, held: HeldCard) -> str:
    if card.bonus is None or card.most is None:
        return gift(card)
    names = [squad.members[place].name for place in receivers(squad, card, held)]
    if not names:
        return " ".join((gift(card), tr("Nobody is chosen yet.")))
    text = tr("{bonus} for {names} ({count} of {most}).")
    bonus = sentences.influence_text(card.bonus)
    return text.format(bonus=bonus, names=sentences.listed(names), count=len(names), most=card.most)
