"""Situation files that use cards."""

import json

import pytest

from carambola.engine.odds.report import odds_report
from carambola.engine.situation import resolve
from carambola.files.errors import UnusableFile
from carambola.files.reports import read_report
from carambola.files.situations import practice_table, read_situation
from carambola.files.teams import write_team
from carambola.skirmish.cards import Attack, Card, Power, Squad, Zone
from carambola.skirmish.shapes import Cancel, FreeThrow
from support.card_table import power

CARDS = (
    Card(
        name="Ash Vane",
        power=8,
        zones=(Zone(changes={"power": -2}), Zone(), Zone()),
        attacks=[Attack(name="Dart", reach="ranged", range=12, frequency="unique"), Attack(name="Jab")],
        powers=[power(FreeThrow(), "Heave", range=4), Power(name="Riddle", use="Passive", text="Who knows.")],
    ),
    Card(name="Birch", powers=[power(Cancel(check="agility"), "Sway", use="Reactive")], other=["Luck*"]),
)
DART = {"do": "attack", "by": "a", "with": "dart", "at": "b"}


@pytest.fixture
def written(tmp_path):
    write_team(tmp_path / "team.json", "skirmish", Squad(name="Trees", members=CARDS))

    def write(action=DART, first=(), **more):
        characters = [
            {"id": "a", "card": "ash vane", "team": "red", "at": [10, 18], **dict(first)},
            {"id": "b", "card": "Birch", "team": "blue", "at": [16, 18], "defense": 12},
        ]
        scenery = [{"id": "bin", "at": [10, 21], "radius": 0.5, "height": 1, "size": 2, "sp": 1}]
        data = {
            "game": "skirmish",
            "cards": "team.json",
            "characters": characters,
            "scenery": scenery,
            "action": action,
        }
        (path := tmp_path / "situation.json").write_text(json.dumps(data | more), encoding="utf-8")
        return path

    return write


def test_actions_are_played_in_order_until_one_is_refused(written):
    answers = [{"step": "use", "who": "b", "choice": "sway"}, {"step": "agility", "who": "b", "dice": [8, 8]}]
    answers.append({"step": "hit", "who": "a", "dice": [4, 3]})
    path = written(then=[DART], answers=answers)
    result = resolve(read_situation(path))
    assert (result["refused"], result["unused_answers"], result["rolls"][1]["against"]) == ("already-used", 0, 12)
    assert (result["pieces"]["a"]["pow"], result["pieces"]["b"]["damage"]) == (4, 2)
    assert practice_table(read_situation(path), path).step.name == "use"


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (DART | {"with": "Jab"}, "out-of-range"),
        (DART | {"at": "a"}, "bad-target"),
        ({"do": "power", "by": "a", "with": "Heave", "projectile": "bin", "at": [30, 30]}, "out-of-range"),
        ({"do": "power", "by": "a", "with": "Riddle"}, "cannot-act"),
        ({"do": "power", "by": "a", "with": "Sway"}, "cannot-act"),
        ({"do": "throw", "by": "a", "projectile": "bin", "at": "b"}, "not-in-contact"),
    ],
)
def test_refusals_have_a_throws_codes(written, action, code):
    assert resolve(read_situation(written(action)))["refused"] == code


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"cards": "lost.cat"}, "cards.*lost.cat"),
        ({"cards": None}, r"characters\[0\].card.*must name"),
        ({"first": {"card": "Ash Vain"}}, r"characters\[0\].card.*nearest is “Ash Vane”"),
        ({"first": {"damage": 14}}, r"characters\[0\].*would not be on the table"),
        ({"action": DART | {"with": "Kick"}}, "action.with.*has no “Kick”"),
        ({"action": DART | {"at": [1, 1]}}, "action.at.*id is needed"),
        ({"then": [{"do": "attack", "by": "a"}]}, r"then\[0\].with.*missing"),
        ({"then": [{"do": "activate", "by": "a", "at": "b"}]}, r"then\[0\].at.*not known"),
    ],
)
def test_a_fault_is_named_with_its_place(written, changes, message):
    with pytest.raises(UnusableFile, match=message):
        read_situation(written(**changes))


def test_the_odds_decline_what_no_answer_takes_up_and_name_what_they_leave_out(written):
    def floored(**more):
        report = odds_report(
            read_situation(written({"do": "power", "by": "a", "with": "Heave", "projectile": "bin", "at": "b"}, **more))
        )
        assert report["by_hand"] == ["Luck*", "Riddle"]
        return report["pieces"]["b"]["knocked-down"]

    assert floored() == 49 / 64
    assert floored(answers=[{"step": "use", "who": "b", "choice": "Sway"}]) == pytest.approx(49 / 64 * 36 / 64)


def test_read_lists_what_is_by_hand(written):
    report = read_report(written().with_name("team.json"))
    assert [member["by_hand"] for member in report["members"]] == [["Riddle"], ["Luck*"]]
