"""How each game's events differ."""

from carambola.events.description import EventGame
from carambola.games import GAME_TITLES, part_of

EVENT_GAMES: dict[str, EventGame] = {game: part_of(game, "events:EVENTS") for game in GAME_TITLES}
