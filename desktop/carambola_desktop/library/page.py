"""The library's page: the teams on the left, and the chosen one on the right."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLineEdit, QMenu, QPlainTextEdit, QStackedWidget, QWidget

from carambola import limits
from carambola.files.teams import sample_rosters
from carambola.games import GAME_TITLES
from carambola.library.exporting import export_library
from carambola.library.importing import suffixes
from carambola.library.shelf import ImportedTeam
from carambola.library.store import Kept, KeptNotes, KeptTeam, Library
from carambola.text import later, tr, trn
from carambola_desktop.games import shelf_ui_for
from carambola_desktop.library.exports import choose_export, choose_print, save_through
from carambola_desktop.library.groups import Group, Loose, OwnTeam, SampleTeam, TeamGroup, published_team
from carambola_desktop.library.import_flow import ImportReport, import_file
from carambola_desktop.library.members_view import MembersView
from carambola_desktop.library.picker import Picker
from carambola_desktop.library.sidebar import Place, Sidebar
from carambola_desktop.library.team_settings import TeamSettings
from carambola_desktop.library.verdict_view import VerdictView
from carambola_desktop.look import dialogs
from carambola_desktop.look.menu import Menu
from carambola_desktop.look.theme import MEDIUM
from carambola_desktop.look.widgets import button, column, icon_button, label, row
from carambola_desktop.page import Host, Page

_DEEDS = {
    "added": later("Add {name}"),
    "changed": later("Change {name}"),
    "deleted": later("Delete {name}"),
    "imported": later("Import {name}"),
}


class LibraryPage(Page):
    icon_name = "team"

    def __init__(self, host: Host, library: Library) -> None:
        super().__init__(host, library)
        self.library = library
        self._teams = self._team_ids()
        self._views: dict[str, MembersView] = {}
        self._settings: dict[str, TeamSettings] = {}
        self.sidebar = Sidebar(
            library,
            button(tr("New team"), self.new_team, "primary", icon_name="add"),
            button(tr("Import…"), self.choose_import, icon_name="import", tip=tr("Or drop a file on the window.")),
        )
        self.name, self.verdict, self.report = QLineEdit(), VerdictView(), ImportReport()
        self.notes, self._stack = QPlainTextEdit(), QStackedWidget()
        self._menu = self._build_menu()
        self._lay_out()
        self.sidebar.chosen.connect(self._turn_to)
        self.name.editingFinished.connect(self._rename)
        latest = next(reversed(library.state.all(KeptTeam)), None)
        self.place = self.sidebar.first_place(latest.game if latest else next(iter(GAME_TITLES)))
        self.show_place(self.place)

    @property
    def view(self) -> MembersView:
        """Of the game in front."""
        game = self.place.game
        if game not in self._views:
            view = self._views[game] = MembersView(self.host, shelf_ui_for(game), Loose(self.library, game))
            view.import_asked.connect(self.choose_import)
            self._stack.addWidget(view)
            settings = self._settings[game] = TeamSettings(
                view.ui.team_inputs(), view.ui.more_team_inputs(), view.ui.team_dialog()
            )
            settings.changed.connect(self._change_team)
            self._settings_row.addWidget(settings)
        return self._views[game]

    def title(self) -> str:
        return tr("Teams")

    def menus(self) -> Sequence[QMenu]:
        return (self._menu,)

    def describe_undo(self) -> str:
        headline = self.library.done[-1].headline if self.library.done else None
        return tr(_DEEDS.get(headline.code, "")).format(name=headline.args.get("name", "")) if headline else ""

    def refresh(self) -> None:
        """A team that has just appeared, by whatever means, comes to the front."""
        before, self._teams = self._teams, self._team_ids()
        was_sample = self.place.kind in ("sample", "published")
        if new := [record for record in self.library.state.all(KeptTeam) if record.id not in before]:
            self.show_place(Place(new[0].game, "team", new[0].id), afresh=not was_sample)
        elif self.place.kind in ("team", "notes") and self._record() is None:
            self.show_place(self.sidebar.first_place(self.place.game))
        else:
            self.show_place(self.place, afresh=False)

    def release(self) -> None:
        self._finish_typing()
        super().release()

    def show_place(self, place: Place, *, afresh: bool = True) -> None:
        self.sidebar.show_place(place)
        self._turn_to(place, afresh=afresh)

    def import_path(self, path: Path) -> None:
        self._finish_typing()
        import_file(self, path, self.place.game, self._take_in)

    def choose_import(self) -> None:
        endings = " ".join(f"*{suffix}" for suffix in (*suffixes(), ".zip"))
        kinds = tr("Teams, spreadsheets and BattleScribe files") + f" ({endings});;" + tr("All files") + " (*)"
        dialogs.choose_file(self, tr("Import"), kinds, self.import_path)

    def new_team(self) -> None:
        self._add_team(())

    def build_team(self) -> None:
        """Picks first, so that cancelling leaves no empty team behind."""
        ui = self.view.ui
        Picker(self, ui, self.library, ui.shelf.roster(name=""), self._add_team).open()

    def duplicate(self) -> None:
        self._finish_typing()
        if team := self.view.group.team:
            self.library.add_team(self.place.game, team)
            self.show_place(self.place)

    def delete(self) -> None:
        self._finish_typing()
        if record := self._record():
            self.library.delete([record])
            self.host.tell(tr("“{name}” was deleted. Undo brings it back.").format(name=record.name))

    def export(self) -> None:
        self._offer(choose_export)

    def print_out(self) -> None:
        self._offer(choose_print)

    def _lay_out(self) -> None:
        self.name.setAccessibleName(tr("Team name"))
        self.name.setAcceptDrops(False)
        self.name.setMaxLength(limits.NAME_LENGTH)
        self.name.setStyleSheet(
            "QLineEdit { font-size: 18px; font-weight: 600; } QLineEdit:!focus:!hover, QLineEdit:read-only "
            "{ background: transparent; border-color: transparent; }"
        )
        self.notes.setReadOnly(True)
        self.notes.setAccessibleName(tr("Catalogue notes"))
        self._stack.addWidget(self.notes)
        self._settings_row = row()
        self._hint = label(tr("This is a sample. Change anything and you get your own copy."), "muted")
        self._build = button(tr("Build a team…"), self.build_team, "primary", icon_name="team")
        self._duplicate = icon_button("copy", tr("Duplicate the team"), self.duplicate)
        self._delete = icon_button("delete", tr("Delete"), self.delete)
        self._export = button(tr("Export…"), self.export, icon_name="export")
        self._print = button(tr("Print…"), self.print_out, icon_name="print")
        tools = (self._build, self._export, self._print, self._duplicate, self._delete)
        main = column(self.report, row(self.name, self._settings_row, *tools), self._hint, self.verdict, self._stack)
        main.setStretchFactor(self._stack, 1)
        self.setLayout(row(self.sidebar, main, spacing=MEDIUM, margin=MEDIUM))

    def _build_menu(self) -> QMenu:
        menu, key = Menu(tr("Teams"), self), QKeySequence.StandardKey
        menu.addAction(tr("New team"), self.new_team).setShortcut(key.New)
        menu.addAction(tr("Import…"), self.choose_import).setShortcut("Ctrl+I")
        menu.addAction(tr("Search"), self._start_search).setShortcut(key.Find)
        menu.addSeparator()
        self._for_members = [menu.addAction(tr("Export…"), self.export), menu.addAction(tr("Print…"), self.print_out)]
        self._for_members[0].setShortcut("Ctrl+E")
        self._for_members[1].setShortcut(key.Print)
        self._for_members.append(menu.addAction(tr("Copy for a spreadsheet"), lambda: self.view.copy()))
        self._paste_action = menu.addAction(tr("Paste from a spreadsheet"), lambda: self.view.paste())
        self._duplicate_action = menu.addAction(tr("Duplicate the team"), self.duplicate)
        self._delete_action = menu.addAction(tr("Delete"), self.delete)
        menu.addSeparator()
        write = partial(export_library, library=self.library)
        menu.addAction(
            tr("Export the whole library…"), lambda: save_through(self, self.host, self.title() + ".json", write)
        )
        return menu

    def _turn_to(self, place: Place, *, afresh: bool = True) -> None:
        game_changed, self.place = place.game != self.place.game, place
        if game_changed:
            self.sidebar.show_place(place)
        record, group, view = self._record(), self._group(), self.view
        view.show_group(group, afresh=afresh)
        notes, team = record.text if isinstance(record, KeptNotes) else None, group.team
        self.notes.setPlainText(notes or "")
        self._stack.setCurrentWidget(view if notes is None else self.notes)
        self.name.setText(team.name if team else record.name if record else view.ui.nouns().all)
        self.name.setCursorPosition(0)
        self.name.setReadOnly(team is None)
        # Hiding comes first, or the window would widen to hold both games' settings.
        for game, settings in sorted(self._settings.items(), key=lambda each: each[0] == place.game):
            settings.setVisible(team is not None and game == place.game)
        if team:
            verdict, remark = view.ui.shelf.verdict(team), view.ui.team_notes(team)
            self.verdict.show_verdict(verdict._replace(remarks=(*verdict.remarks, *remark.splitlines())))
            self._settings[place.game].show_team(team)
        any_members = notes is None and bool(group.members())
        shown: dict[QWidget, bool] = {
            self.verdict: team is not None and any_members,
            self._hint: place.kind in ("sample", "published"),
            self._build: team is None and any_members,
            self._export: any_members,
            self._print: any_members,
            self._duplicate: team is not None,
            self._delete: record is not None,
        }
        for widget, visible in shown.items():
            widget.setVisible(visible)
        for action in self._for_members:
            action.setEnabled(any_members)
        self._paste_action.setEnabled(notes is None)
        self._duplicate_action.setEnabled(team is not None)
        self._delete_action.setEnabled(record is not None)

    def _record(self) -> Kept | None:
        state, id = self.library.state, self.place.id
        return state.find(KeptTeam, id) if self.place.kind == "team" else state.find(KeptNotes, id)

    def _group(self) -> Group:
        game = self.place.game
        if isinstance(record := self._record(), KeptTeam):
            return OwnTeam(self.library, record)
        if self.place.kind == "sample":
            return SampleTeam(self.library, game, sample_rosters(game)[int(self.place.id)])
        if self.place.kind == "published":
            return SampleTeam(self.library, game, published_team(game))
        return Loose(self.library, game)

    def _team_ids(self) -> set[str]:
        return {record.id for record in self.library.state.all(KeptTeam)}

    def _add_team(self, members: Sequence[object]) -> None:
        self._finish_typing()
        team = self.view.ui.shelf.roster(name=tr("New team"), members=tuple(members)[: limits.PIECES])
        self.library.add_team(self.place.game, team)
        self.show_place(self.place)
        self.name.setFocus()
        self.name.selectAll()

    def _rename(self) -> None:
        if self.name.isModified():
            self.name.setModified(False)
            if name := " ".join(self.name.text().split()):
                self._change_team({"name": name})
            self.show_place(self.place, afresh=False)

    def _change_team(self, changes: dict[str, Any]) -> None:
        if isinstance(self.view.group, TeamGroup):
            self.view.group.change(**changes)

    def _offer(self, ask: Callable[..., None]) -> None:
        """The whole team, or the loose members that the filter shows."""
        self._finish_typing()
        view = self.view
        ask(self, self.host, view.ui, self.name.text(), list(view.table.visible().values()), view.group.team)

    def _start_search(self) -> None:
        (self.view.filter.search if self.view.filter.isVisible() else self.sidebar.search).setFocus()

    def _finish_typing(self) -> None:
        """A field commits when it loses the focus, and menus and icon buttons do not take it."""
        if (focused := self.focusWidget()) and focused.hasFocus():
            focused.clearFocus()
            focused.setFocus()

    def _take_in(self, imported: ImportedTeam) -> None:
        arrivals = self.library.take_in(imported)
        if arrivals.teams or imported.rosters:
            self.show_place(self.place)
        else:
            self.show_place(Place(imported.game, "loose"))
            self.view.table.choose(arrivals.members if len(arrivals.members) == 1 else ())
        teams, members, known = len(arrivals.teams), len(arrivals.members), arrivals.known
        news = (
            teams and trn("{n} team was added.", "{n} teams were added.", teams),
            members and trn("{n} card was added.", "{n} cards were added.", members),
            known and trn("{n} repeat is kept only once.", "{n} repeats are kept only once.", known),
        )
        self.host.tell(" ".join(sentence for sentence in news if sentence) or tr("Imported."), "good")
        if imported.warnings:
            self.report.add(imported.name, list(imported.warnings))
