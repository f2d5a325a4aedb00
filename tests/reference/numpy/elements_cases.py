"""Functions of each element, and the data types."""

import itertools
from math import inf, nan
from typing import Any

import numpy as np
from record import FLOATS, INTEGERS, SOME_TYPES, TYPES, Recorder

UNARY = """abs acos acosh asin asinh atan atanh cbrt ceil cos cosh deg2rad exp exp2 expm1 floor invert isfinite isinf isnan
log log10 log1p log2 logical_not negative positive rad2deg rint round sign signbit sin sinh sqrt square tan tanh trunc""".split()
BINARY = """add atan2 bitwise_and bitwise_or bitwise_xor copysign divide equal floor_divide fmax fmin fmod gcd greater
greater_equal hypot isclose lcm left_shift less less_equal logaddexp logical_and logical_or logical_xor maximum minimum
multiply nextafter not_equal pow remainder right_shift subtract""".split()
UNARY_ALIASES = "absolute arccos arccosh arcsin arcsinh arctan arctanh around bitwise_invert degrees radians".split()
BINARY_ALIASES = "arctan2 bitwise_left_shift bitwise_right_shift mod power true_divide".split()
MIXED = [(np.int8, np.uint8), (np.int64, np.uint64), (np.int32, np.float32), (np.float16, np.uint8), (np.bool_, np.int16)]


def awkward(r: Recorder, dtype: Any) -> np.ndarray:
    if dtype in FLOATS:
        return np.append(np.array([nan, inf, -inf, 0, -0.0, 2.5, -0.5], dtype), r.array((2,), dtype))
    if dtype in INTEGERS:
        limits = np.iinfo(dtype)
        return np.append(np.array([0, 1, limits.bits, limits.min, limits.max], dtype), r.array((2,), dtype))
    return np.array([False, True])


def tables(r: Recorder) -> None:
    for name in UNARY:
        for dtype in TYPES:
            # Of the sine of a huge number, libraries agree on few digits.
            r.case(name, r.array((5,), dtype) if name in ("sin", "cos", "tan") and dtype in INTEGERS else awkward(r, dtype))
    for name in UNARY + UNARY_ALIASES:
        r.case(name, r.array(()))
        r.case(name, r.array((0, 2), np.int32))
        r.case(name, r.array((2, 3), np.int16), views=False)
    for name in BINARY:
        room = {"logaddexp": {"scaled": True}, "nextafter": {"tolerance": 0}}.get(name, {})
        for dtype in TYPES:
            r.case(name, awkward(r, dtype)[:, None], awkward(r, dtype), **room)
        r.case(name, awkward(r, np.int16), r.array((7,), np.int16, 0), **room)
        for left, right in MIXED:
            r.case(name, r.array((2, 2), left), r.array((2,), right, 1), **room)
        for dtype, number in [(np.uint8, 3), (np.uint8, 300), (np.uint8, -1), (np.int8, 0.5), (np.float32, 0.1), (np.bool_, 2)]:
            r.case(name, r.array((3,), dtype, 1), number, **room)
        r.case(name, 7, r.array((3,), np.int32, 0), **room)
        r.case(name, r.array((2,)), r.array((3,)))
    for name in BINARY + BINARY_ALIASES:
        r.case(name, 7, 2)
        r.case(name, r.array((), np.int32, 1), r.array((0, 2), np.int32))
        r.case(name, r.array((2, 1), np.int32, 1), r.array((3,), np.int32, 1))
    r.case("equal", np.array([2**53 + 1]), np.array([2.0**53]))
    r.case("less", np.array([2**62]), np.array([2**62 + 1], np.uint64))
    for dtype in TYPES:
        r.case("reciprocal", np.array([1, -1, 2, 7]).astype(dtype))


def options(r: Recorder) -> None:
    for dtype in SOME_TYPES:
        a, mask = r.array((2, 3), dtype, -90, 90, nan=0.2), r.array((3,), np.bool_)
        for decimals in [-3, -1, 1, 2]:
            r.case("round", a, decimals, tolerance=0)
        for bounds in [(2, 7), (7, 2), (-1, 300), (0.5, 4), (300, 400), (nan, 1), (r.array((3,), np.int8), r.array((2, 1), np.float32))]:
            r.case("clip", a, *bounds)
        r.case("clip", a, a_min=None, a_max=3)
        r.case("clip", a, 3, a_max=None)
        for x, y in [(a, 0), (0.5, a), (1, 2.5), (a, r.array((2, 1), np.int8)), (a, r.array((4,)))]:
            r.case("where", mask, x, y)
        r.case("where", a, 1, 0)
    for dtype in [*FLOATS, np.int32]:
        a = awkward(r, dtype)
        r.case("nan_to_num", a)
        r.case("nan_to_num", a, nan=-1.0, posinf=5.0, neginf=-7.5)
        for name, equal_nan in itertools.product(["isclose", "allclose", "array_equal"], [False, True]):
            r.case(name, a, a, equal_nan=equal_nan)
            r.case(name, a[3:], a[3:] + 1, equal_nan=equal_nan)
    for name in ["isclose", "allclose"]:
        r.case(name, np.array([1, 1 + 9e-6, 1 + 2e-5]), 1)
        r.case(name, r.array((9,)), r.array((9,)), 0.5, 1.0)
        r.case(name, r.array((9,)), r.array((9,)), atol=20.0)
        r.case(name, r.array((0,)), 1.5)
    r.case("array_equal", np.ones(2), np.ones((1, 2)))
    r.case("array_equal", np.ones(2), np.ones(2, np.int8))


def float_info(dtype: Any) -> list[Any]:
    it = np.finfo(dtype)
    return [it.bits, *map(float, [it.eps, it.max, it.min, it.smallest_normal]), dtype]


def types(r: Recorder) -> None:
    for a, b in itertools.product(TYPES, TYPES):
        r.case("result_type", a, b)
        r.case("can_cast", a, b)
        r.case("can_cast", a, b, "same_kind")
    for casting in ["no", "equiv", "unsafe", "lossy"]:
        r.case("can_cast", np.int16, np.int8, casting=casting)
    for dtype in TYPES:
        a = r.array((2, 2), dtype, 0)
        r.case("promote_types", dtype, np.int8)
        r.case("finfo", dtype, function=float_info)
        r.case("iinfo", dtype, function=lambda it: [np.iinfo(it).bits, np.iinfo(it).min, np.iinfo(it).max, it])
        for other in [1, 1.5, np.ones(1, np.int16)]:
            r.case("result_type", a, other)
        for target in SOME_TYPES:
            r.case("astype", a, target)
        r.case("astype", a, np.int32, copy=False)
        for kind in ["bool", "signed integer", "unsigned integer", "integral", "real floating", "complex floating", "numeric", "odd"]:
            r.case("isdtype", dtype, kind)


def record(r: Recorder) -> None:
    tables(r)
    options(r)
    types(r)
