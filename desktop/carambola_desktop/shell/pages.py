"""The pages and forms that the window opens. Each is imported on first use, since they load pydantic and a game."""

from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QWidget

from carambola_desktop.page import Host, Page

if TYPE_CHECKING:
    from carambola.engine.document import Document
    from carambola.engine.match import Match
    from carambola.events.event import Event
    from carambola.events.season.season import Season
    from carambola.library.store import Library


def page_for(host: Host, document: "Document") -> Page:
    if document.file_format == "carambola-event":
        from carambola_desktop.events.page import EventPage

        return EventPage(host, cast("Event", document))
    if document.file_format == "carambola-season":
        from carambola_desktop.events.season.page import SeasonPage

        return SeasonPage(host, cast("Season", document))
    from carambola.engine.setup import Setup

    if document.state.get(Setup).event_table:
        from carambola_desktop.events.table_page import TablePage

        return TablePage(host, cast("Match", document))
    from carambola_desktop.match.page import MatchPage

    return MatchPage(host, cast("Match", document))


def library_page(host: Host, library: "Library") -> Page:
    from carambola_desktop.library.page import LibraryPage

    return LibraryPage(host, library)


def new_match(parent: QWidget, host: Host, game: str, *, against_computer: bool = False) -> None:
    from carambola_desktop.match.new_match import NewMatchDialog

    NewMatchDialog(parent, host, game, against_computer=against_computer).open()


def new_match_from(parent: QWidget, host: Host, scenario: Path) -> None:
    from carambola.files.scenarios import read_scenario
    from carambola_desktop.match.new_match import NewMatchDialog

    game, shared = read_scenario(scenario)
    NewMatchDialog(parent, host, game, {"scenario": shared}).open()


def new_event(parent: QWidget, host: Host) -> None:
    from carambola_desktop.events.new_event import NewEventDialog

    NewEventDialog(parent, host).open()


def new_season(host: Host) -> None:
    from carambola.events.season import season

    host.show_document(season.new_season())


def import_results(parent: QWidget, host: Host, path: Path) -> None:
    from carambola_desktop.events import importing

    importing.import_results(parent, host, path)
