//! What the weighted losses share: terms given by a formula, and the ways to weigh and combine them.
//!
//! In a formula `X` is the predictions and `Y` the labels. HALF and BFLOAT16 are computed as FLOAT, in which sums and
//! counts do not overflow so soon.

use super::formula::{Formula, G, Inputs, X, Y, Z, choice};
use super::sizes::{self, OPEN, Sizes};
use crate::layout::AxisSet;
use crate::ops::BinaryOp::{Eq, Neq};
use crate::ops::ReduceOp;
use crate::ops::UnaryOp::IsInfinite;
use crate::rules::nd4j;
use crate::{Array, DType, Element, Order, Result};

table! {
    /// How a loss combines its weighted terms.
    pub enum LossReduce {
        /// Not at all.
        None,
        /// Their sum.
        Sum,
        /// Their sum over that of the weights.
        MeanByWeight,
        /// Their sum over the number of weights that are not 0.
        MeanByNonzeroWeightCount,
    }
}

/// The elements that go into one term.
#[derive(Clone, Copy)]
pub(super) enum Span {
    Element,
    /// Those along an axis, which stays with size 1.
    Axis(i32),
    /// Those that share their first index.
    Example,
}

/// `values * weights`, where a weight of 0 leaves out an infinity too.
pub(super) fn weighted(values: Formula, weights: Formula) -> Formula {
    choice(values.clone().of(IsInfinite) * weights.clone().is(Eq, 0.0), 0.0, values * weights)
}

pub(super) fn loss_type(predictions: DType) -> Result<DType> {
    ensure!(predictions.is_float(), Argument, "the predictions are {predictions}. Cast them to a floating-point type.");
    Ok(predictions)
}

pub(super) fn widened(x: &Array) -> Result<Array> {
    x.cast(with_float!(x.dtype(), T => T::DTYPE))
}

impl Span {
    fn axes(self, rank: usize) -> Result<AxisSet> {
        match self {
            Self::Element => AxisSet::resolve(&[], rank),
            Self::Axis(axis) => AxisSet::resolve(&[axis.into()], rank),
            Self::Example => {
                ensure!(rank >= 2, Shape, "the predictions have rank {rank}. Give them an axis for the batch first.");
                AxisSet::resolve(&(1..rank as i64).collect::<Vec<_>>(), rank)
            }
        }
    }

    /// The shape of the loss. Labels of `[n]` do not broadcast against predictions of `[n, 1]`, which would train on
    /// nonsense.
    pub fn shape(
        self,
        labels: &[i64],
        predictions: &[i64],
        weights: Option<&[i64]>,
        reduce: LossReduce,
    ) -> Result<Sizes> {
        let Ok(whole) = sizes::same(labels, predictions) else {
            fail!(
                Argument,
                "the labels have the shape {labels:?} and the predictions {predictions:?}. Reshape one to match."
            )
        };
        let terms = sizes::reduced(&whole, self.axes(whole.len())?, true);
        if let Some(given) = weights {
            let spread = self.aligned(given, &terms);
            let fits = |(&size, &wanted): (&i64, &i64)| size == wanted || size == 1 || size == OPEN || wanted == OPEN;
            ensure!(
                spread.len() <= terms.len() && spread.iter().rev().zip(terms.iter().rev()).all(fits),
                Argument,
                "weights of the shape {given:?} do not broadcast to the losses' {terms:?}."
            );
        }
        Ok(if reduce == LossReduce::None { terms } else { Sizes::new() })
    }

    /// The shape in which weights are broadcast: one for each row of a column of terms may come without the last axis.
    fn aligned<T: Copy + PartialEq + From<u8>>(self, weights: &[T], terms: &[T]) -> Vec<T> {
        let one = T::from(1);
        let is_short = terms.split_last().is_some_and(|(&last, rows)| {
            last == one && weights.len() == rows.len() && (weights.last() != Some(&one) || weights == rows)
        });
        let added = (is_short && !matches!(self, Self::Element)).then_some(one);
        weights.iter().copied().chain(added).collect()
    }
}

/// A loss's formulas.
pub(super) struct Terms {
    pub span: Span,
    /// Whether `X` stands for the log-softmax of the predictions.
    pub of_log_softmax: bool,
    pub value: Formula,
    /// The gradients for the labels, the predictions and anything else, where `G` is that for the terms.
    pub gradients: Vec<Formula>,
}

/// A loss with its operands, in the type that it computes in.
pub(super) struct Loss {
    terms: Terms,
    x: Array,
    y: Array,
    axes: AxisSet,
    /// Broadcast to the terms.
    weights: Option<Array>,
    reduce: LossReduce,
}

fn evaluate(formula: &Formula, x: &Array, y: &Array, z: &Array, g: &Array) -> Result<Array> {
    formula.evaluate(&Inputs { x: Some(x.into()), y: Some(y.into()), z: Some(z), g, count: 1.0, axes: Vec::new() })
}

