//! Many quantiles of each lane, by partitioning only where one of them lies.

use super::arrange::{Rows, scratch, try_for_each_rows};
use super::keys::{Coding, Direction, widened, with_key};
use super::quicksort::{self, Key};
use crate::buffer::try_vec;
use crate::layout::AxisSet;
use crate::simd::{level, vectorized};
use crate::walk::threads;
use crate::{Array, DType, Element, Order, Result, Scalar};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Up to here, sorting beats partitioning.
const SORTED_UP_TO: usize = 64;
/// Keys made at a time, so that they are still in the cache when their NaNs are counted.
const BATCH: usize = 2048;

/// Which values of each sorted lane are wanted.
pub struct Quantiles<'a> {
    /// A result for each of these.
    pub shares: &'a [f64],
    /// The position of a share among so many values. It counts from 0, is clamped, and may lie between two.
    pub position: fn(count: f64, share: f64) -> f64,
    /// The value a `fraction` of the way between two neighbours. The fraction is above 0, and the gap is finite.
    pub between: fn(lower: f64, upper: f64, fraction: f64) -> f64,
    /// Whether NaN is left out. Otherwise a lane that has one gives NaN.
    pub skips_nan: bool,
    /// The type of the results. An integer type needs whole positions.
    pub dtype: DType,
}

/// A matrix with a row for each share and a column for each lane, in c order. A lane with no values gives NaN.
pub fn quantiles(x: &Array, axes: AxisSet, wanted: &Quantiles<'_>) -> Result<Array> {
    let rows = Rows::new(x, axes, Order::C)?;
    let shape = [rows.outer_shape().iter().product(), wanted.shares.len()];
    let mut results =
        Array::unfilled(if wanted.dtype.is_float() { DType::Double } else { DType::Long }, &shape, Order::C)?;
    let wide = widened(&rows.view)?;
    with_key!(wide.dtype(), K => of_rows::<K>(&wide, rows.len, wanted, results.storage_mut()))?;
    results.transposed().dense(wanted.dtype, Order::C)
}

/// Writes the bits of DOUBLE or LONG results.
fn of_rows<K: Key>(x: &Array, len: usize, wanted: &Quantiles<'_>, out: &mut [i64]) -> Result<()> {
    let (dtype, width) = (x.dtype(), wanted.shares.len());
    let coding = Coding::<K>::new(dtype, Direction::Ascending);
    let source = x.reinterpret(K::DTYPE)?;
    let bits = source.values::<K>()?;
    let (bits, shared) = (&*bits, out.len() == width);
    try_for_each_rows(out, width, if shared { 0 } else { 4 * (len + width) }, &|first, out| {
        let (mut keys, mut spare) = (scratch::<K>(len)?, scratch::<K>(len)?);
        let (keys, spare) = (keys.storage_mut::<K>(), spare.storage_mut::<K>());
        let (mut ranks, mut places, mut placed_among) = (try_vec(0, 2 * width)?, try_vec((0, 0.0), width)?, 0);
        for (row, out) in (first..).zip(out.chunks_mut(width)) {
            let count = len - encode_counting_nan(coding, &bits[row * len..][..len], keys, shared);
            if count == 0 || (count < len && !wanted.skips_nan) {
                out.fill(f64::NAN.to_bits() as i64);
                continue;
            }
            if count != placed_among {
                for ((place, pair), &share) in places.iter_mut().zip(ranks.chunks_mut(2)).zip(wanted.shares) {
                    let position = (wanted.position)(count as f64, share).min((count - 1) as f64).max(0.0);
                    *place = (position as usize, position.fract());
                    pair.copy_from_slice(&[position as usize, position.ceil() as usize]);
                }
                ranks.sort_unstable();
                placed_among = count;
            }
            place(keys, spare, 0, &ranks, 2 * len.ilog2());
            let value = |rank: usize| value_of(coding.bits(keys[rank]).into(), dtype);
            for (out, &(rank, fraction)) in out.iter_mut().zip(&places) {
                *out = if wanted.dtype.is_float() {
                    blend(wanted, |step| f64::from_scalar(value(rank + step)), fraction).to_bits() as i64
                } else {
                    i64::from_scalar(value(rank))
                };
            }
        }
        Ok(())
    })
}

fn encode_counting_nan<K: Key>(coding: Coding<K>, bits: &[K], keys: &mut [K], shared: bool) -> usize {
    let encode = |start: usize, keys: &mut [K]| {
        let batch = |(keys, bits): (&mut [K], &[K])| {
            coding.encode(bits, keys);
            vectorized(
                #[inline(always)]
                || keys.iter().filter(|&&key| coding.is_nan(key)).count(),
            )
        };
        keys.chunks_mut(BATCH).zip(bits[start..].chunks(BATCH)).map(batch).sum()
    };
    if !shared {
        return encode(0, keys);
    }
    let nans = AtomicUsize::new(0);
    threads::for_each_rows(keys, 1, 2, |start, keys| {
        nans.fetch_add(encode(start, keys), Relaxed);
    });
    nans.into_inner()
}

/// Moves the keys of the sorted `ranks` to their places. `keys` are those from rank `first` on.
fn place<K: Key>(keys: &mut [K], spare: &mut [K], first: usize, ranks: &[usize], depth: u32) {
    if ranks.is_empty() {
        return;
    }
    let spare = &mut spare[..keys.len()];
    // Pivots that keep failing would make the time quadratic.
    if keys.len() <= SORTED_UP_TO || depth == 0 {
        return quicksort::sort(keys, spare, false);
    }
    let middle = K::split_on(level(), keys, spare);
    // Only keys that are all equal have no upper part.
    if middle < keys.len() {
        let (lower, upper) = ranks.split_at(ranks.partition_point(|&rank| rank < first + middle));
        place(&mut keys[..middle], spare, first, lower, depth - 1);
        place(&mut keys[middle..], spare, first + middle, upper, depth - 1);
    }
}

/// The element of `dtype` whose bits, read as a signed integer, are `bits`.
fn value_of(bits: i64, dtype: DType) -> Scalar {
    match dtype {
        DType::Double => Scalar::Float(f64::from_bits(bits as u64)),
        DType::Float => Scalar::Float(f32::from_bits(bits as u32).into()),
        _ => Scalar::Int(bits).cast(dtype),
    }
}

/// The value a `fraction` of the way from `neighbour(0)` to `neighbour(1)`.
fn blend(wanted: &Quantiles<'_>, neighbour: impl Fn(usize) -> f64, fraction: f64) -> f64 {
    if fraction == 0.0 {
        return neighbour(0);
    }
    let (lower, upper) = (neighbour(0), neighbour(1));
    if (upper - lower).is_finite() {
        (wanted.between)(lower, upper, fraction)
    } else {
        lower * (1.0 - fraction) + upper * fraction
    }
}
