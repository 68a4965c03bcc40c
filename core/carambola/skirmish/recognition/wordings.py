"""The wordings of powers that are known, by fingerprint. A name proves nothing: one name can carry different rules.

An entry with a function takes the wording's numbers, whatever they are. Any other must have exactly the numbers known.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import TypeVar, cast

from pydantic import ValidationError

from carambola.skirmish.blows import RANGED
from carambola.skirmish.recognition.fingerprints import fingerprint, fingerprint_of_any_numbers
from carambola.skirmish.sample_texts import SAMPLE_POWERS
from carambola.skirmish.shapes import (
    Bestow,
    Cancel,
    FreeThrow,
    Guard,
    Harm,
    Heal,
    Influence,
    Relocate,
    Shape,
    Span,
    Special,
    Trait,
)
from carambola.skirmish.stats import Attribute, Nature, StatName, all_defenses

T = TypeVar("T")
_PHYSICAL, _ENERGY = Nature.PHYSICAL, Nature.ENERGY


def _having(*names: str) -> Influence:
    return Influence(traits=tuple(Trait(name=name) for name in names))


def _against(name: str, amount: int, *kinds: str) -> Influence:
    return Influence(traits=tuple(Trait(name=name, amount=amount, of=kind) for kind in kinds))


def _changing(amount: int, *stats: StatName) -> Influence:
    return Influence(changes=dict.fromkeys(stats, amount))


def _unless(check: Attribute, influence: Influence, *, stacks: bool = False, lasts: Span = "round") -> Bestow:
    return Bestow(whom="character", resisted_by=check, influence=influence, stacks=stacks, lasts=lasts)


def _absorbing(attack: str) -> Callable[[int], Shape]:
    return lambda n: Cancel(natures=(_ENERGY,), influence=_against("charged", n, attack), lasts="match")


_SMALL = Influence(
    changes={"size": -2, "defense": 3, "energy_defense": 3, "agility": -1, "speed": -1},
    traits=_having("fly", "invisible", "no-objectives").traits,
)
_AFIRE = Influence(changes={"power": 3}, traits=(Trait(name="extra-type", of="fire"),))
_DIAMOND = Influence(changes=all_defenses(3) | {"strength": 2}, traits=_having("no-powers").traits)

POWERS: dict[str, Shape | Callable[..., Shape]] = {
    # Adamantium Skeleton
    "28893b8e21": lambda n: Special(name="damage-cap", amount=n, of=_PHYSICAL),
    # Alter Mind
    "a33c638652": _unless("willpower", _having("no-zones"), lasts="match"),
    # Anti-Hero
    "e746ba9ac3": Special(name="loner"),
    # Astral-Bolt
    "7a57a8580b": lambda n: Harm(
        whom="character", resisted_by="willpower", damage=n, nature=Nature.MENTAL, type="psionic"
    ),
    # Avengers Assemble
    "b4c5e8d564": lambda n: Special(name="rally", amount=n),
    # Bamf!
    "cba0971451": Relocate(how="place"),
    # Binary
    "4f6097f0e6": Cancel(natures=(_ENERGY,), least_damage=3, influence=_AFIRE, lasts="next-round"),
    # Blunt Instrument
    "0a8bcd7c65": lambda n: FreeThrow(strength=n, characters_with="metallic"),
    # Bodyguard
    "239b1352d3": Guard(),
    # Bodyguard
    "e910527334": Guard(),
    # Bodyslide
    "ae9cabf2d4": Relocate(how="place", clear_of_enemies=True),
    # Born to kill Thanos
    "8726457b6c": lambda n: Special(name="nemesis", amount=n, of="Thanos"),
    # Brothers of Asgard
    "9f39d19630": Special(name="joins-as-neutral", of="Thor"),
    # Cannibal
    "b73ac7acf0": lambda n: Special(name="feeds", amount=n),
    # Cheat Death
    "3a82d849fc": Cancel(after_the_hit=True),
    # Claw Throw
    "45f97cb0bf": lambda n: FreeThrow(strength=n),
    # Cloud Cover
    "c7a7f4db08": lambda n: Bestow(whom="everyone", inches=n, influence=_having("stealth")),
    # Cosmic Shift
    "80f20da079": lambda n: Relocate(how="displace", inches=n, influence=_having("no-resistance")),
    # Counterattack
    "774e92ca37": lambda n: Special(name="counter", amount=n),
    # Crimson Force Field
    "597a11dad2": Bestow(influence=_against("immunity", 0, _PHYSICAL, _ENERGY)),
    # Density Shift
    "0805a8b7d9": lambda n: Bestow(influence=_changing(n, "defense"), alternative=_changing(n, "energy_defense")),
    # Diamond Form
    "30508c0029": Bestow(influence=_DIAMOND, lasts="switched", ends_for=1),
    # Dodge
    "9cdbff48e5": Cancel(check="agility", ranged_only=True),
    # Doom's Way
    "ec568ef805": Special(name="forbids-overload"),
    # Drain Psyche
    "104cee8d8d": lambda n: Bestow(whom="character", influence=_changing(-n, "willpower", "mental_defense")),
    # Drain Psyche
    "2e02bd1473": _unless("willpower", _having("cannot-move")),
    # Electricity recharge
    "2bdc1b27cb": lambda n: Special(name="recharge", amount=n, of="electric"),
    # Energy Absorption
    "b6ecc81cb0": _absorbing("Nova Pulse"),
    # Energy Absorption
    "84a084a450": _absorbing("Silver Pulse"),
    # Energy Field
    "ecb47e189e": lambda n: Bestow(
        influence=_against("resistance", n, _PHYSICAL), alternative=_against("resistance", n, _ENERGY)
    ),
    # Energy Field
    "a69fe269fe": lambda n: Bestow(influence=_against("resistance", n, _PHYSICAL, _ENERGY)),
    # Energy Negation
    "8ead19c91f": Bestow(influence=_against("immunity", 0, _ENERGY)),
    # Energy Shield
    "d599bc0841": lambda n: Bestow(influence=_against("resistance", n, _PHYSICAL, _ENERGY)),
    # Escape Artist
    "0c1630d77a": Special(name="escape-artist"),
    # Expose to the Darkness
    "0a02c9e33b": lambda n: Harm(resisted_by="willpower", damage=n, nature=Nature.SUPERNATURAL, type="evil"),
    # Fastball Special
    "cab3a76b4a": lambda n: Special(name="cannonball", amount=n, of="Snikt"),
    # Force Field
    "1567ec2adf": lambda n: Bestow(influence=_against("defense-at-range", n, _PHYSICAL, _ENERGY)),
    # Force Field
    "d72ed7529c": lambda n: Bestow(whom="character", influence=_against("resistance", n, _PHYSICAL, _ENERGY)),
    # Gem Keeper
    "99fcbc9ea7": Bestow(whom="everyone", influence=_having("solid")),
    # God of War
    "889717eef7": lambda n: Bestow(whom="everyone", influence=_changing(n, "attack")),
    # Golbin Serum
    "8fcb1bec47": lambda n: Special(name="pow-on-a-pass", amount=n),
    # Grapple Claw
    "92c3849189": lambda n: _unless("agility", _changing(-n, "speed"), stacks=True),
    # Gravity Control
    "79f8b425a9": Bestow(influence=_having("immovable")),
    # Hammer of Storms
    "e791d4d950": lambda n: Bestow(influence=_against("defense-at-range", n, "")),
    # Hard Times
    "7e52462dc5": lambda n: Bestow(whom="friends", influence=_changing(n, "defense")),
    # Healing Nanites
    "5af8f5335c": lambda n: Heal(amount=n),
    # Hidden Goblin
    "b9cc83d39d": lambda n: Special(name="pow-lost-on-a-failure", amount=n),
    # Hook Arrow
    "aae30f745a": lambda n: Relocate(how="displace", inches=n, in_sight=True),
    # Hulk Angry!
    "0077c18114": Special(name="mighty-throw", amount=1),
    # Human Juggernaut
    "fdd6d2ca81": Special(name="momentum", amount=3),
    # Hyperspeed
    "5e6c7ecc57": lambda far, n: Relocate(how="displace", inches=far, influence=Influence(changes=all_defenses(n))),
    # I am Groot!
    "8e7a0e16a7": _unless("agility", _having("cannot-move")),
    # Imprision
    "a13ab06fc7": Bestow(whom="enemy", influence=_having("cannot-move")),
    # Imprison
    "2eb7c63bd4": _unless("stamina", _having("cannot-move")),
    # Infinity Gauntlet
    "d7b3eecd29": Special(name="carries-many"),
    # Intangible
    "86b5c5e7f0": Bestow(influence=_against("immunity", 0, _PHYSICAL)),
    # Kinetic Control
    "a947f84395": Special(name="turns-nature", of=_ENERGY),
    # Master Acrobat
    "1c10f2416c": Special(name="ducks-all"),
    # Master Aerialist
    "b31a5244bd": lambda n: Special(name="defense-in-melee", amount=n),
    # Master of Decoy
    "b7cf6239d2": lambda n: Special(name="decoy", amount=n),
    # Metal Shield
    "c95fa2e46a": Cancel(natures=(_PHYSICAL, _ENERGY), ranged_only=True),
    # Most Dangerous Woman in the Universe
    "7a8cb55f04": lambda n: Bestow(influence=Influence(changes=all_defenses(n), damage=n)),
    # Motivate Mind
    "0881a43347": lambda n: Bestow(whom="character", influence=_changing(n, "attack")),
    # Mystical Force-Fields
    "2acf233c82": lambda n: Bestow(whom="everyone", inches=n, influence=_against("immunity", 0, RANGED)),
    # Parker's Conscience
    "ea46dae33d": Special(name="mercy"),
    # Persuasion
    "c692f5f066": Bestow(whom="enemy", influence=_having("swayed")),
    # Pounce
    "6b29135fc8": lambda n: Relocate(inches=n),
    # Probability Manipulation
    "1ab0c45fba": _unless("willpower", _having("jinxed")),
    # Psychic Shield
    "1e771215be": lambda n: Bestow(whom="character", influence=_changing(n, "willpower", "mental_defense")),
    # Psychic Shield Penetration
    "ab6734fd79": Bestow(influence=_against("irresistible", 0, Nature.MENTAL)),
    # Psychosomatic Symptoms
    "11d36a6af5": lambda n: _unless("willpower", _changing(-n, "agility", "stamina", "willpower")),
    # Reality Manipulation
    "05303bd562": _unless("willpower", _having("no-overload")),
    # Redwing
    "a4d9798f66": lambda n: _unless("agility", _changing(-n, "energy_defense"), stacks=True),
    # Retreat
    "2cf0212107": Relocate(how="place", home=True),
    # Shape Confusion
    "0b3e514c6a": lambda n: _unless("willpower", _changing(-n, "mental_defense"), stacks=True),
    # Shape Shifter
    "18049e36c9": Bestow(influence=_having("untargetable")),
    # Shield Block
    "51e30dc618": Cancel(check="agility", natures=(_PHYSICAL, _ENERGY)),
    # Size Manipulation
    "ca61625d19": Bestow(influence=_SMALL, lasts="switched"),
    # Spider Bots
    "c9b09005eb": Special(name="spotters", amount=4),
    # Spider Sense
    "4bf18efd2d": Cancel(check="agility", unless_attacker_has="symbiote"),
    # Spider Sense
    "fa8f8008ef": Cancel(check="agility", unless_attacker_has="symbiote"),
    # Super Jump
    "4b3c3f1e41": lambda n: Relocate(how="place", inches=n),
    # Symbiote Instinct
    "8086e913b4": lambda n: Bestow(influence=_changing(n, "speed")),
    # Telekinesis
    "3217880587": lambda n: FreeThrow(strength=n),
    # Telekinesis
    "5ba2043cec": lambda n: FreeThrow(strength=n),
    # Telekinetic Force-Field
    "b468cd80da": lambda far, n: Bestow(
        whom="everyone", inches=far, influence=_against("resistance", n, _PHYSICAL, _ENERGY)
    ),
    # Teleport
    "d17824ac41": Relocate(how="place"),
    # Teleport Multiple
    "aec159206b": Relocate(how="place", with_friend=True),
    # Terror Vision
    "80fb555854": lambda n: _unless("willpower", _changing(-n, "defense", "energy_defense")),
    # The Silver
    "70870ace6d": Special(name="better-improvement", amount=3),
    # The Void
    "541db5f77f": lambda n: Special(name="backlash", amount=n),
    # To me my X-MEN!!!
    "c696f9c62f": lambda n: Bestow(whom="friends", influence=_changing(n, "speed")),
    # Trick
    "6bb5e35f94": lambda n: _unless("willpower", _changing(-n, "defense"), stacks=True),
    # Unstable
    "51948fa9d1": Special(name="returns"),
    # Web Swing
    "9f99e81038": lambda n: Relocate(how="displace", inches=n),
    # Wind Shield
    "a7edb216c0": lambda n: Bestow(influence=_against("resistance", n, _PHYSICAL)),
}
POWERS |= {fingerprint(text): shape for text, shape in SAMPLE_POWERS.items()}

_ON_ATTACKS: dict[str, Trait | Callable[..., Trait]] = {
    # Hulk Earthquake
    "067531a3f6": Trait(name="quake"),
    # Earthquake
    "92bb23ef46": Trait(name="quake"),
    # Dive
    "6a81266d42": lambda n: Trait(name="dive", amount=n),
    # Dive
    "a56e6430e5": lambda n: Trait(name="dive", amount=n),
    # Strike
    "8f7fa20043": lambda n: Trait(name="damage-in-form", amount=n, of="Diamond Form"),
    # Unstoppable Charge
    "a8e74a7732": Trait(name="charge-in"),
    # Power Drain
    "37403f7268": Trait(name="drain"),
}


@lru_cache(maxsize=1024)
def power_worded(text: str) -> Shape | None:
    return cast("Shape | None", _known(text, POWERS))


def effect_worded(text: str) -> Trait | None:
    """An attack's effect that is a sentence."""
    return _known(text, _ON_ATTACKS)


def _known(text: str, table: Mapping[str, T | Callable[..., T]]) -> T | None:
    loose, numbers = fingerprint_of_any_numbers(text)
    if callable(build := table.get(loose)):
        try:
            return build(*numbers)
        except ValidationError:
            return None
    exact = table.get(fingerprint(text))
    return None if callable(exact) else exact
