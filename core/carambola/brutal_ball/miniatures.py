"""The parts of a move that need dice or score, for miniatures: the players move the figure and declare these."""

from typing import Literal

from carambola import limits
from carambola.brutal_ball import pitch, rules
from carambola.brutal_ball.activations import action_over, activate, standing_refusals, take_the_field
from carambola.brutal_ball.checks import charge, normal
from carambola.brutal_ball.contact import is_opponent, tackle
from carambola.brutal_ball.goals import ball_in_goal, is_rivals_goal, player_in_goal, score_shot
from carambola.brutal_ball.handling import declare_pace, pick_up
from carambola.brutal_ball.incident import Incident
from carambola.brutal_ball.landing import clear_up
from carambola.brutal_ball.marks import announce, tell
from carambola.brutal_ball.moments import Pacing, Sprinted
from carambola.brutal_ball.orders import Aimed, Order
from carambola.brutal_ball.questions import ask_the_players
from carambola.brutal_ball.records import (
    MOST_BALLS_HELD,
    Activation,
    Ball,
    BallState,
    Condition,
    Pace,
    Player,
    Turn,
    balls_held_by,
    give_ball,
    put_at,
    team_of,
)
from carambola.brutal_ball.referee import end_the_play
from carambola.brutal_ball.sight import sight
from carambola.brutal_ball.walk import sprint
from carambola.brutal_ball.wounds import fall, wound_check
from carambola.engine.answers import Outcome
from carambola.engine.notes import Note, note
from carambola.engine.questions import FlagField, NumberField
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps
from carambola.engine.values import Id


class Declared(Order):
    """On a board it is part of a move."""

    def fits(self, state: State) -> bool:
        return super().fits(state) and not sight(state).has_squares

    def refusals(self, state: State) -> list[Note]:
        return standing_refusals(state, self.by)

    def can_be_waived(self, state: State) -> bool:
        return sight(state).is_in_play(self.by)


class AtAGoal(Declared):
    goal: Id

    def fits(self, state: State) -> bool:
        return super().fits(state) and is_rivals_goal(state, self.goal, team_of(state, self.by))

    def refusals(self, state: State) -> list[Note]:
        reasons = standing_refusals(state, self.by)
        return reasons if sight(state).ball_in_hand(self.by) else [*reasons, note("no-ball", rules.TRY)]

    def can_be_waived(self, state: State) -> bool:
        return sight(state).ball_in_hand(self.by) is not None and super().can_be_waived(state)


class ScoreGoal(AtAGoal):
    """A shot that the players rolled for themselves, and that went in."""

    do: Literal["goal"] = "goal"

    def headline(self) -> Note:
        return note("do.goal", who=self.by, team=self.goal)

    def carry_out(self, play: Play) -> Steps[None]:
        take_the_field(play.state, self.by)
        score_shot(play, self.by, self.goal)
        ball_in_goal(play, sight(play.state).ball_in_hand(self.by) or "", self.goal)
        yield from ()


class ScoreTry(AtAGoal):
    do: Literal["try"] = "try"

    def headline(self) -> Note:
        return note("do.try", who=self.by, team=self.goal)

    def carry_out(self, play: Play) -> Steps[None]:
        play.state.update(Player, self.by, state=Condition.STANDING)
        give_ball(play.state, sight(play.state).ball_in_hand(self.by) or "", self.by)
        player_in_goal(incident := Incident(play), self.by, self.goal)
        yield from clear_up(incident)


