"""Tries the .deb and the tarball in a minimal Debian 12 root."""

from bootstrap import say
from build_linux import DEB, TARBALL
from smoke_machine import check, machine
from smoke_use import Copy, bring, use_commands, use_portable, use_window
from toolbox import VERSION, main, require, run


def smoke() -> None:
    require({"desktop-file-validate": "desktop-file-utils"})
    with machine("linux", "bookworm") as (root, screen):
        bring(root, DEB, TARBALL)
        root.install(f"/home/player/{DEB}")
        check(not list(root.folder.glob("usr/bin/python*")), "the root has a Python of its own.")
        run("desktop-file-validate", root.folder / "usr/share/applications/carambola.desktop")
        check((root.folder / "usr/share/doc/carambola/licences/README.txt").is_file(), "the licences are missing.")
        app = Copy(root, screen, ["carambola"], ["carambola"], root.home / ".local/share/carambola")
        use_commands(app)
        use_window(app)

        data = app.kept()
        root.install(f"/home/player/{DEB}", "shared-mime-info")
        check(not root.as_root("dpkg", "--verify", "carambola"), "the installed files are not the package's.")
        types = (root.folder / "usr/share/mime/globs").read_text()
        check("application/x-carambola:*.carambola" in types, "the file type is not registered.")
        check(VERSION in app.ask("--version") and app.kept() == data, "installing again changed the data.")
        root.as_root("apt-get", "purge", "-qq", "carambola")
        left = list((root.folder / "usr").rglob("*carambola*"))
        check(not left and app.kept() == data, f"uninstalling left {left}, or changed the data.")
        say("Installing again and uninstalling keep the data, and leave nothing else.")

        run(*root.as_user("tar", "--extract", "--file", TARBALL))
        program = ["Carambola/carambola"]
        use_portable(Copy(root, screen, program, program, root.home / "Carambola/data"))
        say(f"Look at the pictures in {screen.pictures}")


if __name__ == "__main__":
    main(smoke)
