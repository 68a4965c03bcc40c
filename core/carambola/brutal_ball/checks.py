"""Checks: two pools compared by their sixes, with the training points that a coach may spend on his own."""

from collections.abc import Container
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any

from carambola.brutal_ball import rules
from carambola.brutal_ball.pitch import COMPASS, Direction
from carambola.brutal_ball.records import Coach, HouseRules, is_player, profile_of, size_of, team_of
from carambola.brutal_ball.sheets import Size
from carambola.engine.answers import Answer, ImpossibleAnswer, Outcome
from carambola.engine.dice import sixes_chances
from carambola.engine.draws import DieRoll
from carambola.engine.notes import Note, Rule, note
from carambola.engine.pool_check import EVERY_MARGIN, ONLY_THE_OUTCOME, PoolCheck
from carambola.engine.rolls import Branches, Modifier, Offer, Side, Unit
from carambola.engine.setup import Setup
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps
from carambola.text import tr

Pool = tuple[Modifier, ...]

TRAINING_DICE = 4
EVERY_FAILURE = (EVERY_MARGIN[0], 1)
EVERY_SUCCESS = (0, EVERY_MARGIN[1])
SUCCESS_OR_NOT = (0, 1)
COMPASS_REMINDER = note("reminder.compass", rules.COMPASS)

_EXTRA_DICE = Modifier("training", TRAINING_DICE, Unit.DX, rules.TRAINING)
_LEFT_TO_THE_TABLE = Answer(facts={})


def normal(why: str, dice: int, rule: Rule | None = None) -> Pool:
    return (Modifier(why, dice, Unit.D6, rule),) if dice else ()


def charge(why: str, dice: int, rule: Rule | None = None) -> Pool:
    return (Modifier(why, dice, Unit.DX, rule),) if dice else ()


def attribute(state: State, who: str, name: str, unit: Unit = Unit.D6) -> Pool:
    return (Modifier(name, getattr(profile_of(state, who), name), unit),)


def size_rule(state: State, *pieces: str) -> Rule | None:
    """The house rule that gives one of these its size, if the page does not."""
    if not all(is_player(state, piece) for piece in pieces):
        return rules.BALL_SLAM
    in_between = any(profile_of(state, piece).size in (Size.STUBBY, Size.BURLY) for piece in pieces)
    return rules.SEVEN_SIZES if in_between else None


def size_dice(state: State, why: str, who: str) -> Pool:
    return charge(why, size_of(state, who), size_rule(state, who) or rules.SIZES)


def rival_dice(rivals: int) -> Pool:
    return charge("rivals", rivals, rules.ZONE)


@dataclass(slots=True, kw_only=True)
class Check(PoolCheck):
    last_points: tuple[str, ...] = ()
    """The teams that have one training point left, so cannot both add dice and roll again."""
    safe: tuple[Outcome, ...] = (Outcome.SUCCESS,)
    """The results that let a move go on."""

    def check(self, answer: Answer) -> None:
        PoolCheck.check(self, answer)
        for team in self.last_points:
            taken = (*answer.spends, answer.reroll)
            if sum(offer.owner == team and offer.name in taken for offer in self.offers) > 1:
                raise ImpossibleAnswer(tr("there is only one training point left"))
        if answer.reroll and answer.sixes:
            side = next(offer.side for offer in self.offers if offer.name == answer.reroll)
            if not self.could_improve(side, answer.sixes[0] - answer.sixes[1]):
                raise ImpossibleAnswer(tr("rolling again could not give a better result"))

    def could_improve(self, side: Side, margin: int) -> bool:
        worst, best = self.margins
        return margin < best if side is Side.OWN else margin > worst

    def chance_of(self, outcomes: Container[Outcome]) -> float:
        return sum(chance for outcome, chance in self.chances().items() if outcome in outcomes)

    def chances(self) -> dict[Outcome, float]:
        """Tells all three results apart, even where the rule does not."""
        branches = PoolCheck.branches(replace(self, margins=ONLY_THE_OUTCOME))
        return {self.outcome_of(answer): chance for chance, answer in branches}


