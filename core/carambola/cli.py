"""The commands that need no screen. Their output is a public contract: see docs/command-line.md."""

import argparse
import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from carambola.engine.situation import resolve
from carambola.events.records import MOST_ROUNDS
from carambola.files.errors import UnusableFile
from carambola.files.situations import blaming, read_situation
from carambola.games import GAME_TITLES

UNUSABLE = 2


def main(arguments: Sequence[str]) -> int:
    options = _parser().parse_args(arguments)
    try:
        with blaming(options.file):
            result = options.run(options)
    except UnusableFile as error:
        sys.stderr.buffer.write(f"carambola: {error}\n".encode(errors="replace"))
        return UNUSABLE
    sys.stdout.buffer.write(json.dumps(result, ensure_ascii=False, indent=2).encode(errors="replace") + b"\n")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="carambola")
    commands = parser.add_subparsers(required=True)

    def command(name: str, run: Callable[[argparse.Namespace], object]) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=run.__doc__, description=run.__doc__)
        added.add_argument("file", type=Path, metavar="FILE")
        added.set_defaults(run=run)
        return added

    command("resolve", _resolve)
    command("odds", _odds)
    read = command("read", _read)
    read.add_argument("--as", dest="kind", choices=["sign-ups"], help="read a spreadsheet as a list of entrants")
    event = command("event", _event)
    event.add_argument("--game", required=True, choices=list(GAME_TITLES))
    event.add_argument("--seed", type=int, default=1, help="for the draw; the same seed gives the same tables")
    event.add_argument("--everyone", action="store_true", help="also seat those who missed the last round")
    event.add_argument("--rounds", type=_rounds, help="how many are planned, so that the pairing can look ahead")
    return parser


def _rounds(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MOST_ROUNDS:
        raise argparse.ArgumentTypeError(f"it must be a whole number from 1 to {MOST_ROUNDS}")
    return int(text)


def _resolve(options: argparse.Namespace) -> dict[str, Any]:
    """Play a situation with its answers, and print the result."""
    return resolve(read_situation(options.file))


def _odds(options: argparse.Namespace) -> dict[str, Any]:
    """Print the chance of each end state of a situation."""
    from carambola.engine.odds.report import odds_report

    return odds_report(read_situation(options.file))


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
