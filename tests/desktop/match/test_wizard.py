import pytest
from PySide6.QtCore import Qt

from carambola.brutal_ball.records import Coach
from carambola.engine.setup import Setup
from carambola_desktop.wizard.question_form import OrderedPicks
from support.situations import case, states
from support.window import dialog, notices, press, words

Key = Qt.Key
EXAMPLE = "skirmish/page-example"


def test_a_step_names_its_owner_pool_modifiers_chance_and_what_a_spend_buys(player):
    shown = words(player.open_case(EXAMPLE).side)
    for text in ("Red to roll", "2D8 + 6", "Attack\u00a06", "more than 16: 11+ on the dice", "33%", "33% to 77%"):
        assert text in shown


def test_the_example_takes_four_digits(player):
    page = player.open_case(EXAMPLE)
    player.keys("6576")
    assert (states(page.match)["drax"], states(page.match)["rocket"]) == ("knocked-down", "knocked-down")
    assert "17 against 16, success" in page.log.toPlainText()


def test_an_example_has_its_dice_filled_in(player):
    page = player.open_case(EXAMPLE, answers=case(EXAMPLE)["answers"])
    assert page.side.wizard.page.entry.values == [6, 5]
    player.keys(Key.Key_Return, Key.Key_Return)
    assert states(page.match)["container"] == "destroyed"


def test_a_spend_adds_its_die_and_is_paid(player):
    page = player.open_case(EXAMPLE)
    player.keys("a", "44")
    assert page.match.step.name == "hit"
    player.keys("4", "p")
    assert "18 against 16" in page.log.toPlainText()
    assert page.rosters.model.text(page.rosters.model.columns[1], "hulk") == "4"


def test_a_total_has_its_own_field_and_a_bad_one_is_explained(player):
    page = player.open_case(EXAMPLE)
    page.side.wizard.page.total.setFocus()
    player.keys("17", Key.Key_Return)
    assert (page.match.step.name, notices(player.window)) == ("hit", ["2D8 cannot add up to 17."])
    page.side.wizard.page.total.setFocus()
    player.keys("11", Key.Key_Return)
    assert page.match.step.name == "agility"


def test_a_nine_is_refused_and_backspace_takes_back_a_digit_then_a_step(player):
    page = player.open_case(EXAMPLE)
    player.keys("9")
    assert notices(player.window) == ["A D8 cannot show 9."]
    player.keys("1", Key.Key_Backspace, "65", Key.Key_Backspace)
    assert (page.match.step.name, page.side.wizard.page.entry.values) == ("hit", [6, 5])


def test_backspace_reopens_a_finished_throw_and_escape_cancels_it(player):
    page = player.open_case(EXAMPLE)
    before = page.match.state
    player.keys("6576", Key.Key_Backspace)
    assert page.match.step.name == "agility"
    player.keys(Key.Key_Escape)
    assert (page.match.step, page.match.state) == (None, before)


def test_the_product_rolls_a_step_or_to_the_end(player):
    page = player.open_case("brutal-ball/carambola")
    page.match.rng.seed(5)
    player.keys("r")
    assert page.match.run.play.entries[0].args["step"] == "throw"
    player.keys("e")
    assert (page.match.step, len(page.match.done)) == (None, 1)


def test_more_than_nine_sixes_are_counted_with_the_arrows(player):
    page = player.open_case("brutal-ball/injury-1")
    player.keys("10", "0", *[Key.Key_Up] * 11, Key.Key_Return)
    assert states(page.match)["elf"] == "incapacitated"
    assert "0 sixes to 11" in page.log.toPlainText()


def test_why_gives_the_rule_and_its_source_and_marks_a_house_rule(player):
    page = player.open_case("brutal-ball/carambola")
    assert page.side.wizard.house_rule.isVisible()
    player.keys("w")
    assert "House rule" in words(dialog())
    assert "Reason: " in words(dialog())


def test_adjust_overrules_a_target_number_and_the_log_says_so(player):
    page = player.open_case(EXAMPLE)
    player.keys("j")
    dialog().amounts.set_values({"against-points": 7})
    press(dialog(), "Apply")
    assert "more than 7" in words(page.side)
    player.keys("11")
    assert "target number from 16 to 7" in page.log.toPlainText()
    assert page.match.step.name == "agility"


def test_adjust_overrules_who_is_in_the_way_and_keeps_the_dice(player, qtbot):
    page = player.open_case(EXAMPLE)
    player.keys("65", "j")
    (picks,) = (each for each in dialog().findChildren(OrderedPicks) if each.picks == ["drax"])
    qtbot.mouseClick(picks.viewport(), Qt.MouseButton.LeftButton, pos=picks.visualItemRect(picks.item(0)).center())
    press(dialog(), "Apply")
    assert (states(page.match)["drax"], states(page.match)["rocket"]) == ("standing", "knocked-down")
    assert "over the board" in page.log.toPlainText()


def test_a_refusal_gives_its_reason_and_can_be_waived(player):
    page = player.open_case("skirmish/refused-too-far")
    assert "8.2" in page.side.wizard.page.reasons.text()
    player.click("waive")
    assert page.match.step.name == "hit"
    assert "Allowed by the players" in page.log.toPlainText()


def test_a_reroll_is_a_button_on_the_result_and_only_that_side_rolls_again(player):
    page = player.open_table("brutal-ball/kick-a-rival", lambda state: state.update(Coach, "west", training_points=2))
    page.desk.begin(player.throw)
    player.keys("02")
    (offer,) = (offer for _, offer in page.match.rerolls())
    player.click(f"reroll-{offer.name}")
    assert page.side.wizard.page.entry.values == [None, 2]
    player.keys("3")
    assert page.match.step.name == "land"
    assert page.match.live_state.get(Coach, "west").training_points == 1


@pytest.mark.parametrize("name", [EXAMPLE, "brutal-ball/carambola"])
def test_with_the_odds_off_no_chance_is_shown(player, name):
    page = player.open_table(name, lambda state: state.update(Setup, odds=False))
    page.desk.begin(player.throw)
    assert "%" not in words(page)
