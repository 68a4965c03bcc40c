"""Whether an aim is in range and can be seen, with whatever hides it or sees further."""

from carambola.engine.notes import Note, Rule, note
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps
from carambola.skirmish import rules
from carambola.skirmish.blows import Assault
from carambola.skirmish.in_force import audience, audience_of
from carambola.skirmish.moments import Looking, Targeting
from carambola.skirmish.questions.aiming import Range, Sighting
from carambola.skirmish.questions.lines import WayRound

LEAST_RANGE = 2


def looking(state: State, by: str, at: str, distance: float, assault: Assault | None) -> Looking:
    return audience_of(state, assault).tell(Looking(state=state, who=at, by=by, distance=distance))


def untargetable(state: State, by: str, target: str) -> list[Note]:
    return audience(state).tell(Targeting(state=state, who=target, by=by)).objections


def hidden(look: Looking) -> list[Note]:
    by = look.hidden_by
    return [note("hidden", by.rule, who=look.who, name=by.name)] if by and not look.goes_round else []


def sight(play: Play, question: Range, most: float, assault: Assault | None) -> Steps[tuple[Sighting, list[Note]]]:
    """How the aim lies, with the distance that counts for range, and what stands against seeing it."""
    sighting = yield from question.ask(play)
    target = question.aim if isinstance(question.aim, str) else ""
    look = looking(play.state, question.who, target, sighting.distance, assault)
    if sighting.seen or (look.through_scenery and (assault is None or look.shoots_through)):
        return sighting, hidden(look)
    if not look.goes_round:
        return sighting, [note("no-line-of-sight", rules.LINE_OF_SIGHT)]
    detour = WayRound(
        name="way-round", rule=rules.MEASURING, who=question.who, owner="", state=play.state, target=target, most=most
    )
    return Sighting(round(sighting.distance + (yield from detour.ask(play)), 6), True), []


def out_of_range(distance: float, most: float, rule: Rule, *, shortened: int = 0) -> list[Note]:
    """The limits of any ranged attack."""
    objections = []
    if distance <= LEAST_RANGE:
        objections.append(note("too-close", rule, inches=distance, least=LEAST_RANGE))
    if distance > most:
        rule = rules.TOUGHNESS if distance <= most + shortened else rule
        objections.append(note("too-far", rule, inches=distance, most=max(most, 0)))
    return objections
