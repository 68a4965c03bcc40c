# /// script
# requires-python = ">=3.11"
# dependencies = ["macholib==1.16.4", "ziglang==0.15.2"]
# ///
"""Builds the Apple Silicon app into dist/, and checks it without running it.

python3 packaging/bootstrap.py uv run packaging/build_macos.py
"""

import os
import plistlib
import sys
from collections.abc import Iterator
from pathlib import Path

import identity
import mach_o
from bootstrap import say
from linking import binaries_under
from runtime import MACOS, OLDEST_MACOS, PYTHON, lay_out
from signatures import sign_app, signature_holds
from toolbox import BUILD, TEMPLATES, VERSION, Failure, emptied, fill, main, make_zip, publish, require, run

ZIP = f"Carambola-{VERSION}-macos-arm64-untested.zip"
_DOCUMENT = "org.carambola.document"
_OLDEST = "{}.{}".format(*OLDEST_MACOS)

INFO = {
    "CFBundleName": "Carambola",
    "CFBundleIdentifier": "org.carambola.Carambola",
    "CFBundleExecutable": "Carambola",
    "CFBundleIconFile": "Carambola.icns",
    "CFBundlePackageType": "APPL",
    "CFBundleInfoDictionaryVersion": "6.0",
    "CFBundleVersion": VERSION,
    "CFBundleShortVersionString": VERSION,
    "CFBundleDevelopmentRegion": "en",
    "CFBundleLocalizations": ["en", "es"],
    "LSMinimumSystemVersion": _OLDEST,
    "LSApplicationCategoryType": "public.app-category.board-games",
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Carambola match or event",
            "CFBundleTypeRole": "Editor",
            "CFBundleTypeIconFile": "Carambola.icns",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_DOCUMENT],
        },
        {
            "CFBundleTypeName": "Team, situation or results",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Alternate",
            "CFBundleTypeExtensions": list(identity.IMPORTED),
        },
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _DOCUMENT,
            "UTTypeDescription": "Carambola match or event",
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {"public.filename-extension": ["carambola"]},
        }
    ],
}


def build() -> None:
    require({"zip": "zip"})
    stage = emptied(BUILD / "macos")
    folder = stage / "Carambola"
    contents = folder / "Carambola.app/Contents"
    # Python looks for its library upwards from the program, so Contents is its prefix.
    lay_out(MACOS._replace(needs=mach_o.needs), contents)
    _make_launcher(contents)
    (contents / "Info.plist").write_bytes(plistlib.dumps(INFO))
    pictures = {code: identity.png(size) for code, size in identity.APPLE_SIZES.items()}
    (emptied(contents / "Resources") / "Carambola.icns").write_bytes(identity.icns(pictures))
    fill("macos.txt", folder / "README - LEEME.txt", oldest=OLDEST_MACOS[0])
    binaries = binaries_under(contents)
    for binary in binaries:
        _drop_intel_part(binary)
    sign_app(contents)
    if found := [
        f"{binary.relative_to(contents)} {fault}" for binary in binaries for fault in faults(binary, contents)
    ]:
        raise Failure("\n".join(["the app would not start:", *found]))
    say(f"{len(binaries)} binaries are arm64, signed, fit for macOS {_OLDEST} and find their libraries. None was run.")
    publish(make_zip(folder, stage / ZIP))


def faults(binary: Path, contents: Path) -> Iterator[str]:
    code = mach_o.Binary(binary)
    if not code.data:
        yield "has no arm64 code"
        return
    if not signature_holds(code):
        yield "has no valid signature"
    if (oldest := code.oldest_system()) > OLDEST_MACOS:
        yield "needs macOS {}.{}".format(*oldest)
    # The launcher's search path serves whatever it loads.
    folders = [*code.search_paths(), str(contents / "lib")]
    for library in code.libraries():
        places = (library.replace("@rpath", each).replace("@loader_path", str(binary.parent)) for each in folders)
        bundled = any(Path(each).is_file() and Path(os.path.normpath(each)).is_relative_to(contents) for each in places)
        if not bundled and not library.startswith(("/usr/lib/", "/System/Library/")):
            yield f"cannot find {library}"


def _make_launcher(contents: Path) -> None:
    run(
        *(sys.executable, "-m", "ziglang", "cc", "-target", f"aarch64-macos.{_OLDEST}", "-Os", "-Wall", "-Werror"),
        *("-o", emptied(contents / "MacOS") / "Carambola", TEMPLATES / "launcher-macos.c"),
        *(contents / f"lib/libpython{PYTHON}.dylib", "-Wl,-rpath,@executable_path/../lib", "-s"),
    )


def _drop_intel_part(binary: Path) -> None:
    part = mach_o.Binary(binary).data
    if 0 < len(part) < binary.stat().st_size:
        binary.unlink()
        binary.write_bytes(part)
        binary.chmod(0o755)


if __name__ == "__main__":
    main(build)
