//! Several arrays as one.

use super::{part, resized};
use crate::layout::{Dims, resolve_axis};
use crate::ops::{BinaryOp, binary_into};
use crate::walk::threads;
use crate::{Array, DType, Order, Result, Scalar};

/// Below this many elements in each run, the walker's strided loop beats `memcpy`.
const SHORT_RUN: usize = 8;

fn first(parts: &[Array]) -> Result<&Array> {
    parts.first().ok_or_else(|| error!(Argument, "no array was given. Give at least one."))
}

fn common_type<'a>(parts: impl IntoIterator<Item = &'a Array>) -> DType {
    parts.into_iter().fold(DType::Bool, |dtype, part| dtype.common(part.dtype()))
}

fn with_shapes(parts: &[Array], shape: impl Fn(&Array) -> Dims) -> Result<Vec<Array>> {
    let reshaped = |part: &Array| match shape(part) {
        shape if *shape == *part.shape() => Ok(part.clone()),
        shape => part.reshaped(&shape, Order::C),
    };
    parts.iter().map(reshaped).collect()
}

/// A new array of `parts` end to end along `axis`, in the first one's order and the narrowest type that holds them all.
///
/// Rank 0 counts as `[1]`, and the shape `[0]` is left out, since ND4J's programs start a pile from `empty()`.
pub fn concat(parts: &[Array], axis: i64) -> Result<Array> {
    if parts.iter().any(|part| part.rank() == 0) {
        let at_least_rank_1 = |part: &Array| Dims::from_slice(if part.rank() == 0 { &[1] } else { part.shape() });
        return concat(&with_shapes(parts, at_least_rank_1)?, axis);
    }
    let kept: Vec<&Array> = parts.iter().filter(|part| part.shape() != [0]).collect();
    let Some(&model) = kept.first() else { return first(parts)?.dup(Order::C) };
    let axis = resolve_axis(axis, model.rank())?;
    for part in &kept {
        ensure!(
            part.rank() == model.rank() && (0..part.rank()).all(|i| i == axis || part.shape()[i] == model.shape()[i]),
            Argument,
            "the shape {:?} does not join {:?} along axis {axis}: every other size must be equal.",
            part.shape(),
            model.shape()
        );
    }
    let extent = kept.iter().fold(0usize, |sum, part| sum.saturating_add(part.shape()[axis]));
    let (shape, dtype) = (resized(model.shape(), axis, extent)?, common_type(kept.iter().copied()));
    let order = if model.rank() > 1 { model.order() } else { Order::C };
    let mut joined = Array::unfilled(dtype, &shape, order)?;
    let row_len: usize = (if order == Order::C { &shape[axis..] } else { &shape[..=axis] }).iter().product();
    if joined.is_empty() {
        return Ok(joined);
    }
    if (row_len == joined.len() || row_len >= SHORT_RUN * kept.len())
        && kept.iter().all(|part| part.dtype() == dtype && part.is_dense(order))
    {
        let rows = joined.len() / row_len;
        interleave(&kept, rows, joined.storage_mut())?;
        return Ok(joined);
    }
    let mut start = 0;
    for source in kept {
        part(&joined, axis, start, source.shape()[axis])?.assign(source)?;
        start += source.shape()[axis];
    }
    Ok(joined)
}

/// Writes one of the `rows` of each dense part in turn. Threads share the bytes, however they fall into parts.
fn interleave(parts: &[&Array], rows: usize, out: &mut [u8]) -> Result<()> {
    const GRAIN: usize = 1 << 17;
    let held = parts.iter().map(|part| part.span_values::<u8>()).collect::<Result<Vec<_>>>()?;
    let sources: Vec<(&[u8], usize)> = held.iter().map(|bytes| (&**bytes, bytes.len() / rows)).collect();
    let row_bytes = out.len() / rows;
    let copy = |start: usize, mut out: &mut [u8]| {
        let (mut row, mut skipped) = (start / row_bytes, start % row_bytes);
        while !out.is_empty() {
            for &(source, run) in &sources {
                let passed = skipped.min(run);
                let taken = out.len().min(run - passed);
                let (head, rest) = out.split_at_mut(taken);
                head.copy_from_slice(&source[row * run + passed..][..taken]);
                (out, skipped) = (rest, skipped - passed);
            }
            row += 1;
        }
    };
    if out.len() < 4 * threads::PARALLEL_WORK {
        copy(0, out);
    } else {
        let chunk = out.len().div_ceil(4 * threads::count()).next_multiple_of(GRAIN);
        threads::for_each_chunk(out, chunk, |number, out| copy(number * chunk, out));
    }
    Ok(())
}

fn check_same_shapes(parts: &[Array]) -> Result<&Array> {
    let model = first(parts)?;
    match parts.iter().find(|part| part.shape() != model.shape()) {
        Some(odd) => fail!(Argument, "the shapes {:?} and {:?} differ. All must be equal.", model.shape(), odd.shape()),
        None => Ok(model),
    }
}

/// A new array of `parts`, all of one shape, along a new `axis`.
pub fn stack(parts: &[Array], axis: i64) -> Result<Array> {
    let mut shape = Dims::from_slice(check_same_shapes(parts)?.shape());
    let axis = resolve_axis(axis, shape.len() + 1)?;
    shape.insert(axis, 1);
    concat(&with_shapes(parts, |_| shape.clone())?, axis as i64)
}

/// [`concat`] along the first axis, with rank 1 as one row.
pub fn vstack(parts: &[Array]) -> Result<Array> {
    let as_rows = |part: &Array| match part.shape() {
        [] | [(1..)] => Dims::from_slice(&[1, part.len()]),
        shape => Dims::from_slice(shape),
    };
    concat(&with_shapes(parts, as_rows)?, 0)
}

/// [`concat`] along the second axis, or the only one.
pub fn hstack(parts: &[Array]) -> Result<Array> {
    concat(parts, parts.iter().any(|part| part.rank() > 1).into())
}

/// A new array of rank 1 with the elements of each part, counted in `order`.
pub fn flatten(parts: &[Array], order: Order) -> Result<Array> {
    concat(&parts.iter().map(|part| part.reshaped(&[part.len()], order)).collect::<Result<Vec<_>>>()?, 0)
}

/// A new column of the elements of `parts`, and a one after them.
pub fn append_bias(mut parts: Vec<Array>) -> Result<Array> {
    parts.push(Array::full(first(&parts)?.dtype(), &[1], Order::C, Scalar::Int(1))?);
    let flat = flatten(&parts, Order::C)?;
    flat.reshaped(&[flat.len(), 1], Order::C)
}

/// The sum of `parts`, all of one shape, as a new array.
pub fn accumulate(parts: &[Array]) -> Result<Array> {
    let model = check_same_shapes(parts)?;
    let sum = model.copy_as(common_type(parts).numeric(), model.order())?;
    parts[1..].iter().try_for_each(|part| binary_into(BinaryOp::Add, &sum, part, &sum))?;
    Ok(sum)
}
