//! Distances between arrays.

use super::{chained, measured};
use crate::layout::{AxisSet, Dims, broadcast_shapes};
use crate::ops::BinaryOp::{self, Div, Max, Min, Mul, Neq, Rsub, Sub};
use crate::ops::{Exact, ReduceOp, Reduction, binary};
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

/// A new array of `metric` along `axes` of the shape that the operands broadcast to, in a float type that holds both.
pub fn distance(metric: Metric, x: &Array, y: &Array, axes: AxisSet, keep_dims: bool) -> Result<Array> {
    let pair = Pair { x, y, axes, keep_dims, working: with_float!(x.dtype().common(y.dtype()), T => T::DTYPE) };
    let distances = pair.measure(metric)?;
    // Differences and sums that overflow FLOAT do not overflow DOUBLE.
    if pair.working == DType::Float && distances.values::<f32>()?.iter().any(|distance| distance.is_infinite()) {
        return Pair { working: DType::Double, ..pair }.measure(metric);
    }
    Ok(distances)
}

#[derive(Clone, Copy)]
struct Pair<'a> {
    x: &'a Array,
    y: &'a Array,
    axes: AxisSet,
    keep_dims: bool,
    /// FLOAT or DOUBLE, so that differences of integers do not wrap.
    working: DType,
}

impl Pair<'_> {
    fn measure(self, metric: Metric) -> Result<Array> {
        match metric {
            Metric::Euclidean => self.fold(Sub, ReduceOp::Norm2),
            Metric::SquaredEuclidean => self.fold(Sub, ReduceOp::SquaredNorm),
            Metric::Manhattan => self.fold(Sub, ReduceOp::Norm1),
            Metric::Hamming => self.fold(Neq, ReduceOp::Mean),
            Metric::CosineSimilarity => self.cosine(),
            Metric::CosineDistance => binary(Rsub, &self.cosine()?, 1.0, self.working),
            Metric::Jaccard => {
                // Means have the ratio of the sums, and cannot overflow.
                let (shared, covered) = (self.fold(Min, ReduceOp::Mean)?, self.fold(Max, ReduceOp::Mean)?);
                chained(&shared, &[(Div, (&covered).into()), (Rsub, 1.0.into())], self.working)
            }
        }
    }

    fn fold(self, pairwise: BinaryOp, total: ReduceOp) -> Result<Array> {
        let mut program = Program::default();
        let (mut x, mut y) = (program.operand(self.x.into())?, program.operand(self.y.into())?);
        let are_long = !x.dtype().is_float() && !y.dtype().is_float() && x.dtype().width().max(y.dtype().width()) == 8;
        let terms = if pairwise == Sub && are_long {
            program.exact(Sub, x, y, Exact::Rounded)?
        } else {
            // A comparison is exact only on the values as they are.
            if pairwise != Neq {
                (x, y) = (program.cast(x, self.working)?, program.cast(y, self.working)?);
            }
            program.binary(pairwise, x, y, self.working)?
        };
        Reduction::new(total, self.axes, self.keep_dims, self.working).of_term(&mut program, terms)
    }

    fn cosine(self) -> Result<Array> {
        let shape = broadcast_shapes(self.x.shape(), self.y.shape())?;
        let reduced = self.axes.reduce(&shape, self.keep_dims);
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
        let missing = shape.len() - operand.rank();
        let extent = |axis: usize| match axis.checked_sub(missing) {
            _ if self.axes.contains(axis) => shape[axis],
            Some(own) => operand.shape()[own],
            None => 1,
        };
        let operand = operand.cast(self.working)?;
        let operand = operand.view(operand.broadcast_to(&(0..shape.len()).map(extent).collect::<Dims>())?)?;
        let lengths = measured(ReduceOp::Norm2, &operand, self.axes)?;
        if lengths.values::<f64>()?.iter().all(|&length| length == 0.0 || (1e-15..1e15).contains(&length)) {
            return Ok((operand, lengths));
        }
        // A length itself may be out of range, but the largest element is not.
        let scaled = binary(Div, &operand, &measured(ReduceOp::NormMax, &operand, self.axes)?, self.working)?;
        let lengths = measured(ReduceOp::Norm2, &scaled, self.axes)?;
        Ok((scaled, lengths))
    }
}
