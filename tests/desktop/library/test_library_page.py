import pytest
from pypdf import PdfReader
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QLineEdit, QRadioButton

from carambola.brutal_ball.sheets import Profile, Sheet
from carambola.files.teams import sample_rosters
from carambola.games import GAME_TITLES
from carambola.library.importing import read_members
from carambola.library.store import KeptMember, open_library
from carambola.skirmish.cards import Attack, Card, Power, Squad, Zone
from carambola.skirmish.shapes import Trait
from carambola_desktop.games import shelf_ui_for
from carambola_desktop.library.member_model import MemberModel
from carambola_desktop.library.sidebar import Place
from carambola_desktop.printing.output import save_pdf
from carambola_desktop.skirmish.library.card_face import photo_of
from support.battlescribe import catalogue, character, links, save, system
from support.window import dialog, front_page, notices, pick_file, press, words

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def page(window):
    window.show_library()
    return front_page(window)


@pytest.fixture
def squad(page):
    page.library.add_team("skirmish", Squad(name="Quarry", members=[Card(name="Boulder"), Card(name="Pebble")]))
    return lambda: page.library.rosters("skirmish")[0]


@pytest.fixture
def sheet(page):
    page.library.add_team("brutal-ball", Sheet(name="Baches", members=[Profile(name="Maña"), Profile(name="Roca")]))
    return lambda: page.library.rosters("brutal-ball")[0]


@pytest.fixture
def type_in(qtbot):
    def typed(box, text):
        box.selectAll()
        qtbot.keyClick(box, Qt.Key.Key_Delete)
        qtbot.keyClicks(box, text)
        qtbot.keyClick(box, Qt.Key.Key_Return)

    return typed


def names(members):
    return [member.name for member in members]


def paste(qtbot, page, text):
    QApplication.clipboard().setText(text)
    qtbot.keyClick(page.view.table, Qt.Key.Key_V, CONTROL)


def test_from_a_catalogue_to_a_team_by_keyboard(page, tmp_path, qtbot, own_home):
    entries = [
        character(name, links("fly", "grumpy"), level=30, values={"Character Name": name})
        for name in ("Boulderbuster", "Pebble", "The Boulder")
    ]
    save(tmp_path / "game.gst", system())
    page.window().open_path(save(tmp_path / "quarry.catz", catalogue(*entries)))
    assert "3 cards were added." in notices(page.window())
    assert "Grumpy" in page.report.remarks.toPlainText()
    press(page, "Build a team…")
    picker = dialog()
    for search in ("boulder", "peb"):
        qtbot.keyClicks(picker.filter.search, search)
        qtbot.keyClick(picker.filter.search, Qt.Key.Key_Return)
    assert "60 of 50 Levels" in words(picker)
    qtbot.keyClick(picker.filter.search, Qt.Key.Key_Return)
    assert "Not legal, but it can still be played" in words(page)
    page.host.secure()
    (team,) = open_library(own_home).rosters("skirmish")
    assert names(team.members) == ["Pebble", "The Boulder"]
    assert page.host.library_rosters("skirmish") == [team]


def test_teams_are_made_renamed_duplicated_and_deleted_with_undo(page, type_in):
    press(page, "New team")
    type_in(page.name, "<b>A&B</b>")
    press(page, "Duplicate the team")
    assert names(page.library.rosters("skirmish")) == ["<b>A&B</b>", "<b>A&B</b> (2)"]
    press(page, "Delete")
    assert (page.name.text(), page.describe_undo()) == ("<b>A&B</b>", "Delete <b>A&B</b> (2)")
    page.window().undo()
    assert page.name.text() == "<b>A&B</b> (2)"


def test_changing_a_sample_makes_a_copy_and_keeps_the_place(page, type_in):
    sample = sample_rosters("skirmish")[0]
    page.view.table.choose(["2"])
    type_in(page.view.editor.fields["strength"].box, "9")
    (copy,) = page.library.rosters("skirmish")
    assert copy.members[2] == sample.members[2].but(strength=9) != sample.members[2]
    assert (page.place.kind, page.view.editor.card) == ("team", copy.members[2])


