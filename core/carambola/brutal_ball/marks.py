"""Lasting marks on a player or a team, how they end, and telling them of a moment."""

from dataclasses import dataclass
from typing import Any, TypeVar

from carambola.brutal_ball.moments import CountingFans, Pushing, Reacting
from carambola.brutal_ball.records import Coach, is_player
from carambola.engine.effects import Audience, Effect, Held, Lasting, Moment, count_down, expire
from carambola.engine.notes import Rule
from carambola.engine.rolls import Modifier, Unit
from carambola.engine.state import State, derived_from
from carambola.engine.steps import Play, Steps
from carambola.engine.values import Name, Stat

M = TypeVar("M", bound=Moment)
THIS_TURN = "turn-ends"
_ROUNDS_WITH_NO_TURNS = 2
"""Where nobody says that a turn begins, every team has had its next one by the end of the following round."""

EFFECTS: "dict[str, MarkEffect]" = {}


class TrickMark(Lasting):
    """`source` is the team that laid it."""

    kind = "mark"

    amount: Stat = 0
    form: Name = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Marked(Held):
    mark: TrickMark


def is_first(held: Marked, state: State) -> bool:
    """Of several alike on one holder, only the first speaks, for a mark that does not stack or that counts them all."""
    return EFFECTS[held.mark.name].marks(state, held.who)[:1] == [held.mark]


class MarkEffect(Effect[Marked]):
    def __init__(self, name: str, rule: Rule) -> None:
        super().__init__(name)
        self.rule = rule
        EFFECTS[name] = self

    def marks(self, state: State, who: str) -> list[TrickMark]:
        return [mark for mark in state.all(TrickMark) if (mark.name, mark.who) == (self.name, who)]

    def lay(self, state: State, who: str, source: str, until: str, **details: Any) -> None:
        """With no `until` it lasts the match."""
        rounds = _ROUNDS_WITH_NO_TURNS if until else None
        id = state.free_id("mark")
        state.put(TrickMark(id=id, who=who, name=self.name, source=source, until=until, rounds=rounds, **details))

    def dice(self, amount: int, unit: Unit) -> tuple[Modifier, ...]:
        return (Modifier("trick", amount, unit, self.rule, self.name),) if amount else ()


def until_turn_of(team: str) -> str:
    return f"{team}-begins"


def through_turn_of(team: str) -> str:
    """When that turn begins it becomes `THIS_TURN`."""
    return f"{team}-ends"


def begin_turn(play: Play, team: str) -> None:
    _log_ended(play, expire(play, TrickMark, until_turn_of(team)))
    play.state.put(
        *(mark.but(until=THIS_TURN) for mark in play.state.all(TrickMark) if mark.until == through_turn_of(team))
    )


def end_turn(play: Play) -> None:
    _log_ended(play, expire(play, TrickMark, THIS_TURN))
    play.state.put(*(coach.but(provoked=False) for coach in play.state.all(Coach) if coach.provoked))


def end_round(play: Play) -> None:
    _log_ended(play, count_down(play, TrickMark))


def lift_marks(state: State, who: str) -> None:
    for mark in state.all(TrickMark):
        if mark.who == who:
            state.remove(mark)


def _log_ended(play: Play, marks: list[TrickMark]) -> None:
    for name, who in dict.fromkeys((mark.name, mark.who) for mark in marks):
        code = "mark-ends" if is_player(play.state, who) else "team-mark-ends"
        play.log(code, EFFECTS[name].rule, name=name, who=who)


@derived_from(TrickMark)
def audience(state: State) -> Audience[Marked]:
    return Audience(Marked(effect=EFFECTS[mark.name], who=mark.who, mark=mark) for mark in state.all(TrickMark))


def tell(moment: M) -> M:
    return audience(moment.state).tell(moment)


def announce(moment: M) -> Steps[M]:
    return audience(moment.state).announce(moment)


def is_able(state: State, who: str) -> bool:
    """To tackle, intercept, dodge or support, if he is standing."""
    return not audience(state).listens_to(Reacting) or tell(Reacting(state=state, who=who)).able


def immovable(state: State, pushing_team: str) -> set[str]:
    return tell(Pushing(state=state, by=pushing_team, fixed=set())).fixed


def fans_of(state: State, team: str) -> int:
    return tell(CountingFans(state=state, who=team, fans=state.get(Coach, team).fans)).fans
