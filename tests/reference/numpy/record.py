"""Records NumPy's results for the functions of Np: ./dev record [SEED [TOPIC...]].

Each TOPIC_cases.py here is a topic. Its `record(r)` calls `r.case` for every case, and its cases go to
TOPIC.txt.gz, which NumpyTest replays. A line is

    NAME TOLERANCE CHECKS ARGUMENT... KEYWORD= ARGUMENT... -> RESULT

A value is `A:TYPE:SHAPE:VALUES` (an array in c order), `C:...` (a complex one, as pairs), `i:`, `d:`,
`b:`, `s:` or `T:` (an integer, a float, a boolean, text, a data type), `I:1,2` (a tuple of integers),
`D:0.5,2` (one with floats), `none`, or `[ VALUE... ]`. A result may also be `refused`.
"""

import gzip
import importlib
import math
import pathlib
import re
import sys
import urllib.parse
import warnings
import zlib
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

FLOATS = [np.float64, np.float32, np.float16]
INTEGERS = [np.int64, np.int32, np.int16, np.int8, np.uint64, np.uint32, np.uint16, np.uint8]
TYPES = [*FLOATS, *INTEGERS, np.bool_]
# One of each kind and most widths, for functions whose types need no sweep.
SOME_TYPES = [np.float64, np.float32, np.int32, np.uint8, np.bool_]
NAMES = dict(zip(map(np.dtype, TYPES), "DOUBLE FLOAT HALF LONG INT SHORT BYTE UINT64 UINT32 UINT16 UBYTE BOOL".split()))
REFUSALS = (ValueError, TypeError, IndexError, OverflowError, ZeroDivisionError, np.linalg.LinAlgError)


def camel(name: str) -> str:
    return re.sub("_(.)", lambda match: match[1].upper(), name)


def number(value: Any) -> str:
    return str(value).replace("nan", "NaN").replace("inf", "Infinity")


def text(value: Any) -> str:
    if value is None:
        return "none"
    if isinstance(value, (np.ndarray, np.generic)):
        array = np.asarray(value)
        shape = "x".join(map(str, array.shape))
        kind, flat = "A", array.ravel()
        if array.dtype.kind == "c":
            kind, flat = "C", np.stack([flat.real, flat.imag], -1).ravel()
        shown = flat.astype(np.float32) if flat.dtype == np.float16 else flat.astype(np.uint8) if flat.dtype == bool else flat
        return f"{kind}:{NAMES[flat.dtype]}:{shape}:{','.join(map(number, shown))}"
    if isinstance(value, bool):
        return f"b:{str(value).lower()}"
    if isinstance(value, (int, float)):
        return f"{'i' if isinstance(value, int) else 'd'}:{number(value)}"
    if isinstance(value, str):
        return f"s:{urllib.parse.quote(value, safe='')}"
    if isinstance(value, (type, np.dtype)):
        return f"T:{NAMES[np.dtype(value)]}"
    if type(value) is tuple and all(type(item) in (int, float) for item in value):
        return f"{'I' if all(type(item) is int for item in value) else 'D'}:{','.join(map(number, value))}"
    return " ".join(["[", *map(text, value), "]"])


def fresh(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return value.copy()
    return [fresh(item) for item in value] if isinstance(value, list) else value


class Recorder:
    """Draws seeded inputs, and writes down what NumPy makes of them."""

    def __init__(self, seed: int, topic: str) -> None:
        self.random = np.random.default_rng([seed, zlib.crc32(topic.encode())])
        self.lines: list[str] = []

    def array(self, shape: Iterable[int], dtype: Any = np.float64, low: int = -9, high: int = 9, nan: float = 0) -> np.ndarray:
        """Integers or, for floats, eighths, so that there are ties. The share `nan` of floats is NaN."""
        shape, dtype = tuple(shape), np.dtype(dtype)
        if dtype.kind == "c":
            real, imag = (self.array(shape, np.float64, low, high) for _ in range(2))
            return np.asarray(real + 1j * imag, dtype)
        if dtype.kind == "b":
            return np.asarray(self.random.random(shape) < 0.5)
        if dtype.kind != "f":
            return np.asarray(self.random.integers(max(low, 0) if dtype.kind == "u" else low, high + 1, shape), dtype)
        values = self.random.integers(8 * low, 8 * high + 1, shape) / 8
        return np.asarray(np.where(self.random.random(shape) < nan, math.nan, values), dtype)

    def case(
        self, name: str, /, *args: Any, function: Callable[..., Any] | None = None, tolerance: float = 8,
        scaled: bool = False, signs: bool = True, writes: bool = False, views: bool = True, **keywords: Any,
    ) -> None:
        """Records `np.NAME`, or `function` in its place.

        The tolerance is in units of the result type's epsilon, times the element, or with `scaled` the
        largest element. Without `signs` only magnitudes are compared. With `writes` the result is the
        first argument afterwards. Without `views` it is not compared whether the result is a view.
        """
        if function is None:
            function = np
            for part in name.split("."):
                function = getattr(function, part)
        given = [fresh(arg) for arg in args]
        checks = {"scaled": scaled, "magnitudes": not signs, "writes": writes}
        try:
            result = function(*given, **keywords)
        except REFUSALS:
            outcome = "refused"
        else:
            first = result[0] if isinstance(result, (list, tuple)) and len(result) else result
            if views and not writes and given and isinstance(given[0], np.ndarray) and isinstance(first, np.ndarray) and first.size:
                checks["view" if np.shares_memory(first, given[0]) else "copy"] = True
            outcome = text(given[0] if writes else result)
        named = [f"{camel(key)}= {text(value)}" for key, value in keywords.items() if value is not None]
        listed = ",".join(check for check, holds in checks.items() if holds) or "-"
        self.lines.append(" ".join([camel(name), str(tolerance), listed, *map(text, args), *named, "->", outcome]))


def main(seed: str = "1", *topics: str) -> None:
    warnings.simplefilter("ignore")
    folder = pathlib.Path(__file__).parent
    for topic in topics or sorted(path.stem for path in folder.glob("*_cases.py")):
        topic = topic.removesuffix("_cases")
        recorder = Recorder(int(seed), topic)
        importlib.import_module(f"{topic}_cases").record(recorder)
        (folder / f"{topic}.txt.gz").write_bytes(gzip.compress("\n".join(recorder.lines).encode() + b"\n", mtime=0))
        print(topic, len(recorder.lines), "cases")


if __name__ == "__main__":
    main(*sys.argv[1:])
