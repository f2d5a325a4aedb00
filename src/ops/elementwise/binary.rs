//! The table of element-wise ops of two operands.

use super::functions::{
    common_divisor, common_multiple, floored_rest, indicator, integer_power, is_further, magnitude, nearest_rest,
    overshot,
};
use super::kernel::{map_binary, slices_binary};
use crate::dtype::Number;
use crate::simd::VectorMath;

elementwise_ops! {
    /// An element-wise op of two operands.
    pub enum BinaryOp in binary_rows by map_binary, slices_binary;

    /// `x + y`.
    Add: Arithmetic, number |a, b| a.plus(b),
        gradient [G, G],
        names [
            MATH.left_type(), MATH.whole(), SD_MATH, SD_MATH.real(), VARIABLE, VARIABLE.real(), CUSTOM,
            CUSTOM_OBJECT.called("AddOp"), OBJECT.number().called("ScalarAdd"), BROADCAST_OBJECT, NP,
        ];
    /// `x - y`.
    Sub: Arithmetic, number |a, b| a.minus(b),
        gradient [G, -G],
        names [
            MATH.left_type(), MATH.whole(), SD_MATH, SD_MATH.real(), VARIABLE, VARIABLE.real(),
            CUSTOM.called("subtract"), CUSTOM_OBJECT.called("SubOp"), OBJECT.number().called("ScalarSubtraction"),
            BROADCAST_OBJECT, VARIABLE.swapped().called("rsub").node("sub"),
            VARIABLE.real().swapped().called("rsub").node("sub"), NP.called("subtract"),
        ];
    /// `y - x`.
    Rsub: Arithmetic, number |a, b| b.minus(a),
        gradient [-G, G],
        names [MATH.left_type(), MATH.whole(), OBJECT.number().called("ScalarReverseSubtraction")];
    /// `x * y`.
    Mul: Arithmetic, number |a, b| a.times(b),
        gradient [G * Y, G * X],
        names [
            MATH.left_type(), MATH.whole(), SD_MATH, SD_MATH.real(), VARIABLE, VARIABLE.real(),
            CUSTOM.called("multiply"), CUSTOM_OBJECT.called("MulOp"), OBJECT.number().called("ScalarMultiplication"),
            BROADCAST_OBJECT, NP.called("multiply"),
        ];
    /// `x / y`. Integers truncate towards zero.
    Div: Quotient, float |a, b| a / b, integer |a, b| if b == 0 { 0 } else { a.wrapping_div(b) },
        gradient [G / Y, -(G * Z / Y)],
        names [
            MATH.left_type(), MATH.whole(), SD_MATH, SD_MATH.real(), VARIABLE, VARIABLE.real(),
            CUSTOM.called("divide"), CUSTOM_OBJECT.called("DivOp"), OBJECT.number().called("ScalarDivision"),
            BROADCAST_OBJECT, VARIABLE.swapped().called("rdiv").node("div"),
            VARIABLE.real().swapped().called("rdiv").node("div"),
        ];
    /// `y / x`.
    Rdiv: ReversedQuotient, float |a, b| a / b, integer |a, b| if b == 0 { 0 } else { a.wrapping_div(b) },
        gradient [-(G * Z / X), G / X],
        names [MATH.left_type(), MATH.whole(), OBJECT.number().called("ScalarReverseDivision")];
    /// The remainder of `x / y` with the sign of `x`, as Java's `%` gives.
    Fmod: Quotient, float |a, b| a % b, integer |a, b| if b == 0 { 0 } else { a.wrapping_rem(b) },
        gradient [G, (Z - X) / Y * G],
        names [MATH.called("truncMod"), NP];
    /// The larger of `x` and `y`, or NaN if either is. A tie's gradient goes to `y`.
    Max: Arithmetic, number |a, b| a.larger(b),
        gradient [G * X.is(Gt, Y), G * X.is(Lte, Y)],
        names [
            PAIRWISE.left_type().default_order(), PAIRWISE.whole().operand("bound"), MATH.left_type(), BASE,
            BASE.whole().called("scalarMax"), SD_MATH, OBJECT.number().called("ScalarMax"),
            CUSTOM.left_type().default_order().called("maximum"), NN.whole().called("relu").operand("cutoff"),
            SD_NN.real().called("relu").operand("cutoff"),
            OBJECT.by_default(0.0).called("RectifiedLinear").operand("cutoff"),
            CUSTOM.whole().by_default(0.0).called("relu").operand("cutoff"),
        ];
    /// The smaller of `x` and `y`, or NaN if either is. A tie's gradient goes to `y`.
    Min: Arithmetic, number |a, b| a.smaller(b),
        gradient [G * X.is(Lt, Y), G * X.is(Gte, Y)],
        names [
            PAIRWISE.left_type().default_order(), PAIRWISE.whole().operand("bound"), MATH.left_type(), BASE,
            BASE.whole().called("scalarMin"), SD_MATH, OBJECT.number().called("ScalarMin"),
            CUSTOM.left_type().default_order().called("minimum"),
        ];
    /// `x` to the power `exponent`.
    Pow(x, exponent): Arithmetic, slices T::pow_all, integer integer_power,
        gradient [
            // The comparisons keep a zero exponent and a zero base from giving 0 times infinity.
            G * Y * X.with(Pow, Y - Y.is(Neq, 0.0)),
            G * Z * (X + X.is(Eq, 0.0)).of(Log),
        ],
        names [
            PAIRWISE, PAIRWISE.number(), MATH.left_type(), MATH.whole(), SD_MATH, SD_MATH.real(), VARIABLE.real(),
            OBJECT.real(), NP, NP.called("power"),
        ];
    /// Whether `x` equals `y`.
    Eq: Predicate, number |a, b| a == b,
        names [BASE, BASE.real().default_order(), VARIABLE, VARIABLE.real(), NP.called("equal")];
    /// Whether `x` differs from `y`.
    Neq: Predicate, number |a, b| a != b,
        names [BASE, BASE.real().default_order(), VARIABLE, VARIABLE.real(), NP.called("notEqual")];
    /// Whether `x` is above `y`.
    Gt: Predicate, number |a, b| a > b,
        names [BASE, BASE.real().default_order(), VARIABLE, VARIABLE.real(), NP.called("greater")];
    /// Whether `x` is at least `y`.
    Gte: Predicate, number |a, b| a >= b,
        names [
            BASE, BASE.real().default_order(), VARIABLE, VARIABLE.real(),
            PAIRWISE.ignoring_dup().called("greaterThanOrEqual"), NP.called("greaterEqual"),
        ];
    /// Whether `x` is below `y`.
    Lt: Predicate, number |a, b| a < b,
        names [BASE, BASE.real().default_order(), VARIABLE, VARIABLE.real(), NP.called("less")];
    /// Whether `x` is at most `y`.
    Lte: Predicate, number |a, b| a <= b,
        names [
            BASE, BASE.real().default_order(), VARIABLE, VARIABLE.real(),
            PAIRWISE.ignoring_dup().called("lessThanOrEqual"), NP.called("lessEqual"),
        ];
    /// Whether neither `x` nor `y` is zero.
    And: Logical, logical |a, b| a.get() & b.get(),
        names [PAIRWISE.without_dup(), MATH, NP.called("logicalAnd")];
    /// Whether `x` or `y` is not zero.
    Or: Logical, logical |a, b| a.get() | b.get(),
        names [PAIRWISE.without_dup(), MATH, NP.called("logicalOr")];
    /// Whether exactly one of `x` and `y` is zero.
    Xor: Logical, logical |a, b| a.get() ^ b.get(),
        names [PAIRWISE.without_dup(), MATH, NP.called("logicalXor")];
    /// Whether they differ by at most 1e-5, or by that share of the sum of their magnitudes. Integers must be equal.
    Eps: Predicate, float |a, b| {
        let distance = (a - b).abs();
        (a == b) | (distance.is_finite() & (distance <= (1e-5 * a.abs() + 1e-5 * b.abs()).max(1e-5)))
    }, integer |a, b| a == b;
    /// The remainder after the nearest quotient, as IEEE 754 defines it.
    Remainder: Quotient, float libm::Libm::<T>::remainder, integer nearest_rest;
    /// The remainder of `x / y` with the sign of `y`.
    FloorMod: Quotient, float |a, b| floored_rest(a % b, b).copysign(b),
        integer |a, b| if b == 0 { 0 } else { floored_rest(a.wrapping_rem(b), b) },
        gradient [G, (Z - X) / Y * G],
        names [MATH.left_type(), MATH.whole(), BASE.whole().called("scalarFloorMod"), NP.called("remainder"), NP.called("mod")];
    /// The floor of the exact `x / y`.
    FloorDiv: Quotient, float |a, b| {
        let rest = a % b;
        let floor = ((a - rest) / b).round_ties_even() - indicator::<T>(overshot(rest, b));
        if b == 0.0 { a / b } else { floor.copysign(a / b) }
    }, integer |a, b| if b == 0 { 0 } else { a.wrapping_div(b) - indicator::<T>(overshot(a.wrapping_rem(b), b)) },
        names [MATH.left_type(), VARIABLE.called("fdiv"), NP.called("floorDivide")];
    /// The square of `x - y`.
    SquaredDifference: Arithmetic, number |a, b| a.minus(b).times(a.minus(b)),
        gradient [(X - Y) * 2.0 * G, (Y - X) * 2.0 * G],
        names [MATH.left_type(), SD_MATH.node("square"), VARIABLE.node("square")];
    /// The one further from zero, the second of two that tie, or NaN if either is.
    Amax: Arithmetic, number |a, b| if is_further(a, b) | a.is_unordered() { a } else { b };
    /// The one nearer to zero, the second of two that tie, or NaN if either is.
    Amin: Arithmetic, number |a, b| if is_further(b, a) | a.is_unordered() { a } else { b };
    /// The angle of the point `(x, y)`, which is `Math.atan2(y, x)`. Mind the order of the arguments:
    /// see "For NumPy users" in the manual.
    Atan2(y, x): Real, float |y, x| y.atan2(x),
        gradient [Y / X.with(Hypot, Y) / X.with(Hypot, Y) * G, -X / X.with(Hypot, Y) / X.with(Hypot, Y) * G],
        names [MATH, TRIGONOMETRIC.swapped(), TRIGONOMETRIC.real().swapped(), NP, NP.called("arctan2")];
    /// The logarithm of `x` to `base`.
    LogBase(x, base): Real, slices |a, b, out| {
        T::log_all(a, out);
        let (mut base, mut divisor) = (T::NAN, T::NAN);
        for (out, &b) in out.iter_mut().zip(b) {
            if b != base {
                base = b;
                T::log_all(&[b], std::slice::from_mut(&mut divisor));
            }
            *out /= divisor;
        }
    },
        gradient [G / (X * Y.of(Log)), -(G * Z / (Y * Y.of(Log)))],
        names [ELEMENTARY.real().called("log"), MATH.real().called("log")];
    /// `x > cutoff ? 1 : 0`.
    Step(x, cutoff): Arithmetic, number |x, cutoff| indicator::<T>(x > cutoff),
        names [ACTIVATION.fixed(0.0), MATH.whole(), OBJECT.by_default(0.0)];
    /// `x < 0 ? slope * x : x`.
    LeakyRelu(x, slope): Real, float |x, slope| if x < 0.0 { x * slope } else { x },
        gradient [choice(X.is(Gte, 0.0), 1.0, Y) * G, X.with(Min, 0.0) * G],
        names [
            ACTIVATION.real(), ACTIVATION.fixed(0.01), NN.real(), SD_NN.real(), DERIVATIVES.real(),
            ACTIVATION.real().slope(), NN.real().slope(), OBJECT.by_default(0.01).called("LeakyReLU"),
        ];
    /// The integers `x << y`. The distance is taken modulo the width.
    BitShift: Bitwise, integer |a, b| a.wrapping_shl(crate::Element::cast(b)),
        names [BITWISE.called("leftShift"), BITWISE.called("bitShift"), MATH];
    /// The integers `x >> y`, which keep their sign. The distance is taken modulo the width.
    BitShiftRight: Bitwise, integer |a, b| a.wrapping_shr(crate::Element::cast(b)),
        names [BITWISE.called("rightShift"), BITWISE.called("bitShiftRight"), MATH];
    /// The bits of `x` rotated left by `y`.
    BitShiftRotl: Bitwise, integer |a, b| a.rotate_left(crate::Element::cast(b)),
        names [BITWISE.called("leftShiftCyclic"), BITWISE.called("bitRotl"), MATH];
    /// The bits of `x` rotated right by `y`.
    BitShiftRotr: Bitwise, integer |a, b| a.rotate_right(crate::Element::cast(b)),
        names [BITWISE.called("rightShiftCyclic"), BITWISE.called("bitRotr"), MATH];
    /// The remainder of `x / y`. As in ND4J it has the sign of `x` for integers, and that of `y` for floats.
    Mod: Quotient, float |a, b| floored_rest(a % b, b).copysign(b), integer |a, b| if b == 0 { 0 } else { a.wrapping_rem(b) },
        gradient [G, (Z - X) / Y * G],
        names [MATH.left_type(), VARIABLE];
    /// `x > 0 ? x : alpha * (exp(x) - 1)`.
    ScaledElu(x, alpha): Real, float |x, alpha| if x > 0.0 { x } else { alpha * x.exp_m1() },
        gradient [choice(X.is(Gt, 0.0), 1.0, X.of(Exp) * Y) * G, X.with(Min, 0.0).of(Expm1) * G],
        names [NN.real().called("elu"), DERIVATIVES.real().called("elu")];
    /// `x <= threshold ? 0 : x`.
    ThresholdedRelu(x, threshold): Real, float |x, threshold| if x <= threshold { 0.0 } else { x },
        gradient [X.is(Gt, Y) * G, 0.0 * G],
        names [NN.real(), DERIVATIVES.real()];
    /// The bits that are set in both integers.
    BitwiseAnd: Bitwise, integer |a, b| a & b,
        names [BITWISE.called("and"), NP];
    /// The bits that are set in either integer.
    BitwiseOr: Bitwise, integer |a, b| a | b,
        names [BITWISE.called("or"), NP];
    /// The bits that are set in exactly one of the integers.
    BitwiseXor: Bitwise, integer |a, b| a ^ b,
        names [BITWISE.called("xor"), NP];
    /// The greatest common divisor of the integers.
    Gcd: Bitwise, integer |a, b| common_divisor(magnitude(a), magnitude(b)) as T,
        names [NP];
    /// The least common multiple of the integers.
    Lcm: Bitwise, integer |a, b| common_multiple(magnitude(a), magnitude(b)) as T,
        names [NP];
    /// The larger of `x` and `y`, passing over NaN unless both are.
    Fmax: Arithmetic, number |a, b| if (b > a) | a.is_unordered() { b } else { a },
        names [NP];
    /// The smaller of `x` and `y`, passing over NaN unless both are.
    Fmin: Arithmetic, number |a, b| if (b < a) | a.is_unordered() { b } else { a },
        names [NP];
    /// The magnitude of `x` with the sign of `y`.
    Copysign: Real, float |a, b| a.copysign(b),
        names [NP];
    /// `sqrt(x^2 + y^2)`. It overflows only if the result does.
    Hypot: Real, float |a, b| a.hypot(b),
        names [NP];
    /// `log(exp(x) + exp(y))`. It overflows only if the result does.
    Logaddexp: Real, float |a, b| a.larger(b) + T::ln_1p(if a == b { 1.0 } else { (-(a - b).abs()).exp() }),
        names [NP];
}
