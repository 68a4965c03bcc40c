"""What a phone is told."""

from typing import Literal, NamedTuple

from carambola.room.codes import CodeFault
from carambola.room.reports import Receipt
from carambola.text import later


class Answer(NamedTuple):
    status: int
    tone: Literal["good", "warning", "bad"]
    title: str
    text: str


_NEW_SLIP = later("Ask the organiser for a new slip.")
_TELL = later("Take your slip to the organiser.")

FOR_CODE = {
    CodeFault.WRONG: Answer(
        404,
        "bad",
        later("This code is not valid"),
        later("Scan the code on your table's slip again, or ask the organiser."),
    ),
    CodeFault.OTHER_ROUND: Answer(
        410,
        "warning",
        later("This slip is for another round"),
        later("Use this round's slip. If that result is still missing, tell the organiser."),
    ),
    CodeFault.PAIRED_AGAIN: Answer(410, "warning", later("This table has been paired again"), _NEW_SLIP),
}
FOR_RECEIPT = {
    Receipt.WAITING: Answer(200, "good", later("Result sent"), later("It will count once the organiser accepts it.")),
    Receipt.RECORDED: Answer(200, "good", later("Result recorded"), later("There is nothing more to do.")),
    Receipt.REPEATED: Answer(
        200, "good", later("This result was already sent"), later("It will count once the organiser accepts it.")
    ),
    Receipt.DIFFERS: Answer(
        200,
        "warning",
        later("Sent, but it differs from an earlier result"),
        later("Both are kept. Tell the organiser which is right."),
    ),
    Receipt.TOO_MANY: Answer(429, "bad", later("This table has sent too many results"), _TELL),
    Receipt.NOT_KEPT: Answer(503, "bad", later("The result could not be saved"), _TELL),
}
BUSY = Answer(
    202,
    "warning",
    later("The organiser's computer is busy"),
    later("Your result is in line. Scan the code again in a minute to check that it has arrived."),
)
FLOOD = Answer(429, "warning", later("Too many requests"), later("Wait ten seconds and try again."))
TOO_LARGE = Answer(413, "bad", later("That is too much to send"), later("Go back, and type only the scores."))
NO_PAGE = Answer(404, "warning", later("There is no such page"), later("It may have been removed from the event."))
FAILED = Answer(500, "bad", later("This page could not be shown"), later("Try again, or ask the organiser."))
