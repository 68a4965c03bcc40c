"""The words of a card, in English and Spanish. The first of each is its title; all are understood."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Generic, TypeVar

from carambola.files.spreadsheets.cells import folded
from carambola.skirmish.cards import Frequency, Reach, Skill
from carambola.skirmish.stats import Nature, StatName
from carambola.text import later, tr

T = TypeVar("T", bound=str)

_ARTICLE = re.compile(r"^\W*(?:the|el|la|los|las)\s+", re.I)
_VERSION = re.compile(r"[(\[:]|\s[-–]\s")


class Words(Generic[T]):
    def __init__(self, spellings: Mapping[T, tuple[str, ...]]) -> None:
        self.spellings = spellings
        self._values = {folded(word): value for value, words in spellings.items() for word in (value, *words)}

    def find(self, text: str) -> T | None:
        return self._values.get(folded(text))

    def title(self, value: T) -> str:
        return tr(self.spellings[value][0]) if value in self.spellings else value

    def options(self) -> list[tuple[T, str]]:
        return [(value, self.title(value)) for value in self.spellings]


def _defense(title: str, english: str, *spanish: str) -> tuple[str, ...]:
    words = (english, *spanish)
    before = (f"{defense} {word}" for defense in ("defensa", "defensa de", "def", "d", "defense") for word in words)
    after = (f"{english} {defense}" for defense in ("defence", "defenses", "def"))
    return (title, *before, *after, *words)


STATS = Words[StatName](
    {
        "power": (later("Power"), "poder", "pow", "pod"),
        "speed": (later("Speed"), "velocidad", "speeds", "velocidades", "spd", "vel", "movement", "movimiento", "move"),
        "attack": (later("Attack"), "ataque", "att", "atk", "atq", "ata"),
        "strength": (later("Strength"), "fuerza", "str", "fue", "fu", "strenght"),
        "size": (later("Size"), "tamaño", "tam", "sz"),
        "agility": (later("Agility"), "agilidad", "agi", "ag"),
        "stamina": (later("Stamina"), "aguante", "sta", "agu"),
        "willpower": (later("Willpower"), "voluntad", "will", "wil", "wp", "vol", "fuerza de voluntad"),
        "defense": _defense(later("Physical Defense"), "physical", "física", "físico", "phys", "fis"),
        "energy_defense": _defense(later("Energy Defense"), "energy", "energía", "energética", "ene"),
        "mental_defense": _defense(later("Mental Defense"), "mental", "men"),
        "supernatural_defense": _defense(later("Supernatural Defense"), "supernatural", "sobrenatural", "sup", "sob"),
    }
)
SKILLS = Words(
    {
        Skill.ACROBAT: (later("Acrobat"), "acróbata", "acrobatic"),
        Skill.SOLDIER: (later("Soldier"), "soldado"),
        Skill.SCIENTIFIC: (later("Scientific"), "científico", "científica", "scientist"),
        Skill.FLY: (later("Fly"), "volar", "vuelo", "flight", "flying", "volador"),
        Skill.ESCAPE_ARTIST: (later("Escape Artist"), "escapista", "artista del escape", "artista de la fuga"),
        Skill.AGILE: (later("Agile"), "ágil"),
    }
)
NATURES = Words(
    {
        Nature.PHYSICAL: (later("Physical"), "físico", "física"),
        Nature.ENERGY: (later("Energy"), "energía", "energético", "energética"),
        Nature.MENTAL: (later("Mental"),),
        Nature.SUPERNATURAL: (later("Supernatural"), "sobrenatural"),
    }
)
TYPES = Words(
    {
        "blunt": (later("Blunt"), "aplastante", "contundente"),
        "pierce": (later("Pierce"), "perforante", "piercing"),
        "slash": (later("Slash"), "cortante", "slashing"),
        "acid": (later("Acid"), "ácido"),
        "cold": (later("Cold"), "frío"),
        "electric": (later("Electric"), "eléctrico", "eléctrica", "electricidad", "electricity"),
        "fire": (later("Fire"), "fuego"),
        "laser": (later("Laser"),),
        "radiation": (later("Radiation"), "radiación"),
        "sonic": (later("Sonic"), "sónico", "sónica"),
        "control": (later("Control"),),
        "illusion": (later("Illusion"), "ilusión"),
        "psionic": (later("Psionic"), "psiónico", "psiónica"),
        "magic": (later("Magic"), "magia", "mágico", "mágica"),
        "holy": (later("Holy"), "sagrado", "sagrada"),
        "evil": (later("Evil"), "maligno", "maligna"),
        "death": (later("Death"), "muerte"),
        "kryptonite": (later("Kryptonite"), "kryptonita", "kriptonita"),
    }
)
KINDS = Words[str]({nature.value: words for nature, words in NATURES.spellings.items()} | dict(TYPES.spellings))
"""What a character can resist: a nature or a type."""
FREQUENCIES = Words(
    {
        Frequency.BASIC: (later("Basic"), "básico", "básica", "b", "green", "verde"),
        Frequency.EXTRAORDINARY: (later("Extraordinary"), "extraordinario", "extraordinaria", "e", "blue", "azul"),
        Frequency.UNIQUE: (later("Unique"), "único", "única", "u", "red", "rojo"),
    }
)
REACHES = Words(
    {
        Reach.MELEE: (later("Melee"), "cuerpo a cuerpo", "cac", "cc"),
        Reach.RANGED: (later("Ranged"), "a distancia", "distancia"),
        Reach.SPRAY: (later("Spray"), "espray", "rociada", "chorro"),
        Reach.WAVE: (later("Expansive Wave"), "onda expansiva", "exp wave", "onda"),
    }
)
EFFECTS = Words(
    {
        "push": (later("Push"), "empujar", "empujón", "empuje"),
        "stun": (later("Stun"), "aturdir", "aturdimiento"),
        "ensnare": (later("Ensnare"), "atrapar", "enredar", "apresar"),
        "explosive": (later("Explosive"), "explosivo", "explosiva"),
    }
)
TRAITS = Words(
    {
        "toughness": ("dureza", "robustez"),
        "regeneration": ("regeneración",),
        "resistance": ("resistencia", "resistant", "resistente"),
        "immunity": ("inmunidad", "immune", "inmune", "inmunity"),
        "weakness": ("debilidad", "vulnerable", "vulnerabilidad"),
    }
)
ALIGNMENTS = Words(
    {
        "Hero": (later("Hero"), "héroe", "heroína", "heroine", "heroin", "heroes"),
        "Villain": (later("Villain"), "villano", "villana", "villainess", "villains", "villanos"),
        "Neutral": (later("Neutral"),),
    }
)
FACTIONS = Words(
    {
        "Superhuman": (later("Superhuman"), "superhumano", "superhumana", "sobrehumano"),
        "Mutant": (later("Mutant"), "mutante"),
        "Cosmic": (later("Cosmic"), "cósmico", "cósmica"),
    }
)


@lru_cache(maxsize=2048)
def plain_name(name: str) -> str:
    """A key that is the same for "The Flash" and "Flash (Rebirth)"."""
    return folded(_ARTICLE.sub("", _VERSION.split(name, maxsplit=1)[0]))


def kind_named(text: str) -> str:
    """A nature or type as cards store it. One that is not in the list is kept, in lower case."""
    return KINDS.find(text) or " ".join(text.lower().split())
