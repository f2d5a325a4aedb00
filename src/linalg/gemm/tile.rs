//! The register tile: a few rows of C, summed in vectors.

use super::instructions::{InstructionSet, Lane, load, store};
use super::operands::{Matrix, Product};
use crate::simd::prefetch;
use fearless_simd::{Simd, SimdBase};

/// The rows of C that a full tile holds.
pub(super) const TILE_ROWS: usize = 6;
/// The most elements in a row of a tile, with any instruction set.
const WIDEST_PANEL: usize = 64;

/// Computes a strip of `ROWS` or `ROWS - 1` rows, one tile after another.
///
/// # Safety
/// The processor has `S`, and A and C are valid. Each panel of B, `panel_step` after the one before,
/// has rows of `VECTORS` whole, contiguous vectors.
pub(super) unsafe fn tile<T: Lane, S: InstructionSet, const ROWS: usize, const VECTORS: usize>(
    strip: &Product<T>,
    panel_step: usize,
) {
    // SAFETY: by the contract. A missing last row is computed from the one before it, and not stored.
    unsafe {
        let simd = S::assumed();
        simd.vectorize(
            #[inline(always)]
            || {
                let lanes = T::Vector::<S>::LEN;
                let Product { rows, columns, depth, a, b, c, .. } = *strip;
                let mut a_rows = [a.origin; ROWS];
                for (i, a_row) in a_rows.iter_mut().enumerate() {
                    *a_row = a.at(if i + 1 == ROWS { rows - 1 } else { i }, 0);
                }
                let (mut column, mut panel) = (0, b.origin);
                while column < columns {
                    for i in 0..ROWS {
                        prefetch(c.at(i, column).wrapping_add(VECTORS * lanes - 1));
                    }
                    // The next strip of A, a little with each tile.
                    for a_row in a_rows {
                        let next =
                            a_row.wrapping_offset(a.row.wrapping_mul(TILE_ROWS as isize)).wrapping_add(column * 2);
                        (0..VECTORS * lanes * 2)
                            .step_by(64 / size_of::<T>())
                            .for_each(|i| prefetch(next.wrapping_add(i)));
                    }
                    let mut sums = [[T::Vector::<S>::splat(simd, T::ZERO); VECTORS]; ROWS];
                    let (mut along, mut b_row) = (0, panel);
                    for _ in 0..depth {
                        let mut factors = sums[0];
                        for (v, factor) in factors.iter_mut().enumerate() {
                            *factor = load(simd, b_row.add(v * lanes));
                        }
                        for i in 0..ROWS {
                            let weight = T::Vector::<S>::splat(simd, *a_rows[i].offset(along));
                            for v in 0..VECTORS {
                                sums[i][v] = T::multiply_add(weight, factors[v], sums[i][v]);
                            }
                        }
                        along += a.column;
                        b_row = b_row.wrapping_offset(b.row);
                    }
                    finish_tile(simd, strip, column, sums);
                    column += VECTORS * lanes;
                    panel = panel.wrapping_add(panel_step);
                }
            },
        );
    }
}

/// # Safety
/// As for [`tile`]; `column` is the tile's first.
#[inline(always)]
unsafe fn finish_tile<T: Lane, S: Simd, const ROWS: usize, const VECTORS: usize>(
    simd: S,
    strip: &Product<T>,
    column: usize,
    sums: [[T::Vector<S>; VECTORS]; ROWS],
) {
    let lanes = T::Vector::<S>::LEN;
    let Product { rows, columns, c, .. } = *strip;
    if c.column != 1 || columns - column < VECTORS * lanes {
        let mut spilled = std::mem::MaybeUninit::<[T; TILE_ROWS * WIDEST_PANEL]>::uninit();
        let spilled = Matrix { origin: spilled.as_mut_ptr().cast::<T>(), row: (VECTORS * lanes) as isize, column: 1 };
        for (i, row) in sums.into_iter().enumerate() {
            for (v, sum) in row.into_iter().enumerate() {
                // SAFETY: there is room for the largest tile.
                unsafe { store(sum, spilled.at(i, v * lanes)) };
            }
        }
        // SAFETY: the tile was written just above.
        return unsafe { finish_elements(strip, column, spilled) };
    }
    let (alpha, beta) = (T::Vector::<S>::splat(simd, strip.alpha), T::Vector::<S>::splat(simd, strip.beta));
    let overwrites = strip.beta == T::ZERO;
    #[allow(clippy::needless_range_loop)] // Constant indices keep the sums in registers.
    for i in 0..ROWS {
        if i + 1 == ROWS && rows < ROWS {
            break;
        }
        for v in 0..VECTORS {
            let (place, value) = (c.at(i, 0).wrapping_add(column + v * lanes), alpha * sums[i][v]);
            // SAFETY: the vector lies in a contiguous row of C.
            unsafe { store(if overwrites { value } else { T::multiply_add(beta, load(simd, place), value) }, place) };
        }
    }
}

/// Stores a tile that is ragged, or whose rows are not contiguous in C.
///
/// # Safety
/// `sums` is a written tile, for the strip's columns from `column` on.
#[inline(never)]
unsafe fn finish_elements<T: Lane>(strip: &Product<T>, column: usize, sums: Matrix<T>) {
    let strip = strip.part(0, strip.rows, column, sums.row as usize);
    for i in 0..strip.rows {
        for j in 0..strip.columns {
            // SAFETY: the element lies in both the tile and C.
            unsafe { strip.finish(i, j, *sums.at(i, 0).add(j)) };
        }
    }
}
