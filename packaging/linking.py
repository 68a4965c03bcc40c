"""Which libraries a program loads. `mach_o.needs` answers for a Mac's binaries."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeAlias

from toolbox import files_under, run

_MARKS = (b"\x7fELF", b"MZ\x90\0", b"MZx\0", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
Needs: TypeAlias = Callable[[Path], set[str]]


def binaries_under(folder: Path) -> list[Path]:
    return [path for path in files_under(folder) if _mark(path) in _MARKS]


def needs(binary: Path) -> set[str]:
    """File names, without their folders."""
    return set(re.findall(r"^\s*(?:NEEDED|DLL Name:)\s+(\S+)$", run("objdump", "-p", binary, LC_ALL="C"), re.MULTILINE))


def reached(roots: Iterable[Path], libraries: Iterable[Path], needs: Needs) -> set[Path]:
    """The roots, and those of the libraries that they load, directly or through each other."""
    waiting, found = list(roots), set(roots)
    unused = set(libraries) - found
    while waiting:
        names = {name.lower() for name in needs(waiting.pop())}
        loaded = {path for path in unused if path.name.lower() in names}
        unused -= loaded
        found |= loaded
        waiting += loaded
    return found


def left_to_the_system(folder: Path, but: Iterable[str] = ()) -> set[str]:
    """What the folder's binaries load and it does not hold, not counting the binaries named in `but`."""
    present = {path.name.lower() for path in folder.rglob("*")}
    wanted = {name for path in binaries_under(folder) if path.name not in but for name in needs(path)}
    return {name for name in wanted if name.lower() not in present}


def _mark(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(4)
