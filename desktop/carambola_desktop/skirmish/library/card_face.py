"""What the card on the screen and the card on paper share: colours, wording and the photo."""

import base64
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QImageWriter, QPainter, QPainterPath

from carambola.skirmish.cards import PHOTO_CHARACTERS, Attack, Card, Frequency, Power
from carambola.skirmish.library import phrases, sentences
from carambola.skirmish.recognition.attack_rules import rules_of_attack
from carambola.skirmish.recognition.card_rules import recognised
from carambola.skirmish.sample_texts import SAMPLE_TEXTS, card_text
from carambola.skirmish.words import ALIGNMENTS, FREQUENCIES, NATURES
from carambola.text import tr, trn
from carambola_desktop.look.theme import LIGHT, Colours

_PHOTO_SIDE = 256
_QUALITIES = (85, 70, 50, 30, 10)
_NEUTRAL = "#525a66"


def band_colour(card: Card) -> QColor:
    """Dark enough for white lettering in either theme."""
    sides = {ALIGNMENTS.find(side) for side in card.alignments}
    return QColor(LIGHT.teams[1] if sides == {"Hero"} else LIGHT.teams[3] if sides == {"Villain"} else _NEUTRAL)


def frequency_colour(frequency: Frequency, theme: Colours) -> str:
    """Green, blue and red, as on the game's own cards."""
    return {Frequency.BASIC: theme.good, Frequency.EXTRAORDINARY: theme.teams[1], Frequency.UNIQUE: theme.bad}[
        frequency
    ]


def zone_colours(theme: Colours) -> tuple[str, str, str]:
    return theme.good, theme.warning, theme.bad


def headline(action: Attack | Power) -> str:
    """Everything but its name and its text."""
    parts = [tr("{cost} POW").format(cost=action.cost), FREQUENCIES.title(action.frequency)]
    if isinstance(action, Attack):
        reach = phrases.reach(action) + ("″" if action.range else "")
        kind = " / ".join(filter(None, (NATURES.title(action.nature), sentences.types(action))))
        parts += [trn("{n} damage", "{n} damage", action.damage), kind, reach]
    else:
        parts += [sentences.use(action), f"{phrases.inches(action.range)}″" if action.range else ""]
    return " · ".join(filter(None, parts))


def body(action: Attack | Power) -> str:
    """What is in force."""
    if isinstance(action, Attack):
        return sentences.attack_effects(action)
    return card_text(action.text) if _is_a_sample(action) else sentences.power_sentence(action)


def own_words(action: Attack | Power) -> str:
    """The text of a power that is in force, as its card has it."""
    is_in_force = isinstance(action, Power) and recognised(action).effect and not _is_a_sample(action)
    return card_text(action.text) if is_in_force else ""


def by_hand(action: Attack | Power) -> str:
    """What the players apply, marked as such."""
    if isinstance(action, Attack):
        text = rules_of_attack(action).by_hand
    elif recognised(action).effect:
        return ""
    elif not (text := card_text(action.text)):
        return tr("By hand")
    return text and tr("By hand: {text}").format(text=text)


def _is_a_sample(power: Power) -> bool:
    return power.text in SAMPLE_TEXTS and power.effect is None and recognised(power).effect is not None


def split_remark(remark: str) -> tuple[str, str]:
    """A skill's name and its description."""
    name, _, text = remark.partition(": ")
    return name, text


def photo_of(card: Card) -> QImage:
    """Null if there is none, or if it is damaged."""
    return QImage.fromData(QByteArray.fromBase64(card.photo.encode())) if card.photo else QImage()


def read_photo(path: Path) -> str | None:
    """A small square for the token, as a card stores it; None if the file is not a picture."""
    reader = QImageReader(str(path))
    reader.setAutoTransform(True)
    reader.setDecideFormatFromContent(True)
    if reader.size().isValid():
        cover = Qt.AspectRatioMode.KeepAspectRatioByExpanding
        reader.setScaledSize(reader.size().scaled(QSize(_PHOTO_SIDE, _PHOTO_SIDE), cover))
    if (image := reader.read()).isNull():
        return None
    square = QImage(_PHOTO_SIDE, _PHOTO_SIDE, QImage.Format.Format_RGB32)
    square.fill(Qt.GlobalColor.white)
    with QPainter(square) as painter:
        painter.drawImage(QRectF(square.rect()), image, _face(image))
    encodings = (_encoded(square, quality) for quality in _QUALITIES)
    return next((each for each in encodings if each and len(each) <= PHOTO_CHARACTERS), None)


def paint_photo(painter: QPainter, box: QRectF, photo: QImage) -> None:
    disc = QPainterPath()
    disc.addEllipse(box)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setClipPath(disc)
    painter.drawImage(box, photo, _face(photo))
    painter.restore()


def _face(image: QImage) -> QRectF:
    """The square at the top of a tall picture, or in the middle of a wide one."""
    side = min(image.width(), image.height())
    return QRectF((image.width() - side) / 2, 0, side, side)


def _encoded(image: QImage, quality: int) -> str:
    buffer = QBuffer()
    writer = QImageWriter(buffer, QByteArray(b"jpeg"))
    writer.setQuality(quality)
    return base64.b64encode(buffer.data().data()).decode() if writer.write(image) else ""
