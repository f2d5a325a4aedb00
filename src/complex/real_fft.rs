//! Fourier transforms of real values along the last axis, and their inverses.
//!
//! An even number of real values is transformed as half as many complex ones, whose spectrum is then untangled.

use super::ComplexArray;
use super::fft::{BATCH_POINTS, Work};
use super::plans::{Precision, roots};
use crate::layout::AxisSet;
use crate::simd::vectorized;
use crate::walk::threads;
use crate::{Array, DType, Element, Order, Result};
use bytemuck::{cast_slice, cast_slice_mut};
use tadpole_fft::Complex;

/// From this length on, a lane is split in two, which threads can share.
const LONG_LANE: usize = 1 << 17;

impl ComplexArray {
    /// A new array of the first `n / 2 + 1` terms of the transform of each `n` values, times `scale`. `n` is not 0.
    pub fn spectrum_of(x: &Array, scale: f64, dtype: DType) -> Result<Self> {
        let (outer, len) = (&x.shape()[..x.rank() - 1], x.shape()[x.rank() - 1]);
        Self::over_flat(&[outer, &[len / 2 + 1]].concat(), Order::C, |parts| {
            with_float!(dtype, T => Array::build(&[parts], Order::C, |out: &mut [T]| match parts {
                0 => Ok(()),
                _ => forward(&x.values::<T>()?, len, scale, out),
            }))
        })
    }

    /// A new array of the `len` real values, times `scale`, whose spectrum begins with each `len / 2 + 1` of these.
    pub fn signal(&self, len: usize, scale: f64) -> Result<Array> {
        let shape = [&self.shape()[..self.shape().len() - 1], &[len]].concat();
        with_float!(self.dtype(), T => Array::build(&shape, Order::C, |out: &mut [T]| match out.len() {
            0 => Ok(()),
            _ => backward(&self.pairs.values::<T>()?, len, scale, out),
        }))
    }

    /// A new array of the whole spectrum of real values, or of its conjugate, from the first half along the last axis.
    /// That axis had `len` values, and the `others` were transformed too.
    pub fn completed(&self, len: usize, others: AxisSet, conjugate: bool) -> Result<Self> {
        let (outer, known) = (&self.shape()[..self.shape().len() - 1], len / 2 + 1);
        let mirrored = |mut row: usize| {
            let (mut mirror, mut step) = (0, 1);
            for (axis, &size) in outer.iter().enumerate().rev() {
                let index = row % size;
                mirror += step * if others.contains(axis) && index > 0 { size - index } else { index };
                (row, step) = (row / size, step * size);
            }
            mirror
        };
        Self::over_flat(&[outer, &[len]].concat(), Order::C, |parts| {
            with_float!(self.dtype(), T => Array::build(&[parts], Order::C, |out: &mut [T]| {
                let (half, sign) = (self.pairs.values::<T>()?, if conjugate { -1.0 } else { 1.0 });
                let half: &[[T; 2]] = cast_slice(&half);
                threads::for_each_rows(cast_slice_mut::<T, [T; 2]>(out), len, 4 * len, |first, out| {
                    for (row, out) in (first..).zip(out.chunks_mut(len)) {
                        let (low, high) = out.split_at_mut(known);
                        low.iter_mut().zip(&half[row * known..]).for_each(|(out, z)| *out = [z[0], sign * z[1]]);
                        let mirror = &half[mirrored(row) * known + 1..];
                        high.iter_mut().rev().zip(mirror).for_each(|(out, z)| *out = [z[0], -sign * z[1]]);
                    }
                });
                Ok(())
            }))
        })
    }
}

type Load<'a, T> = dyn Fn(&[T], &mut [Complex<T>]) + Sync + 'a;
type Store<'a, T> = dyn Fn(&[Complex<T>], &mut [T]) + Sync + 'a;

/// Loads each lane of `input`, transforms it and stores it to a lane of `out`.
fn each_lane<T: Precision>(
    work: Work<T>,
    (input, input_len): (&[T], usize),
    out: &mut [T],
    load: &Load<'_, T>,
    store: &Store<'_, T>,
) -> Result<()> {
    let (len, lanes) = (work.plan.len(), input.len() / input_len);
    let (out_len, together) = (out.len() / lanes, BATCH_POINTS.div_ceil(len).min(lanes));
    threads::for_each_rows(out, out_len, work.cost() + 4 * len, |first, out| {
        work.with_room(together * len, |room, scratch| {
            let batches = input[first * input_len..].chunks(together * input_len);
            for (out, input) in out.chunks_mut(together * out_len).zip(batches) {
                let room = &mut room[..out.len() / out_len * len];
                room.chunks_mut(len).zip(input.chunks(input_len)).for_each(|(room, lane)| load(lane, room));
                work.plan.process_with_scratch(room, scratch);
                room.chunks(len).zip(out.chunks_mut(out_len)).for_each(|(room, out)| store(room, out));
            }
        });
    });
    work.finish()
}

/// The terms `k` and `h - k` of the real spectrum, doubled, from those of the packed one of `h` points.
#[inline(always)]
fn untangled<T: Precision>(low: Complex<T>, high: Complex<T>, root: Complex<T>) -> [Complex<T>; 2] {
    let (even, difference) = (low + high.conj(), low - high.conj());
    let odd = root * Complex::new(difference.im, -difference.re);
    [even + odd, (even - odd).conj()]
}

