"""The scenario form: its map, its settings, and the file that shares it."""

from collections.abc import Callable
from itertools import product
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QTabWidget, QWidget

from carambola.files.scenarios import read_scenario, write_scenario
from carambola.skirmish.game import GAME
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.pieces import Scenery
from carambola.skirmish.scenario import Scenario, SharedScenario
from carambola.skirmish.scenarios.ready_made import TITLES, ready_made, title_of
from carambola.text import tr
from carambola_desktop.look.dialogs import Dialog, choose_file, choose_new_file
from carambola_desktop.look.forms import Form, PickBox
from carambola_desktop.look.theme import MEDIUM
from carambola_desktop.look.widgets import STRETCH, button, column, holder, label, row
from carambola_desktop.problems import problem_with
from carambola_desktop.skirmish.scenarios.inputs import pages_of
from carambola_desktop.skirmish.scenarios.table_map import TableMap

_FREE_PLACES = list(product((18.0, 12.0, 24.0), (18.0, 6.0, 30.0, 12.0, 24.0)))


class ScenarioDialog(Dialog):
    """`table` is the scenery on show unless the scenario brings its own. A match in play keeps the one that it has."""

    def __init__(
        self,
        parent: QWidget,
        current: SharedScenario | None,
        table: tuple[Scenery, ...] | None,
        on_accept: Callable[[SharedScenario | None], object],
        *,
        usual_depth: float | None = None,
        in_a_match: bool = False,
    ) -> None:
        self._table, self._apply = table, on_accept
        self._loaded = current or SharedScenario(scenario=Scenario())
        self._places: dict[str, list[Point]] = {}
        self.forms: list[Form] = []
        self.map, self._tabs = TableMap(usual_depth or HouseRules().deployment_depth), QTabWidget()
        self.map.moved.connect(self._move)
        self.start_from = PickBox([("", tr("Our own scenario")), *((key, tr(text)) for key, text in TITLES.items())])
        self.start_from.setAccessibleName(tr("Start from"))
        self.start_from.activated.connect(self._start_again)
        self.with_scenery = QCheckBox(tr("Export it with this scenery"))
        self.with_scenery.setChecked(True)
        self.with_scenery.setEnabled(table is not None)
        hint = label(tr("Drag the objectives and zones into place."), "muted", wrap=True)
        left = column(row(label(tr("Start from")), self.start_from), self.map, hint, self.with_scenery, STRETCH)
        intro = tr(
            "No official scenario is known in full. A figure that is not marked as published is a house setting."
        )
        body = row(left, self._tabs, spacing=MEDIUM)
        body.setStretch(1, 1)
        super().__init__(
            parent,
            tr("Scenario"),
            label(intro, "muted", wrap=True),
            body,
            accept=tr("Apply"),
            on_accept=lambda: problem_with(lambda: on_accept(self.edited())),
            beside=(
                button(tr("No scenario"), self._do_without, "quiet") if in_a_match and current else None,
                None if in_a_match else button(tr("Import…"), self._ask_to_import, "quiet", icon_name="import"),
                button(tr("Export…"), self._ask_to_export, "quiet", icon_name="export"),
            ),
        )
        self.setMinimumWidth(980)
        self._load(self._loaded)

    def edited(self) -> SharedScenario:
        return self._loaded.but(scenario=self._draft().edited())

    def import_from(self, path: Path) -> None:
        self._with_file(lambda: self._load(SharedScenario.model_validate(read_scenario(path).content)))

    def export_to(self, path: Path) -> None:
        scenery = self._scenery() if self.with_scenery.isChecked() else None
        self._with_file(lambda: write_scenario(path, GAME.name, self.edited().edited(scenery=scenery)))

    def _scenery(self) -> tuple[Scenery, ...] | None:
        return self._table if self._loaded.scenery is None else self._loaded.scenery

    def _draft(self) -> Scenario:
        values = {name: value for form in self.forms for name, value in form.values().items()}
        places = {field: tuple(points[: values[field]]) for field, points in self._places.items()}
        return self._loaded.scenario.but(**values | places | {"name": values["name"].strip()})

    def _load(self, shared: SharedScenario) -> None:
        self._loaded, scenario, page = shared, shared.scenario, self._tabs.currentIndex()
        placed = {"objectives": scenario.objectives, "zones": scenario.zones}
        self._places = {field: [*at, *(p for p in _FREE_PLACES if p not in at)] for field, at in placed.items()}
        values = dict(scenario) | {field: len(at) for field, at in placed.items()}
        while old := self._tabs.widget(0):
            self._tabs.removeTab(0)
            old.deleteLater()
        self.forms = []
        for title, inputs in pages_of(scenario).items():
            self.forms.append(form := Form(inputs, values))
            form.changed.connect(self._refresh)
            self._tabs.addTab(holder(column(form, STRETCH, margin=MEDIUM)), title)
        self._tabs.setCurrentIndex(page)
        self.start_from.set_value(scenario.based_on)
        self._refresh()

    def _refresh(self) -> None:
        draft = self._draft()
        self.map.show_scenario(draft, self._scenery() or ())
        for form, field in zip(self.forms[1:], self._places, strict=True):
            idle = {"dropped_when": not draft.carried} | dict.fromkeys(
                ("run_rounds", "run_scores"), not draft.for_a_run
            )
            for name in form.editors.keys() - {field}:
                form.editors[name].widget.setEnabled(bool(getattr(draft, field)) and not idle.get(name))

    def _move(self, field: str, index: int, x: float, y: float) -> None:
        self._places[field][index] = (x, y)
        self._refresh()

    def _start_again(self) -> None:
        key = self.start_from.value()
        self._load(self._loaded.but(scenario=ready_made(key) if key else Scenario()))

    def _do_without(self) -> None:
        self._apply(None)
        self.reject()

    def _with_file(self, use: Callable[[], object]) -> None:
        self.problem.hide()
        if problem := problem_with(use):
            self.complain(problem)

    def _ask_to_import(self) -> None:
        choose_file(self, tr("Scenario"), tr("Scenarios (*.json)"), self.import_from)

    def _ask_to_export(self) -> None:
        name = f"{title_of(self._draft())}.json"
        choose_new_file(self, tr("Scenario"), tr("Scenarios (*.json)"), name, self.export_to)
