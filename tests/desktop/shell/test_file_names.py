import pytest

from carambola_desktop.look.dialogs import choose_new_file
from support.event_play import event_of
from support.window import dialog, pick_file, press

SHEETS = "CSV (*.csv);;Excel (*.xlsx)"


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        ("Torneo St. Feliu", "Torneo St. Feliu.carambola"),
        ("Liga 2026.1", "Liga 2026.1.carambola"),
        ("Vol. 2.CARAMBOLA", "Vol. 2.CARAMBOLA"),
        ("copa.json", "copa.json"),
    ],
)
def test_a_saved_file_always_has_its_ending(window, tmp_path, typed, saved):
    window.show_document(event_of(2))
    window.save()
    pick_file(tmp_path / typed)
    assert [path.name for path in tmp_path.iterdir()] == [saved]


def test_the_completed_name_replaces_a_file_only_on_request(window, tmp_path):
    (earlier := tmp_path / "Torneo St. Feliu.carambola").write_text("last year's")
    window.show_document(event_of(2))
    window.save()
    pick_file(tmp_path / "Torneo St. Feliu")
    assert earlier.read_text() == "last year's"
    press(dialog(), "Replace it")
    assert "carambola-event" in earlier.read_text()


@pytest.mark.parametrize("typed", ["St. Feliu", "Feliu"])
def test_an_export_gets_the_ending_of_the_chosen_kind(window, tmp_path, typed):
    chosen = []
    choose_new_file(window, "Export", SHEETS, "a.csv", chosen.append).filterSelected.emit("Excel (*.xlsx)")
    pick_file(tmp_path / typed)
    assert chosen == [tmp_path / f"{typed}.xlsx"]


@pytest.mark.parametrize(
    ("title", "stem"), [("🏆" * 200, "🏆" * 50), ("杯" * 200, "杯" * 66), ("A/B\n?", "A-B--"), ("..", "Carambola")]
)
def test_a_suggested_name_is_one_that_a_disk_takes(window, tmp_path, title, stem):
    chosen = []
    choose_new_file(window, "Export", SHEETS, f"{title}.csv", chosen.append, tmp_path).accept()
    assert chosen == [tmp_path / f"{stem}.csv"]
