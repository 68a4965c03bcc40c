"""Shows on the pitch what the current mode offers, and what a click on the square under the pointer would do."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from math import dist

from PySide6.QtWidgets import QGraphicsScene

from carambola.brutal_ball import pitch
from carambola.brutal_ball.board import Board, rivals_around
from carambola.brutal_ball.checks import Check, DirectionRoll
from carambola.brutal_ball.goals import would_be_a_try
from carambola.brutal_ball.ground import Ground
from carambola.brutal_ball.movement import Charge, Going
from carambola.brutal_ball.orders import Order
from carambola.brutal_ball.pitch import GOAL_AT, PITCH, Square
from carambola.brutal_ball.records import Pace, Player, piece_of, profile_of
from carambola.brutal_ball.routes import Routes, block_at_the_end, risk_of
from carambola.brutal_ball.throwing import Launch, arriving_results, segments_for
from carambola.engine.driver import Run
from carambola.engine.steps import Choice
from carambola.text import percent, tr, trn
from carambola_desktop.board.tag import Tag
from carambola_desktop.brutal_ball.intent import LAUNCHES, TOGETHER, Intent
from carambola_desktop.brutal_ball.layout import box, centre
from carambola_desktop.brutal_ball.marks import Compass, Pointer, Shading, Wash
from carambola_desktop.desk import Desk
from carambola_desktop.look.theme import colours
from carambola_desktop.page import Tone

_PACE_OPACITY = {Pace.MOVING: 0.36, Pace.RUNNING: 0.2, Pace.SPRINTING: 0.1}
_GRAVE_RISK = 0.4


def squares_on_offer(desk: Desk) -> list[Square]:
    """The options of the current step, if it is a choice of squares."""
    options = desk.step.options if isinstance(desk.step, Choice) else ()
    return [option.value for option in options if isinstance(option.value, tuple)]


class Preview:
    def __init__(self, scene: QGraphicsScene, intent: Intent) -> None:
        self.desk, self.intent = intent.desk, intent
        self.shading, self.rivals, self.pointer, self.compass = Shading(1), Shading(2), Pointer(), Compass()
        self.tag = Tag()
        for item in (self.shading, self.rivals, self.pointer, self.compass, self.tag):
            scene.addItem(item)

    def shade(self) -> None:
        self.shading.show_washes(self._washes())

    def point_at(self, square: Square | None) -> None:
        in_play = square and (
            pitch.can_be_aimed_at(square) if self.desk.idle else square in squares_on_offer(self.desk)
        )
        square = square if in_play else None
        action = self.intent.action_at(square) if square else None
        self.tag.set_text("")
        self.rivals.show_washes(())
        self.compass.show_at(None)
        self.pointer.show_line([square] if square else ())
        aimed = None
        if self.desk.step is not None:
            self._show_step()
        elif square and self.intent.mode == TOGETHER:
            self._show_march(square)
        elif square and isinstance(action, Going):
            self._show_move(action, square)
        elif square and action and (reasons := action.refusals(self.desk.state)):
            self._say(square, self.desk.words.say(reasons[0]) if self.intent.mode not in LAUNCHES else "", "bad")
        elif square and action:
            self._show_check(action, square)
            aimed = action if isinstance(action, Launch) else None
        self.desk.aim(aimed)

    def _washes(self) -> Iterator[Wash]:
        theme, intent, state = colours(), self.intent, self.desk.state
        for key, square in enumerate(squares_on_offer(self.desk), 1):
            yield Wash([square], theme.accent, 0.25, str(key))
        yield Wash([at for who in intent.targets() if (at := state.get(Player, who).at)], theme.accent, 0.7)
        yield Wash([at for who in intent.group if (at := state.get(Player, who).at)], theme.accent, 0.7)
        if routes := intent.routes():
            yield from _reach(routes)
            yield Wash(
                [each for each in routes.ground.zones if each in routes.to],
                theme.bad,
                0.55,
                hatched=True,
            )
            yield Wash(intent.waypoints, theme.text, 0.2, "+")
        elif intent.mode in LAUNCHES and intent.player and (start := intent.player.at):
            yield from self._segments(start)
            yield Wash([at for at in [piece_of(state, intent.subject).at] if at], theme.accent, 0.7)

    def _segments(self, start: Square) -> Iterator[Wash]:
        """Every other segment is shaded, and each is numbered where the axes leave it."""
        state, theme = self.desk.state, colours()
        segment = [segments_for(state, distance) for distance in range(pitch.SIDE + 2)]
        yield Wash([each for each in PITCH if segment[pitch.distance(start, each)] % 2], theme.accent, 0.17)
        for distance in range(1, pitch.SIDE):
            if segment[distance] != segment[distance + 1]:
                ends = (pitch.step(start, way, distance) for way in pitch.COMPASS[1::2])
                yield Wash([each for each in ends if each in PITCH], theme.accent, 0, str(segment[distance]))

    def _show_step(self) -> None:
        desk, step = self.desk, self.desk.step
        assert desk.match.run is not None and step is not None
        action = desk.match.run.action
        aim = action.aim(desk.match.state) if isinstance(action, Launch) else None
        if isinstance(step, DirectionRoll):
            start = aim if step.name == "deviate" else piece_of(desk.state, step.who).at
            self.compass.show_at(start, among=Board(desk.state).players)
        if isinstance(action, Launch) and aim and step.stage == "throw":
            self.pointer.show_line([at for at in (desk.state.get(Player, action.by).at, aim) if at])
        elif isinstance(action, Going):
            self.pointer.show_line([at for at in (desk.match.state.get(Player, action.by).at, *action.path) if at])

    def _show_move(self, move: Going, square: Square) -> None:
        desk, theme = self.desk, colours()
        ground, risk = Ground(desk.state, move.by), risk_of(desk.state, move)
        pace = desk.words.term("pace", move.pace(ground).name.lower())
        text = trn("{n} square, {pace}", "{n} squares, {pace}", len(move.path)).format(pace=pace)
        tone: Tone = "good" if risk < 1e-9 else "bad" if desk.setup.odds and risk > _GRAVE_RISK else "warning"
        if tone != "good" and not self.intent.overruling:
            danger = tr("risk {chance}").format(chance=percent(risk)) if desk.setup.odds else tr("needs dice")
            text = f"{text} · {danger}"
        if isinstance(move, Charge):
            text = " · ".join(filter(None, (tr("Charge: {move}").format(move=text), self._block_chance(move))))
        if square in GOAL_AT:
            scores = would_be_a_try(desk.state, move.by, GOAL_AT[square])
            text = " · ".join((text, tr("a try") if scores else tr("no try: to the bench")))
        start = ground.player.at or min(pitch.GOAL_SQUARES[ground.player.team], key=partial(dist, move.path[0]))
        self.pointer.show_line([start, *move.path], getattr(theme, tone))
        self._say(square, text, tone)

    def _block_chance(self, charge: Charge) -> str:
        roll = block_at_the_end(self.desk.state, charge)
        return (
            tr("success {chance}").format(chance=percent(roll.chance_of(roll.safe)))
            if roll and self.desk.setup.odds
            else ""
        )

    def _show_march(self, square: Square) -> None:
        together, state = self.intent.march_to(square), self.desk.state
        ends = {move.path[-1]: profile_of(state, move.by).number for move in together.moves} if together else {}
        self.rivals.show_washes(Wash([end], colours().accent, 0.3, str(shirt)) for end, shirt in ends.items())

    def _show_check(self, action: Order, square: Square) -> None:
        desk, state = self.desk, self.desk.state
        thrower, parts = state.get(Player, action.by), []
        assert thrower.at is not None
        self.pointer.show_line([thrower.at, square])
        if isinstance(action, Launch):
            segments = segments_for(state, pitch.distance(thrower.at, square))
            parts.append(trn("{n} segment", "{n} segments", segments))
            self.compass.show_at(square)
            self._show_zones(thrower, square, action.projectile)
        roll = Run(state, action).replay({}).step
        if isinstance(roll, Check) and desk.setup.odds:
            chance = roll.chance_of(arriving_results(square in GOAL_AT) if isinstance(action, Launch) else roll.safe)
            template = tr("on target {chance}") if isinstance(action, Launch) else tr("success {chance}")
            parts.append(template.format(chance=percent(chance)))
        self._say(square, " · ".join(parts), "info", int(isinstance(action, Launch)))

    def _show_zones(self, thrower: Player, aim: Square, projectile: str) -> None:
        """The rivals who hinder the thrower, and those who would hinder a Dodge or a landing at the aim."""
        state = self.desk.state
        there = state.find(Player, Board(state).players.get(aim, projectile))
        zones = [(each.at if each is thrower else aim, each.team) for each in (thrower, there) if each]
        rivals = [rival for at, team in zones if at for rival in rivals_around(state, at, team, projectile)]
        self.rivals.show_washes([Wash([rival.at for rival in rivals if rival.at], colours().bad, 0.6)])

    def _say(self, square: Square, text: str, tone: Tone, radius: int = 0) -> None:
        """Beside the square, or beside that many more all round it."""
        self.tag.around = box(square, radius).translated(-centre(square))
        self.tag.setPos(centre(square))
        self.tag.set_text(text, tone)


def _reach(routes: Routes) -> Iterator[Wash]:
    """Stronger the slower the pace; marked where the safest way still crosses a piece or invites a tackle."""
    groups: dict[tuple[Pace, bool], list[Square]] = defaultdict(list)
    for square, route in routes.to.items():
        groups[route.pace, route.hazards].append(square)
    theme = colours()
    for (pace, hazards), squares in groups.items():
        risky = hazards or pace is Pace.SPRINTING
        yield Wash(squares, theme.warning if risky else theme.accent, _PACE_OPACITY[pace], "•" if hazards else "")
