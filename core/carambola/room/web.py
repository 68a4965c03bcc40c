"""The web application. It reads only the relay's latest state, and changes nothing itself."""

import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from hashlib import blake2b
from math import ceil
from threading import Lock
from typing import NamedTuple

from flask import Flask, Response, g, request
from markupsafe import Markup
from werkzeug.exceptions import HTTPException

from carambola.engine.state import State
from carambola.events import clock
from carambola.events.records import Details, Entrant, Table
from carambola.events.room_records import Sharing
from carambola.events.wording import clock_text
from carambola.room import answers
from carambola.room.answers import Answer
from carambola.room.codes import CodeFault, table_for
from carambola.room.form import read_form
from carambola.room.pages import INDEX, STATIC, Pages, page_of, rendered
from carambola.room.relay import Edition, Relay
from carambola.room.reports import Receipt, reason_to_ignore, waiting_at
from carambola.room.snapshot import Snapshot
from carambola.room.traffic import PERIOD_SECONDS, Traffic
from carambola.text import LANGUAGES, language, speaking

MOST_FORM_BYTES = 2048
CROWDED_EDITION_SECONDS = 3.0
"""With a crowd, pages are made anew no oftener than this, which leaves the computer to the organiser."""
_REMEMBERED_SECONDS = 365 * 24 * 3600
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


class Clock(NamedTuple):
    seconds: float
    running: bool

    @property
    def text(self) -> str:
        return clock_text(self.seconds)

    @property
    def reading(self) -> str:
        """For the page's script."""
        return f"{self.seconds:.1f} {int(self.running)}"

    @property
    def is_up(self) -> bool:
        return ceil(self.seconds) <= 0


class _Closing(Response):
    """With no length given, waitress closes the connection, so that idle phones use up none of its few."""

    automatically_set_content_length = False
    default_mimetype = "text/html"


class Site:
    def __init__(self, relay: Relay, traffic: Traffic) -> None:
        self._relay, self._traffic, self._usual_language = relay, traffic, language()
        self._making = Lock()
        self._shown = relay.edition, time.monotonic()
        self.app = app = Flask(__name__, static_folder=None)
        app.config["MAX_CONTENT_LENGTH"] = MOST_FORM_BYTES
        app.before_request(self._begin)
        app.after_request(_finish)
        app.teardown_request(lambda _error: g.speaking.close())
        app.register_error_handler(HTTPException, self._refuse)
        app.add_url_rule("/", view_func=self._page)
        app.add_url_rule("/<name>", view_func=self._page)
        app.add_url_rule("/r/<int:round>-<int:number>-<code>", view_func=self._report, methods=["GET", "POST"])
        for name, kind in (("carambola.css", "text/css"), ("carambola.js", "text/javascript")):
            app.add_url_rule(f"/{name}", name, _file((STATIC / name).read_bytes(), kind))

    def _begin(self) -> Response | None:
        self._relay.give_way()
        g.edition, g.speaking = self._edition_to_show(), ExitStack()
        wishes = (request.args.get("language"), request.cookies.get("language"))
        spoken = (code[:2].lower() for code in request.accept_languages.values())
        code = next((each for each in (*wishes, *spoken) if each and each in LANGUAGES), self._usual_language)
        g.speaking.enter_context(speaking(code))
        if self._traffic.admits(request.remote_addr or ""):
            return None
        refusal = self._answer(answers.FLOOD)
        refusal.headers["Retry-After"] = str(PERIOD_SECONDS)
        return refusal

    def _edition_to_show(self) -> Edition:
        (shown, since), latest, now = self._shown, self._relay.edition, time.monotonic()
        if shown is latest or (self._traffic.is_crowded and now - since < CROWDED_EDITION_SECONDS):
            return shown
        self._shown = latest, now
        return latest

    def _page(self, name: str = INDEX) -> Response:
        edition: Edition = g.edition
        if edition.state.find(Entrant, chosen := request.args.get("me", "")):
            response = _Closing(status=303, headers={"Location": "/"})
            response.set_cookie(_cookie(edition.state), chosen, _REMEMBERED_SECONDS, httponly=True, samesite="Lax")
            return response
        if request.headers.get("X-Edition") == edition.name:
            return _Closing(status=204, headers={"X-Clock": _clock(edition.state).reading})
        shown = page_of(me) if name == INDEX and (me := _me()) else name
        with self._making:
            pages = _pages()
            content = pages.content(shown) if shown in pages.contents else None
        return self._answer(answers.NO_PAGE) if content is None else _framed(content, name, fresh=True)

    def _report(self, round: int, number: int, code: str) -> Response:
        g.edition = self._relay.edition
        state: State = g.edition.state
        table = table_for(state, round, number, code.lower())
        if isinstance(table, CodeFault):
            return self._answer(answers.FOR_CODE[table])
        if request.method != "POST":
            return self._answer(answers.FOR_RECEIPT[Receipt.RECORDED], table) if table.finished else _form(table, {})
        reported = read_form(table, request.form)
        if isinstance(reported, str):
            return _form(table, request.form, reported)
        receipt = reason_to_ignore(state, reported) or self._relay.hand_in(reported)
        return self._answer(answers.FOR_RECEIPT[receipt] if receipt else answers.BUSY, reported)

    def _refuse(self, error: HTTPException) -> Response:
        status = error.code or answers.FAILED.status
        answer = {each.status: each for each in (answers.TOO_LARGE, answers.FAILED)}.get(status, answers.NO_PAGE)
        missing_code = request.path.startswith("/r/") and status == answers.NO_PAGE.status
        return self._answer(answers.FOR_CODE[CodeFault.WRONG] if missing_code else answer._replace(status=status))

    def _answer(self, answer: Answer, table: Table | None = None) -> Response:
        game = table and _pages().snapshot.game(table)
        return _framed(rendered("answer.html", answer=answer, game=game), status=answer.status)


