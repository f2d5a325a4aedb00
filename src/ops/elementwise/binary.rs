//! The table of element-wise ops of two operands.

use super::functions::{around, floored_rest, indicator, integer_power, is_further, nearest_rest, overshot};
use super::kernel::{map_binary, slices_binary};
use crate::dtype::Number;
use crate::simd::VectorMath;

elementwise_ops! {
    /// An element-wise op of two operands.
    pub enum BinaryOp by map_binary, slices_binary;

    /// The sum.
    Add: Arithmetic, number |a, b| a.plus(b);
    /// The first less the second.
    Sub: Arithmetic, number |a, b| a.minus(b);
    /// The second less the first.
    Rsub: Arithmetic, number |a, b| b.minus(a);
    /// The product.
    Mul: Arithmetic, number |a, b| a.times(b);
    /// The first over the second; integers truncate towards zero.
    Div: Quotient, float |a, b| a / b, integer |a, b| if b == 0 { 0 } else { a.wrapping_div(b) };
    /// The second over the first.
    Rdiv: ReversedQuotient, float |a, b| a / b, integer |a, b| if b == 0 { 0 } else { a.wrapping_div(b) };
    /// The remainder with the sign of the dividend.
    Fmod: Quotient, float |a, b| a % b, integer |a, b| if b == 0 { 0 } else { a.wrapping_rem(b) };
    /// The larger, or NaN if either is.
    Max: Arithmetic, number |a, b| a.larger(b);
    /// The smaller, or NaN if either is.
    Min: Arithmetic, number |a, b| a.smaller(b);
    /// The first to the power of the second.
    Pow: Arithmetic, slices |a, b, out| {
        // Squaring is by far the commonest power, and a product is its exact result.
        let squares = b.iter().fold(true, |all, &b| all & (b == 2.0));
        let pairs = out.iter_mut().zip(a);
        if squares {
            pairs.for_each(|(out, &a)| *out = a * a);
        } else {
            pairs.zip(b).for_each(|((out, &a), &b)| *out = if b == 2.0 { a * a } else { a.powf(b) });
        }
    }, integer integer_power;
    /// Whether they are equal.
    Eq: Predicate, number |a, b| a == b;
    /// Whether they differ.
    Neq: Predicate, number |a, b| a != b;
    /// Whether the first is greater.
    Gt: Predicate, number |a, b| a > b;
    /// Whether the first is greater or equal.
    Gte: Predicate, number |a, b| a >= b;
    /// Whether the first is less.
    Lt: Predicate, number |a, b| a < b;
    /// Whether the first is less or equal.
    Lte: Predicate, number |a, b| a <= b;
    /// Whether neither is zero.
    And: Logical, logical |a, b| a.get() & b.get();
    /// Whether either is not zero.
    Or: Logical, logical |a, b| a.get() | b.get();
    /// Whether exactly one is zero.
    Xor: Logical, logical |a, b| a.get() ^ b.get();
    /// Whether they differ by at most 1e-5, or by that share of the sum of their magnitudes. Integers must be equal.
    Eps: Predicate, float |a, b| {
        let distance = (a - b).abs();
        (a == b) | (distance.is_finite() & (distance <= (1e-5 * a.abs() + 1e-5 * b.abs()).max(1e-5)))
    }, integer |a, b| a == b;
    /// The remainder after the nearest quotient, as IEEE 754 defines it.
    Remainder: Quotient, float libm::Libm::<T>::remainder, integer nearest_rest;
    /// The remainder with the sign of the divisor.
    FloorMod: Quotient, float |a, b| floored_rest(a % b, b).copysign(b),
        integer |a, b| if b == 0 { 0 } else { floored_rest(a.wrapping_rem(b), b) };
    /// The floor of the exact quotient.
    FloorDiv: Quotient, float |a, b| {
        let rest = a % b;
        if b == 0.0 { a / b } else { ((a - rest) / b).round_ties_even() - indicator::<T>(overshot(rest, b)) }
    }, integer |a, b| if b == 0 { 0 } else { a.wrapping_div(b) - indicator::<T>(overshot(a.wrapping_rem(b), b)) };
    /// The square of the difference.
    SquaredDifference: Arithmetic, number |a, b| a.minus(b).times(a.minus(b));
    /// The one further from zero, the second of two that tie, or NaN if either is.
    Amax: Arithmetic, number |a, b| if is_further(a, b) | a.is_unordered() { a } else { b };
    /// The one nearer to zero, the second of two that tie, or NaN if either is.
    Amin: Arithmetic, number |a, b| if is_further(b, a) | a.is_unordered() { a } else { b };
    /// The angle of the point whose y is the first and whose x is the second.
    Atan2: Real, float |y, x| y.atan2(x);
    /// The logarithm of the first to the base of the second.
    LogBase: Real, slices |a, b, out| {
        T::log_all(a, out);
        let (mut base, mut divisor) = (T::NAN, T::NAN);
        for (out, &b) in out.iter_mut().zip(b) {
            if b != base {
                base = b;
                T::log_all(&[b], std::slice::from_mut(&mut divisor));
            }
            *out /= divisor;
        }
    };
    /// 1 if the first is greater than the second, else 0.
    Step: Arithmetic, number |x, cutoff| indicator::<T>(x > cutoff);
    /// The first, times the second if it is below zero.
    LeakyRelu: Real, float |x, slope| if x < 0.0 { x * slope } else { x };
    /// 1 if the first is zero or more, else the second.
    LeakyReluDerivative: Real, float |x, slope| if x >= 0.0 { 1.0 } else { slope };
    /// The slope of ELU at the first, times the second.
    EluDerivative: Real, slices |x, gradient, out| {
        around(x, out, |x| x.smaller(0.0), T::exp_all, |_, slope| slope);
        out.iter_mut().zip(gradient).for_each(|(out, &gradient)| *out *= gradient);
    };
    /// The bits moved up. The distance is taken modulo the width, here and below.
    BitShift: Bitwise, integer |a, b| a.wrapping_shl(crate::Element::cast(b));
    /// The bits moved down, keeping the sign.
    BitShiftRight: Bitwise, integer |a, b| a.wrapping_shr(crate::Element::cast(b));
    /// The bits rotated up.
    BitShiftRotl: Bitwise, integer |a, b| a.rotate_left(crate::Element::cast(b));
    /// The bits rotated down.
    BitShiftRotr: Bitwise, integer |a, b| a.rotate_right(crate::Element::cast(b));
}
