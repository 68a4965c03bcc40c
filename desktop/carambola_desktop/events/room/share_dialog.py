"""Sharing an event with the room: its address, and help with what usually goes wrong."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QWidget

from carambola.events.event import Event
from carambola.events.room_records import Sharing
from carambola.room import networks
from carambola.room.codes import sharing_of
from carambola.room.server import CannotListen
from carambola.text import tr
from carambola_desktop.events.room.broadcast import Broadcast, broadcast_of
from carambola_desktop.events.room.qr_codes import QrCode
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.forms import PickBox
from carambola_desktop.look.theme import LARGE
from carambola_desktop.look.widgets import STRETCH, button, card, column, holder, label, row, set_role
from carambola_desktop.page import Host
from carambola_desktop.wording.phrasebook import capitalised

_CODE_SIDE = 217
_WIDTH = 720
_LOOK_MS = 1000


class ShareDialog(Dialog):
    """Opening it starts the sharing, which goes on when it is closed."""

    def __init__(self, parent: QWidget, host: Host, event: Event) -> None:
        self._host, self._event = host, event
        self._networks: list[networks.Network] | None = None
        self.code, self.address = QrCode(_CODE_SIDE), label("", "title")
        self.address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.visitors, self.remark = label(wrap=True), label("", "warning", wrap=True)
        self.network = PickBox()
        self.network.setAccessibleName(tr("Network"))
        self.network.activated.connect(lambda: self._share_on(self.network.value()))
        self.lists = QCheckBox(tr("Players can see each other's lists"))
        self.lists.setChecked(bool((sharing := event.state.find(Sharing)) and sharing.lists))
        self.lists.toggled.connect(lambda on: event.keep_outside_history(sharing_of(event).but(lists=on)))
        self._stop = button(tr("Stop sharing"), self._stop_sharing)
        self._shared, self._no_network = self._laid_out(), _no_network()
        parts = (self._shared, self._no_network)
        super().__init__(parent, tr("Share with the room"), *parts, accept=tr("Close"), beside=(self._stop, STRETCH))
        self.setMinimumWidth(_WIDTH)
        self._looker = QTimer(self, interval=_LOOK_MS)
        self._looker.timeout.connect(self.look)
        self.finished.connect(self._looker.stop)
        self._looker.start()
        self.look()
        self.accept_button.setFocus()

    def look(self) -> None:
        """Follows the computer's networks as they come and go."""
        if (found := networks.networks()) != self._networks:
            self._networks = found
            self.network.set_options([(each.address, f"{each.card} · {each.address}") for each in found])
            addresses, sharing = [each.address for each in found], self._event.state.find(Sharing)
            used = sharing.address if sharing else ""
            if addresses:
                self._share_on(used if used in addresses else addresses[0])
        self._refresh()

    def _share_on(self, address: str) -> None:
        self.network.set_value(address)
        if broadcast := broadcast_of(self._event):
            if broadcast.server.host == address:
                return
            broadcast.collect()
            broadcast.stop()
        self.problem.hide()
        try:
            Broadcast(self._host, self._event, address)
        except CannotListen as error:
            self.complain(f"{capitalised(str(error))}.")
        self._refresh()

    def _stop_sharing(self) -> None:
        if broadcast := broadcast_of(self._event):
            broadcast.collect()
            broadcast.stop()
        self.reject()

    def _refresh(self) -> None:
        broadcast = broadcast_of(self._event)
        self._no_network.setVisible(not self._networks)
        self._shared.setVisible(bool(self._networks))
        self._stop.setVisible(broadcast is not None)
        self.code.set_text(broadcast.url if broadcast else "")
        self.address.setText(self.code.text.rstrip("/"))
        self.remark.setText(broadcast.remark if broadcast else "")
        self.remark.setVisible(bool(self.remark.text()))
        visited = broadcast is not None and broadcast.server.traffic.has_visitors
        self.visitors.setText(
            tr("The page has been opened.") if visited else tr("Nobody has opened it yet. Try it on your phone.")
        )
        set_role(self.visitors, "good" if visited else "muted")
        self.resize(self.width(), self.heightForWidth(self.width()))

    def _laid_out(self) -> QWidget:
        how = tr(
            "Players join this computer's Wi-Fi and scan the code, which is also on the projector. "
            "Slips printed from now on have a code for sending the result."
        )
        choice = row(label(tr("Network")), self.network)
        choice.setStretch(1, 1)
        facts = column(self.address, self.visitors, self.remark, label(how, wrap=True), STRETCH, choice, self.lists)
        snags = (
            tr("If the firewall asks, allow Carambola on both private and public networks."),
            tr("If there are several networks above, choose the one that the phones are on."),
            tr("A phone may leave a Wi-Fi that has no internet: tell it to stay, or turn off its mobile data."),
            tr("Guest Wi-Fi often keeps devices apart. Use a hotspot or a router of your own."),
        )
        advice = card(
            label(tr("If phones cannot open it"), "heading"), *(label(each, wrap=True) for each in snags), role="inset"
        )
        return holder(column(row(self.code, facts, spacing=LARGE), advice, spacing=LARGE // 2))


def _no_network() -> QWidget:
    text = tr(
        "Join the room's Wi-Fi, or turn on a hotspot on this computer or on a phone. It needs no internet. "
        "Sharing starts as soon as there is a network."
    )
    return card(label(tr("This computer is not on a network"), "heading"), label(text, wrap=True), role="warning")
