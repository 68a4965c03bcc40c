"""`start`, `open` and `memory`: whole processes, each run turn about with a bare window.

The quickest run of each counts, since whatever else the machine does can only add to a start.
"""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import mkdtemp
from time import perf_counter
from typing import NamedTuple

PROBE = Path(__file__).with_name("probe.py")
PATIENCE = 60


class Life(NamedTuple):
    seconds: float
    peak_memory: int
    imported: list[str]
    """The heavy libraries that were loaded when it painted."""


def measure(quick, scratch, match, long_match, busy):
    """`busy` is the probe whose memory counts."""

    def live(*arguments):
        return _live(scratch, *map(str, arguments))

    memory = live(busy, match).peak_memory  # the first run also fills the disk and bytecode caches
    rounds = [(live("bare"), live("start"), live("open", match)) for _ in range(5 if quick else 31)]
    bare, start, opened = (min(life.seconds for life in lives) for lives in zip(*rounds, strict=True))
    if not quick:
        memory = median(live(busy, match).peak_memory for _ in range(3))
    rows = {"start": (start, bare), "open": (opened, bare), "memory": (memory, rounds[-1][0].peak_memory)}
    notes = [
        f"Loaded when {what} painted: {', '.join(life.imported) or 'none of the heavy libraries'}"
        for what, life in zip(("the start page", "the match"), rounds[-1][1:], strict=True)
    ]
    if not quick:
        longer = min(live("open", long_match).seconds for _ in range(15)) / bare
        notes.append(f"With 500 actions of history, `open` is {longer:.2f}")
    return rows, notes


def _live(scratch, *arguments):
    environment = os.environ | {"CARAMBOLA_HOME": mkdtemp(dir=scratch)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy has its bytecode
    environment["QT_LOGGING_RULES"] = "default.warning=false"  # off screen, Qt warns of every size hint
    command = [sys.executable, "-P", str(PROBE), *arguments]
    start = perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        painted = process.stdout.readline().split()
        seconds = perf_counter() - start
        try:
            process.wait(PATIENCE)
        finally:
            process.kill()
        if not painted:
            raise RuntimeError(f"{command} ended without painting")
        return Life(seconds, int(process.stdout.read()), painted[1:])
