"""What a sheet calls a player's size and attributes."""

from carambola.brutal_ball.sheets import ATTRIBUTES, Size
from carambola.text import later, tr

SIZE_NAMES = {
    Size.TINY: later("Tiny"),
    Size.SMALL: later("Small"),
    Size.STUBBY: later("Stubby"),
    Size.MEDIUM: later("Medium"),
    Size.BURLY: later("Burly"),
    Size.LARGE: later("Large"),
    Size.HUGE: later("Huge"),
}
INITIALS = dict(zip(ATTRIBUTES, ("MO", "CO", "CA", "BL", "PL", "FU", "AG", "RE", "BA", "LA", "AT"), strict=True))
"""As the game's own tables head them."""


def size_name(size: Size) -> str:
    return tr(SIZE_NAMES[size])
