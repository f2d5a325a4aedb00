//! What a `double` parameter means beside an array.

use crate::ops::Operand;
use crate::{DType, Element, Scalar};

/// A whole number as an integer, so that an integer array keeps its type.
pub fn whole_if_possible(value: f64) -> Operand<'static> {
    let whole = value as i64;
    let is_exact = (whole as f64).to_bits() == value.to_bits() && whole.unsigned_abs() < 1 << f64::MANTISSA_DIGITS;
    if is_exact { whole.into() } else { value.into() }
}

/// A number in a graph, which leaves an array of `dtype` its type unless that would lose the number.
pub fn literal(dtype: DType, value: f64) -> Operand<'static> {
    let own = Scalar::Float(value).cast(dtype);
    if dtype.is_integer() && f64::from_scalar(own) == value { Operand::Number(own, dtype) } else { value.into() }
}
