//! Weighted sums of neighbours, one axis after another: average pooling, resizing, and their gradients.

use super::window::Slide;
use crate::buffer::reserve;
use crate::dtype::Real;
use crate::layout::Dims;
use crate::simd::vectorized;
use crate::walk::threads;
use crate::{Array, DType, Element, Order, Result};
use std::ops::Range;

/// Longer sums are added up in DOUBLE.
const SHORT_SUM: usize = 64;

struct Span {
    first: usize,
    count: usize,
    /// Where its weights start.
    weights: usize,
}

/// For each output along an axis, the inputs that it sums and their weights.
pub struct AxisMap {
    spans: Vec<Span>,
    /// The distance between the inputs of a span.
    step: usize,
    weights: Vec<f64>,
    /// 0 if the inputs of each span share one weight, and else 1.
    weight_step: usize,
}

impl AxisMap {
    /// `each` gives an output's first input, how many it has, and their one weight.
    pub fn even(outputs: usize, step: usize, each: impl Fn(usize) -> (usize, usize, f64)) -> Result<Self> {
        let mut map = Self { spans: Vec::new(), step, weights: Vec::new(), weight_step: 0 };
        reserve(&mut map.spans, outputs)?;
        reserve(&mut map.weights, outputs)?;
        for output in 0..outputs {
            let (first, count, weight) = each(output);
            map.spans.push(Span { first, count, weights: output });
            map.weights.push(weight);
        }
        Ok(map)
    }

    /// `inputs` gives those of an output, and `weight` what each counts for. An output's weights are scaled to add up to 1.
    pub fn weighted(
        outputs: usize,
        inputs: &dyn Fn(usize) -> Range<usize>,
        weight: &dyn Fn(usize, usize) -> f64,
    ) -> Result<Self> {
        let mut map = Self { spans: Vec::new(), step: 1, weights: Vec::new(), weight_step: 1 };
        reserve(&mut map.spans, outputs)?;
        for output in 0..outputs {
            let (range, start) = (inputs(output), map.weights.len());
            reserve(&mut map.weights, range.len())?;
            map.weights.extend(range.clone().map(|input| weight(output, input)));
            let own = &mut map.weights[start..];
            let total: f64 = own.iter().sum();
            own.iter_mut().for_each(|weight| *weight /= total);
            // A neighbour that counts for nothing must not pass on its NaN.
            let counts = |weight: &f64| weight.abs() > 1e-15;
            let (from, to) = (own.iter().position(counts).unwrap_or(0), own.iter().rposition(counts).unwrap_or(0));
            map.spans.push(Span { first: range.start + from, count: to + 1 - from, weights: start + from });
        }
        Ok(map)
    }

    /// The mean of each window, which must reach the input. Padding counts as zeros or not at all.
    pub fn average(slide: Slide, counts_padding: bool) -> Result<Self> {
        Self::even(slide.output, slide.dilation, |output| {
            let taps = slide.taps_inside(output);
            let divisor = if counts_padding { slide.taps } else { taps.len() };
            (slide.place(output, taps.start), taps.len(), 1.0 / divisor as f64)
        })
    }

    /// The means of windows that cover the inputs as evenly as whole ones can.
    pub fn adaptive(inputs: usize, outputs: usize) -> Result<Self> {
        Self::even(outputs, 1, |output| {
            let scaled = |output: usize| output as u128 * inputs as u128;
            let (first, end) = (scaled(output) / outputs as u128, scaled(output + 1).div_ceil(outputs as u128));
            (first as usize, (end - first) as usize, 1.0 / (end - first) as f64)
        })
    }

    fn is_identity(&self, inputs: usize) -> bool {
        let keeps = |(i, span): (usize, &Span)| span.first == i && span.count == 1 && self.weights[span.weights] == 1.0;
        self.spans.len() == inputs && self.spans.iter().enumerate().all(keeps)
    }

    /// The inputs of `span`, with their weights.
    #[inline(always)]
    fn terms<T: Real>(&self, span: &Span) -> impl Iterator<Item = (usize, T)> {
        let (first, weights) = (span.first, &self.weights[span.weights..]);
        (0..span.count).map(move |i| (first + i * self.step, weights[i * self.weight_step].cast()))
    }

    fn work(&self) -> usize {
        self.spans.iter().map(|span| span.count).sum()
    }

    /// `x` has `inputs` rows of `inner` elements, over and over.
    fn gather<T: Real>(&self, x: &[T], inputs: usize, inner: usize, out: &mut [T]) {
        let outputs = self.spans.len();
        threads::for_each_rows(out, inner, (inner + 8) * (self.work() / outputs + 1), |first, out| {
            let (mut x, mut output) = (&x[first / outputs * inputs * inner..], first % outputs);
            vectorized(
                #[inline(always)]
                || {
                    for out in out.chunks_exact_mut(inner) {
                        self.sum(&self.spans[output], x, out);
                        output += 1;
                        if output == outputs {
                            (x, output) = (&x[inputs * inner..], 0);
                        }
                    }
                },
            );
        });
    }

