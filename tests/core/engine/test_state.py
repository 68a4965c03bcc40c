from hypothesis import given, settings
from hypothesis import strategies as st

from carambola.engine.setup import Team
from carambola.engine.state import State, for_each

IDS = st.sampled_from("abcdef")


@settings(derandomize=True, deadline=None)
@given(st.lists(IDS, unique=True), st.sets(IDS), st.lists(st.tuples(IDS, st.text(max_size=2))))
def test_changes_lead_there_and_back_in_the_same_order(ids, removed, written):
    before = State(Team(id=id, name=id) for id in ids)
    after = before.copy()
    for id in removed.intersection(ids):
        after.remove(after.get(Team, id))
    after.put(*(Team(id=id, name=name) for id, name in written if id not in removed))
    changes, travelling = before.changes_to(after), before.copy()
    travelling.apply(changes)
    assert travelling.all(Team) == after.all(Team)
    travelling.revert(changes)
    assert [team.id for team in travelling.all(Team)] == ids
    assert travelling == before


def test_a_copy_and_its_original_change_apart():
    state = State([Team(id="red", name="Red"), Team(id="blue", name="Blue")])
    first, second = state.copy(), state.copy()
    state.update(Team, "red", name="Rojo")
    first.remove(first.get(Team, "blue"))
    first.copy().put(Team(id="green", name="Green"))
    names = [[team.name for team in each.all(Team)] for each in (state, first, second)]
    assert names == [["Rojo", "Blue"], ["Red"], ["Red", "Blue"]]


def test_a_changed_record_is_what_pydantic_would_make():
    team = Team(id="red", name="Red")
    ours, theirs = team.but(colour=2), team.model_copy(update={"colour": 2})
    assert (ours, hash(ours), ours.__getstate__()) == (theirs, hash(theirs), theirs.__getstate__())
    assert team.colour == 0 and "colour" not in team.model_fields_set


def test_what_is_derived_from_each_record_is_worked_out_once_and_follows_a_change():
    met = []
    names = for_each(lambda team: met.append(team) or team.name.upper())
    state = State([Team(id="red", name="Red"), Team(id="blue", name="Blue")])
    assert names(state.all(Team)) == ["RED", "BLUE"]
    for number in range(3_000):
        state.update(Team, "red", name=f"r{number}")
        assert names(state.all(Team)) == [f"R{number}", "BLUE"]
    assert len(met) < 3_010
