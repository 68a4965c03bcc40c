import pytest

from carambola.engine.document import Deed
from carambola.engine.notes import note
from carambola.engine.setup import Setup
from carambola.events import clock
from carambola.events.entrants import SignUp, add_entrants, edit_entrant
from carambola.events.event import change_settings
from carambola.events.laptops import collect_round, send_round, sent_to
from carambola.events.lists import Status, check_list, edited_lists, list_of, owner_of, set_lists
from carambola.events.matches import is_due, match_for, report_of
from carambola.events.records import Entrant, Scorer, Source
from carambola.events.rounds import pair_next_round
from carambola.events.seating import swap
from carambola.files.errors import UnusableFile
from carambola.files.opening import open_file
from carambola.files.teams import sample_rosters
from carambola.skirmish.rounds import Award
from carambola.skirmish.scenario import Scenario
from support.event_play import current, event_of, play_file, reloaded, score

FIRST, SECOND, *_ = sample_rosters("skirmish")


def test_a_team_name_that_several_enter_gives_none_of_them_a_list():
    event = event_of([])
    names = [FIRST.name, FIRST.name.upper(), SECOND.name]
    add_entrants(event, [SignUp(f"{n}", "", team) for n, team in enumerate(names)], [FIRST, SECOND])
    add_entrants(event, [SignUp("late", "", SECOND.name)], [FIRST, SECOND])
    assert [list_of(event.state, id) for id in "1234"] == [None, None, SECOND, None]


def test_a_chosen_list_stays_its_entrants_whatever_the_team_is_called():
    event = event_of("AB")
    set_lists(event, {"1": FIRST, "2": SECOND}, Source.LIBRARY)
    assert event.state.get(Entrant, "1").team == FIRST.name
    edit_entrant(event, "1", SignUp("A", "", SECOND.name), [FIRST, SECOND])
    assert [list_of(reloaded(event).state, id) for id in "12"] == [FIRST, SECOND]
    set_lists(event, {"1": None}, Source.LIBRARY)
    assert check_list(event.state, list_of(event.state, "1")).status is Status.MISSING


@pytest.mark.parametrize("game", ["skirmish", "brutal-ball"])
def test_the_events_limit_replaces_the_lists_own(game):
    event, roster = event_of(2, game), sample_rosters(game)[0]
    cost = int(check_list(event.state, roster).cost.split()[0])
    for limit, status in ((cost, Status.LEGAL), (cost - 1, Status.ILLEGAL)):
        change_settings(event, event.details.edited(limit=limit))
        assert check_list(event.state, roster).status is status
    assert check_list(event.state, roster.but(members=())).status is Status.ILLEGAL


def test_a_team_edited_since_is_noticed_unless_the_list_came_from_a_file():
    event, edited = event_of("AB"), FIRST.but(members=FIRST.members[1:])
    set_lists(event, {"1": FIRST}, Source.LIBRARY)
    set_lists(event, {"2": FIRST}, Source.FILE)
    assert (edited_lists(event.state, [FIRST]), edited_lists(event.state, [edited, SECOND])) == ({}, {"1": edited})


@pytest.mark.parametrize(
    ("label", "owner"),
    [
        ("lista_ANA-ruiz (2)", "1"),
        ("Ana Ruiz Gil", "2"),
        ("inigo x-men", "3"),
        ("X-Men", None),
        ("Ana", None),
        ("los vengadores", "2"),
        ("roster", None),
    ],
)
def test_a_file_finds_the_one_entrant_that_it_names(label, owner):
    rows = [("Ana Ruiz", "X-Men"), ("Ana Ruiz Gil", "Vengadores"), ("Íñigo de los Ríos", "X-Men")]
    assert owner_of(event_of([SignUp(name, "", team) for name, team in rows]).state, label) == owner


@pytest.fixture
def sent(tmp_path):
    event = event_of(13, title="Copa: 1/2")
    set_lists(event, {str(id): FIRST for id in range(1, 13)}, Source.FILE)
    pair_next_round(event)
    clock.start_or_pause(event, 1000)
    folder = send_round(event, 1, tmp_path).folder
    return event, folder, sorted(folder.iterdir())


def scores(event):
    return [[seat.score for seat in table.seats] for table in current(event)[:-1]]


def test_each_table_gets_its_match_with_the_lists_and_the_clock(sent):
    event, folder, files = sent
    assert (folder.name, sent_to(reloaded(event).state, 1)) == ("Copa- 1-2 - Round 1", folder)
    assert [path.name for path in files] == [f"Table 0{n}.carambola" for n in range(1, 7)]
    for path, table in zip(files, current(event), strict=False):
        match = open_file(path).document
        sizes = [len(roster.members) for roster in match.game.rosters(match.state).values()]
        assert sizes == [len(FIRST.members) * (id != "13") for id in table.entrants]
        assert clock.seconds_left_at_table(match.state.get(Setup).event_round, 1600) == 80 * 60


