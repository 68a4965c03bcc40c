"""Parsing and checking JSON, with the place and cause of whatever is wrong."""

import json
import math
import re
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from carambola import limits
from carambola.engine.complaints import complaint
from carambola.files.decoding import decode, read_bytes
from carambola.files.errors import UnusableFile, place_of
from carambola.text import tr

M = TypeVar("M", bound=BaseModel)
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_LONGEST_NUMBER = 30
_TOKEN = re.compile(
    r'(?P<text>"(?:[^"\\]|\\.)*+")(?P<colon>\s*:)?|(?P<brace>[{}])'
    r"|(?P<number>NaN|-?Infinity|-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)"
)


class _Unreadable(Exception):
    pass


def read_json(path: Path) -> dict[str, Any]:
    return parse_json(decode(read_bytes(path), path).text, path)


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
        raise UnusableFile(path, _syntax_cause(error), _line_and_column(text, error.pos)) from error
    except RecursionError as error:
        raise UnusableFile(path, too_deep) from error
    except UnicodeEncodeError as error:
        raise UnusableFile(path, tr("a text in it holds half of a character")) from error
    except _Unreadable as error:
        cause, position = _unreadable(text)
        raise UnusableFile(path, cause, _line_and_column(text, position)) from error
    if not isinstance(data, dict):
        raise UnusableFile(path, tr("it is not a Carambola file"))
    if _deeper_than(data, limits.NESTING):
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
    if not rest or error.msg.startswith("Unterminated string") or re.fullmatch(r"[\w.\\-]{1,6}", rest):
        return tr("the file is cut short")
    if rest[0] in "“”‘’'":  # noqa: RUF001
        return tr('texts must be between straight double quotes (")')
    if (rest[0] in "]}" and error.doc[: error.pos].rstrip().endswith(",")) or "trailing comma" in error.msg:
        return tr("there is a comma too many before the closing bracket")
    return tr("the file is damaged here: “{text}” was not expected").format(text=_printable(rest[:12]))


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else "·" for character in text)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(result := dict(pairs)) < len(pairs):
        raise _Unreadable
    return result


def _finite(digits: str) -> float:
    if not math.isfinite(value := float(digits)):
        raise _Unreadable
    return value


def _whole(digits: str) -> int:
    if len(digits) > _LONGEST_NUMBER:
        raise _Unreadable
    return int(digits)


def _unreadable(text: str) -> tuple[str, int]:
    """The cause and position of a repeated field or an unusable number, which the parser's hooks cannot tell."""
    fields: list[set[str]] = []
    for token in _TOKEN.finditer(text):
        if token["brace"] == "{":
            fields.append(set())
        elif token["brace"]:
            fields.pop()
        elif token["colon"]:
            if (name := json.loads(token["text"])) in fields[-1]:
                return tr("the field “{field}” is given twice").format(field=name), token.start()
            fields[-1].add(name)
        elif digits := token["number"]:
            try:
                (_whole if digits.lstrip("-").isdigit() else _finite)(digits)
            except _Unreadable:
                return tr("“{text}” is not a usable number").format(text=digits[:_LONGEST_NUMBER]), token.start()
    raise AssertionError("the parser and this scan disagree")


def _line_and_column(text: str, position: int) -> str:
    line, column = text.count("\n", 0, position) + 1, position - text.rfind("\n", 0, position)
    return tr("line {line}, column {column}").format(line=line, column=column)


def _deeper_than(data: dict[str, Any], depth: int) -> bool:
    level: list[Any] = [data]
    for _ in range(depth):
        children = (each.values() if type(each) is dict else each for each in level)
        level = [child for group in children for child in group if type(child) in (dict, list)]
    return bool(level)
