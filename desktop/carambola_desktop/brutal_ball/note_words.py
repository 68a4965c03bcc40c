"""The wording of Brutal Ball's log, refusals, options and effects, by code."""

from carambola.text import later

_HEADLINES = {
    "do.throw": later("{who:piece} throws {projectile:piece}"),
    "do.kick": later("{who:piece} kicks {projectile:piece}"),
    "do.pass": later("{who:piece} passes to {to:piece}"),
    "do.move": later("{who:piece} moves"),
    "do.stand-up": later("{who:piece} tries to stand up"),
    "do.block": later("{who:piece} blocks {target:piece}"),
    "do.recover": later("Infirmary check for {who:piece}"),
    "do.free-check": later("Free check: {name}"),
    "do.try": later("{who:piece} reaches the goal of {team:team}"),
    "do.end-activation": later("End of the activation of {who:piece}"),
    "do.end-turn": later("End of the turn"),
    "do.next-round": later("End of the round"),
    "hand.placed": later("{who:piece} placed by hand"),
    "hand.state": later("{who:piece} set by hand: {state:state}"),
    "hand.removed": later("{name} removed by hand"),
    "hand.score": later("Score set by hand: {team:team} has {score}"),
    "hand.scores": later("Score and training points set by hand"),
    "hand.turn": later("Round and turn set by hand"),
    "hand.orders": later("Standing orders changed"),
}

_LOG = {
    "spent": later("{offer:note} ({team:team})"),
    "flew.nothing": later("{who:piece} comes down in an empty square"),
    "flew.player": later("{who:piece} flies at {what:piece}"),
    "flew.ball": later("{who:piece} comes down on {what:piece}"),
    "flew.wall": later("{who:piece} flies into the wall"),
    "flew.goal": later("{who:piece} flies into the goal"),
    "flew.stands": later("{who:piece} flies off the pitch"),
    "falls-short": later("{who:piece} falls just short of the goal"),
    "off-the-wall": later("{who:piece} rebounds {squares:square|squares} straight back"),
    "bounces": later("{who:piece} bounces {squares:square|squares}"),
    "bounced.nothing": later("{who:piece} comes to rest"),
    "bounced.player": later("{who:piece} runs into {what:piece}"),
    "bounced.ball": later("{who:piece} runs into {what:piece}"),
    "bounced.wall": later("{who:piece} meets the wall"),
    "bounced.goal": later("{who:piece} bounces into the goal"),
    "hit": later("{who:piece} is hit"),
    "clipped": later("{who:piece} only half gets out of the way"),
    "hemmed-in": later("{who:piece} has nowhere to step, so it counts as a tie"),
    "stepped-aside": later("{who:piece} steps aside"),
    "set-down": later("{who:piece} catches {mover:piece} and sets him down"),
    "next-door": later("{who:piece} goes to a square next door, pushing anyone there"),
    "pushed": later("{who:piece} is pushed one square"),
    "against-the-wall": later("{who:piece} cannot be pushed: the wall is behind"),
    "knocked-down": later("{who:piece} is knocked down"),
    "injured": later("{who:piece} goes to the infirmary: {state:state}"),
    "landed": later("{who:piece} lands on his feet"),
    "has-ball": later("{who:piece} has the ball"),
    "dropped": later("{who:piece} drops one square away, as the D8 points"),
    "carambola": later("Carambola! {count} players struck"),
    "try": later("Try by {who:piece}! {points:point|points} for {team:team}"),
    "shot-scored": later("Goal by {who:piece}! {points:point|points} for {team:team}"),
    "conceded": later("A ball in its goal costs {team:team} {points:point|points}"),
    "in-empty-goal": later("{who:piece} ends in a goal that is nobody’s"),
    "in-stands": later("{who:piece} ends in the stands"),
    "to-bench": later("{who:piece} goes to the bench"),
    "action-over": later("Action over for {who:piece}"),
    "came-on": later("Comes on: {squares:square|squares}"),
    "moved": later("{squares:square|squares}, {pace:pace}"),
    "stood-up": later("{who:piece} gets to his feet"),
    "stopped-short": later("{who:piece} stops short"),
    "recovered": later("{who:piece} improves: {state:state}"),
    "checks-due": later("Infirmary checks due this round: {players:pieces}"),
    "turn-begins": later("{team:team} to play"),
    "round-begins": later("Round {round} starts"),
    "sudden-death": later("No sole leader: round {round} is sudden death"),
    "match-ends": later("The match is over. On top: {teams:teams}"),
    "ball-returns": later("{who:piece} returns at the centre"),
    "free-roll": later("{team:team}: {pool:dice} against {against:dice}, sixes {sixes[0]}:{sixes[1]}"),
    "free-result": later("{name}: {result:result}, level {level}"),
}

