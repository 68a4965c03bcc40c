import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QComboBox, QWidget

from carambola.skirmish.cards import Attack, Card, HeldCard, Power, Squad
from carambola.skirmish.library.legality import verdict
from carambola.skirmish.recognition.attack_rules import rules_of_attack
from carambola.skirmish.shapes import Bestow, Cancel, FreeThrow, Heal, Influence, Trait
from carambola_desktop.games import shelf_ui_for
from carambola_desktop.look.forms import NumberBox
from carambola_desktop.printing.output import save_pdf
from carambola_desktop.skirmish.library.shape_forms import ShapeForm
from support.skirmish_cards import known_shapes
from support.window import dialog, front_page, press, words

MEND = Power(name="Mend", cost=2, use="Active (A)", text="An ally in contact heals 2 damage.")
MUTTER = Power(name="Mutter", cost=1, use="Once it rains", text="Everyone feels uneasy.")
SPIT = Attack(name="Spit", stun=1, text="Distract / 2, Overload: +2 DMG; Nature/Type: Energy / Fire or Acid")
BOULDER = Card(
    name="Boulder",
    attacks=[SPIT],
    powers=[MEND, MUTTER],
    other=["Cruel: Its text.", "Distract/2 (Effect): A definition.", "Grumpy: It sulks."],
)


@pytest.fixture
def page(window):
    window.show_library()
    front_page(window).library.add_team("skirmish", Squad(name="Quarry", members=[BOULDER]))
    return front_page(window)


def squad(page):
    return page.library.rosters("skirmish")[-1]


def shown(page):
    assert dialog() is None
    return words(page)


def named(kind, name):
    return next(each for each in dialog().findChildren(kind) if each.accessibleName() == name and each.isVisible())


def choose(name, text):
    box = named(QComboBox, name)
    assert box.findText(text) >= 0
    box.setCurrentIndex(box.findText(text))
    box.activated.emit(box.currentIndex())


def test_a_power_is_built_from_lists_and_said_in_a_sentence(page):
    press(page, "Add a power…")
    named(QWidget, "Name").setText("Glare")
    choose("What it does", "Lasting change")
    dialog().accept()
    assert "Choose what the power does." in words(dialog())
    choose("On whom", "One enemy")
    choose("Resisted by", "Willpower")
    named(NumberBox, "Range").setValue(6)
    choose("It gives: Change a stat…", "Attack")
    named(NumberBox, "Attack").setValue(-2)
    choose("It gives: Add a state…", "Cannot move")
    sentence = "One enemy within 6″ gets −2 to Attack and “Cannot move” until the end of the round, unless it passes"
    assert sentence in words(dialog())
    dialog().accept()
    influence = Influence(changes={"attack": -2}, traits=[Trait(name="cannot-move")])
    effect = Bestow(whom="enemy", resisted_by="willpower", influence=influence)
    assert squad(page).members[0].powers[2] == Power(name="Glare", range=6, effect=effect)
    assert sentence in shown(page)


def test_every_known_shape_comes_out_of_its_form_as_it_went_in(qtbot):
    for shape in known_shapes():
        form = ShapeForm(shape)
        qtbot.addWidget(form)
        assert (form.shape(), form.problem()) == (shape, None)


@pytest.mark.parametrize("opening", ["Edit Mend", "Edit Mutter", "Edit Spit", "Edit the skills…"])
def test_applying_with_no_change_changes_nothing(page, opening):
    press(page, opening)
    dialog().accept()
    assert (dialog(), squad(page).members[0]) == (None, BOULDER)


def test_an_imported_power_opens_with_its_shape(page):
    press(page, "Edit Mend")
    assert named(QComboBox, "What it does").currentText() == "Healing"
    named(NumberBox, "Damage healed").setValue(3)
    dialog().accept()
    assert squad(page).members[0].powers[0] == MEND.but(effect=Heal(whom="friend", amount=3))


def test_a_power_left_by_hand_is_marked_until_it_is_given_a_shape(page):
    assert "By hand: Everyone feels uneasy." in shown(page)
    press(page, "Edit Mutter")
    choose("What it does", "Free Grab and Throw")
    dialog().accept()
    assert "It needs a range." in words(dialog())
    named(NumberBox, "Range").setValue(5)
    dialog().accept()
    assert squad(page).members[0].powers[1] == MUTTER.but(range=5, effect=FreeThrow())
    assert "By hand: Everyone" not in shown(page)


