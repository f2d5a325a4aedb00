"""Decompositions, solutions and norms."""

from typing import Any

import numpy as np
from record import SOME_TYPES, Recorder

KINDS = [np.float64, np.float32, np.complex128, np.complex64]
SQUARE = [(1, 1), (3, 3), (2, 1, 2, 2), (0, 0), (0, 2, 2), (2, 3), (3,)]
ANY = [(3, 3), (4, 2), (2, 4), (2, 3, 2), (1, 1), (0, 2), (2, 0), (3,)]
CLOSE = {"tolerance": 2000, "scaled": True, "views": False}


def matrices(r: Recorder, shape: tuple[int, ...], dtype: Any, hermitian: bool = False) -> np.ndarray:
    """Small noise on a graded diagonal, which keeps the spectrum well apart from 0 and from itself."""
    a = r.array(shape, dtype, -1, 1) / 4
    if len(shape) > 1:
        a = a + np.eye(*shape[-2:]) * 3 * np.arange(1, shape[-1] + 1)
        a = a if hermitian else a[..., ::-1, :]
    return a.astype(dtype)


def eig(a: np.ndarray) -> list[np.ndarray]:
    values, vectors = np.linalg.eig(a)
    order = np.lexsort((-values.imag, -values.real, -abs(values)))
    dtype = np.result_type(values, np.complex64)
    return [np.take_along_axis(values, order, -1).astype(dtype), np.take_along_axis(vectors, order[..., None, :], -1).astype(dtype)]


def lstsq(a: np.ndarray, b: np.ndarray, **keywords: Any) -> list[Any]:
    x, residuals, rank, s = np.linalg.lstsq(a, b, **keywords)
    return [x, residuals, int(rank), s]


def record(r: Recorder) -> None:
    def case(name: str, *args: Any, **keywords: Any) -> None:
        is_single = getattr(args[0], "dtype", None) in (np.float32, np.complex64, np.float16) and name != "lstsq"
        r.case("linalg." + name, *args, **{**CLOSE, **({"tolerance": 64} if is_single and len(args) == 1 else {}), **keywords})

    for dtype in KINDS:
        for shape in SQUARE:
            a, h = matrices(r, shape, dtype), matrices(r, shape, dtype, hermitian=True)
            for name in ["inv", "det"]:
                case(name, a)
            case("slogdet", a)
            for power in [0, 1, 3, -2]:
                case("matrix_power", a, power)
            for sides in [shape[-1:], (shape[-1], 2), (2, shape[-1], 1), (5,)]:
                case("solve", a, r.array(sides, dtype))
            case("cholesky", h)
            case("cholesky", h, upper=True)
            case("eigh", h, signs=False)
            case("eigh", h, "U", signs=False)
            case("eigvalsh", h)
            case("eigvalsh", h, uplo="U", function=lambda a, uplo: np.linalg.eigvalsh(a, uplo))
        for shape in ANY:
            a = matrices(r, shape, dtype)
            for name in ["svdvals", "pinv", "cond", "norm", "vector_norm", "matrix_norm"]:
                case(name, a)
            case("matrix_rank", a, function=lambda a: np.asarray(np.linalg.matrix_rank(a)))
            case("qr", a, signs=False)
            case("svd", a, full_matrices=False, signs=False)
            for sides in [shape[:1], (shape[0], 2), (5,)]:
                case("lstsq", a, r.array(sides, dtype), function=lstsq, tolerance=1e5 if a.real.itemsize == 8 else 64)
        case("qr", matrices(r, (3, 2), dtype), "complete", signs=False)
        case("svd", matrices(r, (2, 3), dtype), signs=False)
        case("svd", matrices(r, (3, 2), dtype), signs=False)
        low = np.array([[1, 2, 3], [2, 4, 6], [1, 0, 1], [0, 0, 0]], dtype)
        singular = np.array([[[1, 2], [2, 4]], [[1, 0], [0, 2]]], dtype)
        for name in ["inv", "det", "slogdet", "cholesky"]:
            case(name, singular)
        case("cond", singular, 1)
        case("cond", np.zeros((2, 2), dtype))
        for keywords in [{"rcond": 1e-5}, {"rtol": 0.5}, {"rcond": 0.1, "rtol": 0.1}]:
            case("pinv", low, **keywords)
        for keywords in [{}, {"tol": 2.0}, {"rtol": 0.5}, {"tol": 0.1, "rtol": 0.1}]:
            case("matrix_rank", low, **keywords)
        case("lstsq", low, r.array((4,), dtype, 1, 9), rcond=1e-5, function=lstsq, tolerance=1e4)
        case("solve", matrices(r, (2, 2), dtype), r.array((2,), np.int32))
        case("solve", matrices(r, (2, 2), np.float32), r.array((2,), dtype))
    for dtype in [np.float64, np.complex64]:
        for order in [1, -1, 2, -2, np.inf, -np.inf, 0, 3, 0.5, "fro", "nuc", "max"]:
            a = matrices(r, (2, 3, 3), dtype)
            for x in [a[0], a[0, 0], a, a[0, :0], a[0, 0, :0]]:
                case("norm", x, order)
            case("norm", a, order, -2)
            case("norm", a, order, (2, 1), keepdims=True)
            case("norm", a, order, axis=(0, -1))
            case("matrix_norm", a, order, keepdims=True, function=lambda x, order, keepdims: np.linalg.matrix_norm(x, ord=order, keepdims=keepdims))
            case("cond", a, order)
            if not isinstance(order, str):
                case("vector_norm", a, ord=order, axis=(0, 2), keepdims=True)
                case("norm", r.array((2, 3), dtype, nan=0.2), ord=order, axis=1)
        for axis in [0, (0, 1), (1, 1), (0, 1, 2), 3]:
            case("norm", r.array((2, 3, 2), dtype), axis=axis)
        case("norm", r.array((), dtype), keepdims=True)
    for dtype in [*SOME_TYPES, np.float16, np.uint64]:
        a = np.array([[1, 0], [1, 1]] if dtype == np.bool_ else [[7, 1], [1, 3]], dtype)
        for name in ["inv", "det", "slogdet", "svdvals", "pinv", "eigvalsh", "matrix_rank", "cond", "norm", "vector_norm", "matrix_norm"]:
            if (name, dtype) != ("eigvalsh", np.bool_):
                case(name, a)
        for power in [0, 4, -1]:
            case("matrix_power", a, power)
        case("eigvals", a, function=lambda a: eig(a)[0])
    for shape in SQUARE:
        for dtype in KINDS[:2]:
            a = r.random.standard_normal(shape).astype(dtype)
            case("eigvals", a, function=lambda a: eig(a)[0], tolerance=1e4)
            case("eig", a, function=eig, signs=False, tolerance=1e4)
    for name in ["eig", "eigvals", "svd", "svdvals", "pinv"]:
        case(name, np.array([[1, np.nan], [2, 3]]))
    case("eigh", np.eye(2), "X")
    case("qr", np.eye(2), "partial")
