//! Max pooling. Of equal values the first wins, and NaN beats every number. Each window must reach the input.

use super::window::{Slide, Window};
use crate::buffer::reserve;
use crate::dtype::Real;
use crate::simd::vectorized;
use crate::walk::threads;
use crate::{Array, DType, Order, Result, Scalar};
use std::ops::Range;

/// A dense batch as `planes` volumes whose pixels have `inner` elements side by side.
struct Pool {
    slides: [Slide; 3],
    planes: usize,
    inner: usize,
    /// The taps along the width that ever read the input, each with the outputs for which it does.
    across: Vec<(usize, Range<usize>)>,
}

impl Pool {
    fn new(x: &[usize], window: &Window) -> Result<Self> {
        let (channels, slide) = (x[window.frame.channel_axis()], window.slides[2]);
        let (planes, inner) = if window.frame.channels_last { (x[0], channels) } else { (x[0] * channels, 1) };
        let mut across: Vec<(usize, Range<usize>)> = Vec::new();
        for output in (0..slide.output).rev() {
            let taps = slide.taps_inside(output);
            let new = across.last().map_or(0, |last| last.0 + 1).max(taps.start)..taps.end;
            reserve(&mut across, new.len())?;
            across.extend(new.map(|tap| (tap, slide.outputs_inside(tap))));
        }
        Ok(Self { slides: window.slides, planes, inner, across })
    }

    fn plane_len(&self) -> usize {
        self.slides.iter().map(|slide| slide.input).product::<usize>() * self.inner
    }

    /// The rows of outputs of one plane.
    fn rows(&self) -> usize {
        self.slides[0].output * self.slides[1].output
    }

    fn row_len(&self) -> usize {
        self.slides[2].output * self.inner
    }

    fn row_cost(&self) -> usize {
        let taps = self.slides.iter().map(|slide| slide.taps.min(slide.input)).product::<usize>();
        self.row_len().saturating_mul(taps) * if self.inner == 1 { 4 } else { 1 }
    }

    /// Visits the taps of a row of outputs from the last to the first, with the first place that a tap reads in
    /// the plane, and the elements of the row that it reaches.
    #[inline(always)]
    fn for_each_tap(&self, row: usize, mut visit: impl FnMut(usize, Range<usize>)) {
        let [deep, down, across] = &self.slides;
        let (d, h) = if deep.output == 1 { (0, row) } else { (row / down.output, row % down.output) };
        let lines = down.taps_inside(h);
        for i in deep.taps_inside(d).rev() {
            for j in lines.clone().rev() {
                let line = (deep.place(d, i) * down.input + down.place(h, j)) * across.input;
                for (tap, outputs) in self.across.iter().rev() {
                    let place = (line + across.place(outputs.start, *tap)) * self.inner;
                    visit(place, outputs.start * self.inner..outputs.end * self.inner);
                }
            }
        }
    }

    /// The maxima of a row. `places`, if `TRACKS`, gets where in the plane each lies.
    #[inline(always)]
    fn row<T: Real, const TRACKS: bool>(&self, plane: &[T], row: usize, best: &mut [T], places: &mut [usize]) {
        let (inner, step) = (self.inner, self.slides[2].stride * self.inner);
        best.fill(T::from_scalar(Scalar::Float(f64::NEG_INFINITY)));
        self.for_each_tap(
            row,
            #[inline(always)]
            |start, reached| {
                let (best, places) = (&mut best[reached.clone()], &mut places[if TRACKS { reached } else { 0..0 }]);
                match (inner, step) {
                    _ if step == inner => compete::<T, TRACKS>(plane, start, 1, best, places),
                    (1, 2) => compete::<T, TRACKS>(plane, start, 2, best, places),
                    (1, _) => compete::<T, TRACKS>(plane, start, step, best, places),
                    _ => {
                        for (pixel, best) in best.chunks_exact_mut(inner).enumerate() {
                            let places = &mut places[if TRACKS { pixel * inner } else { 0 }..];
                            compete::<T, TRACKS>(plane, start + pixel * step, 1, best, places);
                        }
                    }
                }
            },
        );
    }

