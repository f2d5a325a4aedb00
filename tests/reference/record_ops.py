"""Records NumPy's and SciPy's result for each row of the op tables, in ops.txt.gz.

    pip install numpy scipy mpmath ml_dtypes && python tests/reference/record_ops.py

A line is `input NAME ARRAY` or `FAMILY ROW AXES TOLERANCE INPUT,INPUT RESULT`. An array is
`TYPE:SHAPE:VALUES` in c order, and a result may be `refused`. The tolerance is relative, in units of
the result type's epsilon. Floats are worked out as float64 and rounded once; result types follow
ND4J's rules, and not NumPy's.
"""

import gzip
import itertools
import math
import pathlib
import warnings
from fractions import Fraction

import ml_dtypes
import mpmath
import numpy as np
from scipy import special, stats
from scipy.spatial import distance

warnings.simplefilter("ignore")
nan, inf = np.nan, np.inf
FLOATS = {"DOUBLE": np.float64, "FLOAT": np.float32, "HALF": np.float16, "BFLOAT16": ml_dtypes.bfloat16}
INTEGERS = {
    "LONG": np.int64, "INT": np.int32, "SHORT": np.int16, "BYTE": np.int8,
    "UINT64": np.uint64, "UINT32": np.uint32, "UINT16": np.uint16, "UBYTE": np.uint8,
}
TYPES = FLOATS | INTEGERS | {"BOOL": np.bool_}
NAMES = {np.dtype(dtype): name for name, dtype in TYPES.items()}
lines, inputs = [], {}


def is_float(x):
    return NAMES[x.dtype] in FLOATS


def text(x):
    shown = x.astype(np.float32) if is_float(x) and x.itemsize == 2 else x
    values = (str(v) if is_float(x) else str(int(v)) for v in shown.ravel())
    values = ",".join(values).replace("nan", "NaN").replace("inf", "Infinity")
    return f"{NAMES[x.dtype]}:{'x'.join(map(str, x.shape))}:{values}"


def record(family, row, operands, result, axes=(), tolerance=0):
    for operand in map(text, operands):
        if operand not in inputs:
            inputs[operand] = str(len(inputs))
            lines.append(f"input {inputs[operand]} {operand}")
    names = ",".join(inputs[text(operand)] for operand in operands)
    result = "refused" if result is None else text(np.asarray(result))
    lines.append(f"{family} {row} [{','.join(map(str, axes))}] {tolerance} {names} {result}")


def array(name, floats, integers):
    """One of the two lists as the type. Integers wrap, and "min" and "max" are the type's limits."""
    if name in FLOATS:
        return np.array(floats, np.float64).astype(TYPES[name])
    if name == "BOOL":
        return np.array([v not in (0, 2, "min") for v in integers])
    limits = np.iinfo(TYPES[name])
    exact = [{"min": limits.min, "max": limits.max}.get(v, v) % 2**64 for v in integers]
    return np.array(exact, np.uint64).astype(TYPES[name])


def wide(x):
    return x.astype(np.float64)


def arithmetic(function, *xs):
    """The operands' type, with BOOL as INT."""
    if is_float(xs[0]):
        return np.asarray(function(*map(wide, xs))).astype(xs[0].dtype)
    xs = [x.astype(np.int32) if x.dtype == bool else x for x in xs]
    return np.asarray(function(*xs)).astype(xs[0].dtype)


def bitwise(function, *xs):
    return None if is_float(xs[0]) else arithmetic(function, *xs)


def real(function, *xs):
    """The operands' type if that is a float type, else FLOAT."""
    return arithmetic(function, *(x if is_float(x) else x.astype(np.float32) for x in xs))


def plain(function, *xs):
    """Whatever type the function gives."""
    return function(*(wide(x) if is_float(x) else x for x in xs))


