//! Softmax and layer normalisation. Each result has the float type `dtype`.

use super::arrange::{Rows, Strip, map_columns};
use crate::layout::AxisSet;
use crate::simd::math::exponential::exp;
use crate::simd::math::fused;
use crate::simd::math::ieee::Ieee;
use crate::simd::{level, vectorized};
use crate::{Array, DType, Element, Layout, Order, Result};

/// The work of one element, in additions.
const COST: usize = 6;
/// Independent partial results in a fold: enough to hide the latency of vector additions.
const WAYS: usize = 32;

/// `exp(x)` scaled to add up to 1 along `axes` or, with `log`, its logarithm, which is finite even where that underflows.
pub fn softmax(x: &Array, axes: AxisSet, log: bool, dtype: DType) -> Result<Array> {
    with_float!(working_type(x), T => softmax_in::<T>(x, axes, log, dtype))
}

/// Large integers keep their differences only in double precision.
fn working_type(x: &Array) -> DType {
    if x.dtype().is_float() { x.dtype() } else { DType::Double }
}

fn softmax_in<T: Ieee + Element>(x: &Array, axes: AxisSet, log: bool, dtype: DType) -> Result<Array> {
    if let Some(result) = map_columns::<T>(x, axes, dtype, COST, &|strip| softmax_columns(strip, log))? {
        return Ok(result);
    }
    let rows = Rows::along(x, axes)?;
    let len = rows.len;
    rows.map::<T>(dtype, COST, &|_, x, out| softmax_rows(x, out, len, log))
}

/// Folds `term` of each value in an order that vectorises and is the same on every CPU.
#[inline(always)]
fn fold<T: Ieee>(values: &[T], start: T, term: impl Fn(T) -> T, join: impl Fn(T, T) -> T) -> T {
    let (groups, rest) = values.as_chunks::<WAYS>();
    let mut total = start;
    if !groups.is_empty() {
        let mut partial = [start; WAYS];
        for group in groups {
            for way in 0..WAYS {
                partial[way] = join(partial[way], term(group[way]));
            }
        }
        // Hides the narrowing steps, which would otherwise make the compiler narrow the loop above too.
        let partial = std::hint::black_box(partial);
        let mut quarter = [start; WAYS / 4];
        for way in 0..WAYS / 4 {
            quarter[way] = join(join(partial[way], partial[way + 8]), join(partial[way + 16], partial[way + 24]));
        }
        for way in 0..4 {
            total = join(total, join(quarter[way], quarter[way + 4]));
        }
    }
    for &value in rest {
        total = join(total, term(value));
    }
    total
}

/// Adds short runs in `T` and their totals in `f64`, so that the error does not grow with the length.
#[inline(always)]
fn sum<T: Ieee + Element>(values: &[T], term: impl Fn(T) -> T + Copy) -> f64 {
    let mut total = 0.0;
    for run in values.chunks(WAYS * WAYS) {
        total += fold(run, T::of(0.0), term, |a, b| a + b).cast::<f64>();
    }
    total
}

fn exp_in_place<T: Ieee>(values: &mut [T]) {
    fused!(level(), FMA => for value in values {
        *value = exp::<T, FMA>(*value);
    })
}

/// Works on several short rows at once, so that `exp` fills its vectors.
fn softmax_rows<T: Ieee + Element>(x: &[T], out: &mut [T], len: usize, log: bool) {
    const MOST_ROWS: usize = 64;
    let batch = len * (2048 / len).clamp(1, MOST_ROWS);
    let mut peaks = [T::of(0.0); MOST_ROWS];
    vectorized(
        #[inline(always)]
        move || {
            for (x, out) in x.chunks(batch).zip(out.chunks_mut(batch)) {
                for ((x, out), peak) in x.chunks(len).zip(out.chunks_mut(len)).zip(&mut peaks) {
                    // This skips NaN, which reaches every element through the sum.
                    let top = fold(x, T::of(f64::NEG_INFINITY), |x| x, T::at_least);
                    for (out, &x) in out.iter_mut().zip(x) {
                        *out = x - top;
                    }
                    *peak = top;
                }
                exp_in_place(out);
                for ((x, out), &peak) in x.chunks(len).zip(out.chunks_mut(len)).zip(&peaks) {
                    let factor = T::of(normaliser(sum(out, |x| x), log));
                    for (out, &x) in out.iter_mut().zip(x) {
                        *out = if log { (x - peak) - factor } else { *out * factor };
                    }
                }
            }
        },
    );
}

/// What a lane is multiplied by, or with `log` what is subtracted from it.
#[inline(always)]
fn normaliser(total: f64, log: bool) -> f64 {
    if log { libm::log(total) } else { 1.0 / total }
}

