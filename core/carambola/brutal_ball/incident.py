"""What one action has set in motion and has yet to settle."""

from dataclasses import dataclass, field

from carambola.brutal_ball.records import (
    Condition,
    Player,
    balls_held_by,
    passenger_of,
    piece_of,
    put_at,
    set_on_his_feet,
    take_off,
)
from carambola.engine.notes import Rule
from carambola.engine.state import State
from carambola.engine.steps import Play


@dataclass(slots=True)
class Incident:
    play: Play
    projectile: str = ""
    loose: dict[str, str] = field(default_factory=dict)
    """Balls waiting to be dropped, in the order they came loose, each with the player who had it, if any."""
    projectile_goal: str = ""
    """The goal in which a thrown player waits for his Land check."""
    unseated: dict[str, str] = field(default_factory=dict)
    """Passengers who have yet to Land, each with the goal that he is over, if any."""
    offenders: list[str] = field(default_factory=list)
    """Those who will face the referee."""

    @property
    def state(self) -> State:
        return self.play.state

    def loosen(self, ball: str, carrier: str = "") -> None:
        holder = self.state.find(Player, carrier)
        bearer = holder.carried_by or carrier if holder else ball
        put_at(self.state, ball, piece_of(self.state, bearer).at, aloft=True)
        self.loose[ball] = carrier

    def fumble(self, who: str) -> None:
        """His ball comes loose, or one that he lost earlier follows him to where he is now."""
        for ball in self.balls_with(who):
            self.loosen(ball, who)

    def unseat(self, carrier: str, goal: str = "") -> None:
        """He goes down or off, so whoever he carries is in the air."""
        if passenger := passenger_of(self.state, carrier):
            set_on_his_feet(self.state, passenger, self.state.get(Player, carrier).at, aloft=True)
            self.unseated[passenger] = goal

    def take_off(self, who: str, condition: Condition) -> None:
        """He leaves the pitch, and leaves behind what he carried."""
        self.fumble(who)
        self.unseat(who)
        take_off(self.state, who, condition)

    def balls_with(self, who: str) -> list[str]:
        held = [ball.id for ball in balls_held_by(self.state, who)]
        return held + [ball for ball, carrier in self.loose.items() if carrier == who]


@dataclass(slots=True, kw_only=True)
class Flight(Incident):
    thrower: str
    level: int
    """The throw's success level or, if it missed, its failure level."""
    missed: bool
    segments: int
    faced: set[str] = field(default_factory=set)
    """Pieces that later bounces pass over."""
    must_land: bool = True
    beside_a_rival: bool = False
    """What is known with no board: the projectile came down in a square that a rival stepped out of, or next to his."""
    also: tuple[Rule, ...] = ()
    """The house rule that its Slams rest on once the first impact is over."""

    @property
    def level_name(self) -> str:
        return "failure-level" if self.missed else "success-level"