def exactly(function):
    """A function of Python's integers, wrapped to the operands' type."""
    def wrapped(a, b):
        each = np.vectorize(lambda p, q: function(int(p), int(q), 8 * a.itemsize) % 2**64, [np.uint64])
        return each(a.astype(object), b.astype(object)).astype(a.dtype)
    return wrapped


def by_kind(floats, integers):
    return lambda a, b: floats(a, b) if is_float(a) else integers(a, b)


def gated(x, gate):
    return np.where(x == -inf, 0, x * special.expit(gate))


def elu(x):
    return np.where(x > 0, x, np.expm1(x))


def entropy_term(x):
    return np.where(x < 0, nan, special.entr(x))


def log_gamma(x):
    """By mpmath, because SciPy's loses digits near 1."""
    if not math.isfinite(x) or (x <= 0 and x == int(x)):
        return x if math.isnan(x) else inf
    with mpmath.workdps(40):
        return float(mpmath.loggamma(x).real)


def rational_tanh(x):
    y = np.abs(x.astype(np.longdouble)) * 2 / 3
    p = y + y**2 + 1.41645 * y**4
    return (1.7159 * np.sign(x) * np.where(np.isinf(p), 1, p / (1 + p))).astype(np.float64)


def ieee_remainder(a, b):
    return nan if math.isinf(a) or b == 0 else math.remainder(a, b)


def rotated(a, by, bits):
    a, by = a % 2**bits, by % bits
    return a << by | a >> (bits - by)


def power(a, b, bits):
    return pow(a, b, 2**bits) if b >= 0 else a ** (b % 2) if abs(a) == 1 else 0


def near(a, b):
    return (a == b) | (np.isfinite(a - b) & (np.abs(a - b) <= np.maximum(1e-5, 1e-5 * np.abs(a) + 1e-5 * np.abs(b))))


def magnitude(x):
    return np.abs(x if is_float(x) else x.astype(object))


divide = by_kind(np.divide, exactly(lambda a, b, _: int(Fraction(a, b))))
SELU_SCALE, SELU_ALPHA = 1.0507009873554804934, 1.6732632423543772848

