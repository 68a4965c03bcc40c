"""Sets Carambola up on a machine that has only Python, then runs or tests it.

python3 packaging/bootstrap.py run [ARGUMENTS]    open the window, or run any `carambola` command
python3 packaging/bootstrap.py test [ARGUMENTS]   run the tests; arguments go to pytest
python3 packaging/bootstrap.py uv ARGUMENTS       run uv, such as `uv build`
"""

import ctypes
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)
UV = "uv>=0.9,<1"

# Each library that Qt loads, and its package for apt-get, dnf and pacman.
LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
}
WINDOW_LIBRARIES = {
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
}
FONT = ("fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu")
INSTALLERS = (
    "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends",
    "dnf install -y",
    "pacman -S --needed --noconfirm",
)


def program(environment: Path, name: str) -> Path:
    return environment / "Scripts" / f"{name}.exe" if os.name == "nt" else environment / "bin" / name


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install_system_libraries(*, window: bool) -> None:
    """Installs what is missing as root or with sudo that asks no password; otherwise prints the command."""
    missing = {name: packages for name, packages in (LIBRARIES | WINDOW_LIBRARIES).items() if not loads(name)}
    if not any(path.is_file() for path in Path("/usr/share/fonts").rglob("*.[ot]t[fc]")):
        missing["a font"] = FONT
    if not missing:
        return
    needed = window or bool(missing.keys() - WINDOW_LIBRARIES.keys())
    advice = f"Qt needs these, from your system's packages: {', '.join(missing)}"
    for place, installer in enumerate(INSTALLERS):
        if shutil.which(installer.split()[0]):
            command = " ".join([installer, *sorted({packages[place] for packages in missing.values()})])
            as_root = [] if os.geteuid() == 0 else ["sudo", "-n"] if shutil.which("sudo") else None
            if as_root is not None and subprocess.call([*as_root, "sh", "-c", command], stdout=sys.stderr) == 0:
                return
            advice = f"Qt needs some system libraries. Install them, then try again:\n\n    sudo sh -c '{command}'\n"
            break
    if needed:
        sys.exit(advice)


def find_uv() -> str:
    """The one on the PATH, or a copy kept in an environment of its own, where syncing cannot remove it."""
    if found := shutil.which("uv"):
        return found
    home = CHECKOUT / ".bootstrap"
    if not program(home, "uv").exists():
        say("Fetching uv, which installs everything else...")
        try:
            venv.create(home, with_pip=True, clear=True, symlinks=os.name != "nt")
        except (subprocess.CalledProcessError, SystemExit):
            sys.exit("This Python cannot make environments. On Debian or Ubuntu: sudo apt-get install python3-venv")
        subprocess.check_call([program(home, "python"), "-m", "pip", "install", "-q", UV], stdout=sys.stderr)
    return str(program(home, "uv"))


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Carambola needs Python 3.11 or later.")
    task, rest = arguments[0] if arguments else "", arguments[1:]
    if task not in ("run", "test", "uv"):
        sys.exit(__doc__)
    if task == "uv":
        return subprocess.call([find_uv(), *rest], cwd=CHECKOUT)
    if sys.platform == "linux":
        install_system_libraries(window=task == "run")
    environment = CHECKOUT / ".venv"
    sync = [find_uv(), "sync", "--frozen", "--compile-bytecode", "--quiet"]
    if not environment.exists():
        say("Installing into .venv; the first time takes a minute...")
        sync += ["--python", sys.executable]
    if task == "run":
        sync += ["--no-dev", "--inexact"]
    subprocess.check_call(sync, cwd=CHECKOUT, env=os.environ | {"UV_PROJECT_ENVIRONMENT": str(environment)})
    if task == "run":
        return subprocess.call([program(environment, "carambola"), *rest])
    return subprocess.call([program(environment, "python"), "-m", "pytest", *rest], cwd=CHECKOUT)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except subprocess.CalledProcessError:
        sys.exit("The set-up failed, as shown above. It needs the internet the first time.")
