"""Records NumPy's results, and files that NumPy wrote, in complex.npz. A complex array gains a last axis for its parts."""

import io
import pathlib

import numpy as np

rng = np.random.default_rng(7)
np.seterr(all="ignore")
recorded = {}


def keep(name, array):
    array = np.asarray(array)
    recorded[name] = np.stack([array.real, array.imag], axis=-1) if np.iscomplexobj(array) else array


def draw(*shape):
    return (rng.integers(-24, 25, shape) + 1j * rng.integers(-24, 25, shape)) / 8


cube = draw(3, 4, 5)
keep("cube", cube)
views = {"whole": cube, "stepped": cube[1:3, 0:4:2, 1:5:3], "permuted": cube.transpose(2, 0, 1), "empty": cube[:, 2:2, :]}
for name, a in views.items():
    b = draw(a.shape[1], 1)
    results = {"other": b, "conj": a.conj(), "abs": abs(a), "angle": np.angle(a), "exp": np.exp(a), "neg": -a}
    results |= {"add": a + b, "sub": a - b, "mul": a * b, "div": a / b, "rdiv": b / a, "scaled": a * (0.5 - 2j)}
    results |= {"mulReal": a * b.real, "sum": a.sum(), "sum02": a.sum((0, 2)), "sum1": a.sum(1), "mmul": a[1].T @ b}
    results |= {"reshaped": a.reshape(a.shape[0] * a.shape[1], a.shape[2])}
    for axis in range(3):
        if a.shape[axis]:
            results |= {f"fft{axis}": np.fft.fft(a, axis=axis), f"ifft{axis}": np.fft.ifft(a, axis=axis)}
    for op, result in results.items():
        keep(f"{name}.{op}", result)

# Long transforms are kept as 16 bins, of a signal that whole-number arithmetic rebuilds.
for length in [1, 2, 7, 64, 97, 360, 1009, 4096, 10007, 3 << 15, 100003, 1 << 20, 1000003]:
    at = np.arange(length)
    signal = (at * at % 101 - 50) + 1j * (at * 7 % 31 - 15)
    bins = rng.integers(0, length, 16)
    keep(f"bins.{length}", bins)
    keep(f"spectrum.{length}", np.fft.fft(signal)[bins])

edges = [0.0, -0.0, 1.5, -1e-300, 1e300, 710.0, np.inf, -np.inf, np.nan]
special = np.array([complex(re, im) for re in edges for im in edges])
keep("special", special)
for op, result in {"abs": abs(special), "angle": np.angle(special), "exp": np.exp(special), "div": (2 - 3j) / special}.items():
    keep(f"special.{op}", result)

files = {"c16": cube, "c8": cube.astype("<c8"), "fortran": np.asfortranarray(cube), "big": cube.astype(">c16")}
files |= {"real": cube.real.copy(), "scalar": np.array(1 - 2j), "empty": np.zeros((0, 3), complex)}
for name, array in files.items():
    file = io.BytesIO()
    np.save(file, array)
    keep(f"file.{name}", np.frombuffer(file.getvalue(), np.uint8))
    keep(f"read.{name}", array.astype(complex))

np.savez_compressed(pathlib.Path(__file__).with_name("complex.npz"), **recorded)
