"""What a user does with an installed Carambola, the same on every system."""

import json
import re
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bootstrap import CHECKOUT, say
from smoke_machine import PATIENCE_SECONDS, Root, Screen, check, running, wait_for
from toolbox import DIST, VERSION, copy, files_under, run

_EXAMPLES = CHECKOUT / "resources/carambola_resources/examples"
_MATCHES = {"skirmish": "skirmish/finished-match.*", "brutal-ball": "brutal-ball/short-match.*"}
_CASE = CHECKOUT / "tests/cases/skirmish/page-example.json"
_ODDS = CHECKOUT / "tests/cases/odds/odds-slam.json"
_EVENT = CHECKOUT / "packaging/smoke_event.carambola"
_COACHES = CHECKOUT / "packaging/smoke_coaches.carambola"
_PHONE = CHECKOUT / "packaging/smoke_phone.py"
_RESULTS = "round,table,entrant,score\n1,1,Íñigo,9\n1,1,Bea,2\n1,2,Cris,5\n1,2,Dani,4\n"
_PLAYERS = [["Nombre", "Tamaño", "FU", "AG"], ["Ñandú", "Grande", "4", "2"], ["Lince", "Pequeño", "2", "4"]]
_SUMMARY_BUTTON = (1276, 90)
"""Where it is in a maximised window."""
_EXPORT_BUTTON = (70, 32)
"""From the summary's bottom left corner."""


@dataclass
class Copy:
    """One copy of Carambola on the machine."""

    root: Root
    screen: Screen
    window: Sequence[str]
    console: Sequence[str]
    data: Path
    home: str = "/home/player/"
    """As the program spells it."""

    def ask(self, *arguments: str) -> str:
        return run(*self.root.as_user(*self.console, *arguments))

    def report(self, *arguments: str) -> Any:
        return json.loads(self.ask(*arguments))

    @contextmanager
    def opened(self, *arguments: str, start: Sequence[str] = ()) -> Iterator[None]:
        with self.screen.showing(self.root.as_user(*(start or self.window), *arguments)) as process:
            wait_for("the window", lambda: process.poll() is not None or self.screen.front_title())
            check(process.poll() is None, "the program ended at once.")
            self.screen.settle()
            yield
            self.screen.do("key", "ctrl+q")
            check(process.wait(PATIENCE_SECONDS) == 0, "the program ended badly.")
        errors = [path.read_text(encoding="utf-8") for path in files_under(self.data / "logs")]
        check(not any(errors), "\n".join(["the program logged an error:", *errors]))

    def kept(self) -> list[bytes]:
        return [(self.data / name).read_bytes() for name in ("library.json", "settings.json")]


def bring(root: Root, *artefacts: str) -> None:
    """Puts the artefacts, and the files to try them on, in the user's home."""
    for name in artefacts:
        check((DIST / name).is_file(), f"dist/{name} is missing: build it first.")
        copy(DIST / name, root.home / name)
    run("sha256sum", "--check", "--quiet", "--ignore-missing", DIST / "SHA256SUMS", cwd=root.home)
    for game, pattern in _MATCHES.items():
        copy(next(_EXAMPLES.glob(pattern)), root.home / f"{game} año 1.carambola")
    copy(_CASE, root.home / "case.json")
    copy(_EVENT, root.home / "event.carambola")
    copy(_COACHES, root.home / _COACHES.name)
    copy(_ODDS, root.home / "odds.json")
    (root.home / "results.csv").write_text(_RESULTS, encoding="cp1252")
    write_workbook(root.home / "team.xlsx", _PLAYERS)
    root.hand_over()


def use_commands(app: Copy) -> None:
    check(app.ask("--version").strip() == f"Carambola {VERSION}", "the version is wrong.")
    check(app.report("resolve", "case.json")["pieces"]["rocket"]["state"] == "knocked-down", "resolve is wrong.")
    odds = app.report("odds", "odds.json")["pieces"]
    for piece, states in json.loads(_ODDS.read_bytes())["expect"]["pieces"].items():
        check(all(abs(odds[piece].get(state, 0) - p) < 0.005 for state, p in states.items()), "odds is wrong.")
    check("Ñandú" in app.ask("read", "team.xlsx"), "the workbook was misread.")
    tables = app.report("event", "results.csv", "--game", "skirmish")["next_round"]
    check(sorted(map(sorted, tables)) == [["Bea", "Dani"], ["Cris", "Íñigo"]], f"event paired {tables}.")
    say("resolve, odds, read and event give the right answers.")
    _use_room(app)


def _use_room(app: Copy) -> None:
    def page(*request: str) -> str:
        return run(*app.root.offline, sys.executable, _PHONE, *request)

    log = app.screen.pictures / "serve.log"
    with running(app.root.as_user(*app.console, "serve", "event.carambola", "--accept"), log):
        served = json.loads(wait_for("the server", lambda: re.search(rb'{"url".*}}', log.read_bytes()))[0])
        url, slip = served["url"], served["tables"]["1"]
        check("Íñigo" in page(url) and "--accent" in page(f"{url}carambola.css"), "the first page is wrong.")
        form = "&".join(f"{name}=7" for name in re.findall(r'name="(score-\w+)"', page(slip)))
        check("Resultado anotado" in page(slip, form), "the result was not recorded.")
        check("0–1–0" in page(f"{url}standings.html"), "the standings did not change.")
    app.ask("publish", "event.carambola", "site")
    check("0–1–0" in (app.root.home / "site/index.html").read_text(encoding="utf-8"), "the published page is wrong.")
    say("serve takes a result from a phone, and publish writes it.")


