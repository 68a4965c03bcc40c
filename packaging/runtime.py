"""Lays out Python, the locked libraries and Carambola for any of the three systems, all from Linux."""

import json
import os
import shutil
import sys
import zipfile
from pathlib import Path
from typing import NamedTuple

from bootstrap import CHECKOUT, find_uv
from linking import Needs, needs
from pruning import matching, prune
from toolbox import BUILD, PACKAGING, Failure, cached, copy, emptied, files_under, fill, remove, require, run

PYTHON = "3.11"
OLDEST_MACOS = (12, 0)


class System(NamedTuple):
    conda: str
    wheels: str
    packages: tuple[str, ...]
    """conda-forge's Python and the libraries that its kept modules load."""
    files: dict[str, str]
    """A pattern in those packages, and the runtime's folder for what it matches."""
    standard_library: str = f"lib/python{PYTHON}"
    extensions: str = f"lib/python{PYTHON}/lib-dynload"
    needs: Needs = needs

    def site_packages(self, runtime: Path) -> Path:
        return runtime / self.standard_library / "site-packages"


WINDOWS = System(
    "win-64",
    "x86_64-pc-windows-msvc",
    (
        *("python=3.11.16=hb12b558_0_cpython", "vc14_runtime=14.51.36247", "bzip2=1.0.8", "libexpat=2.8.1"),
        *("libffi=3.7.0", "liblzma=5.8.3", "libzlib=1.3.2"),
    ),
    {
        **dict.fromkeys(("python3*.dll", "vcruntime140.dll", "vcruntime140_1.dll", "zlib.dll"), "."),
        **dict.fromkeys(("DLLs/*.pyd", "Library/bin/ffi*.dll", "Library/bin/lib*.dll"), "DLLs"),
    },
    "Lib",
    "DLLs",
)
LINUX = System(
    "linux-64",
    "x86_64-manylinux_2_28",
    (
        *("python=3.11.17=h5f976f7_2_cpython", "bzip2=1.0.8", "libexpat=2.8.5", "libffi=3.7.0", "liblzma=5.8.3"),
        "libzlib=1.3.2",
    ),
    {f"bin/python{PYTHON}": "bin", "lib/lib*.so.?": "lib", "lib/libbz2.so.1.0": "lib"},
)
MACOS = System(
    "osx-arm64",
    "aarch64-apple-darwin",
    (
        *("python=3.11.15=h8561d8f_0_cpython", "bzip2=1.0.8", "libexpat=2.7.5", "libffi=3.5.2", "liblzma=5.8.3"),
        "libzlib=1.3.2",
    ),
    {f"lib/lib{name}.dylib": "lib" for name in (f"python{PYTHON}", "bz2", "expat.1", "ffi.8", "lzma.5", "z.1")},
)
_NO_MICROMAMBA = """micromamba fetches the Python that goes in the installers, and it is not on the PATH.
It is a single file: download micromamba-linux-64 from https://github.com/mamba-org/micromamba-releases/releases,
then run:

    sudo install micromamba-linux-64 /usr/local/bin/micromamba
"""


def lay_out(system: System, runtime: Path) -> None:
    """Its files are hard links into the cache: replace one, but never write in it."""
    require({"objdump": "binutils"})
    recipe = [CHECKOUT / "uv.lock", *(PACKAGING / f"{name}.py" for name in ("runtime", "pruning", "linking"))]
    base = cached(f"runtime-{system.conda}", recipe, lambda folder: _make_base(system, folder))
    shutil.copytree(base, runtime, copy_function=os.link, dirs_exist_ok=True)
    own = emptied(BUILD / f"carambola-{system.conda}")
    run(find_uv(), "build", "--quiet", "--wheel", "--python", sys.executable, "--out-dir", own, cwd=CHECKOUT)
    with zipfile.ZipFile(next(own.glob("*.whl"))) as wheel:
        wheel.extractall(own / "files")
    _compile(own / "files")
    _gather_licences(system, system.site_packages(base), own / "files/carambola_resources/licences")
    shutil.copytree(own / "files", system.site_packages(runtime), dirs_exist_ok=True)


