//! Bands and triangles of matrices.

use super::stack::{matrix_size, square_size};
use crate::ops::{self, Operand};
use crate::{Array, Bool, Layout, Order, Result, Scalar};

/// A BOOL view that is true where `keeps` accepts the column less the row.
fn diagonals(rows: usize, columns: usize, keeps: impl Fn(i64) -> bool) -> Result<Array> {
    let length = if rows == 0 || columns == 0 { 0 } else { rows + columns };
    let flags = Array::build::<Bool>(&[length], Order::C, |flags| {
        flags.iter_mut().enumerate().for_each(|(i, flag)| *flag = keeps(i as i64 - rows as i64).into());
        Ok(())
    })?;
    flags.view(Layout::new(&[rows, columns], &[-1, 1], rows, Order::C)?)
}

fn number(value: i64, like: &Array) -> Operand<'static> {
    Operand::Number(Scalar::Int(value).cast(like.dtype()), like.dtype())
}

/// A copy that keeps so many diagonals `below` and `above` the main one, or all for a negative
/// count, and is zero elsewhere.
pub fn band(a: &Array, below: i64, above: i64) -> Result<Array> {
    let (rows, columns) = matrix_size(a)?;
    let kept = diagonals(rows, columns, |offset| (below < 0 || -offset <= below) && (above < 0 || offset <= above))?;
    ops::select(&kept, a.into(), number(0, a), a.dtype())
}

/// The symmetric matrix that has the lower or the upper triangle of `a`.
pub fn mirror(a: &Array, lower: bool) -> Result<Array> {
    let n = square_size(a)?;
    let kept = diagonals(n, n, |offset| (offset < 0) == lower)?;
    ops::select(&kept, a.into(), (&a.view(a.swap_axes(-1, -2)?)?).into(), a.dtype())
}

/// `[l, u]` from the one matrix that [`lu`](super::lu) packs them in.
pub fn split_lu(packed: &Array) -> Result<[Array; 2]> {
    let (rows, columns) = matrix_size(packed)?;
    let size = rows.min(columns);
    let corner = |rows, columns| {
        let shape = [&packed.shape()[..packed.rank() - 2], &[rows, columns]].concat();
        packed.view(Layout::new(&shape, packed.strides(), packed.offset(), packed.order())?)
    };
    Ok([triangle(&corner(rows, size)?, true, true)?, triangle(&corner(size, columns)?, false, false)?])
}

/// A copy of the lower or the upper triangle, with ones on the diagonal if `unit_diagonal` is set.
pub fn triangle(a: &Array, lower: bool, unit_diagonal: bool) -> Result<Array> {
    let (rows, columns) = matrix_size(a)?;
    let part = if lower { band(a, -1, 0) } else { band(a, 0, -1) }?;
    if !unit_diagonal {
        return Ok(part);
    }
    ops::select(&diagonals(rows, columns, |offset| offset == 0)?, number(1, a), (&part).into(), a.dtype())
}

/// Sets the lower or the upper triangle of `target` to that of what `change` makes of a copy.
pub fn store_triangle(target: &Array, lower: bool, change: impl FnOnce(&Array) -> Result<()>) -> Result<()> {
    let (n, copy) = (square_size(target)?, target.dup(Order::C)?);
    change(&copy)?;
    let updated = diagonals(n, n, |offset| offset == 0 || (offset < 0) == lower)?;
    target.store(&ops::select(&updated, (&copy).into(), target.into(), target.dtype())?)
}
