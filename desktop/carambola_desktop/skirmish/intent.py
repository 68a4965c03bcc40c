"""What the players are in the middle of declaring, shared by the board and the commands."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from carambola.engine.state import State
from carambola.skirmish.attacks import UseAttack, is_aimed
from carambola.skirmish.cards import Attack, Reach
from carambola.skirmish.characters import Character, characters_in_play, find_character
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.moves import Move
from carambola.skirmish.pieces import Figure, is_in_play
from carambola.skirmish.powers import UsePower, switched_on, takes
from carambola.skirmish.previews import preview_power, within_grasp
from carambola.skirmish.questions.aiming import Aim
from carambola.skirmish.shapes import Relocate
from carambola.skirmish.throw import Throw
from carambola.skirmish.turn import Phase, Turn, takes_turns
from carambola_desktop.desk import Desk


@dataclass(frozen=True)
class ChoosingThrower:
    pass


@dataclass(frozen=True)
class Grabbing:
    by: str
    power: str = ""
    """The power that gives the throw, if it is not the round's own."""

    def holding(self, projectile: str) -> "Aiming":
        return Aiming(self.by, projectile, self.power)


@dataclass(frozen=True)
class Aiming:
    by: str
    projectile: str
    power: str = ""


@dataclass(frozen=True)
class Attacking:
    by: str
    attack: Attack


@dataclass(frozen=True)
class ChoosingPower:
    by: str


@dataclass(frozen=True)
class UsingPower:
    """Aiming one at a character or a point."""

    by: str
    power: str
    friend: str | None = None

    def at(self, aim: Aim | None) -> UsePower:
        return UsePower(by=self.by, power=self.power, at=aim, friend=self.friend)

    def allows(self, state: State, aim: Aim | None) -> bool:
        return not preview_power(state, self.at(aim))

    def relocation(self, state: State) -> Relocate | None:
        power = self.at(None).ability(state).power
        return power.effect if power and isinstance(power.effect, Relocate) else None

    def companions(self, state: State) -> list[str]:
        """Those who could come along."""
        shape = self.relocation(state)
        others = [each.id for each in characters_in_play(state)] if shape and shape.with_friend else []
        return [id for id in others if replace(self, friend=id).allows(state, None)]


@dataclass(frozen=True)
class Moving:
    by: str


@dataclass(frozen=True)
class Placing:
    type: str | None
    """An entry of the scenery palette, or None for an objective marker."""


Mode: TypeAlias = ChoosingThrower | Grabbing | Aiming | Attacking | ChoosingPower | UsingPower | Moving | Placing | None


class Intent:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.mode: Mode = None
        self.cover = False
        self.rough = False
        self.at_spot = False
        """A click on scenery aims at that spot on top of it, not at the piece."""
        self.arranging = False
        self.lenient = False
        """Commands that the rules refuse stay on offer, so that the refusal can be waived."""
        self._attacker: str | None = None
        desk.changed.connect(self._follow_match)
        desk.selection_changed.connect(self._follow_selection)

    @property
    def moves_freely(self) -> bool:
        """Whether dragging a piece just puts it somewhere, rather than being its move."""
        state = self.desk.state
        return self.arranging or not takes_turns(state) or state.get(Turn).phase is not Phase.ACTION

    def enter(self, mode: Mode) -> None:
        self.mode = mode
        if isinstance(mode, Aiming):
            thrown = find_character(self.desk.state, mode.projectile)
            self.at_spot = thrown is not None and thrown.team == self.desk.state.get(Figure, mode.by).team
        self.desk.aim(None)
        self.desk.controls_changed.emit()

    def toggle(self, setting: str) -> None:
        setattr(self, setting, not getattr(self, setting))
        self.desk.controls_changed.emit()

    def start_throw(self, by: str, power: str = "") -> None:
        """Goes straight to aiming if only one piece can be grabbed."""
        self.mode = None
        self.desk.select(by)
        grasp = within_grasp(self.desk.state, by, power) if self.desk.setup.board and not self.lenient else {}
        allowed = [id for id, objections in grasp.items() if not objections]
        self.enter(Aiming(by, allowed[0], power) if len(allowed) == 1 else Grabbing(by, power))

    def start_attack(self, by: str, attack: Attack) -> None:
        if is_aimed(attack) or (attack.reach is Reach.SPRAY and self.desk.setup.board):
            self.enter(Attacking(by, attack))
        else:
            self.desk.begin(UseAttack(by=by, attack=attack.name))

    def start_power(self, by: str, name: str) -> None:
        state, mode = self.desk.state, UsingPower(by, name)
        power = mode.at(None).ability(state)
        aim = "" if switched_on(Character(state, by), power) else takes(power)
        if aim == "throw":
            self.start_throw(by, name)
        elif aim == "character":
            self.enter(mode)
        elif aim == "point" and self.desk.setup.board:
            self.enter(replace(mode, friend=next(iter(mode.companions(state)), None)))
        else:
            self.desk.begin(mode.at(None))

    def throw_at(self, mode: Aiming, aim: Aim) -> Throw:
        return Throw(by=mode.by, projectile=mode.projectile, at=aim, cover=self.cover, power=mode.power)

    def attack_on(self, mode: Attacking, target: Aim) -> UseAttack:
        return UseAttack(by=mode.by, attack=mode.attack.name, at=target, cover=self.cover)

    def move_to(self, by: str, to: Point, via: tuple[Point, ...] = ()) -> Move:
        return Move(by=by, to=to, via=via, rough=self.rough)

    def _follow_match(self) -> None:
        """An attack ends with its attacker selected, or else Enter would pass with whoever was last pointed at."""
        self._forget()
        desk, attacker = self.desk, self._attacker
        action = desk.match.run.action if desk.match.run else None
        self._attacker = action.by if isinstance(action, Throw | UseAttack | UsePower) else None
        if action is None and desk.selected and is_in_play(desk.state, attacker):
            desk.select(attacker)

    def _follow_selection(self) -> None:
        """With no board to click on, a click in the rosters names the piece that is being asked for."""
        desk, id = self.desk, self.desk.selected
        if id is None or desk.setup.board or not is_in_play(desk.state, id):
            self._forget()
            return
        match self.mode:
            case ChoosingThrower() if desk.state.find(Figure, id):
                self.enter(Grabbing(id))
            case Grabbing(by) as mode if id != by:
                self.enter(mode.holding(id))
            case Aiming(by, projectile) as mode if id not in (by, projectile):
                desk.begin(self.throw_at(mode, id))
            case Attacking(by) as mode if id != by:
                desk.begin(self.attack_on(mode, id))
            case UsingPower() as mode if desk.state.find(Figure, id):
                desk.begin(mode.at(id))
                if desk.idle:
                    desk.select(mode.by)
            case _:
                self._forget()

    def _forget(self) -> None:
        if self.mode is not None:
            self.desk.aim(None)
        self.mode, self.cover, self.rough = None, False, False
