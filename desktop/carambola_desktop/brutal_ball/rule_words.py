"""What "Why?" says of each Brutal Ball rule. The manual's page of rulings says the same."""

from carambola.text import later
from carambola_desktop.wording.vocabulary import RuleWords

_PAGE = later("“Chequeos de impactos”, on the game’s blog at OcioZero")
_BLOG = later("The opening of another chapter on the game’s blog at OcioZero")
_NO_THROWS = later(
    "The chapter on throwing was not found. The impacts page needs a level and a number of segments, "
    "and this is the simplest check that gives both."
)
_NO_BOUNCES = later("The chapter on bounces was not found.")
_ONLY_DICE = later("The published text gives the dice but stops before the results.")
_NO_SCORING = later("The chapter on scoring was found only in part.")
_NO_ACROBATICS = later("Its dice were not found, so it follows the pattern of the other Agility checks.")

RULES = {
    "compass": RuleWords(
        later("Directions and distance"),
        later(
            "A D8 runs clockwise from the north-west: 1 NW, 2 N, 3 NE, 4 E, 5 SE, 6 S, 7 SW, 8 W. A diagonal "
            "step counts as one square."
        ),
        later("Any fixed order is equally fair, and the published text gives none."),
    ),
    "zone": RuleWords(
        later("Rivals in the zone"),
        later(
            "Each standing player of another team in the eight squares around adds 1 DX against. A projectile "
            "that has not landed, or a player in mid-bounce, does not count."
        ),
        later("The page uses the term without defining it. Nobody on the ground or in the air can hinder anyone."),
    ),
    "sizes": RuleWords(
        later("Player sizes"),
        later("Tiny counts 1, small 2, medium 3, large 4 and huge 5."),
        source=_PAGE,
    ),
    "seven-sizes": RuleWords(
        later("Stubby and burly players"),
        later(
            "Who is the bigger follows all seven sizes. For dice, and normally for differences in squares, stubby "
            "counts as small and burly as medium."
        ),
        later("Later chapters have seven sizes, but the page gives dice for only five."),
    ),
    "training": RuleWords(
        later("Training points"),
        later(
            "A point adds 4 DX to a coach’s own pool before a check, or rolls that pool again after it. As "
            "house rules, each can be done once a check, and spent points do not return."
        ),
        source=_BLOG,
    ),
    "reach": RuleWords(
        later("What can be thrown or kicked"),
        later(
            "A standing player throws the ball that he holds or an adjacent team-mate. He kicks an adjacent "
            "loose ball or any adjacent player."
        ),
        source=_BLOG,
    ),
    "smaller-projectile": RuleWords(
        later("Only smaller players fly"),
        later("A player can throw or kick only a player smaller than himself."),
        later("The page asks for a suitable size without saying which."),
    ),
    "aim": RuleWords(
        later("Aiming at a square"),
        later("A throw or a kick may be aimed at a square in order to hit the wall, ball or player that is there."),
        source=_PAGE,
    ),
    "segments": RuleWords(
        later("Flight segments"),
        later(
            "The distance from the thrower to the aim, divided by the length of a segment (normally 4) and rounded up."
        ),
        later("The page counts segments but does not say how long one is."),
    ),
    "throw": RuleWords(
        later("The check to aim"),
        later(
            "Throw against D6 for each segment (normally 1, or 2 for a kick), 1 DX for each rival in the zone "
            "and a thrown player’s size in DX. A success is on target, at its level. A tie is on target at "
            "level 0. A tie or a failure ends the activation."
        ),
        _NO_THROWS,
    ),
    "deviation": RuleWords(
        later("A missed throw"),
        later(
            "It comes down as many squares from the aim as the failure level, in a D8 direction; anywhere off "
            "the pitch is the stands. The failure level then stands in for the success level, in a Dodge as "
            "in a Slam."
        ),
        later("The page uses the failure level for a Slam, and leaves the deviation to a chapter that was not found."),
    ),
    "empty-square": RuleWords(
        later("A ball in an empty square"),
        later("A thrown ball that comes down in an empty square, or one that is dodged, bounces one square."),
        _NO_BOUNCES,
    ),
    "wall": RuleWords(
        later("Hitting a wall"),
        later(
            "The projectile rebounds one square for each segment. A player first takes a Slam, with the wall "
            "as size 5, and stays out of play if it injures him."
        ),
        source=_PAGE,
    ),
    "straight-back": RuleWords(
        later("Which way a wall sends it"),
        later(
            "There is no die: of the directions that lead onto the pitch, it takes the one nearest to the "
            "line toward the thrower."
        ),
        _NO_BOUNCES,
    ),
    "knock-away": RuleWords(
        later("Who flies after an impact"),
        later(
            "The mover keeps the square and what it hit bounces: the segments plus the difference in size. If "
            "what it hit is bigger, the mover bounces instead. Our reading: it goes just as far, an injured "
            "player does not bounce, and a loose ball causes no Slam."
        ),
        later("The page gives only one distance, and an injured player has already left the pitch."),
        _PAGE,
    ),
    "react": RuleWords(
        later("Something is coming at him"),
        later(
            "A standing player may dodge, try to intercept something of a suitable size, or take the hit. A "
            "failed interception leaves no Dodge. A prone player is simply hit."
        ),
        source=_PAGE,
    ),
    "intercept": RuleWords(
        later("Intercepting"),
        later(
            "With empty hands he can intercept a ball, or a player normally 2 sizes smaller if a square "
            "beside is free. Catch against the throw’s level and the rivals in the zone, in DX. On a success "
            "he holds the ball or sets the player on his feet; otherwise he is hit."
        ),
        later("The page allows it but gives no dice, so it mirrors the Dodge."),
    ),
    "dodge": RuleWords(
        later("Dodging"),
        later(
            "Agility against the throw’s level and the rivals in the zone, in DX. Success: he picks a free "
            "square beside, or pushes a neighbour if there is none, and the mover falls where he stood. Tie: "
            "he is knocked down and the mover bounces one square. Failure: he is hit."
        ),
        source=_PAGE,
    ),
    "hemmed-in": RuleWords(
        later("Nowhere to dodge to"),
        later("With no free square and nobody who can be pushed, a successful Dodge has the effect of a tie."),
        later("He cannot leave the square, but he did not fail."),
    ),
    "slam": RuleWords(
        later("Slams"),
        later(
            "Toughness against DX for the throw’s level, the segments and the size of what he collides with. "
            "Tie: knocked down. Failure: stunned, concussed, unconscious or incapacitated, for levels 1 to 4. "
            "Our reading: both players roll before anything moves, each counting the other’s size; a success "
            "does not stop him being moved; above 4 is incapacitated too."
        ),
        later("The page puts the check straight after the impact, and the infirmary has only four boxes."),
        _PAGE,
    ),
    "ball-slam": RuleWords(
        later("How hard a ball hits"),
        later("A ball normally adds no dice of its own to a Slam, and has size 1."),
        later("The page lists dice for players and walls, and none for a ball."),
    ),
    "next-door": RuleWords(
        later("A tie in an occupied square"),
        later(
            "He goes to a random adjacent square and pushes whoever is there. Our reading: this is a mover "
            "who hit a bigger player who is still there, and it replaces his bounce. If the die points at a "
            "wall, the opposite square is used."
        ),
        later("That is the only case in which he would be left sharing a square."),
        _PAGE,
    ),
    "bounce": RuleWords(
        later("Bounces and chains"),
        later(
            "One D8, then a straight line. A player or loose ball in the way is a new impact, at the throw’s "
            "level and with one segment. A piece faces one impact a throw, the projectile none; after that, "
            "bounces pass over it. A wall turns the mover straight back, a player after a Slam. A goal stops "
            "it."
        ),
        later(
            "The chapter on bounces was not found. The limit of one impact departs from the page on purpose, "
            "so that every chain ends."
        ),
    ),
    "push": RuleWords(
        later("Pushes"),
        later(
            "The whole row moves one square, with no checks, and a loose ball at its end is dropped. A row "
            "can be pushed into a goal, but not into a wall: a falling player then takes the nearest free "
            "square."
        ),
        later("The page names pushes without describing them."),
    ),
    "drop": RuleWords(
        later("Dropped balls"),
        later(
            "A carrier who goes down drops his ball once the chain and the landing are over. It moves one "
            "square by a D8, over every piece and back from walls, until it finds a free square or a goal."
        ),
        later("A drop harms nobody, which departs from the page on purpose, so that every chain ends."),
    ),
    "land": RuleWords(
        later("Land checks"),
        later(
            "A thrown player rolls Agility against DX for the segments and the rivals in the zone, plus the "
            "throw’s level if it missed or a rival made it. Tie: prone. Failure: prone, with a Wound check. "
            "He does not roll if he tied a Slam; nor, in our reading, does a player who was only knocked "
            "away."
        ),
        later("The page offers the check only to the projectile."),
        _BLOG,
    ),
    "wound": RuleWords(
        later("Wounds after a fall"),
        later(
            "Toughness in DX against the fall’s failure level in DX. A failure sends him to the infirmary box "
            "of its own level."
        ),
        source=_BLOG,
    ),
    "try": RuleWords(
        later("Tries"),
        later(
            "A player on his feet with a ball in a rival’s goal scores 3, even if he was pushed in, and goes "
            "to his bench."
        ),
        source=_BLOG,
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
        _BLOG,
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
        source=_BLOG,
    ),
    "entering": RuleWords(
        later("Coming on"),
        later("Players start on the bench. One square of movement takes a player to any square that touches his goal."),
        later("The set-up was not found."),
    ),
    "recovery": RuleWords(
        later("The infirmary"),
        later("A team’s turn opens with a check for each injured player: Toughness against 1 DX if he is stunned."),
        source=_BLOG,
    ),
    "slow-recovery": RuleWords(
        later("Recovering"),
        later(
            "2 DX if concussed, 3 if unconscious, and no check if incapacitated. A success is the bench, and "
            "a tie one box better."
        ),
        later("The published text stops after the first box."),
    ),
    "activation": RuleWords(
        later("Activating players"),
        later(
            "On his turn a coach activates any of his players, one at a time and each once. “Action over” "
            "ends that player’s activation."
        ),
        source=_BLOG,
    ),
    "pace": RuleWords(
        later("Moving and running"),
        later(
            "A player moves up to his Move freely, or runs his Run further if he never turns more than 45 degrees a"
            " step, from the very first. His pace counts for every check of his turn. Our reading: it is asked when"
            " a check first depends on it, and cannot then be raised."
        ),
        later("Until then the answer changes nothing."),
        _BLOG,
    ),
    "sprint": RuleWords(
        later("Sprinting"),
        later(
            "Beyond a run: Run in DX against 1 D6 for each extra square. Tie: one extra square for each six that he"
            " rolled, then action over, and what he does meanwhile is 1 DX harder for each. Failure: he falls. Our "
            "reading: he sprints once, and moves no further."
        ),
        later("Otherwise a long sprint could be split into easy ones."),
        _BLOG,
    ),
    "fall": RuleWords(
        later("Falling over"),
        later(
            "A player who fails a sprint or a crossing is prone in the last free square that he reached, and "
            "makes a Wound check."
        ),
        later("It follows the published rule for a failed landing."),
    ),
    "pick-up": RuleWords(
        later("Picking up a ball"),
        later(
            "Ball against 1, 2 or 3 D6 (moving, running, sprinting) and 1 DX for each rival in the zone. Tie: "
            "he has it, action over. Failure: it drops once for each level, action over."
        ),
        source=_BLOG,
    ),
    "pass": RuleWords(
        later("Passes"),
        later(
            "A throw at a standing team-mate with empty hands. If it is on target he rolls Catch against 1 D6 "
            "a segment and 1 DX for each rival in the zone, with the results of picking up."
        ),
        later("The rules for passing were not found."),
    ),
    "cut-off": RuleWords(
        later("Cutting off a pass or a shot"),
        later(
            "One standing rival with empty hands, in a square that the flight crosses, may try to intercept "
            "an accurate pass or shot. Unless he succeeds, the ball flies on."
        ),
        later("A shot is said to score unless intercepted, but not by whom."),
    ),
    "block": RuleWords(
        later("Blocks"),
        later("Both sides roll Block."),
        source=_BLOG,
    ),
    "block-results": RuleWords(
        later("What a block does"),
        later(
            "One block an activation. Each side adds 1 D6 for each standing team-mate next to the opponent. "
            "Level 1 pushes; 2 or more also knocks down and calls a Wound check. Anything else is action "
            "over."
        ),
        _ONLY_DICE,
    ),
    "tackle": RuleWords(
        later("Tackles"),
        later("Tackle against the runner’s Agility, which he rolls once for all the tackles of the turn."),
        source=_BLOG,
    ),
    "tackle-results": RuleWords(
        later("What a tackle does"),
        later(
            "Once a turn, a rival may tackle a player who steps out of his zone or into a goal. A success "
            "knocks him down before the step, and level 2 or more calls a Wound check."
        ),
        _ONLY_DICE,
    ),
    "contact-wound": RuleWords(
        later("Wounds from a block or a tackle"),
        later("Toughness in DX against the rival’s Strength in DX, plus 1 D6 for each success level above 2."),
        source=_BLOG,
    ),
    "stand-up": RuleWords(
        later("Getting up"),
        later(
            "Free with no rival in the zone; otherwise Agility against 1 DX for each. Tie: up, action over. "
            "Failure: he stays down for this turn."
        ),
        _NO_ACROBATICS,
    ),
    "crossing": RuleWords(
        later("Crossing a piece"),
        later(
            "Passing over a prone player or a loose ball takes Agility against 1 D6, before any tackle. Tie: his "
            "movement ends before it. Failure: he falls there."
        ),
        _NO_ACROBATICS,
    ),
    "free-check": RuleWords(
        later("The free check"),
        later(
            "Any two pools, compared by their sixes: more is a success, the same a tie, fewer a failure, and "
            "the difference is the level. Apply the result by hand."
        ),
        later("Some chapters were not found, so the players run them from their book."),
    ),
    "charge": RuleWords(
        later("Charges"),
        later(
            "A block after at least one square with no sharp turn adds his Charge in DX, however short the move. He"
            " counts as running, so not after declaring a walk. Our reading: only his path must be gentle, not the "
            "block itself."
        ),
        later("The limit on turning is stated for movement."),
        _BLOG,
    ),
    "one-agility-roll": RuleWords(
        later("One Agility roll a turn"),
        later(
            "A moving player rolls Agility once. Those sixes stand for getting up, for every obstacle and against "
            "every tackle."
        ),
        source=_BLOG,
    ),
    "make-way": RuleWords(
        later("Passing a team-mate"),
        later("Going through a standing team-mate is played as crossing any other piece."),
        later("It is published as a check of its own, but its dice were not found."),
    ),
    "second-ball": RuleWords(
        later("A second ball"),
        later(
            "A carrier may pick up one more ball, normally with 2 dice fewer. Both drop if he goes down. In a goal "
            "they make one try, and each costs its owner."
        ),
        later("It is published that his Ball is lower, but not by how much."),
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
    "riding": RuleWords(
        later("Riding and carrying"),
        later(
            "A player can throw the team-mate who rides on him. He can hold a player whom he has caught for several"
            " turns, and throw him too."
        ),
        source=_BLOG,
    ),
    "climbing": RuleWords(
        later("Climbing on and getting off"),
        later(
            "Climbing onto a bigger, standing team-mate is Agility against 1 D6. Tie: action over. Failure: prone. "
            "A player carries one other, who moves with him. Getting off, or being put down, takes a free square "
            "beside and no check; a held rival cannot get away."
        ),
        later("The chapter on riding was not found."),
    ),
    "falling-off": RuleWords(
        later("Falling off"),
        later(
            "When a carrier goes down or leaves the pitch, his passenger Lands in the nearest free square, or in "
            "the goal that they entered, against 1 DX and the rivals in the zone."
        ),
        later("The Land check is published, but not its dice or its square."),
    ),
    "offences": RuleWords(
        later("Fouls"),
        later(
            "Kicking, intercepting or catching a rival player is size abuse. Spending a training point for 4 DX on "
            "a block or a tackle is deliberate aggression. Our reading: only the one who blocks or tackles offends,"
            " only a successful interception counts, and the referee rolls once the play is over."
        ),
        later("The list of offences was found only in part."),
        _BLOG,
    ),
    "too-many": RuleWords(
        later("Too many players"),
        later(
            "If a rival notices, before the turn ends, that a team is over its limit, the last to come on is sent "
            "off with no roll."
        ),
        source=_BLOG,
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
