"""What an event stores about its pages for phones. The kinds and field names are in users' files: never rename one."""

from typing import Annotated

from pydantic import Field

from carambola.engine.values import NUMERIC, Id, Record
from carambola.events.records import RoundNumber, Seat, TableNumber

USUAL_PORT = 8421
LAST_PORT = 65535


class Sharing(Record):
    """Kept outside the history, so that Undo cannot spoil the slips that are printed."""

    kind = "sharing"

    secret: Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
    """The tables' codes are made from it."""
    lists: bool = False
    """Whether phones show the entrants' lists."""
    address: Annotated[str, Field(max_length=64)] = ""
    """Where it was last shared, as is `port`."""
    port: Annotated[int, Field(ge=1, le=LAST_PORT), NUMERIC] = USUAL_PORT


class Report(Record):
    """A result from a phone. Kept outside the history, so that Undo never takes one away, nor one end Redo."""

    kind = "report"

    round: RoundNumber
    table: TableNumber
    seats: Annotated[tuple[Seat, ...], Field(min_length=2)]

    @property
    def table_id(self) -> str:
        return f"{self.round}-{self.table}"


class Decision(Record):
    """What the organiser made of the report with this id. Undoing it puts the report back in the queue."""

    kind = "report-decision"

    id: Id
    accepted: bool


ROOM_RECORDS = (Sharing, Report, Decision)