# A row is (typing, function) or (typing, function, tolerance); the tolerance of `real` is otherwise 4.
UNARY = {
    "Neg": (arithmetic, np.negative),
    "Abs": (arithmetic, np.abs),
    "Square": (arithmetic, np.square),
    "Cube": (arithmetic, lambda x: x**3, 2),
    "Relu": (arithmetic, lambda x: np.maximum(x, 0)),
    "Relu6": (arithmetic, lambda x: np.clip(x, 0, 6)),
    "Sign": (arithmetic, np.sign),
    "Floor": (arithmetic, np.floor),
    "Ceil": (arithmetic, np.ceil),
    "Round": (arithmetic, lambda x: np.trunc(x + np.copysign(0.5, x)) if is_float(x) else x),
    "TimesOneMinus": (arithmetic, lambda x: x * (1 - x), 2),
    "Not": (plain, np.logical_not),
    "IsNonZero": (plain, lambda x: x != 0),
    "IsNan": (plain, np.isnan),
    "IsInfinite": (plain, np.isinf),
    "IsFinite": (plain, np.isfinite),
    "Sqrt": (real, np.sqrt, 0),
    "Rsqrt": (real, lambda x: 1 / np.sqrt(x)),
    "Reciprocal": (real, np.reciprocal, 0),
    "ReciprocalOrZero": (real, lambda x: np.where(x == 0, 0, 1 / x), 0),
    "Exp": (real, np.exp),
    "Expm1": (real, np.expm1),
    "Log": (real, np.log),
    "Log1p": (real, np.log1p),
    "Sin": (real, np.sin),
    "Cos": (real, np.cos),
    "Tan": (real, np.tan),
    "Asin": (real, np.arcsin),
    "Acos": (real, np.arccos),
    "Atan": (real, np.arctan),
    "Sinh": (real, np.sinh),
    "Cosh": (real, np.cosh),
    "Tanh": (real, np.tanh),
    "Asinh": (real, np.arcsinh),
    "Acosh": (real, np.arccosh),
    "Atanh": (real, np.arctanh),
    "Erf": (real, special.erf),
    "Erfc": (real, special.erfc, 16),
    "Lgamma": (real, np.vectorize(log_gamma), 16),  # -2.5 is near a zero, where the reflection formula cancels.
    "EntropyTerm": (real, entropy_term),
    "ShannonEntropyTerm": (real, lambda x: entropy_term(x) / np.log(2)),
    "Sigmoid": (real, special.expit),
    "LogSigmoid": (real, special.log_expit),
    "SigmoidDerivative": (real, stats.logistic.pdf, 64),
    "Elu": (real, elu),
    "Selu": (real, lambda x: SELU_SCALE * np.where(x > 0, x, SELU_ALPHA * elu(x))),
    # Rounding the gate costs as many units as the gate is large.
    "Gelu": (real, lambda x: gated(x, 1.702 * x), 32),
    "PreciseGelu": (real, lambda x: gated(x, 2 * np.sqrt(2 / np.pi) * (x + 0.044715 * x**3)), 1024),
    "Swish": (real, lambda x: gated(x, x)),
    "Mish": (real, lambda x: np.where(x == -inf, 0, x * np.tanh(np.logaddexp(0, x)))),
    "Softplus": (real, lambda x: np.logaddexp(0, x)),
    "Softsign": (real, lambda x: np.where(np.isinf(x), np.sign(x), x / (1 + np.abs(x)))),
    "SoftsignDerivative": (real, lambda x: (1 + np.abs(x)) ** -2),
    "HardTanh": (real, lambda x: np.clip(x, -1, 1), 0),
    "HardTanhDerivative": (real, lambda x: np.abs(x) <= 1, 0),
    "HardSigmoid": (real, lambda x: np.clip(0.2 * x + 0.5, 0, 1)),
    "RationalTanh": (real, rational_tanh),
    "Rint": (real, np.rint, 0),
    "Trunc": (arithmetic, np.trunc),
    "Log2": (real, np.log2),
    "Log10": (real, np.log10),
    "Exp2": (real, np.exp2),
    "Cbrt": (real, np.cbrt),
    "Signbit": (plain, np.signbit),
    "RectifiedTanh": (real, lambda x: np.maximum(np.tanh(x), 0)),
}

