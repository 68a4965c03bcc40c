import ast
import gettext
import importlib.util
from pathlib import Path
from string import Formatter

import pytest

from carambola.text import number, percent, tr, trn, use_language

spec = importlib.util.spec_from_file_location("translations", Path(__file__).parents[1] / "packaging/translations.py")
tool = importlib.util.module_from_spec(spec)
spec.loader.exec_module(tool)

SOURCES = tool.sources()
SHOWN_TEXT = {
    "label", "button", "inform", "confirm", "tell", "setText", "setTitle", "setWindowTitle", "setToolTip",
    "setPlaceholderText", "setAccessibleName", "addTab", "addAction", "addMenu", "heading", "paragraph",
    "QLabel", "QPushButton", "QCheckBox", "QRadioButton", "QMenu", "QAction", "IllegalChange", "ImpossibleAnswer",
}  # fmt: skip
SAME_IN_EVERY_LANGUAGE = {"Carambola"}


@pytest.fixture(scope="module")
def catalogues():
    return {(language, area): tool.updated(language, area) for language in tool.TRANSLATED for area in SOURCES}


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def calls():
    for path in (path for paths in SOURCES.values() for path in paths):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and node.args:
                yield f"{path.name}:{node.lineno}", getattr(node.func, "attr", getattr(node.func, "id", "")), node


def test_every_text_is_translated_and_compiled(catalogues):
    faults = []
    for (language, area), catalogue in catalogues.items():
        if len(catalogue):
            with (tool.CATALOGUES / language / f"{area}.mo").open("rb") as file:
                compiled = gettext.GNUTranslations(file)._catalog
            for message in tool.messages(catalogue):
                key = (f"{message.context}\x04" if message.context else "") + forms(message.id)[0]
                found = compiled.get((key, 0) if message.pluralizable else key)
                if not tool.is_translated(message) or found != forms(message.string)[0]:
                    faults.append((language, area, message.id))
    assert faults == [], "run packaging/translations.py"


def test_translations_keep_their_fields(catalogues):
    faults = [
        (area, source, translated)
        for (_, area), catalogue in catalogues.items()
        for message in tool.messages(catalogue)
        for source, translated in zip(forms(message.id), forms(message.string), strict=True)
        if translated and fields(source) != fields(translated)
    ]
    assert faults == []


def test_a_text_has_one_translation(catalogues):
    seen = {}
    for (language, area), catalogue in catalogues.items():
        for message in tool.messages(catalogue):
            seen.setdefault((language, message.context, message.id), {})[forms(message.string)] = area
    assert {key: found for key, found in seen.items() if len(found) > 1} == {}


def test_no_text_is_shown_without_passing_through_translation():
    def words(node):
        parts = node.values if isinstance(node, ast.JoinedStr) else [node]
        text = " ".join(part.value for part in parts if isinstance(part, ast.Constant) and isinstance(part.value, str))
        return (
            []
            if "<" in text
            else [w for w in text.split() if w.isalpha() and len(w) > 2 and w not in SAME_IN_EVERY_LANGUAGE]
        )

    assert [place for place, name, node in calls() if name in SHOWN_TEXT and words(node.args[0])] == []


def test_no_text_is_built_before_it_is_translated():
    built = ast.JoinedStr | ast.BinOp
    assert [place for place, name, node in calls() if name in ("tr", "later") and isinstance(node.args[0], built)] == []


def test_no_text_escapes_the_extractor(catalogues):
    """It cannot see into f-strings before Python 3.12."""
    extracted = {forms(message.id)[0] for catalogue in catalogues.values() for message in tool.messages(catalogue)}
    texts = ((place, node.args[name in ("trc", "laterc")]) for place, name, node in calls() if name in tool.KEYWORDS)
    assert [place for place, text in texts if isinstance(text, ast.Constant) and text.value not in extracted] == []


def test_spanish_has_plurals_and_a_decimal_comma():
    use_language("es")
    assert tr("House rule") == "Regla de la casa"
    assert [trn("{n} page", "{n} pages", n) for n in (1, 2)] == ["1 página", "2 páginas"]
    assert [number(2.5), number(3.0), number(-0.001)] == ["2,5", "3", "0"]


def test_a_chance_is_never_rounded_to_a_certainty():
    assert [percent(chance) for chance in (0, 0.001, 0.328125, 0.999, 1)] == ["0%", "<1%", "33%", ">99%", "100%"]
