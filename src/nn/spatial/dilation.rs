//! Grey-scale dilation: the largest sum of a pixel and a weight in each window.
//!
//! Images have their channels last, and weights are `[height, width, channels]`. Each window must reach the input.

use super::window::Window;
use crate::dtype::Real;
use crate::walk::threads;
use crate::{Array, DType, Order, Result};

/// Visits the taps of output `pixel`, counted through the batch, with the numbers of their pixel and their weight.
fn for_each_tap(window: &Window, pixel: usize, mut visit: impl FnMut(usize, usize)) {
    let [_, down, across] = window.slides;
    let (image, h, w) =
        (pixel / (down.output * across.output), pixel / across.output % down.output, pixel % across.output);
    for i in down.taps_inside(h) {
        for j in across.taps_inside(w) {
            visit((image * down.input + down.place(h, i)) * across.input + across.place(w, j), i * across.taps + j);
        }
    }
}

/// A new array of `dtype`.
pub fn dilate(x: &Array, weights: &Array, window: &Window, dtype: DType) -> Result<Array> {
    let (channels, cost) = (x.shape()[3], weights.len());
    let shape = window.frame.shape(x.shape()[0], window.outputs(), channels);
    with_float!(dtype, T => Array::build(&shape, Order::C, |out: &mut [T]| {
        let (x, weights) = (&*x.values::<T>()?, &*weights.values::<T>()?);
        threads::for_each_rows(out, channels, cost, |first, out| {
            for (pixel, best) in (first..).zip(out.chunks_exact_mut(channels)) {
                best.fill(T::NEG_INFINITY);
                for_each_tap(window, pixel, |place, tap| {
                    let sums = x[place * channels..].iter().zip(&weights[tap * channels..]).map(|(a, b)| a + b);
                    best.iter_mut().zip(sums).for_each(|(best, sum)| *best = crate::dtype::Number::larger(*best, sum));
                });
            }
        });
        Ok(())
    }))?
    .cast(dtype)
}

/// The gradients for `x` and for `weights`. Of equal sums, the first takes it.
pub fn dilation_gradients(x: &Array, weights: &Array, window: &Window, gradient: &Array) -> Result<[Array; 2]> {
    with_float!(gradient.dtype(), T => gradients::<T>(x, weights, window, gradient))
}

fn gradients<T: Real>(x: &Array, weights: &Array, window: &Window, gradient: &Array) -> Result<[Array; 2]> {
    let mut for_x = Array::zeros(T::DTYPE, x.shape(), Order::C)?;
    let mut for_weights = Array::zeros(T::DTYPE, weights.shape(), Order::C)?;
    let (channels, x, weights) = (x.shape()[3], x.values::<T>()?, weights.values::<T>()?);
    let (x_sums, weight_sums) = (for_x.storage_mut::<T>(), for_weights.storage_mut::<T>());
    for (element, &part) in gradient.values::<T>()?.iter().enumerate() {
        let mut best: Option<(T, usize, usize)> = None;
        for_each_tap(window, element / channels, |place, tap| {
            let [place, tap] = [place, tap].map(|number| number * channels + element % channels);
            let sum = x[place] + weights[tap];
            if best.is_none_or(|(best, ..)| sum > best || sum.is_unordered()) {
                best = Some((sum, place, tap));
            }
        });
        if let Some((_, place, tap)) = best {
            (x_sums[place], weight_sums[tap]) = (x_sums[place] + part, weight_sums[tap] + part);
        }
    }
    Ok([for_x, for_weights])
}
