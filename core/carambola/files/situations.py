"""Situation files: reading one, resolving it, and laying it out as a practice table."""

from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from carambola.engine.answers import ImpossibleAnswer
from carambola.engine.driver import Run
from carambola.engine.match import Match, Progress
from carambola.engine.situation import BadLine, Line, Script, Situation
from carambola.engine.steps import Refusal
from carambola.engine.sum_roll import check_faces
from carambola.files.errors import UnusableFile, place_of
from carambola.files.formats import game_of
from carambola.files.json_files import read_json, validated
from carambola.games import game_named
from carambola.text import tr

_ANSWER_FIELDS = ("dice", "sixes", "d8", "choice")
_WHAT_IS_PLAYED = ("action", "then", "answers")


def read_situation(path: Path) -> Situation:
    return decode_situation(read_json(path), path)


def decode_table(data: dict[str, Any], path: Path) -> Situation:
    """A situation's pieces alone. Whatever it says is played on them is ignored."""
    return _decode({name: value for name, value in data.items() if name not in _WHAT_IS_PLAYED}, path)


def decode_situation(data: dict[str, Any], path: Path) -> Situation:
    situation = _decode(data, path)
    if data.get("action") is None:
        raise UnusableFile(path, tr("this is missing"), "action")
    pieces = game_named(situation.game).statuses(situation.state())
    for index, line in enumerate(situation.answers):
        if fault := _fault_in(line, situation):
            raise UnusableFile(path, fault, place_of(("answers", index)))
        if line.who not in pieces:
            cause = tr("there is no piece called “{name}”").format(name=line.who)
            raise UnusableFile(path, cause, place_of(("answers", index, "who")))
    return situation


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turns an answer that does not fit its step into a fault of the file."""
    try:
        yield
    except BadLine as error:
        raise UnusableFile(path, error.cause, place_of(("answers", error.index))) from error


def practice_table(situation: Situation, path: Path) -> Match:
    """A match at the first step of the throw, with the file's answers as suggestions."""
    state, throw = situation.state(), situation.throw()
    with blaming(path):
        played = Run(state, throw).advance(Script(situation.answers).answer_for)
    suggested = {t.key: t.answer for t in played.trail if t.asked and not isinstance(t.step, Refusal)}
    match = Match(game_named(situation.game), state)
    match.resume(Progress(throw, {}, suggested=suggested))
    if match.step is None:
        match.begin(throw)
    return match


def _decode(data: dict[str, Any], path: Path) -> Situation:
    if "format" in data:
        raise UnusableFile(path, tr("it is not a situation file"), "format")
    return validated(game_named(game_of(data, path)).situation, data, path).completed(path)


def _fault_in(line: Line, situation: Situation) -> str | None:
    """What is impossible whether or not the throw reaches the line's step."""
    fields = situation.step_fields()
    if line.step not in fields:
        meant = get_close_matches(line.step, fields, 1) or fields
        return tr("there is no step called “{step}”; try: {steps}").format(step=line.step, steps=", ".join(meant))
    if [name for name in _ANSWER_FIELDS if getattr(line, name) is not None] != [fields[line.step]]:
        return tr("the step “{step}” is answered with “{field}” alone").format(step=line.step, field=fields[line.step])
    try:
        check_faces(line.answer().dice, situation.die)
    except ImpossibleAnswer as error:
        return str(error)
    if line.sixes and min(line.sixes) < 0:
        return tr("the number of sixes cannot be negative")
    return None
