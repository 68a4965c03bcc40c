"""The codes on the result slips."""

import secrets
from base64 import b32encode
from enum import Enum, auto
from hashlib import blake2b

from carambola.engine.state import State
from carambola.events.event import Event
from carambola.events.queries import last_round
from carambola.events.records import Table
from carambola.events.room_records import Sharing

_SEATING_LETTERS = 6
_SIGNATURE_LETTERS = 16
"""80 bits."""


class CodeFault(Enum):
    WRONG = auto()
    OTHER_ROUND = auto()
    PAIRED_AGAIN = auto()


def sharing_of(event: Event) -> Sharing:
    """Gives the event its secret, the first time."""
    if event.state.find(Sharing) is None:
        event.keep_outside_history(Sharing(secret=secrets.token_hex(16)))
    return event.state.get(Sharing)


def report_path(state: State, table: Table) -> str:
    """From the root of the site."""
    seating = _seating(table)
    return f"r/{table.round}-{table.number}-{seating}{_signature(state, table.round, table.number, seating)}"


def table_for(state: State, round: int, number: int, code: str) -> Table | CodeFault:
    """A code names who sat at its table, so that an outdated one can be told from a wrong one."""
    seating, signature = code[:_SEATING_LETTERS], code[_SEATING_LETTERS:]
    if not (code.isascii() and secrets.compare_digest(signature, _signature(state, round, number, seating))):
        return CodeFault.WRONG
    if round != last_round(state):
        return CodeFault.OTHER_ROUND
    table = state.find(Table, f"{round}-{number}")
    return table if table and _seating(table) == seating else CodeFault.PAIRED_AGAIN


def _seating(table: Table) -> str:
    return _letters(" ".join(sorted(table.entrants)))[:_SEATING_LETTERS]


def _signature(state: State, round: int, number: int, seating: str) -> str:
    return _letters(f"{round} {number} {seating}", bytes.fromhex(state.get(Sharing).secret))[:_SIGNATURE_LETTERS]


def _letters(text: str, key: bytes = b"") -> str:
    return b32encode(blake2b(text.encode(), key=key).digest()).decode().lower()
