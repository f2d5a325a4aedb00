//! Diagonals and tallies.

use crate::dtype::Number;
use crate::layout::{AxisSet, checked_shape};
use crate::ops::{ReduceOp, Reduction};
use crate::{Array, DType, Layout, Order, Result};

/// The view that keeps the axes before `first`, and runs along each later axis together with the one `pairs` after it.
fn diagonal(x: &Array, first: usize, pairs: usize) -> Result<Array> {
    let (mut shape, mut strides) = (x.shape()[..first + pairs].to_vec(), x.strides()[..first + pairs].to_vec());
    for axis in first..first + pairs {
        shape[axis] = shape[axis].min(x.shape()[axis + pairs]);
        strides[axis] = if shape[axis] > 1 { strides[axis] + x.strides()[axis + pairs] } else { 0 };
    }
    x.view(Layout::new(&shape, &strides, x.offset(), Order::C)?)
}

/// A new array of the sum of the diagonal of each matrix in the last two axes.
pub fn trace(x: &Array, dtype: DType) -> Result<Array> {
    ensure!(x.rank() >= 2, Argument, "the shape {:?} holds no matrix.", x.shape());
    Reduction::new(ReduceOp::Sum, AxisSet::from_iter([x.rank() - 2]), false, dtype).of(&diagonal(x, x.rank() - 2, 1)?)
}

/// A new array of the elements whose first half of indices equals the second half.
pub fn diagonal_part(x: &Array) -> Result<Array> {
    ensure!(
        x.rank() > 0 && x.rank().is_multiple_of(2),
        Argument,
        "the shape {:?} has no diagonal: that takes rank 2, 4, 6 and so on.",
        x.shape()
    );
    diagonal(x, 0, x.rank() / 2)?.dup(Order::C)
}

/// A new square matrix whose element `[label, prediction]` counts, or sums the `weights` of, the examples of that pair.
///
/// Without `classes`, it is just large enough.
pub fn confusion_matrix(
    labels: &Array,
    predictions: &Array,
    weights: Option<&Array>,
    classes: Option<i64>,
    dtype: DType,
) -> Result<Array> {
    for other in [Some(predictions), weights].into_iter().flatten() {
        ensure!(
            other.len() == labels.len(),
            Argument,
            "the shapes {:?} and {:?} differ in length.",
            labels.shape(),
            other.shape()
        );
    }
    let (labels, predictions) = (labels.to_vec::<f64>()?, predictions.to_vec::<f64>()?);
    let seen = || labels.iter().chain(&predictions).copied();
    let classes = classes.unwrap_or_else(|| (seen().fold(-1.0, f64::max) + 1.0) as i64);
    let shape = checked_shape(&[classes, classes])?;
    if let Some(stray) = seen().find(|class| class.fract() != 0.0 || !(0.0..classes as f64).contains(class)) {
        fail!(Argument, "{stray} is not one of the {classes} classes, which are whole numbers from 0.");
    }
    let cells =
        labels.iter().zip(&predictions).map(|(&label, &prediction)| label as usize * shape[0] + prediction as usize);
    if weights.is_some_and(|weights| weights.dtype().is_float()) {
        tally::<f64>(&shape, cells, weights)?.cast(dtype)
    } else {
        tally::<i64>(&shape, cells, weights)?.cast(dtype)
    }
}

fn tally<T: Number>(shape: &[usize], cells: impl Iterator<Item = usize>, weights: Option<&Array>) -> Result<Array> {
    let weights = weights.map(Array::to_vec::<T>).transpose()?;
    Array::build(shape, Order::C, |totals: &mut [T]| {
        totals.fill(T::ZERO);
        for (example, cell) in cells.enumerate() {
            totals[cell] = totals[cell].plus(weights.as_ref().map_or(T::ONE, |weights| weights[example]));
        }
        Ok(())
    })
}
