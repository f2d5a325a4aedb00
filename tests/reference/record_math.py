"""Records mpmath's values of the vectorised functions in tests/reference/math.txt.

A line holds the function and type, the bits of each argument, the bits of the nearest float to the true value,
and how far above that float the true value lies, in ulps. Run it from the repository's root.
"""

from collections.abc import Callable

import numpy as np
from mpmath import mp, mpf

mp.prec = 1300  # Enough to reduce the largest double by pi.
FUNCTIONS = {
    "exp": mp.exp,
    "log": mp.log,
    "tanh": mp.tanh,
    "sigmoid": lambda x: 1 / (1 + mp.exp(-x)),
    "sin": mp.sin,
    "cos": mp.cos,
    "erf": mp.erf,
    "expm1": mp.expm1,
}


def arguments(name, kind, rng):
    info = np.finfo(kind)
    least, most = float(info.smallest_subnormal), float(info.max)
    under, over = np.log(least), np.log(most)

    def magnitudes(top, count):
        return np.exp(rng.uniform(under, np.log(top), count)) * rng.choice([-1, 1], count)

    if name == "log":
        edges = [least, info.tiny, most, 1 + info.eps, 1 - info.epsneg, 0.5**0.5, 2**0.5]
        return [*edges, *abs(magnitudes(most, 50)), *rng.uniform(0.5, 2, 70)]
    if name in ("exp", "sigmoid"):
        edges = [over - 1e-4, under, np.log(info.tiny), -16.7, 16.7, -36.8, 36.8]
        return [*edges, *magnitudes(1, 10), *rng.uniform(under, over, 50), *rng.uniform(-4, 4, 60)]
    if name == "expm1":
        edges = [least, 1e-20, over - 1e-4, -17.4, -37.5, -41, 16.7, 17.4, 36.8, 37.5]
        return [*edges, *magnitudes(1, 20), *rng.uniform(-40, over, 30), *rng.uniform(-1.1, 1.1, 70)]
    if name in ("sin", "cos"):
        turns = [1, 2, 3, 4, 29, 58, 161, 204551, 409102, *rng.integers(1, 600000, 20)]
        zeros = [float(int(n) * mp.pi / 2) for n in turns]
        return [least, most, 1e6, *zeros, *magnitudes(most, 20), *rng.uniform(-1e6, 1e6, 30), *rng.uniform(-7, 7, 50)]
    edges = [least, 0.625, 1, 3.9, 5.9, 9, 19]
    return [*edges, *magnitudes(30, 20), *rng.uniform(-7, 7, 40), *rng.uniform(-1.5, 1.5, 60)]


def powers(kind: type, rng: np.random.Generator) -> list[tuple[float, float]]:
    """Bases and exponents whose powers cover the whole range. The error of a logarithm counts most for a base near 1."""
    info = np.finfo(kind)
    under, over = np.log(float(info.smallest_subnormal)), np.log(float(info.max))
    bases = [float(kind(x)) for x in (*np.exp(rng.uniform(under, over, 30)), *rng.uniform(0.6, 1.5, 60), 1 + info.eps)]
    pairs = [(x, rng.uniform(under, over - 1) / np.log(x)) for x in bases]
    negative = zip(rng.uniform(-9, -0.1, 20), rng.integers(-20, 20, 20))
    return [*pairs, *negative, *zip(rng.uniform(0, 10, 30), rng.uniform(-4, 4, 30))]


def line(name: str, function: Callable[..., mpf], kind: type, *values: float) -> str:
    label, bits = ("f32", np.uint32) if kind is np.float32 else ("f64", np.uint64)
    rounded = [kind(x) for x in values]
    exact = function(*(mpf(float(x)) for x in rounded))
    near = kind(float(exact))
    rest = float((exact - float(near)) / float(np.spacing(abs(near))))
    return f"{name}_{label} {' '.join(f'{x.view(bits):x}' for x in (*rounded, near))} {rest:.2f}\n"


def main():
    rng = np.random.default_rng(1)
    with open("tests/reference/math.txt", "w", encoding="utf-8") as file:
        for name, function in FUNCTIONS.items():
            for kind in (np.float32, np.float64):
                file.writelines(line(name, function, kind, x) for x in arguments(name, kind, rng))
        for kind in (np.float32, np.float64):
            file.writelines(line("pow", mp.power, kind, *pair) for pair in powers(kind, rng))


if __name__ == "__main__":
    main()
