"""The buttons of the side panel. What is allowed, and why not, comes from the core."""

from collections.abc import Callable
from functools import partial

from carambola.brutal_ball import prospects
from carambola.brutal_ball.activations import has_turns
from carambola.brutal_ball.movement import StandUp
from carambola.brutal_ball.orders import Order
from carambola.brutal_ball.records import INFIRMARY, Coach, Condition, Player, Turn, is_player
from carambola.brutal_ball.sight import sight
from carambola.brutal_ball.tries import ScoreTry
from carambola.brutal_ball.turns import EndTurn, NextRound, Recover
from carambola.text import later, tr
from carambola_desktop.brutal_ball import dialogs
from carambola_desktop.brutal_ball.intent import LAUNCHES, Intent, Mode
from carambola_desktop.desk import Desk
from carambola_desktop.look.command import Command, CommandGroup

_MODES = {
    Mode.THROW: (later("Throw"), "T", "throw"),
    Mode.KICK: (later("Kick"), "K", "target"),
    Mode.PASS: (later("Pass the ball"), "P", "ball"),
    Mode.BLOCK: (later("Block"), "B", "swap"),
}


def player_commands(intent: Intent, player: Player) -> list[CommandGroup]:
    desk, commands = intent.desk, []
    if intent.mode is not Mode.MOVE:
        back = Command("stop-aiming", tr("Stop aiming"), intent.leave, key="Esc", icon="close")
        return [_choices(intent), CommandGroup("", [back])]
    if player.state in INFIRMARY and not has_turns(desk.state):
        commands.append(_order(desk, Recover(by=player.id), tr("Infirmary check"), "I", "dice"))
    elif not desk.setup.board:
        commands += _with_miniatures(intent, player.id)
    else:
        if player.state is Condition.PRONE:
            commands.append(_order(desk, StandUp(by=player.id), tr("Get up"), "U", "up"))
        commands += _merged([_mode(intent, mode) for mode in _MODES])
    tries = _tries(desk, player) if not desk.setup.board and player.state not in INFIRMARY else []
    return [CommandGroup("", commands), CommandGroup(tr("Scores a try against"), tries)]


def match_commands(desk: Desk) -> CommandGroup:
    state, commands = desk.state, []
    if has_turns(state) and not state.get(Turn).finished:
        waiting = prospects.yet_to_act(state)
        nobody = "" if waiting else tr("Everyone has acted.")
        select = partial(_select_next, desk, waiting)
        commands.append(Command("next-player", tr("Next player"), select, key="N", icon="next", why_not=nobody))
        end = partial(_move_on, desk, EndTurn())
        commands.append(Command("end-turn", tr("End the turn"), end, key="X", icon="end", primary=True))
    elif not desk.setup.practice and not state.get(Turn).finished:
        end = partial(_move_on, desk, NextRound())
        commands.append(Command("next-round", tr("Next round"), end, key="X", icon="end", primary=True))
    points = ", ".join(f"{desk.team_name(coach.id)} {coach.training_points}" for coach in state.all(Coach))
    commands += [
        Command("free-check", tr("Free check…"), partial(dialogs.ask_free_check, desk), key="C", icon="dice"),
        Command(
            "standing-orders",
            tr("Standing orders…"),
            partial(dialogs.edit_standing_orders, desk),
            key="O",
            icon="flag",
            tip=tr("Ask, always or never, for Dodge, Intercept and tackles"),
            detail="" if desk.setup.board else tr("Training points: {points}").format(points=points),
        ),
    ]
    return CommandGroup(tr("The match"), commands)


def _tries(desk: Desk, player: Player) -> list[Command]:
    tries = (ScoreTry(by=player.id, goal=coach.id) for coach in desk.state.all(Coach))
    possible = (each for each in tries if each.fits(desk.state))
    return [_order(desk, each, desk.team_name(each.goal), str(key), "trophy") for key, each in enumerate(possible, 1)]


def _move_on(desk: Desk, action: EndTurn | NextRound) -> None:
    desk.select(None)
    desk.begin(action)


