"""Setting a piece's optional rules to be asked about, always used or never used."""

from collections.abc import Iterable
from typing import Any

from carambola.engine.notes import note
from carambola.engine.openings import Habits, set_habit
from carambola.engine.steps import Play
from carambola.text import tr
from carambola_desktop.desk import Desk
from carambola_desktop.look.forms import PickInput


def edit_habits(desk: Desk, who: str, rules: Iterable[str]) -> None:
    """Lists those rules, and any other that already has a habit."""
    habits = (desk.state.find(Habits, who) or Habits(id=who)).rules
    names = {f"rule-{place}": name for place, name in enumerate(dict.fromkeys([*rules, *habits]), 1)}
    ways = [("ask", tr("Ask each time")), ("always", tr("Always use it")), ("never", tr("Never use it"))]
    inputs = [PickInput(key, desk.words.named(name), options=ways) for key, name in names.items()]

    def change(play: Play, values: dict[str, Any]) -> None:
        for key, name in names.items():
            if values[key] != habits.get(name, "ask"):
                set_habit(play.state, who, name, None if values[key] == "ask" else values[key])
                play.log(f"habit-{values[key]}", who=who, name=name)

    title = tr("Optional rules of {name}").format(name=desk.piece_name(who))
    values = {key: habits.get(name, "ask") for key, name in names.items()}
    desk.edit_in_form(title, note("habits-set", who=who), inputs, values, change)
