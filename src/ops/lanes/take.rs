//! Moves elements and whole lanes to the positions that a sort or a draw chose.

use super::arrange::Rows;
use crate::layout::AxisSet;
use crate::walk::threads;
use crate::{Array, Element, Order, Result};

/// From each `len` elements of `x` in c order, those at the next `taken` of `positions`, in the latter's shape.
pub(super) fn take_along(x: &Array, len: usize, positions: &Array, taken: usize) -> Result<Array> {
    let at = positions.values::<i64>()?;
    let at = &*at;
    with_width!(x.dtype().width(), T => {
        let source = x.reinterpret(T::DTYPE)?;
        let values = source.values::<T>()?;
        let values = &*values;
        Array::build(positions.shape(), Order::C, |out: &mut [T]| {
            threads::for_each_rows(out, taken, taken * 4, |first, out| {
                for (row, out) in (first..).zip(out.chunks_mut(taken)) {
                    let values = &values[row * len..][..len];
                    out.iter_mut().zip(&at[row * taken..]).for_each(|(out, &at)| *out = values[at as usize]);
                }
            });
            Ok(())
        })
    })?
    .reinterpret(x.dtype())
}

/// The elements of `x` at `positions`, which count in c order and must lie inside it.
pub(crate) fn take_flat(x: &Array, positions: &Array) -> Result<Array> {
    take_along(x, x.len(), positions, positions.len())
}

/// A c-order copy of `x` whose tensor `i` along `axes` is its tensor `order[i]`; with no axes, single elements move.
pub(crate) fn reordered(x: &Array, axes: AxisSet, order: &[usize]) -> Result<Array> {
    let rows = Rows::new(x, axes, Order::C)?;
    let len = rows.len;
    let arranged = with_width!(x.dtype().width(), T => {
        let source = rows.view.reinterpret(T::DTYPE)?;
        let values = source.values::<T>()?;
        let values = &*values;
        Array::build(source.shape(), Order::C, |out: &mut [T]| {
            threads::for_each_rows(out, len, len + 8, |first, out| {
                for (out, &row) in out.chunks_mut(len).zip(&order[first..]) {
                    out.copy_from_slice(&values[row * len..][..len]);
                }
            });
            Ok(())
        })
    })?
    .reinterpret(x.dtype())?;
    rows.restore(arranged, x.dtype())
}
