//! The table of element-wise ops of one operand.

use super::functions::{
    around, exponential_linear, gated, in_double, indicator, information, log1p_all, softplus_excess,
};
use super::kernel::{map_unary, slices_unary};
use crate::dtype::Number;
use crate::simd::VectorMath;
use std::f64::consts::{FRAC_2_SQRT_PI, LOG2_E, SQRT_2};

/// SELU's slope above zero, and its limit below (Klambauer and others, 2017).
pub(crate) const SELU_SCALE: f64 = 1.050_700_987_355_480_5;
pub(crate) const SELU_FLOOR: f64 = -1.758_099_340_847_376_8;
/// `2 sqrt(2 / pi)`: GELU by tanh is `x` times the sigmoid of this times a cubic.
pub(crate) const GELU_GATE: f64 = SQRT_2 * FRAC_2_SQRT_PI;

elementwise_ops! {
    /// An element-wise op of one operand.
    pub enum UnaryOp in unary_rows by map_unary, slices_unary;

    /// The negation.
    Neg: Arithmetic, float |x| -x, integer |x| x.wrapping_neg(),
        gradient [-G],
        names [ELEMENTARY, MATH, SD_MATH, VARIABLE, OBJECT.called("Negative"), NP.called("negative")];
    /// The absolute value.
    Abs: Arithmetic, float |x| x.abs(), integer |x| if x.is_below_zero() { x.wrapping_neg() } else { x },
        gradient [X.of(Sign) * G],
        names [ELEMENTARY, MATH, SD_MATH, OBJECT, NP, NP.called("absolute")];
    /// The square.
    Square: Arithmetic, number |x| x.times(x),
        gradient [X * 2.0 * G],
        names [MATH, SD_MATH, OBJECT, NP];
    /// `max(x, 0)`.
    Relu: Arithmetic, number |x| T::ZERO.larger(x),
        gradient [X.is(Gt, 0.0) * G],
        names [ACTIVATION, DERIVATIVES];
    /// The square root.
    Sqrt: Real, float |x| x.sqrt(),
        gradient [G / Z * 0.5],
        names [ELEMENTARY, MATH, SD_MATH, OBJECT, NP];
    /// The exponential.
    Exp: Real, slices T::exp_all,
        gradient [G * Z],
        names [ELEMENTARY, MATH, SD_MATH, OBJECT, NP];
    /// The natural logarithm.
    Log: Real, slices T::log_all,
        gradient [G / X],
        names [ELEMENTARY, MATH, SD_MATH, OBJECT, NP];
    /// The hyperbolic tangent.
    Tanh: Real, slices T::tanh_all,
        gradient [tanh_slope(X) * G],
        names [
            TRIGONOMETRIC, MATH, SD_MATH, OBJECT, NN, SD_NN, DERIVATIVES, CUSTOM,
            OBJECT.slope().called("TanhDerivative"), NP,
        ];
    /// The logistic function.
    Sigmoid: Real, slices T::sigmoid_all,
        gradient [logistic_slope(X) * G],
        names [ACTIVATION, NN, SD_NN, DERIVATIVES, OBJECT, CUSTOM, ACTIVATION.slope(), OBJECT.slope()];
    /// The sine.
    Sin: Real, slices T::sin_all,
        gradient [X.of(Cos) * G],
        names [TRIGONOMETRIC, MATH, SD_MATH, OBJECT, NP];
    /// The cosine.
    Cos: Real, slices T::cos_all,
        gradient [-X.of(Sin) * G],
        names [TRIGONOMETRIC, MATH, SD_MATH, OBJECT, NP];
    /// The error function.
    Erf: Real, slices T::erf_all,
        gradient [(-X.of(Square)).of(Exp) * FRAC_2_SQRT_PI * G],
        names [ELEMENTARY, MATH, SD_MATH, OBJECT];
    /// Whether `x` is zero or false.
    Not: Logical, logical |x| !x.get(),
        names [PAIRWISE.without_dup(), NP.called("logicalNot")];
    /// Whether `x` is anything but zero.
    IsNonZero: Logical, logical |x| x.get();
    /// Whether `x` is NaN.
    IsNan: Predicate, number |x| x.is_unordered(),
        names [MATH.called("isNaN"), NP.called("isnan")];
    /// Whether `x` is an infinity.
    IsInfinite: Predicate, float |x| x.is_infinite(), integer |_| false,
        names [MATH, NP.called("isinf")];
    /// Whether `x` is neither NaN nor an infinity.
    IsFinite: Predicate, float |x| x.is_finite(), integer |_| true,
        names [MATH, NP.called("isfinite")];
    /// The sign: -1, 0, 1 or NaN.
    Sign: Arithmetic, number |x| if x.is_unordered() { x } else { indicator::<T>(x > T::ZERO).minus(indicator(x.is_below_zero())) },
        names [ELEMENTARY, MATH, SD_MATH, OBJECT, NP];
    /// The floor.
    Floor: Arithmetic, float |x| x.floor(), integer |x| x,
        names [ELEMENTARY, MATH, SD_MATH, OBJECT, NP];
    /// The ceiling.
    Ceil: Arithmetic, float |x| x.ceil(), integer |x| x,
        names [ELEMENTARY, MATH, SD_MATH, OBJECT, ELEMENTARY.called("ceiling"), NP];
    /// The nearest whole number. Halves go away from zero. For NumPy's answer, use `Np.round`: see
    /// "For NumPy users" in the manual.
    Round: Arithmetic, float |x| x.round(), integer |x| x,
        names [ELEMENTARY, MATH, SD_MATH, OBJECT];
    /// The cube.
    Cube: Arithmetic, number |x| x.times(x).times(x),
        gradient [X.of(Square) * 3.0 * G],
        names [MATH, SD_MATH, DERIVATIVES, OBJECT];
    /// `x * (1 - x)`.
    TimesOneMinus: Arithmetic, number |x| x.times(T::ONE.minus(x)),
        gradient [(1.0 - X * 2.0) * G],
        names [ACTIVATION];
    /// `1 / x`.
    Reciprocal: Real, float |x| 1.0 / x,
        gradient [-Z.of(Square) * G],
        names [MATH, SD_MATH, OBJECT];
    /// `1 / x`, or 0 for 0.
    ReciprocalOrZero: Real, float |x| if x == 0.0 { 0.0 } else { 1.0 / x },
        names [ELEMENTARY];
    /// One over the square root.
    Rsqrt: Real, float |x| 1.0 / x.sqrt(),
        gradient [Z.of(Cube) * -0.5 * G],
        names [MATH, SD_MATH, OBJECT.called("RSqrt")];
    /// `exp(x) - 1`. It is accurate near zero.
    Expm1: Real, slices T::expm1_all,
        gradient [X.of(Exp) * G],
        names [ELEMENTARY, MATH, SD_MATH, OBJECT, NP];
    /// `log(1 + x)`. It is accurate near zero.
    Log1p: Real, slices log1p_all,
        gradient [G / (X + 1.0)],
        names [ELEMENTARY, MATH, SD_MATH, OBJECT, NP];
    /// The tangent.
    Tan: Real, float |x| x.tan(),
        gradient [(Z.of(Square) + 1.0) * G],
        names [TRIGONOMETRIC, MATH, SD_MATH, OBJECT, NP];
    /// The inverse sine.
    Asin: Real, float |x| x.asin(),
        gradient [(1.0 - X.of(Square)).of(Rsqrt) * G],
        names [TRIGONOMETRIC, MATH, SD_MATH, OBJECT.called("ASin"), NP, NP.called("arcsin")];
    /// The inverse cosine.
    Acos: Real, float |x| x.acos(),
        gradient [-(1.0 - X.of(Square)).of(Rsqrt) * G],
        names [TRIGONOMETRIC, MATH, SD_MATH, OBJECT.called("ACos"), NP, NP.called("arccos")];
    /// The inverse tangent.
    Atan: Real, float |x| x.atan(),
        gradient [G / (X.of(Square) + 1.0)],
        names [TRIGONOMETRIC, MATH, SD_MATH, OBJECT.called("ATan"), NP, NP.called("arctan")];
    /// The hyperbolic sine.
    Sinh: Real, float |x| x.sinh(),
        gradient [X.of(Cosh) * G],
        names [TRIGONOMETRIC, MATH, SD_MATH, OBJECT, NP];
    /// The hyperbolic cosine.
    Cosh: Real, float |x| x.cosh(),
        gradient [X.of(Sinh) * G],
        names [TRIGONOMETRIC, MATH, SD_MATH, OBJECT, NP];
    /// The inverse hyperbolic sine.
    Asinh: Real, float |x| in_double(x, libm::asinh),
        gradient [G / Z.of(Cosh)],
        names [TRIGONOMETRIC, MATH, OBJECT.called("ASinh"), NP, NP.called("arcsinh")];
    /// The inverse hyperbolic cosine.
    Acosh: Real, float |x| if x < 1.0 { T::NAN } else { in_double(x, libm::acosh) },
        gradient [G / Z.of(Sinh)],
        names [TRIGONOMETRIC, MATH, OBJECT.called("ACosh"), NP, NP.called("arccosh")];
    /// The inverse hyperbolic tangent.
    Atanh: Real, float |x| in_double(x, libm::atanh),
        gradient [G / ((1.0 - X) * (1.0 + X))],
        names [TRIGONOMETRIC, MATH, OBJECT.called("ATanh"), NP, NP.called("arctanh")];
    /// `1 - erf(x)`. It is accurate for large values.
    Erfc: Real, float |x| in_double(x, libm::erfc),
        gradient [(-X.of(Square)).of(Exp) * -FRAC_2_SQRT_PI * G],
        names [ELEMENTARY, MATH, OBJECT];
    /// `log(abs(gamma(x)))`.
    Lgamma: Real, float |x| in_double(x, libm::lgamma),
        names [ELEMENTARY];
    /// `-x log(x)`, or 0 for 0.
    EntropyTerm: Real, slices |x, out| information(x, out, 1.0);
    /// `-x log2(x)`, or 0 for 0.
    ShannonEntropyTerm: Real, slices |x, out| information(x, out, LOG2_E as T);
    /// `min(max(x, 0), 6)`.
    Relu6: Arithmetic, number |x| T::ZERO.larger(x).smaller(6 as T),
        gradient [X.is(Gt, 0.0) * X.is(Lt, 6.0) * G],
        names [ACTIVATION, DERIVATIVES];
    /// `x > 0 ? x : exp(x) - 1`.
    Elu: Real, slices |x, out| exponential_linear(x, out, 1.0, -1.0),
        gradient [X.with(Min, 0.0).of(Exp) * G],
        names [ACTIVATION, NN, SD_NN, ACTIVATION.slope_times_gradient()];
    /// `1.0507 * (x > 0 ? x : 1.6733 * (exp(x) - 1))`.
    Selu: Real, slices |x, out| exponential_linear(x, out, SELU_SCALE as T, SELU_FLOOR as T),
        gradient [choice(X.is(Gt, 0.0), SELU_SCALE, X.of(Exp) * -SELU_FLOOR) * G],
        names [NN, DERIVATIVES, OBJECT.called("SELU")];
    /// `x * sigmoid(1.702 * x)`. This approximates the exact GELU: see "For NumPy users" in the manual.
    Gelu: Real, slices |x, out| gated(x, out, |x| 1.702 * x),
        gradient [gated_slope(X * 1.702, 1.702) * G],
        names [NN, SD_NN.node("mul"), DERIVATIVES, OBJECT.called("GELU")];
    /// `x * (1 + tanh(sqrt(2 / pi) * (x + 0.044715 * x^3))) / 2`.
    PreciseGelu: Real, slices |x, out| gated(x, out, |x| GELU_GATE as T * (x + 0.044715 * x * x * x)),
        gradient [gated_slope((X + X.of(Cube) * 0.044715) * GELU_GATE, (1.0 + X * X * 0.134145) * GELU_GATE) * G],
        names [NN, DERIVATIVES];
    /// `x * sigmoid(x)`.
    Swish: Real, slices |x, out| gated(x, out, |x| x),
        gradient [gated_slope(X, 1.0) * G],
        names [NN, SD_NN.node("mul"), DERIVATIVES, OBJECT];
    /// `x * tanh(log(1 + exp(x)))`.
    Mish: Real, slices |x, out| around(x, out, |x| x.smaller(20.0), T::exp_all, |x, e| {
        if e == 0.0 { 0.0 } else { x * (e * (e + 2.0) / (e * (e + 2.0) + 2.0)) }
    }),
        gradient [(tanh_slope(X.of(Softplus)) * X.of(Sigmoid) * X + X.of(Softplus).of(Tanh)) * G],
        names [ACTIVATION, MATH, NN, SD_MATH, SD_NN, DERIVATIVES, OBJECT, CUSTOM];
    /// `log(1 + exp(x))`.
    Softplus: Real, slices |x, out| around(x, out, |x| x, softplus_excess, |x, excess| x.larger(0.0) + excess),
        gradient [X.of(Sigmoid) * G],
        names [ACTIVATION.called("softPlus"), NN, SD_NN, DERIVATIVES, OBJECT.called("SoftPlus")];
    /// `log(sigmoid(x))`.
    LogSigmoid: Real, slices |x, out| around(x, out, |x| x, softplus_excess, |x, excess| x.smaller(0.0) - excess),
        gradient [(-X).of(Sigmoid) * G],
        names [NN, SD_NN.node("neg")];
    /// `x / (1 + abs(x))`.
    Softsign: Real, float |x| x.clamp(T::MIN, T::MAX) / (1.0 + x.abs().min(T::MAX)),
        gradient [1.0 / (1.0 + X.of(Abs)) / (1.0 + X.of(Abs)) * G],
        names [ACTIVATION, NN, SD_NN, DERIVATIVES, OBJECT.called("SoftSign"), ACTIVATION.slope(), NN.slope()];
    /// `min(max(x, -1), 1)`.
    HardTanh: Real, float |x| x.clamp(-1.0, 1.0),
        gradient [X.of(Abs).is(Lte, 1.0) * G],
        names [ACTIVATION, NN, DERIVATIVES, OBJECT, ACTIVATION.slope(), NN.slope()];
    /// `min(max(0.2 * x + 0.5, 0), 1)`.
    HardSigmoid: Real, float |x| (0.2 * x + 0.5).clamp(0.0, 1.0),
        gradient [X.of(Abs).is(Lte, 2.5) * 0.2 * G],
        names [ACTIVATION, NN, DERIVATIVES, OBJECT];
    /// A rational approximation of `1.7159 * tanh(2 * x / 3)`.
    RationalTanh: Real, float |x| {
        let y = x.abs() * (2.0 / 3.0);
        (1.7159 / (1.0 + 1.0 / (y + y * y * (1.0 + 1.41645 * y * y)))).copysign(x)
    },
        gradient [rational_tanh_slope() * G],
        names [MATH];
    /// `max(tanh(x), 0)`.
    RectifiedTanh: Real, slices |x, out| around(x, out, |x| T::ZERO.larger(x), T::tanh_all, |_, tanh| tanh),
        gradient [tanh_slope(X) * X.is(Gt, 0.0) * G],
        names [MATH, DERIVATIVES];
    /// The nearest whole number. Halves go to the even one.
    Rint: Real, float |x| x.round_ties_even(),
        names [NP];
    /// The whole part.
    Trunc: Arithmetic, float |x| x.trunc(), integer |x| x,
        names [NP];
    /// The logarithm to base 2.
    Log2: Real, float |x| x.log2(),
        names [NP];
    /// The logarithm to base 10.
    Log10: Real, float |x| x.log10(),
        names [NP];
    /// 2 to the power `x`.
    Exp2: Real, float |x| x.exp2(),
        names [NP];
    /// The cube root.
    Cbrt: Real, float |x| in_double(x, libm::cbrt),
        names [NP];
    /// Whether the sign is minus, as that of -0.0 is.
    Signbit: Predicate, float |x| x.is_sign_negative(), integer |x| x.is_below_zero(),
        names [NP];
}
