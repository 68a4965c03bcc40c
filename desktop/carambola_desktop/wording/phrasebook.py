"""Fills a game's templates, in the current language."""

import re
import warnings
from collections.abc import Callable, Mapping
from string import Formatter
from typing import Any

from carambola.engine.notes import Note, Rule
from carambola.engine.rolls import Modifier
from carambola.engine.steps import Step
from carambola.text import number, percent, tr
from carambola_desktop.wording.common import COMMON
from carambola_desktop.wording.vocabulary import RuleWords, Wording

HOUSE_SIGN = "⌂"


class MissingWording(UserWarning):
    """Fails the tests; in use, the match stays readable."""


Namer = Callable[[str], str]
_OPENS_WITH_A_PIECE = re.compile(r"([¿¡]?)\{(\w+):piece\}")


class Phrasebook(Formatter):
    def __init__(self, wording: Wording, piece: Namer, team: Namer, noun: Namer = lambda id: "") -> None:
        """`noun` is for a piece that has no name of its own, as it stands within a sentence: "the ball"."""
        self.wording = COMMON | wording
        self.piece = piece
        self.team = team
        self._noun = noun

    def say(self, note: Note) -> str:
        """A game may word a roll's entry for one step apart, under `code.step`."""
        notes = self.wording.notes
        template = notes.get(f"{note.code}.{note.args.get('step')}") or notes.get(note.code)
        return _unworded(note.code) if template is None else self.fill(template, note.args)

    def say_marked(self, note: Note) -> str:
        """For reminders and refusals, where a house rule must never pass for the game's own."""
        return tr("{entry} (house rule)").format(entry=self.say(note)) if note.is_house_rule else self.say(note)

    def say_briefly(self, note: Note) -> str:
        """For the log, where a house rule has only a sign."""
        return f"{self.say(note)}\u00a0{HOUSE_SIGN}" if note.is_house_rule else self.say(note)

    def usual_answer(self, step: str) -> str:
        text = self.wording.terms.get(f"usual.{step}")
        return tr(text) if text else tr("the usual answer to “{step}”").format(step=self.step_name(step))

    def points_for(self, note: Note) -> str:
        """In a word or two, why a team gained or lost points; empty if the note is not of that kind."""
        text = self.wording.terms.get(f"points-for.{note.code}")
        return self.fill(text, note.args) if text else ""

    def is_listed(self, headline: Note) -> bool:
        return headline.code not in self.wording.unlisted

    def fill(self, template: str, args: Mapping[str, Any]) -> str:
        try:
            text, opening = self.vformat(tr(template), (), args), _OPENS_WITH_A_PIECE.match(tr(template))
            if opening and self._noun(args[opening[2]]):
                return opening[1] + capitalised(text.removeprefix(opening[1]))
            return text
        except (LookupError, TypeError, ValueError, AttributeError):
            warnings.warn(f"{template!r} cannot be filled from {args!r}", MissingWording, stacklevel=2)
            return "…".join(text for text, *_ in self.parse(tr(template)))

    def term(self, group: str, code: object) -> str:
        text = self.wording.terms.get(f"{group}.{code}")
        return _unworded(f"{group}.{code}") if text is None else tr(text)

    def own_result(self, step: str, outcome: str) -> str:
        """What a step calls a result that is no success or failure, such as "a six"; empty for most steps."""
        return tr(self.wording.terms.get(f"result.{step}.{outcome}", ""))

    def named(self, name: str) -> str:
        """A skill or trick of the game's own is translated; a name from a user's card stays as it is."""
        text = self.wording.terms.get(f"named.{name}")
        return name if text is None else tr(text)

    def modifier(self, modifier: Modifier) -> str:
        return self.named(modifier.name) if modifier.name else self.term("why", modifier.why)

    def step_name(self, name: str) -> str:
        words = self.wording.steps.get(name)
        return _unworded(name) if words is None else tr(words.name)

    def step_title(self, step: Step) -> str:
        words = self.wording.steps.get(step.about.get("worded_as", step.name))
        args = {"who": step.who, "owner": step.owner, **step.about}
        return _unworded(step.name) if words is None else self.fill(words.title, args)

    def rule(self, rule: Rule) -> RuleWords:
        words = self.wording.rules.get(rule.name)
        return RuleWords(_unworded(rule.name), "") if words is None else RuleWords(*map(tr, words))

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec:
            case "":
                return number(value) if isinstance(value, float) else str(value)
            case "piece":
                return self._noun(value) or self.piece(value)
            case "pieces":
                return listed([self.format_field(id, "piece") for id in value])
            case "team":
                return self.team(value)
            case "teams":
                return listed([self.team(id) for id in value])
            case "number":
                return number(value, 1)
            case "percent":
                return percent(value)
            case "square":
                return f"({value[0]}, {value[1]})"
            case "dice":
                return pool_text(*value)
            case "named":
                return self.named(value)
            case "notes":
                return ", ".join(self.format_field(each, "note") for each in value)
            case "signed":
                return f"{value:+}".replace("-", "−")
            case "step":
                return self.step_name(value)
            case "note":
                return self.say(value if isinstance(value, Note) else Note(value["code"], value.get("args", {})))
        if "|" in format_spec:
            return f"{number(value)} {format_spec.split('|')[value != 1]}"
        return self.term(format_spec, value)


def listed(names: list[str]) -> str:
    if len(names) < 2:
        return names[0] if names else tr("nobody")
    return tr("{others} and {last}").format(others=", ".join(names[:-1]), last=names[-1])


def pool_text(normal: int, charge: int) -> str:
    return " + ".join(f"{dice}\u00a0{kind}" for dice, kind in ((normal, "D6"), (charge, "DX")) if dice) or tr("no dice")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _unworded(code: str) -> str:
    warnings.warn(f"no wording for {code!r}", MissingWording, stacklevel=3)
    return code.rpartition(".")[2].replace("-", " ")
