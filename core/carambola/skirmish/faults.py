"""What a state must have for the rules to run on it."""

from collections.abc import Iterator

from carambola import limits
from carambola.engine.openings import Habits
from carambola.engine.setup import Team
from carambola.engine.state import State
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.pieces import Figure, Objective, Profile, Scenery, TimedModifier, pieces_in_play, supports
from carambola.skirmish.scenario import Scenario, Tally
from carambola.skirmish.turn import Score, Turn
from carambola.text import tr


def faults(state: State) -> Iterator[str]:
    turn = state.find(Turn)
    if turn is None or state.find(HouseRules) is None or not state.all(Team):
        yield tr("The match lacks its teams, its house rules or its turn.")
        return
    teams = {team.id for team in state.all(Team)}
    figures = {figure.id for figure in state.all(Figure)}
    others = [each.id for each in state.all(Scenery)] + [each.id for each in state.all(Objective)]
    if len(figures) + len(others) > limits.PIECES:
        yield tr("A table can hold at most {most} pieces.").format(most=limits.PIECES)
    if len(figures.union(others)) < len(figures) + len(others):
        yield tr("Two pieces share one identifier.")
    if figures != {profile.id for profile in state.all(Profile)}:
        yield tr("Every character needs a card, and every card a character.")
    if teams != {score.id for score in state.all(Score)}:
        yield tr("Every team needs a score, and every score a team.")
    if state.find(Scenario) and not state.find(Tally):
        yield tr("The scenario lacks its tally.")
    named_teams = {
        turn.acting,
        *turn.bag,
        *turn.passes,
        *(f.team for f in state.all(Figure)),
        *(o.owner for o in state.all(Objective)),
    }
    if not named_teams <= {*teams, None}:
        yield tr("Something belongs to a team that is not in the match.")
    bearers = {turn.active, *(o.carrier for o in state.all(Objective)), *(m.who for m in state.all(TimedModifier))}
    bearers.update(each.id for each in state.all(Habits))
    if not bearers <= {*figures, None}:
        yield tr("Something belongs to a character that is not in the match.")
    for piece in pieces_in_play(state):
        if piece.on is not None:
            under = supports(state, piece)
            if not under or under[-1].on is not None or not under[0].in_play:
                yield tr("A piece stands on scenery that is not on the table.")
