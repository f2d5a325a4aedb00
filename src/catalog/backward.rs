//! What the gradients of several tables share.

use super::formula::{Formula, Inputs};
use super::op::{Flow, Held};
use crate::ops::arrange::{ScatterOp, Selection, index_values, progression};
use crate::rules::nd4j;
use crate::{Array, DType, Order, Result, Scalar};

/// Saves only the second operand, which says where the first one's elements go.
pub(super) const SAVES_PLACES: Flow = Flow::Saves { operands: 0b10, result: false };

/// `formula` with `arrays` as `X`, `Y` and `Z`. Its reductions run along `axes`.
pub(super) fn worked_out(formula: &Formula, arrays: &[&Array], g: &Array, axes: &[i64]) -> Result<Array> {
    let [x, y, z] = [0, 1, 2].map(|at| arrays.get(at).copied());
    formula.evaluate(&Inputs { x: x.map(Into::into), y: y.map(Into::into), z, g, count: 1.0, axes: axes.to_vec() })
}

/// The view of a reduction's result that has the axes of `shape` again, the reduced ones with size 1.
pub(super) fn with_axes(reduced: &Array, shape: &[usize], axes: &[i64]) -> Result<Array> {
    reduced.reshaped(&nd4j::resolve_axes(axes, shape.len())?.reduce(shape, true), Order::C)
}

/// The integers from `first` on, in c order.
pub(super) fn counting(first: i64, shape: &[usize]) -> Result<Array> {
    let count = shape.iter().product::<usize>() as i64;
    progression(DType::Long, Scalar::Int(first), Scalar::Int(1), count)?.reshaped(shape, Order::C)
}

/// A new array of the slices of `x` at `indices` of `axis`.
pub(super) fn gathered(x: &Array, axis: i64, indices: &Array) -> Result<Array> {
    Selection::along(x, axis, &index_values(indices)?, indices.shape())?.take(x)
}

/// The gradient of `x` for an op that only copies its elements, among zeros perhaps. The op is run on their numbers,
/// which shows where each went.
pub(super) fn traced_back(x: &Held, gradient: &Array, op: impl FnOnce(&Array) -> Result<Array>) -> Result<Array> {
    let numbers = counting(1, &x.shape)?;
    // The first slot takes the gradient of the zeros.
    let total = Array::zeros(gradient.dtype(), &[numbers.len() + 1], Order::C)?;
    nd4j::scatter_along(&total, ScatterOp::Add, gradient, 0, &op(&numbers)?, false)?;
    total.view(total.narrow(0, 1, numbers.len() as i64)?)?.reshaped(&x.shape, Order::C)
}
