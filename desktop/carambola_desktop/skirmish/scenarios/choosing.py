"""The skirmish's part of the new-match form: the scenario and the scenery."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from carambola.skirmish.new_match import DEFAULT_TABLE, TABLES, table_named
from carambola.skirmish.scenario import SharedScenario
from carambola.skirmish.scenarios.ready_made import TITLES, as_shared, title_of
from carambola.text import tr
from carambola_desktop.game_ui import MatchOptions
from carambola_desktop.look.forms import Editor, Form, Input, PickBox, PickInput
from carambola_desktop.look.theme import TINY
from carambola_desktop.look.widgets import icon_button, row
from carambola_desktop.skirmish.scenarios.form import ScenarioDialog
from carambola_desktop.skirmish.scenarios.goals import goals_of


def match_options() -> MatchOptions:
    table = PickInput("table", tr("Scenery"), options=[(name, tr(title)) for name, title in TABLES.items()])
    inputs = [_ScenarioInput("scenario", tr("Scenario")), table]
    return MatchOptions(inputs=inputs, values={"table": DEFAULT_TABLE}, follow=_follow)


class ScenarioChooser(QWidget):
    """The ready-made scenarios, and after them one that has been edited or opened."""

    def __init__(self) -> None:
        super().__init__()
        self.table = DEFAULT_TABLE
        self._usual = [("", tr("No scenario")), *((key, tr(title)) for key, title in TITLES.items())]
        self.box = PickBox(self._usual)
        self.box.setAccessibleName(tr("Scenario"))
        self.box.widen_to_options()
        edit = icon_button("edit", tr("Edit, import or export a scenario"), self._edit)
        edit.setObjectName("edit-scenario")
        self.setLayout(row(self.box, edit, spacing=TINY))
        self.setFocusProxy(self.box)

    def choose(self, chosen: str | SharedScenario | None) -> None:
        if isinstance(chosen, SharedScenario):
            title = title_of(chosen.scenario)
            if chosen.scenario.based_on and not chosen.scenario.name:
                title = tr("{scenario}, our version").format(scenario=title)
            self.box.set_options([*self._usual, (chosen, title)])
        self.box.set_value(chosen)

    def _edit(self) -> None:
        ScenarioDialog(self, as_shared(self.box.value()), table_named(self.table).scenery, self.choose).open()


@dataclass(frozen=True)
class _ScenarioInput(Input):
    def editor(self, changed: Callable[[], None]) -> Editor:
        chooser = ScenarioChooser()
        chooser.box.currentIndexChanged.connect(lambda: changed())
        return Editor(chooser, chooser.box.value, chooser.choose)


def _follow(form: Form) -> str:
    values, chooser = form.values(), form.editors["scenario"].widget
    assert isinstance(chooser, ScenarioChooser)
    chooser.table = values["table"]
    shared = as_shared(values["scenario"])
    has_its_table = shared is not None and shared.scenery is not None
    form.show_input("table", not has_its_table)
    if shared is None:
        return tr("The players award the Victory Points.")
    return goals_of(shared.scenario) + ("\n" + tr("It brings its own scenery.") if has_its_table else "")
