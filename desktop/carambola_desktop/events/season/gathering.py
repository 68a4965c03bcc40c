"""Bringing events into a season, from their tabs and from their files."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from carambola.events.event import Event
from carambola.events.season.records import Stage
from carambola.events.season.season import Season, is_same_event, new_season, put_stages, stage_of
from carambola.files.errors import UnusableFile
from carambola.files.opening import open_file
from carambola.text import tr
from carambola_desktop.events.part import attempt
from carambola_desktop.page import Host


def add_to_season(host: Host, event: Event) -> None:
    """To the open season of its game that was opened last, or else to a new one."""
    seasons = [each for each in host.documents() if isinstance(each, Season)]
    fitting = [each for each in seasons if all(stage.game == event.details.game for stage in each.state.all(Stage))]
    season = fitting[-1] if fitting else new_season()
    if attempt(host, lambda: put_stages(season, [stage_of(event.state, host.path_of(event))])):
        host.show_document(season)


def add_files(host: Host, season: Season, paths: Sequence[Path]) -> None:
    """One that cannot be used is named, and does not keep out the others."""
    for path in paths:
        attempt(host, partial(_add_file, host, season, path))


def bring_up_to_date(host: Host, season: Season) -> set[str]:
    """An open event is fresher than its file. Returns the ids of those that are neither open nor where they were."""
    opened, fresh, lost = list(_open_events(host)), [], set()
    for stage in season.state.all(Stage):
        found = next((each for each in opened if is_same_event(each, stage)), None)
        with suppress(UnusableFile):
            found = found or (_read(Path(stage.path)) if stage.path else None)
        if found and is_same_event(found, stage):
            fresh.append(found)
        else:
            lost.add(stage.id)
    attempt(host, lambda: put_stages(season, fresh))
    return lost


def _add_file(host: Host, season: Season, path: Path) -> None:
    stage = _read(path)
    put_stages(season, [next((each for each in _open_events(host) if each.path == stage.path), stage)])


def _open_events(host: Host) -> Iterator[Stage]:
    return (stage_of(each.state, host.path_of(each)) for each in host.documents() if isinstance(each, Event))


def _read(path: Path) -> Stage:
    event = open_file(path).document
    if not isinstance(event, Event):
        raise UnusableFile(path, tr("it is not an event; open a sheet of results and save it as an event first"))
    return stage_of(event.state, path)
