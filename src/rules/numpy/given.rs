//! Arguments that may be an array or a number, as the arrays and integers that they stand for.

use crate::layout::{Dims, resolve_axis};
use crate::ops::Operand;
use crate::ops::arrange::index_values;
use crate::{Array, DType, Element, Order, Result, Scalar};

/// The array itself, or a number at rank 0 as LONG or DOUBLE.
pub fn array(operand: Operand<'_>) -> Result<Array> {
    match operand {
        Operand::Array(array) => Ok(array.clone()),
        Operand::Number(Scalar::Int(value), _) => Array::scalar(value),
        Operand::Number(Scalar::Uint(value), _) => Array::scalar(value),
        Operand::Number(Scalar::Float(value), _) => Array::scalar(value),
    }
}

/// A number as `dtype`. An integer type drops a fraction, and refuses what it would wrap.
pub fn number_as(value: Scalar, dtype: DType) -> Result<Scalar> {
    let (cast, real) = (value.cast(dtype), f64::from_scalar(value));
    let whole = value.integer().or(real.is_finite().then_some(real as i128));
    ensure!(!dtype.is_integer() || cast.integer() == whole, Argument, "{value} is outside the range of {dtype}.");
    Ok(cast)
}

/// Values to be written to an array of `dtype`.
pub fn array_as(operand: Operand<'_>, dtype: DType) -> Result<Array> {
    match operand {
        Operand::Array(array) => array.cast(dtype),
        Operand::Number(value, _) => Array::full(dtype, &[], Order::C, number_as(value, dtype)?),
    }
}

/// An array that was made of a caller's numbers, each converted as [`number_as`] does.
pub fn numbers_as(numbers: &Array, dtype: DType) -> Result<Array> {
    with_number!(numbers.dtype(), T => {
        numbers.values::<T>()?.iter().try_for_each(|value| number_as(value.to_scalar(), dtype).map(drop))?;
    });
    numbers.copy_as(dtype, Order::C)
}

/// `values` broadcast to `shape`, after dropping spare leading axes of extent 1, as an assignment does.
pub fn fitted(values: &Array, shape: &[usize]) -> Result<Array> {
    let spare = values.shape()[..values.rank().saturating_sub(shape.len())].iter().take_while(|&&extent| extent == 1);
    values.view(values.pick_axes(spare.count()..values.rank()).broadcast_to(shape)?)
}

/// The parameter `name` as a LONG array, refused unless it is of an integer type.
pub fn integers(name: &str, operand: Operand<'_>) -> Result<Array> {
    let given = array(operand)?;
    ensure!(given.dtype().is_integer(), Argument, "{name} must be of an integer type, not {}.", given.dtype());
    if given.dtype() == DType::Uint64 {
        return Array::from_slice(&index_values(&given)?, given.shape());
    }
    given.cast(DType::Long)
}

/// A copy of the parameter `name`, which is one integer or a vector of them.
pub fn integer_list(name: &str, operand: Operand<'_>) -> Result<Vec<i64>> {
    let given = integers(name, operand)?;
    ensure!(given.rank() <= 1, Argument, "{name} has the shape {:?}. Give a number or a vector.", given.shape());
    given.to_vec()
}

/// The elements in c order as a vector: a view where the strides allow.
pub fn flat(x: &Array) -> Result<Array> {
    x.reshaped(&[x.len()], Order::C)
}

/// The array and the axis to work along. Without an axis, that is the flattened array.
pub fn along(x: &Array, axis: Option<i32>) -> Result<(Array, usize)> {
    match axis {
        Some(axis) if x.rank() > 0 => Ok((x.clone(), resolve_axis(axis.into(), x.rank())?)),
        _ => Ok((flat(x)?, resolve_axis(axis.unwrap_or(0).into(), 1)?)),
    }
}

/// A caller's axes in their order, each named once.
pub fn distinct_axes(axes: &[i64], rank: usize) -> Result<Dims> {
    let mut resolved = Dims::new();
    for &axis in axes {
        let axis = resolve_axis(axis, rank)?;
        ensure!(!resolved.contains(&axis), Argument, "the axes {axes:?} name one axis twice.");
        resolved.push(axis);
    }
    Ok(resolved)
}

/// The order that NumPy calls `name`.
pub fn order(name: &str) -> Result<Order> {
    match name {
        "C" | "c" => Ok(Order::C),
        "F" | "f" => Ok(Order::F),
        _ => fail!(Argument, "order is {name:?}, and must be \"C\" or \"F\"."),
    }
}
