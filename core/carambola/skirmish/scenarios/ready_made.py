"""The scenarios that come with the game, and what is known of each."""

from collections.abc import Mapping

from carambola.engine.notes import Rule
from carambola.skirmish import rules
from carambola.skirmish.scenario import Scenario, SharedScenario
from carambola.text import later, tr

TITLES = {
    "to-the-finish": later("Fight to the finish"),
    "energy-pillars": later("Energy Pillars"),
    "the-relic": later("The Relic"),
    "big-combat": later("Big Combat"),
    "power-zones": later("Power Zones"),
}
_PUBLISHED: dict[str, dict[str, object]] = {
    "energy-pillars": {"cost": 2, "first_to_all": 1, "for_a_run": 1, "run_rounds": 3, "most_objectives": 1},
    "the-relic": {"carried": True},
    "big-combat": {"champions": True},
    "power-zones": {"deployment": "corners"},
}
_OUR_OWN: dict[str, dict[str, object]] = {
    "to-the-finish": {"rounds": 0, "per_level": 1},
    "energy-pillars": {"objectives": ((18, 6), (18, 18), (18, 30))},
    "the-relic": {"objectives": ((18, 16), (18, 20)), "cost": 1, "per_objective": 1},
    "big-combat": {"per_level": 1},
    "power-zones": {"depth": 12, "zones": ((31, 5), (5, 31)), "per_zone": 1},
}


def ready_made(name: str) -> Scenario:
    return Scenario.model_validate({"based_on": name, **_PUBLISHED.get(name, {}), **_OUR_OWN[name]})


def as_shared(option: str | SharedScenario | None) -> SharedScenario | None:
    """Reads the match option `scenario`."""
    if isinstance(option, str):
        return SharedScenario(scenario=ready_made(option)) if option else None
    return option


def published(scenario: Scenario) -> Mapping[str, object]:
    """The settings that a source gives, with their figures there."""
    return _PUBLISHED.get(scenario.based_on, {})


def title_of(scenario: Scenario) -> str:
    return scenario.name or tr(TITLES.get(scenario.based_on) or later("Our own scenario"))


def rule_for(scenario: Scenario, *settings: str) -> Rule:
    """Published only while every one of those settings has the figure that a source gives."""
    known = published(scenario)
    is_published = all(name in known and known[name] == getattr(scenario, name) for name in settings)
    return rules.SCENARIO if is_published else rules.SCENARIO_SETTING
