"""The shape of a game's wording. Every text in it is marked with `later`.

A template's fields are a note's arguments, each with a kind: `{who:piece}`, `{ids:pieces}`, `{team:team}`,
`{teams:teams}`, `{inches:number}`, `{chance:percent}`, `{at:square}`, `{pool:dice}` for a [D6, DX] pair, `{step:step}`,
`{name:named}` for a rule's name, translated if there is a term `named.<name>`,
`{n:signed}`, `{parts:notes}` for a list of notes,
`{inner:note}` for a nested {"code", "args"}, `{n:square|squares}` for a count with its noun, or the name of a group of
terms, as in `{now:state}`, which looks up `state.prone`. With no kind the value is shown as it is.
"""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from typing import NamedTuple


class StepWords(NamedTuple):
    name: str
    """A noun for the log, such as "Agility"."""
    title: str
    """What the wizard says is happening. Its fields are `who`, `owner` and the step's `about`."""


class RuleWords(NamedTuple):
    title: str
    text: str
    reason: str = ""
    """For a ruling or a house rule: why it is so."""
    source: str = ""
    """Where it is published, or what it is a reading of."""


@dataclass(frozen=True, kw_only=True)
class Wording:
    notes: Mapping[str, str]
    """By code: log entries, headlines, refusals, options, effects, reminders, and the labels of offers and fields."""
    terms: Mapping[str, str]
    """By `group.code`. Shared code uses `why.*` for modifiers, `stage.*`, `state.*`, `new.*` for kinds of piece,
    `points-for.*` for the report's scorers, by a note's code, and `usual.*` for what the odds assume of a question."""
    steps: Mapping[str, StepWords]
    rules: Mapping[str, RuleWords]
    """By rule name, for "Why?"."""
    unlisted: Set[str] = frozenset()
    """Headlines that the log leaves out, since the next line implies them."""
    highlights: Set[str] = frozenset()
    """Log entries that the result of a finished action repeats, even if more dice were rolled after them."""
    asides: Set[str] = frozenset()
    """Log entries that only announce a roll, and are folded away with it."""
    uneventful: Set[str] = frozenset()
    """Headlines that playing back passes over, unless something is logged under them."""

    def __or__(self, other: "Wording") -> "Wording":
        return Wording(
            notes={**self.notes, **other.notes},
            terms={**self.terms, **other.terms},
            steps={**self.steps, **other.steps},
            rules={**self.rules, **other.rules},
            unlisted=self.unlisted | other.unlisted,
            highlights=self.highlights | other.highlights,
            asides=self.asides | other.asides,
            uneventful=self.uneventful | other.uneventful,
        )
