//! Functions of sampled signals: sliding products, interpolation and derivatives. Floats are computed in DOUBLE.

use crate::dtype::Number;
use crate::simd::vectorized;
use crate::walk::threads;
use crate::{Array, DType, Order, Result};

/// So many neighbouring sums are kept in vector registers.
const BLOCK: usize = 32;
/// A sum on its own is taken in so many parts.
const PARTS: usize = 16;

/// A new vector of `len` sums: element `i` adds `x[i + j - before] * taps[j]` over the `j` for which both exist, of which
/// there is at least one.
pub fn sliding_products(x: &Array, taps: &Array, before: usize, len: usize, dtype: DType) -> Result<Array> {
    let sums = dispatch_type!(dtype.is_float(), T => {
        let (x, taps) = (x.values::<T>()?, taps.values::<T>()?);
        Array::build(&[len], Order::C, |out: &mut [T]| {
            slide(&x, &taps, before, out);
            Ok(())
        })
    }; true => f64, false => i64,);
    sums?.cast(dtype)
}

fn slide<T: Number>(x: &[T], taps: &[T], before: usize, out: &mut [T]) {
    // Tasks are whole blocks, so the way in which a sum is taken does not depend on the threads.
    let task = (threads::PARALLEL_WORK / (taps.len() + 4)).max(1).next_multiple_of(BLOCK);
    threads::for_each_chunk(out, task, |number, out| {
        vectorized(
            #[inline(always)]
            || {
                for (first, out) in (number * task..).step_by(BLOCK).zip(out.chunks_mut(BLOCK)) {
                    let inside =
                        first.checked_sub(before).and_then(|start| x.get(start..start + BLOCK + taps.len() - 1));
                    match inside {
                        Some(x) if out.len() == BLOCK => out.copy_from_slice(&block_of_sums(x, taps)),
                        _ => {
                            for (i, out) in (first..).zip(out) {
                                *out = dot(&x[i.saturating_sub(before)..], &taps[before.saturating_sub(i)..]);
                            }
                        }
                    }
                }
            },
        );
    });
}

#[inline(always)]
fn block_of_sums<T: Number>(x: &[T], taps: &[T]) -> [T; BLOCK] {
    let mut sums = [T::ZERO; BLOCK];
    for (window, &tap) in x.array_windows::<BLOCK>().zip(taps) {
        for (sum, value) in sums.iter_mut().zip(window) {
            *sum = sum.plus(value.times(tap));
        }
    }
    sums
}

/// Over the length of the shorter.
#[inline(always)]
fn dot<T: Number>(a: &[T], b: &[T]) -> T {
    let len = a.len().min(b.len());
    let ((a, a_rest), (b, b_rest)) = (a[..len].as_chunks::<PARTS>(), b[..len].as_chunks::<PARTS>());
    let mut sums = [T::ZERO; PARTS];
    for (a, b) in a.iter().zip(b) {
        for (sum, (a, &b)) in sums.iter_mut().zip(a.iter().zip(b)) {
            *sum = sum.plus(a.times(b));
        }
    }
    sums.into_iter().chain(a_rest.iter().zip(b_rest).map(|(a, &b)| a.times(b))).fold(T::ZERO, T::plus)
}

/// A new DOUBLE array of the broken line through at least one point, at each of `x`. The `knots` ascend, and outside
/// them the result is `left` or `right`.
pub fn interpolate(x: &Array, knots: &[f64], heights: &[f64], [left, right]: [f64; 2]) -> Result<Array> {
    let (last, positions) = (knots.len() - 1, x.values::<f64>()?);
    let positions = &*positions;
    let height = |x: f64, j: &mut usize| {
        if x < knots[0] || x > knots[last] {
            return if x < knots[0] { left } else { right };
        }
        if x.is_nan() && last > 0 {
            return x;
        }
        // Neighbouring positions mostly lie between the same knots.
        if !(*j < last && knots[*j] <= x && x < knots[*j + 1]) {
            *j = knots.partition_point(|&knot| knot <= x).saturating_sub(1);
        }
        let j = *j;
        if j == last || knots[j] == x {
            return heights[j];
        }
        let slope = (heights[j + 1] - heights[j]) / (knots[j + 1] - knots[j]);
        // Beside an infinity, only one end gives a number.
        let from = |end: usize| Some(slope * (x - knots[end]) + heights[end]).filter(|y| !y.is_nan());
        from(j).or_else(|| from(j + 1)).unwrap_or(if heights[j] == heights[j + 1] { heights[j] } else { f64::NAN })
    };
    Array::build(x.shape(), Order::C, |out: &mut [f64]| {
        threads::for_each_rows(out, 1, 16, |first, out| {
            let mut j = 0;
            out.iter_mut().zip(&positions[first..]).for_each(|(out, &x)| *out = height(x, &mut j));
        });
        Ok(())
    })
}

/// The distances between samples.
#[derive(Clone, Copy)]
pub enum Spacing<'a> {
    /// The same between all.
    Even(f64),
    /// One from each sample to the next.
    Steps(&'a [f64]),
}

/// A new DOUBLE array of the slope along `axis` of the parabola through each sample and its neighbours. The ends take
/// the nearest parabola if `curved_ends`, which needs three samples, and else the line through two.
pub fn slopes(f: &Array, axis: usize, spacing: Spacing<'_>, curved_ends: bool) -> Result<Array> {
    let (len, inner) = (f.shape()[axis], f.shape()[axis + 1..].iter().product::<usize>());
    let values = f.values::<f64>()?;
    let values = &*values;
    let step = |i: usize| match spacing {
        Spacing::Even(step) => step,
        Spacing::Steps(steps) => steps[i],
    };
    let slope = |i: usize, at: usize| {
        let is_end = i == 0 || i == len - 1;
        if is_end && !curved_ends {
            let at = if i == 0 { at } else { at - inner };
            return (values[at + inner] - values[at]) / step(i.min(len - 2));
        }
        if !is_end && let Spacing::Even(step) = spacing {
            return (values[at + inner] - values[at - inner]) / (2.0 * step);
        }
        let middle = i.clamp(1, len - 2);
        let (at, before, after) = (at + middle * inner - i * inner, step(middle - 1), step(middle));
        let (rise, next_rise) = ((values[at] - values[at - inner]) / before, (values[at + inner] - values[at]) / after);
        let bend = (next_rise - rise) / (before + after);
        match i {
            0 => rise - bend * before,
            _ if is_end => next_rise + bend * after,
            _ => (rise * after + next_rise * before) / (before + after),
        }
    };
    Array::build(f.shape(), Order::C, |out: &mut [f64]| {
        threads::for_each_rows(out, inner, 8 * inner, |first, out| {
            for ((row, i), out) in (first..).zip((first % len..len).chain((0..len).cycle())).zip(out.chunks_mut(inner))
            {
                (row * inner..).zip(out).for_each(|(at, out)| *out = slope(i, at));
            }
        });
        Ok(())
    })
}