BINARY = {
    "Add": (arithmetic, np.add),
    "Sub": (arithmetic, np.subtract),
    "Rsub": (arithmetic, lambda a, b: b - a),
    "Mul": (arithmetic, np.multiply),
    "Div": (arithmetic, divide),
    "Rdiv": (arithmetic, lambda a, b: divide(b, a)),
    "Fmod": (arithmetic, np.fmod),
    "FloorMod": (arithmetic, np.mod),
    "Mod": (arithmetic, by_kind(np.mod, np.fmod)),
    "FloorDiv": (arithmetic, np.floor_divide, 1),
    "Remainder": (arithmetic, by_kind(np.vectorize(ieee_remainder), exactly(lambda a, b, _: a - b * round(Fraction(a, b))))),
    "Pow": (arithmetic, by_kind(np.power, exactly(power)), 2),
    "SquaredDifference": (arithmetic, lambda a, b: np.square(a - b), 2),
    "Max": (arithmetic, np.maximum),
    "Min": (arithmetic, np.minimum),
    "Amax": (arithmetic, lambda a, b: np.where((magnitude(a) > magnitude(b)) | (a != a), a, b)),
    "Amin": (arithmetic, lambda a, b: np.where((magnitude(a) < magnitude(b)) | (a != a), a, b)),
    "Step": (arithmetic, np.greater),
    "Eq": (plain, np.equal),
    "Neq": (plain, np.not_equal),
    "Gt": (plain, np.greater),
    "Gte": (plain, np.greater_equal),
    "Lt": (plain, np.less),
    "Lte": (plain, np.less_equal),
    "Eps": (plain, by_kind(near, np.equal)),
    "And": (plain, np.logical_and),
    "Or": (plain, np.logical_or),
    "Xor": (plain, np.logical_xor),
    "Atan2": (real, np.arctan2),
    "LogBase": (real, lambda a, b: np.log(a) / np.log(b)),
    "LeakyRelu": (real, lambda x, slope: np.where(x < 0, slope * x, x), 0),
    "ScaledElu": (real, lambda x, alpha: np.where(x > 0, x, alpha * np.expm1(x))),
    "ThresholdedRelu": (real, lambda x, threshold: np.where(x <= threshold, 0, x), 0),
    "LeakyReluDerivative": (real, lambda x, slope: np.where(x >= 0, 1, slope), 0),
    "EluDerivative": (real, lambda x, gradient: np.exp(np.minimum(x, 0)) * gradient),
    "Fmax": (arithmetic, np.fmax),
    "Fmin": (arithmetic, np.fmin),
    "Copysign": (real, np.copysign, 0),
    "Hypot": (real, np.hypot),
    "Logaddexp": (real, np.logaddexp, 16),
    "BitwiseAnd": (bitwise, np.bitwise_and),
    "BitwiseOr": (bitwise, np.bitwise_or),
    "BitwiseXor": (bitwise, np.bitwise_xor),
    "Gcd": (bitwise, exactly(lambda a, b, _: math.gcd(a, b))),
    "Lcm": (bitwise, exactly(lambda a, b, _: math.lcm(a, b))),
    "BitShift": (bitwise, exactly(lambda a, b, bits: a << b % bits)),
    "BitShiftRight": (bitwise, exactly(lambda a, b, bits: a >> b % bits)),
    "BitShiftRotl": (bitwise, exactly(rotated)),
    "BitShiftRotr": (bitwise, exactly(lambda a, b, bits: rotated(a, -b, bits))),
}
DIVISOR = {"Div": 1, "Rdiv": 0, "Fmod": 1, "FloorMod": 1, "Mod": 1, "FloorDiv": 1, "Remainder": 1}


def same_type(function, x):
    return np.asarray(plain(function, x)).astype(x.dtype)


def held(function, x, dtype):
    """The exact result of integers, which is refused if the type does not hold it."""
    exact, limits = np.asarray(function(x.astype(object)), object), np.iinfo(dtype)
    return exact.astype(dtype) if all(limits.min <= v <= limits.max for v in exact.ravel()) else None


def total(function, x):
    """Only sums and products of 64 bits wrap, as NumPy's do."""
    if x.dtype == bool:
        return function(x).astype(np.int64)
    return same_type(function, x) if is_float(x) or x.itemsize == 8 else held(function, x, x.dtype)


def absolute_total(function, x):
    return total(function, x.astype(np.int32) if x.dtype == bool else x)


def absolute_extreme(function, x):
    return same_type(function, x) if is_float(x) else held(function, x, np.int32 if x.dtype == bool else x.dtype)


def averaged(function, x):
    """Like `real`, but integers are not first rounded to FLOAT."""
    return np.asarray(function(wide(x))).astype(x.dtype if is_float(x) else np.float32)


def first_best(choose, x):
    """The first extreme that is not NaN; but as in ND4J, a NaN in front wins."""
    return np.argmax(x == choose.reduce(x, -1, keepdims=True), -1) * (x[..., 0] == x[..., 0])


def correction(x):
    """ND4J divides by n - 1, but a single value has the variance 0."""
    return int(x.shape[-1] != 1)


def absolute(x):
    return np.abs(x) if is_float(x) else np.abs(x.astype(object)).astype(np.uint64)


