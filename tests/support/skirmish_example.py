"""Plays the finished example match through the real rules. Run it to write the file again."""

import math
from random import Random

from carambola.engine.answers import Answer
from carambola.engine.game import MatchPlan
from carambola.engine.match import Match
from carambola.engine.notes import note
from carambola.engine.questions import Question
from carambola.engine.rolls import Roll
from carambola.files.opening import encode
from carambola.files.teams import sample_rosters
from carambola.skirmish import edits
from carambola.skirmish.activations import team_due, waiting
from carambola.skirmish.attacks import UseAttack, is_aimed
from carambola.skirmish.characters import Character, characters_in_play
from carambola.skirmish.game import GAME
from carambola.skirmish.geometry.bodies import body_of, scenery_bodies
from carambola.skirmish.geometry.placing import set_against
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.moves import Move, StandUp, cannot_stand_up
from carambola.skirmish.pieces import MIDDLE, Objective
from carambola.skirmish.previews import preview_attack, preview_move, preview_throw, within_grasp
from carambola.skirmish.rounds import Award, EndActivation, EndMatch, EndRound, NextRound
from carambola.skirmish.throw import Throw
from carambola.skirmish.turn import Phase, Turn
from carambola_resources import ROOT

PATH = ROOT / "examples" / "skirmish" / "finished-match.json"
SEED = 7
ROUNDS = 3
HOLDING_DISTANCE = 5


def play(seed=SEED):
    rosters = [team.but(members=team.members[:3]) for team in sample_rosters("skirmish")[:2]]
    match = Match.new(GAME, MatchPlan(rosters=rosters, house_rules=HouseRules(rounds=ROUNDS)))
    match.rng = Random(seed)
    for _ in range(ROUNDS):
        _do(match, NextRound())
        while match.state.get(Turn).phase is Phase.ACTION:
            _activation(match)
        _score(match)
    _do(match, EndMatch())
    return match


def _do(match, action):
    """Overloads whenever it can."""
    match.begin(action)
    while step := match.step:
        if isinstance(step, Roll):
            match.roll(Answer(spends=tuple(each.name for each in step.spends() if each.owner == step.owner)))
        else:
            match.answer(Answer(facts={}) if isinstance(step, Question) else step.default())


def _activation(match):
    due = waiting(match.state, team_due(match.state))
    if not due:
        return _do(match, EndRound())
    for choose in (_stand_up, _throw, _move, _throw, _attack, _attack):
        character = Character(match.state, due[0].id)
        if character.in_play and (action := choose(character)):
            _do(match, action)
    return _do(match, EndActivation(by=due[0].id))


def _enemies(character):
    enemies = (each for each in characters_in_play(character.state) if each.team != character.team)
    return sorted(enemies, key=lambda enemy: math.dist(enemy.figure.at, character.figure.at))


def _stand_up(character):
    return None if cannot_stand_up(character) else StandUp(by=character.id)


def _throws(character):
    enemies = [enemy.id for enemy in _enemies(character)]
    friends = {each.id for each in characters_in_play(character.state)} - set(enemies)
    for projectile in [id for id in within_grasp(character.state, character.id) if id not in friends]:
        for throw in (Throw(by=character.id, projectile=projectile, at=id) for id in enemies):
            if not preview_throw(character.state, throw).declared.objections:
                yield throw


def _throw(character):
    return next(_throws(character), None)


def _attack(character):
    attacks = sorted(filter(is_aimed, character.card.attacks), key=lambda attack: -attack.damage)
    actions = (UseAttack(by=character.id, attack=a.name, at=enemy.id) for a in attacks for enemy in _enemies(character))
    return next((action for action in actions if not preview_attack(character.state, action)), None)


def _move(character):
    """To something that it can then throw, or else to an enemy, or else toward the middle."""
    state, own = character.state, body_of(character.state, character.id)

    def allowed(point):
        move = Move(by=character.id, to=tuple(round(each, 3) for each in point))
        return None if preview_move(state, move).objections else move

    for body in scenery_bodies(state):
        if move := allowed(set_against(own, body)):
            there = state.copy()
            edits.place(there, character.id, move.to)
            if _throw(Character(there, character.id)):
                return move
    goals = [set_against(own, body_of(state, enemy.id)) for enemy in _enemies(character)[:1]]
    for inches in (max(character.speeds[:2]) - 0.1, 3):
        share = min(inches / (math.dist(own.at, MIDDLE) or 1), 1)
        goals.append(tuple(here + (middle - here) * share for here, middle in zip(own.at, MIDDLE, strict=True)))
    return next(filter(None, map(allowed, goals)), None)


def _score(match):
    """A point for each standing character near the central objective, which goes to the side with more."""
    centre = match.state.all(Objective)[0]
    standing = [each for each in characters_in_play(match.state) if each.is_standing]
    near = [each.team for each in standing if math.dist(each.figure.at, centre.at) <= HOLDING_DISTANCE]
    for team in dict.fromkeys(near):
        _do(match, Award(team=team, points=near.count(team)))
        if 2 * near.count(team) > len(near):
            with match.edit(note("edited", who=centre.id)) as draft:
                edits.set_objective(draft.state, centre.id, owner=team)


if __name__ == "__main__":
    PATH.write_bytes(b"".join(encode(play())))
