"""Shows on the overlay what the core says that an action would do."""

from collections.abc import Callable, Collection, Sequence

from carambola.engine.notes import Note
from carambola.engine.state import State
from carambola.skirmish.attacks import UseAttack
from carambola.skirmish.cards import Reach
from carambola.skirmish.characters import Character
from carambola.skirmish.geometry.bodies import body_of
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.moves import Move
from carambola.skirmish.previews import preview_attack, preview_move, preview_throw, within_grasp
from carambola.skirmish.sighting import LEAST_RANGE
from carambola.skirmish.throw import Throw, longest_throw
from carambola.text import number, tr
from carambola_desktop.desk import Desk
from carambola_desktop.skirmish.board.overlay import Overlay
from carambola_desktop.skirmish.intent import Aiming, Attacking, Grabbing, Mode, Moving

_ABOVE_POINTER = 1.6
_BELOW_TARGET = -2.6


class Previewer:
    def __init__(self, desk: Desk, overlay: Overlay, emphasise: Callable[[Collection[str]], None]) -> None:
        self._desk = desk
        self._overlay = overlay
        self._emphasise = emphasise

    def show_reach(self, mode: Mode) -> None:
        """What stays put while the pointer moves: the ranges, or what can be grabbed."""
        state = self._desk.state
        match mode:
            case Grabbing(by):
                self._emphasise([id for id, objections in within_grasp(state, by).items() if not objections])
            case Aiming(by, projectile):
                self._emphasise([projectile])
                self._rings_from_edge(by, [LEAST_RANGE, max(longest_throw(Character(state, by), projectile), 0)])
            case Attacking(by, attack):
                self._rings_from_edge(
                    by, [LEAST_RANGE, attack.range] if attack.reach is Reach.RANGED else [attack.range]
                )
            case Moving(by):
                self._overlay.show_rings(body_of(state, by).at, Character(state, by).speeds)

    def show_course(self, state: State, throw: Throw) -> None:
        """The path of a throw that is being resolved."""
        if path := preview_throw(state, throw).path:
            self._overlay.allow(True)
            if path.course:
                self._overlay.show_sweep(path.course)

    def show_throw(self, throw: Throw, pointer: Point) -> bool:
        """Also says whether the rules allow it, as the others do."""
        (flight, objections, sighting), path = preview_throw(self._desk.state, throw)
        if sighting is None or path is None or path.course is None:
            self._overlay.clear_pointer()
            self._emphasise([throw.projectile])
            return False
        self._judge(objections, f"{number(sighting.distance, 1)}″", pointer, _BELOW_TARGET)
        self._overlay.show_sweep(path.course)
        aimed = [flight.aim] if isinstance(flight.aim, str) else []
        self._emphasise([throw.projectile, *aimed, *path.riders, *(obstacle.id for obstacle in path.in_the_way)])
        return not objections

    def show_attack(self, attack: UseAttack, target: str) -> bool:
        state = self._desk.state
        own, other = body_of(state, attack.by), body_of(state, target)
        objections = preview_attack(state, attack)
        self._judge(objections, f"{number(own.distance_to(other), 1)}″", other.at, _BELOW_TARGET)
        self._overlay.show_line([own.at, other.at])
        self._emphasise([target])
        return not objections

    def show_move(self, move: Move) -> None:
        way, cost, _, objections = preview_move(self._desk.state, move)
        text = tr("{inches}″ for {cost} POW, climbing") if way.climbs else tr("{inches}″ for {cost} POW")
        self._judge(objections, text.format(inches=number(way.distance, 1), cost=cost), way.trail[-1], _ABOVE_POINTER)
        self._overlay.show_line(way.trail)
        self._overlay.show_ghost(body_of(self._desk.state, move.by).outline, way.trail[-1])

    def _judge(self, objections: Sequence[Note], otherwise: str, at: Point, clearance: float) -> None:
        self._overlay.allow(not objections)
        self._overlay.say(self._desk.words.say(objections[0]) if objections else otherwise, at, clearance)

    def _rings_from_edge(self, id: str, inches: Sequence[float]) -> None:
        body = body_of(self._desk.state, id)
        self._overlay.show_rings(body.at, [body.outline.radius + each for each in inches])
