//! The losses. Their formulas avoid zero times infinity, and terms that cancel.

use super::formula::{COUNT, Formula, G, Inputs, X, Y, choice};
use super::gradients::logistic_slope;
use super::loss_terms::{LossReduce, Span, Terms, loss_type, weighted, widened};
use super::op::{Held, SAVES_OPERANDS, Step};
use super::sizes::{self, Sizes};
use crate::nn::{ctc::Spellings, labels as numbered};
use crate::ops::BinaryOp::{Gt, Lt, Max, Min, Mul};
use crate::ops::ReduceOp::{Mean, Sum};
use crate::ops::UnaryOp::{Abs, Exp, Log, Reciprocal, Sigmoid, Sign, Softplus, Square};
use crate::rules::nd4j::{self, spatial::sizes_of};
use crate::{Array, DType, Order, Result};

/// Rows for the losses that have labels, predictions and weights, from their [`Span`] and their [`Terms`].
macro_rules! losses {
    ($($(#[doc = $doc:literal])+ $name:ident($labels:ident, $x:ident; $weights:ident) { $reduce:ident $($parameters:tt)* }
        $span:expr, $terms:expr, $names:tt;)*) => { ops! {
        weighted_loss_ops;
        $(
            $(#[doc = $doc])+
            $name($labels, $x; $weights) { $reduce: LossReduce = "LossReduce.MEAN_BY_NONZERO_WEIGHT_COUNT" $($parameters)* }
                dtype $terms.and(loss_type(*$x)), shape $span.shape($labels, $x, $weights.copied(), $reduce),
                kernel Terms { span: $span, ..$terms? }.on($labels, $x, $weights, $reduce)?.value($x.dtype()),
                flow SAVES_OPERANDS,
                gradients |step| gradients(Terms { span: $span, ..$terms? }, [$labels, $x], $weights, $reduce, step),
                names $names;
        )*
    } };
}

losses! {
    /// The squared differences, weighted and combined by `reduce`.
    MeanSquaredError(labels, predictions; weights) { reduce }
        Span::Element, Terms::of((X - Y).of(Square), [2.0 * (Y - X), 2.0 * (X - Y)]), [LOSS, SD_LOSS];

    /// The absolute differences, weighted and combined by `reduce`.
    AbsoluteDifference(labels, predictions; weights) { reduce }
        Span::Element, Terms::of((X - Y).of(Abs), [(Y - X).of(Sign), (X - Y).of(Sign)]), [LOSS, SD_LOSS];

    /// Huber's loss, weighted and combined by `reduce`. It is half the squared difference up to `delta`, and linear beyond.
    HuberLoss(labels, predictions; weights) { reduce, delta: f64 }
        Span::Element, huber(delta), [LOSS, SD_LOSS];

    /// The hinge loss `max(0, 1 - (2 * labels - 1) * predictions)`, weighted and combined by `reduce`. Labels are 0 or 1.
    HingeLoss(labels, predictions; weights) { reduce }
        Span::Element, hinge(), [LOSS, SD_LOSS];

    /// The Poisson loss of counts and predicted logarithms, weighted and combined by `reduce`. With `full` it includes
    /// Stirling's approximation of the logarithm of the count's factorial.
    LogPoisson(labels, predictions; weights) { reduce, full: bool }
        Span::Element, poisson(full), [LOSS, SD_LOSS];

    /// One minus the dot product along `dimension`, weighted and combined by `reduce`. The vectors must have the length 1.
    CosineDistance(labels, predictions; weights) { reduce, dimension: i32 }
        Span::Axis(dimension), Terms::of(1.0 - (X * Y).reduced(Sum), [-X, -Y]), [LOSS, SD_LOSS];

    /// Each example's squared differences between pairs of errors, weighted and combined by `reduce`. As in ND4J, a pair
    /// counts in both orders, so this is twice their mean.
    MeanPairwiseSquaredError(labels, predictions; weights) { reduce }
        Span::Example, pairwise(), [LOSS, SD_LOSS];

    /// A column of cross-entropies between rows of probabilities and the softmax of `logits`, weighted and combined by
    /// `reduce`. The labels move towards uniform by the fraction `smoothing`.
    SoftmaxCrossEntropy(labels, logits; weights) { reduce, smoothing: f64 = 0.0 }
        Span::Axis(-1), softmax(smoothing), [LOSS, SD_LOSS];

    /// The cross-entropies between probabilities and the sigmoid of `logits`, weighted and combined by `reduce`. The labels
    /// move towards a half by the fraction `smoothing`.
    SigmoidCrossEntropy(labels, logits; weights) { reduce, smoothing: f64 = 0.0 }
        Span::Element, sigmoid(smoothing), [LOSS, SD_LOSS];

    /// The binary cross-entropies of predicted probabilities, weighted and combined by `reduce`. `epsilon` is added inside
    /// each logarithm.
    LogLoss(labels, predictions; weights) { reduce, epsilon: f64 = 0.0 }
        Span::Element, log_loss(epsilon),
        [
            LOSS.taking(&["labels", "predictions"]), LOSS.taking(&["labels", "predictions", "weights", "reduce", "epsilon"]),
            SD_LOSS.taking(&["labels", "predictions"]), SD_LOSS.taking(&["labels", "predictions", "weights", "reduce", "epsilon"]),
        ];
}

ops! {
    loss_ops;

    /// The binary cross-entropy of `predictions`, read from the `logits` whose sigmoid they are, since they may have
    /// been rounded to 0 or 1.
    LogLossOfSigmoid(labels, predictions, logits; weights) { reduce: LossReduce }
        dtype loss_type(*predictions), shape Span::Element.shape(labels, predictions, weights.copied(), reduce),
        kernel of_sigmoid(predictions.dtype())?.on(labels, &logits.cast(predictions.dtype())?, weights, reduce)?.value(predictions.dtype()),
        flow SAVES_OPERANDS,
        gradients |step| {
            let (logits, given) = (logits.value()?.cast(predictions.dtype)?, weights.map(Held::value).transpose()?);
            let loss = of_sigmoid(predictions.dtype)?.on(labels.value()?, &logits, given, reduce)?;
            let own = (0..3).map(|at| step.only_if(at, || loss.gradient(at, step.gradient)));
            own.chain(weights.map(|it| step.only_if(3, || loss.weights_gradient(&it.shape, step.gradient)))).collect()
        },
        names [];

    /// A cross-entropy for each row of `logits`, whose label is a class's number.
    SparseSoftmaxCrossEntropy(logits, labels) {}
        dtype Ok(nd4j::float_type([*logits])), shape numbered_shape(logits, labels),
        kernel {
            numbered_shape(&sizes_of(logits), &sizes_of(labels))?;
            numbered::cross_entropy(&floats(logits)?, labels)?.cast(nd4j::float_type([logits.dtype()]))
        },
        flow SAVES_OPERANDS,
        gradients |step| Ok(vec![step.only_if(0, || numbered::cross_entropy_gradient(&floats(logits.value()?)?, labels.value()?, step.gradient))?]),
        names [LOSS, SD_LOSS];

    /// Each sequence's connectionist temporal classification loss. `labels` is `[batch, longest]` and `logits` is
    /// `[batch, time, classes]`, where class 0 is the blank. A sequence whose time is too short for its labels gives infinity.
    CtcLoss(labels, logits, label_lengths, logit_lengths) {}
        dtype loss_type(*logits), shape ctc_shape([labels, logits, label_lengths, logit_lengths].map(|it| *it)),
        kernel {
            let (spellings, logs) = ctc([labels, logits, label_lengths, logit_lengths])?;
            spellings.losses(&logs)?.cast(loss_type(logits.dtype())?)
        },
        flow SAVES_OPERANDS,
        gradients |step| {
            let by_logits = || {
                let (spellings, logs) = ctc([labels.value()?, logits.value()?, label_lengths.value()?, logit_lengths.value()?])?;
                nd4j::binary(Mul, &spellings.slopes(&logs)?, &step.gradient.reshaped(&[logits.shape[0], 1, 1], Order::C)?)
            };
            Ok(vec![None, step.only_if(1, by_logits)?])
        },
        names [LOSS, SD_LOSS];

    /// Half the sum of the squares.
    L2Loss(x) {}
        dtype Ok(nd4j::float_type([*x])), shape Ok(Sizes::new()),
        kernel {
            let wide = floats(x)?;
            let halves = (X * 0.5 * X).evaluate(&Inputs { x: Some((&wide).into()), y: None, z: None, g: &wide, count: 1.0, axes: Vec::new() })?;
            nd4j::reduce(Sum, &halves, &[], false)?.cast(nd4j::float_type([x.dtype()]))
        },
        flow SAVES_OPERANDS, gradient |step| (X * G).evaluate(&Inputs::of(step)),
        names [LOSS, SD_LOSS];
}

fn floats(x: &Array) -> Result<Array> {
    widened(&x.cast(nd4j::float_type([x.dtype()]))?)
}

fn gradients(
    terms: Terms,
    [labels, x]: [&Held; 2],
    weights: Option<&Held>,
    reduce: LossReduce,
    step: &Step<'_>,
) -> Result<Vec<Option<Array>>> {
    let loss = terms.on(labels.value()?, x.value()?, weights.map(Held::value).transpose()?, reduce)?;
    let own = (0..2).map(|at| step.only_if(at, || loss.gradient(at, step.gradient)));
    own.chain(weights.map(|it| step.only_if(2, || loss.weights_gradient(&it.shape, step.gradient)))).collect()
}

fn huber(delta: f64) -> Result<Terms> {
    ensure!(delta >= 0.0, Argument, "delta is {delta}. Give a number that is not negative.");
    let (size, slope) = ((X - Y).of(Abs), (X - Y).with(Min, delta).with(Max, -delta));
    let held = size.clone().with(Min, delta);
    Terms::of(held.clone() * (size - held * 0.5), [-slope.clone(), slope])
}

fn hinge() -> Result<Terms> {
    let sign = 2.0 * Y - 1.0;
    let falls_short = (sign.clone() * X).is(Lt, 1.0);
    Terms::of((1.0 - sign.clone() * X).with(Max, 0.0), [weighted(-2.0 * X, falls_short.clone()), -sign * falls_short])
}

fn poisson(full: bool) -> Result<Terms> {
    let (value, by_labels) = (X.of(Exp) - weighted(X, Y), -X);
    let with = |own: Formula, term: Formula| if full { own + choice(Y, term, 0.0) } else { own };
    let stirling = Y * Y.of(Log) - Y + 0.5 * (std::f64::consts::TAU * Y).of(Log);
    Terms::of(with(value, stirling), [with(by_labels, Y.of(Log) + 0.5 / Y), X.of(Exp) - Y])
}

fn pairwise() -> Result<Terms> {
    let (centred, others) = ((X - Y) - (X - Y).reduced(Mean), (COUNT - 1.0).with(Max, 1.0));
    let slope = centred.clone() * 8.0 / others.clone();
    Terms::of(centred.of(Square).reduced(Sum) * 4.0 / others, [-slope.clone(), slope])
}

/// The labels, moved towards `uniform`.
fn smoothed(smoothing: f64, uniform: Formula) -> Result<Formula> {
    ensure!((0.0..=1.0).contains(&smoothing), Argument, "the label smoothing is {smoothing}. Use 0 to 1.");
    Ok(if smoothing == 0.0 { Y } else { Y * (1.0 - smoothing) + uniform * smoothing })
}

fn softmax(smoothing: f64) -> Result<Terms> {
    let labels = smoothed(smoothing, 1.0 / COUNT)?;
    let slopes = [X * (smoothing - 1.0), X.of(Exp) * labels.clone().reduced(Sum) - labels.clone()];
    Ok(Terms { of_log_softmax: true, ..Terms::of(-weighted(X, labels).reduced(Sum), slopes)? })
}

fn sigmoid(smoothing: f64) -> Result<Terms> {
    let labels = smoothed(smoothing, 0.5.into())?;
    // `softplus(x) - x y`, as two terms that cannot cancel.
    let wrong = choice(X.is(Gt, 0.0), 1.0 - labels.clone(), labels.clone());
    Terms::of((-X.of(Abs)).of(Softplus) + weighted(X.of(Abs), wrong), [X * (smoothing - 1.0), X.of(Sigmoid) - labels])
}

fn log_loss(epsilon: f64) -> Result<Terms> {
    let [yes, no] = [X + epsilon, 1.0 - X + epsilon];
    let slope = weighted(no.clone().of(Reciprocal), 1.0 - Y) - weighted(yes.clone().of(Reciprocal), Y);
    let [yes, no] = [yes.of(Log), no.of(Log)];
    Terms::of(0.0 - weighted(yes.clone(), Y) - weighted(no.clone(), 1.0 - Y), [no - yes, slope])
}

/// `X` is the logits. The slope for the predictions is held within their type, with room for the weights, and the logits
/// get the rest directly.
fn of_sigmoid(predictions: DType) -> Result<Terms> {
    let steepest = if predictions == DType::Half { 1e3 } else { 1e12 };
    let slope = weighted(X.of(Exp) + 1.0, 1.0 - Y) - weighted((-X).of(Exp) + 1.0, Y);
    let held = slope.clone().with(Min, steepest).with(Max, -steepest);
    let rest = choice(slope.of(Abs).is(Gt, steepest), X.of(Sigmoid) - Y - held.clone() * logistic_slope(X), 0.0);
    Ok(Terms { gradients: vec![weighted(-X, G), held * G, rest * G], ..sigmoid(0.0)? })
}

fn numbered_shape(logits: &[i64], labels: &[i64]) -> Result<Sizes> {
    let shape = logits.split_last().and_then(|(_, rows)| sizes::same(rows, labels).ok());
    shape.ok_or_else(|| {
        error!(
            Argument,
            "logits of the shape {logits:?} need one label for each row, and the labels have the shape {labels:?}."
        )
    })
}

fn ctc_shape(shapes @ [labels, logits, label_lengths, logit_lengths]: [&[i64]; 4]) -> Result<Sizes> {
    let batch = match (labels, logits, label_lengths, logit_lengths) {
        (&[a, _], &[b, _, _], &[c], &[d]) => [b, c, d].into_iter().try_fold(a, sizes::same_size).ok(),
        _ => None,
    };
    let wanted = "[batch, longest], [batch, time, classes], [batch] and [batch]";
    batch
        .map(|size| vec![size])
        .ok_or_else(|| error!(Shape, "the operands' shapes are {shapes:?}, and must be {wanted}."))
}

/// The labels, and the logits' log-softmax.
fn ctc(operands @ [labels, logits, label_lengths, logit_lengths]: [&Array; 4]) -> Result<(Spellings, Array)> {
    ctc_shape(operands.map(|it| sizes_of(it)).each_ref().map(|it| &it[..]))?;
    let spellings = Spellings::new(labels, label_lengths, logit_lengths, logits.shape())?;
    Ok((spellings, nd4j::softmax(&logits.cast(DType::Double)?, &[-1], true)?))
}
