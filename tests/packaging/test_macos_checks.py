"""The checks that stand in for a Mac, on small made-up binaries."""

import hashlib
import struct

import mach_o
import pytest
from build_macos import faults

INTEL = 0x01000007


def text_command(kind, text):
    body = text.encode().ljust(116, b"\0")
    return struct.pack("<3I", kind, 12 + len(body), 12) + body


def binary(*libraries, processor=mach_o.ARM64, oldest=11, signed=True):
    length = 5000
    commands = [
        *(text_command(mach_o.LOAD, name) for name in libraries),
        text_command(mach_o.RPATH, "@loader_path/Qt"),
        struct.pack("<6I", mach_o.BUILD_VERSION, 24, 1, oldest << 16, 0, 0),
        *([struct.pack("<4I", mach_o.SIGNATURE, 16, length, 0)] if signed else []),
    ]
    code = (mach_o.THIN + struct.pack("<7I", processor, 0, 6, len(commands), 0, 0, 0) + b"".join(commands)).ljust(
        length
    )
    hashes = hashlib.sha256(code[:4096]).digest() + hashlib.sha256(code[4096:]).digest()
    directory = struct.pack(">9I4B", mach_o.CODE_DIRECTORY, 0, 0, 0, 40, 0, 0, 2, length, 32, 2, 0, 12) + hashes
    return code + struct.pack(">5I", 0xFADE0CC0, 0, 1, 0, 20) + directory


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


def test_the_arm64_part_comes_out_whole():
    intel, arm = binary(processor=INTEL), binary()
    table = struct.pack(">11I", 2, INTEL, 0, 48, len(intel), 0, mach_o.ARM64, 0, 48 + len(intel), len(arm), 0)
    assert mach_o.arm64_part(mach_o.UNIVERSAL + table + intel + arm) == arm
