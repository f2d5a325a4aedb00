"""Records NumPy's and SciPy's results for linear algebra in tests/reference/linalg.txt.

A line is `operation;operand;...;result`, and an array is `shape:values`, with values in c order.
Operands are exact in FLOAT. Run it from the repository's root.
"""

import numpy as np
from scipy import linalg
from scipy.linalg import blas

RNG = np.random.default_rng(3)


def draw(*shape):
    return RNG.integers(-9, 10, shape) / 2


def square(*shape):
    return draw(*shape, shape[-1]) + 12 * np.eye(shape[-1])[::-1]


def definite(*shape):
    a = draw(*shape, shape[-1])
    return a @ a.mT + 8 * np.eye(shape[-1])


def positive_qr(a):
    q, r = np.linalg.qr(a)
    signs = np.sign(np.diagonal(r, axis1=-2, axis2=-1))
    return q * signs[..., None, :], r * signs[..., None]


def sorted_eigenvalues(a):
    values = np.linalg.eigvals(a)
    return np.sort([values.real, values.imag])


def ridge(a, b):
    return np.linalg.solve(a.T @ a + 2 * np.eye(a.shape[1]), a.T @ b)


def principal_axes(a):
    axes = np.linalg.svd(a - a.mean(0))[2][:2].T
    return axes * np.sign(axes[np.abs(axes).argmax(0), [0, 1]])


def triangle_of(updated, c, lower):
    return np.where(np.tri(len(c), dtype=bool) if lower else np.tri(len(c), dtype=bool).T, updated, c)


SQUARES = [square(1), square(4), square(2, 3)]
DEFINITE = [definite(1), definite(4), definite(2, 3)]
RECTANGLES = [draw(5, 3), draw(2, 4), draw(2, 3, 2)]
DEFICIENT = draw(4, 2) @ draw(2, 3)
A, B, C, X, Y = draw(3, 3) + 9 * np.eye(3), draw(3, 3), draw(3, 3), draw(3), draw(3)
OF_ONE = {
    "inverse": (np.linalg.inv, SQUARES),
    "determinant": (np.linalg.det, SQUARES),
    "logdet": (lambda a: np.linalg.slogdet(a)[1], DEFINITE),
    "cholesky": (np.linalg.cholesky, DEFINITE),
    "eigvalsh": (np.linalg.eigvalsh, DEFINITE),
    "eigvals": (sorted_eigenvalues, [draw(1, 1), draw(5, 5), draw(6, 6)]),
    "svdvals": (np.linalg.svdvals, SQUARES + RECTANGLES),
    "pinv": (np.linalg.pinv, [*RECTANGLES, DEFICIENT]),
    "q": (lambda a: positive_qr(a)[0], RECTANGLES),
    "r": (lambda a: positive_qr(a)[1], RECTANGLES),
    "lu": (lambda a: linalg.lu_factor(a)[0], [square(4), *RECTANGLES[:2]]),
    "pivots": (lambda a: linalg.lu_factor(a)[1][None] + 1, [square(4), *RECTANGLES[:2]]),
    "cube": (lambda a: np.linalg.matrix_power(a, 3), SQUARES),
    "inverseSquare": (lambda a: np.linalg.matrix_power(a, -2), SQUARES),
    "band": (lambda a: np.triu(np.tril(a), -1), RECTANGLES),
    "covariance": (lambda a: np.cov(a.T, bias=True), [draw(6, 3)]),
    "principalAxes": (principal_axes, [draw(6, 3), draw(3, 5)]),
}
OF_SEVERAL = {
    "solve": (np.linalg.solve, [(square(4), draw(4)), (square(2, 3), draw(3, 2)), (square(2), draw(3, 2, 1))]),
    "solveAdjoint": (lambda a, b: np.linalg.solve(a.T, b), [(A, B)]),
    "solveLower": (lambda a, b: linalg.solve_triangular(a, b, lower=True), [(A, B), (A, X)]),
    "solveUpperAdjoint": (lambda a, b: linalg.solve_triangular(a, b, trans=1), [(A, B)]),
    "lstsq": (lambda a, b: np.linalg.lstsq(a, b)[0], [(draw(5, 3), draw(5, 2)), (draw(2, 4), draw(2)), (DEFICIENT, draw(4))]),
    "ridge": (ridge, [(draw(5, 3), draw(5, 2)), (draw(2, 4), draw(2))]),
    "generalized": (lambda a, b: linalg.eigh(a, b)[0], [(definite(4), definite(4))]),
    "cross": (np.cross, [(draw(2, 1, 3), draw(2, 3))]),
    "matmul": (np.matmul, [(draw(2, 1, 2, 3), draw(2, 3, 2)), (draw(3), draw(2, 3, 2)), (draw(2, 2, 3), draw(3))]),
    "tensordot": (lambda a, b: np.tensordot(a, b, ([2, 0], [0, 1])), [(draw(2, 2, 3), draw(3, 2, 4))]),
    "axpy": (lambda x, y: blas.daxpy(x, y.copy(), n=2, a=1.5), [(X, Y)]),
    "rotX": (lambda y, x: blas.drot(x, y, 0.6, 0.8)[0], [(Y, X)]),
    "rotY": (lambda x, y: blas.drot(x, y, 0.6, 0.8)[1], [(X, Y)]),
    "gemv": (lambda a, x, y: blas.dgemv(2, a, x, 3, y, trans=1), [(draw(2, 3), draw(2), Y)]),
    "ger": (lambda x, y, a: blas.dger(2, x, y, a=a), [(draw(2), Y, draw(2, 3))]),
    "symv": (lambda a, x, y: blas.dsymv(2, a, x, 3, y, lower=1), [(A, X, Y)]),
    "syr": (lambda x, a: blas.dsyr(2, x, a=a), [(X, A)]),
    "syr2": (lambda x, y, a: blas.dsyr2(2, x, y, a=a, lower=1), [(X, Y, A)]),
    "trmv": (lambda a, x: blas.dtrmv(a, x, lower=1, trans=1, diag=1), [(A, X)]),
    "trsv": (lambda a, x: blas.dtrsv(a, x, trans=1), [(A, X)]),
    "gemm": (lambda a, b, c: blas.dgemm(2, a, b, 3, c, trans_a=1), [(A, B, C)]),
    "symm": (lambda a, b, c: blas.dsymm(2, a, b, 3, c, side=1), [(A, draw(2, 3), draw(2, 3))]),
    "syrk": (lambda a, c: triangle_of(blas.dsyrk(2, a, 3, c, trans=1, lower=1), c, True), [(draw(2, 3), C)]),
    "syr2k": (lambda a, b, c: triangle_of(blas.dsyr2k(2, a, b, 3, c), c, False), [(draw(3, 2), draw(3, 2), C)]),
    "trmm": (lambda a, b: blas.dtrmm(2, a, b, side=1, trans_a=1), [(A, draw(2, 3))]),
    "trsm": (lambda a, b: blas.dtrsm(2, a, b, side=1, lower=1, diag=1), [(A, draw(2, 3))]),
}
EQUATIONS = (
    "ij,jk ij,kj->ki ji ii ii->i ij-> iij->j i,i i,j ij,ij->ij ij,ij->i bij,bjk->bik bij,jb->ib ij,jk,kl->il i,ij,j-> "
    "ijk,kjl->li ijb,bjk,k->ib ,ij->ji ...ij,...jk ...ii->...i i...,i->... ij,kl->kj iz,zj iJ"
)
SIZES = {"i": 2, "j": 3, "k": 4, "l": 2, "b": 2, "z": 0, "J": 3}


