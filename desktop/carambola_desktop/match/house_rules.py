"""The house-rules form: a plain sentence for each setting, and a file that a club can share."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from carambola.engine.values import Record
from carambola.files.house_rules import read_house_rules, write_house_rules
from carambola.text import tr
from carambola_desktop.games import ui_for
from carambola_desktop.look.dialogs import Dialog, choose_file, choose_new_file
from carambola_desktop.look.forms import Form
from carambola_desktop.look.widgets import button, card, fitted_scrolling, label
from carambola_desktop.problems import problem_with


class HouseRulesDialog(Dialog):
    def __init__(self, parent: QWidget, game_name: str, rules: Record, on_accept: Callable[[Record], object]) -> None:
        ui = ui_for(game_name)
        self._game, self._rules = ui.game, rules
        self.form = Form(ui.house_rule_inputs(), dict(rules))
        intro = tr(
            "Unless a line says that it is published, its value is Carambola's own: no source was found for it. "
            "If you have the full book, or your club plays otherwise, set them here."
        )
        super().__init__(
            parent,
            tr("House rules"),
            label(intro, "muted", wrap=True),
            fitted_scrolling(card(self.form), 660),
            accept=tr("Apply"),
            on_accept=lambda: problem_with(lambda: on_accept(self.rules())),
            beside=(
                button(tr("Defaults"), lambda: self.form.set_values(dict(ui.game.house_rules())), "quiet"),
                button(tr("Import…"), self._ask_to_import, "quiet", icon_name="import"),
                button(tr("Export…"), self._ask_to_export, "quiet", icon_name="export"),
            ),
        )

    def rules(self) -> Record:
        return self._rules.edited(**self.form.values())

    def import_from(self, path: Path) -> None:
        self._with_file(lambda: self.form.set_values(dict(read_house_rules(path, self._game))))

    def export_to(self, path: Path) -> None:
        self._with_file(lambda: write_house_rules(path, self._game, self.rules()))

    def _with_file(self, use: Callable[[], object]) -> None:
        self.problem.hide()
        if problem := problem_with(use):
            self.complain(problem)

    def _ask_to_import(self) -> None:
        choose_file(self, tr("House rules"), tr("House rules (*.json)"), self.import_from)

    def _ask_to_export(self) -> None:
        choose_new_file(
            self, tr("House rules"), tr("House rules (*.json)"), tr("House rules") + ".json", self.export_to
        )
