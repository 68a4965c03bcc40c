"""Notices float over the foot of the window: they take no focus and move nothing."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from carambola.text import tr
from carambola_desktop.look.icons import icon
from carambola_desktop.look.theme import LARGE, MEDIUM, SMALL, TINY, colours
from carambola_desktop.look.widgets import icon_button, label, row
from carambola_desktop.page import Tone

_MOST = 3
_WIDEST = 620
_ICONS = {"info": "help", "good": "tick", "warning": "warning", "bad": "warning"}
_SECONDS = {"info": 3, "good": 3, "warning": 7, "bad": 12}
_MS_A_LETTER = 50


class Notice(QFrame):
    def __init__(self, parent: QWidget, text: str, tone: Tone) -> None:
        super().__init__(parent)
        self.text = text
        theme = colours()
        ink = {"info": theme.accent, "good": theme.good, "warning": theme.warning, "bad": theme.bad}[tone]
        self.setProperty("role", tone)
        self.setStyleSheet(f"Notice {{ border: 1px solid {ink}; }}")
        self.setAccessibleName(text)
        sign = QLabel()
        sign.setPixmap(icon(_ICONS[tone], ink).pixmap(18))
        words = label(text, wrap=True)
        self.dismiss = icon_button("close", tr("Dismiss"))
        self.dismiss.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        layout = row(sign, words, self.dismiss)
        layout.setContentsMargins(MEDIUM, TINY, TINY, TINY)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        width = min(words.fontMetrics().size(0, text).width() + 4 * LARGE, _WIDEST)
        self.resize(width, self.heightForWidth(width))
        self.timer = QTimer(self, singleShot=True, interval=1000 * _SECONDS[tone] + _MS_A_LETTER * len(text))
        self.timer.start()


class Notices(QObject):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.shown: list[Notice] = []
        self._over = over

    def add(self, text: str, tone: Tone) -> None:
        for same in [each for each in self.shown if each.text == text]:
            self._remove(same)
        if len(self.shown) == _MOST:
            self._remove(self.shown[0])
        notice = Notice(self._over, text, tone)
        notice.timer.timeout.connect(self._remove_sender)
        notice.dismiss.clicked.connect(self._remove_sender)
        self.shown.append(notice)
        self._over.installEventFilter(self)
        self._place()
        notice.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._place()
        return False

    def _remove_sender(self) -> None:
        if (notice := self.sender().parent()) in self.shown and isinstance(notice, Notice):
            self._remove(notice)

    def _remove(self, notice: Notice) -> None:
        self.shown.remove(notice)
        notice.hide()
        notice.deleteLater()
        self._place()

    def _place(self) -> None:
        foot = self._over.height() - LARGE - MEDIUM
        for notice in reversed(self.shown):
            foot -= notice.height() + SMALL
            notice.move((self._over.width() - notice.width()) // 2, foot)
            notice.raise_()
