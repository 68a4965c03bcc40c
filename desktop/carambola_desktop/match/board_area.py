"""The board, with its tools in a strip at its side, where they cost it no height."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from carambola.text import tr
from carambola_desktop.board.view import ZOOM_STEP, BoardView
from carambola_desktop.game_ui import Controls
from carambola_desktop.look.command_list import pressed_key
from carambola_desktop.look.widgets import STRETCH, column, icon_button, row


class BoardArea(QFrame):
    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self.scene = controls.scene()
        self.scene.refresh()
        self.view = view = BoardView(self.scene)
        self.ruler_button = icon_button("ruler", tr("Ruler: drag to measure (Shift+M)"))
        self.ruler_button.setCheckable(True)
        self.ruler_button.toggled.connect(view.use_ruler)
        view.ruler_changed.connect(self.ruler_button.setChecked)
        fit = icon_button("fit", tr("Show the whole board (Home)"), view.fit)
        nearer = icon_button("zoom-in", tr("Zoom in (+)"), lambda: view.zoom(ZOOM_STEP))
        farther = icon_button("zoom-out", tr("Zoom out (−)"), lambda: view.zoom(1 / ZOOM_STEP))
        self.keys = {"Shift+M": self.ruler_button, "Home": fit, "+": nearer, "=": nearer, "-": farther}
        tools = column(fit, nearer, farther, self.ruler_button, *controls.tools(), STRETCH, spacing=2)
        self.setLayout(row(tools, view, spacing=2))

    def handle_key(self, event: QKeyEvent) -> bool:
        target = self.keys.get(event.text()) or self.keys.get(pressed_key(event).toString())
        if target is not None:
            target.click()
        return target is not None
