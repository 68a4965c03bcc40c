"""Everything that can be set by hand, so that nobody is stuck on a rule that Carambola does not know."""

from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, Qt

from carambola.brutal_ball import by_hand
from carambola.brutal_ball.activations import has_turns, teams_take_turns
from carambola.brutal_ball.marks import TrickMark
from carambola.brutal_ball.pitch import GOAL_AT, PITCH
from carambola.brutal_ball.records import (
    SIDELINED,
    Ball,
    BallState,
    Coach,
    Condition,
    Fixture,
    Player,
    Turn,
    ball_held_by,
    piece_of,
    profile_of,
)
from carambola.engine.notes import note
from carambola.engine.setup import Team
from carambola.engine.steps import Play
from carambola.text import tr
from carambola_desktop.brutal_ball import layout, player_form
from carambola_desktop.brutal_ball.in_force import holder_name
from carambola_desktop.desk import Desk
from carambola_desktop.look.command import Command
from carambola_desktop.look.forms import FlagInput, Input, NumberInput, PickInput
from carambola_desktop.wizard.new_piece import ask_for_piece


def hand_edits(desk: Desk) -> list[Command]:
    id = desk.selected or ""
    unselected = "" if id else tr("Select a player or a ball first.")
    edit = _edit_player if desk.state.find(Player, id) else _edit_ball
    commands = [
        Command("edit-piece", tr("Selected player or ball…"), partial(edit, desk, id), why_not=unselected),
        Command("remove-piece", tr("Remove it from the match"), partial(_remove, desk, id), why_not=unselected),
        Command("add-player", tr("Add a player…"), partial(ask_for_piece, desk, "player", desk.select)),
        Command(
            "add-ball", tr("Add a ball"), partial(desk.edit, note("added"), lambda play: by_hand.add_ball(play.state))
        ),
        Command("edit-scores", tr("Score and training points…"), partial(_edit_scores, desk)),
    ]
    if desk.state.all(TrickMark):
        commands.append(Command("end-trick", tr("End a dirty trick…"), partial(_end_a_trick, desk)))
    if not desk.setup.practice:
        commands.append(Command("edit-turn", tr("Round, turn and kind of match…"), partial(_edit_turn, desk)))
    return commands


def team_options(desk: Desk) -> list[tuple[str, str]]:
    return [(team.id, desk.team_name(team.id)) for team in desk.state.all(Team)]


def drop_piece(desk: Desk, id: str, point: QPointF) -> None:
    """A piece dragged to a square, to its dugout or, for a ball, off the pitch."""
    piece, square = piece_of(desk.state, id), layout.square_at(point)
    if square == piece.at:
        return
    if square in PITCH:
        desk.edit(note("hand.placed", who=id), lambda play: by_hand.place(play.state, id, square))
    elif isinstance(piece, Ball):
        where = BallState.GOAL if square in GOAL_AT else BallState.STANDS
        desk.edit(note("hand.state", who=id, state=where), lambda play: by_hand.set_ball_state(play.state, id, where))
    elif layout.outline(piece.team, layout.INFIRMARY).containsPoint(point, Qt.FillRule.OddEvenFill):
        set_condition(desk, id, piece.state if piece.state in SIDELINED else Condition.STUNNED)
    else:
        set_condition(desk, id, Condition.BENCH)


def set_condition(desk: Desk, who: str, condition: Condition) -> None:
    headline = note("hand.state", who=who, state=condition)
    desk.edit(headline, lambda play: by_hand.set_condition(play.state, who, condition))


def _edit_player(desk: Desk, who: str) -> None:
    state = desk.state
    inputs = [player_form.name_input(), player_form.number_input(), player_form.size_input(), player_form.state_input()]
    inputs += [*player_form.stat_inputs(), FlagInput("carrying", tr("Carrying a ball"))]
    if has_turns(state):
        inputs.append(FlagInput("activated", tr("Has acted")))
        inputs.append(FlagInput("afresh", tr("Start afresh"), tr("Forgets how far he has moved in this activation.")))
    before = dict(profile_of(state, who)) | {
        "state": state.get(Player, who).state,
        "carrying": ball_held_by(state, who) is not None,
        "activated": who in state.get(Turn).activated,
    }

    def apply(play: Play, values: dict[str, Any]) -> None:
        player_form.write_profile(play.state, who, values)
        by_hand.set_condition(play.state, who, values["state"])
        if values["carrying"] != before["carrying"]:
            by_hand.set_carrying(play.state, who, values["carrying"])
        if values.get("afresh") or values.get("activated", before["activated"]) != before["activated"]:
            by_hand.set_activated(play.state, who, values["activated"] and not values["afresh"])

    desk.edit_in_form(desk.piece_name(who), note("edited", who=who), inputs, before, apply, columns=4)


