"""Damage to characters and scenery, and falls, each of which can cause the other."""

import math
from typing import NamedTuple

from carambola.engine.notes import Note, Rule, note
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps
from carambola.skirmish import rules
from carambola.skirmish.cards import Card, Nature, Skill
from carambola.skirmish.characters import Character, find_character
from carambola.skirmish.dice import check
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.pieces import MOST_DAMAGE, Condition, Scenery
from carambola.skirmish.questions.falling import Drop, StandingOn, standing_on
from carambola.skirmish.whereabouts import leave_table, put

THIRD_ZONE = 2


class Blow(NamedTuple):
    amount: int
    rule: Rule
    nature: Nature = Nature.PHYSICAL
    type: str = "blunt"
    floors: bool = False
    """Whether any damage from it knocks down."""


def damage_to_character(card: Card, blow: Blow) -> tuple[int, str | None]:
    """What a blow does, and the trait that changed it."""
    kinds = (blow.nature, blow.type)
    if any(kind in card.weakness for kind in kinds):
        return 2 * blow.amount, "weakness"
    if any(kind in card.immunity for kind in kinds):
        return 0, "immunity"
    resistance = max(card.resistance.get(kind, 0) for kind in kinds)
    return max(blow.amount - resistance, 0), "resistance" if resistance else None


def damage_to_scenery(scenery: Scenery, blow: Blow) -> int:
    return 0 if blow.nature is Nature.MENTAL else max(blow.amount - scenery.da, 0)


def damage_from(state: State, id: str, blow: Blow) -> int:
    if character := find_character(state, id):
        return damage_to_character(character.card_now, blow)[0]
    return damage_to_scenery(state.get(Scenery, id), blow)


def rules_of_traits(state: State, id: str) -> tuple[Rule, ...]:
    """The rules behind whatever may change the damage that a piece takes."""
    character = find_character(state, id)
    card = character.card_now if character else None
    if card is None or not (card.weakness or card.immunity or card.resistance):
        return ()
    return (rules.DAMAGE, rules.HIGHEST_RESISTANCE) if len(card.resistance) > 1 else (rules.DAMAGE,)


def strike(play: Play, id: str, blow: Blow, stage: str, *, airborne: str = "") -> Steps[list[str]]:
    """Deals a blow to any piece, and gives the pieces that fell because of it. One in flight stands on nothing."""
    if character := find_character(play.state, id):
        yield from hurt(play, character, blow, stage)
    elif wear(play, id, blow):
        destroy(play, id, rules.COLLAPSE)
        question = StandingOn.about_scenery(play.state, id, airborne, stage)
        standing = yield from question.ask(play)
        yield from drop_all(play, standing, id, stage, airborne=airborne)
        return standing
    return []


def hurt(play: Play, character: Character, blow: Blow, stage: str) -> Steps[None]:
    if not character.in_play:
        return
    amount, trait = damage_to_character(character.card_now, blow)
    _log_damage(play, character.id, amount, blow, trait)
    if not amount:
        return
    zone = character.zone
    character.update(damage=min(character.figure.damage + amount, MOST_DAMAGE))
    if character.figure.damage >= character.endurance:
        leave_table(play.state, character.id)
        play.log("incapacitated", rules.ENDURANCE, who=character.id)
        return
    if blow.floors:
        knock_down(play, character, blow.rule)
    if zone < character.zone == THIRD_ZONE and not character.is_ko:
        play.log("third-zone", rules.ENDURANCE, who=character.id)
        yield from stay_conscious(play, character, rules.ENDURANCE, stage, note("now-in-third-zone", who=character.id))


def stay_conscious(play: Play, character: Character, rule: Rule, stage: str, why: Note) -> Steps[None]:
    passed, failed = note("stays-conscious"), note("goes-ko")
    holds = yield from check(
        play, character, "stamina", (rule,), passed=passed, failed=failed, stage=stage, occasion=(why,)
    )
    if not holds:
        character.update(state=Condition.KO)
        play.log("knocked-out", rule, who=character.id)


def knock_down(play: Play, character: Character, rule: Rule) -> None:
    if character.is_standing:
        character.update(state=Condition.KNOCKED_DOWN)
        play.log("knocked-down", rule, who=character.id)


def wear(play: Play, id: str, blow: Blow) -> bool:
    """Damages scenery, and says whether that breaks it."""
    scenery = play.state.get(Scenery, id)
    amount = damage_to_scenery(scenery, blow)
    scenery = play.state.update(Scenery, id, damage=min(scenery.damage + amount, MOST_DAMAGE))
    _log_damage(play, id, amount, blow, "da" if scenery.da else None)
    return scenery.damage >= scenery.sp


def destroy(play: Play, id: str, rule: Rule) -> None:
    play.state.update(Scenery, id, destroyed=True)
    play.log("destroyed", rule, who=id)


def drop_all(play: Play, fallers: list[str], off: str, stage: str, *, airborne: str) -> Steps[None]:
    """Drops whatever stood on scenery that is gone. Those thrown off it are knocked down however short the fall."""
    queue = [(id, 0.0) for id in fallers]
    while queue:
        id, carried_down = queue.pop(0)
        still_up = (airborne, *(other for other, _ in queue))
        landing = yield from Drop.of(play.state, id, off, still_up=still_up, stage=stage).ask(play)
        put(play.state, id, landing.spot)
        if (character := find_character(play.state, id)) is None:
            queue += [
                (rider, carried_down + landing.drop) for rider in standing_on(play.state, id) if rider != airborne
            ]
            continue
        if off == airborne:
            play.log("thrown-off", rules.RIDERS, who=id, scenery=off)
            knock_down(play, character, rules.RIDERS)
        yield from fall(play, character, carried_down + landing.drop, stage)


def fall(play: Play, character: Character, drop: float, stage: str) -> Steps[None]:
    drop = round(drop, 6)
    if drop <= 0 or not character.in_play:
        return
    house = play.state.get(HouseRules)
    if character.has(Skill.FLY):
        play.log("flew-down", rules.FLY_IGNORES_FALLS, who=character.id, inches=drop)
    elif drop <= house.safe_fall:
        play.log("fell-safely", rules.FALL_DAMAGE, who=character.id, inches=drop)
    else:
        play.log("fell", rules.FALL, who=character.id, inches=drop)
        knock_down(play, character, rules.FALL_DAMAGE)
        full_steps = math.floor(round(drop / house.fall_step, 6))
        yield from hurt(play, character, Blow(full_steps, rules.FALL_DAMAGE), stage)


def _log_damage(play: Play, id: str, amount: int, blow: Blow, trait: str | None) -> None:
    if trait:
        play.log("damaged-with-trait", blow.rule, who=id, amount=amount, dealt=blow.amount, trait=trait)
    else:
        play.log("damaged", blow.rule, who=id, amount=amount)
