"""Reads macOS binaries, to check on Linux what a Mac will check when it loads them."""

import hashlib
import struct
from collections.abc import Iterator

THIN, UNIVERSAL = b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"
ARM64 = 0x0100000C
LOAD, LOAD_WEAK, REEXPORT, RPATH, SIGNATURE, BUILD_VERSION = 0xC, 0x80000018, 0x8000001F, 0x8000001C, 0x1D, 0x32
CODE_DIRECTORY = 0xFADE0C02
_HASHES = {1: "sha1", 2: "sha256", 3: "sha256", 4: "sha384"}


def arm64_part(data: bytes) -> bytes | None:
    """Each part of a universal binary has its own signature, so it stays valid alone."""
    if data.startswith(THIN):
        return data if struct.unpack_from("<I", data, 4)[0] == ARM64 else None
    for index in range(struct.unpack_from(">I", data, 4)[0]):
        processor, _, start, size = struct.unpack_from(">4I", data, 8 + 20 * index)
        if processor == ARM64:
            return data[start : start + size]
    return None


def libraries(data: bytes) -> list[str]:
    return _texts(data, LOAD, LOAD_WEAK, REEXPORT)


def search_paths(data: bytes) -> list[str]:
    return _texts(data, RPATH)


def oldest_system(data: bytes) -> tuple[int, int]:
    version = max((struct.unpack_from("<I", body, 12)[0] for body in _commands(data, BUILD_VERSION)), default=0)
    return version >> 16, version >> 8 & 0xFF


def signature_holds(data: bytes) -> bool:
    """Whether it is signed, and every page still has the hash that was signed."""
    verdicts = []
    for command in _commands(data, SIGNATURE):
        start = struct.unpack_from("<I", command, 8)[0]
        for index in range(struct.unpack_from(">I", data, start + 8)[0]):
            blob = start + struct.unpack_from(">I", data, start + 16 + 8 * index)[0]
            if struct.unpack_from(">I", data, blob)[0] == CODE_DIRECTORY:
                verdicts.append(_pages_match(data, blob))
    return bool(verdicts) and all(verdicts)


def _pages_match(data: bytes, directory: int) -> bool:
    offset, _, _, count, limit, size, kind, _, page_bits = struct.unpack_from(">5I4B", data, directory + 16)
    page, start = 1 << page_bits, directory + offset
    pages = (data[at : min(at + page, limit)] for at in range(0, limit, page))
    hashes = b"".join(hashlib.new(_HASHES[kind], each).digest()[:size] for each in pages)
    return hashes == data[start : start + count * size]


def _commands(data: bytes, *kinds: int) -> Iterator[bytes]:
    at = 32
    for _ in range(struct.unpack_from("<I", data, 16)[0]):
        kind, size = struct.unpack_from("<2I", data, at)
        if kind in kinds:
            yield data[at : at + size]
        at += size


def _texts(data: bytes, *kinds: int) -> list[str]:
    return [body[struct.unpack_from("<I", body, 8)[0] :].split(b"\0")[0].decode() for body in _commands(data, *kinds)]
