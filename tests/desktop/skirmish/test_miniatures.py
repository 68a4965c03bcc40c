"""Quick throw and matches with miniatures, where the players say what is on the table."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from carambola.files.teams import sample_rosters
from carambola.skirmish.cards import Skill
from carambola.skirmish.game import GAME
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.pieces import Condition, Figure, Profile, Scenery
from carambola.skirmish.throw import Throw
from carambola_desktop.skirmish.inputs import card_from, character_values
from carambola_desktop.skirmish.ui import UI
from support.match_window import choose_in_menu, keys, visible
from support.window import dialog, notices

ENTER = Qt.Key.Key_Return


def test_the_pages_example_as_a_quick_throw_from_the_start_page(window):
    inputs = []

    def press(*presses):
        inputs.extend(key for each in presses for key in (each if isinstance(each, str) else [each]))
        keys(*presses)

    def click(widget):
        inputs.append(widget)
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)

    def type_into(form, name, text):
        click(form.editors[name].widget)
        form.editors[name].widget.setFocus(Qt.FocusReason.MouseFocusReason)
        press(text)

    press(Qt.Key.Key_F2)
    pane = window.quick_throws.widget.pane
    type_into(pane.form.target.character, "size", "1")
    type_into(pane.form.table, "distance", "7")
    press(ENTER, "65")
    click(visible(pane, "add-character"))
    press(ENTER, ENTER, "76")
    state = pane.match.state
    assert pane.match.step is None
    assert [(each.state, each.damage) for each in state.all(Figure)[1:]] == [(Condition.KNOCKED_DOWN, 3)] * 2
    assert (state.get(Profile, "target").card.size, state.get(Scenery, "projectile").destroyed) == (1, True)
    assert len(inputs) == 13


def test_a_quick_throw_takes_a_whole_card_from_a_roster(qtbot):
    rosters = sample_rosters("skirmish")
    form = UI.quick_form(HouseRules(), rosters)
    qtbot.addWidget(form)
    form.projectile.kind.set_value("ally")
    form.projectile.cards.set_value(mamut := rosters[0].members[0])
    form.target.kind.set_value("point")
    state = form.state()
    assert (state.get(Profile, "projectile").card, state.get(Figure, "projectile").team) == (mamut, "red")
    assert form.action().fits(state)
    assert not GAME.faults(state)


def test_inputs_change_only_what_they_ask_about():
    magma = sample_rosters("skirmish")[1].members[2]
    card = card_from(magma, character_values(magma) | {"resistance": 2, "traits": ("soldier", "immunity")})
    assert (card.immunity, card.weakness) == (("fire", "physical"), ("cold",))
    assert (card.resistance, card.skills, card.attacks) == ({"physical": 2}, (Skill.SOLDIER,), magma.attacks)


def test_a_match_with_miniatures_that_keeps_no_turns(sample_match, window):
    player = sample_match(board=False, rounds=2)
    keys("t", "1", "s")
    assert dialog() is not None
    keys(ENTER, "2", ENTER, "88", ENTER)
    assert (player.figure("blue-2").damage, player.figure("blue-2").state) == (3, Condition.KNOCKED_DOWN)
    visible(player.page, "state-blue-2").click()
    choose_in_menu("Standing")
    player.desk.select("blue-2")
    keys("+" * 8)
    assert player.figure("blue-2").state is Condition.STANDING
    assert notices(window) == ["Medusa enters the third Endurance zone: Stamina check"]
    player.by_hand("check-stamina")
    keys("12")
    assert player.match.done[-1].entries[0].args["result"] == "success"
    player.page.controls.nudge_score("blue", 1)
    keys("n", "11", "n", "11", "n")
    assert GAME.standing(player.match.state).winners == ("blue",)


def test_with_miniatures_a_throw_is_declared_by_clicking_the_cards(sample_match):
    player = sample_match(board=False)
    keys("t")
    for id in ("red-1", "red-2", "blue-2"):
        QTest.mouseClick(visible(player.page, f"card-{id}"), Qt.MouseButton.LeftButton)
    assert player.match.run.action == Throw(by="red-1", projectile="red-2", at="blue-2")


def test_a_quick_throw_asks_for_attack_defense_and_cover_only_if_they_are_rolled(qtbot):
    form = UI.quick_form(HouseRules(), ())
    qtbot.addWidget(form)
    inputs = ((form.thrower.character, "attack"), (form.projectile.character, "defense"), (form.table, "cover"))
    for thrown, aim, asked in (
        ("enemy", "point", [True, True, False]),
        ("ally", "point", [False, False, False]),
        ("ally", "enemy", [True, False, True]),
    ):
        form.projectile.kind.set_value(thrown)
        form.target.kind.set_value(aim)
        assert [part.editors[name].widget.isVisibleTo(form) for part, name in inputs] == asked
        assert form.state().get(Profile, "projectile").card.name == thrown.capitalize()


def test_a_quick_throw_warns_that_an_ally_beside_an_enemy_is_thrown_at_it(window):
    keys(Qt.Key.Key_F2)
    pane = window.quick_throws.widget.pane
    pane.form.projectile.kind.set_value("ally")
    pane.form.target.kind.set_value("point")
    assert [each.code for each in pane.match.step.reminders] == ["ally-sails-over", "ally-must-land-clear"]
