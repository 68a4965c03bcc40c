"""The odds in words: for badges, tooltips and the options of a choice."""

from collections.abc import Sequence
from math import ceil

from carambola.engine.game import PieceStatus
from carambola.engine.odds.figures import Figure, Odds, PieceOdds
from carambola.engine.openings import Offering
from carambola.engine.steps import Choice
from carambola.text import number, percent, tr
from carambola_desktop.desk import Desk
from carambola_desktop.page import Tone
from carambola_desktop.wording.phrasebook import capitalised

WORTH_SHOWING = 0.005
_WORTH_COMPARING = 0.02
_FEW_OPTIONS = 3
_MOST_PIECES_COMPARED = 2
_LEAST_AMOUNT = 0.01


def error_text(error: float, scale: int = 100, decimals: int = 1) -> str:
    """Rounded up, so that no figure looks surer than it is."""
    return "±" + number(ceil(error * scale * 10**decimals) / 10**decimals, decimals)


def chance_text(figure: Figure) -> str:
    return f"{percent(figure.value)}\u00a0{error_text(figure.error)}" if figure.error else percent(figure.value)


def amount_text(figure: Figure) -> str:
    if 0 < figure.value + figure.error < _LEAST_AMOUNT:
        return "<" + number(_LEAST_AMOUNT)
    amount = number(figure.value)
    return f"{amount}\u00a0{error_text(figure.error, 1, 2)}" if figure.error else amount


def state_name(desk: Desk, state: str) -> str:
    return capitalised(desk.words.term("state", state))


def ranked_states(desk: Desk, piece: PieceOdds) -> list[tuple[str, Figure]]:
    """Mildest first."""
    return [(state, piece.states[state]) for state in desk.ui.state_tones if state in piece.states]


def likely_states(desk: Desk, piece: PieceOdds) -> list[tuple[str, Figure]]:
    """Those wide enough to be seen in a bar, gravest first."""
    return [each for each in reversed(ranked_states(desk, piece)) if each[1].value >= WORTH_SHOWING / 2]


def piece_line(desk: Desk, id: str, piece: PieceOdds) -> str:
    parts = [f"{state_name(desk, state)} {chance_text(figure)}" for state, figure in ranked_states(desk, piece)]
    return f"{desk.piece_name(id)}: {' · '.join(parts)}"


def changes(desk: Desk, piece: PieceOdds) -> list[tuple[str, Figure, Tone]]:
    """What may befall a piece, in a few lines: its graver states share one, and harm alone has its own."""
    tones = desk.ui.state_tones
    others = [(state, figure) for state, figure in ranked_states(desk, piece) if state != piece.before.state]
    lines = [(state_name(desk, state), figure, tones[state]) for state, figure in others if tones[state] != "bad"]
    if grave := [(state, figure) for state, figure in others if tones[state] == "bad"]:
        name = state_name(desk, grave[0][0])
        total = Figure(sum(each.value for _, each in grave), sum(each.error for _, each in grave))
        if abs(total.value - piece.hurt.value) < 1e-9:
            total = piece.hurt  # the same event, whose own error is smaller than the sum of its parts'
        lines.append((tr("{state} or worse").format(state=name) if len(grave) > 1 else name, total, "bad"))
    if piece.hurt.value > 1 - piece.stays.value + WORTH_SHOWING:
        lines.append((tr("Takes damage"), piece.hurt, "warning"))
    return [line for line in lines if line[1].value >= WORTH_SHOWING]


def assumptions(desk: Desk, odds: Odds) -> str:
    usual = dict.fromkeys(map(desk.words.usual_answer, odds.assumed))
    return tr("Assumed until you say otherwise: {answers}.").format(answers="; ".join(usual)) if usual else ""


def option_texts(desk: Desk, step: Choice, projectile: str, options: Sequence[Odds]) -> dict[int, str]:
    """What each option buys: the chooser's own fate, and whatever else the options differ in."""
    if any(odds.cut_short for odds in options):
        return {}
    before = desk.match.game.statuses(desk.match.state)
    is_at_stake = len(options) <= _FEW_OPTIONS and any(step.who in odds.pieces for odds in options)
    compared: list[tuple[str, list[Figure]]] = []
    if chooser := before.get(step.who):
        figures = [_chance(odds, step.who, chooser, chooser.state) for odds in options]
        if (is_at_stake and not isinstance(step, Offering)) or _differ(figures):
            compared.append((state_name(desk, chooser.state), figures))
    if isinstance(step, Offering):
        compared += _hurt_differently(desk, options)[:_MOST_PIECES_COMPARED]
    if (thrown := before.get(projectile)) and thrown.team is None:
        for state in (state for state, tone in desk.ui.state_tones.items() if tone != "good"):
            if _differ(figures := [_chance(odds, projectile, thrown, state) for odds in options]):
                compared.append((f"{desk.piece_name(projectile)}: {desk.words.term('state', state)}", figures))
    harms = [odds.harm.get(step.owner, Figure()) for odds in options]
    dealt = [_harm_to_rivals(odds, step.owner) for odds in options]
    texts = {}
    for index, harm in enumerate(harms):
        chances = (f"{name}\u00a0{chance_text(each[index])}" for name, each in compared if each[index].value)
        lines = [" · ".join(chances)]
        if _differ(harms) or (is_at_stake and max(harms).value):
            lines.append(
                tr("{harm} on this side: {amount}").format(harm=desk.ui.harm_title(), amount=amount_text(harm))
            )
        if isinstance(step, Offering) and _differ(dealt):
            lines.append(
                tr("{harm} to the rival: {amount}").format(harm=desk.ui.harm_title(), amount=amount_text(dealt[index]))
            )
        if text := "\n".join(filter(None, lines)):
            texts[index] = text
    return texts


def _hurt_differently(desk: Desk, options: Sequence[Odds]) -> list[tuple[str, list[Figure]]]:
    ids = dict.fromkeys(id for odds in options for id, piece in odds.pieces.items() if piece.before.team)
    hurt = {id: [odds.pieces[id].hurt if id in odds.pieces else Figure() for odds in options] for id in ids}
    text = tr("{name} is hurt")
    return [(text.format(name=desk.piece_name(id)), figures) for id, figures in hurt.items() if _differ(figures)]


def _harm_to_rivals(odds: Odds, team: str) -> Figure:
    harms = [harm for other, harm in odds.harm.items() if other and other != team]
    return Figure(sum(each.value for each in harms), sum(each.error for each in harms))


def _chance(odds: Odds, id: str, before: PieceStatus, state: str) -> Figure:
    piece = odds.pieces.get(id)
    return piece.states.get(state, Figure()) if piece else Figure(float(state == before.state))


def _differ(figures: Sequence[Figure]) -> bool:
    low, high = min(figures), max(figures)
    return high.value - low.value > _WORTH_COMPARING + high.error + low.error
