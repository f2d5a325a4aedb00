//! Combining updates into chosen slices, with the digits that a sum of the same values would keep.

use super::digits::{CAST_REMEDY, narrowed, unless_narrowing};
use crate::buffer::try_vec;
use crate::layout::resolve_axis;
use crate::ops::arrange::{ScatterOp, Selection, index_values};
use crate::ops::{self, UnaryOp};
use crate::{Array, DType, Result};

/// Updates of one element that may be rounded one by one.
const FEW_UPDATES: u32 = 32;

/// Combines `updates` into the slices of `x` at `indices` of `axis`. On an error `x` is unchanged.
///
/// If `x` `is_new`, and so not a target that the caller chose, updates of another type must leave results that it holds.
pub fn scatter_along(
    x: &Array,
    op: ScatterOp,
    updates: &Array,
    axis: i64,
    indices: &Array,
    is_new: bool,
) -> Result<()> {
    let (list, dtype) = (index_values(indices)?, x.dtype());
    let selection = Selection::along(x, axis, &list, indices.shape())?;
    let extent = x.shape()[resolve_axis(axis, x.rank())?];
    if is_new {
        unless_narrowing(dtype, [updates.dtype()])?;
    }
    let wide = match dtype {
        _ if op == ScatterOp::Assign || dtype == DType::Bool => dtype,
        DType::Float if !matches!(op, ScatterOp::Max | ScatterOp::Min) && may_repeat_often(&list) => DType::Double,
        _ if dtype.is_float() && dtype.width() == 2 => DType::Double,
        _ if dtype.is_float() || dtype.holds(updates.dtype()) => dtype,
        _ if updates.dtype().is_float() && (dtype.width() < 8 || has_fractions(updates)?) => DType::Double,
        _ if dtype.width() < 8 && (op == ScatterOp::Multiply || updates.dtype() == DType::Uint64) => DType::Double,
        _ if dtype.width() < 8 => DType::Long,
        _ => dtype,
    };
    if wide == dtype || list.is_empty() {
        return selection.scatter(x, op, updates);
    }
    // Only the slices that change are widened.
    x.check_writable()?;
    let (distinct, places) = compacted(list, extent)?;
    let touched = Selection::along(x, axis, &distinct, &[distinct.len()])?;
    let mut part = touched.take(x)?.cast(wide)?;
    Selection::along(&part, axis, &places, indices.shape())?.scatter(&part, op, updates)?;
    if is_new && dtype.is_integer() {
        let divides = matches!(op, ScatterOp::Divide | ScatterOp::ReverseDivide) && !updates.dtype().is_float();
        ensure!(
            divides || !has_fractions(&part)?,
            Arithmetic,
            "the results have fractions, which an array of {dtype} cannot hold. Use castTo first."
        );
        part = narrowed(part, dtype, CAST_REMEDY)?;
    }
    touched.scatter(x, ScatterOp::Assign, &part)
}

fn has_fractions(x: &Array) -> Result<bool> {
    Ok(x.dtype().is_float() && !super::equality::equal(x, &ops::unary(UnaryOp::Floor, x, x.dtype())?, None)?)
}

/// Counts by the low bits of each index, so it errs only towards yes.
fn may_repeat_often(indices: &[i64]) -> bool {
    if indices.len() <= FEW_UPDATES as usize {
        return false;
    }
    let mut counts = vec![0u8; (indices.len() / 4).next_power_of_two()];
    let mask = counts.len() - 1;
    indices.iter().any(|&index| {
        let count = &mut counts[index as usize & mask];
        *count += 1;
        u32::from(*count) > FEW_UPDATES
    })
}

/// The distinct ones of `indices`, which lie within `extent`, and the place of each index among those.
fn compacted(mut indices: Vec<i64>, extent: usize) -> Result<(Vec<i64>, Vec<i64>)> {
    indices.iter_mut().filter(|index| **index < 0).for_each(|index| *index += extent as i64);
    let mut distinct = Vec::new();
    if extent / 8 <= indices.len() {
        let mut places = try_vec(-1, extent)?;
        for index in &mut indices {
            let place = &mut places[*index as usize];
            if *place < 0 {
                *place = distinct.len() as i64;
                distinct.push(*index);
            }
            *index = *place;
        }
    } else {
        distinct.clone_from(&indices);
        distinct.sort_unstable();
        distinct.dedup();
        indices.iter_mut().for_each(|index| *index = distinct.partition_point(|other| *other < *index) as i64);
    }
    Ok((distinct, indices))
}
