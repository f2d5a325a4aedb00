//! The types of results, found without running anything.

use crate::ops::{BinaryOp, Core, ReduceOp, ReduceTyping, Typing, UnaryOp, defined};
use crate::rules::Typed;
use crate::table::Table;
use crate::{DType, Result};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static DEFAULT_FLOAT: AtomicUsize = AtomicUsize::new(DType::Float as usize);

/// Sets, for the whole process, the type that float functions give for integer input.
pub fn set_default_float(dtype: DType) -> Result<()> {
    ensure!(dtype.is_float(), Argument, "{dtype} is not a floating-point type. Use FLOAT, DOUBLE, HALF or BFLOAT16.");
    DEFAULT_FLOAT.store(dtype as usize, Relaxed);
    Ok(())
}

/// A float type beats an integer type, BOOL loses to all, and otherwise the left operand wins.
#[inline]
fn promote(left: DType, right: DType) -> DType {
    if left == DType::Bool || (right.is_float() && !left.is_float()) { right } else { left }
}

/// The type of arithmetic on `dtype`: INT for BOOL.
#[inline]
pub(super) fn numeric(dtype: DType) -> DType {
    if dtype == DType::Bool { DType::Int } else { dtype }
}

/// The type of fractions computed from these operands, such as a softmax or a decomposition: the first float type
/// among them, else the default one.
#[inline]
pub fn float_type(operands: impl IntoIterator<Item = DType>) -> DType {
    operands.into_iter().find(|dtype| dtype.is_float()).unwrap_or_else(|| DType::ALL[DEFAULT_FLOAT.load(Relaxed)])
}

/// The type of a choice between two operands. An array counts as the left one, on whichever side it stands.
#[inline]
pub fn select_type(a: impl Into<Typed>, b: impl Into<Typed>) -> DType {
    let (a, b) = (a.into(), b.into());
    if a.is_number && !b.is_number { promote(b.dtype, a.dtype) } else { promote(a.dtype, b.dtype) }
}

#[inline]
pub(super) fn family_type(family: Typing, a: impl Into<Typed>, b: impl Into<Typed>) -> DType {
    let (a, b) = (a.into(), b.into());
    match family {
        Typing::Predicate | Typing::Logical => DType::Bool,
        Typing::Real if a.is_number != b.is_number => float_type([if a.is_number { b.dtype } else { a.dtype }]),
        Typing::Real => float_type([a.dtype, b.dtype]),
        _ => numeric(select_type(a, b)),
    }
}

/// The type of `op` on an array of `x`, refused if it is not defined for that.
pub fn unary_type(op: UnaryOp, x: DType) -> Result<DType> {
    let dtype = family_type(op.typing(), x, x);
    if dtype == DType::Bool { Ok(dtype) } else { defined(op.kernel(dtype), dtype).map(|_| dtype) }
}

/// The type of `op` on `a` and `b`, refused if it is not defined for those.
pub fn binary_type(op: BinaryOp, a: impl Into<Typed>, b: impl Into<Typed>) -> Result<DType> {
    let dtype = family_type(op.typing(), a, b);
    if dtype == DType::Bool { Ok(dtype) } else { defined(op.kernel(dtype), dtype).map(|_| dtype) }
}

/// The type of `op` along axes of an array of `x`. Sums of integers keep their type, and counts and indices are LONG.
#[inline]
pub fn reduce_type(op: ReduceOp, x: DType) -> DType {
    let recipe = op.recipe();
    let through = |ops: &[UnaryOp], x| ops.iter().fold(x, |x, op| family_type(op.typing(), x, x));
    let folded = match (recipe.typing, recipe.core, through(recipe.before, x)) {
        (ReduceTyping::Real, ..) => float_type([x]),
        (_, Core::ArgMax | Core::ArgMin, _) | (_, Core::Sum | Core::Product, DType::Bool) => DType::Long,
        (.., values) => values,
    };
    through(recipe.after, folded)
}

/// The type of a matrix product.
#[inline]
pub fn product_type(a: DType, b: DType) -> DType {
    numeric(promote(a, b))
}

/// The type of arrays joined: the narrowest that holds them all.
pub fn concat_type(parts: impl IntoIterator<Item = DType>) -> DType {
    parts.into_iter().fold(DType::Bool, DType::common)
}

/// The type of the parts of complex numbers computed from these operands: DOUBLE or FLOAT.
pub fn complex_type(operands: impl IntoIterator<Item = DType>) -> DType {
    if float_type(operands) == DType::Double { DType::Double } else { DType::Float }
}
