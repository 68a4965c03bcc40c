"""Damage to characters and scenery, and falls, each of which can cause the other."""

import math
from collections.abc import Sequence

from carambola.engine.notes import Note, Rule, note
from carambola.engine.rolls import Modifier
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps
from carambola.skirmish import rules
from carambola.skirmish.blows import Blow
from carambola.skirmish.characters import Character, find_character
from carambola.skirmish.dice import check
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.in_force import abilities, audience, audience_of
from carambola.skirmish.moments import Damaged, Falling, Felled, Felling, Suffering
from carambola.skirmish.pieces import MOST_DAMAGE, Condition, Scenery
from carambola.skirmish.questions.falling import Drop, StandingOn, standing_on
from carambola.skirmish.stats import Nature
from carambola.skirmish.whereabouts import leave_table, put

THIRD_ZONE = 2


def suffered(state: State, id: str, blow: Blow) -> Suffering:
    """What a blow would do to a character, and what changed it."""
    suffering = Suffering(state=state, who=id, by=blow.by, blow=blow, amount=blow.amount)
    return audience_of(state, blow.assault).tell(suffering)


def damage_to_scenery(scenery: Scenery, blow: Blow) -> int:
    return 0 if Nature.MENTAL in blow.kinds else max(blow.amount - scenery.da, 0)


def damage_from(state: State, id: str, blow: Blow) -> int:
    scenery = state.find(Scenery, id)
    return damage_to_scenery(scenery, blow) if scenery else suffered(state, id, blow).amount


def rules_of_traits(state: State, id: str) -> tuple[Rule, ...]:
    """The rules behind whatever may change the damage that a piece takes."""
    traits = [each.effect.name for each in abilities(state, id) if each.effect.of == "kind"]
    if not traits:
        return ()
    return (rules.DAMAGE, rules.HIGHEST_RESISTANCE) if traits.count("resistance") > 1 else (rules.DAMAGE,)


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
    state, id = play.state, character.id
    suffering = suffered(state, id, blow)
    _log_damage(play, id, suffering.amount, blow, suffering.trait, suffering.changes)
    if not suffering.amount:
        return
    zone = character.zone
    character.update(damage=min(character.figure.damage + suffering.amount, MOST_DAMAGE))
    if character.figure.damage >= character.endurance:
        yield from _fell(play, character, blow.by)
    if blow.floors:
        knock_down(play, character, blow.rule)
    if character.in_play and zone < character.zone == THIRD_ZONE and not character.is_ko:
        play.log("third-zone", rules.ENDURANCE, who=id)
        yield from stay_conscious(play, character, rules.ENDURANCE, stage, note("now-in-third-zone", who=id))
    if (listeners := audience(state)).listens_to(Damaged):
        yield from listeners.announce(Damaged(state=state, play=play, who=id, by=blow.by, blow=blow))


def _fell(play: Play, character: Character, by: str) -> Steps[None]:
    state, id = play.state, character.id
    if (yield from audience(state).announce(Felling(state=state, play=play, who=id, by=by))).spared:
        character.update(damage=character.endurance - 1)
        return
    leave_table(state, id)
    play.log("incapacitated", rules.ENDURANCE, who=id)
    yield from audience(state).announce(Felled(state=state, play=play, who=id, by=by))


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
    if audience(play.state).tell(Falling(state=play.state, who=character.id)).ignored:
        play.log("flew-down", rules.FLY_IGNORES_FALLS, who=character.id, inches=drop)
    elif drop <= house.safe_fall:
        play.log("fell-safely", rules.FALL_DAMAGE, who=character.id, inches=drop)
    else:
        play.log("fell", rules.FALL, who=character.id, inches=drop)
        knock_down(play, character, rules.FALL_DAMAGE)
        full_steps = math.floor(round(drop / house.fall_step, 6))
        yield from hurt(play, character, Blow(full_steps, rules.FALL_DAMAGE), stage)


def _log_damage(
    play: Play, id: str, amount: int, blow: Blow, trait: str | None, changes: Sequence[Modifier] = ()
) -> None:
    for part in (*blow.parts, *changes):
        play.log("damage-line", part.rule, name=part.name, amount=part.amount)
    if trait:
        play.log("damaged-with-trait", blow.rule, who=id, amount=amount, dealt=blow.amount, trait=trait)
    else:
        play.log("damaged", blow.rule, who=id, amount=amount)
