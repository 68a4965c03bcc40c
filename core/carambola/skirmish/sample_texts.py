"""The texts on the sample teams' powers, which are shown in the players' language, and what they do."""

from carambola.skirmish.shapes import Bestow, Charge, Heal, Influence, Relocate, Shape
from carambola.text import later, tr

SAMPLE_POWERS: dict[str, Shape] = {
    later("+1 Strength and +1 Attack until the end of the round."): Bestow(
        influence=Influence(changes={"strength": 1, "attack": 1})
    ),
    later("An ally within 4″ gains +2 Physical Defense until the end of the round."): Bestow(
        whom="friend", inches=4, influence=Influence(changes={"defense": 2})
    ),
    later("An ally in contact heals 2 damage."): Heal(whom="friend", inches=0, amount=2),
    later("Place this character anywhere within 6″."): Relocate(how="place", inches=6),
    later("An enemy within 8″ has −2 Attack until the end of the round."): Bestow(
        whom="enemy", inches=8, influence=Influence(changes={"attack": -2})
    ),
    later("Every ally within 6″ gains 1 POW."): Charge(whom="friends", inches=6),
}
SAMPLE_TEXTS = frozenset(SAMPLE_POWERS)


def card_text(text: str) -> str:
    """A sample's text translated; anything that a player wrote, as it is."""
    return tr(text) if text in SAMPLE_TEXTS else text
