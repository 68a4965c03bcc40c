"""What "Why?" says of moving, passing, blocking, tackling and riding. The manual says the same."""

from carambola.text import later
from carambola_desktop.brutal_ball.why_sources import BLOG
from carambola_desktop.wording.vocabulary import RuleWords

_ONLY_DICE = later("The published text gives the dice but stops before the results.")
_NO_ACROBATICS = later("Its dice were not found, so it follows the pattern of the other Agility checks.")

MOVE_RULES = {
    "activation": RuleWords(
        later("Activating players"),
        later(
            "On his turn a coach activates any of his players, one at a time and each once. “Action over” "
            "ends that player’s activation."
        ),
        source=BLOG,
    ),
    "pace": RuleWords(
        later("Moving and running"),
        later(
            "A player moves up to his Move freely, or runs his Run further if he never turns more than 45 degrees a"
            " step, from the very first. His pace counts for every check of his turn. Our reading: it is asked when"
            " a check first depends on it, and cannot then be raised."
        ),
        later("Until then the answer changes nothing."),
        BLOG,
    ),
    "sprint": RuleWords(
        later("Sprinting"),
        later(
            "Beyond a run: Run in DX against 1 D6 for each extra square. Tie: one extra square for each six that he"
            " rolled, then action over, and what he does meanwhile is 1 DX harder for each. Failure: he falls. Our "
            "reading: he sprints once, and moves no further."
        ),
        later("Otherwise a long sprint could be split into easy ones."),
        BLOG,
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
        source=BLOG,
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
        source=BLOG,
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
        source=BLOG,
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
        source=BLOG,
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
    "charge": RuleWords(
        later("Charges"),
        later(
            "A block after at least one square with no sharp turn adds his Charge in DX, however short the move. He"
            " counts as running, so not after declaring a walk. Our reading: only his path must be gentle, not the "
            "block itself."
        ),
        later("The limit on turning is stated for movement."),
        BLOG,
    ),
    "one-agility-roll": RuleWords(
        later("One Agility roll a turn"),
        later(
            "A moving player rolls Agility once. Those sixes stand for getting up, for every obstacle and against "
            "every tackle."
        ),
        source=BLOG,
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
    "riding": RuleWords(
        later("Riding and carrying"),
        later(
            "A player can throw the team-mate who rides on him. He can hold a player whom he has caught for several"
            " turns, and throw him too."
        ),
        source=BLOG,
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
}
