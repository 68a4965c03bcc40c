"""The side panel's commands: a button for each of the core's prospects, which say what is allowed and why not."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from carambola.engine.notes import note
from carambola.engine.prospects import Prospect
from carambola.skirmish.characters import Character, find_character
from carambola.skirmish.checks import Check, stamina_due
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.powers import cost_to_end, switched_on
from carambola.skirmish.throw import grip_of
from carambola.skirmish.turn import Phase, Turn
from carambola.text import tr
from carambola_desktop.look.command import Command, CommandGroup
from carambola_desktop.skirmish.buttons import Buttons, numbered
from carambola_desktop.skirmish.card_reader import read_card
from carambola_desktop.skirmish.choices import Choices
from carambola_desktop.skirmish.descriptions import DOT, ability_line, ability_tip, pow_text, power_text
from carambola_desktop.skirmish.hand_edits import HandEdits
from carambola_desktop.skirmish.intent import ChoosingPower, Intent, Moving
from carambola_desktop.skirmish.objective_commands import ON_OBJECTIVES, objective_commands
from carambola_desktop.skirmish.turn_commands import TurnCommands
from carambola_desktop.skirmish.wording import term

_MOST_ABILITIES_LISTED = 5


def _is_a_power(prospect: Prospect) -> bool:
    return prospect.name in ("power", "throw") and bool(prospect.subject)


class Commands(Buttons):
    def __init__(self, intent: Intent, hand_edits: HandEdits) -> None:
        super().__init__(intent)
        self._hand_edits = hand_edits
        self._choices = Choices(intent)
        self._turn = TurnCommands(intent, hand_edits)

    def groups(self) -> list[CommandGroup]:
        state, selected, mode = self.desk.state, self.desk.selected, self.intent.mode
        leave = CommandGroup(
            "", [Command("leave-mode", tr("Cancel"), partial(self.intent.enter, None), "Esc", "close")]
        )
        if isinstance(mode, ChoosingPower):
            powers = self._powers(Character(state, mode.by), self.prospects(mode.by), with_text=True)
            return [CommandGroup(tr("Powers"), numbered(powers)), leave]
        if mode is not None:
            return [*self._choices.groups(), leave]
        character = find_character(state, selected)
        prospects = self.prospects(character.id) if character else []
        phase, of_turn = state.get(Turn).phase, self._turn.commands(character, prospects)
        if character and character.in_play and phase is Phase.ACTION:
            plain = list(self._of_character(character, prospects))
            # With miniatures the card has the moves, and an objective is taken far less often than a power is used.
            last = (
                []
                if self.desk.setup.board
                else [each for each in plain if each.name.startswith(("move-", *ON_OBJECTIVES))]
            )
            own = [
                [each for each in plain if each not in last],
                self._of_card(character, prospects) + self._card_reader(character),
                last,
            ]
        else:
            by_hand = self._hand_edits.for_piece(selected) if selected and self.desk.setup.board else []
            own = [self._card_reader(character) + by_hand]
        own.insert(0, self._stamina_checks())
        onward = [each for each in of_turn if each.key == "Return"]
        return [
            CommandGroup("", onward, pinned=True),
            *(CommandGroup("", commands) for commands in own),
            CommandGroup(term("phase", phase), [each for each in of_turn if each not in onward]),
        ]

    def _stamina_checks(self) -> list[Command]:
        """For damage set by hand, which rolls nothing by itself."""
        commands = []
        for id in stamina_due(self.desk.match):
            check, why = (
                Check(by=id, attribute="stamina", to_stay_up=True),
                self.desk.words.say(note("now-in-third-zone", who=id)),
            )
            text = tr("Stamina check for {name}").format(name=self.desk.piece_name(id))
            commands.append(Command(f"stamina-{id}", text, self.begin(check), "K", "dice", detail=why, primary=True))
        return commands

    def _of_character(self, character: Character, prospects: Sequence[Prospect]) -> Iterator[Command]:
        for prospect in prospects:
            if prospect.name in ("attack", "end-activation", *ON_OBJECTIVES) or _is_a_power(prospect):
                continue
            if prospect.name == "activate" and prospect.why_not:
                continue
            if command := self._plain_action(character, prospect):
                yield self.unless(prospect.why_not, command)
            else:
                yield from self.as_the_core_words_it(prospect)
        yield from objective_commands(self, character, prospects)

    def _plain_action(self, character: Character, prospect: Prospect) -> Command | None:
        id, name = character.id, prospect.name
        match name:
            case "activate":
                tip = tr("Takes what comes as an activation begins, such as a leader’s POW, before anything is chosen.")
                return Command(name, tr("Begin the activation"), self.begin(*prospect.ways()), "E", "play", tip=tip)
            case "stand-up":
                cost = pow_text(character.state.get(HouseRules).stand_up_cost)
                return Command(name, tr("Stand up"), self.begin(*prospect.ways()), "S", "up", detail=cost)
            case "throw":
                start, cost = partial(self.intent.start_throw, id), pow_text(grip_of(character).cost)
                return Command(name, tr("Grab and Throw"), start, "T", "throw", detail=cost)
            case "paid-move":
                pow = int(prospect.subject)
                text, key = tr("Move up to {inches}″").format(inches=character.speeds[pow - 1]), "VBM"[pow - 1]
                return Command(f"move-{pow}", text, self.begin(*prospect.ways()), key, "move", detail=pow_text(pow))
            case "move":
                text = tr("{inches}″ for {cost} POW")
                costs = DOT.join(text.format(inches=far, cost=n) for n, far in enumerate(character.speeds, 1))
                return Command(name, tr("Move"), partial(self.intent.enter, Moving(id)), "V", "move", detail=costs)
        return None

    def _of_card(self, character: Character, prospects: Sequence[Prospect]) -> list[Command]:
        attacks, powers = self._attacks(character, prospects), self._powers(character, prospects)
        if len(powers) < 2 or len(attacks) + len(powers) <= _MOST_ABILITIES_LISTED:
            return numbered(attacks + powers)
        text, names = tr("Powers ({count})").format(count=len(powers)), DOT.join(each.text for each in powers)
        choose = partial(self.intent.enter, ChoosingPower(character.id))
        return [*numbered(attacks), Command("powers", text, choose, "O", "quick", detail=names)]

    def _card_reader(self, character: Character | None) -> list[Command]:
        if character is None:
            return []
        read = Command("read-card", tr("Read the card…"), partial(read_card, self.desk, character), "L", "book")
        return [read, *self._hand_edits.habits(character.id)]

    def _attacks(self, character: Character, prospects: Sequence[Prospect]) -> list[Command]:
        commands, of_attacks = [], (each for each in prospects if each.name == "attack")
        for index, (attack, prospect) in enumerate(zip(character.card.attacks, of_attacks, strict=True)):
            text, start = attack.name, partial(self.intent.start_attack, character.id, attack)
            if not prospect.why_not and next(iter(prospect.ways()), None) is None:
                text = tr("{attack} (no enemy in reach)").format(attack=attack.name)
            command = Command(f"attack-{index}", text, start, icon="target")
            command = replace(command, detail=ability_line(attack), tip=ability_tip(attack))
            commands.append(self.unless(prospect.why_not, command))
        return commands

    def _powers(self, character: Character, prospects: Sequence[Prospect], *, with_text: bool = False) -> list[Command]:
        commands, open_now = [], {each.subject: each for each in prospects if _is_a_power(each)}
        for index, ability in enumerate(character.powers):
            if (power := ability.power) is None or (prospect := open_now.get(ability.name)) is None:
                continue
            text, lines = power.name, [ability_line(power), power_text(power) if with_text else ""]
            if power.effect is None:
                lines[0] += DOT + tr("by hand")
            if switched_on(character, ability):
                cost = cost_to_end(character, ability)
                text = tr("Switch off {power}").format(power=power.name)
                lines = [pow_text(power.cost if cost is None else cost)]
            start = partial(self.intent.start_power, character.id, power.name)
            command = Command(f"power-{index}", text, start, icon="throw" if prospect.name == "throw" else "quick")
            command = replace(command, detail="\n".join(filter(None, lines)), tip=ability_tip(power))
            commands.append(self.unless(prospect.why_not, command))
        return commands
