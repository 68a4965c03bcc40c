import math
from random import Random

import pytest
import shapely

from carambola.skirmish.geometry.bodies import Body
from carambola.skirmish.geometry.outlines import circle, core, rectangle
from carambola.skirmish.geometry.sight import can_see
from support.skirmish_tables import blue, box, crate, giant, refusal


def wall(x, height, y=18, length=12, id="wall"):
    return box(id, x, y, rect=(0.5, length), height=height, size=6)


@pytest.mark.parametrize(
    ("pieces", "seen"),
    [
        ([wall(16, 1.4), blue("target", 19)], True),
        ([wall(16, 1.9), blue("target", 19)], True),
        ([wall(16, 2.3), blue("target", 19)], False),
        ([wall(18, 1.4), blue("target", 19, state="knocked-down")], False),
        ([wall(16, 8, 15, 5.98), wall(16, 8, 21, 5.98, "other"), blue("target", 19)], True),
        ([wall(16, 8, 15, 6), wall(16, 8, 21, 6, "other"), blue("target", 19)], False),
        ([wall(14.5, 8, 15.3, 6), wall(15.1, 8, 20.7, 6, "other"), blue("target", 19)], False),
        ([wall(16, 8, 15.7, 6), blue("target", 19)], True),
        ([box("silo", 16, radius=1.2, height=8), blue("target", 19)], False),
        ([box("post", 16, radius=0.6, height=8), blue("target", 19)], True),
        ([blue("huge", 16, base_mm=120, height=9), blue("target", 19)], True),
        ([box("tower", 19, rect=(6, 6), height=8), blue("target", 16.7, on="tower")], True),
        ([box("tower", 19, rect=(6, 6), height=8), blue("target", 21, on="tower")], False),
    ],
)
def test_line_of_sight(pieces, seen):
    assert refusal(giant(), crate(), *pieces) == (None if seen else "no-line-of-sight")


def test_the_projectile_does_not_block_the_view():
    assert refusal(giant(), crate(rect=(2, 12), height=9), blue("target", 19)) is None


def test_a_roof_hides_its_own_foot():
    roof = box("roof", 10, rect=(12, 12), height=8, size=8)
    pieces = giant(on="roof"), blue("victim", 11.8, on="roof"), roof
    assert refusal(*pieces, blue("target", 16.7), throw="victim") == "no-line-of-sight"


def seen_by_brute_force(viewer, target, scenery, grown):
    """Tries lines between many points of the two tops, stepping along each."""

    def rim(body):
        turns = (index * math.tau / 20 for index in range(20))
        return [
            (body.at[0] + body.outline.radius * math.cos(a), body.at[1] + body.outline.radius * math.sin(a))
            for a in turns
        ]

    lines = shapely.linestrings([[start, end] for start in rim(viewer) for end in rim(target)])
    for body in scenery:
        inside = shapely.intersection(lines, core(body.outline, body.at).buffer(body.outline.radius + grown))
        clear = []
        for line, part in zip(lines, inside, strict=True):
            shares = (
                [] if part.is_empty else shapely.line_locate_point(line, shapely.points(part.coords), normalized=True)
            )
            clear.append(all(viewer.top + (target.top - viewer.top) * share >= body.top + grown for share in shares))
        lines = lines[clear]
    return len(lines) > 0


def test_it_agrees_with_brute_force_on_all_but_the_closest_calls():
    rng, verdicts = Random(1), []
    for _ in range(40):
        viewer = Body("viewer", (10, 18), circle(1.18), rng.choice([0, 0, 2]), 3, False)
        target = Body("target", (20, rng.uniform(16, 20)), circle(0.59), rng.choice([0, 0, 3]), 1.5, False)
        outlines = [
            rectangle(rng.uniform(0.3, 3), rng.uniform(1, 3), rng.uniform(0, 180)),
            circle(rng.uniform(0.4, 1.2)),
        ]
        scenery = [
            Body("", (rng.uniform(14, 16), rng.uniform(17, 19)), each, 0, rng.uniform(1.5, 7), True)
            for each in outlines
        ]
        verdicts.append(can_see(viewer, target, scenery))
        assert seen_by_brute_force(viewer, target, scenery, -0.06 if verdicts[-1] else 0.02) == verdicts[-1]
    assert 8 < sum(verdicts) < 32
