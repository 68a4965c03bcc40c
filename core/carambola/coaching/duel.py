"""Whole matches between computer coaches, and the output of `carambola duel`."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from carambola.coaching.coaches import NAMES, Coach, coach_named
from carambola.coaching.own_coaches import SeatedCoach, own_coach
from carambola.coaching.playing import play_an_action
from carambola.coaching.positions import IllegalAction
from carambola.coaching.tactics import Tactics, tactics_of
from carambola.engine.document import IllegalChange
from carambola.engine.game import Game, Roster
from carambola.engine.match import Match
from carambola.files.errors import UnusableFile, system_cause
from carambola.files.matches import encode_match
from carambola.files.saving import write_atomically
from carambola.files.teams import sample_rosters
from carambola.library.importing import read_members
from carambola.text import tr


class UnfairDuel(Exception):
    """The coaches or the teams do not make a match. The message is ready to show."""


class Duel:
    def __init__(self, game: str, names: Sequence[str], teams: Sequence[Path], *, seed: int, short: bool) -> None:
        self._tactics, self._seed, self._short = tactics_of(game), seed, short
        self._names = [name.strip() if ":" in name else name.strip().lower() for name in names]
        self._makers, sides = list(map(_maker_of, self._names)), self._tactics.game.teams
        if len(names) not in sides:
            message = tr("the number of coaches for this game must be {numbers}")
            raise UnfairDuel(message.format(numbers=" / ".join(map(str, sides))))
        self._rosters = rosters_from(teams, self._tactics)

    def new_match(self, number: int) -> tuple[Match, list[Coach]]:
        """The coaches take each seat in turn, with its team. Then the teams move on, and the game's own choices."""
        count, rosters = len(self._names), self._rosters
        lap, turn = divmod(number, count)
        seated = [rosters[(lap + seat) % len(rosters)] for seat in range(count)]
        match = Match.new(self._tactics.game, self._tactics.duel_plan(seated, short=self._short, variant=lap))
        match.rng = Random(f"dice {self._seed} {number}")
        teams = list(match.game.standing(match.state).scores)
        return match, [
            make(self._tactics, teams[(nth + turn) % count], Random(f"coach {self._seed} {number} {nth}"))
            for nth, make in enumerate(self._makers)
        ]

    def play(self, number: int) -> tuple[Match, list[Coach]]:
        match, coaches = self.new_match(number)
        while not match.game.standing(match.state).finished:
            try:
                play_an_action(match, self._tactics, {coach.team: coach for coach in coaches})
            except IllegalAction as error:
                message = tr("in match {number}, a coach broke the rules: {cause}")
                raise UnfairDuel(message.format(number=number + 1, cause=error)) from error
        return match, coaches

    def report(self, matches: int, folder: Path | None, tell: Callable[[str], object]) -> dict[str, Any]:
        wins, results = [0] * len(self._names), []
        if folder:
            _make(folder)
        for number in range(matches):
            match, coaches = self.play(number)
            standing = match.game.standing(match.state)
            for nth, coach in enumerate(coaches):
                wins[nth] += standing.winners == (coach.team,)
            scores = [standing.scores[coach.team] for coach in coaches]
            results.append({"scores": scores, "actions": len(match.done), "seats": [each.team for each in coaches]})
            if folder:
                who = "-".join(name.rpartition(":")[2] for name in self._names)
                name = f"{match.game.name}-{who}-{self._seed}-{number + 1:03}.carambola"
                write_atomically(folder / name, b"".join(encode_match(match)))
            tell(f"{number + 1}/{matches}  {' : '.join(map(str, scores))}")
        return {"wins": wins, "draws": matches - sum(wins), "matches": results}


def _maker_of(name: str) -> Callable[[Tactics, str, Random], Coach]:
    if name in NAMES:
        return partial(coach_named, name)
    if ":" not in name:
        message = tr("there is no coach called “{name}”; try: {names}")
        raise UnfairDuel(message.format(name=name, names=", ".join((*NAMES, "module:Class"))))
    try:
        return partial(SeatedCoach, own_coach(name))
    except LookupError as error:
        raise UnfairDuel(tr("the coach “{name}” cannot be loaded: {cause}").format(name=name, cause=error)) from error


def rosters_from(paths: Sequence[Path], tactics: Tactics) -> Sequence[Roster]:
    """With no files, the sample teams."""
    return [each for path in paths for each in _rosters_in(path, tactics.game)] or sample_rosters(tactics.game.name)


def _rosters_in(path: Path, game: Game) -> Sequence[Roster]:
    imported = read_members(path)
    rosters = [each for part in (imported, *imported.more) if part.game == game.name for each in part.rosters]
    if imported.game != game.name and not rosters:
        raise UnusableFile(path, tr("this team is for another game"))
    if not (rosters := [each for each in rosters if each.members]):
        raise UnusableFile(path, tr("it holds no team"))
    for roster in rosters:
        try:
            Match.new(game, tactics_of(game.name).duel_plan([roster] * game.teams[-1], short=True, variant=0))
        except IllegalChange as error:
            raise UnusableFile(path, str(error)) from error
    return rosters


def _make(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:
        raise UnusableFile(folder, tr("it is a file, not a folder")) from error
    except OSError as error:
        raise UnusableFile(folder, system_cause(error)) from error
