"""The buttons and menu entries through which an event's page reaches the room."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from carambola.events.event import Event
from carambola.room import reports
from carambola.text import tr, trn
from carambola_desktop.events.room.broadcast import broadcast_of, follow_events
from carambola_desktop.events.room.queue_dialog import ACCEPT_ALL_KEY, QueueDialog
from carambola_desktop.look.icons import icon
from carambola_desktop.look.theme import colours
from carambola_desktop.look.widgets import button, key_name, row
from carambola_desktop.page import Host

_QUEUE_KEY = "Ctrl+U"


class RoomControls(QObject):
    sharing_changed = Signal()

    def __init__(self, page: QWidget, host: Host, event: Event) -> None:
        super().__init__(page)
        self._page, self._host, self._event = page, host, event
        self.share_button = button("", self.share, "quiet")
        self.queue_button = button("", self.show_queue, "primary", icon_name="tick", tip=key_name(_QUEUE_KEY))
        self.buttons = row(self.queue_button, self.share_button)
        self._accept_all = self._action(tr("Accept all results from phones"), self.accept_all, "tick", ACCEPT_ALL_KEY)
        self._shown: tuple[bool, int] | None = None
        follow_events()

    def add_to(self, general: QMenu, round: QMenu, output: QMenu) -> None:
        general.addAction(self._action(tr("Share with the room…"), self.share, "phone", "F6"))
        round.addSeparator()
        round.addAction(self._action(tr("Results from phones…"), self.show_queue, "phone", _QUEUE_KEY))
        round.addAction(self._accept_all)
        output.addSeparator()
        output.addAction(self._action(tr("Publish…"), self.publish, "export"))
        output.addAction(self._action(tr("Picture of the standings…"), self.save_picture, "photo"))

    def refresh(self) -> None:
        shared, waiting = broadcast_of(self._event) is not None, len(reports.queue(self._event.state))
        if self._shown == (shared, waiting):
            return
        self._shown = shared, waiting
        for each, text in (
            (self.share_button, tr("Shared with the room") if shared else tr("Share with the room")),
            (self.queue_button, trn("{n} result to accept", "{n} results to accept", waiting)),
        ):
            each.setText(text)
            each.setAccessibleName(text)
        self.share_button.setIcon(icon("phone", colours().good if shared else None))
        self.queue_button.setVisible(waiting > 0)
        self._accept_all.setEnabled(waiting > 0)
        self.sharing_changed.emit()

    def hold_requests(self) -> None:
        if broadcast := broadcast_of(self._event):
            broadcast.hold_requests()

    def release(self) -> None:
        """Sharing goes on if the page is only being rebuilt."""
        follow_events()

    def share(self) -> None:
        from carambola_desktop.events.room.share_dialog import ShareDialog  # loads the server's libraries

        dialog = ShareDialog(self._page, self._host, self._event)
        dialog.finished.connect(self.refresh)
        dialog.open()

    def show_queue(self) -> None:
        QueueDialog(self._page, self._event).open()

    def accept_all(self) -> None:
        if accepted := reports.accept_all(self._event):
            self._host.tell(trn("{n} result accepted.", "{n} results accepted.", accepted), "good")
        if reports.queue(self._event.state):
            self.show_queue()

    def publish(self) -> None:
        from carambola_desktop.events.room.publishing import ask_to_publish  # loads the templates' library

        ask_to_publish(self._page, self._host, self._event)

    def save_picture(self) -> None:
        from carambola_desktop.events.room.publishing import ask_to_save_picture  # loads the templates' library

        ask_to_save_picture(self._page, self._host, self._event)

    def _action(self, text: str, run: Callable[[], object], icon_name: str, key: str = "") -> QAction:
        action = QAction(icon(icon_name), text, self)
        action.setShortcut(key)
        action.triggered.connect(lambda: run())
        return action
