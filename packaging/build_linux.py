"""Builds the .deb and the portable tarball into dist/: python3 packaging/build_linux.py"""

import os
import re
import shutil
from pathlib import Path

import identity
from linking import binaries_under, left_to_the_system
from runtime import LINUX, PYTHON, lay_out
from toolbox import BUILD, VERSION, Failure, copy, emptied, files_under, fill, kilobytes, main, publish, require, run

DEB = f"carambola_{VERSION}_amd64.deb"
TARBALL = f"Carambola-{VERSION}-linux-x64-portable.tar.gz"
MOST_MEGABYTES = 90

_GLIBC = (
    "ld-linux-x86-64.so.2",
    "libc.so.6",
    "libdl.so.2",
    "libm.so.6",
    "libpthread.so.0",
    "librt.so.1",
    "libutil.so.1",
)
_IRREGULAR_PACKAGES = {
    "libgcc_s.so.1": "libgcc-s1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
}
_OPTIONAL = ("libqgtk3.so",)
"""Qt does without this plug-in when GTK is missing."""


def build() -> None:
    require({"dpkg-deb": "dpkg", "strip": "binutils"})
    stage = emptied(BUILD / "linux")
    program = stage / "Carambola"
    lay_out(LINUX, program)
    python = program / f"bin/python{PYTHON}"
    run("strip", "-o", stage / "stripped", python)
    (stage / "stripped").replace(python)
    fill("carambola.sh", program / "carambola", python=python.name)
    publish(_deb(program, stage), MOST_MEGABYTES)
    fill("portable.txt", program / "portable.txt")
    run(
        "tar", "--create", "--gzip", "--owner=0", "--group=0", "--sort=name", "--file", TARBALL, program.name, cwd=stage
    )
    publish(stage / TARBALL)


def package_for(library: str) -> str:
    """Debian names a library's package after the library. The smoke test proves each name."""
    if library in _IRREGULAR_PACKAGES:
        return _IRREGULAR_PACKAGES[library]
    name, found, number = library.lower().partition(".so.")
    if not found:
        raise Failure(f"{library} is needed, and is neither bundled nor a system library.")
    return f"{name}-{number}" if name[-1].isdigit() else f"{name}{number}"


def _depends(program: Path) -> str:
    symbols = run("objdump", "-p", *binaries_under(program))
    glibc = max(map(int, re.findall(r"\bGLIBC_2\.(\d+)", symbols)))
    packages = {package_for(name) for name in left_to_the_system(program, but=_OPTIONAL) if name not in _GLIBC}
    return ", ".join([f"libc6 (>= 2.{glibc})", *sorted(packages), "fonts-dejavu-core"])


def _deb(program: Path, stage: Path) -> Path:
    root = stage / "deb"
    share = root / "usr/share"
    shutil.copytree(program, root / "usr/lib/carambola", copy_function=os.link)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/carambola").symlink_to("../lib/carambola/carambola")
    fill("carambola.desktop", share / "applications/carambola.desktop", types=";".join(identity.COMMON_TYPES.values()))
    # Other programs use .cat too, so the weight is below the usual 50.
    globs = "\n    ".join(f'<glob pattern="*.{ending}" weight="40"/>' for ending in identity.BATTLESCRIBE)
    fill("mime.xml", share / "mime/packages/carambola.xml", battlescribe=globs)
    copy(identity.ICON, share / "icons/hicolor/scalable/apps/carambola.svg")
    for size in identity.SIZES:
        (emptied(share / f"icons/hicolor/{size}x{size}/apps") / "carambola.png").write_bytes(identity.png(size))
    licences = LINUX.site_packages(Path("../../../lib/carambola")) / "carambola_resources/licences"
    (emptied(share / "doc/carambola") / "licences").symlink_to(licences)
    sums = run("md5sum", *(path.relative_to(root) for path in files_under(root)), cwd=root)
    fill("control", root / "DEBIAN/control", depends=_depends(program), kilobytes=kilobytes(root))
    (root / "DEBIAN/md5sums").write_text(sums)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--threads-max=1", "--build", root, stage / DEB)
    return stage / DEB


if __name__ == "__main__":
    main(build)
