//! A cache line of channels as one vector, whatever the instruction set.

use crate::dtype::Real;
use fearless_simd::{Simd, SimdBase, SimdFloat, SimdFloatElement, f32x16, f64x8};

/// The most elements in a row.
pub const WIDEST_PANEL: usize = 16;

/// A type that convolutions and poolings are computed in.
pub trait Wide: Real + SimdFloatElement {
    /// The elements in a row.
    const PANEL: usize;
    /// A row in registers.
    type Row<S: Simd>: SimdFloat<S, Element = Self>;
}

impl Wide for f32 {
    const PANEL: usize = 16;
    type Row<S: Simd> = f32x16<S>;
}

impl Wide for f64 {
    const PANEL: usize = 8;
    type Row<S: Simd> = f64x8<S>;
}

/// The row at `start`.
#[inline(always)]
pub fn row_at<T: Wide, S: Simd>(simd: S, values: &[T], start: usize) -> T::Row<S> {
    T::Row::<S>::from_slice(simd, &values[start..start + T::PANEL])
}

/// Makes each row of `source` a column of `target`. Each comes with the step from one of its rows to the next.
#[inline(always)]
pub fn transpose<T: Wide, S: Simd>(
    simd: S,
    [rows, columns]: [usize; 2],
    (source, from): (&[T], usize),
    (target, to): (&mut [T], usize),
) {
    type Block<T, S> = <<T as Wide>::Row<S> as SimdBase<S>>::Block;
    let side = Block::<T, S>::LEN;
    let (whole_rows, whole_columns) = (rows - rows % side, columns - columns % side);
    for row in (0..whole_rows).step_by(side) {
        let lines = [0, 1, side - 2, side - 1].map(|i| &source[(row + i) * from..][..whole_columns]);
        for column in 0..whole_columns / side {
            let (part, start) = (column * side..(column + 1) * side, column * side * to + row);
            let a = Block::<T, S>::from_slice(simd, &lines[0][part.clone()]);
            let b = Block::<T, S>::from_slice(simd, &lines[1][part.clone()]);
            let turned = if side == 2 {
                [a.zip_low(b), a.zip_high(b), a, b]
            } else {
                let c = Block::<T, S>::from_slice(simd, &lines[2][part.clone()]);
                let d = Block::<T, S>::from_slice(simd, &lines[3][part]);
                let (ac, bd, far_ac, far_bd) = (a.zip_low(c), b.zip_low(d), a.zip_high(c), b.zip_high(d));
                [ac.zip_low(bd), ac.zip_high(bd), far_ac.zip_low(far_bd), far_ac.zip_high(far_bd)]
            };
            for (i, line) in turned[..side].iter().enumerate() {
                line.store_slice(&mut target[start + i * to..][..side]);
            }
        }
    }
    for row in 0..rows {
        for column in if row < whole_rows { whole_columns } else { 0 }..columns {
            target[column * to + row] = source[row * from + column];
        }
    }
}
