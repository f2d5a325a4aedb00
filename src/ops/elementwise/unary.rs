//! The table of element-wise ops of one operand.

use super::functions::{
    around, exponential_linear, gated, in_double, indicator, information, log1p_all, softplus_excess,
};
use super::kernel::{map_unary, slices_unary};
use crate::dtype::Number;
use crate::simd::VectorMath;
use std::f64::consts::{FRAC_2_SQRT_PI, LOG2_E, SQRT_2};

/// SELU's slope above zero, and its limit below (Klambauer and others, 2017).
const SELU_SCALE: f64 = 1.050_700_987_355_480_5;
const SELU_FLOOR: f64 = -1.758_099_340_847_376_8;

elementwise_ops! {
    /// An element-wise op of one operand.
    pub enum UnaryOp by map_unary, slices_unary;

    /// The negation.
    Neg: Arithmetic, float |x| -x, integer |x| x.wrapping_neg();
    /// The absolute value.
    Abs: Arithmetic, float |x| x.abs(), integer |x| if x.is_below_zero() { x.wrapping_neg() } else { x };
    /// The square.
    Square: Arithmetic, number |x| x.times(x);
    /// The larger of the value and zero.
    Relu: Arithmetic, number |x| T::ZERO.larger(x);
    /// The square root.
    Sqrt: Real, float |x| x.sqrt();
    /// e to the power of the value.
    Exp: Real, slices T::exp_all;
    /// The natural logarithm.
    Log: Real, slices T::log_all;
    /// The hyperbolic tangent.
    Tanh: Real, slices T::tanh_all;
    /// The logistic function.
    Sigmoid: Real, slices T::sigmoid_all;
    /// The sine.
    Sin: Real, slices T::sin_all;
    /// The cosine.
    Cos: Real, slices T::cos_all;
    /// The error function.
    Erf: Real, slices T::erf_all;
    /// Whether the value is zero.
    Not: Logical, logical |x| !x.get();
    /// Whether the value is anything but zero.
    IsNonZero: Logical, logical |x| x.get();
    /// Whether the value is NaN.
    IsNan: Predicate, number |x| x.is_unordered();
    /// Whether the value is an infinity.
    IsInfinite: Predicate, float |x| x.is_infinite(), integer |_| false;
    /// Whether the value is neither NaN nor an infinity.
    IsFinite: Predicate, float |x| x.is_finite(), integer |_| true;
    /// -1, 0 or 1, or NaN for NaN.
    Sign: Arithmetic, number |x| if x.is_unordered() { x } else { indicator::<T>(x > T::ZERO).minus(indicator(x.is_below_zero())) };
    /// The largest whole number that is not greater.
    Floor: Arithmetic, float |x| x.floor(), integer |x| x;
    /// The smallest whole number that is not less.
    Ceil: Arithmetic, float |x| x.ceil(), integer |x| x;
    /// The nearest whole number; halves go away from zero.
    Round: Arithmetic, float |x| x.round(), integer |x| x;
    /// The cube.
    Cube: Arithmetic, number |x| x.times(x).times(x);
    /// `x (1 - x)`.
    TimesOneMinus: Arithmetic, number |x| x.times(T::ONE.minus(x));
    /// `1 / x`.
    Reciprocal: Real, float |x| 1.0 / x;
    /// `1 / x`, or 0 for 0.
    ReciprocalOrZero: Real, float |x| if x == 0.0 { 0.0 } else { 1.0 / x };
    /// One over the square root.
    Rsqrt: Real, float |x| 1.0 / x.sqrt();
    /// `exp(x) - 1`, accurate near zero.
    Expm1: Real, float |x| x.exp_m1();
    /// `log(1 + x)`, accurate near zero.
    Log1p: Real, slices log1p_all;
    /// The tangent.
    Tan: Real, float |x| x.tan();
    /// The inverse sine.
    Asin: Real, float |x| x.asin();
    /// The inverse cosine.
    Acos: Real, float |x| x.acos();
    /// The inverse tangent.
    Atan: Real, float |x| x.atan();
    /// The hyperbolic sine.
    Sinh: Real, float |x| x.sinh();
    /// The hyperbolic cosine.
    Cosh: Real, float |x| x.cosh();
    /// The inverse hyperbolic sine.
    Asinh: Real, float |x| in_double(x, libm::asinh);
    /// The inverse hyperbolic cosine.
    Acosh: Real, float |x| if x < 1.0 { T::NAN } else { in_double(x, libm::acosh) };
    /// The inverse hyperbolic tangent.
    Atanh: Real, float |x| in_double(x, libm::atanh);
    /// `1 - erf(x)`, accurate for large values.
    Erfc: Real, float |x| in_double(x, libm::erfc);
    /// The logarithm of the absolute value of the gamma function.
    Lgamma: Real, float |x| in_double(x, libm::lgamma);
    /// `-x log(x)`, or 0 for 0.
    EntropyTerm: Real, slices |x, out| information(x, out, 1.0);
    /// `-x log2(x)`, or 0 for 0.
    ShannonEntropyTerm: Real, slices |x, out| information(x, out, LOG2_E as T);
    /// The value limited to 0..6.
    Relu6: Arithmetic, number |x| T::ZERO.larger(x).smaller(6 as T);
    /// `x` above zero, and `exp(x) - 1` below.
    Elu: Real, slices |x, out| exponential_linear(x, out, 1.0, -1.0);
    /// The self-normalising multiple of ELU.
    Selu: Real, slices |x, out| exponential_linear(x, out, SELU_SCALE as T, SELU_FLOOR as T);
    /// `x sigmoid(1.702 x)`.
    Gelu: Real, slices |x, out| gated(x, out, |x| 1.702 * x);
    /// GELU by tanh: `x (1 + tanh(sqrt(2 / pi) (x + 0.044715 x^3))) / 2`.
    PreciseGelu: Real, slices |x, out| gated(x, out, |x| (SQRT_2 * FRAC_2_SQRT_PI) as T * (x + 0.044715 * x * x * x));
    /// `x sigmoid(x)`.
    Swish: Real, slices |x, out| gated(x, out, |x| x);
    /// `log(1 + exp(x))`.
    Softplus: Real, slices |x, out| around(x, out, |x| x, softplus_excess, |x, excess| x.larger(0.0) + excess);
    /// `log(sigmoid(x))`.
    LogSigmoid: Real, slices |x, out| around(x, out, |x| x, softplus_excess, |x, excess| x.smaller(0.0) - excess);
    /// `x / (1 + |x|)`.
    Softsign: Real, float |x| x.clamp(T::MIN, T::MAX) / (1.0 + x.abs().min(T::MAX));
    /// The value limited to -1..1.
    HardTanh: Real, float |x| x.clamp(-1.0, 1.0);
    /// `0.2 x + 0.5`, limited to 0..1.
    HardSigmoid: Real, float |x| (0.2 * x + 0.5).clamp(0.0, 1.0);
    /// A rational approximation of `1.7159 tanh(2 x / 3)`.
    RationalTanh: Real, float |x| {
        let y = x.abs() * (2.0 / 3.0);
        (1.7159 / (1.0 + 1.0 / (y + y * y * (1.0 + 1.41645 * y * y)))).copysign(x)
    };
    /// The larger of `tanh(x)` and zero.
    RectifiedTanh: Real, slices |x, out| around(x, out, |x| T::ZERO.larger(x), T::tanh_all, |_, tanh| tanh);
    /// The slope of the logistic function.
    SigmoidDerivative: Real, slices |x, out| around(x, out, |x| -x.abs(), T::sigmoid_all, |_, low| low * (1.0 - low));
    /// The slope of softsign.
    SoftsignDerivative: Real, float |x| 1.0 / (1.0 + x.abs()) / (1.0 + x.abs());
    /// 1 from -1 to 1, and 0 elsewhere.
    HardTanhDerivative: Real, float |x| indicator::<T>(x.abs() <= 1.0);
}
