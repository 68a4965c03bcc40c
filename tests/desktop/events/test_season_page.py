from carambola.events.event import Event
from carambola.events.season.records import Rules
from carambola.events.season.season import change_rules
from carambola.files.opening import encode
from carambola_desktop.events.season.gathering import add_files, add_to_season
from support.event_play import event_of, given_round
from support.event_window import cells, shown
from support.window import dialog, front_page, notices, pick_file, press, words


def night(title, scores, game="skirmish"):
    event = event_of(list(scores), game, rounds=1, title=title)
    given_round(event, scores)
    return Event(event.state)


def saved(event, path):
    path.write_bytes(b"".join(encode(event)))
    return path


def test_a_season_gathers_follows_and_outlives_its_events(window, tmp_path):
    first = night("May", {"Luis Gil": 5, "Bea": 1})
    shown(window, first)
    add_to_season(window.host, first)
    page = front_page(window)
    second = night("June", {"Luis Gil Mora": 2, "bea": 2})
    other = saved(night("Ball", {"A": 1, "B": 0}, "brutal-ball"), tmp_path / "ball.carambola")
    add_files(window.host, page.season, [other, saved(second, tmp_path / "june.carambola")])
    assert "one game" in notices(window)[-1]
    assert "Are Luis Gil and Luis Gil Mora the same person?" in words(page)
    page.table.go_to(0)
    press(page, "Same person as…")
    press(dialog(), "Join their results")
    assert [row[1:4] + row[-2:] for row in cells(page.table)] == [
        ["Luis Gil Mora", "", "4", "3", "1"],
        ["Bea", "", "1", "0", "1"],
    ]
    given_round(second, {"Luis Gil Mora": 0, "bea": 9})
    saved(second, tmp_path / "june.carambola")
    page.catch_up()
    change_rules(page.season, Rules(best=1))
    (tmp_path / "june.carambola").unlink()
    page.catch_up()
    assert (cells(page.table)[0][1:4] + cells(page.table)[0][-2:], cells(page.events)[1][2]) == (
        ["Bea", "", "4", "(0)", "4"],
        "No file",
    )
    press(page, "Export the standings…")
    pick_file(tmp_path / "season.csv")
    assert "Luis Gil Mora" in (tmp_path / "season.csv").read_text(encoding="utf-8-sig")
    window.open_path(saved(page.season, tmp_path / "season.carambola"))
    assert (front_page(window) is not page, cells(front_page(window).table)) == (True, cells(page.table))
