"""Typing a result while 300 phones refresh, beside typing it with none. Run as a program, it is the phones."""

import json
import random
import select
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from itertools import cycle
from statistics import mean
from urllib.parse import urlsplit

PHONES = 300
REFRESH_SECONDS = 5
"""As in the pages' script."""
LOOPBACK = "127.0.0.1"
_PAUSE_SECONDS = 0.25
_LONGEST_SPELL_SECONDS = 120


def measure(quick, notes):
    from PySide6.QtWidgets import QApplication

    from carambola.events.rounds import pair_next_round
    from carambola_desktop.events.room.broadcast import Broadcast
    from support.event_play import current, event_of, play_round
    from support.event_window import shown
    from support.room import ask
    from support.window import close_window, open_window

    event, rng = event_of(PHONES), random.Random(1)
    for _ in range(4):
        play_round(event, rng)
        pair_next_round(event)
    window = open_window("en")
    page = shown(window, event)
    page.start_typing()
    broadcast = Broadcast(window.host, event, LOOPBACK)
    QApplication.processEvents()
    ids = [id for table in current(event) for id in table.entrants]
    cookies = [ask(f"{broadcast.url}?me={id}").headers["Set-Cookie"].partition(";")[0] for id in ids]
    lines = iter([f"{table.number} 5 3\n" for table in current(event)])
    alone, crowded, answered, failed = [], [], 0, 0
    for _ in range(1 if quick else 3):
        alone += _type_results(window, lines)
        command = [sys.executable, __file__, str(urlsplit(broadcast.url).port), *cookies]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as phones:
            phones.stdout.readline()
            crowded += _type_results(window, lines)
            good, bad = json.loads(phones.communicate()[0])
        answered, failed = answered + good, failed + bad
    close_window(window)
    notes.append(f"{PHONES} phones made {answered + failed} requests, of which {failed} failed")
    return float("inf") if failed else mean(crowded), mean(alone)


def _type_results(window, lines):
    """Each from its first key until it is painted. They span a whole refresh, so every phone gets a new page."""
    from PySide6.QtCore import QEventLoop, QTimer
    from PySide6.QtWidgets import QApplication

    from support.event_window import write

    times = []
    for _ in range(round(REFRESH_SECONDS / _PAUSE_SECONDS)):
        pause = QEventLoop()
        QTimer.singleShot(round(_PAUSE_SECONDS * 1000), pause.quit)
        pause.exec()
        start = time.perf_counter()
        write(window, next(lines))
        QApplication.processEvents()
        times.append(time.perf_counter() - start)
    return times


def _refresh(port, cookie, place):
    """Two in three look at their table, and the rest at the standings or the round; half in each language."""
    path = ("/", "/", "/standings.html", "/", "/", "/round-4.html")[place % 6]
    connection = HTTPConnection(LOOPBACK, port, timeout=8)
    try:
        connection.request("GET", path, headers={"Cookie": cookie, "Accept-Language": ("en", "es")[place // 6 % 2]})
        reply = connection.getresponse()
        return reply.status == 200 and reply.read().endswith(b"</html>")
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()


def _be_phones(port, cookies):
    """Until its input is closed."""
    print("ready", flush=True)
    gap, start, jobs = REFRESH_SECONDS / len(cookies), time.monotonic(), []
    with ThreadPoolExecutor(len(cookies)) as phones:
        for turn, (place, cookie) in zip(range(int(_LONGEST_SPELL_SECONDS / gap)), cycle(enumerate(cookies))):
            if select.select([sys.stdin], [], [], max(start + turn * gap - time.monotonic(), 0))[0]:
                break
            jobs.append(phones.submit(_refresh, port, cookie, place))
    results = [job.result() for job in jobs]
    print(json.dumps([results.count(True), results.count(False)]))


if __name__ == "__main__":
    _be_phones(int(sys.argv[1]), sys.argv[2:])
