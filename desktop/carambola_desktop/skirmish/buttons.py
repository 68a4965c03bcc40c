"""What the side panel's groups of commands have in common."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from carambola.engine.notes import Note
from carambola.engine.prospects import Prospect
from carambola.engine.steps import Action
from carambola.skirmish.game import GAME
from carambola_desktop.look.command import Command
from carambola_desktop.skirmish.descriptions import DOT
from carambola_desktop.skirmish.intent import Intent

_DIGITS = "123456789"


def numbered(commands: Sequence[Command]) -> list[Command]:
    return [replace(each, key=_DIGITS[index : index + 1]) for index, each in enumerate(commands)]


class Buttons:
    def __init__(self, intent: Intent) -> None:
        self.intent = intent
        self.desk = intent.desk

    def prospects(self, who: str) -> Sequence[Prospect]:
        return GAME.prospects(self.desk.state, who)

    def pick(self, id: str, run: Callable[[], object], detail: str = "") -> Command:
        return Command(f"pick-{id}", DOT.join(filter(None, (self.desk.piece_name(id), detail))), run)

    def unless(self, objections: Sequence[Note], command: Command) -> Command:
        if not objections:
            return command
        reason = self.desk.words.say_marked(objections[0])
        return replace(command, detail=reason) if self.intent.lenient else replace(command, why_not=reason)

    def begin(self, action: Action) -> Callable[[], None]:
        return partial(self.desk.begin, action)

    def as_the_core_words_it(self, prospect: Prospect) -> list[Command]:
        """For what needs no aiming and has no button of its own: each way of doing it, under its headline."""
        name, say = prospect.name, self.desk.words.say
        return [
            self.unless(prospect.why_not, Command(name, say(action.headline()), self.begin(action), icon="flag"))
            for action in prospect.ways()
        ]
