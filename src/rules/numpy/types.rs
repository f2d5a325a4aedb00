//! The types of results, and what an axis stands for.

use crate::layout::AxisSet;
use crate::ops::Operand;
use crate::{DType, Result};
use smallvec::SmallVec;

/// The narrowest type that holds both, or DOUBLE if none does.
#[inline]
pub fn promote(a: DType, b: DType) -> DType {
    a.common(b)
}

/// The type of any number of arrays together, in any order: BOOL if there are none.
pub fn common_type(dtypes: impl IntoIterator<Item = DType>) -> DType {
    let dtypes: SmallVec<[DType; 8]> = dtypes.into_iter().collect();
    // HALF holds BYTE and UBYTE, but not the SHORT that those two make together.
    let float = dtypes.iter().copied().find(|dtype| dtype.is_float());
    dtypes.into_iter().fold(float.unwrap_or(DType::Bool), promote)
}

/// The type of arrays and numbers together. A number counts only by its kind: BOOL, integer or float.
pub fn result_type<'a>(operands: impl IntoIterator<Item = Operand<'a>>) -> DType {
    weak_type(operands.into_iter().map(|operand| match operand {
        Operand::Array(array) => (array.dtype(), false),
        Operand::Number(_, dtype) => (dtype, true),
    }))
}

/// The same from each operand's type, and whether it is a number.
pub(super) fn weak_type(operands: impl IntoIterator<Item = (DType, bool)>) -> DType {
    let kind = |dtype: DType| if dtype.is_float() { 2 } else { usize::from(dtype.is_integer()) };
    let mut numbers = 0;
    let arrays = common_type(operands.into_iter().filter_map(|(dtype, is_number)| {
        numbers = numbers.max(if is_number { kind(dtype) } else { 0 });
        (!is_number).then_some(dtype)
    }));
    if numbers <= kind(arrays) { arrays } else { [DType::Bool, DType::Long, DType::Double][numbers] }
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

/// A caller's axes, each named once. `None` means every axis.
pub fn axes(given: Option<&[i64]>, rank: usize) -> Result<AxisSet> {
    let Some(given) = given else { return Ok(AxisSet::all(rank)) };
    let axes = AxisSet::resolve(given, rank)?;
    let named = (0..rank).filter(|&axis| axes.contains(axis)).count();
    ensure!(named == given.len(), Argument, "the axes {given:?} name one axis twice.");
    Ok(axes)
}
