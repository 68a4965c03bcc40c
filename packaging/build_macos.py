"""Builds the Apple Silicon app into dist/, and checks it without running it: python3 packaging/build_macos.py"""

import os
import plistlib
from collections.abc import Iterator
from pathlib import Path

import identity
import mach_o
from bootstrap import say
from linking import binaries_under
from runtime import MACOS, OLDEST_MACOS, PYTHON, lay_out
from toolbox import BUILD, VERSION, Failure, emptied, fill, main, make_zip, publish, require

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
    # A script has no architecture, so without these macOS asks for Rosetta.
    "LSArchitecturePriority": ["arm64"],
    "LSRequiresNativeExecution": True,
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
    # macOS finds Info.plist from the running binary, so Python goes in Contents/MacOS and Contents is its prefix.
    lay_out(MACOS, contents)
    fill("carambola-macos.sh", contents / "MacOS/Carambola", python=f"python{PYTHON}")
    (contents / "Info.plist").write_bytes(plistlib.dumps(INFO))
    pictures = {code: identity.png(size) for code, size in identity.APPLE_SIZES.items()}
    (emptied(contents / "Resources") / "Carambola.icns").write_bytes(identity.icns(pictures))
    fill("macos.txt", folder / "README - LEEME.txt", oldest=OLDEST_MACOS[0])
    binaries = binaries_under(contents)
    for binary in binaries:
        _drop_intel_part(binary)
    if found := [
        f"{binary.relative_to(contents)} {fault}" for binary in binaries for fault in faults(binary, contents)
    ]:
        raise Failure("\n".join(["the app would not start:", *found]))
    say(f"{len(binaries)} binaries are arm64, signed, fit for macOS {_OLDEST} and find their libraries. None was run.")
    publish(make_zip(folder, stage / ZIP))


def faults(binary: Path, contents: Path) -> Iterator[str]:
    data = mach_o.arm64_part(binary.read_bytes())
    if data is None:
        yield "has no arm64 code"
        return
    if not mach_o.signature_holds(data):
        yield "has no valid signature"
    if (oldest := mach_o.oldest_system(data)) > OLDEST_MACOS:
        yield "needs macOS {}.{}".format(*oldest)
    # The interpreter's search path serves whatever it loads.
    folders = [*mach_o.search_paths(data), str(contents / "lib")]
    for library in mach_o.libraries(data):
        places = (library.replace("@rpath", each).replace("@loader_path", str(binary.parent)) for each in folders)
        bundled = any(Path(each).is_file() and Path(os.path.normpath(each)).is_relative_to(contents) for each in places)
        if not bundled and not library.startswith(("/usr/lib/", "/System/Library/")):
            yield f"cannot find {library}"


def _drop_intel_part(binary: Path) -> None:
    data = binary.read_bytes()
    if data.startswith(mach_o.UNIVERSAL) and (part := mach_o.arm64_part(data)):
        binary.unlink()
        binary.write_bytes(part)
        binary.chmod(0o755)


if __name__ == "__main__":
    main(build)
