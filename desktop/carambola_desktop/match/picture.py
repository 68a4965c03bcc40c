"""A picture of a throw for a group chat: the board with its trail, and what came of it."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from carambola.engine.upshot import upshot_of
from carambola.games import GAME_TITLES
from carambola.text import tr
from carambola_desktop.board.token import TokenLook, initials, paint_token
from carambola_desktop.board.trail import paint_arrow, paint_number
from carambola_desktop.desk import Desk
from carambola_desktop.look.badges import team_shape
from carambola_desktop.look.theme import LIGHT, in_colours, team_colour
from carambola_desktop.match.still import Still, blank_image
from carambola_desktop.match.upshot import Fate, fates
from carambola_desktop.printing.ink import Style, write

_SIZE = QSizeF(800, 460)
_STAGE = QRectF(0, 0, 480, _SIZE.height())
_MARGIN = 20
_TALLEST_ROW, _LEAST_ROW = 38, 28
_LINKS_ACROSS = 3
_TONES = {"good": LIGHT.good, "warning": LIGHT.warning, "bad": LIGHT.bad, "info": LIGHT.muted}


def throw_picture(desk: Desk, count: int) -> QImage:
    """Of the last of that many deeds."""
    image = blank_image(_SIZE)
    with in_colours(LIGHT), Still(desk.match, count) as still, QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if still.scene:
            still.paint(painter, _STAGE, around_the_trail=True)
            struck = [impact.who for impact in still.scene.trail.chain.impacts]
        else:
            struck = _paint_chain(painter, still.desk, count)
        words = QRectF(_STAGE.topRight(), QPointF(_SIZE.width(), _SIZE.height()))
        _paint_words(painter, words.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN / 2), still.desk, count, struck)
    return image


def _paint_chain(painter: QPainter, desk: Desk, count: int) -> list[str]:
    """With no board: the thrower, the projectile and those struck, in order. Returns the last."""
    match, deed = desk.match, desk.match.done[count - 1]
    action, statuses = match.action_from(deed.action), match.game.statuses(desk.state)
    assert action is not None
    mentioned = [entry.args.get("who") for entry in deed.entries]
    struck = sorted(set(match.game.struck(deed.entries)), key=mentioned.index)
    links = [id for id in (action.actor, action.missile, *struck) if id in statuses]
    across = max(min(len(links), _LINKS_ACROSS), ceil(len(links) ** 0.5))
    rows = ceil(len(links) / across)
    pitch = min(_STAGE.width() / across, _STAGE.height() / rows, 180)
    radius, last = pitch * 0.22, QPointF()
    painter.fillRect(_STAGE, QColor(LIGHT.board))
    for index, id in enumerate(links):
        line, place = divmod(index, across)
        place = across - 1 - place if line % 2 else place
        at = _STAGE.center() + QPointF(place - (across - 1) / 2, line - (rows - 1) / 2) * pitch
        if index:
            way = (at - last) * (1 / pitch)
            painter.setPen(QPen(QColor(LIGHT.text), 2.5))
            paint_arrow(painter, last + way * (radius + 8), at - way * (radius + (26 if way.y() else 8)), 11)
        name, status, last = desk.piece_name(id), statuses[id], at
        _paint_piece(painter, at, radius, name, desk.team_colour(status.team), desk.ui.state_tones[status.state])
        caption = QRectF(at.x() - pitch / 2 + 4, at.y() - radius - 22, pitch - 8, 18)
        write(painter, caption, name, Style(13, bold=True), "centre")
        if id in struck:
            paint_number(painter, at + QPointF(radius, radius) * 0.8, struck.index(id) + 1)
    return struck


def _paint_piece(painter: QPainter, at: QPointF, radius: float, name: str, colour: int | None, tone: str) -> None:
    if colour is None:
        painter.setPen(QPen(QColor(LIGHT.muted), 2))
        painter.setBrush(QColor(LIGHT.scenery))
        painter.drawEllipse(at, radius * 0.7, radius * 0.7)
        return
    painter.save()
    painter.translate(at)
    painter.scale(radius / 100, radius / 100)
    is_down = tone in ("warning", "bad")
    paint_token(
        painter, TokenLook(radius=radius, team=colour, text=initials(name), posture="down" if is_down else "up")
    )
    painter.restore()


def _paint_words(painter: QPainter, box: QRectF, desk: Desk, count: int, struck: Sequence[str]) -> None:
    match, deed = desk.match, desk.match.done[count - 1]
    foot = QRectF(box.left(), box.bottom() - 16, box.width(), 16)
    write(painter, foot, f"Carambola · {tr(GAME_TITLES[match.game.name])}", Style(11, colour=LIGHT.muted))
    if any(entry.is_house_rule for entry in deed.entries):
        write(painter, foot, tr("With house rules"), Style(11, colour=LIGHT.muted), "right")
    top = box.top() + 6
    top += write(
        painter, QRectF(box.topLeft(), QSizeF(box.width(), 80)), desk.words.say(deed.headline), Style(20, True)
    )
    if not desk.setup.practice:
        standing = match.game.standing(desk.state)
        scores = " · ".join(f"{desk.team_name(team)}\u00a0{score}" for team, score in standing.scores.items())
        line = f"{tr('Round {round}').format(round=max(standing.round, 1))}: {scores}"
        top += write(painter, QRectF(box.left(), top, box.width(), 34), line, Style(12, colour=LIGHT.muted))
    rows = fates(desk, upshot_of(match, count))
    unharmed = [id for id in dict.fromkeys(struck) if id and id not in {fate.id for fate in rows}]
    statuses = match.game.statuses(desk.state)
    rows += [
        Fate(id, desk.piece_name(id), statuses[id].team, tr("Unharmed"), "good") for id in unharmed if id in statuses
    ]
    rows.sort(
        key=lambda fate: struck.index(fate.id) if fate.id and fate.id in struck else len(struck) if fate.id else -1
    )
    _paint_fates(painter, QRectF(QPointF(box.left(), top + 10), foot.topRight()), desk, rows, struck)


def _paint_fates(painter: QPainter, box: QRectF, desk: Desk, rows: Sequence[Fate], struck: Sequence[str]) -> None:
    if not rows:
        write(painter, box, tr("Nobody was hurt."), Style(15, colour=LIGHT.muted))
        return
    if len(rows) > (room := int(box.height() / _LEAST_ROW)):
        rows = [*rows[: room - 1], Fate("", tr("+{count} more").format(count=len(rows) - room + 1), None, "", "info")]
    height = min(box.height() / len(rows), _TALLEST_ROW)
    for index, fate in enumerate(rows):
        top = box.top() + index * height
        middle = top + height / 2
        if fate.id and fate.id in struck:
            paint_number(painter, QPointF(box.left() + 8, middle), struck.index(fate.id) + 1)
        if (colour := desk.team_colour(fate.team)) is not None:
            painter.fillPath(team_shape(colour, QRectF(box.left() + 22, middle - 6, 12, 12)), team_colour(colour))
        half = (box.width() - 40) / 2
        write(painter, QRectF(box.left() + 40, top, half - 4, height), fate.name, Style(14, True), middle=True)
        style = Style(13, True, _TONES[fate.tone])
        write(painter, QRectF(box.right() - half, top, half, height), fate.text, style, "right", middle=True)
