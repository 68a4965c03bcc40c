"""Event files. They are written like any document, by `carambola.files.opening.encode`."""

from pathlib import Path
from typing import Any

from carambola.events.event import Event, record_types
from carambola.files.documents import check_faults, decode_document
from carambola.files.errors import UnusableFile, place_of
from carambola.files.formats import game_of, upgraded
from carambola.text import tr

_DETAILS = ("state", "event", 0)


def decode_event(data: dict[str, Any], path: Path) -> Event:
    data = upgraded(data, Event.file_format, path)
    event = Event(*decode_document(data, record_types(_game(data, path)), path))
    check_faults(event, path)
    for place, deeds in (("history", 0), ("undone", len(event.done) + len(event.undone))):
        if faults := event.faults(event.state_at(deeds)):
            raise UnusableFile(path, faults[0], place)
    return event


def _game(data: dict[str, Any], path: Path) -> str:
    match data:
        case {"state": {"event": [dict(details), *_]}}:
            try:
                return game_of(details, path)
            except UnusableFile as error:
                raise UnusableFile(path, error.cause, place_of((*_DETAILS, "game"))) from error
    raise UnusableFile(path, tr("this is missing"), place_of(_DETAILS[:2]))
