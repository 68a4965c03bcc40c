"""The “Why?” texts for Grab and Throw, flight, arrival and falls."""

from carambola.text import later
from carambola_desktop.skirmish.wording.sources import PAGE, PUBLISHED
from carambola_desktop.wording.vocabulary import RuleWords

THROW_RULES = {
    # Grab and Throw
    "cannot-act": RuleWords(
        later("Down and unable to act"),
        later("A character who is knocked down or KO cannot throw, attack or move."),
        later("The chapter on these states was not found."),
    ),
    "grab-and-throw": RuleWords(
        later("Grab and Throw"),
        later(
            "Any character may do it once a round, in its activation, for 2 POW. Both are spent even if a roll then"
            " fails."
        ),
        source=PAGE,
    ),
    "grab": RuleWords(
        later("The grab"),
        later(
            "The piece must be in contact, with a Size no greater than the thrower’s Strength. Scenery and allies "
            "need no roll. An enemy needs a Physical melee hit roll, which does no damage."
        ),
        source=PAGE,
    ),
    "aim": RuleWords(
        later("The aim"),
        later(
            "The aim is an enemy, a piece of scenery or a point. Only an enemy needs a hit roll, which is Physical "
            "and ranged. After a miss everything stays where it was."
        ),
        source=PAGE,
    ),
    "throw-range": RuleWords(
        later("Range of a throw"),
        later("The aim must be more than 2″ away, and no further in inches than twice the thrower’s Strength."),
        source=PAGE,
    ),
    "toughness": RuleWords(
        later("Toughness/X"), later("A thrown character’s Toughness comes off the range, in inches."), source=PUBLISHED
    ),
    "riders": RuleWords(
        later("Riders"),
        later("Characters standing on a thrown object drop straight down, take the fall and are always knocked down."),
        source=PAGE,
    ),
    # Flight and arrival
    "flight": RuleWords(
        later("The flight"),
        later(
            "The projectile’s whole volume travels in a straight line, without turning, until it first touches its aim."
        ),
        source=PAGE,
    ),
    "course": RuleWords(
        later("The exact course"),
        later(
            "It heads for the aim’s centre, climbing or dropping evenly to the level that the aim stands at. It "
            "never strikes the thrower, its own riders, or the scenery under its start or its aim. Brushing along a"
            " piece is not striking it."
        ),
        later("The page asks for the whole volume to be traced, but does not say at what height."),
    ),
    "secondary-target": RuleWords(
        later("Secondary targets"),
        later(
            "Everything else that the projectile runs into is struck, in order. A character avoids it by passing an"
            " Agility check."
        ),
        source=PAGE,
    ),
    "dodging": RuleWords(
        later("Dodging a projectile"),
        later(
            "A character who passes stays put, and neither slows nor damages the projectile. A KO character does "
            "not roll."
        ),
        later("The page says only that such a character is unaffected."),
    ),
    "impact": RuleWords(
        later("Damage of an impact"),
        later(
            "Whatever is struck takes the projectile’s Size in Physical Blunt damage. A character who takes any is "
            "knocked down, friend or foe."
        ),
        source=PAGE,
    ),
    "overwhelm": RuleWords(
        later("Overwhelm"),
        later(
            "A thrown object takes the Size of each thing that it strikes, less its DA. It breaks when it has no SP"
            " left, and stops when the Sizes struck add up to its own."
        ),
        source=PAGE,
    ),
    "character-stops": RuleWords(
        later("What stops a thrown character"),
        later(
            "A thrown character stops when the Sizes struck add up to its own, and that is its point of impact. "
            "Secondary targets do it no damage."
        ),
        later("The page says when objects stop but not when characters do, so both follow one rule."),
    ),
    "table-edge": RuleWords(
        later("The table’s edge"),
        later(
            "Nothing leaves the table: it stops just inside. The edge does no damage, but a thrown character is "
            "knocked down."
        ),
        source=PAGE,
    ),
    "object-arrives": RuleWords(
        later("An object arrives"),
        later("An object that reaches its aim is destroyed after doing its damage."),
        source=PAGE,
    ),
    "character-arrives": RuleWords(
        later("A character arrives"),
        later(
            "A thrown character takes the thrower’s Strength less 1, then any fall, and lies knocked down in front "
            "of what it struck."
        ),
        source=PAGE,
    ),
    "resting-place": RuleWords(
        later("Where it comes to rest"),
        later(
            "It rests on the highest surface under its centre that it was not flying below. If it would overlap a "
            "piece, it goes back along its path until it fits, or else to the nearest free spot. An object that "
            "stops unbroken stays in play."
        ),
        later("Two pieces cannot share a place, and the page does not say which gives way."),
    ),
    "thrown-ally": RuleWords(
        later("Throwing an ally"),
        later(
            "An ally who is not KO can be thrown at a point or at scenery with no roll; only a fall can hurt or "
            "floor it. Thrown at an enemy, or at a point that touches one, it needs a hit roll and deals its Size."
        ),
        source=PAGE,
    ),
    "ally-in-flight": RuleWords(
        later("An ally in flight"),
        later(
            "Thrown at a point or at scenery, an ally passes over everything and harms nothing. Thrown at an enemy,"
            " it suffers like any thrown character."
        ),
        later("The page only places the ally at its destination, and an FAQ implies the damage."),
    ),
    # Falls
    "fall": RuleWords(
        later("Falls"),
        later("A fall is the level at the start minus the level at the end. The arc between them does not count."),
        source=PAGE,
    ),
    "fall-damage": RuleWords(
        later("Damage of a fall"),
        later(
            "Unless the settings are changed, up to 2″ does nothing. A longer fall knocks down and does 1 Physical "
            "Blunt damage for each full 2″, as a separate blow."
        ),
        later("The chapter on falls was not found."),
    ),
    "fly-ignores-falls": RuleWords(
        later("Flyers do not fall"),
        later("A character with Fly ignores falls."),
        later("A flyer can stay in the air by itself."),
    ),
}
