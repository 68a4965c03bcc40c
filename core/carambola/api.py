"""The Python interface: start a match, list its actions, play one, get the odds, write a coach. See docs/python.md."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any

from carambola.coaching.coaches import coach_named
from carambola.coaching.duel import rosters_from
from carambola.coaching.own_coaches import Coach
from carambola.coaching.playing import play_through
from carambola.coaching.positions import IllegalAction, Odds, Piece, Position, legal
from carambola.coaching.tactics import tactics_of
from carambola.engine.match import Match
from carambola.engine.setup import Setup
from carambola.files.errors import UnusableFile
from carambola.files.json_files import read_json
from carambola.files.matches import decode_match, encode_match
from carambola.files.saving import write_atomically
from carambola.games import GAME_TITLES

__all__ = ["Coach", "IllegalAction", "Odds", "Piece", "Position", "Table", "UnusableFile", "new_match", "open_match"]


class Table:
    """A match in play, with its dice. Get one from `new_match` or `open_match`."""

    def __init__(self, match: Match, seed: int | None) -> None:
        self._match, self._tactics, match.rng = match, tactics_of(match.game.name), Random(seed)
        teams = match.game.standing(match.state).scores
        self._helpers = {team: coach_named("novice", self._tactics, team, Random(match.rng.random())) for team in teams}

    @property
    def position(self) -> Position:
        return Position(self._tactics, self._match.state)

    def play(self, action: Mapping[str, Any]) -> Position:
        """Rolls its dice. Each side's choices on the way are made as the novice makes them."""
        play_through(self._match, legal(self._tactics, self._match.state, action), self._helpers)
        return self.position

    def save(self, path: str | PathLike[str]) -> None:
        write_atomically(Path(path), b"".join(encode_match(self._match)))


def new_match(
    game: str,
    teams: Sequence[str | PathLike[str]] = (),
    *,
    sides: int = 2,
    short: bool = False,
    seed: int | None = None,
) -> Table:
    if game not in GAME_TITLES:
        raise ValueError(f"there is no game called “{game}”; try: {', '.join(GAME_TITLES)}")
    tactics = tactics_of(game)
    if sides not in tactics.game.teams:
        raise ValueError(f"the number of sides for this game must be {' / '.join(map(str, tactics.game.teams))}")
    rosters = rosters_from([Path(each) for each in teams], tactics)
    seated = [rosters[seat % len(rosters)] for seat in range(sides)]
    return Table(Match.new(tactics.game, tactics.duel_plan(seated, short=short, variant=0)), seed)


def open_match(path: str | PathLike[str], *, seed: int | None = None) -> Table:
    match, _ = decode_match(read_json(Path(path)), Path(path))
    if not (setup := match.state.get(Setup)).board or setup.practice:
        raise UnusableFile(Path(path), "only a whole match on the screen can be played by a program")
    return Table(match, seed)
