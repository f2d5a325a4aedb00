//! Reductions, and what a list of axes stands for.

use super::types::reduce_type;
use crate::layout::{AxisSet, Dims};
use crate::ops::{Core, NanRank, ReduceOp, Reduction, Term};
use crate::walk::Program;
use crate::{Array, DType, Result, Scalar};

/// A caller's axes. None at all, or the marker `Integer.MAX_VALUE`, means every axis. Rank 0 takes axis 0 for that too.
#[inline]
pub fn resolve_axes(axes: &[i64], rank: usize) -> Result<AxisSet> {
    if axes.is_empty() || axes == [i64::from(i32::MAX)] || (rank == 0 && axes == [0]) {
        return Ok(AxisSet::all(rank));
    }
    AxisSet::resolve(axes, rank)
}

/// A shape without its extents of 1, which ND4J overlooks in many places.
pub(super) fn significant(shape: &[usize]) -> Dims {
    shape.iter().copied().filter(|&extent| extent != 1).collect()
}

/// A search for an extreme passes over NaN but at index 0, and a single value has the variance 0.
#[inline]
pub(super) fn reduction(op: ReduceOp, x: DType, axes: AxisSet, keep_dims: bool) -> Reduction {
    let plain = Reduction::new(op, axes, keep_dims, reduce_type(op, x));
    Reduction { nan: NanRank::WinsOnlyFirst, least_divisor: 1.0, ..plain }
}

/// A new c-order array of `op` along `axes`.
pub fn reduce(op: ReduceOp, x: &Array, axes: &[i64], keep_dims: bool) -> Result<Array> {
    reduction(op, x.dtype(), resolve_axes(axes, x.rank())?, keep_dims).of(x)
}

/// [`reduce`] for a norm or a deviation, which keeps the one axis of extent 1 of a row or a column.
pub fn reduce_spread(op: ReduceOp, x: &Array, axes: &[i64], keep_dims: bool) -> Result<Array> {
    let along = resolve_axes(axes, x.rank())?;
    let across_line = axes.len() == 1 && x.rank() == 2 && x.len() > 1 && along.count(x.shape()) == 1;
    reduction(op, x.dtype(), along, keep_dims || across_line).of(x)
}

/// [`reduce`] on the values of a program's `term`.
pub fn reduce_term(program: &mut Program<'_>, op: ReduceOp, term: Term, axes: &[i64], keep: bool) -> Result<Array> {
    reduction(op, term.dtype(), resolve_axes(axes, program.shape().len())?, keep).of_term(program, term)
}

/// `op` over all elements, never narrowed: integers are summed as LONG, and multiplied and averaged as DOUBLE.
pub fn reduce_to_number(op: ReduceOp, x: &Array) -> Result<Scalar> {
    let recipe = op.recipe();
    let read_as = match x.dtype() {
        own if own.is_float() => own,
        _ if recipe.core == Core::Product => DType::Double,
        own if own.is_integer() && own.width() < 8 && (recipe.core == Core::Sum || !recipe.before.is_empty()) => {
            DType::Long
        }
        own => own,
    };
    reduction(op, read_as, AxisSet::all(x.rank()), false).to_number(x, read_as)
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
    let reduced = reduce_term(&mut program, op, values, axes, keep_dims)?;
    if significant(reduced.shape()) == significant(target.shape()) {
        target.assign(&reduced)
    } else {
        target.store(&reduced)
    }
}
