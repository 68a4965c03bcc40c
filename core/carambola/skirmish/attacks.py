"""Using an attack on a card: its conditions, its cost and whom it is made against."""

from functools import partial
from typing import Literal

from carambola.engine.notes import Note, note
from carambola.engine.openings import DECLINE, Offering
from carambola.engine.state import State
from carambola.engine.steps import Option, Play, Steps
from carambola.engine.values import Id, Name
from carambola.skirmish import rules
from carambola.skirmish.activations import CharacterAction, activate, activate_if_due, out_of_turn
from carambola.skirmish.assaults import assault_with, attack_all, attack_one, conclude, declare
from carambola.skirmish.blows import Assault, adjusted
from carambola.skirmish.cards import Attack, Reach
from carambola.skirmish.characters import Character, are_friends
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.hit_rolls import FOR_THE_EFFECT, OVERLOAD_COST, build, overload
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.nearness import distance_between
from carambola.skirmish.pieces import Position, Profile, is_in_play, piece
from carambola.skirmish.questions.aiming import Range
from carambola.skirmish.questions.areas import Around, UnderTemplate, WithinReach
from carambola.skirmish.questions.measuring import measured
from carambola.skirmish.sighting import LEAST_RANGE, hidden, looking, out_of_range, sight, untargetable
from carambola.skirmish.stats import Signed
from carambola.skirmish.traits import trait_note
from carambola.skirmish.turn import keeps_count
from carambola.skirmish.usage import unable, unaffordable, use, used_up


def is_aimed(attack: Attack) -> bool:
    return attack.reach in (Reach.MELEE, Reach.RANGED)


def cannot_attack(attacker: Character, attack: Attack) -> list[Note]:
    affordable = unaffordable(attacker, attack.cost, rules.ATTACKS)
    return out_of_turn(attacker) + unable(attacker) + used_up(attacker, attack) + affordable


class UseAttack(CharacterAction):
    do: Literal["attack"] = "attack"
    attack: Name
    at: Id | Position | None = None
    """A Spray's template is laid toward it; with none, the players say who is under it. A Wave has none."""
    cover: bool = False
    more_damage: Signed = 0
    """Added by the players, for a rule that is left to them."""

    def headline(self) -> Note:
        if isinstance(self.at, str):
            return note("attack", who=self.by, attack=self.attack, target=self.at)
        return note("area-attack", who=self.by, attack=self.attack, target=None)

    def fits(self, state: State) -> bool:
        if not super().fits(state) or self.attack not in (
            each.name for each in state.get(Profile, self.by).card.attacks
        ):
            return False
        attack = self.on_card(state)
        if isinstance(self.at, str):
            return is_in_play(state, self.at) and attack.reach is not Reach.WAVE
        return not is_aimed(attack)

    def perform(self, play: Play) -> Steps[None]:
        attacker, attack = Character(play.state, self.by), self.on_card(play.state)
        yield from activate_if_due(play, attacker)
        assault = self._assault(play.state)
        objections, needs_overload = yield from self._conditions(play, assault)
        yield from self.refuse(play, objections, waivable=self.at != self.by)
        yield from activate(play, attacker)
        use(attacker, attack)
        if needs_overload:
            overload(attacker, assault, for_effect=True)
            play.log("spent", rules.OVERLOAD_BUYS, team=attacker.team, who=self.by, offer=_overload_label(assault))
        yield from declare(play, assault)
        reminders = () if keeps_count(play.state) else (_conditions_reminder(self.by, attack),)
        if is_aimed(attack):
            yield from attack_one(play, assault, reminders)
        elif caught := (yield from self.area(play.state).ask(play)):
            yield from attack_all(play, assault, caught, reminders)
        else:
            play.log("caught-nobody", rules.AREA_ATTACK)
        yield from conclude(assault)

    def objections(self, play: Play) -> Steps[list[Note]]:
        return (yield from self._conditions(play, self._assault(play.state)))[0]

    def on_card(self, state: State) -> Attack:
        return next(each for each in state.get(Profile, self.by).card.attacks if each.name == self.attack)

    def area(self, state: State) -> Around:
        """Whom a Wave or a Spray reaches."""
        attack, house = self.on_card(state), state.get(HouseRules)
        assault, team = assault_with(attack, self.by, ""), Character(state, self.by).team

        def reaches(id: str, distance: float, clear: bool) -> bool:
            look = looking(state, self.by, id, distance, assault)
            if attack.reach is Reach.SPRAY:
                return clear or look.shoots_through
            return (clear or (look.through_scenery and look.shoots_through)) and not hidden(look)

        if attack.reach is Reach.WAVE:
            about = {"inches": attack.range}
            rule, inches = rules.AREA_ATTACK, attack.range
            return Around(
                name="wave", rule=rule, who=self.by, owner=team, about=about, state=state, inches=inches, sees=reaches
            )
        toward: Point | None = piece(state, self.at).at if isinstance(self.at, str) else self.at
        return UnderTemplate(
            name="spray",
            rule=rules.SPRAY_TEMPLATE,
            who=self.by,
            owner=team,
            state=state,
            inches=attack.range or house.spray_length,
            width=house.spray_width,
            toward=toward,
            likely=(self.at,) if isinstance(self.at, str) and state.find(Profile, self.at) else (),
            sees=reaches,
        )

    def _assault(self, state: State) -> Assault:
        attack = self.on_card(state)
        assault = assault_with(attack, self.by, self.at if isinstance(self.at, str) else "", cover=self.cover)
        assault.bonuses += adjusted(self.more_damage)
        if is_aimed(attack):
            assault.may_turn_to = lambda id: True
            assault.reaches = lambda id: not measured(_cannot_reach(Play(state), attack, assault, id))
        else:
            assault.reaches = lambda id: id in self.area(state).measure()
        return assault

    def _conditions(self, play: Play, assault: Assault) -> Steps[tuple[list[Note], bool]]:
        """What stands against it, and whether it is overloaded so as to reach its target at all."""
        attacker, attack = Character(play.state, self.by), self.on_card(play.state)
        objections, target = cannot_attack(attacker, attack), assault.target
        if not is_aimed(attack):
            return objections + ([_not_an_enemy(target)] if target == self.by else []), False
        in_the_way = yield from _cannot_reach(play, attack, assault, target)
        unseen = [each for each in in_the_way if each.code in ("no-line-of-sight", "hidden")]
        if unseen and (yield from _overloads_to_find_a_way(play, attacker, attack, assault)):
            overloaded = assault.against(target)
            overloaded.riders += assault.on_overload
            return objections + (yield from _cannot_reach(play, attack, overloaded, target)), True
        return objections + in_the_way, False


