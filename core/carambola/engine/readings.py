"""The numbers and states that players keep track of, so that an edit can say which of them it changed."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from carambola.engine.notes import Note

_VALUES = ("was", "now")


class Reading(NamedTuple):
    subject: Note
    """What is read, and of whom. Its wording also takes `was` and `now`."""
    value: Any


def differences(before: Iterable[Reading], after: Iterable[Reading]) -> list[Note]:
    """A note for each reading that both have and that has changed."""
    earlier = {subject_of(each.subject): each.value for each in before}
    return [
        replace(subject, args={**subject.args, "was": was, "now": now})
        for subject, now in after
        if (was := earlier.get(subject_of(subject), now)) != now
    ]


def subject_of(entry: Note) -> str:
    """The same for every note on one reading."""
    return repr((entry.code, [each for each in entry.args.items() if each[0] not in _VALUES]))
