import re

import pytest
from PySide6.QtCore import QUrl

from carambola.text import use_language
from carambola_desktop.shell import manual_pages
from carambola_desktop.shell.manual import Manual

FILLER = "Words.\n\n" * 80
PAGES = {
    "playing.md": "# Playing\n\nSee [falls](skirmish.md#falls--drops).\n\n```\n# not a heading\n```\n",
    "skirmish.md": f"# Skirmish\n\n{FILLER}## Falls & `drops`\n\nA **long** way down.\n\n{FILLER}",
    "es/playing.md": "# Jugar\n\n## Caídas\n\nUna [colisión](../skirmish.md).\n",
}


@pytest.fixture
def open_manual(tmp_path, monkeypatch, qtbot):
    (tmp_path / "es").mkdir()
    for name, text in PAGES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.setattr(manual_pages, "FOLDER", tmp_path.resolve())

    def opened():
        qtbot.addWidget(manual := Manual(None))
        manual.show()
        return manual

    return opened


def titles(manual):
    return [manual.contents.topLevelItem(index).text(0) for index in range(manual.contents.topLevelItemCount())]


def at_the_top(view):
    return view.cursorForPosition(view.rect().topLeft() + view.rect().center() / 15).block().text()


def test_a_link_goes_to_its_heading_and_back(open_manual):
    manual = open_manual()
    assert titles(manual) == ["Playing", "Skirmish"] and not manual.back.isEnabled()
    manual.view.anchorClicked.emit(QUrl("skirmish.md#falls--drops"))
    assert at_the_top(manual.view) == "Falls & drops"
    manual.back.click()
    assert manual.view.textCursor().atStart()
    assert manual.view.page.name == "playing.md"


def test_spanish_pages_come_first_and_search_ignores_accents(open_manual):
    use_language("es")
    manual = open_manual()
    assert titles(manual) == ["Jugar", "Skirmish"]
    manual.query.setText("COLISION caidas")
    assert titles(manual) == ["Jugar"] and manual.contents.currentItem().text(0) == "Caídas"
    assert [each.cursor.selectedText() for each in manual.view.extraSelections()] == ["Caídas", "colisión"]
    manual.query.setText("zzz")
    assert titles(manual) == [] and manual.view.extraSelections() == [] and not manual.back.isEnabled()


@pytest.mark.parametrize("page", sorted(manual_pages.FOLDER.rglob("*.md")), ids=lambda page: page.name)
def test_the_real_manual_s_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        assert not anchor or anchor in [section.anchor for section in manual_pages.sections(path)], anchor
