"""The first screen. It paints before any rule or file reader is imported."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from carambola.files.recovery import Abandoned, abandoned_work, discard
from carambola.files.settings import read_settings
from carambola.games import GAME_TITLES
from carambola.text import LANGUAGES, language, tr
from carambola_desktop import games
from carambola_desktop.look.dialogs import confirm
from carambola_desktop.look.menu import Menu
from carambola_desktop.look.theme import LARGE, MEDIUM, SMALL, TINY
from carambola_desktop.look.widgets import (
    STRETCH,
    button,
    card,
    clear,
    column,
    holder,
    key_name,
    label,
    row,
    scrolling,
    tooltip,
)
from carambola_desktop.shell.appearance import Appearance, app_icon
from carambola_desktop.shell.keys import QUICK_THROW_KEY
from carambola_desktop.shell.requests import Requests
from carambola_desktop.shell.tiles import Tile

_WIDEST = 1240
_LONGEST_TITLE = 90
_RECENT_SHOWN = 6


class StartPage(QWidget):
    def __init__(self, asks: Requests, appearance: Appearance, *, offers_recovery: bool) -> None:
        super().__init__()
        self._asks, self._appearance, self._offers_recovery = asks, appearance, offers_recovery
        self._listed: tuple[object, ...] | None = None
        self._recovered = column()
        self._recent = column(spacing=0)

    def showEvent(self, event: QShowEvent) -> None:
        if self.layout() is None:  # not before, since a start with a file may never show it
            self._lay_out()
        self.refresh()

    def _lay_out(self) -> None:
        recent = _list(tr("Recent files"), self._recent)
        lists = _evenly(*map(self._examples, GAME_TITLES), recent)
        body = column(self._recovered, self._ways_in(), lists, spacing=MEDIUM)
        sheet = holder(column(self._masthead(), body, STRETCH, spacing=MEDIUM + SMALL))
        sheet.setMaximumWidth(_WIDEST)
        centred = row(STRETCH, sheet, STRETCH, spacing=0, margin=LARGE)
        centred.setStretch(1, 1000)
        area = scrolling(holder(centred))
        layout = column(area)
        self.setLayout(layout)
        area.show()
        layout.activate()  # a layout set while showing misses the resize that would start it

    def refresh(self) -> None:
        if self.layout() is None:
            return
        abandoned = abandoned_work() if self._offers_recovery else []
        recent = read_settings().recent[:_RECENT_SHOWN]
        listed = (recent, [(each.slot.folder, each.time) for each in abandoned])
        if listed != self._listed:
            self._listed = listed
            self._show_recovered(abandoned)
            self._show_recent([Path(name) for name in recent])

    def _masthead(self) -> QLayout:
        logo = QLabel()
        logo.setPixmap(app_icon().pixmap(60))
        name = column(
            label("Carambola", "display"),
            label(tr("Referee, odds and scorekeeper for games in which things get thrown"), "muted"),
            spacing=0,
        )
        switches = (
            button(title, partial(self._appearance.choose_language, code), "quiet", icon_name="language")
            for code, title in LANGUAGES.items()
            if code != language()
        )
        manual = button(tr("Manual"), self._asks.show_manual.emit, "quiet", icon_name="book")
        return row(logo, name, STRETCH, *switches, manual, spacing=MEDIUM)

    def _ways_in(self) -> QLayout:
        asks = self._asks
        matches = (
            Tile(
                games.GAMES[game].icon,
                tr("New match: {game}").format(game=tr(title)),
                tr(games.GAMES[game].blurb),
                partial(asks.new_match.emit, game),
                "large",
            )
            for game, title in GAME_TITLES.items()
        )
        quick = tr("Quick throw") + f" ({key_name(QUICK_THROW_KEY)})"
        computer = Tile(
            "play",
            tr("Play the computer"),
            tr("Either game, at three levels"),
            lambda: self._ask_game(computer),
            "medium",
        )
        others = (
            computer,
            Tile("quick", quick, tr("Settle one throw at a real table"), asks.quick_throw.emit, "medium"),
            Tile("trophy", tr("New event"), tr("Pairings, round clock and standings"), asks.new_event.emit, "medium"),
            Tile("team", tr("Teams"), tr("Build, import and print your own"), asks.show_library.emit, "medium"),
            Tile("open", tr("Open a file"), tr("Or drop one on this window"), asks.choose_file.emit, "medium"),
        )
        return column(_evenly(*matches), _evenly(*others), spacing=MEDIUM)

    def _ask_game(self, tile: QWidget) -> None:
        menu = Menu("", self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for game, title in GAME_TITLES.items():
            menu.addAction(tr(title), partial(self._asks.play_computer.emit, game))
        menu.popup(tile.mapToGlobal(tile.rect().bottomLeft()))

    def _examples(self, game: str) -> QWidget:
        heading = tr("Worked examples: {game}").format(game=tr(GAME_TITLES[game]))
        tiles = (
            Tile("play", tr(each.title), tr(each.blurb), partial(self._asks.open_example.emit, each.path), "line")
            for each in games.examples()
            if each.game == game
        )
        return _list(heading, column(*tiles, spacing=0))

    def _show_recent(self, paths: Sequence[Path]) -> None:
        clear(self._recent)
        for path in paths:
            tile = Tile(
                "file", path.stem, str(path.parent), partial(self._asks.open_path.emit, path), "line", wrap=False
            )
            tile.setToolTip(tooltip(str(path)))
            self._recent.addWidget(tile)
        if not paths:
            hint = label(tr("Matches and events that you save will appear here."), "muted", wrap=True)
            self._recent.addLayout(row(hint, margin=SMALL))

    def _show_recovered(self, abandoned: Sequence[Abandoned]) -> None:
        clear(self._recovered)
        if abandoned:
            heading = label(tr("Carambola closed before this work was saved. It is all here."), "warning", wrap=True)
            self._recovered.addWidget(card(heading, *map(self._offer, abandoned), role="warning", spacing=TINY))

    def _offer(self, work: Abandoned) -> QLayout:
        title = work.title or tr("Unnamed work")
        when = QLocale().toString(QDateTime.fromSecsSinceEpoch(int(work.time)), QLocale.FormatType.ShortFormat)
        line = row(
            label(title[:_LONGEST_TITLE], "heading", wrap=True),
            label(when, "muted"),
            button(tr("Recover"), partial(self._asks.recover.emit, work.slot), "primary"),
            button(tr("Discard…"), partial(self._confirm_discard, work, title)),
        )
        line.setStretch(0, 1)
        return line

    def _confirm_discard(self, work: Abandoned, title: str) -> None:
        def go_ahead() -> None:
            discard(work.slot)
            self.refresh()

        text = tr("The unsaved changes to “{title}” will be lost for good.").format(title=title)
        confirm(self, tr("Discard this work?"), text, tr("Discard"), go_ahead)


def _list(heading: str, lines: QLayout) -> QWidget:
    return card(row(label(heading.upper(), "section"), margin=SMALL), lines, STRETCH, spacing=0, margin=SMALL)


def _evenly(*parts: QWidget | QLayout) -> QLayout:
    line = row(*parts, spacing=MEDIUM)
    for index in range(len(parts)):
        line.setStretch(index, 1)
    return line
