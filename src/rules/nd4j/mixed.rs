//! Element-wise arithmetic whose operands and result differ in type.

use super::digits::{misfit, unless_narrowing, widest};
use crate::DType::{Bool, Double, Long, Uint64};
use crate::ops::BinaryOp::{self, *};
use crate::ops::{self, Exact, Term, Typing, UnaryOp};
use crate::walk::Program;
use crate::{Array, DType, Error, Result, Scalar};

fn array_types(terms: [Term; 2]) -> impl Iterator<Item = DType> {
    terms.into_iter().filter(|term| matches!(term, Term::Slot(_))).map(Term::dtype)
}

fn integer(value: i64) -> Term {
    Term::Number(Scalar::Int(value), Long)
}

/// Whether a result can have many more digits than the operands.
fn multiplies(op: BinaryOp) -> bool {
    matches!(op, Mul | Pow | SquaredDifference)
}

/// Adds `value`, which fails with `refusal` wherever `holds` is zero.
fn required(program: &mut Program<'_>, value: Term, holds: Term, refusal: fn(DType) -> Error) -> Result<Term> {
    let (value, holds) = (program.slot_as(value, value.dtype())?, program.slot_as(holds, value.dtype())?);
    program.require(value, holds, refusal).map(Term::Slot)
}

/// Adds `op` for a new array of `dtype`. Integers wrap only in a type that holds both operands.
pub(super) fn for_new_array(program: &mut Program<'_>, op: BinaryOp, a: Term, b: Term, dtype: DType) -> Result<Term> {
    unless_narrowing(dtype, array_types([a, b]))?;
    if !dtype.is_integer() || !op.has_exact_form() || array_types([a, b]).all(|operand| dtype.holds(operand)) {
        let result = program.binary(op, a, b, dtype)?;
        return without_fractions(program, op, a, b, result);
    }
    let (result, fits) = if multiplies(op) || a.dtype() == Uint64 || b.dtype() == Uint64 {
        let wrapped = program.exact(op, a, b, Exact::Wrapped)?;
        (program.cast(wrapped, dtype)?, program.exact(op, a, b, Exact::Fit(dtype))?)
    } else {
        let (a, b) = (program.cast(a, Long)?, program.cast(b, Long)?);
        let wide = program.binary(op, a, b, Long)?;
        let result = program.cast(wide, dtype)?;
        (result, program.binary(Eq, result, wide, Bool)?)
    };
    let result = required(program, result, fits, misfit)?;
    without_fractions(program, op, a, b, result)
}

/// Adds `op`, whose own type is `dtype`, for an array of `target`: with all the digits that the target can take.
pub(super) fn for_target(
    program: &mut Program<'_>,
    op: BinaryOp,
    [a, b]: [Term; 2],
    dtype: DType,
    target: DType,
) -> Result<Term> {
    let is_past_long = |term: Term| term.dtype().width() == 8 && matches!(term, Term::Slot(_));
    let result = if dtype.is_float() {
        program.binary(op, a, b, if target.is_float() { dtype.common(target) } else { dtype })?
    } else if dtype == Bool || !op.has_exact_form() {
        program.binary(op, a, b, dtype)?
    } else if target.is_float() && op == Pow {
        program.binary(op, a, b, Double)?
    } else if target.is_float() && (multiplies(op) || is_past_long(a) || is_past_long(b)) {
        program.exact(op, a, b, Exact::Rounded)?
    } else {
        match array_types([a, b]).fold(dtype, DType::common) {
            Double => program.exact(op, a, b, Exact::Wrapped)?,
            both if target.is_float() || both.common(target) == Double => {
                in_one_type(program, op, [a, b], widest(both))?
            }
            both if both.holds(target) && dtype == target => program.binary(op, a, b, dtype)?,
            both => in_one_type(program, op, [a, b], both.common(target))?,
        }
    };
    without_fractions(program, op, a, b, result)
}

