"""The round clock when the computer's time is changed."""

import pytest

from carambola.events import clock
from carambola.files.opening import encode, open_file
from support.event_play import event_of

START = 1_800_000_000


@pytest.fixture
def event():
    event = event_of(2, minutes=50)
    clock.start_or_pause(event, START)
    return event


@pytest.mark.parametrize("put_back", [5, 3600, 400 * 86400, -5, -3600, -400 * 86400])
def test_putting_it_back_or_forward_changes_nothing_even_after_undoing_or_reopening(event, put_back, tmp_path):
    clock.add_minutes(event, 1)
    encode(event)
    keeper, deeds, now = clock.TimeKeeper(event), len(event.done), START + 601 - put_back
    assert keeper.keep(START + 600, 70) and keeper.keep(now, 71)
    assert clock.seconds_left(event.state, now) == 3060 - 601 and len(event.done) == deeds
    (path := tmp_path / "event.carambola").write_bytes(b"".join(encode(event)))
    for each in (event, open_file(path).document):
        each.undo()
        assert clock.seconds_left(each.state, now) == 3000 - 601


def test_a_computer_that_slept_counts_the_time(event):
    keeper = clock.TimeKeeper(event)
    assert keeper.keep(START, 70) and keeper.keep(START + 900, 970)
    assert clock.seconds_left(event.state, START + 900) == 2100


def test_ordinary_ticks_change_nothing(event):
    keeper, revision = clock.TimeKeeper(event), event.revision
    assert keeper.keep(START, 70) and keeper.keep(START + 0.26, 70.25) and keeper.keep(START + 60, 130.1)
    assert event.revision == revision


def test_put_back_while_closed_it_is_reported_once_and_does_not_stand_still(event):
    keeper, now = clock.TimeKeeper(event), START - 3600
    assert not keeper.keep(now, 70) and keeper.keep(now + 60, 130)
    assert clock.seconds_left(event.state, now + 60) == 2940
