"""A round's four phases, Victory Points and the result."""

from typing import Literal

from carambola import limits
from carambola.engine.draws import Draw
from carambola.engine.notes import Note, note
from carambola.engine.openings import offer
from carambola.engine.setup import Setup, Team
from carambola.engine.state import State
from carambola.engine.steps import Action, Choice, Option, Play, Steps, refuse
from carambola.engine.values import Id, Name
from carambola.skirmish import rules
from carambola.skirmish.activations import CharacterAction, activate, first_with_someone_waiting, out_of_turn, team_due
from carambola.skirmish.characters import Character, characters_in_play
from carambola.skirmish.damage import stay_conscious
from carambola.skirmish.dice import check
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.in_force import audience
from carambola.skirmish.lasting import end_with_the_round
from carambola.skirmish.moments import (
    ActivationEnded,
    CountingPasses,
    CountingRounds,
    Drawing,
    FillingBag,
    Judging,
    MatchEnding,
    Recovering,
    RoundEnding,
    Woke,
)
from carambola.skirmish.pieces import Condition, Figure
from carambola.skirmish.traits import Ability
from carambola.skirmish.turn import MOST_POINTS, Phase, Points, Score, Turn, keeps_count, takes_turns
from carambola.skirmish.usage import pick


def round_limit(state: State) -> int:
    """0 for a match that is played to the finish."""
    return audience(state).tell(CountingRounds(state=state, rounds=state.get(HouseRules).rounds)).rounds


def is_last_round(state: State) -> bool:
    return state.get(Turn).round >= (round_limit(state) or limits.STAT) and not state.get(Setup).practice


def leaders(state: State) -> tuple[str, ...]:
    scores = state.all(Score)
    best = max((score.points for score in scores), default=0)
    return tuple(score.id for score in scores if score.points == best)


class EndActivation(CharacterAction):
    """Ends a character's activation, or passes with one that has done nothing. The last one ends the round."""

    do: Literal["end-activation"] = "end-activation"

    def headline(self) -> Note:
        return note("end-activation", who=self.by)

    def fits(self, state: State) -> bool:
        is_active = state.get(Turn).active == self.by
        return takes_turns(state) and state.get(Turn).phase is Phase.ACTION and (is_active or super().fits(state))

    def perform(self, play: Play) -> Steps[None]:
        character = Character(play.state, self.by)
        yield from self.refuse(play, out_of_turn(character))
        yield from activate(play, character)
        ended = yield from audience(play.state).announce(ActivationEnded(state=play.state, play=play, who=self.by))
        if ended.follower:
            yield from activate(play, Character(play.state, ended.follower))
        elif (due := team_due(play.state)) is None:
            yield from final_phase(play)
        else:
            play.state.update(Turn, acting=due, active=None)


class EndRound(Action):
    """Goes to the Final phase, whoever has yet to act."""

    do: Literal["end-round"] = "end-round"

    def headline(self) -> Note:
        return note("end-round")

    def fits(self, state: State) -> bool:
        return state.get(Turn).phase is Phase.ACTION

    def perform(self, play: Play) -> Steps[None]:
        return final_phase(play)


class NextRound(Action):
    """Finishes this round if need be, then starts the next or, after the last, ends the match."""

    do: Literal["next-round"] = "next-round"

    def headline(self) -> Note:
        return note("next-round")

    def perform(self, play: Play) -> Steps[None]:
        phase = play.state.get(Turn).phase
        if phase is Phase.OVER:
            yield from refuse(play, [note("match-over", rules.MATCH_LENGTH)], who="", owner="", waivable=False)
        if phase is Phase.ACTION:
            yield from final_phase(play)
        if play.state.get(Turn).phase is Phase.OVER:
            return
        if phase is not Phase.DEPLOYMENT and is_last_round(play.state):
            end_match(play)
            return
        if phase is not Phase.DEPLOYMENT and not play.state.get(Setup).practice:
            play.state.update(Turn, round=play.state.get(Turn).round + 1)
        turn = play.state.update(Turn, phase=Phase.ACTION, acting=None, active=None)
        play.log("round-started", rules.POWER_PHASE, round=turn.round)
        yield from power_phase(play)
        if takes_turns(play.state):
            yield from initiative_phase(play)


class EndMatch(Action):
    """Ends the match on the points so far."""

    do: Literal["end-match"] = "end-match"

    def headline(self) -> Note:
        return note("end-match")

    def perform(self, play: Play) -> Steps[None]:
        end_match(play)
        yield from ()


