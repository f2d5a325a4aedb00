"""Records mpmath's values of the vectorised functions in tests/reference/math.txt.

A line holds the function and type, the bits of x, the bits of the nearest float to the true value,
and how far above that float the true value lies, in ulps. Run it from the repository's root.
"""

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
    if name in ("sin", "cos"):
        turns = [1, 2, 3, 4, 29, 58, 161, 204551, 409102, *rng.integers(1, 600000, 20)]
        zeros = [float(int(n) * mp.pi / 2) for n in turns]
        return [least, most, 1e6, *zeros, *magnitudes(most, 20), *rng.uniform(-1e6, 1e6, 30), *rng.uniform(-7, 7, 50)]
    edges = [least, 0.625, 1, 3.9, 5.9, 9, 19]
    return [*edges, *magnitudes(30, 20), *rng.uniform(-7, 7, 40), *rng.uniform(-1.5, 1.5, 60)]


def main():
    rng = np.random.default_rng(1)
    with open("tests/reference/math.txt", "w", encoding="utf-8") as file:
        for name, function in FUNCTIONS.items():
            for label, kind, bits in (("f32", np.float32, np.uint32), ("f64", np.float64, np.uint64)):
                for x in map(kind, arguments(name, kind, rng)):
                    exact = function(mpf(float(x)))
                    near = kind(float(exact))
                    rest = float((exact - float(near)) / float(np.spacing(abs(near))))
                    file.write(f"{name}_{label} {x.view(bits):x} {near.view(bits):x} {rest:.2f}\n")


if __name__ == "__main__":
    main()
