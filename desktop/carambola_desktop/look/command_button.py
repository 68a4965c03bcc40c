"""A wide button whose text wraps, with a line of detail and its key."""

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from carambola_desktop.look.command import Command
from carambola_desktop.look.icons import icon
from carambola_desktop.look.theme import SMALL, colours
from carambola_desktop.look.widgets import key_name, literal, tooltip

_PADDING = 6
_ICON = _KEY_CAP = 16
_WRAP = Qt.TextFlag.TextWordWrap


class CommandButton(QPushButton):
    def __init__(self) -> None:
        super().__init__()
        self.command = Command("", "", lambda: None)
        self._key = ""
        self._heights: dict[int, int] = {}
        """By width. A layout asks many times, and wrapping text is slow."""
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._run)

    def set_command(self, command: Command) -> None:
        self.command, self._key = command, "↵" if command.key == "Return" else key_name(command.key)
        self._heights.clear()
        self.setObjectName(command.name)
        self.setText(literal(command.text))
        self.setAccessibleName(command.text)
        self.setAccessibleDescription(self._detail())
        self.setToolTip(tooltip(command.tip))
        self.setEnabled(not command.why_not)
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            self._heights[width] = self._boxes(width)[1].bottom() + 1 + _PADDING
        return self._heights[width]

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A scroll bar that appears narrows it, and its text may then need another line."""
        if self.heightForWidth(event.size().width()) > event.size().height():
            self.updateGeometry()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self._heights.clear()
        super().changeEvent(event)

    def sizeHint(self) -> QSize:
        return QSize(280, self.heightForWidth(max(self.width(), 280)))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, command, enabled = colours(), self.command, self.isEnabled()
        solid, lit = enabled and command.primary, command.checked or self.underMouse() or self.isDown()
        fill = theme.raised if not enabled else theme.accent if solid else theme.accent_soft if lit else theme.surface
        edge = theme.text if solid and (lit or self.hasFocus()) else theme.line
        if not solid and (command.checked or self.hasFocus()):
            edge = theme.accent
        ink = theme.on_accent if solid else theme.text if enabled else theme.faint
        soft_ink = theme.on_accent if solid else theme.muted
        text_box, detail_box = self._boxes(self.width())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(edge))
            painter.setBrush(QColor(fill))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            if command.icon:
                painter.drawPixmap(SMALL, _PADDING, icon(command.icon, ink).pixmap(_ICON, _ICON))
            painter.setPen(QColor(ink))
            painter.drawText(text_box, _WRAP, command.text)
            painter.setFont(self._small_font())
            painter.setPen(QColor(soft_ink))
            painter.drawText(detail_box, _WRAP, self._drawn_detail())
            if self._key and enabled:
                width = self._key_width()
                cap = QRectF(self.width() - SMALL - width - 0.5, _PADDING - 2.5, width, _KEY_CAP)
                painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, self._key)
                painter.setOpacity(0.45)
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(cap, 4, 4)

    def _run(self) -> None:
        self.command.run()

    def _detail(self) -> str:
        return self.command.why_not or self.command.detail

    def _drawn_detail(self) -> str:
        """A line never breaks within “Push/2”."""
        return self._detail().replace("/", "/\N{WORD JOINER}")

    def _small_font(self) -> QFont:
        font = self.font()
        if font.pointSizeF() > 0:
            font.setPointSizeF(font.pointSizeF() * 0.92)
        return font

    def _key_width(self) -> int:
        return max(self.fontMetrics().horizontalAdvance(self._key) + SMALL, 18) if self._key else 0

    def _boxes(self, width: int) -> tuple[QRect, QRect]:
        left = SMALL + (_ICON + SMALL if self.command.icon else 0)
        room = width - left - SMALL
        text = QRect(left, _PADDING, room - self._key_width() - _PADDING, 0)
        text.setHeight(self.fontMetrics().boundingRect(text, _WRAP, self.command.text).height())
        detail = QRect(left, text.bottom() + 1, room, 0)
        if self._detail():
            detail.setHeight(
                QFontMetrics(self._small_font()).boundingRect(detail, _WRAP, self._drawn_detail()).height()
            )
        return text, detail
