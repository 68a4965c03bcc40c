"""Which libraries a program loads, for all three systems' binaries."""

import re
from collections.abc import Iterable
from pathlib import Path

import mach_o
from toolbox import files_under, run

_MARKS = (b"\x7fELF", b"MZ\x90\0", b"MZx\0", mach_o.THIN, mach_o.UNIVERSAL)


def binaries_under(folder: Path) -> list[Path]:
    return [path for path in files_under(folder) if _mark(path) in _MARKS]


def needs(binary: Path) -> set[str]:
    """File names, without their folders."""
    if _mark(binary) in (mach_o.THIN, mach_o.UNIVERSAL):
        part = mach_o.arm64_part(binary.read_bytes())
        return {Path(name).name for name in mach_o.libraries(part)} if part else set()
    return set(re.findall(r"^\s*(?:NEEDED|DLL Name:)\s+(\S+)$", run("objdump", "-p", binary, LC_ALL="C"), re.MULTILINE))


def reached(roots: Iterable[Path], libraries: Iterable[Path]) -> set[Path]:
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
