"""What has just happened, with any re-roll that is on offer."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from carambola.engine.driver import Taken
from carambola.engine.notes import Note
from carambola.engine.pool_check import PoolCheck
from carambola.engine.rolls import Offer, Roll, Side
from carambola.text import percent, tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.command import Command, CommandGroup
from carambola_desktop.look.command_list import CommandList
from carambola_desktop.look.theme import SMALL, TINY
from carambola_desktop.look.widgets import column, label
from carambola_desktop.wizard.granted import Granted
from carambola_desktop.wizard.roll_words import chance_for


class LastResult(QFrame):
    def __init__(self, desk: Desk, *, with_rerolls: bool = True) -> None:
        """Without them, its owner finds `rerolls` a place."""
        super().__init__()
        self.desk = desk
        self.text = label(wrap=True)
        self.granted, self.rerolls = Granted(desk), CommandList()
        self.setProperty("role", "info")
        parts = self.text, self.granted, self.rerolls if with_rerolls else None
        self.setLayout(column(*parts, spacing=TINY, margin=SMALL))

    def show_entries(self, entries: Sequence[Note], most: int) -> None:
        """The latest entries, and always the first of them, which is the roll that led to the rest."""
        lines = [self.desk.words.say_briefly(entry) for entry in entries]
        if len(lines) > most:
            lines[1 : len(lines) - most + 1] = ["…"]
        commands = [self._reroll(taken, offer) for taken, offer in self.desk.match.rerolls()]
        self.text.setText("\n".join(lines))
        self.text.setVisible(bool(lines))
        self.granted.refresh()
        self.rerolls.fill([CommandGroup("", commands)])
        self.rerolls.setVisible(bool(commands))
        self.setVisible(bool(lines or not self.granted.isHidden() or (commands and self.isAncestorOf(self.rerolls))))

    def handle_key(self, event: QKeyEvent) -> bool:
        command = self.rerolls.for_key(event) if self.rerolls.isVisible() else None
        if command:
            command.run()
        return command is not None

    def _reroll(self, taken: Taken, offer: Offer) -> Command:
        text = f"{self.desk.team_name(offer.owner)}: {self.desk.words.say(offer.label)}"
        detail = self.desk.words.step_name(taken.step.name)
        if self.desk.setup.odds and not offer.calls and isinstance(taken.step, Roll):
            again: Roll[Any] = taken.step.as_declared(taken.answer).again(offer, taken.answer)
            text_of_odds = tr("{step}: {chance} of success")
            if offer.side is Side.AGAINST and isinstance(again, PoolCheck):
                text_of_odds = tr("{step}: {chance} in their favour")
            detail = text_of_odds.format(step=detail, chance=percent(chance_for(offer.side, again)))
        reroll = partial(self.desk.match.reroll, taken, offer)
        key, icon = ("C", "target") if offer.calls else ("", "rotate")
        return Command(f"reroll-{offer.name}", text, partial(self.desk.play, reroll), key, icon, detail=detail)


def since_last_roll(entries: Sequence[Note]) -> Sequence[Note]:
    rolls = [index for index, entry in enumerate(entries) if entry.code.startswith("roll.")]
    return entries[rolls[-1] :] if rolls else ()
