"""A match as programs see it: plain values in and out, so that no record or rule becomes public."""

from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from pydantic import ValidationError

from carambola.coaching.aims import as_in_a_match_file
from carambola.coaching.endings import Start, endings
from carambola.coaching.tactics import Tactics
from carambola.engine.driver import Run
from carambola.engine.odds.forecast import FINE, Forecast
from carambola.engine.odds.premises import Premise
from carambola.engine.state import State
from carambola.engine.steps import Action

_BRANCHES = 24


class IllegalAction(ValueError):
    """It is no action of the game, or the rules refuse it here."""


class Piece(NamedTuple):
    name: str
    team: str | None
    state: str
    harm: int
    at: tuple[float, float] | None
    held_by: str | None


class Odds(NamedTuple):
    pieces: dict[str, dict[str, float]]
    error: float
    by_hand: list[str]


class Position:
    """It never changes, and holds no dice. See docs/python.md."""

    def __init__(self, tactics: Tactics, state: State) -> None:
        self._tactics, self._state = tactics, state
        standing = tactics.game.standing(state)
        self.game, self.round, self.scores = tactics.game.name, standing.round, dict(standing.scores)
        self.finished, self.winners = standing.finished, list(standing.winners)
        self.due = None if self.finished else tactics.due(state) or None

    @property
    def pieces(self) -> dict[str, Piece]:
        game, state, pieces = self._tactics.game, self._state, {}
        statuses = game.statuses(state)
        for id, (at, held_by) in self._tactics.places(state).items():
            team, condition, harm, _ = statuses.get(id) or (None, "held" if held_by else "loose", 0, None)
            pieces[id] = Piece(game.piece_name(state, id) or id, team, condition, harm, at, held_by)
        return pieces

    @property
    def actors(self) -> list[str]:
        return self._tactics.in_order(self._state) if self.due else []

    def actions(self, piece: str | None = None) -> list[dict[str, Any]]:
        """The first is always one that does nothing but let the match go on."""
        tactics, state, actors = self._tactics, self._state, self.actors
        if self.finished or piece not in (None, *actors):
            return []
        pieces = [piece] if piece else actors
        rests = [rest for who in pieces if (rest := tactics.rest(state, who))] or [tactics.move_on(state)]
        prospects = (each for who in pieces for each in tactics.game.prospects(state, who))
        return list(
            map(
                as_in_a_match_file,
                rests + [way for each in prospects if each.name in tactics.plays for way in each.actions()],
            )
        )

    def odds(self, action: Mapping[str, Any]) -> Odds:
        forecast = Forecast(
            Premise(self._tactics.game.statuses, self._state, legal(self._tactics, self._state, action))
        )
        while not forecast.has_reached(FINE):
            forecast.refine()
        odds = forecast.odds()
        pieces = {
            id: {state: figure.value for state, figure in each.states.items()} for id, each in odds.pieces.items()
        }
        return Odds(pieces, odds.error, sorted({left.args["name"] for left in odds.unapplied}))

    def chances(self, after: Mapping[str, Any] | None = None) -> dict[str, float]:
        tactics = self._tactics
        if after is None:
            return tactics.chances(self._state)
        ends = endings(Start(self._state, legal(tactics, self._state, after)), _BRANCHES, Random(0), tactics.usual)
        weighed, total = [(end.weight, tactics.chances(end.state)) for end in ends], sum(end.weight for end in ends)
        return {team: sum(weight * chances[team] for weight, chances in weighed) / total for team in self.scores}


def legal(tactics: Tactics, state: State, written: object) -> Action:
    """Raises IllegalAction."""
    kinds = {kind.model_fields["do"].default: kind for kind in tactics.game.actions}
    if not isinstance(written, Mapping) or not isinstance(do := written.get("do"), str) or do not in kinds:
        raise IllegalAction(f"{written!r} is not an action: that is a dict, with a known “do”")
    try:
        action = kinds[do].model_validate(written)
    except ValidationError as error:
        fault = error.errors()[0]
        raise IllegalAction(f"{written!r}: {'.'.join(map(str, fault['loc']))}: {fault['msg']}") from error
    if tactics.game.standing(state).finished:
        raise IllegalAction(f"{written!r} is refused: match-over")
    if not action.fits(state):
        raise IllegalAction(f"{written!r} names something that is not in play")
    if refused := Run(state, action).play_out(Random(0)).refused:
        raise IllegalAction(f"{written!r} is refused: {', '.join(reason.code for reason in refused)}")
    return action