_REFUSALS = {
    "cannot-act": later("{who:piece} is not standing on the pitch."),
    "not-in-reach": later(
        "{projectile:piece} is out of reach. A player throws his own ball or an adjacent team-mate, and "
        "kicks an adjacent loose ball or player."
    ),
    "too-big": later("{projectile:piece} is not smaller than {who:piece}."),
    "bad-target": later(
        "Aim at a square of the pitch, a wall or a goal, other than the thrower’s or the projectile’s."
    ),
    "bad-receiver": later("A pass needs a standing team-mate with empty hands."),
    "no-receiver": later("No team-mate is standing with empty hands."),
    "no-ball": later("He has no ball."),
    "nothing-to-throw": later("No ball in hand, no smaller team-mate beside."),
    "nothing-to-kick": later("No loose ball or smaller player beside him."),
    "no-opponent": later("No standing rival beside him."),
    "already-blocked": later("He has already blocked in this activation."),
    "match-over": later("The match has ended."),
    "no-turns": later("This table has no turns."),
    "not-his-turn": later("It is another team’s turn."),
    "already-activated": later("{who:piece} has finished for this turn."),
    "not-prone": later("{who:piece} is not prone."),
    "cannot-recover": later("Only the stunned, concussed and unconscious can recover."),
    "pitch-full": later("The team already has {most} players on the pitch."),
    "halted": later("{who:piece} can move no further in this activation."),
    "bad-path": later("That path is blocked."),
    "too-sharp": later("A player who runs never turns more than 45 degrees in a step."),
}

_PROMPTS = {
    "offer.train": later("Training point: 4 DX more"),
    "offer.reroll": later("Roll again for 1 TP"),
    "react.dodge": later("Dodge"),
    "react.dodge.means": later("Agility: step aside, or go down on a tie."),
    "react.intercept": later("Intercept"),
    "react.intercept.means": later("Catch: stop it, or be hit with no Dodge."),
    "react.take": later("Take the hit"),
    "react.take.means": later("Straight to the Slam check."),
    "option.square": later("To the {way:way}"),
    "option.player": later("{who:piece} tries"),
    "option.nobody": later("Nobody tries"),
    "option.tackle": later("Tackle him"),
    "option.let-go": later("Let him go"),
    "option.goal": later("Goal of {team:team}"),
    "option.empty-goal": later("{goal:goal} goal"),
    "meets.nothing": later("An empty square"),
    "meets.player": later("A player"),
    "meets.ball": later("A loose ball"),
    "meets.wall": later("A wall"),
    "meets.goal": later("A goal"),
    "meets.stands": later("Off the pitch"),
    "ends.pitch": later("On the pitch"),
    "ends.goal": later("In a goal"),
    "into-goal.nobody": later("Nobody"),
    "into-goal.himself": later("{who:piece} himself"),
    "into-goal.pushed": later("A player whom he pushes"),
    "field.ends": later("It ends"),
    "field.into-goal": later("Who ends in a goal"),
    "field.distance": later("Squares to the aim"),
    "field.rivals": later("Standing rivals next to him"),
    "field.meets": later("It meets"),
    "field.player": later("Which player"),
    "field.ball": later("Which ball"),
    "field.goal": later("Which goal"),
    "field.under-flight": later("Rivals under the flight who could intercept"),
    "reminder.throw": later("He must be standing, with the ball in hand or the team-mate next to him."),
    "reminder.kick": later("He must be standing next to what he kicks."),
    "reminder.intercept": later("A carrier cannot intercept, and a caught player needs a free square beside."),
    "reminder.bounce": later("It passes over the projectile and whatever has faced an impact. A wall turns it back."),
    "reminder.next-door": later("If the die points at a wall, use the opposite square. Anyone there is pushed on."),
    "reminder.drop": later("It passes over every piece, and turns back at a wall, as far as a free square or a goal."),
    "reminder.compass": later("D8: 1 NW, 2 N, 3 NE, 4 E, 5 SE, 6 S, 7 SW, 8 W."),
}

_UNHARMED = later("Unharmed")
_HIT = later("Hit: a Slam check")
_DOWN = later("Knocked down; drops any ball")
_INJURED = later("Injured: worse with each six short")
_FALLS = later("Prone, and a Wound check")
_FLIES_ON = later("The ball flies on")
_OVER = later("Action over")
_GETS_AWAY = later("The runner gets away")
_HAS_IT = later("He has the ball")
_HANDLING = (
    _HAS_IT,
    later("He has it; action over"),
    later("Dropped; action over"),
)
_EFFECTS = {
    "throw": (
        later("On target"),
        later("On target (a shot falls short); action over"),
        later("It deviates; action over"),
    ),
    "dodge": (later("He steps aside"), _DOWN, _HIT),
    "intercept": (later("He catches it"), _HIT, _HIT),
    "intercept-flight": (_HAS_IT, _FLIES_ON, _FLIES_ON),
    "slam": (_UNHARMED, _DOWN, _INJURED),
    "land": (later("On his feet"), _DOWN, _FALLS),
    "wound": (_UNHARMED, _UNHARMED, _INJURED),
    "pick-up": _HANDLING,
    "catch": _HANDLING,
    "sprint": (later("All the way"), later("A square for each six; action over"), _FALLS),
    "cross": (later("He gets past"), later("He stops before it"), _FALLS),
    "stand-up": (later("Up, and free to act"), later("Up; action over"), later("Still down")),
    "block": (later("A push; by 2 or more, also down and a Wound check"), _OVER, _OVER),
    "tackle": (later("Brought down; by 2 or more, a Wound check"), _GETS_AWAY, _GETS_AWAY),
    "recover": (later("Back to the bench"), later("One box better"), later("No change")),
}

NOTES = {
    **_HEADLINES,
    **_LOG,
    **_REFUSALS,
    **_PROMPTS,
    **{
        f"effect.{step}.{outcome}": text
        for step, texts in _EFFECTS.items()
        for outcome, text in zip(("success", "tie", "failure"), texts, strict=True)
    },
}
