"""Every skill, attack effect and power. Importing this package puts them in `traits.TRAITS`."""

from carambola.skirmish.effects import (
    areas,
    bestowing,
    by_hand,
    command,
    fighting,
    going,
    oddities,
    protection,
    reactions,
    rerolls,
    riders,
    senses,
    throwing,
    upkeep,
)

__all__ = [
    "areas",
    "bestowing",
    "by_hand",
    "command",
    "fighting",
    "going",
    "oddities",
    "protection",
    "reactions",
    "rerolls",
    "riders",
    "senses",
    "throwing",
    "upkeep",
]
