"""The dialogs behind a card's attacks, powers and skills."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from carambola import limits
from carambola.skirmish.cards import Attack, Card, Power
from carambola.skirmish.library import composing, sentences
from carambola.skirmish.recognition.attack_rules import When, rules_of_attack
from carambola.skirmish.recognition.card_rules import recognised
from carambola.skirmish.sample_texts import card_text
from carambola.skirmish.shapes import FreeThrow, Guard, OnCharacters, Shape, Special
from carambola.skirmish.words import FREQUENCIES, NATURES, REACHES
from carambola.text import tr
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.forms import Form, Input, NumberInput, PickInput
from carambola_desktop.look.theme import SMALL, TINY
from carambola_desktop.look.widgets import STRETCH, card, clear, column, holder, label, scrolling, set_role
from carambola_desktop.skirmish.library.rule_list import Adder, RuleList, names_of
from carambola_desktop.skirmish.library.shape_forms import BLANKS, ShapeForm, TypeInput, shape_title

_WIDTH, _HEIGHT = 820, 640
_RULES_WITH_A_RANGE = ("rally", "backlash", "forbids-overload")


class _CardDialog(Dialog):
    """Boxes, then a list that may grow, then free text, then what Carambola will make of it all."""

    def __init__(
        self, parent: QWidget, title: str, top: Sequence[QWidget], middle: Sequence[QWidget], caption: str, text: str
    ) -> None:
        self.text = QPlainTextEdit(text)
        self.text.setAccessibleName(caption)
        self.text.setTabChangesFocus(True)
        self.text.setFixedHeight(58)
        self.outcome = label(wrap=True)
        self._frame = card(self.outcome, role="info", margin=SMALL)
        area = scrolling(holder(column(*middle, STRETCH)))
        below = column(label(caption, "muted"), self.text, self._frame, spacing=TINY)
        body = column(*top, area, below)
        body.setStretchFactor(area, 1)
        super().__init__(parent, title, body, accept=tr("Apply"), on_accept=self._apply)
        self.resize(_WIDTH, _HEIGHT)
        self.text.textChanged.connect(self._follow)

    def _typed(self) -> str:
        return self.text.toPlainText().strip()[: limits.TEXT_LENGTH]

    def _tell(self, in_force: str, by_hand: str) -> None:
        lines = (in_force, by_hand and tr("By hand: {text}").format(text=by_hand[:200]))
        self.outcome.setText("\n".join(filter(None, lines)))
        self._frame.setVisible(any(lines))
        set_role(self._frame, "warning" if by_hand else "info")
        self.problem.hide()

    def _follow(self) -> None:
        raise NotImplementedError

    def _apply(self) -> str | None:
        raise NotImplementedError


class SkillsDialog(_CardDialog):
    def __init__(self, parent: QWidget, character: Card, then: Callable[[Card], None]) -> None:
        self._card, self._then = character, then
        self.skills = RuleList(tr("In force"), [Adder(tr("Add a skill…"), names_of("skill"))])
        self.skills.set_traits(composing.skills_of(character))
        caption = tr("Other skills and remarks, one to a line, for the players to apply")
        super().__init__(parent, tr("Skills"), (), [self.skills], caption, "\n".join(sentences.remarks(character)))
        self.text.setFixedHeight(90)
        self._follow()

    def _edited(self) -> Card:
        lines = (line.strip()[: limits.TEXT_LENGTH] for line in self.text.toPlainText().splitlines())
        remarks = filter(None, lines) if self.text.document().isModified() else sentences.remarks(self._card)
        return composing.with_skills(self._card, self.skills.traits(), remarks)

    def _follow(self) -> None:
        self._tell("", " · ".join(line.partition(": ")[0] for line in sentences.remarks(self._edited())))

    def _apply(self) -> str | None:
        if not (problem := self.skills.problem()):
            self._then(self._edited())
        return problem


class AttackDialog(_CardDialog):
    def __init__(self, parent: QWidget, attack: Attack, then: Callable[[Attack], None]) -> None:
        self._attack, self._then = attack, then
        how = (
            NumberInput("damage", tr("Damage")),
            PickInput("nature", tr("Nature"), options=NATURES.options()),
            TypeInput("type", tr("Type"), tr("It may have two, such as “Fire and Acid” or “Fire or Acid”.")),
            PickInput("reach", tr("Kind of attack"), options=REACHES.options()),
            _range(),
        )
        values = dict(attack) | {"type": sentences.types(attack)}
        self.forms = [Form(_heading(), values, 3), Form(how, values, len(how))]
        captions: dict[When, str] = {
            "always": tr("Effects"),
            "on_overload": tr("When overloaded"),
            "on_critical": tr("On a Critical"),
        }
        adders = [Adder(tr("Add an effect…"), names_of("rider"))]
        self.effects = {when: RuleList(caption, adders, with_kinds=False) for when, caption in captions.items()}
        for when, traits in composing.effects_of(attack).items():
            self.effects[when].set_traits(traits)
        caption, text = tr("Other effects, for the players to apply"), composing.text_by_hand(attack)
        super().__init__(parent, tr("Attack"), self.forms, list(self.effects.values()), caption, text)
        self._at_first = self._wording()
        for each in self.effects.values():
            each.changed.connect(self._follow)
        self._follow()

    def _wording(self) -> tuple[str, composing.Effects, str]:
        effects = {when: each.traits() for when, each in self.effects.items()}
        return _values(self.forms)["type"], effects, self._typed()

    def _edited(self) -> Attack:
        """An imported text stays as it was written until something in it is changed."""
        attack, (_, effects, text) = self._attack.edited(**_values(self.forms)), self._wording()
        if self._wording() == self._at_first:
            return attack.but(type=self._attack.type)
        return composing.with_effects(attack, effects, text)

    def _follow(self) -> None:
        attack = self._edited()
        self._tell(sentences.attack_effects(attack), rules_of_attack(attack).by_hand)

    def _apply(self) -> str | None:
        attack, problems = self._edited(), (each.problem() for each in self.effects.values())
        if not (problem := next(filter(None, problems), None) if attack.name else tr("It needs a name.")):
            self._then(attack)
        return problem


class PowerDialog(_CardDialog):
    def __init__(self, parent: QWidget, power: Power, then: Callable[[Power], None]) -> None:
        self._power, self._then = power, then
        shape, inches = recognised(power).effect, power.range
        if isinstance(shape, OnCharacters) and shape.inches is not None:
            inches = shape.inches
            shape = shape.but(inches=None)
        self._shapes: dict[str, Shape] = {each.shape: each for each in (*BLANKS, shape) if each}
        shapes = [("", tr("By hand")), *((blank.shape, shape_title(blank)) for blank in BLANKS)]
        self._uses = tr("Active"), tr("Reactive"), tr("Active") + " / " + tr("Reactive"), tr("Passive")
        own = sentences.use(power) or self._uses[0]
        uses = [(power.use if each == own else each, each) for each in dict.fromkeys((*self._uses, own))]
        how = (
            PickInput("shape", tr("What it does"), options=shapes),
            PickInput("use", tr("Use"), options=uses),
            _range(),
        )
        values = dict(power) | {"shape": shape.shape if shape else "", "range": inches}
        self.forms = [Form(_heading(), values, 3), Form(how, values, 3)]
        self.shape_form: ShapeForm | None = None
        self._place, self._shown = column(), ""
        caption = tr("The card’s own words, if any")
        super().__init__(parent, tr("Special power"), self.forms, [holder(self._place)], caption, card_text(power.text))
        self._show_shape(shape.shape if shape else "")
        self._at_first = self._mechanics()
        for form in self.forms:
            form.changed.connect(self._follow)
        self._follow()

    def _show_shape(self, name: str) -> None:
        clear(self._place)
        self._shown, self.shape_form = name, ShapeForm(self._shapes[name]) if name else None
        if self.shape_form:
            self.shape_form.changed.connect(self._follow)
        hint = tr("Choose what it does, above, and Carambola will play it.")
        self._place.addWidget(self.shape_form or label(hint, "muted", wrap=True))

    def _mechanics(self) -> tuple[Shape | None, float, str]:
        return self.shape_form.shape() if self.shape_form else None, _values(self.forms)["range"], self._typed()

    def _edited(self) -> Power:
        """An imported power is not given a shape of its own until something in it is changed."""
        values, (shape, _, text) = _values(self.forms), self._mechanics()
        del values["shape"]
        if self._mechanics() == self._at_first:
            return self._power.edited(**values | {"range": self._power.range})
        is_reworded = text != self._at_first[2]
        return self._power.but(**values, effect=shape, text=text if is_reworded else self._power.text)

    def _follow(self) -> None:
        if (name := self.forms[1].values()["shape"]) != self._shown:
            self._show_shape(name)
            if name in ("cancel", "guard") and not self._edited().is_reactive:
                self.forms[1].set_values({"use": self._uses[1]})
        power = self._edited()
        if self.shape_form:
            self._tell(sentences.power_sentence(power) if self.shape_form.shape() else "", "")
        elif sentence := sentences.power_sentence(power):
            advice = tr("Its wording is known. To leave it to the players, add * to its name.")
            self._tell(f"{sentence}\n{advice}", "")
        else:
            self._tell("", tr("Carambola takes its cost and counts its uses, and the players apply it."))

    def _apply(self) -> str | None:
        power = self._edited()
        if not power.name:
            return tr("It needs a name.")
        if self.shape_form and (problem := self.shape_form.problem()):
            return problem
        if _needs_a_range(power.effect) and not power.range:
            return tr("It needs a range.")
        self._then(Power.model_validate(power.model_dump()))
        return None


def _needs_a_range(shape: Shape | None) -> bool:
    if isinstance(shape, OnCharacters):
        return shape.is_area and shape.inches is None
    return isinstance(shape, FreeThrow | Guard) or (isinstance(shape, Special) and shape.name in _RULES_WITH_A_RANGE)


def _heading() -> tuple[Input, ...]:
    frequency = PickInput("frequency", tr("Frequency"), options=FREQUENCIES.options())
    return Input("name", tr("Name")), NumberInput("cost", tr("Cost in POW")), frequency


def _range() -> Input:
    return NumberInput("range", tr("Range"), high=999, decimals=2, suffix="″")


def _values(forms: Sequence[Form]) -> dict[str, Any]:
    values = {name: value for form in forms for name, value in form.values().items()}
    return values | {"name": " ".join(values["name"].split())}
