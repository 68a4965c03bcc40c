"""What stands beside the tabs: Quick throw, Undo, Redo and the sign that says whether the work is saved."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QWidget

from carambola.text import tr
from carambola_desktop.look.icons import icon
from carambola_desktop.look.theme import SMALL, TINY, colours
from carambola_desktop.look.widgets import button, key_name, row, tooltip
from carambola_desktop.shell.menus import Menus
from carambola_desktop.shell.work import Sign


class Tools(QWidget):
    def __init__(self, menus: Menus) -> None:
        super().__init__()
        self._menus = menus
        self._shown: tuple[Sign, str] | None = None
        quick = tr("Quick throw") + f" ({key_name(menus.quick_throw.shortcut())})"
        self.quick_throw = button(quick, menus.quick_throw.trigger, "quiet", icon_name="quick")
        self.undo = button(tr("Undo"), menus.undo.trigger, "quiet", icon_name="undo")
        self.redo = button(tr("Redo"), menus.redo.trigger, "quiet", icon_name="redo")
        self.redo.setToolTip(_tip(tr("Redo"), menus.redo))
        self.sign = button("", menus.save.trigger, "quiet", icon_name="save")
        self._words: dict[Sign, str] = {"saved": tr("Saved"), "unsaved": tr("Unsaved"), "at risk": tr("Save now")}
        widest = max(map(self.sign.fontMetrics().horizontalAdvance, self._words.values()))
        self.sign.setFixedWidth(widest + 5 * SMALL + TINY)
        policy = self.sign.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.sign.setSizePolicy(policy)
        self.setLayout(row(self.quick_throw, self.undo, self.redo, self.sign, spacing=TINY))
        for each in self.findChildren(QAbstractButton):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keyboard with the dice

    def show_history(self, can_undo: bool, can_redo: bool, undoes: str) -> None:
        for action, shown, possible in (
            (self._menus.undo, self.undo, can_undo),
            (self._menus.redo, self.redo, can_redo),
        ):
            action.setEnabled(possible)
            shown.setEnabled(possible)
        name = tr("Undo: {what}").format(what=undoes) if undoes and can_undo else tr("Undo")
        self.undo.setToolTip(_tip(name, self._menus.undo))

    def show_sign(self, sign: Sign, explanation: str) -> None:
        if (sign, explanation) == self._shown:
            return
        self._shown = sign, explanation
        self.sign.setVisible(sign != "none")
        if sign != "none":
            theme = colours()
            drawing, ink = {
                "saved": ("tick", theme.good),
                "unsaved": ("save", theme.warning),
                "at risk": ("warning", theme.bad),
            }[sign]
            self.sign.setIcon(icon(drawing, ink))
            self.sign.setText(self._words[sign])
            self.sign.setAccessibleName(self._words[sign])
            self.sign.setToolTip(tooltip(explanation))


def _tip(name: str, action: QAction) -> str:
    return tooltip(f"{name} ({key_name(action.shortcut())})")
