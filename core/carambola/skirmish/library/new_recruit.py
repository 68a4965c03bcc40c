"""New Recruit's JSON rosters. They spell out BattleScribe's XML, and are turned back into it."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from carambola.files.errors import UnusableFile
from carambola.text import tr

_MARKS = (re.compile(r"\A\s*\{"), re.compile(r'"roster"\s*:\s*\{'), re.compile(r'"forces"\s*:'))
_TEXT_ELEMENTS = ("description", "customNotes")


def is_json_roster(text: str) -> bool:
    return all(mark.search(text) for mark in _MARKS)


def as_xml(data: Mapping[str, Any], path: Path) -> Element:
    if not isinstance(data.get("roster"), dict):
        raise UnusableFile(path, tr("this is missing"), "roster")
    return _filled(Element("roster"), data["roster"])


def _filled(element: Element, fields: Mapping[str, Any]) -> Element:
    for name, value in fields.items():
        if isinstance(value, list):
            group, one = SubElement(element, name), re.sub("ies$", "y", name).removesuffix("s")
            group.extend([_filled(Element(one), each) for each in value if isinstance(each, dict)])
        elif isinstance(value, dict):
            _filled(SubElement(element, name), value)
        elif value is not None:
            text = value if isinstance(value, str) else json.dumps(value).removesuffix(".0")
            if name == "$text":
                element.text = text
            elif name in _TEXT_ELEMENTS:
                SubElement(element, name).text = text
            else:
                element.set(name, text)
    return element
