"""The commands that move the match on: activations, passes and rounds."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from carambola.engine.prospects import Prospect
from carambola.engine.steps import Action
from carambola.skirmish.activations import team_due
from carambola.skirmish.characters import Character
from carambola.skirmish.game import GAME
from carambola.skirmish.rounds import EndActivation, NextRound
from carambola.skirmish.throw import Throw
from carambola.skirmish.turn import Phase, Turn
from carambola.text import later, tr
from carambola_desktop.look.command import Command
from carambola_desktop.skirmish.buttons import Buttons, numbered
from carambola_desktop.skirmish.hand_edits import HandEdits
from carambola_desktop.skirmish.intent import Aiming, ChoosingThrower, Intent

_ONWARD = {
    "next-round": later("Next round"),
    "end-round": later("End the round"),
    "end-match": later("Finish the match"),
}


class TurnCommands(Buttons):
    def __init__(self, intent: Intent, hand_edits: HandEdits) -> None:
        super().__init__(intent)
        self._hand_edits = hand_edits

    def commands(self, selected: Character | None, its_prospects: Sequence[Prospect]) -> list[Command]:
        desk, turn = self.desk, self.desk.state.get(Turn)
        if desk.setup.practice:
            return self._of_practice()
        award = Command("award", tr("Award Victory Points…"), self._hand_edits.award, "P", "trophy")
        onward, others = [], []
        for prospect in self.prospects(""):
            if prospect.name == "pass":
                others += self._pass(prospect, turn)
            elif prospect.name not in _ONWARD:
                others += self.as_the_core_words_it(prospect)
            elif not prospect.why_not:
                onward.append(self._onward(prospect, turn))
        if turn.phase is Phase.DEPLOYMENT:
            return [*onward, *others]
        if turn.phase is Phase.ACTION and desk.setup.has_turns:
            return [*(self._activations(turn, selected, its_prospects) or onward), *others, award]
        if desk.setup.has_turns or turn.phase is Phase.OVER or (selected and selected.in_play):
            return [*others, award, *onward]
        choose = partial(self.intent.enter, ChoosingThrower())
        return [Command("throw", tr("Grab and Throw"), choose, "T", "throw", primary=True), *others, award, *onward]

    def _onward(self, prospect: Prospect, turn: Turn) -> Command:
        command = Command("next-round", tr(_ONWARD[prospect.name]), self._move_on(*prospect.ways()), "N", "next")
        if turn.phase is Phase.DEPLOYMENT:
            return replace(command, text=tr("Start the match"), key="Return", icon="play", primary=True)
        if self.desk.setup.has_turns and turn.phase is Phase.ACTION:
            command = replace(command, name="end-round", icon="end")
        return replace(command, key="Return", primary=True) if self.desk.setup.has_turns else command

    def _pass(self, prospect: Prospect, turn: Turn) -> list[Command]:
        team = team_due(self.desk.state) or ""
        text = tr("{team} passes ({left} left)").format(team=self.desk.team_name(team), left=turn.passes.get(team, 0))
        return [] if prospect.why_not else [Command("pass", text, self._move_on(*prospect.ways()), "X", "swap")]

    def _activations(self, turn: Turn, selected: Character | None, its_prospects: Sequence[Prospect]) -> list[Command]:
        desk = self.desk
        may_end = any(each.name == "end-activation" and not each.why_not for each in its_prospects)
        if selected and selected.id != turn.active and may_end:
            who, text = selected.id, tr("Do nothing with {name}")
        elif turn.active:
            who, text = turn.active, tr("End the activation of {name}")
        else:
            due = () if selected else GAME.actors(desk.state)
            return numbered([self.pick(id, partial(desk.select, id)) for id in due])
        end = self._move_on(EndActivation(by=who))
        return [Command("end-activation", text.format(name=desk.piece_name(who)), end, "Return", "tick")]

    def _of_practice(self) -> list[Command]:
        refill = Command("next-round", tr("New round: refill POW"), self._move_on(NextRound()), "N", "next")
        match = self.desk.match
        throw = match.action_from(match.done[-1].action) if match.done else None
        if not isinstance(throw, Throw):
            return [refill]
        return [Command("try-again", tr("Try the throw again"), partial(self._try_again, throw), "A", "undo"), refill]

    def _move_on(self, action: Action) -> Callable[[], None]:
        """Drops the selection too, so that the panel shows who is next."""

        def run() -> None:
            self.desk.select(None)
            self.desk.begin(action)

        return run

    def _try_again(self, throw: Throw) -> None:
        """Puts the table back, with the same piece in hand."""
        self.desk.match.undo()
        if throw.fits(self.desk.state):
            self.desk.select(throw.by)
            self.intent.enter(Aiming(throw.by, throw.projectile, throw.power))
