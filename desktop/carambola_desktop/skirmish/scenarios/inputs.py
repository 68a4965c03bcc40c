"""A scenario's settings, each as a plain sentence."""

from collections.abc import Sequence
from dataclasses import replace

from carambola.skirmish.scenario import MOST_PLACES, Scenario
from carambola.skirmish.scenarios.ready_made import published
from carambola.text import number, tr
from carambola_desktop.look.forms import FlagInput, Input, NumberInput, PickInput
from carambola_desktop.skirmish.inputs import inches_input


def pages_of(scenario: Scenario) -> dict[str, list[Input]]:
    """By title. The inputs `objectives` and `zones` are counts."""
    pages = {tr("Match"): _of_the_match(scenario), tr("Objectives"): _of_objectives(), tr("Zones"): _of_zones()}
    return {title: [_marked(each, scenario) for each in inputs] for title, inputs in pages.items()}


def _of_the_match(scenario: Scenario) -> Sequence[Input]:
    usual = (None, tr("As the house rules say"))
    rounds = [(each, str(each)) for each in sorted({*range(1, 13), scenario.rounds or 1})]
    depths = [(each, f"{number(each)}″") for each in sorted({*range(3, 19), scenario.depth or 3})]
    layouts = [("edges", tr("Opposite edges")), ("corners", tr("Opposite corners"))]
    return [
        Input("name", tr("Name of the scenario")),
        PickInput("rounds", tr("Rounds"), options=[usual, (0, tr("No limit")), *rounds]),
        FlagInput("survivor_wins", tr("The last side left wins")),
        PickInput("deployment", tr("The sides deploy at"), options=layouts),
        PickInput("depth", tr("A deployment zone is this deep"), options=[usual, *depths]),
        FlagInput("champions", tr("Each side’s highest Level starts in the centre")),
        NumberInput("per_incapacitated", tr("VP for each enemy incapacitated")),
        NumberInput("per_level", tr("VP for each of its Levels")),
    ]


def _of_objectives() -> Sequence[Input]:
    drops = [("hit", tr("When hit")), ("damaged", tr("When damaged")), ("incapacitated", tr("When incapacitated"))]
    runs = [("once", tr("Once a side")), ("per-objective", tr("Once an objective")), ("always", tr("Every time"))]
    return [
        NumberInput("objectives", tr("How many"), high=MOST_PLACES),
        NumberInput("cost", tr("POW to take one")),
        FlagInput("guarded", tr("An enemy touching it prevents that")),
        FlagInput("carried", tr("They are picked up and carried")),
        PickInput("dropped_when", tr("A carrier drops it"), options=drops),
        NumberInput("per_objective", tr("VP a round for each one held")),
        NumberInput("first_to_all", tr("VP for being first to hold them all")),
        NumberInput("most_objectives", tr("VP for holding the most at the end")),
        NumberInput("for_a_run", tr("VP for holding one for a run of rounds")),
        NumberInput("run_rounds", tr("Rounds in a run"), low=1),
        PickInput("run_scores", tr("A run scores"), options=runs),
    ]


def _of_zones() -> Sequence[Input]:
    ways = [("number", tr("More characters")), ("levels", tr("More Levels")), ("alone", tr("No enemy in it"))]
    return [
        NumberInput("zones", tr("How many"), high=MOST_PLACES),
        inches_input("zone_size", tr("Each is a square this wide"), 3, 18),
        PickInput("zone_held_by", tr("It is held by the side with"), options=ways),
        NumberInput("per_zone", tr("VP a round for each zone held")),
    ]


def _marked(input: Input, scenario: Scenario) -> Input:
    if (value := published(scenario).get(input.name)) is None:
        return input
    if isinstance(input, PickInput):
        value = dict(input.options)[value].lower()
    text = tr("{setting} (published: {value})").format(setting=input.label, value=tr("yes") if value is True else value)
    return replace(input, label=text)
