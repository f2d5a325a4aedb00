"""Reductions and running totals."""

from math import inf, nan

import numpy as np
from record import SOME_TYPES, TYPES, Recorder

TOTALS = "sum prod nansum nanprod".split()
SPREADS = "std var nanstd nanvar".split()
MEANS = ["mean", "nanmean", "average", *SPREADS]
SEVERAL_AXES = TOTALS + MEANS + "min max amin amax ptp all any count_nonzero nanmin nanmax".split()
POSITIONS = "argmin argmax nanargmin nanargmax".split()
RUNNING = "cumsum cumprod nancumsum cumulative_sum cumulative_prod".split()
ACCUMULATING = {"maximum_accumulate": np.maximum.accumulate, "minimum_accumulate": np.minimum.accumulate}
# NumPy takes their axis only as a keyword.
STANDARD = {
    "cumulative_sum": lambda x, axis=None, **keywords: np.cumulative_sum(x, axis=axis, **keywords),
    "cumulative_prod": lambda x, axis=None, **keywords: np.cumulative_prod(x, axis=axis, **keywords),
}
SPECIAL = np.array([[1, nan, 3, inf], [nan, nan, 2, -inf], [-4, nan, 2, 5]])


def record(r: Recorder) -> None:
    for name in SEVERAL_AXES + POSITIONS + RUNNING + list(ACCUMULATING):
        how = {"function": ACCUMULATING.get(name, STANDARD.get(name)), "scaled": "prod" not in name}
        for dtype in TYPES:
            r.case(name, r.array((2, 3), dtype, -4, 4, nan=0.1), -1, **how)
        for dtype in [np.float64, np.int32]:
            a = r.array((2, 3, 2), dtype, -3, 3)
            r.case(name, a, **how)
            r.case(name, a, axis=1, **how)
            r.case(name, a, 3, **how)
            r.case(name, r.array((), dtype), **how)
        for axis in [0, 1]:
            r.case(name, SPECIAL, axis, **how)
            r.case(name, r.array((3, 35), low=1, high=2, nan=0.05), axis, **how)
            if name != "average":
                r.case(name, r.array((0, 3)), axis, **how)
        if name in SEVERAL_AXES + POSITIONS:
            r.case(name, a, -2, keepdims=True, **how)
            r.case(name, a, keepdims=True, **how)
        if name in SEVERAL_AXES:
            r.case(name, r.array((2, 3, 2), nan=0.1), (2, 0), **how)
            r.case(name, a, axis=(), views=False, **how)
            r.case(name, a, (0, -3), **how)
        if name in TOTALS + RUNNING:
            for dtype in [np.float64, np.int8, np.bool_]:
                r.case(name, r.array((4,), np.float32, 1, 3), dtype=dtype, **how)
    for name in ["sum", "max", "argmin", "mean", "cumsum"]:
        r.case(name, r.array(()), -1)
    for name in ["mean", "nanmean", *SPREADS]:
        # NumPy's nanvar would round the deviations to float32.
        widened = lambda a, axis, dtype: getattr(np, name)(a.astype(dtype), axis)
        r.case(name, r.array((2, 4), np.float32, nan=0.1), 1, dtype=np.float64, function=widened, scaled=True)
    for name in SPREADS:
        for keywords in [{"ddof": 1}, {"correction": 1.5}, {"ddof": 4}, {"ddof": 1, "correction": 1}]:
            r.case(name, np.array([[1, 2, 7, 4], [nan, 3, 8, 1]]), 1, **keywords)
    for name in ["cumulative_sum", "cumulative_prod"]:
        for shape in [(2, 3), (2, 0)]:
            r.case(name, r.array(shape, np.int8), axis=-1, include_initial=True)
    for dtype in SOME_TYPES:
        a = r.array((2, 3, 2), dtype)
        for shape, axis in [((2, 3, 2), None), ((3,), 1), ((3, 2), (1, 0)), ((3,), None), ((2,), 1)]:
            r.case("average", a, axis=axis, weights=r.array(shape, np.int8, 1), scaled=True)
        r.case("average", a, -1, weights=np.float32([1, 0.5]), keepdims=True, scaled=True)
        r.case("average", a, 0, weights=np.array([1, -1]))
        a = r.array((3, 4), dtype, nan=0.1)
        for arguments in [(), (0,), (2,), (1, 0), (9,), (-1,), (1, 2)]:
            r.case("diff", a, *arguments)
        r.case("diff", a, prepend=0)
        r.case("diff", a, axis=0, prepend=r.array((2, 4), dtype), append=0.5)
        r.case("diff", a, append=r.array((2, 1), dtype))
    r.case("diff", r.array(()))
    r.case("diff", r.array((0, 3)))
