"""An attack that has been paid for: the reactions to it, its roll, its damage and its effects."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from carambola.engine.notes import Note, Rule, note
from carambola.engine.openings import Opening, offer
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps
from carambola.skirmish import rules
from carambola.skirmish.blows import Assault, Blow
from carambola.skirmish.cards import Attack, Reach
from carambola.skirmish.characters import Character, find_character
from carambola.skirmish.damage import damage_from, rules_of_traits, strike, suffered
from carambola.skirmish.dice import check
from carambola.skirmish.hit_rolls import roll_to_hit
from carambola.skirmish.in_force import audience, audience_of
from carambola.skirmish.moments import (
    Declared,
    Ducking,
    Endangered,
    Hit,
    Landed,
    Reacting,
    Redirecting,
    Threatened,
    Wounding,
)
from carambola.skirmish.pieces import Figure, is_in_play
from carambola.skirmish.questions.areas import StillInReach
from carambola.skirmish.recognition.attack_rules import rules_of_attack
from carambola.skirmish.traits import TRAITS


def assault_with(attack: Attack, by: str, target: str, *, cover: bool = False) -> Assault:
    known = rules_of_attack(attack)
    return Assault(
        by=by,
        target=target,
        name=attack.name,
        nature=attack.nature,
        types=known.types,
        damage=attack.damage,
        melee=attack.reach is Reach.MELEE,
        area=attack.reach in (Reach.SPRAY, Reach.WAVE),
        cover=cover,
        riders=known.always,
        printed=known.always,
        on_overload=known.on_overload,
        on_critical=known.on_critical,
    )


def declare(play: Play, assault: Assault) -> Steps[None]:
    moment = Declared(state=play.state, play=play, who=assault.target, by=assault.by, assault=assault)
    yield from audience_of(play.state, assault).announce(moment)


def conclude(assault: Assault) -> Steps[None]:
    for then in assault.afterwards:
        yield from then()


def react(play: Play, assault: Assault) -> Steps[bool]:
    """Offers the reactions, redirections first, and says whether the attack goes on."""
    if play.state.find(Figure, assault.target):
        for moment in (Redirecting, Threatened) if assault.may_turn_to else (Threatened,):
            if audience(play.state).listens_to(moment):
                yield from offer(play, partial(_openings, play, moment, assault), stage=assault.stage)
    return assault.goes_on


def brace(play: Play, assault: Assault, who: str) -> Steps[None]:
    """Offers what would soften a blow to one who was not the target."""
    if audience(play.state).listens_to(Endangered) and play.state.find(Figure, who):
        yield from offer(play, partial(_openings, play, Endangered, assault.against(who)), stage=assault.stage)


def follow(play: Play, assault: Assault) -> Steps[None]:
    """The target has moved: the attack is lost if it no longer reaches."""
    if assault.reaches is None:
        return
    question = StillInReach(
        name="still-in-reach",
        rule=rules.REACTIONS,
        who=assault.target,
        owner="",
        about={"attacker": assault.by},
        stage=assault.stage,
        state=play.state,
        test=partial(assault.reaches, assault.target),
    )
    if not (yield from question.ask(play)):
        assault.escaped = True
        play.log("attack-lost", rules.REACTIONS, who=assault.target)


def blow_of(state: State, assault: Assault, victim: str, rule: Rule = rules.ATTACKS) -> Blow:
    parts = audience_of(state, assault).tell(Wounding(state=state, who=victim, by=assault.by, assault=assault)).parts
    parts += assault.bonuses
    amount = max(assault.damage + assault.critical + sum(part.amount for part in parts), 0)
    return Blow(amount, rule, assault.kinds, by=assault.by, assault=assault, parts=tuple(parts))


def damage_lines(blow: Blow) -> tuple[Note, ...]:
    return tuple(note("damage-line", part.rule, name=part.name, amount=part.amount) for part in blow.parts)


def hit_stands(play: Play, assault: Assault) -> Steps[Hit]:
    moment = Hit(state=play.state, play=play, who=assault.target, by=assault.by, assault=assault)
    return audience_of(play.state, assault).announce(moment)


def attack_one(play: Play, assault: Assault, reminders: tuple[Note, ...] = ()) -> Steps[None]:
    if (yield from react(play, assault)):
        yield from _roll_and_land(play, assault, reminders)


def attack_all(play: Play, assault: Assault, caught: Sequence[str], reminders: tuple[Note, ...]) -> Steps[None]:
    """Everyone reacts before anyone is rolled for, since cancelling an area cancels it for all."""
    each_own = [assault.against(id) for id in caught]
    for own in each_own:
        if not (yield from react(play, own)) and own.cancelled:
            return
    for own in each_own:
        if is_in_play(play.state, own.target) and own.goes_on:
            yield from _roll_and_land(play, own, reminders)
        if own.cancelled:
            return


def attack_further(play: Play, assault: Assault, target: str) -> Steps[None]:
    """Rolls for one more target, from which it spreads no further."""
    if is_in_play(play.state, target):
        further = assault.against(target)
        spreading = {name for name, kind in TRAITS.items() if any(moment is Hit for moment, _ in kind.listeners)}
        riders, on_overload = (
            tuple(each for each in listed if each.name not in spreading)
            for listed in (further.riders, further.on_overload)
        )
        further = replace(further, riders=riders, on_overload=on_overload, area=False, may_turn_to=None, reaches=None)
        yield from attack_one(play, further)


def ducked(play: Play, assault: Assault, id: str, blow: Blow) -> Steps[Blow]:
    """Agility halves the damage of an area, down to 1."""
    character, half = Character(play.state, id), max(blow.amount // 2, min(blow.amount, 1))
    ducking = Ducking(state=play.state, who=id, by=assault.by, assault=assault, left=half)
    audience_of(play.state, assault).tell(ducking)
    assault.ducked = False
    if character.is_ko or (ducking.left == blow.amount and not ducking.matters):
        return blow
    halved = blow._replace(amount=ducking.left)
    passed, failed = (note("takes-damage", who=id, amount=damage_from(play.state, id, b)) for b in (halved, blow))
    why = (note("may-halve", who=id, attack=assault.name), *ducking.reminders)
    assault.ducked = yield from check(
        play, character, "agility", (blow.rule,), passed=passed, failed=failed, occasion=why
    )
    return halved if assault.ducked else blow


def _openings(play: Play, moment: type[Reacting], assault: Assault) -> list[Opening]:
    if not assault.goes_on:
        return []
    reacting = moment(state=play.state, play=play, who=assault.target, by=assault.by, assault=assault)
    return sorted(audience(play.state).tell(reacting).openings, key=lambda each: each.who != assault.target)


def _roll_and_land(play: Play, assault: Assault, reminders: tuple[Note, ...]) -> Steps[None]:
    state, target = play.state, assault.target
    expected = blow_of(state, assault, target)
    hits = yield from roll_to_hit(
        play,
        assault,
        rules.ATTACKS,
        also=rules_of_traits(state, target),
        on_hit=note("takes-damage", who=target, amount=damage_from(state, target, expected)),
        on_miss=note("unharmed"),
        reminders=(*reminders, *damage_lines(expected)),
    )
    if not hits:
        play.log("attack-missed", rules.HIT_ROLL, who=assault.by, target=target)
        return
    hit = yield from hit_stands(play, assault)
    if assault.cancelled:
        return
    blow = blow_of(state, assault, target, rules.AREA_ATTACK if assault.area else rules.ATTACKS)
    if assault.area:
        blow = yield from ducked(play, assault, target, blow)
    is_immune = find_character(state, target) and suffered(state, target, blow).trait == "immunity"
    damage = damage_from(state, target, blow)
    yield from strike(play, target, blow, "")
    if not is_immune:
        landed = Landed(state=state, play=play, who=target, by=assault.by, assault=assault, damage=damage)
        yield from audience_of(state, assault).announce(landed)
    for then in hit.then:
        yield from then()
