"""The descriptive texts on the sample teams' cards, which are shown in the players' language."""

from carambola.text import later, tr

SAMPLE_TEXTS = frozenset(
    {
        later("+1 Strength and +1 Attack until the end of the round."),
        later("An ally within 4″ gains +2 Physical Defense until the end of the round."),
        later("An ally in contact heals 2 damage."),
        later("Place this character anywhere within 6″."),
        later("An enemy within 8″ has −2 Attack until the end of the round."),
        later("Every ally within 6″ gains 1 POW."),
    }
)


def card_text(text: str) -> str:
    """A sample's text translated; anything that a player wrote, as it is."""
    return tr(text) if text in SAMPLE_TEXTS else text
