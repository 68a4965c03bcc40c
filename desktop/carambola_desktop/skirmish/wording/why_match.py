"""The “Why?” texts for the table, dice, damage and the match."""

from carambola.text import later
from carambola_desktop.skirmish.wording.sources import PUBLISHED
from carambola_desktop.wording.vocabulary import RuleWords

MATCH_RULES = {
    # Table and pieces
    "contact": RuleWords(
        later("Contact"),
        later("Two pieces are in contact when their edges are at most 0.05″ apart and their heights overlap or touch."),
        later("Miniatures are never placed exactly, so touching needs a margin."),
    ),
    "measuring": RuleWords(
        later("Measuring"),
        later(
            "Distances are horizontal, from the base to the nearest edge of the aimed piece, or to the aimed point."
            " A point inside other scenery is the top of that scenery. A point is seen if the projectile would be "
            "seen standing there, and the projectile never blocks the view."
        ),
        later("The page gives the limits but not where to measure them from."),
    ),
    "line-of-sight": RuleWords(
        later("Line of sight"),
        later(
            "One clear straight line between the two volumes is enough. Scenery blocks it and characters do not. A "
            "knocked-down or KO figure is only as tall as its base."
        ),
        source=PUBLISHED,
    ),
    "collapse": RuleWords(
        later("Destroyed scenery"),
        later(
            "Scenery takes its DA off each blow and ignores Mental damage. With no SP left it is removed, and "
            "whoever stood on it falls at once, perhaps into the path of what destroyed it."
        ),
        later("Only a preview of the game describes it."),
    ),
    # Dice and damage
    "hit-roll": RuleWords(
        later("Hit roll"), later("2D8 plus Attack must be higher than the Defense. A tie misses."), source=PUBLISHED
    ),
    "overload": RuleWords(
        later("Overload"), later("Before a hit roll, 1 POW adds a third die to the sum."), source=PUBLISHED
    ),
    "defensive-improvement": RuleWords(
        later("Defensive Improvement"),
        later("The defender may add 2 to a Defense other than Supernatural, unless KO."),
        source=PUBLISHED,
    ),
    "defensive-cost": RuleWords(
        later("Cost of a Defensive Improvement"),
        later(
            "It costs what the house rules say, 1 POW unless changed. It is declared after Overload and lasts for "
            "one roll."
        ),
        later("No source gives its cost, so it mirrors Overload."),
    ),
    "defense-modifiers": RuleWords(
        later("Changes to Defense"),
        later(
            "Knocked down is −1, and KO is −4 instead. Fly is +1 against a melee attack or a grab by someone who "
            "does not fly."
        ),
        source=PUBLISHED,
    ),
    "cover": RuleWords(
        later("Cover"),
        later("Cover is +1 to Defense against ranged attacks. The players say when it applies."),
        later("The published rule for cover was not found."),
    ),
    "critical": RuleWords(
        later("Criticals"),
        later(
            "A Critical adds 1 damage to the aimed target. Under the “doubles” setting, a hit with two equal dice "
            "is one; otherwise the players call it after a hit. An attack’s listed Critical comes on top."
        ),
        later("The extra damage is published, but not what causes it."),
    ),
    "attribute-check": RuleWords(
        later("Checks"),
        later("A check of Agility, Stamina or Willpower passes when 2D8 come to the attribute or less."),
        source=PUBLISHED,
    ),
    "damage": RuleWords(
        later("Weakness, Immunity and Resistance"),
        later(
            "Weakness to a blow’s nature or type doubles it and overrides the other two. Immunity cancels it. "
            "Resistance takes its number off each blow."
        ),
        source=PUBLISHED,
    ),
    "highest-resistance": RuleWords(
        later("Several Resistances"),
        later("When more than one Resistance fits a blow, only the highest counts."),
        later("Nothing says that they add up."),
    ),
    "endurance": RuleWords(
        later("Endurance zones"),
        later(
            "Damage fills three zones in turn, and each zone’s modifiers replace the last. Entering the third calls"
            " for a Stamina check at once, and failing it is KO. A full bar takes the character off the table."
        ),
        source=PUBLISHED,
    ),
    # The match
    "match-length": RuleWords(
        later("Length of a match"),
        later("A match lasts 6 rounds unless the setting is changed."),
        later("That is the length seen in event rules."),
    ),
    "victory-points": RuleWords(
        later("Victory Points"),
        later(
            "The side with most Victory Points wins. "
            "A scenario scores them by itself. With none, the players award them."
        ),
        source=PUBLISHED,
    ),
    "power-phase": RuleWords(
        later("Power phase"),
        later("Each character receives POW equal to its current Power, and Regeneration heals its number."),
        source=PUBLISHED,
    ),
    "pow-is-lost": RuleWords(
        later("Unspent POW"),
        later("POW does not carry over from one round to the next."),
        later("No source says that it does."),
    ),
    "initiative": RuleWords(
        later("Initiative"),
        later("A counter is drawn from a bag, and its owner chooses which side starts."),
        source=PUBLISHED,
    ),
    "initiative-bag": RuleWords(
        later("Counters in the bag"),
        later("Each side puts in 3 counters unless the setting is changed. None goes back until the bag is empty."),
        later("The number of counters was not found."),
    ),
    "activations": RuleWords(
        later("Activations"),
        later("The sides take turns to activate one character each. POW left over can be spent out of turn."),
        source=PUBLISHED,
    ),
    "movement": RuleWords(
        later("Movement"),
        later(
            "A character moves once a round, or twice if Agile. Its first Speed costs 1 POW, the second 2 and the "
            "third 3."
        ),
        source=PUBLISHED,
    ),
    "hard-going": RuleWords(
        later("Rough ground and climbing"),
        later(
            "Rough ground counts double, and a move with a climb costs 1 more POW. Going up onto scenery is a "
            "climb, and so is going down further than a safe fall. Fly ignores both."
        ),
        later("The chapter on terrain was not found."),
    ),
    "standing-up": RuleWords(
        later("Standing up"),
        later("Standing up costs 1 POW unless the setting is changed."),
        later("Its cost was not found."),
    ),
    "attacks": RuleWords(
        later("Attacks"),
        later(
            "An attack costs POW and rolls against the Defense of its nature. Melee needs contact or its stated "
            "reach. A ranged attack needs line of sight and more than 2″."
        ),
        source=PUBLISHED,
    ),
    "frequency": RuleWords(
        later("Frequency"),
        later("Basic (green) has no limit, Extraordinary (blue) is once a round and Unique (red) once a match."),
        source=PUBLISHED,
    ),
    "scenery-defense": RuleWords(
        later("Attacking scenery"),
        later("Scenery has Defense 12 against attacks from a card."),
        later("No value was found, and 12 is the lowest usual Defense."),
    ),
    "push": RuleWords(
        later("Push"),
        later(
            "The target moves that many inches straight away. If it meets something it stops, and both take 1 "
            "Physical Blunt damage. The table’s edge just stops it."
        ),
        source=PUBLISHED,
    ),
    "area-attack": RuleWords(
        later("Expansive Wave and Spray"),
        later(
            "A Wave reaches everyone in sight and in range, and a Spray everyone under its template, friends "
            "included. Each needs a hit roll of its own, and halves the damage, down to 1, by passing an Agility "
            "check."
        ),
        later("The halving is published only for Explosive, and with no roll a Defense would count for nothing."),
    ),
    "spray-template": RuleWords(
        later("The Spray template"),
        later(
            "It is a teardrop of the length and width set, with its point on the attacker’s base. "
            "The players can overrule it."
        ),
        later("Its shape was not found."),
    ),
    "powers": RuleWords(
        later("Powers"),
        later(
            "A power costs POW and has a frequency. An Active one is used in its holder’s activation, and a Reactive "
            "one at any time."
        ),
        source=PUBLISHED,
    ),
    "final-phase": RuleWords(
        later("Final phase"),
        later(
            "Characters in their second or third Endurance zone check Stamina, and are KO if they fail. Then "
            "effects that last the round end, and Victory Points are counted."
        ),
        source=PUBLISHED,
    ),
    "waking": RuleWords(
        later("Waking from KO"),
        later("In the Final phase a KO character checks Stamina and, on a pass, wakes knocked down."),
        later("How a KO ends was not found."),
    ),
}
