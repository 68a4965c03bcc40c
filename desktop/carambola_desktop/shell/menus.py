"""The window's commands and menus, in the language and theme of the moment."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from carambola.files.folders import data_folder
from carambola.files.settings import read_settings
from carambola.games import GAME_TITLES
from carambola.text import LANGUAGES, tr, trc
from carambola_desktop.look.menu import Menu
from carambola_desktop.look.widgets import literal, tooltip
from carambola_desktop.shell.about import show_about
from carambola_desktop.shell.appearance import Appearance
from carambola_desktop.shell.keys import MANUAL_KEY, QUICK_THROW_KEY
from carambola_desktop.shell.requests import Requests
from carambola_desktop.shell.system import show_folder

Key = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: QMainWindow, asks: Requests, appearance: Appearance) -> None:
        super().__init__(window)
        self._window, self._asks = window, asks
        self.save = self._action(tr("Save"), asks.save.emit, Key.Save)
        self.save_as = self._action(tr("Save as…"), asks.save_as.emit, Key.SaveAs, "Ctrl+Shift+S")
        self.close_tab = self._action(tr("Close tab"), asks.close_tab.emit, Key.Close, "Ctrl+W")
        self.undo = self._action(tr("Undo"), asks.undo.emit, Key.Undo)
        self.redo = self._action(tr("Redo"), asks.redo.emit, Key.Redo, "Ctrl+Shift+Z")
        self.quick_throw = self._action(tr("Quick throw"), asks.quick_throw.emit, QUICK_THROW_KEY)
        self.manual = self._action(tr("Manual"), asks.show_manual.emit, MANUAL_KEY, Key.HelpContents)
        self.everywhere = (self.quick_throw, self.manual)
        for action in self.everywhere:
            action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        self._recent = Menu(tr("Recent files"), window)
        self._recent.setToolTipsVisible(True)
        self._recent.aboutToShow.connect(self._list_recent)
        self._own = [self._recent]
        self._of_page: list[QAction] = []
        edit = self._menu(trc("menu", "&Edit"), self.undo, self.redo)
        file, self._view, help = self._file_menu(), self._view_menu(appearance), self._help_menu()
        for menu in (file, edit, self._view, help):
            window.menuBar().addMenu(menu)

    def show_page_menus(self, menus: Sequence[QMenu]) -> None:
        bar = self._window.menuBar()
        for action in self._of_page:
            bar.removeAction(action)
        self._of_page = [bar.insertMenu(self._view.menuAction(), menu) for menu in menus]

    def remove(self) -> None:
        self.show_page_menus(())
        for action in self.findChildren(QAction):
            action.setShortcuts([])
        for menu in self._own:
            self._window.menuBar().removeAction(menu.menuAction())
            menu.deleteLater()
        self.deleteLater()

    def _file_menu(self) -> QMenu:
        asks = self._asks
        matches = (
            self._action(tr("New match: {game}").format(game=tr(title)) + "…", partial(asks.new_match.emit, game))
            for game, title in GAME_TITLES.items()
        )
        leave = self._action(tr("Quit"), self._window.close, Key.Quit, "Ctrl+Q")
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        return self._menu(
            trc("menu", "&File"),
            *matches,
            self._action(tr("New event") + "…", asks.new_event.emit),
            self._action(tr("New season"), asks.new_season.emit),
            self.quick_throw,
            None,
            self._action(tr("Open…"), asks.choose_file.emit, Key.Open),
            self._recent,
            None,
            self.save,
            self.save_as,
            None,
            self.close_tab,
            leave,
        )

    def _view_menu(self, appearance: Appearance) -> QMenu:
        asks = self._asks
        themes = {"system": tr("Follow the system"), "light": trc("theme", "Light"), "dark": trc("theme", "Dark")}
        languages = {"": tr("Follow the system"), **LANGUAGES}
        return self._menu(
            trc("menu", "&View"),
            self._action(tr("Start page"), asks.show_start_page.emit, "Ctrl+Shift+H"),
            self._action(tr("Teams"), asks.show_library.emit, "Ctrl+Shift+T"),
            self._action(tr("Next tab"), partial(asks.step_tabs.emit, 1), "Ctrl+PgDown", Key.NextChild),
            self._action(tr("Previous tab"), partial(asks.step_tabs.emit, -1), "Ctrl+PgUp", Key.PreviousChild),
            None,
            self._choices(tr("Language"), languages, appearance.language, appearance.choose_language),
            self._choices(tr("Theme"), themes, appearance.theme, appearance.choose_theme),
            self._action(tr("Full screen"), self._toggle_full_screen, Key.FullScreen, "F11"),
        )

    def _help_menu(self) -> QMenu:
        about = self._action(tr("About Carambola"), lambda: show_about(self._window))
        about.setMenuRole(QAction.MenuRole.AboutRole)
        folder = self._action(tr("Show the data folder"), lambda: show_folder(data_folder()))
        return self._menu(trc("menu", "&Help"), self.manual, folder, None, about)

    def _action(self, text: str, run: Callable[[], object], *keys: str | Key) -> QAction:
        action = QAction(literal(text), self)
        bound = (QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)] for key in keys)
        # A sequence given twice would be ambiguous, and do nothing.
        distinct = {each.toString(): each for group in bound for each in group}
        action.setShortcuts(list(distinct.values()))
        action.triggered.connect(lambda: run())
        return action

    def _menu(self, title: str, *entries: QAction | QMenu | None) -> QMenu:
        menu = Menu(title, self._window)
        self._own.append(menu)
        for entry in entries:
            if entry is None:
                menu.addSeparator()
            else:
                menu.addAction(entry.menuAction() if isinstance(entry, QMenu) else entry)
        return menu

    def _choices(self, title: str, options: Mapping[str, str], chosen: str, choose: Callable[[str], None]) -> QMenu:
        group = QActionGroup(self)
        for value, text in options.items():
            action = group.addAction(self._action(text, partial(choose, value)))
            action.setCheckable(True)
            action.setChecked(value == chosen)
        return self._menu(title, *group.actions())

    def _list_recent(self) -> None:
        self._recent.clear()
        paths = [Path(name) for name in read_settings().recent]
        for path in paths:
            action = self._recent.addAction(literal(path.name))
            action.setToolTip(tooltip(str(path)))
            action.triggered.connect(lambda _=False, path=path: self._asks.open_path.emit(path))
        self._recent.addSeparator()
        forget = self._recent.addAction(tr("Clear this list"))
        forget.setEnabled(bool(paths))
        forget.triggered.connect(self._asks.clear_recent)

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)
