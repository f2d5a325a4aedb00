"""Sorting, searching and sets."""

import math
from typing import Any

import numpy as np
from record import SOME_TYPES, TYPES, Recorder


def stable_argsort(a: np.ndarray, axis: int = -1, descending: bool = False, stable: bool = True) -> np.ndarray:
    return np.argsort(-a.astype(np.float64) if descending else a, axis, stable=True)


def whole_sort(a: np.ndarray, axis: int = -1, descending: bool = False, stable: bool = True) -> np.ndarray:
    return np.take_along_axis(a, stable_argsort(a, axis, True), axis) if descending else np.sort(a, axis)


def partition(a: np.ndarray, kth: Any, axis: int = -1) -> np.ndarray:
    """NumPy leaves the order on either side open, so only its refusals are recorded from it."""
    return np.sort(np.partition(a, kth, axis), axis)


def argpartition(a: np.ndarray, kth: Any, axis: int = -1) -> np.ndarray:
    np.argpartition(a, kth, axis)
    return stable_argsort(a, axis)


def record(r: Recorder) -> None:
    arrays = [r.array((14,), dtype, -1, 1, nan=0.2) for dtype in TYPES]
    arrays += [r.array(shape, dtype, -1, 1, nan=0.2) for shape, dtype in zip([(), (3, 4), (6, 2, 1), (0, 2), (3, 0)], SOME_TYPES)]
    arrays += [np.array([math.nan, math.nan]), np.array([0.0, -0.0, math.inf]), r.array((0,)), r.array((9, 2), np.int8, 0, 1)]
    for a in arrays:
        for keywords in [{}, {"axis": 0, "stable": True}, {"axis": -2}, {"descending": True}]:
            r.case("sort", a, function=whole_sort, **keywords)
            r.case("argsort", a, function=stable_argsort, **keywords)
        for kth in [0, -15, np.array([1, -1])]:
            r.case("partition", a, kth, function=partition)
            r.case("argpartition", a, kth, 0, function=argpartition)
        r.case("lexsort", [a, r.array(a.shape, np.bool_)])
        r.case("lexsort", [r.array(a.shape), a, a], axis=0)
        for name in ["unique", "unique_all", "unique_counts", "unique_inverse"]:
            r.case(name, a)
        r.case("unique_values", a, function=lambda x: np.sort(np.unique_values(x)))
        r.case("unique", a, equal_nan=False)
        if a.ndim < 2 or not np.isnan(a).any():
            r.case("unique", a, axis=0)
            r.case("unique", a, axis=-1)
        for b in [r.array((2, 3), a.dtype, -1, 2, nan=0.2), r.array((3,), np.int16, -2, 0), r.array((0,), np.float32)]:
            for name in ["isin", "intersect1d", "union1d", "setdiff1d"]:
                r.case(name, a, b)
            r.case("isin", a, b, invert=True)
            for side in ["left", "right"]:
                r.case("searchsorted", np.sort(a) if a.ndim else a, b, side)
        r.case("isin", 1, a)
        if a.ndim == 1:
            for value in [0, 0.125, 0.1, 300, math.nan]:
                r.case("searchsorted", a, value, side="right", sorter=np.argsort(a))
    r.case("lexsort", [r.array((2,)), r.array((3,))])
    r.case("lexsort", [])
    r.case("searchsorted", np.sort(r.array((101,))), r.array((70,)))
    r.case("searchsorted", r.array((1,)), 1, "middle")
    r.case("searchsorted", r.array((2,)), 1, sorter=np.array([0]))
    r.case("setdiff1d", np.array([5, 1, 3]), np.array([1]), assume_unique=True)
    large = np.array([2**63 - 1, 2**63 - 2, -1])
    r.case("isin", large, np.array([2**63 - 1, 2**64 - 1], np.uint64))
