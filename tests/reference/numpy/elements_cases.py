"""Functions of each element, and the data types."""

from record import TYPES, Recorder


def record(r: Recorder) -> None:
    for dtype in TYPES:
        r.case("sqrt", r.array((2, 3), dtype, nan=0.1))
