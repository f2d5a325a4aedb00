//! The register tile of the layers: the product's tile, with its left operand read in place through offsets.
#![allow(unsafe_code)]

use super::wide::Wide;
use crate::simd;
use crate::walk::threads;
use fearless_simd::{Simd, SimdBase, SimdFloat, dispatch};

/// Memory on the stack that starts a cache line.
#[repr(align(64))]
pub struct Aligned<T>(pub T);

/// The most panels that a tile multiplies at once.
pub const ABREAST: usize = 4;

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

/// The right operand of a product: `count` panels that lie `step` apart, each with a row for each term.
#[derive(Clone, Copy)]
pub struct Panels<'a, T> {
    pub values: &'a [T],
    pub count: usize,
    pub step: usize,
}

/// What is multiplied next, and so is fetched meanwhile.
#[derive(Clone, Copy)]
pub struct Ahead {
    place: *const u8,
    term_step: usize,
    panel_step: usize,
}

impl<N> Panels<'_, N> {
    /// The rows that follow the first `terms`, or the next panels if those are the `last`. A row is `width` long.
    pub fn after(&self, terms: usize, width: usize, last: bool) -> Ahead {
        let skipped = if last { (self.count - 1) * self.step } else { 0 };
        Ahead {
            place: self.values.as_ptr().wrapping_add(terms * width + skipped).cast(),
            term_step: width * size_of::<N>(),
            panel_step: self.step * size_of::<N>(),
        }
    }
}