def _file(content: bytes, kind: str) -> Callable[[], Response]:
    return lambda: _Closing(content, mimetype=kind, headers={"Cache-Control": "max-age=3600"})


def _finish(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    if request.args.get("language") in LANGUAGES:
        response.set_cookie("language", request.args["language"], _REMEMBERED_SECONDS, samesite="Lax")
    return response


def _pages() -> Pages:
    edition: Edition = g.edition
    if language() not in edition.pages:
        snapshot = Snapshot(edition.state, lists=edition.state.get(Sharing).lists)
        edition.pages[language()] = Pages(snapshot, live=True)
    return edition.pages[language()]


def _cookie(state: State) -> str:
    """Next month's event, at the same address, gives the same ids to other people."""
    return f"me-{blake2b(state.get(Details).key.encode(), digest_size=4).hexdigest()}"


def _me() -> str:
    state: State = g.edition.state
    entrant = state.find(Entrant, request.cookies.get(_cookie(state)))
    return entrant.id if entrant else ""


def _clock(state: State) -> Clock:
    return Clock(clock.seconds_left(state, time.time()), clock.is_running(state))


def _form(table: Table, typed: Mapping[str, str], problem: str = "") -> Response:
    snapshot = _pages().snapshot
    sent = [snapshot.game(table.but(seats=report.seats)) for report in waiting_at(g.edition.state, table)]
    content = rendered("form.html", game=snapshot.game(table), sent=sent, typed=typed, problem=problem)
    return _framed(content, status=422 if problem else 200)


def _framed(content: Markup, name: str = "", *, status: int = 200, fresh: bool = False) -> Response:
    edition: Edition = g.edition
    languages = {code: f"?language={code}" for code in LANGUAGES}
    page = _pages().framed(
        content, name, languages, root="/", me=_me(), clock=_clock(edition.state), edition=edition.name * fresh
    )
    return _Closing(page, status)
