"""What the build and smoke scripts share: folders, tools, the cache and checksums."""

import hashlib
import os
import platform
import runpy
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from string import Template

from bootstrap import CHECKOUT, INSTALLERS, say

PACKAGING = CHECKOUT / "packaging"
TEMPLATES = PACKAGING / "templates"
BUILD = CHECKOUT / "build"
DIST = CHECKOUT / "dist"
VERSION: str = runpy.run_path(str(CHECKOUT / "core/carambola/__init__.py"))["__version__"]
MEGABYTE = 1_000_000


class Failure(Exception):
    """Its text tells the maintainer what is wrong."""


def main(task: Callable[[], None]) -> None:
    started = time.monotonic()
    os.umask(0o022)
    try:
        if (sys.platform, platform.machine()) != ("linux", "x86_64"):
            raise Failure("Every installer is built and tried on Debian or Ubuntu, on x86-64.")
        task()
    except (Failure, subprocess.SubprocessError) as error:
        sys.exit(f"Failed: {error}")
    say(f"Done in {time.monotonic() - started:.0f} s.")


def run(*command: str | Path, cwd: Path | None = None, **environment: str) -> str:
    """Returns what it printed. Its complaints go straight to the terminal."""
    return subprocess.check_output(command, cwd=cwd, env=os.environ | environment, text=True, errors="replace")


def require(tools: Mapping[str, str]) -> None:
    """Each program, and its Debian package. Installs the missing ones if it may, and otherwise gives the command."""
    if missing := sorted({package for tool, package in tools.items() if not shutil.which(tool)}):
        command = " ".join([INSTALLERS[0], *missing])
        as_root = [] if os.geteuid() == 0 else ["sudo", "-n"]
        if not shutil.which((as_root or ["apt-get"])[0]) or subprocess.call([*as_root, "sh", "-c", command]):
            raise Failure(f"some tools are missing. Install them, then try again:\n\n    sudo sh -c '{command}'\n")


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def emptied(folder: Path) -> Path:
    remove(folder)
    folder.mkdir(parents=True)
    return folder


def files_under(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def kilobytes(folder: Path) -> int:
    return sum(path.stat().st_size for path in files_under(folder)) // 1024


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
    target.chmod(0o755 if source.stat().st_mode & 0o100 else 0o644)


def cached(name: str, inputs: Iterable[str | Path], make: Callable[[Path], object]) -> Path:
    """A folder that `make` fills, once for the same texts and file contents. Half-made ones never count."""
    parts = [each.read_bytes() if isinstance(each, Path) else each.encode() for each in inputs]
    key = hashlib.sha256(b"\0".join(parts)).hexdigest()
    folder, stamp = BUILD / "cache" / name, BUILD / "cache" / f"{name}.key"
    if not (folder.is_dir() and stamp.is_file() and stamp.read_text() == key):
        say(f"Preparing {name}...")
        stamp.unlink(missing_ok=True)
        make(emptied(folder))
        stamp.write_text(key)
    return folder


class _Blanks(Template):
    """`@@name`, since shell and NSIS scripts have their own uses for the dollar."""

    delimiter = "@@"


def fill(template: str, target: Path, **values: object) -> Path:
    """A .txt file is written so that any Notepad shows it well."""
    source, plain = TEMPLATES / template, target.suffix == ".txt"
    text = _Blanks(source.read_text(encoding="utf-8")).substitute(values, version=VERSION)
    remove(target)
    copy(source, target)
    target.write_text(text, encoding="utf-8-sig" if plain else "utf-8", newline="\r\n" if plain else "\n")
    return target


def make_zip(folder: Path, target: Path) -> Path:
    """Info-ZIP keeps the links and permissions that a Mac needs."""
    run("zip", "-qryX", target, folder.name, cwd=folder.parent)
    return target


def publish(made: Path, most_megabytes: int | None = None) -> None:
    """Moves it to dist/, and lists the checksum of everything there."""
    size = made.stat().st_size / MEGABYTE
    if most_megabytes is not None and size > most_megabytes:
        raise Failure(f"{made.name} is {size:.1f} MB, over its limit of {most_megabytes} MB.")
    DIST.mkdir(exist_ok=True)
    shutil.move(made, DIST / made.name)
    names = sorted(path.name for path in DIST.iterdir() if path.is_file() and path.name.lower().startswith("carambola"))
    (DIST / "SHA256SUMS").write_text(run("sha256sum", *names, cwd=DIST))
    say(f"dist/{made.name}: {size:.1f} MB")
