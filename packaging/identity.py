"""How Carambola shows up on a desktop: its icon in each system's format, and the files that it opens."""

import struct
import subprocess
from collections.abc import Mapping

from bootstrap import CHECKOUT
from toolbox import require

ICON = CHECKOUT / "resources/carambola_resources/icons/app.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)
APPLE_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic13": 256, b"ic09": 512, b"ic14": 512}

BATTLESCRIBE = ("ros", "rosz", "cat", "catz", "gst", "gstz", "bsr")
COMMON_TYPES = {
    "json": "application/json",
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
IMPORTED = (*COMMON_TYPES, *BATTLESCRIBE)
"""Carambola is offered under "Open with" for these, and never takes them over."""


def png(size: int) -> bytes:
    require({"rsvg-convert": "librsvg2-bin"})
    return subprocess.check_output(["rsvg-convert", "--width", str(size), "--height", str(size), ICON])


def ico(pictures: Mapping[int, bytes]) -> bytes:
    """Windows' icon file, from a PNG for each size."""
    header, at = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for size, picture in pictures.items():
        header += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), at)
        at += len(picture)
    return b"".join([header, *pictures.values()])


def icns(pictures: Mapping[bytes, bytes]) -> bytes:
    """Apple's icon file, from a PNG for each of its codes."""

    def block(code: bytes, body: bytes) -> bytes:
        return code + struct.pack(">I", 8 + len(body)) + body

    return block(b"icns", b"".join(block(code, picture) for code, picture in pictures.items()))
