//! The types of results, and what an axis stands for.

use crate::layout::AxisSet;
use crate::ops::Operand;
use crate::{DType, Result};

/// The narrowest type that holds both, or DOUBLE if none does.
#[inline]
pub fn promote(a: DType, b: DType) -> DType {
    a.common(b)
}

/// The type of arrays and numbers together. A number counts only by its kind: BOOL, integer or float.
pub fn result_type<'a>(operands: impl IntoIterator<Item = Operand<'a>>) -> DType {
    let kind = |dtype: DType| if dtype.is_float() { 2 } else { u8::from(dtype.is_integer()) };
    let (mut arrays, mut numbers) = (DType::Bool, 0);
    for operand in operands {
        match operand {
            Operand::Array(array) => arrays = promote(arrays, array.dtype()),
            Operand::Number(_, dtype) => numbers = numbers.max(kind(dtype)),
        }
    }
    if numbers <= kind(arrays) { arrays } else { [DType::Bool, DType::Long, DType::Double][usize::from(numbers)] }
}

/// The type of a function such as `sqrt`: the narrowest float type that holds `dtype`.
#[inline]
pub fn function_type(dtype: DType) -> DType {
    if dtype.is_float() { dtype } else { promote(dtype, DType::Half) }
}

/// The type of a mean or a quotient: DOUBLE for integers.
#[inline]
pub fn fraction_type(dtype: DType) -> DType {
    if dtype.is_float() { dtype } else { DType::Double }
}

/// The type of a sum or a product: 64 bits for integers.
#[inline]
pub fn total_type(dtype: DType) -> DType {
    match dtype {
        _ if dtype.is_float() => dtype,
        _ if dtype.is_integer() && !dtype.is_signed() => DType::Uint64,
        _ => DType::Long,
    }
}

/// A caller's axes, each named once. None at all means every axis.
pub fn axes(given: Option<&[i64]>, rank: usize) -> Result<AxisSet> {
    let given = given.unwrap_or_default();
    let axes = if given.is_empty() { AxisSet::all(rank) } else { AxisSet::resolve(given, rank)? };
    let named = (0..rank).filter(|&axis| axes.contains(axis)).count();
    ensure!(given.is_empty() || named == given.len(), Argument, "the axes {given:?} name one axis twice.");
    Ok(axes)
}
