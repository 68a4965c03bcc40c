"""What "Why?" says of a throw, its impacts and its landing. The manual says the same."""

from carambola.text import later
from carambola_desktop.brutal_ball.why_sources import BLOG
from carambola_desktop.wording.vocabulary import RuleWords

_PAGE = later("“Chequeos de impactos”, on the game’s blog at OcioZero")
_NO_THROWS = later(
    "The chapter on throwing was not found. The impacts page needs a level and a number of segments, "
    "and this is the simplest check that gives both."
)
_NO_BOUNCES = later("The chapter on bounces was not found.")

THROW_RULES = {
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
        source=BLOG,
    ),
    "reach": RuleWords(
        later("What can be thrown or kicked"),
        later(
            "A standing player throws the ball that he holds or an adjacent team-mate. He kicks an adjacent "
            "loose ball or any adjacent player."
        ),
        source=BLOG,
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
        BLOG,
    ),
    "wound": RuleWords(
        later("Wounds after a fall"),
        later(
            "Toughness in DX against the fall’s failure level in DX. A failure sends him to the infirmary box "
            "of its own level."
        ),
        source=BLOG,
    ),
}
