//! The shapes of ND4J's views.

use super::reductions::resolve_axes;
use crate::layout::{AxisSet, Index, resolve_axis, resolve_index};
use crate::{ErrorKind, Layout, Order, Result};

/// The view with a new axis of extent 1. A negative `axis` has the old rank added, so -1 is the last but one.
pub fn expand_dims(x: &Layout, axis: i64) -> Result<Layout> {
    let rank = x.rank();
    let axis = if axis == rank as i64 || (rank == 0 && axis == -1) { rank } else { resolve_axis(axis, rank)? };
    let mut indices = vec![Index::All; axis];
    indices.push(Index::NewAxis);
    Ok(x.select(&indices)?.with_order(x.order()))
}

/// The view that runs backwards along `axes`.
pub fn flip(x: &Layout, axes: &[i64]) -> Result<Layout> {
    Ok(x.flip(resolve_axes(axes, x.rank())?))
}

/// The view that `INDArray.broadcast` copies: a vector may also become a column.
pub fn stretched(x: &Layout, shape: &[usize]) -> Result<Layout> {
    match x.shape() {
        [len] if shape == [*len, 1] => expand_dims(x, 1),
        [1, len] if shape == [*len, 1] => Ok(x.transpose()),
        _ => x.broadcast_to(shape).map_err(|error| error.with_kind(ErrorKind::Argument)),
    }
}

/// Row `index` of a matrix if `axis` is 0, column `index` if it is 1. A rank-1 layout counts as one row.
pub fn matrix_line(matrix: &Layout, axis: usize, index: i64, keep_rank: bool) -> Result<Layout> {
    let (shape, strides) = match (matrix.shape(), matrix.strides()) {
        (&[rows, columns], &[down, across]) => ([rows, columns], [down, across]),
        (&[columns], &[across]) => ([1, columns], [1, across]),
        (shape, _) => {
            fail!(Argument, "the shape {shape:?} is not a matrix. Use get or slice at rank {}.", shape.len())
        }
    };
    let offset = matrix.offset() as isize + resolve_index(index, axis, &shape)? as isize * strides[axis];
    let offset = offset.max(0) as usize;
    // The only column of a column vector keeps rank 2, though the only row of a row vector does not.
    if keep_rank || (axis == 1 && shape[1] == 1 && shape[0] > 1) {
        let mut kept = shape;
        kept[axis] = 1;
        return Layout::new(&kept, &strides, offset, Order::C);
    }
    Ok(Layout::new(&[shape[1 - axis]], &[strides[1 - axis]], offset, Order::C)?.ordered_within(matrix, false))
}

fn tensor_axes(x: &Layout, axes: &[i64]) -> Result<AxisSet> {
    ensure!(!axes.is_empty(), Argument, "no dimension was given. Name the axes that each tensor keeps.");
    resolve_axes(axes, x.rank())
}

/// How many tensors along `axes` there are: the product of the other extents.
pub fn tensor_count(x: &Layout, axes: &[i64]) -> Result<usize> {
    Ok(tensor_axes(x, axes)?.reduce(x.shape(), false).iter().product())
}

/// The view of `axes`, ascending, at the `index`th setting of the others, counted row-major.
pub fn tensor_along(x: &Layout, index: i64, axes: &[i64]) -> Result<Layout> {
    let (kept, count, shape) = (tensor_axes(x, axes)?, tensor_count(x, axes)?, x.shape());
    ensure!(
        (0..count as i64).contains(&index),
        Argument,
        "there is no tensor {index}: the shape {shape:?} has {count} along {axes:?}."
    );
    match shape {
        _ if kept == AxisSet::all(x.rank()) => Ok(x.clone()),
        // A matrix of one column gives that column as a row of rank 2.
        &[rows, 1] if kept.contains(0) && rows > 1 => Ok(x.transpose()),
        _ => Ok(x.tensor_at(index as usize, kept)),
    }
}
