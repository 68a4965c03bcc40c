"""The web server, on threads of its own."""

import errno
import logging
import socket
from threading import Thread
from typing import Any

from waitress import wasyncore
from waitress.server import create_server

from carambola.room.relay import Relay
from carambola.room.traffic import Traffic
from carambola.room.web import Site
from carambola.text import tr

MOST_HEADER_BYTES = 16 * 1024
MOST_BODY_BYTES = 64 * 1024
"""Past this it is not even read."""
MOST_CONNECTIONS = 150
"""More wait their turn. macOS gives a program 256 files in all, and saving must still find one."""
_IDLE_SECONDS = 5
_BACKLOG = 1024
_STOPPING_SECONDS = 2

logging.getLogger("waitress").setLevel(logging.ERROR)  # it warns of every request that has to wait


class CannotListen(Exception):
    """The message is ready to show."""


class PortTaken(CannotListen):
    pass


class Server:
    """It serves from the moment that it is made. Port 0 takes any that is free."""

    def __init__(self, relay: Relay, host: str, port: int) -> None:
        self.traffic = Traffic()
        app = Site(relay, self.traffic).app
        listener = _listening(host, port)
        self.host, self.port = listener.getsockname()[:2]
        self._channels: dict[int, Any] = {}
        self._waitress: Any = create_server(
            app,
            map=self._channels,
            sockets=[listener],
            ident="Carambola",
            backlog=_BACKLOG,
            connection_limit=MOST_CONNECTIONS,
            channel_timeout=_IDLE_SECONDS,
            cleanup_interval=1,
            max_request_header_size=MOST_HEADER_BYTES,
            max_request_body_size=MOST_BODY_BYTES,
            log_socket_errors=False,
        )
        self._stopping = False
        self._thread = Thread(target=self._serve, args=[relay], name="room", daemon=True)
        self._thread.start()

    def _serve(self, relay: Relay) -> None:
        """Waitress's own loop, one turn at a time, so that even accepting a connection gives way."""
        while not self._stopping:
            relay.give_way()
            wasyncore.loop(timeout=1, map=self._channels, count=1)

    def stop(self) -> None:
        self._waitress.task_dispatcher.shutdown(timeout=_STOPPING_SECONDS)
        self._stopping = True
        self._waitress.pull_trigger()
        self._thread.join()
        wasyncore.close_all(self._channels)  # only now, or the trigger could be closed as it is pulled


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _listening(host: str, port: int) -> socket.socket:
    """Not left to waitress, which on Windows would share a port that is in use."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortTaken(tr("port {port} is in use by another program").format(port=port)) from error
        if error.errno in (errno.EACCES, getattr(errno, "WSAEACCES", errno.EACCES)):
            raise PortTaken(tr("this computer does not allow the use of port {port}").format(port=port)) from error
        raise CannotListen(tr("{address} is not an address of this computer").format(address=host)) from error
