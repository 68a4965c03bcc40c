"""Setting off a dirty trick: its cost, the foul check, and then its entry."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from carambola.brutal_ball import rules
from carambola.brutal_ball.checks import spend_training_point
from carambola.brutal_ball.orders import Order
from carambola.brutal_ball.records import SIDELINED, Coach, Player, Turn, is_player, team_of
from carambola.brutal_ball.referee import foul_check
from carambola.brutal_ball.sheets import TrickName
from carambola.brutal_ball.tricks import contraptions, on_players, on_teams, post_mortem, sorcery
from carambola.brutal_ball.tricks.trick import TRICKS, Use
from carambola.engine.notes import Note, note
from carambola.engine.prospects import Prospect
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps
from carambola.engine.values import Id

ENTRIES = (contraptions, on_players, on_teams, post_mortem, sorcery)
"""Importing them fills `TRICKS`."""


class PlayTrick(Order):
    """`by` plays it, and answers for it to the referee."""

    do: Literal["trick"] = "trick"
    trick: TrickName
    target: Id | None = None
    by_event: bool = False

    @property
    def other(self) -> str:
        return self.target or ""

    def headline(self) -> Note:
        code = "do.trick-on" if self.target else "do.trick"
        return note(code, who=self.by, name=self.trick, target=self.other)

    def fits(self, state: State) -> bool:
        is_aimed = is_player(state, self.other) if TRICKS[self.trick].targets else self.target is None
        return super().fits(state) and is_aimed

    def refusals(self, state: State) -> list[Note]:
        reasons = self.whoever_the_target(state)
        return reasons if reasons or self._has_a_target(state) else [note("no-victim", TRICKS[self.trick].rule)]

    def whoever_the_target(self, state: State) -> list[Note]:
        trick, coach = TRICKS[self.trick], state.get(Coach, team_of(state, self.by))
        if state.get(Turn).finished:
            return [note("match-over", rules.MATCH)]
        if state.get(Player, self.by).state in SIDELINED:
            return [note("out", rules.DIRTY_TRICKS, who=self.by)]
        reasons = []
        if not self.by_event:
            if trick.by_event_only:
                reasons.append(note("by-event-only", trick.rule))
            if coach.tricks and self.trick not in coach.tricks:
                reasons.append(note("not-on-the-sheet", rules.DIRTY_TRICKS))
            if not coach.training_points:
                reasons.append(note("no-training-point", rules.TRAINING))
            if trick.keeps_the_point and not coach.provoked:
                reasons.append(note("unprovoked", trick.rule))
        return reasons + trick.refusals(state, self.by)

    def can_be_waived(self, state: State) -> bool:
        return state.get(Player, self.by).state not in SIDELINED and self._has_a_target(state)

    def carry_out(self, play: Play) -> Steps[None]:
        trick, team = TRICKS[self.trick], team_of(play.state, self.by)
        if self.by_event:
            play.log("by-event", trick.rule)
        else:
            stopped = trick.foul_check and (yield from foul_check(play, self.by))
            if stopped or not trick.keeps_the_point:
                spend_training_point(play.state, team)
                play.log("paid", rules.TRAINING, team=team)
            if stopped:
                play.log("trick-stopped", rules.DIRTY_TRICKS)
                return
        yield from trick.take_hold(Use(play, self.by, team, self.other, self.by_event))

    def _has_a_target(self, state: State) -> bool:
        targets = TRICKS[self.trick].targets
        return targets is None or self.other in targets(state, self.by)


def trick_prospects(state: State, who: str) -> Iterator[Prospect]:
    """Each trick twice: for a training point, and by event."""
    for name in TrickName:
        find = TRICKS[name].targets
        targets: list[str | None] = [*find(state, who)] if find else [None]
        for by_event in (False, True):
            order = PlayTrick(by=who, trick=name, by_event=by_event)
            why_not = order.whoever_the_target(state) or ([] if targets else [note("no-victim", TRICKS[name].rule)])
            ways = partial(_at_each, order, targets)
            yield Prospect("trick-by-event" if by_event else "trick", tuple(why_not), ways, name.value)


def _at_each(order: PlayTrick, targets: list[str | None]) -> list[PlayTrick]:
    return [order.but(target=target) for target in targets]
