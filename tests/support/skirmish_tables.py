"""Small skirmish tables for tests, written as situations."""

from carambola.engine.situation import resolve
from carambola.skirmish.situation import SkirmishSituation

HIT, MISS = [8, 7], [1, 2]
PASS, FAIL = [1, 2], [8, 7]


def red(id, x, y=18, **stats):
    return {"id": id, "team": "red", "at": [x, y], **stats}


def blue(id, x, y=18, **stats):
    return red(id, x, y, **stats) | {"team": "blue"}


def giant(x=10, y=18, **stats):
    return red("giant", x, y, **{"size": 4, "strength": 6} | stats)


def box(id, x, y=18, rect=(2, 2), **stats):
    shape = {} if "radius" in stats or "polygon" in stats else {"rect": list(rect)}
    return {"id": id, "at": [x, y], "height": 2, "size": 3, "sp": 3, **shape, **stats}


def crate(x=12.2, y=18, **stats):
    return box("crate", x, y, **stats)


def situation_data(*pieces, throw="crate", at="target", dice=(), **more):
    """`dice` lists each answer as (step, who, faces or choice)."""
    return {
        "game": "skirmish",
        "characters": [piece for piece in pieces if "team" in piece],
        "scenery": [piece for piece in pieces if "team" not in piece],
        "action": {"do": "throw", "by": "giant", "projectile": throw, "at": at},
        "answers": [{"step": s, "who": who, "choice" if isinstance(v, bool) else "dice": v} for s, who, v in dice],
        **more,
    }


def situation(*pieces, **more):
    return SkirmishSituation.model_validate(situation_data(*pieces, **more))


def thrown(*pieces, **more):
    """The pieces after a throw that is allowed, and that asks for exactly the dice given, in their order."""
    result = resolve(situation(*pieces, **more))
    assert (result["refused"], result["waiting_for"], result["unused_answers"]) == (None, None, 0)
    rolls = [(step, who) for step, who, value in more.get("dice", ()) if not isinstance(value, bool)]
    assert [(roll["step"], roll["who"]) for roll in result["rolls"]] == rolls
    return result["pieces"]


def refusal(*pieces, **more):
    return resolve(situation(*pieces, **more))["refused"]


def harm(piece):
    return piece["state"], piece.get("damage")
