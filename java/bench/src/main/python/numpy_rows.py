"""The rows for NumPy and SciPy. Temporaries are reused in place wherever that is faster."""

import math
import os
from collections.abc import Callable
from functools import partial

import numpy as np
import scipy
import scipy.sparse
import threadpoolctl
from spec import digits_inputs, encoder_weights, hashes, kalman_model, sample

POOLS = threadpoolctl.ThreadpoolController()


def describe():
    blas = next(
        (
            f"{pool['internal_api']} {pool['version']} ({pool.get('architecture')} kernel)"
            for pool in sorted(POOLS.info(), key=lambda pool: "numpy" not in pool["filepath"])
            if pool["user_api"] == "blas"
        ),
        "its own BLAS",
    )
    return f"NumPy {np.__version__} with {blas}, SciPy {scipy.__version__}"


def set_threads(threads):
    POOLS.limit(limits=threads)


def sigmoid(a):
    out = np.negative(a)
    np.exp(out, out=out)
    out += 1
    return np.reciprocal(out, out=out)


def softmax(a):
    out = a - a.max(-1, keepdims=True)
    np.exp(out, out=out)
    out /= out.sum(-1, keepdims=True)
    return out


def fused(a, b, c):
    out = a * b
    out += c
    return np.tanh(out, out=out)


def save(a, durable):
    if os.path.exists("array.npy"):
        os.remove("array.npy")
    with open("array.npy", "wb") as file:
        np.save(file, a)
        if durable:
            file.flush()
            getattr(os, "fdatasync", os.fsync)(file.fileno())


def sparse(entries):
    rows, width = entries.shape
    band = rows // width
    columns = np.tile(np.arange(width) * band, rows) + hashes(3, 0, entries.size) % band
    starts = np.arange(rows + 1) * width
    return scipy.sparse.csr_array((entries.ravel(), columns.astype(np.int32), starts.astype(np.int32)), (rows, rows))


def dense(x, layer):
    out = x @ layer[0]
    out += layer[1]
    return out


def digits(pixels, targets, w1, w2):
    w1, b1, w2, b2 = w1 / 8, np.zeros(128, np.float32), w2 / 8, np.zeros(10, np.float32)
    for _ in range(60):
        for start in range(0, len(pixels), 32):
            x = pixels[start : start + 32]
            hidden = dense(x, (w1, b1))
            np.tanh(hidden, out=hidden)
            error = softmax(dense(hidden, (w2, b2)))
            error -= targets[start : start + 32]
            error *= 0.3 / len(x)
            back = error @ w2.T
            back *= 1 - hidden * hidden
            w2 -= hidden.T @ error
            b2 -= error.sum(0)
            w1 -= x.T @ back
            b1 -= back.sum(0)
    return w2


def normalised(x, gain, bias):
    x -= x.mean(1, keepdims=True)
    x /= np.sqrt(np.einsum("ij,ij->i", x, x)[:, None] / x.shape[1] + 1e-5)
    x *= gain
    x += bias
    return x


