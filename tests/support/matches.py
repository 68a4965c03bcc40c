"""Random answers, and the checks that every match must pass at every step, whatever its game."""

from dataclasses import replace
from pathlib import Path

from carambola.engine.answers import Answer
from carambola.engine.questions import FlagField, NumberField, PickField, Question
from carambola.engine.rolls import Roll
from carambola.engine.steps import ACCEPT_REFUSAL, Choice
from carambola.files.json_files import parse_json
from carambola.files.matches import decode_match, encode_match
from support import brutal_ball_play, skirmish_play

PLAY = {"skirmish": skirmish_play, "brutal-ball": brutal_ball_play}
MOST_STEPS = 2000
"""No action comes near it; one that does is taken never to end."""


def random_answer(step, rng):
    if isinstance(step, Roll):
        spends = ()
        for each in step.spends():
            if rng.random() < 0.2 and step.allows((*spends, each.name)):
                spends += (each.name,)
        return step.rolled(rng, Answer(spends=spends))
    if isinstance(step, Choice):
        return Answer(choice=rng.choice(step.options).value)
    if isinstance(step, Question):
        attempts = (Answer(facts={field.name: _random_fact(field, rng) for field in step.fields()}) for _ in range(200))
        return next(answer for answer in attempts if step.fits(answer))
    return ACCEPT_REFUSAL


def wild_answer(step, rng):
    """As players might: any result that the dice can give, however unlikely, and now and then an overrule."""
    answer = random_answer(step, rng)
    if not isinstance(step, Roll):
        return answer
    overrule = {rng.choice(step.slots).name: rng.randint(1, 4)} if step.slots and rng.random() < 0.1 else {}
    declared = Answer(spends=answer.spends, overrule=overrule)
    possible = [each for chance, each in step.as_declared(declared).branches() if chance > 0.002]
    return replace(rng.choice(possible), spends=declared.spends, overrule=overrule)


def _random_fact(field, rng):
    if isinstance(field, NumberField):
        near = rng.randint(-2, 2) + field.default if rng.random() < 0.5 else field.default
        return min(max(near, field.low), field.high)
    if isinstance(field, FlagField):
        return rng.random() < 0.5
    if isinstance(field, PickField):
        value = rng.choice(field.options).value
        return list(value) if isinstance(value, tuple) else value
    if field.many:
        return rng.sample(list(field.candidates), rng.randint(0, min(2, len(field.candidates))))
    return rng.choice(field.candidates) if field.candidates else field.default


def file_of(match):
    return b"".join(encode_match(match))


def reopened(match):
    """The match through its file, which must change nothing at all."""
    content, path = file_of(match), Path("match.carambola")
    again, warnings = decode_match(parse_json(content.decode(), path), path)
    assert warnings == []
    assert (again.state, again.live_state) == (match.state, match.live_state)
    assert (again.done, again.undone) == (match.done, match.undone)
    assert (again.run and again.run.key) == (match.run and match.run.key)
    assert file_of(again) == content
    again.rng = match.rng
    return again


def check_undo_and_redo(match, before):
    """Just after an action: undo gives back `before` exactly, and redo the state after it."""
    after = match.state
    match.undo()
    assert match.state == before
    match.redo()
    assert match.state == after
