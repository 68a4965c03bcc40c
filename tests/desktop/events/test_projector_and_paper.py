import io
from random import Random

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from carambola.events import clock
from carambola.events.results_file import standings_report
from carambola.events.rounds import pair_next_round
from carambola.text import use_language
from carambola_desktop.events.printouts import PRINTOUTS
from carambola_desktop.events.slides import pairing_slides, standings_slides
from carambola_desktop.printing.output import pdf_bytes
from support.event_play import event_of, play_round, seating
from support.event_window import keys, paired_page, shown
from support.window import dialog, front_page, notices, pick_file, press


def pdf_text(data):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(io.BytesIO(data)).pages).split())


def rows_of(slides):
    return [row for slide in slides for column in slide.columns for row in column]


@pytest.mark.parametrize("game", ["skirmish", "brutal-ball"])
@pytest.mark.parametrize("size", [2, 9, 33, 49, 101])
def test_the_slides_hold_everyone_once_and_fit(game, size):
    event = event_of(size, game)
    pair_next_round(event)
    everyone = sorted(name for table in seating(event) for name in table)
    pairings, ranking = pairing_slides(event.state), standings_slides(event.state)
    assert [row[0] for row in rows_of(pairings)] == everyone
    assert sorted(row[1] for row in rows_of(ranking)) == everyone
    assert all(len(column) <= slide.rows <= 16 for slide in pairings + ranking for column in slide.columns)


def test_the_standings_show_who_made_the_cut_before_it_is_played():
    event = event_of(4, rounds=1, cut=2)
    pair_next_round(event)
    play_round(event, Random(0))
    pair_next_round(event)
    assert [row[-1] for row in rows_of(standings_slides(event.state))] == ["Final", "Final", "", ""]


def test_the_projector_pages_by_itself_and_follows_the_event(window, qtbot):
    page = paired_page(window, 6, rounds=2)
    projector = page.projector
    press(page, "Projector")
    assert projector.isFullScreen()
    assert [slide.title for slide in projector.slides] == ["Pairings · Round 1 of 2"]
    play_round(page.document, Random(0))
    pictures = [projector.grab().toImage()]
    projector.turner.start(1)
    qtbot.waitUntil(lambda: projector.page == 1 and not projector.turner.setInterval(60_000))
    pictures.append(projector.grab().toImage())
    QTest.keyClick(projector, Qt.Key.Key_Space)
    projector.turner.timeout.emit()
    assert projector.slides[projector.page].title == "Standings after round 1"
    pair_next_round(page.document)
    assert projector.slides[projector.page].title == "Pairings · Round 2 of 2"
    play_round(page.document, Random(0))
    assert [slide.title for slide in projector.slides] == ["Final standings"]
    QTest.keyClick(projector, Qt.Key.Key_4)
    pictures.append(projector.grab().toImage())
    assert pictures[0] != pictures[1] != pictures[2]
    QTest.keyClick(projector, Qt.Key.Key_Escape)
    assert not projector.isVisible()


def test_the_projector_stays_on_through_a_change_of_language_and_closes_with_its_event(window):
    projector = paired_page(window, rounds=2).projector
    keys(window, "F5")
    window.appearance.choose_language("es")
    assert front_page(window).projector is projector
    assert projector.isVisible()
    assert projector.slides[0].title == "Emparejamientos · Ronda 1 de 2"
    QTest.keyClick(projector, Qt.Key.Key_K, Qt.KeyboardModifier.ControlModifier)
    assert clock.is_running(projector.tournament.state)
    window.shut_down()
    assert not projector.isVisible()


def test_quick_throw_leaves_the_clock_and_the_projector_running(window):
    page = paired_page(window)
    keys(window, "Ctrl+K", "F5")
    window.quick_throw()
    assert window.quick_throws.widget.isVisible()
    assert page.projector.isVisible()
    assert page.projector.turner.isActive()
    assert clock.is_running(page.document.state)


@pytest.mark.parametrize("game", ["skirmish", "brutal-ball"])
@pytest.mark.parametrize("kind", PRINTOUTS)
@pytest.mark.parametrize("language", ["en", "es"])
def test_every_print_out_names_everyone_as_typed(qapp, game, kind, language):
    use_language(language)
    names = ["<b>Ana</b>", "A&B", "Íñigo", *(f"Player{n}x" for n in range(37))]
    event = event_of(names, game, title="Cup <i>")
    pair_next_round(event)
    text = pdf_text(pdf_bytes(PRINTOUTS[kind](event.state, 1)))
    assert [name for name in (*names, "Cup <i>") if name not in text] == []


def test_printing_and_exporting_from_the_menu(window, tmp_path):
    event = event_of(5)
    pair_next_round(event)
    play_round(event, Random(0))
    page = shown(window, event)
    keys(window, "Ctrl+P")
    dialog().export(tmp_path / "round.pdf")
    assert "Round 1 · Pairings by name" in pdf_text((tmp_path / "round.pdf").read_bytes())
    results, ranking = (each for each in page.event_menus.output.actions() if each.text().startswith("Export the"))
    for action, name in ((results, "results.csv"), (ranking, "standings.csv")):
        action.trigger()
        pick_file(tmp_path / name)
        assert name in notices(window)[-1]
    best = standings_report(tmp_path / "results.csv", "skirmish")["standings"][0]
    assert (
        (tmp_path / "standings.csv")
        .read_text(encoding="utf-8-sig")
        .splitlines()[1]
        .startswith(f"1,{best['entrant']},,,3,")
    )


@pytest.mark.parametrize(("entrants", "columns"), [(12, 1), (14, 2)])
def test_a_dozen_names_have_the_whole_width_of_the_projector(entrants, columns):
    event = event_of(entrants)
    pair_next_round(event)
    assert [len(slide.columns) for slide in pairing_slides(event.state)] == [columns]
