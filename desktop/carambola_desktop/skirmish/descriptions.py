"""Pieces and the state of play, in a line or two."""

from collections.abc import Sequence

from carambola.engine.state import State
from carambola.skirmish.activations import team_due
from carambola.skirmish.cards import Attack, Frequency, Power, Reach
from carambola.skirmish.characters import Character, find_character
from carambola.skirmish.library import phrases, sentences
from carambola.skirmish.pieces import Figure, Objective, Scenery, level_of
from carambola.skirmish.powers import range_of, takes
from carambola.skirmish.recognition.attack_rules import rules_of_attack
from carambola.skirmish.rounds import is_last_round
from carambola.skirmish.sample_texts import card_text
from carambola.skirmish.scenario import Scenario
from carambola.skirmish.scenarios.deploying import deploys_anywhere, is_deploying, next_to_deploy
from carambola.skirmish.traits import TRAITS
from carambola.skirmish.turn import Phase, Turn, keeps_count
from carambola.skirmish.words import NATURES, STATS
from carambola.text import number, tr
from carambola_desktop.desk import Desk
from carambola_desktop.skirmish.columns import endurance_left
from carambola_desktop.skirmish.intent import (
    Aiming,
    Attacking,
    ChoosingPower,
    ChoosingThrower,
    Grabbing,
    Intent,
    Moving,
    Placing,
    UsingPower,
)
from carambola_desktop.skirmish.lasting_words import lasting_lines, rules_by_hand, rules_in_force
from carambola_desktop.skirmish.wording import term
from carambola_desktop.wording.phrasebook import capitalised, listed

DOT = " · "


def describe(desk: Desk, id: str) -> str:
    state = desk.state
    if character := find_character(state, id):
        return _character(desk, character)
    if scenery := state.find(Scenery, id):
        return _scenery(state, scenery)
    objective = state.get(Objective, id)
    if objective.carrier:
        return tr("Carried by {name}").format(name=desk.piece_name(objective.carrier))
    return (
        tr("Held by {team}").format(team=desk.team_name(objective.owner)) if objective.owner else tr("Held by nobody")
    )


def pow_text(cost: int) -> str:
    return tr("{cost} POW").format(cost=cost)


def ability_line(ability: Attack | Power) -> str:
    parts = [pow_text(ability.cost)]
    if isinstance(ability, Attack):
        reach = phrases.reach(ability) + ("″" if ability.reach is Reach.RANGED else "")
        damage = tr("{amount} damage").format(amount=ability.damage)
        parts += [damage, reach, sentences.attack_effects(ability)]
        if by_hand := rules_of_attack(ability).by_hand:
            parts.append(by_hand_text([card_text(by_hand)]))
    elif inches := range_of(ability):
        parts.append(f"{number(inches)}″")
    if ability.frequency is not Frequency.BASIC:
        parts.append(term("frequency", ability.frequency))
    return DOT.join(filter(None, parts))


def ability_tip(ability: Attack | Power) -> str:
    if isinstance(ability, Power):
        return "\n".join(filter(None, (sentences.use(ability), power_text(ability))))
    rules = rules_of_attack(ability)
    riders = dict.fromkeys(each for each in (*rules.always, *rules.on_overload, *rules.on_critical))
    explained = (each for each in riders if TRAITS[each.name].sort == "rider" and each.name != "damage")
    heading = " / ".join(filter(None, (NATURES.title(ability.nature), sentences.types(ability))))
    return "\n".join((heading, *(f"{sentences.trait_title(each)}: {sentences.trait_text(each)}" for each in explained)))


def power_text(power: Power) -> str:
    """What Carambola does with it, or else the card's own words."""
    return sentences.power_sentence(power) or card_text(power.text)


def by_hand_text(rules: Sequence[str]) -> str:
    return tr("By hand: {rules}").format(rules=", ".join(rules)) if rules else ""


