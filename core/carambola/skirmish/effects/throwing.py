"""What changes Grab and Throw."""

from carambola.engine.effects import Role
from carambola.engine.notes import note
from carambola.engine.rolls import Modifier
from carambola.engine.steps import Steps
from carambola.files.spreadsheets.cells import folded
from carambola.skirmish.assaults import assault_with, attack_one, conclude, declare
from carambola.skirmish.characters import Character, are_friends
from carambola.skirmish.effects.common import add_once
from carambola.skirmish.in_force import has
from carambola.skirmish.moments import BuildingHitRoll, Gripping, Lifted
from carambola.skirmish.nearness import nearest_first
from carambola.skirmish.pieces import Figure, Scenery, is_in_play
from carambola.skirmish.shapes import FreeThrow
from carambola.skirmish.sighting import untargetable
from carambola.skirmish.traits import TRAITS, Ability, TraitKind
from carambola.skirmish.usage import pick_piece, takes_up
from carambola.text import later

FREE_THROW = TraitKind(
    "throw",
    later("Free Grab and Throw"),
    later("A Grab and Throw within the power’s range, with the power’s Strength. The round’s own throw is kept."),
    sort="shape",
)


@FREE_THROW.on(Gripping, Role.BY, order=1)
def _from_afar(me: Ability, grip: Gripping) -> None:
    if grip.power != me.name:
        return
    shape = me.shaped(FreeThrow)
    grip.cost, grip.strength, grip.reach = me.cost, shape.strength, me.range
    if not grip.state.find(Figure, grip.who):
        return
    if not (needed := TRAITS.get(shape.characters_with)):
        grip.objections.append(note("scenery-only", me.rule, name=me.name))
    elif not has(grip.state, grip.who, needed.name):
        grip.objections.append(note("scenery-or-skill", me.rule, name=me.name, skill=needed.title))


ESCAPE_ARTIST = TraitKind(
    "escape-artist",
    later("Escape Artist"),
    later("+3 Defense against a grab."),
    helps_against=lambda _, assault: assault.grab,
)
_USUAL_ESCAPE = 3


@ESCAPE_ARTIST.on(BuildingHitRoll)
def _slips_away(me: Ability, roll: BuildingHitRoll) -> None:
    if roll.assault.grab:
        add_once(roll.against, Modifier(ESCAPE_ARTIST.name, _USUAL_ESCAPE, rule=me.rule, name=ESCAPE_ARTIST.title))


MIGHTY_THROW = TraitKind(
    "mighty-throw",
    later("Mighty throw"),
    later(
        "Its Grab and Throw costs X more POW, and an object that it throws does X more damage to all that it strikes."
    ),
    sort="power",
    amount=1,
)


@MIGHTY_THROW.on(Gripping, Role.BY)
def _mighty(me: Ability, grip: Gripping) -> None:
    grip.cost += me.amount
    if grip.state.find(Scenery, grip.who):
        grip.impact.append(me.modifier(me.amount))


CANNONBALL = TraitKind(
    "cannonball",
    later("Cannonball"),
    later(
        "Thrown by a friend of Strength X or more, it stays standing, "
        "and makes the attack named, free, on one enemy along the throw."
    ),
    sort="power",
    amount=3,
    of="name",
    optional=True,
)


@CANNONBALL.on(Lifted)
def _cannonball(me: Ability, lifted: Lifted) -> Steps[None]:
    state, play, thrown = lifted.state, lifted.play, Character(lifted.state, me.who)
    if lifted.strength < me.amount or not are_friends(state, me.who, lifted.by):
        return
    attack = next((each for each in thrown.card.attacks if folded(each.name) == folded(me.of)), None)

    def strike_in_passing(line: list[str]) -> Steps[None]:
        enemies = (id for id in line if is_in_play(state, id) and not are_friends(state, me.who, id))
        targets = [id for id in enemies if not untargetable(state, me.who, id)]
        if attack and targets and thrown.in_play and not thrown.is_ko:
            assault = assault_with(
                attack, me.who, (yield from pick_piece(play, me, nearest_first(state, me.who, targets)))
            )
            play.log("attack", me.rule, who=me.who, attack=attack.name, target=assault.target)
            yield from declare(play, assault)
            yield from attack_one(play, assault)
            yield from conclude(assault)

    effect = note("would-strike", attack=attack.name) if attack else note("would-stay-up")
    if (yield from takes_up(play, me, effect)):
        lifted.stays_up = True
        lifted.on_landing.append(strike_in_passing)
