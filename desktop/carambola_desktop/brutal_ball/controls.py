"""Brutal Ball's part of an open match."""

from collections.abc import Sequence
from functools import partial

from carambola.brutal_ball import by_hand, prospects
from carambola.brutal_ball.activations import activation_of, has_turns
from carambola.brutal_ball.headings import INITIALS, size_name
from carambola.brutal_ball.movement import move_refusals
from carambola.brutal_ball.records import Activation, Ball, Coach, Condition, Player, Turn, ball_held_by, profile_of
from carambola.engine.notes import note
from carambola.text import later, tr, trn
from carambola_desktop.board.scene import BoardScene
from carambola_desktop.brutal_ball import commands, dialogs
from carambola_desktop.brutal_ball.columns import columns
from carambola_desktop.brutal_ball.hand_edits import hand_edits
from carambola_desktop.brutal_ball.intent import MOVE, Intent
from carambola_desktop.brutal_ball.player_form import state_name
from carambola_desktop.brutal_ball.scene import PitchScene
from carambola_desktop.desk import Desk
from carambola_desktop.game_ui import Controls
from carambola_desktop.look.command import Command, CommandGroup
from carambola_desktop.rosters.column import Column

_AIM = later("Click the square to aim at: a player, a ball, a wall or a goal. Esc stops aiming.")
_HINTS = {
    "throw": _AIM,
    "kick": _AIM,
    "pass": later("Click the team-mate who is to catch it."),
    "block": later("Click the rival to block."),
    MOVE: later("Click a square to go there, or a ball to pick it up. Shift+click sets a waypoint."),
}


class PitchControls(Controls):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.intent = Intent(desk)

    def scene(self) -> BoardScene:
        return PitchScene(self.intent)

    def columns(self) -> Sequence[Column]:
        return columns(self.desk)

    def commands(self) -> Sequence[CommandGroup]:
        own = commands.player_commands(self.intent)
        return [*own, commands.match_commands(self.desk)] if self.intent.mode == MOVE else own

    def status(self) -> str:
        desk, turn = self.desk, self.desk.state.get(Turn)
        if turn.finished:
            return tr("The match has ended.")
        if not desk.setup.board:
            return tr(
                "Select a player to throw or kick with him. − and + change a state or a score. X starts the next round."
            )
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
        if ball_held_by(state, id):
            facts.append(tr("Carrying a ball"))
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
        headline = note("hand.score", team=team, score=self.desk.state.get(Coach, team).score + change)
        self.desk.edit(headline, lambda play: by_hand.add_points(play.state, team, change))

    def escape(self) -> bool:
        return self.intent.leave()

    def _hint(self) -> str:
        intent = self.intent
        if intent.player is None:
            return ""
        if intent.mode == MOVE and not intent.overruling and any(each.why_not for each in intent.prospects(MOVE)):
            return ""
        return tr(_HINTS[intent.mode])

    def _movement(self, player: Player) -> str:
        desk, state = self.desk, self.desk.state
        if not has_turns(state) or player.team != state.get(Turn).team or not desk.idle:
            return ""
        if reasons := move_refusals(state, player.id):
            return desk.words.say_marked(reasons[0]) if reasons[0].code in ("pitch-full", "halted") else ""
        if player.state is Condition.BENCH:
            return tr("Click a square to bring him on.")
        profile, so_far = profile_of(state, player.id), activation_of(state, player.id)
        text = tr("Moved {moved}. Walks {move}, runs {run}.")
        if so_far.swerved:
            text = tr("Moved {moved}. Walks {move}; has turned too sharply to run.")
        return text.format(moved=so_far.squares, move=profile.move, run=profile.move + profile.run)
