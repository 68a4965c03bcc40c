"""The manual's window: contents or search results beside the page."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from carambola.text import tr
from carambola_desktop.look.icons import icon
from carambola_desktop.look.theme import MEDIUM
from carambola_desktop.look.widgets import column, holder, icon_button, label, row, tooltip
from carambola_desktop.shell import manual_pages
from carambola_desktop.shell.manual_pages import Section
from carambola_desktop.shell.manual_view import ManualView

_SIZE = QSize(1100, 660)
_SIDE_WIDTH = 290
_SECTION = Qt.ItemDataRole.UserRole


class Manual(QWidget):
    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("Carambola manual"))
        self._sections = [section for page in manual_pages.pages() for section in manual_pages.sections(page)]
        self._trail: list[tuple[Path, int]] = []
        self.view = ManualView()
        self.view.setAccessibleName(tr("Manual"))
        self.view.anchorClicked.connect(self.follow)
        self.query = QLineEdit(placeholderText=tr("Search the manual"), clearButtonEnabled=True)
        self.query.setAccessibleName(tr("Search the manual"))
        self.query.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.query.textChanged.connect(self._list)
        self.query.returnPressed.connect(self._next_result)
        self.contents = QTreeWidget()
        self.contents.setHeaderHidden(True)
        self.contents.setAccessibleName(tr("Contents"))
        self.contents.setStyleSheet("QTreeView::item { padding: 3px 0; }")
        self.contents.currentItemChanged.connect(self._choose)
        self.contents.itemClicked.connect(self._choose)
        self.back = icon_button("back", tr("Back"), self._go_back)
        self.back.setEnabled(False)
        self._nothing = label(tr("Nothing in the manual has those words."), "muted", wrap=True)
        side = holder(column(row(self.back, self.query), self._nothing, self.contents))
        side.setFixedWidth(_SIDE_WIDTH)
        self.setLayout(row(side, self.view, spacing=MEDIUM, margin=MEDIUM))
        self.resize(self.screen().availableSize().boundedTo(_SIZE))
        self.move(self.screen().availableGeometry().center() - self.rect().center())
        QShortcut(QKeySequence.StandardKey.Find, self, self._start_search)
        QShortcut(QKeySequence("Alt+Left"), self, self.back.click)
        QShortcut(QKeySequence.StandardKey.Cancel, self, self.close)
        self._list()
        self._next_result()
        self.query.setFocus()

    def rebuilt(self) -> "Manual | None":
        """Takes its place after a change of language or theme, if it is on screen."""
        successor = None
        if self.isVisible():
            successor = Manual(self.parentWidget())
            successor.restoreGeometry(self.saveGeometry())
            successor.show()
        self.hide()
        self.deleteLater()
        return successor

    def follow(self, link: QUrl) -> None:
        if link.scheme() in ("http", "https"):
            QDesktopServices.openUrl(link)
            return
        target = link.toLocalFile() if link.isLocalFile() else link.path()
        page = self.view.page.parent / target
        if not page.is_dir():
            self._visit(manual_pages.in_language(page.resolve()), link.fragment())
        else:
            self._visit(self.view.page, link.fragment())

    def _visit(self, page: Path, anchor: str) -> None:
        if page.suffix == ".md" and page.is_file():
            here = self.view.page, self.view.verticalScrollBar().value()
            self.view.show_page(page)
            self.view.go_to(anchor, self.query.text())
            if here[0].name and here != (page, self.view.verticalScrollBar().value()):
                self._trail.append(here)
                self.back.setEnabled(True)

    def _go_back(self) -> None:
        page, position = self._trail.pop()
        self.view.show_page(page)
        self.view.go_to("")
        self.view.verticalScrollBar().setValue(position)
        self.back.setEnabled(bool(self._trail))

    def _list(self) -> None:
        searching = bool(self.query.text().strip())
        listed = manual_pages.search(self.query.text(), self._sections) if searching else self._sections
        self.contents.blockSignals(True)
        self.contents.clear()
        self.contents.blockSignals(False)
        openings = {each.page: each for each in reversed(self._sections)}
        branches: dict[Path, QTreeWidgetItem] = {}
        for section in listed:
            if section.page not in branches:
                branches[section.page] = self._item(self.contents.invisibleRootItem(), openings[section.page])
                branches[section.page].setExpanded(searching)
            if section.level > 1 and (searching or section.level == 2):
                self._item(branches[section.page], section)
        self._nothing.setVisible(not listed)
        self.view.setExtraSelections([])
        if searching:
            steps = len(self._trail)
            self._next_result()
            del self._trail[steps:]  # each letter typed is not a place to go back to
            self.back.setEnabled(bool(self._trail))

    def _item(self, parent: QTreeWidgetItem, section: Section) -> QTreeWidgetItem:
        item = QTreeWidgetItem(parent, [section.title])
        item.setToolTip(0, tooltip(section.title))
        item.setData(0, _SECTION, self._sections.index(section))
        return item

    def _next_result(self) -> None:
        current = self.contents.currentItem()
        item = (current and self.contents.itemBelow(current)) or self.contents.topLevelItem(0)
        if item is not None:
            self.contents.setCurrentItem(item.child(0) if item.isExpanded() and item.childCount() else item)

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        if item is not None:
            section = self._sections[item.data(0, _SECTION)]
            item.setExpanded(True)
            self._visit(section.page, section.anchor)

    def _start_search(self) -> None:
        self.query.setFocus()
        self.query.selectAll()