@dataclass(slots=True, kw_only=True)
class CountedCheck(Check):
    """A check after which one side's number of sixes matters, and not only the margin."""

    counted: Side

    def plain_outcomes(self) -> list[Outcome]:
        """A sprinter's own sixes matter only on a tie; a runner's Agility roll stands for later tackles."""
        plain = Check.plain_outcomes(self) if self.counted is Side.OWN else []
        return [outcome for outcome in plain if outcome is not Outcome.TIE]

    def could_improve(self, side: Side, margin: int) -> bool:
        return side is self.counted is Side.AGAINST or Check.could_improve(self, side, margin)

    def branches(self) -> Branches:
        is_own = self.counted is Side.OWN
        if self.kept[not is_own] is not None:
            return Check.branches(self)
        return [
            (chance * further, answer)
            for sixes, chance in enumerate(sixes_chances(*self.pool(self.counted), self.charge_die))
            for further, answer in Check.branches(
                replace(self, kept=(sixes, self.kept[1]) if is_own else (self.kept[0], sixes))
            )
        ]


def check(
    state: State,
    name: str,
    rule: Rule,
    who: str,
    own: Pool,
    against: Pool,
    *,
    margins: tuple[int, int] = ONLY_THE_OUTCOME,
    opponent: str = "",
    teams: tuple[str, str] | None = None,
    kind: type[Check] = Check,
    **details: Any,
) -> Check:
    """A player's check. `opponent` is the player who rolls the other pool, if it is anybody's own."""
    team, rival_team = teams or (team_of(state, who), team_of(state, opponent))
    rollers = [(Side.OWN, who, team)]
    if rival_team and details.get("kept", (None, None))[1] is None:
        rollers.append((Side.AGAINST, opponent, rival_team))
    offers: tuple[Offer, ...] = ()
    last_points: tuple[str, ...] = ()
    for side, roller, owner in rollers:
        if (coach := state.find(Coach, owner)) and coach.training_points:
            offers += _training_offers(state, side, roller, owner)
            last_points += (owner,) * (coach.training_points == 1)
    details.setdefault("effects", _effects(name))
    return kind(
        name=name,
        rule=rule,
        who=who,
        owner=team,
        own=own,
        against=against,
        offers=offers,
        last_points=last_points,
        margins=margins,
        opponent=rival_team,
        charge_die=state.get(HouseRules).charge_die,
        **details,
    )


@cache
def _effects(name: str) -> dict[Outcome, Note]:
    return {outcome: Note(f"effect.{name}.{outcome}") for outcome in Outcome}


def _training_offers(state: State, side: Side, who: str, team: str) -> tuple[Offer, Offer]:
    def pay() -> None:
        state.update(Coach, team, training_points=max(state.get(Coach, team).training_points - 1, 0))

    offer = partial(Offer, who=who, owner=team, side=side, pay=pay)
    return (
        offer(name=f"train-{side}", label=note("offer.train", rules.TRAINING), adds=_EXTRA_DICE),
        offer(name=f"reroll-{side}", label=note("offer.reroll", rules.TRAINING)),
    )


@dataclass(slots=True, kw_only=True)
class DirectionRoll(DieRoll):
    """With miniatures and real dice its face is not asked for: the players follow it and say what happened."""

    by_product: bool

    def automatic(self, has_board: bool) -> Answer | None:
        return None if has_board or self.by_product else _LEFT_TO_THE_TABLE

    def settle(self, play: Play, answer: Answer) -> int:
        return DieRoll.settle(self, play, answer) if answer.dice else 0


def roll_direction(
    play: Play, name: str, rule: Rule, piece: str, stage: str, squares: int, also: tuple[Rule, ...] = ()
) -> Steps[Direction | None]:
    face = yield from DirectionRoll(
        name=name,
        rule=rule,
        who=piece,
        owner=team_of(play.state, piece),
        about={"squares": squares},
        also=(*also, rules.COMPASS),
        stage=stage,
        die=Unit.D8,
        compass=COMPASS,
        by_product=play.state.get(Setup).automatic_dice,
    ).ask(play)
    return COMPASS[face - 1] if face else None
