//! The table of element-wise ops of one operand.

use super::kernel::{map_unary, slices_unary};
use crate::dtype::Number;
use crate::simd::VectorMath;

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
}
