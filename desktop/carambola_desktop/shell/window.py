"""The main window, which is every page's host. What it opens is imported on first use, to keep the start quick."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMimeData, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QSessionManager
from PySide6.QtWidgets import QApplication, QMainWindow

from carambola.files.errors import UnusableFile
from carambola.files.recovery import Slot
from carambola.files.settings import read_settings
from carambola.text import tr
from carambola_desktop.page import Tone
from carambola_desktop.shell.appearance import Appearance
from carambola_desktop.shell.keys import Keys
from carambola_desktop.shell.layout import Layout
from carambola_desktop.shell.library_file import LibraryFile
from carambola_desktop.shell.menus import Menus
from carambola_desktop.shell.notices import Notices
from carambola_desktop.shell.quick_throws import QuickThrows, bring_up
from carambola_desktop.shell.start_page import StartPage
from carambola_desktop.shell.tabs import Tab, Tabs
from carambola_desktop.shell.tools import Tools

if TYPE_CHECKING:
    from carambola.engine.document import Document
    from carambola.engine.game import Roster
    from carambola_desktop.shell.manual import Manual
    from carambola_desktop.shell.work import Work

DESIGN_SIZE = QSize(1366, 768)


class MainWindow(QMainWindow):
    closed = Signal()

    def __init__(self, *, language: str | None = None, passing: bool = False) -> None:
        """A `passing` window, for a screenshot, writes nothing and offers no recovered work."""
        super().__init__()
        settings = read_settings()
        self.passing = passing
        self.appearance = Appearance(self, settings, language)
        self.notices = Notices(self)
        self.quick_throws = QuickThrows(self)
        self.library_file = LibraryFile(self, self.tell, writes=not passing)
        self.manual: Manual | None = None
        self._layout = Layout(self, settings)
        self._library_tab: Tab | None = None
        self._is_shut = False
        self.tabs = Tabs()
        self.setCentralWidget(self.tabs)
        self._add_commands()
        self._keys = Keys(self, lambda: self.menus.everywhere)
        self.tabs.page_built.connect(self._follow_page)
        self.tabs.front_changed.connect(self._show_front)
        self.tabs.close_requested.connect(self.close_tab)
        self.appearance.changed.connect(self._rebuild)
        self.library_file.replaced.connect(self._rebuild_library)
        self.library_file.changed.connect(self.show_status, Qt.ConnectionType.QueuedConnection)
        self.tabs.add("home", lambda: StartPage(self))
        self.setAcceptDrops(True)
        self.resize(DESIGN_SIZE)

    # What pages ask of their host

    def show_document(self, document: "Document") -> None:
        if tab := next((tab for tab in self.tabs.all if tab.page and tab.page.document is document), None):
            self.tabs.show_tab(tab)
        else:
            self.add_work(document, untouched=False)

    def documents(self) -> Sequence["Document"]:
        return [work.document for work in self.works()]

    def open_path(self, path: Path) -> None:
        from carambola_desktop.shell import opening

        opening.open_path(self, path)

    def tell(self, text: str, tone: Tone = "info") -> None:
        self.notices.add(text, tone)

    def library_rosters(self, game: str) -> Sequence["Roster"]:
        try:
            return self.library_file.library().rosters(game)
        except UnusableFile as error:
            self.tell(tr("Your teams could not be read. {reason}").format(reason=error), "bad")
            return ()

    # Opening

    def works(self) -> list["Work"]:
        return [tab.work for tab in self.tabs.all if tab.work]

    def open_example(self, path: Path) -> None:
        from carambola_desktop.shell import opening

        opening.open_path(self, path, as_example=True)

    def choose_file(self) -> None:
        from carambola_desktop.shell import opening

        opening.choose_file(self)

    def recover(self, slot: Slot) -> None:
        from carambola_desktop.shell import opening

        opening.recover(self, slot)

    def new_match(self, game: str) -> None:
        from carambola_desktop.match.new_match import NewMatchDialog

        NewMatchDialog(self, self, game).open()

    def new_event(self) -> None:
        from carambola_desktop.events.new_event import NewEventDialog

        NewEventDialog(self, self).open()

    def quick_throw(self) -> None:
        self.quick_throws.show()

    def show_manual(self) -> None:
        from carambola_desktop.shell.manual import Manual

        self.manual = self.manual or Manual(self)
        bring_up(self.manual, self)

    @property
    def start_page(self) -> StartPage:
        page = self.tabs.all[0].widget
        assert isinstance(page, StartPage)
        return page

    def show_start_page(self) -> None:
        self.tabs.show_tab(self.tabs.all[0])

    def show_library(self) -> None:
        from carambola_desktop.library.page import LibraryPage

        try:
            self.library_file.library()
        except UnusableFile as error:
            self.library_file.offer_fresh_start(self, error, self.show_library)
            return
        if self._library_tab is None:
            self._library_tab = self.tabs.add("team", lambda: LibraryPage(self, self.library_file.in_use))
        self.tabs.show_tab(self._library_tab)

    # The page in front

    def undo(self) -> None:
        if (page := self.tabs.front.page) and page.document.can_undo():
            page.document.undo()

    def redo(self) -> None:
        if (page := self.tabs.front.page) and page.document.can_redo():
            page.document.redo()

    def save(self) -> None:
        from carambola_desktop.shell import saving

        if work := self.tabs.front.work:
            saving.save(self, work)
        elif self.library_file.failure:
            self.library_file.write()

    def save_as(self) -> None:
        from carambola_desktop.shell import saving

        if work := self.tabs.front.work:
            saving.save_as(self, work)

    def roll_back(self) -> bool:
        """After an unexpected error: drops the action in progress in front, and says whether there was one."""
        from carambola.engine.match import Match

        self.secure()
        match = self.tabs.front.work and self.tabs.front.work.document
        elsewhere = QApplication.activeWindow() not in (self, None)
        if elsewhere or not isinstance(match, Match) or match.progress is None:
            return False
        try:
            match.cancel()
        finally:
            self.tabs.rebuild(self.tabs.front)
        return True

    # Closing

    def close_front(self) -> None:
        self.close_tab(self.tabs.front)

    def close_tab(self, tab: Tab) -> None:
        from carambola_desktop.shell import saving

        if tab.page:
            saving.check_unsaved(self, [tab.work] if tab.work else [], self.show_work, partial(self._remove, tab))

    def closeEvent(self, event: QCloseEvent) -> None:
        from carambola_desktop.shell import saving

        if self._is_shut or not self._has_unsaved_work():
            self.shut_down()
            event.accept()
            self.closed.emit()
            return
        event.ignore()
        if QApplication.activeModalWidget() is None:
            saving.check_unsaved(self, self.works(), self.show_work, self._close_if_teams_are_kept)

    def end_session(self, session: QSessionManager) -> None:
        """Logging out asks like any other closing. If the system will not wait, the autosave has the work."""
        self.secure()
        if self._has_unsaved_work() and session.allowsInteraction():
            session.cancel()
            session.release()
            self.close()

    def secure(self) -> None:
        for work in self.works():
            work.secure()

    def shut_down(self) -> None:
        """Closes every page without asking."""
        if self._is_shut:
            return
        self._is_shut = True
        if not self.passing:
            self._layout.remember()
        self.hide()
        self.show_start_page()
        for tab in self.tabs.all[:0:-1]:
            self._remove(tab)
        self.quick_throws.close()
        if self.manual:
            self.manual.close()

    # The window itself

    def show_as_remembered(self) -> None:
        room = self.screen().availableSize()
        if not self._layout.restore_window() and (room.width() <= self.width() or room.height() <= self.height()):
            self.resize(room.boundedTo(DESIGN_SIZE))
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.show()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.ActivationChange and self.isActiveWindow() and not self._is_shut:
            if self.start_page.isVisible():
                self.start_page.refresh()
            if self._library_tab:
                self.library_file.catch_up()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files_in(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        for path in _files_in(event.mimeData()):
            QTimer.singleShot(0, self, partial(self.open_path, path))  # the file manager waits until this returns

    def add_work(self, document: "Document", *, untouched: bool, slot: Slot | None = None) -> "Work":
        from carambola_desktop.shell.work import Work, page_for

        work = Work(self, document, None if self.passing else slot or Slot(), untouched=untouched)
        work.changed.connect(self.show_status)
        work.autosave_reported.connect(self._report_autosave)
        try:
            icon_name, page = page_for(document)
            self.tabs.add(icon_name, partial(page, self), work)
        except BaseException:
            work.abandon()
            raise
        return work

    def show_work(self, work: "Work") -> None:
        self.tabs.show_tab(next(tab for tab in self.tabs.all if tab.work is work))

    def _remove(self, tab: Tab) -> None:
        if tab is self._library_tab:
            self._library_tab = None
        if tab.work:
            tab.work.close()
        self.tabs.remove(tab)

    def _has_unsaved_work(self) -> bool:
        if self.library_file.failure:
            self.library_file.write()
        return bool(self.library_file.failure) or any(work.unsaved for work in self.works())

    def _close_if_teams_are_kept(self) -> None:
        from carambola_desktop.look import dialogs

        def close() -> None:
            self.shut_down()
            self.close()

        if self.library_file.failure:
            text = self.library_file.describe_failure()
            dialogs.confirm(self, tr("Not saved"), text, tr("Close without saving"), close)
        else:
            close()

    def _add_commands(self) -> None:
        self.menus = Menus(self)
        self.tools = Tools(self.menus)
        self.tabs.put_beside(self.tools)

    def _rebuild(self) -> None:
        self.menus.remove()
        self.tools.hide()
        self.tools.deleteLater()
        self._add_commands()
        for tab in self.tabs.all:
            self.tabs.rebuild(tab)
        self.quick_throws.drop_if_hidden()
        if self.manual:
            self.manual = self.manual.rebuilt()

    def _rebuild_library(self) -> None:
        if self._library_tab:
            self.tabs.rebuild(self._library_tab)

    def _follow_page(self, tab: Tab) -> None:
        if tab.page:
            tab.page.title_changed.connect(self.show_status)
            self._layout.follow_splitters(tab.page)

    def _show_front(self) -> None:
        front = self.tabs.front
        self.menus.show_page_menus(front.page.menus() if front.page else ())
        self.menus.close_tab.setEnabled(front.page is not None)
        self.menus.save_as.setEnabled(front.work is not None)
        self.show_status()

    def show_status(self) -> None:
        for tab in self.tabs.all:
            self.tabs.retitle(tab)
        page, work = self.tabs.front.page, self.tabs.front.work
        if page:
            self.tools.show_history(page.document.can_undo(), page.document.can_redo(), page.describe_undo())
        else:
            self.tools.show_history(False, False, "")
        self.tools.show_sign(*(work.sign() if work else self.library_file.sign() if page else ("none", "")))
        self.menus.save.setEnabled(page is not None)
        name = work.path.name if work and work.path else page.title() if page else ""
        self.setWindowTitle(f"{name.replace('[*]', '[*][*]')}[*] – Carambola" if name else "Carambola[*]")
        self.setWindowModified(work is not None and work.unsaved)

    def _report_autosave(self, cause: str) -> None:
        from carambola_desktop.shell import saving

        if cause:
            self.tell(saving.describe_autosave_failure(cause), "bad")


def _files_in(dropped: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()]
