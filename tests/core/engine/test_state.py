from hypothesis import given, settings
from hypothesis import strategies as st

from carambola.engine.setup import Team
from carambola.engine.state import State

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
