"""The commands that need no screen. Their output is a public contract: see docs/command-line.md."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from carambola.engine.situation import resolve
from carambola.files.errors import UnusableFile
from carambola.files.situations import blaming, read_situation

UNUSABLE = 2


def main(arguments: Sequence[str]) -> int:
    options = _parser().parse_args(arguments)
    try:
        result = options.run(options)
    except UnusableFile as error:
        sys.stderr.buffer.write(f"carambola: {error}\n".encode(errors="replace"))
        return UNUSABLE
    sys.stdout.buffer.write(json.dumps(result, ensure_ascii=False, indent=2).encode(errors="replace") + b"\n")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="carambola")
    commands = parser.add_subparsers(required=True)
    for name, run, purpose in (("resolve", _resolve, "play a situation with its answers"),):
        command = commands.add_parser(name, help=purpose, description=purpose)
        command.add_argument("file", type=Path, metavar="FILE")
        command.set_defaults(run=run)
    return parser


def _resolve(options: argparse.Namespace) -> dict[str, Any]:
    with blaming(options.file):
        return resolve(read_situation(options.file))
