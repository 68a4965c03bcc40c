import json
import random
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace
from xml.etree import ElementTree

import psutil
import pytest

from carambola import cli
from carambola.events.entrants import SignUp
from carambola.events.event import lineup_type
from carambola.events.progress import is_over
from carambola.events.rounds import pair_next_round
from carambola.files.errors import UnusableFile
from carambola.files.opening import encode, open_file
from carambola.room import commands, traffic, web
from carambola.room.codes import report_path, sharing_of
from carambola.room.networks import networks
from carambola.room.pages import Pages, page_of
from carambola.room.relay import Relay
from carambola.room.reports import Receipt, queue, receive
from carambola.room.server import Server, url_of
from carambola.room.snapshot import Snapshot
from support.event_play import current, event_of, id_of, play_round
from support.room import LOOPBACK, ask, filled, reported

MARKUP = "<b>Íñigo</b> & \x0b{{ 7*7 }}"


def private_event(game="skirmish", **details):
    event = event_of([SignUp(name, notes="secret@example.com") for name in (MARKUP, *"BCDEFGH")], game, **details)
    roster = event.game.roster(name="Red", members=[event.game.member(name="Bruiser")])
    event.state.put(lineup_type(game)(id=id_of(event, "B"), roster=roster))
    pair_next_round(event)
    return event


def saved(event, folder):
    path = folder / "event.carambola"
    path.write_bytes(b"".join(encode(event)))
    return path


@contextmanager
def serving(path, *flags):
    program = "import sys; from carambola_desktop.launch import main; sys.exit(main())"
    with subprocess.Popen([sys.executable, "-c", program, "serve", path, *flags], stdout=subprocess.PIPE) as process:
        try:
            yield json.loads(process.stdout.readline())
        finally:
            process.terminate()


@pytest.fixture
def site():
    event = private_event()
    sharing_of(event)
    relay = Relay(event.state)
    event.subscribe(lambda: relay.show(event.state))
    server = Server(relay, LOOPBACK, 0)
    yield event, url_of(LOOPBACK, server.port)
    server.stop()


def test_a_hold_that_is_never_released_runs_out():
    event = private_event()
    sharing_of(event)
    relay = Relay(event.state)
    server = Server(relay, LOOPBACK, 0)
    relay.hold()
    assert [ask(url_of(LOOPBACK, server.port)).status for _ in range(3)] == [200] * 3
    server.stop()


def test_serve_keeps_reports_in_the_file_and_its_codes_outlast_it(tmp_path):
    event = private_event()
    path, (one, two, *_) = saved(event, tmp_path), current(event)
    with serving(path) as first:
        assert list(first["tables"]) == ["1", "2", "3", "4"]
        assert "Result sent" in ask(first["tables"]["1"], filled(one, 5, 3)).text
        assert "already sent" in ask(first["tables"]["1"], filled(one, 5, 3)).text
        assert len(queue(open_file(path).document.state)) == 1
    with serving(path, "--accept") as second:
        form = {f"forfeit-{two.entrants[0]}": "on"}
        assert "Result recorded" in ask(first["tables"]["2"].replace(first["url"], second["url"]), form).text
        assert current(open_file(path).document)[1].seats[0].forfeit


def test_a_port_in_use_is_named_and_the_file_is_left_alone(tmp_path, capsys):
    path = saved(private_event(), tmp_path)
    before = path.read_bytes()
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        assert cli.main(["serve", str(path), "--port", str(port)]) == 2
    assert f"port {port} is in use" in capsys.readouterr().err
    assert path.read_bytes() == before


def test_a_report_that_cannot_be_saved_is_refused_and_can_be_sent_again(tmp_path, monkeypatch, capsys):
    def full(path, data):
        raise UnusableFile(path, "the disk is full")

    event = private_event()
    served = commands.ServedFile(path := saved(event, tmp_path), accepting=False)
    served.save()
    with monkeypatch.context() as patch:
        patch.setattr(commands, "write_atomically", full)
        assert served.receive(reported(current(event)[0], 1, 0)) is Receipt.NOT_KEPT
    assert "the disk is full" in capsys.readouterr().err
    assert served.receive(reported(current(event)[0], 1, 0)) is Receipt.WAITING
    assert len(queue(open_file(path).document.state)) == 1


def test_no_page_holds_a_note_a_code_or_markup_and_lists_wait_for_leave(site):
    event, url = site

    def everything():
        replies = [ask(url + name) for name in Pages(Snapshot(event.state, lists=False), live=True).contents]
        assert {(each.status, each.headers["Connection"]) for each in replies} == {(200, "close")}
        return "".join(each.text for each in replies)

    text = everything()
    assert "&lt;b&gt;Íñigo" in text
    assert [each for each in ("secret", "<b>Í", "Bruiser", "r/1-", "://") if each in text] == []
    assert ask(url + "lists.html").status == 404
    event.keep_outside_history(sharing_of(event).but(lists=True))
    assert "Bruiser" in (text := everything())
    assert "secret" not in text


def test_a_player_sees_that_their_result_is_waiting(site):
    event, url = site
    one, two, *_ = current(event)
    receive(event, reported(one, 5, 3))
    own, other = (ask(url + page_of(table.entrants[0])).text for table in (one, two))
    assert ("waiting for the organiser" in own, "scan the code" in own) == (True, False)
    assert ("waiting for the organiser" in other, "scan the code" in other) == (False, True)


