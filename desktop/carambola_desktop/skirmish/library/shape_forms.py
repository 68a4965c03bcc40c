"""The boxes that each shape of power needs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from carambola.skirmish.library import sentences
from carambola.skirmish.shapes import (
    MOST_TRAITS,
    Bestow,
    Cancel,
    Charge,
    FreeThrow,
    Guard,
    Harm,
    Heal,
    Influence,
    Relocate,
    Shape,
    Special,
)
from carambola.skirmish.stats import Attribute, Nature
from carambola.skirmish.words import NATURES, STATS, TYPES
from carambola.text import tr
from carambola_desktop.look.forms import Editor, FlagInput, Form, Input, NumberInput, PickInput
from carambola_desktop.look.theme import MEDIUM
from carambola_desktop.look.widgets import STRETCH, column, holder, row
from carambola_desktop.skirmish.library.rule_list import Adder, InfluenceList, RuleList, kind_box, names_of, title_of

BLANKS: tuple[Shape, ...] = (
    Bestow(influence=Influence()),
    Harm(),
    Heal(),
    Charge(),
    Relocate(inches=4),
    FreeThrow(),
    Cancel(),
    Guard(),
    Special(name=""),
)


@dataclass(frozen=True)
class TypeInput(Input):
    def editor(self, changed: Callable[[], None]) -> Editor:
        editor = kind_box(["", *sorted(TYPES.spellings, key=TYPES.title)])
        assert isinstance(editor.widget, QComboBox)
        editor.widget.currentTextChanged.connect(lambda: changed())
        return editor


@dataclass(frozen=True)
class _NaturesInput(Input):
    def editor(self, changed: Callable[[], None]) -> Editor:
        boxes = {nature: QCheckBox(title) for nature, title in NATURES.options()}
        for box in boxes.values():
            box.toggled.connect(lambda: changed())

        def write(natures: Sequence[Nature]) -> None:
            for nature in natures:
                boxes[nature].setChecked(True)

        return Editor(
            holder(row(*boxes.values(), STRETCH, spacing=MEDIUM)),
            lambda: tuple(nature for nature, box in boxes.items() if box.isChecked()),
            write,
        )


@dataclass(frozen=True, kw_only=True)
class _OptionalInput(NumberInput):
    """Its lowest value stands for none."""

    nothing: str

    def editor(self, changed: Callable[[], None]) -> Editor:
        editor = super().editor(changed)
        editor.widget.setProperty("specialValueText", self.nothing)
        editor.write(self.low)
        return Editor(editor.widget, lambda: None if editor.read() == self.low else editor.read(), editor.write)


def shape_title(shape: Shape) -> str:
    return tr("A rule of its own") if isinstance(shape, Special) else title_of(shape.shape)


class ShapeForm(QWidget):
    changed = Signal()

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self._start = shape
        self.forms = [Form(inputs, dict(shape), min(len(inputs), 4), above=True) for inputs in _inputs(shape)]
        self.lists: dict[str, InfluenceList] = {
            field: InfluenceList(caption, getattr(shape, field)) for field, caption in _influences(shape).items()
        }
        self.rule: RuleList | None = None
        if isinstance(shape, Special):
            self.rule = RuleList(tr("The rule"), [Adder(tr("Choose a rule…"), names_of("power"))], only_one=True)
            self.rule.set_traits([shape] if shape.name else [])
        parts: list[Form | RuleList] = [*self.forms, *self.lists.values(), *filter(None, [self.rule])]
        self.setLayout(column(*parts))
        for part in parts:
            part.changed.connect(self._follow)
        self._follow()

    def shape(self) -> Shape | None:
        """None until there is enough to go on."""
        if self.rule:
            return next((Special(**dict(trait)) for trait in self.rule.traits()), None)
        values = self._values() | {field: each.influence() for field, each in self.lists.items()}
        if isinstance(self._start, Bestow):
            if values["influence"] is None:
                return None
            values["ends_for"] = values["ends_for"] if values["lasts"] == "switched" else None
        if values.get("whom") == "self":
            values["resisted_by"] = None
        return self._start.but(**values)

    def problem(self) -> str | None:
        if self.shape() is None:
            return tr("Choose what the power does.")
        lists: list[RuleList] = [*self.lists.values(), *filter(None, [self.rule])]
        if any(len(each.traits()) > MOST_TRAITS for each in lists):
            return tr("A power can give at most {most} skills and states.").format(most=MOST_TRAITS)
        return next(filter(None, (each.problem() for each in lists)), None)

    def _values(self) -> dict[str, Any]:
        return {name: value for form in self.forms for name, value in form.values().items()}

    def _follow(self) -> None:
        """Hides the boxes that mean nothing just now."""
        values = self._values()
        shown = {
            "resisted_by": values.get("whom") != "self",
            "ends_for": values.get("lasts") == "switched",
            "lasts": isinstance(self._start, Bestow) or any(each.lines for each in self.lists.values()),
        }
        for form in self.forms:
            for name in shown.keys() & form.editors.keys():
                form.show_input(name, shown[name])
        self.changed.emit()


def _influences(shape: Shape) -> dict[str, str]:
    if isinstance(shape, Bestow):
        return {"influence": tr("It gives"), "alternative": tr("Or else, as its player chooses")}
    return {"influence": tr("It also gains")} if isinstance(shape, Relocate | Cancel) else {}


def _check(name: str, caption: str) -> Input:
    options = [(None, tr("No check")), *((each, STATS.title(each)) for each in get_args(Attribute))]
    return PickInput(name, caption, options=options)


def _skill(name: str, caption: str, none: str) -> Input:
    return PickInput(name, caption, options=[("", none), *((each, title_of(each)) for each in names_of("skill"))])


def _inputs(shape: Shape) -> Sequence[Sequence[Input]]:
    """Line by line."""
    people = (
        ("self", tr("This character")),
        ("friend", tr("One friend")),
        ("enemy", tr("One enemy")),
        ("character", tr("One character")),
        ("friends", tr("Every friend in range")),
        ("everyone", tr("Everyone in range")),
    )
    whom, resisted = PickInput("whom", tr("On whom"), options=people), _check("resisted_by", tr("Resisted by"))
    spans = [(span, tr(text)[:1].upper() + tr(text)[1:]) for span, text in sentences.SPANS.items()]
    lasts = PickInput("lasts", tr("It lasts"), options=spans)
    match shape:
        case Bestow():
            ends_for = _OptionalInput("ends_for", tr("POW to switch it off"), low=-1, nothing=tr("Its cost"))
            return (whom, lasts, resisted), (FlagInput("stacks", tr("It stacks with itself")), ends_for)
        case Harm():
            nature = PickInput("nature", tr("Nature"), options=NATURES.options())
            return (NumberInput("damage", tr("Damage"), low=1), nature, TypeInput("type", tr("Type"))), (whom, resisted)
        case Heal() | Charge():
            caption = tr("Damage healed") if isinstance(shape, Heal) else tr("POW gained")
            return [(whom, NumberInput("amount", caption, low=1), resisted)]
        case Relocate():
            ways = (
                ("move", tr("Moves along the ground")),
                ("displace", tr("Is displaced over anything")),
                ("place", tr("Is placed")),
            )
            far = _OptionalInput("inches", tr("How far"), high=999, decimals=1, suffix="″", nothing=tr("Any distance"))
            return (
                (PickInput("how", tr("How it goes"), options=ways), far),
                (
                    FlagInput("in_sight", tr("To a spot that it can see")),
                    FlagInput("home", tr("To its own deployment zone")),
                ),
                (
                    FlagInput("clear_of_enemies", tr("Not touching an enemy")),
                    FlagInput("with_friend", tr("With a friend in contact")),
                ),
            )
        case FreeThrow():
            characters = _skill("characters_with", tr("It also throws characters with"), tr("Scenery only"))
            return [(NumberInput("strength", tr("Strength"), low=1), characters)]
        case Cancel():
            least = NumberInput("least_damage", tr("Least damage of the attack"))
            unless = _skill("unless_attacker_has", tr("Not if the attacker has"), "—")
            return (
                (_check("check", tr("It must pass")), least, unless),
                [_NaturesInput("natures", tr("Only of these natures, if any is ticked"))],
                (
                    FlagInput("ranged_only", tr("Only ranged attacks")),
                    FlagInput("after_the_hit", tr("After the hit roll")),
                ),
                [lasts],
            )
    return ()
