"""The tricks that are played on one player."""

from carambola import limits
from carambola.brutal_ball import rules
from carambola.brutal_ball.activations import activate, is_active
from carambola.brutal_ball.checks import Jinx, attribute, charge, count_sixes
from carambola.brutal_ball.contact import block_refusals, block_result, block_roll, stance_of, support_dice
from carambola.brutal_ball.incident import Incident
from carambola.brutal_ball.landing import clear_up
from carambola.brutal_ball.marks import THIS_TURN, Marked, MarkEffect, is_first, through_turn_of
from carambola.brutal_ball.moments import Acting, Blocked, BuildingCheck, CheckMade, Pacing, Pushing, Reacting
from carambola.brutal_ball.movement import move_refusals
from carambola.brutal_ball.records import INFIRMARY, Condition, Pace, Player, Signing, is_player, profile_of, team_of
from carambola.brutal_ball.referee import end_the_play, sending_off_roll
from carambola.brutal_ball.sheets import ATTRIBUTES, TrickName
from carambola.brutal_ball.sight import sight
from carambola.brutal_ball.sizes import size_gap, size_of, size_rule
from carambola.brutal_ball.tricks.trick import Lasts, On, Trick, Use, choose_number, rivals_in_play
from carambola.brutal_ball.wounds import injure
from carambola.engine.answers import Outcome
from carambola.engine.draws import Draw
from carambola.engine.effects import Role
from carambola.engine.notes import Note, note
from carambola.engine.pool_check import CheckResult
from carambola.engine.rolls import Unit
from carambola.engine.state import State
from carambola.engine.steps import Option, Steps

CURSED_FROM = 7
DEVOURING_GAP = 3
MOST_MUTATION = 9


def _rivals_beside(state: State, who: str) -> list[str]:
    return [each for each in rivals_in_play(state, who) if each in sight(state).beside(who)]


CURSE = Trick(TrickName.CURSE, On.TARGET, targets=rivals_in_play, bewitches=True)


@CURSE.on(BuildingCheck)
def _tell_a_pass_from_a_tie(held: Marked, roll: BuildingCheck) -> None:
    worst, best = roll.details["margins"]
    roll.details["margins"] = worst, max(best, 1)


@CURSE.on(CheckMade)
def _spoil_a_pass(held: Marked, made: CheckMade) -> Steps[None]:
    if made.result.outcome is Outcome.SUCCESS:
        owner, effects = team_of(made.state, made.who), {each: note(f"effect.curse.{each}") for each in Outcome}
        roll = Jinx(
            name="curse",
            rule=CURSE.rule,
            who=made.who,
            owner=owner,
            die=Unit.D8,
            spoils_from=CURSED_FROM,
            effects=effects,
        )
        if (yield from roll.ask(made.play)) >= CURSED_FROM:
            curses = len(CURSE.marks(made.state, made.who))
            made.result = CheckResult(made.result.own, made.result.own + curses)
            made.play.log("curse-bites", CURSE.rule, who=made.who, level=curses)


def _morsels(state: State, who: str) -> list[str]:
    beside = (each for each in sight(state).beside(who) if is_player(state, each))
    return [each for each in beside if size_gap(state, who, each) >= DEVOURING_GAP]


DEVOURING = Trick(TrickName.DEVOURING, targets=_morsels, refusals=block_refusals, foul_check=False)


@DEVOURING.when_played
def _devour(use: Use) -> Steps[None]:
    """A block with the difference in size added, against Agility. A level that reaches his size eats him."""
    play, state, who, victim, incident = use.play, use.state, use.by, use.target, Incident(use.play)
    activate(state, who)
    stance = yield from stance_of(play, who, victim)
    own = attribute(state, who, "block") + support_dice(stance.support)
    own += charge("size-gap", size_gap(state, who, victim), size_rule(state, who, victim))
    roll = block_roll(incident, who, victim, own, attribute(state, victim, "agility"), "devour")
    result = yield from roll.ask(play)
    if eaten := result.margin >= size_of(state, victim):
        play.log("eaten", DEVOURING.rule, who=victim, by=who)
        incident.take_off(victim, Condition.EATEN)
        play.log("left-to-you", DEVOURING.rule, rest=DEVOURING.name)
    else:
        yield from block_result(incident, who, victim, result)
    yield from end_the_play(incident)
    yield from sending_off_roll(play, who, DEVOURING.dice(int(eaten), Unit.DX))


