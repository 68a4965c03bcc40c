"""The side panel's commands. What is allowed, and why not, comes from the core."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from carambola.engine.notes import Note
from carambola.engine.steps import Action
from carambola.skirmish.activations import out_of_turn, team_due, waiting
from carambola.skirmish.attacks import UseAttack, cannot_attack, is_aimed
from carambola.skirmish.cards import Attack, Reach
from carambola.skirmish.characters import Character, characters_in_play, find_character, size_of
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.moves import StandUp, cannot_stand_up, why_no_move
from carambola.skirmish.pieces import MIDDLE, Condition, Figure, Scenery
from carambola.skirmish.powers import UsePower, cannot_use, is_an_action, takes
from carambola.skirmish.previews import others_in_play, preview_attack, preview_throw, why_no_throw, within_grasp
from carambola.skirmish.questions.fields import SCENERY
from carambola.skirmish.rounds import EndActivation, EndMatch, EndRound, NextRound, is_last_round
from carambola.skirmish.sample_texts import card_text
from carambola.skirmish.throw import THROW_COST, Throw
from carambola.skirmish.turn import Phase, Turn, takes_turns
from carambola.text import number, tr
from carambola_desktop.look.command import Command, CommandGroup
from carambola_desktop.skirmish.card_reader import read_card
from carambola_desktop.skirmish.descriptions import DOT, ability_line, ability_tip
from carambola_desktop.skirmish.hand_edits import HandEdits
from carambola_desktop.skirmish.intent import (
    Aiming,
    Attacking,
    ChoosingPower,
    ChoosingThrower,
    Grabbing,
    Intent,
    Moving,
)
from carambola_desktop.skirmish.wording import term
from carambola_desktop.wizard.new_piece import ask_for_piece

_DIGITS = "123456789"
_MOST_ABILITIES_LISTED = 5


def _numbered(commands: Sequence[Command]) -> list[Command]:
    return [replace(each, key=_DIGITS[index : index + 1]) for index, each in enumerate(commands)]


def _out_of_reach(advice: str) -> Command:
    return Command("no-target", tr("No enemy can be reached"), lambda: None, why_not=advice)


class Commands:
    def __init__(self, intent: Intent, hand_edits: HandEdits) -> None:
        self.intent = intent
        self.desk = intent.desk
        self._hand_edits = hand_edits

    def groups(self) -> list[CommandGroup]:
        if self.intent.mode is not None:
            leave = Command("leave-mode", tr("Cancel"), partial(self.intent.enter, None), "Esc", "close")
            return [*self._choices(), CommandGroup("", [leave])]
        state, selected = self.desk.state, self.desk.selected
        character = find_character(state, selected)
        phase, of_turn = state.get(Turn).phase, self._of_turn(character)
        if character and character.in_play and phase is Phase.ACTION:
            # Ending the activation comes before the card's own commands, which may run off the panel.
            ending = [each for each in of_turn if each.name == "end-activation"]
            of_turn = [each for each in of_turn if each not in ending]
            own = [self._of_character(character) + ending, self._of_card(character) + self._card_reader(character)]
        else:
            by_hand = self._hand_edits.for_piece(selected) if selected and self.desk.setup.board else []
            own = [self._card_reader(character) + by_hand]
        return [*(CommandGroup("", commands) for commands in own), CommandGroup(term("phase", phase), of_turn)]

    def _of_character(self, character: Character) -> list[Command]:
        state, id = character.state, character.id
        commands = []
        if character.figure.state is Condition.KNOCKED_DOWN:
            cost = tr("{cost} POW").format(cost=state.get(HouseRules).stand_up_cost)
            stand = Command("stand-up", tr("Stand up"), self._begin(StandUp(by=id)), "S", "up", detail=cost)
            commands.append(self._unless(cannot_stand_up(character), stand))
        throw = Command("throw", tr("Grab and Throw"), partial(self.intent.start_throw, id), "T", "throw")
        commands.append(
            self._unless(why_no_throw(state, id), replace(throw, detail=tr("{cost} POW").format(cost=THROW_COST)))
        )
        if takes_turns(state):
            costs = (
                tr("{inches}″ for {cost} POW").format(inches=far, cost=n) for n, far in enumerate(character.speeds, 1)
            )
            move = Command(
                "move", tr("Move"), partial(self.intent.enter, Moving(id)), "V", "move", detail=DOT.join(costs)
            )
            commands.append(self._unless(why_no_move(character), move))
        return commands

    def _of_card(self, character: Character) -> list[Command]:
        card, attacks = character.card, self._attacks(character)
        if len(card.powers) < 2 or len(card.attacks) + len(card.powers) <= _MOST_ABILITIES_LISTED:
            return _numbered(attacks + self._powers(character))
        text = tr("Powers ({count})").format(count=len(card.powers))
        choose = partial(self.intent.enter, ChoosingPower(character.id))
        return [*_numbered(attacks), Command("powers", text, choose, "O", "quick")]

    def _card_reader(self, character: Character | None) -> list[Command]:
        if character is None:
            return []
        return [
            Command("read-card", tr("Read the card…"), partial(read_card, self.desk.widget, character), "L", "book")
        ]

    def _attacks(self, character: Character) -> list[Command]:
        commands = []
        for index, attack in enumerate(character.card.attacks):
            command = Command(f"attack-{index}", attack.name, self._attack(character.id, attack), icon="target")
            command = replace(command, detail=ability_line(attack), tip=ability_tip(attack))
            objections = cannot_attack(character, attack)
            if not objections and is_aimed(attack) and not any(self._within_reach(Attacking(character.id, attack))):
                command = replace(command, text=tr("{attack} (no enemy in reach)").format(attack=attack.name))
            commands.append(self._unless(objections, command))
        return commands

    def _powers(self, character: Character, *, with_text: bool = False) -> list[Command]:
        commands = []
        for index, ability in enumerate(character.powers):
            if (power := ability.power) is None or not is_an_action(ability) or takes(ability) == "throw":
                continue
            command = Command(f"power-{index}", power.name, self._begin(UsePower(by=character.id, power=power.name)))
            detail = "\n".join(filter(None, (ability_line(power), card_text(power.text) if with_text else "")))
            command = replace(command, icon="quick", detail=detail, tip=ability_tip(power))
            commands.append(self._unless(cannot_use(character, ability), command))
        return commands

    def _attack(self, by: str, attack: Attack) -> Callable[[], object]:
        if is_aimed(attack):
            return partial(self.intent.enter, Attacking(by, attack))
        return self._begin(UseAttack(by=by, attack=attack.name))

    def _of_turn(self, selected: Character | None) -> list[Command]:
        desk = self.desk
        turn = desk.state.get(Turn)
        if desk.setup.practice:
            refill = Command("next-round", tr("New round: refill POW"), self._move_on(NextRound()), "N", "next")
            if (throw := self._throw_just_made()) is None:
                return [refill]
            return [
                Command("try-again", tr("Try the throw again"), partial(self._try_again, throw), "A", "undo"),
                refill,
            ]
        award = Command("award", tr("Award Victory Points…"), self._hand_edits.award, "P", "trophy")
        if turn.phase is Phase.OVER:
            return [award]
        if turn.phase is Phase.DEPLOYMENT:
            return [
                Command("next-round", tr("Start the match"), self._move_on(NextRound()), "Return", "play", primary=True)
            ]
        if turn.phase is Phase.ACTION and desk.setup.board:
            return [*self._activations(turn, selected), award]
        action: Action = NextRound()
        text = tr("Next round")
        if is_last_round(desk.state):
            scoring = turn.phase is Phase.FINAL
            action, text = (EndMatch(), tr("Finish the match")) if scoring else (EndRound(), tr("End the round"))
        onward = Command("next-round", text, self._move_on(action), "Return" if desk.setup.board else "N", "next")
        if desk.setup.board:
            return [award, replace(onward, primary=True)]
        choose = partial(self.intent.enter, ChoosingThrower())
        start = Command("throw", tr("Grab and Throw"), choose, "T", "throw", primary=True)
        return [award, onward] if selected and selected.in_play else [start, award, onward]

    def _activations(self, turn: Turn, selected: Character | None) -> list[Command]:
        state = self.desk.state
        due = team_due(state)
        if selected and selected.id != turn.active and selected.figure in waiting(state) and not out_of_turn(selected):
            who, text = selected.id, tr("Pass with {name}")
        elif turn.active:
            who, text = turn.active, tr("End the activation of {name}")
        elif due is None:
            return [Command("end-round", tr("End the round"), self._move_on(EndRound()), "Return", "end", primary=True)]
        else:
            choices = [self._pick(each.id, partial(self.desk.select, each.id)) for each in waiting(state, due)]
            return [] if selected else _numbered(choices)
        end = self._move_on(EndActivation(by=who))
        return [Command("end-activation", text.format(name=self.desk.piece_name(who)), end, "Return", "tick")]

    def _choices(self) -> list[CommandGroup]:
        intent, state = self.intent, self.desk.state
        match intent.mode:
            case ChoosingThrower():
                throwers = [each.id for each in characters_in_play(state) if not why_no_throw(state, each.id)]
                picks = [self._pick(id, partial(intent.start_throw, id)) for id in throwers]
                return [CommandGroup(tr("Who throws"), _numbered(picks))]
            case Grabbing(by):
                return [CommandGroup(tr("What is thrown"), self._things_to_grab(by))]
            case Aiming() as mode:
                settings = [self._setting("cover", tr("The target has cover"), "C")]
                if self.desk.setup.board:
                    settings.append(self._setting("at_spot", tr("Aim on top of scenery, not at it"), "P"))
                title = tr("Throw {name} at").format(name=self.desk.piece_name(mode.projectile))
                return [CommandGroup(title, self._aims(mode)), CommandGroup("", settings)]
            case Attacking() as mode:
                cover = (
                    []
                    if mode.attack.reach is Reach.MELEE
                    else [self._setting("cover", tr("The target has cover"), "C")]
                )
                return [CommandGroup(mode.attack.name, self._victims(mode)), CommandGroup("", cover)]
            case ChoosingPower(by):
                return [CommandGroup(tr("Powers"), _numbered(self._powers(Character(state, by), with_text=True)))]
            case Moving():
                return [CommandGroup(tr("Move"), [self._setting("rough", tr("Over rough ground"), "G")])]
        return []

    def _things_to_grab(self, by: str) -> list[Command]:
        state, intent = self.desk.state, self.intent

        def grab(id: str) -> None:
            intent.enter(Aiming(by, id))

        def pick(id: str) -> Command:
            return self._pick(id, partial(grab, id), tr("Size {size}").format(size=size_of(state, id)))

        if self.desk.setup.board:
            return _numbered([self._unless(why, pick(id)) for id, why in within_grasp(state, by).items()])
        return [
            self._new_scenery(grab),
            *_numbered([self._pick(id, partial(grab, id)) for id in others_in_play(state, by)]),
        ]

    def _aims(self, mode: Aiming) -> list[Command]:
        def throw_at(id: str) -> None:
            self.desk.begin(self.intent.throw_at(mode, id))

        commands = []
        for id in self._enemies_of(mode.by, but=mode.projectile):
            if not self.desk.setup.board:
                commands.append(self._pick(id, partial(throw_at, id)))
                continue
            declared = preview_throw(self.desk.state, self.intent.throw_at(mode, id)).declared
            if declared.sighting and not declared.objections:
                commands.append(self._pick(id, partial(throw_at, id), f"{number(declared.sighting.distance, 1)}″"))
        if self.desk.setup.board:
            return _numbered(commands) or [_out_of_reach(tr("Click on scenery, or on any point of the table."))]
        point = Command("point", tr("A point"), self._begin(self.intent.throw_at(mode, MIDDLE)), "P", "target")
        known = [each.id for each in self.desk.state.all(Scenery) if each.in_play and each.id != mode.projectile]
        commands += [self._pick(id, partial(throw_at, id)) for id in known]
        return [*_numbered(commands), point, self._new_scenery(throw_at)]

    def _victims(self, mode: Attacking) -> list[Command]:
        picks = [self._pick(id, self._begin(self.intent.attack_on(mode, id))) for id in self._within_reach(mode)]
        return _numbered(picks) or [_out_of_reach(ability_line(mode.attack))]

    def _within_reach(self, mode: Attacking) -> Iterator[str]:
        for id in self._enemies_of(mode.by):
            if not self.desk.setup.board or not preview_attack(self.desk.state, self.intent.attack_on(mode, id)):
                yield id

    def _enemies_of(self, id: str, but: str = "") -> list[str]:
        state = self.desk.state
        team = state.get(Figure, id).team
        return [each.id for each in state.all(Figure) if each.team != team and each.in_play and each.id != but]

    def _pick(self, id: str, run: Callable[[], object], detail: str = "") -> Command:
        name = self.desk.piece_name(id)
        return Command(f"pick-{id}", DOT.join(filter(None, (name, detail))), run)

    def _new_scenery(self, then: Callable[[str], object]) -> Command:
        return Command("new-scenery", tr("Scenery…"), lambda: ask_for_piece(self.desk, SCENERY, then), "S", "box")

    def _setting(self, name: str, text: str, key: str) -> Command:
        return Command(name, text, partial(self.intent.toggle, name), key, checked=getattr(self.intent, name))

    def _unless(self, objections: Sequence[Note], command: Command) -> Command:
        if not objections:
            return command
        reason = self.desk.words.say_marked(objections[0])
        return replace(command, detail=reason) if self.intent.lenient else replace(command, why_not=reason)

    def _begin(self, action: Action) -> Callable[[], None]:
        return partial(self.desk.begin, action)

    def _move_on(self, action: Action) -> Callable[[], None]:
        """Drops the selection too, so that the panel shows who is next."""

        def run() -> None:
            self.desk.select(None)
            self.desk.begin(action)

        return run

    def _throw_just_made(self) -> Throw | None:
        match = self.desk.match
        action = match.action_from(match.done[-1].action) if match.done else None
        return action if isinstance(action, Throw) else None

    def _try_again(self, throw: Throw) -> None:
        """Puts the table back, with the same piece in hand."""
        self.desk.match.undo()
        if throw.fits(self.desk.state):
            self.desk.select(throw.by)
            self.intent.enter(Aiming(throw.by, throw.projectile))
