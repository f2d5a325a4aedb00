//! Reshaping arrays and moving their elements.

use super::given::{along, distinct_axes, flat, integer_list};
use crate::layout::{AxisSet, Dims, Index, Strides, broadcast_shapes, check_part_count, element_count, resolve_axis};
use crate::ops::{Operand, arrange};
use crate::{Array, Layout, Order, Result};

/// The elements in another shape. With `copy` it is always a copy, or never.
pub fn reshape(a: &Array, shape: &[i64], order: Order, copy: Option<bool>) -> Result<Array> {
    let shape = a.resolve_shape(shape)?;
    ensure!(
        copy != Some(false) || a.reshape(&shape, order)?.is_some(),
        Argument,
        "the shape {:?} with strides {:?} has no view of the shape {shape:?}. Allow a copy.",
        a.shape(),
        a.strides()
    );
    if copy == Some(true) { a.dup(order)?.reshaped(&shape, order) } else { a.reshaped(&shape, order) }
}

/// The axes in the order given, or in reverse.
pub fn transpose(a: &Layout, axes: Option<&[i64]>) -> Result<Layout> {
    axes.map_or_else(|| Ok(a.transpose()), |axes| a.permute(axes))
}

/// The axes `source` at the places `destination`, and the others in their order.
pub fn moveaxis(a: &Layout, source: &[i64], destination: &[i64]) -> Result<Layout> {
    ensure!(source.len() == destination.len(), Argument, "the axes {source:?} and {destination:?} differ in number.");
    let (from, to) = (distinct_axes(source, a.rank())?, distinct_axes(destination, a.rank())?);
    let mut others = (0..a.rank()).filter(|axis| !from.contains(axis));
    let axis_at = |place| to.iter().position(|&it| it == place).map(|moved| from[moved]).or_else(|| others.next());
    a.permute(&(0..a.rank()).filter_map(axis_at).map(|axis| axis as i64).collect::<Vec<_>>())
}

/// New axes of extent 1 at the places `axes` of the result.
pub fn expand_dims(a: &Layout, axes: &[i64]) -> Result<Layout> {
    let rank = a.rank() + axes.len();
    element_count(&vec![1; rank])?;
    let new = distinct_axes(axes, rank)?;
    a.select(&Vec::from_iter((0..rank).map(|axis| if new.contains(&axis) { Index::NewAxis } else { Index::All })))
}

/// The view with leading axes of extent 1, up to `rank` axes in all.
pub fn at_least(a: &Layout, rank: usize) -> Result<Layout> {
    a.select(&vec![Index::NewAxis; rank.saturating_sub(a.rank())])
}

/// Without `axes`, or without every axis of extent 1.
pub fn squeeze(a: &Layout, axes: Option<&[i64]>) -> Result<Layout> {
    let Some(axes) = axes.filter(|axes| a.rank() > 0 || !matches!(axes, [0 | -1])) else { return a.squeeze(None) };
    let mut axes = distinct_axes(axes, a.rank())?;
    axes.iter().try_for_each(|&axis| a.squeeze(Some(axis as i64)).map(drop))?;
    axes.sort_unstable();
    axes.iter().rev().try_fold(a.clone(), |view, &axis| view.squeeze(Some(axis as i64)))
}

/// Reversed along `axes`, or along all.
pub fn flip(a: &Layout, axes: Option<&[i64]>) -> Result<Layout> {
    Ok(a.flip(match axes {
        Some(axes) => distinct_axes(axes, a.rank())?.into_iter().collect(),
        None => AxisSet::all(a.rank()),
    }))
}

/// Turned `k` times from the first of `axes` towards the second.
pub fn rot90(m: &Layout, k: i64, axes: Option<&[i64]>) -> Result<Layout> {
    let axes = axes.unwrap_or(&[0, 1]);
    let [from, to] = distinct_axes(axes, m.rank())?[..] else { fail!(Argument, "the axes {axes:?} are not two.") };
    let flipped = |axes: &[usize]| m.flip(axes.iter().copied().collect());
    match k.rem_euclid(4) {
        0 => Ok(m.clone()),
        2 => Ok(flipped(&[from, to])),
        turns => flipped(&[if turns == 1 { to } else { from }]).swap_axes(from as i64, to as i64),
    }
}

