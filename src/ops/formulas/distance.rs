//! Distances between arrays.

use super::chained;
use crate::layout::{AxisSet, Dims, broadcast_shapes};
use crate::ops::BinaryOp::{self, Div, Max, Min, Mul, Neq, Rsub, Sub};
use crate::ops::{ReduceOp, binary, reduce};
use crate::walk::Program;
use crate::{Array, DType, Element, Order, Result};

table! {
    /// A measure of how far apart, or how alike, two vectors are.
    pub enum Metric {
        /// The root of the sum of the squared differences.
        Euclidean,
        /// The sum of the squared differences.
        SquaredEuclidean,
        /// The sum of the absolute differences.
        Manhattan,
        /// The cosine of the angle between them; NaN for a zero vector.
        CosineSimilarity,
        /// One less the cosine.
        CosineDistance,
        /// The share of the positions where they differ.
        Hamming,
        /// One less the sum of the smaller elements over the sum of the larger.
        Jaccard,
    }
}

/// A new array of `metric` along `axes` of the shape that the operands broadcast to.
///
/// As in ND4J, a `y` with the shape of one tensor of `x` along `axes` is measured against each of those.
pub fn distance(metric: Metric, x: &Array, y: &Array, axes: &[i64], keep_dims: bool) -> Result<Array> {
    let y = match shape_along(x, y, axes) {
        Some(shape) => &y.reshaped(&shape, Order::C)?,
        None => y,
    };
    Pair::new(x, y, axes, keep_dims).measure(metric)?.cast(x.dtype().promote(y.dtype()).or_default_float())
}

/// The shape that lays `y` along `axes` of `x`, if it differs from that in axes of extent 1 alone.
fn shape_along(x: &Array, y: &Array, axes: &[i64]) -> Option<Dims> {
    let axes = AxisSet::resolve(axes, x.rank()).ok().filter(|_| y.rank() <= x.rank())?;
    let shape: Dims = (0..x.rank()).map(|axis| if axes.contains(axis) { x.shape()[axis] } else { 1 }).collect();
    let counts = |extent: &&usize| **extent != 1;
    shape.iter().filter(counts).eq(y.shape().iter().filter(counts)).then_some(shape)
}

/// `metric` between all elements of two equally long arrays, each taken in c order.
pub fn distance_to_number(metric: Metric, x: &Array, y: &Array) -> Result<f64> {
    ensure!(x.len() == y.len(), State, "the shapes {:?} and {:?} differ in length.", x.shape(), y.shape());
    let y = y.reshaped(x.shape(), Order::C)?;
    Pair::new(x, &y, &[], false).measure(metric)?.item().map(f64::from_scalar)
}

/// A new matrix of `metric` between each tensor of `x` along `axes` and each of `y`.
pub fn all_distances(metric: Metric, x: &Array, y: &Array, axes: &[i64]) -> Result<Array> {
    let (rows, columns) = (tensors_as_rows(x, axes)?, tensors_as_rows(y, axes)?);
    let (count, len) = (rows.shape()[0], rows.shape()[1]);
    ensure!(
        len == columns.shape()[1],
        State,
        "along {axes:?}, the shape {:?} has {len} elements and {:?} has {}.",
        x.shape(),
        y.shape(),
        columns.shape()[1]
    );
    distance(metric, &rows.reshaped(&[count, 1, len], Order::C)?, &columns, &[2], false)
}

fn tensors_as_rows(x: &Array, axes: &[i64]) -> Result<Array> {
    let axes = AxisSet::resolve(axes, x.rank())?;
    let mut order: Vec<i64> = (0..x.rank() as i64).collect();
    order.sort_by_key(|&axis| axes.contains(axis as usize));
    let shape = [axes.reduce(x.shape(), false).iter().product(), axes.count(x.shape())];
    x.view(x.permute(&order)?)?.dense(x.dtype(), Order::C)?.reshaped(&shape, Order::C)
}