@pytest.mark.parametrize(
    ("game", "bought", "extra", "cost"),
    [
        ("skirmish", {"bonus_levels": 3}, "3 Levels are spent on bonuses that the players apply.", 3),
        ("brutal-ball", {"training_points": 2}, "Training points: 2", 50),
    ],
)
def test_a_list_shows_what_was_bought_besides_its_members(game, bought, extra, cost):
    event = event_of(2, game)
    event.state.put(lineup_type(game)(id="1", roster=event.game.roster(name="Red", **bought)))
    page = Pages(Snapshot(event.state, lists=True), live=False).content("lists.html")
    assert (extra in page, f'Total</span><span class="cost">{cost}<' in page) == (True, True)


def test_each_phone_has_its_own_language(site):
    _, url = site
    assert "¿Quién eres?" in ask(url, headers={"Accept-Language": "ca,es-ES;q=0.9,en;q=0.8"}).text
    assert "Who are you?" in ask(url, headers={"Accept-Language": "fr"}).text
    assert "Who are you?" in ask(url, headers={"Accept-Language": "es", "Cookie": "language=en"}).text


def test_bad_requests_get_a_clear_answer(site):
    event, url = site
    table = current(event)[0]
    slip = url + report_path(event.state, table)
    for address, form, status, words in (
        (slip[:-1], filled(table, 1, 0), 404, "This code is not valid"),
        (url + "r/nonsense", None, 404, "This code is not valid"),
        (url + "event.carambola", None, 404, "no such page"),
        (slip, filled(table, "nan", 0), 422, "“nan” is not a score"),
        (slip, filled(table, 3, ""), 422, "Type a score for everyone"),
        (slip, filled(table, "1" * 3000, 0), 413, "too much to send"),
    ):
        reply = ask(address, form)
        assert (reply.status, words in reply.text) == (status, True), address
    pair_next_round(event)
    reply = ask(slip, filled(table, 1, 0))
    assert (reply.status, "another round" in reply.text) == (410, True)


def test_a_flood_is_told_to_wait_and_is_served_again_later(site, monkeypatch):
    _, url = site
    now = traffic.time.monotonic()
    monkeypatch.setattr(traffic, "time", SimpleNamespace(monotonic=lambda: now))
    monkeypatch.setattr(traffic, "MOST_REQUESTS", 20)
    replies = [ask(url) for _ in range(25)]
    assert [each.status for each in replies] == [200] * 20 + [429] * 5
    assert "Too many requests" in replies[-1].text
    now += traffic.PERIOD_SECONDS + 1
    assert ask(url).status == 200


def test_with_a_crowd_pages_lag_a_little_but_codes_do_not(site, monkeypatch):
    event, url = site
    slip = url + report_path(event.state, current(event)[0])
    monkeypatch.setattr(traffic, "CROWD", 0)
    monkeypatch.setattr(web, "CROWDED_EDITION_SECONDS", 1000)
    assert "Round 1 of" in ask(url).text
    pair_next_round(event)
    assert ("Round 1 of" in ask(url).text, ask(slip).status) == (True, 410)
    monkeypatch.setattr(web, "CROWDED_EDITION_SECONDS", 0)
    assert "Round 2 of" in ask(url).text


@pytest.mark.parametrize("game", ["skirmish", "brutal-ball"])
def test_a_published_site_is_whole_and_private(game, tmp_path, capsys):
    event, rng, folder = private_event(game, cut=4, rounds=2), random.Random(1), tmp_path / "site"
    while play_round(event, rng) or not is_over(event.state):
        pair_next_round(event)
    path = str(saved(event, tmp_path))
    assert cli.main(["publish", path, str(folder)]) == 0
    files = json.loads(capsys.readouterr().out)["files"]
    assert {"index.html", "round-3.html", "bracket.html", "lists.html", "es/index.html"} <= set(files)
    for page in folder.rglob("*.html"):
        text = page.read_text(encoding="utf-8")
        assert [link for link in re.findall(r'href="([^":]+)"', text) if not (page.parent / link).is_file()] == []
        assert [each for each in ("secret", "<b>Í", "<form", "<script", "http") if each in text] == []
    picture = "".join(ElementTree.parse(folder / "standings.svg").getroot().itertext())
    assert ("Final standings" in picture, picture.count("Champion")) == (True, 1)
    assert (folder / "index.html").read_text(encoding="utf-8").count('class="reached"') == 4
    assert cli.main(["publish", path, str(folder), "--no-lists"]) == 0
    assert not any("Bruiser" in page.read_text(encoding="utf-8") for page in folder.rglob("*.html"))


def test_publishing_never_replaces_a_page_that_is_not_its_own(tmp_path, capsys):
    (tmp_path / "index.html").write_text("The club")
    assert cli.main(["publish", str(saved(private_event(), tmp_path)), str(tmp_path)]) == 2
    assert "choose another folder" in capsys.readouterr().err
    assert (tmp_path / "index.html").read_text() == "The club"


def test_the_likeliest_network_comes_first(monkeypatch):
    cards = {"lo": LOOPBACK, "docker0": "172.17.0.1", "eth0": "10.0.0.2", "eth1": "169.254.1.1"}
    cards |= {"unplugged": "10.1.1.1", "Wi-Fi": "192.168.1.20"}
    addresses = {card: [SimpleNamespace(family=socket.AF_INET, address=each)] for card, each in cards.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {c: SimpleNamespace(isup=c != "unplugged") for c in cards})
    assert [each.card for each in networks()] == ["Wi-Fi", "eth0", "docker0"]


def test_a_server_that_wakes_just_before_it_is_told_to_stop_still_frees_its_port():
    server = Server(Relay(event_of(4).state), LOOPBACK, 0)
    trigger = server._waitress.trigger
    pull = trigger._physical_pull

    def late():
        pull()
        server._thread.join()
        pull()

    trigger._physical_pull = late
    server.stop()
    Server(Relay(event_of(4).state), LOOPBACK, server.port).stop()
