//! Running totals and differences.

use super::elements::nan_to_num;
use super::elementwise::binary;
use super::reductions::Nan;
use super::types::{common_type, result_type, total_type};
use crate::layout::{AxisSet, Dims, resolve_axis};
use crate::ops::arrange::concat;
use crate::ops::lanes::{self, Scan, ScanOp};
use crate::ops::{BinaryOp, Operand};
use crate::{Array, DType, Order, Result, Scalar};

/// Running sums or products along `axis`, or else of the flattened array.
pub fn running_total(op: ScanOp, x: &Array, axis: Option<i32>, dtype: Option<DType>, nan: Nan) -> Result<Array> {
    let mut x = if axis.is_none() || x.rank() == 0 { x.reshaped(&[x.len()], Order::C)? } else { x.clone() };
    let axes = AxisSet::resolve(&[axis.unwrap_or(0).into()], x.rank())?;
    let result = dtype.unwrap_or(total_type(x.dtype()));
    if nan.is_skipped_in(&x) {
        if op == ScanOp::Sum && result.holds(x.dtype()) {
            return lanes::running_present_sum(&x, axes, result);
        }
        x = nan_to_num(&x, f64::from(op == ScanOp::Product), Some(f64::INFINITY), Some(f64::NEG_INFINITY))?;
    }
    let x = if dtype.is_some() { x.cast(result)? } else { x };
    lanes::scan(Scan { op, exclusive: false, reverse: false }, &x, axes, result)
}

/// The standard's form, which flattens nothing and may begin with the total of no elements.
pub fn cumulative(op: ScanOp, x: &Array, axis: Option<i32>, dtype: Option<DType>, initial: bool) -> Result<Array> {
    ensure!(axis.is_some() || x.rank() <= 1, Argument, "the shape {:?} has several axes. Give one as axis.", x.shape());
    let totals = running_total(op, x, axis, dtype, Nan::Spreads)?;
    if !initial {
        return Ok(totals);
    }
    let axis = resolve_axis(axis.unwrap_or(0).into(), totals.rank())?;
    let first = Operand::Number(Scalar::Int((op == ScanOp::Product).into()), DType::Long);
    concat(&[&end_piece(first, &totals, axis)?, &totals], axis as i64, totals.dtype(), Order::C)
}

/// The largest value so far along `axis`, or else the smallest.
pub fn running_extreme(x: &Array, axis: i32, largest: bool) -> Result<Array> {
    lanes::running_extreme(x, AxisSet::resolve(&[axis.into()], x.rank())?, largest)
}

/// What is joined to an end of `x`: a single value stands for a whole slice.
fn end_piece(given: Operand<'_>, x: &Array, axis: usize) -> Result<Array> {
    let single = match given {
        Operand::Array(array) if array.rank() > 0 => {
            let agree = |at: usize| at == axis || array.shape()[at] == x.shape()[at];
            ensure!(
                array.rank() == x.rank() && (0..x.rank()).all(agree),
                Shape,
                "the shape {:?} cannot be joined to {:?} along axis {axis}.",
                array.shape(),
                x.shape()
            );
            return Ok(array.clone());
        }
        Operand::Array(array) => array.clone(),
        Operand::Number(value, _) => Array::full(result_type([given]), &[], Order::C, value)?,
    };
    let mut shape = Dims::from_slice(x.shape());
    shape[axis] = 1;
    single.view(single.broadcast_to(&shape)?)
}

/// The differences of neighbours, taken `times` over, after `before` and `after` are joined to `x`.
pub fn diff(
    x: &Array,
    times: i64,
    axis: i32,
    before: Option<Operand<'_>>,
    after: Option<Operand<'_>>,
) -> Result<Array> {
    ensure!(times >= 0, Argument, "n is {times}, and cannot be negative.");
    if times == 0 {
        return Ok(x.clone());
    }
    let along = resolve_axis(axis.into(), x.rank())?;
    let [before, after] = [before, after].map(|end| end.map(|end| end_piece(end, x, along)).transpose());
    let (before, after, axis) = (before?, after?, along as i64);
    let parts: Vec<&Array> = before.iter().chain([x]).chain(&after).collect();
    let dtype = common_type(parts.iter().map(|part| part.dtype()));
    let mut x = if parts.len() == 1 { x.clone() } else { concat(&parts, axis, dtype, Order::C)? };
    let len = x.shape()[along] as i64;
    if times >= len || x.is_empty() {
        let mut shape = Dims::from_slice(x.shape());
        shape[along] = (len - times).max(0) as usize;
        return Array::zeros(dtype, &shape, Order::C);
    }
    let op = if dtype == DType::Bool { BinaryOp::Neq } else { BinaryOp::Sub };
    for left in (len - times..len).rev() {
        let (later, earlier) = (x.view(x.narrow(axis, 1, left)?)?, x.view(x.narrow(axis, 0, left)?)?);
        x = binary(op, (&later).into(), (&earlier).into())?;
    }
    Ok(x)
}
