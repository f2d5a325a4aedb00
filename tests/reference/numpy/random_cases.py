"""The generator's types, shapes and refusals. Its numbers are not NumPy's, so they are not compared."""

from typing import Any

import numpy as np
from record import TYPES, Recorder


def record(r: Recorder) -> None:
    def case(name: str, *args: Any, **keywords: Any) -> None:
        def draw(*args: Any, **keywords: Any) -> np.ndarray:
            return np.zeros_like(getattr(r.random, name)(*args, **keywords))

        r.case("rng." + name, *args, function=draw, **keywords)

    sizes = [None, 3, (2, 3), (0, 3), (2,), -1]
    row, half = np.array([1, 2, 3], np.int32), np.array([[0.25], [0.5]], np.float32)
    for size in sizes:
        for name, *args in [
            ("random",), ("standard_normal",), ("uniform",), ("normal",), ("exponential",), ("poisson",), ("integers", 5),
            ("integers", -5, 5), ("uniform", half, row), ("normal", row, 2), ("exponential", row), ("poisson", row),
            ("gamma", 2), ("gamma", row, half), ("beta", half, 3), ("binomial", row, 0.5), ("binomial", 9, half),
            ("choice", 4), ("choice", 0), ("choice", row), ("choice", half), ("multivariate_normal", row, np.eye(3)),
        ]:
            case(name, *args, size=size)
        case("choice", row, size=size, replace=False)
        case("choice", half, size=size, axis=-1)
    for dtype in TYPES:
        case("random", (2,), dtype=dtype)
        case("standard_normal", 2, dtype=dtype)
        for low, high in [(0, 2), (-1, 1), (0, 256)]:
            case("integers", low, high, 2, dtype=dtype)
        case("integers", 0, 256, dtype=dtype, endpoint=True)
        case("permutation", r.array((2, 3), dtype), -1)
    for value in [0, -1.0, 1.5, np.nan, np.inf]:
        for name, *args in [("uniform", 0), ("normal", 0), ("exponential",), ("poisson",), ("gamma",), ("gamma", 1), ("beta", 1), ("binomial", 3)]:
            case(name, *args, value, size=2)
    for p in [[0.5, 0.5, 0], [0.5, 0.6, 0], [1.5, -0.5, 0], [np.nan, 1, 0], [0.5, 0.5]]:
        for size, replace in [(3, True), (2, False), (3, False)]:
            case("choice", row, size, p=np.array(p), replace=replace)
    for name, *args in [
        ("integers", 0), ("integers", 3, 3), ("binomial", -1, 0.5), ("choice", 2.5), ("permutation", 4), ("permutation", 0),
        ("permutation", row, 1), ("permutation", np.zeros((0, 2))), ("normal", row, np.ones(2)),
        ("multivariate_normal", row, np.eye(2)), ("multivariate_normal", half, np.eye(2)),
    ]:
        case(name, *args)
    for axis in [0, -1, 2]:
        r.case("rng.shuffle", np.ones((2, 3)), axis=axis, function=r.random.shuffle, writes=True)
