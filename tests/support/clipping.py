"""Finds text that is cut off in the windows on show."""

from inspect import isfunction

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QCheckBox,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QRadioButton,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QTableView,
    QToolButton,
    QWidget,
)

from carambola_desktop.look.elided import ElidedLabel

SCREEN_WIDTH, SCREEN_HEIGHT = 1366, 768
_PADDING = 6
_MOST_ROWS = 30


def windows():
    for _ in range(4):
        QApplication.processEvents()
    return [each for each in QApplication.topLevelWidgets() if each.isVisible() and not isinstance(each, QFileDialog)]


def clipped():
    """A line for each fault. An `ElidedLabel` or a tab may shorten a name, and has the whole as its tip."""
    for top in windows():
        where = f"{type(top).__name__} “{top.windowTitle()[:30]}”"
        if top.width() > SCREEN_WIDTH or top.height() > SCREEN_HEIGHT:
            yield f"{where} is {top.width()} by {top.height()}"
        for widget in top.findChildren(QWidget):
            if widget.isVisible() and widget.window() is top and not isinstance(widget, ElidedLabel):
                yield from (f"{where}: {type(widget).__name__} “{text[:60]}”" for text in _cut_texts(widget))


def _cut_texts(widget):
    advance = widget.fontMetrics().horizontalAdvance
    if isinstance(widget, QLabel | QAbstractButton):
        if widget.text() and (_is_too_small(widget) or _sticks_out(widget)):
            yield widget.text()
    elif isinstance(widget, QComboBox):
        option = QStyleOptionComboBox()
        widget.initStyleOption(option)
        parts = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, widget
        if advance(widget.currentText()) > widget.style().subControlRect(*parts).width() or _sticks_out(widget):
            yield widget.currentText()
    elif isinstance(widget, QLineEdit):
        if not widget.text() and advance(widget.placeholderText()) + _PADDING > widget.width():
            yield widget.placeholderText()
    elif isinstance(widget, QTabBar):
        for index in (each for each in range(widget.count()) if not widget.tabToolTip(each)):
            if advance(text := widget.tabText(index).replace("&&", "&")) > widget.tabRect(index).width():
                yield text
    elif isinstance(widget, QTableView) and widget.model():
        yield from _cut_cells(widget)


def _is_too_small(widget):
    if widget.hasHeightForWidth() or (isinstance(widget, QLabel) and widget.wordWrap()):
        return widget.heightForWidth(widget.width()) > widget.height() + 1
    if isinstance(widget, QLabel | QCheckBox | QRadioButton):
        return widget.sizeHint().width() > widget.width() + 1 or widget.fontMetrics().height() > widget.height() + 1
    if isinstance(widget, QToolButton) and widget.toolButtonStyle() is Qt.ToolButtonStyle.ToolButtonIconOnly:
        return False
    text = widget.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, widget.text())
    icon = 0 if widget.icon().isNull() else widget.iconSize().width()
    is_painted_by_qt = not isfunction(type(widget).paintEvent)
    return is_painted_by_qt and (text.width() + icon + _PADDING > widget.width() or text.height() > widget.height())


def _sticks_out(widget):
    """Of a parent, in a direction in which that cannot scroll."""
    parent = widget.parentWidget()
    while parent is not None:
        box, area = QRect(widget.mapTo(parent, QPoint()), widget.size()), parent.parentWidget()
        is_too_wide = box.left() < -1 or box.right() > parent.width()
        if isinstance(area, QAbstractScrollArea) and parent is area.viewport():
            cannot_scroll = area.horizontalScrollBarPolicy() is Qt.ScrollBarPolicy.ScrollBarAlwaysOff
            return is_too_wide and cannot_scroll and not isinstance(area, QAbstractItemView)
        if is_too_wide or box.top() < -1 or box.bottom() > parent.height():
            return True
        parent = None if parent.isWindow() else parent.parentWidget()
    return False


def _cut_cells(table):
    model, header = table.model(), table.horizontalHeader()
    for column in (each for each in range(model.columnCount()) if not table.isColumnHidden(each)):
        title = model.headerData(column, Qt.Orientation.Horizontal)
        if (
            header.isVisible()
            and title
            and header.fontMetrics().size(0, str(title)).width() > table.columnWidth(column)
        ):
            yield str(title)
        for row in range(min(model.rowCount(), _MOST_ROWS)):
            cell = model.index(row, column)
            if isinstance(text := cell.data(), str):
                metrics, box = QFontMetrics(cell.data(Qt.ItemDataRole.FontRole) or table.font()), table.visualRect(cell)
                room = QRect(0, 0, box.width() - _PADDING, box.height())
                needed = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, text)
                if text and box.isValid() and (needed.width() > room.width() or needed.height() > room.height()):
                    yield text
