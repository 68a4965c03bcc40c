"""The commands that need no screen. Their output is a public contract: see docs/command-line.md."""

import argparse
import json
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import Any

from carambola.engine.situation import resolve
from carambola.events.records import MOST_ROUNDS
from carambola.events.room_records import LAST_PORT
from carambola.files.errors import UnusableFile
from carambola.files.situations import blaming, read_situation
from carambola.games import GAME_TITLES
from carambola.text import LANGUAGES, SOURCE_LANGUAGE, speaking

UNUSABLE = 2
MOST_ASKED = 100_000


def main(arguments: Sequence[str]) -> int:
    options = _parser().parse_args(arguments)
    try:
        with blaming(options.file):
            result = options.run(options)
    except UnusableFile as error:
        sys.stderr.buffer.write(f"carambola: {error}\n".encode(errors="replace"))
        return UNUSABLE
    if result is not None:
        _print(result, indent=2)
    return 0


def _print(result: object, indent: int | None = None) -> None:
    sys.stdout.buffer.write(json.dumps(result, ensure_ascii=False, indent=indent).encode(errors="replace") + b"\n")
    sys.stdout.flush()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="carambola")
    commands = parser.add_subparsers(required=True)

    def command(name: str, run: Callable[[argparse.Namespace], object]) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=run.__doc__, description=run.__doc__)
        added.add_argument("file", type=Path, metavar="FILE")
        added.set_defaults(run=run)
        return added

    command("resolve", _resolve)
    odds = command("odds", _odds)
    odds.add_argument("--sample", action="store_true", help="sample what cannot be followed, and give the error")
    odds.add_argument("--seed", type=int, default=0, help="for --sample; the same seed gives the same figures")
    advise = command("advise", _advise)
    advise.add_argument("--by", metavar="ID", help="one character or player; by default, all who may act")
    advise.add_argument("--goal", choices=["win", "floor"], default="win", help="win the match, or floor most rivals")
    advise.add_argument("--top", type=_count, default=5, metavar="N", help="how many actions to list (5)")
    _add_duel(commands.add_parser("duel", help=_duel.__doc__, description=_duel.__doc__))
    read = command("read", _read)
    read.add_argument("--as", dest="kind", choices=["sign-ups"], help="read a spreadsheet as a list of entrants")
    event = command("event", _event)
    event.add_argument("--game", required=True, choices=list(GAME_TITLES))
    event.add_argument("--seed", type=int, default=1, help="for the draw; the same seed gives the same tables")
    event.add_argument("--everyone", action="store_true", help="also seat those who missed the last round")
    event.add_argument("--rounds", type=_rounds, help="how many are planned, so that the pairing can look ahead")
    serve = command("serve", _serve)
    serve.add_argument("--host", default="127.0.0.1", help="this computer's address on the room's network")
    serve.add_argument("--port", type=_port, default=0, help="0 takes any that is free")
    serve.add_argument("--accept", action="store_true", help="record each reported result at once")
    publish = command("publish", _publish)
    publish.add_argument("folder", type=Path, metavar="FOLDER")
    publish.add_argument("--no-lists", dest="lists", action="store_false", help="leave out the entrants' lists")
    publish.add_argument("--language", choices=list(LANGUAGES), default=SOURCE_LANGUAGE, help="of the first page")
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > LAST_PORT:
        raise argparse.ArgumentTypeError(f"it must be a whole number from 0 to {LAST_PORT}")
    return int(text)


def _rounds(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MOST_ROUNDS:
        raise argparse.ArgumentTypeError(f"it must be a whole number from 1 to {MOST_ROUNDS}")
    return int(text)


def _add_duel(duel: argparse.ArgumentParser) -> None:
    duel.add_argument("--game", required=True, choices=list(GAME_TITLES))
    duel.add_argument("--coaches", required=True, metavar="A,B", help="random, novice, club, expert or module:Class")
    duel.add_argument("--matches", type=_count, default=1, metavar="N")
    duel.add_argument("--seed", type=int, default=1, help="the same seed gives the same matches")
    duel.add_argument("--short", action="store_true", help="Brutal Ball's short match, or three rounds of the skirmish")
    duel.add_argument("--teams", nargs="+", type=Path, default=[], metavar="FILE", help="in place of the sample teams")
    duel.add_argument("--save", type=Path, metavar="FOLDER", help="keep each match there")
    duel.set_defaults(run=partial(_duel, duel), file=Path())


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MOST_ASKED:
        raise argparse.ArgumentTypeError(f"it must be a whole number from 1 to {MOST_ASKED}")
    return int(text)


def _resolve(options: argparse.Namespace) -> dict[str, Any]:
    """Play a situation with its answers, and print the result."""
    return resolve(read_situation(options.file))


def _odds(options: argparse.Namespace) -> dict[str, Any]:
    """Print the chance of each end state of a situation."""
    from carambola.engine.odds.report import odds_report, sampled_report

    situation = read_situation(options.file)
    return sampled_report(situation, options.seed) if options.sample else odds_report(situation)


def _advise(options: argparse.Namespace) -> dict[str, Any]:
    """Print the best actions in a match or a situation, best first."""
    from carambola.coaching.advice import advice_report

    return advice_report(options.file, options.by, options.goal, options.top)


def _duel(parser: argparse.ArgumentParser, options: argparse.Namespace) -> dict[str, Any]:
    """Play whole matches between computer coaches."""
    from carambola.coaching.duel import Duel, UnfairDuel

    try:
        with redirect_stdout(sys.stderr):  # a user's coach may print
            duel = Duel(options.game, options.coaches.split(","), options.teams, seed=options.seed, short=options.short)
            return duel.report(options.matches, options.save, partial(print, flush=True))
    except UnfairDuel as error:
        parser.error(str(error))


def _read(options: argparse.Namespace) -> dict[str, Any]:
    """Print what Carambola understands of any file that it opens or imports."""
    from carambola.files.reports import read_report

    return read_report(options.file, options.kind)


def _event(options: argparse.Namespace) -> dict[str, Any]:
    """Print the standings and the next round's tables, from a spreadsheet of results."""
    from carambola.events.results_file import standings_report

    return standings_report(
        options.file, options.game, seed=options.seed, everyone=options.everyone, rounds=options.rounds
    )


def _serve(options: argparse.Namespace) -> None:
    """Print the addresses of an event's pages for phones, and serve them until stopped."""
    from carambola.room.commands import serve_file

    serve_file(options.file, options.host, options.port, accepting=options.accept, announce=_print)


def _publish(options: argparse.Namespace) -> dict[str, Any]:
    """Write an event's pages to a folder."""
    from carambola.room.commands import publish_file

    with speaking(options.language):
        return publish_file(options.file, options.folder, lists=options.lists)
