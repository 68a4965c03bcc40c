from carambola.events.entrants import SignUp
from carambola.events.records import Entrant, Table
from support.event_play import event_of
from support.window import dialog, front_page, press
from support.workbooks import xlsx


def remarks(preview):
    return " ".join(preview.notes.item(row).text() for row in range(preview.notes.count()))


def importing(window, tmp_path):
    window.show_document(event := event_of([SignUp("Noa", "Sada"), SignUp("Teo")]))
    (tmp_path / "list.csv").write_text("Name,Club,Paid\nNoa,Noia,yes\nTeo,,\nBru,,no\n")
    front_page(window).entrants.import_sheet(tmp_path / "list.csv")
    return event, dialog()


def entrants(event):
    return [(each.name, each.club, each.notes) for each in event.state.all(Entrant)]


def test_a_sheet_imported_again_offers_to_update(window, tmp_path):
    event, preview = importing(window, tmp_path)
    assert "Noa is already entered, and will be updated: Club: Sada → Noia; Paid: yes." in remarks(preview)
    press(preview, "Import")
    assert entrants(event) == [("Noa", "Noia", "Paid: yes"), ("Teo", "", ""), ("Bru", "", "Paid: no")]
    model = front_page(window).entrants.grid.model()
    notes = model.index(0, model.columnCount() - 2)
    model.setData(notes, notes.data() + " · Arrives late")
    assert entrants(event)[2] == ("Bru", "", "Paid: no\nArrives late")


def test_a_repeated_name_can_be_someone_else(window, tmp_path):
    event, preview = importing(window, tmp_path)
    preview.repeats.set_value(False)
    assert "updated" not in remarks(preview)
    press(preview, "Import")
    assert [each[:2] for each in entrants(event)] == [("Noa", "Sada"), ("Teo", ""), ("Noa", "Noia"), ("Bru", "")]


def test_a_sheet_a_round_is_previewed_whole_with_its_doubts(window, tmp_path):
    sheets = {"R1": "P1,P2,VP1,VP2\nNoa,Teo,4,2", "R2": "P1,P2,VP1,VP2\nNoa,,,\n,Teo,,"}
    (tmp_path / "Copa.xlsx").write_bytes(xlsx(sheets))
    window.open_path(tmp_path / "Copa.xlsx")
    preview = dialog()
    assert [picker.currentText() for picker in preview.pickers] == ["Entrant", "Entrant 2", "Score", "Score 2", "Round"]
    assert "given a bye: Noa; Teo" in remarks(preview)
    press(preview, "Import")
    assert [table.round for table in front_page(window).document.state.all(Table)] == [1, 2, 2]
