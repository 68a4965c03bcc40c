"""Setting anything by hand, so that nobody is stuck on a rule that the product does not know."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, get_args

from carambola import limits
from carambola.engine.notes import Note, note
from carambola.engine.setup import Team
from carambola.engine.state import State
from carambola.engine.steps import Play
from carambola.skirmish import edits
from carambola.skirmish.characters import Character, characters_in_play, find_character
from carambola.skirmish.checks import Check
from carambola.skirmish.pieces import TABLE, Figure, Objective, Scenery, TimedModifier
from carambola.skirmish.questions.fields import CHARACTER, SCENERY
from carambola.skirmish.rounds import Award, EndMatch, EndRound, next_bag, round_limit
from carambola.skirmish.stats import DEFENSES, Attribute
from carambola.skirmish.turn import MOST_POINTS, Phase, Score, Turn, keeps_count, takes_turns
from carambola.skirmish.usage import optional_rules
from carambola.skirmish.words import STATS
from carambola.text import tr
from carambola_desktop.look.command import Command
from carambola_desktop.look.dialogs import Dialog
from carambola_desktop.look.forms import FlagInput, Form, Input, NumberInput, PickInput
from carambola_desktop.skirmish.inputs import (
    card_from,
    character_inputs,
    character_values,
    inches_input,
    scenery_inputs,
    speed_input,
    stat_input,
    state_input,
)
from carambola_desktop.skirmish.intent import Intent
from carambola_desktop.skirmish.lasting_words import lasting_name
from carambola_desktop.skirmish.scenarios.panel import edit_scenario
from carambola_desktop.skirmish.wording import term
from carambola_desktop.wizard.habits import edit_habits
from carambola_desktop.wizard.new_piece import ask_for_piece

TURN_STEP = 15
Change = Callable[[State, dict[str, Any]], object]


class HandEdits:
    def __init__(self, intent: Intent) -> None:
        self.intent = intent
        self.desk = intent.desk

    def menu(self) -> list[Command]:
        desk = self.desk
        commands = [Command("edit-piece", tr("Edit the piece…"), lambda: None, why_not=tr("Select a piece first."))]
        if id := desk.selected:
            checks = (Check(by=id, attribute=attribute) for attribute in get_args(Attribute) if desk.idle)
            own = (
                self.for_piece(id)
                + self.habits(id)
                + [self._check(check) for check in checks if check.fits(desk.state)]
            )
            # In mid-action the board marks whoever rolls, who may not be the piece selected.
            commands = [replace(each, text=f"{desk.piece_name(id)} › {each.text}") for each in own]
        add = partial(ask_for_piece, desk, then=desk.select)
        commands += [
            Command("add-character", tr("Add a character…"), partial(add, CHARACTER)),
            Command("add-scenery", tr("Add scenery…"), partial(add, SCENERY)),
        ]
        if any(each.destroyed for each in desk.state.all(Scenery)):
            commands.append(Command("restore-scenery", tr("Put destroyed scenery back…"), self._restore_scenery))
        if not desk.setup.practice:
            commands += self._for_match()
        text = tr("Grey out what the rules refuse") if self.intent.lenient else tr("Offer what the rules refuse")
        return [*commands, Command("lenient", text, partial(self.intent.toggle, "lenient"))]

    def for_piece(self, id: str) -> list[Command]:
        state = self.desk.state
        if state.find(Figure, id):
            commands = [
                Command("edit-piece", tr("Damage, state and POW…"), partial(self._edit_figure, id), "E", "edit"),
                Command("edit-card", tr("Stats and skills…"), partial(self._edit_card, id), icon="file"),
                Command("add-modifier", tr("Add a timed modifier…"), partial(self._add_modifier, id), icon="clock"),
                *map(self._modifier_remover, Character(state, id).timed_modifiers),
            ]
        elif state.find(Scenery, id):
            commands = [
                Command("edit-piece", tr("Size, height and stats…"), partial(self._edit_scenery, id), "E", "edit")
            ]
            if self.desk.setup.board and not state.get(Scenery, id).radius:
                commands.append(Command("rotate", tr("Rotate"), partial(self._rotate, id), "R", "rotate"))
        else:
            commands = [Command("edit-piece", tr("Owner and carrier…"), partial(self._edit_objective, id), "E", "flag")]
        remove = partial(self._edit, note("removed", who=id), lambda state: edits.remove(state, id))
        return [*commands, Command("remove", tr("Remove from the match"), remove, "Del", "delete")]

    def habits(self, id: str) -> list[Command]:
        character = find_character(self.desk.state, id)
        if not (rules := optional_rules(character) if character else []):
            return []
        return [
            Command("habits", tr("Ask, always or never…"), partial(edit_habits, self.desk, id, rules), "H", "settings")
        ]

    def award(self) -> None:
        desk, points = self.desk, NumberInput("points", tr("Victory Points"), low=-limits.STAT)
        figures = [
            (each.id, f"{desk.team_name(each.team)}: {desk.piece_name(each.id)}") for each in desk.state.all(Figure)
        ]
        inputs = [
            PickInput("to", tr("Scored by"), options=self._teams() + figures),
            points,
            Input("reason", tr("What for")),
        ]
        scorer = desk.selected if desk.state.find(Figure, desk.selected) else desk.state.get(Turn).acting
        form = Form(inputs, {"to": scorer, "points": 1})
        title = tr("Award Victory Points")
        Dialog(self.desk.widget, title, form, accept=tr("Add"), on_accept=lambda: self.give(**form.values())).open()

    def give(self, to: str, points: int, reason: str = "") -> None:
        """To a team, or to a character for its team."""
        scorer = self.desk.state.find(Figure, to)
        award = Award(team=scorer.team if scorer else to, points=points, reason=reason.strip())

        def apply(play: Play) -> None:
            award.apply(play)
            if scorer:
                play.log("scored-by", who=to, team=award.team, points=points)

        self.desk.edit(award.headline(), apply)

    def _check(self, check: Check) -> Command:
        text = tr("Roll a check: {stat}").format(stat=STATS.title(check.attribute))
        return Command(f"check-{check.attribute}", text, partial(self.desk.begin, check))

    def _for_match(self) -> list[Command]:
        desk = self.desk
        busy = "" if desk.idle else tr("Finish the action in progress first.")
        commands = [
            Command("edit-score", tr("Victory Points…"), self._edit_score),
            Command("edit-turn", tr("Round and turn…"), self._edit_turn),
            Command("scenario", tr("Scenario…"), partial(edit_scenario, desk)),
        ]
        if takes_turns(desk.state) and EndRound().fits(desk.state):
            commands.append(
                Command("end-round", tr("End the round now"), partial(desk.begin, EndRound()), why_not=busy)
            )
        if desk.state.get(Turn).phase is not Phase.OVER:
            commands.append(
                Command("end-match", tr("End the match now"), partial(desk.begin, EndMatch()), why_not=busy)
            )
        return commands

    def _edit_figure(self, id: str) -> None:
        figure = self.desk.state.get(Figure, id)
        inputs: list[Input] = [*character_inputs("damage"), state_input()]
        if keeps_count(self.desk.state):
            inputs += [
                NumberInput("pow", tr("POW")),
                NumberInput("moves", tr("Moves made this round"), high=2),
                FlagInput("activated", tr("Activated this round")),
                FlagInput("has_thrown", tr("Has thrown this round")),
                FlagInput("refresh", tr("Make its used attacks and powers ready again")),
                *(_position_inputs() if self.desk.setup.board else ()),
            ]

        def change(state: State, values: dict[str, Any]) -> None:
            if values.pop("refresh", False):
                values |= {"used_this_round": (), "used_this_match": ()}
            at = _take_position(values, figure.at)
            edits.set_figure(state, id, **values)
            if at and state.get(Figure, id).in_play:
                edits.place(state, id, at, snap=False)

        self._piece_form(id, inputs, dict(figure) | _position_values(figure.at), change)

    def _edit_card(self, id: str) -> None:
        card = Character(self.desk.state, id).card
        stats = [speed_input() if stat == "speed" else stat_input(stat) for stat in STATS.spellings]
        inputs = [*character_inputs("name", "endurance", "toughness", "resistance", "traits"), *stats]

        def change(state: State, values: dict[str, Any]) -> None:
            edits.set_card(state, id, **dict(card_from(card, values)))

        self._piece_form(id, inputs, character_values(card), change, columns=4)

    def _add_modifier(self, id: str) -> None:
        inputs = [
            Input("name", tr("Effect’s name (optional)")),
            PickInput(
                "stat",
                tr("Stat"),
                options=[*STATS.options(), ("defenses", tr("All Defenses")), ("damage", tr("Damage of its attacks"))],
            ),
            NumberInput("amount", tr("Change"), low=-limits.STAT),
            NumberInput("rounds", tr("Rounds that it lasts, this one included (0: until removed)")),
        ]

        def change(state: State, values: dict[str, Any]) -> None:
            stats = DEFENSES if values["stat"] == "defenses" else [values["stat"]]
            changes = dict.fromkeys(stats, values["amount"]) if values["amount"] else {}
            damage, rounds = changes.pop("damage", 0), values["rounds"] or None
            edits.add_modifier(state, id, name=values["name"], changes=changes, damage=damage, rounds=rounds)

        values = {"stat": "attack", "amount": 1, "rounds": 1}
        self._form(self.desk.piece_name(id), note("modifier-added", who=id), inputs, values, change)

    def _modifier_remover(self, timed: TimedModifier) -> Command:
        remove = partial(self._edit, note("modifier-removed", who=timed.who), lambda state: state.remove(timed))
        return Command(
            f"remove-{timed.id}",
            tr("End “{name}”").format(name=lasting_name(self.desk.words, timed)),
            remove,
            icon="close",
        )

    def _edit_scenery(self, id: str) -> None:
        scenery = self.desk.state.get(Scenery, id)
        values = dict(scenery) | _position_values(scenery.at) | {"name": self.desk.piece_name(id)}
        inputs = [Input("name", tr("Name")), *scenery_inputs(), *character_inputs("damage")]
        if self.desk.setup.board:
            inputs.append(inches_input("height", tr("Height")))
            if scenery.rect:
                values["length"], values["width"] = scenery.rect
                inputs += [inches_input("length", tr("Length")), inches_input("width", tr("Width"))]
            if scenery.radius:
                inputs.append(inches_input("radius", tr("Radius")))
            else:
                inputs.append(NumberInput("rotation", tr("Rotation"), low=-360, high=360, decimals=1, suffix="°"))
            inputs += _position_inputs()

        def change(state: State, given: dict[str, Any]) -> None:
            if "length" in given:
                given["rect"] = (given.pop("length"), given.pop("width"))
            if given["name"] == values["name"]:
                del given["name"]
            at = _take_position(given, scenery.at)
            edits.set_scenery(state, id, **given)
            if at and state.get(Scenery, id).in_play:
                edits.place(state, id, at, snap=False)

        self._piece_form(id, inputs, values, change, columns=3)

    def _rotate(self, id: str) -> None:
        rotation = (self.desk.state.get(Scenery, id).rotation + TURN_STEP) % 360
        self._edit(note("edited", who=id), lambda state: edits.set_scenery(state, id, rotation=rotation))

    def _restore_scenery(self) -> None:
        gone = [(each.id, self.desk.piece_name(each.id)) for each in self.desk.state.all(Scenery) if each.destroyed]

        def change(state: State, values: dict[str, Any]) -> None:
            edits.set_scenery(state, values["id"], destroyed=False, damage=0)

        self._form(tr("Scenery"), note("added"), [PickInput("id", tr("Put back"), options=gone)], {}, change)

    def _edit_objective(self, id: str) -> None:
        nobody = (None, tr("Nobody"))
        carriers = [(each.id, each.card.name) for each in characters_in_play(self.desk.state)]
        inputs = [
            Input("name", tr("Name")),
            PickInput("owner", tr("Held by"), options=[nobody, *self._teams()]),
            PickInput("carrier", tr("Carried by"), options=[nobody, *carriers]),
        ]
        values = dict(self.desk.state.get(Objective, id))
        self._piece_form(id, inputs, values, lambda state, given: edits.set_objective(state, id, **given))

    def _edit_score(self) -> None:
        inputs = [NumberInput(id, name, low=-MOST_POINTS, high=MOST_POINTS) for id, name in self._teams()]

        def change(state: State, values: dict[str, Any]) -> None:
            state.put(*(Score(id=team, points=points) for team, points in values.items()))

        values = {score.id: score.points for score in self.desk.state.all(Score)}
        self._form(tr("Victory Points"), note("score-by-hand"), inputs, values, change)

    def _edit_turn(self) -> None:
        state = self.desk.state
        inputs = [
            NumberInput("round", tr("Round"), low=1, high=round_limit(state) or limits.STAT),
            PickInput("phase", tr("Phase"), options=[(phase, term("phase", phase)) for phase in Phase]),
        ]
        bag, counters = next_bag(state), {}
        if takes_turns(state):
            inputs.append(PickInput("acting", tr("Next to activate"), options=self._teams()))
            for team, name in self._teams():
                counters[team] = bag.get(team, 0)
                inputs.append(
                    NumberInput(f"bag-{team}", tr("Initiative counters of {team} in the bag").format(team=name))
                )

        def change(state: State, given: dict[str, Any]) -> None:
            if (left := {team: given.pop(f"bag-{team}") for team in counters}) != counters:
                given["bag"] = left
            edits.set_turn(state, **given)

        values = dict(state.get(Turn)) | {f"bag-{team}": left for team, left in counters.items()}
        self._form(tr("Round and turn"), note("turn-by-hand"), inputs, values, change)

    def _teams(self) -> list[tuple[str, str]]:
        return [(team.id, self.desk.team_name(team.id)) for team in self.desk.state.all(Team)]

    def _edit(self, headline: Note, change: Callable[[State], object]) -> None:
        self.desk.edit(headline, lambda play: change(play.state))

    def _piece_form(
        self, id: str, inputs: Sequence[Input], values: Mapping[str, Any], change: Change, columns: int = 1
    ) -> None:
        self._form(self.desk.piece_name(id), note("edited", who=id), inputs, values, change, columns)

    def _form(
        self,
        title: str,
        headline: Note,
        inputs: Sequence[Input],
        values: Mapping[str, Any],
        change: Change,
        columns: int = 1,
    ) -> None:
        self.desk.edit_in_form(title, headline, inputs, values, lambda play, given: change(play.state, given), columns)


def _position_inputs() -> list[Input]:
    return [inches_input("x", tr("From the left edge"), 0, TABLE), inches_input("y", tr("From the top edge"), 0, TABLE)]


def _position_values(at: tuple[float, float]) -> dict[str, float]:
    return {"x": round(at[0], 2), "y": round(at[1], 2)}


def _take_position(values: dict[str, Any], before: tuple[float, float]) -> tuple[float, float] | None:
    """Takes the position out of the values, and gives it if it was changed."""
    given = {name: values.pop(name, value) for name, value in _position_values(before).items()}
    return None if given == _position_values(before) else (given["x"], given["y"])
