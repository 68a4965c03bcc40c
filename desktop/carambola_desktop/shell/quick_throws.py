"""The one Quick throw window."""

from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from carambola_desktop.page import Host, Page


class QuickThrows:
    def __init__(self, window: QWidget, host: Host) -> None:
        self._window, self._host = window, host
        self._widget: QWidget | None = None
        self._context: object = None

    @property
    def widget(self) -> QWidget | None:
        return self._widget if self._widget is not None and isValid(self._widget) else None

    def show(self, page: Page | None) -> None:
        """One that is on screen is raised as it is. One that was closed is reused while it suits the page in front."""
        from carambola_desktop.match.quick_throw import QuickThrow  # loads pydantic

        context = page.quick_throw_context() if page else None
        if context != self._context:
            self.drop_if_hidden()
        if (widget := self.widget) is None:
            widget = self._widget = QuickThrow(self._window, self._host, context)
            self._context = context
        bring_up(widget, self._window)

    def drop_if_hidden(self) -> None:
        if (widget := self.widget) is not None and not widget.isVisible():
            widget.deleteLater()
            self._widget = None

    def close(self) -> None:
        if (widget := self.widget) is not None:
            widget.close()
        self.drop_if_hidden()


def bring_up(tool: QWidget, window: QWidget) -> None:
    """Shows a secondary window. A dialog blocks the main window's whole family, so then the tool leaves it."""
    dialog = QApplication.activeModalWidget()
    if dialog is None or dialog not in tool.findChildren(QWidget):
        parent = None if dialog else window
        if tool.parentWidget() is not parent:
            tool.setParent(parent, tool.windowFlags())
    if tool.isMinimized():
        tool.showNormal()
    tool.show()
    tool.raise_()
    tool.activateWindow()
