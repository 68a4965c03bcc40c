"""A check that the players call for, because a card or a scenario says so."""

from typing import Literal

from carambola.engine.match import Match
from carambola.engine.notes import Note, note
from carambola.engine.steps import Play, Steps
from carambola.skirmish import rules
from carambola.skirmish.activations import CharacterAction
from carambola.skirmish.characters import Character, characters_in_play, find_character
from carambola.skirmish.damage import THIRD_ZONE, stay_conscious
from carambola.skirmish.dice import check
from carambola.skirmish.stats import Attribute

_MOST_DEEDS_BACK = 20


class Check(CharacterAction):
    do: Literal["check"] = "check"
    attribute: Attribute
    to_stay_up: bool = False
    """The Stamina check of the third zone, which knocks out whoever fails it."""

    def headline(self) -> Note:
        return note("check", who=self.by, attribute=self.attribute)

    def perform(self, play: Play) -> Steps[None]:
        character, either_way = Character(play.state, self.by), note("players-apply-it")
        if self.to_stay_up:
            yield from stay_conscious(play, character, rules.ENDURANCE, "", note("now-in-third-zone", who=self.by))
            return
        basis = (rules.CHECK,)
        yield from check(play, character, self.attribute, basis, passed=either_way, failed=either_way)


def stamina_due(match: Match) -> list[str]:
    """Those whom the hand edits since the last action have put into the third zone, and who have not rolled for it."""
    before, rolled = match.state.copy(), set()
    for deed in reversed(match.done[-_MOST_DEEDS_BACK:]):
        if isinstance(action := match.action_from(deed.action), Check):
            rolled.add(action.by)
        elif deed.action:
            break
        before.revert(deed.changes)
    awake = (each for each in characters_in_play(match.state) if not each.is_ko and each.id not in rolled)
    deep = (each.id for each in awake if each.zone == THIRD_ZONE)
    return [id for id in deep if (earlier := find_character(before, id)) and earlier.zone < THIRD_ZONE]
