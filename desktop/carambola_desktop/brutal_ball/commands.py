"""The buttons of the side panel. What is allowed, and why not, comes from the core."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from carambola.brutal_ball.activations import has_turns
from carambola.brutal_ball.prospects import prospects, yet_to_act
from carambola.brutal_ball.records import HouseRules, Player, Turn, is_player
from carambola.engine.prospects import Prospect
from carambola.text import later, tr
from carambola_desktop.brutal_ball import dialogs
from carambola_desktop.brutal_ball.intent import FORMATION, LAUNCHES, MOVE, TOGETHER, Intent
from carambola_desktop.brutal_ball.trick_dialog import TrickDialog
from carambola_desktop.desk import Desk
from carambola_desktop.look.command import Command, CommandGroup
from carambola_desktop.wording.phrasebook import capitalised, listed

ACTIONS = {
    "recover": (later("Infirmary check"), "I", "dice"),
    "stand-up": (later("Get up"), "U", "up"),
    "throw": (later("Throw"), "T", "throw"),
    "kick": (later("Kick"), "K", "target"),
    "pass": (later("Pass the ball"), "P", "ball"),
    "block": (later("Block"), "B", "swap"),
    "plain-block": (later("Block without charging"), "Shift+B", "swap"),
    "charge": (later("Charge"), "H", "next"),
    "tackle": (later("Tackle"), "L", "down"),
    "pick-up": (later("Pick up a ball"), "U", "ball"),
    "wound": (later("Wound check"), "W", "dice"),
    "sprint": (later("Sprint further"), "S", "quick"),
    "climb": (later("Climb onto a team-mate"), "Y", "up"),
    "set-down": (later("Put down, or get off"), "Y", "down"),
    "cast": (later("Cast a spell"), "Z", "quick"),
    "denounce": (later("Point this play out to the referee"), "", "flag"),
    "bid": (later("He has died: bid for him"), "", "dice"),
    "event": (later("Roll on the events table"), "V", "dice"),
    "end-turn": (later("End the turn"), "X", "end"),
    "next-round": (later("Next round"), "X", "end"),
}
"""The text, key and icon of each prospect that has a button."""
_SHOWN_ONLY_IF_OPEN = ("plain-block", "charge", "climb", "denounce", "event")
_USUAL_WITH_MINIATURES = ("recover", "stand-up", "block", "tackle", "pick-up", "wound")
_SCORES = {
    "try": (later("Try against {team}"), "123", "trophy"),
    "goal": (later("Goal against {team}"), "GHJ", "target"),
}
_WITH_MINIATURES = {
    "throw": (later("Throw a ball"), later("Throw a player…")),
    "kick": (later("Kick a ball"), later("Kick a player…")),
}


def command_groups(intent: Intent) -> list[CommandGroup]:
    if intent.mode != MOVE:
        back = Command("stop-aiming", tr("Cancel"), intent.leave, key="Esc", icon="close")
        return [_choices(intent), CommandGroup("", [back])]
    own, match = [*_merged(list(_own_commands(intent))), *_dirty_commands(intent)], _match_commands(intent)
    club = CommandGroup(tr("The club’s checks"), list(_club_commands(intent)))
    pinned = [each for each in match.commands if each.primary] + [
        each for each in match.commands if each.name == "next-player"
    ]
    onward = CommandGroup("", pinned, pinned=True)
    match = replace(match, commands=[each for each in match.commands if each not in pinned])
    if intent.desk.setup.board:
        return [onward, CommandGroup("", own), club, match]
    # The list runs off the panel, so what a table needs most comes first.
    usual = [each for each in own if each.name in _USUAL_WITH_MINIATURES]
    return [
        onward,
        CommandGroup("", [*usual, *_scoring_commands(intent)]),
        CommandGroup("", [each for each in own if each not in usual]),
        club,
        match,
    ]


def _scoring_commands(intent: Intent) -> Iterator[Command]:
    """One for each rival's goal."""
    desk = intent.desk
    for name, (text, keys, icon) in _SCORES.items():
        for key, each in zip(keys, intent.prospects(name), strict=False):
            look = tr(text).format(team=desk.team_name(each.subject)), key, icon
            yield _command(desk, each, partial(_start, intent, each), look)


def _own_commands(intent: Intent) -> Iterator[Command]:
    desk = intent.desk
    for name in ACTIONS:
        found = intent.prospects(name)
        if not found or (found[0].why_not and name in _SHOWN_ONLY_IF_OPEN):
            continue
        if name in LAUNCHES and not desk.setup.board:
            yield from _launches_with_miniatures(intent, found)
        elif name == "stand-up" and not desk.setup.board:  # U picks up a ball
            yield replace(_command(desk, found[0], partial(_start, intent, found[0])), key="Shift+U")
        elif name != "charge" or not has_turns(desk.state):  # in a match, a click on the rival is enough
            yield _command(desk, found[0], partial(_start, intent, found[0]))


def _dirty_commands(intent: Intent) -> Iterator[Command]:
    desk, who = intent.desk, intent.desk.selected or ""
    tricks = intent.prospects("trick") + intent.prospects("trick-by-event")
    if any(not each.why_not for each in tricks):
        text = tr("Dirty trick…")
        yield Command("trick", text, lambda: TrickDialog(desk, who, tricks).open(), key="D", icon="warning")
    if calls := [each for each in intent.prospects("foul") if not each.why_not]:
        ask, tip = partial(dialogs.ask_about_a_foul, desk, calls), tr("For an offence that Carambola did not see")
        yield Command("foul", tr("Call a foul…"), ask, key="Shift+D", icon="flag", tip=tip)


