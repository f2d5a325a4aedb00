//! Taking and putting elements by their indices.

use super::given::{along, array_as, fitted, flat, integers};
use super::moving::broadcast_arrays;
use super::types::result_type;
use crate::layout::{Dims, Index, resolve_axis};
use crate::ops::arrange::{self, ScatterOp, Selection};
use crate::ops::{self, Operand};
use crate::{Array, DType, Layout, Order, Result, Scalar};

/// What becomes of an index outside its axis.
#[derive(Clone, Copy, PartialEq)]
pub enum Outside {
    /// It is refused.
    Raise,
    /// It wraps round.
    Wrap,
    /// It is the nearest end.
    Clip,
}

impl Outside {
    /// By NumPy's names.
    pub const MODES: &[(&str, Self)] = &[("raise", Self::Raise), ("wrap", Self::Wrap), ("clip", Self::Clip)];

    fn moved(self, index: i64, extent: usize) -> i64 {
        match self {
            Self::Wrap if extent > 0 => index.rem_euclid(extent as i64),
            Self::Clip if extent > 0 => index.clamp(0, extent as i64 - 1),
            _ => index,
        }
    }
}

fn counting(count: usize) -> Result<Array> {
    arrange::progression(DType::Long, Scalar::Int(0), Scalar::Int(1), count as i64)
}

/// The slices at `indices` along `axis`. BOOL indices count as 0 and 1.
pub fn take(a: &Array, indices: Operand<'_>, axis: Option<i32>, mode: Outside) -> Result<Array> {
    let (a, axis) = along(a, axis)?;
    let indices = match indices {
        Operand::Array(flags) if flags.dtype() == DType::Bool => flags.clone(),
        _ => integers("indices", indices)?,
    };
    let mut list = indices.to_vec::<i64>()?;
    if mode != Outside::Raise {
        list.iter_mut().for_each(|index| *index = mode.moved(*index, a.shape()[axis]));
    }
    Selection::along(&a, axis as i64, &list, indices.shape())?.take(&a)
}

fn lane_indices(arr: &Array, indices: &Array, axis: i64) -> Result<(Array, usize)> {
    ensure!(
        indices.rank() == arr.rank(),
        Argument,
        "the indices {:?} and the array {:?} differ in rank.",
        indices.shape(),
        arr.shape()
    );
    Ok((integers("indices", indices.into())?, resolve_axis(axis, arr.rank())?))
}

/// From each lane along `axis`, the elements at that lane's `indices`.
pub fn take_along_axis(arr: &Array, indices: &Array, axis: i64) -> Result<Array> {
    let (indices, axis) = lane_indices(arr, indices, axis)?;
    arrange::take_in_lanes(arr, &indices, axis)
}

/// Writes `values` to the elements that [`take_along_axis`] reads.
pub fn put_along_axis(arr: &Array, indices: &Array, values: Operand<'_>, axis: i64) -> Result<()> {
    let (indices, axis) = lane_indices(arr, indices, axis)?;
    let along_axis = |own: usize| {
        let shape: Dims = (0..arr.rank()).map(|other| if other == own { arr.shape()[own] } else { 1 }).collect();
        if own == axis { Ok(indices.clone()) } else { counting(shape[own])?.reshaped(&shape, Order::C) }
    };
    let selection = Selection::paired(arr, 0, &(0..arr.rank()).map(along_axis).collect::<Result<Vec<_>>>()?)?;
    selection.scatter(arr, ScatterOp::Assign, &fitted(&array_as(values, arr.dtype())?, selection.shape())?)
}