#[derive(Clone, Copy)]
struct Pair<'a> {
    x: &'a Array,
    y: &'a Array,
    axes: &'a [i64],
    keep_dims: bool,
    /// FLOAT or DOUBLE, so that differences of integers do not wrap.
    working: DType,
}

impl<'a> Pair<'a> {
    fn new(x: &'a Array, y: &'a Array, axes: &'a [i64], keep_dims: bool) -> Self {
        Self { x, y, axes, keep_dims, working: with_float!(x.dtype().common(y.dtype()), T => T::DTYPE) }
    }

    fn measure(self, metric: Metric) -> Result<Array> {
        match metric {
            Metric::Euclidean => self.fold(Sub, ReduceOp::Norm2),
            Metric::SquaredEuclidean => self.fold(Sub, ReduceOp::SquaredNorm),
            Metric::Manhattan => self.fold(Sub, ReduceOp::Norm1),
            Metric::Hamming => self.fold(Neq, ReduceOp::Mean),
            Metric::CosineSimilarity => self.cosine(),
            Metric::CosineDistance => binary(Rsub, &self.cosine()?, 1.0),
            Metric::Jaccard => {
                let (shared, covered) = (self.fold(Min, ReduceOp::Sum)?, self.fold(Max, ReduceOp::Sum)?);
                chained(&shared, &[(Div, (&covered).into()), (Rsub, 1.0.into())], self.working)
            }
        }
    }

    fn fold(self, pairwise: BinaryOp, total: ReduceOp) -> Result<Array> {
        let mut program = Program::default();
        let (mut x, mut y) = (program.operand(self.x.into())?, program.operand(self.y.into())?);
        // A comparison is exact only on the values as they are.
        if pairwise != Neq {
            (x, y) = (program.cast(x, self.working)?, program.cast(y, self.working)?);
        }
        let terms = program.binary(pairwise, x, y)?;
        let terms = program.cast(terms, self.working)?;
        program.reduce(total, terms, self.axes, self.keep_dims)
    }

    fn cosine(self) -> Result<Array> {
        let shape = broadcast_shapes(self.x.shape(), self.y.shape())?;
        let reduced = AxisSet::resolve(self.axes, shape.len())?.reduce(&shape, self.keep_dims);
        if reduced.contains(&0) {
            // There are no results, however long the vectors would be.
            return self.fold(Mul, ReduceOp::Sum);
        }
        let ((x, x_length), (y, y_length)) = (self.with_length(self.x, &shape)?, self.with_length(self.y, &shape)?);
        let products = Pair { x: &x, y: &y, keep_dims: true, ..self }.fold(Mul, ReduceOp::Sum)?;
        let steps = [(Div, (&x_length).into()), (Div, (&y_length).into()), (Min, 1.0.into()), (Max, (-1.0).into())];
        chained(&products, &steps, self.working)?.reshaped(&reduced, Order::C)
    }

    /// The operand and the lengths of its vectors, scaled first if their products could leave the type's range.
    fn with_length(self, operand: &Array, shape: &[usize]) -> Result<(Array, Array)> {
        let (axes, missing) = (AxisSet::resolve(self.axes, shape.len())?, shape.len() - operand.rank());
        let extent = |axis: usize| match axis.checked_sub(missing) {
            _ if axes.contains(axis) => shape[axis],
            Some(own) => operand.shape()[own],
            None => 1,
        };
        let operand = operand.cast(self.working)?;
        let operand = operand.view(operand.broadcast_to(&(0..shape.len()).map(extent).collect::<Dims>())?)?;
        let lengths = reduce(ReduceOp::Norm2, &operand, self.axes, true)?;
        if lengths.values::<f64>()?.iter().all(|&length| length == 0.0 || (1e-15..1e15).contains(&length)) {
            return Ok((operand, lengths));
        }
        Ok((binary(Div, &operand, &lengths)?, Array::scalar(1f32)?))
    }
}
