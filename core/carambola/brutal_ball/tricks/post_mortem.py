"""Post-mortem signings: the bidding for a player who has died, once the match is over."""

from typing import Literal

from carambola.brutal_ball.checks import count_sixes
from carambola.brutal_ball.marks import Marked, MarkEffect, is_first
from carambola.brutal_ball.moments import Listing, MatchEnds
from carambola.brutal_ball.orders import Order
from carambola.brutal_ball.records import Coach, Condition, Player, Turn, team_of
from carambola.brutal_ball.sheets import TrickName
from carambola.brutal_ball.tricks.trick import Lasts, On, Trick, choose_number, resists
from carambola.engine.effects import Role
from carambola.engine.notes import Note, note
from carambola.engine.pool_check import EVERY_MARGIN
from carambola.engine.prospects import Prospect
from carambola.engine.rolls import Unit
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps

POST_MORTEM = Trick(TrickName.POST_MORTEM, On.TEAM, Lasts.MATCH)
AUCTIONED = MarkEffect("auctioned", POST_MORTEM.rule)
_MAY_HAVE_DIED = (Condition.INCAPACITATED, Condition.DEAD)


def _bidders(state: State, who: str) -> list[str]:
    """The rivals who declared the trick. Whether a badly injured player dies is for the players to say."""
    player = state.get(Player, who)
    if not state.get(Turn).finished or player.state not in _MAY_HAVE_DIED or AUCTIONED.marks(state, who):
        return []
    return [coach.id for coach in state.all(Coach) if coach.id != player.team and POST_MORTEM.marks(state, coach.id)]


@POST_MORTEM.on(MatchEnds, Role.ANY)
def _remind_of_the_fallen(held: Marked, end: MatchEnds) -> None:
    fallen = [each.id for each in end.state.all(Player) if held.who in _bidders(end.state, each.id)]
    if fallen and is_first(held, end.state):
        end.play.log("may-bid", POST_MORTEM.rule, team=held.who, players=fallen)


@POST_MORTEM.on(Listing, Role.ANY)
def _offer_to_bid(held: Marked, listing: Listing) -> None:
    if _bidders(listing.state, listing.who)[:1] == [held.who] and is_first(held, listing.state):
        listing.prospects.append(Prospect("bid", (), lambda: [Bid(by=listing.who)]))


class Bid(Order):
    """`by` is the dead player. Each staff point is a die: D6 for his own coach, and DX for a rival."""

    do: Literal["bid"] = "bid"

    def headline(self) -> Note:
        return note("do.bid", who=self.by)

    def refusals(self, state: State) -> list[Note]:
        return [] if _bidders(state, self.by) else [note("no-victim", POST_MORTEM.rule)]

    def can_be_waived(self, state: State) -> bool:
        return False

    def carry_out(self, play: Play) -> Steps[None]:
        state, who, rule, own_team = play.state, self.by, POST_MORTEM.rule, team_of(play.state, self.by)
        teams, bids, sixes = [own_team, *_bidders(state, who)], {}, {}
        AUCTIONED.lay(state, who, own_team, "")
        if (yield from resists(play, who)):
            return
        for team in teams:
            staff = state.get(Coach, team).staff
            bids[team] = yield from choose_number(play, "bid", rule, who, team, range(staff, -1, -1))
            state.update(Coach, team, staff=staff - bids[team])
        for team, bid in bids.items():
            dice = POST_MORTEM.dice(bid, Unit.D6 if team == own_team else Unit.DX)
            sixes[team] = (
                (yield from count_sixes(play, "bid-roll", rule, who, dice, EVERY_MARGIN[1], team)) if bid else 0
            )
        best = [team for team in teams if sixes[team] == max(sixes.values())]
        if len(best) > 1:
            play.log("not-signed", rule, who=who)
        else:
            play.log("signed", rule, who=who, team=best[0])
            play.log("left-to-you", rule, rest=POST_MORTEM.name)
