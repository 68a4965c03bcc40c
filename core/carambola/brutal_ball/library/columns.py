"""The columns of a Brutal Ball sheet."""

from carambola.brutal_ball.sheets import MOST_GOLD, Size
from carambola.files.spreadsheets import cells
from carambola.files.spreadsheets.columns import Column
from carambola.library.shelf import TEAM
from carambola.text import later, tr

_SIZES = {
    Size.TINY: (later("Tiny"), "diminuto", "diminuta", "dim"),
    Size.SMALL: (later("Small"), "pequeño", "pequeña", "peq", "s", "sm"),
    Size.STUBBY: (later("Stubby"), "tapón", "tapona"),
    Size.MEDIUM: (later("Medium"), "mediano", "mediana", "medio", "med", "m"),
    Size.BURLY: (later("Burly"), "tocho", "tocha"),
    Size.LARGE: (later("Large"), "grande", "big", "gr", "gra", "l", "lg"),
    Size.HUGE: (later("Huge"), "descomunal", "enorme", "desc", "des"),
}
_ATTRIBUTES = {
    "move": (later("Move (MO)"), "MO", "movimiento", "mover", "movement", "mov", "mv"),
    "run": (later("Run (CO)"), "CO", "correr", "carrera", "running"),
    "charge": (later("Charge (CA)"), "CA", "cargar", "carga", "car", "chg", "charging"),
    "block": (later("Block (BL)"), "BL", "bloquear", "bloqueo", "blk", "blocking"),
    "tackle": (later("Tackle (PL)"), "PL", "placar", "placaje", "pla", "tkl", "tackling"),
    "strength": (later("Strength (FU)"), "FU", "fuerza", "str", "st", "fue"),
    "agility": (later("Agility (AG)"), "AG", "agilidad", "agi"),
    "toughness": (later("Toughness (RE)"), "RE", "resistencia", "tough", "res", "dureza", "resistance"),
    "ball": (later("Ball (BA)"), "BA", "balón", "pelota", "manejo de balón", "manejo del balón", "ball handling"),
    "throw": (later("Throw (LA)"), "LA", "lanzar", "lanzamiento", "throwing", "pase", "pass", "passing"),
    "catch": (later("Catch (AT)"), "AT", "atrapar", "catching", "recepción"),
}
INITIALS = {name: words[1] for name, words in _ATTRIBUTES.items()}
"""As the game's own tables head them."""


def size_name(size: Size) -> str:
    return tr(_SIZES[size][0])


_NAMES = ("nombre", "player", "jugador", "jugadora", "player name", "nombre del jugador", "id")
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
