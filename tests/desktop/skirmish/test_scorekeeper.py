"""The skirmish's scorekeeper. Aurora is red and Eclipse blue."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QScrollArea

from carambola.engine.feats import feats_of
from carambola.engine.notes import note
from carambola.files.opening import open_file
from carambola.skirmish import edits
from carambola.skirmish.attacks import UseAttack
from carambola.skirmish.cards import Attack
from carambola.skirmish.characters import Character
from carambola.skirmish.game import GAME
from carambola.skirmish.pieces import Condition, Figure, Profile
from carambola.skirmish.rounds import EndRound
from carambola.skirmish.scenario import Scenario
from carambola.skirmish.turn import Turn
from carambola_desktop.look.forms import Form
from carambola_desktop.scorekeeper import clocks
from carambola_desktop.shell.work import Work
from support.clipping import windows
from support.match_window import choose_in_menu, keys
from support.scorekeeping import Scorer
from support.window import dialog, front_page, notices, words

ENTER = Qt.Key.Key_Return


@pytest.fixture
def scorer(window):
    """In the first round, with red to act."""
    scorer = Scorer(window, "skirmish", scenario="")
    scorer.press(ENTER, "11")
    scorer.inputs = 0
    return scorer


def figure(scorer, id):
    return scorer.match.state.get(Figure, id)


def mark(scorer, id, box):
    boxes = scorer.widget(f"card-{id}").boxes
    scorer.click_on(boxes, boxes.box(box - 1).center().toPoint())


def test_a_ranged_attack_is_its_button_its_target_and_two_dice(scorer):
    card = scorer.widget("card-red-2")
    plasma = next(chip for chip in card.chips if chip.attack.name == "Plasma")
    pow = figure(scorer, "red-2").pow
    scorer.click_on(plasma)
    mark(scorer, "blue-2", 9)
    scorer.press("78")
    assert (scorer.match.step, scorer.inputs) == (None, 4)
    assert figure(scorer, "blue-2").damage == scorer.widget("card-blue-2").boxes.damage == plasma.attack.damage
    assert scorer.shown("pow-red-2") == str(pow - plasma.attack.cost)


def test_a_spent_attack_is_struck_out_and_says_why_not(scorer, window):
    chip = next(chip for chip in scorer.widget("card-red-2").chips if chip.attack.name == "Supernova")
    scorer.click_on(chip)
    scorer.click("card-blue-1")
    scorer.press("12")
    assert chip.spent and scorer.match.step is None
    scorer.click_on(chip)
    assert scorer.match.step is None and "match" in notices(window)[-1]


def test_damage_pow_state_and_score_take_at_most_two_inputs_and_repeats_make_one_line(scorer):
    mark(scorer, "blue-2", 4)
    mark(scorer, "blue-2", 4)
    pow = figure(scorer, "blue-1").pow
    scorer.click("pow-blue-1-down", "pow-blue-1-down", "state-red-3")
    choose_in_menu("KO")
    scorer.click(*["score-red-up"] * 3)
    assert scorer.log()[1:] == [
        "Medusa: damage 0 → 3",
        f"Goliat: POW {pow} → {pow - 2}",
        "Bastión: standing → KO",
        "Aurora: score 0 → 3",
    ]
    assert scorer.shown("latest-entry") == "Aurora: score 0 → 3"
    assert figure(scorer, "red-3").state is Condition.KO


def test_no_button_moves_as_it_is_clicked(scorer):
    names = ["score-red-up", "score-blue-down", "pow-red-2-up", "pow-blue-1-down", "state-red-2", "end-match-now"]

    def places():
        return [scorer.widget(name).mapTo(scorer.page, QPoint()) for name in names]

    before = places()
    scorer.click(*names[:4] * 11)
    mark(scorer, "red-2", 16)
    assert (scorer.shown("score-red"), scorer.shown("score-blue")) == ("11", "−11")
    assert places() == before


def test_a_card_shows_the_stats_and_effects_of_the_moment(scorer):
    card = scorer.widget("card-red-1")
    printed = {stat: int(cell.value) for stat, cell in card.stats.cells.items() if stat != "speed"}
    scorer.desk.enter(lambda play: edits.set_figure(play.state, "red-1", state="knocked-down"))
    scorer.desk.edit(
        note("modifier-added", who="red-1"),
        lambda play: edits.add_modifier(play.state, "red-1", name="Glue", changes={"attack": -2}),
    )
    changes = {stat: int(card.stats.cells[stat].value) - value for stat, value in printed.items()}
    assert {stat: change for stat, change in changes.items() if change} == {
        "attack": -2,
        **dict.fromkeys(("defense", "energy_defense", "mental_defense", "supernatural_defense"), -1),
    }
    assert card.effects.text() == "Glue"


def test_a_form_says_what_it_changed(scorer):
    scorer.desk.select("red-1")
    next(each for each in scorer.page.controls.hand_edits() if each.name == "edit-piece").run()
    dialog().findChild(QScrollArea).widget().set_values({"damage": 2, "has_thrown": True})
    dialog().accept_button.click()
    entries = map(scorer.desk.words.say, scorer.match.done[-1].entries)
    assert list(entries) == ["Mamut: damage 0 → 2", "Mamut: has thrown this round"]


def test_ticking_a_character_off_passes_the_turn(scorer):
    scorer.click("activated-red-4")
    assert (figure(scorer, "red-4").activated, scorer.match.state.get(Turn).acting) == (True, "blue")


def test_the_clocks_charge_the_side_that_acts_and_outlive_the_page(scorer, window, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(clocks, "monotonic", lambda: now[0])
    scorer.click("clocks")
    dialog().findChild(Form).set_values({"round_minutes": 2, "side_minutes": 1})
    dialog().accept_button.click()
    for seconds, name in ((20, "activated-red-1"), (70, "pause-clocks"), (500, "score-red-up")):
        now[0] += seconds
        scorer.click(name)
    window.appearance.choose_language("es")
    scorer.page = front_page(window)
    assert [scorer.shown(name) for name in ("round-clock", "clock-red", "clock-blue")] == ["0:30", "0:40", "+0:10"]


def test_typing_replaces_the_number_in_which_a_dialog_opens(scorer):
    scorer.click("clocks")
    dialog().activateWindow()
    scorer.press("45", ENTER)
    assert scorer.match.clocks.round_minutes == 45


def test_the_clocks_are_saved_as_they_run_and_open_stopped(scorer, window, monkeypatch, tmp_path):
    now = [0.0]
    monkeypatch.setattr(clocks, "monotonic", lambda: now[0])
    scorer.click("clocks")
    dialog().findChild(Form).set_values({"round_minutes": 2, "side_minutes": 1})
    dialog().accept_button.click()
    work = next(each for each in window.findChildren(Work) if each.document is scorer.match)
    work.save_to(tmp_path / "early.carambola")
    scorer.click("attack-red-2-1", "card-blue-2")
    scorer.press("a7")
    now[0] += 25
    scorer.page.scorekeeper.clocks.tick()
    assert work.unsaved
    assert scorer.desk.declared.spends and scorer.page.side.wizard.page.entry.values[0] == 7
    work.save_to(tmp_path / "late.carambola")
    window.show_document(open_file(tmp_path / "late.carambola").document)
    scorer.page = front_page(window)
    now[0] += 500
    scorer.match = scorer.page.match
    scorer.match.cancel()
    assert [scorer.shown(name) for name in ("round-clock", "clock-red", "clock-blue")] == ["1:35", "0:35", "1:00"]
    scorer.click("pause-clocks")
    now[0] += 5
    scorer.match.undo()
    assert scorer.shown("clock-red") == "0:30"


def test_an_activation_with_a_move_and_a_push_is_five_inputs(scorer):
    pow = figure(scorer, "red-1").pow
    scorer.click("move-red-1-2", "attack-red-1-0", "card-blue-2")
    scorer.press("78")
    assert (scorer.match.step, scorer.inputs, figure(scorer, "red-1").pow) == (None, 5, pow - 2 - 2)
    assert "the push meets nothing" in words(scorer.page.side.finished)
    scorer.click("ask-after-all")
    scorer.page.side.wizard.page.form.pick("blue-3")
    scorer.click("next")
    assert figure(scorer, "blue-3").damage == 1
    assert "the push meets nothing" not in scorer.page.side.finished.result.granted.text.text()


def test_a_card_with_many_attacks_shows_their_whole_names_and_its_moves(scorer, window):
    attacks = tuple(Attack(name=f"Thunderous blow {n}") for n in range(4))
    card = scorer.match.state.get(Profile, "red-2").card.but(attacks=attacks)
    scorer.desk.edit(note("edited-setup"), lambda play: play.state.update(Profile, "red-2", card=card))
    window.resize(1366, 900)
    assert windows()
    chips = scorer.widget("card-red-2").chips
    assert [chip.width() >= chip.sizeHint().width() for chip in chips] == [True] * 4
    assert not any(one.geometry().intersects(other.geometry()) for one, other in combinations(chips, 2))
    assert scorer.widget("move-red-2-1").width() > 20
    scorer.click("move-red-2-3")
    assert scorer.log()[-1] == "Vega moves for 3 POW"


def test_a_second_move_is_refused_with_the_reason(scorer, window):
    scorer.click("move-red-1-1", "move-red-1-1")
    assert scorer.log()[1:] == ["Mamut moves for 1 POW"] and "Mamut" in notices(window)[-1]


def test_points_go_to_the_selected_character(scorer):
    scorer.click("card-blue-3")
    scorer.press("p")
    dialog().accept_button.click()
    assert [(each.team, each.who, each.points) for each in feats_of(scorer.match).scorings] == [("blue", "blue-3", 1)]


def test_the_match_can_be_ended_in_plain_sight(scorer):
    scorer.click("score-blue-up", "end-match-now")
    dialog().accept_button.click()
    assert scorer.standing().winners == ("blue",)
    assert scorer.page.scorekeeper.panels["blue"].turn.text() == "Winner"


def test_a_match_that_kept_no_turns_starts_to_in_one_click(sample_match):
    page = sample_match(board=False).page
    assert not page.scorekeeper.panels["red"].sheet.cards["red-1"].pow.isVisible()
    page.scorekeeper.count.click()
    assert page.scorekeeper.panels["red"].sheet.cards["red-1"].pow.isVisible()
    assert page.match.state.get(Turn).acting == "red"


def test_a_scenario_shows_its_objectives_and_points_on_the_panel(sample_match):
    player = sample_match(board=False, counted=True, options={"scenario": "energy-pillars"})
    keys(ENTER, "11")
    take = next(each for each in GAME.prospects(player.match.state, "red-1") if each.name == "take")
    player.desk.begin(take.actions()[0])
    red = player.page.scorekeeper.panels["red"]
    assert red.remarks.text() == "1 objective · 1 to activate · 2 in the bag"
    player.desk.begin(EndRound())
    assert (red.turn.text(), int(red.score.number.text()) > 0) == ("Winner", True)


def test_a_scenario_s_points_go_to_whoever_took_the_objective_or_felled_the_rival(sample_match):
    player = sample_match(board=False, counted=True, options={"scenario": "energy-pillars"})
    match = player.match
    player.desk.edit(
        note("edited-scenario"), lambda play: play.state.update(Scenario, per_objective=2, per_incapacitated=3)
    )
    keys(ENTER, "11")
    take = next(each for each in GAME.prospects(match.state, "red-2") if each.name == "take")
    player.desk.begin(take.actions()[0])
    player.desk.enter(lambda play: edits.add_damage(play, "blue-1", Character(play.state, "blue-1").endurance - 1))
    player.desk.begin(UseAttack(by="red-2", attack="Plasma", at="blue-1"))
    keys("88")
    player.desk.begin(EndRound())
    credits = [(each.who, each.subject, each.points) for each in feats_of(match).scorings]
    assert credits[:2] == [("red-2", "blue-1", 3), ("red-2", take.subject, 2)]
    assert sum(points for *_, points in credits) == GAME.standing(match.state).scores["red"]
