"""What the core says, as data. The desktop words it, so one match reads in either language."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any


class Mark(StrEnum):
    """Where a rule comes from."""

    PAGE = "page"
    PUBLISHED = "pub"
    RULING = "ruling"
    HOUSE = "house"


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    mark: Mark


@dataclass(frozen=True, slots=True)
class Note:
    """A log entry, a refusal, a label: a code, the plain JSON values that fill its wording, and its rule.

    Logged codes and their argument names are stored in match files: never rename one.
    """

    code: str
    args: dict[str, Any] = field(default_factory=dict)
    rule: Rule | None = None

    @property
    def is_house_rule(self) -> bool:
        return self.rule is not None and self.rule.mark is Mark.HOUSE


def note(code: str, rule: Rule | None = None, /, **args: Any) -> Note:
    return Note(code, args, rule)
