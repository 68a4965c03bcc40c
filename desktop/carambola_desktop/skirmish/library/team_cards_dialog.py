"""Buying team cards, and choosing who has a limited bonus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QWidget

from carambola.skirmish.cards import HeldCard, Squad
from carambola.skirmish.library import team_bonuses
from carambola.skirmish.library.legality import verdict
from carambola.skirmish.team_cards import TEAM_CARDS, TeamCard, levels_by_hand, places_of, with_team_cards
from carambola.text import tr
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.forms import Form, NumberInput
from carambola_desktop.look.theme import SMALL, TINY
from carambola_desktop.look.widgets import STRETCH, column, fitted_scrolling, holder, label, literal, row

_WIDTH = 720
_NAMES_IN_A_ROW = 3
_LONGEST_NAME = 30


class _Offer(QFrame):
    def __init__(self, squad: Squad, card: TeamCard, held: HeldCard | None) -> None:
        super().__init__()
        self.card, self._squad, suits = card, squad, card.suits(squad.members)
        self.bought = _tick_box(team_bonuses.title(card), held is not None)
        self.bought.setEnabled(suits or held is not None)
        chosen = set(places_of(squad, held.given_to if held else team_bonuses.noted_on(squad, card)))
        members = squad.members if card.most and self.bought.isEnabled() else ()
        self.members = [_tick_box(each.name[:_LONGEST_NAME], at in chosen) for at, each in enumerate(members)]
        grid = QGridLayout()
        grid.setContentsMargins(3 * SMALL, 0, 0, 0)
        for at, box in enumerate(self.members):
            grid.addWidget(box, *divmod(at, _NAMES_IN_A_ROW))
        self._choices = holder(grid)
        count = tr("{count} in the team").format(count=card.count(squad.members))
        top = row(self.bought, STRETCH, label(tr("It qualifies"), "good") if suits else label(count, "muted"))
        about = label(f"{team_bonuses.gift(card)} {team_bonuses.requirement(card)}", "muted", wrap=True)
        self.setProperty("role", "inset")
        self.setLayout(column(top, about, self._choices, spacing=TINY, margin=SMALL))
        for box in (self.bought, *self.members):
            box.toggled.connect(self._follow)
        self._follow()

    def held(self) -> HeldCard:
        names = [each.name for each, box in zip(self._squad.members, self.members, strict=False) if box.isChecked()]
        return HeldCard(name=self.card.name, given_to=tuple(names[: self.card.most]))

    def _follow(self) -> None:
        self._choices.setVisible(self.bought.isChecked() and bool(self.members))
        is_full = len(self.held().given_to) == self.card.most
        for box in self.members:
            box.setEnabled(box.isChecked() or not is_full)


class TeamCardsDialog(Dialog):
    def __init__(self, parent: QWidget, squad: Squad, then: Callable[[Squad], None]) -> None:
        self._squad = squad
        held, members = {each.name: each for each in squad.team_cards}, squad.members
        cards = sorted(
            TEAM_CARDS.values(), key=lambda card: (card.name not in held, not card.suits(members), -card.count(members))
        )
        self.offers = [_Offer(squad, card, held.get(card.name)) for card in cards]
        others = NumberInput("levels", tr("Levels spent on other bonuses, which the players apply"))
        self.others, self._total = Form([others], {"levels": levels_by_hand(squad)}), label("", "heading")
        listing = fitted_scrolling(holder(column(*self.offers, STRETCH, spacing=TINY)), _WIDTH)
        listing.setMaximumHeight(440)
        super().__init__(
            parent,
            tr("Team cards"),
            listing,
            self.others,
            accept=tr("Apply"),
            on_accept=lambda: None,
            beside=(self._total,),
        )
        self.accepted.connect(lambda: then(self._edited()))
        for offer in self.offers:
            offer.bought.toggled.connect(partial(self._buy, offer.card))
        self.others.changed.connect(self._add_up)
        self._add_up()

    def _edited(self) -> Squad:
        unknown = [each for each in self._squad.team_cards if each.name not in TEAM_CARDS]
        held = [*(offer.held() for offer in self.offers if offer.bought.isChecked()), *unknown]
        return team_bonuses.without_noted_bonuses(with_team_cards(self._squad, held, self.others.values()["levels"]))

    def _buy(self, card: TeamCard, is_bought: bool) -> None:
        """An earlier import counted a card's Levels with the other bonuses, and named it in the team's notes."""
        others = self.others.values()["levels"]
        if is_bought and others >= card.levels and any(map(card.is_named, self._squad.notes.splitlines())):
            self.others.set_values({"levels": others - card.levels})
        self._add_up()

    def _add_up(self) -> None:
        self._total.setText(verdict(self._edited()).summary)


def _tick_box(text: str, is_ticked: bool) -> QCheckBox:
    box = QCheckBox(literal(text))
    box.setAccessibleName(text)
    box.setChecked(is_ticked)
    return box
