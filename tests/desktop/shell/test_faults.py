import pytest

from carambola.engine.answers import Answer
from carambola.engine.document import IllegalChange
from carambola_desktop.shell.faults import FaultGuard
from support.window import dialog, front_page, notices, press, words


@pytest.fixture
def fail(window):
    guard = FaultGuard(window)

    def raise_and_catch(error):
        try:
            raise error
        except Exception:
            guard.catch(type(error), error, error.__traceback__)
        notices(window)

    return raise_and_catch


def test_the_action_is_rolled_back_and_the_log_is_named(window, match, own_home, fail):
    state = match.state
    match.answer(Answer(dice=(6, 5)))
    fail(KeyError("secret-code"))
    (log,) = own_home.glob("logs/*.log")
    assert "KeyError: 'secret-code'" in log.read_text(encoding="utf-8")
    shown = words(dialog())
    assert str(log) in shown and "taken back" in shown and "secret-code" not in shown
    assert match.step is None and match.state is state and front_page(window).document is match


def test_a_fault_that_repeats_gets_one_dialog_and_lets_play_go_on(window, match, fail):
    throw = match.progress.action
    fail(ValueError())
    press(dialog(), "Close")
    match.begin(throw)
    for _ in range(5):
        fail(ValueError())
    assert dialog() is None and match.step is not None


def test_an_error_with_words_of_its_own_is_only_a_notice(window, match, fail):
    fail(IllegalChange("That square is taken."))
    assert dialog() is None and notices(window) == ["That square is taken."] and match.step is not None


def test_a_log_that_cannot_be_written_is_admitted(window, own_home, fail):
    (own_home / "logs").touch()
    fail(ValueError())
    assert "could not be written" in words(dialog())
