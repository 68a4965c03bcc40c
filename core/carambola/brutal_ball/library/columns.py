"""The columns of a Brutal Ball sheet."""

from carambola.brutal_ball.headings import INITIALS, SIZE_NAMES, size_name
from carambola.brutal_ball.sheets import MOST_GOLD, Size
from carambola.files.spreadsheets import cells
from carambola.files.spreadsheets.columns import Column
from carambola.library.shelf import TEAM
from carambola.text import later

_SIZE_ALIASES = {
    Size.TINY: ("diminuto", "diminuta", "dim"),
    Size.SMALL: ("pequeño", "pequeña", "peq", "s", "sm"),
    Size.STUBBY: ("tapón", "tapona"),
    Size.MEDIUM: ("mediano", "mediana", "medio", "med", "m"),
    Size.BURLY: ("tocho", "tocha"),
    Size.LARGE: ("grande", "big", "gr", "gra", "l", "lg"),
    Size.HUGE: ("descomunal", "enorme", "desc", "des"),
}
_ATTRIBUTES = {
    "move": (later("Move (MO)"), "movimiento", "mover", "movement", "mov", "mv"),
    "run": (later("Run (CO)"), "correr", "carrera", "running"),
    "charge": (later("Charge (CA)"), "cargar", "carga", "car", "chg", "charging"),
    "block": (later("Block (BL)"), "bloquear", "bloqueo", "blk", "blocking"),
    "tackle": (later("Tackle (PL)"), "placar", "placaje", "pla", "tkl", "tackling"),
    "strength": (later("Strength (FU)"), "fuerza", "str", "st", "fue"),
    "agility": (later("Agility (AG)"), "agilidad", "agi"),
    "toughness": (later("Toughness (RE)"), "resistencia", "tough", "res", "dureza", "resistance"),
    "ball": (later("Ball (BA)"), "balón", "pelota", "manejo de balón", "manejo del balón", "ball handling"),
    "throw": (later("Throw (LA)"), "lanzar", "lanzamiento", "throwing", "pase", "pass", "passing"),
    "catch": (later("Catch (AT)"), "atrapar", "catching", "recepción"),
}
_SIZES = {size: (SIZE_NAMES[size], *aliases) for size, aliases in _SIZE_ALIASES.items()}
_NAMES = ("nombre", "player", "jugador", "jugadora", "player name", "nombre del jugador", "id")
_NUMBERS = ("dorsal", "número", "no", "nº", "n", "num", "#", "shirt")

STATS = (
    Column("size", later("Size"), ("tamaño", "tam", "talla"), cells.one_of(_SIZES, size_name), filled=True),
    *(
        Column(name, title, (INITIALS[name], *aliases), cells.whole(), filled=True)
        for name, (title, *aliases) in _ATTRIBUTES.items()
    ),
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
    Column("race", later("Race"), ("raza", "species", "especie")),
    Column("role", later("Class"), ("class", "clase", "position", "posición", "puesto", "rol")),
    Column("colours", later("Colours"), ("colors", "colores")),
    Column("fans", later("Fans"), ("hinchada", "hinchas"), cells.whole()),
    Column("staff", later("Staff"), ("equipo técnico", "cuerpo técnico"), cells.whole()),
)