def encoder(x, heads, weights, gain, bias):
    tokens, width = x.shape
    q, k, v = dense(x, weights[0]).reshape(tokens, 3, heads, -1).transpose(1, 2, 0, 3)
    scores = q @ k.transpose(0, 2, 1)
    scores *= 1 / math.sqrt(width // heads)
    attended = dense((softmax(scores) @ v).transpose(1, 0, 2).reshape(tokens, width), weights[1])
    attended += x
    x = normalised(attended, gain, bias)
    hidden = dense(x, weights[2])
    out = dense(np.maximum(hidden, 0, out=hidden), weights[3])
    out += x
    return normalised(out, gain, bias)


def k_means(points, clusters, iterations):
    centres, labels = points[:clusters], np.arange(clusters)
    for _ in range(iterations):
        scores = points @ centres.T
        scores -= 0.5 * (centres * centres).sum(1)
        nearest = scores.argmax(1)
        members = (nearest == labels[:, None]).astype(np.float32)
        centres = members @ points
        centres /= np.maximum(np.bincount(nearest, minlength=clusters), 1)[:, None]
    return centres


def search(units, queries):
    found = []
    for query in queries:
        scores = units @ query
        best = np.argpartition(scores, -10)[-10:]
        found.append(best[np.argsort(-scores[best])])
    return found


def kalman(positions, f, h, q, r):
    x, p = np.zeros(6), np.eye(6)
    for z in positions:
        x = f.dot(x)
        p = f.dot(p).dot(f.T) + q
        cross = p.dot(h.T)
        gain = cross.dot(np.linalg.inv(h.dot(cross) + r))
        x += gain.dot(z - h.dot(x))
        p -= gain.dot(h.dot(p))
    return x


PLAIN = {
    "add": np.add,
    "addRow": np.add,
    "mmul": np.dot,
    "matmul": np.matmul,
    "exp": np.exp,
    "log": np.log,
    "tanh": np.tanh,
    "sigmoid": sigmoid,
    "softmax": softmax,
    "fused": fused,
    "toFloat": lambda a: a.astype(np.float32),
    "transpose": lambda a: np.ascontiguousarray(a.T),
    "nhwc": lambda a: np.ascontiguousarray(a.transpose(0, 2, 3, 1)),
    "sort": np.sort,
    "solve": np.linalg.solve,
    "cholesky": np.linalg.cholesky,
}
FACTORS = {"qr": (np.linalg.qr, 1), "svd": (np.linalg.svd, 1), "eigen": (np.linalg.eigh, 0)}


def np_row(kind: str, axis: int | None, a: np.ndarray, b: np.ndarray | None = None) -> Callable[[], np.ndarray]:
    """The call beside a function of Np."""

    def masked_write(mask: np.ndarray) -> np.ndarray:
        # Faster than a[mask] = 0 and than copyto.
        np.putmask(a, mask, 0)
        return a

    calls = {
        "unique": lambda: partial(np.unique, a),
        "histogram": lambda: lambda: np.histogram(a, 100)[0],
        "searchsorted": lambda: partial(np.searchsorted, np.sort(a), b),
        "quantile": lambda: partial(np.quantile, a, 0.9),
        "nanmean": lambda: partial(np.nanmean, np.where(a > 0.8, np.nan, a), axis),
        "takeAlongAxis": lambda: partial(np.take_along_axis, a, np.argsort(b, 1, kind="stable"), 1),
        "maskedWrite": lambda: partial(masked_write, b > 0),
        "convolve": lambda: partial(np.convolve, a, b),
        "rfft": lambda: partial(np.fft.rfft, a),
        "fft2": lambda: partial(np.fft.fft2, a),
    }
    return calls[kind]()


def prepare(spec):
    """Returns the call to time, and the function that makes a digest of its result."""
    kind, options, axis = spec.kind, spec.options, spec.options.get("axis")
    if kind == "digits":
        return partial(digits, *digits_inputs()), sample
    if kind == "load":
        return partial(np.load, "array.npy"), sample
    if kind == "csv":
        return partial(np.loadtxt, "table.csv", delimiter=","), sample
    a, *others = spec.operands()
    if kind.startswith("np."):
        return np_row(kind.removeprefix("np."), axis, a, *others), lambda z: sample(z.real + z.imag)
    if kind == "mmul" and a.size <= 16:
        return partial(a.dot, *others), sample
    if kind in PLAIN:
        return partial(PLAIN[kind], a, *others), sample
    if kind in FACTORS:
        decompose, checked = FACTORS[kind]
        return partial(decompose, a), lambda parts: sample(abs(parts[checked]))
    if kind == "randn":
        return partial(np.random.default_rng(1).standard_normal, a.size, np.float32), lambda x: sample(
            [x.mean(), x.std()]
        )
    if kind == "save":
        return partial(save, a, "durable" in spec.words), lambda _: sample(np.load("array.npy", mmap_mode="r"))
    if kind == "fft":
        return partial(np.fft.fft, a + 1j * others[0]), lambda spectrum: sample(spectrum.real + spectrum.imag)
    if kind == "encoder":
        width = a.shape[1]
        gain, bias = np.ones(width, np.float32), np.zeros(width, np.float32)
        return partial(encoder, a, options["heads"], encoder_weights(width, options["hidden"]), gain, bias), sample
    calls = {
        "sum": lambda: partial(np.add.reduce, a, axis),
        "max": lambda: partial(np.maximum.reduce, a, axis),
        "argMax": lambda: partial(a.argmax, axis),
        "std": lambda: partial(a.std, axis, ddof=1),
        "getRow": lambda: lambda: a[2],
        "sparse": lambda: partial(sparse(a).dot, *others),
        "kmeans": lambda: partial(k_means, a, options["clusters"], options["iterations"]),
        "search": lambda: partial(search, a / np.linalg.norm(a, axis=1, keepdims=True), *others),
        "kalman": lambda: partial(kalman, a, *kalman_model()),
    }
    return calls[kind](), sample
