"""Reshaping arrays and moving their elements."""

from record import Recorder


def record(r: Recorder) -> None:
    for shape in [(3, -1), (6,), (4,)]:
        r.case("reshape", r.array((2, 3)), shape)
