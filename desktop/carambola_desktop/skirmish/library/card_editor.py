"""A character's card, typed into directly. Each field is committed when it is left."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QDialog, QFrame, QLayout, QLineEdit, QMenu, QPushButton, QWidget

from carambola import limits
from carambola.files.spreadsheets.cells import BadCell
from carambola.skirmish.cards import MM_PER_INCH, Attack, Card, Power, Zone, base_radius, standing_height
from carambola.skirmish.library import composing, notation, phrases, sentences
from carambola.skirmish.library.columns import COLUMNS
from carambola.skirmish.recognition.card_rules import zone_text_by_hand
from carambola.skirmish.stats import DEFENSES
from carambola.skirmish.words import ALIGNMENTS, FACTIONS, NATURES, STATS, Words
from carambola.text import number, tr
from carambola_desktop.look import dialogs
from carambola_desktop.look.icons import icon
from carambola_desktop.look.theme import MEDIUM, SMALL, TINY, colours
from carambola_desktop.look.widgets import (
    STRETCH,
    FrameRole,
    LabelRole,
    button,
    card,
    clear,
    column,
    holder,
    icon_button,
    label,
    row,
    scrolling,
    tooltip,
)
from carambola_desktop.shelf_ui import MemberEditor
from carambola_desktop.skirmish.library import card_face
from carambola_desktop.skirmish.library.card_dialogs import AttackDialog, PowerDialog, SkillsDialog

_PHOTO = 64
_MOST_PIPS = 14
_LETTERS_IN_A_ZONE_BOX = 28
_ZONE_TONES: tuple[FrameRole, ...] = ("good", "warning", "bad")
_COLUMNS = {each.name: each for each in COLUMNS}
_LOOK = """
QLineEdit[role="stat"] {{ font-size: 17px; font-weight: 700; padding: 0; }}
QLineEdit[role="stat"]:!focus:!hover {{ background: transparent; border-color: transparent; }}
QFrame#band {{ background: {band}; border-top-left-radius: 7px; border-top-right-radius: 7px; }}
QFrame#band QLabel {{ color: white; }}
QFrame#band QLineEdit {{ color: white; background: transparent; border-color: transparent; padding: 1px 3px;
    placeholder-text-color: rgba(255, 255, 255, 150); }}
