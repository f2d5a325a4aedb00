//! Max pooling. Of equal values the first wins, and NaN beats every number. Each window must reach the input.

use super::window::{Slide, Window};
use crate::buffer::reserve;
use crate::nn::wide::{Wide, row_at};
use crate::walk::threads;
use crate::{Array, DType, Element, Order, Result, simd};
use fearless_simd::{Select, Simd, SimdBase, dispatch};
use std::ops::Range;

/// A dense batch as volumes, called planes here, whose pixels have `inner` elements side by side.
struct Pool {
    slides: [Slide; 3],
    inner: usize,
    /// For each output along the width: where in a line its first tap reads, and how many taps read the input.
    across: Vec<(usize, usize)>,
}

/// The places in a plane that one window reads, for the first element of its pixel.
#[derive(Clone, Copy)]
struct Taps<'a> {
    lines: &'a [usize],
    first: usize,
    count: usize,
    step: usize,
}

/// Runs the body for each place of some [`Taps`], in order. A closure would not inherit the instruction set.
macro_rules! for_taps {
    ($place:ident in $taps:expr, $element:expr => $body:block) => {
        for line in $taps.lines {
            let mut $place = line + $taps.first + $element;
            for _ in 0..$taps.count {
                $body
                $place += $taps.step;
            }
        }
    };
}

impl Taps<'_> {
    /// The maximum of one element, and its place.
    #[inline(always)]
    fn best<T: Wide>(self, plane: &[T], element: usize) -> (T, usize) {
        let start = self.lines[0] + self.first + element;
        let (mut best, mut found, mut has_nan) = (plane[start], start, false);
        for_taps!(place in self, element => {
            let value = plane[place];
            found = std::hint::select_unpredictable(value > best, place, found);
            best = if value > best { value } else { best };
            has_nan |= value.is_unordered();
        });
        if has_nan {
            for_taps!(place in self, element => {
                if plane[place].is_unordered() {
                    return (plane[place], place);
                }
            });
        }
        (best, found)
    }

    /// The maxima of a row of elements.
    #[inline(always)]
    fn best_row<T: Wide, S: Simd>(self, simd: S, plane: &[T], element: usize) -> T::Row<S> {
        let mut best = row_at(simd, plane, self.lines[0] + self.first + element);
        for_taps!(place in self, element => {
            let values = row_at(simd, plane, place);
            best = (values.simd_gt(best) | !values.simd_eq(values)).select(values, best);
        });
        best
    }
}

impl Pool {
    fn new(x: &[usize], window: &Window) -> Result<Self> {
        let (inner, slide) = (if window.frame.channels_last { x[x.len() - 1] } else { 1 }, window.slides[2]);
        let mut across = Vec::new();
        reserve(&mut across, slide.output)?;
        across.extend((0..slide.output).map(|output| {
            let taps = slide.taps_inside(output);
            (slide.place(output, taps.start) * inner, taps.len())
        }));
        Ok(Self { slides: window.slides, inner, across })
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
        self.row_len().saturating_mul(taps) * if self.inner < 8 { 8 } else { 1 }
    }

    /// Visits `rows` of outputs, counted through all planes, with the number of the plane and where its lines start.
    fn for_each_row(&self, rows: Range<usize>, visit: &mut dyn FnMut(usize, usize, &[usize])) {
        let ([deep, down, across], mut lines) = (&self.slides, Vec::new());
        for row in rows {
            let (d, h) = (row / down.output % deep.output, row % down.output);
            lines.clear();
            for i in deep.taps_inside(d) {
                let start = |j| (deep.place(d, i) * down.input + down.place(h, j)) * across.input * self.inner;
                lines.extend(down.taps_inside(h).map(start));
            }
            visit(row, row / self.rows(), &lines);
        }
    }

    #[inline(always)]
    fn windows<'a>(&'a self, lines: &'a [usize]) -> impl Iterator<Item = Taps<'a>> {
        let step = self.slides[2].dilation.min(self.slides[2].input) * self.inner;
        self.across.iter().map(move |&(first, count)| Taps { lines, first, count, step })
    }

    #[inline(always)]
    fn maxima<T: Wide, S: Simd>(&self, simd: S, plane: &[T], lines: &[usize], out: &mut [T]) {
        let whole = self.inner - self.inner % T::PANEL;
        for (taps, out) in self.windows(lines).zip(out.chunks_exact_mut(self.inner)) {
            for (row, out) in out.chunks_exact_mut(T::PANEL).enumerate() {
                taps.best_row(simd, plane, row * T::PANEL).store_slice(out);
            }
            for (element, out) in (whole..).zip(&mut out[whole..]) {
                *out = taps.best(plane, element).0;
            }
        }
    }