def conda_packages(system: System) -> dict[str, Path]:
    """Each as it was downloaded. Installing rewrites paths inside binaries, which breaks a Mac's signatures."""

    def create(folder: Path) -> None:
        if not shutil.which("micromamba"):
            raise Failure(_NO_MICROMAMBA)
        folder.rmdir()
        run(
            *("micromamba", "create", "--yes", "--quiet", "--no-deps", "--prefix", folder, "--platform", system.conda),
            *("--override-channels", "--channel", "conda-forge", *system.packages),
            MAMBA_ROOT_PREFIX=str(BUILD / "cache/conda"),
            CONDA_PKGS_DIRS=str(BUILD / "cache/conda/pkgs"),
            CONDA_OVERRIDE_OSX=str(OLDEST_MACOS[0]),
        )

    installed = cached(f"{system.packages[0].partition('=')[0]}-{system.conda}", [str(BUILD), *system.packages], create)
    records = (json.loads(path.read_bytes()) for path in installed.glob("conda-meta/*.json"))
    return {each["name"]: Path(each["extracted_package_dir"]) for each in records if each["name"] != "pip"}


def _make_base(system: System, runtime: Path) -> None:
    packages = conda_packages(system)
    library = packages["python"] / system.standard_library
    for path in files_under(library):
        if "__pycache__" not in path.parts:
            copy(path, runtime / system.standard_library / path.relative_to(library))
    for package in packages.values():
        for pattern, place in system.files.items():
            for path in package.glob(pattern):
                copy(path, runtime / place / path.name)
    wheels = _locked_libraries(system)
    prune(runtime / system.standard_library, runtime / system.extensions, wheels, system.needs)
    for path in files_under(wheels):
        copy(path, system.site_packages(runtime) / path.relative_to(wheels))
    remove(wheels)
    _compile(runtime / system.standard_library)


def _locked_libraries(system: System) -> Path:
    folder, uv = emptied(BUILD / f"wheels-{system.conda}"), find_uv()
    locked = folder.with_suffix(".txt")
    locked.write_text(run(uv, "export", "--quiet", "--frozen", "--no-dev", "--no-emit-project", cwd=CHECKOUT))
    run(
        *(uv, "pip", "install", "--quiet", "--python", sys.executable, "--target", folder, "--requirements", locked),
        *("--python-platform", system.wheels, "--python-version", PYTHON, "--only-binary", ":all:"),
        *("--require-hashes", "--no-deps"),
        MACOSX_DEPLOYMENT_TARGET="{}.{}".format(*OLDEST_MACOS),
    )
    return folder


def _compile(folder: Path) -> None:
    """Without bytecode, starting takes twice as long. This kind does not depend on dates, which installers change."""
    python = conda_packages(LINUX)["python"] / f"bin/python{PYTHON}"
    run(
        *(python, "-I", "-B", "-m", "compileall", "-q", "-f", "--invalidation-mode", "unchecked-hash"),
        *("-s", folder, folder),
        LD_LIBRARY_PATH=":".join(str(package / "lib") for package in conda_packages(LINUX).values()),
    )


def _gather_licences(system: System, libraries: Path, target: Path) -> None:
    sources = {
        package.name.rpartition("-")[0]: package / "info/licenses" for package in conda_packages(system).values()
    }
    sources |= {path.stem: path for path in libraries.glob("*.dist-info")}
    for name, source in sources.items():
        for path in matching(source, ("**/[Ll][Ii][Cc][Ee][Nn]*", "**/COPYING*")):
            if path.is_file():
                parts = [part for part in path.relative_to(source).parts if part != "licenses"]
                ending = "" if path.suffix.lower() in (".txt", ".rtf", ".docx") else ".txt"
                copy(path, target / name / f"{'-'.join(parts)}{ending}")
    # Qt's wheels carry no licence text.
    qt = next(libraries.glob("shiboken6-*.dist-info")).stem.partition("-")[2]
    for name in ("LGPL-3", "GPL-3"):
        copy(Path("/usr/share/common-licenses", name), target / f"Qt-PySide6-Shiboken-{qt}" / f"{name}.txt")
    fill("licences.txt", target / "README.txt", qt=qt)
