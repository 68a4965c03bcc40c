"""The buttons beside the board: the scenery palette, objective markers and arranging by hand."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from carambola.skirmish.palette import PALETTE
from carambola.skirmish.turn import takes_turns
from carambola.text import tr
from carambola_desktop.look.widgets import icon_button
from carambola_desktop.skirmish.board.scenery_art import paint_scenery
from carambola_desktop.skirmish.board.units import INCH
from carambola_desktop.skirmish.intent import Intent, Placing

_ICON = 48


def board_tools(intent: Intent) -> list[QWidget]:
    palette = icon_button("box", tr("Add scenery"))
    palette.setObjectName("scenery-palette")
    palette.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    menu = QMenu(palette)
    menu.aboutToShow.connect(partial(_fill, menu, intent))
    palette.setMenu(menu)
    marker = icon_button("flag", tr("Add an objective marker"), partial(intent.enter, Placing(None)))
    marker.setObjectName("add-objective")
    if not takes_turns(intent.desk.state):
        return [palette, marker]
    tip = tr("Arrange: drag anything at no cost (or hold Shift)")
    arrange = icon_button("move", tip, partial(intent.toggle, "arranging"))
    arrange.setObjectName("arrange")
    arrange.setCheckable(True)
    return [palette, marker, arrange]


def _fill(menu: QMenu, intent: Intent) -> None:
    """On first use, since a match should open without painting twenty icons."""
    if not menu.isEmpty():
        return
    for type, (name, made) in PALETTE.items():
        stats = tr("Size {size} · DA {da} · SP {sp}").format(size=made.size, da=made.da, sp=made.sp)
        action = menu.addAction(_picture(type), f"{tr(name)}\t{stats}")
        action.setObjectName(type)
        action.triggered.connect(lambda _=False, type=type: intent.enter(Placing(type)))


def _picture(type: str) -> QIcon:
    structure, pixmap = PALETTE[type].structure, QPixmap(_ICON, _ICON)
    pixmap.fill(Qt.GlobalColor.transparent)
    scale = (_ICON / 2 - 1) / (max(structure.outline.bounds) * INCH)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(_ICON / 2, _ICON / 2)
        painter.scale(scale, scale)
        paint_scenery(painter, structure, type)
    return QIcon(pixmap)
