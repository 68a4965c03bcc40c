"""What a scenario wants, in sentences."""

from collections.abc import Iterator

from carambola.engine.notes import Mark
from carambola.skirmish.scenario import Scenario
from carambola.skirmish.scenarios.ready_made import rule_for
from carambola.text import later, tr

_FOR_FALLEN = {
    "per_incapacitated": later("{points} VP for each enemy incapacitated"),
    "per_level": later("{points} VP for each Level of enemy incapacitated"),
}
_FOR_OBJECTIVES = {
    "per_objective": later("{points} VP a round for each objective held"),
    "first_to_all": later("{points} VP for being first to hold them all as a round ends"),
    "for_a_run": later("{points} VP for holding the same one for {rounds} rounds in a row"),
    "most_objectives": later("{points} VP for holding the most at the end"),
}
_FOR_ZONES = {
    "number": later("{points} VP a round for each zone in which you have more characters"),
    "levels": later("{points} VP a round for each zone in which you have more Levels"),
    "alone": later("{points} VP a round for each zone that you have to yourself"),
}


def goals_of(scenario: Scenario) -> str:
    lines = (
        tr("{entry} (house rule)").format(entry=text) if rule_for(scenario, *settings).mark is Mark.HOUSE else text
        for text, *settings in _goals(scenario)
    )
    return "\n".join(f"• {line}" for line in lines)


def _goals(scenario: Scenario) -> Iterator[tuple[str, ...]]:
    """Each sentence, followed by the settings that it rests on."""
    if scenario.objectives:
        text = tr("Pick up an objective for {cost} POW") if scenario.carried else tr("Take an objective for {cost} POW")
        yield text.format(cost=scenario.cost), "cost"
    ways = _FOR_FALLEN | (_FOR_OBJECTIVES if scenario.objectives else {})
    if scenario.zones:
        ways["per_zone"] = _FOR_ZONES[scenario.zone_held_by]
    for name, text in ways.items():
        if points := getattr(scenario, name):
            also = ("run_rounds",) if name == "for_a_run" else ()
            yield tr(text).format(points=points, rounds=scenario.run_rounds), name, *also
    if scenario.survivor_wins:
        yield tr("The last side left wins"), "survivor_wins"
