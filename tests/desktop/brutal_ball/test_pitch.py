from random import Random

from PySide6.QtCore import Qt

from carambola.brutal_ball import pitch, records
from carambola.brutal_ball.game import GAME
from carambola.brutal_ball.records import Ball, Player, Policy, Turn, ball_held_by
from carambola.engine.match import Match
from carambola_desktop.brutal_ball import layout
from carambola_desktop.brutal_ball.examples import EXAMPLES
from carambola_desktop.look.forms import Form
from support.brutal_ball_play import check_invariants
from support.brutal_ball_tables import held, loose, match_state, player, where
from support.brutal_ball_window import Coach, sample_match
from support.match_window import keys, visible
from support.window import dialog, notices, pick_file, words

Key = Qt.Key


def fill(**values):
    """Fills in the open dialog and accepts it."""
    form = dialog()
    for each in form.findChildren(Form):
        each.set_values(values)
    form.accept_button.click()


def test_a_throw_by_mouse_and_keyboard_is_saved_reopened_and_undone(window, tmp_path):
    coach = Coach(window, sample_match(practice=True))
    coach.drag("south-3", (14, 6))
    before = coach.match.state
    coach.click("north-1")
    keys("t2")
    coach.hover((14, 6))
    assert coach.desk.aimed.projectile == "north-3"
    assert coach.scene.preview.tag.text.startswith("1 segment · on target")
    coach.click((14, 6))
    keys("20", "1", "10")
    assert coach.match.step.name == "step-aside"

    window.save()
    pick_file(path := tmp_path / "lanzamiento ñ.carambola")
    keys(Key.Key_Escape)
    assert coach.match.state == before
    (copy := tmp_path / "copy.carambola").write_bytes(path.read_bytes())
    window.open_path(copy)
    coach = Coach(window)
    coach.click((14, 5))
    keys("t")
    assert where(coach.match.state, "south-3") == ("standing", 14, 5)
    assert where(coach.match.state, "north-3") == ("prone", 14, 6)
    assert coach.scene.pieces["north-3"].look.posture == "down"
    assert "Salvia steps aside" in coach.page.log.toPlainText()
    window.undo()
    assert coach.match.state == before


def test_the_seven_player_carambola_plays_with_enter_alone(window):
    window.open_example(EXAMPLES[0].path)
    coach = Coach(window)
    keys(*[Key.Key_Return] * 30)
    assert len(coach.match.done) == 1 and "Carambola! 7 players struck" in coach.page.log.toPlainText()
    assert coach.scene.pieces["lulo"].injury == 2


def test_a_move_is_two_clicks_and_shows_its_risk_first(window):
    pieces = player("ana", "west", 5, 10), player("orc", "east", 8, 10), loose("ball", 11, 10)
    coach = Coach(window, Match(GAME, match_state(*pieces)))
    coach.click("ana")
    coach.hover((10, 10))
    assert coach.scene.preview.tag.text == "6 squares, walking"
    coach.click((7, 10), Qt.KeyboardModifier.ShiftModifier)
    coach.hover((10, 10))
    assert coach.scene.preview.tag.text == "5 squares, walking · risk 33%"
    keys(Key.Key_Escape)
    coach.click("ball")
    keys("1", "p")
    assert where(coach.match.state, "ball") == "ana" and coach.scene.pieces["ana"].look.carrying


def after_a_short_move(window):
    mates = player("bea", "west", 9, 10), player("cai", "west", 5, 14)
    pieces = player("ana", "west", 5, 10), *mates, player("orc", "east", 15, 10), held("b", "ana")
    coach = Coach(window, Match(GAME, match_state(*pieces)))
    coach.click("ana")
    coach.click((6, 10))
    return coach


def test_selecting_a_team_mate_ends_the_activation_with_no_line_in_the_log(window):
    coach = after_a_short_move(window)
    log = coach.page.log.toPlainText()
    coach.click("bea")
    assert (coach.match.state.get(Turn).activated, coach.desk.selected) == (("ana",), "bea")
    assert coach.page.log.toPlainText() == log
    window.undo()
    assert (coach.match.state.get(Turn).activated, coach.desk.selected) == ((), "ana")
    keys("n", "n")
    assert (coach.match.state.get(Turn).activated, coach.desk.selected) == (("ana",), "cai")
    assert len(coach.match.done) == 2


