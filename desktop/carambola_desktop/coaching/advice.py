"""Best throw and the hint: a short list, the shaded board, and the chosen action aimed."""

from collections.abc import Sequence
from functools import partial

from carambola.coaching import hints
from carambola.coaching.hints import Actions, GoodAction, GoodThrow, Throws
from carambola.engine.steps import Action
from carambola.text import number, percent, tr, trc
from carambola_desktop.coaching.marks import Marks
from carambola_desktop.coaching.sheet import Sheet
from carambola_desktop.coaching.words import proposed
from carambola_desktop.desk import Desk
from carambola_desktop.look.command import Command, CommandGroup

_WORTH_SAYING = 0.005


class AdviceSheet(Sheet):
    def __init__(self, desk: Desk, marks: Marks) -> None:
        super().__init__(desk, marks, "", tr("Play it"))
        self.listed: Sequence[GoodThrow | GoodAction] = ()
        self.chosen: GoodThrow | GoodAction | None = None
        self._marks, self._whose = marks, ""
        self._selected: tuple[str | None, int] = None, 0

    def ask(self, *, throws: bool) -> None:
        """For the selected piece if it may act, and otherwise for all who may."""
        desk, game = self.desk, self.desk.match.game
        pieces = list(game.actors(desk.state))
        if desk.selected in pieces:
            pieces = [desk.selected or ""]
        teams = {game.statuses(desk.state)[each].team or "" for each in pieces}
        self._whose = (
            desk.piece_name(pieces[0]) if len(pieces) == 1 else desk.team_name(*teams) if len(teams) == 1 else ""
        )
        self.title.setText(trc("advice", "Best throw") if throws else tr("Hint"))
        self.listed, self.chosen = (), None
        self._selected = desk.selected, desk.match.revision
        desk.select(None)  # its range would hide the shading
        self._marks.clear()
        self.think(partial(hints.throws if throws else hints.actions, game.name, desk.match.state, pieces))

    def show_result(self, result: object) -> None:
        assert isinstance(result, Throws | Actions)
        self.listed = result.best
        self.show_progress(result.done)
        if isinstance(result, Throws):
            self._marks.shade(result.aims)
        self.note.setText(_note(result))
        if result.done == 1 and self.listed and self.chosen is None:
            self.choose(self.listed[0])
        self._fill()

    def choose(self, advice: GoodThrow | GoodAction) -> None:
        self.chosen = advice
        self._marks.point_out(advice.action, advice.then if isinstance(advice, GoodAction) else None)
        self.desk.aim(advice.action)
        self._fill()

    def go(self) -> None:
        if self.chosen:
            action: Action = self.chosen.action
            self.closed.emit()
            self.desk.begin(action)

    def put_away(self) -> None:
        super().put_away()
        selected, revision = self._selected
        if revision == self.desk.match.revision and self.desk.selected is None:
            self.desk.select(selected)
        self.desk.aim(None)

    def _fill(self) -> None:
        commands = [
            Command(
                f"advice-{place}",
                proposed(self.desk, each.action, struck=each.struck if isinstance(each, GoodThrow) else ()),
                partial(self.choose, each),
                str(place),
                detail=_why_throw(each) if isinstance(each, GoodThrow) else self._why_action(each),
                checked=self.chosen is not None and each.action == self.chosen.action,
            )
            for place, each in enumerate(self.listed, 1)
        ]
        self.choices.fill([CommandGroup(self._whose, commands)])
        self.go_button.setEnabled(self.chosen is not None)

    def _why_action(self, advice: GoodAction) -> str:
        chance = tr("About {chance} to win the match.").format(chance=percent(round(advice.chance, 2)))
        if advice.then is None:
            return chance
        return tr("Then: {action}.").format(action=proposed(self.desk, advice.then)) + f" {chance}"


def _why_throw(throw: GoodThrow) -> str:
    rivals = number(throw.rivals) + (f" ±{number(throw.value.error)}" if throw.value.error >= _WORTH_SAYING else "")
    if throw.own < _WORTH_SAYING:
        return tr("Floors {rivals} rivals on average, and none of your own.").format(rivals=rivals)
    return tr("Floors {rivals} rivals on average, and {own} of your own.").format(rivals=rivals, own=number(throw.own))


def _note(result: Throws | Actions) -> str:
    if not result.best and result.done < 1:
        return ""
    if isinstance(result, Actions):
        estimate = tr("Without acting, about {chance}. These chances are the computer's estimates, not exact odds.")
        return (
            estimate.format(chance=percent(round(result.now, 2)))
            if result.best
            else tr("No action is left to advise on.")
        )
    if not result.aims:
        return tr("There is nothing to throw or kick from here. The hint (Q) also looks at moving first.")
    if not result.best:
        return tr("No throw from here is likely to floor more rivals than friends.")
    return tr("The bluer an aim, the more rivals it floors; a red one costs your own side more.")
