//! Batch normalisation: each channel shifted and scaled, by given statistics or by the batch's own.
//!
//! What there is one of for each channel is held in DOUBLE.

use crate::buffer::try_vec;
use crate::dtype::Real;
use crate::simd::vectorized;
use crate::walk::threads;
use crate::{Array, DType, Element, Order, Result};
use std::ops::Range;

/// The mean and the variance of each channel.
pub struct Statistics {
    /// One for each channel.
    pub mean: Vec<f64>,
    /// Divided by the count, if it is a batch's.
    pub variance: Vec<f64>,
}

/// An array whose adjacent `axes` count its channels.
pub struct Batch<'a> {
    x: &'a Array,
    channels: usize,
    /// The elements of one channel that lie side by side.
    inner: usize,
}

/// The gradients of a normalisation.
#[allow(missing_docs)] // Each is named for what it is the gradient for.
pub struct Gradients {
    pub x: Array,
    pub mean: Vec<f64>,
    pub variance: Vec<f64>,
    pub gamma: Vec<f64>,
    pub beta: Vec<f64>,
}

impl<'a> Batch<'a> {
    /// `x` with its channels along `axes`.
    pub fn new(x: &'a Array, axes: Range<usize>) -> Self {
        Self { x, inner: x.shape()[axes.end..].iter().product(), channels: x.shape()[axes].iter().product() }
    }

    /// How many elements each channel has.
    pub fn count(&self) -> usize {
        self.x.len().checked_div(self.channels).unwrap_or(0)
    }

    /// The batch's own.
    pub fn statistics(&self) -> Result<Statistics> {
        with_float!(self.x.dtype(), T => {
            let x = self.x.values::<T>()?;
            // Measured from one of its values, a channel far from 0 keeps the digits of its variance.
            let pivots = self.each(|channel| x.get(channel * self.inner).map_or(0.0, |value| value.cast::<f64>()))?;
            let (sums, count) = (self.sums([&x, &x], [&pivots, &pivots])?, self.count() as f64);
            Ok(Statistics {
                mean: self.each(|it| pivots[it] + sums[it] / count)?,
                variance: self.each(|it| ((sums[self.channels + it] - sums[it] * sums[it] / count) / count).clamp(0.0, f64::INFINITY))?,
            })
        })
    }

    /// A new array of `dtype`: `(x - mean) / sqrt(variance + epsilon) * gamma + beta`.
    pub fn normalize(&self, by: &Statistics, gamma: &[f64], beta: &[f64], epsilon: f64, dtype: DType) -> Result<Array> {
        let scale = self.each(|it| gamma[it] / (by.variance[it] + epsilon).sqrt())?;
        with_float!(dtype, T => self.affine::<T>(&by.mean, &scale, beta, None))?.cast(dtype)
    }

    /// The gradients of [`normalize`](Self::normalize). If the statistics are the batch's `own`, that for `x` goes
    /// through them too.
    pub fn gradients(
        &self,
        by: &Statistics,
        own: bool,
        gamma: &[f64],
        epsilon: f64,
        gradient: &Array,
    ) -> Result<Gradients> {
        with_float!(gradient.dtype(), T => {
            let (parts, zeros) = (gradient.values::<T>()?, self.each(|_| 0.0)?);
            let sums = self.sums([&parts, &self.x.values::<T>()?], [&zeros, &by.mean])?;
            let (plain, centred) = sums.split_at(self.channels);
            let inverse = self.each(|it| (by.variance[it] + epsilon).sqrt().recip())?;
            let scale = self.each(|it| gamma[it] * inverse[it])?;
            let mean = self.each(|it| -scale[it] * plain[it])?;
            let variance = self.each(|it| -0.5 * scale[it] * inverse[it] * inverse[it] * centred[it])?;
            let x = if own {
                let count = self.count() as f64;
                let (slope, shift) = (self.each(|it| 2.0 * variance[it] / count)?, self.each(|it| mean[it] / count)?);
                self.affine::<T>(&by.mean, &slope, &shift, Some((&parts, &scale)))?
            } else {
                Batch { x: gradient, ..*self }.affine::<T>(&zeros, &scale, &zeros, None)?
            };
            Ok(Gradients { x, mean, variance, gamma: self.each(|it| inverse[it] * centred[it])?, beta: plain.to_vec() })
        })
    }

    fn each<T: Element>(&self, value: impl Fn(usize) -> T) -> Result<Vec<T>> {
        let mut values = try_vec(T::default(), self.channels)?;
        values.iter_mut().enumerate().for_each(|(channel, slot)| *slot = value(channel));
        Ok(values)
    }

