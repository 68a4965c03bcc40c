"""Checks: two pools compared by their sixes, with the training points that a coach may spend on his own."""

from collections.abc import Callable, Container
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any, Self

from carambola.brutal_ball import rules
from carambola.brutal_ball.marks import announce, audience, tell
from carambola.brutal_ball.moments import BuildingCheck, CheckMade
from carambola.brutal_ball.pitch import COMPASS, Direction
from carambola.brutal_ball.records import Coach, HouseRules, Referee, profile_of, team_of
from carambola.brutal_ball.sizes import size_of, size_rule
from carambola.engine.answers import Answer, ImpossibleAnswer, Outcome
from carambola.engine.dice import sixes_chances
from carambola.engine.draws import DieRoll
from carambola.engine.notes import Note, Rule, note
from carambola.engine.pool_check import EVERY_MARGIN, ONLY_THE_OUTCOME, CheckResult, PoolCheck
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
_TRAIN = note("offer.train", rules.TRAINING)
_TRAIN_FOULLY = note("offer.train-foul", rules.TRAINING)
_REROLL = note("offer.reroll", rules.TRAINING)
_LEFT_TO_THE_TABLE = Answer(facts={})


def normal(why: str, dice: int, rule: Rule | None = None) -> Pool:
    return (Modifier(why, dice, Unit.D6, rule),) if dice else ()


def charge(why: str, dice: int, rule: Rule | None = None) -> Pool:
    return (Modifier(why, dice, Unit.DX, rule),) if dice else ()


def attribute(state: State, who: str, name: str, unit: Unit = Unit.D6) -> Pool:
    return (Modifier(name, getattr(profile_of(state, who), name), unit),)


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
    is_a_reroll: bool = False

    def again(self, offer: Offer, answer: Answer) -> Self:
        return replace(PoolCheck.again(self, offer, answer), is_a_reroll=True)

    def ask(self, play: Play) -> Steps[CheckResult]:
        result = yield from PoolCheck.ask(self, play)
        if self.is_a_reroll or not audience(play.state).listens_to(CheckMade):
            return result
        return (yield from announce(CheckMade(state=play.state, play=play, who=self.who, result=result))).result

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
    only_on_a_tie: bool = False

    def plain_outcomes(self) -> list[Outcome]:
        plain = Check.plain_outcomes(self) if self.only_on_a_tie else []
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
    foul: Callable[[], object] | None = None,
    **details: Any,
) -> Check:
    """A player's check. `opponent` is the player who rolls the other pool, if it is anybody's own.

    `foul` is called if he adds dice with a training point, where that is an offence.
    """
    team, rival_team = teams or (team_of(state, who), team_of(state, opponent))
    rollers = zip(Side, (who, opponent), (team, rival_team), details.get("kept", (None, None)), strict=True)
    offers: tuple[Offer, ...] = ()
    last_points: tuple[str, ...] = ()
    for side, roller, owner, kept in rollers:
        if kept is None and (coach := state.find(Coach, owner)) and coach.training_points:
            offers += _training_offers(state, side, roller, owner, foul if side is Side.OWN else None)
            last_points += (owner,) * (coach.training_points == 1)
    details = {"effects": _effects(name), "margins": margins} | details
    if audience(state).listens_to(BuildingCheck):
        built = tell(
            BuildingCheck(
                state=state, who=who, by=opponent, name=name, team=team, own=own, against=against, details=details
            )
        )
        own, against = built.own, built.against
    return kind(
        name=name,
        rule=rule,
        who=who,
        owner=team,
        own=own,
        against=against,
        offers=offers,
        last_points=last_points,
        opponent=rival_team,
        charge_die=state.get(HouseRules).charge_die,
        **details,
    )


@cache
def _effects(name: str) -> dict[Outcome, Note]:
    return {outcome: Note(f"effect.{name}.{outcome}") for outcome in Outcome}


def spend_training_point(state: State, team: str) -> None:
    state.update(Coach, team, training_points=max(state.get(Coach, team).training_points - 1, 0))
    state.put(*(coach.but(provoked=True) for coach in state.all(Coach) if coach.id != team))


def _training_offers(
    state: State, side: Side, who: str, team: str, foul: Callable[[], object] | None
) -> tuple[Offer, Offer]:
    pay = partial(spend_training_point, state, team)
    train = Offer(name=f"train-{side}", who=who, owner=team, side=side, label=_TRAIN, adds=_EXTRA_DICE, pay=pay)
    if foul and state.get(HouseRules).referee is not Referee.OFF:
        train.label, train.pay = _TRAIN_FOULLY, lambda: (pay(), foul())
    return train, Offer(name=f"reroll-{side}", who=who, owner=team, side=side, label=_REROLL, pay=pay)


def count_sixes(
    play: Play, name: str, rule: Rule, who: str, pool: Pool, most: int = 1, team: str = "", **details: Any
) -> Steps[int]:
    """A roll against nothing. It is no check, so it takes no training point. Sixes above `most` are alike."""
    roll = PoolCheck(
        name=name,
        rule=rule,
        who=who,
        owner=team or team_of(play.state, who),
        own=pool,
        margins=(0, most),
        effects={outcome: _effects(name)[outcome] for outcome in (Outcome.SUCCESS, Outcome.TIE)},
        charge_die=play.state.get(HouseRules).charge_die,
        **details,
    )
    return (yield from roll.ask(play)).own


@dataclass(slots=True, kw_only=True)
class Jinx(DieRoll):
    """A D8 whose highest faces undo what has just been done."""

    spoils_from: int
    safe: tuple[Outcome, ...] = (Outcome.SUCCESS,)

    def outcome_of(self, answer: Answer) -> Outcome:
        return Outcome.FAILURE if answer.dice[0] >= self.spoils_from else Outcome.SUCCESS

    def branches(self) -> Branches:
        spared = (self.spoils_from - 1) / self.die.sides
        return (spared, Answer(dice=(1,))), (1 - spared, Answer(dice=(self.spoils_from,)))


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
