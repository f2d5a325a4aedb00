//! Copies an operand into panels, in the order in which a tile reads it.

use super::instructions::{InstructionSet, Lane, load, store};
use super::operands::Matrix;
use crate::simd::prefetch;
use fearless_simd::{Simd, SimdBase};

/// Rows of the source that are read side by side.
const ROWS_AT_ONCE: usize = 4;
const ROWS_AHEAD: usize = 4;

/// Writes the `depth` by `columns` matrix `source` as panels of `WIDTH` columns, each row after row.
/// The last panel is filled up with zeros.
///
/// # Safety
/// The processor has `S`, `source` is readable, and `target` has room for the panels.
pub(super) unsafe fn pack<T: Lane, S: InstructionSet, const WIDTH: usize>(
    source: Matrix<T>,
    depth: usize,
    columns: usize,
    target: *mut T,
) {
    let whole = columns - columns % WIDTH;
    let panel = |column: usize| Matrix { origin: target.wrapping_add(column * depth), row: WIDTH as isize, column: 1 };
    // SAFETY: by the contract; every index below is inside `depth` and `columns`, or the last panel.
    unsafe {
        let simd = S::assumed();
        simd.vectorize(
            #[inline(always)]
            || {
                let mut done = 0;
                if source.column == 1 && whole > 0 {
                    let grouped = depth - depth % ROWS_AT_ONCE;
                    for row in (0..grouped).step_by(ROWS_AT_ONCE) {
                        copy_rows::<T, WIDTH, ROWS_AT_ONCE>(
                            source.starting_at(row, 0),
                            whole,
                            target.add(row * WIDTH),
                            depth,
                        );
                    }
                    for row in grouped..depth {
                        copy_rows::<T, WIDTH, 1>(source.starting_at(row, 0), whole, target.add(row * WIDTH), depth);
                    }
                    done = whole;
                }
                for column in (done..columns).step_by(WIDTH) {
                    let width = WIDTH.min(columns - column);
                    if width < WIDTH {
                        for row in 0..depth {
                            panel(column).at(row, 0).cast::<[T; WIDTH]>().write([T::ZERO; WIDTH]);
                        }
                    }
                    fill_panel::<T, S>(simd, source.starting_at(0, column), depth, width, panel(column));
                }
            },
        );
    }
}

/// Deals `ROWS` contiguous rows out to the panels, which are `depth` rows long.
///
/// # Safety
/// The rows have `columns` elements, a multiple of `WIDTH`, and `target` is their place in the first panel.
#[inline(always)]
unsafe fn copy_rows<T: Lane, const WIDTH: usize, const ROWS: usize>(
    source: Matrix<T>,
    columns: usize,
    target: *mut T,
    depth: usize,
) {
    let mut column = 0;
    while column < columns {
        for row in 0..ROWS {
            // The rows are too short for the processor to see the next ones coming.
            prefetch(source.at(row + ROWS_AHEAD, 0).wrapping_add(column));
            // SAFETY: by the contract.
            unsafe {
                target.add(column * depth + row * WIDTH).copy_from_nonoverlapping(source.at(row, 0).add(column), WIDTH)
            };
        }
        column += WIDTH;
    }
}

/// # Safety
/// Both matrices are valid for `depth` rows and `width` columns, and the rows of `panel` are contiguous.
#[inline(always)]
unsafe fn fill_panel<T: Lane, S: Simd>(simd: S, source: Matrix<T>, depth: usize, width: usize, panel: Matrix<T>) {
    let lanes = T::Vector::<S>::LEN;
    if source.row != 1 && source.column == 2 && width.is_multiple_of(lanes) {
        for row in 0..depth {
            for column in (0..width).step_by(lanes) {
                prefetch(source.at(row + 2 * ROWS_AHEAD, column));
                prefetch(source.at(row + 2 * ROWS_AHEAD, column + lanes / 2));
                // SAFETY: by the contract. The second load ends with the last element that is wanted.
                unsafe {
                    let first = source.at(row, column);
                    let (low, high): (T::Vector<S>, T::Vector<S>) =
                        (load(simd, first), load(simd, first.add(lanes - 1)));
                    let odd = high.unzip_high(high);
                    store(low.unzip_low(odd.zip_low(odd)), panel.at(row, column));
                }
            }
        }
        return;
    }
    if source.row != 1 && source.column.unsigned_abs() <= source.row.unsigned_abs() {
        for row in 0..depth {
            prefetch(source.at(row + 2 * ROWS_AHEAD, 0));
            prefetch(source.at(row + 2 * ROWS_AHEAD, width - 1));
            // SAFETY: by the contract.
            (0..width).for_each(|column| unsafe { *panel.at(row, column) = *source.at(row, column) });
        }
        return;
    }
    let side = 16 / size_of::<T>();
    let (rows, columns) = if source.row == 1 { (depth - depth % side, width - width % side) } else { (0, 0) };
    // SAFETY: by the contract; the squares lie inside `rows` and `columns`.
    unsafe {
        for column in (0..columns).step_by(side) {
            for row in (0..rows).step_by(side) {
                // A line holds four squares' worth, so this covers the next columns.
                prefetch(source.at(row, column + 2 * side + row / side % side));
                transpose_square::<S, <T::Vector<S> as SimdBase<S>>::Block>(
                    simd,
                    source.starting_at(row, column),
                    panel.starting_at(row, column),
                );
            }
        }
        for column in 0..width {
            for row in if column < columns { rows } else { 0 }..depth {
                *panel.at(row, column) = *source.at(row, column);
            }
        }
    }
}

/// Copies a square of two or four vectors from contiguous columns to contiguous rows.
///
/// # Safety
/// Both squares are valid.
#[inline(always)]
unsafe fn transpose_square<S: Simd, V: SimdBase<S>>(simd: S, source: Matrix<V::Element>, target: Matrix<V::Element>) {
    // SAFETY: by the contract.
    unsafe {
        let (first, second): (V, V) = (load(simd, source.at(0, 0)), load(simd, source.at(0, 1)));
        if V::LEN == 2 {
            store(first.zip_low(second), target.at(0, 0));
            store(first.zip_high(second), target.at(1, 0));
            return;
        }
        let (third, fourth): (V, V) = (load(simd, source.at(0, 2)), load(simd, source.at(0, 3)));
        let (even_low, odd_low) = (first.zip_low(third), second.zip_low(fourth));
        let (even_high, odd_high) = (first.zip_high(third), second.zip_high(fourth));
        store(even_low.zip_low(odd_low), target.at(0, 0));
        store(even_low.zip_high(odd_low), target.at(1, 0));
        store(even_high.zip_low(odd_high), target.at(2, 0));
        store(even_high.zip_high(odd_high), target.at(3, 0));
    }
}
