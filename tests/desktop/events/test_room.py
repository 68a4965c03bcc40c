"""The real window, with Chromium as a phone."""

import shutil
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import zxingcpp
from playwright.sync_api import sync_playwright
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest

from carambola.events import clock
from carambola.events.queries import shown_names
from carambola.events.rounds import pair_next_round
from carambola.room import networks
from carambola.room.codes import sharing_of
from carambola.room.reports import queue, receive
from carambola_desktop.events.room.broadcast import broadcast_of
from carambola_desktop.events.room.qr_codes import paint_slip_code
from support.event_play import current, event_of
from support.event_window import cells, keys, shown, write
from support.room import LOOPBACK, ask, reported
from support.window import dialog, front_page, notices, press, words

NAMES = [
    "Íñigo <b>Ruiz</b>",
    "Bea Soler",
    "Cris Oña",
    "Dani Martín",
    "Eva " + "W" * 60,
    "Fran Gil",
    "Gala Pons",
    "Hugo",
]
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(autouse=True)
def cards(monkeypatch):
    found = [networks.Network("Wi-Fi", LOOPBACK)]
    monkeypatch.setattr(networks, "networks", lambda: list(found))
    return found


@pytest.fixture
def page(window):
    event = event_of(NAMES, title="Copa de Invierno")
    pair_next_round(event)
    with socket.create_server((LOOPBACK, 0)) as free:
        event.keep_outside_history(sharing_of(event).but(port=free.getsockname()[1]))
    return shown(window, event)


@pytest.fixture
def on_phone(qtbot):
    """Runs a function of the browser on another thread, while the window goes on."""
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    with ThreadPoolExecutor(1) as thread:

        def run(step):
            job = thread.submit(step)
            qtbot.waitUntil(job.done, timeout=120_000)
            return job.result()

        driver = run(lambda: sync_playwright().start())
        browser = run(lambda: driver.chromium.launch(executable_path=chromium, args=QUIET))
        run.new = lambda **how: run(
            lambda: browser.new_page(viewport={"width": 320, "height": 568}, is_mobile=True, **how)
        )
        yield run
        run(browser.close)
        run(driver.stop)


def scanned(picture):
    grey = picture.convertToFormat(QImage.Format.Format_Grayscale8)
    rows = memoryview(bytes(grey.constBits())).cast("B", (grey.height(), grey.bytesPerLine()))
    return [each.text for each in zxingcpp.read_barcodes(rows)]


def slip_address(event, table):
    paper = QImage(1500, 400, QImage.Format.Format_RGB32)
    paper.fill("white")
    with QPainter(paper) as painter:
        painter.scale(3, 3)
        paint_slip_code(painter, QRectF(0, 10, 490, 110), event.state, table)
    return "".join(scanned(paper))


def share(window, page):
    press(page, "Share with the room")
    (url,) = scanned(dialog().grab().toImage())
    keys(window, "Escape")
    return url


@pytest.mark.parametrize("scripts", [True, False])
def test_a_player_finds_their_table_reports_and_sees_the_standings_change(window, page, on_phone, scripts):
    event = page.tournament
    table = current(event)[1]
    me, rival = (shown_names(event.state)[id] for id in table.entrants)
    assert slip_address(event, table) == ""
    url, phone, asked = share(window, page), on_phone.new(java_script_enabled=scripts, locale="es-ES"), []
    clock.start_or_pause(event, time.time())
    slip = slip_address(event, table)

    def play():
        phone.on("request", lambda request: asked.append(request.url))
        phone.goto(url)
        if scripts:
            phone.get_by_label("Buscar un nombre").fill(me[:4].upper())
            assert phone.get_by_role("listitem").count() == 1
        phone.get_by_role("link", name=me).click()
        card = phone.locator(".hero").inner_text()
        assert "Mesa 2" in card and rival in card
        assert phone.get_by_role("timer").inner_text().startswith("1:")
        phone.goto(slip)
        phone.get_by_label(me).fill("12")
        phone.get_by_label(rival).fill("8")
        phone.get_by_role("button", name="Enviar el resultado").click()
        assert "Resultado enviado" in phone.get_by_role("status").inner_text()
        phone.get_by_role("link", name="Clasificación").click()
        assert phone.locator("html").bounding_box()["width"] == 320
        phone.locator("tbody").wait_for()
        assert "1–0–0" not in phone.locator("tbody").inner_text()

    on_phone(play)
    press(page, "1 result to accept")
    keys(window, "Return", "Escape")
    assert [seat.score for seat in current(event)[1].seats] == [12, 8]
    assert me in on_phone(lambda: phone.locator("tbody tr", has_text="1–0–0").inner_text())
    assert [each for each in asked if not each.startswith(url)] == []


