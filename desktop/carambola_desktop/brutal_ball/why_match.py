"""What "Why?" says of scoring, the infirmary, the club’s checks and the referee. The manual says the same."""

from carambola.text import later
from carambola_desktop.brutal_ball.why_sources import BLOG
from carambola_desktop.wording.vocabulary import RuleWords

_NO_SCORING = later("The chapter on scoring was found only in part.")

MATCH_RULES = {
    "try": RuleWords(
        later("Tries"),
        later(
            "A player on his feet with a ball in a rival’s goal scores 3, even if he was pushed in, and goes "
            "to his bench."
        ),
        source=BLOG,
    ),
    "into-a-goal": RuleWords(
        later("A player in a goal"),
        later("Any player who ends in a goal goes to his bench; a thrown one Lands first."),
        _NO_SCORING,
    ),
    "shot": RuleWords(
        later("Shots"),
        later(
            "A ball thrown or kicked at a rival’s goal scores on a success, normally 2 points. On a tie the "
            "projectile arrives on the square in front. A player shot into a goal scores only by a try."
        ),
        _NO_SCORING,
    ),
    "conceded": RuleWords(
        later("Points conceded"),
        later(
            "Every ball that ends in a goal, however it got there, costs the goal’s owner normally 1 point, "
            "even below zero. A goal that is nobody’s gives and costs nothing."
        ),
        _NO_SCORING,
    ),
    "stands": RuleWords(
        later("The stands"),
        later(
            "A ball there returns next round. A player Lands with a D8 for the rivals in his zone. Our "
            "reading: unless wounded he goes to his bench, and a ball that he carried stays behind."
        ),
        later("The text does not say how he gets back, and the bench is the only way onto the pitch."),
        BLOG,
    ),
    "returning-balls": RuleWords(
        later("Returning balls"),
        later("At the start of a round, each ball in the stands or in a goal is dropped from the centre."),
        later("Balls are said to return, but not where."),
    ),
    "match": RuleWords(
        later("The match"),
        later(
            "Four teams, with at most 11 players each on the pitch, normally for 8 rounds. Most points wins. "
            "A league match may be drawn; a knock-out adds rounds until one ends with a sole leader. As house "
            "rules, two or three teams may play, and turns go clockwise."
        ),
        source=BLOG,
    ),
    "entering": RuleWords(
        later("Coming on"),
        later("Players start on the bench. One square of movement takes a player to any square that touches his goal."),
        later("The set-up was not found."),
    ),
    "recovery": RuleWords(
        later("The infirmary"),
        later("A team’s turn opens with a check for each injured player: Toughness against 1 DX if he is stunned."),
        source=BLOG,
    ),
    "slow-recovery": RuleWords(
        later("Recovering"),
        later(
            "2 DX if concussed, 3 if unconscious, and no check if incapacitated. A success is the bench, and "
            "a tie one box better."
        ),
        later("The published text stops after the first box."),
    ),
    "free-check": RuleWords(
        later("The free check"),
        later(
            "Any two pools, compared by their sixes: more is a success, the same a tie, fewer a failure, and "
            "the difference is the level. Apply the result by hand."
        ),
        later("Some chapters were not found, so the players run them from their book."),
    ),
    "club": RuleWords(
        later("The club’s own checks and events"),
        later(
            "The checks and the events table in your house rules are played as you typed them. An event is logged, "
            "and you apply it."
        ),
        later(
            "The events table, weaknesses, experience and lasting injuries were not found, and Carambola does not "
            "invent them."
        ),
    ),
    "offences": RuleWords(
        later("Fouls"),
        later(
            "Kicking, intercepting or catching a rival player is size abuse. Spending a training point for 4 DX on "
            "a block or a tackle is deliberate aggression. Our reading: only the one who blocks or tackles offends,"
            " only a successful interception counts, and the referee rolls once the play is over."
        ),
        later("The list of offences was found only in part."),
        BLOG,
    ),
    "too-many": RuleWords(
        later("Too many players"),
        later(
            "If a rival notices, before the turn ends, that a team is over its limit, the last to come on is sent "
            "off with no roll."
        ),
        source=BLOG,
    ),
    "sending-off": RuleWords(
        later("The sending-off roll"),
        later(
            "Normally 1 D6, and any six sends the player off for the match. A foul check is the same roll. Change "
            "the number of dice in the house rules as the refereeing situation changes."
        ),
        later("Its dice, and what sends a player off, were not found."),
    ),
}
