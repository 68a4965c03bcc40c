"""The About box."""

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from carambola import __version__
from carambola.text import tr
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.theme import LARGE, MEDIUM, TINY
from carambola_desktop.look.widgets import STRETCH, button, card, column, label, row
from carambola_desktop.shell.appearance import app_icon
from carambola_desktop.shell.system import show_folder
from carambola_resources import ROOT

BUNDLED = (
    ("Python", "PSF-2.0"),
    ("Qt, PySide6, Shiboken", "LGPL-3.0"),
    ("pydantic", "MIT"),
    ("NumPy", "BSD-3-Clause"),
    ("Shapely", "BSD-3-Clause"),
    ("GEOS", "LGPL-2.1"),
    ("pyqtgraph", "MIT"),
    ("rustworkx", "Apache-2.0"),
    ("openpyxl", "MIT"),
    ("defusedxml", "PSF-2.0"),
)
LICENCE_TEXTS = ROOT / "licences"
"""The installers put the full texts there."""


def show_about(parent: QWidget) -> Dialog:
    logo = QLabel()
    logo.setPixmap(app_icon().pixmap(64))
    summary = column(
        label(tr("Version {version}, with Qt {qt}").format(version=__version__, qt=qVersion()), "heading"),
        label(tr("Referee, odds and scorekeeper for games in which things get thrown"), "muted", wrap=True),
        spacing=TINY,
    )
    head = row(logo, summary, spacing=MEDIUM)
    head.setStretch(1, 1)
    unofficial = tr(
        "Carambola is unofficial. It is not made or endorsed by the publisher of either the Marvel Universe "
        "Miniature Game or Brutal Ball, whose names belong to their owners."
    )
    licences = QGridLayout()
    licences.setHorizontalSpacing(LARGE)
    licences.setVerticalSpacing(TINY)
    for index, (name, licence) in enumerate(BUNDLED):
        line, side = divmod(index, 2)
        licences.addWidget(label(name), line, 2 * side)
        licences.addWidget(label(licence, "muted"), line, 2 * side + 1)
    texts = None
    if LICENCE_TEXTS.exists():
        texts = button(tr("Full licence texts"), lambda: show_folder(LICENCE_TEXTS))
    dialog = Dialog(
        parent,
        tr("About Carambola"),
        head,
        label(unofficial, wrap=True),
        card(label(tr("It is built with this free software:"), "heading"), licences, role="inset"),
        accept=tr("Close"),
        beside=(texts, STRETCH),
    )
    dialog.open()
    return dialog
