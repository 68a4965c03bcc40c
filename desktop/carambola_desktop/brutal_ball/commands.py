"""The buttons of the side panel. What is allowed, and why not, comes from the core."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from carambola.brutal_ball.activations import has_turns
from carambola.brutal_ball.orders import Order
from carambola.brutal_ball.prospects import prospects, yet_to_act
from carambola.brutal_ball.records import Coach, Player, Turn, is_player
from carambola.engine.prospects import Prospect
from carambola.text import later, tr
from carambola_desktop.brutal_ball import dialogs
from carambola_desktop.brutal_ball.intent import LAUNCHES, MOVE, Intent
from carambola_desktop.desk import Desk
from carambola_desktop.look.command import Command, CommandGroup

ACTIONS = {
    "recover": (later("Infirmary check"), "I", "dice"),
    "stand-up": (later("Get up"), "U", "up"),
    "throw": (later("Throw"), "T", "throw"),
    "kick": (later("Kick"), "K", "target"),
    "pass": (later("Pass the ball"), "P", "ball"),
    "block": (later("Block"), "B", "swap"),
    "end-turn": (later("End the turn"), "X", "end"),
    "next-round": (later("Next round"), "X", "end"),
}
"""The text, key and icon of each prospect that has a button."""
_WITH_MINIATURES = {
    "throw": (later("Throw a ball"), later("Throw a player…")),
    "kick": (later("Kick a ball"), later("Kick a player…")),
}


def player_commands(intent: Intent) -> list[CommandGroup]:
    desk, commands = intent.desk, []
    if intent.mode != MOVE:
        back = Command("stop-aiming", tr("Stop aiming"), intent.leave, key="Esc", icon="close")
        return [_choices(intent), CommandGroup("", [back])]
    for name in ACTIONS:
        if (found := intent.prospects(name)) and name in LAUNCHES and not desk.setup.board:
            commands += _launches_with_miniatures(desk, found)
        elif found:
            commands.append(_command(desk, found[0], partial(_start, intent, found[0])))
    tries = [
        _command(desk, each, partial(_start, intent, each), (desk.team_name(each.subject), str(key), "trophy"))
        for key, each in enumerate(intent.prospects("try"), 1)
    ]
    return [CommandGroup("", _merged(commands)), CommandGroup(tr("Scores a try against"), tries)]


def match_commands(desk: Desk) -> CommandGroup:
    state, commands = desk.state, []
    if has_turns(state) and not state.get(Turn).finished:
        waiting = yet_to_act(state)
        nobody = "" if waiting else tr("Everyone has acted.")
        select = partial(_select_next, desk, waiting)
        commands.append(Command("next-player", tr("Next player"), select, key="N", icon="next", why_not=nobody))
    commands += [
        replace(_command(desk, each, partial(_move_on, desk, each)), primary=True) for each in prospects(state, "")
    ]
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


def _move_on(desk: Desk, prospect: Prospect) -> None:
    desk.select(None)
    desk.begin(prospect.actions()[0])


def _select_next(desk: Desk, waiting: list[str]) -> None:
    order = [player.id for player in desk.state.all(Player)]
    onward = order[order.index(desk.selected) + 1 :] if desk.selected in order else []
    desk.select(next((who for who in onward if who in waiting), waiting[0]))


def _command(
    desk: Desk, prospect: Prospect, run: Callable[[], object], look: tuple[str, str, str] | None = None
) -> Command:
    text, key, icon = look or ACTIONS[prospect.name]
    why_not = desk.words.say_marked(prospect.why_not[0]) if prospect.why_not else ""
    return Command(prospect.name, text if look else tr(text), run, key=key, icon=icon, why_not=why_not)


def _start(intent: Intent, prospect: Prospect) -> None:
    """Begins it if there is one way, or else has the coach aim or pick a player."""
    desk = intent.desk
    if prospect.name in (*LAUNCHES, "pass") and desk.setup.board:
        intent.choose(prospect.name, prospect.subject)
    elif len(ways := prospect.actions()) == 1:
        desk.begin(ways[0])
    elif desk.setup.board:
        intent.choose(prospect.name, prospect.subject)
    else:
        dialogs.ask_which(
            desk, tr(ACTIONS[prospect.name][0]), {way.other: way for way in ways if isinstance(way, Order)}
        )


def _merged(commands: list[Command]) -> list[Command]:
    """One reason that stops everything is given once."""
    stopped = [command for command in commands if command.why_not]
    if len(stopped) < 4 or len({command.why_not for command in stopped}) > 1:
        return commands
    merged = replace(stopped[0], name="cannot-act", text=tr("Throw, kick, pass or block"), key="T", icon="throw")
    return [*(command for command in commands if not command.why_not), merged]


def _choices(intent: Intent) -> CommandGroup:
    """While aiming: what else could fly, or the players to pick from."""
    desk, mode = intent.desk, intent.mode
    runs: dict[str, Callable[[], object]] = {piece: partial(desk.begin, way) for piece, way in intent.targets().items()}
    if mode in LAUNCHES:
        pieces = [intent.subject] if intent.overruling else [each.subject for each in intent.prospects(mode)]
        runs = {piece: partial(intent.choose, mode, piece, overruling=intent.overruling) for piece in pieces}
    commands = [
        Command(f"choose-{n}", desk.piece_name(id), run, key=str(n) if n < 10 else "", checked=id == intent.subject)
        for n, (id, run) in enumerate(runs.items(), 1)
    ]
    return CommandGroup(tr("What flies") if mode in LAUNCHES else tr(ACTIONS[mode][0]), commands)


def _launches_with_miniatures(desk: Desk, found: list[Prospect]) -> list[Command]:
    """One button for a ball, and one for a player."""
    name, ways = found[0].name, {each.subject: way for each in found for way in each.actions()}
    players = {id: ways.pop(id) for id in list(ways) if is_player(desk.state, id)}
    ball_text, player_text = map(tr, _WITH_MINIATURES[name])
    ball = _command(desk, found[0], lambda: desk.begin(next(iter(ways.values()))))
    player = replace(ball, name=f"{name}-player", text=player_text, key=f"Shift+{ball.key}")
    ask = partial(dialogs.ask_which, desk, player_text.rstrip("…"), players)
    return [
        replace(ball, text=ball_text, why_not=ball.why_not or ("" if ways else tr("He has no ball."))),
        replace(player, run=ask, why_not=ball.why_not or ("" if players else tr("Nobody is smaller than he is."))),
    ]
