//! The register tile of the layers: the product's tile, with its left operand read in place through offsets.
#![allow(unsafe_code)]

use super::wide::Wide;
use crate::simd;
use fearless_simd::{Simd, SimdBase, SimdFloat, dispatch};

/// Memory on the stack that starts a cache line.
#[repr(align(64))]
pub struct Aligned<T>(pub T);

/// Terms that lie evenly apart in the source.
#[derive(Clone, Copy)]
pub struct Run {
    pub offset: usize,
    pub len: usize,
}

/// The left operand of a product. Term `k` of a run of row `i` is `source[rows[i] + run.offset + k * step]`.
#[derive(Clone, Copy)]
pub struct Gathered<'a, T> {
    pub source: &'a [T],
    /// As many as [`whole_rows`] allows.
    pub rows: &'a [usize],
    pub runs: &'a [Run],
    pub step: usize,
    /// Whether each column of the panel meets an element of its own, side by side from that one on.
    pub per_column: bool,
}

/// The least number of rows, from `rows` on, that tiles of 6 and of 4 cover.
pub fn whole_rows(rows: usize) -> usize {
    rows.next_multiple_of(2).max(4)
}

/// Adds the product with `panel`, which has a row for each term, to the rows of `sums`; or `overwrites` them.
pub fn multiply<T: Wide>(left: Gathered<'_, T>, panel: &[T], sums: &mut [T], overwrites: bool) {
    let terms: usize = left.runs.iter().map(|run| run.len).sum();
    multiply_before(left, panel, sums, overwrites, (panel.as_ptr().wrapping_add(terms * T::PANEL).cast(), 64));
}

/// Likewise, while fetching what is multiplied `next`: from an address, so many bytes for each term.
pub fn multiply_before<T: Wide>(
    left: Gathered<'_, T>,
    panel: &[T],
    sums: &mut [T],
    overwrites: bool,
    next: (*const u8, usize),
) {
    let last_row = left.rows.iter().max().copied().unwrap_or(0);
    let width = if left.per_column { T::PANEL } else { 1 };
    let reach = |run: &Run| run.offset + (run.len - 1) * left.step + width;
    assert!(left.runs.iter().all(|run| run.len > 0 && last_row + reach(run) <= left.source.len()));
    assert!(left.runs.iter().map(|run| run.len).sum::<usize>() * T::PANEL <= panel.len());
    assert!(left.rows.len() == whole_rows(left.rows.len()) && left.rows.len() * T::PANEL <= sums.len());
    // The tiles share the work of fetching.
    let ahead = Ahead { place: next.0, step: next.1.div_ceil(left.rows.len().div_ceil(6)) };
    // SAFETY: the assertions above are the contract.
    dispatch!(simd::level(), simd => unsafe { tiles(simd, left, panel, sums, overwrites, ahead) });
}

/// # Safety
/// The terms of every row lie in the source, and the panel has a row for each term.
#[inline(always)]
unsafe fn tiles<T: Wide, S: Simd>(
    simd: S,
    left: Gathered<'_, T>,
    panel: &[T],
    sums: &mut [T],
    overwrites: bool,
    mut ahead: Ahead,
) {
    let mut first = 0;
    while first < left.rows.len() {
        let (left, sums) = (Gathered { rows: &left.rows[first..], ..left }, &mut sums[first * T::PANEL..]);
        let is_tall = left.rows.len() == 6 || left.rows.len() > 8;
        // SAFETY: by the contract.
        first += unsafe {
            match (is_tall, left.per_column) {
                (true, false) => tile::<T, S, 6, false>(simd, left, panel, sums, overwrites, &mut ahead),
                (false, false) => tile::<T, S, 4, false>(simd, left, panel, sums, overwrites, &mut ahead),
                (_, true) => tile::<T, S, 2, true>(simd, left, panel, sums, overwrites, &mut ahead),
            }
        };
    }
}

struct Ahead {
    place: *const u8,
    step: usize,
}

/// Computes the first `ROWS` rows, and returns that number.
///
/// # Safety
/// As for [`tiles`].
#[inline(always)]
unsafe fn tile<T: Wide, S: Simd, const ROWS: usize, const PER_COLUMN: bool>(
    simd: S,
    left: Gathered<'_, T>,
    panel: &[T],
    sums: &mut [T],
    overwrites: bool,
    ahead: &mut Ahead,
) -> usize {
    let mut rows = [left.source.as_ptr(); ROWS];
    for (row, &offset) in rows.iter_mut().zip(&left.rows[..ROWS]) {
        *row = row.wrapping_add(offset);
    }
    let mut totals = [T::Row::<S>::splat(simd, T::ZERO); ROWS];
    let mut factors = panel.as_ptr();
    for run in left.runs {
        let (mut along, end) = (run.offset, factors.wrapping_add(run.len * T::PANEL));
        while factors != end {
            // SAFETY: by the contract.
            unsafe {
                let factor = load::<T, S>(simd, factors);
                for i in 0..ROWS {
                    let place = rows[i].add(along);
                    let term = if PER_COLUMN { load::<T, S>(simd, place) } else { T::Row::<S>::splat(simd, *place) };
                    totals[i] = term.mul_add(factor, totals[i]);
                }
                factors = factors.add(T::PANEL);
            }
            along += left.step;
            prefetch(ahead.place);
            ahead.place = ahead.place.wrapping_add(ahead.step);
        }
    }
    let sums = &mut sums[..ROWS * T::PANEL];
    #[allow(clippy::needless_range_loop)] // Constant indices keep the totals in registers.
    for i in 0..ROWS {
        let sum = &mut sums[i * T::PANEL..(i + 1) * T::PANEL];
        let total = if overwrites { totals[i] } else { totals[i] + T::Row::<S>::from_slice(simd, sum) };
        total.store_slice(sum);
    }
    ROWS
}

/// # Safety
/// A whole row must be readable from `source`.
#[inline(always)]
unsafe fn load<T: Wide, S: Simd>(simd: S, source: *const T) -> T::Row<S> {
    // SAFETY: by the contract.
    T::Row::<S>::load_array(simd, unsafe { source.cast::<<T::Row<S> as SimdBase<S>>::Array>().read_unaligned() })
}

#[inline(always)]
fn prefetch(address: *const u8) {
    #[cfg(all(target_arch = "x86_64", not(miri)))]
    // SAFETY: a prefetch never faults, and SSE is part of x86-64.
    unsafe {
        std::arch::x86_64::_mm_prefetch(address.cast(), std::arch::x86_64::_MM_HINT_T1);
    }
    #[cfg(not(all(target_arch = "x86_64", not(miri))))]
    let _ = address;
}
