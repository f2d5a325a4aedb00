"""Reads and writes FlatArray, as a `.flatarray` file or as a table inside a message of your own.

Needs the packages numpy and flatbuffers, and ml_dtypes for BFLOAT16. It reads the arrays of Tadpole, and
of ND4J from 1.0.0-beta4 on.
"""

from mmap import mmap
from pathlib import Path

import numpy as np
from flatbuffers import Builder, number_types
from flatbuffers.table import Table

Message = bytes | bytearray | memoryview | mmap

# By FlatType: NumPy's name, and the type's bits in a shape-info.
TYPES = {
    1: ("bool", 0x80000),
    3: ("float16", 0x1000),
    5: ("float32", 0x2000),
    6: ("float64", 0x4000),
    7: ("int8", 0x8000),
    8: ("int16", 0x10000),
    9: ("int32", 0x20000),
    10: ("int64", 0x40000),
    11: ("uint8", 0x808000),
    12: ("uint16", 0x810000),
    13: ("uint32", 0x820000),
    14: ("uint64", 0x840000),
    17: ("bfloat16", 0x800),
}
CODES = {name: code for code, (name, _) in TYPES.items()}
EMPTY = 0x8
# Where the fields of array.fbs are in a vtable.
SHAPE, BUFFER, DTYPE, BYTE_ORDER = 4, 6, 8, 10


def _vector(table: Table, field: int, dtype: str) -> np.ndarray:
    at = table.Offset(field)
    return np.frombuffer(table.Bytes, dtype, table.VectorLen(at), table.Vector(at)) if at else np.empty(0, dtype)


def from_table(table: Table) -> np.ndarray:
    """A view of the message. For a field that flatc's code returns, pass its `_tab`."""
    code, byte_order = (table.GetSlot(field, 0, number_types.Int8Flags) for field in (DTYPE, BYTE_ORDER))
    words = _vector(table, SHAPE, "<i8").tolist()
    if code not in TYPES or byte_order not in (0, 1):
        raise ValueError(f"the type {code} in the byte order {byte_order} is not that of a numeric array")
    name, bits = TYPES[code]
    if len(words) < 4 or len(words) != 2 * words[0] + 4 or words[-3] & bits != bits:
        raise ValueError("the shape-info is damaged, or older than ND4J 1.0.0-beta4")
    if name == "bfloat16":
        import ml_dtypes  # noqa: F401, teaches NumPy the name
    dtype, rank = np.dtype(name), words[0]
    shape, strides = words[1 : rank + 1], [stride * dtype.itemsize for stride in words[rank + 1 : -3]]
    if words[-3] & EMPTY:
        return np.empty(shape if 0 in shape else 0, dtype)
    elements = _vector(table, BUFFER, "u1")
    if elements.size == 0:
        raise ValueError(f"the shape {shape} has no elements stored")
    # NumPy checks that the strides stay inside the buffer.
    return np.ndarray(shape, dtype.newbyteorder("<>"[byte_order]), elements, strides=strides)


def add(builder: Builder, array: np.ndarray) -> int:
    """Copies the array into the builder's message, aligned, and returns the offset of its table."""
    if array.dtype.name not in CODES:
        raise ValueError(f"a FlatArray cannot hold {array.dtype}")
    code = CODES[array.dtype.name]
    order = "F" if array.flags.f_contiguous and not array.flags.c_contiguous else "C"
    builder.StartVector(1, array.nbytes, 8)
    builder.head -= array.nbytes
    stored = np.ndarray(array.shape, array.dtype.newbyteorder("<"), builder.Bytes, builder.head, order=order)
    stored[...] = array
    strides = [stride // array.itemsize for stride in stored.strides]
    elements = builder.EndVector()
    flags = TYPES[code][1] | (EMPTY if array.size == 0 else 0)
    shape = builder.CreateNumpyVector(np.array([array.ndim, *array.shape, *strides, flags, 1, ord(order.lower())], "<i8"))
    builder.StartObject(4)
    builder.PrependUOffsetTRelativeSlot(0, shape, 0)
    builder.PrependUOffsetTRelativeSlot(1, elements, 0)
    builder.PrependInt8Slot(2, code, 0)
    return builder.EndObject()


def loads(message: Message) -> np.ndarray:
    """A view of a message whose root is a FlatArray."""
    return from_table(Table(message, int.from_bytes(message[:4], "little")))


def dumps(array: np.ndarray) -> bytearray:
    """A message whose root is the array."""
    builder = Builder((array.nbytes + 1024) // 8 * 8)
    builder.Finish(add(builder, array))
    return builder.Output()


def load(path: str | Path) -> np.ndarray:
    """The array of a `.flatarray` file, read-only."""
    return loads(Path(path).read_bytes())


def save(path: str | Path, array: np.ndarray) -> None:
    """Writes a `.flatarray` file."""
    Path(path).write_bytes(dumps(array))
