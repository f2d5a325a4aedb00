//! Several arrays as one.

use super::{part, resized};
use crate::layout::{Dims, resolve_axis};
use crate::walk::threads;
use crate::{Array, DType, Order, Result};

/// Below this many elements in each run, the walker's strided loop beats `memcpy`.
const SHORT_RUN: usize = 8;

fn first<T>(parts: &[T]) -> Result<&T> {
    parts.first().ok_or_else(|| error!(Argument, "no array was given. Give at least one."))
}

/// A new array of `parts` end to end along `axis`.
pub fn concat(parts: &[&Array], axis: i64, dtype: DType, order: Order) -> Result<Array> {
    let model = first(parts)?;
    let axis = resolve_axis(axis, model.rank())?;
    for part in parts {
        ensure!(
            part.rank() == model.rank() && (0..part.rank()).all(|i| i == axis || part.shape()[i] == model.shape()[i]),
            Argument,
            "the shape {:?} does not join {:?} along axis {axis}: every other size must be equal.",
            part.shape(),
            model.shape()
        );
    }
    let extent = parts.iter().fold(0usize, |sum, part| sum.saturating_add(part.shape()[axis]));
    let shape = resized(model.shape(), axis, extent)?;
    let mut joined = Array::unfilled(dtype, &shape, order)?;
    let row_len: usize = (if order == Order::C { &shape[axis..] } else { &shape[..=axis] }).iter().product();
    if joined.is_empty() {
        return Ok(joined);
    }
    if (row_len == joined.len() || row_len >= SHORT_RUN * parts.len())
        && parts.iter().all(|part| part.dtype() == dtype && part.is_dense(order))
    {
        let rows = joined.len() / row_len;
        interleave(parts, rows, joined.storage_mut())?;
        return Ok(joined);
    }
    let mut start = 0;
    for source in parts {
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

/// The shape of every one of `parts`.
pub fn common_shape(parts: &[Array]) -> Result<&[usize]> {
    let shape = first(parts)?.shape();
    match parts.iter().find(|part| part.shape() != shape) {
        Some(odd) => fail!(Argument, "the shapes {shape:?} and {:?} differ. All must be equal.", odd.shape()),
        None => Ok(shape),
    }
}

/// A new c-order array of `parts`, all of one shape, along a new `axis`.
pub fn stack(parts: &[Array], axis: i64, dtype: DType) -> Result<Array> {
    let mut shape = Dims::from_slice(common_shape(parts)?);
    let axis = resolve_axis(axis, shape.len() + 1)?;
    shape.insert(axis, 1);
    let parts = parts.iter().map(|part| part.reshaped(&shape, Order::C)).collect::<Result<Vec<_>>>()?;
    concat(&Vec::from_iter(&parts), axis as i64, dtype, Order::C)
}
