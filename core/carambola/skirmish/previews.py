"""What a piece can do, and what an action would do, found by running the rules themselves as far as the first die."""

from typing import NamedTuple

from carambola.engine.notes import Note, note
from carambola.engine.state import State
from carambola.engine.steps import Play
from carambola.skirmish import rules
from carambola.skirmish.attacks import UseAttack
from carambola.skirmish.characters import Character
from carambola.skirmish.geometry.bodies import CONTACT, bodies, body_of
from carambola.skirmish.moves import Fare, Move
from carambola.skirmish.pieces import pieces_in_play
from carambola.skirmish.powers import UsePower
from carambola.skirmish.questions.fields import has_board
from carambola.skirmish.questions.measuring import as_far_as_known, measured
from carambola.skirmish.questions.path import Path
from carambola.skirmish.sighting import LEAST_RANGE
from carambola.skirmish.throw import Declared, Throw, cannot_grab, cannot_throw, grip_of, longest_throw

_OUT_OF_REACH = ("not-in-contact", "out-of-reach")


class ThrowPreview(NamedTuple):
    declared: Declared
    path: Path | None


def preview_throw(state: State, throw: Throw) -> ThrowPreview:
    declared = measured(throw.declare(Play(state)))
    return ThrowPreview(declared, declared.flight.path_question().measure() if declared.sighting else None)


def preview_refusals(state: State, throw: Throw) -> list[Note]:
    """With miniatures, only what is known before anything is measured."""
    if has_board(state):
        return measured(throw.declare(Play(state))).objections
    thrower = Character(state, throw.by)
    return as_far_as_known(state, cannot_grab(Play(state), thrower, throw.projectile, throw.power), [])


def preview_move(state: State, move: Move) -> Fare:
    return measured(move.price(Play(state)))


def preview_attack(state: State, attack: UseAttack) -> list[Note]:
    return as_far_as_known(state, attack.objections(Play(state)), [])


def preview_power(state: State, power: UsePower) -> list[Note]:
    return as_far_as_known(state, power.objections(Play(state)), [])


def within_grasp(state: State, id: str, power: str = "") -> dict[str, list[Note]]:
    """The pieces in contact with a character, or in a power's range, each with what stands against grabbing it."""
    thrower = Character(state, id)
    own, reach = body_of(state, id), max(grip_of(thrower, "", power).reach, CONTACT)
    near = (body.id for body in bodies(state, but=(id,)) if own.is_near(body, reach))
    grasp = {other: measured(cannot_grab(Play(state), thrower, other, power)) for other in near}
    return {other: why for other, why in grasp.items() if not why or why[0].code not in _OUT_OF_REACH}


def why_no_throw(state: State, id: str, power: str = "") -> list[Note]:
    """What stands against every throw that a character could declare."""
    thrower = Character(state, id)
    if objections := cannot_throw(thrower, power):
        return objections
    if longest_throw(thrower, "", power) <= LEAST_RANGE:
        return [note("too-weak", rules.RANGE, who=id, strength=grip_of(thrower, "", power).strength)]
    if not has_board(state):
        return []
    grasp = within_grasp(state, id, power)
    if any(not against for against in grasp.values()):
        return []
    return next(iter(grasp.values()), [note("nothing-in-range" if power else "nothing-to-grab", rules.GRAB)])


def others_in_play(state: State, id: str) -> list[str]:
    return [each.id for each in pieces_in_play(state) if each.id != id]
