"""The six profiles that were published whole. None states a size, so they are medium."""

from carambola.brutal_ball.sheets import ATTRIBUTES, Profile
from carambola.text import tr, trc


def published_profiles() -> list[Profile]:
    dark_elf, werewolf, lineman = tr("Dark elf"), tr("Werewolf"), tr("Lineman")
    rows = (
        (dark_elf, lineman, (6, 2, 2, 5, 5, 4, 6, 5, 6, 5, 5)),
        (dark_elf, tr("Striker"), (6, 4, 3, 5, 5, 4, 6, 5, 7, 5, 5)),
        (dark_elf, tr("Runner"), (6, 4, 2, 5, 5, 4, 7, 4, 7, 5, 6)),
        (werewolf, lineman, (7, 2, 2, 7, 5, 7, 6, 6, 3, 5, 3)),
        (werewolf, trc("class", "Defender"), (7, 1, 2, 8, 5, 8, 5, 7, 3, 5, 3)),
        (werewolf, tr("Blocker"), (7, 2, 3, 8, 5, 8, 6, 7, 3, 5, 3)),
    )
    return [
        Profile(name=f"{race}, {role.lower()}", race=race, role=role).but(**dict(zip(ATTRIBUTES, row, strict=True)))
        for race, role, row in rows
    ]
