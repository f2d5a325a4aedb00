"""Records NumPy's spectra of matrices with structure, in structured.txt.

    pip install numpy && python tests/reference/record_structured.py

StructuredMatricesTest builds the same matrices. A line is `FAMILY SIZE RANK;SINGULAR;SYMMETRIC;REAL;IMAGINARY`:
evenly spaced ones of the ascending singular values, of the eigenvalues of `a + a.T`, and of each part of those of `a`.
The rank is -1 where no gap marks it, and the last two are empty where rounding decides them.
"""

import pathlib

import numpy as np

# On both sides of where plain loops (12), blocks (32, 64, 75) and divide and conquer (128) take over.
SIZES = [2, 3, 5, 8, 12, 13, 20, 33, 63, 76, 127, 128, 150]
SAMPLES = 7


class JavaRandom:
    """`java.util.Random`, as its documentation defines it."""

    def __init__(self, seed: int) -> None:
        self.state = seed ^ 0x5DEECE66D

    def below(self, bound: int) -> int:
        self.state = (self.state * 0x5DEECE66D + 11) % 2**48
        bits = self.state >> 17
        return bits * bound >> 31 if bound & (bound - 1) == 0 else bits % bound


def element(family: str, n: int, i: int, j: int, order: list[int], random: JavaRandom) -> float:
    p, q = order[i], order[j]
    match family:
        case "lowerOnes": return i >= j
        case "upperOnes": return i <= j
        case "shuffledTriangle": return random.below(5) - 2 if p > q else (p == q) * (1 + p % 3)
        case "shuffledBlocks": return random.below(3) if p // 2 > q // 2 else (p // 2 == q // 2) * (1 if p <= q else -1)
        case "jordan": return 2 * (i == j) + (i == j + 1)
        case "permutation": return p == j
        case "cycle": return (i + 1) % n == j
        case "sparse": return random.below(n) == 0
        case "tree": return p > 0 and q == (p - 1) // 2
        case "star": return (i == 0) != (j == 0)
        case "bipartite": return p % 2 != q % 2
        case "grid": return abs(i // 5 - j // 5) + abs(i % 5 - j % 5) == 1
        case "cliques": return (p // 4 == q // 4) * (3 if p == q else -1)
        case "ones": return 1
        case "lowRank": return (p % 3) * (q % 4) + (p % 2) * (q % 5)
        case "wilkinson": return abs(i - n // 2) * (i == j) + (abs(i - j) == 1)
        case "hilbert": return 1 / (i + j + 1)
        case "graded": return (random.below(9) - 4) * 2.0 ** -(i + j)
        case "unbalanced": return (2 * (i == j) + (abs(i - j) == 1)) * 2.0 ** (8 * (p % 4 - q % 4))
    raise ValueError(family)


FAMILIES = """lowerOnes upperOnes shuffledTriangle shuffledBlocks jordan permutation cycle sparse tree star bipartite grid
cliques ones lowRank wilkinson hilbert graded unbalanced""".split()


def sampled(values: np.ndarray) -> str:
    return " ".join(repr(float(np.sort(values)[k * (len(values) - 1) // (SAMPLES - 1)])) for k in range(SAMPLES))


def line(family: str, n: int) -> str:
    random, order = JavaRandom(n), list(range(n))
    for i in range(n):
        other = random.below(i + 1)
        order[i], order[other] = order[other], order[i]
    a = np.array([[element(family, n, i, j, order, random) for j in range(n)] for i in range(n)], float)
    singular = np.linalg.svd(a, compute_uv=False)
    noise = np.finfo(float).eps * n / 4 * singular[0]
    rank = (singular > noise).sum() if not ((singular > noise) & (singular < 1e-6 * singular[0])).any() else -1
    values = np.linalg.eigvals(a)
    if family == "shuffledBlocks":
        # LAPACK isolates only single rows, so it is given the blocks one by one.
        blocks = [np.flatnonzero(np.array(order) // 2 == k) for k in range((n + 1) // 2)]
        values = np.concatenate([np.linalg.eigvals(a[np.ix_(block, block)]) for block in blocks])
    general = ["", ""] if family in ("sparse", "lowRank") else [sampled(values.real), sampled(values.imag)]
    return ";".join([f"{family} {n} {rank}", sampled(singular), sampled(np.linalg.eigvalsh(a + a.T)), *general])


lines = [line(family, n) for n in SIZES for family in FAMILIES]
pathlib.Path(__file__).with_name("structured.txt").write_text("\n".join(lines) + "\n")