fn in_one_type(program: &mut Program<'_>, op: BinaryOp, terms: [Term; 2], dtype: DType) -> Result<Term> {
    let [a, b] = terms.map(|term| if let Term::Slot(_) = term { program.cast(term, dtype) } else { Ok(term) });
    program.binary(op, a?, b?, dtype)
}

/// The type of a unary op whose own is `dtype`, for an array of `target`.
pub(super) fn unary_type_for(op: UnaryOp, dtype: DType, target: DType) -> DType {
    match dtype {
        _ if dtype == Bool || op.typing() == Typing::Bitwise => dtype,
        _ if dtype.is_float() == target.is_float() => {
            if target.holds(dtype) {
                target
            } else {
                dtype
            }
        }
        _ if matches!(op, UnaryOp::Square | UnaryOp::Cube | UnaryOp::Abs) && target.is_float() => Double,
        _ => widest(dtype),
    }
}

/// Refuses an integer power that is a fraction.
fn without_fractions(program: &mut Program<'_>, op: BinaryOp, base: Term, exponent: Term, power: Term) -> Result<Term> {
    let may_be_negative = match exponent {
        Term::Number(value, _) => value.integer().is_some_and(i128::is_negative),
        Term::Slot(slot) => slot.dtype.is_signed(),
    };
    if op != Pow || power.dtype().is_float() || !may_be_negative {
        return Ok(power);
    }
    let mut is_whole = program.binary(Gte, exponent, integer(0), Bool)?;
    for unit in [1, -1] {
        let is_unit = program.binary(Eq, base, integer(unit), Bool)?;
        is_whole = program.binary(Or, is_whole, is_unit, Bool)?;
    }
    required(program, power, is_whole, |dtype| {
        error!(
            Arithmetic,
            "an integer to a negative power is a fraction, which {dtype} cannot hold. Give a floating-point exponent, \
             as in Transforms.pow(x, -1.0), or use castTo first."
        )
    })
}

/// Adds a choice for a new array of `dtype`. An integer that is chosen and does not fit is refused.
pub(super) fn choice(program: &mut Program<'_>, mask: Term, yes: Term, no: Term, dtype: DType) -> Result<Term> {
    let chosen = program.select(mask, yes, no, unless_narrowing(dtype, array_types([yes, no]))?)?;
    if !dtype.is_integer() || array_types([yes, no]).all(|operand| dtype.holds(operand)) {
        return Ok(chosen);
    }
    let (is_yes, is_no) = (program.binary(Eq, chosen, yes, Bool)?, program.binary(Eq, chosen, no, Bool)?);
    let fits = program.select(mask, is_yes, is_no, Bool)?;
    required(program, chosen, fits, misfit)
}

/// Whether `whole`, the result of `op` on the integers `a` and the floats `b` truncated, lost nothing by that.
pub(super) fn survives_truncation(op: BinaryOp, a: &Array, b: &Array, whole: &Array) -> Result<bool> {
    let truth = ops::binary(op, a, b, Double)?;
    let mut program = Program::default();
    let [a, b, whole, truth] = [a, b, whole, &truth].map(|array| program.operand(array.into()));
    let (a, b, whole, truth) = (a?, b?, whole?, truth?);
    let mut is_right = program.binary(Eq, whole, truth, Bool)?;
    // Past 2^53 DOUBLE is no judge. There, and for a remainder, whose sign has a rule of its own, exact integers are.
    if op.has_exact_form() && !matches!(op, Div | Rdiv) {
        let truncated = program.cast(b, a.dtype())?;
        let (is_whole, fits) =
            (program.binary(Eq, truncated, b, Bool)?, program.exact(op, a, truncated, Exact::Fit(a.dtype()))?);
        let is_exact = program.binary(And, is_whole, fits, Bool)?;
        is_right = program.binary(Or, is_right, is_exact, Bool)?;
    }
    let all = super::reductions::reduce_term(&mut program, ops::ReduceOp::All, is_right, &[], false)?;
    Ok(all.item()? == Scalar::Int(1))
}
