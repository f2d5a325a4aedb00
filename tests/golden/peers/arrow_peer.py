"""The side of pyarrow in scripts/check-interop.

Usage: arrow_peer.py write DIR | read DIR. In between, ArrowPeer.java converts what was written.
"""

import sys
from pathlib import Path

import numpy as np
import pyarrow as pa

Columns = dict[str, np.ndarray]

TYPES = "f8 f4 f2 i8 i4 i2 i1 u8 u4 u2 u1 ?".split()
ROWS = 11


def sample(code: str, *row: int) -> np.ndarray:
    i = np.arange(ROWS * np.prod(row, dtype=int)).reshape(ROWS, *row)
    if code == "?":
        return i % 3 == 0
    return ((5 * i - 59) / 4 if code[0] == "f" else 5 * i - 59).astype(code)


def samples(rows: int = ROWS) -> Columns:
    shapes = [(), (3,), (2, 3, 4)]
    return {f"{np.dtype(code).name}_{len(row)}": sample(code, *row)[:rows] for code in TYPES for row in shapes}


def lists(array: np.ndarray) -> pa.Array:
    column = pa.array(array.ravel())
    for size in reversed(array.shape[1:]):
        column = pa.FixedSizeListArray.from_arrays(column, size)
    return column


def tensors(array: np.ndarray, permutation: list[int] | None = None) -> pa.Array:
    if array.ndim == 1:
        return pa.array(array)
    kind = pa.fixed_shape_tensor(pa.from_numpy_dtype(array.dtype), array.shape[1:], permutation=permutation)
    return pa.ExtensionArray.from_storage(kind, lists(array.reshape(len(array), -1)))


def tables() -> dict[str, tuple[pa.Table, Columns]]:
    """Each table that Tadpole is to read, and the arrays that it should make of it, with -1 for nulls."""
    plain = samples()
    as_tensors = pa.table({name: tensors(array) for name, array in plain.items()})
    permuted = tensors(sample("i4", 2, 3, 4), [2, 0, 1])
    # As the extension defines it. For this permutation, to_numpy_ndarray of pyarrow 27 gives other values.
    meant = sample("i4", 2, 3, 4).transpose(0, 3, 1, 2)
    nulls = {
        "flat": pa.array([1.5, None, 3.5]),
        "lists": pa.array([[1, None], None, [5, 6]], pa.list_(pa.int64(), 2)),
    }
    filled = {"flat": np.array([1.5, -1, 3.5]), "lists": np.array([[1, -1], [-1, -1], [5, 6]])}
    return {
        "lists": (pa.table({name: lists(array) for name, array in plain.items()}), plain),
        "tensors": (as_tensors, plain),
        "lz4": (as_tensors, plain),
        "zstd": (as_tensors, plain),
        "empty": (as_tensors.slice(0, 0), samples(0)),
        "permuted": (pa.table({"t": permuted}), {"t": meant}),
        "nulls": (pa.table(nulls), filled),
    }


def write(folder: Path) -> None:
    for name, (table, _) in tables().items():
        options = pa.ipc.IpcWriteOptions(compression=name if name in ("lz4", "zstd") else None)
        with pa.ipc.new_file(folder / f"{name}.arrow", table.schema, options=options) as writer:
            writer.write_table(table, max_chunksize=4)
    np.savez(folder / "c.npz", **samples())
    np.savez(folder / "f.npz", **{name: np.asfortranarray(array) for name, array in samples().items()})


def read(folder: Path) -> None:
    for name, (_, expected) in tables().items():
        with np.load(folder / f"{name}.arrow.npz") as found:
            assert list(found) == list(expected), name
            for column, array in expected.items():
                np.testing.assert_array_equal(found[column], array, f"{name}: {column}", strict=True)
    for order in "cf":
        table = pa.ipc.open_file(folder / f"{order}.npz.arrow").read_all()
        table.validate(full=True)
        assert table.equals(tables()["tensors"][0]), order
    print(f"pyarrow {pa.__version__}: Tadpole read {len(tables())} files and wrote 2.")


if __name__ == "__main__":
    {"write": write, "read": read}[sys.argv[1]](Path(sys.argv[2]))
