"""The longest names that can be typed widen no window or dialog."""

from random import Random

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QMenu, QScrollArea

from carambola import limits
from carambola.engine.driver import default_answer
from carambola.engine.game import MatchPlan
from carambola.engine.match import Match
from carambola.engine.notes import note
from carambola.engine.rolls import Roll
from carambola.engine.setup import Setup, Team
from carambola.events.entrants import SignUp
from carambola.events.rounds import pair_next_round
from carambola.files.teams import sample_rosters
from carambola.games import GAME_TITLES, game_named
from carambola_desktop.games import examples
from carambola_desktop.look.widgets import label
from support.event_play import current, event_of, score
from support.window import front_page

WIDEST, TALLEST = 1366, 768


@pytest.fixture(params=["W" * 9, "Wwwwwwww "], ids=["unbroken", "words"])
def long(request):
    return lambda number=0: f"{number:02}{request.param * 30}"[: limits.NAME_LENGTH - 1] + "W"


def long_team(game, long, number):
    team = sample_rosters(game)[number % 2]
    members = tuple(each.but(name=long(20 * number + place)) for place, each in enumerate(team.members))
    return team.but(name=long(number), members=members)


def too_large():
    """Windows past the screen, and whatever is cut off in a panel that cannot scroll sideways."""
    for _ in range(3):
        QApplication.processEvents()
    for top in filter(lambda each: each.isVisible(), QApplication.topLevelWidgets()):
        if top.height() > TALLEST:
            yield f"{type(top).__name__} is {top.height()} high"
        areas = [(each.widget(), each.width()) for each in top.findChildren(QScrollArea) if each.isVisible()]
        for widget, room in [(top, WIDEST), *areas]:
            if widget.width() > room:
                parts = [*widget.findChildren(QLabel), *widget.findChildren(QAbstractButton)]
                widest = max(filter(lambda each: each.isVisible(), parts), key=lambda x: x.minimumSizeHint().width())
                yield f"{type(top).__name__} {widget.width()}: {type(widest.parent()).__name__} {widest.text()[:30]}"


def tried(window, *runs):
    """Each is run, measured, and its dialogs dismissed."""
    found = set(too_large())
    for run in runs:
        run()
        found |= set(too_large())
        while each := QApplication.activeModalWidget():
            each.reject()
        for each in window.findChildren(QDialog):
            each.close()
    return found


def menu_entries(window):
    def entries(menu):
        menu.aboutToShow.emit()
        for action in menu.actions():
            if action in menus:
                yield from entries(menus[action])
            elif action.isEnabled() and action.text().endswith("…"):
                yield action.trigger

    menus = {menu.menuAction(): menu for menu in window.findChildren(QMenu)}
    return [run for menu in front_page(window).menus() for run in entries(menu)]


def test_a_wrapping_label_breaks_a_long_word_and_keeps_its_text(qtbot):
    shown = label(text := "Ñ" * 200 + " e\u0301" + "/home/ana/.local/share/carambola/logs", wrap=True)
    assert shown.minimumSizeHint().width() < 200 and shown.text() == text
    assert QLabel.text(shown).endswith(text[200:])


@pytest.mark.parametrize("game", GAME_TITLES)
def test_an_event(window, long, game):
    event = event_of([SignUp(long(n), long(n % 2), long(n)) for n in range(7)], game, title=long(), rounds=1)
    pair_next_round(event)
    window.show_document(event)
    page = front_page(window)

    def finish():
        for table in current(event):
            if not table.is_bye:
                score(event, table, *range(len(table.seats)))

    parts = [lambda part=part: page.show_part(part) for part in page.parts]
    found = tried(window, *menu_entries(window), page.rounds.play_table, finish, *parts, window.close_front)
    assert found == set()


@pytest.mark.parametrize("board", [True, False])
@pytest.mark.parametrize("game", GAME_TITLES)
def test_a_match(window, long, game, board):
    rules = game_named(game)
    teams = [long_team(game, long, number) for number in range(rules.teams[-1])]
    match = Match.new(rules, MatchPlan(rosters=teams, house_rules=rules.house_rules(), title=long(), board=board))
    window.show_document(match)
    page = front_page(window)
    found = tried(window, window.quick_throw, window.close_front)
    page.desk.select(next(id for id, piece in rules.statuses(match.state).items() if piece.team))
    assert found | tried(window, *menu_entries(window)) == set()


@pytest.mark.parametrize("game", GAME_TITLES)
def test_every_step_of_a_throw(window, long, game):
    window.open_example(next(each.path for each in examples() if each.game == game))
    page = front_page(window)
    match = page.match
    with match.edit(note("edited-setup")) as play:
        play.state.update(Setup, title=long())
        for number, record in enumerate(list(play.state)):
            if isinstance(record, Team) or "name" in type(record).model_fields:
                play.state.put(record.but(name=long(number)))
            for field in ("card", "profile"):
                if hasattr(getattr(record, field, None), "name"):
                    play.state.put(record.but(**{field: getattr(record, field).but(name=long(number))}))
    found, rng = set(), Random(1)
    for _ in range(12):
        if match.step is None:
            break
        found |= tried(window, page.side.wizard.adjust_button.click)
        step = match.step
        match.answer(step.roll_dice(rng) if isinstance(step, Roll) else default_answer(step))
    assert found | tried(window, *menu_entries(window)) == set()


@pytest.mark.parametrize("game", GAME_TITLES)
def test_the_library_and_the_forms_that_offer_its_teams(window, long, game):
    window.show_library()
    front_page(window).document.add_team(game, long_team(game, long, 0))
    others = (lambda: window.new_match(game), window.quick_throw, window.new_event)
    assert tried(window, *menu_entries(window), *others) == set()


def test_files_and_recovered_work(window, long, tmp_path):
    (bad := tmp_path / f"{long()}.carambola").write_text("{")
    window.show_document(event_of(2, title=long()))
    window.host.works[0].save_to(tmp_path / f"{long(1)}.carambola")
    front_page(window).clock.start_or_pause()
    window.save()
    front_page(window).clock.start_or_pause()
    window.host.secure()

    def crash():
        window.host.close(window.host.works[0], keep_autosaves=True)
        window.start_page.refresh()

    assert tried(window, lambda: window.open_path(bad), crash) == set()
