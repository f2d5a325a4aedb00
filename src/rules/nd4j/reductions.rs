//! Reductions, and what a list of axes stands for.

use super::digits::{CAST_REMEDY, SUM_REMEDY, narrowed, widest, widest_for_products};
use super::types::reduce_type;
use crate::layout::{AxisSet, Dims};
use crate::ops::{Core, NanRank, ReduceOp, ReduceTyping, Reduction, Term, UnaryOp};
use crate::walk::Program;
use crate::{Array, DType, Element, Result, Scalar};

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

/// A new c-order array of `op` along `axes`. An integer result that its type does not hold is refused, but in 64 bits sums and products wrap.
pub fn reduce(op: ReduceOp, x: &Array, axes: &[i64], keep_dims: bool) -> Result<Array> {
    let mut program = Program::default();
    let values = program.operand(x.into())?;
    reduce_term(&mut program, op, values, axes, keep_dims)
}

/// [`reduce`] for a norm or a deviation, which keeps the one axis of extent 1 of a row or a column.
pub fn reduce_spread(op: ReduceOp, x: &Array, axes: &[i64], keep_dims: bool) -> Result<Array> {
    let along = resolve_axes(axes, x.rank())?;
    let across_line = axes.len() == 1 && x.rank() == 2 && x.len() > 1 && along.count(x.shape()) == 1;
    reduction(op, x.dtype(), along, keep_dims || across_line).of(x)
}

/// [`reduce`] on the values of a program's `term`.
pub fn reduce_term(program: &mut Program<'_>, op: ReduceOp, term: Term, axes: &[i64], keep: bool) -> Result<Array> {
    let told = reduction(op, term.dtype(), resolve_axes(axes, program.shape().len())?, keep);
    if !term.dtype().is_integer() {
        return told.of_term(program, term);
    }
    let remedy = match op {
        ReduceOp::Sum => SUM_REMEDY,
        ReduceOp::Prod => "Use prodNumber, Np.prod, or castTo first.",
        _ => CAST_REMEDY,
    };
    narrowed(unwrapped(told, program, term)?, told.dtype, remedy)
}

/// The reduction of integers, in a type in which it wraps only if that of `told` has 64 bits.
fn unwrapped(told: Reduction, program: &mut Program<'_>, mut term: Term) -> Result<Array> {
    let (recipe, own) = (told.op.recipe(), term.dtype());
    if recipe.typing == ReduceTyping::Real {
        return told.of_term(program, term);
    }
    if recipe.before == [UnaryOp::Abs] && own.is_signed() {
        // The lowest integer has its absolute value only in the unsigned type.
        term = program.unary(UnaryOp::Abs, term, own)?;
        term = program.cast(term, with_width!(own.width(), T => T::DTYPE))?;
    }
    let dtype = match recipe.core {
        Core::Sum if told.dtype == own => widest(own),
        Core::Product => widest_for_products(own),
        Core::Max | Core::Min if term.dtype() != own => widest(term.dtype()),
        _ => told.dtype,
    };
    Reduction { dtype, ..told }.of_term(program, term)
}

/// `op` over all elements, never narrowed: integers are summed as LONG, and multiplied and averaged as DOUBLE.
/// A product that LONG holds is exact.
pub fn reduce_to_number(op: ReduceOp, x: &Array) -> Result<Scalar> {
    let (recipe, own) = (op.recipe(), x.dtype());
    let read_as = |dtype| reduction(op, dtype, AxisSet::all(x.rank()), false).to_number(x, dtype);
    match recipe.core {
        _ if own.is_float() => read_as(own),
        Core::Product => {
            let rounded = read_as(DType::Double)?;
            let lost_digits = (2f64.powi(53)..9.223372e18).contains(&f64::from_scalar(rounded).abs());
            if lost_digits { read_as(DType::Long) } else { Ok(rounded) }
        }
        _ if own.is_integer() && recipe.typing == ReduceTyping::Natural => {
            let mut program = Program::default();
            let values = program.operand(x.into())?;
            unwrapped(reduction(op, own, AxisSet::all(x.rank()), false), &mut program, values)?.item()
        }
        _ => read_as(own),
    }
}

/// Writes `op` along `axes` to `target`, whose shape may differ from the result's in extents of 1.
///
/// The result is found with all the digits that the target can take, so a LONG target holds the true sum of INTs.
pub fn reduce_into(op: ReduceOp, x: &Array, axes: &[i64], keep_dims: bool, target: &Array) -> Result<()> {
    let mut program = Program::default();
    let mut values = program.operand(x.into())?;
    if target.dtype().holds(x.dtype()) {
        values = program.cast(values, target.dtype())?;
    }
    let mut told = reduction(op, values.dtype(), resolve_axes(axes, x.rank())?, keep_dims);
    if told.dtype.is_float() && told.dtype != target.dtype() {
        told.dtype = DType::Double;
    }
    let reduced = if values.dtype().is_integer() {
        unwrapped(told, &mut program, values)
    } else {
        told.of_term(&mut program, values)
    }?;
    if significant(reduced.shape()) == significant(target.shape()) {
        target.assign(&reduced)
    } else {
        target.store(&reduced)
    }
}