/// Shifted round by each of `shift` along each of `axes`, which broadcast together.
pub fn roll(a: &Array, shift: Operand<'_>, axes: Option<&[i64]>) -> Result<Array> {
    let Some(axes) = axes else { return roll(&flat(a)?, shift, Some(&[0]))?.reshaped(a.shape(), Order::C) };
    let (shifts, mut totals) = (integer_list("shift", shift)?, vec![0; a.rank()]);
    for pair in 0..broadcast_shapes(&[shifts.len()], &[axes.len()])?[0] {
        let axis = resolve_axis(axes[pair % axes.len()], a.rank())?;
        let extent = a.shape()[axis].max(1) as i64;
        totals[axis] = (totals[axis] + shifts[pair % shifts.len()].rem_euclid(extent)) % extent;
    }
    (0..).zip(totals).filter(|&(_, shift)| shift > 0).try_fold(a.clone(), |a, (axis, shift)| {
        let kept = a.shape()[axis as usize] as i64 - shift;
        let (tail, head) = (a.view(a.narrow(axis, kept, shift)?)?, a.view(a.narrow(axis, 0, kept)?)?);
        arrange::concat(&[&tail, &head], axis, a.dtype(), a.order())
    })
}

/// Each slice along `axis` as often as `repeats` says.
pub fn repeat(a: &Array, repeats: Operand<'_>, axis: Option<i32>) -> Result<Array> {
    let ((a, axis), counts) = (along(a, axis)?, integer_list("repeats", repeats)?);
    if counts.len() == a.shape()[axis] && counts.iter().all(|&count| count >= 0) {
        // Allocating meets the memory limit before the list of positions is made.
        let mut shape = Dims::from_slice(a.shape());
        shape[axis] = counts.iter().fold(0usize, |sum, &count| sum.saturating_add(count as usize));
        let result = Array::unfilled(a.dtype(), &shape, Order::C)?;
        if result.is_empty() {
            return Ok(result);
        }
    }
    arrange::repeat(&a, axis as i64, &counts)
}

/// Views of `arrays` in the shape that they broadcast to.
pub fn broadcast_arrays(arrays: &[Array]) -> Result<Vec<Array>> {
    let shape = arrays.iter().try_fold(Dims::new(), |shape, array| broadcast_shapes(&shape, array.shape()))?;
    arrays.iter().map(|array| array.view(array.broadcast_to(&shape)?)).collect()
}

/// Every window of `window_shape` along `axes`, with the windows' own axes last.
pub fn sliding_windows(x: &Layout, window_shape: Operand<'_>, axes: Option<&[i64]>) -> Result<Layout> {
    let (sizes, all) = (integer_list("windowShape", window_shape)?, Vec::from_iter(0..x.rank() as i64));
    let axes = axes.unwrap_or(&all);
    ensure!(sizes.len() == axes.len(), Argument, "the window {sizes:?} needs one size for each of the axes {axes:?}.");
    let (mut shape, mut strides) = (Dims::from_slice(x.shape()), Strides::from_slice(x.strides()));
    for (&size, &axis) in sizes.iter().zip(axes) {
        let axis = resolve_axis(axis, x.rank())?;
        ensure!(
            (0..=shape[axis] as i64).contains(&size),
            Argument,
            "a window of {size} does not fit axis {axis} of the shape {:?}.",
            x.shape()
        );
        shape[axis] = shape[axis] + 1 - size as usize;
        shape.push(size as usize);
        strides.push(x.strides()[axis]);
    }
    Layout::new(&shape, &strides, x.offset(), Order::C)
}

/// Each slice along `axis`, without that axis.
pub fn unstack(x: &Layout, axis: i64) -> Result<Vec<Layout>> {
    let count = x.shape()[resolve_axis(axis, x.rank())?];
    check_part_count(count, "get")?;
    (0..count as i64).map(|index| x.select_along(axis, Index::Point(index))).collect()
}

/// A number of parts along `axis`, or the parts between the indices of a vector.
pub fn split(x: &Layout, cuts: Operand<'_>, axis: i64, must_be_equal: bool) -> Result<Vec<Layout>> {
    let extent = x.shape()[resolve_axis(axis, x.rank())?] as i64;
    let mut ends = integer_list("indicesOrSections", cuts)?;
    if !matches!(cuts, Operand::Array(indices) if indices.rank() == 1) {
        let count = ends[0];
        ensure!(count > 0, Argument, "the number of sections is {count}. It must be at least 1.");
        ensure!(
            !must_be_equal || extent % count == 0,
            Argument,
            "axis {axis} of the shape {:?} does not split into {count} equal parts. arraySplit allows unequal ones.",
            x.shape()
        );
        check_part_count(count as usize, "get")?;
        ends = (1..count).map(|part| part * (extent / count) + part.min(extent % count)).collect();
    }
    check_part_count(ends.len() + 1, "get")?;
    let mut start = 0;
    let part = |end: i64| {
        let end = (if end < 0 { end + extent } else { end }).clamp(0, extent);
        let begin = std::mem::replace(&mut start, end);
        x.narrow(axis, begin, (end - begin).max(0))
    };
    ends.into_iter().chain([extent]).map(part).collect()
}
