"""What one action has set in motion and has yet to settle."""

from dataclasses import dataclass, field

from carambola.brutal_ball.records import Ball, ball_held_by, piece_of, put_at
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

    @property
    def state(self) -> State:
        return self.play.state

    def loosen(self, ball: str, carrier: str = "") -> None:
        put_at(self.state, ball, piece_of(self.state, carrier or ball).at, aloft=True)
        self.loose[ball] = carrier

    def fumble(self, who: str) -> None:
        """His ball comes loose, or one that he lost earlier follows him to where he is now."""
        for ball in self.balls_with(who):
            self.loosen(ball, who)

    def balls_with(self, who: str) -> list[str]:
        held: Ball | None = ball_held_by(self.state, who)
        return [held.id] if held else [ball for ball, carrier in self.loose.items() if carrier == who]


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
    also: tuple[Rule, ...] = ()
    """The house rule that its Slams rest on once the first impact is over."""

    @property
    def level_name(self) -> str:
        return "failure-level" if self.missed else "success-level"
