"""Who holds each of a scenario's zones."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from carambola.engine.notes import note
from carambola.engine.questions import Facts, Field, PickField, Question
from carambola.engine.setup import Team
from carambola.engine.state import State
from carambola.engine.steps import Option
from carambola.skirmish.characters import characters_in_play
from carambola.skirmish.deployment import Region, zones_of
from carambola.skirmish.in_force import audience
from carambola.skirmish.moments import Reaching
from carambola.skirmish.scenario import Scenario


def sole_leader(counts: Mapping[str, int]) -> str:
    """Empty on a tie."""
    ahead = [team for team, count in counts.items() if count == max(counts.values())]
    return ahead[0] if len(ahead) == 1 else ""


def zone_holders(state: State) -> list[str]:
    """As the board stands. An empty name is nobody."""
    return [_holder(state, zone) for zone in zones_of(state.find(Scenario))]


def _holder(state: State, zone: Region) -> str:
    """A character counts by the centre of its base, unless it is KO or cannot use objectives."""
    way, strength = state.get(Scenario).zone_held_by, Counter[str]()
    for each in characters_in_play(state):
        is_there = zone.holds(each.figure.at) and not each.is_ko
        if is_there and not audience(state).tell(Reaching(state=state, who=each.id)).objections:
            strength[each.team] += each.card.level if way == "levels" else 1
    return "" if way == "alone" and len(strength) > 1 else sole_leader(strength)


@dataclass(slots=True, kw_only=True)
class ZoneHolders(Question[list[str]]):
    def measure(self) -> list[str]:
        return zone_holders(self.state)

    def fields(self) -> Sequence[Field]:
        sides = [Option(team.id, note("side", team=team.id)) for team in self.state.all(Team)]
        options = [Option("", note("nobody")), *sides]
        return [
            PickField(name=f"zone-{number}", label=note("zone", number=number), default="", options=options)
            for number, _ in enumerate(self.state.get(Scenario).zones, 1)
        ]

    def interpret(self, facts: Facts) -> list[str]:
        return [facts[field.name] for field in self.fields()]

    def describe(self, measured: list[str]) -> Facts:
        return {field.name: team for field, team in zip(self.fields(), measured, strict=True)}
