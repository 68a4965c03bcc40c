"""Builds the Windows setup program and the portable zip into dist/: python3 packaging/build_windows.py"""

import re
from pathlib import Path

import identity
from bootstrap import say
from linking import left_to_the_system
from runtime import PYTHON, WINDOWS, lay_out
from toolbox import BUILD, TEMPLATES, VERSION, Failure, emptied, fill, kilobytes, main, make_zip, publish, require, run

SETUP = f"Carambola-{VERSION}-windows-x64-setup.exe"
PORTABLE = f"Carambola-{VERSION}-windows-x64-portable.zip"
MOST_MEGABYTES = 60

_COMPILER, _RESOURCE_COMPILER = "x86_64-w64-mingw32-gcc", "x86_64-w64-mingw32-windres"
_LIBRARY = f"python{PYTHON.replace('.', '')}"
_IN_WINDOWS_10 = re.compile(
    r"(api-ms-win-.*|advapi32|authz|bcrypt|bcryptprimitives|comdlg32|d3d9|d3d11|d3d12|dwmapi|dwrite|dxgi|gdi32|imm32"
    r"|kernel32|mpr|msvcrt|netapi32|ntdll|ole32|oleaut32|setupapi|shell32|shlwapi|user32|userenv|uxtheme|version|winmm"
    r"|ws2_32|wtsapi32|d3dcompiler_47|iphlpapi|pdh|powrprof|psapi|uiautomationcore)\.dll|winspool\.drv",
    re.IGNORECASE,
)


def build() -> None:
    require({"makensis": "nsis", "zip": "zip", "convert": "imagemagick", _COMPILER: "gcc-mingw-w64-x86-64-win32"})
    stage = emptied(BUILD / "windows")
    program = stage / "Carambola"
    lay_out(WINDOWS, program / "runtime")
    # With this file, Python ignores the registry and the environment, and so any other Python.
    (program / f"runtime/{_LIBRARY}._pth").write_text("Lib\nDLLs\nLib\\site-packages\n")
    (stage / "carambola.ico").write_bytes(identity.ico({size: identity.png(size) for size in identity.SIZES}))
    numbers = [*re.findall(r"\d+", VERSION), "0", "0"][:3]
    _make_launchers(stage, program, numbers)
    if lacking := sorted(name for name in left_to_the_system(program) if not _IN_WINDOWS_10.fullmatch(name)):
        raise Failure(f"these are needed, and neither bundled nor known to come with Windows: {', '.join(lacking)}")
    _draw_side_picture(stage)
    script = fill(
        "setup.nsi",
        stage / "setup.nsi",
        setup=SETUP,
        numbers=".".join(numbers),
        kilobytes=kilobytes(program),
        imported="\n  ".join(f"!insertmacro ${{ACTION}} {ending}" for ending in identity.IMPORTED),
    )
    say("Compressing the setup program, which takes a minute or two...")
    say(run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", script, LC_ALL="C.UTF-8").strip())
    publish(stage / SETUP, MOST_MEGABYTES)
    fill("portable.txt", program / "portable.txt")
    publish(make_zip(program, stage / PORTABLE))


def _draw_side_picture(stage: Path) -> None:
    """NSIS takes only the old kind of bitmap."""
    (stage / "logo.png").write_bytes(identity.png(240))
    run(
        *("convert", "-size", "328x628", "xc:#06352d", stage / "logo.png", "-gravity", "north", "-geometry", "+0+72"),
        *("-composite", "-alpha", "off", "-type", "TrueColor", f"BMP3:{stage / 'side.bmp'}"),
    )


def _make_launchers(stage: Path, program: Path, numbers: list[str]) -> None:
    fill("launcher.manifest", stage / "launcher.manifest")
    fill("launcher.rc", stage / "launcher.rc", numbers=",".join(numbers))
    run(_RESOURCE_COMPILER, "launcher.rc", "resources.o", cwd=stage)
    for name, kind in (("Carambola.exe", "-mwindows"), ("carambola-console.exe", "-mconsole")):
        run(
            *(_COMPILER, "-Os", "-s", "-Wall", "-Werror", "-municode", kind, f'-DPYTHON_DLL=L"{_LIBRARY}.dll"'),
            *("-o", program / name, TEMPLATES / "launcher.c", stage / "resources.o"),
        )


if __name__ == "__main__":
    main(build)
