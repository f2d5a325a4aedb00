"""Products, diagonals and traces, in both namespaces."""

import numpy as np
from record import SOME_TYPES, TYPES, Recorder

KINDS = [*SOME_TYPES, np.complex64, np.complex128]
SHAPES = [
    ((3,), (3,)), ((2, 3), (3,)), ((3,), (3, 2)), ((2, 3), (3, 2)), ((2, 3), (2, 3)), ((2, 2, 3), (3, 2)), ((3,), (2, 3, 2)),
    ((2, 1, 2, 3), (2, 3, 1)), ((2, 1, 3), (2, 3)), ((), (3,)), ((), ()), ((2, 0), (0, 2)), ((0,), (0,)), ((0, 3), (3,)), ((1,), (3,)),
]


def record(r: Recorder) -> None:
    shared = ["matmul", "outer", "vecdot", "cross", "tensordot"]
    for name in ["dot", "inner", *shared, *(f"linalg.{name}" for name in shared)]:
        keywords = {"axes": 1} if "tensordot" in name else {}
        for left, right in SHAPES:
            for dtype in [np.float64, np.complex64]:
                if name != "cross" or 2 not in left[-1:] + right[-1:]:
                    r.case(name, r.array(left, dtype), r.array(right, dtype), **keywords)
        for first, second in [*zip(TYPES, TYPES), *((a, b) for a in KINDS for b in KINDS[1::2])]:
            # Small values, so that every product of HALF is exact.
            bound = 2 if first == np.float16 else 99
            r.case(name, r.array((3,), first, -bound, bound), r.array((3,), second, -bound, bound), **keywords)
        r.case(name, r.array((3, 3), nan=0.2), r.array((3, 3)), **keywords)
    for prefix in ["", "linalg."]:
        a, b = r.array((3, 2, 3)), r.array((2, 3, 2))
        for axes in [0, 2, 3, 4]:
            r.case(prefix + "tensordot", a, b, axes=axes)
        r.case(prefix + "tensordot", a, b)
        for pair in [((0, 1), (1, -1)), ((-1,), (1,)), ((0,), (0,)), ((0, 0), (1, 1)), ((0,), (1, 2))]:
            r.case(prefix + "tensordot", a, b, *pair, function=lambda a, b, *axes: np.tensordot(a, b, axes))
        for axis in [0, -3, -1, 1, 3]:
            r.case(prefix + "vecdot", a, r.array((3, 2, 3)), axis=axis)
            if axis != 1:
                r.case(prefix + "cross", a, r.array((3, 1, 3)), axis=axis)
        for name in [prefix + "trace", prefix + "diagonal"]:
            for dtype in [*TYPES, np.complex64] if "trace" in name else SOME_TYPES:
                r.case(name, r.array((3, 3), dtype, -99, 99))
            for shape in [(2, 3), (2, 3, 4), (0, 2), (3,)]:
                for offset in [0, 1, -1, 5, -(2**30)]:
                    r.case(name, r.array(shape, nan=0.1), offset=offset)
        r.case(prefix + "trace", r.array((3, 3)), dtype=np.int32)
    for name in ["trace", "diagonal"]:
        for axes in [(2, 0), (-1, -2), (1, 1), (0, 3)]:
            r.case(name, r.array((2, 3, 4)), 1, *axes)
        r.case(name, r.array((2, 3, 4)), axis1=1, axis2=2)
    for shape in [(2, 3), (2, 1, 3), (0, 2), (3,)]:
        r.case("linalg.matrix_transpose", r.array(shape))
    for subscripts, *shapes in [
        ("ij,jk", (2, 3), (3, 2)), ("ii", (3, 3)), ("ii->i", (3, 3)), ("ji", (2, 3)), ("...i,...i->...", (2, 1, 3), (2, 3)),
        ("i,ij,j", (2,), (2, 3), (3,)), ("ij->", (2, 0)), ("ij,jk", (2, 3), (2, 3)), ("i->j", (2,)), ("i,j", (2,)),
    ]:
        for dtype in [*SOME_TYPES, np.int8]:
            r.case("einsum", subscripts, *(r.array(shape, dtype) for shape in shapes))
    r.case("einsum", "i,i", r.array((3,), np.float32, nan=0.3), r.array((3,), np.int32))
