"""Each dirty trick's name and rule, and what Carambola reads into it or leaves to the players."""

from carambola.text import later
from carambola_desktop.wording.vocabulary import RuleWords

_BLOG = later("The opening of another chapter on the game’s blog at OcioZero")

TRICK_RULES = {
    "wings": RuleWords(
        later("Wings"),
        later(
            "He sprints with 4 DX more, flies on one square for each six that he rolled, and Lands. If that takes "
            "him off the pitch, he Dodges to miss the wall and ends in the stands, or in a goal on his line."
        ),
        "",
        _BLOG,
    ),
    "steamroller": RuleWords(
        later("Steamroller"),
        later(
            "All his movement is a sprint, with 4 DX, and his blocks add 1 DX for each square advanced. Each of his"
            " team’s turns opens with a foul check while he is on the pitch."
        ),
        later("Its own Block value was not found, so he keeps his. Our reading: it lasts the match."),
        _BLOG,
    ),
    "curse": RuleWords(
        later("Curse"),
        later(
            "The cursed rival rolls a D8 for each curse with every check. A 7 or an 8 turns a success into a "
            "failure, whose level is the number of curses."
        ),
        later("Our reading: it applies to the checks that he makes, not to those made against him."),
        _BLOG,
    ),
    "devouring": RuleWords(
        later("Devouring"),
        later(
            "In his own turn, on an adjacent player at least 3 sizes smaller: a block with no charge, plus the "
            "difference in DX, against Agility. A level that reaches the victim’s size eats him; less is an "
            "ordinary block. There is no foul check, but a sending-off roll follows, with 1 DX more after a meal."
        ),
        later(
            "The number of each size and the victim’s fate were not found. We use the page’s numbers, and he is out"
            " for the match."
        ),
        _BLOG,
    ),
    "presence": RuleWords(
        later("Disturbing presence"),
        later("Every check that a rival makes is 1 DX harder. It stacks."),
        later("Its introduction speaks of rivals in the zone. We follow the rule itself, which has no such limit."),
        _BLOG,
    ),
    "desertion": RuleWords(
        later("Fan desertion"),
        later("Every other team’s Fans are halved, rounding up."),
        later("What Fans do was not found. A check of the club’s own can roll them."),
        _BLOG,
    ),
    "favours": RuleWords(
        later("Favours"),
        later(
            "As a rival coach is about to move a player, you move him instead, by the normal rules. He is still of "
            "his own team, and his team-mates cannot tackle him."
        ),
        "",
        _BLOG,
    ),
    "sorcery": RuleWords(
        later("Fire sorcery"),
        later(
            "He picks a form and a power, and rolls that many D6: one six leaves him immobile for a turn, and two "
            "incapacitate him. For the rest of the match he casts that form, in one or two spells a turn that share"
            " the power, each followed by a sending-off roll. A bolt is a pass roll; those in its way Dodge or are "
            "hit."
        ),
        later("The ball, the flare and the touch were not found, nor the check to keep a ball: you apply those."),
        _BLOG,
    ),
    "invulnerable": RuleWords(
        later("Invulnerable"),
        later(
            "The team is immune to sorcery, mesmerism, curses, mutations and post-mortem signings. A sending-off "
            "roll is due each time that it works."
        ),
        later("Our reading: the player who was spared faces the roll."),
        _BLOG,
    ),
    "irrational": RuleWords(
        later("Irrational"),
        later(
            "Every rival team loses a training point. A team is drawn, yours included, and one play of its next "
            "turn faces a sending-off roll. You choose the play, or the coach on your left if the team is yours."
        ),
        "",
        _BLOG,
    ),
    "mesmerism": RuleWords(
        later("Mesmerism"),
        later(
            "A rival in his zone is frozen until your next turn: he cannot move, tackle, intercept or support, and "
            "has no Block dice. The caster faces a sending-off roll, and the effect lasts regardless."
        ),
        later("Our reading: he cannot dodge or do anything else, either."),
        _BLOG,
    ),
    "mutation": RuleWords(
        later("Mutation"),
        later(
            "By event only. Choose a level: that many points, grouped as you like, go to random attributes of his. "
            "Then roll the level in DX: each six is a wound, and five kill him."
        ),
        later("Our reading: each wound is one box of the infirmary. His team’s sheet in the library is not changed."),
        _BLOG,
    ),
    "no-rest": RuleWords(
        later("No rest"),
        later(
            "The team’s badly injured take infirmary checks, against 4 DX. Leaving that box spares them the injury "
            "check at the end of the match."
        ),
        later("Our reading: the badly injured are the incapacitated. The injury check was not found."),
        _BLOG,
    ),
    "plan-b": RuleWords(
        later("Plan B"),
        later(
            "When a rival spends a training point: unless the referee steps in, you keep yours and gain 2. By "
            "event, you simply gain 2."
        ),
        later("Our reading: it can be played until the end of that turn."),
        _BLOG,
    ),
    "post-mortem": RuleWords(
        later("Post-mortem signings"),
        later(
            "If a rival dies at the end of the match, the coaches secretly commit staff points to him, a die each: "
            "D6 for his own coach and DX for the others. Most sixes gets him, and a tie means no signing."
        ),
        later(
            "The check that decides a death was not found. Once the match is over, select the player to bid for him."
        ),
        _BLOG,
    ),
    "immunity": RuleWords(
        later("Referee immunity"),
        later("Each sending-off roll of the team has one more die, on which a six cancels the penalty. It stacks."),
        "",
        _BLOG,
    ),
    "rooted": RuleWords(
        later("Rooted"),
        later("No rival’s block or push moves him. Once he has used that, he cannot run or sprint in his next turn."),
        later("Our reading: he uses it when a block beats him, and he stops a pushed row as a wall does."),
        _BLOG,
    ),
    "saboteurs": RuleWords(
        later("Saboteurs"),
        later("Name some of the rivals’ staff, and roll that many D6. With no six, they are lost for the match."),
        "",
        _BLOG,
    ),
    "toxic": RuleWords(
        later("Toxic"),
        later(
            "The rivals’ infirmary checks are 1 D6 harder. Roll 2 DX: on two sixes your own are 1 DX harder. Both "
            "stack."
        ),
        "",
        _BLOG,
    ),
    "treacherous": RuleWords(
        later("Treacherous"),
        later(
            "The team tackles in DX, and gives double support to moves in a player’s area. A foul check follows "
            "each rival brought down that way, and a sending-off ends the trick."
        ),
        later("The dice for supporting a move were not found: add them with Adjust."),
        _BLOG,
    ),
    "uncontrollable": RuleWords(
        later("Uncontrollable"),
        later("The team may have one player over the limit; or 2 stubby, 3 small or 4 tiny ones."),
        later("Our reading: those who are on the pitch when it ends may stay."),
        _BLOG,
    ),
    "infiltrated": RuleWords(
        later("Infiltrated player"),
        later(
            "An event: extra players may come on in this turn. They may stay, but are not replaced while the team "
            "is over the limit."
        ),
        later("How many may come on was not found."),
        _BLOG,
    ),
}
