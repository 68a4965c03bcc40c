"""The `carambola` command. A command must not load Qt, nor the start page pydantic, so both are imported late."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from carambola import __version__
from carambola.files.errors import UnusableFile
from carambola.text import LANGUAGES

COMMANDS = {
    "resolve": ("FILE", "play a situation with its answers, and print the result"),
    "odds": ("FILE [--sample] [--seed N]", "print the chance of each end state of a situation"),
    "advise": ("FILE [--by ID] [--goal win|floor] [--top N]", "print the best actions, best first"),
    "duel": (
        "--game GAME --coaches A,B[,C,D] [--matches N] [--seed N] [--short] [--teams FILE...] [--save FOLDER]",
        "play whole matches between computer coaches",
    ),
    "read": ("FILE", "print what Carambola understands of any file that it opens or imports"),
    "event": (
        "RESULTS.csv --game GAME [--rounds N] [--seed N] [--everyone]",
        "print the standings and the next round's tables",
    ),
    "serve": ("EVENT [--host ADDRESS] [--port N] [--accept]", "serve an event's pages for phones until stopped"),
    "publish": ("EVENT FOLDER", "write an event's pages to a folder"),
}
UNUSABLE = 2


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    _supply_missing_streams()
    if arguments and arguments[0] in COMMANDS:
        from carambola import cli

        return cli.main(arguments)
    if list(arguments) == ["--think"]:
        from carambola.coaching.worker import serve

        return serve()
    options = _parsed(arguments)
    if not _choose_display(off_screen_will_do=options.screenshot is not None):
        return _fail("there is no display to open a window on; see carambola --help for what needs none")

    if options.screenshot is None:
        from carambola_desktop.shell.application import run

        return run(options.files, options.language)

    from carambola_desktop.shell.screenshot import take_screenshot

    try:
        return take_screenshot(options.files, options.language, options.screenshot)
    except UnusableFile as error:
        return _fail(str(error))


def _parsed(arguments: Sequence[str]) -> argparse.Namespace:
    commands = "".join(f"  carambola {name} {usage}\n      {purpose}\n" for name, (usage, purpose) in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="carambola",
        description="An offline match manager for two tabletop games in which things get thrown.",
        epilog=f"commands that print JSON and need no screen (each has its own --help):\n{commands}\n"
        "environment:\n  CARAMBOLA_HOME\n      the folder for the library, settings, autosaves and error logs\n\n"
        f"A file that cannot be used gives one message on standard error, and exit status {UNUSABLE}.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="a match, event, team or situation to open")
    parser.add_argument("--screenshot", type=Path, metavar="OUT.png", help="save a 1366x768 picture and exit")
    parser.add_argument("--language", choices=list(LANGUAGES), help="for this run, in place of the usual one")
    parser.add_argument("--version", action="version", version=f"Carambola {__version__}")
    return parser.parse_intermixed_args(arguments)


def _supply_missing_streams() -> None:
    """A Windows program with no console has none."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115


def _choose_display(*, off_screen_will_do: bool) -> bool:
    """Whether Qt will find somewhere to draw. Left to itself, it aborts when it cannot."""
    if sys.platform in ("win32", "darwin") or os.environ.get("QT_QPA_PLATFORM"):
        return True
    found = [name for name, sign in (("xcb", "DISPLAY"), ("wayland", "WAYLAND_DISPLAY")) if os.environ.get(sign)]
    if off_screen_will_do:
        os.environ["QT_QPA_PLATFORM"] = ";".join([*found, "offscreen"])
    return off_screen_will_do or bool(found)


def _fail(message: str) -> int:
    sys.stderr.buffer.write(f"carambola: {message}\n".encode(errors="replace"))
    return UNUSABLE
