"""The checks that stand in for a Mac, on small made-up binaries."""

import hashlib
import plistlib
import shutil
import struct
import subprocess

import pytest
from build_macos import INFO, faults
from mach_o import ARM64, Binary
from macholib import mach_o
from signatures import CODE_DIRECTORY, SIGNATURE, sign_app
from toolbox import TEMPLATES

INTEL = 0x01000007
LENGTH = 5000


def text_command(kind, text, unused=b""):
    start = 12 + len(unused)
    return struct.pack("<3I", kind, 128, start) + unused + text.encode().ljust(128 - start, b"\0")


def segment(name, start, size):
    return struct.pack("<2I16s4Q4I", mach_o.LC_SEGMENT_64, 72, name, start, 0x4000, start, size, 0, 0, 0, 0)


def binary(*libraries, processor=ARM64, oldest=11, signed=True):
    commands = [
        segment(b"__TEXT", 1024, 3072),
        segment(b"__LINKEDIT", 4096, LENGTH - 4096 + 124),
        *(text_command(mach_o.LC_LOAD_DYLIB, name, bytes(12)) for name in libraries),
        text_command(mach_o.LC_RPATH, "@loader_path/Qt"),
        struct.pack("<6I", mach_o.LC_BUILD_VERSION, 24, 1, oldest << 16, 0, 0),
        *([struct.pack("<4I", mach_o.LC_CODE_SIGNATURE, 16, LENGTH, 124)] if signed else []),
    ]
    header = struct.pack("<8I", mach_o.MH_MAGIC_64, processor, 0, 6, len(commands), sum(map(len, commands)), 0, 0)
    code = (header + b"".join(commands)).ljust(LENGTH)
    hashes = hashlib.sha256(code[:4096]).digest() + hashlib.sha256(code[4096:]).digest()
    directory = struct.pack(">9I4B", CODE_DIRECTORY, 0, 0, 0, 40, 0, 0, 2, LENGTH, 32, 2, 0, 12) + hashes
    return code + struct.pack(">5I", SIGNATURE, 0, 1, 0, 20) + directory


def changed(data, at):
    return data[:at] + b"!" + data[at + 1 :]


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (binary("/usr/lib/libSystem.B.dylib", "@rpath/QtCore", "@loader_path/Qt/QtCore", oldest=12), []),
        (binary("@rpath/QtNetwork"), ["cannot find @rpath/QtNetwork"]),
        (binary("/opt/homebrew/lib/libz.dylib"), ["cannot find /opt/homebrew/lib/libz.dylib"]),
        (binary("@loader_path/../outside"), ["cannot find @loader_path/../outside"]),
        (binary(oldest=15), ["needs macOS 15.0"]),
        (binary(processor=INTEL), ["has no arm64 code"]),
        (binary(signed=False), ["has no valid signature"]),
        (changed(binary(), 4999), ["has no valid signature"]),
    ],
    ids=["sound", "pruned", "absolute", "outside", "too new", "intel", "unsigned", "changed"],
)
def test_faults(tmp_path, data, expected):
    contents = tmp_path / "Contents"
    (contents / "Qt").mkdir(parents=True)
    (contents / "Qt/QtCore").touch()
    (tmp_path / "outside").touch()
    (contents / "module.so").write_bytes(data)
    assert list(faults(contents / "module.so", contents)) == expected


def test_the_arm64_part_comes_out_whole(tmp_path):
    intel, arm = binary(processor=INTEL), binary()
    table = struct.pack(">11I", 2, INTEL, 0, 48, len(intel), 0, ARM64, 0, 48 + len(intel), len(arm), 0)
    (tmp_path / "both").write_bytes(struct.pack(">I", mach_o.FAT_MAGIC) + table + intel + arm)
    assert Binary(tmp_path / "both").data == arm


def test_the_app_s_signature_covers_its_program_its_plist_and_every_other_file(tmp_path):
    files = {"Info.plist": plistlib.dumps(INFO), "MacOS/Carambola": binary(), "lib/a.py": b"a", "Resources/b": b"b"}
    for name, data in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(data)
    sign_app(tmp_path)
    assert list(faults(tmp_path / "MacOS/Carambola", tmp_path)) == []

    seal = (tmp_path / "_CodeSignature/CodeResources").read_bytes()
    hashes = {name: {"hash2": hashlib.sha256(files[name]).digest()} for name in ("lib/a.py", "Resources/b")}
    assert plistlib.loads(seal)["files2"] == hashes
    program = Binary(tmp_path / "MacOS/Carambola")
    (place,), (_, last) = program.commands(mach_o.LC_CODE_SIGNATURE), program.commands(mach_o.LC_SEGMENT_64)
    assert place.dataoff + place.datasize == last.fileoff + last.filesize == len(program.data)
    assert program.data[1024:LENGTH] == files["MacOS/Carambola"][1024:LENGTH]
    directory = program.data[program.data.index(struct.pack(">I", CODE_DIRECTORY)) :]
    flags, pages, name, special = struct.unpack_from(">4I", directory, 12)
    assert (flags, special) == (2, 3) and directory[name:].startswith(b"org.carambola.Carambola\0")
    assert directory[pages - 32 : pages] == hashlib.sha256(files["Info.plist"]).digest()
    assert directory[pages - 96 : pages - 64] == hashlib.sha256(seal).digest()


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_the_launcher_hands_python_its_arguments_and_returns_its_status(tmp_path):
    (tmp_path / "python.c").write_text(
        "#include <stdio.h>\nint Py_BytesMain(int n, char **a) { for (int i = 1; i < n; i++) puts(a[i]); return 7; }"
    )
    subprocess.run(["cc", "-o", "app", "python.c", TEMPLATES / "launcher-macos.c"], cwd=tmp_path, check=True)
    done = subprocess.run([tmp_path / "app", "read", "año 1.csv"], capture_output=True, encoding="utf-8", check=False)
    assert done.stdout.splitlines() == ["-I", "-B", "-m", "carambola_desktop", "read", "año 1.csv"]
    assert done.returncode == 7