# Each reduces the last axis.
REDUCE = {
    "Sum": (total, lambda x: x.sum(-1)),
    "Prod": (total, lambda x: x.prod(-1)),
    "Max": (same_type, lambda x: x.max(-1)),
    "Min": (same_type, lambda x: x.min(-1)),
    "Asum": (absolute_total, lambda x: np.abs(x).sum(-1)),
    "Amax": (absolute_extreme, lambda x: np.abs(x).max(-1)),
    "Amin": (absolute_extreme, lambda x: np.abs(x).min(-1)),
    "ArgMax": (plain, lambda x: first_best(np.fmax, x)),
    "ArgMin": (plain, lambda x: first_best(np.fmin, x)),
    "ArgAmax": (plain, lambda x: first_best(np.fmax, absolute(x))),
    "ArgAmin": (plain, lambda x: first_best(np.fmin, absolute(x))),
    "All": (plain, lambda x: x.all(-1)),
    "Any": (plain, lambda x: x.any(-1)),
    "CountNonZero": (plain, lambda x: (x != 0).sum(-1)),
    "CountZero": (plain, lambda x: (x == 0).sum(-1)),
    "ZeroFraction": (averaged, lambda x: (x == 0).mean(-1)),
    "Mean": (averaged, lambda x: x.mean(-1)),
    "Amean": (averaged, lambda x: np.abs(x).mean(-1)),
    "Var": (averaged, lambda x: x.var(-1, ddof=correction(x))),
    "Std": (averaged, lambda x: x.std(-1, ddof=correction(x))),
    "PopulationVar": (averaged, lambda x: x.var(-1)),
    "PopulationStd": (averaged, lambda x: x.std(-1)),
    "Norm1": (averaged, lambda x: np.linalg.norm(x, 1, -1)),
    "Norm2": (averaged, lambda x: np.linalg.norm(x, 2, -1)),
    "NormMax": (averaged, lambda x: np.abs(x).max(-1)),
    "SquaredNorm": (averaged, lambda x: np.square(x).sum(-1)),
    "Entropy": (averaged, lambda x: entropy_term(x).sum(-1)),
    "ShannonEntropy": (averaged, lambda x: entropy_term(x).sum(-1) / np.log(2)),
    "LogEntropy": (averaged, lambda x: np.log(entropy_term(x).sum(-1))),
}

METRICS = {
    "Euclidean": distance.euclidean,
    "SquaredEuclidean": distance.sqeuclidean,
    "Manhattan": distance.cityblock,
    "CosineSimilarity": lambda u, v: u @ v / (np.linalg.norm(u) * np.linalg.norm(v)),
    "CosineDistance": distance.cosine,
    "Hamming": distance.hamming,
    "Jaccard": lambda u, v: 1 - np.minimum(u, v).sum() / np.maximum(u, v).sum(),
}


def lanes(x, axes):
    """`x` with `axes`, or all if there are none, moved to the end and merged."""
    axes = sorted(axis % x.ndim for axis in axes) or list(range(x.ndim))
    kept = [axis for axis in range(x.ndim) if axis not in axes]
    return x.transpose(kept + axes).reshape([x.shape[a] for a in kept] + [math.prod(x.shape[a] for a in axes)])


def elementwise(family, row, entry, *operands):
    typing, function, *tolerance = entry
    tolerance = tolerance[0] if tolerance else 4 * (typing is real)
    record(family, row, operands, typing(function, *operands), tolerance=tolerance)


