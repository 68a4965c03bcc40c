"""`playout`, and playing any script on the released commit."""

import json
import os
import subprocess
import sys
import tarfile
from functools import cache
from io import BytesIO
from itertools import product
from pathlib import Path

from carambola.brutal_ball import pitch
from support.odds_tables import crowded_pitch

RELEASE = "e4ee8de28b0741e0b1a348884f3ee4e3d1ae1070"
CHECKOUT = Path(__file__).resolve().parents[2]
_PACKAGES = ("core", "resources")


@cache
def released():
    """The release's packages, unpacked in the working folder."""
    archive = subprocess.check_output(["git", "-C", CHECKOUT, "archive", RELEASE, *_PACKAGES])
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall("released", filter="data")
    return Path("released").resolve()


def seconds(root, script, times, seed):
    path = os.pathsep.join(str(root / name) for name in _PACKAGES)
    command = [sys.executable, Path(__file__).with_name("script_player.py")]
    given = json.dumps(script | {"times": times, "seed": seed})
    return float(subprocess.check_output(command, input=given, text=True, env=os.environ | {"PYTHONPATH": path}))


def kick_into_a_crowd():
    situation = crowded_pitch().model_dump(mode="json", by_alias=True, exclude_unset=True)
    return {"situation": situation, "actions": [situation["action"]]}


def measure(quick, notes):
    """The worse game's time, and the release's."""
    times = {}
    for game, script in (("skirmish", _skirmish()), ("Brutal Ball", _brutal_ball())):
        rounds = [
            [seconds(root, script, 20, seed) for root in (CHECKOUT, released())] for seed in range(1 if quick else 5)
        ]
        times[game] = tuple(map(sum, zip(*rounds, strict=True)))
    notes.append("Play-outs: " + ", ".join(f"{game} {ours / theirs:.2f}" for game, (ours, theirs) in times.items()))
    return max(times.values(), key=lambda pair: pair[0] / pair[1])


def _skirmish():
    """Six pairs face each other. Each character throws its crate, steps forward and shoots."""
    characters, scenery, actions = [], [], []
    for row, (team, rival, x, step) in product(range(6), (("red", "blue", 13, 1), ("blue", "red", 23, -1))):
        id, target, y = f"{team}{row}", f"{rival}{row}", 4 + 5.5 * row
        characters.append({"id": id, "team": team, "at": [x, y], "strength": 6, "endurance": [9, 4, 4]})
        scenery.append(
            {"id": f"crate-{id}", "at": [x, y + 1.1 * step], "rect": [1, 1], "height": 1, "size": 2, "sp": 3}
        )
        actions += [
            {"do": "throw", "by": id, "projectile": f"crate-{id}", "at": target},
            {"do": "move", "by": id, "to": [x + 2 * step, y]},
            {"do": "attack", "by": id, "attack": "Shot", "at": target},
        ]
    situation = {"game": "skirmish", "characters": characters, "scenery": scenery, "action": actions[0]}
    return {"situation": situation, "attacks": [{"name": "Shot", "reach": "ranged", "range": 12}], "actions": actions}


def _brutal_ball():
    """A kick into the crowd. Then whoever is beside a rival blocks him, and the rest walk three squares."""
    script = kick_into_a_crowd()
    players = {tuple(each["at"]): each for each in script["situation"]["players"]}
    for (x, y), player in players.items():
        beside = (players[square] for square in pitch.around((x, y)) if square in players)
        paths = ([(x + dx * n, y + dy * n) for n in (1, 2, 3)] for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)))
        free = (path for path in paths if all(square in pitch.PITCH and square not in players for square in path))
        if rival := next((each for each in beside if each["team"] != player["team"]), None):
            script["actions"].append({"do": "block", "by": player["id"], "target": rival["id"]})
        elif path := next(free, None):
            script["actions"].append({"do": "move", "by": player["id"], "path": path})
    return script
