"""Notices float over the window, clear of its controls: they take no focus, move nothing and let clicks through."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QFrame,
    QLabel,
    QLineEdit,
    QTabBar,
    QWidget,
)

from carambola.text import tr
from carambola_desktop.look.icons import icon
from carambola_desktop.look.theme import LARGE, MEDIUM, SMALL, TINY, colours
from carambola_desktop.look.widgets import icon_button, label, row
from carambola_desktop.page import Tone

_MOST = 3
_WIDEST = 620
_SECONDS = {"info": 3, "good": 3, "warning": 7, "bad": 12}
_MS_A_LETTER = 50
_WATCH_MS = 200
"""How often they look at whether the page has put a control under them."""
_CONTROLS = (QAbstractButton, QAbstractSlider, QAbstractSpinBox, QComboBox, QLineEdit, QTabBar)


class Notice(QFrame):
    ended = Signal()

    def __init__(self, parent: QWidget, text: str, tone: Tone) -> None:
        super().__init__(parent)
        self.text = text
        theme = colours()
        drawing, ink, paper = {
            "info": ("help", theme.accent, theme.accent_soft),
            "good": ("tick", theme.good, theme.good_soft),
            "warning": ("warning", theme.warning, theme.warning_soft),
            "bad": ("warning", theme.bad, theme.bad_soft),
        }[tone]
        self.setStyleSheet(f"Notice {{ background: {paper}; border: 1px solid {ink}; border-radius: {SMALL}px; }}")
        self.setAccessibleName(text)
        sign = QLabel()
        sign.setPixmap(icon(drawing, ink).pixmap(18))
        words = label(text, wrap=True)
        self.dismiss = icon_button("close", tr("Dismiss"))
        self.dismiss.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.dismiss.setParent(parent)  # a child would let clicks through too
        self.dismiss.setFixedSize(LARGE, LARGE)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        layout = row(sign, words)
        layout.setContentsMargins(MEDIUM, SMALL, LARGE + SMALL, SMALL)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        width = min(words.fontMetrics().size(0, text).width() + 4 * LARGE, _WIDEST)
        self.resize(width, self.heightForWidth(width))
        self.timer = QTimer(self, singleShot=True, interval=1000 * _SECONDS[tone] + _MS_A_LETTER * len(text))
        self.timer.timeout.connect(self.ended)
        self.dismiss.clicked.connect(self.ended)
        self.timer.start()

    def show_at(self, left: int, top: int) -> None:
        self.move(left, top)
        self.dismiss.move(left + self.width() - LARGE - TINY, top + (self.height() - LARGE) // 2)
        for part in (self, self.dismiss):
            part.show()
            part.raise_()

    def remove(self) -> None:
        for part in (self, self.dismiss):
            part.hide()
            part.deleteLater()


class Notices(QObject):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.shown: list[Notice] = []
        self._over = over
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self._place)

    def add(self, text: str, tone: Tone) -> None:
        for same in [each for each in self.shown if each.text == text]:
            self._remove(same)
        if len(self.shown) == _MOST:
            self._remove(self.shown[0])
        notice = Notice(self._over, text, tone)
        notice.ended.connect(self._remove_sender)
        self.shown.append(notice)
        self._over.installEventFilter(self)
        self._watch.start()
        self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._place()
        return False

    def _remove_sender(self) -> None:
        if (notice := self.sender()) in self.shown and isinstance(notice, Notice):
            self._remove(notice)

    def _remove(self, notice: Notice) -> None:
        self.shown.remove(notice)
        notice.remove()
        self._place()

    def _place(self) -> None:
        """As low and as central as each can be without covering a control. One that covers none stays put."""
        taken, own = QRegion(), [notice.dismiss for notice in self.shown]
        for control in self._over.findChildren(QWidget):
            if (
                isinstance(control, _CONTROLS)
                and control.isVisible()
                and control.window() is self._over
                and control not in own
            ):
                taken = taken.united(control.visibleRegion().translated(control.mapTo(self._over, QPoint())))
        for notice in self.shown:
            places = [notice.geometry()] if notice.isVisible() and self._over.rect().contains(notice.geometry()) else []
            places += self._places(notice.size())
            place = next((each for each in places if not taken.intersects(each)), places[0])
            notice.show_at(place.left(), place.top())
            taken = taken.united(place.adjusted(0, -TINY, 0, TINY))
        if not self.shown:
            self._watch.stop()

    def _places(self, size: QSize) -> list[QRect]:
        spare, lowest = self._over.width() - size.width(), self._over.height() - size.height() - LARGE - MEDIUM
        tops = range(max(lowest, 0), -1, -SMALL)
        return [QRect(QPoint(left, top), size) for left in (spare // 2, MEDIUM, spare - MEDIUM) for top in tops]
