//! Layer normalisation and RMS normalisation, along the last axis.

use super::wide::{Wide, row_at};
use crate::buffer::try_vec;
use crate::simd::{self, vectorized};
use crate::walk::threads;
use crate::{Array, DType, Element, Order, Result};
use fearless_simd::{Simd, SimdBase, SimdFloat, dispatch};

/// `(x - mean) / sqrt(variance + epsilon) * gain + bias`, for each row.
#[derive(Clone, Copy)]
pub struct RowNorm {
    /// Whether the mean is the row's own, and not 0.
    pub centres: bool,
    /// What is added to the variance.
    pub epsilon: f64,
}

/// With both measured from `pivot`: the sum of `a`, and that of `a * b`.
fn sums_of<T: Wide>(a: &[T], b: &[T], pivot: T) -> [f64; 2] {
    let (whole, mut totals) = (a.len() - a.len() % T::PANEL, [0.0; 2]);
    dispatch!(simd::level(), simd => for (a, b) in a[..whole].chunks(1024).zip(b.chunks(1024)) {
        let [plain, mixed] = row_sums(simd, a, b, pivot);
        totals = [totals[0] + plain.cast::<f64>(), totals[1] + mixed.cast::<f64>()];
    });
    let rest =
        a[whole..].iter().zip(&b[whole..]).map(|(&a, &b)| ((a - pivot).cast::<f64>(), (b - pivot).cast::<f64>()));
    rest.fold(totals, |[plain, mixed], (a, b)| [plain + a, mixed + a * b])
}

#[inline(always)]
fn row_sums<T: Wide, S: Simd>(simd: S, a: &[T], b: &[T], pivot: T) -> [T; 2] {
    let [mut plain, mut mixed] = [T::Row::<S>::splat(simd, T::ZERO); 2];
    for (a, b) in a.chunks_exact(T::PANEL).zip(b.chunks_exact(T::PANEL)) {
        let a = row_at(simd, a, 0) - pivot;
        (plain, mixed) = (plain + a, a.mul_add(row_at(simd, b, 0) - pivot, mixed));
    }
    [plain.reduce_sum(), mixed.reduce_sum()]
}

impl RowNorm {
    /// Writes the row before its gain and bias, and gives what its deviations were multiplied by.
    #[inline(always)]
    fn standardize<T: Wide>(self, x: &[T], out: &mut [T]) -> f64 {
        let count = x.len() as f64;
        let near: T = if self.centres { (sums_of(x, x, T::ZERO)[0] / count).cast() } else { T::ZERO };
        // The second pass finds what the first lost of the mean.
        let [plain, squares] = sums_of(x, x, near);
        let lost = if self.centres { plain / count } else { 0.0 };
        let mut variance = (squares / count - lost * lost).clamp(0.0, f64::INFINITY);
        if !(1e-30..1e30).contains(&variance) {
            // Squares may have left the range of FLOAT.
            variance = x.iter().map(|&x| ((x - near).cast::<f64>() - lost).powi(2)).sum::<f64>() / count;
        }
        let factor = (variance + self.epsilon).sqrt().recip();
        let (lost, scale): (T, T) = (lost.cast(), factor.cast());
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
    fn hand_back<T: Wide>(self, [x, gain, parts]: [&[T]; 3], scaled: &mut [T], out: &mut [T], sums: &mut [f64]) {
        let (factor, count) = (self.standardize(x, out).cast::<T>(), x.len() as f64);
        let (for_gain, for_bias) = sums.split_at_mut(x.len());
        for_gain
            .iter_mut()
            .zip(parts.iter().zip(&*out))
            .for_each(|(sum, (&part, &unit))| *sum += (part * unit).cast::<f64>());
        for_bias.iter_mut().zip(parts).for_each(|(sum, part)| *sum += part.cast::<f64>());
        scaled.iter_mut().zip(parts.iter().zip(gain)).for_each(|(scaled, (&part, &gain))| *scaled = part * gain);
        let [plain, mixed] = sums_of(scaled, out, T::ZERO);
        let (shift, lean): (T, T) = ((if self.centres { plain / count } else { 0.0 }).cast(), (mixed / count).cast());
        out.iter_mut().zip(&*scaled).for_each(|(out, &part)| *out = (part - shift - *out * lean) * factor);
    }
}
