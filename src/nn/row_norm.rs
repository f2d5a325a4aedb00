//! Layer normalisation and RMS normalisation, along the last axis.

use crate::buffer::try_vec;
use crate::dtype::Real;
use crate::simd::vectorized;
use crate::walk::threads;
use crate::{Array, DType, Element, Order, Result};

const LANES: usize = 16;

/// `(x - mean) / sqrt(variance + epsilon) * gain + bias`, for each row.
#[derive(Clone, Copy)]
pub struct RowNorm {
    /// Whether the mean is the row's own, and not 0.
    pub centres: bool,
    /// What is added to the variance.
    pub epsilon: f64,
}

/// The sum of `term` of each pair of elements.
#[inline(always)]
fn sum_of<T: Real>(a: &[T], b: &[T], term: impl Fn(f64, f64) -> f64) -> f64 {
    let (mut sums, (a, a_rest), (b, b_rest)) = ([0.0; LANES], a.as_chunks::<LANES>(), b.as_chunks::<LANES>());
    for (a, b) in a.iter().zip(b) {
        for i in 0..LANES {
            sums[i] += term(a[i].cast(), b[i].cast());
        }
    }
    let quarters = [0, 1, 2, 3].map(|i| (sums[i] + sums[i + 4]) + (sums[i + 8] + sums[i + 12]));
    let whole = (quarters[0] + quarters[1]) + (quarters[2] + quarters[3]);
    a_rest.iter().zip(b_rest).fold(whole, |sum, (a, b)| sum + term(a.cast(), b.cast()))
}

impl RowNorm {
    /// Writes the row before its gain and bias, and gives what its deviations were multiplied by.
    #[inline(always)]
    fn standardize<T: Real>(self, x: &[T], out: &mut [T]) -> f64 {
        let mean = if self.centres { sum_of(x, x, |x, _| x) / x.len() as f64 } else { 0.0 };
        let variance = sum_of(x, x, |x, _| (x - mean) * (x - mean)) / x.len() as f64;
        let (factor, near): (f64, T) = ((variance + self.epsilon).sqrt().recip(), mean.cast());
        let (lost, scale): (T, T) = ((mean - near.cast::<f64>()).cast(), factor.cast());
        out.iter_mut().zip(x).for_each(|(out, &x)| *out = (x - near - lost) * scale);
        factor
    }

    /// A new array of `dtype`. The gain and the bias have a number for each element of a row.
    pub fn of(self, x: &Array, gain: &Array, bias: Option<&Array>, dtype: DType) -> Result<Array> {
        with_float!(dtype, T => Array::build(x.shape(), Order::C, |out: &mut [T]| {
            let (x, gain, bias) = (&*x.values::<T>()?, &*gain.values::<T>()?, bias.map(Array::values::<T>).transpose()?);
            let (len, bias) = (gain.len(), bias.as_deref().unwrap_or(&[]));
            threads::for_each_rows(out, len, 4 * len, |first, out| vectorized(#[inline(always)] || {
                for (out, x) in out.chunks_exact_mut(len).zip(x[first * len..].chunks_exact(len)) {
                    self.standardize(x, out);
                    out.iter_mut().zip(gain).for_each(|(out, gain)| *out *= gain);
                    out.iter_mut().zip(bias).for_each(|(out, bias)| *out += bias);
                }
            }));
            Ok(())
        }))?
        .cast(dtype)
    }

    /// The gradients for `x`, and as vectors for the gain and for a bias.
    pub fn gradients(self, x: &Array, gain: &Array, gradient: &Array) -> Result<[Array; 3]> {
        let len = gain.len();
        let rows = x.len().checked_div(len).unwrap_or(0);
        // The shape alone decides the slices, so that the thread count cannot change the order of the sums.
        let size = rows.div_ceil((x.len() >> 15).min(rows / 8).clamp(1, 64)).max(1);
        let mut sums = try_vec(0.0, rows.div_ceil(size).max(1) * 2 * len)?;
        let for_x = with_float!(gradient.dtype(), T => Array::build(x.shape(), Order::C, |out: &mut [T]| {
            let (x, gain, gradient) = (&*x.values::<T>()?, &*gain.values::<T>()?, &*gradient.values::<T>()?);
            let mut slices: Vec<_> = out.chunks_mut((size * len).max(1)).zip(sums.chunks_mut((2 * len).max(1))).collect();
            threads::for_each_rows(&mut slices, 1, 8 * size * len, |first, slices| {
                let mut scaled = vec![0.0; len];
                for (slice, (out, sums)) in (first..).zip(slices) {
                    let given = x[slice * size * len..].chunks_exact(len).zip(gradient[slice * size * len..].chunks_exact(len));
                    for (out, (x, parts)) in out.chunks_exact_mut(len).zip(given) {
                        vectorized(#[inline(always)] || self.hand_back([x, gain, parts], &mut scaled, out, sums));
                    }
                }
            });
            Ok(())
        }))?;
        let (total, rest) = sums.split_at_mut(2 * len);
        rest.chunks((2 * len).max(1))
            .for_each(|sums| total.iter_mut().zip(sums).for_each(|(total, sum)| *total += sum));
        Ok([for_x, Array::from_slice(&total[..len], &[len])?, Array::from_slice(&total[len..], &[len])?])
    }

    #[inline(always)]
    fn hand_back<T: Real>(self, [x, gain, parts]: [&[T]; 3], scaled: &mut [T], out: &mut [T], sums: &mut [f64]) {
        let (factor, count) = (self.standardize(x, out).cast::<T>(), x.len() as f64);
        let (for_gain, for_bias) = sums.split_at_mut(x.len());
        for_gain
            .iter_mut()
            .zip(parts.iter().zip(&*out))
            .for_each(|(sum, (&part, &unit))| *sum += (part * unit).cast::<f64>());
        for_bias.iter_mut().zip(parts).for_each(|(sum, part)| *sum += part.cast::<f64>());
        scaled.iter_mut().zip(parts.iter().zip(gain)).for_each(|(scaled, (&part, &gain))| *scaled = part * gain);
        let shift: T = (if self.centres { sum_of(scaled, scaled, |part, _| part) / count } else { 0.0 }).cast();
        let lean: T = (sum_of(scaled, out, |part, unit| part * unit) / count).cast();
        out.iter_mut().zip(&*scaled).for_each(|(out, &part)| *out = (part - shift - *out * lean) * factor);
    }
}
