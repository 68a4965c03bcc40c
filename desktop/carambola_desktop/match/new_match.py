"""The new-match form. Its defaults are a playable sample match."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QRadioButton, QWidget

from carambola.coaching import seats
from carambola.coaching.tactics import tactics_of
from carambola.engine.game import MatchPlan, Roster
from carambola.engine.match import Match
from carambola.engine.setup import Team
from carambola.engine.values import Record
from carambola.games import GAME_TITLES
from carambola.library.games import shelf_for
from carambola.text import tr
from carambola_desktop.coaching.words import players
from carambola_desktop.games import ui_for
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.forms import FlagInput, Form, Input, PickInput
from carambola_desktop.look.theme import TINY
from carambola_desktop.look.widgets import STRETCH, button, card, column, divider, holder, label, row
from carambola_desktop.match.house_rules import HouseRulesDialog
from carambola_desktop.match.known_teams import known_rosters, told_apart
from carambola_desktop.page import Host
from carambola_desktop.problems import problem_with

_INDENT = 22


class NewMatchDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        host: Host,
        game_name: str,
        chosen: Mapping[str, Any] | None = None,
        *,
        against_computer: bool = False,
    ) -> None:
        """`chosen` fills in the game's own options."""
        self._host = host
        ui = ui_for(game_name)
        self._game = ui.game
        self._house_rules: Record = ui.game.house_rules()
        self._rosters = known_rosters(host, game_name)
        self.teams = self._teams_form()
        options = ui.match_options()
        self.options = Form(options.inputs, {**options.values, **(chosen or {})})
        self._follow, self.about_options = options.follow, label("", "muted", wrap=True)
        self.options.changed.connect(self._explain_options)
        dice = [(False, tr("We roll real dice")), (True, tr("Carambola rolls the dice"))]
        self.settings = Form(
            [
                Input("title", tr("Name of the match")),
                PickInput("automatic_dice", tr("Dice"), options=dice),
                FlagInput("odds", tr("Show the odds")),
            ],
            {"odds": True, "automatic_dice": against_computer},
        )
        rivals = [("", tr("Other people")), *players()[1:]]
        self.rivals = Form(
            [PickInput("level", tr("Team 1 plays against"), options=rivals)],
            {"level": "club" if against_computer else ""},
        )
        if against_computer:
            self.options.set_values(tactics_of(game_name).duel_plan((), short=False, variant=0).options)
        self.modes: dict[str, QRadioButton] = {}
        self.legality = label("", "warning", wrap=True)
        self.teams.changed.connect(self._show_legality)
        teams = card(label(tr("Teams"), "section"), self.teams, self.rivals, self.legality, STRETCH)
        left = column(teams, card(label(tr("Match"), "section"), self.settings))
        self._ways_to_play = self._modes()
        right = card(
            self._ways_to_play, STRETCH, divider() if options.inputs else None, self.options, self.about_options
        )
        body = row(left, right)
        body.setStretch(0, 1)
        body.setStretch(1, 1)
        super().__init__(
            parent,
            tr("New match: {game}").format(game=tr(GAME_TITLES[game_name])),
            body,
            accept=tr("Start"),
            on_accept=self._start,
            beside=(button(tr("House rules…"), self._edit_house_rules, "quiet", icon_name="book"),),
        )
        self.modes["board"].toggled.connect(self.rivals.setEnabled)
        self.setMinimumWidth(820)
        self.accept_button.setFocus()
        self._show_legality()
        self._explain_options()

    def _explain_options(self) -> None:
        self.about_options.setText(self._follow(self.options))
        self.about_options.setHidden(not self.about_options.text())
        if self.isVisible():
            QTimer.singleShot(0, self, self._make_room)

    def _make_room(self) -> None:
        """Qt grows a dialog to its minimum size, which leaves wrapped lines out."""
        for part in (self._ways_to_play, self.about_options):
            part.setMinimumHeight(0)
            part.setMinimumHeight(max(part.heightForWidth(part.width()), 0))

    def _chosen(self) -> list[Roster]:
        return [self._rosters[place] for place in self.teams.values().values() if place is not None]

    def _show_legality(self) -> None:
        """An illegal team is explained, and can still be played."""
        verdicts = ((roster.name, shelf_for(self._game.name).verdict(roster)) for roster in self._chosen())
        self.legality.setText("\n".join(f"{name}: {verdict.faults[0]}" for name, verdict in verdicts if verdict.faults))
        self.legality.setHidden(not self.legality.text())

    def _teams_form(self) -> Form:
        inputs = []
        for seat in range(max(self._game.teams)):
            options: list[tuple[int | None, str]] = [(place, each.name) for place, each in enumerate(self._rosters)]
            if seat >= min(self._game.teams):
                options.append((None, tr("Nobody")))
            inputs.append(PickInput(f"team-{seat + 1}", tr("Team {number}").format(number=seat + 1), options=options))
        return Form(inputs, {each.name: seat % len(self._rosters) for seat, each in enumerate(inputs)})

    def _modes(self) -> QWidget:
        layout = column(label(tr("How will you play?"), "section"), spacing=TINY)
        for name, title, text in (
            ("board", tr("On the screen"), tr("The board is here, and Carambola referees every move.")),
            (
                "miniatures",
                tr("With miniatures"),
                tr("No board: it keeps the score, the turns and the dice."),
            ),
            ("practice", tr("Practice table"), tr("No turns: arrange the pieces and try any throw.")),
        ):
            self.modes[name] = QRadioButton(title)
            self.modes[name].setObjectName(f"mode-{name}")
            self.modes[name].setAccessibleDescription(text)
            explanation = label(text, "muted", wrap=True)
            explanation.setIndent(_INDENT)
            layout.addWidget(self.modes[name])
            layout.addWidget(explanation)
        self.modes["board"].setChecked(True)
        return holder(layout)

    def _edit_house_rules(self) -> None:
        def keep(rules: Record) -> None:
            self._house_rules = rules

        HouseRulesDialog(self, self._game.name, self._house_rules, keep).open()

    def _start(self) -> str | None:
        plan = MatchPlan(
            rosters=told_apart(self._chosen()),
            house_rules=self._house_rules,
            board=not self.modes["miniatures"].isChecked(),
            counted=self.modes["miniatures"].isChecked(),
            practice=self.modes["practice"].isChecked(),
            options=self.options.values(),
            **self.settings.values(),
        )
        return problem_with(lambda: self._host.show_document(self._seated(Match.new(self._game, plan))))

    def _seated(self, match: Match) -> Match:
        level, state = self.rivals.values()["level"] or None, match.state.copy()
        for team in state.all(Team)[1:] if self.rivals.isEnabled() else ():
            seats.seat(match.game.name, state, team.id, level)
        return Match(match.game, state)