def _about_to_move(state: State, who: str) -> list[str]:
    rivals = (each.id for each in state.all(Player) if each.team != team_of(state, who))
    return [each for each in rivals if not move_refusals(state, each) and not is_active(state, each)]


FAVOURS = Trick(TrickName.FAVOURS, On.TARGET, Lasts.THIS_TURN, targets=_about_to_move)


@FAVOURS.when_played
def _hand_him_over(use: Use) -> None:
    use.play.log("favour", FAVOURS.rule, who=use.target, team=use.team)


def _must_stand(state: State, who: str) -> list[Note]:
    return [] if sight(state).is_standing(who) else [note("cannot-act", rules.ACTIVATION, who=who)]


MESMERISM = Trick(
    TrickName.MESMERISM, On.TARGET, Lasts.UNTIL_NEXT_TURN, targets=_rivals_beside, refusals=_must_stand, bewitches=True
)


@MESMERISM.when_played
def _face_the_referee(use: Use) -> Steps[None]:
    yield from sending_off_roll(use.play, use.by)


@MESMERISM.on(Acting)
def _freeze(held: Marked, acting: Acting) -> None:
    acting.refusals.append(note("mesmerised", MESMERISM.rule, who=acting.who))


@MESMERISM.on(Reacting)
def _stare(held: Marked, reacting: Reacting) -> None:
    reacting.able = False


@MESMERISM.on(BuildingCheck, Role.BY)
def _drop_his_guard(held: Marked, roll: BuildingCheck) -> None:
    roll.against = tuple(each for each in roll.against if (roll.name, each.why) != ("block", "block"))


MUTATION = Trick(TrickName.MUTATION, by_event_only=True, bewitches=True)


@MUTATION.when_played
def _mutate(use: Use) -> Steps[None]:
    """The level's points go to random attributes, in groups. Each six on as many DX is a wound, and five kill."""
    play, state, who, rule = use.play, use.state, use.by, MUTATION.rule
    left = level = yield from choose_number(play, "mutation-level", rule, who, use.team, range(1, MOST_MUTATION + 1))
    options = [Option(name, note("option.attribute", attribute=name)) for name in ATTRIBUTES]
    while left:
        points = yield from choose_number(play, "mutation-points", rule, who, use.team, range(left, 0, -1))
        draw = Draw(name="mutation", rule=rule, who=who, owner=use.team, options=options, weights=[1] * len(options))
        name, profile, left = (yield from draw.ask(play)), profile_of(state, who), left - points
        state.update(Signing, who, profile=profile.but(**{name: min(getattr(profile, name) + points, limits.STAT)}))
        play.log("mutates", rule, who=who, attribute=name, points=points)
    fatal, incident = len(INFIRMARY) + 1, Incident(play)
    wounds = yield from count_sixes(play, "mutation-wounds", rule, who, MUTATION.dice(level, Unit.DX), fatal)
    if wounds >= fatal:
        play.log("dies", rule, who=who)
        incident.take_off(who, Condition.DEAD)
    elif wounds:
        injure(incident, who, wounds, rule)
    yield from clear_up(incident)


ROOTED = Trick(TrickName.ROOTED, On.PLAYER)
STIFF = MarkEffect("stiff", ROOTED.rule)


@ROOTED.on(Pushing, Role.ANY)
def _stand_firm(held: Marked, pushing: Pushing) -> None:
    if pushing.by != held.mark.source:
        pushing.fixed.add(held.who)


@ROOTED.on(Blocked)
def _pay_for_it(held: Marked, blocked: Blocked) -> None:
    if is_first(held, blocked.state) and team_of(blocked.state, blocked.by) != held.mark.source:
        blocked.play.log("stays-rooted", ROOTED.rule, who=held.who)
        STIFF.lay(blocked.state, held.who, held.mark.source, through_turn_of(held.mark.source))


@STIFF.on(Pacing)
def _only_walk(held: Marked, pacing: Pacing) -> None:
    if held.mark.until == THIS_TURN:
        pacing.fastest = Pace.MOVING
