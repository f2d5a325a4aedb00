//! What the kernels need from `f32` and `f64`, so that each is written once.

use std::ops::{Add, Div, Mul, Neg, Shl, Shr, Sub};

use super::coefficients::Coefficients;

/// A float with access to its bits. Every method inlines, or the loops around it stay scalar.
pub(crate) trait Ieee:
    Coefficients
    + Copy
    + PartialOrd
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
    /// The unsigned integer of the same width.
    type Bits: Copy + Shl<u32, Output = Self::Bits> + Shr<u32, Output = Self::Bits>;
    /// The number of stored fraction bits.
    const FRACTION_BITS: u32;
    /// What is added to an exponent before it is stored.
    const BIAS: f64;
    /// The smallest normal number.
    const MIN_NORMAL: Self;
    /// `1.5 * 2^FRACTION_BITS`: adding it rounds to an integer, which lands in the lowest bits.
    const ROUNDER: f64 = (3u64 << (Self::FRACTION_BITS - 1)) as f64;
    /// Taylor's series of `(exp(r) - 1 - r) / r²`, as far as this precision needs for `|r| <= ln(2) / 2`.
    const EXPM1: &[Self];

    /// The nearest value to a constant.
    fn of(value: f64) -> Self;
    fn bits(self) -> Self::Bits;
    fn with_bits(bits: Self::Bits) -> Self;
    fn add_bits(a: Self::Bits, b: Self::Bits) -> Self::Bits;
    fn sub_bits(a: Self::Bits, b: Self::Bits) -> Self::Bits;
    fn abs(self) -> Self;
    fn copysign(self, sign: Self) -> Self;
    fn is_nan(self) -> bool;
    /// `self * factor + term`, rounded once if `FMA`. A fused one without the instruction is a
    /// slow library call, so only the `fused!` macro chooses `true`.
    fn times_plus<const FMA: bool>(self, factor: Self, term: Self) -> Self;

    /// The smaller of the two; a NaN in `self` stays.
    #[inline(always)]
    fn at_most(self, limit: Self) -> Self {
        if self > limit { limit } else { self }
    }

    /// The larger of the two; a NaN in `self` stays.
    #[inline(always)]
    fn at_least(self, limit: Self) -> Self {
        if self < limit { limit } else { self }
    }

    /// The polynomial with these coefficients, lowest power first, at `self`.
    ///
    /// Even and odd powers form two chains, which halves the latency; the constant term joins last,
    /// which keeps the accuracy of Horner's rule.
    #[inline(always)]
    fn polynomial<const FMA: bool>(self, coefficients: &[Self]) -> Self {
        let square = self * self;
        let odd = every_other::<Self, FMA>(square, &coefficients[1..]);
        let even = every_other::<Self, FMA>(square, &coefficients[2..]);
        let rest = even.times_plus::<FMA>(self, odd);
        rest.times_plus::<FMA>(self, coefficients[0])
    }
}

/// Horner's rule over coefficients 0, 2, 4 and so on.
#[inline(always)]
fn every_other<T: Ieee, const FMA: bool>(x: T, coefficients: &[T]) -> T {
    let mut index = (coefficients.len() - 1) / 2 * 2;
    let mut sum = coefficients[index];
    while index > 0 {
        index -= 2;
        sum = sum.times_plus::<FMA>(x, coefficients[index]);
    }
    sum
}

macro_rules! ieee {
    ($float:ty, $bits:ty, $($factorial:literal)*) => {
        impl Ieee for $float {
            type Bits = $bits;
            const FRACTION_BITS: u32 = <$float>::MANTISSA_DIGITS - 1;
            const BIAS: f64 = (<$float>::MAX_EXP - 1) as f64;
            const MIN_NORMAL: Self = <$float>::MIN_POSITIVE;
            const EXPM1: &[Self] = &[$(1.0 / $factorial),*];

            #[inline(always)]
            fn of(value: f64) -> Self {
                value as $float
            }
            #[inline(always)]
            fn bits(self) -> $bits {
                self.to_bits()
            }
            #[inline(always)]
            fn with_bits(bits: $bits) -> Self {
                <$float>::from_bits(bits)
            }
            #[inline(always)]
            fn add_bits(a: $bits, b: $bits) -> $bits {
                a.wrapping_add(b)
            }
            #[inline(always)]
            fn sub_bits(a: $bits, b: $bits) -> $bits {
                a.wrapping_sub(b)
            }
            #[inline(always)]
            fn abs(self) -> Self {
                <$float>::abs(self)
            }
            #[inline(always)]
            fn copysign(self, sign: Self) -> Self {
                <$float>::copysign(self, sign)
            }
            #[inline(always)]
            fn is_nan(self) -> bool {
                <$float>::is_nan(self)
            }
            #[inline(always)]
            fn times_plus<const FMA: bool>(self, factor: Self, term: Self) -> Self {
                if FMA { self.mul_add(factor, term) } else { self * factor + term }
            }
        }
    };
}

ieee!(f32, u32, 2.0 6.0 24.0 120.0 720.0 5040.0 40320.0);
ieee!(f64, u64, 2.0 6.0 24.0 120.0 720.0 5040.0 40320.0 362880.0 3628800.0 39916800.0 479001600.0 6227020800.0 87178291200.0);
