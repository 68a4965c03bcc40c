"""Small Brutal Ball tables, and dice written in a line, for tests."""

from carambola.brutal_ball.game import GAME
from carambola.brutal_ball.movement import Move
from carambola.brutal_ball.records import Ball, Coach, HouseRules, Player, Referee, Signing, Turn
from carambola.engine.answers import Answer
from carambola.engine.driver import Run
from carambola.engine.questions import Question
from carambola.engine.setup import Setup
from carambola.engine.situation import Line, Script, resolve


def player(id, team, x, y, size="medium", **more):
    return {"id": id, "team": team, "at": [x, y], "size": size, **more}


def held(id, by):
    return {"id": id, "held_by": by}


def loose(id, x, y):
    return {"id": id, "at": [x, y]}


def lines(text):
    """`slam elf 1 0; bounce ball 4; react elf take; step-aside elf 3 4; pace elf =2`"""
    answers = []
    for step, who, *values in (line.split() for line in text.split(";") if line.strip()):
        if values[0].startswith("="):
            answer = {"choice": int(values[0][1:])}
        elif not values[0].isdigit():
            answer = {"choice": {"yes": True, "no": False}.get(values[0], values[0])}
        elif len(values) == 1:
            answer = {"d8": int(values[0])}
        else:
            answer = {"choice" if step in ("step-aside", "set-down") else "sixes": [int(each) for each in values]}
        answers.append({"step": step, "who": who, **answer})
    return answers


def situation(pieces, action, answers="", **house_rules):
    do, by, projectile, x, y = action.split()
    return {
        "game": "brutal-ball",
        "house_rules": house_rules,
        "players": [piece for piece in pieces if "team" in piece],
        "balls": [piece for piece in pieces if "team" not in piece],
        "action": {"do": do, "by": by, "projectile": projectile, "at": [int(x), int(y)]},
        "answers": lines(answers),
    }


class Result:
    def __init__(self, output):
        self.output = output
        self.score = {team: points for team, points in output["score"].items() if points}
        self.steps = [f"{roll['step']} {roll['who']}" for roll in output["rolls"]]

    def __getitem__(self, id):
        piece = self.output["pieces"][id]
        return (piece["state"], *piece["at"]) if piece["at"] else piece.get("held_by", piece["state"])

    def against(self, step):
        return [tuple(roll["against"]) for roll in self.output["rolls"] if f"{roll['step']} {roll['who']}" == step]


def thrown(pieces, action, answers, **house_rules):
    """Resolves a throw whose answers must all be used, and be enough."""
    output = resolve(GAME.situation.model_validate(situation(pieces, action, answers, **house_rules)))
    assert (output["refused"], output["waiting_for"], output["unused_answers"]) == (None, None, 0)
    return Result(output)


def match_state(*pieces, acting="west", training=0, referee="off", board=True, **stats):
    """A match in progress with these pieces. `stats` gives attributes by player id."""
    first = pieces[0]["id"]
    state = GAME.situation.model_validate(situation(pieces, f"throw {first} {first} 0 0")).state()
    state.put(Setup(), Turn(team=acting), *(coach.but(training_points=training) for coach in state.all(Coach)))
    state.update(HouseRules, referee=Referee(referee))
    if not board:
        state.put(Setup(board=False), Turn(), *(each.but(at=None) for each in (*state.all(Player), *state.all(Ball))))
    for id, changes in stats.items():
        state.update(Signing, id, profile=state.get(Signing, id).profile.but(**changes))
    return state


def played(state, action, answers="", **facts):
    """Runs an action whose answers must all be used, and be enough. `facts` answers questions, by step."""
    script = Script(tuple(Line(**line) for line in lines(answers)))

    def answer_for(run, step):
        if isinstance(step, Question) and step.automatic(run.has_board) is None:
            return Answer(facts=facts.get(step.name.replace("-", "_"), {}))
        return script.answer_for(run, step)

    run = Run(state, action).advance(answer_for)
    assert (run.refused, run.step and run.key, script.unused) == ((), None, {})
    assert not GAME.faults(run.state)
    return run


def pools(run, step):
    rolls = (entry.args for entry in run.play.entries if entry.code == "roll.pools")
    return [(roll["pool"], roll["against"]) for roll in rolls if roll["step"] == step]


def codes(state, action):
    return [reason.code for reason in action.refusals(state)]


def logged(run):
    return [entry.code for entry in run.play.entries]


def east(squares, start=5):
    return Move(by="ana", path=[(start + n, 10) for n in range(1, squares + 1)])


def where(state, id):
    piece = state.find(Player, id) or state.get(Ball, id)
    return (piece.state.value, *piece.at) if piece.at else getattr(piece, "held_by", None) or piece.state.value
