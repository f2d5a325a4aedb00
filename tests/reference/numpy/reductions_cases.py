"""Reductions and running totals."""

from record import TYPES, Recorder


def record(r: Recorder) -> None:
    for dtype in TYPES:
        a = r.array((2, 3, 2), dtype)
        r.case("sum", a)
        r.case("sum", a, -1)
        r.case("sum", a, (0, 2), keepdims=True)
        r.case("sum", a, axis=3)
