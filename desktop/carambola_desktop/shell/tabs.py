"""The row of tabs and the pages behind it."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from carambola.text import tr
from carambola_desktop.look.icons import icon
from carambola_desktop.look.theme import SMALL
from carambola_desktop.look.widgets import column, divider, holder, icon_button, literal, row, tooltip
from carambola_desktop.page import Page
from carambola_desktop.shell.work import Work

_ROW_HEIGHT = 32
_WIDEST_TITLE = 220


class Tab:
    def __init__(self, build: Callable[[], QWidget], work: Work | None) -> None:
        self.build = build
        self.widget = build()
        self.work = work
        self.caption = ""

    @property
    def page(self) -> Page | None:
        """None for the start page."""
        return self.widget if isinstance(self.widget, Page) else None

    def title(self) -> str:
        return self.page.title() if self.page else tr("Start page")


class Tabs(QWidget):
    front_changed = Signal()
    close_requested = Signal(object)
    page_built = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.all: list[Tab] = []
        self.bar = QTabBar()
        self.bar.setDrawBase(False)
        self.bar.setStyleSheet(f"QTabBar::tab {{ height: {_ROW_HEIGHT - 2}px; padding: 0 {SMALL}px; }}")
        self.bar.setExpanding(False)
        self.bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.bar.setElideMode(Qt.TextElideMode.ElideRight)
        self.bar.setSelectionBehaviorOnRemove(QTabBar.SelectionBehavior.SelectPreviousTab)
        self.bar.currentChanged.connect(self._bring_forward)
        self._pages = QStackedWidget()
        self._beside = row()
        top = row(self.bar, self._beside)
        top.setStretch(0, 1)
        top.setContentsMargins(0, 0, SMALL, 0)
        strip = holder(top)
        strip.setFixedHeight(_ROW_HEIGHT)
        self.setLayout(column(strip, divider(), self._pages, spacing=0))

    @property
    def front(self) -> Tab:
        return self.all[self.bar.currentIndex()]

    def put_beside(self, tools: QWidget) -> None:
        self._beside.addWidget(tools)

    def add(self, build: Callable[[], QWidget], work: Work | None = None) -> Tab:
        tab = Tab(build, work)
        self.all.append(tab)
        self._pages.addWidget(tab.widget)
        self.bar.addTab("")
        self._dress(tab)
        self.show_tab(tab)
        return tab

    def show_tab(self, tab: Tab) -> None:
        self.bar.setCurrentIndex(self.all.index(tab))

    def show_work(self, work: Work) -> None:
        self.show_tab(next(tab for tab in self.all if tab.work is work))

    def rebuild_work(self, work: Work) -> None:
        self.rebuild(next(tab for tab in self.all if tab.work is work))

    def remove_work(self, work: Work) -> None:
        for tab in [tab for tab in self.all if tab.work is work]:
            self.remove(tab)

    def step(self, by: int) -> None:
        self.bar.setCurrentIndex((self.bar.currentIndex() + by) % len(self.all))

    def remove(self, tab: Tab) -> None:
        index = self.all.index(tab)
        del self.all[index]
        self.bar.removeTab(index)
        self._drop(tab.widget)

    def rebuild(self, tab: Tab) -> None:
        old, tab.widget = tab.widget, tab.build()
        self._pages.addWidget(tab.widget)
        self._dress(tab)
        if tab is self.front:
            self._bring_forward()
        self._drop(old)

    def retitle(self, tab: Tab) -> None:
        title = " ".join(tab.title().split())
        if tab.work:
            tab.work.title = title
        caption = f"{title} •" if tab.work and tab.work.unsaved else title
        if caption != tab.caption:
            tab.caption, index = caption, self.all.index(tab)
            short = self.bar.fontMetrics().elidedText(caption, Qt.TextElideMode.ElideMiddle, _WIDEST_TITLE)
            self.bar.setTabText(index, literal(short))
            self.bar.setTabToolTip(index, tooltip(title))
            self.bar.setAccessibleTabName(index, title)

    def _dress(self, tab: Tab) -> None:
        index = self.all.index(tab)
        self.bar.setAccessibleName(tr("Open pages"))
        self.bar.setTabIcon(index, icon(tab.page.icon_name if tab.page else "home"))
        if tab.page:
            tab.page.follow()
            close = icon_button("close", tr("Close tab"), lambda: self.close_requested.emit(tab))
            close.setIconSize(QSize(10, 10))
            close.setFixedSize(20, 20)
            close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            if old := self.bar.tabButton(index, QTabBar.ButtonPosition.RightSide):
                old.deleteLater()
            self.bar.setTabButton(index, QTabBar.ButtonPosition.RightSide, close)
        self.retitle(tab)
        self.page_built.emit(tab)

    def _bring_forward(self) -> None:
        if self.all:
            self._pages.setCurrentWidget(self.front.widget)
            self.front_changed.emit()

    def _drop(self, widget: QWidget) -> None:
        self._pages.removeWidget(widget)
        widget.hide()
        widget.deleteLater()
        if isinstance(widget, Page):
            widget.release()
