//! The table of element-wise ops of two operands.

use super::kernel::{map_binary, slices_binary};
use crate::dtype::Number;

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
}

/// Wraps on overflow. A negative exponent truncates towards zero, as division does.
fn integer_power<T: Number>(mut base: T, exponent: T) -> T {
    if exponent.is_below_zero() && base != T::ONE && base != T::ZERO.minus(T::ONE) {
        return T::ZERO;
    }
    let (mut power, mut bits) = (T::ONE, exponent.cast::<u64>());
    while bits > 0 {
        if bits & 1 == 1 {
            power = power.times(base);
        }
        (base, bits) = (base.times(base), bits >> 1);
    }
    power
}
