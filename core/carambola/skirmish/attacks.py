"""The attacks and powers on a card."""

from typing import Literal, NamedTuple

from carambola.engine.notes import Note, note
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps
from carambola.engine.values import Id, Name
from carambola.skirmish import rules
from carambola.skirmish.activations import CharacterAction, activate, out_of_turn, unable, unaffordable, use, used_up
from carambola.skirmish.cards import Attack, Power, Reach
from carambola.skirmish.characters import Character, find_character
from carambola.skirmish.damage import Blow, damage_from, fall, hurt, rules_of_traits, strike
from carambola.skirmish.dice import HitRoll, check
from carambola.skirmish.pieces import Profile, TimedModifier, is_in_play
from carambola.skirmish.questions.aiming import Range
from carambola.skirmish.questions.areas import Around, UnderTemplate, WithinReach
from carambola.skirmish.questions.moving import Shove
from carambola.skirmish.sample_texts import SAMPLE_TEXTS
from carambola.skirmish.throw import LEAST_RANGE, out_of_range
from carambola.skirmish.turn import Turn, keeps_count
from carambola.skirmish.whereabouts import put

COLLISION = Blow(1, rules.PUSH)


def is_aimed(attack: Attack) -> bool:
    return attack.reach in (Reach.MELEE, Reach.RANGED)


def cannot_attack(attacker: Character, attack: Attack) -> list[Note]:
    affordable = unaffordable(attacker, attack.cost, rules.ATTACKS)
    return out_of_turn(attacker) + unable(attacker) + used_up(attacker, attack) + affordable


def cannot_use(user: Character, power: Power) -> list[Note]:
    """POW can be spent out of turn, so a power waits for no activation."""
    return (unable(user) if user.is_ko else []) + used_up(user, power) + unaffordable(user, power.cost, rules.POWERS)


def _reminders(user: Character, ability: Attack | Power) -> tuple[Note, ...]:
    if keeps_count(user.state):
        return ()
    return (note("ability-conditions", rules.FREQUENCY, who=user.id, cost=ability.cost, frequency=ability.frequency),)


def _show_text(play: Play, ability: Attack | Power) -> None:
    if text := ability.text:
        play.log("apply-sample-by-hand" if text in SAMPLE_TEXTS else "apply-by-hand", rules.POWERS, text=text)


class UseAttack(CharacterAction):
    do: Literal["attack"] = "attack"
    attack: Name
    at: Id | None = None
    """None for a Spray or an Expansive Wave."""
    cover: bool = False

    def headline(self) -> Note:
        return note("attack" if self.at else "area-attack", who=self.by, attack=self.attack, target=self.at)

    def fits(self, state: State) -> bool:
        if not super().fits(state) or (attack := self._on_card(state)) is None:
            return False
        return is_in_play(state, self.at) if is_aimed(attack) else self.at is None

    def perform(self, play: Play) -> Steps[None]:
        attacker, attack = Character(play.state, self.by), self._on_card(play.state)
        assert attack is not None
        yield from self.refuse(play, (yield from self.objections(play)), waivable=self.at != self.by)
        activate(play, attacker)
        use(attacker, attack)
        onslaught = _Onslaught(play, attacker, attack, self.cover)
        yield from onslaught.at_one(self.at) if self.at else onslaught.at_an_area()

    def objections(self, play: Play) -> Steps[list[Note]]:
        state = play.state
        attacker, attack = Character(state, self.by), self._on_card(state)
        assert attack is not None
        objections = cannot_attack(attacker, attack)
        if self.at is None:
            return objections
        if (target := find_character(state, self.at)) and target.team == attacker.team:
            objections.append(note("not-an-enemy", rules.ATTACKS, target=self.at))
        if attack.reach is Reach.MELEE:
            reach = WithinReach(
                name="contact",
                rule=rules.CONTACT,
                who=self.by,
                owner="",
                state=state,
                other=self.at,
                reach=attack.range,
            )
            if not (yield from reach.ask(play)):
                code = "out-of-reach" if attack.range else "not-in-contact"
                objections.append(note(code, rules.ATTACKS, who=self.by, target=self.at, most=attack.range))
        elif self.at != self.by:
            sighting = yield from Range(
                name="range",
                rule=rules.ATTACKS,
                also=(rules.MEASURING, rules.LINE_OF_SIGHT),
                who=self.by,
                owner=attacker.team,
                pieces=(self.at,),
                reminders=(note("throw-reach", rules.ATTACKS, least=LEAST_RANGE, most=attack.range),),
                state=state,
                aim=self.at,
                likely_distance=attack.range,
            ).ask(play)
            objections += out_of_range(sighting, attack.range, rule=rules.ATTACKS)
        return objections

    def _on_card(self, state: State) -> Attack | None:
        return next((each for each in state.get(Profile, self.by).card.attacks if each.name == self.attack), None)


