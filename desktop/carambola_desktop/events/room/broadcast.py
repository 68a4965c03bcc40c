"""An event that is being shared. It outlives its page, which is rebuilt on a change of language or theme."""

from PySide6.QtCore import QTimer

from carambola.engine.state import State
from carambola.events.event import Event
from carambola.events.room_records import Sharing
from carambola.room.codes import sharing_of
from carambola.room.reports import receive
from carambola.text import tr
from carambola_desktop.page import Host

_COLLECT_MS = 50
_LULL_MS = 50
_ON_AIR: list["Broadcast"] = []


class Broadcast:
    def __init__(self, host: Host, event: Event, address: str) -> None:
        """Raises CannotListen. A port that is in use gives way to another, and `remark` says so."""
        from carambola.room.relay import Relay  # these load the server's libraries
        from carambola.room.server import PortTaken, Server, url_of

        self._host, self.event, self.remark = host, event, ""
        before = sharing_of(event)
        self._relay = Relay(event.state)
        try:
            self.server = Server(self._relay, address, before.port)
        except PortTaken as taken:
            self.server = Server(self._relay, address, 0)
            self.remark = tr("Port {port} is used instead, since {cause}.").format(port=self.server.port, cause=taken)
        self.url = url_of(address, self.server.port)
        now = before.but(address=address, port=self.server.port)
        if before.address and now != before:
            reprint = tr("The address has changed, so print again any slips that are still in use.")
            self.remark = f"{self.remark} {reprint}".strip()
        self._unsubscribe = event.subscribe(self._show)
        self._collector = QTimer(interval=_COLLECT_MS)
        self._collector.timeout.connect(self.collect)
        self._collector.start()
        self._lull = QTimer(interval=_LULL_MS, singleShot=True)
        self._lull.timeout.connect(self._relay.release)
        _ON_AIR.append(self)
        event.keep_outside_history(now)

    def collect(self) -> None:
        """Takes in the reports that phones have sent, or stops if the event has been closed."""
        if self.follow_event():
            self._relay.deliver(lambda table: receive(self.event, table))

    def follow_event(self) -> bool:
        """Whether it is still open, if only as another document since its file was read again."""
        if self.event in (documents := self._host.documents()):
            return True
        secret = self.event.state.get(Sharing).secret
        for document in documents:
            sharing = document.state.find(Sharing)
            if isinstance(document, Event) and sharing and sharing.secret == secret and not broadcast_of(document):
                self._unsubscribe()
                self.event, self._unsubscribe = document, document.subscribe(self._show)
                self._show()
                return True
        self.stop()
        return False

    def stop(self) -> None:
        self._collector.stop()
        self._unsubscribe()
        _ON_AIR.remove(self)
        self._relay.close()
        self.server.stop()

    def hold_requests(self) -> None:
        """Phones wait until the window has painted what it is doing, and no other key has followed."""
        self._relay.hold()
        self._lull.start()

    def _show(self) -> None:
        self._relay.show(self.event.state)


def broadcast_of(event: Event) -> Broadcast | None:
    return next((each for each in _ON_AIR if each.event is event), None)


def follow_events() -> None:
    for each in tuple(_ON_AIR):
        each.follow_event()


def address_of(state: State) -> str:
    """Where the event that had this state is shared. Empty if it is not."""
    return next((each.url for each in _ON_AIR if each.event.state.get(Sharing) == state.find(Sharing)), "")
