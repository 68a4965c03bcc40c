"""What an entry says of a trick: whom it is aimed at, what it marks, for how long, and what happens at once."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import Any, NamedTuple

from carambola import limits
from carambola.brutal_ball import rules
from carambola.brutal_ball.marks import THIS_TURN, MarkEffect, announce, until_turn_of
from carambola.brutal_ball.moments import Bewitching
from carambola.brutal_ball.records import Coach, HouseRules, Player, team_of
from carambola.brutal_ball.sheets import TrickName
from carambola.brutal_ball.sight import sight
from carambola.engine.notes import Note, Rule, note
from carambola.engine.state import State
from carambola.engine.steps import Choice, Option, Play, Steps

TRICKS: "dict[TrickName, Trick]" = {}


class Use(NamedTuple):
    play: Play
    by: str
    team: str
    target: str
    by_event: bool

    @property
    def state(self) -> State:
        return self.play.state


class On(Enum):
    """Who gets the mark."""

    NOBODY = auto()
    PLAYER = auto()
    TARGET = auto()
    TEAM = auto()


class Lasts(Enum):
    UNSTATED = auto()
    """As the house rule says."""
    THIS_TURN = auto()
    UNTIL_NEXT_TURN = auto()
    MATCH = auto()


Upon = Callable[[Use], Steps[None] | None]


class Trick(MarkEffect):
    def __init__(
        self,
        name: TrickName,
        on: On = On.NOBODY,
        lasts: Lasts = Lasts.UNSTATED,
        *,
        targets: Callable[[State, str], Iterable[str]] | None = None,
        refusals: Callable[[State, str], list[Note]] = lambda state, who: [],
        bewitches: bool = False,
        foul_check: bool = True,
        by_event_only: bool = False,
        keeps_the_point: bool = False,
        left_to_the_players: bool = False,
    ) -> None:
        """`refusals` are its own, for a player who would use it."""
        super().__init__(name.value, rules.OF_A_TRICK[name])
        self.bearer, self.lasts, self.targets, self.refusals = on, lasts, targets, refusals
        self.bewitches, self.foul_check, self.by_event_only = bewitches, foul_check, by_event_only
        self.keeps_the_point, self.left_to_the_players = keeps_the_point, left_to_the_players
        self.at_once: Upon = lambda use: None
        TRICKS[name] = self

    def when_played(self, upon: Upon) -> Upon:
        self.at_once = upon
        return upon

    def until(self, state: State, team: str) -> str:
        whole_match = self.lasts is Lasts.UNSTATED and state.get(HouseRules).trick_lasts == "match"
        if whole_match or self.lasts is Lasts.MATCH:
            return ""
        return THIS_TURN if self.lasts is Lasts.THIS_TURN else until_turn_of(team)

    def take_hold(self, use: Use) -> Steps[None]:
        play, state = use.play, use.state
        if not (self.bewitches and (yield from resists(play, use.target or use.by))):
            if self.bearer is not On.NOBODY:
                bearer = {On.PLAYER: use.by, On.TARGET: use.target, On.TEAM: use.team}[self.bearer]
                self.lay(state, bearer, use.team, until := self.until(state, use.team))
                span = "match" if not until else "turn" if until == THIS_TURN else "round"
                rule = rules.DIRTY_TRICKS if self.lasts is Lasts.UNSTATED else self.rule
                play.log("trick-holds", rule, name=self.name, span=span, team=use.team)
            yield from self.at_once(use) or ()
        if self.left_to_the_players:
            play.log("left-to-you", self.rule, rest=self.name)


def resists(play: Play, who: str) -> Steps[bool]:
    return (yield from announce(Bewitching(state=play.state, play=play, who=who))).resisted


def rivals_in_play(state: State, who: str) -> list[str]:
    team, seen = team_of(state, who), sight(state)
    return [each.id for each in state.all(Player) if each.team != team and seen.is_in_play(each.id)]


def choose_number(
    play: Play, name: str, rule: Rule, who: str, owner: str, numbers: Iterable[int], **about: Any
) -> Steps[int]:
    options = [Option(number, note("option.number", number=number)) for number in numbers]
    return Choice(name=name, rule=rule, who=who, owner=owner, about=about, options=options).ask(play)


def add_training_points(state: State, team: str, points: int) -> None:
    now = state.get(Coach, team).training_points + points
    state.update(Coach, team, training_points=min(max(now, 0), limits.STAT))
