//! Sorting and ranking. NaN comes last in either direction, and equal elements keep their order.

use super::arrange::{Rows, scratch, try_for_each_rows};
use super::keys::{Coding, Direction, widened, with_key};
use super::quicksort::{self, Key};
use super::take::{reordered, take_along};
use crate::layout::{AxisSet, Dims, Index, resolve_axis};
use crate::simd::vectorized;
use crate::walk::threads;
use crate::{Array, Bool, DType, Element, Order, Result};

/// The work of sorting one element, in additions.
const COST: usize = 16;

/// How many elements a selection tests against its bar at once.
const GROUP: usize = 32;

/// A copy of `x` sorted along `axes`.
pub fn sorted(x: &Array, axes: AxisSet, direction: Direction) -> Result<Array> {
    let rows = Rows::along(x, axes)?;
    let wide = widened(&rows.view)?;
    let arranged = with_key!(wide.dtype(), K => sort_rows::<K>(&wide, rows.len, direction))?;
    rows.restore(arranged, x.dtype())
}

/// Whether there are too few rows to give each thread its own.
fn shares_rows(x: &Array, len: usize) -> bool {
    x.len() < 2 * threads::count() * len
}

fn sort_rows<K: Key>(x: &Array, len: usize, direction: Direction) -> Result<Array> {
    let coding = Coding::<K>::new(x.dtype(), direction);
    let source = x.reinterpret(K::DTYPE)?;
    let bits = source.values::<K>()?;
    let (bits, shared) = (&*bits, shares_rows(x, len));
    let sorted = Array::build(x.shape(), Order::C, |out: &mut [K]| {
        try_for_each_rows(out, len, if shared { 0 } else { len * COST }, &|first, out| {
            let mut spare = scratch::<K>(len)?;
            for (bits, keys) in bits[first * len..].chunks(len).zip(out.chunks_mut(len)) {
                threads::for_each_rows(keys, 1, shared.into(), |start, keys| coding.encode(&bits[start..], keys));
                quicksort::sort(keys, spare.storage_mut(), shared);
                threads::for_each_rows(keys, 1, shared.into(), |_, keys| coding.decode(keys));
            }
            Ok(())
        })
    })?;
    sorted.reinterpret(x.dtype())
}

/// The LONG positions along `axis` that would sort `x`.
pub fn argsort(x: &Array, axis: i64, direction: Direction) -> Result<Array> {
    let rows = Rows::along(x, single_axis(x, axis)?)?;
    rows.restore(leading(&rows, rows.view.shape(), rows.len, direction)?, DType::Long)
}

/// The first `k` elements of the order along `axis`, or all for `None`, and their LONG positions.
pub fn top_k(x: &Array, k: Option<i64>, axis: i64, direction: Direction) -> Result<[Array; 2]> {
    let rows = Rows::along(x, single_axis(x, axis)?)?;
    let k = k.unwrap_or(rows.len as i64);
    let fewest = i64::from(x.rank() == 0);
    ensure!(
        (fewest..=rows.len as i64).contains(&k),
        Argument,
        "{k} elements cannot be taken along axis {axis} of the shape {:?}. Ask for {fewest} to {}.",
        x.shape(),
        rows.len
    );
    let mut shape = Dims::from_slice(rows.view.shape());
    if let Some(last) = shape.last_mut() {
        *last = k as usize;
    }
    let positions = leading(&rows, &shape, k as usize, direction)?;
    let values = take_along(&rows.view, rows.len, &positions, k as usize)?;
    Ok([rows.restore(values, x.dtype())?, rows.restore(positions, DType::Long)?])
}

/// An array of rank 0 counts as one lane.
fn single_axis(x: &Array, axis: i64) -> Result<AxisSet> {
    resolve_axis(axis, x.rank().max(1)).map(|axis| AxisSet::from_iter([axis]))
}

/// Marks the first largest element along `axes` with 1 among zeros.
pub fn is_max(x: &Array, axes: AxisSet, dtype: DType) -> Result<Array> {
    let rows = Rows::along(x, axes)?;
    let mut marks = Array::zeros(DType::Bool, rows.view.shape(), Order::C)?;
    if !x.is_empty() {
        let positions = leading(&rows, rows.outer_shape(), 1, Direction::Descending)?;
        for (row, &position) in marks.storage_mut::<Bool>().chunks_mut(rows.len).zip(&*positions.values::<i64>()?) {
            row[position as usize] = true.into();
        }
    }
    rows.restore(marks, dtype)
}

/// A copy of a matrix with its rows (`axis` 0) or columns (1) in the order of their elements at `by`.
pub fn sort_slices(matrix: &Array, axis: i64, by: i64, direction: Direction) -> Result<Array> {
    ensure!(matrix.rank() == 2, Shape, "the shape {:?} is not that of a matrix.", matrix.shape());
    let axis = resolve_axis(axis, 2)?;
    let line = matrix.view(matrix.select_along(1 - axis as i64, Index::Point(by))?)?;
    let order = argsort(&line, 0, direction)?.to_vec::<i64>()?;
    let order: Vec<usize> = order.into_iter().map(|position| position as usize).collect();
    reordered(matrix, AxisSet::from_iter([1 - axis]), &order)
}

