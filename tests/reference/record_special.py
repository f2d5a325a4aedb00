"""Records SciPy's special functions in special.txt: a custom op's name, its operands, and its value."""

import itertools
from pathlib import Path

from scipy import special

SIZES = [1e-3, 0.5, 2.5, 30.0, 900.0]
CASES = {
    "digamma": (special.digamma, [[-7.25, -0.5, 1e-8, 1.0, 11.5, 1e9]]),
    "polygamma": (special.polygamma, [[0, 1, 2, 7, 40], [0.05, 1.0, 17.0, 1e4]]),
    "zeta": (special.zeta, [[1.001, 2.0, 9.5, 120.0], [0.5, 1.0, 300.0]]),
    "igamma": (special.gammainc, [SIZES, [0.0, *SIZES]]),
    "igammac": (special.gammaincc, [SIZES, SIZES[:-1]]),
    "betainc": (special.betainc, [SIZES[1:4], [0.01, 4.0, 900.0], [0.0, 1e-4, 0.3, 0.99, 1.0]]),
}

with Path(__file__).with_name("special.txt").open("w") as out:
    for name, (function, lists) in CASES.items():
        for operands in itertools.product(*lists):
            print(name, *operands, float(function(*operands)), file=out)
