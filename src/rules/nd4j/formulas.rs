//! Distances and scaling.

use super::digits::{CAST_REMEDY, narrowed, unless_narrowing, widest};
use super::elementwise::{along_axes, shape_along};
use super::reductions::{reduction, resolve_axes, significant};
use super::types::{float_type, reduce_type};
use crate::layout::AxisSet;
use crate::ops::ReduceOp;
use crate::ops::formulas::{self, Metric};
use crate::{Array, DType, Element, Order, Result};

/// [`float_type`] of the operands of a call that makes a new array, unless it is to be reported as narrowing one.
pub fn joint_float_type(operands: &[&Array]) -> Result<DType> {
    let types = operands.iter().map(|operand| operand.dtype());
    unless_narrowing(float_type(types.clone()), types)
}

/// A new array of `metric` along `axes` of the shape that the operands broadcast to.
///
/// A `y` with the shape of one tensor of `x` along `axes` is measured against each of those.
pub fn distance(metric: Metric, x: &Array, y: &Array, axes: &[i64], keep_dims: bool) -> Result<Array> {
    let axes = resolve_axes(axes, x.rank().max(y.rank()))?;
    let shape = shape_along(x, axes);
    let is_tensor = y.rank() <= x.rank() && significant(&shape) == significant(y.shape());
    let y = if is_tensor { &y.reshaped(&shape, Order::C)? } else { y };
    let dtype = joint_float_type(&[x, y])?;
    formulas::distance(metric, x, y, axes, keep_dims)?.cast(dtype)
}

/// `metric` between all elements of two equally long arrays, each taken in c order.
pub fn distance_to_number(metric: Metric, x: &Array, y: &Array) -> Result<f64> {
    ensure!(x.len() == y.len(), State, "the shapes {:?} and {:?} differ in length.", x.shape(), y.shape());
    let y = y.reshaped(x.shape(), Order::C)?;
    let measure =
        |metric| formulas::distance(metric, x, &y, AxisSet::all(x.rank()), false)?.item().map(f64::from_scalar);
    match measure(metric)? {
        // Squares that underflow in FLOAT are still numbers in DOUBLE.
        squares if metric == Metric::SquaredEuclidean && squares < 1e-30 && x.dtype() != DType::Double => {
            Ok(measure(Metric::Euclidean)?.powi(2))
        }
        distance => Ok(distance),
    }
}

/// A new matrix of `metric` between each tensor of `x` along `axes` and each of `y`.
pub fn all_distances(metric: Metric, x: &Array, y: &Array, axes: &[i64]) -> Result<Array> {
    let (rows, columns) = (tensors_as_rows(x, axes)?, tensors_as_rows(y, axes)?);
    let len = rows.shape()[1];
    ensure!(
        len == columns.shape()[1],
        State,
        "along {axes:?}, the shape {:?} has {len} elements and {:?} has {}.",
        x.shape(),
        y.shape(),
        columns.shape()[1]
    );
    let dtype = joint_float_type(&[x, y])?;
    formulas::all_distances(metric, &rows, &columns)?.cast(dtype)
}

/// A matrix with a row for each tensor of `x` along `axes`.
pub fn tensors_as_rows(x: &Array, axes: &[i64]) -> Result<Array> {
    let axes = resolve_axes(axes, x.rank())?;
    let mut order: Vec<i64> = (0..x.rank() as i64).collect();
    order.sort_by_key(|&axis| axes.contains(axis as usize));
    let shape = [axes.reduce(x.shape(), false).iter().product(), axes.count(x.shape())];
    x.view(x.permute(&order)?)?.dense(x.dtype(), Order::C)?.reshaped(&shape, Order::C)
}

/// [`formulas::clip_by_norm`].
pub fn clip_by_norm(x: &Array, limit: f64, axes: &[i64]) -> Result<Array> {
    formulas::clip_by_norm(x, limit, resolve_axes(axes, x.rank())?, float_type([x.dtype()]))
}

/// [`formulas::standardize`].
pub fn standardize(x: &Array, axes: &[i64]) -> Result<Array> {
    formulas::standardize(x, resolve_axes(axes, x.rank())?, float_type([x.dtype()]))
}

/// Centres each column in place, and divides it by its sample deviation plus `epsilon`.
pub fn normalize_columns(x: &Array, epsilon: f64) -> Result<()> {
    formulas::normalize(x, reduction(ReduceOp::Std, x.dtype(), resolve_axes(&[0], x.rank())?, true), epsilon)
}

/// [`formulas::batch_norm`], with `parameters` that lie along `axes`.
pub fn batch_norm(x: &Array, parameters: [&Array; 4], epsilon: f64, axes: &[i64]) -> Result<Array> {
    let dtype = unless_narrowing(float_type([x.dtype()]), parameters.map(Array::dtype))?;
    let [mean, variance, gain, bias] = parameters.map(|part| along_axes(x, part, axes));
    formulas::batch_norm(x, [mean?, variance?, gain?, bias?], epsilon, dtype)
}

/// [`formulas::log_sum_exp`].
pub fn log_sum_exp(x: &Array, axes: &[i64]) -> Result<Array> {
    formulas::log_sum_exp(x, resolve_axes(axes, x.rank())?, float_type([x.dtype()]))
}

/// [`formulas::trace`].
pub fn trace(x: &Array) -> Result<Array> {
    let dtype = reduce_type(ReduceOp::Sum, x.dtype());
    narrowed(formulas::trace(x, widest(dtype))?, dtype, CAST_REMEDY)
}

/// [`formulas::confusion_matrix`]. A count that `dtype` does not hold is refused.
pub fn confusion_matrix(
    labels: &Array,
    predictions: &Array,
    weights: Option<&Array>,
    classes: Option<i64>,
    dtype: DType,
) -> Result<Array> {
    let counts = formulas::confusion_matrix(labels, predictions, weights, classes, widest(dtype))?;
    narrowed(counts, dtype, "Ask for LONG, or give weights of that type.")
}
