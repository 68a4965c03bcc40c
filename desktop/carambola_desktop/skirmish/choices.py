"""The side panel while something is being declared: whom or what it can be aimed at."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from carambola.engine.steps import Action
from carambola.skirmish.cards import Reach
from carambola.skirmish.characters import Character, characters_in_play, size_of
from carambola.skirmish.pieces import MIDDLE, Scenery
from carambola.skirmish.powers import takes
from carambola.skirmish.previews import others_in_play, preview_throw, within_grasp
from carambola.skirmish.prospects import attacks, enemies_of
from carambola.skirmish.questions.fields import SCENERY
from carambola.text import number, tr
from carambola_desktop.coaching.target_odds import MOST_TARGETS, target_odds
from carambola_desktop.look.command import Command, CommandGroup
from carambola_desktop.skirmish.buttons import Buttons, numbered
from carambola_desktop.skirmish.descriptions import ability_line, power_text
from carambola_desktop.skirmish.intent import Aiming, Attacking, ChoosingThrower, Grabbing, Moving, UsingPower
from carambola_desktop.wizard.new_piece import ask_for_piece


def _out_of_reach(advice: str) -> Command:
    return Command("no-target", tr("No enemy can be reached"), lambda: None, why_not=advice)


class Choices(Buttons):
    def groups(self) -> list[CommandGroup]:
        cover = self._setting("cover", tr("The target has cover"), "C")
        match self.intent.mode:
            case ChoosingThrower():
                return [CommandGroup(tr("Who throws"), self._throwers())]
            case Grabbing() as mode:
                return [CommandGroup(tr("What is thrown"), self._things_to_grab(mode))]
            case Aiming() as mode:
                on_top = self._setting("at_spot", tr("Aim on top of scenery, not at it"), "P")
                title = tr("Throw {name} at").format(name=self.desk.piece_name(mode.projectile))
                settings = [cover, on_top] if self.desk.setup.board else [cover]
                return [CommandGroup(title, self._aims(mode)), CommandGroup("", settings)]
            case Attacking() as mode:
                settings = [] if mode.attack.reach is Reach.MELEE else [cover]
                return [CommandGroup(mode.attack.name, self._victims(mode)), CommandGroup("", settings)]
            case UsingPower() as mode:
                return self._for_a_power(mode)
            case Moving():
                return [CommandGroup(tr("Move"), [self._setting("rough", tr("Over rough ground"), "G")])]
        return []

    def _throwers(self) -> list[Command]:
        return numbered(
            [
                self.pick(each.id, partial(self.intent.start_throw, each.id, throw.subject), throw.subject)
                for each in characters_in_play(self.desk.state)
                for throw in self.prospects(each.id)
                if throw.name == "throw" and not throw.why_not
            ]
        )

    def _things_to_grab(self, mode: Grabbing) -> list[Command]:
        state = self.desk.state

        def grab(id: str) -> None:
            self.intent.enter(mode.holding(id))

        def pick(id: str) -> Command:
            return self.pick(id, partial(grab, id), tr("Size {size}").format(size=size_of(state, id)))

        if not self.desk.setup.board:
            known = [self.pick(id, partial(grab, id)) for id in others_in_play(state, mode.by)]
            return [self._new_scenery(grab), *numbered(known)]
        grasp = within_grasp(state, mode.by, mode.power).items()
        # A power reaches far, so most of what it covers may be refused.
        return numbered([self.unless(why, pick(id)) for id, why in grasp if not (why and mode.power)])

    def _aims(self, mode: Aiming) -> list[Command]:
        state = self.desk.state

        def throw_at(id: str) -> None:
            self.desk.begin(self.intent.throw_at(mode, id))

        enemies = [id for id in enemies_of(state, mode.by) if id != mode.projectile]
        if not self.desk.setup.board:
            known = [each.id for each in state.all(Scenery) if each.in_play and each.id != mode.projectile]
            picks = numbered([self.pick(id, partial(throw_at, id)) for id in enemies + known])
            point = Command("point", tr("A point"), self.begin(self.intent.throw_at(mode, MIDDLE)), "P", "target")
            return [*picks, point, self._new_scenery(throw_at)]
        picks = []
        for id in enemies:
            declared = preview_throw(state, self.intent.throw_at(mode, id)).declared
            if declared.sighting and not declared.objections:
                pick = self.pick(id, partial(throw_at, id), f"{number(declared.sighting.distance, 1)}″")
                picks.append(self._with_odds(pick, self.intent.throw_at(mode, id), id, len(picks)))
        return numbered(picks) or [_out_of_reach(tr("Click on scenery, or on any point of the table."))]

    def _victims(self, mode: Attacking) -> list[Command]:
        state, ids = self.desk.state, enemies_of(self.desk.state, mode.by)
        if self.desk.setup.board:
            ids = [each.at for each in attacks(Character(state, mode.by), mode.attack) if isinstance(each.at, str)]
        aimed = [(id, self.intent.attack_on(mode, id)) for id in ids]
        picks = [
            self._with_odds(self.pick(id, self.begin(each)), each, id, nth) for nth, (id, each) in enumerate(aimed)
        ]
        return numbered(picks) or [_out_of_reach(ability_line(mode.attack))]

    def _with_odds(self, pick: Command, action: Action, target: str, place: int) -> Command:
        return replace(pick, detail=target_odds(self.desk, action, target)) if place < MOST_TARGETS else pick

    def _for_a_power(self, mode: UsingPower) -> list[CommandGroup]:
        state = self.desk.state
        ability = mode.at(None).ability(state)
        if takes(ability) == "character":
            ids = [each.id for each in characters_in_play(state) if mode.allows(state, each.id)]
            return [CommandGroup(mode.power, numbered([self.pick(id, self.begin(mode.at(id))) for id in ids]))]
        friends = [
            replace(self.pick(id, partial(self.intent.enter, replace(mode, friend=id))), checked=id == mode.friend)
            for id in mode.companions(state)
        ]
        what = power_text(ability.power) if ability.power else ""
        where = Command("point", tr("Click on the table"), lambda: None, icon="pointer", detail=what, checked=True)
        return [CommandGroup(mode.power, [where]), CommandGroup(tr("Who comes along"), numbered(friends))]

    def _new_scenery(self, then: Callable[[str], object]) -> Command:
        return Command("new-scenery", tr("Scenery…"), lambda: ask_for_piece(self.desk, SCENERY, then), "S", "box")

    def _setting(self, name: str, text: str, key: str) -> Command:
        return Command(name, text, partial(self.intent.toggle, name), key, checked=getattr(self.intent, name))
