"""Records SciPy's results, and files that SciPy wrote, in sparse.npz. Needs numpy and scipy."""

import gzip
import io
import pathlib

import numpy as np
import scipy.io
import scipy.sparse as sp

rng = np.random.default_rng(7)
recorded = {}


def draw(shape, count):
    """Entries in no order, with duplicates, some of which cancel."""
    indices = np.stack([rng.integers(0, max(size, 1), count) for size in shape], axis=1)
    return rng.integers(-8, 9, count) / 4, indices


def keep(name, array):
    """A sparse result is kept as its shape and its canonical entries."""
    array = sp.coo_array(array)
    array.sum_duplicates()
    array.eliminate_zeros()
    order = np.lexsort(array.coords[::-1])
    recorded[f"{name}.shape"] = np.array(array.shape, np.int64)
    recorded[f"{name}.indices"] = np.stack(array.coords, axis=1).astype(np.int64)[order]
    recorded[f"{name}.values"] = array.data[order]


def given(name, shape, count):
    values, indices = draw(shape, count)
    recorded[f"{name}.given.values"], recorded[f"{name}.given.indices"] = values, indices
    array = sp.coo_array((values, tuple(indices.T)), shape=shape)
    keep(name, array)
    return array


for name, shape, count in [("full", (9, 12), 60), ("none", (9, 12), 0)]:
    whole = given(name, shape, count).tocsr()
    other = given(f"{name}.other", shape, 40).tocsr()
    views = {
        "whole": lambda m: m,
        "stepped": lambda m: m[1:8:2, 2:12:3],
        "transposed": lambda m: m.T,
        "rowless": lambda m: m[4:4, :],
        "columnless": lambda m: m[:, 5:5],
    }
    for view, take in views.items():
        a, b, case = sp.csr_array(take(whole)), sp.csr_array(take(other)), f"{name}.{view}"
        keep(case, a)
        keep(f"{case}.add", a + b)
        keep(f"{case}.sub", a - b)
        keep(f"{case}.mul", a.multiply(b))
        keep(f"{case}.scaled", a * 2.5)
        keep(f"{case}.mulRow", a.multiply(np.arange(a.shape[1]) - 2.0))
        keep(f"{case}.mmulSparse", a @ b.T)
        a.eliminate_zeros()
        a.sort_indices()
        dense = {"dense": a.toarray(), "sum0": a.sum(0), "sum1": a.sum(1), "indptr": a.indptr, "columns": a.indices}
        for width in [(), (1,), (43,)]:
            right = np.arange(1.0, 1 + np.prod((a.shape[1], *width))).reshape(a.shape[1], *width)
            dense[f"mmul{''.join(map(str, width))}"] = a @ right
        recorded.update({f"{case}.{key}": value for key, value in dense.items()})

cube = given("cube", (4, 5, 6), 50)
keep("cube.slice", cube[2, 1:5:2, :])
keep("cube.permuted", cube.transpose((2, 0, 1)))
keep("cube.sum", sp.coo_array(cube.sum(axis=1)))


def keep_file(name, write, array):
    file = io.BytesIO()
    write(file)
    recorded[f"file.{name}"] = np.frombuffer(file.getvalue(), np.uint8)
    keep(f"read.{name}", array)


matrix = given("matrix", (6, 8), 20)
line = sp.coo_array(np.array([0, 3, 0, -1.5]))
layouts = {layout: matrix.asformat(layout) for layout in ["coo", "csr", "csc", "dia"]}
layouts |= {"bsr": matrix.tobsr((3, 2)), "cube": cube, "line": line, "csrLine": line.tocsr()}
layouts |= {"float": sp.csr_matrix(matrix, dtype=np.float32), "empty": sp.csr_array((0, 3))}
for name, array in layouts.items():
    keep_file(f"{name}.npz", lambda file: sp.save_npz(file, array, compressed=name != "csr"), array)

square = sp.csr_array(matrix.tocsr()[:, :6])
symmetries = {"general": matrix, "symmetric": square + square.T, "skew-symmetric": square - square.T}
for symmetry, array in symmetries.items():
    keep_file(f"{symmetry}.mtx", lambda file: scipy.io.mmwrite(file, array, symmetry=symmetry), array)
    keep_file(f"{symmetry}.array.mtx", lambda file: scipy.io.mmwrite(file, array.toarray(), symmetry=symmetry), array)
whole_numbers = (square * 4).astype(np.int64)
keep_file("integer.mtx", lambda file: scipy.io.mmwrite(file, whole_numbers, comment="two\nlines"), whole_numbers)
pattern = (square != 0).astype(float)
keep_file("pattern.mtx", lambda file: scipy.io.mmwrite(file, pattern, field="pattern"), pattern)
keep_file("general.mtx.gz", lambda file: file.write(gzip.compress(recorded["file.general.mtx"], mtime=0)), matrix)

np.savez_compressed(pathlib.Path(__file__).with_name("sparse.npz"), **recorded)
