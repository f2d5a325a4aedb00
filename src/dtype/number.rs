//! Arithmetic that generic kernels can rely on.

use super::Element;
use std::ops::{Add, Div, Mul, Neg, Sub};

/// A type that kernels compute in. Integer arithmetic wraps, as Java's does.
pub trait Number: Element + PartialOrd {
    /// Zero.
    const ZERO: Self;
    /// One.
    const ONE: Self;

    /// The sum.
    fn plus(self, other: Self) -> Self;
    /// The difference.
    fn minus(self, other: Self) -> Self;
    /// The product.
    fn times(self, other: Self) -> Self;

    /// Whether this is NaN; never, for an integer.
    #[inline(always)]
    fn is_unordered(self) -> bool {
        self.partial_cmp(&self).is_none()
    }

    /// Whether this is below zero; never, for an unsigned integer.
    #[inline(always)]
    fn is_below_zero(self) -> bool {
        self < Self::ZERO
    }

    /// The larger value, or NaN if either is.
    #[inline(always)]
    fn larger(self, other: Self) -> Self {
        (if other > self { other } else { self }).or_nan_of(other)
    }

    /// The smaller value, or NaN if either is.
    #[inline(always)]
    fn smaller(self, other: Self) -> Self {
        (if other < self { other } else { self }).or_nan_of(other)
    }

    /// This value, or NaN if `other` is.
    #[inline(always)]
    fn or_nan_of(self, _other: Self) -> Self {
        self
    }
}

/// `f32` or `f64`.
pub trait Real:
    Number + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self> + Neg<Output = Self>
{
}

impl Real for f32 {}
impl Real for f64 {}

macro_rules! numbers {
    ($plus:ident, $minus:ident, $times:ident: $($type:ty $(as $bits:ty)?),*) => {$(
        impl Number for $type {
            const ZERO: Self = 0 as Self;
            const ONE: Self = 1 as Self;

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.$plus(other)
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.$minus(other)
            }

            #[inline(always)]
            fn times(self, other: Self) -> Self {
                self.$times(other)
            }

            // A mask and not a choice, which in a running maximum would become a slow masked store.
            $(#[inline(always)]
            fn or_nan_of(self, other: Self) -> Self {
                Self::from_bits(self.to_bits() | (<$bits>::from(other.is_nan()).wrapping_neg() & Self::NAN.to_bits()))
            })?
        }
    )*};
}

numbers!(add, sub, mul: f32 as u32, f64 as u64);
numbers!(wrapping_add, wrapping_sub, wrapping_mul: i8, i16, i32, i64, u8, u16, u32, u64);
