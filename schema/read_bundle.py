"""Reads a Tadpole bundle into NumPy arrays.

Needs the packages numpy and flatbuffers, ml_dtypes for BFLOAT16, zstandard for ZSTD, and the module
that this command makes:

    flatc --python --gen-onefile --gen-all schema/bundle.fbs
"""

import mmap
import struct
import zlib

import numpy as np
from bundle_generated import Bundle

TYPES = {1: "?", 3: "<f2", 5: "<f4", 6: "<f8", 7: "i1", 8: "<i2", 9: "<i4", 10: "<i8"}
TYPES |= {11: "u1", 12: "<u2", 13: "<u4", 14: "<u8"}


def block(file, start, length):
    data = memoryview(file)[start : start + length]
    if struct.unpack_from("<I", file, start + length)[0] != zlib.crc32(data):
        raise ValueError(f"the block at byte {start} is damaged")
    return data


def dtype_of(code):
    if code == 17:
        import ml_dtypes

        return np.dtype(ml_dtypes.bfloat16)
    return np.dtype(TYPES[code])


def unzstd(payload, width):
    import zstandard

    data = np.frombuffer(zstandard.decompress(payload), "u1")
    blocks = (data[start : start + 2**20] for start in range(0, len(data), 2**20))
    return b"".join(planes.reshape(width, -1).T.tobytes() for planes in blocks)


def read_bundle(path):
    """The arrays of the file by name. Uncompressed ones are read-only views of it."""
    with open(path, "rb") as opened:
        file = mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ)
    index = block(file, 0, 4 + struct.unpack_from("<I", file)[0])
    bundle = Bundle.GetRootAs(index, 4)
    if index[8:12] != b"TDPL" or bundle.Version() != 1:
        raise ValueError(f"{path} is not a bundle of version 1")
    origin = (len(index) + 4 + 63) // 64 * 64
    arrays = {}
    for entry in map(bundle.Arrays, range(bundle.ArraysLength())):
        dtype = dtype_of(entry.Dtype())
        data = block(file, origin + entry.Offset(), entry.Length())
        if entry.Codec() == b"ZSTD":
            data = unzstd(data, dtype.itemsize)
        elif entry.Codec() not in (None, b"NOOP"):
            raise ValueError(f"this reader lacks the codec {entry.Codec().decode()}")
        shape = [entry.Shape(axis) for axis in range(entry.ShapeLength())]
        order = "F" if entry.ColumnMajor() else "C"
        arrays[entry.Name().decode()] = np.frombuffer(data, dtype).reshape(shape, order=order)
    return arrays
