"""What the organiser is asked before a change that is easy to regret."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QCheckBox, QWidget

from carambola.engine.state import State
from carambola.events.entrants import drop_out
from carambola.events.event import Event
from carambola.events.progress import no_shows
from carambola.events.queries import last_round, shown_names, tables_of
from carambola.events.records import Clock, Details, Round, Seat, System
from carambola.events.results import unlikely_score
from carambola.text import tr, trn
from carambola_desktop.look.dialogs import Dialog, confirm
from carambola_desktop.look.widgets import STRETCH, button, card, column, fitted_scrolling, holder, label, literal

_WIDTH = 420


def if_likely(parent: QWidget, state: State, seats: Sequence[Seat], record: Callable[[], object]) -> bool:
    """Records at once, or else asks. Enter says no, for the question comes in the middle of typing."""
    if not (doubt := unlikely_score(state, seats)):
        record()
        return True

    def insist() -> None:
        dialog.reject()
        record()

    beside = (button(tr("Record it anyway"), insist), STRETCH)
    dialog = Dialog(parent, tr("Is this score right?"), label(doubt, wrap=True), accept=tr("Correct it"), beside=beside)
    dialog.open()
    dialog.accept_button.setFocus()
    return False


def confirm_pairing_again(parent: QWidget, state: State, has_open_matches: bool, then: Callable[[], object]) -> None:
    round = state.get(Round, str(last_round(state)))
    tables = tables_of(state, round.number)
    if not (waiting := sum(not table.started and not table.is_bye for table in tables)):
        then()
        return
    text = trn("{n} table with no result is drawn again.", "{n} tables with no result are drawn again.", waiting)
    if has_open_matches or round.sent_to or state.get(Clock) != Clock() or any(table.started for table in tables):
        text += " " + tr("The round is under way: games in progress at those tables will no longer count.")
    confirm(parent, tr("Pair again"), text, tr("Pair again"), then)


def ask_about_no_shows(parent: QWidget, event: Event, then: Callable[[], object]) -> None:
    """In a league or a round robin, someone who misses a night usually comes back."""
    names, usually = shown_names(event.state), event.state.get(Details).system is System.SWISS
    boxes = {id: QCheckBox(literal(tr("Drop {name}").format(name=names[id]))) for id in no_shows(event.state)}
    if not boxes:
        then()
        return
    for box in boxes.values():
        box.setChecked(usually)

    def go_on() -> None:
        drop_out(event, [id for id, box in boxes.items() if box.isChecked()])
        then()

    text = tr("These entrants forfeited round {round}. If they have gone, drop them, so that nobody waits for them.")
    dialog = Dialog(
        parent,
        tr("Drop those who did not show?"),
        label(text.format(round=last_round(event.state)), wrap=True),
        card(fitted_scrolling(holder(column(*boxes.values(), STRETCH)), _WIDTH)),
        accept=tr("Pair the next round"),
        on_accept=lambda: None,
    )
    dialog.accepted.connect(go_on)
    dialog.open()
    dialog.accept_button.setFocus()
