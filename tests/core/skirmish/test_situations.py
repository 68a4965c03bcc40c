import json

import pytest

from carambola.engine.situation import resolve
from carambola.files.errors import UnusableFile
from carambola.files.situations import read_situation
from carambola_resources import ROOT
from support.skirmish_tables import blue, box, crate, giant, refusal, situation_data

TARGET = blue("target", 19)


@pytest.mark.parametrize(
    ("data", "place", "cause"),
    [
        (situation_data(giant(strenght=6), crate(), TARGET), "characters[0].strenght", "not known"),
        (situation_data(giant(size=0), crate(), TARGET), "characters[0].size", "at least 1"),
        (situation_data(giant(pow=-1), crate(), TARGET), "characters[0].pow", "at least 0"),
        (situation_data(giant(size=True), crate(), TARGET), "characters[0].size", "number"),
        (situation_data(giant(state="incapacitated"), crate(), TARGET), "characters[0].state", "not one of"),
        (situation_data(giant(skills=["swim"]), crate(), TARGET), "characters[0].skills[0]", "not one of"),
        (situation_data(giant(damage=14), crate(), TARGET), "characters[0]", "would not be on the table"),
        (situation_data(giant(team="Blue "), crate(), TARGET), "characters[1].team", "spelt differently"),
        (situation_data(giant(37), crate(), TARGET), "characters[0].at", "off the table"),
        (situation_data(giant(on="roof"), crate(), TARGET), "characters[0].on", "no scenery called “roof”"),
        (situation_data(giant(on="target"), crate(), TARGET), "characters[0].on", "no scenery called “target”"),
        (situation_data(giant(3, on="crate"), crate(), TARGET), "characters[0].on", "is not over"),
        (situation_data(giant(), crate(), TARGET, box("target", 30)), "scenery[1].id", "two pieces"),
        (situation_data(giant(), crate() | {"radius": 1}, TARGET), "scenery[0]", "exactly one"),
        (situation_data(giant(), crate(rect=(2, 0)), TARGET), "scenery[0].rect[1]", "more than 0"),
        (situation_data(giant(), crate(sp=0), TARGET), "scenery[0].sp", "at least 1"),
        (situation_data(giant(), crate(polygon=[[0, 0], [2, 2], [2, 0], [0, 2]]), TARGET), "scenery[0]", "cross"),
        (situation_data(giant(), crate()), "action.at", "no piece called “target”"),
        (situation_data(giant(), crate(), at=[1, 2, 3]), "action.at", "a point"),
        (situation_data(giant(), crate(), TARGET, throw="giant"), "action.projectile", "itself"),
        (situation_data(box("giant", 10), crate(), TARGET), "action.by", "only a character"),
        (situation_data(giant(), crate(), TARGET, house_rules={"fall_step": 0}), "house_rules.fall_step", "at least"),
        (situation_data(giant(), crate(), TARGET, house_rules={"falls": 1}), "house_rules.falls", "not known"),
    ],
)
def test_an_impossible_situation_is_refused_with_its_place_and_cause(tmp_path, data, place, cause):
    path = tmp_path / "situation.json"
    path.write_text(json.dumps(data), encoding="utf-8")
    with pytest.raises(UnusableFile) as refused:
        read_situation(path)
    assert place in str(refused.value)
    assert cause in str(refused.value)


@pytest.mark.parametrize(
    ("name", "floored"),
    [
        ("container", {"drax", "rocket"}),
        ("riders", {"cobra", "gremlin", "medusa"}),
        ("off-a-roof", {"lynx", "vega"}),
        ("ally-onto-a-roof", {"boreal", "dron"}),
    ],
)
def test_a_worked_example_plays_to_its_end_with_its_own_dice(name, floored):
    result = resolve(read_situation(ROOT / "examples" / "skirmish" / f"{name}.json"))
    assert (result["refused"], result["waiting_for"], result["unused_answers"]) == (None, None, 0)
    assert {id for id, piece in result["pieces"].items() if piece["state"] in ("knocked-down", "ko")} == floored


def test_a_team_is_the_same_however_its_accents_are_encoded():
    assert refusal(giant(team="Le\u00f3n"), crate(), TARGET | {"team": "Leo\u0301n"}) == "bad-target"
