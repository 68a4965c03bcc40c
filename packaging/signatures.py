"""Checks Apple's code signatures, and signs an app ad hoc. Apple's own tool for it runs only on a Mac."""

import hashlib
import io
import plistlib
import struct
from pathlib import Path

from mach_o import Binary
from macholib.mach_o import LC_CODE_SIGNATURE, LC_SEGMENT_64
from toolbox import files_under

SIGNATURE, CODE_DIRECTORY, _REQUIREMENTS, _CERTIFICATES = 0xFADE0CC0, 0xFADE0C02, 0xFADE0C01, 0xFADE0B01
_HASHES = {1: "sha1", 2: "sha256", 3: "sha256", 4: "sha384"}
_DIRECTORY = struct.Struct(">7I4B4I4Q")
_SEALED = {
    "^.*": True,
    "^Info\\.plist$": {"omit": True, "weight": 20.0},
    "^(.*/)?\\.DS_Store$": {"omit": True, "weight": 2000.0},
}


def signature_holds(binary: Binary) -> bool:
    """Whether it is signed, and every page still has the hash that was signed."""
    data, verdicts = binary.data, []
    for command in binary.commands(LC_CODE_SIGNATURE):
        start = command.dataoff
        for index in range(struct.unpack_from(">I", data, start + 8)[0]):
            blob = start + struct.unpack_from(">I", data, start + 16 + 8 * index)[0]
            if struct.unpack_from(">I", data, blob)[0] == CODE_DIRECTORY:
                offset, _, _, count, limit, size, kind, _, page_bits = struct.unpack_from(">5I4B", data, blob + 16)
                hashes = _page_hashes(data[:limit], page_bits, _HASHES[kind], size)
                verdicts.append(hashes == data[blob + offset : blob + offset + count * size])
    return bool(verdicts) and all(verdicts)


def sign_app(contents: Path) -> None:
    """Binds Info.plist and every other file to the program. With the linker's signature alone, an app is "damaged"."""
    info = (contents / "Info.plist").read_bytes()
    names = plistlib.loads(info)
    program = contents / "MacOS" / names["CFBundleExecutable"]
    seal = _seal(contents, but={program, contents / "Info.plist"})
    (contents / "_CodeSignature").mkdir()
    (contents / "_CodeSignature/CodeResources").write_bytes(seal)

    binary = Binary(program)
    assert binary.header is not None
    (place,) = binary.commands(LC_CODE_SIGNATURE)
    segments = {each.segname.rstrip(b"\0"): each for each in binary.commands(LC_SEGMENT_64)}
    code, last = io.BytesIO(binary.data[: place.dataoff]), segments[b"__LINKEDIT"]

    def signature() -> bytes:
        return _signature(code.getvalue(), segments[b"__TEXT"].filesize, names["CFBundleIdentifier"], info, seal)

    # The header is among what is signed, and it gives the signature's size.
    place.datasize = len(signature())
    last.filesize = place.dataoff + place.datasize - last.fileoff
    last.vmsize = max(last.vmsize, last.filesize + -last.filesize % 0x4000)
    binary.header.write(code)
    program.write_bytes(code.getvalue() + signature())


def _seal(contents: Path, but: set[Path]) -> bytes:
    files = {path.relative_to(contents).as_posix(): path for path in files_under(contents) if path not in but}
    resources = {name: path for name, path in files.items() if name.startswith("Resources/")}
    return plistlib.dumps(
        {
            "files": {name: hashlib.sha1(path.read_bytes()).digest() for name, path in resources.items()},
            "rules": {"^Resources/": True},
            "files2": {name: {"hash2": hashlib.sha256(path.read_bytes()).digest()} for name, path in files.items()},
            "rules2": _SEALED,
        }
    )


def _signature(code: bytes, executable_bytes: int, identifier: str, info: bytes, seal: bytes) -> bytes:
    requirements, name = _blob(_REQUIREMENTS, bytes(4)), identifier.encode() + b"\0"
    bound = b"".join(hashlib.sha256(each).digest() for each in (seal, requirements, info))  # slots -3, -2 and -1
    pages, name_at = _page_hashes(code, 12, "sha256", 32), 8 + _DIRECTORY.size
    fields = _DIRECTORY.pack(
        *(0x20400, 2),  # version; flags: ad hoc
        *(name_at + len(name) + len(bound), name_at, len(bound) // 32, len(pages) // 32, len(code)),
        *(32, 2, 0, 12),  # hash size; SHA-256; not Apple's own; pages of 2**12 bytes
        *(0, 0, 0, 0, 0),  # unused
        *(0, executable_bytes, 1),  # the executable segment, of a main program
    )
    blobs = {0: _blob(CODE_DIRECTORY, fields + name + bound + pages), 2: requirements, 0x10000: _blob(_CERTIFICATES)}
    index, body = struct.pack(">I", len(blobs)), b""
    for slot, blob in blobs.items():
        index += struct.pack(">2I", slot, 12 + 8 * len(blobs) + len(body))
        body += blob
    return _blob(SIGNATURE, index + body)


def _blob(kind: int, body: bytes = b"") -> bytes:
    return struct.pack(">2I", kind, 8 + len(body)) + body


def _page_hashes(code: bytes, page_bits: int, algorithm: str, size: int) -> bytes:
    pages = (code[at : at + (1 << page_bits)] for at in range(0, len(code), 1 << page_bits))
    return b"".join(hashlib.new(algorithm, page).digest()[:size] for page in pages)
