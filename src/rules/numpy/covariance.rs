//! Covariances and correlations.

use super::elements::{clip, holds_everywhere};
use super::elementwise::{binary, has_negative, unary, whole};
use super::reductions::average;
use crate::linalg::matmul;
use crate::ops::arrange::concat;
use crate::ops::{self, BinaryOp, Operand, ReduceOp, UnaryOp};
use crate::{Array, DType, Element, Order, Result};

/// How much each observation counts in a covariance.
#[derive(Default)]
pub struct Observations<'a> {
    /// What is subtracted from their number.
    pub ddof: i64,
    /// How often each was seen.
    pub frequencies: Option<&'a Array>,
    /// How far each is trusted.
    pub importances: Option<&'a Array>,
}

fn in_double<'a>(op: BinaryOp, a: &'a Array, b: impl Into<Operand<'a>>) -> Result<Array> {
    ops::binary(op, a, b, DType::Double)
}

fn sum(x: &Array) -> Result<f64> {
    whole(ReduceOp::Sum, x, DType::Double).map(f64::from_scalar)
}

/// A DOUBLE matrix with a row for each variable of `x` and of `y`.
pub fn variables(x: &Array, y: Option<&Array>, in_rows: bool) -> Result<Array> {
    let rows = |x: &Array, turns: bool| {
        ensure!(x.rank() <= 2, Shape, "the shape {:?} has more than two axes.", x.shape());
        let matrix = if x.rank() == 2 { x.clone() } else { x.reshaped(&[1, x.len()], Order::C)? };
        Ok(if turns && x.rank() == 2 { matrix.transposed() } else { matrix })
    };
    let x = rows(x, !in_rows)?;
    let Some(y) = y else { return x.cast(DType::Double) };
    let y = rows(y, !in_rows && y.shape().first() != Some(&1))?;
    let (first, second) = (x.shape()[1], y.shape()[1]);
    ensure!(first == second, Shape, "the first array has {first} observations, and y has {second}.");
    concat(&[&x, &y], 0, DType::Double, Order::C)
}

impl Observations<'_> {
    /// The product of both kinds of weights, for `count` observations.
    fn weights(&self, count: usize) -> Result<Option<Array>> {
        let mut product = None;
        for (name, weights) in [("fweights", self.frequencies), ("aweights", self.importances)] {
            let Some(weights) = weights else { continue };
            ensure!(
                weights.shape() == [count],
                Shape,
                "{name} must have the shape [{count}], not {:?}.",
                weights.shape()
            );
            ensure!(!has_negative(weights.into())?, Argument, "{name} cannot be negative.");
            let weights = weights.cast(DType::Double)?;
            product = Some(match product {
                Some(earlier) => in_double(BinaryOp::Mul, &earlier, &weights)?,
                None => weights,
            });
        }
        if let Some(counts) = self.frequencies {
            let are_whole = binary(BinaryOp::Eq, counts.into(), (&unary(UnaryOp::Floor, counts)?).into())?;
            ensure!(
                holds_everywhere(&are_whole)?,
                Argument,
                "fweights must be whole numbers. Use aweights for others."
            );
        }
        Ok(product)
    }

    /// The covariances of the rows of `variables`, at rank 0 if there is one.
    pub fn covariance(&self, variables: &Array) -> Result<Array> {
        let (count, ddof) = (variables.shape()[1], self.ddof as f64);
        let weights = self.weights(count)?;
        let centred = in_double(BinaryOp::Sub, variables, &average(variables, Some(&[1]), weights.as_ref(), true)?)?;
        let (weighted, divisor) = match (&weights, self.importances) {
            (None, _) => (centred.clone(), count as f64 - ddof),
            (Some(weights), importances) => {
                let total = sum(weights)?;
                let lost = importances.map(|it| sum(&in_double(BinaryOp::Mul, weights, it)?)).transpose()?;
                (in_double(BinaryOp::Mul, &centred, weights)?, total - ddof * lost.map_or(1.0, |lost| lost / total))
            }
        };
        let products = matmul(&centred, &weighted.transposed(), DType::Double)?;
        let covariances = in_double(BinaryOp::Div, &products, divisor.max(0.0))?.dense(DType::Double, Order::C)?;
        if covariances.len() == 1 { covariances.reshaped(&[], Order::C) } else { Ok(covariances) }
    }
}

/// Pearson's correlations of the rows of `variables`.
pub fn correlations(variables: &Array) -> Result<Array> {
    let covariances = Observations { ddof: 1, ..Default::default() }.covariance(variables)?;
    if covariances.len() <= 1 {
        return in_double(BinaryOp::Div, &covariances, &covariances);
    }
    let deviations = unary(UnaryOp::Sqrt, &covariances.view(covariances.diagonal()?)?)?;
    let by_rows = in_double(BinaryOp::Div, &covariances, &deviations.reshaped(&[deviations.len(), 1], Order::C)?)?;
    clip(&in_double(BinaryOp::Div, &by_rows, &deviations)?, Some((-1f64).into()), Some(1f64.into()))
}
