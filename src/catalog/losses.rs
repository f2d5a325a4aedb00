//! The parts of losses in which a plain formula would give zero times infinity, or cancel.

use super::formula::{Formula, G, Inputs, X, Y, choice};
use super::gradients::logistic_slope;
use super::op::SAVES_OPERANDS;
use super::sizes;
use crate::ops::BinaryOp::{Eq, Gt, Max, Min};
use crate::ops::UnaryOp::{Abs, Exp, IsInfinite, Log, Reciprocal, Sigmoid, Softplus};
use crate::{Array, Result};

ops! {
    loss_ops;

    /// `values` times `weights`, which have their type and shape. A weight of 0 leaves out an infinity too.
    Weighted(values, weights) {}
        dtype Ok(*values), shape sizes::same(values, weights), kernel value(&weighted(X, Y), values, weights),
        flow SAVES_OPERANDS,
        gradient |step| (if step.wanted == 0 { G * Y } else { weighted(X, G) }).evaluate(&Inputs::of(step)),
        names [];

    /// The binary cross-entropy of `predictions`, with `epsilon` added inside each logarithm.
    LogLoss(predictions, labels) { epsilon: f64 }
        dtype Ok(*predictions), shape sizes::same(predictions, labels),
        kernel {
            let (yes, no) = (X + epsilon, 1.0 - X + epsilon);
            value(&(0.0 - weighted(yes.of(Log), Y) - weighted(no.of(Log), 1.0 - Y)), predictions, labels)
        },
        flow SAVES_OPERANDS,
        gradient |step| {
            let (yes, no) = (X + epsilon, 1.0 - X + epsilon);
            let slope = match step.wanted {
                0 => weighted(no.of(Reciprocal), 1.0 - Y) - weighted(yes.of(Reciprocal), Y),
                _ => no.of(Log) - yes.of(Log),
            };
            weighted(slope, G).evaluate(&Inputs::of(step))
        },
        names [];

    /// The binary cross-entropy of the sigmoid of `logits`.
    SigmoidLoss(logits, labels) {}
        dtype Ok(*logits), shape sizes::same(logits, labels), kernel value(&loss_of_logits(), logits, labels),
        flow SAVES_OPERANDS,
        gradient |step| (if step.wanted == 0 { (X.of(Sigmoid) - Y) * G } else { weighted(-X, G) }).evaluate(&Inputs::of(step)),
        names [];

    /// The binary cross-entropy of `predictions`, read from the `logits` whose sigmoid they are, since they may have
    /// been rounded to 0 or 1. The slope for them is held to `steepest`, and the logits get the rest directly.
    LogLossOfSigmoid(logits, labels, predictions) { steepest: f64 }
        dtype Ok(*logits), shape sizes::same(logits, labels), kernel value(&loss_of_logits(), logits, labels),
        flow SAVES_OPERANDS,
        gradient |step| {
            let slope = weighted(X.of(Exp) + 1.0, 1.0 - Y) - weighted((-X).of(Exp) + 1.0, Y);
            let held = slope.clone().with(Min, steepest).with(Max, -steepest);
            let formula = match step.wanted {
                0 => choice(slope.of(Abs).is(Gt, steepest), X.of(Sigmoid) - Y - held * logistic_slope(X), 0.0) * G,
                1 => weighted(-X, G),
                _ => held * G,
            };
            formula.evaluate(&Inputs::of(step))
        },
        names [];
}

fn weighted(values: Formula, weights: Formula) -> Formula {
    choice(values.clone().of(IsInfinite) * weights.clone().is(Eq, 0.0), 0.0, values * weights)
}

/// `softplus(x) - x y`, as two terms that cannot cancel.
fn loss_of_logits() -> Formula {
    (-X.of(Abs)).of(Softplus) + weighted(X.of(Abs), choice(X.is(Gt, 0.0), 1.0 - Y, Y))
}

fn value(formula: &Formula, x: &Array, y: &Array) -> Result<Array> {
    formula
        .evaluate(&Inputs { x: Some(x.into()), y: Some(y.into()), z: None, g: x, count: 1.0, axes: Vec::new() })?
        .cast(x.dtype())
}
