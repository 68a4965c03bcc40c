"""A scenario shared as a file."""

import json

import pytest

from carambola.engine.game import MatchPlan
from carambola.files.errors import UnusableFile
from carambola.files.reports import read_report
from carambola.files.scenarios import read_scenario, write_scenario
from carambola.files.teams import sample_rosters
from carambola.skirmish.game import GAME
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.new_match import table_named
from carambola.skirmish.pieces import Objective, Scenery
from carambola.skirmish.scenario import SharedScenario
from carambola.skirmish.scenarios.ready_made import ready_made

BOX = {"id": "box", "rect": [2, 2], "height": 1, "size": 2, "sp": 2}


def test_a_scenario_and_its_table_come_back_from_their_file(tmp_path):
    scenario = ready_made("the-relic").edited(name="Ñu <b>", objectives=[(9, 9.5)], rounds=4)
    shared = SharedScenario(scenario=scenario, scenery=table_named("docks").scenery)
    write_scenario(path := tmp_path / "ours.json", "skirmish", shared)
    assert read_scenario(path) == ("skirmish", shared)
    report = read_report(path)
    assert (report["kind"], report["scenario"]["name"], len(report["scenery"])) == ("scenario", "Ñu <b>", 20)

    options = {"scenario": read_scenario(path).content, "table": "crossroads"}
    state = GAME.new_match(MatchPlan(rosters=sample_rosters("skirmish")[:2], house_rules=HouseRules(), options=options))
    assert tuple(state.all(Scenery)) == shared.scenery
    assert ([each.at for each in state.all(Objective)], GAME.standing(state).rounds) == ([(9, 9.5)], 4)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"game": "brutal-ball"}, "no scenarios"),
        ({"version": 99}, "newer Carambola"),
        ({"scenario": {"per_zones": 1}}, "did you mean “per_zone”"),
        ({"scenario": {"objectives": [[18, 40]]}}, "36"),
        ({"scenario": {"zones": [[1, 1]] * 13}}, "12"),
        ({"scenario": {"rounds": 0, "survivor_wins": False}}, "no round limit"),
        ({"scenery": [BOX, BOX]}, "share one identifier"),
        ({"scenery": [BOX | {"on": "box"}]}, "stands on scenery that is not on the table"),
        ({"scenery": [BOX | {"on": "gone"}]}, "stands on scenery that is not on the table"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, fields, message):
    usual = {"format": "carambola-scenario", "version": 1, "game": "skirmish", "scenario": {}}
    (path := tmp_path / "bad.json").write_text(json.dumps(usual | fields), encoding="utf-8")
    with pytest.raises(UnusableFile) as refusal:
        read_report(path)
    assert message in str(refusal.value)
