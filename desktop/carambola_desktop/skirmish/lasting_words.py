"""What is in force on a character: its skills, and whatever stays on it for a time."""

from carambola.engine.state import State
from carambola.skirmish.characters import Character
from carambola.skirmish.in_force import BY_HAND, abilities
from carambola.skirmish.lasting import described, ending
from carambola.skirmish.library.sentences import trait_title
from carambola.skirmish.pieces import TimedModifier
from carambola.skirmish.powers import is_an_action
from carambola.skirmish.shapes import Trait
from carambola.skirmish.traits import TRAITS
from carambola.text import number, tr
from carambola_desktop.page import Tone
from carambola_desktop.wording.phrasebook import Phrasebook


def skills_now(character: Character) -> list[Trait]:
    """Those of its card, in its present Endurance zone."""
    own = (each for each in abilities(character.state, character.id) if not (each.power or each.lasting))
    skills = (each for each in own if each.effect.sort == "skill")
    return list(dict.fromkeys(Trait(name=each.effect.name, amount=each.amount, of=each.of) for each in skills))


def rules_in_force(character: Character) -> list[str]:
    """Its skills, then the powers that work by themselves or are offered when they can be used."""
    powers = (each for each in character.powers if not is_an_action(each) and each.effect.name != BY_HAND)
    return list(dict.fromkeys([*map(trait_title, skills_now(character)), *(each.name for each in powers)]))


def rules_by_hand(character: Character) -> list[str]:
    left = (each for each in abilities(character.state, character.id) if each.effect.name == BY_HAND)
    return list(dict.fromkeys(each.name for each in left))


def lasting_name(words: Phrasebook, timed: TimedModifier) -> str:
    """Such as "Rattle: −2 Attack"."""
    name = words.named(timed.name)
    what = ", ".join(part for part in map(words.say, described(timed)) if part != name)
    return ": ".join(filter(None, (name, what)))


def lasting_line(words: Phrasebook, timed: TimedModifier) -> str:
    around = tr("within {inches}″").format(inches=number(timed.area.inches)) if timed.area else ""
    return f"{lasting_name(words, timed)} ({', '.join(filter(None, (around, words.say(ending(timed)))))})"


def lasting_lines(words: Phrasebook, state: State, id: str) -> list[str]:
    return [lasting_line(words, timed) for timed in Character(state, id).timed_modifiers]


def tone_of(timed: TimedModifier) -> Tone:
    """Whether its bearer is the better for it, the worse, or some of each."""
    signs = [amount > 0 for amount in (*timed.changes.values(), timed.damage) if amount]
    signs += [not TRAITS[each.name].harms for each in timed.traits if each.name in TRAITS and each.name != BY_HAND]
    return "good" if signs and all(signs) else "bad" if signs and not any(signs) else "info"


def marks(state: State, id: str) -> tuple[Tone, ...]:
    """A dropped token is drawn where it lies instead."""
    return tuple(tone_of(timed) for timed in Character(state, id).timed_modifiers if timed.at is None)