def record_elementwise(name):
    x = array(
        name,
        [nan, inf, -inf, 0, -0.0, 1, -1, 0.5, -0.5, 1.5, 2.5, -2.5, 1e-10, -1e-10, 1e-3, 0.3, -0.75, 0.99, 3, -7.25, 20.5, -20.5, 60000, 1e30],
        [0, 1, 2, 3, 5, 6, 7, 20, -1, -2, "min", "max"],
    ).reshape(2, 3, -1)
    for row, entry in UNARY.items():
        elementwise("unary", row, entry, x)
    a = array(name, [nan, inf, -inf, 0, 1, -1, 0.5, 2.000001, 5, -5, 7, 100.25], [0, 1, -1, 2, 3, 5, -5, 7, 100, "min", "max"])
    b = array(name, [nan, inf, 0, 1, 2, 3, -3, 0.75, -0.1], [0, 1, -1, 2, 3, -3, 11, "max"])
    for row, entry in BINARY.items():
        operands = [a[:, None], b]
        if row in DIVISOR and name not in FLOATS:
            record("binary", row, operands, None)
            operands = [a[a != 0][:, None], b] if row == "Rdiv" else [a[:, None], b[b != 0]]
        if row == "Pow" and name in INTEGERS and b.min() < 0:
            record("binary", row, operands, None)
            elementwise("binary", row, entry, a[(a == 1) | (a == -1)][:, None], b)
            operands = [a[:, None], b[b >= 0]]
        elementwise("binary", row, entry, *operands)


def record_reductions(name, random):
    def drawn(shape, low, high, signs=(1,)):
        whole = random.integers(low, high, math.prod(shape)) * random.choice(signs, math.prod(shape))
        return array(name, whole / 8, whole.tolist()).reshape(shape)

    special_values = array(name, [nan, 1, 2, 3, inf, -1, nan, -2, -inf, 2, nan, 0], ["max", 1, 2, 3, "max", -1, 0, 0, "min", 2, 0, 0])
    samples = [
        (drawn((2, 3, 4), 1, 20, (1, -1)), [(), (0,), (1,), (-1,), (2, 0)]),
        (drawn((3, 9), 0, 5), [(), (0,), (1,)]),
        (drawn((2, 70), 7, 10), [(), (1,)]),
        (special_values.reshape(3, 4), [(), (0,), (1,)]),
        (drawn((), 3, 4), [()]),
        (drawn((0, 3), 0, 1), [(), (0,), (1,)]),
    ]
    for (row, (typing, function)), (x, all_axes) in itertools.product(REDUCE.items(), samples):
        for axes in all_axes:
            try:
                result = typing(function, lanes(x, axes))
            except ValueError:
                result = None
            record("reduce", row, [x], result, axes, tolerance=32)
    x, y = drawn((2, 3, 4), 1, 9), drawn((2, 3, 4), 1, 9)
    for (row, metric), other, axes in itertools.product(METRICS.items(), [y, y[0, :, :1]], [(), (-1,), (0, 2)]):
        u, v = lanes(wide(x), axes), lanes(np.broadcast_to(wide(other), x.shape), axes)
        result = np.vectorize(metric, signature="(n),(n)->()")(u, v)
        # These two subtract from 1.
        tolerance = 512 if row in ("CosineDistance", "Jaccard") else 8
        record("distance", row, [x, other], averaged(lambda _: result, x), axes, tolerance)


def record_mixed_types():
    def extremes(name):
        floats = [nan, -inf, -129.5, -1, -0.4, 0, 0.4, 1, 255.9, 2049, 2.0**53, 2.0**63, 2.0**64]
        return array(name, floats, [0, 1, -1, 2, 200, 2049, 2**24 + 1, 2**53 + 1, "min", "max"])

    def exact(x):
        return plain(lambda values: values.astype(object), x)

    for left, right in itertools.product(TYPES, TYPES):
        x = extremes(left)
        if left in FLOATS and right in INTEGERS:
            limits = np.iinfo(TYPES[right])
            cast = np.array([int(min(max(v, limits.min), limits.max)) if v == v else 0 for v in exact(x)], TYPES[right])
        else:
            cast = (wide(x) if "BFLOAT16" in (left, right) else x).astype(TYPES[right])
        record("cast", right, [x], cast)
        if left == right:
            continue
        a, b = x[:, None], extremes(right)
        for row, compare in [("Eq", np.equal), ("Lt", np.less)]:
            record("binary", row, [a, b], compare(exact(a), exact(b)).astype(bool))
        a, b = array(left, [1.5, -2, 100], [1, 2, 100])[:, None], array(right, [0.25, 3], [1, 3])
        promoted = right if left == "BOOL" or (right in FLOATS and left not in FLOATS) else left
        record("binary", "Add", [a, b], (wide(a) + wide(b)).astype(TYPES[promoted]))


