"""Deployment: who places next, and where a character may stand."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from carambola.engine.notes import Note, note
from carambola.engine.setup import Team
from carambola.engine.state import State
from carambola.engine.steps import Play, Steps
from carambola.skirmish import edits, rules
from carambola.skirmish.activations import CharacterAction
from carambola.skirmish.characters import Character, characters_in_play
from carambola.skirmish.deployment import home_of
from carambola.skirmish.geometry.bodies import body_of, upright
from carambola.skirmish.geometry.outlines import Point
from carambola.skirmish.in_force import audience
from carambola.skirmish.moments import Deploying
from carambola.skirmish.pieces import MIDDLE, Figure, Objective, Position
from carambola.skirmish.questions.fields import has_board
from carambola.skirmish.scenario import Scenario, Tally
from carambola.skirmish.scenarios.ready_made import rule_for
from carambola.skirmish.turn import Phase, Turn


def is_deploying(state: State) -> bool:
    return state.get(Turn).phase is Phase.DEPLOYMENT and state.find(Scenario) is not None and has_board(state)


def champions(state: State) -> list[str]:
    """Those who start in the centre. Of equal Levels, the first in the roster."""
    if not state.get(Scenario).champions:
        return []
    sides = ([each for each in characters_in_play(state) if each.team == team.id] for team in state.all(Team))
    return [max(side, key=lambda each: each.card.level).id for side in sides if side]


def next_to_deploy(state: State) -> list[str]:
    """The unplaced characters of the side that places next: the larger starts, and then they alternate."""
    deployed, centre = state.get(Tally).deployed, champions(state)
    figures = [each for each in state.all(Figure) if each.in_play]
    sizes = Counter(each.team for each in figures)
    placed = Counter(each.team for each in figures if each.id in deployed)
    left = [each for each in figures if each.id not in (*deployed, *centre)]
    due = min((each.team for each in left), key=lambda team: (placed[team], -sizes[team]), default=None)
    return [each.id for each in left if each.team == due]


def deploys_anywhere(state: State, who: str) -> bool:
    return audience(state).tell(Deploying(state=state, who=who)).anywhere


def cannot_deploy(state: State, who: str) -> list[Note]:
    is_champion = who in champions(state)
    return [note("starts-in-the-centre", rule_for(state.get(Scenario), "champions"), who=who)] if is_champion else []


def cannot_deploy_at(state: State, who: str, point: Point) -> list[Note]:
    spot, team = edits.spot_for(state, who, point), state.get(Figure, who).team
    if (objections := cannot_deploy(state, who)) or home_of(state, team).holds(spot.at):
        return objections
    if not deploys_anywhere(state, who):
        return [note("not-home", rules.DEPLOYMENT_ZONE)]
    there = upright(state, who).moved(spot.at, spot.level)
    enemies = (body_of(state, each.id) for each in characters_in_play(state) if each.team != team)
    return [note("touches-an-enemy", rules.DEPLOYMENT)] if any(map(there.touches, enemies)) else []


def deployments(character: Character) -> Iterator["Deploy"]:
    state, who = character.state, character.id
    afield = [MIDDLE, *(each.at for each in state.all(Objective))] if deploys_anywhere(state, who) else []
    points = (*afield, *home_of(state, character.team).spread())
    return (Deploy(by=who, to=point) for point in points if not cannot_deploy_at(state, who, point))


class Deploy(CharacterAction):
    """The order of placing is advice: anyone may be placed, or placed again, until the first round starts."""

    do: Literal["deploy"] = "deploy"
    to: Position

    def headline(self) -> Note:
        return note("deploy", who=self.by)

    def fits(self, state: State) -> bool:
        return is_deploying(state) and super().fits(state)

    def perform(self, play: Play) -> Steps[None]:
        yield from self.refuse(play, cannot_deploy_at(play.state, self.by, self.to))
        edits.place(play.state, self.by, self.to)
        play.state.update(Tally, deployed=tuple(dict.fromkeys((*play.state.get(Tally).deployed, self.by))))
