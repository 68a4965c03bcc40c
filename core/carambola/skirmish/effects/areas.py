"""The effects that carry an attack beyond its target."""

from dataclasses import replace
from functools import partial

from carambola.engine.effects import Role
from carambola.engine.steps import Play, Steps
from carambola.skirmish.assaults import attack_further, blow_of, brace, ducked
from carambola.skirmish.blows import Assault
from carambola.skirmish.characters import Character, are_friends
from carambola.skirmish.damage import strike
from carambola.skirmish.effects.common import around
from carambola.skirmish.moments import BuildingHitRoll, Hit, Looking
from carambola.skirmish.nearness import nearest_first
from carambola.skirmish.pieces import Scenery, is_in_play
from carambola.skirmish.questions.lines import AlongTheShot
from carambola.skirmish.sighting import untargetable
from carambola.skirmish.traits import Ability, TraitKind
from carambola.skirmish.usage import pick_piece
from carambola.text import later

EXPLOSIVE = TraitKind(
    "explosive",
    later("Explosive"),
    later("A hit also damages everyone within X inches of the target. Agility halves it for them."),
    sort="rider",
    amount=2,
)


@EXPLOSIVE.on(Hit, Role.BY)
def _explode(me: Ability, hit: Hit) -> Steps[None]:
    if hit.assault.goes_on:
        splashed = yield from around(hit.play, me, me.amount, hit.who)
        hit.then += [partial(_splash, hit.play, me, hit.assault, id) for id in splashed]


def _splash(play: Play, me: Ability, assault: Assault, id: str) -> Steps[None]:
    """A Critical is for the aimed target alone."""
    if not is_in_play(play.state, id):
        return
    riders = tuple(each for each in assault.riders if not assault.critical or each not in assault.on_critical)
    splash = replace(assault, critical=False, riders=riders)
    yield from brace(play, assault, id)
    blow = yield from ducked(play, splash, id, blow_of(play.state, splash, id, me.rule))
    yield from strike(play, id, blow, "")


PENETRATIVE = TraitKind(
    "penetrative",
    later("Penetrative"),
    later("The attack ignores cover, and goes through scenery, damaging it. It still needs sight of its target."),
    sort="rider",
    spellings=["penetrating", "penetrante"],
)


@PENETRATIVE.on(Looking, Role.BY)
def _goes_through(me: Ability, look: Looking) -> None:
    look.shoots_through = True


@PENETRATIVE.on(BuildingHitRoll, Role.BY)
def _no_cover(me: Ability, roll: BuildingHitRoll) -> None:
    roll.against[:] = [each for each in roll.against if each.why != "cover"]


@PENETRATIVE.on(Hit, Role.BY, order=-1)
def _holes_the_scenery(me: Ability, hit: Hit) -> Steps[None]:
    def hole(id: str) -> Steps[None]:
        if is_in_play(hit.state, id) and id not in hit.assault.touched:
            hit.assault.touched.add(id)
            yield from strike(hit.play, id, blow_of(hit.state, hit.assault.against(id), id, me.rule), "")

    if hit.assault.goes_on and any(each.in_play for each in hit.state.all(Scenery)):
        hit.then += [partial(hole, id) for id in (yield from _along(me, hit, "before-the-target", 0))]


PIERCE = TraitKind(
    "pierce",
    later("Pierce"),
    later("After a hit the shot runs X inches on. Everything on its line is rolled for, one by one."),
    sort="rider",
    spellings=["perforar", "perforante"],
    amount=2,
)


@PIERCE.on(Hit, Role.BY)
def _pierce(me: Ability, hit: Hit) -> Steps[None]:
    if hit.assault.goes_on and me.amount:
        behind = yield from _along(me, hit, "behind-the-target", me.amount)
        hit.then += [partial(attack_further, hit.play, hit.assault, id) for id in behind]


def _along(me: Ability, hit: Hit, name: str, inches: float) -> Steps[list[str]]:
    owner, about = Character(hit.state, me.who).team, {"inches": inches}
    return AlongTheShot(
        name=name, rule=me.rule, who=hit.who, owner=owner, about=about, state=hit.state, shooter=me.who, inches=inches
    ).ask(hit.play)


RICOCHET = TraitKind(
    "ricochet",
    later("Ricochet"),
    later("After a hit, the attack is rolled once more against another enemy within 3″ of the target."),
    sort="rider",
    spellings=["rebote"],
)
_RICOCHET_REACH = 3


@RICOCHET.on(Hit, Role.BY)
def _ricochet(me: Ability, hit: Hit) -> Steps[None]:
    def bounce() -> Steps[None]:
        if targets := [id for id in near if is_in_play(state, id)]:
            yield from attack_further(play, hit.assault, (yield from pick_piece(play, me, targets)))

    state, play = hit.state, hit.play
    if hit.assault.goes_on:
        others = nearest_first(state, hit.who, (yield from around(play, me, _RICOCHET_REACH, hit.who)))
        near = [id for id in others if not are_friends(state, me.who, id) and not untargetable(state, me.who, id)]
        hit.then.append(bounce)
