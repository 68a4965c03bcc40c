"""Kills the real program at random moments and checks what can be recovered: `python tests/kill.py --times 100`.

The victim shows a window and changes a match or an event as fast as it can. Straight after each change, before the
autosave has seen it, it notes the document's fingerprint. What comes back must be the last noted, or the one before.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from carambola.engine.answers import Answer
from carambola.engine.match import Match
from carambola.engine.rolls import Roll
from carambola.engine.steps import ACCEPT_REFUSAL, Choice
from carambola.events.entrants import SignUp, add_entrants
from carambola.files.locks import fingerprint_of
from carambola.files.opening import encode, open_file
from carambola.files.recovery import abandoned_work, recover
from support import brutal_ball_play, event_play, skirmish_play

PLAYS = (skirmish_play, brutal_ball_play, None)
"""None stands for an event."""
WARM_UP = 3
"""Changes made before the kill may come."""


def new_document(play, rng):
    if play is None:
        return event_play.event_of(6)
    while not (plan := play.random_plan(rng)).board:
        pass
    return Match(play.GAME, play.GAME.new_match(plan))


def change(document, play, rng):
    if document.can_undo() and rng.random() < 0.08:
        document.undo()
    elif play is None:
        add_entrants(document, [SignUp(f"Entrant {document.revision}")])
    elif isinstance(document.step, Roll):
        document.roll()
    elif isinstance(document.step, Choice):
        document.answer(Answer(choice=rng.choice(document.step.options).value))
    elif document.step is not None:
        document.answer(ACCEPT_REFUSAL)
    elif document.game.standing(document.state).finished:
        document.go_to(rng.randrange(len(document.done)))
    else:
        document.begin(play.random_action(document.state, rng))


def be_the_victim(seed, folder):
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from support.window import open_window

    def give_up(*error):
        sys.__excepthook__(*error)
        os._exit(1)

    def tick():
        change(document, play, rng)
        ledger.write(fingerprint_of(encode(document)).encode() + b"\n")
        if rng.random() < 0.05:
            window.host.works[0].save_to(folder / "saved.carambola")
        timer.start(rng.choice((1, 1, 1, 5, 20)))

    sys.excepthook = give_up
    app, rng, play = QApplication([]), Random(seed), PLAYS[seed % len(PLAYS)]
    window, document = open_window(), new_document(play, rng)
    window.show_document(document)
    timer = QTimer(singleShot=True, timeout=tick)
    timer.start(1)
    with (folder / "ledger").open("ab", buffering=0) as ledger:
        app.exec()


def kill_once(seed, folder):
    """How many changes were made, and how many of them are missing."""
    os.environ["CARAMBOLA_HOME"] = str(folder / "home")
    ledger, saved = folder / "ledger", folder / "saved.carambola"
    ledger.touch()
    command = [sys.executable, __file__, "--seed", str(seed), "--victim", str(folder)]
    with subprocess.Popen(command, env={"QT_QPA_PLATFORM": "offscreen", **os.environ}) as victim:
        try:
            while ledger.read_bytes().count(b"\n") < WARM_UP and victim.poll() is None:
                time.sleep(0.02)
            assert not abandoned_work(), "a live window's work was offered"
            time.sleep(Random(seed).uniform(0, 1))
            assert victim.poll() is None, "the program stopped by itself"
        finally:
            victim.kill()
    noted = ledger.read_text().split("\n")[:-1]
    last = open_file(saved) if saved.exists() else None
    for work in abandoned_work():
        for generation in work.slot.generations():
            open_file(generation)
        last = recover(work.slot)
        work.slot.lock.release()
    assert last is not None, "nothing was kept"
    assert not last.warnings, last.warnings
    missing = noted[::-1].index(fingerprint_of(encode(last.document)))
    assert missing <= 1, f"{missing} changes are missing"
    return len(noted), missing


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--victim", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.victim:
        return be_the_victim(options.seed, options.victim)
    outcomes, changes = Counter(), 0
    for seed in range(options.seed, options.seed + options.times):
        with tempfile.TemporaryDirectory() as folder:
            try:
                made, missing = kill_once(seed, Path(folder))
            except Exception as error:
                print(f"seed {seed}: {error!r}")
                outcomes["failed"] += 1
            else:
                changes += made
                outcomes[missing] += 1
    print(
        f"{options.times} kills after {changes} changes: {outcomes[0]} lost nothing, "
        f"{outcomes[1]} lost the last change, {outcomes['failed']} failed"
    )
    return 1 if outcomes["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