def test_a_cancel_is_made_reactive(page):
    press(page, "Edit Mutter")
    choose("What it does", "Cancel an attack")
    dialog().accept()
    assert squad(page).members[0].powers[1] == MUTTER.but(use="Reactive", effect=Cancel())


def test_effects_are_added_to_an_imported_attack(page):
    press(page, "Edit Spit")
    choose("On a Critical: Add an effect…", "Knocked Down")
    press(dialog(), "Remove Stun")
    dialog().accept()
    attack = squad(page).members[0].attacks[0]
    assert rules_of_attack(attack).types == ("fire", "acid")
    assert (attack.stun, attack.text) == (0, "Distract/2; Overload: +2 damage; Critical: Knocked Down")
    assert "Physical / Fire or Acid" in shown(page)


def test_skills_are_picked(page):
    press(page, "Edit the skills…")
    for skill in ("Leadership", "Fly", "Fly", "Comrade"):
        choose("In force: Add a skill…", skill)
    dialog().accept()
    assert "Say what Comrade concerns." in words(dialog())
    named(QWidget, "What Comrade concerns").setText("Pebble")
    dialog().accept()
    assert "Fly · Cruel · Leadership/4 · Comrade (Pebble)" in shown(page)
    assert "By hand: Grumpy: It sulks." in shown(page)
    assert "A definition" not in shown(page)


def test_a_skill_is_picked_by_typing_and_never_by_a_stray_key(page, qtbot):
    press(page, "Edit the skills…")
    skills, box = dialog().skills, named(QComboBox, "In force: Add a skill…")
    qtbot.keyClick(box, "s")
    assert skills.traits() == [Trait(name="cruel")]
    qtbot.keyClicks(box.view(), "te")
    qtbot.keyClick(box.view(), Qt.Key.Key_Return)
    assert skills.traits() == [Trait(name="cruel"), Trait(name="stealth")]


def test_a_printed_card_keeps_skills_effects_and_the_by_hand_apart(qapp, tmp_path):
    built = Power(name="Sap", effect=Heal(amount=3))
    report = shelf_ui_for("skirmish").cards("", [BOULDER.but(powers=(MUTTER, built))])
    save_pdf(report, tmp_path / "cards.pdf", "a4")
    text = " ".join(PdfReader(tmp_path / "cards.pdf").pages[0].extract_text().split())
    parts = ["Cruel By hand: Grumpy Spit", "Stun/1, Distract/2", "By hand: Everyone", "This character heals 3 damage."]
    assert [part for part in parts if part not in text] == []
    assert "(Effect)" not in text


def test_a_team_card_is_bought_and_given_to_three(page):
    names = ("Thor", "Hulk", "Black Widow", "Hawkeye", "Vision")
    page.library.add_team("skirmish", Squad(name="Five", members=[Card(name=name) for name in names]))
    assert "It qualifies for Mighty Avengers" in shown(page)
    press(page, "Team cards…")
    assert not named(QAbstractButton, "Dark Avengers (1 Level)").isEnabled()
    for name in ("Mighty Avengers (3 Levels)", *names[1:4]):
        press(dialog(), name)
    assert not named(QAbstractButton, "Thor").isEnabled()
    dialog().accept()
    assert squad(page).team_cards == (HeldCard(name="mighty-avengers", given_to=names[1:4]),)
    assert (squad(page).bonus_levels, verdict(squad(page)).cost) == (3, 38)


def test_a_roster_imported_earlier_does_not_pay_or_gain_twice(page):
    members = [Card(name=name) for name in ("Thor", "Black Widow", "Hawkeye", "Vision")]
    members.append(Card(name="Hulk", other=["+1 to Power: Lasting."]))
    notes = "• The Mighty Avengers (Team Bonus)\nLevel: 3"
    page.library.add_team("skirmish", Squad(name="Five", members=members, bonus_levels=3, notes=notes))
    press(page, "Team cards…")
    press(dialog(), "Mighty Avengers (3 Levels)")
    dialog().accept()
    assert (squad(page).bonus_levels, squad(page).team_cards[0].given_to) == (3, ("Hulk",))
    assert squad(page).members[4].other == ()
