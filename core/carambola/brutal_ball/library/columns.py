"""The columns of a Brutal Ball sheet."""

from carambola.brutal_ball.sheets import MOST_GOLD, Size
from carambola.files.spreadsheets import cells
from carambola.files.spreadsheets.columns import Column
from carambola.library.shelf import TEAM
from carambola.text import later, tr

_SIZES = {
    Size.TINY: (later("Tiny"), "diminuto", "diminuta"),
    Size.SMALL: (later("Small"), "pequeño", "pequeña", "peq"),
    Size.STUBBY: (later("Stubby"), "tapón", "tapona"),
    Size.MEDIUM: (later("Medium"), "mediano", "mediana", "medio", "med"),
    Size.BURLY: (later("Burly"), "tocho", "tocha"),
    Size.LARGE: (later("Large"), "grande", "big"),
    Size.HUGE: (later("Huge"), "descomunal"),
}
_ATTRIBUTES = {
    "move": (later("Move (MO)"), "MO", "movimiento", "mover", "movement", "mov", "mv"),
    "run": (later("Run (CO)"), "CO", "correr", "carrera"),
    "charge": (later("Charge (CA)"), "CA", "cargar", "carga", "chg"),
    "block": (later("Block (BL)"), "BL", "bloquear", "bloqueo", "blk"),
    "tackle": (later("Tackle (PL)"), "PL", "placar", "placaje", "tkl"),
    "strength": (later("Strength (FU)"), "FU", "fuerza", "str", "st", "fue"),
    "agility": (later("Agility (AG)"), "AG", "agilidad", "agi"),
    "toughness": (later("Toughness (RE)"), "RE", "resistencia", "tough", "res", "dureza"),
    "ball": (later("Ball (BA)"), "BA", "balón", "pelota"),
    "throw": (later("Throw (LA)"), "LA", "lanzar", "lanzamiento"),
    "catch": (later("Catch (AT)"), "AT", "atrapar"),
}
INITIALS = {name: words[1] for name, words in _ATTRIBUTES.items()}
"""As the game's own tables head them."""


def size_name(size: Size) -> str:
    return tr(_SIZES[size][0])


_NAMES = ("nombre", "player", "jugador", "jugadora", "player name", "nombre del jugador")
_NUMBERS = ("dorsal", "número", "no", "nº", "n", "num", "#", "shirt")

STATS = (
    Column("size", later("Size"), ("tamaño", "tam", "talla"), cells.one_of(_SIZES, size_name), filled=True),
    *(Column(name, words[0], words[1:], cells.whole(), filled=True) for name, words in _ATTRIBUTES.items()),
)
COLUMNS = (
    Column("name", later("Name"), _NAMES, required=True, filled=True),
    *STATS,
    Column("number", later("Shirt number"), ("number", *_NUMBERS), cells.whole()),
    Column("value", later("Value"), ("valor", "cost", "coste", "precio", "gold", "oro", "pozales")),
    Column("notes", later("Notes"), ("notas", "comments", "comentarios", "observaciones"), cells.paragraph),
    TEAM,
    Column("training_points", later("Training points"), ("puntos de entrenamiento", "entrenamiento"), cells.whole()),
    Column("budget", later("Budget"), ("presupuesto",), cells.whole(0, MOST_GOLD)),
)
