"""The networks on which phones might reach this computer."""

import re
import socket
from ipaddress import IPv4Address
from typing import NamedTuple

import psutil

_VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|zt|tailscale|vpn|hamachi|zerotier", re.IGNORECASE
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wlan|^en0$|^bridge1|^ap\d", re.IGNORECASE)
_HOTSPOTS = ("192.168.137.1", "10.42.0.1", "192.168.2.1")
"""The address that a computer takes as a hotspot, on Windows, Linux and macOS."""


class Network(NamedTuple):
    card: str
    address: str


def networks() -> list[Network]:
    """The likeliest first. It only reads the system's list of network cards, and sends nothing."""
    working = {card for card, facts in psutil.net_if_stats().items() if facts.isup}
    found = [
        Network(card, each.address)
        for card, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if card in working and each.family == socket.AF_INET and _is_reachable(IPv4Address(each.address))
    ]
    return sorted(found, key=_unlikelihood)


def _is_reachable(address: IPv4Address) -> bool:
    """A card that has found no router gives itself a link-local address."""
    return not (address.is_loopback or address.is_link_local or address.is_unspecified)


def _unlikelihood(network: Network) -> tuple[bool, ...]:
    return (
        bool(_VIRTUAL.search(network.card)),
        not IPv4Address(network.address).is_private,
        network.address not in _HOTSPOTS,
        not _WIRELESS.search(network.card),
    )
