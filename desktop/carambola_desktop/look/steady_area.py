"""A scrolling area that keeps the button under the pointer where it is, whatever changes around it."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QEvent, QPoint
from PySide6.QtWidgets import QScrollArea, QWidget

from carambola_desktop.look.widgets import STRETCH, Part, column, holder, scrolling

_LAYOUT_PASSES = 4
"""A change of size climbs one parent with each."""


class SteadyArea(QScrollArea):
    def __init__(self, *parts: Part) -> None:
        super().__init__()
        self._content = holder(column(*parts, STRETCH))
        self._subject: object = None
        scrolling(self._content, self)

    @contextmanager
    def changing(self, subject: object) -> Iterator[None]:
        """A button is known by its object name. Another `subject` is another page, which is shown from its top."""
        is_same, self._subject = subject == self._subject, subject
        pointed = self._pointed_at() if is_same else None
        name, top = (pointed.objectName(), self._top_of(pointed, self.viewport())) if pointed else ("", 0)
        nth = self._named(name).index(pointed) if pointed else 0
        yield
        if not is_same:
            self._content.setContentsMargins(0, 0, 0, 0)
            self._content.setMinimumHeight(0)
            self.verticalScrollBar().setValue(0)
        elif name and (again := self._named(name)[nth:]):
            self._bring(again[0], top)

    def _pointed_at(self) -> QWidget | None:
        """The innermost."""
        within = self._content.findChildren(QWidget) if self._content.underMouse() else ()
        pointed = [each for each in within if each.underMouse() and each.isVisible() and _is_named(each)]
        return pointed[-1] if pointed else None

    def _named(self, name: str) -> list[QWidget]:
        return [each for each in self._content.findChildren(QWidget, name) if each.isVisible()]

    def _bring(self, widget: QWidget, top: int) -> None:
        """Scrolls if it has gone down, and leaves room above if it has gone up."""
        content = self._content
        _lay_out_now()
        too_low = self._top_of(widget, content) - content.contentsMargins().top() - top
        content.setContentsMargins(0, max(-too_low, 0), 0, 0)
        content.setMinimumHeight(self.viewport().height() + too_low if too_low > 0 else 0)
        _lay_out_now()
        self.verticalScrollBar().setValue(self._top_of(widget, content) - top)

    def _top_of(self, widget: QWidget, within: QWidget) -> int:
        return widget.mapTo(within, QPoint()).y()


def _is_named(widget: QWidget) -> bool:
    """By us: Qt names the parts of its own widgets."""
    return bool(widget.objectName()) and not widget.objectName().startswith("qt_")


def _lay_out_now() -> None:
    for _ in range(_LAYOUT_PASSES):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
