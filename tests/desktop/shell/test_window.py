import sys
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QLocale, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent, QFileOpenEvent
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QScrollArea, QSplitter, QWidget

from carambola.engine.answers import Answer
from carambola.engine.notes import note
from carambola.engine.setup import Setup
from carambola.files.teams import sample_rosters
from carambola.library.store import open_library
from carambola.text import language, tr
from carambola_desktop.games import examples
from carambola_desktop.look.dialogs import inform
from carambola_desktop.look.theme import colours
from carambola_desktop.shell.appearance import best_language
from carambola_desktop.shell.application import FileOpener
from carambola_desktop.shell.window import MainWindow
from support.window import close_window, dialog, front_page, notices, open_window, press, words

TEAM, OTHER_TEAM = sample_rosters("skirmish")[:2]


def type_key(qtbot, key, modifier=Qt.KeyboardModifier.NoModifier):
    QApplication.processEvents()
    qtbot.keyClick(QApplication.focusWidget() or QApplication.activeWindow(), key, modifier)


def test_the_top_of_the_window_leaves_the_board_its_room(window, match):
    QApplication.processEvents()
    page = front_page(window)
    top, size = page.mapTo(window, QPoint()).y(), page.size()
    assert top <= 62 and window.size().toTuple() == (1366, 768)
    for number in range(5):
        window.host.tell(f"<b>Ana</b> {number}")
    assert notices(window) == ["<b>Ana</b> 2", "<b>Ana</b> 3", "<b>Ana</b> 4"]
    assert page.size() == size and page.isAncestorOf(QApplication.focusWidget())
    notice = window.notices.shown[0]
    assert page.isAncestorOf(window.childAt(notice.geometry().center()))
    window.childAt(notice.dismiss.geometry().center()).click()
    assert notices(window) == ["<b>Ana</b> 3", "<b>Ana</b> 4"]


@pytest.mark.parametrize("game", ["Skirmish", "Brutal Ball"])
def test_a_sample_match_is_two_clicks_away(window, game):
    press(window.start_page, f"New match: {game}")
    dialog().accept_button.click()
    assert len(window.host.documents()) == 1 and window.host.works[0].unsaved


def test_every_example_opens_from_the_start_page(window):
    for example in examples():
        press(window.start_page, tr(example.title))
        assert dialog() is None and window.host.works[0].path is None, example.title
        window.close_front()
        assert window.host.documents() == []


def test_a_file_is_opened_once_and_is_then_among_the_recent(window, match, match_file):
    window.show_start_page()
    press(window.start_page, "Partida de Íñigo")
    assert window.host.documents() == [match] and front_page(window).document is match


