"""What several effects share."""

from carambola.engine.notes import Note
from carambola.engine.rolls import Modifier, Offer, Side
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps
from carambola.files.spreadsheets.cells import folded
from carambola.skirmish.blows import Assault
from carambola.skirmish.characters import Character, are_friends, characters_in_play, find_character
from carambola.skirmish.in_force import can_be_helped
from carambola.skirmish.moments import BuildingHitRoll, Landed
from carambola.skirmish.nearness import is_within, nearest_first
from carambola.skirmish.questions.areas import Around
from carambola.skirmish.traits import Ability
from carambola.skirmish.words import plain_name

PUSHES = 10
"""A push comes after an attack's other effects."""
LAST = 99


def add_once(modifiers: list[Modifier], modifier: Modifier) -> int:
    """A rule does not stack with itself. Gives what was added."""
    if any(each.name == modifier.name for each in modifiers):
        return 0
    modifiers.append(modifier)
    return modifier.amount


def landed_on(landed: Landed) -> Character | None:
    """The character that an attack's effects apply to: none if the attack has incapacitated it."""
    target = find_character(landed.state, landed.who)
    return target if target and target.in_play else None


def is_called(state: State, id: str, name: str) -> bool:
    """By the name on its card, with or without its version in brackets, or by its real one."""
    if (character := find_character(state, id)) is None:
        return False
    card = character.card
    return folded(name) in (folded(card.name), plain_name(card.name), folded(card.real_name))


def gain_pow(play: Play, by: Ability, who: str, amount: int) -> None:
    Character(play.state, who).gain(amount)
    play.log("pow-gained", by.rule, who=who, name=by.name, amount=amount)


def heal(play: Play, by: Ability, who: str, amount: int) -> None:
    play.log("healed", by.rule, who=who, name=by.name, amount=Character(play.state, who).heal(amount))


def friends_of(state: State, who: str) -> list[str]:
    """The others of its side who are in play and can be helped by it, nearest first."""
    friends = (each.id for each in characters_in_play(state) if each.id != who and are_friends(state, who, each.id))
    return nearest_first(state, who, (id for id in friends if can_be_helped(state, id, who)))


def may_be_within(state: State, who: str, other: str, inches: float) -> bool:
    """With miniatures, players who take a rule up are trusted with its range."""
    return is_within(state, who, other, inches) is not False


def tick(me: Ability, roll: BuildingHitRoll, label: Note, amount: int) -> None:
    """With miniatures: a change to the Defense that the players tick if it holds."""
    team, name = Character(roll.state, me.who).team, f"{me.effect.name}-{len(roll.ticks)}"
    adds = me.modifier(amount)
    roll.ticks.append(
        Offer(name=name, who=me.who, owner=team, label=label, side=Side.AGAINST, pay=lambda: None, adds=adds)
    )


def around(play: Play, me: Ability, inches: float, centre: str = "") -> Steps[list[str]]:
    """The other characters within some inches of a rule's holder, or of another piece."""
    owner, about = Character(play.state, me.who).team, {"inches": inches}
    who = centre or me.who
    return Around(name="blast", rule=me.rule, who=who, owner=owner, about=about, state=play.state, inches=inches).ask(
        play
    )


def cancel(play: Play, by: Ability, assault: Assault) -> None:
    """The attack stays paid for."""
    assault.cancelled = True
    play.log("attack-cancelled", by.rule, who=assault.by, name=by.name)
