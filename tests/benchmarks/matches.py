"""The matches that are timed."""

from dataclasses import replace
from itertools import cycle
from math import cos, sin, tau
from random import Random

from carambola.engine.game import MatchPlan
from carambola.engine.match import Match
from carambola.engine.notes import note
from carambola.files.opening import encode
from carambola.games import game_named
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.pieces import Profile, TimedModifier
from carambola.skirmish.rounds import EndMatch, EndRound
from carambola.skirmish.turn import Turn
from support import skirmish_play
from support.brutal_ball_play import random_action
from support.odds_tables import crowded_pitch
from support.skirmish_cards import rich_teams

BLOCK = 50
MIDDLE = 18


def write_long_match(path, actions):
    """44 players. Its history repeats 49 random actions and a hand edit that puts everybody back."""
    match, rng = Match(game_named("brutal-ball"), crowded_pitch().state()), Random(1)
    start, match.rng = match.state, rng
    while len(match.done) < BLOCK - 1:
        match.begin(random_action(match.state, rng))
        if match.run:
            match.roll_to_end()
    with match.edit(note("edited-setup")) as play:
        play.state.apply(play.state.changes_to(start))
    assert match.state == start
    encode(match)
    match.done = [replace(deed) for deed in match.done * (actions // BLOCK)]
    path.write_bytes(b"".join(encode(match)))
    return path


def sixty_pieces():
    """A skirmish table of 40 rich characters and 20 pieces of scenery, in rings around a thrower with a crate."""
    characters = [{"id": "giant", "team": "red", "at": [MIDDLE, MIDDLE], "size": 4, "strength": 9}]
    scenery = [{"id": "crate", "at": [MIDDLE + 2.2, MIDDLE], "rect": [2, 2], "height": 2, "size": 3, "sp": 6}]
    for radius, count in ((6, 10), (9.5, 14), (13, 16), (16, 18)):
        for place in range(count):
            angle, n = tau * (place + radius) / count, len(characters) + len(scenery)
            piece = {"id": f"piece {n}", "at": [MIDDLE + radius * cos(angle), MIDDLE + radius * sin(angle)]}
            if n % 3:
                characters.append(piece | {"team": "blue" if n % 4 else "red"})
            else:
                scenery.append(piece | {"rect": [2.5, 1.5], "rotation": 37 * n % 180, "height": 1, "size": 2, "sp": 4})
    assert (len(characters), len(scenery)) == (40, 20)
    game, throw = game_named("skirmish"), {"do": "throw", "by": "giant", "projectile": "crate", "at": [1, 1]}
    table = game.situation.model_validate(
        {"game": game.name, "characters": characters, "scenery": scenery, "action": throw}
    )
    state, cards = table.state(), cycle(card for team in rich_teams(Random(1)) for card in team.members)
    for profile in state.all(Profile):
        plain = profile.card
        state.put(profile.but(card=next(cards).but(name=plain.name, size=plain.size, strength=plain.strength)))
    return Match(game, state)


def write_rich_skirmish(path):
    """Two rich teams at the crossroads, in the third round of random play, with something in force."""
    rng = Random(1)
    match = Match.new(game_named("skirmish"), MatchPlan(rosters=rich_teams(rng), house_rules=HouseRules()))
    match.rng = rng
    while match.state.get(Turn).round < 3 or not match.state.all(TimedModifier):
        if not isinstance(action := skirmish_play.random_action(match.state, rng), EndMatch | EndRound):
            match.begin(action)
        if match.run:
            match.roll_to_end()
        match.cancel()
    path.write_bytes(b"".join(encode(match)))
    return path


def a_kick(match, rng):
    return crowded_pitch().throw()


def an_attack(match, rng):
    """Any attack or throw that the side to act can make on a character."""
    game, state = match.game, match.state
    prospects = (each for who in game.actors(state) for each in game.prospects(state, who))
    actions = [action for each in prospects if each.name in ("attack", "throw") for action in each.actions()]
    return rng.choice([action for action in actions if isinstance(action.at, str) and state.find(Profile, action.at)])
