"""Sending a round's matches to a folder for the tables' laptops, and collecting their results from it."""

import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import NamedTuple

from carambola import limits
from carambola.engine.match import Match
from carambola.engine.notes import note
from carambola.engine.setup import Setup
from carambola.engine.state import State
from carambola.events import wording
from carambola.events.event import Event
from carambola.events.lists import list_of
from carambola.events.matches import Report, match_for, report_of, take_results
from carambola.events.queries import tables_of
from carambola.events.records import Clock, Details, Round, Table
from carambola.files.decoding import decode, read_bytes
from carambola.files.errors import UnusableFile, system_cause
from carambola.files.json_files import parse_json, read_json
from carambola.files.matches import decode_match, encode_match
from carambola.files.saving import usable_name, write_atomically
from carambola.text import tr

MOST_FILES = 2000
_ENDING = ".carambola"
_LONGEST_TITLE = 60


class Sent(NamedTuple):
    folder: Path
    written: list[Table]
    begun: list[Table]
    """Their files have been played in, and were left as they are."""


class Returned(NamedTuple):
    path: Path
    report: Report


@dataclass
class Collected:
    """What a folder says of each of a round's tables."""

    recorded: list[Returned] = field(default_factory=list)
    unfinished: list[Returned] = field(default_factory=list)
    conflicts: list[Returned] = field(default_factory=list)
    """Finished, but at odds with the table's result or with another file. One for each different score."""
    missing: list[Table] = field(default_factory=list)
    unchanged: list[Table] = field(default_factory=list)
    """Their files are as they were sent."""
    unusable: list[UnusableFile] = field(default_factory=list)

    @property
    def is_complete(self) -> bool:
        return not (self.unfinished or self.conflicts or self.missing or self.unchanged or self.unusable)


def to_send(state: State, round: int) -> list[Table]:
    return [table for table in tables_of(state, round) if not table.finished]


def sent_to(state: State, round: int) -> Path | None:
    found = state.find(Round, str(round))
    return Path(found.sent_to) if found and found.sent_to else None


def send_round(
    event: Event,
    round: int,
    place: Path,
    *,
    board: bool = True,
    automatic_dice: bool = False,
    start_clock: float | None = None,
) -> Sent:
    """Writes a match for each table with no result, in a folder of the round's own. Raises UnusableFile.

    With `start_clock`, the time of day, the round clock starts then, in the matches and in the event.
    """
    state = event.state.copy()
    state.update(Details, on_screen=board, automatic_dice=automatic_dice)
    state.update(Clock, started=state.get(Clock).started or start_clock)
    name = usable_name(f"{wording.event_title(state)[:_LONGEST_TITLE]} - {wording.round_title(state, round)}")
    sent = Sent(place.absolute() if place.name == name else place.absolute() / name, [], [])
    try:
        sent.folder.mkdir(exist_ok=True)
    except OSError as error:
        raise UnusableFile(place, system_cause(error)) from error
    for table in to_send(state, round):
        teams = [list_of(state, id) for id in table.entrants]
        title = wording.match_title(state, table)
        match = match_for(Event(state), table, title, teams, board=board, automatic_dice=automatic_dice)
        if path := _free_path(sent.folder, table, match):
            write_atomically(path, encode_match(match))
        (sent.written if path else sent.begun).append(table)
    with event.edit(note("event.sent", round=round)) as play:
        play.state.put(state.get(Details), state.get(Clock))
        play.state.update(Round, str(round), sent_to=str(sent.folder))
    return sent


def collect_round(event: Event, round: int, folder: Path) -> Collected:
    """Records, as one deed, each finished match that nothing contradicts. Raises UnusableFile for the folder."""
    collected, played, present = Collected(), defaultdict(list), set()
    for path, match in _matches_in(folder, event, round, collected.unusable):
        report = report_of(event, match)
        if report is None and _is_begun(match):
            collected.unusable.append(UnusableFile(path, tr("its players no longer share a table in this round")))
        elif report and _is_begun(match):
            played[report.table.id].append(Returned(path, report))
        elif report:
            present.add(report.table.id)
    for table in (table for table in tables_of(event.state, round) if not table.is_bye):
        results = list({each.report.scores: each for each in played[table.id] if each.report.finished}.values())
        if len(results) == 1 and not table.started:
            collected.recorded += results
        elif results:
            collected.conflicts += (each for each in results if each.report.is_news)
        elif not table.finished and played[table.id]:
            collected.unfinished.append(played[table.id][-1])
        elif not table.finished:
            (collected.unchanged if table.id in present else collected.missing).append(table)
    take_results(event, round, [each.report for each in collected.recorded])
    return collected


def _is_begun(match: Match) -> bool:
    return bool(match.done or match.progress)


def _free_path(folder: Path, table: Table, match: Match) -> Path | None:
    """Only a match of this event that nobody has played in is ever replaced. None if this very one is under way."""
    own = match.state.get(Setup).event_table.split("/")
    stem = usable_name(tr("Table {table}").format(table=f"{table.number:02}"))
    for copy in count(1):
        path = folder / f"{stem}{f' ({copy})' * (copy > 1)}{_ENDING}"
        if not os.path.lexists(path):
            return path
        try:
            there, _ = decode_match(read_json(path), path)
        except UnusableFile:
            continue
        other = there.state.get(Setup).event_table.split("/")
        if other[:2] == own[:2] and not _is_begun(there):
            return path
        if other[:2] == own[:2] and sorted(other) == sorted(own):
            break
    return None


def _matches_in(folder: Path, event: Event, round: int, unusable: list[UnusableFile]) -> Iterator[tuple[Path, Match]]:
    """That round's, the oldest first, whatever they are called. Other rounds' and events' files are passed over."""
    mark = f"{event.details.key}/{round}/"
    for path in _files_in(folder):
        try:
            text = decode(read_bytes(path, limits.FILE_BYTES)).text
            if mark in text:
                yield path, decode_match(parse_json(text, path), path)[0]
            elif path.suffix.lower() == _ENDING and '"carambola-' not in text:
                unusable.append(UnusableFile(path, tr("it is not a Carambola file")))
        except UnusableFile as error:
            unusable.append(error)


def _files_in(folder: Path) -> list[Path]:
    """In it and in its folders, as when each table hands in a folder of its own."""
    try:
        inside = [path for path in folder.iterdir() if not path.name.startswith(".")]
        inside += [path for each in inside if os.path.isdir(each) for path in each.glob("[!.]*")]  # noqa: PTH112
        files = [path for path in inside if path.suffix.lower() in (_ENDING, ".json") and path.is_file()]
        if len(files) > MOST_FILES:
            raise UnusableFile(folder, tr("it has more than {most} matches").format(most=MOST_FILES))
        return sorted(files, key=lambda path: (path.stat().st_mtime, path))
    except OSError as error:
        raise UnusableFile(folder, system_cause(error)) from error