class Award(Action):
    do: Literal["award"] = "award"
    team: Id
    points: Points
    reason: Name = ""

    def headline(self) -> Note:
        return note("award-for" if self.reason else "award", team=self.team, points=self.points, reason=self.reason)

    def fits(self, state: State) -> bool:
        return state.find(Score, self.team) is not None

    def perform(self, play: Play) -> Steps[None]:
        self.apply(play)
        yield from ()

    def apply(self, play: Play) -> None:
        """Also used as a hand edit, which leaves an action in progress alone."""
        points = play.state.get(Score, self.team).points + self.points
        play.state.update(Score, self.team, points=min(max(points, -MOST_POINTS), MOST_POINTS))


def power_phase(play: Play) -> Steps[None]:
    state = play.state
    for character in characters_in_play(state):
        character.update(activated=False, moves=0, has_thrown=False, used_this_round=())
        recovering = yield from audience(state).announce(Recovering(state=state, play=play, who=character.id))
        if keeps_count(state):
            character.update(pow=min(max(character.stat("power") + recovering.extra_pow, 0), limits.STAT))
    passes = {team.id: state.get(HouseRules).passes for team in state.all(Team)}
    audience(state).tell(CountingPasses(state=state, passes=passes))
    state.update(Turn, passes={team: min(count, limits.STAT) for team, count in passes.items() if count})


def next_bag(state: State) -> dict[str, int]:
    """The counters that the next draw is made from. An empty bag is filled again."""
    if bag := {team: left for team, left in state.get(Turn).bag.items() if left}:
        return bag
    usual = {team.id: state.get(HouseRules).initiative_counters for team in state.all(Team)}
    counters = audience(state).tell(FillingBag(state=state, counters=dict(usual))).counters
    return {team: min(count, limits.STAT) for team, count in counters.items() if count > 0} or usual


def initiative_phase(play: Play) -> Steps[None]:
    state, teams = play.state, [team.id for team in play.state.all(Team)]
    bag, plans = next_bag(state), list[Ability]()
    yield from offer(play, lambda: audience(state).tell(Drawing(state=state, play=play, plans=plans)).openings)
    counters = [Option(team, note("counter-of", team=team, left=left)) for team, left in bag.items()]
    if len(plans) % 2:
        own = Character(state, plans[-1].who).team
        owner = yield from pick(play, plans[-1], sorted(counters, key=lambda each: each.value != own))
    else:
        owner = yield from Draw(
            name="initiative",
            rule=rules.INITIATIVE,
            also=(rules.INITIATIVE_BAG, rules.POWER_PHASE, rules.POW_IS_LOST),
            who="",
            owner="",
            options=counters,
            weights=list(bag.values()),
        ).ask(play)
    play.log("initiative", rules.INITIATIVE_BAG, team=owner)
    options = [Option(team, note("team-starts", team=team)) for team in sorted(teams, key=lambda team: team != owner)]
    first = yield from Choice(name="who-starts", rule=rules.INITIATIVE, who="", owner=owner, options=options).ask(play)
    play.log("team-starts", rules.INITIATIVE, team=first)
    state.update(Turn, acting=first_with_someone_waiting(state, first), bag=bag | {owner: bag[owner] - 1})


def final_phase(play: Play) -> Steps[None]:
    play.log("final-phase", rules.FINAL_PHASE, round=play.state.get(Turn).round)
    play.state.update(Turn, phase=Phase.FINAL, acting=None, active=None)
    for character in characters_in_play(play.state):
        if character.is_ko:
            yield from _try_to_wake(play, character)
        elif character.zone:
            yield from stay_conscious(play, character, rules.FINAL_PHASE, "", note("ends-round-hurt", who=character.id))
    yield from audience(play.state).announce(RoundEnding(state=play.state, play=play))
    end_with_the_round(play)
    if audience(play.state).tell(Judging(state=play.state, is_last_round=is_last_round(play.state))).over:
        end_match(play)


def end_match(play: Play) -> None:
    if play.state.get(Turn).phase is not Phase.OVER:
        audience(play.state).tell(MatchEnding(state=play.state, play=play))
    play.state.update(Turn, phase=Phase.OVER, acting=None, active=None)
    if len(ahead := leaders(play.state)) == 1:
        play.log("match-won", rules.VICTORY_POINTS, team=ahead[0])
    else:
        play.log("match-drawn", rules.VICTORY_POINTS)


def _try_to_wake(play: Play, character: Character) -> Steps[None]:
    passed, failed = note("wakes-up"), note("stays-ko")
    why = (note("ends-round-ko", who=character.id),)
    if (yield from check(play, character, "stamina", (rules.WAKING,), passed=passed, failed=failed, occasion=why)):
        play.state.update(Figure, character.id, state=Condition.KNOCKED_DOWN)
        play.log("woke", rules.WAKING, who=character.id)
        yield from audience(play.state).announce(Woke(state=play.state, play=play, who=character.id))