def _not_an_enemy(target: str) -> Note:
    return note("not-an-enemy", rules.ATTACKS, target=target)


def _cannot_reach(play: Play, attack: Attack, assault: Assault, target: str) -> Steps[list[Note]]:
    state, by = play.state, assault.by
    barred = [_not_an_enemy(target)] if are_friends(state, by, target) else untargetable(state, by, target)
    if attack.reach is Reach.MELEE:
        reach = WithinReach(
            name="contact", rule=rules.CONTACT, who=by, owner="", state=state, other=target, reach=attack.range
        )
        if not (yield from reach.ask(play)):
            code = "out-of-reach" if attack.range else "not-in-contact"
            return [note(code, rules.ATTACKS, who=by, target=target, most=attack.range), *barred]
        return barred + hidden(looking(state, by, target, distance_between(state, by, target) or 0, assault))
    if target == by:
        return barred
    question = Range(
        name="range",
        rule=rules.ATTACKS,
        also=(rules.MEASURING, rules.LINE_OF_SIGHT),
        who=by,
        owner=Character(state, by).team,
        pieces=(target,),
        reminders=(note("throw-reach", rules.ATTACKS, least=LEAST_RANGE, most=attack.range),),
        state=state,
        aim=target,
        likely_distance=attack.range,
        trusted=keeps_count(state) and not looking(state, by, target, attack.range, assault).hidden_by,
    )
    sighting, unseen = yield from sight(play, question, attack.range, assault)
    return barred + out_of_range(sighting.distance, attack.range, rules.ATTACKS) + unseen


def _overloads_to_find_a_way(play: Play, attacker: Character, attack: Attack, assault: Assault) -> Steps[bool]:
    """An Overload effect that needs no sight has to be bought before the target is tested."""
    overloaded = assault.against(assault.target)
    overloaded.riders += assault.on_overload
    if not looking(play.state, attacker.id, assault.target, 0, overloaded).goes_round:
        return False
    if not attacker.can_pay(attack.cost + OVERLOAD_COST) or not build(attacker, assault).may_overload:
        return False
    bought = Option(FOR_THE_EFFECT, _overload_label(assault))
    choice = partial(Offering, name="overload-hit", rule=rules.OVERLOAD_BUYS, who=attacker.id, owner=attacker.team)
    return bool((yield from choice(options=[DECLINE, bought], advised=bought).ask(play)))


def _overload_label(assault: Assault) -> Note:
    listed = [trait_note(each) for each in assault.on_overload]
    return note("overload-for-effect", rules.OVERLOAD_BUYS, cost=OVERLOAD_COST, what=listed)


def _conditions_reminder(by: str, attack: Attack) -> Note:
    return note("ability-conditions", rules.FREQUENCY, who=by, cost=attack.cost, frequency=attack.frequency)