def test_a_rival_a_target_or_a_dragged_team_mate_leaves_the_activation_open(window):
    coach = after_a_short_move(window)
    keys(Key.Key_Escape)
    coach.click("orc")
    coach.drag("cai", (6, 14))
    coach.click("ana")
    keys("p")
    coach.desk.select("cai")
    coach.click("ana")
    keys("p")
    coach.click("bea")
    keys("10", "p")
    assert where(coach.match.state, "b") == "bea" and not coach.match.state.get(Turn).activated


def test_a_try_is_announced_before_and_after(window):
    coach = Coach(window, Match(GAME, match_state(player("ana", "west", 4, 4), held("b", "ana"))))
    coach.click("ana")
    coach.hover((-1, 9))
    assert coach.scene.preview.tag.text.endswith(" · no try: to the bench")
    coach.hover((9, -1))
    assert coach.scene.preview.tag.text == "5 squares, walking · a try"
    coach.click((9, -1))
    assert coach.page.side.finished.isVisible() and "Try by ana!" in words(coach.page.side.finished)


def test_the_keyboard_alone_moves_a_player(window):
    coach = Coach(window, sample_match())
    keys("nn", Key.Key_Down, Key.Key_Down, Key.Key_Left, Key.Key_Return)
    assert where(coach.match.state, "north-2") == ("standing", 9, 1)
    keys("x")
    assert coach.page.status.text().startswith("Dinamo Kraken to play")


def test_what_cannot_be_done_is_greyed_with_its_reason_and_can_be_overruled(window):
    pieces = player("ana", "west", 5, 10), player("orc", "east", 6, 10)
    coach = Coach(window, Match(GAME, match_state(*pieces)))
    coach.click("orc")
    assert coach.command("cannot-act").why_not == "It is another team’s turn."
    coach.click("ana")
    assert coach.command("pass").why_not == "He has no ball." and not coach.command("block").why_not
    coach.by_hand("overrule")
    dialog().findChild(Form).editors["mode"].widget.setCurrentIndex(1)
    dialog().accept_button.click()
    coach.click((12, 10))
    assert "orc is not smaller than ana. (house rule)" in words(coach.page.side)
    visible(coach.page, "waive").click()
    assert coach.match.step.name == "throw"


def test_a_pass_and_a_block_by_their_keys(window):
    pieces = player("ana", "west", 5, 10), player("orc", "east", 5, 11), player("bea", "west", 9, 10), held("b", "ana")
    coach = Coach(window, Match(GAME, match_state(*pieces)))
    coach.click("ana")
    keys("b", "10", "p")
    coach.click("bea")
    keys("10", "p")
    assert (where(coach.match.state, "orc"), where(coach.match.state, "b")) == (("standing", 5, 12), "bea")


def test_a_bystander_can_be_dragged_in_mid_chain_and_the_result_says_who_went_down(window):
    rivals = player("orc", "east", 9, 10, state="prone"), player("imp", "east", 9, 15, state="prone")
    coach = Coach(window, Match(GAME, match_state(player("ana", "west", 5, 10), held("b", "ana"), *rivals)))
    coach.click("ana")
    keys("t")
    coach.click("orc")
    keys("10", "02")
    coach.drag("orc", (3, 10))
    coach.drag("imp", (11, 10))
    keys("4")
    assert (coach.match.step.name, coach.match.step.who) == ("slam", "imp")
    keys("t", "4")
    assert where(coach.match.state, "orc") == "concussed" and coach.desk.selected == "ana"
    result = coach.page.side.finished.result.text.text().splitlines()
    assert result == [
        "orc goes to the infirmary with concussion",
        "imp is knocked to the ground",
        "Carambola! 2 players struck",
    ]


