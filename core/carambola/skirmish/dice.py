"""Hit rolls and attribute checks."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from carambola.engine.answers import Outcome
from carambola.engine.notes import Note, Rule, note
from carambola.engine.rolls import Modifier, Offer, Side, Unit
from carambola.engine.steps import Play, Steps
from carambola.engine.sum_roll import SumResult, SumRoll
from carambola.skirmish import rules
from carambola.skirmish.cards import Nature, Skill, StatName
from carambola.skirmish.characters import Character, find_character
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.pieces import Condition

Attribute = Literal["agility", "stamina", "willpower"]

OVERLOAD_COST = 1
SCENERY_DEFENSE = 12
TWO_DICE = Modifier("dice", 2, Unit.D8)
DEFENSES: Mapping[Nature, StatName] = {
    Nature.PHYSICAL: "defense",
    Nature.ENERGY: "energy_defense",
    Nature.MENTAL: "mental_defense",
    Nature.SUPERNATURAL: "supernatural_defense",
}
SECOND_TRY: Mapping[Attribute, Skill] = {
    "agility": Skill.ACROBAT,
    "stamina": Skill.SOLDIER,
    "willpower": Skill.SCIENTIFIC,
}


@dataclass(frozen=True, slots=True, kw_only=True)
class HitRoll:
    name: Literal["grab", "hit"]
    rule: Rule
    also: tuple[Rule, ...] = ()
    attacker: Character
    target: str
    nature: Nature = Nature.PHYSICAL
    melee: bool = False
    cover: bool = False
    on_hit: Note
    on_miss: Note
    reminders: tuple[Note, ...] = ()

    def make(self, play: Play) -> Steps[SumResult]:
        """`doubles` in the result is a Critical."""
        house = play.state.get(HouseRules)
        defender = find_character(play.state, self.target)
        criticals = self.name == "hit" and house.critical == "doubles"
        return SumRoll(
            name=self.name,
            rule=self.rule,
            also=(rules.HIT_ROLL, *self.also, *([rules.CRITICAL] if criticals else [])),
            who=self.attacker.id,
            owner=self.attacker.team,
            about={"target": self.target},
            pieces=(self.target,),
            stage=self.name,
            own=(TWO_DICE, *self.attacker.modifiers("attack")),
            against=self._defense(defender),
            offers=self._overload() + self._defensive_improvement(defender, house.defensive_improvement_cost),
            effects={Outcome.SUCCESS: self.on_hit, Outcome.FAILURE: self.on_miss},
            reminders=self.reminders,
            doubles_matter=criticals,
        ).ask(play)

    def _defense(self, defender: Character | None) -> tuple[Modifier, ...]:
        cover = [Modifier("cover", 1, rule=rules.COVER)] if self.cover and not self.melee else []
        if defender is None:
            return (Modifier("scenery-defense", SCENERY_DEFENSE, rule=rules.SCENERY_DEFENSE), *cover)
        modifiers = list(defender.modifiers(DEFENSES[self.nature]))
        if defender.is_ko:
            modifiers.append(Modifier("ko", -4, rule=rules.DEFENSE_MODIFIERS))
        elif defender.figure.state is Condition.KNOCKED_DOWN:
            modifiers.append(Modifier("knocked-down", -1, rule=rules.DEFENSE_MODIFIERS))
        if self.melee and defender.has(Skill.FLY) and not self.attacker.has(Skill.FLY):
            modifiers.append(Modifier("fly", 1, rule=rules.DEFENSE_MODIFIERS))
        if self.name == "grab" and defender.has(Skill.ESCAPE_ARTIST):
            modifiers.append(Modifier("escape-artist", 3, rule=rules.ESCAPE_ARTIST))
        return (*modifiers, *cover)

    def _overload(self) -> tuple[Offer, ...]:
        adds = Modifier("overload", 1, Unit.D8, rules.OVERLOAD)
        label = note("overload", rules.OVERLOAD, cost=OVERLOAD_COST)
        return _offer(f"overload-{self.name}", self.attacker, label, Side.OWN, adds)

    def _defensive_improvement(self, defender: Character | None, cost: int) -> tuple[Offer, ...]:
        if defender is None or defender.is_ko or self.nature is Nature.SUPERNATURAL:
            return ()
        adds = Modifier("defensive-improvement", 2, rule=rules.DEFENSIVE_IMPROVEMENT)
        label = note("defensive-improvement", rules.DEFENSIVE_COST, cost=cost)
        return _offer(f"defend-{self.name}", defender, label, Side.AGAINST, adds)


def _offer(name: str, buyer: Character, label: Note, side: Side, adds: Modifier) -> tuple[Offer, ...]:
    if not buyer.can_pay(cost := label.args["cost"]):
        return ()
    pay = partial(buyer.pay, cost)
    return (Offer(name=name, who=buyer.id, owner=buyer.team, label=label, side=side, pay=pay, adds=adds),)


def check(
    play: Play,
    character: Character,
    attribute: Attribute,
    basis: tuple[Rule, ...],
    *,
    passed: Note,
    failed: Note,
    stage: str = "",
    occasion: tuple[Note, ...] = (),
) -> Steps[bool]:
    """2D8, equal to or under the attribute. A second try costs nothing, so it is always taken."""
    roll = SumRoll(
        name=attribute,
        rule=basis[0],
        also=(rules.CHECK, *basis[1:]),
        who=character.id,
        owner=character.team,
        stage=stage,
        own=(TWO_DICE,),
        against=character.modifiers(attribute),
        effects={Outcome.SUCCESS: passed, Outcome.FAILURE: failed},
        reminders=occasion,
        roll_under=True,
    )
    if character.has(skill := SECOND_TRY[attribute]):
        roll.also += (rules.SECOND_TRY,)
        first = replace(roll, effects={**roll.effects, Outcome.FAILURE: note("rolls-again", skill=skill)})
        if (yield from first.ask(play)).passed:
            return True
        play.log("second-try", rules.SECOND_TRY, who=character.id, skill=skill)
        roll.reminders += (note("second-try", rules.SECOND_TRY, who=character.id, skill=skill),)
    return (yield from roll.ask(play)).passed
