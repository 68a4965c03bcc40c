"""Powers, Sprays, Activate and Pass, from the side panel and on the board."""

from PySide6.QtCore import Qt
from pytest import approx

from carambola.engine.notes import note
from carambola.skirmish import edits
from carambola.skirmish.cards import Attack, Power, Reach
from carambola.skirmish.pieces import Figure, TimedModifier
from carambola.skirmish.shapes import Bestow, FreeThrow, Guard, Harm, Influence, Relocate, Special
from carambola.skirmish.turn import Phase, Turn
from support.match_window import keys
from support.skirmish_tables import blue, box, crate, giant, red

ENTER = Qt.Key.Key_Return


def power(effect, name="Knack", use="Active", **more):
    return Power(name=name, use=use, effect=effect, **{"cost": 1} | more)


def test_a_power_is_aimed_at_a_character_within_its_range(practice):
    player = practice(giant(), blue("near", 15), blue("far", 30))
    player.give("giant", powers=(power(Harm(damage=2), range=8),))
    assert player.command("power-0").detail == "1 POW · 8″"
    keys("1")
    assert [each.name for each in player.page.side.commands.commands] == ["pick-near", "leave-mode"]
    player.hover("far")
    assert player.scene.overlay.tag.text.startswith("Too far")
    player.click("near")
    assert (player.figure("near").damage, player.figure("giant").pow, player.desk.selected) == (2, 6, "giant")


def test_a_power_takes_a_chosen_friend_to_where_the_base_fits(practice):
    player = practice(red("giant", 10), red("b", 11.19), red("c", 8.81), blue("rival", 10, 24))
    player.give("giant", powers=(power(Relocate(how="place", inches=8, with_friend=True)),))
    keys("1", "2")
    player.hover((10, 30))
    assert player.scene.overlay.tag.text.startswith("Too far")
    player.click((10, 23.6))
    assert player.figure("giant").at == approx((10, 22.82), abs=0.1)
    assert player.figure("b").at == (11.19, 18) and player.figure("c").at[1] > 21


def test_a_free_throw_is_aimed_like_any_other_and_keeps_the_rounds_own(practice):
    player = practice(giant(), box("crate", 15, 22), blue("target", 18))
    player.give("giant", powers=(power(FreeThrow(strength=5), range=10, cost=3),))
    assert player.command("throw").why_not == "Nothing is in contact to grab"
    keys("1", "1", "88")
    assert (player.figure("target").damage, player.figure("giant").pow) == (3, 4)
    assert not player.figure("giant").has_thrown


def test_a_throw_shows_its_true_cost_and_only_actions_are_buttons(practice):
    player = practice(giant(), crate())
    mighty = power(Special(name="mighty-throw", amount=1), "Heave", "Passive", cost=0)
    player.give("giant", powers=(mighty, power(Guard(), "Shield", "Reactive", range=4)))
    assert player.command("throw").detail == "3 POW"
    assert not [each for each in player.page.side.commands.commands if each.name.startswith("power")]


def test_a_power_is_switched_off_at_its_own_price(practice):
    player = practice(giant(), crate())
    form = Bestow(influence=Influence(changes={"strength": 2}), lasts="switched", ends_for=1)
    player.give("giant", powers=(power(form, "Stone", cost=3),))
    keys("1")
    assert (player.command("power-0").text, player.command("power-0").detail) == ("Switch off Stone", "1 POW")
    keys("1")
    assert (player.figure("giant").pow, list(player.match.state.all(TimedModifier))) == (3, [])


def test_a_spray_is_pointed_and_stays_drawn_for_its_rolls(practice):
    player = practice(giant(), blue("one", 14), blue("two", 17), blue("aside", 14, 26))
    player.give("giant", attacks=(Attack(name="Flame", reach=Reach.SPRAY, text="Distract/2"),))
    assert "Distract/2" in player.command("attack-0").detail
    keys("1")
    player.hover((19, 18))
    assert player.marked() == {"one", "two"}
    player.click((19, 18))
    assert player.match.step and not player.scene.overlay.band.path().isEmpty()


def test_a_strategists_side_may_pass_and_a_leaders_friend_may_begin_first(sample_match):
    player = sample_match()
    for id in [each.id for each in player.match.state.all(Figure)]:
        leads = id.endswith("1")
        player.give(id, other=("Strategist", "Leadership/99") * leads, power=9 if leads else 5, powers=())
    player.desk.select(None)
    keys(ENTER)
    player.match.roll_to_end()
    first = player.match.state.get(Turn).acting
    keys("x")
    assert player.match.state.get(Turn).acting != first
    keys("2")
    pow = player.figure(player.desk.selected).pow
    keys("e")
    assert player.figure(player.desk.selected).pow == pow + 1


def test_with_miniatures_a_power_is_aimed_by_selecting_and_a_free_throw_is_listed(sample_match):
    player = sample_match(board=False)
    powers = power(Harm(damage=2), range=8), power(Relocate(inches=6), "Dash"), power(FreeThrow(), "Lift", range=9)
    player.give("blue-2", powers=(), other=())
    player.give("red-1", attacks=(), powers=powers)
    keys("1")
    player.desk.select("blue-2")
    assert player.figure("blue-2").damage == 2
    keys("2")
    assert player.match.done[-1].entries[-1].code == "move-it"
    player.desk.select(None)
    keys("t")
    assert [each.text for each in player.page.side.commands.commands if each.text.endswith("· Lift")]


def test_a_move_snaps_into_contact_only_if_its_speed_allows(sample_match):
    player = sample_match(options={"table": "empty"})
    player.give("red-1", speed=(6,), size=2, base_mm=25.4, powers=(), other=())
    player.give("blue-1", size=2, base_mm=25.4)
    with player.match.edit(note("edited", who="red-1")) as play:
        edits.place(play.state, "red-1", (10, 6))
        edits.place(play.state, "blue-1", (17.1, 6))
        edits.set_turn(play.state, phase=Phase.ACTION, acting="red")
    player.drag("red-1", (15.85, 6))
    assert player.match.step is None and player.figure("red-1").at == approx((15.85, 6), abs=0.15)