def _select_next(desk: Desk, waiting: list[str]) -> None:
    order = [player.id for player in desk.state.all(Player)]
    onward = order[order.index(desk.selected) + 1 :] if desk.selected in order else []
    desk.select(next((who for who in onward if who in waiting), waiting[0]))


def _order(desk: Desk, order: Order, text: str, key: str, icon: str) -> Command:
    why_not = next((desk.words.say_marked(reason) for reason in order.refusals(desk.state)), "")
    return Command(order.model_dump()["do"], text, partial(desk.begin, order), key=key, icon=icon, why_not=why_not)


def _mode(intent: Intent, mode: Mode, start: Callable[[list[str]], object] | None = None) -> Command:
    (text, key, icon), (pieces, why_not) = _MODES[mode], intent.prospect(mode)
    run = partial(start or partial(_start, intent, mode), pieces)
    reason = intent.desk.words.say_marked(why_not) if why_not else ""
    return Command(mode.name.lower(), tr(text), run, key=key, icon=icon, why_not=reason)


def _start(intent: Intent, mode: Mode, pieces: list[str]) -> None:
    intent.choose(mode, pieces[0] if mode in LAUNCHES else "")
    if mode is Mode.BLOCK and len(pieces) == 1:
        _act_on(intent, pieces[0])


def _act_on(intent: Intent, other: str) -> None:
    if action := intent.action_on(other):
        intent.desk.begin(action)


def _merged(commands: list[Command]) -> list[Command]:
    """One reason that stops everything is given once."""
    if len({command.why_not for command in commands}) > 1 or not commands[0].why_not:
        return commands
    text = tr("Throw, kick, pass or block")
    return [Command("cannot-act", text, commands[0].run, key="T", icon="throw", why_not=commands[0].why_not)]


def _choices(intent: Intent) -> CommandGroup:
    """While aiming: what else could fly, or the players to pick from."""
    desk, mode = intent.desk, intent.mode
    pieces = [intent.projectile] if intent.overruling and mode in LAUNCHES else intent.prospect(mode).pieces
    commands = [
        Command(
            f"choose-{place}",
            desk.piece_name(piece),
            partial(intent.choose, mode, piece, overruling=intent.overruling)
            if mode in LAUNCHES
            else partial(_act_on, intent, piece),
            key=str(place) if place < 10 else "",
            checked=piece == intent.projectile,
        )
        for place, piece in enumerate(pieces, 1)
    ]
    return CommandGroup(tr("What flies") if mode in LAUNCHES else tr(_MODES[mode][0]), commands)


def _with_miniatures(intent: Intent, who: str) -> list[Command]:
    desk = intent.desk

    def launch(mode: Mode, projectile: str) -> None:
        desk.begin(LAUNCHES[mode](by=who, projectile=projectile))

    commands = []
    for mode, ball_text, player_text in (
        (Mode.THROW, tr("Throw a ball"), tr("Throw a player…")),
        (Mode.KICK, tr("Kick a ball"), tr("Kick a player…")),
    ):
        (pieces, why_not), (_, key, icon), name = intent.prospect(mode), _MODES[mode], mode.name.lower()
        reason = desk.words.say_marked(why_not) if why_not else ""
        ball = sight(desk.state).ball_in_hand(who)
        no_ball = reason or ("" if ball else tr("He has no ball."))
        commands.append(
            Command(name, ball_text, partial(launch, mode, ball or ""), key=key, icon=icon, why_not=no_ball)
        )
        players = [piece for piece in pieces if is_player(desk.state, piece)]
        ask = partial(dialogs.ask_which, desk, player_text.rstrip("…"), players, partial(launch, mode))
        too_big = reason or ("" if players else tr("Nobody is smaller than he is."))
        commands.append(Command(f"{name}-player", player_text, ask, key=f"Shift+{key}", icon=icon, why_not=too_big))
    title = tr(_MODES[Mode.PASS][0])
    return [
        *commands,
        _mode(intent, Mode.PASS, lambda mates: dialogs.ask_which(desk, title, mates, partial(_act_on, intent))),
    ]
