from dataclasses import dataclass, field

import pytest

from carambola.engine.answers import Answer
from carambola.engine.effects import Audience, Effect, Held, Lasting, Moment, Role, count_down, expire
from carambola.engine.notes import Mark, Rule, note
from carambola.engine.openings import Habits, Opening, offer
from carambola.engine.setup import Team
from carambola.engine.state import State, derived_from
from carambola.engine.steps import Play

RULE = Rule("test", Mark.RULING)


@dataclass(slots=True, kw_only=True)
class Knock(Moment):
    heard: list = field(default_factory=list)


class Spell(Lasting):
    kind = "mark"


def listening(name, role, order=0):
    effect = Effect(name)
    effect.on(Knock, role, order=order)(lambda held, knock: knock.heard.append((name, held.who)))
    return effect


def test_listeners_hear_in_order_and_only_in_their_role():
    victim, doer, watcher = listening("victim", Role.WHO, 2), listening("doer", Role.BY), listening("any", Role.ANY, 1)
    base = Audience(Held(effect=effect, who=who) for effect in (victim, doer) for who in "ab")
    more = Audience([Held(effect=watcher, who="c")], besides=base)
    assert more.tell(Knock(state=State(), who="a", by="b")).heard == [("doer", "b"), ("any", "c"), ("victim", "a")]
    assert base.tell(Knock(state=State(), who="a", by="c")).heard == [("victim", "a")]


def test_a_listener_that_asks_steps_cannot_be_told():
    effect = Effect("asks")
    effect.on(Knock)(lambda held, knock: iter(()))
    with pytest.raises(TypeError, match="must be announced"):
        Audience([Held(effect=effect, who="a")]).tell(Knock(state=State(), who="a"))


def test_lasting_effects_end_with_rounds_or_with_what_they_wait_for():
    marks = [Spell(id="1", who="a"), Spell(id="2", who="a", rounds=2), Spell(id="3", who="b", rounds=None, until="x")]
    play = Play(State(marks))
    assert [[each.id for each in count_down(play, Spell)] for _ in range(3)] == [["1"], ["2"], []]
    assert expire(play, Spell, "x", "a") == []
    assert expire(play, Spell, "x") == [marks[2]]
    assert play.state.all(Spell) == []


def test_a_derived_value_is_shared_until_its_records_change():
    names = derived_from(Team)(lambda state: [team.name for team in state.all(Team)])
    state = State([Team(id="a", name="A")])
    copy = state.copy()
    copy.put(Spell(id="1", who="a"))
    assert names(copy) is names(state)
    copy.update(Team, "a", name="B")
    assert (names(copy), names(state)) == (["B"], ["A"])


@pytest.mark.parametrize(("habit", "asked", "taken"), [(None, 1, []), ("always", 0, ["Duck"]), ("never", 0, [])])
def test_a_habit_answers_for_its_owner(habit, asked, taken):
    play, used, questions = Play(State([Habits(id="a", rules={"Duck": habit} if habit else {})])), [], 0
    duck = Opening(who="a", owner="red", name="Duck", label=note("duck"), rule=RULE, take=lambda: used.append("Duck"))
    rule, answer = offer(play, lambda: [duck]), None
    with pytest.raises(StopIteration):
        while True:
            answer = rule.send(answer).automatic(True)
            if answer is None:
                questions, answer = questions + 1, Answer(choice=False)
    assert (questions, used) == (asked, taken)
