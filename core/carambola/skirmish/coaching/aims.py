"""Where a throw is worth aiming. A point needs no hit roll, so the lines through and between enemies are tried too."""

import math
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations
from typing import Any

from carambola.coaching.aims import Aim, Aiming, Spot
from carambola.engine.state import State
from carambola.engine.steps import Action
from carambola.skirmish import rules
from carambola.skirmish.attacks import UseAttack
from carambola.skirmish.cards import base_radius
from carambola.skirmish.characters import Character, are_friends
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.moves import Move
from carambola.skirmish.pieces import Figure, piece
from carambola.skirmish.powers import UsePower
from carambola.skirmish.previews import preview_refusals
from carambola.skirmish.prospects import enemies_of, prospects
from carambola.skirmish.questions.path import PathAhead
from carambola.skirmish.scenarios.deploying import Deploy
from carambola.skirmish.throw import Throw, longest_throw

_SLACK = 0.05
_GRAZE = 0.9
"""Inches to one side of an enemy, which may spare a friend or catch a second enemy."""
_ONE_SWEEP = 4.0
"""Enemies further apart than this, across the line, cannot both be struck."""
_MOST_ENEMIES = 10
_FILE_FIELDS = {"attack": "with", "power": "with", "friend": "projectile"}


class SkirmishAiming(Aiming):
    def aims(self, state: State, who: str) -> Iterator[Aim]:
        if state.find(Figure, who) is None:
            return
        for prospect in prospects(state, who):
            throws = (
                [each for each in prospect.actions() if isinstance(each, Throw)] if prospect.name == "throw" else []
            )
            yield from (Aim(each, 1.0 if isinstance(each.at, str) else 0.0) for each in throws)
            for throw in {each.projectile: each for each in throws}.values():
                yield from (Aim(each, 0.5) for each in through_enemies(state, throw, closely=True))

    def likeness(self, state: State, action: Action) -> Hashable:
        if (
            not isinstance(action, Throw)
            or isinstance(action.at, str)
            or are_friends(state, action.by, action.projectile)
        ):
            return action
        path = PathAhead(
            name="path",
            rule=rules.FLIGHT,
            who=action.projectile,
            owner="",
            state=state,
            thrower=action.by,
            aim=action.at,
            sails_over=False,
        ).measure()
        return action.by, action.projectile, action.power, path.leaves_table, *(each.id for each in path.in_the_way)

    def course(self, state: State, action: Action) -> list[Spot]:
        aims: list[str | Point | None] = [action.missile or action.actor]
        if isinstance(action, Move | Deploy):
            aims += [*(action.via if isinstance(action, Move) else ()), action.to]
        elif isinstance(action, Throw | UseAttack | UsePower):
            aims.append(action.at)
        return list(dict.fromkeys(piece(state, aim).at if isinstance(aim, str) else aim for aim in aims if aim))

    def written(self, action: Action) -> dict[str, Any]:
        fields = super().written(action)
        if isinstance(action, Throw) and action.power:
            fields["do"] = "power"
        if isinstance(action, Throw | UseAttack | UsePower):
            return {_FILE_FIELDS.get(name, name): value for name, value in fields.items()}
        return fields


def through_enemies(state: State, throw: Throw, *, closely: bool) -> Iterator[Throw]:
    """The same projectile, thrown at points that take it through one enemy or two."""
    thrower, start = Character(state, throw.by), piece(state, throw.projectile).at
    centre = thrower.figure.at
    far = longest_throw(thrower, throw.projectile, throw.power) + base_radius(thrower.card) - _SLACK
    enemies = [piece(state, id).at for id in enemies_of(state, throw.by) if id != throw.projectile]
    near = sorted(
        (at for at in enemies if math.dist(at, centre) <= far + _ONE_SWEEP / 2), key=lambda at: math.dist(at, centre)
    )
    points: list[Point] = []
    for mark in _marks(start, near[:_MOST_ENEMIES], closely):
        points += [_farthest(start, mark, centre, far), *([mark] if closely else [])]
    for x, y in dict.fromkeys((round(x, 2), round(y, 2)) for x, y in points):
        if not preview_refusals(state, aimed := throw.but(at=(x, y))):
            yield aimed


def _marks(start: Point, enemies: Sequence[Point], closely: bool) -> Iterator[Point]:
    yield from enemies
    for one, other in combinations(enemies, 2):
        across = _across(start, one)
        if abs((other[0] - one[0]) * across[0] + (other[1] - one[1]) * across[1]) <= _ONE_SWEEP:
            yield (one[0] + other[0]) / 2, (one[1] + other[1]) / 2
    for x, y in enemies if closely else ():
        dx, dy = _across(start, (x, y))
        yield from ((x + dx * inches, y + dy * inches) for inches in (_GRAZE, -_GRAZE))


def _across(start: Point, end: Point) -> Point:
    length = math.dist(start, end) or 1
    return (start[1] - end[1]) / length, (end[0] - start[0]) / length


def _farthest(start: Point, mark: Point, centre: Point, far: float) -> Point:
    """Where the line from `start` through `mark` leaves the circle of the thrower's range."""
    length = math.dist(start, mark) or 1
    dx, dy = (mark[0] - start[0]) / length, (mark[1] - start[1]) / length
    x, y = start[0] - centre[0], start[1] - centre[1]
    along = x * dx + y * dy
    inches = -along + math.sqrt(max(along**2 - x**2 - y**2 + far**2, 0))
    return start[0] + dx * inches, start[1] + dy * inches


AIMING = SkirmishAiming()
