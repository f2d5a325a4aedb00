"""Reshaping arrays and moving their elements."""

import numpy as np
from record import SOME_TYPES, Recorder

SHAPES = [(), (4,), (2, 3), (2, 1, 3), (0, 2)]


def record(r: Recorder) -> None:
    for at, shape in enumerate(SHAPES):
        a = r.array(shape, SOME_TYPES[at], nan=0.2)
        for name in ["ravel", "transpose", "permute_dims", "matrix_transpose", "squeeze", "flip", "rot90"]:
            r.case(name, a, views=name != "flip" or a.ndim > 0)
        for order in "CFX":
            r.case("ravel", a, order)
            r.case("reshape", a, (-1, 2), order=order)
        for wanted in [(3, -1), (6,), (1, 1), (), (-1, -1), (2, 0, 5)]:
            r.case("reshape", a, wanted)
        r.case("reshape", a, (-1,), copy=True)
        for axis in [0, 1, -1, -3, (0, -1), (1, 1)]:
            for name in ["expand_dims", "squeeze", "flip"]:
                r.case(name, a, axis)
            r.case("roll", a, -4, axis)
            r.case("roll", a, np.array([1, 8]), axis=axis)
            for window in [2, np.array([2, 1]), 0, -1, 4]:
                r.case("sliding_window_view", a, window, axis, function=np.lib.stride_tricks.sliding_window_view)
        r.case("sliding_window_view", a, np.array([1, 2]), function=np.lib.stride_tricks.sliding_window_view)
        r.case("roll", a, 2)
        for first, second in [(0, -1), (1, 0), (2, 1)]:
            r.case("swapaxes", a, first, second)
            r.case("moveaxis", a, first, second)
        for axes in [(1, 0), (-1, 0, 1), (0, 0), (2, 0)]:
            r.case("transpose", a, axes)
            r.case("permute_dims", a, axes=axes)
            r.case("moveaxis", a, axes, (0, -1))
            for k in range(-1, 3):
                r.case("rot90", a, k, axes)
        for repeats in [2, 0, -1 if a.size else 1, np.array([3]), np.array([2, 0]), np.array([1, 0, 2], np.uint8), np.array([[1]])]:
            for axis in [None, 0, -1]:
                r.case("repeat", a, repeats, axis=axis)
        for reps in [(2,), (2, 1, 2), (0, 2), (), (-1,)]:
            if a.size or reps != (-1,):
                r.case("tile", a, reps)
        for wanted in [(2, 4), (2, 2, 3), (), (3, 0, 2), (-1,)]:
            r.case("broadcast_to", a, wanted)
        r.case("broadcast_arrays", [a, r.array((2, 1), np.int16), r.array(())], function=lambda arrays: np.broadcast_arrays(*arrays))
    r.case("reshape", r.array((4,)), (4,), copy=False)
