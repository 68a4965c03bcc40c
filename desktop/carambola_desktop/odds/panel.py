"""The card of odds. It also puts them on the board and on the options of a choice."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy, QWidget

from carambola.engine.odds.figures import Odds, PieceOdds
from carambola.engine.odds.premises import Premise
from carambola.engine.steps import Choice
from carambola.text import percent, tr
from carambola_desktop.board.scene import BoardScene
from carambola_desktop.desk import Desk
from carambola_desktop.look.theme import SMALL, TINY, colours
from carambola_desktop.look.widgets import STRETCH, column, label, row, tooltip
from carambola_desktop.odds import words
from carambola_desktop.odds.badges import badges_for
from carambola_desktop.odds.chart import Bar, StateChart
from carambola_desktop.odds.harm import HarmTable
from carambola_desktop.odds.reckoner import Reckoner
from carambola_desktop.odds.shades import state_shades
from carambola_desktop.page import Tone
from carambola_desktop.wording.phrasebook import listed

MOST_BARS = 5
_MOST_IN_TOOLTIP = 16
_LINGER_MS = 350
"""It waits this long before it hides, so that it does not blink as the aim crosses a place that cannot be aimed at."""
_STALE_MS = 120
"""Odds that no longer hold are faded, unless new ones come within this time."""
_FAINTEST_HEAT = 0.001


class OddsPanel(QFrame):
    def __init__(self, desk: Desk, scene: BoardScene | None, parent: QWidget | None = None) -> None:
        """It shows itself, so without a parent it would become a window."""
        super().__init__(parent)
        self.desk, self._scene = desk, scene
        self.odds: Odds | None = None
        """What is on show, while it still holds."""
        self.chart = StateChart()
        self._pieces: Mapping[str, PieceOdds] = {}
        self._rows = 0
        self.precision, self.house_rule = label("", "section", wrap=True), label(tr("House rule"), "house")
        self.assumed = label("", "warning", wrap=True)
        self.assumed.setStyleSheet("font-size: 11px; font-weight: normal")
        self.legend = QLabel()
        self.legend.setTextFormat(Qt.TextFormat.RichText)
        self.legend.setWordWrap(True)
        self.harm = HarmTable(desk)
        heading = row(label(tr("Odds"), "section"), STRETCH, self.house_rule, spacing=TINY)
        parts = heading, self.chart, self.legend, self.harm, self.precision, self.assumed
        self._column = column(*parts, spacing=TINY, margin=SMALL)
        self.setLayout(self._column)
        self.precision.setStyleSheet("font-weight: normal")
        self.setProperty("role", "card")
        self.setObjectName("odds")
        self.setAccessibleName(tr("Odds"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.hide()
        self._linger = QTimer(self, singleShot=True, interval=_LINGER_MS)
        self._linger.timeout.connect(self._put_away)
        self._stale = QTimer(self, singleShot=True, interval=_STALE_MS)
        self._stale.timeout.connect(lambda: self._fade(True))
        self.reckoner = Reckoner(desk, self)
        self.reckoner.dropped.connect(self._drop)
        self.reckoner.reported.connect(self._report)
        self.reckoner.restart()

    @property
    def is_complete(self) -> bool:
        """Whether it has nothing more to show, although its figures may still be refined."""
        return self.odds is not None or not self.reckoner.busy

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit_height()

    def _fit_height(self) -> None:
        """A splitter takes no notice of text that wraps."""
        self.setFixedHeight(self._column.totalHeightForWidth(self.width()))

    def _drop(self) -> None:
        if self.odds is not None:
            self.odds = None
            self._show_on_board({}, None)
            self._stale.start()
        if self.reckoner.busy or self.isHidden():
            return
        if self.desk.idle and self.desk.setup.odds:
            self._hide_soon()
        else:
            self._put_away()

    def _report(self) -> None:
        if not (forecasts := self.reckoner.forecasts):
            return
        premise, options = forecasts[0].premise, [forecast.odds() for forecast in forecasts]
        if len(options) > 1 and isinstance(step := self.desk.step, Choice):
            texts = words.option_texts(self.desk, step, premise.action.missile, options)
            if texts != self.desk.option_odds:
                self.desk.show_option_odds(texts)
        odds = options[0]
        pieces = _worth_showing(odds, self.desk.ui.state_tones)
        if forecasts[0].refused or odds.cut_short or not (pieces or odds.squares):
            self._hide_soon()
        else:
            self._show(premise, odds, pieces)

    def _show(self, premise: Premise, odds: Odds, pieces: Mapping[str, PieceOdds]) -> None:
        self.odds, self._pieces = odds, pieces
        self._linger.stop()
        self._stale.stop()
        self._fade(False)
        on_board = {id: piece for id, piece in pieces.items() if piece.before.team or id != premise.action.missile}
        self._show_on_board(on_board, odds)
        self._show_grounds(odds)
        actor = premise.statuses(premise.state).get(premise.action.actor)
        self.harm.show_harm(odds.harm, actor and actor.team)
        lines = [words.piece_line(self.desk, id, piece) for id, piece in pieces.items()][:_MOST_IN_TOOLTIP]
        self.setAccessibleDescription("\n".join(lines))
        self.chart.setToolTip(tooltip("\n".join(lines)))
        self._rows = max(self._rows, min(len(pieces), MOST_BARS))  # it only grows, so the page does not jump about
        self._show_legend()
        self._show_chart()
        self.show()
        self._fit_height()

    def _show_grounds(self, odds: Odds) -> None:
        if not odds.sampled:
            text = tr("Exact figures")
            tip = tr("Every way that the dice can fall has been counted.")
        else:
            text = tr("Partly sampled: {error}%").format(error=words.error_text(odds.error))
            tip = tr(
                "The likeliest chains are counted exactly, and the other {share} are sampled. "
                "Each chance is within this many percentage points, with 95% confidence."
            ).format(share=percent(odds.sampled))
        if odds.unapplied:
            names = listed(list(dict.fromkeys(left.args["name"] for left in odds.unapplied)))
            left_out = tr("These figures leave out {rules}").format(rules=names)
            text = f"{left_out}\n{text}" if odds.sampled else left_out
            tip = "\n\n".join(map(self.desk.words.say, odds.unapplied))
        self.precision.setText(text)
        self.assumed.setText(words.assumptions(self.desk, odds))
        self.assumed.setVisible(bool(odds.assumed))
        self.precision.setToolTip(tooltip(tip))
        self.house_rule.setVisible(bool(odds.house_rules))
        titles = listed(sorted({self.desk.words.rule(rule).title for rule in odds.house_rules}))
        self.house_rule.setToolTip(tooltip(tr("These odds rest on house rules: {rules}.").format(rules=titles)))

    def _charted(self) -> list[tuple[str, PieceOdds]]:
        return list(self._pieces.items())[:MOST_BARS]

    def _show_legend(self) -> None:
        seen = {state for _, piece in self._charted() for state, _ in words.likely_states(self.desk, piece)}
        keys = [
            f'<span style="color:{shade.name()}">■</span>&nbsp;{_unbroken(words.state_name(self.desk, state))}'
            for state, shade in reversed(state_shades(self.desk.ui.state_tones).items())
            if state in seen
        ]
        if (more := len(self._pieces) - MOST_BARS) > 0:
            keys.append(_unbroken(tr("+{count} more").format(count=more)))
        self.legend.setText(f'<span style="font-size:11px; color:{colours().muted}">{" ".join(keys)}</span>')
        self.legend.setVisible(bool(keys))

    def _show_chart(self) -> None:
        shades = state_shades(self.desk.ui.state_tones)
        bars = [
            Bar(
                self.desk.piece_name(id),
                self.desk.team_colour(piece.before.team),
                [(figure.value, shades[state]) for state, figure in words.likely_states(self.desk, piece)],
            )
            for id, piece in self._charted()
        ]
        self.chart.show_bars(bars, self._rows)

    def _show_on_board(self, pieces: Mapping[str, PieceOdds], odds: Odds | None) -> None:
        if self._scene is not None:
            squares = odds.squares.items() if odds else ()
            self._scene.show_badges(badges_for(self._scene, pieces))
            self._scene.show_heat({square: each.value for square, each in squares if each.value >= _FAINTEST_HEAT})

    def _fade(self, faded: bool) -> None:
        for widget in (self.chart, self.harm, self.precision, self.assumed):
            widget.setEnabled(not faded)

    def _hide_soon(self) -> None:
        if not self._linger.isActive():
            self._linger.start()

    def _put_away(self) -> None:
        self._rows = 0
        self.hide()


def _unbroken(text: str) -> str:
    return text.replace(" ", "&nbsp;") + "&nbsp;"


def _worth_showing(odds: Odds, tones: Mapping[str, Tone]) -> dict[str, PieceOdds]:
    """Most at stake first, and the teams' pieces before balls and scenery."""

    def stake(piece: PieceOdds) -> float:
        """A thrown ball that just ends up loose is no news."""
        if piece.before.team:
            return piece.at_stake
        notable = sum(each.value for state, each in piece.states.items() if tones[state] != "good")
        return min(piece.at_stake, max(piece.hurt.value, notable))

    at_stake = ((id, piece) for id, piece in odds.pieces.items() if stake(piece) >= words.WORTH_SHOWING)
    return dict(sorted(at_stake, key=lambda each: (each[1].before.team is None, -stake(each[1]))))
