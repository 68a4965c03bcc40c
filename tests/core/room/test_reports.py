import pytest

from carambola.engine.document import IllegalChange
from carambola.events.rounds import pair_next_round, remove_last_round
from carambola.room.codes import CodeFault, report_path, sharing_of, table_for
from carambola.room.reports import MOST_FOR_A_TABLE, Doubt, Receipt, accept, accept_all, discard, queue, receive
from support.event_play import current, event_of, given_round, reloaded, score
from support.room import reported


@pytest.fixture
def event():
    made = event_of(6)
    pair_next_round(made)
    sharing_of(made)
    return made


def scores(event):
    return [[seat.score for seat in table.seats] for table in current(event)]


def doubts(event):
    return [each.doubt for each in queue(event.state)]


def test_all_are_accepted_in_one_step_but_for_those_that_differ(event):
    one, two, three = current(event)
    sent = [(one, 5, 3), (two, 1, 2), (one, 5, 3), (three, 4, 4), (two, 2, 1)]
    receipts = [receive(event, reported(*each)).name for each in sent]
    assert receipts == ["WAITING", "WAITING", "REPEATED", "WAITING", "DIFFERS"]
    assert doubts(event) == [None, Doubt.OTHER_REPORT, Doubt.OTHER_REPORT, None]
    assert accept_all(event) == 2
    assert scores(event) == [[5, 3], [None, None], [4, 4]]
    accept(event, [queue(event.state)[1].report])
    assert (scores(event)[1], doubts(event)) == ([2, 1], [])
    event.go_to(len(event.done) - 2)
    assert len(queue(reloaded(event).state)) == 4


def test_a_report_is_not_undone_and_does_not_end_redo(event):
    one, two, _ = current(event)
    score(event, one, 9, 1)
    receive(event, reported(two, 3, 2))
    event.undo()
    assert (scores(event)[0], doubts(event)) == ([None, None], [None])
    receive(event, reported(two, 2, 3))
    event = reloaded(event)
    event.redo()
    assert (scores(event)[0], len(doubts(event))) == ([9, 1], 2)


def test_a_report_never_replaces_a_result_by_itself(event):
    table = current(event)[0]
    assert receive(event, reported(table, 5, 3), accepting=True) is Receipt.RECORDED
    assert receive(event, reported(table, 3, 5), accepting=True) is Receipt.DIFFERS
    assert (accept_all(event), scores(event)[0], doubts(event)) == (0, [5, 3], [Doubt.OTHER_RESULT])


def test_an_odd_score_is_flagged_and_a_table_can_send_only_so_many(event):
    table = current(event)[0]
    for each in range(MOST_FOR_A_TABLE):
        receive(event, reported(table, 900 + each, 0))
        assert doubts(event) == [Doubt.UNLIKELY]
        discard(event, queue(event.state)[0].report)
    assert receive(event, reported(table, 1, 0)) is Receipt.TOO_MANY


def test_a_code_works_only_for_its_event_round_table_and_seating():
    event, other = event_of("ABCD"), event_of("ABCD")
    for each in (event, other):
        given_round(each, {"A": None, "B": None}, {"C": None, "D": None})
        sharing_of(each)
    table = current(event)[0]
    code = report_path(event.state, table).rpartition("-")[2]
    assert table_for(event.state, 1, 1, code) == table
    wrong = [(event, 1, 2, code), (event, 2, 1, code), (other, 1, 1, code), (event, 1, 1, code[:-1] + "é")]
    assert {table_for(each.state, *rest) for each, *rest in wrong} == {CodeFault.WRONG}
    receive(event, reported(table, 1, 0))
    remove_last_round(event)
    assert table_for(event.state, 1, 1, code) is CodeFault.OTHER_ROUND
    given_round(event, {"A": None, "C": None}, {"B": None, "D": None})
    assert (table_for(event.state, 1, 1, code), doubts(event)) == (CodeFault.PAIRED_AGAIN, [Doubt.PAIRED_AGAIN])
    with pytest.raises(IllegalChange, match="paired differently"):
        accept(event, [queue(event.state)[0].report])
