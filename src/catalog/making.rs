//! The ops that make an array from numbers, from another's shape or by chance, and dropout.

use super::backward::worked_out;
use super::enlarging::diagonals;
use super::formula::{G, X, choice};
use super::op::{Flow, SAVES_SHAPES};
use super::sizes::{self, OPEN, axes, known, of_rank};
use crate::layout::{checked_shape, resolve_axis};
use crate::ops::arrange::{self, index_values};
use crate::random::{self, Law};
use crate::rules::nd4j;
use crate::{Array, DType, Order, Result, Scalar};

ops! {
    making_ops;

    /// `value` in the type and the shape of `x`.
    FullLike(x) { value: f64 }
        dtype Ok(*x), shape Ok(x.to_vec()), kernel Array::full(x.dtype(), x.shape(), x.order(), Scalar::Float(value)),
        flow Flow::Constant,
        names [
            BASE.called("scalarSet"), SD_BASE.called("scalarSet"),
            SD_BASE.called("zerosLike").fixing(&[("value", "0")]).meaning("Zeros in the type and the shape of `x`."),
        ];

    /// Ones of `dataType` in the shape of `x`.
    OnesAs(x) { data_type: DType }
        dtype Ok(data_type), shape Ok(x.to_vec()), kernel Array::full(data_type, x.shape(), x.order(), Scalar::Int(1)),
        flow Flow::Constant,
        names [SD_BASE.called("onesLike")];

    /// `value` in the shape that `shape` holds.
    Filled(shape) { data_type: DType, value: f64 }
        dtype Ok(data_type), shapes Ok(Vec::from_iter(of_rank(shape))),
        kernel Array::full(data_type, &checked_shape(&index_values(shape)?)?, Order::C, Scalar::Float(value)),
        flow Flow::Constant,
        names [SD_BASE.called("fill")];

    /// `count` evenly spaced values from `first` to `last`, both included.
    Linspace() { data_type: DType, first: f64, last: f64, count: i64 }
        dtype Ok(data_type), shape Ok(known(&checked_shape(&[count])?)),
        kernel arrange::linspace(data_type, Scalar::Float(first), Scalar::Float(last), count),
        flow Flow::Constant,
        names [SD_BASE];

    /// The values from `begin` to before `end`, `step` apart.
    Arange() { begin: f64, end: f64, step: f64, data_type: DType }
        dtype Ok(data_type),
        shape {
            ensure!(step != 0.0 && (end - begin + step).is_finite(), Shape, "the range has no length.");
            Ok(known(&checked_shape(&[((end - begin) / step).ceil().max(0.0) as i64])?))
        },
        kernel arrange::arange(data_type, begin, end, step),
        flow Flow::Constant,
        names [SD_BASE.called("range")];

    /// The values from `begin` to before `end`, `step` apart. Each of those holds one number.
    ArangeBy(begin, end, step) { data_type: DType }
        dtype Ok(data_type), shape Ok(vec![OPEN]),
        kernel arrange::arange(data_type, number(begin)?, number(end)?, number(step)?),
        flow Flow::Constant,
        names [BASE.called("range"), SD_BASE.called("range")];

    /// Matrices with ones on the diagonal and zeros elsewhere, stacked in the shape `dimensions`.
    Eye() { rows: i32, columns: i32, data_type: DType = "DataType.FLOAT", dimensions: Box<[i32]> = "new int[0]" }
        dtype Ok(data_type), shape Ok(known(&checked_shape(&axes(&[&dimensions[..], &[rows, columns]].concat()))?)),
        kernel {
            let eye = Array::zeros(data_type, &checked_shape(&axes(&[&dimensions[..], &[rows, columns]].concat()))?, Order::C)?;
            diagonals(&eye)?.fill(Scalar::Int(1)).map(|()| eye)
        },
        flow Flow::Constant,
        names [MATH, SD_MATH, SD_MATH.taking(&["rows"]).fixing(&[("columns", "rows")])];

    /// A matrix with ones on and below diagonal number `diagonal`, and zeros above it.
    Tri() { data_type: DType = "DataType.FLOAT", rows: i32, columns: i32, diagonal: i32 = 0 }
        dtype Ok(data_type), shape Ok(vec![sizes::size(rows)?, sizes::size(columns)?]),
        kernel arrange::tri(data_type, &checked_shape(&axes(&[rows, columns]))?, diagonal.into()),
        flow Flow::Constant,
        names [SD_LINALG];

    /// The LONG size of each axis.
    ShapeOf(x) {}
        dtype Ok(DType::Long), shape Ok(vec![x.len() as i64]), kernel Array::from_slice(&known(x.shape()), &[x.rank()]),
        flow Flow::Constant,
        names [SD_BASE.called("shape"), VARIABLE.called("shape")];

    /// The LONG number of elements.
    SizeOf(x) {}
        dtype Ok(DType::Long), shape Ok(Vec::new()), kernel Array::scalar(x.len() as i64),
        flow Flow::Constant,
        names [SD_BASE.called("size"), VARIABLE.called("length")];

    /// The LONG size of the axis `dimension`.
    SizeAt(x) { dimension: i32 }
        dtype Ok(DType::Long), shape resolve_axis(dimension.into(), x.len()).map(|_| Vec::new()),
        kernel Array::scalar(x.shape()[resolve_axis(dimension.into(), x.rank())?] as i64),
        flow Flow::Constant,
        names [SD_BASE];

    /// The INT number of axes.
    RankOf(x) {}
        dtype Ok(DType::Int), shape Ok(Vec::new()), kernel Array::scalar(x.rank() as i32),
        flow Flow::Constant,
        names [SD_BASE.called("rank"), VARIABLE.called("rank")];

    /// Random numbers that follow `law`.
    Draw() { law: Law, first: f64, second: f64, data_type: DType, shape: Box<[i64]> } |run|
        dtype random::draw(law, [first, second], 0, data_type, &[0], Order::C).map(|_| data_type),
        shape checked_shape(&shape).map(|_| shape.to_vec()),
        kernel random::draw(law, [first, second], run.key, data_type, &checked_shape(&shape)?, Order::C),
        flow Flow::Constant,
        names [
            SD_RANDOM.called("uniform").fixing(&[("law", "Law.UNIFORM")]).meaning("Uniform numbers from `first` to before `second`."),
            SD_RANDOM.called("normal").fixing(&[("law", "Law.NORMAL")])
                .meaning("Normal numbers with the mean `first` and the deviation `second`."),
            SD_RANDOM.called("normalTruncated").fixing(&[("law", "Law.TRUNCATED_NORMAL")])
                .meaning("Normal numbers with the mean `first` and the deviation `second`, within two deviations."),
            SD_RANDOM.called("logNormal").fixing(&[("law", "Law.LOG_NORMAL")])
                .meaning("Numbers whose logarithm is normal, with the mean `first` and the deviation `second`."),
            SD_RANDOM.called("exponential").fixing(&[("law", "Law.EXPONENTIAL"), ("second", "0")])
                .meaning("Exponential numbers with the rate `first`."),
            SD_RANDOM.called("bernoulli").fixing(&[("law", "Law.BERNOULLI"), ("second", "0")])
                .meaning("Ones with the probability `first`, and otherwise zeros."),
        ];

    /// Counts of successes in `trials` that each have the probability `chance`.
    Binomial() { trials: i32, chance: f64, data_type: DType, shape: Box<[i64]> } |run|
        dtype random::draw(Law::Binomial, [trials.into(), chance], 0, data_type, &[0], Order::C).map(|_| data_type),
        shape checked_shape(&shape).map(|_| shape.to_vec()),
        kernel random::draw(Law::Binomial, [trials.into(), chance], run.key, data_type, &checked_shape(&shape)?, Order::C),
        flow Flow::Constant,
        names [SD_RANDOM];

    /// `x` with each element kept with the probability `keep`, and otherwise 0.
    Dropout(x) { keep: f64, inverted: bool } |run|
        dtype {
            ensure!(
                (0.0..=1.0).contains(&keep),
                Argument,
                "the probability of keeping an element is {keep}, and must be from 0 to 1."
            );
            Ok(nd4j::float_type([*x]))
        },
        shape Ok(x.to_vec()),
        kernels {
            let kept = run.training.then(|| random::draw(Law::Bernoulli, [keep, 0.0], run.key, DType::Ubyte, x.shape(), Order::C));
            let (kept, x) = (kept.transpose()?, x.cast(nd4j::float_type([x.dtype()]))?);
            Ok([thinned(&x, kept.as_ref(), keep, inverted)?].into_iter().chain(kept).collect())
        },
        flow SAVES_SHAPES,
        gradient |step| thinned(step.gradient, run.training.then(|| step.saved(1)).transpose()?, keep, inverted),
        names [
            SD_NN.fixing(&[("inverted", "false")]).meaning(
                "`x` with each element kept with the probability `keep`, and otherwise 0. Outside training it is `x * keep`, \
                 which has the same mean."
            ),
            SD_NN.called("dropoutInverted").fixing(&[("inverted", "true")]).meaning(
                "`x / keep` with each element kept with the probability `keep`, and otherwise 0. Outside training it is `x`. \
                 This is PyTorch's dropout with `p = 1 - keep`."
            ),
        ];
}

pub(super) fn number(x: &Array) -> Result<f64> {
    x.item().map(<f64 as crate::Element>::from_scalar)
}

/// Dropout, which is its own gradient. Outside training nothing is `kept` or dropped.
fn thinned(x: &Array, kept: Option<&Array>, keep: f64, inverted: bool) -> Result<Array> {
    let formula = match (kept, inverted) {
        (Some(_), true) => choice(X, G / keep, 0.0),
        (Some(_), false) => choice(X, G, 0.0),
        (None, true) => G,
        (None, false) => G * keep,
    };
    worked_out(&formula, kept.as_slice(), x, &[])?.cast(x.dtype())
}