fn softmax_columns<T: Ieee + Element>(strip: &mut Strip<T>, log: bool) {
    let width = strip[0].0.len();
    let mut peaks = vec![T::of(f64::NEG_INFINITY); width];
    let mut totals = vec![0.0; peaks.len()];
    vectorized(
        #[inline(always)]
        move || {
            for (x, _) in strip.iter() {
                for (peak, &x) in peaks.iter_mut().zip(*x) {
                    *peak = peak.at_least(x);
                }
            }
            for (x, out) in strip.iter_mut() {
                for ((out, &x), &peak) in out.iter_mut().zip(*x).zip(&peaks) {
                    *out = x - peak;
                }
                exp_in_place(out);
                for (total, &term) in totals.iter_mut().zip(out.iter()) {
                    *total += term.cast::<f64>();
                }
            }
            let factors: Vec<T> = totals.iter().map(|&total| T::of(normaliser(total, log))).collect();
            for (x, out) in strip.iter_mut() {
                for (((out, &x), &peak), &factor) in out.iter_mut().zip(*x).zip(&peaks).zip(&factors) {
                    *out = if log { (x - peak) - factor } else { *out * factor };
                }
            }
        },
    );
}

/// `(x - mean) / sqrt(variance + epsilon) * gain + bias`, with the mean and the population variance
/// taken along `axes`. `gain` and `bias` broadcast to `x`.
pub fn layer_norm(
    x: &Array,
    gain: Option<&Array>,
    bias: Option<&Array>,
    axes: AxisSet,
    epsilon: f64,
    dtype: DType,
) -> Result<Array> {
    ensure!(epsilon >= 0.0, Argument, "epsilon is {epsilon:?}, and must be 0 or more.");
    let rows = Rows::along(x, axes)?;
    let gain = coefficients(&rows, x, gain, 1.0).map_err(|error| error.within("the gain"))?;
    let bias = coefficients(&rows, x, bias, 0.0).map_err(|error| error.within("the bias"))?;
    let len = rows.len;
    with_float!(working_type(x), T => {
        let (gain, bias) = (gain.values::<T>()?, bias.values::<T>()?);
        let (gain, bias) = (&*gain, &*bias);
        rows.map::<T>(dtype, COST, &|first, x, out| {
            for (row, (x, out)) in (first..).zip(x.chunks(len).zip(out.chunks_mut(len))) {
                let start = |all: &[T]| if all.len() == len { 0 } else { row * len };
                normalise_row(x, &gain[start(gain)..], &bias[start(bias)..], epsilon, out);
            }
        })
    })
}

/// A gain or bias arranged as the rows are: just one row if all rows would be alike.
fn coefficients(rows: &Rows, x: &Array, given: Option<&Array>, default: f32) -> Result<Array> {
    let all =
        rows.arrange_like(&given.map_or_else(|| Array::scalar(default), |given| Ok(given.clone()))?, x.shape())?;
    let outer = rows.outer_shape().len();
    if all.is_empty() || (0..outer).any(|axis| all.shape()[axis] > 1 && all.strides()[axis] != 0) {
        return Ok(all);
    }
    all.view(Layout::new(&all.shape()[outer..], &all.strides()[outer..], all.offset(), Order::C)?)
}

fn normalise_row<T: Ieee + Element>(x: &[T], gain: &[T], bias: &[T], epsilon: f64, out: &mut [T]) {
    vectorized(
        #[inline(always)]
        move || {
            // The second sum finds what rounding took from the mean, which matters when the spread is tiny beside it.
            let count = x.len() as f64;
            let rough = T::of(sum(x, |x| x) / count);
            let rest = T::of(sum(x, |x| x - rough) / count);
            let centred = |x: T| (x - rough) - rest;
            let deviation = (sum(x, |x| centred(x) * centred(x)) / count + epsilon).sqrt();
            let least = if T::DTYPE == DType::Float { 1e-15 } else { 1e-140 };
            if !(least..f64::INFINITY).contains(&deviation) {
                return normalise_extreme_row(x, gain, bias, epsilon, out);
            }
            let scale = T::of(1.0 / deviation);
            for (((out, &x), &gain), &bias) in out.iter_mut().zip(x).zip(gain).zip(bias) {
                *out = centred(x) * scale * gain + bias;
            }
        },
    );
}

/// [`normalise_row`] where the squares leave the range of `T`: in DOUBLE, and scaled to a largest value near 1.
#[cold]
fn normalise_extreme_row<T: Element>(x: &[T], gain: &[T], bias: &[T], epsilon: f64, out: &mut [T]) {
    let exponent = libm::frexp(x.iter().fold(0.0, |peak: f64, x| peak.max(x.cast::<f64>().abs()))).1;
    let scaled = |x: T| libm::ldexp(x.cast(), -exponent);
    let (count, pivot) = (x.len() as f64, scaled(x[0]));
    let offset = x.iter().map(|&x| scaled(x) - pivot).sum::<f64>() / count;
    let centred = |x: T| scaled(x) - pivot - offset;
    let spread = (x.iter().map(|&x| centred(x).powi(2)).sum::<f64>() / count).sqrt();
    let deviation = spread.hypot(libm::ldexp(epsilon.sqrt(), -exponent));
    for (((out, &x), gain), bias) in out.iter_mut().zip(x).zip(gain).zip(bias) {
        let normal = if spread == 0.0 { 0.0 } else { centred(x) / deviation };
        *out = (normal * gain.cast::<f64>() + bias.cast::<f64>()).cast();
    }
}
