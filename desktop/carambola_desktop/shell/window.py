"""The main window: a tab for each open document, and the answer to each request."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMimeData, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QSessionManager
from PySide6.QtWidgets import QApplication, QMainWindow

from carambola.files.errors import UnusableFile
from carambola.files.recovery import Slot
from carambola.files.settings import change_settings, read_settings
from carambola.text import tr
from carambola_desktop.shell import closing, opening, pages, saving
from carambola_desktop.shell.appearance import Appearance
from carambola_desktop.shell.keys import Keys
from carambola_desktop.shell.layout import Layout
from carambola_desktop.shell.manual import Manual
from carambola_desktop.shell.menus import Menus
from carambola_desktop.shell.notices import Notices
from carambola_desktop.shell.open_documents import OpenDocuments
from carambola_desktop.shell.quick_throws import QuickThrows, bring_up
from carambola_desktop.shell.requests import Requests
from carambola_desktop.shell.start_page import StartPage
from carambola_desktop.shell.tabs import Tab, Tabs
from carambola_desktop.shell.tools import Tools
from carambola_desktop.shell.work import Work

if TYPE_CHECKING:
    from carambola.engine.document import Document

DESIGN_SIZE = QSize(1366, 768)
_WATCH_MS = 2000
"""Open files are polled, since sticks and network folders announce no changes."""


class MainWindow(QMainWindow):
    closed = Signal()

    def __init__(self, *, language: str | None = None, passing: bool = False) -> None:
        """A `passing` window, for a screenshot, writes nothing and offers no recovered work."""
        super().__init__()
        settings = read_settings()
        self.appearance = Appearance(self, settings, language)
        self.host = OpenDocuments(self, passing=passing)
        self.requests = Requests(self)
        self.notices = Notices(self)
        self.quick_throws = QuickThrows(self, self.host)
        self.manual: Manual | None = None
        self._layout = Layout(self, settings)
        self._library_tab: Tab | None = None
        self._is_shut = False
        self.tabs = Tabs()
        self.setCentralWidget(self.tabs)
        self._add_commands()
        self._keys = Keys(self, lambda: self.menus.everywhere)
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.start()
        self._connect()
        self.tabs.add(partial(StartPage, self.requests, self.appearance, offers_recovery=not passing))
        self.setAcceptDrops(True)
        self.resize(DESIGN_SIZE)

    def _connect(self) -> None:
        asked, host = self.requests, self.host
        for signal, answer in (
            (asked.new_match, self.new_match),
            (asked.play_computer, lambda game: pages.new_match(self, host, game, against_computer=True)),
            (asked.new_event, self.new_event),
            (asked.new_season, lambda: pages.new_season(self.host)),
            (asked.quick_throw, self.quick_throw),
            (asked.choose_file, self.choose_file),
            (asked.open_path, self.open_path),
            (asked.open_example, self.open_example),
            (asked.recover, self.recover),
            (asked.clear_recent, self._clear_recent),
            (asked.save, self.save),
            (asked.save_as, self.save_as),
            (asked.close_tab, self.close_front),
            (asked.undo, self.undo),
            (asked.redo, self.redo),
            (asked.step_tabs, self.tabs.step),
            (asked.show_start_page, self.show_start_page),
            (asked.show_library, self.show_library),
            (asked.show_manual, self.show_manual),
            (host.opened, self._add_tab),
            (host.wanted, self.tabs.show_work),
            (host.closed, self.tabs.remove_work),
            (host.reloaded, self.tabs.rebuild_work),
            (host.diverged, partial(opening.ask_which_version, self, host)),
            (self._watch.timeout, partial(self._look_at_files, quickly=True)),
            (host.changed, self._show_status),
            (host.import_wanted, self._import),
            (host.told, self.notices.add),
            (host.library_file.replaced, self._rebuild_library),
            (self.tabs.page_built, self._follow_page),
            (self.tabs.front_changed, self._show_front),
            (self.tabs.close_requested, self.close_tab),
            (self.appearance.changed, self._rebuild),
        ):
            signal.connect(answer)

    # Opening

    def show_document(self, document: "Document") -> None:
        self.host.show_document(document)

    def open_path(self, path: Path) -> None:
        """Opens or imports any file, and tells the user if it cannot."""
        with opening.explaining(self, partial(opening.offer_rescue, self, self.host)):
            self.host.load(path)

    def open_example(self, path: Path) -> None:
        with opening.explaining(self):
            self.host.load(path, as_example=True)

    def choose_file(self) -> None:
        opening.choose_file(self, self.open_path)

    def recover(self, slot: Slot) -> None:
        with opening.explaining(self):
            self.host.recover(slot)
        self.start_page.refresh()

    def new_match(self, game: str) -> None:
        pages.new_match(self, self.host, game)

    def new_event(self) -> None:
        pages.new_event(self, self.host)

    def quick_throw(self) -> None:
        self.quick_throws.show(self.tabs.front.page)

    def show_manual(self) -> None:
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
        file = self.host.library_file
        try:
            file.library()
        except UnusableFile as error:
            file.offer_way_out(self, error, self.show_library)
            return
        self._library_tab = self._library_tab or self.tabs.add(lambda: pages.library_page(self.host, file.in_use))
        self.tabs.show_tab(self._library_tab)

    def _add_tab(self, work: Work) -> None:
        try:
            self.tabs.add(lambda: pages.page_for(self.host, work.document), work)
        except BaseException:
            self.host.close(work, keep_autosaves=True)
            raise

    def _import(self, path: Path, kind: str) -> None:
        if kind == "roster":
            self.show_library()
            if self.tabs.front is self._library_tab and (page := self.tabs.front.page):
                page.import_path(path)
        elif kind == "scenario":
            with opening.explaining(self):
                pages.new_match_from(self, self.host, path)
        elif kind == "results":
            pages.import_results(self, self.host, path)
        else:
            text = tr("This file holds house rules. Import it from the House rules form of a match or an event.")
            self.host.tell(text)

    def _clear_recent(self) -> None:
        change_settings(recent=[])
        self.start_page.refresh()

    # The page in front

    def undo(self) -> None:
        if (page := self.tabs.front.page) and page.document.can_undo():
            page.document.undo()

    def redo(self) -> None:
        if (page := self.tabs.front.page) and page.document.can_redo():
            page.document.redo()

    def save(self) -> None:
        if work := self.tabs.front.work:
            saving.save(self, work)
        else:
            self.host.library_file.retry()

    def save_as(self) -> None:
        if work := self.tabs.front.work:
            saving.save_as(self, work)

    def roll_back(self) -> bool:
        """After an unexpected error: drops the action in progress in front, and says whether there was one."""
        self.host.secure()
        page = self.tabs.front.page
        if QApplication.activeWindow() not in (self, None) or not (cancel := page and page.way_to_cancel()):
            return False
        try:
            cancel()
        finally:
            self.tabs.rebuild(self.tabs.front)
        return True

    # Closing

    def close_front(self) -> None:
        self.close_tab(self.tabs.front)

    def close_tab(self, tab: Tab) -> None:
        if tab.work:
            self.host.catch_up(ask=False)
            closing.check_unsaved(self, self.host, [tab.work], partial(self.host.close, tab.work))
        elif tab is self._library_tab:
            self._library_tab = None
            self.tabs.remove(tab)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._is_shut or not self.host.has_unsaved_work():
            self.shut_down()
            event.accept()
            self.closed.emit()
            return
        event.ignore()
        if QApplication.activeModalWidget() is None:
            closing.check_everything(self, self.host, self._close_unasked)

    def end_session(self, session: QSessionManager) -> None:
        """Logging out asks like any other closing. If the system will not wait, the autosave has the work."""
        self.host.secure()
        if self.host.has_unsaved_work() and session.allowsInteraction():
            session.cancel()
            session.release()
            self.close()

    def shut_down(self) -> None:
        """Closes every page without asking."""
        if self._is_shut:
            return
        self._is_shut = True
        if not self.host.passing:
            self._layout.remember()
        self.hide()
        self.show_start_page()
        for work in self.host.works[::-1]:
            self.host.close(work)
        if self._library_tab:
            self.close_tab(self._library_tab)
        self.quick_throws.close()
        if self.manual:
            self.manual.close()

    def _close_unasked(self) -> None:
        self.shut_down()
        self.close()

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
                self.host.library_file.catch_up()
            self._look_at_files(quickly=False)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files_in(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        for path in _files_in(event.mimeData()):
            QTimer.singleShot(0, self, partial(self.open_path, path))  # the file manager waits until this returns

    def _look_at_files(self, *, quickly: bool) -> None:
        """Not under a dialog or a menu, which may belong to a page that would be replaced."""
        if QApplication.activeModalWidget() is None and QApplication.activePopupWidget() is None:
            self.host.catch_up(quickly=quickly)

    def _add_commands(self) -> None:
        self.menus = Menus(self, self.requests, self.appearance)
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
            tab.page.title_changed.connect(self._show_status)
            self._layout.follow_splitters(tab.page)

    def _show_front(self) -> None:
        front = self.tabs.front
        self.menus.show_page_menus(front.page.menus() if front.page else ())
        self.menus.close_tab.setEnabled(front.page is not None)
        self.menus.save.setEnabled(front.page is not None)
        self.menus.save_as.setEnabled(front.work is not None)
        self._show_status()

    def _show_status(self) -> None:
        for tab in self.tabs.all:
            self.tabs.retitle(tab)
        page, work = self.tabs.front.page, self.tabs.front.work
        if page:
            self.tools.show_history(page.document.can_undo(), page.document.can_redo(), page.describe_undo())
        else:
            self.tools.show_history(False, False, "")
        self.tools.show_sign(*(work.sign() if work else self.host.library_file.sign() if page else ("none", "")))
        name = work.path.name if work and work.path else page.title() if page else ""
        self.setWindowTitle(f"{name.replace('[*]', '[*][*]')}[*] – Carambola" if name else "Carambola[*]")
        self.setWindowModified(work is not None and work.unsaved)


def _files_in(dropped: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()]