def test_the_card_is_typed_into(page, squad, type_in):
    typed = {"speed": "5 9 14", "boxes_2": "2", "zone_2": "-1 power, -fly, sulks", "base_mm": "32,5", "level": "44"}
    for field, text in (typed | {"alignments": "villano"}).items():
        type_in(page.view.editor.fields[field].box, text)
    card = squad().members[0]
    assert (card.speed, card.endurance, card.base_mm, card.alignments) == ((5, 9, 14), (6, 4, 2), 32.5, ("Villain",))
    assert (card.zones[2].changes, card.zones[2].loses) == ({"power": -1}, ("fly",))
    assert "By hand: sulks" in words(page)
    assert "1 over the limit" in words(page)


def test_a_bad_value_is_explained_and_changes_nothing(page, squad, type_in):
    box = page.view.editor.fields["size"].box
    type_in(box, "0")
    assert (box.text(), squad().members[0].size) == ("2", 2)
    assert "Size: it must be from 1 to 99, not 0" in notices(page.window())


def test_typing_that_was_not_finished_goes_to_the_card_it_was_typed_on(page, squad, qtbot):
    box, table = page.view.editor.fields["real_name"].box, page.view.table
    box.setFocus()
    qtbot.keyClicks(box, "Ada")
    qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=table.visualRect(table.rows.index(1, 0)).center())
    assert [card.real_name for card in squad().members] == ["Ada", ""]
    assert page.view.editor.card.name == "Pebble"


def test_attacks_powers_and_skills(page, squad):
    for adding, name in (("Add an attack…", "Punch"), ("Add a power…", "Rally")):
        press(page, adding)
        dialog().accept()
        assert "It needs a name." in words(dialog())
        dialog().findChild(QLineEdit, "name").setText(name)
        dialog().accept()
    press(page, "Edit the skills…")
    dialog().skills.set_traits([Trait(name="fly"), Trait(name="resistance", amount=2, of="fire")])
    dialog().accept()
    skills = {"skills": ["fly"], "resistance": {"fire": 2}}
    assert squad().members[0] == Card(
        name="Boulder", attacks=[Attack(name="Punch")], powers=[Power(name="Rally")], **skills
    )
    press(page, "Remove Punch")
    assert squad().members[0].attacks == ()


def test_a_photo_is_made_small_and_square(page, squad, tmp_path):
    picture = QImage(1200, 1600, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.red)
    picture.save(str(tmp_path / "photo.png"))
    (tmp_path / "text.png").write_text("hello")
    press(page, "Photo for the token")
    pick_file(tmp_path / "photo.png")
    page.view.editor.set_photo(tmp_path / "text.png")
    photo = photo_of(squad().members[0])
    assert (photo.width(), photo.height(), photo.pixelColor(9, 9).red() > 240) == (256, 256, True)
    assert "text.png is not a picture" in notices(page.window())[-1]


def test_members_are_moved_duplicated_and_removed(page, squad, qtbot):
    press(page, "Move down")
    press(page, "Duplicate the selected")
    assert names(squad().members) == ["Pebble", "Boulder", "Boulder (2)"]
    qtbot.keyClick(page.view.table, Qt.Key.Key_Delete)
    assert (names(squad().members), page.view.editor.card.name) == (["Pebble", "Boulder"], "Boulder")


def test_search_and_filter(page):
    cards = [Card(name="Ágata", alignments=["Hero"]), Card(name="Boulder", real_name="Agatha", alignments=["Villain"])]
    page.library.put_members("skirmish", {}, [*cards, Card(name="Pebble", skills=["fly"])])
    page.show_place(Place("skirmish", "loose"))
    view = page.view
    for search, tag, expected in (
        ("agat", None, ["Ágata", "Boulder"]),
        ("agat", "Villain", ["Boulder"]),
        ("fly", None, ["Pebble"]),
    ):
        view.filter.search.setText(search)
        view.filter.tag.set_value(tag)
        assert names(view.table.visible().values()) == expected
    press(page, "Remove the selected")
    assert names(page.library.kept(KeptMember, "skirmish")) == ["Ágata", "Boulder"]
    sample = sample_rosters("skirmish")[1]
    page.sidebar.search.setText(sample.members[0].name)
    listed = [page.sidebar.list.topLevelItem(index).text(0) for index in range(page.sidebar.list.topLevelItemCount())]
    assert listed == ["Characters", "Sample teams", sample.name]


