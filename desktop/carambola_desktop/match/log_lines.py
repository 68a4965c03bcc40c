"""A deed's log as it is read: one line for each outcome, with the dice that led to it folded away."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from carambola.engine.notes import Note
from carambola.engine.rolled import Rolled, is_roll, rolled
from carambola.text import tr
from carambola_desktop.wizard.roll_words import modifiers_text
from carambola_desktop.wording.phrasebook import HOUSE_SIGN, Phrasebook


class LogLine(NamedTuple):
    text: str
    details: Sequence[str]


def log_lines(words: Phrasebook, entries: Sequence[Note]) -> list[LogLine]:
    return [_line(words, group) for group in _groups(words, entries)]


def house_legend() -> str:
    return f"{HOUSE_SIGN} {tr('House rule')}"


def _groups(words: Phrasebook, entries: Sequence[Note]) -> Iterator[list[Note]]:
    """Each ends with its outcome. A roll that nothing came of is its own."""
    group: list[Note] = []
    for entry, following in zip(entries, (*entries[1:], None), strict=False):
        group.append(entry)
        if following is None or not _leads_to(words, entry, following):
            yield group
            group = []


def _leads_to(words: Phrasebook, entry: Note, following: Note) -> bool:
    if entry.code in words.wording.asides:
        return True
    is_outcome = not is_roll(following) and following.code not in words.wording.asides and following.code != "spent"
    return is_roll(entry) and is_outcome and entry.args.get("who") == following.args.get("who")


def _line(words: Phrasebook, group: Sequence[Note]) -> LogLine:
    outcome = group[-1]
    is_pools = outcome.code == "roll.pools"
    text = words.say(Note("roll.plain", outcome.args) if is_pools else outcome)
    details: list[str] = []
    for entry in group:
        if entry is not outcome or is_pools:
            details.append(words.say(entry))
        if is_roll(entry):
            details += _roll_details(words, entry)
    if rules := dict.fromkeys(entry.rule for entry in group if entry.rule and entry.is_house_rule):
        details += [f"{house_legend()}: {words.rule(rule).title}" for rule in rules]
    return LogLine(f"{text}\u00a0{HOUSE_SIGN}" if rules else text, details)


def _roll_details(words: Phrasebook, entry: Note) -> Iterator[str]:
    if isinstance(dice := entry.args.get("dice"), list | tuple) and dice:
        yield tr("Dice: {faces}").format(faces=_faces(dice))
    if (roll := rolled(entry)) is None:
        return
    own, against = (_side(words, roll, side) for side in (0, 1))
    if own:
        yield tr("For: {parts}").format(parts=own)
    if against:
        yield tr("Against: {parts}").format(parts=against)
    yield tr("Rolled by Carambola") if roll.by_product else tr("Typed by the players")


def _side(words: Phrasebook, roll: Rolled, side: int) -> str:
    pools = zip(("D6", "DX"), roll.faces[2 * side : 2 * side + 2], strict=False)
    faces = "".join(f" [{die}:\u00a0{_faces(faces)}]" for die, faces in pools if faces)
    return modifiers_text((roll.own, roll.against)[side], words) + faces


def _faces(dice: Sequence[object]) -> str:
    return " ".join(map(str, dice))
