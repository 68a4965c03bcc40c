"""One figure for each target in a list."""

from carambola.engine.odds.forecast import Forecast
from carambola.engine.odds.premises import Premise
from carambola.engine.steps import Action
from carambola.text import percent, tr
from carambola_desktop.desk import Desk

MOST_TARGETS = 9
_MOST_BRANCHES = 24


def target_odds(desk: Desk, action: Action, target: str) -> str:
    """Empty if the odds are off, or if the figure cannot be exact at once. Pointing at the target then gives it."""
    if not desk.setup.odds or not desk.setup.board:
        return ""
    forecast = Forecast(Premise.aiming(desk.match, action))
    while forecast.branches < _MOST_BRANCHES and forecast.refine():
        pass
    odds = forecast.odds()
    if forecast.refused or odds.sampled:
        return ""
    if (piece := odds.pieces.get(target)) is None:
        return tr("no harm")
    hurt, floored = percent(piece.hurt.value), 1 - piece.stays.value
    if floored < 0.005:
        return tr("hurt {hurt}").format(hurt=hurt)
    return tr("hurt {hurt}, floored {floored}").format(hurt=hurt, floored=percent(floored))
