"""Tries the setup program and the portable zip under Wine 10, in a Debian 13 root. Wine 8 lacks what Qt needs."""

import subprocess

from bootstrap import say
from build_windows import PORTABLE, SETUP
from runtime import WINDOWS, conda_packages
from smoke_machine import PATIENCE_SECONDS, Root, Screen, check, machine, wait_for
from smoke_use import Copy, bring, use_commands, use_portable, use_window
from toolbox import VERSION, copy, files_under, main, run

_PACKAGES = ("wine", "wine64", "fonts-liberation", "fonts-dejavu-core", "locales-all")
_USER = ".wine/drive_c/users/player"
_INSTALLED = f"{_USER}/AppData/Local/Programs/Carambola"
_SHORTCUT = f"{_USER}/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Carambola.lnk"
_FILE_TYPES = r"HKCU\Software\Classes"
_HOME = "Z:\\home\\player\\"
# Windows does not come with the C++ libraries, so Wine's own must not stand in for missing ones.
_OVERRIDES = "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;vcruntime140,vcruntime140_1,msvcp140,msvcp140_1=n"


def smoke() -> None:
    with machine("windows", "trixie", _PACKAGES) as (root, screen):
        root.environment |= {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": _OVERRIDES, "LANG": "es_ES.UTF-8"}
        bring(root, SETUP, PORTABLE)
        # One server for the whole run, whose helpers do not hold each command's output open.
        with screen.showing(root.as_user("sh", "-c", "mkdir .wine; wineserver -p; wineboot")) as boot:
            boot.wait(PATIENCE_SECONDS)
        try:
            _use_microsofts_c_library(root)
            _try_everything(root, screen)
        finally:
            subprocess.call(root.as_user("wineserver", "-k"))
        say(f"Look at the pictures in {screen.pictures}")


def _use_microsofts_c_library(root: Root) -> None:
    """It is part of Windows, and Wine's imitation lacks the complex numbers that NumPy uses."""
    package = conda_packages(WINDOWS._replace(packages=("ucrt=10.0.26100.0",)))["ucrt"]
    target = root.home / ".wine/drive_c/windows/system32/ucrtbase.dll"
    target.unlink()
    copy(package / target.name, target)
    root.environment["WINEDLLOVERRIDES"] += ";ucrtbase=n,b"


def _try_everything(root: Root, screen: Screen) -> None:
    folder = root.home / _INSTALLED
    _click_through_setup(root, screen)
    check("Carambola.Import" in _registry(root), "Carambola is not offered under “Open with”.")
    installed = files_under(folder)
    window, console = (["wine", f"{_INSTALLED}/{name}.exe"] for name in ("Carambola", "carambola-console"))
    app = Copy(root, screen, window, console, root.home / _USER / "AppData/Roaming/Carambola", _HOME)
    use_commands(app)
    use_window(app)

    # Windows merges a user's file types with the machine's, and Wine does not.
    run(*root.as_user("wine", "reg", "copy", _FILE_TYPES, "HKCR", "/s", "/f"))
    with app.opened(f"{_HOME}skirmish año 1.carambola", start=["wine", "start", "/wait"]):
        screen.wait_for_window("– Carambola", "double-click")
        check(subprocess.call(root.as_user("wine", SETUP, "/S")) == 2, "setup ran while the program was open.")
    data = app.kept()
    run(*root.as_user("touch", f"{_INSTALLED}/runtime/Lib/stale.py"))
    run(*root.as_user("wine", SETUP, "/S"))
    check(files_under(folder) == installed, "installing again left other files than the first time.")
    check(VERSION in app.ask("--version") and app.kept() == data, "installing again changed the data.")
    run(*root.as_user("wine", "reg", "add", rf"{_FILE_TYPES}\.csv\OpenWithProgids", "/v", "Neighbour", "/f"))
    run(*root.as_user("wine", f"{_INSTALLED}/Uninstall.exe", "/S"))
    wait_for("the uninstaller to empty the registry", lambda: "Carambola." not in _registry(root))
    check(not folder.exists() and not (root.home / _SHORTCUT).exists(), "uninstalling left files.")
    check("Neighbour" in _registry(root), "uninstalling took another program out of “Open with”.")
    check(app.kept() == data, "uninstalling changed the data.")
    say("Installing again and uninstalling keep the data, and leave nothing else.")

    run(*root.as_user("mkdir", "lápiz USB"))
    run("unzip", "-q", root.home / PORTABLE, "-d", root.home / "lápiz USB")
    root.hand_over()
    program = ["wine", "lápiz USB/Carambola/Carambola.exe"]
    use_portable(Copy(root, screen, program, program, root.home / "lápiz USB/Carambola/data", _HOME))


def _click_through_setup(root: Root, screen: Screen) -> None:
    with screen.showing(root.as_user("wine", SETUP)) as setup:
        screen.wait_for_window("Instalación de Carambola", "setup")
        screen.do("key", "Return")
        wait_for("the Start-menu entry", (root.home / _SHORTCUT).is_file)
        screen.settle()
        screen.photograph("setup-finished")
        screen.do("key", "space", "Return")  # without "Open Carambola now"
        check(setup.wait(PATIENCE_SECONDS) == 0, "setup failed.")


def _registry(root: Root) -> str:
    return run(*root.as_user("wine", "reg", "query", r"HKCU\Software", "/s"))


if __name__ == "__main__":
    main(smoke)
