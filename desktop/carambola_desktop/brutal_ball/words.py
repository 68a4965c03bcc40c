"""Brutal Ball's wording: its terms and steps, joined with its notes and rules."""

from carambola.brutal_ball.line_up import GOAL_NAMES
from carambola.text import later
from carambola_desktop.brutal_ball.note_words import NOTES
from carambola_desktop.brutal_ball.rule_words import RULES
from carambola_desktop.wording.vocabulary import StepWords, Wording

ATTRIBUTE_NAMES = {
    "move": later("Move"),
    "run": later("Run"),
    "charge": later("Charge"),
    "block": later("Block"),
    "tackle": later("Tackle"),
    "strength": later("Strength"),
    "agility": later("Agility"),
    "toughness": later("Toughness"),
    "ball": later("Ball"),
    "throw": later("Throw"),
    "catch": later("Catch"),
}
STATE_NAMES = {
    "standing": later("standing"),
    "prone": later("prone"),
    "bench": later("on the bench"),
    "stunned": later("stunned"),
    "concussed": later("concussed"),
    "unconscious": later("unconscious"),
    "incapacitated": later("incapacitated"),
    "loose": later("loose"),
    "held": later("held"),
    "stands": later("in the stands"),
    "goal": later("in a goal"),
}
_WAYS = (
    later("side"),
    later("north-west ↖"),
    later("north ↑"),
    later("north-east ↗"),
    later("east →"),
    later("south-east ↘"),
    later("south ↓"),
    later("south-west ↙"),
    later("west ←"),
)
_TERMS = {
    **{f"why.{name}": text for name, text in ATTRIBUTE_NAMES.items()},
    **{f"state.{name}": text for name, text in STATE_NAMES.items()},
    **{f"goal.{name}": text for name, text in GOAL_NAMES.items()},
    **{f"way.{face}": text for face, text in enumerate(_WAYS)},
    "why.training": later("Training point"),
    "why.rivals": later("Rivals in the zone"),
    "why.segments": later("Segments"),
    "why.kick-segments": later("Segments, kicked"),
    "why.projectile-size": later("Size of the projectile"),
    "why.success-level": later("Throw’s success level"),
    "why.failure-level": later("Throw’s failure level"),
    "why.other-size": later("The other’s size"),
    "why.wall": later("The wall"),
    "why.ball-hit": later("The ball"),
    "why.crowd": later("The crowd"),
    "why.fall": later("The fall’s failure level"),
    "why.pace": later("Pace"),
    "why.extra-squares": later("Extra squares"),
    "why.obstacle": later("The obstacle"),
    "why.support": later("Team-mates"),
    "why.extra-level": later("Levels above 2"),
    "why.injury": later("The injury"),
    "why.free": later("Chosen"),
    "stage.throw": later("Throw"),
    "stage.impact": later("Impacts"),
    "stage.catch": later("Catch"),
    "stage.landing": later("Land"),
    "stage.drops": later("Balls"),
    "pace.moving": later("walking"),
    "pace.running": later("running"),
    "pace.sprinting": later("sprinting"),
    "how.throw": later("Throw check"),
    "how.kick": later("Kick check"),
    "new.player": later("Another player"),
}

_STEPS = {
    "range": StepWords(later("Distance and rivals"), later("How far is {who:piece} aiming?")),
    "throw": StepWords(later("Throw"), later("{how:how} for {who:piece}")),
    "deviate": StepWords(later("Deviation"), later("{who:piece} misses by {squares:square|squares}. Which way?")),
    "target": StepWords(later("What is at the aim"), later("{who:piece} is on target. What is there?")),
    "short": StepWords(later("What is in front of the goal"), later("What is in the square in front of the goal?")),
    "off-target": StepWords(
        later("Where a miss comes down"),
        later("{who:piece} comes down {squares:square|squares} from the aim, by a D8. What is there?"),
    ),
    "under-flight": StepWords(later("Who is under the flight"), later("Does the ball fly over any rival?")),
    "cut-off": StepWords(later("Cutting it off"), later("The ball flies overhead. Intercept it?")),
    "intercept-flight": StepWords(later("Intercept"), later("{who:piece} tries to intercept")),
    "rivals": StepWords(later("Rivals in the zone"), later("How many rivals are in the zone of {who:piece}?")),
    "room": StepWords(later("Free squares"), later("Is there room beside {who:piece}?")),
    "react": StepWords(later("Reaction"), later("{mover:piece} is coming at {who:piece}")),
    "intercept": StepWords(later("Intercept"), later("{who:piece} tries to intercept")),
    "set-down": StepWords(later("Setting down"), later("Where does {who:piece} set {mover:piece} down?")),
    "dodge": StepWords(later("Dodge"), later("{who:piece} tries to dodge")),
    "step-aside": StepWords(later("Stepping aside"), later("Where does {who:piece} step?")),
    "slam": StepWords(later("Slam"), later("Slam check for {who:piece}")),
    "bounce": StepWords(later("Bounce"), later("{who:piece} bounces {squares:square|squares}. Which way?")),
    "bounce-meets": StepWords(
        later("What a bounce meets"),
        later("{who:piece} bounces {squares:square|squares}, by a D8. What is the first thing in the way?"),
    ),
    "rebound-meets": StepWords(
        later("What is met after the wall"),
        later("{who:piece} comes straight back from the wall. What is the first thing in the way?"),
    ),
    "pushed": StepWords(later("Pushes"), later("{who:piece} falls into a square next door, by a D8.")),
    "crowd": StepWords(later("The crowd"), later("How many fans close in on {who:piece}?")),
    "land": StepWords(later("Land"), later("{who:piece} tries to land")),
    "wound": StepWords(later("Wound"), later("Wound check for {who:piece}")),
    "drop": StepWords(later("Dropped ball"), later("Which way does {who:piece} drop?")),
    "dropped": StepWords(
        later("Dropped ball"), later("{who:piece} drops one square away, by a D8. Where does it end?")
    ),
    "pick-up": StepWords(later("Pick up"), later("{who:piece} goes for the ball")),
    "catch": StepWords(later("Catch"), later("{who:piece} tries to catch the pass")),
    "sprint": StepWords(later("Sprint"), later("{who:piece} sprints {squares:square|squares} more")),
    "cross": StepWords(later("Crossing"), later("{who:piece} steps over {other:piece}")),
    "stand-up": StepWords(later("Getting up"), later("{who:piece} tries to stand up")),
    "block": StepWords(later("Block"), later("{who:piece} blocks {target:piece}")),
    "may-tackle": StepWords(later("Tackle"), later("{target:piece} is leaving the zone of {who:piece}")),
    "tackle": StepWords(later("Tackle"), later("{who:piece} tackles {target:piece}")),
    "recover": StepWords(later("Infirmary"), later("Infirmary check for {who:piece}")),
    "free-check": StepWords(later("Free check"), later("Free check: {name}")),
}

_HIGHLIGHTS = {"knocked-down", "injured", "recovered", "has-ball", "try", "shot-scored", "conceded", "sudden-death"}

WORDING = Wording(
    notes=NOTES, terms=_TERMS, steps=_STEPS, rules=RULES, unlisted={"do.end-activation"}, highlights=_HIGHLIGHTS
)