def use_window(app: Copy) -> None:
    screen = app.screen
    with app.opened("--language", "es"):
        screen.photograph("start")
        screen.wait_for_another("manual", "key", "F1")
        screen.wait_for_another("manual-closed", "key", "alt+F4")
    for game, language, heading in (("skirmish", "en", "Score by round"), ("brutal-ball", "es", "por ronda")):
        with app.opened(f"{app.home}{game} año 1.carambola", "--language", language):
            screen.wait_for_window("– Carambola", game)
            check(heading in _exported_text(app, game), f"{game}.pdf lacks “{heading}”.")
    with app.opened(f"{app.home}event.carambola", "--language", "es"):
        screen.wait_for_window("– Carambola", "event")
        screen.wait_for_another("share", "key", "F6")  # it finds no network, and says so
        screen.wait_for_another("share-closed", "key", "Escape")
    with app.opened(f"{app.home}team.xlsx", "--language", "es"):
        screen.wait_for_window("team.xlsx", "import")
        screen.wait_for_another("imported", "key", "Return")
    check("Ñandú" in (app.data / "library.json").read_text(encoding="utf-8"), "the team is not in the library.")
    say("The window opens a match of each game, exports its PDF, and imports a workbook.")
    _watch_the_computer(app)


def _watch_the_computer(app: Copy) -> None:
    """Both sides are the computer's, so the match ends only if `carambola --think` starts and answers."""

    def has_ended() -> bool:
        app.screen.do("key", "ctrl+s")
        app.screen.settle()
        return bool(json.loads((app.root.home / _COACHES.name).read_bytes())["state"]["turn"][0]["phase"] == "over")

    with app.opened(f"{app.home}{_COACHES.name}"):
        app.screen.wait_for_window("– Carambola")
        wait_for("the computer to finish its match", has_ended)
        app.screen.photograph("computer")
    say("The computer plays a match in its second process.")


def use_portable(app: Copy) -> None:
    with app.opened(f"{app.home}brutal-ball año 1.carambola"):
        app.screen.wait_for_window("– Carambola", "portable")
    check((app.data / "settings.json").is_file(), "the portable copy keeps its data elsewhere.")
    say("The portable copy runs, and keeps its data beside it.")


def _exported_text(app: Copy, name: str) -> str:
    screen, pdf = app.screen, app.screen.pictures / f"{name}.pdf"
    screen.wait_for_another(f"{name}-summary", "mousemove", *_SUMMARY_BUTTON, "click", 1)
    summary = screen.do("getactivewindow")
    height = int(screen.do("getwindowgeometry", summary).rpartition("x")[2])
    screen.do("mousemove", "--window", summary, _EXPORT_BUTTON[0], height - _EXPORT_BUTTON[1])
    screen.wait_for_another(f"{name}-export", "click", 1)
    screen.wait_for_another(f"{name}-file", "key", "Return")
    screen.do("key", "Return")
    shutil.move(wait_for("the PDF", lambda: next(app.root.home.glob("*.pdf"), None)), pdf)
    screen.settle()
    screen.do("mousemove", "--window", summary, 5, 5, "click", 1)  # Wine leaves no window with the keyboard
    screen.settle()
    screen.wait_for_another(f"{name}-exported", "key", "Escape")
    return subprocess.check_output(["pdftotext", pdf, "-"], encoding="utf-8")


def write_workbook(path: Path, rows: Sequence[Sequence[str]]) -> None:
    """The least that is a workbook, since these scripts have only the standard library."""
    schemas = "http://schemas.openxmlformats.org"
    links, sheets = f"{schemas}/officeDocument/2006/relationships", f"{schemas}/spreadsheetml/2006/main"
    cells = ("".join(f'<c t="inlineStr"><is><t>{text}</t></is></c>' for text in row) for row in rows)
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{schemas}/package/2006/content-types">'
        '<Override PartName="/xl/workbook.xml" '
        'ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/></Types>',
        "_rels/.rels": f'<Relationships xmlns="{schemas}/package/2006/relationships">'
        f'<Relationship Id="book" Type="{links}/officeDocument" Target="xl/workbook.xml"/></Relationships>',
        "xl/workbook.xml": f'<workbook xmlns="{sheets}" xmlns:r="{links}">'
        '<sheets><sheet name="Equipo" sheetId="1" r:id="one"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f'<Relationships xmlns="{schemas}/package/2006/relationships">'
        f'<Relationship Id="one" Type="{links}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>',
        "xl/worksheets/sheet1.xml": f'<worksheet xmlns="{sheets}"><sheetData>'
        f"{''.join(f'<row>{row}</row>' for row in cells)}</sheetData></worksheet>",
    }
    with zipfile.ZipFile(path, "w") as book:
        for name, text in parts.items():
            book.writestr(name, text)
