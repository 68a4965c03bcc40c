"""Rules that have dice rolled again."""

from carambola.engine.effects import Role
from carambola.skirmish.cards import Frequency
from carambola.skirmish.moments import Retry, Rolling
from carambola.skirmish.shapes import Trait
from carambola.skirmish.stats import Attribute
from carambola.skirmish.traits import Ability, TraitKind
from carambola.text import later


def _second_try(name: str, title: str, text: str, attribute: Attribute) -> None:
    @TraitKind(name, title, text).on(Rolling, Role.BY)
    def again(me: Ability, roll: Rolling) -> None:
        if roll.attribute == attribute:
            roll.retries.append(Retry(me))


_second_try("acrobat", later("Acrobat"), later("It rolls a failed Agility check again."), "agility")
_second_try("soldier", later("Soldier"), later("It rolls a failed Stamina check again."), "stamina")
_second_try("scientific", later("Scientific"), later("It rolls a failed Willpower check again."), "willpower")


def _one_die_to_hit(kind: TraitKind, melee: bool | None) -> None:
    @kind.on(Rolling, Role.BY)
    def again(me: Ability, roll: Rolling) -> None:
        if roll.assault and melee in (None, roll.assault.melee):
            roll.retries.append(Retry(me, one_die=True, optional=True))


_one_die_to_hit(
    TraitKind(
        "close-combat-master",
        later("Close Combat Master"),
        later("It may roll one die of each melee hit roll again."),
        spellings=["maestro del cuerpo a cuerpo"],
        optional=True,
    ),
    melee=True,
)
_one_die_to_hit(
    TraitKind(
        "sharpshooter",
        later("Sharpshooter"),
        later("It may roll one die of each ranged hit roll again."),
        spellings=["tirador de primera"],
        optional=True,
    ),
    melee=False,
)
_one_die_to_hit(
    TraitKind(
        "master-fighter",
        later("Master Fighter"),
        later("It may roll one die of any hit roll again."),
        spellings=["master figther", "maestro luchador"],
        optional=True,
    ),
    melee=None,
)

LUCK = TraitKind(
    "luck",
    later("Luck"),
    later("Once a round it may roll one of its own dice again."),
    spellings=["suerte"],
    frequency=Frequency.EXTRAORDINARY,
    optional=True,
)


@LUCK.on(Rolling, Role.BY, order=1)
def _luck(me: Ability, roll: Rolling) -> None:
    roll.retries.append(Retry(me, one_die=True, optional=True))


SYMBIOTE = TraitKind(
    "symbiote",
    later("Symbiote"),
    later("Weakness to Sonic, Regeneration/1, and once a round it may roll a failed Stamina check again."),
    spellings=["simbionte"],
    frequency=Frequency.EXTRAORDINARY,
    implies=[Trait(name="weakness", of="sonic"), Trait(name="regeneration", amount=1)],
    optional=True,
)


@SYMBIOTE.on(Rolling, Role.BY)
def _symbiote(me: Ability, roll: Rolling) -> None:
    if roll.attribute == "stamina":
        roll.retries.append(Retry(me, optional=True))


SWAYED = TraitKind(
    "swayed", later("Swayed"), later("It must roll a passed Willpower check again."), sort="state", harms=True
)


@SWAYED.on(Rolling, Role.BY)
def _swayed(me: Ability, roll: Rolling) -> None:
    if roll.attribute == "willpower":
        roll.retries.append(Retry(me, after_success=True))


JINXED = TraitKind("jinxed", later("Jinxed"), later("It must roll every hit again."), sort="state", harms=True)


@JINXED.on(Rolling, Role.BY)
def _jinxed(me: Ability, roll: Rolling) -> None:
    if roll.assault:
        roll.retries.append(Retry(me, after_success=True))