def _edit_ball(desk: Desk, id: str) -> None:
    ball = desk.state.get(Ball, id)
    places: list[tuple[object, str]] = [
        (each, player_form.state_name(each)) for each in BallState if each is not BallState.HELD
    ]
    able = (each for each in desk.state.all(Player) if each.at or not desk.setup.board)
    places += [((each.id,), tr("Held by {name}").format(name=desk.piece_name(each.id))) for each in able]

    def apply(play: Play, values: dict[str, Any]) -> None:
        if isinstance(place := values["place"], BallState):
            by_hand.set_ball_state(play.state, id, place)
        else:
            by_hand.hand_ball(play.state, id, place[0])

    inputs = [PickInput("place", tr("Where it is"), options=places)]
    values = {"place": (ball.held_by,) if ball.held_by else ball.state}
    desk.edit_in_form(desk.piece_name(id), note("edited", who=id), inputs, values, apply)


def _remove(desk: Desk, id: str) -> None:
    desk.edit(note("hand.removed", name=desk.piece_name(id)), lambda play: by_hand.remove(play.state, id))


def _edit_scores(desk: Desk) -> None:
    inputs: list[Input] = []
    for team, name in team_options(desk):
        inputs.append(NumberInput(f"{team}/score", tr("{team}: score").format(team=name), low=-9999, high=9999))
        inputs.append(NumberInput(f"{team}/training_points", tr("Training points")))
        inputs += [NumberInput(f"{team}/fans", tr("Fans")), NumberInput(f"{team}/staff", tr("Staff"))]
    edit_coaches(desk, tr("Score and training points"), "hand.scores", inputs, columns=4)


def _end_a_trick(desk: Desk) -> None:
    marks = [
        (mark, f"{holder_name(desk, mark.who)}: {desk.words.named(mark.name)}") for mark in desk.state.all(TrickMark)
    ]
    inputs = [PickInput("mark", tr("Dirty tricks in force"), options=marks)]
    title = tr("End a dirty trick…").rstrip("…")
    desk.edit_in_form(title, note("hand.trick"), inputs, {}, lambda play, values: play.state.remove(values["mark"]))


def edit_coaches(desk: Desk, title: str, code: str, inputs: list[Input], columns: int) -> None:
    """Each input is named `team/field`."""
    values = {f"{coach.id}/{field}": value for coach in desk.state.all(Coach) for field, value in coach}

    def apply(play: Play, values: dict[str, Any]) -> None:
        for name, value in values.items():
            team, field = name.split("/")
            play.state.put(play.state.get(Coach, team).edited(**{field: value}))

    desk.edit_in_form(title, note(code), inputs, values, apply, columns)


def _edit_turn(desk: Desk) -> None:
    state = desk.state
    inputs: list[Input] = [NumberInput("round", tr("Round"), low=1, high=9999)]
    if teams_take_turns(state):
        inputs.append(PickInput("team", tr("Whose turn it is"), options=team_options(desk)))
        inputs.append(NumberInput("side", tr("Most players of a team on the pitch"), low=1))
    inputs.append(FlagInput("knock_out", tr("Knock-out: sudden death if there is no sole leader")))
    inputs.append(FlagInput("finished", tr("The match has finished")))

    def apply(play: Play, values: dict[str, Any]) -> None:
        by_hand.set_turn(play.state, values.pop("round"), values.pop("team", None), values.pop("finished"))
        play.state.put(play.state.get(Fixture).edited(**values))

    values = dict(state.get(Turn)) | dict(state.get(Fixture))
    desk.edit_in_form(tr("Round and turn"), note("hand.turn"), inputs, values, apply)