    /// With `a` and `b` measured from their pivots: each channel's sum of `a`, and then each one's of `a * b`.
    fn sums<T: Real>(&self, [a, b]: [&[T]; 2], pivots: [&[f64]; 2]) -> Result<Vec<f64>> {
        let (channels, inner) = (self.channels, self.inner);
        if a.is_empty() {
            return try_vec(0.0, 2 * channels);
        }
        // The shape alone decides the slices, so that the thread count cannot change the order of the sums.
        let (rows, row) = (a.len() / (channels * inner), channels * inner);
        let size = rows.div_ceil((a.len() >> 15).min(self.count() / 8).clamp(1, 64)) * row;
        let mut partial = try_vec(0.0, a.len().div_ceil(size) * 2 * channels)?;
        threads::for_each_rows(&mut partial, 2 * channels, 4 * size, |first, partial| {
            for (slice, sums) in (first..).zip(partial.chunks_exact_mut(2 * channels)) {
                let (part, (plain, mixed)) =
                    (slice * size..a.len().min((slice + 1) * size), sums.split_at_mut(channels));
                let rows = a[part.clone()].chunks_exact(row).zip(b[part].chunks_exact(row));
                vectorized(
                    #[inline(always)]
                    || {
                        for (a, b) in rows {
                            if inner == 1 {
                                add_row([a, b], pivots, plain, mixed);
                                continue;
                            }
                            for (it, (a, b)) in a.chunks_exact(inner).zip(b.chunks_exact(inner)).enumerate() {
                                let [first, second] = lane_sums([a, b], [pivots[0][it], pivots[1][it]]);
                                (plain[it], mixed[it]) = (plain[it] + first, mixed[it] + second);
                            }
                        }
                    },
                );
            }
        });
        let (total, rest) = partial.split_at_mut(2 * channels);
        rest.chunks_exact(2 * channels)
            .for_each(|sums| total.iter_mut().zip(sums).for_each(|(total, sum)| *total += sum));
        partial.truncate(2 * channels);
        Ok(partial)
    }

    /// `(x - pivot) * scale + shift`, plus another array of the same shape times its own scale.
    fn affine<T: Real>(
        &self,
        pivot: &[f64],
        scale: &[f64],
        shift: &[f64],
        other: Option<(&[T], &[f64])>,
    ) -> Result<Array> {
        let (x, channels, inner) = (&*self.x.values::<T>()?, self.channels, self.inner);
        let narrow = |values: &[f64]| self.each(|it| values[it].cast::<T>());
        let near = narrow(pivot)?;
        // What rounding takes from the pivot goes into the shift.
        let shift = self.each(|it| (shift[it] + lost(near[it].cast(), pivot[it]) * scale[it]).cast::<T>())?;
        let (scale, other_scale) = (narrow(scale)?, narrow(other.map_or(scale, |other| other.1))?);
        let len = if inner == 1 { channels } else { inner };
        Array::build(self.x.shape(), Order::C, |out: &mut [T]| {
            threads::for_each_rows(out, len, 2 * len, |first, out| {
                vectorized(
                    #[inline(always)]
                    || {
                        for (row, out) in (first..).zip(out.chunks_exact_mut(len)) {
                            let (x, other) = (&x[row * len..][..len], other.map(|other| &other.0[row * len..][..len]));
                            if inner == 1 {
                                let [a, b, c, d] = [&near[..len], &scale[..len], &shift[..len], &other_scale[..len]];
                                fill_row(out, x, other, |i| [a[i], b[i], c[i], d[i]]);
                            } else {
                                let it = row % channels;
                                let numbers = [near[it], scale[it], shift[it], other_scale[it]];
                                fill_row(out, x, other, |_| numbers);
                            }
                        }
                    },
                );
            });
            Ok(())
        })
    }
}

fn lost(rounded: f64, exact: f64) -> f64 {
    if rounded.is_finite() { rounded - exact } else { 0.0 }
}

#[inline(always)]
fn fill_row<T: Real>(out: &mut [T], x: &[T], other: Option<&[T]>, numbers: impl Fn(usize) -> [T; 4]) {
    for (i, (out, &x)) in out.iter_mut().zip(x).enumerate() {
        let [pivot, scale, shift, _] = numbers(i);
        *out = (x - pivot) * scale + shift;
    }
    for (i, (out, &other)) in out.iter_mut().zip(other.unwrap_or(&[])).enumerate() {
        *out = *out + other * numbers(i)[3];
    }
}

#[inline(always)]
fn add_row<T: Real>([a, b]: [&[T]; 2], [from_a, from_b]: [&[f64]; 2], plain: &mut [f64], mixed: &mut [f64]) {
    let len = plain.len();
    let (a, b, from_a, from_b, mixed) = (&a[..len], &b[..len], &from_a[..len], &from_b[..len], &mut mixed[..len]);
    for i in 0..len {
        let value = a[i].cast::<f64>() - from_a[i];
        plain[i] += value;
        mixed[i] += value * (b[i].cast::<f64>() - from_b[i]);
    }
}

#[inline(always)]
fn lane_sums<T: Real>([a, b]: [&[T]; 2], [from_a, from_b]: [f64; 2]) -> [f64; 2] {
    const LANES: usize = 16;
    let (mut plain, mut mixed, pivots) = ([0.0; LANES], [0.0; LANES], [&[from_a; LANES][..], &[from_b; LANES]]);
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<LANES>(), b.as_chunks::<LANES>());
    for (a, b) in a.iter().zip(b) {
        add_row([a, b], pivots, &mut plain, &mut mixed);
    }
    let mut sums = [plain.iter().sum::<f64>(), mixed.iter().sum()];
    for (a, b) in a_rest.iter().zip(b_rest) {
        let value = a.cast::<f64>() - from_a;
        sums = [sums[0] + value, sums[1] + value * (b.cast::<f64>() - from_b)];
    }
    sums
}
