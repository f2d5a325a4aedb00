//! The rows of the element-wise tables, in NumPy's types.

use super::types::{fraction_type, function_type, promote, weak_type};
use crate::layout::AxisSet;
use crate::ops::{BinaryOp, Operand, ReduceOp, Reduction, Term, Typing, UnaryOp};
use crate::walk::Program;
use crate::{Array, DType, Element, Result, Scalar};

/// The type of values of a program together, of which numbers count only by their kind.
pub(super) fn type_of(terms: &[Term]) -> DType {
    weak_type(terms.iter().map(|term| (term.dtype(), matches!(term, Term::Number(..)))))
}

/// The type of a function such as `hypot`: two integer arrays each take their own float type first.
pub(super) fn function_type_of(a: Term, b: Term) -> DType {
    match (type_of(&[a, b]), a, b) {
        (common, Term::Slot(a), Term::Slot(b)) if !common.is_float() => {
            promote(function_type(a.dtype), function_type(b.dtype))
        }
        (common, ..) => function_type(common),
    }
}

/// BOOL counts as BYTE in arithmetic that has no meaning for truths.
pub(super) fn counted(dtype: DType) -> DType {
    if dtype == DType::Bool { DType::Byte } else { dtype }
}

pub(super) fn refuse_bool(dtype: DType) -> Result<DType> {
    ensure!(
        dtype != DType::Bool,
        Argument,
        "this is not defined for BOOL. Use a logical function such as logicalXor, or astype first."
    );
    Ok(dtype)
}

pub(super) fn need_integers(dtype: DType) -> Result<DType> {
    ensure!(
        !dtype.is_float(),
        Argument,
        "this needs an integer type, and the operands make {dtype}. Use astype first."
    );
    Ok(dtype)
}

/// A new array of what `build` makes of `operands`, in one pass.
pub(super) fn fused<'a, const N: usize>(
    operands: [Operand<'a>; N],
    build: impl FnOnce(&mut Program<'a>, [Term; N]) -> Result<Term>,
) -> Result<Array> {
    let (mut program, mut terms) = (Program::default(), [Term::from(0.0); N]);
    for (term, operand) in terms.iter_mut().zip(operands) {
        *term = program.operand(operand)?;
    }
    let result = build(&mut program, terms)?;
    program.to_array(result)
}

/// Adds `op` on `x`.
pub(super) fn unary_step(program: &mut Program<'_>, op: UnaryOp, x: Term) -> Result<Term> {
    let dtype = match (op, op.typing()) {
        (UnaryOp::Abs | UnaryOp::Floor | UnaryOp::Ceil | UnaryOp::Trunc, _) if x.dtype() == DType::Bool => {
            return Ok(x);
        }
        (UnaryOp::Neg | UnaryOp::Sign, _) => refuse_bool(x.dtype())?,
        (_, Typing::Predicate | Typing::Logical) => DType::Bool,
        (_, Typing::Real) => function_type(x.dtype()),
        _ => counted(x.dtype()),
    };
    program.unary(op, x, dtype)
}

/// Adds `op` on `a` and `b`.
pub(super) fn binary_step(program: &mut Program<'_>, op: BinaryOp, a: Term, b: Term) -> Result<Term> {
    use BinaryOp::*;
    let common = type_of(&[a, b]);
    let op = match op {
        _ if common != DType::Bool => op,
        Add | Max | Fmax | BitwiseOr => Or,
        Mul | Min | Fmin | BitwiseAnd => And,
        BitwiseXor => Xor,
        Sub | Gcd | Lcm => refuse_bool(common).map(|_| op)?,
        _ => op,
    };
    let dtype = match op.typing() {
        // Integers compare by their exact values, whatever their types.
        Typing::Predicate if !a.dtype().is_float() && !b.dtype().is_float() => {
            return program.binary(op, a, b, DType::Bool);
        }
        Typing::Logical => DType::Bool,
        Typing::Real => function_type_of(a, b),
        Typing::Bitwise => need_integers(counted(common))?,
        _ if op == Div => fraction_type(common),
        _ => counted(common),
    };
    program.binary_in(op, a, b, dtype)
}

/// A new array of `op` on each element.
pub fn unary(op: UnaryOp, x: &Array) -> Result<Array> {
    fused([x.into()], |program, [x]| unary_step(program, op, x))
}

/// A new array of `op` on each pair of elements, broadcasting.
pub fn binary(op: BinaryOp, a: Operand<'_>, b: Operand<'_>) -> Result<Array> {
    fused([a, b], |program, [base, exponent]| {
        if op == BinaryOp::Pow {
            if let (Term::Slot(slot), Term::Number(Scalar::Float(0.5), _)) = (base, exponent) {
                return program.unary(UnaryOp::Sqrt, base, fraction_type(slot.dtype));
            }
            let has_powers = type_of(&[base, exponent]).is_integer() && !program.shape().contains(&0);
            ensure!(
                !(has_powers && has_negative(b)?),
                Argument,
                "an integer has no negative integer power. Cast the base to a floating-point type first."
            );
        }
        binary_step(program, op, base, exponent)
    })
}

pub(super) fn has_negative(x: Operand<'_>) -> Result<bool> {
    let least = match x {
        Operand::Number(value, _) => value,
        Operand::Array(x) if x.is_empty() || !x.dtype().is_signed() => return Ok(false),
        Operand::Array(x) => whole(ReduceOp::Min, x, x.dtype())?,
    };
    Ok(f64::from_scalar(least) < 0.0)
}

/// The one result of `op` over all of `x`.
pub(super) fn whole(op: ReduceOp, x: &Array, dtype: DType) -> Result<Scalar> {
    Reduction::new(op, AxisSet::all(x.rank()), false, dtype).of(x)?.item()
}
