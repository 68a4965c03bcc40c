from carambola.brutal_ball.sheets import Sheet
from carambola.library.shelf import ImportedTeam
from support.window import front_page


def test_an_edit_does_not_walk_the_current_row_down_the_list(qtbot, window):
    window.show_library()
    page = front_page(window)
    teams = [Sheet(name=f"Team {number:03}") for number in range(100)]
    first, *_ = page.library.take_in(ImportedTeam("brutal-ball", "League", (), (), teams)).teams
    moves = []
    page.sidebar.list.selectionModel().currentChanged.connect(lambda: moves.append(1))
    for name in ("A", "B", "Z"):
        page.library.change_team(first, name=name)
    assert len(moves) <= 6
    assert page.sidebar.list.currentItem().text(0) == "Z"
