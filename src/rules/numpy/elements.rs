//! Functions of each element that are made of several rows of the tables. Each is one pass.

use super::elementwise::{
    binary, binary_step, counted, function_type_of, fused, need_integers, refuse_bool, type_of, unary_step, whole,
};
use super::type_facts::{float_limits, integer_limits};
use super::types::{fraction_type, function_type};
use crate::ops::{BinaryOp, Operand, ReduceOp, Term, UnaryOp};
use crate::{Array, DType, Element, Result, Scalar};

fn integer(value: i64) -> Term {
    Term::Number(Scalar::Int(value), DType::Long)
}

/// A copy of an array of numbers.
pub fn positive(x: &Array) -> Result<Array> {
    x.copy_as(refuse_bool(x.dtype())?, x.order())
}

/// `1 / x` in `x`'s type.
pub fn reciprocal(x: &Array) -> Result<Array> {
    fused([x.into()], |program, [x]| program.binary_in(BinaryOp::Div, integer(1), x, counted(x.dtype())))
}

/// `x * factor` in the type of a function of `x`.
pub fn rescaled(x: &Array, factor: f64) -> Result<Array> {
    crate::ops::binary(BinaryOp::Mul, x, factor, function_type(x.dtype()))
}

/// Each bit flipped.
pub fn invert(x: &Array) -> Result<Array> {
    let ones = Operand::Number(Scalar::Int(-1).cast(need_integers(x.dtype())?), x.dtype());
    binary(BinaryOp::BitwiseXor, x.into(), ones)
}

/// The shift `op`, by which a distance that is negative or past the width shifts every bit out.
pub fn shift(op: BinaryOp, x: Operand<'_>, distance: Operand<'_>) -> Result<Array> {
    fused([x, distance], |program, [x, distance]| {
        let shifted = binary_step(program, op, x, distance)?;
        let dtype = shifted.dtype();
        let bits = 8 * dtype.width() as i64;
        let rest = if op == BinaryOp::BitShiftRight && dtype.is_signed() {
            program.binary_in(op, x, integer(bits - 1), dtype)?
        } else {
            integer(0)
        };
        let is_past = program.binary_in(BinaryOp::BitShiftRight, distance, integer(bits.ilog2().into()), dtype)?;
        program.select(is_past, rest, shifted, dtype)
    })
}

/// The neighbour of `from` on the side of `towards`.
pub fn next_after(from: Operand<'_>, towards: Operand<'_>) -> Result<Array> {
    fused([from, towards], |program, [from, towards]| {
        program.next_after(from, towards, function_type_of(from, towards))
    })
}

/// Rounds to `decimals` places, with halves to even.
pub fn round(x: &Array, decimals: i32) -> Result<Array> {
    use BinaryOp::{Div, Mul};
    if x.dtype().is_integer() && decimals >= 0 {
        return x.dup(x.order());
    }
    fused([x.into()], |program, [x]| {
        if decimals == 0 {
            return unary_step(program, UnaryOp::Rint, x);
        }
        let dtype = fraction_type(refuse_bool(x.dtype())?);
        let scale = Term::from((0..decimals.unsigned_abs().min(400)).fold(1.0, |power, _| power * 10.0));
        let (there, back) = if decimals > 0 { (Mul, Div) } else { (Div, Mul) };
        let scaled = program.binary_in(there, x, scale, dtype)?;
        let nearest = program.unary(UnaryOp::Rint, scaled, dtype)?;
        let rounded = program.binary_in(back, nearest, scale, dtype)?;
        // A scale that overflows would turn a value that needs no rounding, or a zero, into NaN.
        let is_finite = program.unary(UnaryOp::IsFinite, scaled, DType::Bool)?;
        let rounded = program.select(nearest, rounded, nearest, dtype)?;
        let rounded = program.select(is_finite, rounded, x, dtype)?;
        program.cast(rounded, x.dtype())
    })
}

