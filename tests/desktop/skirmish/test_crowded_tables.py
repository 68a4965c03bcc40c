"""What keeps a melee, and a long card, readable on a small screen."""

from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from carambola.engine.notes import note
from carambola.skirmish import edits
from carambola.skirmish.cards import Attack, Power
from carambola.skirmish.pieces import Scenery
from carambola_desktop.board.token import initials
from carambola_desktop.skirmish.board.units import to_scene
from carambola_desktop.skirmish.intent import Placing
from support.match_window import keys, visible
from support.skirmish_tables import blue, box, crate, giant
from support.window import dialog, words

ENTER = Qt.Key.Key_Return


def on_screen(player, item):
    return item.deviceTransform(player.page.board.view.viewportTransform()).mapRect(item.shape().boundingRect())


def test_names_cover_no_token_and_no_other_name(practice):
    crowd = [blue(f"long name {x}{y}", 16 + 1.2 * x, 16 + 1.2 * y) for x in range(3) for y in range(3)]
    player = practice(giant(), crate(), *crowd)
    shown = []
    for factor in (1, 8):
        player.page.board.view.zoom(factor)
        names = [on_screen(player, tag) for tag in player.scene.names.tags.values() if tag.isVisible()]
        names = [name.adjusted(2, 2, -2, -2) for name in names]
        tokens = [on_screen(player, player.scene.pieces[each["id"]]) for each in crowd]
        assert not any(first.intersects(second) for first, second in combinations(names, 2))
        assert not any(name.intersects(token) for name in names for token in tokens)
        shown.append(len(names))
    assert 5 <= shown[0] < shown[1]


@pytest.mark.parametrize(
    ("name", "letters"),
    [
        ("Drax the Destroyer", "Dr"),
        ("Thor (Odinson)", "TO"),
        ("Puño de Hierro", "Pu"),
        ("The Blue Wasp", "BW"),
        ("La Roca", "Ro"),
        ("The", "Th"),
        (" ", ""),
    ],
)
def test_a_token_s_letters_skip_an_article(name, letters):
    assert initials(name) == letters


def test_the_ruler_reads_between_edges(practice):
    measure = practice(giant(), crate(), box("shed", 20)).scene.measure
    assert measure(to_scene((12.2, 18)), to_scene((20, 18))) == "5.8″ from the edge (line: 7.8″)"
    assert measure(to_scene((20, 18)), to_scene((20, 23))) == "4″ from the edge (line: 5″)"
    assert measure(to_scene((20, 25)), to_scene((20, 28))) == "3″"


def test_new_scenery_goes_where_its_ghost_was(practice):
    player = practice(giant(), crate())
    player.page.controls.intent.enter(Placing("building"))
    player.hover((13, 19))
    ghost = player.scene.overlay.ghost.path().boundingRect().center()
    player.click((13, 19))
    assert (to_scene(player.match.state.get(Scenery, player.desk.selected).at) - ghost).manhattanLength() < 1


def test_a_long_card_fits_the_panel_and_can_be_read(sample_match):
    player = sample_match()
    with player.match.edit(note("edited", who="red-1")) as play:
        edits.set_card(
            play.state,
            "red-1",
            attacks=[Attack(name=f"Blow {n}", push=2) for n in range(4)],
            powers=[Power(name=f"Trick {n}", cost=n, text=f"<b>Text {n}</b>") for n in range(6)],
            other=["Lucky: one die may be rolled again."],
        )
    keys(ENTER, "1", "1")
    player.click("red-1")
    QApplication.processEvents()
    for name in ("end-activation", "attack-3", "powers"):
        button = visible(player.page, name)
        assert button.visibleRegion().boundingRect() == button.rect()
    keys("o")
    assert player.command("power-5").detail == "5 POW · by hand\n<b>Text 5</b>"
    keys("6")
    assert player.figure("red-1").pow == 10 - 5
    keys("l")
    for text in ("Lucky: one die may be rolled again.", "<b>Text 0</b>", "Push/2"):
        assert text in words(dialog())
    dialog().accept()
