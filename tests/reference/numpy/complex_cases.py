"""Functions of complex arrays."""

import numpy as np
from record import TYPES, Recorder

COMPLEX = [np.complex64, np.complex128]
PARTS = ["real", "imag", "conj", "conjugate", "angle", "iscomplexobj"]


def record(r: Recorder) -> None:
    for dtype in TYPES:
        for name in PARTS:
            r.case(name, r.array((4,), dtype, nan=0.2), views=name != "conj" and name != "conjugate")
        r.case("angle", r.array((4,), dtype), deg=True)
    edges = [0.0, -0.0, 1.0, -4.0, 1e-310, 1.7e308, np.inf, -np.inf, np.nan]
    for name in ["sqrt", "log", "abs", "angle"]:
        for real in edges:
            for imag in edges:
                r.case(name, np.array([complex(real, imag)]))
    r.case("log", np.array([1 + 1e-12 + 0j]))
    for dtype in COMPLEX:
        for shape in [(2, 3), (), (0, 2)]:
            for name in [*PARTS, "abs", "absolute", "exp", "sqrt", "log", "sum", "mean"]:
                r.case(name, r.array(shape, dtype))
        r.case("angle", r.array((3,), dtype), deg=True)
        for name in ["sum", "mean"]:
            a = r.array((2, 3, 2), dtype)
            r.case(name, a, -1)
            r.case(name, a, (0, 2), keepdims=True)
            r.case(name, a, axis=3)
        for name in ["add", "subtract", "multiply", "divide", "true_divide"]:
            a = r.array((2, 3), dtype, 1, 9)
            others = [r.array((3,), other, 1, 9) for other in [*COMPLEX, np.float64, np.float16, np.int16, np.int32]]
            for b in [*others, 3, 0.1, r.array((2, 1), dtype, 1, 9), r.array((0, 1, 1), dtype), r.array((2,), dtype)]:
                r.case(name, a, b)
                r.case(name, b, a)
