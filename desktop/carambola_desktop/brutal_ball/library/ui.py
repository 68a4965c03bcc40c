"""Brutal Ball on the library's page: the sheet is the whole editor."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from carambola.brutal_ball.headings import INITIALS, size_name
from carambola.brutal_ball.library.shelf import SHELF
from carambola.brutal_ball.sheets import MOST_GOLD, Profile, Sheet, Size
from carambola.text import tr
from carambola_desktop.brutal_ball.library import print_outs
from carambola_desktop.look.forms import Editor, FlagInput, Form, Input, NumberInput, PickInput
from carambola_desktop.printing.report import Report
from carambola_desktop.shelf_ui import Nouns, SheetColumn, ShelfUi


class _TricksInput(Input):
    def editor(self, changed: Callable[[], None]) -> Editor:
        flags = [FlagInput(name, title) for name, title in print_outs.trick_titles().items()]
        form = Form(sorted(flags, key=attrgetter("label")), columns=3)
        form.changed.connect(changed)
        return Editor(
            form,
            lambda: tuple(name for name, ticked in form.values().items() if ticked),
            lambda names: form.set_values({each.name: each.name in names for each in flags}),
        )


class BrutalBallShelfUi(ShelfUi[Sheet, Profile]):
    shelf = SHELF

    def nouns(self) -> Nouns:
        return Nouns(
            all=tr("Players"),
            new=tr("New player"),
            pick=tr("Pick players"),
            none_in_team=tr("This team has no players yet."),
            none_in_library=tr(
                "Profiles kept here, such as your club’s own races, can be hired for any team. Type them, or bring a "
                "spreadsheet."
            ),
        )

    def columns(self) -> Sequence[SheetColumn]:
        return (
            SheetColumn("name", tr("Name"), attrgetter("name")),
            SheetColumn(
                "size", tr("Size"), lambda player: size_name(player.size), 108, options=[*map(size_name, Size)]
            ),
            *(SheetColumn(name, initials, attrgetter(name), 36) for name, initials in INITIALS.items()),
            SheetColumn("number", tr("No."), lambda player: player.number or "", 46),
            SheetColumn("value", tr("Value"), SHELF.cost, 56, editable=False),
            SheetColumn("race", tr("Race"), attrgetter("race"), 110),
            SheetColumn("role", tr("Class"), attrgetter("role"), 92),
            SheetColumn("notes", tr("Notes"), attrgetter("notes")),
        )

    def cost_title(self) -> str:
        return tr("Value")

    def legend(self) -> str:
        return print_outs.legend()

    def team_inputs(self) -> Sequence[Input]:
        return (
            NumberInput("training_points", tr("Training points")),
            NumberInput(
                "budget", tr("Budget"), tr("The gold that your league allows; 0 for no limit."), high=MOST_GOLD
            ),
        )

    def more_team_inputs(self) -> Sequence[Input]:
        kits = (tr("Any"), tr("Red"), tr("Blue"), tr("Amber"), tr("Purple"))
        return (
            Input("colours", tr("Colours")),
            PickInput("kit", tr("Colour of its tokens, if no earlier team has it"), options=list(enumerate(kits))),
            NumberInput("fans", tr("Fans")),
            NumberInput("staff", tr("Staff")),
            _TricksInput("tricks", tr("Its dirty tricks. With none ticked, it may use any.")),
        )

    def team_notes(self, team: Sheet) -> str:
        return print_outs.registration(team)

    def team_sheet(self, title: str, members: Sequence[Profile], team: Sheet | None) -> Report:
        return print_outs.team_sheet(title, members, team)

    def cards(self, title: str, members: Sequence[Profile]) -> Report:
        return print_outs.cards(title, members)


UI = BrutalBallShelfUi()
