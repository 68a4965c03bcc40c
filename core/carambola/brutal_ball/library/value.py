"""What players and teams are worth, and what a sheet should not have."""

from collections import defaultdict
from collections.abc import Iterator

from carambola.brutal_ball.sheets import ATTRIBUTES, Profile, Sheet
from carambola.library.shelf import Verdict
from carambola.text import tr, trn

FREE_POINTS = 45
GOLD_PER_POINT = 10
GOLD_PER_TRAINING_POINT = 25
ON_THE_PITCH = 11


def player_value(player: Profile) -> int:
    points: int = sum(getattr(player, attribute) for attribute in ATTRIBUTES)
    return (points - FREE_POINTS) * GOLD_PER_POINT


def verdict(sheet: Sheet) -> Verdict:
    players, training = sum(map(player_value, sheet.members)), sheet.training_points * GOLD_PER_TRAINING_POINT
    total = players + training
    summary = tr("{total} of {budget} gold") if sheet.budget else tr("{total} gold")
    remarks = list(_remarks(sheet))
    if training:
        text = tr("The players are worth {players} and the training points {training}.")
        remarks.insert(0, text.format(players=players, training=training))
    faults = list(_faults(sheet, total))
    return Verdict(total, sheet.budget or None, summary.format(total=total, budget=sheet.budget), faults, remarks)


def _faults(sheet: Sheet, total: int) -> Iterator[str]:
    if sheet.budget and total > sheet.budget:
        yield tr("The team is worth {excess} gold more than its budget.").format(excess=total - sheet.budget)


def _remarks(sheet: Sheet) -> Iterator[str]:
    if (waiting := len(sheet.members) - ON_THE_PITCH) > 0:
        yield trn(
            "Only 11 can be on the pitch, so {n} player waits on the bench.",
            "Only 11 can be on the pitch, so {n} players wait on the bench.",
            waiting,
        )
    if cheap := [player.name for player in sheet.members if player_value(player) < 0]:
        text = tr("Attributes that add up to less than 45 give a value below zero: {names}.")
        yield text.format(names=", ".join(cheap))
    wearers = defaultdict(list)
    for player in sheet.members:
        wearers[player.number].append(player.name)
    for number, names in wearers.items():
        if number and len(names) > 1:
            yield tr("Number {number} is worn by more than one: {names}.").format(number=number, names=", ".join(names))
