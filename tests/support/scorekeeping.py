"""Keeps the score of a match with miniatures by mouse and keyboard, counting the inputs."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from support.match_window import keys, visible
from support.window import dialog, front_page


class Scorer:
    def __init__(self, window, game, teams=None, **options):
        """Starts the match from the New match form."""
        window.new_match(game)
        form = dialog()
        form.modes["miniatures"].click()
        form.teams.set_values(teams or {})
        form.options.set_values(options)
        form.accept_button.click()
        QApplication.processEvents()
        self.page = front_page(window)
        self.desk, self.match = self.page.desk, self.page.match
        self.inputs = 0

    def widget(self, name):
        return visible(self.page, name)

    def click(self, *names):
        for name in names:
            self.click_on(self.widget(name))

    def click_on(self, widget, at=None):
        """Through the window, so that the click goes to whatever is really there."""
        QApplication.processEvents()
        self.inputs += 1
        window = self.page.window()
        point = widget.mapTo(window, at or QPoint(widget.width() // 2, min(widget.height() // 2, 12)))
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        QApplication.processEvents()

    def press(self, *presses):
        self.inputs += sum(len(each) if isinstance(each, str) else 1 for each in presses)
        keys(*presses)

    def shown(self, name):
        return self.page.findChild(QLabel, name).text()

    def log(self):
        return [self.desk.words.say(deed.headline) for deed in self.match.done]

    def standing(self):
        return self.match.game.standing(self.match.state)
