"""Talking to a server of the test's own, on the loopback address."""

from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

LOOPBACK = "127.0.0.1"


class Reply(NamedTuple):
    status: int
    text: str
    headers: dict


def ask(url, form=None, headers=None, source=LOOPBACK):
    address = urlsplit(url)
    assert address.hostname == LOOPBACK
    connection = HTTPConnection(LOOPBACK, address.port, timeout=20, source_address=(source, 0))
    headers = {"Content-Type": "application/x-www-form-urlencoded"} | (headers or {})
    try:
        path = address._replace(scheme="", netloc="").geturl()
        connection.request("GET" if form is None else "POST", path, form and urlencode(form), headers)
        with connection.getresponse() as reply:
            return Reply(reply.status, reply.read().decode(), dict(reply.headers))
    finally:
        connection.close()


def filled(table, *scores):
    return {f"score-{id}": score for id, score in zip(table.entrants, scores, strict=True)}


def reported(table, *scores):
    return table.but(seats=tuple(seat.but(score=each) for seat, each in zip(table.seats, scores, strict=True)))