def test_a_damaged_file_is_explained_and_left_alone(window, match_file):
    match_file.write_bytes(cut := match_file.read_bytes()[:300])
    window.open_path(match_file)
    assert "cut short" in words(dialog()) and "line " in words(dialog())
    assert window.host.documents() == [] and match_file.read_bytes() == cut


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")  # its successor is not in Qt 6.9
def test_files_can_be_dropped_or_sent_by_the_system(window, match_file, event_file):
    carried = QMimeData()
    carried.setUrls([QUrl.fromLocalFile(match_file)])
    details = (Qt.DropAction.CopyAction, carried, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(window, QDragEnterEvent(QPoint(5, 5), *details))
    QApplication.sendEvent(window, QDropEvent(QPointF(5, 5), *details))
    QApplication.processEvents()
    FileOpener(window).eventFilter(window, QFileOpenEvent(str(event_file)))
    assert [work.path for work in window.host.works] == [match_file, event_file]


def test_the_command_line_that_macos_sends_back_is_not_opened(window, match_file, tmp_path, monkeypatch, qtbot):
    (program := tmp_path / "carambola").write_text("#!/usr/bin/python\nimport sys\n")
    monkeypatch.setattr(sys, "argv", [str(program), str(match_file)])
    opener = FileOpener(window)

    def send(path):
        opener.eventFilter(window, QFileOpenEvent(str(path)))
        return len(window.tabs.all) - 1

    assert send(program) == send(match_file) == 0 and dialog() is None
    qtbot.waitUntil(lambda: send(match_file) == 1)
    assert send(program) == 1 and dialog() is None


def test_no_menu_entry_is_left_for_macos_to_move_by_its_words(window, match_file, event_file):
    def entries(menu):
        menu.aboutToShow.emit()
        for action in menu.actions():
            yield action
            yield from entries(menus[action]) if action in menus else ()

    window.appearance.choose_language("es")
    roles = {}
    for show in (lambda: window.open_path(match_file), lambda: window.open_path(event_file), window.show_library):
        show()
        menus = {menu.menuAction(): menu for menu in window.findChildren(QMenu)}
        roles |= {each.text(): each.menuRole() for top in window.menuBar().actions() for each in entries(menus[top])}
    assert {"Ajustes del evento…", "copa.carambola"} <= roles.keys()
    moved = [role for role in roles.values() if role is not QAction.MenuRole.NoRole]
    assert moved == [QAction.MenuRole.QuitRole, QAction.MenuRole.AboutRole]


def test_a_page_that_fails_to_build_hears_of_no_change(window, match, monkeypatch):
    listeners, page = list(match.listeners), front_page(window)
    monkeypatch.setattr(type(page), "_lay_out", Mock(side_effect=KeyError))
    with pytest.raises(KeyError):
        window.tabs.rebuild(window.tabs.front)
    assert match.listeners == listeners and front_page(window) is page


def test_undo_reaches_the_match_from_a_die_s_field(window, match, qtbot):
    match.answer(Answer(dice=(6, 5)))
    type_key(qtbot, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert match.step.name == "hit"


def test_a_title_stays_text_in_its_tab(window, match):
    with match.edit(note("edited", who="hulk")) as play:
        play.state.update(Setup, title="A&B <b>Ana</b>")
    window.host.secure()
    assert window.tabs.bar.tabText(1) == "A&&B <b>Ana</b> •"
    assert "&lt;b&gt;" in window.tabs.bar.tabToolTip(1)


def test_f2_gives_the_one_quick_throw_from_any_screen(window, qtbot):
    type_key(qtbot, Qt.Key.Key_F2)
    quick = window.quick_throws.widget
    assert quick.isVisible()
    quick.close()
    question = inform(window, "A dialog", "in the way")
    question.activateWindow()
    type_key(qtbot, Qt.Key.Key_F2)
    assert window.quick_throws.widget is quick and quick.isVisible() and quick.parent() is None
    question.accept()
    window.quick_throw()
    assert quick.parent() is window


def test_f2_works_from_another_window_such_as_the_projector(window, qtbot):
    qtbot.addWidget(other := QWidget())
    other.show()
    other.activateWindow()
    type_key(qtbot, Qt.Key.Key_F2)
    assert window.quick_throws.widget.isVisible()


def test_the_language_changes_live_and_is_remembered_with_the_theme_and_layout(window, match, match_file, qtbot):
    body = front_page(window).findChild(QSplitter, "match-body")
    QApplication.processEvents()
    body.moveSplitter(400, 1)
    window.appearance.choose_theme("dark")
    window.appearance.choose_language("es")
    assert front_page(window).document is match and match.step.name == "hit"
    assert window.menuBar().actions()[0].text() == "&Archivo" and window.tabs.bar.tabText(0) == "Inicio"
    assert QApplication.translate("QPlatformTheme", "Cancel") == "Cancelar" and QLocale().decimalPoint() == ","
    type_key(qtbot, Qt.Key.Key_F1)
    assert window.manual.isVisible()
    window.close()
    again = open_window()
    again.open_path(match_file)
    QApplication.processEvents()
    found = language(), colours().dark, front_page(again).findChild(QSplitter, "match-body").sizes()[0]
    again.appearance.choose_theme("light")
    again.appearance.choose_language("en")
    close_window(again)
    assert found == ("es", True, 400)


@pytest.mark.parametrize(
    ("preferred", "chosen"),
    [(["es-MX", "en"], "es"), (["fr", "en", "es"], "en"), (["ca-ES"], "es"), (["C"], "en")],
)
def test_the_system_s_language_is_followed(preferred, chosen):
    assert best_language(preferred) == chosen


def test_about_names_the_version_and_disclaims(window):
    next(each for each in window.findChildren(QAction) if each.text() == "About Carambola").trigger()
    assert all(text in words(dialog()) for text in ("Version 0.", "unofficial", "LGPL"))


def test_the_library_is_written_after_every_change(window, own_home):
    window.show_library()
    front_page(window).document.add_team("skirmish", TEAM)
    assert open_library(own_home).rosters("skirmish") == window.host.library_rosters("skirmish") == [TEAM]
    window.undo()
    assert open_library(own_home).rosters("skirmish") == []


def test_two_windows_share_the_library_and_neither_overwrites_the_other(window, own_home):
    window.show_library()
    stale = front_page(window).document
    second = open_window()
    second.host.library_file.library().add_team("skirmish", TEAM)
    stale.add_team("skirmish", OTHER_TEAM)
    close_window(second)
    assert open_library(own_home).rosters("skirmish") == [TEAM]
    (copy,) = own_home.glob("library-copy-*.json")
    assert OTHER_TEAM.name in copy.read_text(encoding="utf-8") and str(copy) in notices(window)[0]
    assert front_page(window).document.rosters("skirmish") == [TEAM]


def test_a_damaged_library_is_kept(window, own_home):
    (own_home / "library.json").write_text('{"format": ')
    assert window.host.library_rosters("skirmish") == () and "cut short" in notices(window)[0]
    window.show_library()
    press(dialog(), "Start again")
    front_page(window).document.add_team("skirmish", TEAM)
    assert [path.read_text() for path in own_home.glob("library-damaged-*.json")] == ['{"format": ']


def test_teams_that_could_not_be_written_hold_up_closing(window, own_home):
    window.show_library()
    (own_home / "library.json").mkdir()
    front_page(window).document.add_team("skirmish", TEAM)
    assert not window.close() and "could not be saved" in words(dialog())
    press(dialog(), "Cancel")
    (own_home / "library.json").rmdir()
    assert window.close() and open_library(own_home).rosters("skirmish") == [TEAM]
    assert not any(each.isVisible() for each in window.findChildren(QDialog))


def test_the_start_page_fills_the_window_when_first_shown_after_a_file(qtbot):
    window = MainWindow(language="en")
    window.resize(1366, 768)
    window.open_example(examples()[0].path)
    window.show()
    QApplication.processEvents()
    window.show_start_page()
    QApplication.processEvents()
    width = window.start_page.findChild(QScrollArea).width()
    close_window(window)
    assert width == 1366