def test_the_sheet_is_typed_into_and_shows_its_value(page, sheet):
    rows = page.view.table.rows
    assert rows.setData(rows.index(0, 1), "grande") and rows.setData(rows.index(0, 2), "9")
    assert not rows.setData(rows.index(0, 3), "many")
    assert sheet().members[0] == Profile(name="Maña", size="large", move=9)
    assert "130 gold" in words(page)
    assert "Maña, Run (CO): a number is needed, not “many”" in notices(page.window())


def test_cells_are_pasted_from_the_current_one_or_not_at_all(page, sheet, qtbot):
    page.view.table.choose(["1"], 2)
    paste(qtbot, page, "7\t3\n8\tx\n")
    assert sheet().members[1].move == 6
    assert "Row 2, column B (Run (CO))" in notices(page.window())[-1]
    paste(qtbot, page, "7\t3\n8\t4\n")
    assert [(player.move, player.run) for player in sheet().members] == [(6, 2), (7, 3), (8, 4)]


@pytest.mark.parametrize("game", GAME_TITLES)
def test_members_are_copied_whole_into_another_team(page, qtbot, game):
    page.show_place(Place(game, "sample", "0"))
    page.view.table.selectAll()
    qtbot.keyClick(page.view.table, Qt.Key.Key_C, CONTROL)
    press(page, "New team")
    press(page, "Paste from a spreadsheet")
    dialog().accept()
    assert page.library.rosters(game)[0].members == sample_rosters(game)[0].members


def test_a_spreadsheet_is_corrected_in_the_preview_before_anything_is_imported(page, tmp_path, qtmodeltester):
    (tmp_path / "baches.csv").write_text("Nombre;Talla;MO;Veloz\nAna;grande;x;4\nBea;vasto;6;3\n", encoding="utf-8")
    page.window().open_path(tmp_path / "baches.csv")
    preview = dialog()
    qtmodeltester.check(preview.model)
    assert preview.notes.item(0).text() == "Row 2, column C (MO): a number is needed, not “x”"
    assert not preview.accept_button.isEnabled()
    preview.notes.setCurrentRow(0)
    preview.model.setData(preview.view.currentIndex(), "7")
    preview.model.setData(preview.model.index(2, 0), Qt.CheckState.Unchecked, Qt.ItemDataRole.CheckStateRole)
    preview.pickers[3].set_value("run")
    assert not page.library.done
    press(preview, "Import")
    assert page.library.rosters("brutal-ball") == [
        Sheet(name="baches", members=[Profile(name="Ana", size="large", move=7, run=4)])
    ]
    assert "usual values stand in" in page.report.remarks.toPlainText()


def test_the_preview_of_pasted_rows_names_the_stats_that_they_lack(page, squad, qtbot):
    paste(qtbot, page, "Name\tLevel\nFlint\t9\n")
    assert "usual values stand in for them: Power, Speed" in dialog().notes.item(0).text()


def test_modifiers_too_long_for_their_box_are_written_out(page):
    worst = Zone(changes={"attack": -2, "power": -2, "willpower": -1})
    page.library.add_team("skirmish", Squad(name="Quarry", members=[Card(name="Flint", zones=(Zone(), Zone(), worst))]))
    notes = [note.text() for note in page.view.editor.findChildren(QLabel) if note.isVisibleTo(page)]
    assert "-2 Attack, -2 Power, -1 Willpower" in notes


def test_the_row_of_headers_can_be_chosen(page, tmp_path, qtmodeltester):
    (tmp_path / "a.csv").write_text("Who,How\nAna,Big\n")
    page.import_path(tmp_path / "a.csv")
    preview = dialog()
    qtmodeltester.check(preview.model)
    preview.header.setValue(1)
    preview.pickers[0].set_value("name")
    assert [row.values for row in preview.model.table.checked()] == [{"name": "Ana"}]


def test_a_file_that_cannot_be_read_is_explained(page, tmp_path):
    (tmp_path / "quarry.cat").write_text("<catalogue><a></catalogue>")
    page.import_path(tmp_path / "quarry.cat")
    assert "quarry.cat: line 1, column 17: the XML is damaged here." in words(dialog())
    assert not page.library.done


@pytest.mark.parametrize(("ending", "option"), [("json", 0), ("xlsx", 1), ("csv", 2)])
def test_export(page, sheet, tmp_path, ending, option):
    press(page, "Export…")
    dialog().findChildren(QRadioButton)[option].click()
    dialog().accept()
    assert dialog().defaultSuffix() == ending
    pick_file(tmp_path / f"team.{ending}")
    assert list(read_members(tmp_path / f"team.{ending}").rosters) == [sheet()]


