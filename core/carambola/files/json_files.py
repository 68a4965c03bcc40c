"""Parsing and checking JSON, with the place and cause of whatever is wrong."""

import json
import math
import re
from collections import Counter, deque
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from carambola import limits
from carambola.engine.complaints import complaint
from carambola.files.decoding import decode, line_and_column, read_bytes, refuse_binary
from carambola.files.errors import UnusableFile, place_of
from carambola.text import tr

M = TypeVar("M", bound=BaseModel)
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_LONGEST_NUMBER = 30
_CUT_SHORT = re.compile(r'|"(?:[^"\\\n]|\\.)*+\\?|[\w.\\-]{1,6}')
"""What is left of a text, a number or a word when the file ends within it."""


class _Unreadable(NamedTuple):
    """Stands where the parser met something unusable, so that its place can be named."""

    cause: str


def read_json(path: Path) -> dict[str, Any]:
    return parse_json(decode(read_bytes(path)).text, path)


def parse_json(text: str, path: Path) -> dict[str, Any]:
    if not text.strip("\0 \t\r\n"):
        raise UnusableFile(path, tr("the file is empty"))
    too_deep = tr("it is nested more than {depth} levels deep").format(depth=limits.NESTING)
    try:
        data = json.loads(
            text, object_pairs_hook=_object, parse_constant=_finite, parse_float=_finite, parse_int=_whole
        )
        if _SURROGATE.search(text):
            json.dumps(data, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        refuse_binary(text.rstrip("\0"), path)
        raise UnusableFile(path, _syntax_cause(error), line_and_column(text, error.pos)) from error
    except RecursionError as error:
        raise UnusableFile(path, too_deep) from error
    except UnicodeEncodeError as error:
        raise UnusableFile(path, tr("a text in it holds half of a character")) from error
    if not isinstance(data, dict):
        raise UnusableFile(path, tr("it is not a Carambola file"))
    level: list[Any] = [data]
    for _ in range(limits.NESTING):
        children = (each.values() if type(each) is dict else each for each in level)
        level = [child for group in children for child in group if type(child) in (dict, list, _Unreadable)]
        if unreadable := next((each for each in level if type(each) is _Unreadable), None):
            raise UnusableFile(path, unreadable.cause, place_of(_steps_to(unreadable, data)))
    if level:
        raise UnusableFile(path, too_deep)
    return data


def validated(model: type[M], data: object, path: Path, at: Sequence[str | int] = ()) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults = error.errors(include_url=False)
        first = next((fault for fault in faults if fault["type"] == "extra_forbidden"), faults[0])
        place = _real_place(data, first["loc"], missing=first["type"] == "missing")
        cause = complaint(first)
        if first["type"] == "extra_forbidden" and (meant := _meant(str(place[-1]), model)):
            cause = tr("this field is not known; did you mean “{field}”?").format(field=meant)
        raise UnusableFile(path, cause, place_of([*at, *place])) from error


def _real_place(data: Any, steps: Sequence[str | int], *, missing: bool) -> list[str | int]:
    """Drops the names of union members, which pydantic puts among the steps but the file does not have."""
    place: list[str | int] = []
    for index, step in enumerate(steps):
        try:
            data = data[step]
        except (LookupError, TypeError):
            if not (missing and index == len(steps) - 1):
                continue
        place.append(step)
    return place


def _meant(field: str, model: type[BaseModel]) -> str | None:
    schema = model.model_json_schema()
    known = {name for part in (schema, *schema.get("$defs", {}).values()) for name in part.get("properties", ())}
    return None if field in known else next(iter(get_close_matches(field.lower(), known, 1, 0.75)), None)


def _syntax_cause(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :].strip("\0 \t\r\n")
    if rest.startswith(("//", "/*", "#")) and "{" in error.doc:
        return tr("comments are not allowed")
    if error.doc.lstrip()[:1] not in "{[":
        return tr("it is not a Carambola file")
    if _CUT_SHORT.fullmatch(rest):
        return tr("the file is cut short")
    if rest[0] in "“”‘’'":  # noqa: RUF001
        return tr('texts must be between straight double quotes (")')
    if re.match(r",\s*[]}]", error.doc[error.doc.rfind(",", 0, error.pos + 1) :]):
        return tr("there is a comma too many before the closing bracket")
    return tr("the file is damaged here: “{text}” was not expected").format(text=_printable(rest[:12]))


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else "·" for character in text)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(result := dict(pairs)) < len(pairs):
        ((name, _),) = Counter(name for name, _ in pairs).most_common(1)
        result[name] = _Unreadable(tr("the field “{field}” is given twice").format(field=name))
    return result


def _finite(digits: str) -> float | _Unreadable:
    return value if math.isfinite(value := float(digits)) else _unusable_number(digits)


def _whole(digits: str) -> int | _Unreadable:
    return int(digits) if len(digits) <= _LONGEST_NUMBER else _unusable_number(digits)


def _unusable_number(digits: str) -> _Unreadable:
    return _Unreadable(tr("“{text}” is not a usable number").format(text=digits[:_LONGEST_NUMBER]))


def _steps_to(target: _Unreadable, data: object) -> tuple[str | int, ...]:
    places: deque[tuple[tuple[str | int, ...], object]] = deque([((), data)])
    while (found := places.popleft())[1] is not target:
        steps, value = found
        parts = value.items() if type(value) is dict else enumerate(value) if type(value) is list else ()
        places += (((*steps, step), part) for step, part in parts)
    return found[0]
