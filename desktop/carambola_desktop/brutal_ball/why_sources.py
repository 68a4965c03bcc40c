"""Where the published rules were found, and where they run out."""

from carambola.text import later

BLOG = later("The opening of another chapter on the game’s blog at OcioZero")
