"""Shows on the overlay what the core says that an action would do."""

import math
from collections.abc import Callable, Collection, Sequence

from carambola.engine.answers import Answer
from carambola.engine.notes import Note
from carambola.engine.openings import Pick
from carambola.engine.state import State
from carambola.skirmish.attacks import UseAttack
from carambola.skirmish.cards import Reach
from carambola.skirmish.characters import Character
from carambola.skirmish.geometry.bodies import body_of
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.moves import Move
from carambola.skirmish.powers import range_of
from carambola.skirmish.previews import preview_attack, preview_move, preview_power, preview_throw, within_grasp
from carambola.skirmish.questions.aiming import Aim
from carambola.skirmish.questions.areas import UnderTemplate
from carambola.skirmish.sighting import LEAST_RANGE
from carambola.skirmish.throw import Throw, grip_of, longest_throw
from carambola.text import number, tr
from carambola_desktop.desk import Desk
from carambola_desktop.skirmish.board.overlay import Overlay
from carambola_desktop.skirmish.intent import Aiming, Attacking, Grabbing, Mode, Moving, UsingPower
from carambola_desktop.wording.phrasebook import listed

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
            case Grabbing(by, power):
                self._emphasise([id for id, objections in within_grasp(state, by, power).items() if not objections])
                self._rings_from_edge(by, [grip_of(Character(state, by), "", power).reach] if power else [])
            case Aiming(by, projectile, power):
                self._emphasise([projectile])
                self._rings_from_edge(by, [LEAST_RANGE, max(longest_throw(Character(state, by), projectile, power), 0)])
            case UsingPower(by):
                printed = mode.at(None).ability(state).power
                if (inches := range_of(printed) if printed else 0) and mode.relocation(state):
                    self._overlay.show_rings(body_of(state, by).at, [inches])
                elif inches:
                    self._rings_from_edge(by, [inches])
            case Attacking(_, attack) if attack.reach is Reach.SPRAY:
                pass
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

    def show_template(self, state: State, attack: UseAttack) -> list[str]:
        """Whom a Spray or a Wave reaches."""
        area = attack.area(state)
        if isinstance(area, UnderTemplate):
            self._overlay.show_band(area.outline())
        else:
            self._rings_from_edge(attack.by, [area.inches])
        return area.measure()

    def show_spray(self, attack: UseAttack, pointer: Point) -> bool:
        state = self._desk.state
        caught, objections = self.show_template(state, attack), preview_attack(state, attack)
        reading = tr("Catches {names}").format(names=listed([self._desk.piece_name(id) for id in caught]))
        self._judge(objections, reading if caught else tr("Catches nobody"), pointer, _BELOW_TARGET)
        self._emphasise(caught)
        return not objections

    def show_power(self, mode: UsingPower, aim: Aim) -> bool:
        state = self._desk.state
        own, objections = body_of(state, mode.by), preview_power(state, mode.at(aim))
        if isinstance(aim, str):
            other = body_of(state, aim)
            at, inches, clearance = other.at, own.distance_to(other), _BELOW_TARGET
        else:
            at, inches, clearance = aim, math.dist(own.at, aim), _ABOVE_POINTER
        relocates = mode.relocation(state) is not None
        is_measured = relocates or (isinstance(aim, str) and aim != mode.by)
        self._judge(objections, f"{number(inches, 1)}″" if is_measured else mode.power, at, clearance)
        self._overlay.show_line([own.at, at])
        if relocates:
            self._overlay.show_ghost(own.outline, at)
        self._emphasise([id for id in (aim, mode.friend) if isinstance(id, str)])
        return not objections

    def show_suggested(self, step: Pick) -> None:
        points = [option.value for option in step.options]
        self._overlay.show_spots(points, body_of(self._desk.state, step.who).outline.radius)

    def show_picked(self, step: Pick, point: Point) -> None:
        own, allowed = body_of(self._desk.state, step.who), step.fits(Answer(choice=point))
        self._overlay.allow(allowed)
        self._overlay.say(f"{number(math.dist(own.at, point), 1)}″", point, _ABOVE_POINTER)
        self._overlay.show_line([own.at, point])
        self._overlay.show_ghost(own.outline, point)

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
