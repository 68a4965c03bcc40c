"""Playing what the club has added to its house rules: one of its checks, or a roll on its events table."""

from typing import Literal

from carambola.brutal_ball import rules
from carambola.brutal_ball.activations import action_over
from carambola.brutal_ball.checks import Pool, charge, check, normal, rival_dice
from carambola.brutal_ball.club_rules import ClubCheck, ClubPool, Upshot
from carambola.brutal_ball.incident import Incident
from carambola.brutal_ball.landing import clear_up
from carambola.brutal_ball.marks import fans_of
from carambola.brutal_ball.orders import Order
from carambola.brutal_ball.questions import count_rivals
from carambola.brutal_ball.records import GONE, Coach, HouseRules, Player, Turn, is_player, profile_of, team_of
from carambola.brutal_ball.referee import send_off
from carambola.brutal_ball.sight import sight
from carambola.brutal_ball.sizes import size_of
from carambola.brutal_ball.wounds import injure, knock_down
from carambola.engine.answers import Outcome
from carambola.engine.dice import total_chances
from carambola.engine.draws import Draw
from carambola.engine.notes import Note, note
from carambola.engine.pool_check import EVERY_MARGIN
from carambola.engine.state import State
from carambola.engine.steps import Action, Option, Play, Steps, refuse
from carambola.engine.values import Id


class MakeCheck(Order):
    """It holds the whole check, so that editing the house rules never changes one in progress."""

    do: Literal["club-check"] = "club-check"
    check: ClubCheck
    target: Id | None = None

    @property
    def other(self) -> str:
        return self.target or ""

    def headline(self) -> Note:
        return note("do.club-check", who=self.by, name=self.check.name)

    def fits(self, state: State) -> bool:
        has_other = self.target != self.by and is_player(state, self.other)
        return super().fits(state) and (has_other if self.check.is_opposed else self.target is None)

    def refusals(self, state: State) -> list[Note]:
        return []

    def can_be_waived(self, state: State) -> bool:
        return True

    def carry_out(self, play: Play) -> Steps[None]:
        state, who, other, club = play.state, self.by, self.other, self.check
        own, against = _dice(state, club.own, who), _dice(state, club.against, other)
        if club.counts_rivals:
            against += rival_dice((yield from count_rivals(play, who, "")))
        upshots: dict[Outcome, Upshot] = {outcome: getattr(club, outcome) for outcome in Outcome}
        result = yield from check(
            state,
            "club-check",
            rules.CLUB,
            who,
            own,
            against,
            margins=EVERY_MARGIN,
            opponent=other if club.against.attribute else "",
            about={"name": club.name},
            pieces=(other,) if other else (),
            effects={outcome: note(f"upshot.{upshot}") for outcome, upshot in upshots.items()},
        ).ask(play)
        play.log("free-result", rules.CLUB, name=club.name, result=result.outcome, level=result.level)
        yield from _record(Incident(play), upshots[result.outcome], who, other, max(result.level, 1))


def _dice(state: State, pool: ClubPool, who: str) -> Pool:
    dice = normal("club", pool.d6) + charge("club", pool.dx)
    if pool.attribute is None:
        return dice
    team = team_of(state, who)
    others = {"size": size_of(state, who), "fans": fans_of(state, team), "staff": state.get(Coach, team).staff}
    amount = others[pool.attribute] if pool.attribute in others else getattr(profile_of(state, who), pool.attribute)
    return (charge if pool.in_dx else normal)(pool.attribute, amount) + dice


def _record(incident: Incident, upshot: Upshot, who: str, other: str, level: int) -> Steps[None]:
    state = incident.state
    victim = other if upshot in (Upshot.OTHER_KNOCKED_DOWN, Upshot.OTHER_INJURED) else who
    match upshot:
        case Upshot.ACTION_OVER:
            action_over(incident.play, who)
        case Upshot.DROPS_BALL if sight(state).is_in_play(who):
            incident.fumble(who)
        case Upshot.KNOCKED_DOWN | Upshot.OTHER_KNOCKED_DOWN if sight(state).is_in_play(victim):
            knock_down(incident, victim, rules.CLUB)
        case Upshot.INJURED | Upshot.OTHER_INJURED if state.get(Player, victim).state not in GONE:
            injure(incident, victim, level, rules.CLUB)
        case Upshot.SENT_OFF:
            yield from send_off(incident.play, who, rules.CLUB)
    yield from clear_up(incident)


class RollEvent(Action):
    do: Literal["event"] = "event"

    def headline(self) -> Note:
        return note("do.event")

    def refusals(self, state: State) -> list[Note]:
        return [] if state.get(HouseRules).events.rows else [note("no-events", rules.CLUB)]

    def perform(self, play: Play) -> Steps[None]:
        table, team = play.state.get(HouseRules).events, play.state.get(Turn).team or ""
        yield from refuse(play, self.refusals(play.state), who="", owner=team, waivable=False)
        throws = table.sides**table.dice
        ways = [round(chance * throws) for chance in total_chances(table.dice, table.sides)]
        options = [Option(n, note("option.event", span=row.span, text=row.text)) for n, row in enumerate(table.rows)]
        weights = [sum(ways[row.low : row.high + 1]) for row in table.rows]
        if (unlisted := sum(ways) - sum(weights)) > 0:
            options.append(Option(-1, note("option.no-event")))
            weights.append(unlisted)
        about = {"dice": table.dice, "sides": table.sides}
        draw = Draw(name="event", rule=rules.CLUB, who="", owner=team, about=about, options=options, weights=weights)
        if (row := (yield from draw.ask(play))) < 0:
            play.log("no-event", rules.CLUB)
        else:
            play.log("event", rules.CLUB, span=table.rows[row].span, text=table.rows[row].text)