/// `x` raised to `least` and then lowered to `most`.
pub fn clip(x: &Array, least: Option<Operand<'_>>, most: Option<Operand<'_>>) -> Result<Array> {
    fused([x.into()], |program, [x]| {
        let (lowest, highest) = integer_limits(x.dtype()).map_or((None, None), |(a, b)| (a.integer(), b.integer()));
        let mut bounds = Vec::new();
        for (op, bound) in [(BinaryOp::Max, least), (BinaryOp::Min, most)] {
            // An integer beyond the range of the type clips nothing.
            let is_idle = matches!(bound, Some(Operand::Number(value, _)) if value.integer().is_some_and(|value| {
                if op == BinaryOp::Max { lowest.is_some_and(|it| value <= it) } else { highest.is_some_and(|it| value >= it) }
            }));
            if let Some(bound) = bound.filter(|_| !is_idle) {
                bounds.push((op, program.operand(bound)?));
            }
        }
        let terms: Vec<_> = bounds.iter().map(|&(_, bound)| bound).chain([x]).collect();
        let dtype = type_of(&terms);
        bounds.into_iter().try_fold(program.cast(x, dtype)?, |x, (op, bound)| {
            let bound = if matches!(bound, Term::Slot(_)) { program.cast(bound, dtype)? } else { bound };
            binary_step(program, op, x, bound)
        })
    })
}

/// `yes` where `condition` is not zero, and `no` elsewhere.
pub fn either(condition: &Array, yes: Operand<'_>, no: Operand<'_>) -> Result<Array> {
    fused([condition.into(), yes, no], |program, [condition, yes, no]| {
        program.select(condition, yes, no, type_of(&[yes, no]))
    })
}

/// Numbers in the place of NaN and the infinities, by default the type's largest.
pub fn nan_to_num(x: &Array, nan: f64, above: Option<f64>, below: Option<f64>) -> Result<Array> {
    let dtype = x.dtype();
    let Ok(limits) = float_limits(dtype) else { return x.dup(x.order()) };
    fused([x.into()], |program, [x]| {
        let is_nan = program.unary(UnaryOp::IsNan, x, DType::Bool)?;
        let mut result = program.select(is_nan, nan.into(), x, dtype)?;
        for (sign, filler) in [(1.0, above), (-1.0, below)] {
            let is_infinite = program.binary(BinaryOp::Eq, x, (sign * f64::INFINITY).into(), DType::Bool)?;
            result = program.select(is_infinite, filler.unwrap_or(sign * limits.max).into(), result, dtype)?;
        }
        Ok(result)
    })
}

/// Whether `|a - b| <= absolute + relative * |b|`, or they are the same infinity.
pub fn is_close(a: Operand<'_>, b: Operand<'_>, relative: f64, absolute: f64, equal_nan: bool) -> Result<Array> {
    use BinaryOp::*;
    fused([a, b], |program, [a, b]| {
        let (b, room) = if let Term::Number(value, _) = b {
            let b = f64::from_scalar(value);
            (b.into(), (absolute + relative * b.abs()).into())
        } else {
            let b = program.cast(b, fraction_type(b.dtype()))?;
            let size = unary_step(program, UnaryOp::Abs, b)?;
            let share = binary_step(program, Mul, size, relative.into())?;
            (b, binary_step(program, Add, share, absolute.into())?)
        };
        let difference = binary_step(program, Sub, a, b)?;
        let distance = unary_step(program, UnaryOp::Abs, difference)?;
        let (is_near, is_finite) =
            (binary_step(program, Lte, distance, room)?, unary_step(program, UnaryOp::IsFinite, b)?);
        let is_near = binary_step(program, And, is_near, is_finite)?;
        let is_same = same(program, a, b, equal_nan)?;
        binary_step(program, Or, is_near, is_same)
    })
}

fn same(program: &mut crate::walk::Program<'_>, a: Term, b: Term, equal_nan: bool) -> Result<Term> {
    let is_equal = binary_step(program, BinaryOp::Eq, a, b)?;
    if !equal_nan {
        return Ok(is_equal);
    }
    let (a, b) = (unary_step(program, UnaryOp::IsNan, a)?, unary_step(program, UnaryOp::IsNan, b)?);
    let are_nan = binary_step(program, BinaryOp::And, a, b)?;
    binary_step(program, BinaryOp::Or, is_equal, are_nan)
}

/// Whether no element is zero.
pub fn holds_everywhere(truths: &Array) -> Result<bool> {
    Ok(whole(ReduceOp::All, truths, DType::Bool)? != Scalar::Int(0))
}

/// Whether the shapes and the elements are equal.
pub fn array_equal(a: &Array, b: &Array, equal_nan: bool) -> Result<bool> {
    Ok(a.shape() == b.shape()
        && holds_everywhere(&fused([a.into(), b.into()], |program, [a, b]| same(program, a, b, equal_nan))?)?)
}
