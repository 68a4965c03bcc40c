"""Why a change was refused, as a sentence."""

from collections.abc import Callable

from pydantic import ValidationError

from carambola.engine.answers import ImpossibleAnswer
from carambola.engine.complaints import first_complaint
from carambola.engine.document import IllegalChange
from carambola.files.errors import UnusableFile
from carambola.text import tr
from carambola_desktop.wording.phrasebook import capitalised


def problem_with(change: Callable[[], object]) -> str | None:
    """Makes a change, or says why it cannot be made."""
    try:
        change()
    except ValidationError as error:
        return tr("That value cannot be used: {cause}.").format(cause=first_complaint(error))
    except UnusableFile as error:
        return ": ".join(filter(None, (error.path.name, error.place, error.cause)))
    except (IllegalChange, ImpossibleAnswer) as error:
        return capitalised(str(error)).rstrip(".") + "."
    return None
