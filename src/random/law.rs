//! The distributions, and which parameters and types each takes.

use crate::{DType, Element, Result, Scalar};

table! {
    /// A distribution with up to two parameters.
    pub enum Law {
        /// From the first parameter up to but not including the second.
        Uniform,
        /// With a mean and a standard deviation.
        Normal,
        /// A normal distribution without what lies more than two deviations from its mean.
        TruncatedNormal,
        /// The exponential of a normal number with the given mean and deviation.
        LogNormal,
        /// With a rate, the inverse of its mean.
        Exponential,
        /// 1 with the given probability, else 0.
        Bernoulli,
        /// The successes in a number of trials, each with the given probability.
        Binomial,
    }
}

impl Law {
    /// Refuses parameters that make no distribution, and a type that cannot hold its numbers.
    pub(super) fn check(self, [first, second]: [f64; 2], dtype: DType) -> Result<()> {
        match self {
            Self::Uniform => {
                ensure!(
                    first.is_finite() && second.is_finite() && first <= second,
                    Argument,
                    "the range from {first:?} to {second:?} is not usable. Give finite bounds, the lower one first."
                );
            }
            Self::Normal | Self::TruncatedNormal | Self::LogNormal => {
                ensure!(first.is_finite(), Argument, "the mean is {first}, and must be finite.");
                ensure!(
                    second.is_finite() && second >= 0.0,
                    Argument,
                    "the standard deviation is {second:?}, and must be finite and not negative."
                );
            }
            Self::Exponential => {
                ensure!(
                    first.is_finite() && first > 0.0,
                    Argument,
                    "the rate is {first:?}, and must be finite and above 0."
                );
            }
            Self::Bernoulli => check_probability(first)?,
            Self::Binomial => {
                ensure!(
                    (0.0..=f64::from(i32::MAX)).contains(&first) && first.fract() == 0.0,
                    Argument,
                    "there cannot be {first} trials. Give a whole number from 0 to {}.",
                    i32::MAX
                );
                ensure!(
                    dtype.is_float() || first < integer_limits(dtype)[1],
                    Argument,
                    "{dtype} cannot count {first} successes. Use a wider type."
                );
                check_probability(second)?;
            }
        }
        ensure!(
            dtype.is_float() || matches!(self, Self::Uniform | Self::Bernoulli | Self::Binomial),
            Argument,
            "{dtype} cannot hold the fractions that this distribution gives. Use a floating-point type."
        );
        Ok(())
    }
}

fn check_probability(p: f64) -> Result<()> {
    ensure!((0.0..=1.0).contains(&p), Argument, "the probability is {p:?}, and must be from 0 to 1.");
    Ok(())
}

/// The least value of an integer type or BOOL, and one more than its greatest.
fn integer_limits(dtype: DType) -> [f64; 2] {
    let values = if dtype == DType::Bool { 2.0 } else { (1u128 << (8 * dtype.width())) as f64 };
    if dtype.is_signed() { [-values / 2.0, values / 2.0] } else { [0.0, values] }
}

/// The least integer in `[low, high)`, wrapped to 64 bits, and how many there are.
pub(super) fn integer_range([low, high]: [f64; 2], dtype: DType) -> Result<(i64, u128)> {
    let ([least, end], [type_least, type_end]) = ([low.ceil(), high.ceil()], integer_limits(dtype));
    ensure!(
        type_least <= least && end <= type_end,
        Argument,
        "{dtype} cannot hold the range from {low:?} to {high:?}. Use a wider type."
    );
    ensure!(least < end, Argument, "there is no integer from {low:?} up to but not including {high:?}.");
    Ok((least as i128 as i64, (end as i128 - least as i128) as u128))
}

/// The least and greatest values of a float type in `[low, high)`; if it has none, the nearest to `low`.
pub(super) fn float_range([low, high]: [f64; 2], dtype: DType) -> Result<[f64; 2]> {
    let nearest = |value| f64::from_scalar(Scalar::Float(value).cast(dtype));
    let (start, end) = (nearest(low), nearest(high));
    ensure!(
        start.is_finite() && end.is_finite(),
        Argument,
        "{dtype} cannot hold the range from {low:?} to {high:?}. Use a wider type."
    );
    let least = if start >= low { start } else { next_above(start, dtype) };
    let most = if end < high { end } else { -next_above(-end, dtype) };
    Ok(if least <= most { [least, most] } else { [start, start] })
}

/// The next value of a float type after `value`, which is one of its own.
fn next_above(value: f64, dtype: DType) -> f64 {
    // Adding zero turns -0 into 0, whose successor is one bit pattern up.
    let value = value + 0.0;
    with_element!(dtype, T => {
        let mut bytes = [0; 8];
        bytes[..size_of::<T>()].copy_from_slice(bytemuck::bytes_of(&value.cast::<T>()));
        let next = u64::from_le_bytes(bytes).wrapping_add_signed(if value < 0.0 { -1 } else { 1 });
        bytemuck::pod_read_unaligned::<T>(&next.to_le_bytes()[..size_of::<T>()]).cast()
    })
}
