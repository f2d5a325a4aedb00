"""Fits the polynomials of src/simd/math and writes them to coefficients.rs.

Run it from the repository's root with mpmath installed, then run `cargo fmt`.
"""

import struct

from mpmath import mp, mpf

mp.prec = 400
NODES = 160


def rounded(value, bits):
    with mp.workprec(bits):
        return +mpf(value)


def fit(target, weight, low, high, bits, tolerance):
    """The shortest polynomial p with |p - target| * weight under `tolerance` units of 2^-bits.

    Weighted least squares on Chebyshev nodes is close to minimax. Coefficients are rounded one by
    one, lowest first, and the rest fitted again, so that they make up for the rounding.
    """
    xs = [low + (high - low) * (1 + mp.cospi(mpf(2 * i + 1) / (2 * NODES))) / 2 for i in range(NODES)]
    points = [(x, target(x), weight(x)) for x in xs]
    moments = [mp.fsum(w * w * x**k for x, _, w in points) for k in range(60)]
    products = [mp.fsum(w * w * y * x**k for x, y, w in points) for k in range(30)]
    for length in range(2, 30):
        found = []
        while len(found) < length:
            free = range(len(found), length)
            gram = mp.matrix([[moments[i + j] for j in free] for i in free])
            rest = [products[i] - mp.fsum(c * moments[i + j] for j, c in enumerate(found)) for i in free]
            found.append(rounded(mp.lu_solve(gram, rest)[0], bits))
        error = max(abs(mp.polyval(found[::-1], x) - y) * w for x, y, w in points)
        if error < mpf(tolerance) / 2**bits:
            return found
    raise ValueError("no polynomial is close enough")


def of_square(function):
    return lambda z: function(mp.sqrt(z))


def odd_tail(function, limit, bits, tolerance):
    """P with function(x) = x + x^3 P(x^2), by relative error."""
    target = of_square(lambda x: (function(x) - x) / x**3)
    return fit(target, of_square(lambda x: x**3 / function(x)), 0, limit**2, bits, tolerance)


def pieces(value, *widths):
    """Splits a constant into parts of the given bit widths; short parts multiply exactly."""
    parts = []
    for width in widths:
        parts.append(rounded(value - mp.fsum(parts), width))
    return parts


def literal(value, bits):
    """The shortest decimal that reads back as `value`."""
    value = float(value)
    if bits == 53:
        return repr(value)
    texts = (f"{value:.{digits}e}" for digits in range(9))
    return repr(float(next(t for t in texts if struct.pack("f", float(t)) == struct.pack("f", value))))


def shared(bits):
    reach = mp.ln2 / 2 * mpf("1.001")
    ratio = (mp.sqrt(2) - 1) / (mp.sqrt(2) + 1)
    erf_limit = 4 if bits == 24 else 6
    return {
        "LN_2": pieces(mp.ln2, bits - 12, bits),
        "EXP": fit(lambda r: (mp.expm1(r) - r) / r**2, lambda r: r**2 / mp.exp(r), -reach, reach, bits, 0.15),
        "LOG": [2 * c for c in odd_tail(mp.atanh, ratio, bits, 0.15)],
        "TANH": odd_tail(mp.tanh, mpf("0.625"), bits, 0.25),
        "ERF_NEAR": fit(of_square(lambda x: mp.erf(x) / x - 1), of_square(lambda x: x / mp.erf(x)), 0, 1, bits, 0.25),
        "ERF_FAR": fit(lambda t: mp.log(mp.erfc(t + 1)), lambda t: mp.erfc(t + 1), 0, erf_limit - 1, bits, 0.25),
    }


SHARED_DOCS = {
    "LN_2": "ln 2 in two parts; the first times any exponent is exact.",
    "EXP": "`exp(r) = 1 + r + r² P(r)` for `|r| <= ln(2) / 2`.",
    "LOG": "`2 atanh(s) = 2s + s³ P(s²)` for `|s| <= 0.172`.",
    "TANH": "`tanh(x) = x + x³ P(x²)` for `|x| <= 0.625`.",
    "ERF_NEAR": "`erf(x) = x + x P(x²)` for `|x| <= 1`.",
    "ERF_FAR": "`erf(x) = 1 - exp(P(x - 1))` from 1 until the result rounds to 1.",
}


def circular():
    quarter = mp.pi / 4 * mpf("1.001")
    cos_tail = of_square(lambda x: (mp.cos(x) - 1 + x**2 / 2) / x**4)
    half_turn = of_square(lambda x: (mp.sin(x) - x) / x**3)
    return [
        ("HALF_PI", "π/2 in three parts; the first two times an integer below 2^20 are exact.",
         pieces(mp.pi / 2, 33, 33, 53)),
        ("SIN", "`sin(r) = r + r³ P(r²)` for `|r| <= π/4`.", odd_tail(mp.sin, quarter, 53, 0.15)),
        ("COS", "`cos(r) = 1 - r²/2 + r⁴ P(r²)` for `|r| <= π/4`.",
         fit(cos_tail, of_square(lambda x: x**4 / mp.cos(x)), 0, quarter**2, 53, 0.15)),
        ("SIN_SINGLE", "`sin(r) = r + r³ P(r²)` for `|r| <= π/2`, to single precision.",
         fit(half_turn, of_square(lambda x: x**3 / mp.sin(x)), 0, (2 * quarter) ** 2, 53, 0.25 * 2**29)),
    ]


def main():
    def listed(values, bits):
        return "&[" + ", ".join(literal(v, bits) for v in values) + "]"

    lines = [
        "//! Polynomial coefficients, lowest power first. Written by `tests/reference/fit_math.py`.",
        "",
        "#![allow(clippy::approx_constant, reason = \"the parts of a split constant resemble it\")]",
        "",
        "/// The polynomials that are fitted once for each precision.",
        "pub(crate) trait Coefficients: Sized + 'static {",
    ]
    for name, doc in SHARED_DOCS.items():
        lines += [f"/// {doc}", f"const {name}: &[Self];"]
    lines.append("}")
    for kind, bits in (("f32", 24), ("f64", 53)):
        lines += ["", f"impl Coefficients for {kind} {{"]
        lines += [f"const {name}: &[Self] = {listed(values, bits)};" for name, values in shared(bits).items()]
        lines.append("}")
    for name, doc, values in circular():
        lines += ["", f"/// {doc}", f"pub(super) const {name}: &[f64] = {listed(values, 53)};"]
    with open("src/simd/math/coefficients.rs", "w", encoding="utf-8") as file:
        file.write("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