class PickUp(Declared):
    do: Literal["pick-up"] = "pick-up"

    def headline(self) -> Note:
        return note("do.pick-up", who=self.by)

    def refusals(self, state: State) -> list[Note]:
        return super().refusals(state) + ([] if self._ball(state) else [note("nothing-to-pick-up", rules.PICK_UP)])

    def can_be_waived(self, state: State) -> bool:
        return super().can_be_waived(state) and self._ball(state) is not None

    def carry_out(self, play: Play) -> Steps[None]:
        take_the_field(play.state, self.by)
        ball = self._ball(play.state) or ""
        put_at(play.state, ball, None, aloft=True)
        pace = yield from declare_pace(play, self.by, list(Pace))
        yield from pick_up(Incident(play), self.by, ball, pace)

    def _ball(self, state: State) -> str | None:
        spare = [ball.id for ball in state.all(Ball) if ball.state is BallState.LOOSE]
        return spare[0] if spare and len(balls_held_by(state, self.by)) < MOST_BALLS_HELD else None


class Sprint(Declared):
    do: Literal["sprint"] = "sprint"

    def headline(self) -> Note:
        return note("do.sprint", who=self.by)

    def refusals(self, state: State) -> list[Note]:
        fastest = tell(Pacing(state=state, who=self.by)).fastest
        slowed = [] if fastest is Pace.SPRINTING else [note("over-pace", rules.PACE, who=self.by, pace="moving")]
        return super().refusals(state) + slowed

    def carry_out(self, play: Play) -> Steps[None]:
        incident, who = Incident(play), self.by
        take_the_field(play.state, who)
        activate(play.state, who)
        squares = NumberField(name="squares", label=note("field.extra-squares"), default=1, low=1, high=pitch.SIDE)
        facts = yield from ask_the_players(play, "sprint-length", rules.SPRINT, who, squares)
        result = yield from sprint(incident, who, facts["squares"])
        if result.outcome is Outcome.FAILURE:
            yield from fall(incident, who, result.level, rules.FALL, "")
        else:
            yield from announce(Sprinted(state=play.state, play=play, who=who, sixes=result.own, heading=None))
        if result.outcome is Outcome.TIE:
            action_over(play, who)
        yield from end_the_play(incident)


class Tackle(Declared, Aimed):
    do: Literal["tackle"] = "tackle"

    def headline(self) -> Note:
        return note("do.tackle", who=self.by, target=self.target)

    def refusals(self, state: State) -> list[Note]:
        no_opponent = [] if is_opponent(state, self.by, self.target) else [note("no-opponent", rules.TACKLE)]
        return super().refusals(state) + no_opponent

    def can_be_waived(self, state: State) -> bool:
        return super().can_be_waived(state) and self.target in sight(state).beside(self.by)

    def carry_out(self, play: Play) -> Steps[None]:
        incident = Incident(play)
        take_the_field(play.state, self.by)
        rolled = FlagField(name="rolled", label=note("field.agility-rolled"), default=False)
        sixes = NumberField(name="sixes", label=note("field.sixes"), default=0, high=30, when=("rolled", (True,)))
        facts = yield from ask_the_players(play, "evasion", rules.ONE_AGILITY_ROLL, self.target, rolled, sixes)
        play.state.put(Activation(who=self.target, evasion=facts["sixes"] if facts["rolled"] else None))
        yield from tackle(incident, self.by, self.target)
        yield from end_the_play(incident)


class WoundCheck(Declared):
    """For a fall or a blow that the players ran themselves. Blocks, tackles and throws make their own."""

    do: Literal["wound"] = "wound"

    def headline(self) -> Note:
        return note("do.wound", who=self.by)

    def refusals(self, state: State) -> list[Note]:
        return [] if self.can_be_waived(state) and not state.get(Turn).finished else super().refusals(state)

    def carry_out(self, play: Play) -> Steps[None]:
        incident, most = Incident(play), limits.DICE_IN_A_POOL
        dx = NumberField(name="dx", label=note("field.against-dx"), default=1, high=most)
        d6 = NumberField(name="d6", label=note("field.against-d6"), default=0, high=most)
        facts = yield from ask_the_players(play, "wound-dice", rules.WOUND, self.by, dx, d6)
        against = charge("free", facts["dx"]) + normal("free", facts["d6"])
        yield from wound_check(incident, self.by, against, rules.WOUND, "")
        yield from end_the_play(incident)
