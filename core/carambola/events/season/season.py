"""A season as a document, its file, and the changes to its events."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from carambola.engine.document import Document, IllegalChange
from carambola.engine.notes import note
from carambola.engine.state import State
from carambola.events.progress import is_over
from carambola.events.queries import shown_clubs
from carambola.events.records import Details
from carambola.events.season.records import MOST_EVENTS, Alias, Finish, Namesakes, Rules, Stage, Tally
from carambola.events.standings import Line, standings
from carambola.files.documents import check_faults, decode_document
from carambola.files.errors import UnusableFile
from carambola.files.formats import upgraded
from carambola.text import tr


class Season(Document):
    file_format = "carambola-season"

    def faults(self, state: State) -> Sequence[str]:
        if [each.id for each in state.all(Rules)] != [""]:
            return [tr("The season's details are missing or repeated.")]
        if len({stage.game for stage in state.all(Stage)}) > 1:
            return [tr("A season's events must all be of one game.")]
        if len(state.all(Stage)) > MOST_EVENTS:
            return [tr("A season can have at most {most} events.").format(most=MOST_EVENTS)]
        return ()


def new_season() -> Season:
    return Season(State([Rules()]))


def decode_season(data: dict[str, Any], path: Path) -> Season:
    data = upgraded(data, Season.file_format, path)
    season = Season(*decode_document(data, (Rules, Stage, Alias, Namesakes), path))
    check_faults(season, path)
    for place, deeds in (("history", 0), ("undone", len(season.done) + len(season.undone))):
        if faults := season.faults(season.state_at(deeds)):
            raise UnusableFile(path, faults[0], place)
    return season


def change_rules(season: Season, rules: Rules) -> None:
    with season.edit(note("season.settings")) as play:
        play.state.put(rules)


def stage_of(event: State, path: Path | None = None) -> Stage:
    """An event as it stands now. Whoever has not played in it is left out, and takes no place."""
    details, clubs = event.get(Details), shown_clubs(event)
    lines = [line for line in standings(event) if line.games or line.after_cut]
    ranks = [line.rank for line in lines]
    return Stage(
        key=details.key,
        game=details.game,
        title=details.title,
        date=details.date,
        venue=details.venue,
        path=str(path.absolute()) if path else "",
        over=is_over(event),
        finishes=tuple(_finish(line, clubs[line.entrant.id], 1 + ranks.index(line.rank)) for line in lines),
    )


def is_same_event(one: Stage, other: Stage) -> bool:
    """An event's key alone is not enough, for an old event may have been saved under a new name and used again."""
    same_file = bool(one.path) and one.path == other.path
    return one.key == other.key and (same_file or (one.title, one.date) == (other.title, other.date))


def put_stages(season: Season, stages: Iterable[Stage]) -> None:
    """Adds events, and brings up to date those that the season has already."""
    with season.edit(note("season.events")) as play:
        for stage in stages:
            known = next((each for each in play.state.all(Stage) if is_same_event(each, stage)), None)
            id = known.id if known else play.state.free_id("event")
            play.state.put(stage.but(id=id, path=stage.path or (known.path if known else "")))


def remove_stage(season: Season, id: str) -> None:
    if (stage := season.state.find(Stage, id)) is None:
        raise IllegalChange(tr("That event is no longer in the season."))
    with season.edit(note("season.event-removed")) as play:
        play.state.remove(stage)


def _finish(line: Line, club: str, rank: int) -> Finish:
    made: Counter[str] = Counter()
    for game in (*line.games, *line.after_cut):
        for scorer in game.seat.scorers:
            made.update({scorer.name: scorer.points})
    scorers = tuple(Tally(name=name, points=points) for name, points in made.items())
    return Finish(name=line.entrant.name, club=club, rank=rank, points=line.points, scored=line.scored, scorers=scorers)
