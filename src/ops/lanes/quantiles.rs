//! Many quantiles of each lane, by partitioning only where one of them lies.

use super::arrange::{Rows, scratch, try_for_each_rows};
use super::keys::{Coding, Direction, widened, with_key};
use super::quicksort::{self, Key};
use crate::buffer::try_vec;
use crate::layout::AxisSet;
use crate::simd::{level, vectorized};
use crate::walk::threads;
use crate::{Array, DType, Element, Order, Result, Scalar};
use smallvec::SmallVec;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Up to here, exchanging neighbours beats any sort that branches on the keys.
const EXCHANGED_UP_TO: usize = 10;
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

/// A c-order array of `shape`, which holds all lanes' results for one share after another. A lane with no values gives NaN.
pub fn quantiles(x: &Array, axes: AxisSet, wanted: &Quantiles<'_>, shape: &[usize]) -> Result<Array> {
    let rows = Rows::new(x, axes, Order::C)?;
    let by_lane = [rows.outer_shape().iter().product(), wanted.shares.len()];
    let (is_single, dtype) = (by_lane[1] == 1, if wanted.dtype.is_float() { DType::Double } else { DType::Long });
    let mut results = Array::unfilled(dtype, if is_single { shape } else { &by_lane }, Order::C)?;
    let wide = if x.dtype().width() < 4 { &widened(&rows.view)? } else { &rows.view };
    with_key!(wide.dtype(), K => of_rows::<K>(wide, rows.len, wanted, results.storage_mut()))?;
    if !is_single {
        return results.transposed().dense(wanted.dtype, Order::C)?.reshaped(shape, Order::C);
    }
    if dtype == wanted.dtype { Ok(results) } else { results.cast(wanted.dtype) }
}

/// Writes the bits of DOUBLE or LONG results.
fn of_rows<K: Key>(x: &Array, len: usize, wanted: &Quantiles<'_>, out: &mut [i64]) -> Result<()> {
    const NAN: i64 = f64::NAN.to_bits() as i64;
    if len == 0 {
        out.fill(NAN);
        return Ok(());
    }
    let (dtype, width) = (x.dtype(), wanted.shares.len());
    let coding = Coding::<K>::new(dtype, Direction::Ascending);
    let source = x.reinterpret(K::DTYPE)?;
    let bits = source.values::<K>()?;
    let (bits, shared) = (&*bits, out.len() == width);
    try_for_each_rows(out, width, if shared { 0 } else { 4 * (len + width) }, &|first, out| {
        // Short lanes get their keys together.
        let together = (BATCH / len).min(out.len() / width).max(1);
        let mut room = scratch::<K>((together + 1) * len)?;
        let (spare, keys) = room.storage_mut::<K>().split_at_mut(len);
        let (mut ranks, mut places, mut placed_among) = (table(0, 2 * width)?, table((0, 0.0), width)?, 0);
        let (ranks, places) = (&mut ranks[..], &mut places[..]);
        for (bits, out) in bits[first * len..].chunks(together * len).zip(out.chunks_mut(together * width)) {
            let keys = &mut keys[..bits.len()];
            let nans = encode_counting_nan(coding, bits, keys, shared);
            for (keys, out) in keys.chunks_mut(len).zip(out.chunks_mut(width)) {
                let count = if nans == 0 || together == 1 {
                    len - nans
                } else {
                    keys.iter().filter(|&&key| !coding.is_nan(key)).count()
                };
                if count == 0 || (count < len && !wanted.skips_nan) {
                    out.fill(NAN);
                    continue;
                }
                if count != placed_among {
                    locate(wanted, count, places, ranks);
                    placed_among = count;
                }
                if len <= EXCHANGED_UP_TO {
                    exchange_into_order(keys);
                } else {
                    place(keys, spare, 0, ranks, 2 * len.ilog2());
                }
                let value = |rank: usize| value_of(coding.bits(keys[rank]).into(), dtype);
                for (out, &(rank, fraction)) in out.iter_mut().zip(&*places) {
                    *out = if wanted.dtype.is_float() {
                        blend(wanted, |step| f64::from_scalar(value(rank + step)), fraction).to_bits() as i64
                    } else {
                        i64::from_scalar(value(rank))
                    };
                }
            }
        }
        Ok(())
    })
}

/// Working memory that is on the stack for a single share.
fn table<T: Clone>(value: T, len: usize) -> Result<SmallVec<[T; 2]>> {
    if len <= 2 { Ok(SmallVec::from_elem(value, len)) } else { try_vec(value, len).map(SmallVec::from_vec) }
}

/// Writes each share's rank and fraction among `count` values, and the sorted `ranks` that those read.
fn locate(wanted: &Quantiles<'_>, count: usize, places: &mut [(usize, f64)], ranks: &mut [usize]) {
    for ((place, pair), &share) in places.iter_mut().zip(ranks.chunks_mut(2)).zip(wanted.shares) {
        let position = (wanted.position)(count as f64, share).min((count - 1) as f64).max(0.0);
        let rank = position as usize;
        *place = (rank, position - rank as f64);
        pair.copy_from_slice(&[rank, rank + usize::from(place.1 > 0.0)]);
    }
    ranks.sort_unstable();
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
    if !shared || keys.len() <= BATCH {
        return encode(0, keys);
    }
    let nans = AtomicUsize::new(0);
    threads::for_each_rows(keys, 1, 2, |start, keys| {
        nans.fetch_add(encode(start, keys), Relaxed);
    });
    nans.into_inner()
}

#[inline(always)]
fn exchange_into_order<K: Key>(keys: &mut [K]) {
    for end in 1..keys.len() {
        let mut carried = keys[end];
        for key in &mut keys[..end] {
            (*key, carried) = (Ord::min(*key, carried), Ord::max(*key, carried));
        }
        keys[end] = carried;
    }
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
#[inline(always)]
fn value_of(bits: i64, dtype: DType) -> Scalar {
    match dtype {
        DType::Double => Scalar::Float(f64::from_bits(bits as u64)),
        DType::Float => Scalar::Float(f32::from_bits(bits as u32).into()),
        DType::Int | DType::Long => Scalar::Int(bits),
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