QFrame#band QLineEdit:hover, QFrame#band QLineEdit:focus {{ background: rgba(0, 0, 0, 50); border-color: white; }}
QFrame#band QLineEdit#name {{ font-size: 20px; font-weight: 700; }}
QFrame#band QLineEdit#level {{ font-size: 26px; }}
QFrame#band QPushButton {{ background: rgba(0, 0, 0, 50); border: 2px solid white; border-radius: 34px; padding: 0; }}
QFrame#band QPushButton:focus, QFrame#band QPushButton:hover {{ background: rgba(0, 0, 0, 110); border-style: dashed; }}
"""


class _Box(QLineEdit):
    def focusInEvent(self, event: QFocusEvent) -> None:
        """A number is replaced by typing, however it was reached."""
        super().focusInEvent(event)
        if self.property("role") == "stat" and event.reason() is Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)


class _Field(NamedTuple):
    box: QLineEdit
    show: Callable[[Card], object]
    changes: Callable[[str], dict[str, Any]]


class CardEditor(MemberEditor):
    def __init__(self) -> None:
        super().__init__()
        self.card = Card(name="")
        self.fields: dict[str, _Field] = {}
        self._band = ""
        self._photo = QPushButton()
        self._pips = [label("", tone) for tone in ("good", "warning", "bad")]
        self._zone_notes = [label("", "muted", wrap=True) for _ in _ZONE_TONES]
        self._lists = column(spacing=TINY)
        self._listed: object = None
        band = self._name_band()
        attributes = [self._stat(name, STATS.title(name)) for name in STATS.spellings if name not in DEFENSES]
        defenses = [self._stat(name, title) for name, (_, title) in zip(DEFENSES, NATURES.options(), strict=True)]
        figure = [self._stat("base_mm", tr("Base (mm)")), self._stat("height", tr("Height"))]
        lower = row(_section(tr("Defenses"), *defenses), _section(tr("Figure"), *figure), spacing=MEDIUM)
        lower.setStretch(0, 2)
        lower.setStretch(1, 1)
        zones = _section(tr("Endurance"), *map(self._zone, range(3)))
        body = column(row(*attributes, spacing=TINY), lower, zones, self._lists, STRETCH, margin=MEDIUM)
        self._area = scrolling(holder(column(card(band, body, spacing=0, margin=0))))
        self.setLayout(column(self._area))
        self.setFocusProxy(self.fields["name"].box)

    def show_member(self, member: Card) -> None:
        photo_changed, self.card = member.photo != self.card.photo or not self._band, member
        for field in self.fields.values():
            if (text := str(field.show(member))) != field.box.text():
                field.box.setText(text)
                field.box.setCursorPosition(0)
        usual = member.but(base_mm=None, height=None)
        self.fields["base_mm"].box.setPlaceholderText(number(2 * base_radius(usual) * MM_PER_INCH))
        self.fields["height"].box.setPlaceholderText(number(standing_height(usual)))
        for pips, note, boxes, zone in zip(self._pips, self._zone_notes, member.endurance, member.zones, strict=True):
            pips.setText("■" * min(boxes, _MOST_PIPS) + ("…" if boxes > _MOST_PIPS else ""))
            note.setText(_zone_note(zone))
            note.setVisible(bool(note.text()))
        if (band := card_face.band_colour(member).name()) != self._band:
            self._band = band
            self.setStyleSheet(_LOOK.format(band=band))
        if photo_changed:
            self._show_photo()
        if (listed := (member.attacks, member.powers, member.other, phrases.traits(member))) != self._listed:
            self._listed = listed
            self._show_lists()

    def set_photo(self, path: Path) -> None:
        if photo := card_face.read_photo(path):
            self._change(photo=photo)
        else:
            self.refused.emit(
                tr("{name} is not a picture that can be read. Try a JPEG or a PNG.").format(name=path.name)
            )

    def _name_band(self) -> QFrame:
        self._photo.setFixedSize(_PHOTO + 4, _PHOTO + 4)
        self._photo.setAccessibleName(tr("Photo for the token"))
        self._photo.setToolTip(tooltip(tr("Photo for the token")))
        self._photo.clicked.connect(self._offer_photo)
        name = self._column_box("name")
        sides = (self._sides_box("factions", FACTIONS), self._sides_box("alignments", ALIGNMENTS))
        under = row(self._column_box("real_name"), *sides, spacing=TINY)
        for place, share in enumerate((4, 4, 3)):
            under.setStretch(place, share)
        level = self._column_box("level")
        _as_stat(level).setFixedWidth(56)
        caption = label(tr("Level"))
        caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        band = QFrame()
        band.setObjectName("band")
        band.setLayout(
            row(self._photo, column(name, under, spacing=0), column(caption, level, spacing=0), margin=SMALL)
        )
        return band

    def _box(
        self, name: str, title: str, show: Callable[[Card], object], changes: Callable[[str], dict[str, Any]]
    ) -> QLineEdit:
        box = _Box()
        box.setObjectName(name)
        box.setAcceptDrops(False)  # a file dropped on the card is for the window
        box.setAccessibleName(title)
        box.setToolTip(tooltip(title))
        box.setMaxLength(limits.TEXT_LENGTH)
        box.editingFinished.connect(partial(self._commit, name))
        self.fields[name] = _Field(box, show, changes)
        return box

    def _column_box(self, name: str) -> QLineEdit:
        """A field that is typed as its cell in a spreadsheet is."""
        described = _COLUMNS[name]

        def changes(text: str) -> dict[str, Any]:
            if not text and described.filled:
                raise BadCell(tr("it cannot be empty"))
            return {name: described.read(text) if text else Card.model_fields[name].default}

        box = self._box(name, tr(described.title), lambda card: _shown(getattr(card, name)), changes)
        box.setPlaceholderText(tr(described.title) if name.endswith("name") else "")
        return box

    def _sides_box(self, name: str, words: Words[str]) -> QLineEdit:
        def changes(text: str) -> dict[str, Any]:
            return {name: tuple(words.find(side) or side for side in notation.sides(text))}

        def show(card: Card) -> str:
            return " / ".join(words.title(words.find(side) or side) for side in getattr(card, name))

        box = self._box(name, tr(_COLUMNS[name].title), show, changes)
        box.setPlaceholderText(box.accessibleName())
        box.setToolTip(tooltip(f"{box.accessibleName()}: {' / '.join(title for _, title in words.options())}"))
        return box

    def _stat(self, name: str, title: str) -> QFrame:
        caption, box = label(title, "section"), _as_stat(self._column_box(name))
        caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        if name == "speed":
            box.setMinimumWidth(116)
        elif name in ("base_mm", "height"):
            box.setToolTip(tooltip(tr("Leave it empty for the house rule, which goes by Size. Height is in inches.")))
        return card(caption, box, role="inset", spacing=0, margin=TINY)

    def _zone(self, index: int) -> QFrame:
        def with_boxes(text: str) -> dict[str, Any]:
            return {"endurance": _with(self.card.endurance, index, notation.stat(text))}

        def with_changes(text: str) -> dict[str, Any]:
            zone: Zone = notation.zone_changes(text)
            return {"zones": _with(self.card.zones, index, zone)}

        title = tr("Zone {number}").format(number=index + 1)
        boxes = _as_stat(self._box(f"boxes_{index}", title, lambda card: card.endurance[index], with_boxes))
        boxes.setFixedWidth(38)
        title = tr("Modifiers in zone {number}").format(number=index + 1)
        changes = self._box(
            f"zone_{index}", title, lambda card: phrases.all_zone_changes(card.zones[index]), with_changes
        )
        changes.setPlaceholderText(tr("No modifiers"))
        changes.textChanged.connect(
            lambda text: changes.setToolTip(tooltip(text or tr("Such as: -1 Power, +1 Attack, -Fly")))
        )
        changes.textChanged.emit("")
        self._pips[index].setMinimumWidth(1)
        parts = (row(boxes, self._pips[index], STRETCH), changes, self._zone_notes[index])
        return card(*parts, STRETCH, role=_ZONE_TONES[index], spacing=TINY // 2, margin=TINY + 2)

    def _commit(self, name: str) -> None:
        box, show, changes = self.fields[name]
        if box.isModified():
            box.setModified(False)
            try:
                self._change(**changes(box.text().strip()))
            except BadCell as error:
                self.refused.emit(f"{box.accessibleName()}: {error}")
            box.setText(str(show(self.card)))

    def _change(self, **changes: Any) -> None:
        self.edited.emit(self.card.edited(**changes))

    def _show_photo(self) -> None:
        photo = card_face.photo_of(self.card)
        picture = QPixmap(2 * _PHOTO, 2 * _PHOTO)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            card_face.paint_photo(painter, QRectF(picture.rect()), photo)
        self._photo.setIcon(icon("photo", "#ffffff") if photo.isNull() else QIcon(picture))
        self._photo.setIconSize(QSize(26, 26) if photo.isNull() else QSize(_PHOTO, _PHOTO))

    def _offer_photo(self) -> None:
        kinds = tr("Pictures") + " (*.jpg *.jpeg *.png *.bmp *.gif *.webp)"
        choose = partial(dialogs.choose_file, self, tr("Photo for the token"), kinds, self.set_photo)
        if not self.card.photo:
            choose()
            return
        menu = QMenu(self.window())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Choose another photo…"), lambda: choose())
        menu.addAction(tr("Remove the photo"), lambda: self._change(photo=""))
        menu.popup(self._photo.mapToGlobal(self._photo.rect().bottomLeft()))

    def _show_lists(self) -> None:
        clear(self._lists)
        change = button(tr("Edit the skills…"), lambda: SkillsDialog(self, self.card, self.edited.emit).open(), "link")
        self._lists.addLayout(row(label(tr("Skills"), "section"), STRETCH, change))
        if skills := sentences.skills(self.card):
            line = label(" · ".join(skills), "heading", wrap=True)
            texts = (
                f"{sentences.trait_title(each)}: {sentences.trait_text(each)}"
                for each in composing.skills_of(self.card)
            )
            line.setToolTip(tooltip("\n".join(texts)))
            self._lists.addWidget(line)
        for remark in sentences.remarks(self.card):
            self._lists.addWidget(_wrapping(tr("By hand: {text}").format(text=remark), "warning"))
        self._show_actions("attacks", tr("Attacks"), tr("Add an attack…"), AttackDialog, Attack(name=""))
        self._show_actions("powers", tr("Powers"), tr("Add a power…"), PowerDialog, Power(name=""))

    def _show_actions(
        self, field: str, title: str, add: str, dialog: Callable[..., QDialog], blank: Attack | Power
    ) -> None:
        def edit(index: int, action: Attack | Power) -> None:
            dialog(self, action, partial(put, index)).open()

        def put(index: int, *actions: Attack | Power) -> None:
            now = getattr(self.card, field)
            self._change(**{field: (*now[:index], *actions, *now[index + 1 :])})

        actions = getattr(self.card, field)
        adding = button(add, partial(edit, len(actions), blank), "link")
        self._lists.addLayout(row(label(title, "section"), STRETCH, adding))
        for index, action in enumerate(actions):
            texts: dict[LabelRole, str] = {
                "": card_face.body(action),
                "muted": card_face.own_words(action),
                "warning": card_face.by_hand(action),
            }
            dot, lines = label("●"), [_wrapping(text, role) for role, text in texts.items() if text]
            dot.setStyleSheet(f"color: {card_face.frequency_colour(action.frequency, colours())};")
            name = label(action.name if len(action.name) <= 36 else action.name[:35] + "…", "heading")
            change = icon_button("edit", tr("Edit {name}").format(name=action.name), partial(edit, index, action))
            remove = icon_button("close", tr("Remove {name}").format(name=action.name), partial(put, index))
            top = row(dot, name, _wrapping(card_face.headline(action)), change, remove)
            top.setStretch(2, 1)
            frame = card(top, *lines, role="inset", spacing=0)
            if (layout := frame.layout()) is not None:
                layout.setContentsMargins(SMALL, 0, TINY, TINY if lines else 0)
            self._lists.addWidget(frame)


def _zone_note(zone: Zone) -> str:
    """Modifiers too long to be read in their box, and what the players apply."""
    left = [phrase.strip() for phrase in zone.text.split(",") if zone_text_by_hand(phrase)]
    changes = phrases.zone_changes(zone) if left else phrases.all_zone_changes(zone)
    by_hand = tr("By hand: {text}").format(text=", ".join(left)) if left else ""
    return "\n".join(filter(None, (changes if len(changes) > _LETTERS_IN_A_ZONE_BOX else "", by_hand)))


def _section(title: str, *tiles: QWidget) -> QLayout:
    line = row(spacing=TINY)
    for tile in tiles:
        line.addWidget(tile, 1)
    return column(label(title, "section"), line, spacing=TINY // 2)


def _as_stat(box: QLineEdit) -> QLineEdit:
    box.setProperty("role", "stat")
    box.setAlignment(Qt.AlignmentFlag.AlignCenter)
    box.setMinimumWidth(30)
    return box


def _wrapping(text: str, role: LabelRole = "muted") -> QWidget:
    """A long word must not widen the card."""
    result = label(text, role, wrap=True)
    result.setMinimumWidth(1)
    return result


def _shown(value: object) -> str:
    if isinstance(value, tuple):
        return " / ".join(map(str, value))
    return number(value) if isinstance(value, float) else "" if value is None else str(value)


def _with(values: tuple[object, ...], index: int, value: object) -> tuple[object, ...]:
    return (*values[:index], value, *values[index + 1 :])
