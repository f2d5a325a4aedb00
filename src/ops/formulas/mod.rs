//! Operations that are a few element-wise steps and reductions put together.

mod distance;
mod scaling;
mod tables;

pub use distance::{Metric, all_distances, distance, distance_to_number};
pub use scaling::{batch_norm, clip, clip_by_norm, log_sum_exp, normalize_columns, standardize, to_unit_length};
pub use tables::{confusion_matrix, diagonal_part, trace};

use super::{BinaryOp, Operand, ReduceOp, Term};
use crate::layout::{AxisSet, Dims};
use crate::walk::Program;
use crate::{Array, DType, Order, Result};

/// The view of `part` that lies along `axes` of `whole`, ascending, and broadcasts over the others.
pub fn along_axes(whole: &Array, part: &Array, axes: &[i64]) -> Result<Array> {
    let chosen = AxisSet::resolve(axes, whole.rank())?;
    let shape: Dims =
        (0..whole.rank()).map(|axis| if chosen.contains(axis) { whole.shape()[axis] } else { 1 }).collect();
    ensure!(
        significant(&shape) == significant(part.shape()),
        State,
        "the shape {:?} does not lie along the axes {axes:?} of {:?}: that takes {shape:?}, with or without its sizes of 1.",
        part.shape(),
        whole.shape()
    );
    part.reshaped(&shape, Order::C)
}

/// Writes `op` along `axes` to `target`, whose shape may differ from the result's in extents of 1.
///
/// The values are first widened to the target's type, so a LONG target holds the true sum of INTs.
pub fn reduce_into(op: ReduceOp, x: &Array, axes: &[i64], keep_dims: bool, target: &Array) -> Result<()> {
    let mut program = Program::default();
    let mut values = program.operand(x.into())?;
    if target.dtype().holds(x.dtype()) {
        values = program.cast(values, target.dtype())?;
    }
    let reduced = program.reduce(op, values, axes, keep_dims)?;
    if significant(reduced.shape()) == significant(target.shape()) {
        target.assign(&reduced)
    } else {
        target.store(&reduced)
    }
}

fn significant(shape: &[usize]) -> Dims {
    shape.iter().copied().filter(|&extent| extent != 1).collect()
}

/// `x` in the type that float functions are computed in. Results are narrowed once, at the end.
fn widened(x: &Array) -> Result<Array> {
    x.cast(with_float!(x.dtype(), T => <T as crate::Element>::DTYPE))
}

impl<'a> Program<'a> {
    /// Adds `first`, and then each op in turn with its right operand.
    fn chain(&mut self, first: &'a Array, steps: &[(BinaryOp, Operand<'a>)]) -> Result<Term> {
        let first = self.operand(first.into())?;
        steps.iter().try_fold(first, |left, &(op, right)| {
            let right = self.operand(right)?;
            self.binary(op, left, right)
        })
    }
}

/// A new array of `dtype` from a [`chain`](Program::chain), in one pass.
fn chained(first: &Array, steps: &[(BinaryOp, Operand<'_>)], dtype: DType) -> Result<Array> {
    let mut program = Program::default();
    let term = program.chain(first, steps)?;
    let term = program.cast(term, dtype)?;
    program.to_array(term)
}
