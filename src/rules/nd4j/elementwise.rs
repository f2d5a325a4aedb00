//! Element-wise ops and assignment, and the ways in which ND4J lays one operand along another.

use super::mixed;
use super::reductions::{resolve_axes, significant};
use super::types::{family_type, select_type};
use crate::layout::{AxisSet, Dims};
use crate::ops::{self, BinaryOp, Operand, Term, Typing, UnaryOp};
use crate::walk::Program;
use crate::{Array, DType, Element, Error, ErrorKind, Order, Result};

/// Adds `op` on `x` to a program.
#[inline]
pub fn unary_term(program: &mut Program<'_>, op: UnaryOp, x: Term) -> Result<Term> {
    program.unary(op, x, family_type(op.typing(), x, x))
}

/// Adds `op` on `a` and `b` to a program.
#[inline]
pub fn binary_term(program: &mut Program<'_>, op: BinaryOp, a: Term, b: Term) -> Result<Term> {
    let dtype = family_type(op.typing(), a, b);
    if is_plain(op, a, b, dtype) {
        program.binary(op, a, b, dtype)
    } else {
        mixed::for_new_array(program, op, a, b, dtype)
    }
}

/// Whether every array has the result's type, and no result can be a fraction that it does not hold.
#[inline]
fn is_plain(op: BinaryOp, a: Term, b: Term, dtype: DType) -> bool {
    let has_type = |term: Term| term.dtype() == dtype || matches!(term, Term::Number(..));
    has_type(a) && has_type(b) && (op != BinaryOp::Pow || dtype.is_float())
}

/// [`unary_term`] for the last step before an array of `target` is written.
#[inline]
pub(super) fn unary_term_for(program: &mut Program<'_>, op: UnaryOp, x: Term, target: DType) -> Result<Term> {
    let dtype = family_type(op.typing(), x, x);
    program.unary(op, x, if dtype == target { dtype } else { mixed::unary_type_for(op, dtype, target) })
}

/// [`binary_term`] for the last step before an array of `target` is written.
#[inline]
pub(super) fn binary_term_for(
    program: &mut Program<'_>,
    op: BinaryOp,
    a: Term,
    b: Term,
    target: DType,
) -> Result<Term> {
    let dtype = family_type(op.typing(), a, b);
    if dtype == target && is_plain(op, a, b, dtype) {
        program.binary(op, a, b, dtype)
    } else {
        mixed::for_target(program, op, [a, b], dtype, target)
    }
}

/// A new array of `op` on each element.
pub fn unary(op: UnaryOp, x: &Array) -> Result<Array> {
    ops::unary(op, x, family_type(op.typing(), x.dtype(), x.dtype()))
}

/// Writes `op` on each element to `target`, which may be `x`.
pub fn unary_into(op: UnaryOp, x: &Array, target: &Array) -> Result<()> {
    let mut program = Program::default();
    let x = program.operand(x.into())?;
    let result = unary_term_for(&mut program, op, x, target.dtype())?;
    store(&mut program, op.typing(), result, target)
}

/// A new array of `op` on each pair of elements, broadcasting.
pub fn binary<'a>(op: BinaryOp, a: impl Into<Operand<'a>>, b: impl Into<Operand<'a>>) -> Result<Array> {
    let mut program = Program::default();
    let result = binary_of(&mut program, op, a.into(), b.into())?;
    program.to_array(result)
}

/// [`binary`] for the functions that make their result in `order`, if one is given, and not in that of `a`.
///
/// With `left_wins`, an integer `a` keeps its type even beside a float array, if truncating that changes no result.
pub fn binary_with(op: BinaryOp, a: &Array, b: Operand<'_>, left_wins: bool, order: Option<Order>) -> Result<Array> {
    if let Operand::Array(b) = b
        && left_wins
        && a.dtype().is_integer()
        && b.dtype().is_float()
    {
        match binary_with(op, a, (&b.cast(a.dtype())?).into(), false, order) {
            Ok(whole) if mixed::survives_truncation(op, a, b, &whole)? => return Ok(whole),
            Err(error) if error.kind() != ErrorKind::Arithmetic => return Err(error),
            _ => {}
        }
    }
    let mut program = Program::default();
    let result = binary_of(&mut program, op, a.into(), b)?;
    let result = program.slot_as(result, result.dtype())?;
    program.evaluate_in(result, order.unwrap_or(a.order()))
}

/// Writes `op` on each pair of elements to `target`, which may be an operand.
pub fn binary_into<'a>(
    op: BinaryOp,
    a: impl Into<Operand<'a>>,
    b: impl Into<Operand<'a>>,
    target: &Array,
) -> Result<()> {
    let mut program = Program::default();
    let (a, b) = operands(&mut program, op, a.into(), b.into())?;
    let result = binary_term_for(&mut program, op, a, b, target.dtype())?;
    store(&mut program, op.typing(), result, target)
}

