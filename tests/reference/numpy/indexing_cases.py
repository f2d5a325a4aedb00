"""Taking and putting elements by their indices, NumPy's brackets, and printing."""

import math
from typing import Any

import numpy as np
from record import SOME_TYPES, TYPES, Recorder

SHAPES = [(), (4,), (3, 2), (2, 2, 2), (0, 3)]


def record(r: Recorder) -> None:
    for at, shape in enumerate(SHAPES):
        functions(r, r.array(shape, SOME_TYPES[at], -1, 1, nan=0.2))
    for wrap in [False, True]:
        r.case("fill_diagonal", r.array((7, 2)), np.array([1, 2, 3]), wrap=wrap, writes=True)
    flat_indices(r)
    brackets(r)
    printing(r)


def functions(r: Recorder, a: np.ndarray) -> None:
    for name in ["nonzero", "argwhere", "flatnonzero"]:
        r.case(name, a)
    for indices in [1, np.array([[0, -1], [1, 1]], np.int8), np.array([5, -7]), np.array([True]), np.array([0.0])]:
        for axis in [None, 0, -1] if a.size else [None]:
            for mode in ["raise", "wrap", "clip"]:
                r.case("take", a, indices, axis=axis, mode=mode)
    r.case("take", a, np.array([], np.int64), 0)
    for axis in [0, -1, 3]:
        for shape in [a.shape, (1,) * a.ndim, (3,) * a.ndim, (2,)]:
            for high in [1, 5]:
                indices = r.array(shape, np.int32, -2, high)
                r.case("take_along_axis", a, indices, axis)
                for values in [7, r.array(shape, low=0)]:
                    r.case("put_along_axis", a, indices, values, axis, writes=True)
    r.case("take_along_axis", a, np.zeros(a.shape, np.int64))
    r.case("take_along_axis", a, np.zeros(a.shape))
    for value in [5, np.array([1.5, 2]), np.array([]), 300]:
        r.case("fill_diagonal", a, value, writes=True)
    for indices in [np.array([0, 1, 0, -1]), np.array([9]), r.array(a.shape[:1], np.bool_)]:
        for values in [2, r.array(a.shape[1:], a.dtype)]:
            r.case("add_at", a, indices, values, function=np.add.at, writes=True)
    pairs = [np.array([0, 0, 1]), np.array([[1], [1]])]
    r.case("add_at", a, pairs, 3, function=lambda a, at, b: np.add.at(a, tuple(at), b), writes=True)
    conditions = [r.array(a.shape, np.bool_), r.array(a.shape[-1:], np.bool_)]
    for default in [None, 2.5, r.array((2, 1, 1, 1), np.int8)]:
        r.case(
            "select", conditions, [a, r.array((), a.dtype)], default_value=default,
            function=lambda c, x, default_value: np.select(c, x, 0 if default_value is None else default_value),
        )
    r.case("select", conditions, [a])
    r.case("select", [r.array(a.shape, np.int32)], [a])


def flat_indices(r: Recorder) -> None:
    for shape in [(6,), (2, 3), (2, 2, 3), (0, 2)]:
        for order in "CF":
            for indices in [5, -1, 12, r.array((2, 2), np.uint8, 0, 5), np.array([1.0])]:
                r.case("unravel_index", indices, shape, order=order)
            for mode in ["raise", "wrap", "clip"]:
                for low, high in [(0, 1), (-4, 7)]:
                    indices = [r.array((3,) if axis else (2, 1), np.int16, low, high) for axis in range(len(shape))]
                    r.case("ravel_multi_index", indices, shape, mode=mode, order=order)
    r.case("ravel_multi_index", [np.array([0])], (2, 3))


def index_of(parts: tuple[Any, ...]) -> tuple[Any, ...]:
    """Python itself reads the text of an index."""
    entries = [eval(f"np.s_[{part},]") if isinstance(part, str) else (part,) for part in parts]
    return tuple(entry for group in entries for entry in group)


def get(a: np.ndarray, *parts: Any) -> Any:
    return a[index_of(parts)]