def test_the_queue_flags_what_differs_and_typing_is_not_disturbed(window, page):
    event = page.tournament
    _, two, three, _ = current(event)
    page.start_typing()
    keys(window, "Down")
    write(window, "1")
    for sent in ((two, 5, 3), (three, 1, 2), (three, 2, 1)):
        receive(event, reported(*sent))
    write(window, "1\n4\n")
    assert [seat.score for seat in current(event)[0].seats] == [11, 4]
    keys(window, "Ctrl+Shift+U")
    assert "1 result accepted." in notices(window)
    assert [row[3] for row in cells(dialog().grid)] == ["This table has sent different results."] * 2
    keys(window, "Delete", "A", "Escape")
    assert ([seat.score for seat in current(event)[2].seats], queue(event.state)) == ([2, 1], [])


def test_pairing_tells_of_results_that_wait_to_be_accepted(window, page):
    receive(page.tournament, reported(current(page.tournament)[0], 5, 3))
    keys(window, "Ctrl+R")
    assert "1 result from a phone is waiting to be accepted." in words(dialog())


def test_typing_goes_on_after_a_click_on_the_clock_or_the_room(window, page):
    page.start_typing()
    for each in (page.clock.start, page.room.share_button):
        QTest.mouseClick(each, Qt.MouseButton.LeftButton)
        keys(window, "Escape")
    write(window, "1 5 3\n")
    assert [seat.score for seat in current(page.tournament)[0].seats] == [5, 3]


def test_a_port_in_use_gives_way_to_another(window, page):
    port = sharing_of(page.tournament).port
    with socket.create_server((LOOPBACK, port)):
        keys(window, "F6")
        assert f"port {port} is in use by another program" in words(dialog())
        assert ask(dialog().code.text).status == 200


def test_sharing_waits_for_a_network(window, page, cards):
    wifi = cards.pop()
    keys(window, "F6")
    assert ("not on a network" in words(dialog()), broadcast_of(page.tournament)) == (True, None)
    cards.append(wifi)
    dialog().look()
    url = dialog().code.text
    assert ask(url).status == 200
    press(dialog(), "Stop sharing")
    with pytest.raises(ConnectionRefusedError):
        ask(url)


def test_it_is_on_the_projector_outlasts_the_page_and_stops_with_the_event(window, page):
    url = share(window, page)
    window._rebuild()
    page = front_page(window)
    page.toggle_projector()
    page.projector.showNormal()
    page.projector.resize(1366, 768)
    assert scanned(page.projector.grab().toImage()) == [url]
    assert ask(url).status == 200
    window.host.close(window.host.works[0])
    with pytest.raises(ConnectionRefusedError):
        ask(url)


def test_publishing_writes_the_pages_and_a_picture(window, page, tmp_path):
    page.room.publish()
    press(dialog(), "Choose an empty folder…")
    dialog().setDirectory(str(tmp_path))
    dialog().accept()
    assert "Bea Soler" in (tmp_path / "index.html").read_text(encoding="utf-8")
    assert QImage(str(tmp_path / "standings.png")).width() == 1080
