"""An event's pages. They have the same names, and the same text, on a phone and in a published folder."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from carambola.events.records import MOST_SCORE
from carambola.room.snapshot import Snapshot
from carambola.text import LANGUAGES, language, tr, trn

STATIC = Path(__file__).with_name("static")
INDEX = "index.html"

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals.update(tr=tr, trn=trn, language=language, language_names=LANGUAGES, most_score=MOST_SCORE)


def rendered(template: str, **values: object) -> Markup:
    return Markup(_TEMPLATES.get_template(template).render(values))


def page_of(entrant: str) -> str:
    return f"player-{entrant}.html"


class Pages:
    """The content of each page of a snapshot, made once however many phones ask for it."""

    def __init__(self, snapshot: Snapshot, *, live: bool) -> None:
        self.snapshot, self._live = snapshot, live
        self._made: dict[str, Markup] = {}

    @cached_property
    def contents(self) -> Mapping[str, tuple[str, str | int]]:
        """By page name: its template, and whom or which round it is about."""
        event = self.snapshot
        names = ["index", "standings", "players"]
        names += [*["choose"] * self._live, *["bracket"] * event.has_bracket, *["lists"] * event.has_lists]
        return {
            **{f"{name}.html": (f"{name}.html", "") for name in names},
            **{f"round-{number}.html": ("round.html", number) for number in event.stages},
            **{page_of(id): ("player.html", id) for id in event.people},
        }

    def content(self, name: str) -> Markup:
        if name not in self._made:
            template, subject = self.contents[name]
            self._made[name] = rendered(template, event=self.snapshot, subject=subject, live=self._live)
        return self._made[name]

    def framed(
        self,
        content: Markup,
        name: str,
        languages: Mapping[str, str],
        *,
        root: str = "",
        me: str = "",
        clock: object = None,
        edition: str = "",
    ) -> bytes:
        """A whole page. `languages` gives its address in each, and with an `edition` it keeps itself fresh."""
        values = {"name": name, "languages": languages, "root": root, "me": me, "clock": clock, "edition": edition}
        page = rendered("frame.html", event=self.snapshot, content=content, live=self._live, **values)
        return page.encode(errors="replace")