def record_formulas(random):
    """What only the Java API names. The numbers in each are repeated in its test."""
    x = random.integers(-40, 40, (2, 3, 4)) / 8
    mean, variance, gamma, beta = random.integers(1, 20, (4, 3)) / 4
    m, n, weights, bias = x[0], x[1, :2], x[1].T, x[1, :, 0]
    on_axis = lambda part: part[:, None]
    normal = stats.zscore(x, axis=(1, 2))
    steep = np.array([[1000, 1001, -inf], [-inf, -inf, -inf], [inf, 0, 1], [-1000, -1001, -1002], [nan, 0, 0]])
    formulas = {
        "clipByValue": ([x], np.clip(x, -1, 2.5)),
        "relu6": ([x * 3], np.clip(x * 3, 0.5, 6)),
        "clipByNorm": ([x], x * np.minimum(1, 5 / np.linalg.norm(x, axis=2, keepdims=True))),
        "standardize": ([x], stats.zscore(x, axis=1)),
        "mean": ([x], x.mean((0, 2))),
        "variance": ([x], x.var((0, 2))),
        "logSumExp": ([steep], special.logsumexp(steep, axis=1)),
        "trace": ([x], np.trace(x, axis1=1, axis2=2)),
        "diagPart": ([m], np.diagonal(m)),
        "unitVec": ([m[0]], m[0] / np.linalg.norm(m[0])),
        "normalizeZeroMeanAndUnitVariance": ([m], (m - m.mean(0)) / (m.std(0, ddof=1) + 1e-5)),
        "batchNorm": ([x, mean, variance, gamma, beta], (x - on_axis(mean)) / np.sqrt(on_axis(variance) + 0.01) * on_axis(gamma) + on_axis(beta)),
        "layerNormChannelsFirst": ([x, gamma, beta], normal / np.sqrt(1 + 1e-5 / x.var((1, 2), keepdims=True)) * on_axis(gamma) + on_axis(beta)),
        "layerNormChannelsLast": ([m, m[0]], (m - m.mean(1, keepdims=True)) / np.sqrt(m.var(1, keepdims=True) + 1e-5) * m[0]),
        "biasAdd": ([x, beta], x + on_axis(beta)),
        "linear": ([n, weights, bias], n @ weights + bias),
        "reluLayer": ([n, weights, bias], np.maximum(n @ weights + bias, 0)),
        "softmax": ([x], special.softmax(x, -1)),
        "logSoftmax": ([x], special.log_softmax(x, 1)),
        "sigmoidDerivative": ([x, m], stats.logistic.pdf(x) * m),
        "matrixInverse": ([m[:, :3]], np.linalg.inv(m[:, :3])),
        "matrixDeterminant": ([m[:, :3]], np.linalg.det(m[:, :3])),
        "allEuclideanDistances": ([m, n], distance.cdist(m, n)),
        "allManhattanDistances": ([m.T, n.T], distance.cdist(m, n, "cityblock")),
        "allCosineDistances": ([m, n], distance.cdist(m, n, "cosine")),
        "allCosineSimilarities": ([x, x * x], 1 - distance.cdist(lanes(x, (0, 2)), lanes(x * x, (0, 2)), "cosine")),
    }
    for row, (operands, result) in formulas.items():
        record("formula", row, operands, result, tolerance=512)


generator = np.random.default_rng(2)
for type_name in TYPES:
    record_elementwise(type_name)
    record_reductions(type_name, generator)
record_mixed_types()
record_formulas(generator)
pathlib.Path(__file__).with_name("ops.txt.gz").write_bytes(gzip.compress("\n".join(lines).encode() + b"\n", mtime=0))
print(len(lines) - len(inputs), "cases")
