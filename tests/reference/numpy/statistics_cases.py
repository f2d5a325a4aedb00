"""Quantiles, histograms and covariances."""

from math import inf, nan
from typing import Any

import numpy as np
from record import SOME_TYPES, TYPES, Recorder

METHODS = """linear lower higher nearest midpoint inverted_cdf averaged_inverted_cdf closest_observation
interpolated_inverted_cdf hazen weibull median_unbiased normal_unbiased mode""".split()


def quantiles(r: Recorder) -> None:
    for name, q in [("median", ()), ("quantile", (0.3,)), ("percentile", (90,))]:
        for name in [name, "nan" + name]:
            for dtype in TYPES:
                r.case(name, r.array((2, 4), dtype, 1, nan=0.1), *q, -1)
            a = r.array((2, 3, 4), low=1)
            for axis in [(), (0,), ((2, 0),), (3,)]:
                r.case(name, a, *q, *axis)
            r.case(name, a, *q, axis=1, keepdims=True)
            r.case(name, np.array([[nan, nan], [1, nan], [1, 2]]), *q, 1)
            r.case(name, r.array((2, 300), low=1, nan=0.002), *q, 1)
            for empty in [(r.array(()), *q), (r.array((0, 3)), *q, 0), (r.array((0, 3)), *q, 1)]:
                r.case(name, *empty)
    r.case("median", np.array([[1, 2, inf, inf], [-inf, 1, 2, inf]]), 1)
    for method in METHODS:
        for count in [1, 4, 5]:
            r.case("quantile", r.array((count,), np.int32, 1, 99), np.arange(17) / 16, method=method, tolerance=64)
        r.case("nanpercentile", r.array((9,), np.float32, 1, nan=0.2), 37.5, method=method)
    for high in [2, 200]:
        r.case("quantile", r.array((700,), np.int64, 1, high), r.random.random(6))
    r.case("quantile", np.array([2**64 - 1, 2**63 + 1, 5], np.uint64), 0.5, method="nearest")
    for name in ["quantile", "percentile", "nanquantile"]:
        for dtype in [np.float32, np.int8]:
            for q in [1, -0.1, 101, nan, np.array([0, 1]), np.float32([0.25, 0.5]), np.array([[0.1], [0.7]])]:
                r.case(name, r.array((2, 3), dtype, 1), q, 1)
        r.case(name, r.array((2, 3), low=1), np.array([0.1, 0.9]), 0, keepdims=True)


def covariances(r: Recorder) -> None:
    how = {"scaled": True, "tolerance": 64}
    for name in ["cov", "corrcoef"]:
        for dtype in [np.float64, np.float32, np.int32]:
            r.case(name, r.array((3, 9), dtype), **how)
        for shape in [(9,), (), (0, 3), (2, 0), (2, 1), (2, 2, 2)]:
            r.case(name, r.array(shape), **how)
        r.case(name, r.array((9,)), r.array((9,)), **how)
        r.case(name, r.array((9, 2)), r.array((9,)), rowvar=False, **how)
        r.case(name, r.array((4,)), r.array((5,)))
        r.case(name, np.array([[1, 2, 4], [1, nan, 3], [2, 2, 2]]), **how)
    counts, weights = r.array((6,), np.int32, 1), r.array((6,), low=1)
    for keywords in [
        {"bias": True}, {"ddof": 2}, {"fweights": counts}, {"aweights": weights}, {"fweights": counts, "aweights": weights},
        {"aweights": weights, "ddof": 0}, {"fweights": counts + 0.5}, {"aweights": -weights},
    ]:
        r.case("cov", r.array((2, 6)), **keywords, **how)


def histogram2d(*arguments: Any, range: Any = None, **keywords: Any) -> Any:
    return np.histogram2d(*arguments, range=range and [range[:2], range[2:]], **keywords)


def histograms(r: Recorder) -> None:
    edges = np.array([-5, -1, -1, 0.5, 6])
    for dtype in SOME_TYPES:
        a, y, weights = r.array((24,), dtype), r.array((24,), dtype), r.array((24,), np.float32, 1)
        for bins in [(), (7,), (edges,), (edges[::-1],), (0,), (2.5,)]:
            r.case("histogram", a.reshape(4, 6), *bins, tolerance=0)
            r.case("histogram2d", a, y, *bins, tolerance=0)
        for keywords in [{"range": (-2.0, 4.0)}, {"weights": weights}, {"weights": y.astype(np.int32)}, {"density": True}]:
            r.case("histogram", a, bins=3, **keywords)
        for keywords in [{"range": (-2.0, 4.0, 0.0, 9.0)}, {"weights": weights}, {"density": True}]:
            r.case("histogram2d", a, y, np.array([2, 3]), function=histogram2d, **keywords)
        r.case("histogram2d", a, y, [edges, np.arange(3)])
        for bins in [edges, edges[::-1], np.array([1, 3, 2]), np.array([], np.int8), edges[None]]:
            r.case("digitize", r.array((2, 4), dtype, -2, 2, nan=0.1), bins)
            r.case("digitize", np.array([-1, 6, 0]).astype(dtype), bins, right=True)
    for a in [np.array([1, nan, inf, 2]), np.full(3, 2.0), np.zeros(0), np.array(1.5), np.arange(11) / 10]:
        r.case("histogram", a)
        r.case("histogram", a, range=(0, 1))
        r.case("histogram", a, edges)
    r.case("histogram", np.array([1, 1 + 2e-16]), 9)
    r.case("histogram", edges, range=(2.0, 1.0))
    r.case("histogram", edges, weights=edges[1:])
    r.case("histogram2d", edges, edges[1:])
    r.case("histogram2d", np.zeros(0), np.zeros(0), 2)
    for dtype in TYPES:
        r.case("bincount", r.array((9,), dtype, 0))
    x = r.array((9,), np.int32, 0)
    for arguments in [(x, r.array((9,))), (x, edges), (x - 10,), (x[:0],), (x[None],)]:
        r.case("bincount", *arguments)
    for minlength in [2, 14, -1]:
        r.case("bincount", x, minlength=minlength)


def record(r: Recorder) -> None:
    quantiles(r)
    covariances(r)
    histograms(r)
