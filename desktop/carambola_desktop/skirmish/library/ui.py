"""The skirmish on the library's page: a short list, and a card beside it."""

from collections.abc import Sequence
from operator import attrgetter

from carambola.skirmish.cards import Card, Squad
from carambola.skirmish.library.shelf import SHELF
from carambola.text import tr
from carambola_desktop.look.forms import Input, NumberInput
from carambola_desktop.printing.report import Report
from carambola_desktop.shelf_ui import MemberEditor, Nouns, SheetColumn, ShelfUi, TeamDialog
from carambola_desktop.skirmish.library import print_outs
from carambola_desktop.skirmish.library.card_editor import CardEditor
from carambola_desktop.skirmish.library.team_cards_dialog import TeamCardsDialog


class SkirmishShelfUi(ShelfUi[Squad, Card]):
    shelf = SHELF

    def nouns(self) -> Nouns:
        return Nouns(
            all=tr("Characters"),
            new=tr("New character"),
            pick=tr("Pick characters"),
            none_in_team=tr("This team has no characters yet."),
            none_in_library=tr(
                "Drop a BattleScribe catalogue (.cat) on this window and its cards appear here, ready for any team.\n"
                "Drop the game system (.gst) to get every catalogue in its folder at once."
            ),
        )

    def columns(self) -> Sequence[SheetColumn]:
        return (
            SheetColumn("name", tr("Name"), attrgetter("name")),
            SheetColumn("level", tr("Level"), attrgetter("level"), 52),
        )

    def cost_title(self) -> str:
        return tr("Level")

    def team_inputs(self) -> Sequence[Input]:
        tip = tr("50 by the book; 60 in the 2017 DC event rules.")
        return (NumberInput("level_limit", tr("Level limit"), tip, low=1, high=999),)

    def team_dialog(self) -> TeamDialog:
        return TeamDialog(tr("Team cards…"), TeamCardsDialog)

    def editor(self) -> MemberEditor:
        return CardEditor()

    def team_notes(self, team: Squad) -> str:
        return " · ".join(team.notes.splitlines())

    def team_sheet(self, title: str, members: Sequence[Card], team: Squad | None) -> Report:
        return print_outs.team_sheet(title, members, team)

    def cards(self, title: str, members: Sequence[Card]) -> Report:
        return print_outs.cards(title, members)


UI = SkirmishShelfUi()
