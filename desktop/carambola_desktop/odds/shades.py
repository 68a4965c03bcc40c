"""A colour for each end state: one hue for each tone, deeper for the graver states that share it."""

from collections.abc import Mapping

from PySide6.QtGui import QColor

from carambola_desktop.look.theme import colours
from carambola_desktop.page import Tone

_RAMPS: dict[Tone, tuple[str, str]] = {
    "info": ("#a9cdea", "#2c5f9e"),
    "warning": ("#f0c05a", "#d99a1e"),
    "bad": ("#ee8674", "#7d1230"),
}
_DARK_INK, _LIGHT_INK = "#20242a", "#ffffff"


def state_shades(tones: Mapping[str, Tone]) -> dict[str, QColor]:
    shades = {}
    for state, tone in tones.items():
        if tone not in _RAMPS:
            shades[state] = QColor(colours().line)
            continue
        alike = [other for other, its_tone in tones.items() if its_tone == tone]
        depth = alike.index(state) / max(len(alike) - 1, 1)
        mild, grave = map(QColor, _RAMPS[tone])
        pairs = ((mild.red(), grave.red()), (mild.green(), grave.green()), (mild.blue(), grave.blue()))
        red, green, blue = (round(start + (end - start) * depth) for start, end in pairs)
        shades[state] = QColor(red, green, blue)
    return shades


def ink_on(shade: QColor) -> QColor:
    brightness = 0.299 * shade.redF() + 0.587 * shade.greenF() + 0.114 * shade.blueF()
    return QColor(_DARK_INK if brightness > 0.55 else _LIGHT_INK)
