"""Keeps PySide and pydantic from loading their tools for developers, which would be a fifth of a start.

Should a later version of either need one of them after all, it is loaded then.
"""

import builtins
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

_PYSIDE_TOOLS = "shibokensupport.signature.lib"
_STUB_WRITERS = (f"{_PYSIDE_TOOLS}.pyi_generator", f"{_PYSIDE_TOOLS}.enum_sig")
_PLUGIN_LOADER = "pydantic.plugin._loader"


class StandIn(ModuleType):
    """Takes a module's place until something that it was not given is asked of it."""

    def __init__(self, name: str, **given: object) -> None:
        super().__init__(name)
        vars(self).update(given, __spec__=ModuleSpec(name, None))

    def __getattr__(self, attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), attribute)


def skip_pydantic_plugins() -> None:
    """Looking for some would read every package's metadata."""
    sys.modules.setdefault(_PLUGIN_LOADER, StandIn(_PLUGIN_LOADER, get_plugins=tuple))


def import_pyside() -> None:
    """Without its writer of type stubs, which it compiles at every start, and without its import hook.

    The hook serves `from __feature__ import`, which is not used here, by reading the source of every later import.
    """
    plain_import = builtins.__import__

    def import_with_stand_ins(name: str, *rest: Any, **named: Any) -> ModuleType:
        if name == _PYSIDE_TOOLS:  # no sooner, for PySide begins by forgetting these modules
            for writer in _STUB_WRITERS:
                sys.modules.setdefault(writer, StandIn(writer))
        return plain_import(name, *rest, **named)

    builtins.__import__ = import_with_stand_ins
    try:
        import_module("PySide6")
    finally:
        builtins.__import__ = plain_import