    /// Visits each of `rows`, counted through all planes, with where its maxima lie in their plane.
    fn for_each_places<T: Real>(&self, x: &[T], rows: Range<usize>, visit: &mut dyn FnMut(usize, &[usize])) {
        let (mut best, mut places) = (vec![T::ZERO; self.row_len()], vec![0; self.row_len()]);
        vectorized(
            #[inline(always)]
            || {
                for row in rows {
                    let plane = &x[row / self.rows() * self.plane_len()..];
                    self.row::<T, true>(plane, row % self.rows(), &mut best, &mut places);
                    visit(row, &places);
                }
            },
        );
    }
}

#[inline(always)]
fn compete<T: Real, const TRACKS: bool>(plane: &[T], start: usize, step: usize, best: &mut [T], places: &mut [usize]) {
    let values = &plane[start..=start + (best.len() - 1) * step];
    let places = &mut places[..if TRACKS { best.len() } else { 0 }];
    for (i, best) in best.iter_mut().enumerate() {
        let value = values[i * step];
        let wins = (value >= *best) | value.is_unordered();
        *best = if wins { value } else { *best };
        if TRACKS {
            // A mask and not a choice, which would become a slow masked store.
            places[i] ^= (places[i] ^ (start + i * step)) & usize::from(wins).wrapping_neg();
        }
    }
}

fn pooled<U: crate::Element>(
    x: &Array,
    window: &Window,
    fill: impl Fn(&Pool, &mut [U]) -> Result<()>,
) -> Result<Array> {
    let shape = window.frame.shape(x.shape()[0], window.outputs(), x.shape()[window.frame.channel_axis()]);
    Array::build(
        &shape,
        Order::C,
        |out| if out.is_empty() { Ok(()) } else { fill(&Pool::new(x.shape(), window)?, out) },
    )
}

/// A new array of `dtype`, of the largest value in each window.
pub fn max_pool(x: &Array, window: &Window, dtype: DType) -> Result<Array> {
    with_float!(dtype, T => pooled(x, window, |pool, out: &mut [T]| {
        let x = &*x.values::<T>()?;
        threads::for_each_rows(out, pool.row_len(), pool.row_cost(), |first, out| {
            vectorized(#[inline(always)] || {
                for (row, best) in (first..).zip(out.chunks_exact_mut(pool.row_len())) {
                    pool.row::<T, false>(&x[row / pool.rows() * pool.plane_len()..], row % pool.rows(), best, &mut []);
                }
            });
        });
        Ok(())
    }))?
    .cast(dtype)
}

/// A new LONG array of where each of those values lies in its member of the batch, counted in c order.
pub fn max_pool_places(x: &Array, window: &Window) -> Result<Array> {
    with_float!(x.dtype(), T => pooled(x, window, |pool, out: &mut [i64]| {
        let (planes_each, x) = (pool.planes / x.shape()[0], &*x.values::<T>()?);
        threads::for_each_rows(out, pool.row_len(), pool.row_cost(), |first, out| {
            pool.for_each_places(x, first..first + out.len() / pool.row_len(), &mut |row, places| {
                let before = row / pool.rows() % planes_each * pool.plane_len();
                let out = &mut out[(row - first) * pool.row_len()..];
                out.iter_mut().zip(places).for_each(|(out, place)| *out = (before + place) as i64);
            });
        });
        Ok(())
    }))
}

/// The gradient for `x`, in the type that it is computed in.
pub fn max_pool_gradient(x: &Array, window: &Window, gradient: &Array) -> Result<Array> {
    with_float!(x.dtype(), T => Array::build(x.shape(), Order::C, |out: &mut [T]| {
        if gradient.is_empty() {
            out.fill(0.0);
            return Ok(());
        }
        let (pool, x, gradient) = (Pool::new(x.shape(), window)?, &*x.values::<T>()?, &*gradient.values::<T>()?);
        threads::for_each_rows(out, pool.plane_len(), pool.rows() * pool.row_cost(), |first, out| {
            let rows = first * pool.rows()..(first + out.len() / pool.plane_len()) * pool.rows();
            pool.for_each_places(x, rows, &mut |row, places| {
                let plane = &mut out[(row / pool.rows() - first) * pool.plane_len()..][..pool.plane_len()];
                if row.is_multiple_of(pool.rows()) {
                    plane.fill(0.0);
                }
                places.iter().zip(&gradient[row * pool.row_len()..]).for_each(|(&place, part)| plane[place] += part);
            });
        });
        Ok(())
    }))
}
