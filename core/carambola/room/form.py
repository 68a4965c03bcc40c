"""Reading the form in which a table's result is reported."""

from collections.abc import Mapping

from carambola.events.records import Table
from carambola.events.typed_results import FORFEIT, is_score, with_score
from carambola.text import tr

_LONGEST_QUOTE = 20


def read_form(table: Table, form: Mapping[str, str]) -> Table | str:
    """The table with that result, or what is wrong with it."""
    seats = []
    for seat in table.seats:
        typed = form.get(f"score-{seat.entrant}", "").strip().replace("−", "-").replace("–", "-")
        if form.get(f"forfeit-{seat.entrant}"):
            typed = FORFEIT
        if typed and not is_score(typed):
            return tr("“{text}” is not a score.").format(text=typed[:_LONGEST_QUOTE])
        seats.append(with_score(seat, typed))
    reported = table.but(seats=tuple(seats))
    return reported if reported.finished else tr("Type a score for everyone who played.")
