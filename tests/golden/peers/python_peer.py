"""The side of NumPy, safetensors and flatbuffers in scripts/check-interop.

Usage: python_peer.py write DIR | read DIR | pack DIR ZIP. Needs the code that flatc generates from
schema/ on its path.
"""

import sys
import zipfile
from pathlib import Path

import flatarray
import flatbuffers
import ml_dtypes
import numpy as np
import safetensors.numpy
import bundle_generated as flat
from bundle_generated import FlatType
from read_bundle import read_bundle

# Tadpole's name: NumPy's type and the code of a FlatArray.
TYPES = {
    "DOUBLE": (np.float64, FlatType.DOUBLE),
    "FLOAT": (np.float32, FlatType.FLOAT),
    "HALF": (np.float16, FlatType.HALF),
    "BFLOAT16": (ml_dtypes.bfloat16, FlatType.BFLOAT16),
    "LONG": (np.int64, FlatType.INT64),
    "INT": (np.int32, FlatType.INT32),
    "SHORT": (np.int16, FlatType.INT16),
    "BYTE": (np.int8, FlatType.INT8),
    "UINT64": (np.uint64, FlatType.UINT64),
    "UINT32": (np.uint32, FlatType.UINT32),
    "UINT16": (np.uint16, FlatType.UINT16),
    "UBYTE": (np.uint8, FlatType.UINT8),
    "BOOL": (np.bool_, FlatType.BOOL),
}
NAMES = [f"{name}.{form}" for name in TYPES for form in ("c", "f", "scalar", "empty")]


def sample(name):
    """The sample that tests/golden/README.md defines."""
    type_name, form = name.split(".")
    i = np.arange(24)
    if type_name == "BOOL":
        values = i % 3 == 0
    elif type_name.startswith("U"):
        values = 5 * i + 1
    else:
        values = (5 * i - 59) / (1 if type_name in ("LONG", "INT", "SHORT", "BYTE") else 4)
    c = values.astype(TYPES[type_name][0]).reshape(2, 3, 4)
    return {"c": c, "f": np.asfortranarray(c), "scalar": np.array(c[0, 0, 0]), "empty": c[:0, :, 0]}[form]


def to_flat_array(name):
    array = sample(name)
    fortran = name.endswith(".f")
    strides = [stride // array.itemsize for stride in array.strides]
    type_bits = 0x2000  # Readers take the type from the dtype field; this only marks the era.
    words = [array.ndim, *array.shape, *strides, type_bits, 1, ord("f" if fortran else "c")]
    builder = flatbuffers.Builder()
    shape = builder.CreateNumpyVector(np.array(words, "<i8"))
    buffer = builder.CreateByteVector(array.tobytes("F" if fortran else "C"))
    flat.FlatArrayStart(builder)
    flat.FlatArrayAddShape(builder, shape)
    flat.FlatArrayAddBuffer(builder, buffer)
    flat.FlatArrayAddDtype(builder, TYPES[name.split(".")[0]][1])
    builder.Finish(flat.FlatArrayEnd(builder))
    return builder.Output()


def write(directory):
    numpy_arrays = {name: sample(name) for name in NAMES if not name.startswith("BFLOAT16")}
    for name, array in numpy_arrays.items():
        np.save(directory / f"{name}.npy", array)
        for version in (2, 3):
            with open(directory / f"{name}.big-endian-v{version}.npy", "wb") as file:
                np.lib.format.write_array(file, array.astype(array.dtype.newbyteorder(">")), (version, 0))
    for name in NAMES:
        (directory / f"{name}.flatarray").write_bytes(to_flat_array(name))
        flatarray.save(directory / f"{name}.module.flatarray", sample(name))
    np.savez(directory / "all.npz", **numpy_arrays)
    np.savez_compressed(directory / "all.deflated.npz", **numpy_arrays)
    tensors = {name: sample(name).copy("C") for name in NAMES}
    safetensors.numpy.save_file(tensors, directory / "all.safetensors", metadata={"format": "np"})
    refused = {
        "pickle": np.array([{}], object),
        "strings": np.array(["a"]),
        "records": np.zeros(2, [("a", "f4"), ("b", "i2")]),
        "complex": np.array([1 + 2j], np.complex64),
        "dates": np.array(["2020-01-01"], "datetime64[D]"),
    }
    for kind, array in refused.items():
        np.save(directory / f"refused.{kind}.npy", array)


def arrays_in(path):
    name = ".".join(path.name.split(".")[:2])
    if path.suffix == ".npy":
        return {name: np.load(path)}
    if path.suffix == ".npz":
        return dict(np.load(path))
    if path.suffix == ".safetensors":
        return safetensors.numpy.load_file(path)
    if path.suffix == ".flatarray":
        return {name: flatarray.load(path)}
    if path.suffix == ".tadpole":
        return read_bundle(path)
    if path.suffix == ".csv":
        return {name: np.loadtxt(path, delimiter=",").astype(sample(name).dtype).reshape(sample(name).shape)}
    return {}


def read(directory):
    checked = failed = 0
    for path in sorted(directory.iterdir()):
        for name, found in arrays_in(path).items():
            checked += 1
            if found.dtype != sample(name).dtype or not np.array_equal(found, sample(name)):
                print(f"Python misreads {name} in {path.name}")
                failed += 1
    print(f"Python read {checked - failed} of {checked} arrays")
    sys.exit(failed > 0 or checked == 0)


def pack(directory, target):
    with zipfile.ZipFile(target, "w") as archive:
        for path in sorted(directory.iterdir()):
            archive.writestr(zipfile.ZipInfo(path.name), path.read_bytes(), zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    {"write": write, "read": read, "pack": pack}[sys.argv[1]](*map(Path, sys.argv[2:]))