def field(array):
    return " ".join(map(str, np.shape(array))) + ":" + " ".join(f"{value:.14g}" for value in np.ravel(array))


def centred(a):
    return a - a.mean(0)


# These reuse the operands above.
ALSO_OF_ONE = {
    "singularValues": (np.linalg.svdvals, SQUARES + RECTANGLES),
    "invert": (np.linalg.inv, SQUARES[:2]),
    "leftInverse": (np.linalg.pinv, RECTANGLES[:1]),
    "rightInverse": (np.linalg.pinv, RECTANGLES[1:2]),
    "symmetricEigen": (np.linalg.eigvalsh, DEFINITE),
    "eigen": (sorted_eigenvalues, [A, B]),
    "eig": (sorted_eigenvalues, [A, B]),
    "squareInPlace": (lambda a: a @ a, [A]),
    "pca": (lambda a: centred(a) @ principal_axes(a), RECTANGLES[:1]),
    "components": (lambda a: centred(a) @ principal_axes(a), RECTANGLES[:1]),
    "reducedBasis": (lambda a: principal_axes(a)[:, :1], RECTANGLES[:1]),
    "precisions": (lambda a: 1 / np.linalg.eigvalsh(a)[::-1], DEFINITE[1:2]),
}


def cases():
    for name, (function, inputs) in {**OF_ONE, **ALSO_OF_ONE}.items():
        yield from ((name, [a], function(a)) for a in inputs)
    for name, (function, inputs) in OF_SEVERAL.items():
        yield from ((name, operands, function(*operands)) for operands in inputs)
    for equation in EQUATIONS.split():
        terms = equation.split("->")[0].split(",")
        # The ellipsis stands for other axes in each operand, so that they broadcast.
        spread = [term.replace("...", "?" if position else "b1") for position, term in enumerate(terms)]
        operands = [draw(*({**SIZES, "?": 2, "1": 1}[letter] for letter in term)) for term in spread]
        yield f"einsum {equation}", operands, np.einsum(equation, *operands)


def main():
    with open("tests/reference/linalg.txt", "w", encoding="utf-8") as file:
        for name, operands, result in cases():
            file.write(";".join([name, *map(field, operands), field(result)]) + "\n")


if __name__ == "__main__":
    main()
