"""Plays a script from standard input with whichever Carambola is on the path, and prints the seconds that it took.

It uses only what every release has.
"""

import json
import sys
from random import Random
from time import perf_counter

from carambola.engine.driver import Run
from carambola.games import game_named


def prepared(script):
    game = game_named(script["situation"]["game"])
    state = game.situation.model_validate(script["situation"]).state()
    for record in list(state) if script.get("attacks") else ():
        if record.kind == "profile":
            state.put(record.but(card=record.card.edited(attacks=script["attacks"])))
    kinds = {kind.model_fields["do"].default: kind for kind in game.actions}
    return state, [kinds[action["do"]].model_validate(action) for action in script["actions"]]


def play(start, actions, times, rng):
    for _ in range(times):
        state = start
        for action in actions:
            if action.fits(state):
                state = Run(state, action).play_out(rng).state


if __name__ == "__main__":
    script = json.load(sys.stdin)
    start, actions = prepared(script)
    play(start, actions, 2, Random(-1))
    began = perf_counter()
    play(start, actions, script["times"], Random(script["seed"]))
    print(perf_counter() - began)
