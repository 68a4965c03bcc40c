"""Reactions, picks, re-rolls, Overloads and what is in force, by mouse and keyboard."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox
from pytest import approx

from carambola.engine.openings import Habits
from carambola.skirmish.cards import Attack, Card, Power, Reach, Squad, Zone
from carambola.skirmish.characters import Character
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.pieces import Condition, Figure
from carambola.skirmish.shapes import Bestow, Cancel, FreeThrow, Influence, Relocate, Special
from carambola_desktop.look.forms import Form
from carambola_desktop.match.quick_throw import QuickThrow
from support.match_window import keys
from support.skirmish_tables import blue, giant
from support.window import dialog, words

SIXTH_SENSE = Power(name="Sixth Sense", cost=1, use="Reactive", effect=Cancel(check="agility"))


@pytest.fixture
def duel(practice):
    """The giant has a gun, and the first enemy on the list is the target."""

    def lay_out(text="", *, own=None, **target):
        player = practice(giant(), blue("target", 16), blue("second", 16, 20), blue("third", 16, 16))
        player.give("target", **target)
        gun = Attack(name="Gun", reach=Reach.RANGED, range=12, text=text)
        player.give("giant", attacks=(gun,), **own or {})
        return player

    return lay_out


def fill_in(**values):
    dialog().findChildren(Form)[0].set_values(values)
    dialog().accept()


def test_a_reaction_is_one_key_and_its_dice_and_says_what_it_buys(duel, qtbot):
    player = duel(powers=(SIXTH_SENSE,))
    keys("1", "1")
    assert player.match.step.owner == "blue"
    qtbot.waitUntil(lambda: len(player.desk.option_odds) == 2)
    assert player.desk.option_odds[0] != player.desk.option_odds[1]
    keys("2", "12")
    assert player.match.step is None
    assert (player.figure("target").damage, player.figure("target").pow) == (0, 6)


@pytest.mark.parametrize(("habit", "next_step"), [("always", "agility"), ("never", "hit")])
def test_a_reaction_is_set_to_always_or_never_in_mid_attack_and_back_from_the_character(duel, habit, next_step):
    player = duel(powers=(SIXTH_SENSE,))
    keys("1", "1", "h")
    fill_in(**{"rule-1": habit})
    assert player.match.step.name == next_step
    player.match.cancel()
    player.desk.select("target")
    player.command("habits").run()
    fill_in(**{"rule-1": "ask"})
    assert player.match.state.get(Habits, "target").rules == {}


def test_a_piece_is_picked_by_a_click(duel):
    player = duel("Ricochet")
    keys("1", "1", "88")
    player.click("giant")
    assert player.match.step.name == "choose"
    player.click("third")
    assert player.match.step.pieces == ("third",)


def test_a_point_is_picked_by_a_click_and_can_be_gone_back_to(duel):
    player = duel(powers=(Power(name="Blink", use="Reactive", effect=Relocate(how="place", inches=4)),))
    keys("1", "1", "2")
    player.click((30, 18))
    assert player.match.step.name == "choose"
    player.click((19, 18))
    assert player.desk.state.get(Figure, "target").at == approx((19, 18), abs=0.1)
    keys(Qt.Key.Key_Backspace)
    assert player.match.step.name == "choose"


def test_overloads_exclude_and_need_each_other(duel):
    player = duel("Overload: Stun/1")
    keys("1", "1", "a", "s")
    assert player.desk.declared.spends == ("effect-hit",)
    player.match.cancel()
    player.give("giant", other=("Energy",))
    keys("1", "1")
    again = player.page.findChild(QCheckBox, "overload-hit-again")
    assert not again.isVisible()
    keys("a")
    again.click()
    assert player.desk.declared.spends == ("overload-hit", "overload-hit-again")
    keys("a")
    assert player.desk.declared.spends == ()


def test_one_die_is_rolled_again_a_critical_called_and_a_push_rolled(duel):
    player = duel("Push 1D8", own={"other": ("Sharpshooter",)})
    keys("1", "1", "81", Qt.Key.Key_Return)
    assert "Kept: 8" in words(player.page.side)
    keys("7", "c")
    assert "more than" not in words(player.page.side.wizard.page)
    keys("3")
    assert (player.figure("target").damage, player.figure("target").at) == (3, approx((19, 18)))


def test_a_rule_left_by_hand_comes_before_the_roll_and_is_applied_with_adjust(duel, qtbot):
    player = duel("One more on a Tuesday")
    assert "By hand: One more on a Tuesday" in player.command("attack-0").detail
    keys("1", "1")
    assert "One more on a Tuesday" in player.page.side.wizard.by_hand.text()
    qtbot.waitUntil(lambda: player.page.odds.odds is not None)
    assert player.page.odds.precision.text() == "These figures leave out Gun"
    keys("88")
    player.page.side.finished.findChild(type(player.page.side.finished.back_button), "adjust-finished").click()
    fill_in(more_damage=1)
    assert player.figure("target").damage == 3
    player.match.undo()
    assert player.figure("target").damage == 0


def test_what_is_in_force_shows_on_the_token_in_the_panel_and_as_an_area(duel):
    aura = Bestow(whom="everyone", influence=Influence(changes={"attack": -1}))
    tokens = Power(name="Drone", use="Active", effect=Special(name="spotters", amount=3))
    player = duel(own={"powers": (Power(name="Gloom", use="Active", range=4.4, effect=aura), tokens)})
    keys("2")
    assert [player.scene.pieces[id].look.marks for id in ("target", "second")] == [("bad",), ()]
    assert "Gloom: −1 Attack (within 4.4″, until the round ends)" in player.page.controls.describe("target")
    keys("3")
    player.click((10, 10))
    assert sorted(is_token for *_, is_token in player.scene.areas.discs) == [False, False, True]
    keys("n")
    assert player.scene.pieces["target"].look.marks == ()


def test_a_timed_modifier_changes_damage_or_every_defense(duel):
    player = duel()
    for stat in ("damage", "defenses"):
        player.by_hand("add-modifier")
        fill_in(stat=stat, amount=2)
    attacker = Character(player.match.state, "giant")
    assert attacker.stat("mental_defense") == attacker.stat("defense") == 18
    player.command("attack-0").run()
    player.command("pick-target").run()
    keys("88")
    assert player.figure("target").damage == 4


def test_damage_set_by_hand_into_the_third_zone_brings_the_stamina_check(duel):
    player = duel(endurance=(2, 2, 20))
    player.desk.select("target")
    player.by_hand("edit-piece")
    fill_in(damage=4)
    assert player.scene.pieces["target"].look.health_tone == "bad"
    player.command("stamina-target").run()
    keys("88")
    assert player.figure("target").state is Condition.KO
    assert not [each for each in player.page.side.commands.commands if each.name.startswith("stamina")]


def test_loose_characters_are_offered_once_and_start_with_their_zones_pow(duel, window):
    brute = Card(name="Brute", power=10, zones=(Zone(changes={"power": -2}), Zone(), Zone()))
    library = window.host.library_file.library()
    library.put_members("skirmish", {}, [brute, Card(name="Stray")])
    library.add_team("skirmish", Squad(name="Club", members=(brute,)))
    player = duel()
    player.by_hand("add-character")
    presets = dialog().findChild(QComboBox)
    names = [presets.itemText(index) for index in range(presets.count())]
    assert [name for name in names if name.startswith(("Brute", "Stray"))] == ["Brute", "Stray"]
    presets.setCurrentIndex(names.index("Brute"))
    presets.activated.emit(presets.currentIndex())
    dialog().accept()
    assert player.match.state.get(Figure, player.desk.selected).pow == 8


def test_quick_throw_takes_a_loose_cards_free_throw_and_its_targets_reaction(window):
    mover = Card(name="Mover", strength=1, powers=(Power(name="Lift", range=10, effect=FreeThrow(strength=5)),))
    window.host.library_file.library().put_members("skirmish", {}, [mover, Card(name="Wary", powers=(SIXTH_SENSE,))])
    quick = QuickThrow(window, window.host, ("skirmish", HouseRules(), []))
    quick.show()
    form, match = quick.pane.form, quick.pane.match
    form.thrower.cards.setCurrentText("Mover")
    form.target.cards.setCurrentText("Wary")
    assert (match.step.name, form.target.rules.text()) == ("refusal", "Sixth Sense")
    form.power.setCurrentIndex(1)
    form.power.activated.emit(1)
    assert (match.step.name, match.step.who) == ("use", "target")