def put(a: np.ndarray, *parts: Any) -> None:
    a[index_of(parts[:-1])] = parts[-1]


def random_index(r: Recorder, shape: tuple[int, ...]) -> list[Any]:
    def bound(low: int, high: int) -> str:
        return "" if r.random.random() < 0.5 else str(r.random.integers(low, high + 1))

    parts: list[Any] = []
    axis = 0
    for _ in range(r.random.integers(1, len(shape) + 2)):
        size = shape[axis] if axis < len(shape) else 2
        high = size if r.random.random() < 0.05 else size - 1
        kind = r.random.choice(["point", "slice", "slice", "slice", "new", "dots", "array", "array", "list", "mask"])
        used = 1
        if kind == "point":
            part: Any = int(r.random.integers(-size - (high < 0), high + 1))
            part = str(part) if r.random.random() < 0.5 else part
        elif kind == "slice":
            part = f"{bound(-4, 1)}:{bound(-1, 5)}" if r.random.random() < 0.5 else f"{bound(-4, 4)}::{bound(-3, 3)}"
        elif kind == "new":
            part, used = "None", 0
        elif kind == "dots":
            part, used = "...", int(r.random.integers(0, 2))
        elif kind == "mask":
            used = int(r.random.integers(0, 3))
            part = r.array(shape[axis : axis + used], np.bool_)
        else:
            shapes = [(2,), (1,), (0,)] if kind == "list" else [(2,), (2,), (3, 1), (), (1, 2)]
            part = r.array(shapes[r.random.integers(len(shapes))], np.int32, -size - (high < 0), high)
            part = str(part.tolist()) if kind == "list" else part
        axis += used
        if parts and isinstance(parts[-1], str) and isinstance(part, str):
            parts[-1] += f", {part}"
        else:
            parts.append(part)
    return parts


def brackets(r: Recorder) -> None:
    shapes = [(), (5,), (3, 4), (2, 3, 4), (3, 2, 3), (2, 3, 2, 2), (2, 0, 3)]
    for count in range(700):
        shape = shapes[count % len(shapes)]
        a = np.arange(math.prod(shape)).reshape(shape).astype(TYPES[count % len(TYPES)])
        parts = random_index(r, shape)
        r.case("get", a, *parts, function=get)
        try:
            selected = np.shape(get(a, *parts))
        except (IndexError, ValueError):
            selected = ()
        values = [77, r.array(selected, low=0), r.array(selected[-1:], np.int8, low=0)][count % 3]
        r.case("set", a, *parts, values, function=put, writes=True)
    a = r.array((3, 4), np.uint8)
    for value in [300, -1, math.nan, 2.5, True, r.array((3,)), r.array((1, 1, 4), low=0), [1, 2, 3, 4]]:
        r.case("set", a, "1:", value, function=put, writes=True)
    long = r.array((200,))
    r.case("set", long, (long > 0) & (np.arange(200) > 70), 0, function=put, writes=True)
    for index in [np.array([0.0]), 1.5, np.array([True, False]), "1.5", "'a'"]:
        r.case("get", a, index, function=get)


def printing(r: Recorder) -> None:
    def case(a: Any) -> None:
        r.case("to_string", np.asarray(a), function=str)

    for dtype in TYPES:
        for shape in [(), (0, 2), (40,), (2, 2, 3)]:
            case(r.array(shape, dtype, -99, 99, nan=0.1))
    for shape in [(1001,), (7, 150), (8, 2, 70), (2, 1, 1, 30)]:
        case(r.array(shape, np.int8))
    for dtype in [np.float64, np.float32, np.float16]:
        for scale in [1e-120, 1e-6, 1e-3, 1, 300, 1e6, 1e9, 1e17]:
            for shape in [(), (3,), (2, 9)]:
                case(np.asarray(r.random.normal(size=shape) * scale).astype(dtype))
        for values in [[0.00012345], [1e-4], [0.015625], [-0.0, 1], [math.nan, -math.inf], [1e-5, 0.15, math.inf], [1, 1001]]:
            case(np.array(values, dtype))
            case(np.array(values[0], dtype))
