"""Checks what macOS would check before it loads a library: macho.py LIBRARY PROCESSOR."""

import hashlib
import struct
import sys
from collections.abc import Iterator
from pathlib import Path

PROCESSORS = {"x86_64": 0x01000007, "aarch64": 0x0100000C}
OLDEST_MACOS = 11
HAS_THREAD_LOCALS = 0x800000
LOAD_DYLIB, CODE_SIGNATURE, BUILD_VERSION = 0x0C, 0x1D, 0x32
CODE_DIRECTORY, SHA_256 = 0xFADE0C02, 2


def require(condition: object, complaint: str) -> None:
    if not condition:
        sys.exit(complaint)


def commands(image: bytes, wanted: int) -> Iterator[bytes]:
    at = 32
    for _ in range(struct.unpack_from("<I", image, 16)[0]):
        kind, size = struct.unpack_from("<II", image, at)
        if kind == wanted:
            yield image[at : at + size]
        at += size


def signed_pages(image: bytes, start: int) -> int:
    """Returns how many pages the signature at `start` covers, having checked each one's hash."""
    directory = start + struct.unpack_from(">I", image, start + 16)[0]
    magic, hashes, pages, limit, size, kind, shift = struct.unpack_from(">I12xI8xIIBBxB", image, directory)
    require(magic == CODE_DIRECTORY and kind == SHA_256, "The signature has no SHA-256 code directory.")
    require(limit == start and pages == -(-limit >> shift), "The signature does not cover the library.")
    for page in range(pages):
        digest = hashlib.sha256(image[page << shift : min(page + 1 << shift, limit)]).digest()
        at = directory + hashes + page * size
        require(image[at : at + size] == digest, f"Page {page} has changed since it was signed.")
    return pages


def main(library: str, processor: str) -> None:
    image = Path(library).read_bytes()
    magic, cpu, flags = struct.unpack_from("<II16xI", image)
    require(magic == 0xFEEDFACF and cpu == PROCESSORS[processor], f"It is no library for {processor}.")
    require(flags & HAS_THREAD_LOCALS, "It has no thread-locals, so macOS could unload it under its threads.")

    versions = [struct.unpack_from("<I", command, 12)[0] for command in commands(image, BUILD_VERSION)]
    require(versions == [OLDEST_MACOS << 16], f"Its minimum version is not macOS {OLDEST_MACOS}.")

    names = [command[24:].split(b"\0")[0].decode() for command in commands(image, LOAD_DYLIB)]
    require(names and all(name.startswith("/usr/lib/") for name in names), f"It needs {names}.")

    starts = [struct.unpack_from("<I", command, 8)[0] for command in commands(image, CODE_SIGNATURE)]
    require(starts or processor == "x86_64", "It is not signed, which Apple's processors require.")
    signature = f"its ad hoc signature fits all {signed_pages(image, starts[0])} pages" if starts else "unsigned"
    print(f"needs macOS {OLDEST_MACOS} and {', '.join(Path(name).name for name in names)}; {signature}")


if __name__ == "__main__":
    main(*sys.argv[1:])