/// Writes the elements of `val`, over and over, to the main diagonal. With `wrap`, that of a tall matrix starts again.
pub fn fill_diagonal(a: &Array, val: Operand<'_>, wrap: bool) -> Result<()> {
    ensure!(
        a.rank() == 2 || (a.rank() > 2 && a.shape().iter().all(|&extent| extent == a.shape()[0])),
        Argument,
        "the shape {:?} has no diagonal. It must be a matrix, or have more axes that are all of one size.",
        a.shape()
    );
    a.check_writable()?;
    let values = flat(&array_as(val, a.dtype())?)?;
    if a.is_empty() || values.is_empty() {
        return Ok(());
    }
    let (height, width) = (a.shape()[0] as i64, a.shape()[1] as i64);
    let rows =
        Vec::from_iter((0..if wrap { height } else { height.min(width) }).filter(|row| row % (width + 1) < width));
    let columns = Vec::from_iter(rows.iter().map(|row| row % (width + 1)));
    let mut indices = vec![Array::from_slice(&columns, &[rows.len()])?; a.rank()];
    indices[0] = Array::from_slice(&rows, &[rows.len()])?;
    let values = take(&values, (&counting(rows.len())?).into(), None, Outside::Wrap)?;
    Selection::paired(a, 0, &indices)?.scatter(a, ScatterOp::Assign, &values)
}

/// The index along each axis of `shape` of the elements that `indices` count to in `order`.
pub fn unravel_index(indices: Operand<'_>, shape: &[usize], order: Order) -> Result<Vec<Array>> {
    let (indices, dense) = (integers("indices", indices)?, Layout::dense(shape, order)?);
    let numbers = indices.to_vec::<i64>()?;
    if let Some(number) = numbers.iter().find(|number| !(0..dense.len() as i64).contains(number)) {
        fail!(Argument, "the shape {shape:?} has no element {number}.");
    }
    let along_axis = |(&extent, &stride): (&usize, &isize)| {
        Array::build(indices.shape(), Order::C, |out: &mut [i64]| {
            out.iter_mut().zip(&numbers).for_each(|(out, number)| *out = number / stride as i64 % extent as i64);
            Ok(())
        })
    };
    shape.iter().zip(dense.strides()).map(along_axis).collect()
}

/// The number, counted in `order`, of each element of `shape` that `indices` name.
pub fn ravel_multi_index(indices: &[Array], shape: &[usize], mode: Outside, order: Order) -> Result<Array> {
    ensure!(
        indices.len() == shape.len() && !shape.is_empty(),
        Argument,
        "{} arrays of indices do not fit the shape {shape:?}. Give one for each axis.",
        indices.len()
    );
    let (indices, dense) = (broadcast_arrays(indices)?, Layout::dense(shape, order)?);
    Array::build(indices[0].shape(), Order::C, |out: &mut [i64]| {
        out.fill(0);
        for (axis, indices) in indices.iter().enumerate() {
            for (out, index) in out.iter_mut().zip(integers("multiIndex", indices.into())?.to_vec()?) {
                let index = mode.moved(index, shape[axis]);
                let is_inside = (0..shape[axis] as i64).contains(&index);
                ensure!(is_inside, Argument, "index {index} is outside axis {axis} of the shape {shape:?}.");
                *out += index * dense.strides()[axis] as i64;
            }
        }
        Ok(())
    })
}

/// At each place, the choice of the first condition that holds there.
pub fn select(conditions: &[Array], choices: &[Array], default: Option<Operand<'_>>) -> Result<Array> {
    ensure!(
        conditions.len() == choices.len() && !choices.is_empty(),
        Argument,
        "there are {} conditions and {} choices. Give equally many, and at least one.",
        conditions.len(),
        choices.len()
    );
    if let Some(odd) = conditions.iter().find(|condition| condition.dtype() != DType::Bool) {
        fail!(Argument, "a condition is {}. Each must be BOOL.", odd.dtype());
    }
    let default = default.unwrap_or(0i64.into());
    let dtype = result_type(choices.iter().map(Operand::from).chain([default]));
    conditions.iter().zip(choices).rev().try_fold(array_as(default, dtype)?, |otherwise, (condition, choice)| {
        ops::select(condition, choice.into(), (&otherwise).into(), dtype)
    })
}

/// For each axis, the indices of the elements that are not zero.
pub fn nonzero(a: &Array) -> Result<Vec<Array>> {
    ensure!(a.rank() > 0, Argument, "an array of rank 0 has no indices. Use atleast1d first.");
    let found = arrange::nonzero(a)?;
    (0..a.rank() as i64).map(|axis| found.view(found.select_along(1, Index::Point(axis))?)).collect()
}

/// The numbers, counted in c order, of the elements that are not zero.
pub fn flatnonzero(a: &Array) -> Result<Array> {
    flat(&arrange::nonzero(&flat(a)?)?)
}