def _club_commands(intent: Intent) -> Iterator[Command]:
    """With miniatures the first three digits score tries."""
    desk, checks = intent.desk, intent.desk.state.get(HouseRules).checks
    for key, each in enumerate(intent.prospects("club-check"), 1 if desk.setup.board else 4):
        name = checks[int(each.subject) - 1].name
        command = _command(desk, each, partial(_start, intent, each), (name, str(key) if key < 10 else "", "dice"))
        yield replace(command, name=f"club-check-{each.subject}")


def _match_commands(intent: Intent) -> CommandGroup:
    desk, commands = intent.desk, []
    state, table = desk.state, prospects(desk.state, "")
    if has_turns(state) and not state.get(Turn).finished:
        waiting = yet_to_act(state)
        nobody = "" if waiting else tr("Everyone has acted.")
        select = partial(_select_next, desk, waiting)
        commands.append(Command("next-player", tr("Next player"), select, key="N", icon="next", why_not=nobody))
        if any(each.name == FORMATION and not each.why_not for each in table):
            text = tr("Bring the team on")
            commands.append(Command(FORMATION, text, partial(intent.choose, FORMATION), key="F", icon="team"))
        if len(waiting) > 1:
            gather = partial(intent.gather, desk.selected or "")
            commands.append(Command(TOGETHER, tr("Move several"), gather, key="G", icon="move"))
    for each in table:
        if each.name == "begin-turn":
            text = tr("The turn of {team} begins").format(team=desk.team_name(each.subject))
            commands.append(_command(desk, each, partial(_move_on, desk, each), (text, "", "play")))
        elif each.name in ACTIONS and not each.why_not:
            commands.append(replace(_command(desk, each, partial(_move_on, desk, each)), primary=each.name != "event"))
    commands += [
        Command("free-check", tr("Free check…"), partial(dialogs.ask_free_check, desk), key="C", icon="dice"),
        Command(
            "standing-orders",
            tr("Standing orders…"),
            partial(dialogs.edit_standing_orders, desk),
            key="O",
            icon="flag",
            tip=tr("Ask, always or never, for Dodge, Intercept and tackles"),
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
    if prospect.name in (*LAUNCHES, "pass", "charge") and desk.setup.board:
        intent.choose(prospect.name, prospect.subject)
    elif len(ways := prospect.actions()) == 1:
        desk.begin(ways[0])
    elif desk.setup.board or ways:
        intent.choose(prospect.name, prospect.subject)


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
    if mode == FORMATION:
        return CommandGroup(tr("Formation"), list(_formations(desk)))
    if mode == TOGETHER:
        return _group(intent)
    runs: dict[str, Callable[[], object]] = {piece: partial(desk.begin, way) for piece, way in intent.targets().items()}
    if mode in LAUNCHES and desk.setup.board:
        pieces = [intent.subject] if intent.overruling else [each.subject for each in intent.prospects(mode)]
        runs = {piece: partial(intent.choose, mode, piece, overruling=intent.overruling) for piece in pieces}
    commands = [
        Command(f"choose-{n}", desk.piece_name(id), run, key=str(n) if n < 10 else "", checked=id == intent.subject)
        for n, (id, run) in enumerate(runs.items(), 1)
    ]
    return CommandGroup(tr("What flies") if mode in LAUNCHES else tr("Which player"), commands)


def _formations(desk: Desk) -> Iterator[Command]:
    for key, each in enumerate((each for each in prospects(desk.state, "") if each.name == FORMATION), 1):
        look = capitalised(desk.words.term("formation", each.subject)), str(key), ""
        command = _command(desk, each, partial(_move_on, desk, each), look)
        yield replace(command, name=f"choose-{key}", detail=desk.words.term("shape", each.subject))


def _group(intent: Intent) -> CommandGroup:
    desk = intent.desk
    fielded = [who for who in intent.free_to_move() if desk.state.get(Player, who).at]
    everyone = Command(
        "gather-all",
        tr("Everyone on the pitch who can move"),
        partial(intent.gather, *fielded),
        key="G",
        checked=bool(fielded) and set(fielded) <= set(intent.group),
        detail=listed([desk.piece_name(who) for who in intent.group]) if intent.group else "",
    )
    return CommandGroup(tr("Move several"), [everyone])


def _launches_with_miniatures(intent: Intent, found: list[Prospect]) -> list[Command]:
    """One button for a ball, and one for a player."""
    desk = intent.desk
    name, ways = found[0].name, {each.subject: way for each in found for way in each.actions()}
    players = {id: ways.pop(id) for id in list(ways) if is_player(desk.state, id)}
    ball_text, player_text = map(tr, _WITH_MINIATURES[name])
    ball = _command(desk, found[0], lambda: desk.begin(next(iter(ways.values()))))
    player = replace(ball, name=f"{name}-player", text=player_text, key=f"Shift+{ball.key}")
    ask = partial(intent.choose, name)
    return [
        replace(ball, text=ball_text, why_not=ball.why_not or ("" if ways else tr("He has no ball."))),
        replace(player, run=ask, why_not=ball.why_not or ("" if players else tr("Nobody is smaller than he is."))),
    ]