@pytest.mark.parametrize("game", GAME_TITLES)
def test_the_model_keeps_qts_contract(qtmodeltester, game):
    model = MemberModel(shelf_ui_for(game))
    qtmodeltester.check(model)
    members = sample_rosters(game)[0].members
    for shown in (members[:2], members[1:3], members, ()):
        model.show({str(index): member for index, member in enumerate(shown)})
        assert model.rowCount() == len(shown)
        qtmodeltester.check(model)


def printed(report, path, paper):
    save_pdf(report, path, paper)
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("game", GAME_TITLES)
def test_print_outs_name_everyone(qapp, tmp_path, game, paper):
    ui, sample = shelf_ui_for(game), sample_rosters(game)[0]
    members = (sample.members[0].but(name="<b>Ana</b>"), *sample.members[1:4])
    (cards,) = printed(ui.cards("Team", members), tmp_path / "cards.pdf", paper)
    sheet = printed(ui.team_sheet("Team", members, sample), tmp_path / "sheet.pdf", paper)[0]
    assert all(name in cards and name in sheet for name in names(members))
    assert ui.shelf.verdict(sample).summary in sheet


def test_a_long_card_goes_on_to_another_and_loses_nothing(qapp, tmp_path):
    powers = [
        Power(name=f"Trick {index} " + "long " * index, text="Words and words. " * 9 + f"End{index}.")
        for index in range(20)
    ]
    text = " ".join(
        printed(shelf_ui_for("skirmish").cards("", [Card(name="A", powers=powers)]), tmp_path / "a.pdf", "a4")
    )
    assert all(f"End{index}." in text for index in range(20))


def test_the_print_dialog_offers_the_sheet_and_the_cards(page, squad, tmp_path):
    press(page, "Print…")
    (what,) = (box for box in dialog().findChildren(QComboBox) if box.accessibleName() == "What to print")
    what.setCurrentText("Cards")
    dialog().export(tmp_path / "cards.pdf")
    assert "Quarry" not in (text := PdfReader(tmp_path / "cards.pdf").pages[0].extract_text())
    assert "Pebble" in text


@pytest.mark.parametrize("game", GAME_TITLES)
def test_the_page_fits_a_small_laptop_in_spanish(window, game):
    window.appearance.choose_language("es")
    window.show_library()
    QApplication.processEvents()
    page = front_page(window)
    page.show_place(Place(game, "sample", "0"))
    page.duplicate()
    QApplication.processEvents()
    assert page.minimumSizeHint().width() <= 1366
    assert page.minimumSizeHint().height() <= 640


def test_a_new_character_is_named_by_typing(page, squad, qtbot):
    press(page, "New character")
    qtbot.keyClicks(page.focusWidget(), "Flint")
    qtbot.keyClick(page.focusWidget(), Qt.Key.Key_Tab)
    assert names(squad().members) == ["Boulder", "Pebble", "Flint"]


def test_a_loose_player_stays_current_when_a_new_name_moves_him(page, qtbot):
    page.library.put_members("brutal-ball", {}, [Profile(name="Ana"), Profile(name="Bea")])
    page.show_place(Place("brutal-ball", "loose"))
    table = page.view.table
    table.setFocus()
    table.edit(table.currentIndex())
    qtbot.keyClicks(page.focusWidget(), "Zoe")
    qtbot.keyClick(page.focusWidget(), Qt.Key.Key_Tab)
    assert names(table.visible().values()) == ["Bea", "Zoe"]
    assert names(table.chosen().values()) == ["Zoe"]


def test_a_file_dropped_on_the_card_is_imported(page, tmp_path, qtbot):
    dropped, box, handle = QMimeData(), page.view.editor.fields["name"].box, page.window().windowHandle()
    dropped.setUrls([QUrl.fromLocalFile(save(tmp_path / "quarry.cat", catalogue(character("Boulder"))))])
    QApplication.processEvents()
    how = (Qt.DropAction.CopyAction, dropped, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for event in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(handle, event(box.mapTo(page.window(), box.rect().center()), *how))
    qtbot.waitUntil(lambda: names(page.library.kept(KeptMember, "skirmish")) == ["Boulder"])