class _Onslaught(NamedTuple):
    """An attack that has been paid for."""

    play: Play
    attacker: Character
    attack: Attack
    cover: bool

    @property
    def blow(self) -> Blow:
        return Blow(self.attack.damage, rules.ATTACKS, self.attack.nature, self.attack.type)

    def at_one(self, target: str) -> Steps[None]:
        if (blow := (yield from self._roll_to_hit(target))) is None:
            return
        splashed: list[str] = []
        if inches := self.attack.explosive:
            splashed = yield from Around(
                name="blast",
                rule=rules.EXPLOSIVE,
                who=target,
                owner=self.attacker.team,
                about={"inches": inches},
                state=self.play.state,
                inches=inches,
            ).ask(self.play)
        yield from self._land(target, blow)
        for id in splashed:
            if is_in_play(self.play.state, id):
                blow = yield from self._ducked(id, self.blow._replace(rule=rules.EXPLOSIVE))
                yield from strike(self.play, id, blow, "")

    def at_an_area(self) -> Steps[None]:
        is_spray = self.attack.reach is Reach.SPRAY
        caught = yield from (UnderTemplate if is_spray else Around)(
            name="spray" if is_spray else "wave",
            rule=rules.SPRAY_TEMPLATE if is_spray else rules.AREA_ATTACK,
            who=self.attacker.id,
            owner=self.attacker.team,
            about={"inches": self.attack.range},
            state=self.play.state,
            inches=self.attack.range,
            in_sight=True,
        ).ask(self.play)
        if not caught:
            self.play.log("caught-nobody", rules.AREA_ATTACK)
        for id in caught:
            if is_in_play(self.play.state, id) and (blow := (yield from self._roll_to_hit(id))) is not None:
                yield from self._land(id, (yield from self._ducked(id, blow._replace(rule=rules.AREA_ATTACK))))

    def _roll_to_hit(self, target: str) -> Steps[Blow | None]:
        result = yield from HitRoll(
            name="hit",
            rule=rules.ATTACKS,
            also=rules_of_traits(self.play.state, target),
            attacker=self.attacker,
            target=target,
            nature=self.attack.nature,
            melee=self.attack.reach is Reach.MELEE,
            cover=self.cover,
            on_hit=note("takes-damage", who=target, amount=damage_from(self.play.state, target, self.blow)),
            on_miss=note("unharmed"),
            reminders=_reminders(self.attacker, self.attack),
        ).make(self.play)
        if not result.passed:
            self.play.log("attack-missed", rules.HIT_ROLL, who=self.attacker.id, target=target)
        if result.doubles:
            self.play.log("critical", rules.CRITICAL, who=target)
        return self.blow._replace(amount=self.blow.amount + result.doubles) if result.passed else None

    def _ducked(self, id: str, blow: Blow) -> Steps[Blow]:
        """Agility halves the damage of an area, down to 1."""
        character = Character(self.play.state, id)
        if character.is_ko or blow.amount < 2:
            return blow
        halved = blow._replace(amount=blow.amount // 2)
        passed, failed = (
            note("takes-damage", who=id, amount=damage_from(character.state, id, b)) for b in (halved, blow)
        )
        why = (note("may-halve", who=id, attack=self.attack.name),)
        ducks = yield from check(
            self.play, character, "agility", (blow.rule,), passed=passed, failed=failed, occasion=why
        )
        return halved if ducks else blow

    def _land(self, id: str, blow: Blow) -> Steps[None]:
        play, attack = self.play, self.attack
        yield from strike(play, id, blow, "")
        if (target := find_character(play.state, id)) is None or not target.in_play:
            return
        if attack.stun:
            target.pay(attack.stun)
            play.log("stunned", rules.STUN, who=id, amount=attack.stun)
        if attack.ensnare:
            changes = {"speed": -attack.ensnare}
            play.state.put(TimedModifier(id=play.state.free_id("modifier"), who=id, name=attack.name, changes=changes))
            play.log("ensnared", rules.ENSNARE, who=id, amount=attack.ensnare)
        _show_text(play, attack)
        if attack.push:
            yield from self._push(target)

    def _push(self, target: Character) -> Steps[None]:
        play, inches = self.play, self.attack.push
        meets, landing, trail = yield from Shove(
            name="push",
            rule=rules.PUSH,
            who=target.id,
            owner=self.attacker.team,
            about={"inches": inches},
            state=play.state,
            attacker=self.attacker.id,
            inches=inches,
        ).ask(play)
        put(play.state, target.id, landing.spot)
        play.log(
            "pushed-into" if meets else "pushed", rules.PUSH, who=target.id, inches=inches, target=meets, trail=trail
        )
        if meets:
            yield from hurt(play, target, COLLISION, "")
            yield from strike(play, meets, COLLISION, "")
        yield from fall(play, target, landing.drop, "")


class UsePower(CharacterAction):
    do: Literal["power"] = "power"
    power: Name

    def headline(self) -> Note:
        return note("power", who=self.by, power=self.power)

    def fits(self, state: State) -> bool:
        return super().fits(state) and self._on_card(state) is not None

    def perform(self, play: Play) -> Steps[None]:
        user, power = Character(play.state, self.by), self._on_card(play.state)
        assert power is not None
        yield from self.refuse(play, cannot_use(user, power))
        # In the middle of another's activation it is a reaction, which must not end that activation.
        if play.state.get(Turn).active is None and not out_of_turn(user):
            activate(play, user)
        use(user, power)
        play.log("power-used", rules.POWERS, who=self.by, power=power.name, cost=power.cost)
        _show_text(play, power)

    def _on_card(self, state: State) -> Power | None:
        return next((each for each in state.get(Profile, self.by).card.powers if each.name == self.power), None)