def test_an_opposed_check_names_both_teams_and_spending_leaves_the_dugouts_their_colour(window):
    coach = Coach(
        window, Match(GAME, match_state(player("ana", "west", 5, 10), player("orc", "east", 6, 10), training=1))
    )

    def bench_colour():
        return coach.page.board.view.viewport().grab().toImage().pixel(coach.point(layout.in_dugout("north", 2, 0)))

    before = bench_colour()
    coach.click("ana")
    keys("b")
    assert [box.caption for box in coach.page.side.wizard.page.entry.boxes] == ["Sixes: West", "Sixes: East"]
    keys("a", "00")
    assert coach.match.state.get(records.Coach, "west").training_points == 0 and bench_colour() == before


def test_everything_can_be_set_by_hand(window):
    coach = Coach(window, sample_match(2))
    coach.drag("north-1", (4, 9))
    coach.drag("ball-1", (4, 9))
    assert where(coach.match.state, "ball-1") == "north-1"
    coach.drag("north-2", (4, 9))
    assert "cannot share a square" in notices(window)[-1]
    coach.drag("north-1", layout.in_dugout("north", -1, 3))
    assert (where(coach.match.state, "north-1"), where(coach.match.state, "ball-1")) == ("stunned", ("loose", 4, 9))
    coach.by_hand("edit-piece")
    fill(name="<b>Ana</b>", state=records.Condition.PRONE, agility=9, activated=True)
    assert "<b>Ana</b>" in words(coach.page.side) and coach.match.state.get(Turn).activated == ("north-1",)
    coach.by_hand("edit-scores")
    fill(**{"south/score": -4, "north/training_points": 7})
    coach.by_hand("edit-turn")
    fill(round=8, team="south")
    coach.command("standing-orders").run()
    fill(**{"south/intercept": Policy.NEVER})
    coach.by_hand("add-player")
    fill(name="Zas")
    coach.by_hand("remove-piece")
    coach.by_hand("add-ball")
    coach.click("ball-5")
    coach.by_hand("edit-piece")
    fill(place=records.BallState.STANDS)
    state = coach.match.state
    assert state.get(records.Coach, "south").intercept is Policy.NEVER and len(state.all(Player)) == 24
    assert where(state, "ball-5") == "stands" and state.get(records.Coach, "north").training_points == 7
    visible(coach.page, "end-turn").click()
    assert GAME.standing(coach.match.state).winners == ("north",)


def test_a_free_check(window):
    coach = Coach(window, sample_match())
    keys("c")
    fill(name="Foul", **{"against-dx": 2})
    coach.page.side.wizard.page.entry.enter(1)
    coach.page.side.wizard.page.entry.enter(3)
    assert "Foul: failure, level 2" in coach.page.log.toPlainText()


def test_a_short_match_through_the_widgets_in_spanish(window):
    window.appearance.choose_language("es")
    match = sample_match(2, options={"short": True}, automatic_dice=True)
    match.rng = Random(2)
    coach = Coach(window, match)
    while not (turn := match.state.get(Turn)).finished:
        for who in (f"{turn.team}-{shirt}" for shirt in (4, 6)):
            coach.click(who)
            for _ in range(2):
                _run_at_ball_or_goal(coach, who)
        keys("x")
        check_invariants(match.state)
    codes = {entry.code for deed in match.done for entry in deed.entries}
    assert {"came-on", "has-ball", "try", "ball-returns", "match-ends"} <= codes
    assert GAME.standing(match.state).round == 4 and visible(coach.page, "summary")


def _run_at_ball_or_goal(coach, who):
    state, routes = coach.match.state, coach.page.controls.intent.routes()
    goal = pitch.GOAL_SQUARES["south" if who.startswith("north") else "north"][1]
    aims = [goal] if ball_held_by(state, who) else [ball.at for ball in state.all(Ball) if ball.at]
    ends = [square for square, route in routes.to.items() if route.pace < 3] if routes else []
    if aims and ends:
        coach.click(min(ends, key=lambda end: min(pitch.distance(end, aim) for aim in aims)))
        while coach.match.step:
            keys("e")