fn sum(x: &Array) -> Result<Array> {
    nd4j::reduce(ReduceOp::Sum, x, &[], false)
}

impl Terms {
    /// Terms for each element, whose `slopes` by the labels and by the predictions are given.
    pub fn of(value: Formula, slopes: [Formula; 2]) -> Result<Self> {
        Ok(Self {
            span: Span::Element,
            of_log_softmax: false,
            value,
            gradients: slopes.map(|slope| weighted(slope, G)).into(),
        })
    }

    pub fn on(self, labels: &Array, predictions: &Array, weights: Option<&Array>, reduce: LossReduce) -> Result<Loss> {
        let sizes = |x: &Array| x.shape().iter().map(|&size| size as i64).collect::<Sizes>();
        loss_type(predictions.dtype())?;
        self.span.shape(&sizes(labels), &sizes(predictions), weights.map(sizes).as_deref(), reduce)?;
        let (x, axes) = (widened(predictions)?, self.span.axes(predictions.rank())?);
        let x = if self.of_log_softmax { nd4j::softmax(&x, &[-1], true)? } else { x };
        let shape = axes.reduce(x.shape(), true);
        let spread = |given: &Array| {
            let given = given.cast(x.dtype())?.reshaped(&self.span.aligned(given.shape(), &shape), Order::C)?;
            given.view(given.broadcast_to(&shape)?)
        };
        let weights = weights.map(spread).transpose()?;
        Ok(Loss { y: labels.cast(x.dtype())?, terms: self, x, axes, weights, reduce })
    }
}

impl Loss {
    fn formula(&self, formula: &Formula, g: &Array) -> Result<Array> {
        let (x, y, count) = (Some((&self.x).into()), Some((&self.y).into()), self.axes.count(self.x.shape()) as f64);
        let axes = (0..self.x.rank()).filter(|&axis| self.axes.contains(axis)).map(|axis| axis as i64).collect();
        formula.evaluate(&Inputs { x, y, z: None, g, count, axes })
    }

    /// What the sum is divided by, which is 1 in place of 0.
    fn divisor(&self) -> Result<Array> {
        let total = match (self.reduce, &self.weights) {
            (LossReduce::None | LossReduce::Sum, _) => Array::scalar(1.0)?,
            (_, None) => Array::scalar(self.axes.reduce(self.x.shape(), true).iter().product::<usize>() as f64)?,
            (LossReduce::MeanByWeight, Some(weights)) => sum(weights)?,
            (LossReduce::MeanByNonzeroWeightCount, Some(weights)) => {
                sum(&nd4j::binary(Neq, weights, 0.0)?.cast(DType::Long)?)?
            }
        };
        let total = f64::from_scalar(total.item()?);
        Array::scalar(if total == 0.0 { 1.0 } else { total })?.cast(self.x.dtype())
    }

    fn combined(&self, terms: Array) -> Result<Array> {
        let Some(weights) = &self.weights else {
            return match self.reduce {
                LossReduce::None => Ok(terms),
                LossReduce::Sum => sum(&terms),
                _ => nd4j::reduce(ReduceOp::Mean, &terms, &[], false),
            };
        };
        let terms = evaluate(&weighted(X, Y), &terms, weights, &terms, &terms)?;
        if self.reduce == LossReduce::None {
            return Ok(terms);
        }
        let (total, divisor) = (sum(&terms)?, self.divisor()?);
        evaluate(&(X / Y), &total, &divisor, &total, &total)
    }

    /// The loss, as `dtype`.
    pub fn value(&self, dtype: DType) -> Result<Array> {
        self.combined(self.formula(&self.terms.value, &self.x)?)?.cast(dtype)
    }

    /// The gradient for the operand at `position` among the terms' `gradients`.
    pub fn gradient(&self, position: usize, gradient: &Array) -> Result<Array> {
        let (g, divisor) = (gradient.cast(self.x.dtype())?, self.divisor()?);
        let formula = if self.weights.is_some() { G / X * Y } else { G / X };
        let each = evaluate(&formula, &divisor, self.weights.as_ref().unwrap_or(&g), &g, &g)?;
        let values = self.formula(&self.terms.gradients[position], &each)?;
        values.view(values.broadcast_to(self.x.shape())?)
    }

    /// The gradient for weights of `shape`, broadcast to the terms.
    pub fn weights_gradient(&self, shape: &[usize], gradient: &Array) -> Result<Array> {
        let (g, terms) = (gradient.cast(self.x.dtype())?, self.formula(&self.terms.value, &self.x)?);
        let formula = if self.reduce == LossReduce::MeanByWeight { X - Z } else { X };
        let values = evaluate(&weighted(formula, G / Y), &terms, &self.divisor()?, &self.combined(terms.clone())?, &g)?;
        let added = self.terms.span.aligned(shape, terms.shape()).len() - shape.len();
        values.reshaped(&terms.shape()[..terms.rank() - added], Order::C)
    }
}