def test_collecting_records_what_is_finished_and_names_the_rest(sent):
    event, folder, files = sent
    (folder / "from the stick").mkdir()
    play_file(files[0], 9, 4, to=folder / "from the stick" / "ours.carambola")
    play_file(files[1], 3, 1, end=False)
    play_file(files[2], 5, 5, to=folder / "copy.carambola")
    play_file(files[2], 6, 5)
    play_file(files[3], 2, 7)
    score(event, current(event)[3], 7, 2)
    files[4].write_bytes(files[4].read_bytes()[:-40])
    (folder / "._Table 01.carambola").write_bytes(b"\0\5")
    found = collect_round(event, 1, folder)
    numbers = [
        [each.report.table.number for each in kind] for kind in (found.recorded, found.unfinished, found.conflicts)
    ]
    assert numbers == [[1], [2], [3, 3, 4]]
    assert [[table.number for table in kind] for kind in (found.missing, found.unchanged)] == [[5], [6]]
    assert [error.path for error in found.unusable] == [files[4]]
    assert scores(event) == [[9, 4], [None] * 2, [None] * 2, [7, 2], [None] * 2, [None] * 2]
    deeds = len(event.done)
    assert (collect_round(event, 1, folder).recorded, len(event.done)) == ([], deeds)


def test_a_collection_is_one_undo_and_an_open_match_can_still_correct_it(sent):
    event, folder, files = sent
    for path in files:
        play_file(path, 8, 3)
    assert collect_round(event, 1, folder.parent).is_complete
    match = open_file(files[0]).document
    match.begin(Award(team="red", points=1))
    assert is_due(event, report_of(event, match))
    event.undo()
    assert scores(event) == [[None, None]] * 6
    assert not is_due(event, report_of(event, open_file(files[1]).document))


def test_sending_again_never_replaces_a_match_that_was_played_in(sent):
    event, folder, files = sent
    for path in files[:2]:
        play_file(path, 1, 2, end=False)
    before = [path.read_bytes() for path in files[:3]]
    swap(event, 1, current(event)[1].entrants[0], current(event)[2].entrants[0])
    again = send_round(event, 1, folder)
    assert ([table.number for table in again.begun], len(again.written)) == ([1], 5)
    assert [path.read_bytes() == old for path, old in zip(files, before, strict=False)] == [True, True, False]
    assert report_of(event, open_file(folder / "Table 02 (2).carambola").document).table.number == 2
    assert "no longer share" in collect_round(event, 1, folder).unusable[0].cause


def test_another_events_files_are_neither_replaced_nor_collected(sent):
    _, folder, files = sent
    play_file(files[0], 9, 4)
    other = event_of(2, title="Copa: 1/2")
    pair_next_round(other)
    send_round(other, 1, folder.parent)
    found = collect_round(other, 1, folder)
    assert (len(list(folder.iterdir())), found.recorded, found.unusable, len(found.unchanged)) == (7, [], [], 1)


def test_a_folder_that_is_gone_is_named(sent, tmp_path):
    for use in (send_round, collect_round):
        with pytest.raises(UnusableFile) as error:
            use(sent[0], 1, tmp_path / "stick")
        assert error.value.path.name == "stick"


def test_a_result_brings_its_scorers():
    event = event_of(2, "brutal-ball")
    pair_next_round(event)
    table = current(event)[0]
    match = match_for(event, table, "", sample_rosters("brutal-ball")[:2])
    assert match.state.get(Setup).event_round.seconds == 120 * 60
    team = table.seats[1].goal
    who = next(id for id, status in match.game.statuses(match.state).items() if status.team == team)
    with match.edit(note("edited")) as play:
        play.log("try", who=who, team=team, points=3)
        play.log("shot-scored", who=who, team=team, points=1)
    scorer = Scorer(name=match.game.piece_name(match.state, who), points=4)
    assert [seat.scorers for seat in report_of(event, match).seats] == [(), (scorer,)]


def test_a_round_has_its_scenario_and_a_character_is_credited_with_those_he_fells():
    event = event_of(2, scenarios=("to-the-finish", "the-relic"))
    pair_next_round(event)
    match = match_for(event, current(event)[0], "", [FIRST, SECOND])
    assert match.state.get(Scenario).based_on == "to-the-finish"
    red, blue = (
        next(id for id, status in match.game.statuses(match.state).items() if status.team == team)
        for team in ("red", "blue")
    )
    for victim, team in ((blue, "red"), (red, "blue")):
        entry = note("scored-fallen", who=victim, team=team, points=7)
        match.done.append(Deed(note("throw"), (entry,), (), {"by": red}))
    scorer = Scorer(name=match.game.piece_name(match.state, red), points=7)
    assert [seat.scorers for seat in report_of(event, match).seats] == [(scorer,), ()]
