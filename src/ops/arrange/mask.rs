//! The elements and the places that a mask marks.

use crate::layout::{AxisSet, Dims};
use crate::walk::Route;
use crate::{Array, Bool, DType, Layout, Order, Result, Scalar};
use std::cell::Cell;
use std::hint::select_unpredictable;

/// A new LONG array of the first or last index along `axes`, counted in c order, where `mask` is not zero; else -1.
pub fn find(mask: &Array, axes: AxisSet, last: bool) -> Result<Array> {
    let (mut order, len): (Dims, _) = ((0..mask.rank()).collect(), axes.count(mask.shape()));
    order.sort_by_key(|&axis| axes.contains(axis));
    let lanes = mask.view(mask.pick_axes(order.into_iter()))?;
    let passed = lanes.values::<Bool>()?;
    Array::build(&axes.reduce(mask.shape(), false), Order::C, |out: &mut [i64]| {
        for (lane, out) in out.iter_mut().enumerate() {
            let mut lane = passed[lane * len..][..len].iter();
            let found = if last { lane.rposition(|flag| flag.get()) } else { lane.position(|flag| flag.get()) };
            *out = found.map_or(-1, |index| index as i64);
        }
        Ok(())
    })
}

/// The mask is copied, so that Java cannot change it between counting and picking.
pub(super) fn private_flags(mask: &Array) -> Result<(Array, usize)> {
    let flags = mask.copy_as(DType::Bool, Order::C)?;
    let count = flags.values::<Bool>()?.iter().filter(|flag| flag.get()).count();
    Ok((flags, count))
}

/// A new vector of the elements of `x`, in c order, where `mask`, broadcast, is not zero.
pub fn compress(x: &Array, mask: &Array) -> Result<Array> {
    let (flags, count) = private_flags(&mask.view(mask.broadcast_to(x.shape())?)?)?;
    let (source, mut kept) = (x.dense(x.dtype(), Order::C)?, Array::unfilled(x.dtype(), &[count], Order::C)?);
    with_width!(x.dtype().width(), T => {
        let (out, mut next) = (kept.storage_mut::<T>(), 0);
        // Writing every element and moving on only past the kept ones leaves no branch to mispredict.
        for (&value, flag) in source.span_values::<T>()?.iter().zip(&*flags.values::<crate::Bool>()?) {
            let Some(slot) = out.get_mut(next) else { break };
            *slot = value;
            next += usize::from(flag.get());
        }
    });
    Ok(kept)
}

/// A new LONG matrix with a row of indices for each element of `mask` that is not zero, in c order.
pub fn nonzero(mask: &Array) -> Result<Array> {
    let ((flags, count), dense) = (private_flags(mask)?, Layout::dense(mask.shape(), Order::C)?);
    let flags = flags.values::<Bool>()?;
    Array::build(&[count, mask.rank()], Order::C, |out: &mut [i64]| {
        let found = flags.iter().enumerate().filter(|(_, flag)| flag.get());
        for (row, (mut rest, _)) in out.chunks_exact_mut(mask.rank().max(1)).zip(found) {
            for (index, &stride) in row.iter_mut().zip(dense.strides()) {
                (*index, rest) = ((rest / stride as usize) as i64, rest % stride as usize);
            }
        }
        Ok(())
    })
}

/// Writes `value` where `mask`, of the same shape, is true. No other element is written, since Java may be using it.
pub fn fill_where(x: &Array, mask: &Array, value: Scalar) -> Result<()> {
    let mask = if mask.may_share_memory(x) { mask.dup(Order::C)? } else { mask.clone() };
    let (flags, value) = (mask.values::<Bool>()?, Array::full(x.dtype(), &[], Order::C, value)?);
    with_width!(x.dtype().width(), T => fill_marked::<T>(&x.cells()?, x, &flags, value.span_values()?[0]));
    Ok(())
}

fn fill_marked<T: Copy>(cells: &[Cell<T>], layout: &Layout, mut flags: &[Bool], value: T) {
    const GROUP: usize = 64;
    let (route, unused) = (Route::logical(layout, Order::C), Cell::new(value));
    // Choosing the address leaves no branch to mispredict.
    let write = |cell: &Cell<T>, flag: &Bool| select_unpredictable(flag.get(), cell, &unused).set(value);
    let step = route.run_stride();
    route.for_each_run(0, layout.len(), |position, run| {
        let (first, now) = (layout.offset().wrapping_add_signed(position), &flags[..run]);
        if step == 1 {
            for (cells, flags) in cells[first..][..run].chunks(GROUP).zip(now.chunks(GROUP)) {
                if flags.iter().fold(0, |any, flag| any | flag.0) != 0 {
                    cells.iter().zip(flags).for_each(|(cell, flag)| write(cell, flag));
                }
            }
        } else {
            (0..).zip(now).for_each(|(i, flag)| write(&cells[first.wrapping_add_signed(i * step)], flag));
        }
        flags = &flags[run..];
    });
}
