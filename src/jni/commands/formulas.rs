use crate::jni::declare::*;
use crate::ops::formulas::{self, Metric, Special};
use crate::ops::{BinaryOp, ReduceOp};
use crate::rules::nd4j;

/// `part` laid along axes of `whole`, once `target` is known to fit.
fn along(whole: &Array, part: &Array, target: &Array, axes: &[i64]) -> Result<Array> {
    let part = nd4j::along_axes(whole, part, axes)?;
    target.check_fits(whole.shape())?;
    Ok(part)
}

commands! {
    /// Operations that are put together from element-wise steps and reductions.
    FormulaCalls {
        /// A copy of `part` that broadcasts along `axes` of `whole`.
        fn along_axes(whole: Array, part: Array, axes: Ints) -> Array =
            nd4j::along_axes(&whole, &part, &axes)?.dup(Order::C);
        /// Writes a function of `whole` and of `part` laid along its `axes`.
        fn binary_along(row: BinaryOp, whole: Array, part: Array, target: Target, axes: Ints) =
            nd4j::binary_into(row, &whole, &along(&whole, &part, &target, &axes)?, &target);
        /// Writes `part` laid along `axes` of `whole`.
        fn copy_along(whole: Array, part: Array, target: Target, axes: Ints) =
            target.assign(&along(&whole, &part, &target, &axes)?);
        /// Writes a reduction.
        fn reduce_into(row: ReduceOp, x: Array, axes: Ints, keep_dims: bool, target: Target) =
            nd4j::reduce_into(row, &x, &axes, keep_dims, &target);
        /// The distances along axes.
        fn distance(metric: Metric, x: Array, y: Array, axes: Ints, keep_dims: bool) -> Array =
            nd4j::distance(metric, &x, &y, &axes, keep_dims);
        /// The distance of whole arrays.
        fn distance_to_number(metric: Metric, x: Array, y: Array) -> f64 = nd4j::distance_to_number(metric, &x, &y);
        /// The distance of each tensor of `x` from each of `y`.
        fn all_distances(metric: Metric, x: Array, y: Array, axes: Ints) -> Array =
            nd4j::all_distances(metric, &x, &y, &axes);
        /// A special function of each element.
        fn special(function: Special, operands: Vec<Array>) -> Array =
            formulas::special(function, &operands, nd4j::float_type(operands.iter().map(Array::dtype)));
        /// Each element held between bounds.
        fn clip(x: Array, low: ArrayOrNumber, high: ArrayOrNumber) -> Array =
            nd4j::clip(&x, low.operand(), high.operand());
        /// Each tensor scaled down to a norm of at most `limit`.
        fn clip_by_norm(x: Array, limit: f64, axes: Ints) -> Array = nd4j::clip_by_norm(&x, limit, &axes);
        /// Each tensor at mean 0 and deviation 1.
        fn standardize(x: Array, axes: Ints) -> Array = nd4j::standardize(&x, &axes);
        /// Standardises the columns in place.
        fn normalize_columns(x: Target, epsilon: f64) = nd4j::normalize_columns(&x, epsilon);
        /// Scales to a norm of 1 in place.
        fn to_unit_length(x: Target) = formulas::to_unit_length(&x);
        /// Normalises by given moments, then scales and shifts.
        fn batch_norm(x: Array, mean: Array, variance: Array, gamma: Array, beta: Array, epsilon: f64, axes: Ints)
            -> Array = nd4j::batch_norm(&x, [&mean, &variance, &gamma, &beta], epsilon, &axes);
        /// The logarithm of the sum of exponentials.
        fn log_sum_exp(x: Array, axes: Ints) -> Array = nd4j::log_sum_exp(&x, &axes);
        /// The sum of each matrix's diagonal.
        fn trace(x: Array) -> Array = nd4j::trace(&x);
        /// The diagonal.
        fn diagonal_part(x: Array) -> Array = formulas::diagonal_part(&x);
        /// How often each label met each prediction.
        fn confusion_matrix(
            labels: Array, predictions: Array, weights: Option<Array>, classes: Option<i64>, dtype: DType,
        ) -> Array = nd4j::confusion_matrix(&labels, &predictions, weights.as_ref(), classes, dtype);
    }
}