/// Whether a row of a panel is one register, of 32. A tile of one panel would then wait for its own sums.
#[inline(always)]
fn has_room(#[allow(unused_variables)] level: fearless_simd::Level) -> bool {
    #[cfg(target_arch = "x86_64")]
    return level.as_avx512().is_some();
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// How many panels are best multiplied at once, of so many `items` for the threads. No sum depends on it.
pub fn abreast(items: usize) -> usize {
    if has_room(simd::level()) { 1 << (items / (2 * threads::count())).clamp(1, ABREAST).ilog2() } else { 1 }
}

/// Adds the product with `panel`, which is in the cache, to the rows of `sums`; or `overwrites` them.
pub fn multiply<T: Wide>(left: Gathered<'_, T>, panel: &[T], sums: &mut [T], overwrites: bool) {
    let right = Panels { values: panel, count: 1, step: 0 };
    multiply_panels(left, right, sums, overwrites, right.after(0, 0, false));
}

/// Likewise for several panels. `sums` has all the rows for one panel, and then those for the next.
pub fn multiply_panels<T: Wide>(
    left: Gathered<'_, T>,
    right: Panels<'_, T>,
    sums: &mut [T],
    overwrites: bool,
    mut ahead: Ahead,
) {
    let last_row = left.rows.iter().max().copied().unwrap_or(0);
    let width = if left.per_column { T::PANEL } else { 1 };
    let reach = |run: &Run| run.offset + (run.len - 1) * left.step + width;
    assert!(left.runs.iter().all(|run| run.len > 0 && last_row + reach(run) <= left.source.len()));
    let terms: usize = left.runs.iter().map(|run| run.len).sum();
    assert!(right.count > 0 && (right.count - 1) * right.step + terms * T::PANEL <= right.values.len());
    assert!(left.rows.len() == whole_rows(left.rows.len()) && right.count * left.rows.len() * T::PANEL <= sums.len());
    // The tiles share the work of fetching.
    ahead.term_step = ahead.term_step.div_ceil(left.rows.len().div_ceil(6));
    // SAFETY: the assertions above are the contract.
    dispatch!(simd::level(), simd => unsafe { tiles(simd, left, right, sums, overwrites, ahead) });
}

/// # Safety
/// The terms of every row lie in the source, each panel has a row for each term, and `sums` one for each row of each.
#[inline(always)]
unsafe fn tiles<T: Wide, S: Simd>(
    simd: S,
    left: Gathered<'_, T>,
    right: Panels<'_, T>,
    sums: &mut [T],
    overwrites: bool,
    ahead: Ahead,
) {
    let (plane, roomy, mut panel) = (left.rows.len() * T::PANEL, has_room(simd.level()), 0);
    while panel < right.count {
        let count = if roomy && !left.per_column { 1 << (right.count - panel).min(ABREAST).ilog2() } else { 1 };
        let right = Panels { values: &right.values[panel * right.step..], ..right };
        let (mut ahead, mut first) = (Ahead { place: ahead.place.wrapping_add(panel * ahead.panel_step), ..ahead }, 0);
        while first < left.rows.len() {
            let left = Gathered { rows: &left.rows[first..], ..left };
            let sums = Sums { origin: sums[panel * plane + first * T::PANEL..].as_mut_ptr(), plane, overwrites };
            let (rows, ahead) = (left.rows.len(), &mut ahead);
            // SAFETY: by the contract.
            first += unsafe {
                match (rows == 6 || rows > 8, count) {
                    _ if left.per_column => tile::<T, S, 2, 1, true>(simd, left, right, sums, ahead),
                    (true, 4) if roomy => tile::<T, S, 6, 4, false>(simd, left, right, sums, ahead),
                    (false, 4) if roomy => tile::<T, S, 4, 4, false>(simd, left, right, sums, ahead),
                    (true, 2) if roomy => tile::<T, S, 6, 2, false>(simd, left, right, sums, ahead),
                    (false, 2) if roomy => tile::<T, S, 4, 2, false>(simd, left, right, sums, ahead),
                    _ if roomy && ahead.term_step == 0 && (rows == 8 || rows > 10) => {
                        tile::<T, S, 8, 1, false>(simd, left, right, sums, ahead)
                    }
                    (true, _) => tile::<T, S, 6, 1, false>(simd, left, right, sums, ahead),
                    (false, _) => tile::<T, S, 4, 1, false>(simd, left, right, sums, ahead),
                }
            };
        }
        panel += count;
    }
}

/// Where a tile's sums go. Those of one panel lie a `plane` after those of the one before.
struct Sums<T> {
    origin: *mut T,
    plane: usize,
    overwrites: bool,
}

/// Computes the first `ROWS` rows for the first `PANELS` panels, and returns `ROWS`.
///
/// # Safety
/// As for [`tiles`].
#[inline(always)]
#[allow(clippy::needless_range_loop)] // Constant indices keep the totals in registers.
unsafe fn tile<T: Wide, S: Simd, const ROWS: usize, const PANELS: usize, const PER_COLUMN: bool>(
    simd: S,
    left: Gathered<'_, T>,
    right: Panels<'_, T>,
    sums: Sums<T>,
    ahead: &mut Ahead,
) -> usize {
    let mut rows = [left.source.as_ptr(); ROWS];
    for (row, &offset) in rows.iter_mut().zip(&left.rows[..ROWS]) {
        *row = row.wrapping_add(offset);
    }
    let mut totals = [[T::Row::<S>::splat(simd, T::ZERO); PANELS]; ROWS];
    let mut line = right.values.as_ptr();
    for run in left.runs {
        let (mut along, end) = (run.offset, line.wrapping_add(run.len * T::PANEL));
        while line != end {
            // SAFETY: by the contract.
            unsafe {
                let mut factors = totals[0];
                for p in 0..PANELS {
                    factors[p] = load::<T, S>(simd, line.add(p * right.step));
                }
                for i in 0..ROWS {
                    let place = rows[i].add(along);
                    let term = if PER_COLUMN { load::<T, S>(simd, place) } else { T::Row::<S>::splat(simd, *place) };
                    for p in 0..PANELS {
                        totals[i][p] = term.mul_add(factors[p], totals[i][p]);
                    }
                }
                line = line.add(T::PANEL);
            }
            along += left.step;
            // The tallest tile has no load to spare.
            for p in 0..if ROWS > 6 { 0 } else { PANELS } {
                simd::prefetch_far(ahead.place.wrapping_add(p * ahead.panel_step));
            }
            ahead.place = ahead.place.wrapping_add(ahead.term_step);
        }
    }
    for p in 0..PANELS {
        for i in 0..ROWS {
            // SAFETY: by the contract.
            let sum =
                unsafe { std::slice::from_raw_parts_mut(sums.origin.add(p * sums.plane + i * T::PANEL), T::PANEL) };
            let total = if sums.overwrites { totals[i][p] } else { totals[i][p] + T::Row::<S>::from_slice(simd, sum) };
            total.store_slice(sum);
        }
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
