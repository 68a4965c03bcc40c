"""What is suspicious in a sheet of results that can be read, said with the names."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from carambola.events.entrants import listed
from carambola.events.sheets.games import Game, entrant_key, games_in, seats_of
from carambola.events.sheets.people import full_name, looks_like_a_name
from carambola.events.sheets.result_columns import entrant_named, is_bye, of_seat
from carambola.events.sheets.seats import names_a_score
from carambola.files.spreadsheets.cells import folded, mostly, quoted, word_set
from carambola.files.spreadsheets.grids import column_letter
from carambola.files.spreadsheets.tables import Table
from carambola.text import tr

_VERDICTS = word_set(
    "w l d t v e g p vs win won loss lose lost draw tie victoria derrota empate gana pierde ganado perdido"
)


def doubts(sheet: Table) -> list[str]:
    """Of a sheet with no problems."""
    games = games_in(sheet)
    return [
        *_byes(games),
        *_scoring_byes(sheet),
        *_shared_tables(sheet),
        *_unused_names(sheet, games),
        *_guessed_scores(sheet),
    ]


def _byes(games: Sequence[Game]) -> Iterator[str]:
    """A mistyped table leaves two entrants alone, or one where more than two play."""
    large_tables = any(len(game.rows) > 2 for game in games)
    for round, own in groupby(games, lambda game: game.round):
        alone = [game for game in own if len(game.rows) == 1]
        if not all(game.called_a_bye for game in alone) and (len(alone) > 1 or large_tables):
            text = tr("Alone at a table in round {round}, so given a bye: {names}. Is a table or a name mistyped?")
            yield text.format(round=round, names=listed([game.rows[0].values["entrant"] for game in alone]))


def _scoring_byes(sheet: Table) -> Iterator[str]:
    seats = seats_of(sheet)
    scorers = dict.fromkeys(
        name
        for row in sheet.rows
        for seat in seats
        if isinstance(score := row.values.get(of_seat("score", seat)), int | float) and score
        if (
            name := full_name(
                {
                    "entrant": row.values.get(of_seat("entrant", seat), ""),
                    "surname": row.values.get(of_seat("surname", seat), ""),
                }
            )
        )
        and not entrant_named(name)
    )
    for name in scorers:
        text = tr("“{name}” has a score, but was read as a bye. If it is someone's name, put an apostrophe before it.")
        yield text.format(name=name)


def _shared_tables(sheet: Table) -> Iterator[str]:
    labels = {row.at: row.values.get("table") for row in sheet.rows}
    moved = [game for game in games_in(sheet) if game.rows and game.label is None and labels[game.rows[0].at]]
    if names := [" – ".join(row.values["entrant"] for row in game.rows) for game in moved]:
        yield tr("Another game of the round has the same table, so these get a free one: {names}.").format(
            names=listed(names)
        )


def _unused_names(sheet: Table, games: Sequence[Game]) -> Iterator[str]:
    entrants = {entrant_key(row) for game in games for row in game.rows}
    for position in (position for position, name in enumerate(sheet.assigned) if name is None):
        cells = [cell for row in sheet.taken if (cell := sheet.cell(row, position)) and not is_bye(cell)]
        strangers = [cell for cell in dict.fromkeys(cells) if cell.casefold() not in entrants]
        if mostly(strangers, lambda cell: looks_like_a_name(cell) and folded(cell) not in _VERDICTS):
            text = tr("The column “{column}” seems to hold names, and was not used: {names}.")
            yield text.format(column=_heading(sheet, position), names=listed(list(map(quoted, strangers))))


def _guessed_scores(sheet: Table) -> Iterator[str]:
    """A column that does not say that it is a score."""
    for seat in seats_of(sheet) if sheet.has("entrant_2") else ():
        if sheet.has(of_seat("score", seat)):
            name, score = (sheet.assigned.index(of_seat(each, seat)) for each in ("entrant", "score"))
            if not names_a_score(sheet.heading(score)):
                text = tr("The column “{column}” was read as the score of “{name}”.")
                yield text.format(column=_heading(sheet, score), name=_heading(sheet, name))


def _heading(sheet: Table, position: int) -> str:
    return quoted(sheet.heading(position)) or column_letter(position)
