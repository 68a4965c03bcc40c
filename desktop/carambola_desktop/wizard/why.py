""" "Why?": the rules that a step rests on, each with its source, so that a judge can settle a dispute."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from carambola.engine.notes import Mark, Rule
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.theme import TINY
from carambola_desktop.look.widgets import STRETCH, card, column, fitted_scrolling, holder, label, row


def show_why(desk: Desk, rules: Sequence[Rule]) -> Dialog:
    cards = holder(column(*(_rule_card(desk, rule) for rule in dict.fromkeys(rules)), STRETCH))
    dialog = Dialog(desk.widget, tr("Why?"), fitted_scrolling(cards, 580), accept=tr("Close"))
    dialog.open()
    return dialog


def _rule_card(desk: Desk, rule: Rule) -> QWidget:
    words = desk.words.rule(rule)
    mark = label(desk.words.term("mark", rule.mark), "house" if rule.mark is Mark.HOUSE else "chip")
    text = label(words.text, wrap=True)
    text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    reason = tr("Reason: {reason}").format(reason=words.reason) if words.reason else ""
    source = tr("Source: {source}").format(source=words.source) if words.source else ""
    footnotes = (label(line, "muted", wrap=True) for line in (reason, source) if line)
    return card(row(label(words.title, "heading", wrap=True), mark), text, *footnotes, spacing=TINY)