/// The first and the last term of the real spectrum.
fn ends<T: Precision>(packed: Complex<T>, scale: T) -> [Complex<T>; 2] {
    [packed.re + packed.im, packed.re - packed.im].map(|value| Complex::new(value * scale, T::zero()))
}

fn forward<T: Precision>(x: &[T], len: usize, scale: f64, out: &mut [T]) -> Result<()> {
    let (half, halved, scale) = (len / 2, (scale / 2.0).cast::<T>(), scale.cast::<T>());
    if len % 2 == 1 {
        let load = |x: &[T], room: &mut [Complex<T>]| {
            room.iter_mut().zip(x).for_each(|(point, &x)| *point = Complex::new(x, T::zero()));
        };
        return each_lane(Work::new(len, false)?, (x, len), out, &load, &|room, out| {
            out.iter_mut().zip(cast_slice::<_, T>(room)).for_each(|(out, &part)| *out = part * scale);
            out[1] = T::zero();
        });
    }
    let roots = roots::<T>(len)?;
    if len >= LONG_LANE && len.is_multiple_of(4) {
        let mut lanes = x.chunks(len).zip(out.chunks_mut(len + 2));
        return lanes.try_for_each(|(x, out)| long_lane(cast_slice(x), &roots, [halved, scale], cast_slice_mut(out)));
    }
    let load = |x: &[T], room: &mut [Complex<T>]| room.copy_from_slice(cast_slice(x));
    each_lane(Work::new(half, false)?, (x, len), out, &load, &|packed, out| {
        let out: &mut [Complex<T>] = cast_slice_mut(out);
        [out[0], out[half]] = ends(packed[0], scale);
        if half.is_multiple_of(2) {
            out[half / 2] = packed[half / 2].conj().scale(scale);
        }
        let count = (half - 1) / 2;
        let (low, high) = out[1..half].split_at_mut(half - 1 - count);
        let (low, high, roots) = (&mut low[..count], &mut high[..count], &roots[1..][..count]);
        let (first, last) = (&packed[1..][..count], &packed[half - count..][..count]);
        vectorized(
            #[inline(always)]
            move || {
                for k in 0..count {
                    let [a, b] = untangled(first[k], last[count - 1 - k], roots[k]);
                    (low[k], high[count - 1 - k]) = (a.scale(halved), b.scale(halved));
                }
            },
        );
    })
}

/// Finds the even and the odd terms of the packed spectrum by a transform each.
fn long_lane<T: Precision>(
    x: &[Complex<T>],
    roots: &[Complex<T>],
    [halved, scale]: [T; 2],
    out: &mut [Complex<T>],
) -> Result<()> {
    let quarter = x.len() / 2;
    let (work, mut packed) = (Work::<T>::new(quarter, false)?, Array::unfilled(T::DTYPE, &[x.len(), 2], Order::C)?);
    let packed = packed.storage_mut::<Complex<T>>();
    threads::for_each_chunk(packed, quarter, |parity, room| {
        let terms = room.iter_mut().zip(x.iter().zip(&x[quarter..]));
        match parity {
            0 => terms.for_each(|(point, (&a, &b))| *point = a + b),
            _ => terms.zip(roots.chunks_exact(2)).for_each(|((point, (&a, &b)), root)| *point = (a - b) * root[0]),
        }
        work.with_room(0, |_, scratch| work.plan.process_with_scratch(room, scratch));
    });
    work.finish()?;
    let (even, odd) = packed.split_at(quarter);
    threads::for_each_rows(&mut out[..x.len()], 2, 16, |first, out| {
        for (j, out) in (first..).zip(out.chunks_exact_mut(2)) {
            out[0] = untangled(even[j], even[if j == 0 { 0 } else { quarter - j }], roots[2 * j])[0].scale(halved);
            out[1] = untangled(odd[j], odd[quarter - 1 - j], roots[2 * j + 1])[0].scale(halved);
        }
    });
    [out[0], out[x.len()]] = ends(even[0], scale);
    Ok(())
}

/// The imaginary parts of the terms that must be real are not read.
fn backward<T: Precision>(spectrum: &[T], len: usize, scale: f64, out: &mut [T]) -> Result<()> {
    let (half, scale) = (len / 2, scale.cast::<T>());
    let input = (spectrum, 2 * (half + 1));
    if len % 2 == 1 {
        let load = |terms: &[T], room: &mut [Complex<T>]| {
            room[0] = Complex::new(terms[0], T::zero());
            for (k, &term) in cast_slice::<T, Complex<T>>(terms).iter().enumerate().skip(1) {
                (room[k], room[len - k]) = (term, term.conj());
            }
        };
        return each_lane(Work::new(len, true)?, input, out, &load, &|room, out| {
            out.iter_mut().zip(room).for_each(|(out, point)| *out = point.re * scale);
        });
    }
    let roots = roots::<T>(len)?;
    let load = |terms: &[T], room: &mut [Complex<T>]| {
        let terms: &[Complex<T>] = cast_slice(terms);
        room[0] = Complex::new(terms[0].re + terms[half].re, terms[0].re - terms[half].re);
        for k in 1..=half / 2 {
            [room[k], room[half - k]] = untangled(terms[k], terms[half - k], -roots[k].conj());
        }
    };
    each_lane(Work::new(half, true)?, input, out, &load, &|room, out| {
        out.iter_mut().zip(cast_slice::<_, T>(room)).for_each(|(out, &value)| *out = value * scale);
    })
}
