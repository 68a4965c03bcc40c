"""Being knocked down, being injured, and the Wound check."""

from carambola.brutal_ball import rules
from carambola.brutal_ball.checks import Pool, attribute, charge, check
from carambola.brutal_ball.incident import Incident
from carambola.brutal_ball.records import INFIRMARY, Condition, Player
from carambola.engine.notes import Rule
from carambola.engine.rolls import Unit
from carambola.engine.steps import Steps

WORST_INJURY = -len(INFIRMARY)


def is_injured(incident: Incident, who: str) -> bool:
    return incident.state.get(Player, who).state in INFIRMARY


def knock_down(incident: Incident, who: str, rule: Rule) -> None:
    incident.state.update(Player, who, state=Condition.PRONE)
    incident.play.log("knocked-down", rule, who=who)
    incident.fumble(who)
    incident.unseat(who)


def injure(incident: Incident, who: str, failure_level: int, rule: Rule) -> None:
    box = INFIRMARY[min(failure_level, len(INFIRMARY)) - 1]
    incident.play.log("injured", rule, who=who, state=box, square=incident.state.get(Player, who).at)
    incident.take_off(who, box)


def wound_check(incident: Incident, who: str, against: Pool, rule: Rule, stage: str, rival: str = "") -> Steps[None]:
    """Toughness in DX. Only a failure matters."""
    state = incident.state
    toughness = attribute(state, who, "toughness", Unit.DX)
    wound = check(state, "wound", rule, who, toughness, against, margins=(WORST_INJURY, 0), opponent=rival, stage=stage)
    wound.tie_will_do = True
    result = yield from wound.ask(incident.play)
    if result.margin < 0:
        injure(incident, who, result.level, rule)


def fall(incident: Incident, who: str, failure_level: int, rule: Rule, stage: str) -> Steps[None]:
    knock_down(incident, who, rule)
    yield from wound_check(incident, who, charge("fall", failure_level), rules.WOUND, stage)
