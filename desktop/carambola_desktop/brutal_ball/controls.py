"""Brutal Ball's part of an open match."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from carambola.brutal_ball import by_hand, prospects
from carambola.brutal_ball.activations import has_turns
from carambola.brutal_ball.ground import Ground
from carambola.brutal_ball.headings import INITIALS, size_name
from carambola.brutal_ball.movement import move_refusals
from carambola.brutal_ball.records import (
    Activation,
    Ball,
    Condition,
    Pace,
    Player,
    Turn,
    balls_held_by,
    passenger_of,
    profile_of,
)
from carambola.engine.notes import note
from carambola.text import later, tr, trn
from carambola_desktop.board.scene import BoardScene
from carambola_desktop.brutal_ball import commands, dialogs
from carambola_desktop.brutal_ball.columns import columns
from carambola_desktop.brutal_ball.hand_edits import hand_edits
from carambola_desktop.brutal_ball.in_force import InForce
from carambola_desktop.brutal_ball.intent import FORMATION, MOVE, TOGETHER, Intent
from carambola_desktop.brutal_ball.keeper.keeper import BallKeeper
from carambola_desktop.brutal_ball.player_form import state_name
from carambola_desktop.brutal_ball.scene import PitchScene
from carambola_desktop.desk import Desk
from carambola_desktop.game_ui import Controls
from carambola_desktop.look.command import Command, CommandGroup
from carambola_desktop.rosters.column import Column
from carambola_desktop.scorekeeper.keeper import Keeper

_AIM = later("Click the square to aim at: a player, a ball, a wall or a goal. Esc stops aiming.")
_PICK = later("Click one of the marked players.")
_HINTS = {
    "throw": _AIM,
    "kick": _AIM,
    "pass": later("Click the team-mate who is to catch it."),
    "block": later("Click the rival to block."),
    MOVE: later("Click a square to go there, a ball to pick it up or a rival to charge. Hatching marks tackle zones."),
    FORMATION: later("Choose how they line up. Whoever comes on has then acted."),
    TOGETHER: later("Click the players, and then where their middle should go. None takes a step that needs dice."),
}


class PitchControls(Controls):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.intent = Intent(desk)

    def scene(self) -> BoardScene:
        return PitchScene(self.intent)

    def keeper(self) -> Keeper:
        return BallKeeper(self.intent)

    def columns(self) -> Sequence[Column]:
        return columns()

    def commands(self) -> Sequence[CommandGroup]:
        return commands.command_groups(self.intent)

    def panel(self) -> QWidget:
        return InForce(self.desk)

    def status(self) -> str:
        desk, turn = self.desk, self.desk.state.get(Turn)
        if turn.finished:
            return tr("The match has ended.")
        if not desk.setup.board:
            hint = tr("Click a player, then press a key for what he does, or click the box that he goes to.")
            return hint if self.intent.mode == MOVE else tr(_PICK)
        if turn.team is None:
            return self._hint() or tr("Drag players and balls to arrange them. Select a player to throw, kick or move.")
        waiting = prospects.activations_left(desk.state)
        left = trn("{n} player yet to act", "{n} players yet to act", waiting)
        hint = self._hint() or tr("Select a player on the pitch or the bench, or press X to end the turn.")
        active = desk.state.get(Activation).who
        acting = active and tr("{name} is acting").format(name=desk.piece_name(active))
        return " · ".join(filter(None, (desk.words.say(note("turn-begins", team=turn.team)), acting, left, hint)))

    def describe(self, id: str) -> str:
        desk, state = self.desk, self.desk.state
        if ball := state.find(Ball, id):
            held = ball.held_by and tr("Held by {name}").format(name=desk.piece_name(ball.held_by))
            return held or state_name(ball.state)
        player, profile = state.get(Player, id), profile_of(state, id)
        facts = [tr("No. {number}").format(number=profile.number), size_name(profile.size), state_name(player.state)]
        if balls := balls_held_by(state, id):
            facts.append(tr("Carrying a ball") if len(balls) == 1 else tr("Carrying two balls"))
        if passenger := passenger_of(state, id):
            facts.append(tr("Carrying {name}").format(name=desk.piece_name(passenger)))
        facts += filter(None, (profile.race, profile.role))
        stats = [f"{initials}\u00a0{getattr(profile, name)}" for name, initials in INITIALS.items()]
        lines = " · ".join(facts), "   ".join(stats[:6]), "   ".join(stats[6:]), self._movement(player)
        return "\n".join(filter(None, lines))

    def hand_edits(self) -> Sequence[Command]:
        edits = hand_edits(self.desk)
        if self.desk.setup.board:
            why_not = "" if self.intent.player else tr("Select a player first.")
            text, ask = tr("Act against the rules…"), partial(dialogs.ask_to_overrule, self.intent)
            edits.insert(1, Command("overrule", text, ask, why_not=why_not))
        return edits

    def nudge_score(self, team: str, change: int) -> None:
        self.desk.enter(lambda play: by_hand.add_points(play.state, team, change))

    def escape(self) -> bool:
        return self.intent.leave()

    def _hint(self) -> str:
        intent = self.intent
        if intent.player is None and intent.mode == MOVE:
            return ""
        if intent.mode == MOVE and not intent.overruling and any(each.why_not for each in intent.prospects(MOVE)):
            return ""
        return tr(_HINTS.get(intent.mode, _PICK))

    def _movement(self, player: Player) -> str:
        desk, state = self.desk, self.desk.state
        if not has_turns(state) or player.team != state.get(Turn).team or not desk.idle:
            return ""
        if reasons := move_refusals(state, player.id):
            return desk.words.say_marked(reasons[0]) if reasons[0].code in ("pitch-full", "halted") else ""
        if player.state is Condition.BENCH:
            return tr("Click a square to bring him on.")
        ground = Ground(state, player.id)
        so_far, pace = ground.so_far, desk.words.term("pace", ground.fastest.name.lower())
        text = tr("Moved {moved}. Walks {move}, runs {run}.")
        if so_far.declared and so_far.pace is not Pace.SPRINTING:
            text = tr("Moved {moved} of {most}, {pace}.")
        elif so_far.swerved:
            text = tr("Moved {moved}. Walks {move}; has turned too sharply to run.")
        return text.format(moved=so_far.squares, move=ground.move, run=ground.run, most=ground.farthest, pace=pace)
