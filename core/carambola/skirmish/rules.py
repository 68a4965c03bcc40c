"""Every rule that a step, a modifier or a log entry can rest on, with where it comes from."""

from carambola.engine.notes import Mark, Rule

# Table and pieces
CONTACT = Rule("contact", Mark.RULING)
LINE_OF_SIGHT = Rule("line-of-sight", Mark.PUBLISHED)
COLLAPSE = Rule("collapse", Mark.RULING)

# Dice and damage
HIT_ROLL = Rule("hit-roll", Mark.PUBLISHED)
OVERLOAD = Rule("overload", Mark.PUBLISHED)
DEFENSIVE_IMPROVEMENT = Rule("defensive-improvement", Mark.PUBLISHED)
DEFENSIVE_COST = Rule("defensive-cost", Mark.HOUSE)
DEFENSE_MODIFIERS = Rule("defense-modifiers", Mark.PUBLISHED)
COVER = Rule("cover", Mark.HOUSE)
CRITICAL = Rule("critical", Mark.HOUSE)
CHECK = Rule("attribute-check", Mark.PUBLISHED)
DAMAGE = Rule("damage", Mark.PUBLISHED)
HIGHEST_RESISTANCE = Rule("highest-resistance", Mark.RULING)
ENDURANCE = Rule("endurance", Mark.PUBLISHED)

# Grab and Throw
CANNOT_ACT = Rule("cannot-act", Mark.HOUSE)
GRAB_AND_THROW = Rule("grab-and-throw", Mark.PAGE)
GRAB = Rule("grab", Mark.PAGE)
AIM = Rule("aim", Mark.PAGE)
RANGE = Rule("throw-range", Mark.PAGE)
MEASURING = Rule("measuring", Mark.RULING)
TOUGHNESS = Rule("toughness", Mark.PUBLISHED)
RIDERS = Rule("riders", Mark.PAGE)

# Flight and arrival
FLIGHT = Rule("flight", Mark.PAGE)
COURSE = Rule("course", Mark.RULING)
SECONDARY_TARGET = Rule("secondary-target", Mark.PAGE)
DODGING = Rule("dodging", Mark.RULING)
IMPACT = Rule("impact", Mark.PAGE)
OVERWHELM = Rule("overwhelm", Mark.PAGE)
CHARACTER_STOPS = Rule("character-stops", Mark.RULING)
TABLE_EDGE = Rule("table-edge", Mark.PAGE)
OBJECT_ARRIVES = Rule("object-arrives", Mark.PAGE)
CHARACTER_ARRIVES = Rule("character-arrives", Mark.PAGE)
RESTING_PLACE = Rule("resting-place", Mark.RULING)
THROWN_ALLY = Rule("thrown-ally", Mark.PAGE)
ALLY_IN_FLIGHT = Rule("ally-in-flight", Mark.RULING)

# Falls
FALL = Rule("fall", Mark.PAGE)
FALL_DAMAGE = Rule("fall-damage", Mark.HOUSE)
FLY_IGNORES_FALLS = Rule("fly-ignores-falls", Mark.RULING)

# The match
MATCH_LENGTH = Rule("match-length", Mark.HOUSE)
VICTORY_POINTS = Rule("victory-points", Mark.PUBLISHED)
POWER_PHASE = Rule("power-phase", Mark.PUBLISHED)
POW_IS_LOST = Rule("pow-is-lost", Mark.HOUSE)
INITIATIVE = Rule("initiative", Mark.PUBLISHED)
INITIATIVE_BAG = Rule("initiative-bag", Mark.HOUSE)
ACTIVATIONS = Rule("activations", Mark.PUBLISHED)
MOVEMENT = Rule("movement", Mark.PUBLISHED)
HARD_GOING = Rule("hard-going", Mark.HOUSE)
STANDING_UP = Rule("standing-up", Mark.HOUSE)
ATTACKS = Rule("attacks", Mark.PUBLISHED)
FREQUENCY = Rule("frequency", Mark.PUBLISHED)
SCENERY_DEFENSE = Rule("scenery-defense", Mark.HOUSE)
PUSH = Rule("push", Mark.PUBLISHED)
AREA_ATTACK = Rule("area-attack", Mark.RULING)
SPRAY_TEMPLATE = Rule("spray-template", Mark.HOUSE)
POWERS = Rule("powers", Mark.PUBLISHED)
FINAL_PHASE = Rule("final-phase", Mark.PUBLISHED)
WAKING = Rule("waking", Mark.HOUSE)
PASSING = Rule("passing", Mark.HOUSE)
DEPLOYMENT_ZONE = Rule("deployment-zone", Mark.HOUSE)

# Scenarios
DEPLOYMENT = Rule("deployment", Mark.PUBLISHED)
CARRYING = Rule("carrying", Mark.PUBLISHED)
SCENARIO = Rule("scenario", Mark.PUBLISHED)
SCENARIO_SETTING = Rule("scenario-setting", Mark.HOUSE)

# How cards combine
OVERLOAD_BUYS = Rule("overload-buys", Mark.RULING)
REACTIONS = Rule("reactions", Mark.RULING)
AIMED_POWERS = Rule("aimed-powers", Mark.RULING)
RELOCATING = Rule("relocating", Mark.RULING)
BY_HAND = Rule("by-hand", Mark.RULING)
