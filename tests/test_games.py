"""The lists of games find each part by name, which mypy cannot follow."""

import pytest

from carambola.engine.game import Game
from carambola.events.description import EventGame
from carambola.events.games import EVENT_GAMES
from carambola.games import GAME_TITLES, game_named
from carambola.library.games import shelf_for
from carambola_desktop.games import GAMES, examples, shelf_ui_for, ui_for


def test_both_lists_have_the_same_games():
    assert list(GAMES) == list(GAME_TITLES)


@pytest.mark.parametrize("name", GAME_TITLES)
def test_a_game_has_every_part(name):
    game, shelf = game_named(name), shelf_for(name)
    assert isinstance(game, Game) and game.name == shelf.game == name
    assert (game.roster, game.member) == (shelf.roster, shelf.member)
    assert isinstance(EVENT_GAMES[name], EventGame)
    assert ui_for(name).game is game and shelf_ui_for(name).shelf is shelf
    assert any(example.game == name for example in examples())