/// A c-order array of `shape` with the positions of the first `k` elements of each row's order.
fn leading(rows: &Rows, shape: &[usize], k: usize, direction: Direction) -> Result<Array> {
    let wide = widened(&rows.view)?;
    Array::build(
        shape,
        Order::C,
        |out| with_key!(wide.dtype(), K => rank_rows::<K>(&wide, rows.len, k, direction, out)),
    )
}

fn rank_rows<K: Key>(x: &Array, len: usize, k: usize, direction: Direction, out: &mut [i64]) -> Result<()> {
    let coding = Coding::<K>::new(x.dtype(), direction);
    let source = x.reinterpret(K::DTYPE)?;
    let bits = source.values::<K>()?;
    let bits = &*bits;
    if k == 1 || k <= len / 16 {
        return try_for_each_rows(out, k, len * 2, &|first, out| {
            let mut room = scratch::<i64>(2 * (2 * k + GROUP))?;
            for (bits, out) in bits[first * len..].chunks(len).zip(out.chunks_mut(k)) {
                select(coding, bits, room.storage_mut(), out);
            }
            Ok(())
        });
    }
    let shared = shares_rows(x, len);
    try_for_each_rows(out, k, if shared { 0 } else { len * COST }, &|first, out| {
        let (mut ranks, mut spare) = (scratch::<K>(len)?, scratch::<i64>(len)?);
        let mut all = scratch::<i64>(if k == len { 0 } else { len })?;
        for (bits, out) in bits[first * len..].chunks(len).zip(out.chunks_mut(k)) {
            let ranks = ranks.storage_mut::<K>();
            ranks.iter_mut().zip(bits).for_each(|(rank, &bits)| *rank = coding.rank(bits));
            if k == len {
                order_by(ranks, out, spare.storage_mut(), shared);
            } else {
                order_by(ranks, all.storage_mut(), spare.storage_mut(), shared);
                out.copy_from_slice(&all.storage_mut()[..k]);
            }
        }
        Ok(())
    })
}

/// Finds the few first elements in one pass. Candidates gather in `room`; whenever it is full, the
/// best stay and set the bar for the rest.
fn select<K: Key>(coding: Coding<K>, bits: &[K], room: &mut [[i64; 2]], out: &mut [i64]) {
    let k = out.len();
    let mut held = room.len().min(bits.len());
    for (position, (candidate, &bits)) in room.iter_mut().zip(bits).enumerate() {
        *candidate = [coding.rank(bits).into(), position as i64];
    }
    let mut next = held;
    loop {
        let bar: K = room[..held].select_nth_unstable(k - 1).1[0].cast();
        held = k;
        if next == bits.len() {
            break;
        }
        while held + GROUP <= room.len() && next < bits.len() {
            next += hopeless(coding, &bits[next..], bar);
            for &bits in bits[next..].iter().take(GROUP) {
                let rank = coding.rank(bits);
                room[held] = [rank.into(), next as i64];
                held += usize::from(rank < bar);
                next += 1;
            }
        }
    }
    room[..k].sort_unstable();
    out.iter_mut().zip(room).for_each(|(out, candidate)| *out = candidate[1]);
}

/// How many leading elements, in whole groups, do not beat `bar`.
fn hopeless<K: Key>(coding: Coding<K>, bits: &[K], bar: K) -> usize {
    vectorized(
        #[inline(always)]
        move || {
            let mut skipped = 0;
            for group in bits.as_chunks::<GROUP>().0 {
                if group.iter().fold(false, |any, &bits| any | (coding.rank(bits) < bar)) {
                    break;
                }
                skipped += GROUP;
            }
            skipped
        },
    )
}

/// Writes the positions of `ranks` in ascending order, ties by position.
///
/// The leading bits of a rank and its position share one integer, so that the vectorised sort does the
/// work. Only ranks that agree in all those bits are then compared in full.
fn order_by<K: Key>(ranks: &[K], out: &mut [i64], spare: &mut [i64], parallel: bool) {
    let (least, most) =
        ranks.iter().fold((ranks[0], ranks[0]), |(least, most), &rank| (least.min(rank), most.max(rank)));
    let above_least = |rank: K| rank.into().abs_diff(least.into());
    let position_bits = usize::BITS - ranks.len().leading_zeros();
    let dropped = (position_bits + 1).saturating_sub(above_least(most).leading_zeros());
    for (position, (packed, &rank)) in out.iter_mut().zip(ranks).enumerate() {
        *packed = ((above_least(rank) >> dropped) << position_bits | position as u64) as i64;
    }
    quicksort::sort(out, spare, parallel);
    let position = |packed: i64| packed & ((1 << position_bits) - 1);
    if dropped > 0 {
        for run in out.chunk_by_mut(|a, b| a >> position_bits == b >> position_bits).filter(|run| run.len() > 1) {
            run.sort_unstable_by_key(|&packed| (ranks[position(packed) as usize], packed));
        }
    }
    out.iter_mut().for_each(|packed| *packed = position(*packed));
}
