"""A stand-in for a user's computer: a minimal Debian root with no network, and a screen."""

import os
import shlex
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TypeVar

from bootstrap import say
from toolbox import BUILD, Failure, cached, emptied, remove, require, run

PATIENCE_SECONDS = 180
_USER = 1000
_PATH = "PATH=/usr/sbin:/usr/bin"
_TOOLS = {
    "debootstrap": "debootstrap",
    "Xvfb": "xvfb",
    "openbox": "openbox",
    "xdotool": "xdotool",
    "import": "imagemagick",
    "pdftotext": "poppler-utils",
    "unzip": "unzip",
    "ip": "iproute2",
}
T = TypeVar("T")


def check(holds: object, fault: str) -> None:
    if not holds:
        raise Failure(fault)


def wait_for(what: str, look: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        check(time.monotonic() < deadline, f"gave up waiting for {what}.")
        time.sleep(0.3)
    return found


class Screen:
    def __init__(self, display: str, pictures: Path) -> None:
        self.display = display
        self.pictures = pictures

    @contextmanager
    def showing(self, command: Sequence[str]) -> Iterator["subprocess.Popen[bytes]"]:
        with running(command, self.pictures / "programs.log") as process:
            try:
                yield process
            except (Failure, subprocess.SubprocessError):
                self.photograph("failure")
                say(f"The last picture and the log are in {self.pictures}")
                raise

    def do(self, *words: str | int) -> str:
        return run("xdotool", *map(str, words), DISPLAY=self.display).strip()

    def front_title(self) -> str:
        command, environment = ["xdotool", "getactivewindow", "getwindowname"], os.environ | {"DISPLAY": self.display}
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=False).stdout.strip()

    def wait_for_window(self, title: str, picture: str = "") -> None:
        wait_for(f"a window called “{title}”", lambda: title in self.front_title())
        self.settle()
        if picture:
            self.photograph(picture)

    def wait_for_another(self, picture: str, *action: str | int) -> None:
        """Does something that brings another window to the front."""
        before = self.front_title()
        self.do(*action)
        wait_for(f"the window after “{before}”", lambda: self.front_title() not in ("", before))
        self.settle()
        self.photograph(picture)

    def settle(self) -> None:
        """Until the screen has stopped changing, or long enough if it never does."""
        seen: list[str] = []
        while len(seen) < 12 and (not seen or seen.count(seen[-1]) < 3):
            time.sleep(0.4)
            seen.append(run("import", "-window", "root", "-format", "%#", "info:", DISPLAY=self.display))

    def photograph(self, name: str) -> None:
        number = len(list(self.pictures.glob("*.png"))) + 1
        run("import", "-window", "root", self.pictures / f"{number:02}-{name}.png", DISPLAY=self.display)


class Root:
    def __init__(self, folder: Path, display: str = "") -> None:
        self.folder = folder
        self.offline = ["unshare", "--net"]
        """Put before a command, it leaves it no way out of the machine."""
        self.home = folder / "home/player"
        self.environment = {"HOME": "/home/player", "USER": "player", "LANG": "C.UTF-8", "DISPLAY": display}

    def as_root(self, *command: str) -> str:
        for name in ("resolv.conf", "hosts"):
            shutil.copyfile(Path("/etc", name), self.folder / "etc" / name)
        return run(*self._entering([], [_PATH, "DEBIAN_FRONTEND=noninteractive", *command]))

    def install(self, *packages: str) -> None:
        self.as_root("apt-get", "update", "-qq")
        self.as_root("apt-get", "install", "-qq", "--reinstall", "--no-install-recommends", *packages)

    def as_user(self, *command: str) -> list[str]:
        """The whole command line that runs it as an ordinary user, with no network."""
        settings = [f"{name}={value}" for name, value in self.environment.items()]
        user = [f"--userspec={_USER}:{_USER}"]
        return [*self.offline, *self._entering(user, ["--chdir=/home/player", _PATH, *settings, *command])]

    def hand_over(self) -> None:
        run("chown", "-hR", f"{_USER}:{_USER}", self.home)

    def _entering(self, chroot: list[str], command: list[str]) -> list[str]:
        """The mounts are private to the command, so deleting the root can never reach through them."""
        root = shlex.quote(str(self.folder))
        mounts = (f"mount --rbind {each} {root}{each}" for each in ("/dev", "/proc", "/tmp/.X11-unix"))
        enter = shlex.join(["exec", "chroot", *chroot, str(self.folder), "env", "-i", *command])
        return ["unshare", "--mount", "sh", "-c", " && ".join([*mounts, enter])]


@contextmanager
def machine(name: str, release: str, packages: Sequence[str] = ()) -> Iterator[tuple[Root, Screen]]:
    """The root is a fresh copy each time, and is left in place after a failure."""
    check(os.geteuid() == 0, "this makes a chroot, so run it with sudo.")
    require(_TOOLS)

    def bootstrap(folder: Path) -> None:
        run("debootstrap", "--variant=minbase", release, folder)
        (folder / "tmp/.X11-unix").mkdir()
        Root(folder).as_root("useradd", "--create-home", "--uid", str(_USER), "player")
        if packages:
            Root(folder).install(*packages)
        Root(folder).as_root("apt-get", "clean")

    with _screen(emptied(BUILD / "smoke" / name)) as screen:
        folder = BUILD / "smoke" / f"{name}-root"
        remove(folder)
        run("cp", "--archive", cached(f"root-{name}", [release, *packages], bootstrap), folder)
        root = Root(folder, screen.display)
        with _loopback_only() as root.offline:
            yield root, screen
        remove(folder)


@contextmanager
def running(command: Sequence[str], log: Path) -> Iterator["subprocess.Popen[bytes]"]:
    """Through a pipe, because Python under Wine cannot write straight to a file."""
    with log.open("ab") as file:
        copier = subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=file)
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=copier.stdin, stderr=copier.stdin)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@contextmanager
def _loopback_only() -> Iterator[list[str]]:
    """One network for all the commands, so that one can serve another. Gives the words that enter it."""
    command = ["unshare", "--net", "sh", "-c", "ip link set lo up && echo ready && exec cat"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as keeper:
        check(keeper.stdout and keeper.stdout.readline(), "the private network could not be made.")
        yield ["nsenter", f"--net=/proc/{keeper.pid}/ns/net"]


@contextmanager
def _screen(pictures: Path) -> Iterator[Screen]:
    display = f":{next(number for number in count(67) if not Path(f'/tmp/.X{number}-lock').exists())}"
    log = pictures / "screen.log"
    with running(["Xvfb", display, "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"], log):
        wait_for("the screen", Path(f"/tmp/.X11-unix/X{display[1:]}").exists)
        with running(["env", f"DISPLAY={display}", "openbox"], log):
            yield Screen(display, pictures)
