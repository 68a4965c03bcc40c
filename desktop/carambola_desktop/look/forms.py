"""Forms built from a list of inputs: house rules, hand edits, the stats of a quick throw."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QLocale, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QValidator, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QGridLayout, QLineEdit, QWidget

from carambola import limits
from carambola.text import number
from carambola_desktop.look.theme import MEDIUM, SMALL, TINY
from carambola_desktop.look.widgets import label, literal, tooltip

_WIDEST_PICK = 260
_LONGEST_CAPTION = 30


class NumberBox(QDoubleSpinBox):
    """Takes a decimal point or comma, shows no trailing zeros, and is replaced by typing."""

    def __init__(self, low: float, high: float, decimals: int = 0, suffix: str = "") -> None:
        super().__init__()
        self.setLocale(QLocale.c())
        self.setDecimals(decimals)
        self.setRange(low, high)
        self.setSuffix(suffix)
        self.setSingleStep(0.5 if decimals else 1)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCorrectionMode(QDoubleSpinBox.CorrectionMode.CorrectToNearestValue)
        self.setMinimumWidth(52)

    def number(self) -> float:
        return self.value() if self.decimals() else int(self.value())

    def textFromValue(self, value: float) -> str:
        return number(value, self.decimals())

    def valueFromText(self, text: str) -> float:
        return super().valueFromText(text.replace(",", "."))

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        verdict: Any = super().validate(text.replace(",", "."), position)
        return verdict[0], text, position

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() is Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)
        else:
            self.selectAll()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling a form must not change the numbers that pass under the pointer."""
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class PickBox(QComboBox):
    """A drop-down of Python values, which Qt's own item data would convert."""

    def __init__(self, options: Sequence[tuple[Any, str]] = ()) -> None:
        super().__init__()
        self.values: list[Any] = []
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(18)
        self.set_options(options)

    def set_options(self, options: Sequence[tuple[Any, str]]) -> None:
        self.values = [value for value, _ in options]
        self.clear()
        self.addItems([text for _, text in options])
        self.setMinimumContentsLength(min(max((len(text) for _, text in options), default=4), 14))
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 2 * MEDIUM, 600))

    def widen_to_options(self) -> None:
        texts = map(self.itemText, range(self.count()))
        widest = max(map(self.fontMetrics().horizontalAdvance, texts), default=0)
        self.setMinimumWidth(min(widest + 3 * MEDIUM, _WIDEST_PICK))

    def value(self) -> Any:
        return self.values[self.currentIndex()] if self.currentIndex() >= 0 else None

    def set_value(self, value: object) -> None:
        if value in self.values:
            self.setCurrentIndex(self.values.index(value))


@dataclass(frozen=True)
class Editor:
    widget: QWidget
    read: Callable[[], Any]
    write: Callable[[Any], object]


@dataclass(frozen=True)
class Input:
    """A line of text. `label` and `tip` are already translated."""

    name: str
    label: str
    tip: str = ""

    def editor(self, changed: Callable[[], None]) -> Editor:
        box = QLineEdit()
        box.setMaxLength(limits.NAME_LENGTH)
        box.textChanged.connect(lambda: changed())
        return Editor(box, box.text, box.setText)


@dataclass(frozen=True, kw_only=True)
class NumberInput(Input):
    low: float = 0
    high: float = limits.STAT
    decimals: int = 0
    suffix: str = ""

    def editor(self, changed: Callable[[], None]) -> Editor:
        box = NumberBox(self.low, self.high, self.decimals, self.suffix)
        box.valueChanged.connect(lambda: changed())
        return Editor(box, box.number, box.setValue)


@dataclass(frozen=True)
class FlagInput(Input):
    def editor(self, changed: Callable[[], None]) -> Editor:
        box = QCheckBox()
        box.toggled.connect(lambda: changed())
        return Editor(box, box.isChecked, box.setChecked)


@dataclass(frozen=True, kw_only=True)
class PickInput(Input):
    options: Sequence[tuple[Any, str]]

    def editor(self, changed: Callable[[], None]) -> Editor:
        box = PickBox(self.options)
        box.currentIndexChanged.connect(lambda: changed())
        return Editor(box, box.value, box.set_value)


class Form(QWidget):
    """In one column, each label is a sentence beside its editor; with more, or `above`, a name above it."""

    changed = Signal()

    def __init__(
        self, inputs: Sequence[Input], values: Mapping[str, Any] | None = None, columns: int = 1, *, above: bool = False
    ) -> None:
        super().__init__()
        beside = columns == 1 and not above
        self.editors: dict[str, Editor] = {}
        self._captions: dict[str, QWidget] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(MEDIUM if beside else SMALL)
        grid.setVerticalSpacing(SMALL if beside else TINY // 2)
        for index, each in enumerate(inputs):
            editor = self.editors[each.name] = each.editor(self.changed.emit)
            editor.widget.setObjectName(each.name)
            editor.widget.setAccessibleName(each.label)
            editor.widget.setToolTip(tooltip(each.tip))
            line, place = divmod(index, columns)
            if beside:
                if isinstance(editor.widget, PickBox):
                    editor.widget.widen_to_options()
                caption = self._captions[each.name] = label(each.label, wrap=True)
                grid.addWidget(caption, line, 0)
                grid.addWidget(editor.widget, line, 1)
            elif isinstance(editor.widget, QCheckBox):
                editor.widget.setText(literal(each.label))
                grid.addWidget(editor.widget, 2 * line + 1, place)
            else:
                caption = self._captions[each.name] = label(
                    each.label, "muted", wrap=above or len(each.label) > _LONGEST_CAPTION
                )
                grid.addWidget(caption, 2 * line, place)
                grid.addWidget(editor.widget, 2 * line + 1, place)
        for place in range(columns):
            grid.setColumnStretch(place, 1)
        self.set_values(values or {})

    def values(self) -> dict[str, Any]:
        return {name: editor.read() for name, editor in self.editors.items()}

    def set_values(self, values: Mapping[str, Any]) -> None:
        """Fills in the inputs that it names, without signalling a change."""
        blocked = self.blockSignals(True)
        for name, editor in self.editors.items():
            if name in values and values[name] is not None:
                editor.write(values[name])
        self.blockSignals(blocked)

    def show_input(self, name: str, shown: bool) -> None:
        for widget in (self.editors[name].widget, self._captions.get(name)):
            if widget is not None:
                widget.setHidden(not shown)
