"""Match files."""

from pathlib import Path
from typing import Any

from carambola.engine.answers import StepKey
from carambola.engine.clocks import Clocks
from carambola.engine.match import Match, Progress
from carambola.engine.openings import Offering, Pick
from carambola.engine.seats import Seat
from carambola.engine.setup import Setup, Team
from carambola.engine.steps import Choice
from carambola.engine.values import Value
from carambola.files.documents import (
    StoredAnswer,
    check_faults,
    decode_answers,
    decode_document,
    encode_answers,
    encode_document,
)
from carambola.files.errors import UnusableFile
from carambola.files.formats import game_of, upgraded
from carambola.files.json_files import validated
from carambola.games import game_named
from carambola.text import tr


class _StoredProgress(Value):
    action: dict[str, Any]
    answers: tuple[StoredAnswer, ...]
    used: int
    """How many of the answers led to the current step."""
    waits_at: str | None = None
    """That step's name. Format 1 lacks it, and never waited at an optional rule."""
    paused_at: tuple[str, str, int] | None = None
    suggested: tuple[StoredAnswer, ...] = ()


def encode_match(match: Match) -> list[bytes]:
    progress = None
    if match.progress and match.run:
        progress = {
            "action": match.progress.action.model_dump(mode="json"),
            "answers": encode_answers(match.progress.answers),
            "used": _used(match),
            "waits_at": match.run.key.step,
            "paused_at": match.progress.paused_at,
            "suggested": encode_answers(match.progress.suggested),
        }
    clocks = {"clocks": match.clocks} if match.clocks.in_use else {}
    return encode_document(match, {"game": match.game.name, "in_progress": progress, **clocks})


def decode_match(data: dict[str, Any], path: Path) -> tuple[Match, list[str]]:
    """The match, and warnings to show."""
    data = upgraded(data, Match.file_format, path)
    game = game_named(game_of(data, path))
    del data["game"]
    progress, clocks = data.pop("in_progress", None), data.pop("clocks", None)
    match = Match(game, *decode_document(data, (Setup, Team, Seat, *game.records), path))
    if match.state.find(Setup) is None:
        raise UnusableFile(path, tr("this is missing"), "state.setup")
    check_faults(match, path)
    if clocks is not None:
        match.clocks = validated(Clocks, clocks, path, ("clocks",))
    if progress is None:
        return match, []
    return match, _resume(match, validated(_StoredProgress, progress, path, ("in_progress",)))


def _resume(match: Match, stored: _StoredProgress) -> list[str]:
    action = match.action_from(stored.action)
    if action is not None and action.fits(match.state):
        pause = stored.paused_at and StepKey(*stored.paused_at)
        match.resume(Progress(action, decode_answers(stored.answers), pause, decode_answers(stored.suggested)))
        _pass_over_new_choices(match, stored)
        if match.step and _used(match) >= stored.used:
            return []
        match.resume(Progress(action, {}))
        if match.step:
            return [tr("The dice of the action in progress no longer fit, so it starts again. Nothing else is lost.")]
    match.cancel()
    return [tr("The action in progress could not be taken up; please declare it again. Nothing else is lost.")]


def _pass_over_new_choices(match: Match, stored: _StoredProgress) -> None:
    """A choice that the rules did not yet offer when the file was saved takes its first option, so its dice fit."""
    used = stored.used
    while match.progress and match.run and isinstance(step := match.step, Choice):
        is_new = _used(match) < used or (stored.waits_at is None and isinstance(step, Offering | Pick))
        if not is_new or match.run.key in match.progress.answers:
            return
        answers = {**match.progress.answers, match.run.key: Choice.default(step)}
        match.resume(match.progress._replace(answers=answers))
        used += 1


def _used(match: Match) -> int:
    return sum(taken.asked for taken in match.run.trail) if match.run else 0
