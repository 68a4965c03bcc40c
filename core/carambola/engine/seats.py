"""Which sides of a match the computer plays."""

from typing import Literal

from carambola.engine.values import Id, Record

CoachLevel = Literal["novice", "club", "expert"]


class Seat(Record):
    """Under its team's id. A team with none is played by a person."""

    kind = "seat"

    id: Id
    level: CoachLevel