def status(intent: Intent) -> str:
    desk = intent.desk
    if hint := _mode_hint(intent):
        return hint
    turn = desk.state.get(Turn)
    if turn.phase is Phase.OVER:
        return tr("The match is over. Victory Points can still be corrected.")
    if not keeps_count(desk.state):
        return tr("Click an attack on a card and then its target, or press T for a throw.")
    if desk.setup.practice:
        return tr("Practice table. Drag anything anywhere, then select a character and press T to throw.")
    if turn.phase is Phase.DEPLOYMENT and not desk.setup.board:
        return tr("Deployment. Set the miniatures up, then press Enter to start.")
    if is_deploying(desk.state):
        return _who_deploys(desk)
    if turn.phase is Phase.DEPLOYMENT:
        return tr("Deployment. Drag the characters and scenery into place, then press Enter to start.")
    if turn.phase is Phase.FINAL and desk.state.find(Scenario):
        return tr("The round is scored. Press Enter for the next.")
    if turn.phase is Phase.FINAL:
        if is_last_round(desk.state):
            return tr("Final phase. Award Victory Points, then press Enter to finish the match.")
        return tr("Final phase. Award Victory Points, then press Enter for the next round.")
    return _whose_turn(desk, turn)


def _who_deploys(desk: Desk) -> str:
    if not (due := next_to_deploy(desk.state)):
        return tr("Everyone is deployed. Press Enter to start.")
    team = desk.team_name(desk.state.get(Figure, due[0]).team)
    hint = tr("{team} places next: drag a character within its zone, or press Enter to start.").format(team=team)
    if infiltrators := [desk.piece_name(id) for id in due if deploys_anywhere(desk.state, id)]:
        hint += " " + tr("May deploy anywhere: {names}.").format(names=listed(infiltrators))
    return hint


def _whose_turn(desk: Desk, turn: Turn) -> str:
    due = team_due(desk.state)
    if turn.active is None and due is None:
        return tr("Nobody is left to activate. End the round.")
    if turn.active is None and not desk.setup.board:
        text = tr("{team} to act. Click an attack on a card and then its target, or click a card for more.")
    elif turn.active is None:
        text = tr("{team} to act. Drag a character to move it, or select one to throw or attack.")
    elif due is None:
        text = tr("{name} has the round’s last activation. Press Enter when it is done.")
    else:
        text = tr("{name} is acting. Carry on, or act with a character of {team} to pass the turn.")
    return text.format(team=desk.team_name(due or ""), name=desk.piece_name(turn.active) if turn.active else "")


def _mode_hint(intent: Intent) -> str:
    match intent.mode:
        case ChoosingThrower():
            return tr("Choose who throws. Esc cancels.")
        case Grabbing():
            return tr("Choose what to grab. Esc cancels.")
        case Aiming():
            return tr("Choose an enemy, a piece of scenery or a point to throw at. Esc cancels.")
        case Attacking(attack=attack) if attack.reach is Reach.SPRAY:
            return tr("Point the template and click. Esc cancels.")
        case UsingPower() as mode if takes(mode.at(None).ability(intent.desk.state)) == "point":
            return tr("{power}: click where on the table. Esc cancels.").format(power=mode.power)
        case Attacking() | UsingPower():
            return tr("Choose the target. Esc cancels.")
        case ChoosingPower():
            return tr("Choose a power. Esc cancels.")
        case Moving():
            return tr("Click where to move. Shift-click, or Space while dragging, turns a corner. Esc cancels.")
        case Placing():
            return tr("Click on the table to place it. Esc cancels.")
    return ""


def _character(desk: Desk, character: Character) -> str:
    state, figure = character.state, character.figure
    life = tr("Endurance {left} of {full}").format(left=endurance_left(state, figure.id), full=character.endurance)
    pow = pow_text(figure.pow) if keeps_count(state) else ""
    condition = "" if character.is_standing else capitalised(term("state", figure.state))
    stats = [f"{STATS.title(stat)}\u00a0{character.stat(stat)}" for stat in ("strength", "attack", "size")]
    lines = [
        [pow, life, condition, _height(state, figure)],
        [*stats, f"{tr('Defense')}\u00a0{character.stat('defense')}"],
        rules_in_force(character),
        [by_hand_text(rules_by_hand(character))],
        *([f"▸ {line}"] for line in lasting_lines(desk.words, state, figure.id)),
    ]
    return "\n".join(filter(None, (DOT.join(filter(None, line)) for line in lines)))


def _scenery(state: State, scenery: Scenery) -> str:
    if scenery.destroyed:
        return capitalised(term("state", "destroyed"))
    stats = tr("Size {size} · DA {da} · SP {left} of {sp} · {height}″ tall").format(
        size=scenery.size, da=scenery.da, left=scenery.sp - scenery.damage, sp=scenery.sp, height=number(scenery.height)
    )
    return DOT.join(filter(None, (stats, _height(state, scenery))))


def _height(state: State, piece: Figure | Scenery) -> str:
    return tr("{inches}″ up").format(inches=number(level_of(state, piece))) if piece.on else ""
