"""Records NumPy's and SciPy's results for the operations along axes in tests/reference/lanes.txt.

Fields are separated by `;`. An input is `input;name;shape;values`, and a case is
`operation;input;axes;shape;values`, with values in c order. Run it from the repository's root.
"""

import numpy as np
from scipy import special

RNG = np.random.default_rng(5)
NAN, INF = np.nan, np.inf
# Every value is exact in every float type, and the whole numbers from 0 up in every integer type too.
INPUTS = {
    "counts": RNG.integers(0, 4, (2, 3, 4)),
    "signed": RNG.integers(-12, 12, (3, 17)) / 4,
    "long": RNG.integers(-40, 40, 75) / 32,
    "special": np.array([[4, NAN, -7, 2, -9], [0.0, -0.0, -INF, 1, 0.0], [INF, 3, 3, -NAN, 1], [-1, 256, 5, -256, 2]]),
    "column": np.array([[3], [1], [2]]),
    "row": np.array([[3, 1, 2]]),
    "one": np.array([[3.0]]),
    "scalar": np.array(3.0),
    "empty": np.zeros((0, 3)),
}


def as_lanes(function):
    """Applies a function of the last axis to several axes at once, taken in c order."""

    def apply(x, axes):
        last = range(-len(axes), 0)
        moved = np.moveaxis(x, axes, last)
        lanes = moved.reshape(*moved.shape[: -len(axes)], -1)
        return np.moveaxis(function(lanes).reshape(moved.shape), last, axes)

    return apply


def order(x, sign):
    return np.argsort(sign * x, axis=-1, kind="stable")


def top(x, axes):
    return np.take(np.argsort(-x, axis=axes[0], kind="stable"), range(min(3, x.shape[axes[0]])), axes[0])


def percentile(percent):
    def of_lane(lane):
        # NumPy's interpolation turns an infinite neighbour into NaN, even one that has no weight.
        value = np.percentile(np.clip(lane, -1e300, 1e300), percent, method="weibull")
        return value * INF if abs(value) > 1e200 else value

    def apply(x, axes):
        moved = np.moveaxis(x, axes, range(-len(axes), 0))
        lanes = moved.reshape(*moved.shape[: -len(axes)], -1)
        result = np.apply_along_axis(of_lane, -1, lanes)
        # ND4J flattens the result unless each lane is one element.
        return result if lanes.shape[-1] == 1 else result.ravel()

    return apply


ANY_AXES = {
    "softmax": special.softmax,
    "logSoftmax": lambda x, axes: (x - x.max(axes, keepdims=True))
    - special.logsumexp(x - x.max(axes, keepdims=True), axes, keepdims=True),
    "layerNorm": lambda x, axes: (x - x.mean(axes, keepdims=True)) / np.sqrt(x.var(axes, keepdims=True) + 1e-5),
    "cumsum": as_lanes(lambda x: x.cumsum(-1)),
    "cumprod": as_lanes(lambda x: x.cumprod(-1)),
    "cumsumExclusiveReverse": as_lanes(
        lambda x: np.cumulative_sum(x[..., ::-1], axis=-1, include_initial=True)[..., -2::-1]
    ),
    "isMax": as_lanes(lambda x: np.arange(x.shape[-1]) == order(x, -1)[..., :1]),
    "median": percentile(50),
    "percentile30": percentile(30),
    "percentile99": percentile(99),
}
ONE_AXIS = {
    "sort": as_lanes(np.sort),
    "sortDescending": as_lanes(lambda x: -np.sort(-x)),
    "argsort": as_lanes(lambda x: order(x, 1)),
    "argsortDescending": as_lanes(lambda x: order(x, -1)),
    "top3Indices": top,
    "top3Values": lambda x, axes: np.take_along_axis(x, top(x, axes), axes[0]),
}


def takes(operation, axes, x):
    """Whether the operation has a form for no axis or for several."""
    if operation == "softmax":
        return len(axes) == x.ndim
    return not axes if operation == "logSoftmax" else operation in ANY_AXES


def fields(array):
    values = " ".join(f"{value:.14g}" for value in np.ravel(array).astype(float))
    return " ".join(map(str, np.shape(array))) + ";" + values.replace("nan", "NaN").replace("inf", "Infinity")


def main():
    with open("tests/reference/lanes.txt", "w", encoding="utf-8") as file, np.errstate(all="ignore"):
        for name, x in INPUTS.items():
            x = x.astype(float)
            file.write(f"input;{name};{fields(x)}\n")
            # NumPy refuses the maximum of an empty lane, so only lanes that have elements are recorded.
            single = [(axis,) for axis in range(x.ndim) if x.shape[axis]]
            several = {3: [(0, 2), (0, 1, 2)], 0: [()]}.get(x.ndim, [])
            for operation, function in {**ANY_AXES, **ONE_AXIS}.items():
                for axes in single + [axes for axes in several if takes(operation, axes, x)]:
                    if not axes:
                        result = function(x.reshape(1), (0,)).reshape(())
                    elif x.size:
                        result = function(x, axes)
                    else:
                        result = x.sum(axes).ravel() if operation.startswith(("median", "percentile")) else x
                    file.write(f"{operation};{name};{' '.join(map(str, axes))};{fields(result)}\n")


if __name__ == "__main__":
    main()
