"""A character as the scorekeeper shows it. A click on it selects it, or makes it the target."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QMenu, QSizePolicy

from carambola.skirmish.cards import Attack
from carambola.skirmish.characters import Character
from carambola.skirmish.lasting import described, ending
from carambola.skirmish.pieces import Condition
from carambola.skirmish.scenarios.objectives import carried_by
from carambola.skirmish.turn import Turn, keeps_count, takes_turns
from carambola.skirmish.usage import used_up
from carambola.text import tr
from carambola_desktop.look.elided import ElidedLabel
from carambola_desktop.look.icons import icon
from carambola_desktop.look.theme import SMALL, TINY, colours, team_colour, translucent
from carambola_desktop.look.widgets import button, column, holder, icon_button, label, literal, row, tooltip
from carambola_desktop.scorekeeper.stepper import Stepper
from carambola_desktop.skirmish.descriptions import DOT
from carambola_desktop.skirmish.intent import Attacking
from carambola_desktop.skirmish.keeper.attack_chip import AttackChip
from carambola_desktop.skirmish.keeper.attack_rows import SECOND_LINE, AttackRows
from carambola_desktop.skirmish.keeper.boxes import Boxes
from carambola_desktop.skirmish.keeper.entries import Entries
from carambola_desktop.skirmish.keeper.move_chips import MoveChips
from carambola_desktop.skirmish.keeper.stat_strip import StatStrip
from carambola_desktop.skirmish.wording import term
from carambola_desktop.wording.phrasebook import capitalised

_LOWEST, _TALLEST, _TOP_LINE = 97, 114, 21


class CharacterCard(QAbstractButton):
    def __init__(self, entries: Entries, id: str) -> None:
        super().__init__()
        self.desk, self.id, self._entries = entries.desk, id, entries
        self._attacks: tuple[Attack, ...] = ()
        self._active = self._done = self._wanted = False
        self.chips: list[AttackChip] = []
        self.name, self.effects, self.life = ElidedLabel("", "title"), ElidedLabel("", "warning"), label("", "heading")
        self.effects.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.activated = icon_button("tick", tr("Activated this round"), partial(entries.toggle_activated, id))
        self.activated.setObjectName(f"activated-{id}")
        self.activated.setProperty("role", "")
        self.activated.setFixedSize(_TOP_LINE - 2, _TOP_LINE - 2)
        self.activated.setStyleSheet("padding: 0; border-radius: 9px")
        self.condition = button("", self._offer_conditions, tip=tr("Change its state"))
        self.condition.setObjectName(f"state-{id}")
        widest = max(self.fontMetrics().horizontalAdvance(_title(each)) for each in Condition)
        self.condition.setFixedSize(widest + 3 * SMALL, _TOP_LINE - 2)
        self.boxes, self.stats = Boxes(partial(entries.hurt, id)), StatStrip(MoveChips(id, partial(entries.move, id)))
        self.life.setMinimumWidth(self.fontMetrics().horizontalAdvance("888/88"))
        self.life.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        title = tr("POW of {name}").format(name=self.desk.piece_name(id))
        nudge = partial(entries.add_pow, id)
        self.pow = Stepper(f"pow-{id}", title, nudge, caption=tr("POW"), role="display", upright=True)
        self._rows = AttackRows()
        self._rows.crowding_changed.connect(lambda crowded: self.setMaximumHeight(_TALLEST + SECOND_LINE * crowded))
        self._lay_out()
        self.setObjectName(f"card-{id}")
        for each in (self, self.activated, self.condition):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: self.desk.select(id))

    def refresh(self) -> None:
        state = self.desk.state
        character = Character(state, self.id)
        figure = character.figure
        self._active = state.get(Turn).active == self.id
        self._done = (figure.activated and not self._active) or character.is_ko or not character.in_play
        self.name.setText(character.card.name)
        self.setAccessibleName(character.card.name)
        self.name.setEnabled(character.in_play)
        self._show_effects(character)
        self.activated.setVisible(takes_turns(state))
        sign = "play" if self._active else "tick"
        self.activated.setIcon(icon(sign, colours().accent) if figure.activated else QIcon())
        self._show_condition(figure.state)
        self.boxes.show_damage(character.card.endurance, figure.damage)
        self.life.setText(f"{max(character.endurance - figure.damage, 0)}/{character.endurance}")
        self.stats.show_stats(character)
        self.pow.setVisible(keeps_count(state))
        self.pow.show_value(figure.pow)
        self.follow_intent()

    def follow_intent(self) -> None:
        """While a piece is being asked for, the whole card names it."""
        character, mode = Character(self.desk.state, self.id), self._entries.intent.mode
        if character.card.attacks != self._attacks:
            self._make_chips(character.card.attacks)
        for chip in self.chips:
            spent, affordable = bool(used_up(character, chip.attack)), character.can_pay(chip.attack.cost)
            chip.show_use(spent=spent, affordable=affordable, aiming=mode == Attacking(self.id, chip.attack))
        self._wanted = self._entries.is_asked_for(self.id)
        self._parts.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, self._wanted)
        self.setCursor(Qt.CursorShape.CrossCursor if self._wanted else Qt.CursorShape.ArrowCursor)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        desk, theme = self.desk, colours()
        pen = QPen(QColor(theme.line))
        if self._wanted:
            pen = QPen(QColor(theme.accent), 2, Qt.PenStyle.DashLine)
        elif desk.selected == self.id or self.hasFocus():
            pen = QPen(QColor(theme.accent), 2)
        inset = pen.widthF() / 2
        box = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen)
            painter.setBrush(QColor(theme.window if self._done else theme.surface))
            painter.drawRoundedRect(box, 8, 8)
            if self._active:
                painter.setBrush(translucent(team_colour(desk.team_colour(desk.state.get(Turn).acting) or 0), 0.1))
                painter.drawRoundedRect(box, 8, 8)

    def _lay_out(self) -> None:
        top = row(self.activated, self.name, self.effects, self.condition, spacing=SMALL)
        top.setStretch(2, 1)
        endurance = row(self.boxes, self.life, spacing=TINY)
        endurance.setStretch(0, 1)
        left = column(top, endurance, self.stats, self._rows, spacing=1)
        parts = row(left, self.pow, spacing=TINY)
        parts.setStretch(0, 1)
        parts.setContentsMargins(SMALL, 3, TINY, 3)
        self.name.setFixedHeight(_TOP_LINE)
        self._parts = holder(parts)
        self.setLayout(column(self._parts))
        self.setMinimumHeight(_LOWEST)
        self.setMaximumHeight(_TALLEST)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def _make_chips(self, attacks: tuple[Attack, ...]) -> None:
        self._attacks, self.chips = attacks, [AttackChip(attack) for attack in attacks]
        for index, chip in enumerate(self.chips):
            chip.setObjectName(f"attack-{self.id}-{index}")
            chip.clicked.connect(partial(self._attack, chip.attack))
        self._rows.show_chips(self.chips)

    def _attack(self, attack: Attack, checked: bool = False) -> None:
        self._entries.attack(self.id, attack)

    def _show_effects(self, character: Character) -> None:
        """They go by their names, since the stats show what they do, and are told in full when pointed at."""
        desk, words = self.desk, self.desk.words
        effects = [[desk.piece_name(each.id)] for each in carried_by(desk.state, self.id)]
        for timed in character.timed_modifiers:
            what = ", ".join(map(words.say, described(timed)))
            effects.append([*dict.fromkeys(filter(None, (words.named(timed.name), what))), words.say(ending(timed))])
        spent = (each.name for each in character.powers if used_up(character, each))
        effects += [[tr("{power} used").format(power=words.named(name))] for name in spent]
        self.effects.setText(DOT.join(parts[0] for parts in effects))
        self.effects.setToolTip(tooltip("\n".join(DOT.join(parts) for parts in effects)))

    def _show_condition(self, condition: Condition) -> None:
        theme = colours()
        ink, fill = {
            Condition.STANDING: (theme.muted, "transparent"),
            Condition.KNOCKED_DOWN: (theme.warning, theme.warning_soft),
        }.get(condition, (theme.surface, theme.bad))
        if self.condition.accessibleName() != _title(condition):
            self.condition.setText(literal(_title(condition)))
            self.condition.setAccessibleName(_title(condition))
            self.condition.setStyleSheet(f"QPushButton {{ padding: 0; color: {ink}; background: {fill} }}")

    def _offer_conditions(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for each in Condition:
            menu.addAction(_title(each), partial(self._entries.set_condition, self.id, each))
        menu.popup(self.condition.mapToGlobal(self.condition.rect().bottomLeft()))


def _title(condition: Condition) -> str:
    return capitalised(term("state", condition))
