"""What "Why?" says of the rules on cards, and of how they combine."""

from carambola.skirmish import effects  # noqa: F401
from carambola.skirmish.traits import TRAITS
from carambola.text import later
from carambola_desktop.skirmish.wording.sources import PUBLISHED
from carambola_desktop.wording.vocabulary import RuleWords

TRAIT_RULES = {
    kind.rule.name: RuleWords(kind.title, kind.text, source=PUBLISHED)
    for kind in TRAITS.values()
    if kind.rule.name.startswith("trait-")
}
CARD_RULES = TRAIT_RULES | {
    "overload-buys": RuleWords(
        later("What an Overload buys"),
        later(
            "Each Overload buys the third die or the attack’s listed effect. Under the “both” setting it buys the two."
        ),
        later("The cards list the effect, and do not say whether the die comes with it."),
    ),
    "reactions": RuleWords(
        later("Reactions"),
        later(
            "A reaction is offered once the attack is paid for, before its roll, and redirections come first. "
            "A cancelled attack stays paid for, and so does one whose target gets out of reach."
        ),
        later("Most cards do not say when."),
    ),
    "aimed-powers": RuleWords(
        later("Aiming a power"),
        later("A power aimed at another character needs line of sight. A character is always in its own range."),
        later("The cards give only a range."),
    ),
    "relocating": RuleWords(
        later("Move, displace and place"),
        later(
            "A move follows the ground: it goes round scenery, or counts the height climbed. To displace goes straight "
            "over anything, and to place ignores the way. None is the round’s move."
        ),
        later("The cards use the three words without defining them."),
    ),
    "by-hand": RuleWords(
        later("Rules left to the players"),
        later(
            "A starred skill, or a power whose wording is not known, is shown before the rolls that it may affect. "
            "The players apply it, and the odds leave it out and say so."
        ),
        later("One name can carry different rules, so none is guessed."),
    ),
    "passing": RuleWords(
        later("Passing"),
        later(
            "A side that passes lets its rival activate again. "
            "It has one Pass a round for each Strategist, plus any set."
        ),
        later("Strategist is published, but the basic right to pass was not found."),
    ),
    "deployment-zone": RuleWords(
        later("Deployment zones"),
        later("Unless the scenario says otherwise, each side’s zone is a strip along its own edge of the table."),
        later("No zone’s size was found."),
    ),
}
