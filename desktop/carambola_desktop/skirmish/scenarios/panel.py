"""The scenario in the side panel: what it wants, and who holds what."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QFrame

from carambola.engine.notes import note
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.pieces import Objective
from carambola.skirmish.scenario import Scenario, SharedScenario, Tally
from carambola.skirmish.scenarios.objectives import holder_of
from carambola.skirmish.scenarios.ready_made import title_of
from carambola.skirmish.scenarios.setting_up import scenario_on, scenery_on, set_scenario
from carambola.text import tr, trn
from carambola_desktop.desk import Desk
from carambola_desktop.look.theme import SMALL, TINY
from carambola_desktop.look.widgets import column, icon_button, label, row
from carambola_desktop.skirmish.scenarios.form import ScenarioDialog
from carambola_desktop.skirmish.scenarios.goals import goals_of


def edit_scenario(desk: Desk) -> None:
    def apply(edited: SharedScenario | None) -> None:
        chosen = edited.scenario if edited else None
        desk.edit(note("edited-scenario"), lambda play: set_scenario(play.state, chosen))

    state = desk.state
    scenario, depth = scenario_on(state), state.get(HouseRules).deployment_depth
    current = SharedScenario(scenario=scenario) if scenario else None
    ScenarioDialog(desk.widget, current, scenery_on(state), apply, usual_depth=depth, in_a_match=True).open()


class ScenarioPanel(QFrame):
    """It makes way for a selected piece's commands."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.widget)
        self._desk = desk
        self.setObjectName("scenario")
        self.setProperty("role", "inset")
        self.title, self.goals = label("", "heading", wrap=True), label("", "muted", wrap=True)
        self.held = label("", wrap=True)
        edit = icon_button("edit", tr("Edit the scenario"), partial(edit_scenario, desk))
        edit.setObjectName("edit-scenario")
        self.setLayout(column(row(self.title, edit), self.goals, self.held, spacing=TINY, margin=SMALL))
        desk.changed.connect(self.refresh)
        desk.selection_changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        desk = self._desk
        if desk.step is not None:
            return
        scenario = scenario_on(desk.state) if desk.selected is None else None
        self.setVisible(scenario is not None)
        if scenario:
            self.title.setText(title_of(scenario))
            self.goals.setText(goals_of(scenario))
            self.held.setText("\n".join(self._holdings(scenario)))
            self.held.setVisible(bool(self.held.text()))

    def _holdings(self, scenario: Scenario) -> Iterator[str]:
        desk, state = self._desk, self._desk.state
        for objective in state.all(Objective):
            if team := holder_of(state, objective):
                holder = desk.piece_name(objective.carrier) if objective.carrier else desk.team_name(team)
                last, rounds = state.get(Tally).runs.get(objective.id, (team, 0))
                if scenario.for_a_run and rounds and last == team:
                    holder = trn("{name}, {n} round", "{name}, {n} rounds", rounds).format(name=holder)
                yield f"{desk.piece_name(objective.id)}: {holder}"
