"""Being pushed: a fixed way, stopping at anything; or a rolled way, through whatever is no bigger."""

from carambola.engine.notes import Rule
from carambola.engine.steps import Play, Steps
from carambola.skirmish import rules
from carambola.skirmish.blows import Blow
from carambola.skirmish.characters import Character, size_of
from carambola.skirmish.damage import fall, hurt, strike
from carambola.skirmish.in_force import audience
from carambola.skirmish.moments import Pushing
from carambola.skirmish.pieces import is_in_play
from carambola.skirmish.questions.moving import Shove, Shoved
from carambola.skirmish.whereabouts import put


def push(play: Play, target: Character, by: str, inches: int) -> Steps[None]:
    if shoved := (yield from shove(play, target, by, inches, rules.PUSH)):
        for id in shoved.meets:
            yield from hurt(play, target, Blow(1, rules.PUSH, by=by), "")
            yield from strike(play, id, Blow(1, rules.PUSH, by=by), "")
        yield from fall(play, target, shoved.landing.drop, "")


def send_flying(play: Play, target: Character, by: str, inches: int, rule: Rule) -> Steps[None]:
    size = target.stat("size")
    if shoved := (yield from shove(play, target, by, inches, rule, ploughs=size)):
        for id in shoved.meets:
            if is_in_play(play.state, id):
                yield from strike(play, id, Blow(size, rule, by=by), "")
        yield from fall(play, target, shoved.landing.drop, "")


def shove(
    play: Play, target: Character, by: str, inches: int, rule: Rule, *, ploughs: int | None = None, toward: bool = False
) -> Steps[Shoved | None]:
    """Moves it, hurting nobody. None if it holds its ground. `ploughs` is the greatest Size that does not stop it."""
    state = play.state
    pushing = audience(state).tell(Pushing(state=state, who=target.id, by=by, inches=inches))
    if rule_against := pushing.changed_by:
        code = "push-shortened" if pushing.inches > 0 else "not-pushed"
        play.log(code, rule_against.rule, who=target.id, name=rule_against.name, inches=pushing.inches)
    if pushing.inches <= 0:
        return None
    shoved = yield from Shove(
        name="pull" if toward else "push",
        rule=rule,
        who=target.id,
        owner=Character(state, by).team,
        about={"inches": pushing.inches},
        state=state,
        attacker=by,
        inches=pushing.inches,
        toward=toward,
        passes=lambda id: ploughs is not None and size_of(state, id) <= ploughs,
    ).ask(play)
    put(state, target.id, shoved.landing.spot)
    met = None if toward else next(iter(shoved.meets), None)
    code = "pushed-into" if met else "pushed"
    play.log(code, rule, who=target.id, inches=pushing.inches, target=met, trail=shoved.trail)
    return shoved