fn binary_of<'a>(program: &mut Program<'a>, op: BinaryOp, a: Operand<'a>, b: Operand<'a>) -> Result<Term> {
    let (a, b) = operands(program, op, a, b)?;
    binary_term(program, op, a, b)
}

#[inline]
fn operands<'a>(program: &mut Program<'a>, op: BinaryOp, a: Operand<'a>, b: Operand<'a>) -> Result<(Term, Term)> {
    // A comparison refuses shapes that do not broadcast with another class of exception.
    let reclassify = |error: Error| match op.typing() {
        Typing::Predicate => error.with_kind(ErrorKind::Argument),
        _ => error,
    };
    Ok((program.operand(a)?, program.operand(b).map_err(reclassify)?))
}

/// Arithmetic is truncated to fit an integer target, but a float function is refused.
#[inline]
fn store(program: &mut Program<'_>, family: Typing, term: Term, target: &Array) -> Result<()> {
    if family == Typing::Real {
        check_holds_fractions(target)?;
    }
    program.store(term, target)
}

/// Refuses to write the results of a float function to integers.
#[inline]
pub fn check_holds_fractions(target: &Array) -> Result<()> {
    ensure!(
        target.dtype().is_float(),
        Argument,
        "the results are fractions, which a {} array cannot hold. Use the form that returns a new array.",
        target.dtype()
    );
    Ok(())
}

/// A new array that has `yes` where `mask` is not zero and `no` elsewhere, broadcasting.
pub fn select(mask: &Array, yes: Operand<'_>, no: Operand<'_>) -> Result<Array> {
    let mut program = Program::default();
    let (yes, no, mask) = (program.operand(yes)?, program.operand(no)?, program.operand(mask.into())?);
    let chosen = mixed::choice(&mut program, mask, yes, no, select_type(yes, no))?;
    program.to_array(chosen)
}

/// A new array of the values limited to `low..=high`. NaN stays.
pub fn clip(x: &Array, low: Operand<'_>, high: Operand<'_>) -> Result<Array> {
    if let (Operand::Number(low, _), Operand::Number(high, _)) = (low, high) {
        ensure!(f64::from_scalar(low) <= f64::from_scalar(high), Argument, "no value lies from {low} to {high}.");
    }
    let mut program = Program::default();
    let raised = binary_of(&mut program, BinaryOp::Max, x.into(), low)?;
    let high = program.operand(high)?;
    let clipped = binary_term(&mut program, BinaryOp::Min, raised, high)?;
    program.to_array(clipped)
}

/// Like [`Array::assign`], but any source of the target's length fits, read in c order.
pub fn assign(target: &Array, source: &Array) -> Result<()> {
    if source.len() == target.len() && source.shape() != target.shape() {
        return target.assign(&source.reshaped(target.shape(), Order::C)?);
    }
    target.assign(source)
}

/// The view of `vector` that broadcasts to every row of `matrix`, or to every column if `columns` is set.
pub fn along_vector(matrix: &Array, vector: &Array, columns: bool) -> Result<Array> {
    if vector.len() == 1 {
        return vector.reshaped(&[], Order::C);
    }
    let (line, len) = match (matrix.shape(), columns) {
        (&[rows, _], true) => ("column", rows),
        (&[len], _) => (if columns { "column" } else { "row" }, len),
        (&[_, len], false) => ("row", len),
        (shape, _) => fail!(
            State,
            "the shape {shape:?} is not a matrix. At rank {}, broadcast with the plain operation.",
            shape.len()
        ),
    };
    let upright = if columns { [len, 1] } else { [1, len] };
    ensure!(
        vector.shape() == [len] || vector.shape() == upright,
        State,
        "a {line} vector for the shape {:?} has the shape [{len}] or {upright:?}, not {:?}.",
        matrix.shape(),
        vector.shape()
    );
    if matrix.rank() == 2 { vector.reshaped(&upright, Order::C) } else { vector.reshaped(&[len], Order::C) }
}

/// The view of `part` that lies along `axes` of `whole`, ascending, and broadcasts over the others.
pub fn along_axes(whole: &Array, part: &Array, axes: &[i64]) -> Result<Array> {
    let shape = shape_along(whole, resolve_axes(axes, whole.rank())?);
    ensure!(
        significant(&shape) == significant(part.shape()),
        State,
        "the shape {:?} does not lie along the axes {axes:?} of {:?}: that takes {shape:?}, with or without its sizes of 1.",
        part.shape(),
        whole.shape()
    );
    part.reshaped(&shape, Order::C)
}

/// The shape of `whole` along `axes`, and 1 elsewhere.
pub(super) fn shape_along(whole: &Array, axes: AxisSet) -> Dims {
    (0..whole.rank()).map(|axis| if axes.contains(axis) { whole.shape()[axis] } else { 1 }).collect()
}
