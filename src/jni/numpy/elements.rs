use super::declare::*;
use crate::ops::BinaryOp;
use std::f64::consts::PI;

record! {
    /// The limits of a floating-point type. `eps` is the distance from 1 to the next value.
    struct FloatInfo { bits: usize, eps: f64, max: f64, min: f64, smallest_normal: f64, dtype: DType }
    /// The limits of an integer type.
    struct IntegerInfo { bits: usize, min: Scalar, max: Scalar, dtype: DType }
}

fn float_info(dtype: DType) -> Result<FloatInfo> {
    let numpy::FloatLimits { eps, max, smallest_normal } = numpy::float_limits(dtype)?;
    Ok(FloatInfo { bits: 8 * dtype.width(), eps, max, min: -max, smallest_normal, dtype })
}

functions! {
    /// More functions of each element, and the data types.
    NpElementsCalls in Np {
        /// Returns a new array of `x / y`, for each element. Integers give DOUBLE.
        fn divide as divide, true_divide(x: ArrayOrNumber, y: ArrayOrNumber) -> Array =
            numpy::binary(BinaryOp::Div, x.operand(), y.operand());
        /// Returns a new array of the larger of `x` and `y`, or NaN if either is, for each element.
        fn maximum(x: ArrayOrNumber, y: ArrayOrNumber) -> Array = numpy::binary(BinaryOp::Max, x.operand(), y.operand());
        /// Returns a new array of the smaller of `x` and `y`, or NaN if either is, for each element.
        fn minimum(x: ArrayOrNumber, y: ArrayOrNumber) -> Array = numpy::binary(BinaryOp::Min, x.operand(), y.operand());
        /// Returns a copy of an array of numbers.
        fn positive(x: Array) -> Array = numpy::positive(&x);
        /// Returns a new array of `1 / x` in the type of `x`, so that integers truncate.
        /// Unlike NumPy, an integer 0 gives 0 on every processor.
        fn reciprocal(x: Array) -> Array = numpy::reciprocal(&x);
        /// Returns a new array of the angles `x` in radians.
        fn deg2rad as deg2rad, radians(x: Array) -> Array = numpy::rescaled(&x, PI / 180.0);
        /// Returns a new array of the angles `x` in degrees.
        fn rad2deg as rad2deg, degrees(x: Array) -> Array = numpy::rescaled(&x, 180.0 / PI);
        /// Returns a new array of the integers or truths with each bit flipped.
        fn invert as invert, bitwise_invert(x: Array) -> Array = numpy::invert(&x);
        /// Returns a new array of the integers `x << y`. A distance that is negative or past the width gives 0.
        fn left_shift as left_shift, bitwise_left_shift(x: ArrayOrNumber, y: ArrayOrNumber) -> Array =
            numpy::shift(BinaryOp::BitShift, x.operand(), y.operand());
        /// Returns a new array of the integers `x >> y`, which keep their sign. A distance that is negative or past
        /// the width gives 0 or -1.
        fn right_shift as right_shift, bitwise_right_shift(x: ArrayOrNumber, y: ArrayOrNumber) -> Array =
            numpy::shift(BinaryOp::BitShiftRight, x.operand(), y.operand());
        /// Returns a new array of the floating-point value next to `x` on the side of `y`, for each element.
        fn nextafter(x: ArrayOrNumber, y: ArrayOrNumber) -> Array = numpy::next_after(x.operand(), y.operand());
        /// Returns a new array rounded to `decimals` places, which may be negative. Halves go to the even digit.
        /// Unlike NumPy, a power of ten that overflows gives no infinity or NaN.
        fn round as round, around(a: Array; decimals: i32 = 0) -> Array = numpy::round(&a, decimals);
        /// Returns a new array with elements below `a_min` raised to it, and those above `a_max` lowered to it. NaN stays.
        fn clip(a: Array; a_min: ArrayOrNumber, a_max: ArrayOrNumber) -> Array =
            numpy::clip(&a, a_min.as_ref().map(Into::into), a_max.as_ref().map(Into::into));
        /// Returns a new array of `x` where `condition` is not zero and `y` elsewhere, broadcasting.
        /// Unlike NumPy, an integer that the type would wrap is refused, and the form with one argument is `nonzero`.
        fn either as r#where(condition: Array, x: ArrayOrNumber, y: ArrayOrNumber) -> Array =
            numpy::either(&condition, x.operand(), y.operand());
        /// Returns a copy with `nan` for each NaN, and `posinf` and `neginf` for the infinities. Those two are the
        /// type's finite extremes unless given.
        fn nan_to_num(x: Array; ; nan: f64 = 0.0, posinf: f64, neginf: f64) -> Array =
            numpy::nan_to_num(&x, nan, posinf, neginf);
        /// Returns a new array of whether `abs(a - b) <= atol + rtol * abs(b)`. An infinity is close only to itself.
        fn isclose(a: ArrayOrNumber, b: ArrayOrNumber; rtol: f64 = 1e-5, atol: f64 = 1e-8; equal_nan: bool = false) -> Array =
            numpy::is_close(a.operand(), b.operand(), rtol, atol, equal_nan);
        /// Returns whether `isclose` holds for all elements.
        fn allclose(a: ArrayOrNumber, b: ArrayOrNumber; rtol: f64 = 1e-5, atol: f64 = 1e-8; equal_nan: bool = false) -> bool =
            numpy::holds_everywhere(&numpy::is_close(a.operand(), b.operand(), rtol, atol, equal_nan)?);
        /// Returns whether the shapes and all elements are equal. The types may differ.
        fn array_equal(a: Array, b: Array; ; equal_nan: bool = false) -> bool = numpy::array_equal(&a, &b, equal_nan);
        /// Returns a copy as `dtype`; without `copy`, a view if that is the type already.
        /// Unlike NumPy, a float outside an integer type's range gives the nearest limit, and NaN gives 0.
        fn astype(x: Array, dtype: DType; ; copy: bool = true) -> Evaluated =
            evaluated(if copy { x.copy_as(dtype, x.order()) } else { x.cast(dtype) }?, &[x]);
        /// Returns whether the rule `casting` allows the cast: "no", "equiv", "safe", "same_kind" or "unsafe".
        fn can_cast(from: DType, to: DType; casting: &str = "safe") -> bool =
            choose("casting", casting, numpy::CASTINGS)?(from, to);
        /// Returns the limits of a floating-point type.
        fn finfo(dtype: DType) -> FloatInfo = float_info(dtype);
        /// Returns the limits of an integer type.
        fn iinfo(dtype: DType) -> IntegerInfo =
            numpy::integer_limits(dtype).map(|(min, max)| IntegerInfo { bits: 8 * dtype.width(), min, max, dtype });
        /// Returns whether `dtype` is of `kind`: "bool", "signed integer", "unsigned integer", "integral",
        /// "real floating", "complex floating" or "numeric". Unlike NumPy, it takes one kind at a time.
        fn isdtype(dtype: DType, kind: &str) -> bool = choose("kind", kind, numpy::KINDS)?(dtype);
        /// Returns the type that arithmetic on both gives. A number counts only as an integer or a float.
        /// Unlike NumPy, it takes two operands or two types.
        fn result_type(a: ArrayOrNumber, b: ArrayOrNumber) -> DType = numpy::result_type([a.operand(), b.operand()]);
        /// Returns the type that arithmetic on arrays of both types gives.
        fn promote_types as result_type, promote_types(a: DType, b: DType) -> DType = numpy::promote(a, b);
    }
}
