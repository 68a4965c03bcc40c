"""A check that the players call for, because a card or a scenario says so."""

from typing import Literal

from carambola.engine.notes import Note, note
from carambola.engine.steps import Play, Steps
from carambola.skirmish import rules
from carambola.skirmish.activations import CharacterAction
from carambola.skirmish.characters import Character
from carambola.skirmish.dice import check
from carambola.skirmish.stats import Attribute


class Check(CharacterAction):
    do: Literal["check"] = "check"
    attribute: Attribute

    def headline(self) -> Note:
        return note("check", who=self.by, attribute=self.attribute)

    def perform(self, play: Play) -> Steps[None]:
        character, either_way = Character(play.state, self.by), note("players-apply-it")
        basis = (rules.CHECK,)
        yield from check(play, character, self.attribute, basis, passed=either_way, failed=either_way)
