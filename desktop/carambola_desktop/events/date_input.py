"""A form's field for a date, which may be left empty."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QDateEdit

from carambola.text import language, tr
from carambola_desktop.look.forms import Editor, Input

_NO_DATE = QDate(1900, 1, 1)
_FORMAT = "d MMM yyyy"


def short_date(day: datetime.date | None) -> str:
    return QLocale(language()).toString(QDate(day.year, day.month, day.day), _FORMAT) if day else ""


class DateBox(QDateEdit):
    """Delete empties it. When it is empty, any other use starts from today."""

    def __init__(self) -> None:
        super().__init__()
        self.setCalendarPopup(True)
        self.setLocale(QLocale(language()))
        self.setDisplayFormat(_FORMAT)
        self.setMinimumDate(_NO_DATE)
        self.setSpecialValueText(tr("No date"))
        self.setDate(_NO_DATE)

    def day(self) -> datetime.date | None:
        date = self.date()
        return None if date == _NO_DATE else datetime.date(date.year(), date.month(), date.day())

    def set_day(self, day: datetime.date) -> None:
        self.setDate(QDate(day.year, day.month, day.day))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete:
            self.setDate(_NO_DATE)
            return
        if event.text().isalnum() or event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._fill()
        super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._fill()
        super().mousePressEvent(event)

    def _fill(self) -> None:
        if self.day() is None:
            self.setDate(QDate.currentDate())
            self.setSelectedSection(QDateEdit.Section.DaySection)


@dataclass(frozen=True)
class DateInput(Input):
    def editor(self, changed: Callable[[], None]) -> Editor:
        box = DateBox()
        box.dateChanged.connect(lambda: changed())
        return Editor(box, box.day, box.set_day)
