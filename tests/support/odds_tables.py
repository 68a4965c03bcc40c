"""Fixed tables on which the odds are tested and timed."""

from random import Random

from carambola.brutal_ball.game import GAME as BRUTAL_BALL
from carambola.brutal_ball.pitch import PITCH, Goal
from carambola.engine.odds.premises import Premise
from carambola.games import game_named
from support.brutal_ball_tables import held, loose, player, situation

OGRE, GOBLIN, ELF = (
    player("ogre", "west", 4, 10, "large"),
    player("goblin", "west", 5, 10, "small"),
    player("elf", "east", 10, 10),
)
BALL_AT_THE_ELF = ([OGRE, ELF, held("ball", "ogre")], "throw ogre ball 10 10")


def brutal_ball(pieces, action, answers="", **house_rules):
    return BRUTAL_BALL.situation.model_validate(situation(pieces, action, answers, **house_rules))


def crowded_pitch(projectile="ball"):
    """Four full teams. Half of the players stand within three squares of the aim."""
    rng, aim = Random(4), (11, 10)
    near = [(x, y) for x, y in sorted(PITCH) if 8 <= x <= 14 and 7 <= y <= 13 and (x, y) != aim]
    far = [(x, y) for x, y in sorted(PITCH) if not (3 <= x <= 14 and 7 <= y <= 13)]
    squares = [aim, *rng.sample(near, 21), *rng.sample(far, 20)]
    teams = [*[Goal.EAST, Goal.NORTH, Goal.SOUTH, Goal.WEST] * 9, *[Goal.EAST, Goal.NORTH, Goal.SOUTH] * 2]
    others = [player(f"p{n}", team.value, *at) for n, (team, at) in enumerate(zip(teams, squares, strict=True))]
    balls = [loose("ball", 5, 11), held("b2", "p5"), held("b3", "p30"), held("b4", "p35")]
    return brutal_ball([OGRE, GOBLIN, *others, *balls], f"kick ogre {projectile} 11 10")


def crate_through(*bystanders, answers=(), target=None, crate=None, **house_rules):
    """A giant throws a crate along a line of characters, each given as its own fields, at a target behind them."""
    line = [{"id": f"c{n}", "team": "blue", "at": [14.5 + 1.5 * n, 18], **each} for n, each in enumerate(bystanders)]
    data = {
        "game": "skirmish",
        "house_rules": house_rules,
        "characters": [
            {"id": "giant", "team": "red", "at": [10, 18], "size": 4, "strength": 8},
            *line,
            {"id": "target", "team": "blue", "at": [22, 18], **(target or {})},
        ],
        "scenery": [
            {"id": "crate", "at": [12.2, 18], "rect": [2, 2], "height": 2, "size": 3, "sp": 9, **(crate or {})}
        ],
        "action": {"do": "throw", "by": "giant", "projectile": "crate", "at": "target"},
        "answers": list(answers),
    }
    return game_named("skirmish").situation.model_validate(data)


def premise_of(table):
    return Premise(game_named(table.game).statuses, table.state(), table.throw())


def crowded_table():
    """A giant beside two crates, with fifteen characters of both sides in range."""
    rng = Random(2)
    spots = rng.sample([(x, y) for x in range(14, 24, 2) for y in range(12, 26, 2)], 15)
    crowd = [{"id": f"c{n}", "team": "blue" if n % 3 else "red", "at": at} for n, at in enumerate(spots)]
    crate = {"rect": [2, 2], "height": 2, "size": 3, "sp": 9}
    data = {
        "game": "skirmish",
        "characters": [{"id": "giant", "team": "red", "at": [10, 18], "size": 4, "strength": 7}, *crowd],
        "scenery": [{"id": "crate", "at": [11.9, 18], **crate}, {"id": "box", "at": [10, 15.8], **crate, "size": 2}],
    }
    return game_named("skirmish").situation.model_validate(data)
