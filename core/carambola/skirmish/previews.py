"""What a piece can do, and what an action would do, found by running the rules themselves as far as the first die."""

from typing import NamedTuple

from carambola.engine.notes import Note, note
from carambola.engine.questions import MEASURED
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps, T
from carambola.skirmish import rules
from carambola.skirmish.attacks import UseAttack
from carambola.skirmish.characters import Character
from carambola.skirmish.geometry.bodies import bodies, body_of
from carambola.skirmish.moves import Fare, Move
from carambola.skirmish.pieces import pieces_in_play
from carambola.skirmish.questions.fields import has_board
from carambola.skirmish.questions.path import Path
from carambola.skirmish.throw import LEAST_RANGE, Declared, Throw, cannot_grab, cannot_throw, longest_throw


class ThrowPreview(NamedTuple):
    declared: Declared
    path: Path | None


def measured(rule: Steps[T]) -> T:
    """Runs a rule that only asks questions, and lets the board answer them."""
    try:
        next(rule)
        while True:
            rule.send(MEASURED)
    except StopIteration as end:
        result: T = end.value
        return result


def preview_throw(state: State, throw: Throw) -> ThrowPreview:
    declared = measured(throw.declare(Play(state)))
    return ThrowPreview(declared, declared.flight.path_question().measure() if declared.sighting else None)


def preview_move(state: State, move: Move) -> Fare:
    return measured(move.price(Play(state)))


def preview_attack(state: State, attack: UseAttack) -> list[Note]:
    return measured(attack.objections(Play(state)))


def within_grasp(state: State, id: str) -> dict[str, list[Note]]:
    """The pieces in contact with a character, each with what stands against grabbing it."""
    thrower, own = Character(state, id), body_of(state, id)
    touching = [body.id for body in bodies(state, but=(id,)) if own.touches(body)]
    return {other: measured(cannot_grab(Play(state), thrower, other)) for other in touching}


def why_no_throw(state: State, id: str) -> list[Note]:
    """What stands against every throw that a character could declare."""
    thrower = Character(state, id)
    if objections := cannot_throw(thrower):
        return objections
    if longest_throw(thrower, "") <= LEAST_RANGE:
        return [note("too-weak", rules.RANGE, who=id, strength=thrower.stat("strength"))]
    if not has_board(state):
        return []
    grasp = within_grasp(state, id)
    if any(not against for against in grasp.values()):
        return []
    return next(iter(grasp.values()), [note("nothing-to-grab", rules.GRAB)])


def others_in_play(state: State, id: str) -> list[str]:
    return [each.id for each in pieces_in_play(state) if each.id != id]
