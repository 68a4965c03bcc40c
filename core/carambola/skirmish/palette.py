"""Ready-made scenery. Size, DA and SP follow the game's table; the measurements suit 35 mm models."""

from typing import NamedTuple

from carambola.skirmish.pieces import Structure
from carambola.text import later


class Entry(NamedTuple):
    name: str
    structure: Structure


def _box(length: float, width: float, height: float, *, size: int, da: int = 0, sp: int) -> Structure:
    return Structure(rect=(length, width), height=height, size=size, da=da, sp=sp)


def _round(radius: float, height: float, *, size: int, da: int = 0, sp: int) -> Structure:
    return Structure(radius=radius, height=height, size=size, da=da, sp=sp)


_CASTLE = ((-4.0, -4.0), (4.0, -4.0), (4.0, 0.0), (0.0, 0.0), (0.0, 4.0), (-4.0, 4.0))
PALETTE = {
    "barrel": Entry(later("Barrel"), _round(0.45, 1, size=1, sp=1)),
    "bench": Entry(later("Street bench"), _box(1.6, 0.6, 0.6, size=1, sp=2)),
    "crate": Entry(later("Crate"), _box(1.2, 1.2, 1.2, size=2, sp=2)),
    "motorbike": Entry(later("Motorbike"), _box(1.7, 0.6, 0.9, size=2, sp=2)),
    "container": Entry(later("Container"), _box(2, 2, 2, size=3, sp=3)),
    "car": Entry(later("Car"), _box(3.4, 1.5, 1.1, size=3, sp=3)),
    "tree": Entry(later("Tree"), _round(0.9, 4, size=3, sp=2)),
    "bus-stop": Entry(later("Bus stop"), _box(3, 1.2, 2, size=3, sp=2)),
    "wall": Entry(later("Wall"), _box(5, 0.5, 2, size=4, sp=3)),
    "shed": Entry(later("Shed"), _box(3, 2.5, 2.2, size=4, sp=3)),
    "lorry": Entry(later("Lorry"), _box(5.5, 2, 2.5, size=5, da=1, sp=3)),
    "bus": Entry(later("Bus"), _box(7, 2, 2.4, size=5, da=1, sp=3)),
    "aircraft": Entry(later("Light aircraft"), _box(5.5, 4.5, 1.8, size=5, da=1, sp=2)),
    "tank": Entry(later("Tank"), _box(4.6, 2.8, 1.9, size=6, da=1, sp=4)),
    "house": Entry(later("Small house"), _box(5, 4, 3, size=6, da=1, sp=4)),
    "crane": Entry(later("Crane"), _box(2.5, 2.5, 7, size=6, da=1, sp=3)),
    "building": Entry(later("Building"), _box(6, 6, 5, size=7, da=2, sp=6)),
    "silo": Entry(later("Silo"), _round(1.8, 6, size=7, da=2, sp=4)),
    "skyscraper": Entry(later("Skyscraper"), _box(6, 6, 12, size=9, da=2, sp=10)),
    "castle": Entry(later("Castle"), Structure(polygon=_CASTLE, height=6, size=8, da=2, sp=8)),
}
