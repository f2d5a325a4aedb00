//! Joining arrays, and making one longer or shorter.

use super::given::{self, along, array_as, fitted, flat, integer_list, integers, number_as};
use super::indexing::flatnonzero;
use super::moving::at_least;
use super::types::result_type;
use crate::layout::{Dims, resolve_axis, resolve_index};
use crate::ops::arrange::{self, Border, Padding, ScatterOp, Selection};
use crate::ops::{self, Operand, UnaryOp};
use crate::{Array, Bool, DType, Layout, Order, Result, Scalar};

fn common_type(arrays: &[Array]) -> DType {
    result_type(arrays.iter().map(Operand::from))
}

/// End to end along `axis`.
pub fn concat(arrays: &[Array], axis: i64) -> Result<Array> {
    arrange::concat(&Vec::from_iter(arrays), axis, common_type(arrays), Order::C)
}

/// Along a new `axis`.
pub fn stack(arrays: &[Array], axis: i64) -> Result<Array> {
    arrange::stack(arrays, axis, common_type(arrays))
}

fn views(arrays: &[Array], layout: impl Fn(&Layout) -> Result<Layout>) -> Result<Vec<Array>> {
    arrays.iter().map(|array| array.view(layout(array.layout())?)).collect()
}

/// Along the first axis, with vectors as rows.
pub fn vstack(arrays: &[Array]) -> Result<Array> {
    concat(&views(arrays, |array| at_least(array, 2))?, 0)
}

/// Along the second axis, or the only one.
pub fn hstack(arrays: &[Array]) -> Result<Array> {
    concat(&views(arrays, |array| at_least(array, 1))?, arrays.first().is_some_and(|first| first.rank() > 1).into())
}

/// Along the second axis, with vectors as columns.
pub fn column_stack(arrays: &[Array]) -> Result<Array> {
    let column = |array: &Layout| Ok(if array.rank() < 2 { at_least(array, 2)?.transpose() } else { array.clone() });
    concat(&views(arrays, column)?, 1)
}

/// Each row of blocks along the last axis, and the rows along the one before.
pub fn block(rows: &[Vec<Array>]) -> Result<Array> {
    let rank = rows.iter().flatten().map(|block| block.rank()).fold(2, usize::max);
    let dtype = result_type(rows.iter().flatten().map(Operand::from));
    let join = |row: &Vec<Array>| {
        arrange::concat(&Vec::from_iter(&views(row, |block| at_least(block, rank))?), -1, dtype, Order::C)
    };
    concat(&rows.iter().map(join).collect::<Result<Vec<_>>>()?, -2)
}

/// `values` after `arr`. Without an axis both are flattened.
pub fn append(arr: &Array, values: Operand<'_>, axis: Option<i32>) -> Result<Array> {
    let values = given::array(values)?;
    match axis {
        Some(axis) => concat(&[arr.clone(), values], axis.into()),
        None => concat(&[flat(arr)?, flat(&values)?], 0),
    }
}

/// With a border that `border` copies from the array, or else that is `value`.
pub fn pad(x: &Array, widths: Operand<'_>, border: Option<Border>, value: Option<Scalar>) -> Result<Array> {
    let widths = fitted(&integers("padWidth", widths)?, &[x.rank(), 2])?.to_vec::<i64>()?;
    ensure!(border.is_none() || value.is_none(), Argument, "constantValues is only for the mode \"constant\".");
    match border {
        Some(border) => arrange::pad_from_inside(x, &widths, border),
        None => arrange::pad(x, &widths, Padding::Constant, number_as(value.unwrap_or(Scalar::Int(0)), x.dtype())?),
    }
}

/// The indices along `axis` of `shape` that are not among `taken`.
fn other_indices(shape: &[usize], axis: usize, taken: &[i64]) -> Result<Vec<i64>> {
    let free = Array::build(&[shape[axis]], Order::C, |free: &mut [Bool]| {
        free.fill(true.into());
        taken.iter().try_for_each(|&index| resolve_index(index, axis, shape).map(|at| free[at] = false.into()))
    })?;
    flatnonzero(&free)?.to_vec()
}

/// Here rank 0 does not count as a vector.
fn edited_axis(arr: &Array, axis: Option<i32>) -> Result<(Array, usize)> {
    axis.map(|axis| resolve_axis(axis.into(), arr.rank())).transpose()?;
    along(arr, axis)
}

fn as_mask(obj: Operand<'_>) -> Option<&Array> {
    match obj {
        Operand::Array(mask) if mask.dtype() == DType::Bool => Some(mask),
        _ => None,
    }
}

/// Without the slices along `axis` that `obj` lists or marks.
pub fn delete(arr: &Array, obj: Operand<'_>, axis: Option<i32>) -> Result<Array> {
    let (arr, axis) = edited_axis(arr, axis)?;
    let kept = match as_mask(obj) {
        Some(mask) => {
            let extent = arr.shape()[axis];
            ensure!(mask.shape() == [extent], Argument, "the mask {:?} is not a vector of {extent}.", mask.shape());
            flatnonzero(&ops::unary(UnaryOp::Not, mask, DType::Bool)?)?.to_vec()?
        }
        None => other_indices(arr.shape(), axis, &integers("obj", obj)?.to_vec()?)?,
    };
    Selection::along(&arr, axis as i64, &kept, &[kept.len()])?.take(&arr)
}

/// With `values` before the slices along `axis` that `obj` lists or marks.
pub fn insert(arr: &Array, obj: Operand<'_>, values: Operand<'_>, axis: Option<i32>) -> Result<Array> {
    let (arr, axis) = edited_axis(arr, axis)?;
    let (extent, mut values) = (arr.shape()[axis] as i64, array_as(values, arr.dtype())?);
    let mut places = match as_mask(obj) {
        Some(mask) if mask.rank() == 1 => flatnonzero(mask)?.to_vec()?,
        _ => integer_list("obj", obj)?,
    };
    for place in &mut places {
        ensure!(
            (-extent..=extent).contains(place),
            Argument,
            "index {place} is outside axis {axis} of the shape {:?}. Use -{extent} to {extent}.",
            arr.shape()
        );
        *place += if *place < 0 { extent } else { 0 };
    }
    let mut shape = Dims::from_slice(arr.shape());
    if let [place] = places[..] {
        // One place takes any number of slices. After a bare number, they lie along the first axis of the values.
        let is_number = !matches!(obj, Operand::Array(obj) if obj.rank() == 1);
        let slices = at_least(&values, arr.rank())?;
        values = values.view(if is_number { slices.move_axis(0, axis as i64)? } else { slices })?;
        shape[axis] = values.shape()[axis];
        let part = |start, count| arr.view(arr.narrow(axis as i64, start, count)?);
        return concat(&[part(0, place)?, fitted(&values, &shape)?, part(place, extent - place)?], axis as i64);
    }
    shape[axis] += places.len();
    let result = Array::unfilled(arr.dtype(), &shape, Order::C)?;
    let mut sequence = Vec::from_iter(0..places.len());
    sequence.sort_by_key(|&at| places[at]);
    (0..).zip(sequence).for_each(|(earlier, at)| places[at] += earlier);
    for (indices, source) in [(&other_indices(&shape, axis, &places)?, &arr), (&places, &values)] {
        let selection = Selection::along(&result, axis as i64, indices, &[indices.len()])?;
        selection.scatter(&result, ScatterOp::Assign, &fitted(source, selection.shape())?)?;
    }
    Ok(result)
}
