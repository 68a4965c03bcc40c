"""Reads macOS binaries, to check on Linux what a Mac will check when it loads them."""

from pathlib import Path
from typing import Any

from macholib.mach_o import LC_BUILD_VERSION, LC_RPATH
from macholib.MachO import MachO

ARM64 = 0x0100000C


class Binary:
    """The arm64 part of a file. Each part of a universal binary has its own signature, so it stays valid alone."""

    def __init__(self, path: Path) -> None:
        parts = MachO(str(path), allow_unknown_load_commands=True).headers
        self.header = next((part for part in parts if part.header.cputype == ARM64), None)
        self.data = path.read_bytes()[self.header.offset :][: self.header.size] if self.header else b""

    def commands(self, kind: int) -> list[Any]:
        return [command for load, command, _ in self.header.commands if load.cmd == kind] if self.header else []

    def libraries(self) -> list[str]:
        return [name for _, _, name in self.header.walkRelocatables()] if self.header else []

    def search_paths(self) -> list[str]:
        commands = self.header.commands if self.header else []
        return [text.rstrip(b"\0").decode() for load, _, text in commands if load.cmd == LC_RPATH]

    def oldest_system(self) -> tuple[int, int]:
        version = max((command.minos for command in self.commands(LC_BUILD_VERSION)), default=0)
        return version >> 16, version >> 8 & 0xFF


def needs(binary: Path) -> set[str]:
    """File names, without their folders."""
    return {Path(name).name for name in Binary(binary).libraries()}
