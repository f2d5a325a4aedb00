"""Convolution, interpolation, derivatives, integrals and polynomials."""

import numpy as np
from record import SOME_TYPES, TYPES, Recorder

CLOSE = {"tolerance": 64, "scaled": True}


def record(r: Recorder) -> None:
    for name in ["convolve", "correlate"]:
        for mode in ["full", "same", "valid"]:
            for n, m in [(5, 2), (2, 5), (4, 4), (3, 6), (4, 7), (1, 1), (100, 19)]:
                r.case(name, r.array((n,)), r.array((m,)), mode)
            r.case(name, r.array((2,), np.complex64), r.array((5,), np.complex128), mode=mode)
            r.case(name, r.array((6,), nan=0.2), np.array([np.inf, 1, 2]), mode)
        for dtype in [*TYPES, np.complex64]:
            r.case(name, r.array((5,), dtype, -99, 99), r.array((3,), dtype, -99, 99))
            r.case(name, r.array((3,), np.int16), r.array((2,), dtype))
        for shape in [(), (0,), (2, 2)]:
            r.case(name, r.array((3,)), r.array(shape))
        r.case(name, r.array((3,)), r.array((2,)), "wide")
    xp = np.array([-4, -1.5, 0, 0.25, 3])
    for dtype in SOME_TYPES:
        x, fp = r.array((2, 4), dtype, -6, 6, nan=0.2), r.array((5,), dtype)
        r.case("interp", x, xp, fp, **CLOSE)
        r.case("interp", x, xp, fp, -1.0, right=np.nan, **CLOSE)
        r.case("interp", x, xp[::-1], fp, period=-5.0, **CLOSE)
    for x in [0.1, 2, xp, np.zeros(0), np.array([np.nan, np.inf, -np.inf, -2, -1, 0.1])]:
        r.case("interp", x, xp, np.array([np.inf, np.inf, 1, np.nan, 2]))
        r.case("interp", x, xp[2:3], xp[:1])
    r.case("interp", xp, xp, xp[:3])
    r.case("interp", xp, xp[:0], xp[:0])
    r.case("interp", xp, xp, xp, period=0.0)
    for order in [1, 2, 3]:
        for dtype in [*SOME_TYPES, np.float16]:
            r.case("gradient", r.array((5,), dtype), edge_order=order, **CLOSE)
        for spacing in [2, 0.3, xp, np.arange(5) * 2, np.array([0, 1, 3, 4, 9], np.uint8), xp[:3]]:
            r.case("gradient", r.array((5,), nan=0.1), spacing, edge_order=order, **CLOSE)
            r.case("gradient", r.array((2, 5, 2), np.float32), spacing, axis=-2, edge_order=order, **CLOSE)
        for shape, axis in [((2,), 0), ((1,), 0), ((0, 3), 1), ((3, 0), 0), ((3, 3), 2)]:
            r.case("gradient", r.array(shape), axis=axis, edge_order=order, **CLOSE)
    for dtype in TYPES[:-1]:
        y = r.array((2, 5), dtype, nan=0.1)
        r.case("trapezoid", y)
        r.case("trapezoid", y, dx=0.5, axis=0)
        r.case("trapezoid", y, xp.astype(np.float32))
    for shape, x, axis in [((5, 2), (5,), -2), ((2, 3), (2, 3), 0), ((0,), None, 0), ((1,), (1,), 0), ((4,), (3,), 0), ((2,), None, 1)]:
        r.case("trapezoid", r.array(shape), x=x and r.array(x), axis=axis)
    for dtype in TYPES:
        for x in [r.array((2, 2), dtype, -2, 2, nan=0.2), r.array((2,), np.int8), 2, 0.5]:
            r.case("polyval", r.array((3,), dtype, 1, 2), x, **CLOSE)
    for p, x in [((0,), (2,)), ((1,), (2,)), ((20,), (2,)), ((3, 2), (3, 1)), ((2,), (0,)), ((), (2,))]:
        r.case("polyval", r.array(p), r.array(x, low=-1, high=1), **CLOSE)
    fit = {"tolerance": 1e5, "scaled": True}
    for degree in [0, 1, 3, 6, -1]:
        r.case("polyfit", xp, r.array((5,), low=1), degree, **fit)
        r.case("polyfit", xp, r.array((5, 2), low=1), degree, w=r.array((5,), low=1, high=3), **fit)
    for dtype in SOME_TYPES[:-1]:
        r.case("polyfit", np.arange(5, dtype=dtype), r.array((5,), dtype, 1), 2, **fit)
    r.case("polyfit", xp, r.array((5,), low=1), 3, rcond=0.3, **fit)
    for x, y in [(xp[:0], xp[:0]), (xp, xp[:3]), (xp[None], xp)]:
        r.case("polyfit", x, y, 1)
    r.case("polyfit", xp, xp, 1, w=xp[:2])
