"""Measures each row of docs/speed.md beside its baseline. The last line printed is the ratios, as JSON."""

import argparse
import gc
import json
import os
import sys
from contextlib import chdir
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

GOALS = {
    "start": 2.2,
    "open": 5.5,
    "memory": 3,
    "drag": 1,
    "step": 3,
    "cards": 3,
    "growth": 1.3,
    "check": 0.1,
    "chain": 0.08,
    "playout": 0.33,
    "best": 0.1,
    "pairing": 1.2,
    "room": 1.5,
}
SCREEN = {"screens": [{"name": "screen", "x": 0, "y": 0, "width": 1920, "height": 1080, "logicalDpi": 96}]}
"""Qt's own off-screen display is too small for a 1366x768 window."""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="fewer repeats")
    parser.add_argument("--thinking", action="store_true", help="keep the coach thinking beside the window")
    parser.add_argument("--on-screen", action="store_true", help="draw on the real display")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"only some of: {', '.join(GOALS)}")
    options = parser.parse_args()
    if unknown := set(options.rows) - set(GOALS):
        parser.error(f"no such row: {', '.join(sorted(unknown))}")
    sys.path[0] = str(Path(__file__).resolve().parents[1])
    ratios = {}
    print(f"{'row':8}{'measured':>12}{'baseline':>12}{'ratio':>8}{'goal':>6}")
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch, chdir(scratch):
        os.environ |= {"CARAMBOLA_HOME": str(Path(scratch, "home")), "LANGUAGE": "en"}
        if not options.on_screen:
            Path("screen.json").write_text(json.dumps(SCREEN), encoding="utf-8")
            os.environ["QT_QPA_PLATFORM"] = "offscreen:configfile=screen.json"
        notes = []
        for row, (measured, baseline) in _measure(set(options.rows or GOALS), options, Path(scratch), notes):
            ratio = ratios[row] = round(measured / baseline, 3)
            amounts = "".join(_amount(row, each).rjust(12) for each in (measured, baseline))
            print(f"{row:8}{amounts}{ratio:8}{GOALS[row]:6}  {'met' if ratio <= GOALS[row] else 'MISSED'}", flush=True)
    print(*notes, json.dumps(ratios), sep="\n")


def _measure(rows, options, scratch, notes):
    from benchmarks import best, chances, matches, pairing, playouts, processes

    quick, match = options.quick, matches.write_long_match(scratch / "500.carambola", 500)
    if rows & {"start", "open", "memory"}:
        shorter = matches.write_long_match(scratch / "50.carambola", 50)
        found, said = processes.measure(quick, scratch, shorter, match, "thinking" if options.thinking else "memory")
        notes += said
        yield from found.items()
    if rows & {"drag", "step", "cards", "growth", "room"}:
        yield from _measure_in_a_window(rows, quick, match, notes, options.thinking)
    for row, measure in (
        ("check", chances.measure_check),
        ("chain", chances.measure_chain),
        ("playout", lambda quick: playouts.measure(quick, notes)),
        ("best", lambda quick: best.measure(quick, notes)),
        ("pairing", pairing.measure),
    ):
        if row in rows:
            yield row, measure(quick)


def _measure_in_a_window(rows, quick, match, notes, thinking):
    from PySide6.QtCore import qInstallMessageHandler

    from benchmarks import frames, matches, room
    from carambola_desktop.shell.application import new_application

    qInstallMessageHandler(lambda _kind, _where, text: "does not support" in text or print(text, file=sys.stderr))
    new_application()
    gc.freeze()  # as the program does once it has started
    if "room" in rows:
        yield "room", room.measure(quick, notes)
    if not rows & {"drag", "step", "cards", "growth"}:
        return
    thinker = frames.keep_thinking() if thinking else None
    wait, stall = frames.measure_first_odds(match)
    notes.append(f"First odds after {wait * 1000:.0f} ms at worst; longest pause in the window {stall * 1000:.0f} ms")
    shapes = frames.Shapes()
    if "drag" in rows:
        yield "drag", frames.measure_drag(quick, shapes)
    if rows & {"step", "growth"}:
        long_match = matches.write_long_match(match.with_stem("5000"), 5000)
        (short, long), baseline = frames.measure_steps(quick, shapes, matches.a_kick, match, long_match)
        for actions, kinds in (("500", short), ("5,000", long)):
            notes.append(f"At {actions} actions: " + ", ".join(f"{kind} {_amount('', kinds[kind])}" for kind in kinds))
        yield "step", (max(short.values()), baseline)
        yield "growth", (mean(long.values()), mean(short.values()))
    if "cards" in rows:
        skirmish = matches.write_rich_skirmish(match.with_stem("skirmish"))
        (kinds,), baseline = frames.measure_steps(quick, shapes, matches.an_attack, skirmish)
        notes.append("With rich cards: " + ", ".join(f"{kind} {_amount('', kinds[kind])}" for kind in kinds))
        yield "cards", (max(kinds.values()), baseline)
    if thinker:
        thinker.stop()


def _amount(row, value):
    return f"{value / 2**20:.1f} MB" if row == "memory" else f"{value * 1000:.{2 if value < 0.001 else 1}f} ms"


if __name__ == "__main__":
    main()
