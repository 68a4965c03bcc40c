import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication

from carambola.engine.match import Match
from carambola.files.situations import decode_situation
from carambola.games import game_named
from support.situations import case
from support.window import front_page


class Player:
    """Drives the front page as a person would: keys go to whatever has the focus."""

    def __init__(self, window, qtbot, folder):
        self.window, self.qtbot, self.folder = window, qtbot, folder

    @property
    def page(self):
        return front_page(self.window)

    def open_case(self, name, **changes):
        """Without its answers, so that nothing is filled in."""
        path = self.folder / "situation.json"
        path.write_text(json.dumps(case(name, **{"answers": []} | changes)), encoding="utf-8")
        self.window.open_path(path)
        return self.page

    def open_table(self, name, change=None):
        """The case's pieces, with no throw begun."""
        situation = decode_situation(case(name), self.folder)
        state = situation.state()
        if change:
            change(state)
        self.window.show_document(Match(game_named(situation.game), state))
        self.throw = situation.throw()
        return self.page

    def keys(self, *keys):
        for key in keys:
            QApplication.processEvents()
            if QApplication.activeWindow() is None:
                self.window.activateWindow()
                QApplication.processEvents()
            if isinstance(key, str):
                for character in key:
                    self.qtbot.keyClick(QApplication.focusWidget(), character)
            else:
                self.qtbot.keyClick(QApplication.focusWidget(), key)
        QApplication.processEvents()

    def click(self, name, within=None):
        QApplication.processEvents()
        (found,) = (each for each in (within or self.page).findChildren(QAbstractButton, name) if each.isVisible())
        self.qtbot.mouseClick(found, Qt.MouseButton.LeftButton)
        QApplication.processEvents()


@pytest.fixture
def player(window, qtbot, tmp_path):
    return Player(window, qtbot, tmp_path)
