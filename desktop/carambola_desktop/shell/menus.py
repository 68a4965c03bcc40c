"""The window's commands and menus, in the language and theme of the moment."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from carambola.files.folders import data_folder
from carambola.files.settings import change_settings, read_settings
from carambola.games import GAME_TITLES
from carambola.text import LANGUAGES, tr, trc
from carambola_desktop.look.widgets import literal, tooltip
from carambola_desktop.shell.keys import MANUAL_KEY, QUICK_THROW_KEY
from carambola_desktop.shell.system import show_folder

if TYPE_CHECKING:
    from carambola_desktop.shell.window import MainWindow

Key = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self.save = self._action(tr("Save"), window.save, Key.Save)
        self.save_as = self._action(tr("Save as…"), window.save_as, Key.SaveAs, "Ctrl+Shift+S")
        self.close_tab = self._action(tr("Close tab"), window.close_front, Key.Close, "Ctrl+W")
        self.undo = self._action(tr("Undo"), window.undo, Key.Undo)
        self.redo = self._action(tr("Redo"), window.redo, Key.Redo, "Ctrl+Shift+Z")
        self.quick_throw = self._action(tr("Quick throw"), window.quick_throw, QUICK_THROW_KEY)
        self.manual = self._action(tr("Manual"), window.show_manual, MANUAL_KEY, Key.HelpContents)
        self.everywhere = (self.quick_throw, self.manual)
        for action in self.everywhere:
            action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        self._recent = QMenu(tr("Recent files"), window)
        self._recent.setToolTipsVisible(True)
        self._recent.aboutToShow.connect(self._list_recent)
        self._own = [self._recent]
        self._of_page: list[QAction] = []
        edit = self._menu(trc("menu", "&Edit"), self.undo, self.redo)
        file, self._view, help = self._file_menu(), self._view_menu(), self._help_menu()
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
        window = self._window
        matches = (
            self._action(tr("New match: {game}").format(game=tr(title)) + "…", partial(window.new_match, game))
            for game, title in GAME_TITLES.items()
        )
        leave = self._action(tr("Quit"), window.close, Key.Quit, "Ctrl+Q")
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        return self._menu(
            trc("menu", "&File"),
            *matches,
            self._action(tr("New event") + "…", window.new_event),
            self.quick_throw,
            None,
            self._action(tr("Open…"), window.choose_file, Key.Open),
            self._recent,
            None,
            self.save,
            self.save_as,
            None,
            self.close_tab,
            leave,
        )

    def _view_menu(self) -> QMenu:
        window, appearance = self._window, self._window.appearance
        themes = {"system": tr("Follow the system"), "light": trc("theme", "Light"), "dark": trc("theme", "Dark")}
        languages = {"": tr("Follow the system"), **LANGUAGES}
        return self._menu(
            trc("menu", "&View"),
            self._action(tr("Start page"), window.show_start_page, "Ctrl+Shift+H"),
            self._action(tr("Teams"), window.show_library, "Ctrl+Shift+T"),
            self._action(tr("Next tab"), partial(window.tabs.step, 1), "Ctrl+PgDown", Key.NextChild),
            self._action(tr("Previous tab"), partial(window.tabs.step, -1), "Ctrl+PgUp", Key.PreviousChild),
            None,
            self._choices(tr("Language"), languages, appearance.language, appearance.choose_language),
            self._choices(tr("Theme"), themes, appearance.theme, appearance.choose_theme),
            self._action(tr("Full screen"), self._toggle_full_screen, Key.FullScreen, "F11"),
        )

    def _help_menu(self) -> QMenu:
        about = self._action(tr("About Carambola"), self._show_about)
        about.setMenuRole(QAction.MenuRole.AboutRole)
        folder = self._action(tr("Show the data folder"), lambda: show_folder(data_folder()))
        return self._menu(trc("menu", "&Help"), self.manual, folder, None, about)

    def _action(self, text: str, run: Callable[[], object], *keys: str | Key) -> QAction:
        action = QAction(literal(text), self)
        action.setMenuRole(QAction.MenuRole.NoRole)
        bound = (QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)] for key in keys)
        # A sequence given twice would be ambiguous, and do nothing.
        distinct = {each.toString(): each for group in bound for each in group}
        action.setShortcuts(list(distinct.values()))
        action.triggered.connect(lambda: run())
        return action

    def _menu(self, title: str, *entries: QAction | QMenu | None) -> QMenu:
        menu = QMenu(title, self._window)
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
            action.triggered.connect(lambda _=False, path=path: self._window.open_path(path))
        self._recent.addSeparator()
        forget = self._recent.addAction(tr("Clear this list"))
        forget.setEnabled(bool(paths))
        forget.triggered.connect(self._clear_recent)

    def _clear_recent(self) -> None:
        change_settings(recent=[])
        self._window.start_page.refresh()

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _show_about(self) -> None:
        from carambola_desktop.shell.about import show_about

        show_about(self._window)
