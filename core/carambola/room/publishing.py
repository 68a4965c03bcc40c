"""An event's pages as a folder of files."""

from pathlib import Path

from carambola.engine.state import State
from carambola.files.errors import UnusableFile, system_cause
from carambola.files.saving import write_atomically
from carambola.room.pages import INDEX, STATIC, Pages
from carambola.room.picture import standings_picture
from carambola.room.snapshot import Snapshot
from carambola.text import LANGUAGES, language, speaking, tr

_OUR_MARK = b'<meta name="generator" content="Carambola">'
_STYLE = "carambola.css"


def publish(state: State, folder: Path, *, lists: bool = True) -> list[Path]:
    """In the current language, with the others in folders within. Returns the files. Raises UnusableFile."""
    files = {folder / name: content for name, content in _site(state, lists).items()}
    folders = dict.fromkeys([folder, *(folder / code for code in LANGUAGES)])
    try:
        there = {path: _OUR_MARK in path.read_bytes() for each in folders for path in each.glob("*.html")}
        if foreign := next((path for path, ours in there.items() if path in files and not ours), None):
            raise UnusableFile(foreign, tr("this page is not Carambola's and would be replaced; choose another folder"))
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, content, durable=False)
        for path, ours in there.items():
            if ours and path not in files:  # such as the page of someone who has been removed
                path.unlink()
    except FileExistsError as error:
        raise UnusableFile(Path(error.filename), tr("it is a file, not a folder")) from error
    except OSError as error:
        raise UnusableFile(folder, system_cause(error)) from error
    return list(files)


def _site(state: State, lists: bool) -> dict[str, bytes]:
    folders = {code: "" if code == language() else f"{code}/" for code in LANGUAGES}
    files = {}
    for code, folder in folders.items():
        with speaking(code):
            pages = Pages(Snapshot(state, lists=lists), live=False)
            files[folder + _STYLE] = (STATIC / _STYLE).read_bytes()
            files[folder + "standings.svg"] = standings_picture(pages.snapshot)
            for name in sorted(pages.contents, key=lambda name: name == INDEX):
                languages = {each: f"{'../' * bool(folder)}{there}{name}" for each, there in folders.items()}
                files[folder + name] = pages.framed(pages.content(name), name, languages)
    return files
