"""Making and joining arrays."""

import math

import numpy as np
from record import SOME_TYPES, TYPES, Recorder

SHAPES = [(), (4,), (2, 3), (2, 1, 3), (0, 3)]


def record(r: Recorder) -> None:
    literals(r)
    ranges(r)
    for at, shape in enumerate(SHAPES):
        a = r.array(shape, SOME_TYPES[at], nan=0.2)
        filled(r, a)
        parts(r, a)
        joins(r, a)
        edits(r, a)
    for first in TYPES:
        for second in [np.int8, np.uint64, np.float16]:
            r.case("concat", [r.array((1,), first), r.array((2,), second)])
        r.case("kron", r.array((2,), first), r.array((2,), first))
    r.case("concat", [r.array((1,), dtype) for dtype in [np.int8, np.uint8, np.float16]])
    for name in ["concat", "stack", "vstack", "hstack", "column_stack", "block"]:
        r.case(name, [])


def literals(r: Recorder) -> None:
    matrix = r.array((2, 3), np.float32, low=0)
    for data in [matrix, 1.5, 3, 2**63, True, [], [1, 2], [True, 2], [[], []], [[1, 2], [3]], [[1, 300]], [[-1]]]:
        for dtype in [None, np.float32, np.uint8, np.bool_]:
            r.case("asarray", data, dtype=dtype)
    for data in [matrix, [0.5, 2], [True, False], [[1, 2], [3, 4.5]], [[[1]], [[2]]], [matrix, matrix], [[1], 2]]:
        r.case("array", data)
        r.case("array", data, np.int16)
        r.case("array", data, dtype=np.float16)
    r.case("asarray", [math.nan], np.int32)
    r.case("asarray", matrix, np.float32)


def ranges(r: Recorder) -> None:
    for ends in [(5,), (0,), (-2,), (2.5,), (2, 7), (7, 2, -2), (0, 1, 0.1), (1, 2.2, 0.3), (0, 3, 0), (0, math.nan), (-1, 1)]:
        for dtype in [None, np.float32, np.float16, np.int32, np.uint8]:
            r.case("arange", *ends, dtype=dtype, tolerance=1)
    r.case("arange", 2**62, 2**62 + 3)
    r.case("arange", 1, stop=8, step=3)
    for stop in [2, 3]:
        r.case("arange", stop, dtype=np.bool_)
    for name in ["linspace", "logspace", "geomspace"]:
        for ends in [(1, 3), (-0.3, -2.7), (2, 2), (0, 1), (-2, 5)]:
            for num in [0, 1, 7, -1]:
                r.case(name, *ends, num, tolerance=0 if name == "linspace" else 16)
            r.case(name, *ends, num=3, endpoint=False, dtype=np.float32)
        r.case(name, 1, 2, tolerance=16)
    r.case("linspace", -3, 3, 5, dtype=np.int32)
    r.case("logspace", 0, 4, 5, base=2)
    for n in [0, 3, -1]:
        r.case("identity", n)
        r.case("identity", n, np.bool_)
        for k in [0, 1, -2, 9]:
            for m in [None, 2, 4]:
                r.case("eye", n, m=m, k=k, dtype=np.int8, function=lambda n, m, k, dtype: np.eye(n, m, k, dtype))
                r.case("tril_indices", n, k, m=m)
                r.case("triu_indices", n, k=k, m=m)
        r.case("eye", n)
    vectors = [r.array((2,)), r.array((3,), np.int32), r.array((2, 2), np.bool_), r.array((0,)), r.array(())]
    for count in range(6):
        for keywords in [{}, {"indexing": "ij"}, {"sparse": True}, {"indexing": "yx"}]:
            r.case("meshgrid", vectors[:count], function=lambda xi, **options: list(np.meshgrid(*xi, **options)), **keywords)


def filled(r: Recorder, a: np.ndarray) -> None:
    for name, function in [("zeros", np.zeros), ("ones", np.ones), ("empty", np.zeros)]:
        r.case(name, a.shape, function=function)
        r.case(name, a.shape, a.dtype, order="F", function=function)
        r.case(name, (-1, *a.shape), function=function)
    for name, function in [("zeros_like", np.zeros_like), ("ones_like", np.ones_like), ("empty_like", np.zeros_like)]:
        r.case(name, a, function=function)
        r.case(name, a, np.int16, shape=(2, 2), function=function)
    for value in [7, 2.5, 300, r.array((3,), np.int8)]:
        r.case("full", a.shape, value)
        r.case("full", a.shape, value, dtype=a.dtype, order="F")
        r.case("full_like", a, value)
    r.case("full_like", a, math.nan, np.float32, shape=(2,))


def parts(r: Recorder, a: np.ndarray) -> None:
    r.case("atleast_1d", a)
    r.case("atleast_2d", a)
    for k in [0, 1, -1, 4]:
        for name in ["tril", "triu", "diag"]:
            r.case(name, a, k)
    for axis in [None, 1, -1]:
        keywords = {} if axis is None else {"axis": axis}
        r.case("unstack", a, function=lambda x, **options: list(np.unstack(x, **options)), **keywords)
        for cuts in [2, 3, 0, np.array([1, 9]), np.array([-1, 1, 2]), np.array([], np.int32)]:
            r.case("split", a, cuts, **keywords)
            r.case("array_split", a, cuts, **keywords)


def joins(r: Recorder, a: np.ndarray) -> None:
    for shape in [a.shape, (), (3,), (1, 3), (2, 2)]:
        b = r.array(shape, np.int16)
        for name in ["concat", "concatenate", "stack", "vstack", "hstack", "column_stack"]:
            r.case(name, [a, b])
        for axis in [-1, 1]:
            r.case("concatenate", [a, b, a], axis)
            r.case("stack", [a, b, a], axis=axis)
        r.case("block", [[a, b], [b, a]])
        r.case("block", [[a], [b]])
        r.case("kron", a, b)
        for axis in [None, 0, -1]:
            r.case("append", a, b, axis=axis)
    r.case("append", a, 3)


def edits(r: Recorder, a: np.ndarray) -> None:
    places = [1, -1, 7, np.array([1]), np.array([2, 0, -1]), np.array([], np.int64), np.array([True, False, True]), 0.5]
    for obj in places:
        for axis in [None, 0, -1]:
            r.case("delete", a, obj, axis=axis)
            for values in [5, r.array((3,), low=0), r.array((2, 1), np.int8, low=0)]:
                r.case("insert", a, obj, values, axis=axis)
    if a.ndim == 0:
        r.case("pad", a, 1, views=False)
        return
    for width in [1, 0, -1, 0.5, np.array([0, 7 if a.ndim < 3 else 2]), r.array((a.ndim, 2), np.int32, 0, 3)]:
        r.case("pad", a, width)
        r.case("pad", a, width, constant_values=4)
        for mode in ["edge", "wrap", "reflect", "symmetric", "other"]:
            r.case("pad", a, width, mode)
    r.case("pad", a, 1, mode="edge", constant_values=4)
