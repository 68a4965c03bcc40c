"""Finding a skill or an attack's effect by its name."""

import re
from functools import cache

from carambola.files.spreadsheets.cells import folded
from carambola.skirmish.shapes import Trait
from carambola.skirmish.traits import TRAITS, Sort, TraitKind
from carambola.skirmish.words import EFFECTS, SKILLS
from carambola.skirmish.words import TRAITS as VALUED_SKILLS

_NUMBERED = re.compile(r"(.*?)[\s/:(]*(\d{1,2}|\bX)?[\"”″)]?", re.S)
_LONGEST_NAME = 60


@cache
def _kinds(sort: Sort) -> dict[str, TraitKind]:
    assert TRAITS, "carambola.skirmish.effects has not been imported"
    older = {str(name): words for name, words in SKILLS.spellings.items()} | {
        **EFFECTS.spellings,
        **VALUED_SKILLS.spellings,
    }
    kinds = (kind for kind in TRAITS.values() if kind.sort == sort)
    return {folded(word): kind for kind in kinds for word in (kind.title, *kind.spellings, *older.get(kind.name, ()))}


def named(text: str, sort: Sort) -> tuple[TraitKind, int | None] | None:
    """From "Cruel" or "Leadership / 4": its kind, and its number if one is given. A starred name is not one."""
    parts = _NUMBERED.fullmatch(text.strip(" .")) if len(text) <= _LONGEST_NAME and "*" not in text else None
    if parts is None or (kind := _kinds(sort).get(folded(parts[1]))) is None:
        return None
    return kind, int(parts[2]) if parts[2] and parts[2].isdigit() else None


def trait_named(text: str, sort: Sort) -> Trait | None:
    """The same, if it has a number just where it needs one."""
    if found := named(text, sort):
        kind, amount = found
        if (amount is None) == (kind.amount is None) and not (kind.of and sort == "skill"):
            return Trait(name=kind.name, amount=amount or 0)
    return None


def skill_about_someone(text: str) -> Trait | None:
    """From "Comrade Ana Gil" or "Comrade: Ana Gil"."""
    parts = re.fullmatch(r"(\w+)[\s/:(]+([^*:]{2,60}?)\)?", text.strip())
    kind = parts and _kinds("skill").get(folded(parts[1]))
    return Trait(name=kind.name, of=parts[2]) if parts and kind and kind.of == "name" else None