    /// Adds the gradient of each maximum of a row to its place in `sums`.
    #[inline(always)]
    fn hand_back<T: Wide, S: Simd>(&self, simd: S, plane: &[T], lines: &[usize], gradient: &[T], sums: &mut [T]) {
        let (whole, zero) = (self.inner - self.inner % T::PANEL, T::Row::<S>::splat(simd, T::ZERO));
        for (taps, gradient) in self.windows(lines).zip(gradient.chunks_exact(self.inner)) {
            for element in (0..whole / T::PANEL).map(|row| row * T::PANEL) {
                let (best, mut left) = (taps.best_row(simd, plane, element), row_at(simd, gradient, element));
                for_taps!(place in taps, element => {
                    let values = row_at(simd, plane, place);
                    let wins = values.simd_eq(best) | !values.simd_eq(values);
                    (row_at(simd, sums, place) + wins.select(left, zero)).store_slice(&mut sums[place..][..T::PANEL]);
                    left = wins.select(zero, left);
                });
            }
            for (element, &part) in (whole..).zip(&gradient[whole..]) {
                let place = taps.best(plane, element).1;
                sums[place] += part;
            }
        }
    }
}

/// A new array of the result's shape. `fill` is given a plane's number, that plane, and the lines and outputs of a row.
fn pooled<T: Wide, U: Element>(
    x: &Array,
    window: &Window,
    fill: impl Fn(&Pool, usize, &[T], &[usize], &mut [U]) + Sync,
) -> Result<Array> {
    let shape = window.frame.shape(x.shape()[0], window.outputs(), x.shape()[window.frame.channel_axis()]);
    Array::build(&shape, Order::C, |out: &mut [U]| {
        if out.is_empty() {
            return Ok(());
        }
        let (pool, x) = (Pool::new(x.shape(), window)?, &*x.values::<T>()?);
        let (len, plane_len) = (pool.row_len(), pool.plane_len());
        threads::for_each_rows(out, len, pool.row_cost(), |first, out| {
            pool.for_each_row(first..first + out.len() / len, &mut |row, plane, lines| {
                fill(&pool, plane, &x[plane * plane_len..], lines, &mut out[(row - first) * len..][..len]);
            });
        });
        Ok(())
    })
}

/// A new array of `dtype`, of the largest value in each window.
pub fn max_pool(x: &Array, window: &Window, dtype: DType) -> Result<Array> {
    with_float!(dtype, T => pooled::<T, T>(x, window, |pool, _, plane, lines, out| {
        dispatch!(simd::level(), simd => pool.maxima(simd, plane, lines, out));
    }))?
    .cast(dtype)
}

/// A new LONG array of where each of those values lies in its member of the batch, counted in c order.
pub fn max_pool_places(x: &Array, window: &Window) -> Result<Array> {
    let planes_each = if window.frame.channels_last { 1 } else { x.shape()[1] };
    with_float!(x.dtype(), T => pooled::<T, i64>(x, window, |pool, number, plane, lines, out| {
        let before = number % planes_each * pool.plane_len();
        for (taps, out) in pool.windows(lines).zip(out.chunks_exact_mut(pool.inner)) {
            (0..).zip(out).for_each(|(element, out)| *out = (before + taps.best(plane, element).1) as i64);
        }
    }))
}

/// The gradient for `x`, in the type that it is computed in.
pub fn max_pool_gradient(x: &Array, window: &Window, gradient: &Array) -> Result<Array> {
    with_float!(x.dtype(), T => Array::build(x.shape(), Order::C, |out: &mut [T]| {
        if out.is_empty() {
            return Ok(());
        }
        let (pool, x, gradient) = (Pool::new(x.shape(), window)?, &*x.values::<T>()?, &*gradient.values::<T>()?);
        let (len, rows) = (pool.plane_len(), pool.rows());
        threads::for_each_rows(out, len, rows.saturating_mul(pool.row_cost()), |first, out| {
            pool.for_each_row(first * rows..(first + out.len() / len) * rows, &mut |row, plane, lines| {
                let (sums, gradient) = (&mut out[(plane - first) * len..][..len], &gradient[row * pool.row_len()..]);
                if row == plane * rows {
                    sums.fill(0.0);
                }
                dispatch!(simd::level(), simd => pool.hand_back(simd, &x[plane * len..], lines, gradient, sums));
            });
        });
        Ok(())
    }))
}
