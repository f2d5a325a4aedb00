//! Element-wise ops.

use super::types::{function_type, result_type};
use crate::ops::{self, BinaryOp, Operand, Typing, UnaryOp};
use crate::{Array, DType, Result};

fn family_type(family: Typing, operands: DType) -> DType {
    match family {
        Typing::Predicate | Typing::Logical => DType::Bool,
        Typing::Real => function_type(operands),
        _ => operands,
    }
}

/// A new array of `op` on each element.
pub fn unary(op: UnaryOp, x: &Array) -> Result<Array> {
    ops::unary(op, x, family_type(op.typing(), x.dtype()))
}

/// A new array of `op` on each pair of elements, broadcasting.
pub fn binary(op: BinaryOp, a: Operand<'_>, b: Operand<'_>) -> Result<Array> {
    ops::binary(op, a, b, family_type(op.typing(), result_type([a, b])))
}