    #[inline(always)]
    fn sum<T: Real>(&self, span: &Span, x: &[T], out: &mut [T]) {
        let inner = out.len();
        if span.count > SHORT_SUM {
            for (chunk, out) in out.chunks_mut(64).enumerate() {
                let mut sums = [0.0; 64];
                for (input, weight) in self.terms::<f64>(span) {
                    let row = &x[input * inner + chunk * 64..][..out.len()];
                    sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += weight * value.cast::<f64>());
                }
                out.iter_mut().zip(sums).for_each(|(out, sum)| *out = sum.cast());
            }
        } else if let [red, green, blue] = out {
            let mut sums = [-T::ZERO; 3];
            for (input, weight) in self.terms::<T>(span) {
                let pixel = &x[input * 3..][..3];
                sums = [sums[0] + weight * pixel[0], sums[1] + weight * pixel[1], sums[2] + weight * pixel[2]];
            }
            [*red, *green, *blue] = sums;
        } else if inner < 8 {
            for (i, out) in out.iter_mut().enumerate() {
                *out = self.terms::<T>(span).fold(-T::ZERO, |sum, (input, weight)| sum + weight * x[input * inner + i]);
            }
        } else {
            out.fill(-T::ZERO);
            for (input, weight) in self.terms::<T>(span) {
                out.iter_mut().zip(&x[input * inner..][..inner]).for_each(|(out, &value)| *out = *out + weight * value);
            }
        }
    }

    /// The transpose of [`gather`](Self::gather).
    fn scatter<T: Real>(&self, y: &[T], inputs: usize, inner: usize, out: &mut [T]) {
        threads::for_each_rows(out, inputs * inner, (inner + 8) * self.work(), |first, out| {
            let mut rows = y[first * self.spans.len() * inner..].chunks_exact(inner);
            vectorized(
                #[inline(always)]
                || {
                    for out in out.chunks_exact_mut(inputs * inner) {
                        out.fill(T::ZERO);
                        for (span, row) in self.spans.iter().zip(&mut rows) {
                            for (input, weight) in self.terms::<T>(span) {
                                let out = &mut out[input * inner..][..inner];
                                out.iter_mut().zip(row).for_each(|(out, &value)| *out = *out + weight * value);
                            }
                        }
                    }
                },
            );
        });
    }
}

/// Makes the map of an axis, given its number.
type Maps<'a> = &'a dyn Fn(usize) -> Result<AxisMap>;

/// A new array of `shape` and `dtype`, in which `axes` of `x` have gone through their maps.
pub fn resample(x: &Array, shape: &[usize], axes: Range<usize>, maps: Maps<'_>, dtype: DType) -> Result<Array> {
    with_float!(dtype, T => each_axis::<T>(x, shape, axes, maps, false))?.cast(dtype)
}

/// The gradient for the input of [`resample`], which had `shape`.
pub fn resample_gradient(gradient: &Array, shape: &[usize], axes: Range<usize>, maps: Maps<'_>) -> Result<Array> {
    with_float!(gradient.dtype(), T => each_axis::<T>(gradient, shape, axes, maps, true))
}

fn each_axis<T: Real>(x: &Array, shape: &[usize], axes: Range<usize>, maps: Maps<'_>, back: bool) -> Result<Array> {
    if x.is_empty() || shape.contains(&0) {
        return Array::zeros(T::DTYPE, shape, Order::C);
    }
    // A result that cannot be had is refused before any map is made.
    drop(Array::unfilled(T::DTYPE, shape, Order::C)?);
    // What shrinks most goes first, so no step is larger than both the input and the result.
    let mut axes: Dims = axes.collect();
    let growth = |axis: &usize| shape[*axis] as f64 / x.shape()[*axis] as f64;
    axes.sort_by(|a, b| growth(a).total_cmp(&growth(b)));
    let mut done: Option<Array> = None;
    for axis in axes {
        let (map, given) = (maps(axis)?, done.as_ref().unwrap_or(x));
        let (inputs, mut next) =
            (if back { shape[axis] } else { given.shape()[axis] }, Dims::from_slice(given.shape()));
        if !map.is_identity(inputs) {
            next[axis] = shape[axis];
            let apply = if back { AxisMap::scatter::<T> } else { AxisMap::gather::<T> };
            done = Some(Array::build(&next, Order::C, |out| {
                apply(&map, &given.values()?, inputs, next[axis + 1..].iter().product(), out);
                Ok(())
            })?);
        }
    }
    done.map_or_else(|| x.copy_as(T::DTYPE, Order::C), Ok)
}
