"""A number between − and +. It has room for its widest value, so that neither button ever moves."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from carambola.text import tr
from carambola_desktop.look.widgets import LabelRole, column, icon_button, label, row, tooltip


class Stepper(QWidget):
    def __init__(
        self,
        name: str,
        title: str,
        nudge: Callable[[int], object],
        *,
        caption: str = "",
        role: LabelRole = "title",
        widest: str = "88",
        upright: bool = False,
    ) -> None:
        """`name` is the number's object name, and `title` says whose it is. Upright, the buttons go under it."""
        super().__init__()
        self.number = label("", role)
        self.number.setObjectName(name)
        self.number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.number.ensurePolished()
        self.number.setFixedWidth(self.number.fontMetrics().horizontalAdvance(widest) + 2)
        self.less = icon_button("minus", tr("{what}: one less").format(what=title), partial(nudge, -1))
        self.more = icon_button("add", tr("{what}: one more").format(what=title), partial(nudge, 1))
        for button, way in ((self.less, "down"), (self.more, "up")):
            button.setObjectName(f"{name}-{way}")
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        heading = label(caption, "section") if caption else None
        if heading:
            heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = row(self.less, None if upright else self.number, self.more, spacing=0)
        layout = column(heading, self.number if upright else None, buttons, spacing=0)
        layout.setAlignment(self.number, Qt.AlignmentFlag.AlignHCenter)
        layout.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(layout)
        self.setToolTip(tooltip(title))

    def show_value(self, value: int) -> None:
        self.number.setText(str(value).replace("-", "−"))
