"""What scenarios say in the log, the wizard and "Why?"."""

from carambola.text import later
from carambola_desktop.skirmish.wording.sources import PUBLISHED
from carambola_desktop.wording.vocabulary import RuleWords, StepWords, Wording

_SCORES = {
    "scored-fallen": later("{team:team} scores {points} VP: {who:piece} is incapacitated"),
    "scored-objective": later("{team:team} scores {points} VP for holding {objective:piece}"),
    "scored-all": later("{team:team} scores {points} VP for being first to hold every objective"),
    "scored-run": later("{team:team} scores {points} VP for {rounds:round|rounds} in a row holding {objective:piece}"),
    "scored-zone": later("{team:team} scores {points} VP for holding zone {number}"),
    "scored-most": later("{team:team} scores {points} VP for holding the most objectives at the end"),
    "scored-survivor": later("{team:team} scores the {points} VP that it needs to win"),
    "left-alone": later("Only {team:team} is left on the table"),
    "objective-dropped": later("{who:piece} drops {objective:piece}"),
}
SCENARIO_WORDING = Wording(
    notes={
        **_SCORES,
        "edited-scenario": later("Scenario changed"),
        "deploy": later("{who:piece} deploys"),
        "take-objective": later("{who:piece} reaches for {objective:piece}"),
        "drop-objective": later("{who:piece} lets go of {objective:piece}"),
        "objective-taken": later("{who:piece} takes control of {objective:piece} for {cost} POW"),
        "objective-picked-up": later("{who:piece} picks up {objective:piece} for {cost} POW"),
        "starts-in-the-centre": later("{who:piece} starts in the centre, as its side’s highest Level"),
        "already-carried": later("{who:piece} is carrying it"),
        "already-held": later("Its side already holds {objective:piece}"),
        "hands-full": later("{who:piece} already carries an objective"),
        "objective-out-of-reach": later("It is not in contact with {objective:piece}"),
        "objective-guarded": later("{who:piece} is guarding it"),
        "carrier-cannot-teleport": later("{who:piece} cannot teleport while carrying an objective"),
        "zone": later("Zone {number}"),
        "side": later("{team:team}"),
        "nobody": later("Nobody"),
    },
    terms={
        "points-for.award-for": later("{reason}"),
        "points-for.scored-all": later("All the objectives"),
        "points-for.scored-most": later("Most objectives"),
        "points-for.scored-zone": later("Zone {number}"),
        "points-for.scored-survivor": later("Last side left"),
        "held-by.number": later("more characters"),
        "held-by.levels": later("more Levels"),
        "held-by.alone": later("characters and no enemy"),
    },
    steps={"zones": StepWords(later("Zones"), later("Who has {way:held-by} in each zone? KO ones do not count"))},
    rules={
        "scenario": RuleWords(
            later("Scenario"),
            later("The scenario says what an objective costs and what scores. Victory is checked as a round ends."),
            source=later("Players’ reports of the official scenarios."),
        ),
        "scenario-setting": RuleWords(
            later("A scenario’s house setting"),
            later("This figure is Carambola’s or your own. The Scenario form changes it."),
            later("No official scenario is known in full."),
        ),
        "deployment": RuleWords(
            later("Deployment"),
            later("The side with more characters places one first. Then the sides alternate, each in its own zone."),
            source=PUBLISHED,
        ),
        "carrying": RuleWords(
            later("Carrying an objective"),
            later("A carrier cannot teleport. Either side can pick up an objective that has been dropped."),
            source=later("Players’ reports of the official scenarios."),
        ),
    },
    highlights=set(_SCORES),
)
