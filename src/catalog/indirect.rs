//! The ops whose axes, sizes or bounds are themselves arrays. Each reads those, and hands over to the op that takes numbers.

use super::backward::worked_out;
use super::formula::{G, X, Y, Z, choice};
use super::making::{Eye, Linspace, number};
use super::op::{Flow, Op, SAVES_ALL, SAVES_OPERANDS, Step};
use super::scattering::{SequenceMask, UnsortedSegment};
use super::sizes::{self, OPEN, Sizes, axes, of_rank};
use super::statistics::{ClipByNorm, MeanAndVariance};
use super::tables::Reduce;
use crate::ops::BinaryOp::{Gt, Gte, Lt, Lte, Max, Min};
use crate::ops::ReduceOp;
use crate::ops::arrange::{SegmentOp, index_values};
use crate::rules::nd4j::{self, float_type};
use crate::{Array, DType, Result};
use std::slice::from_ref;

ops! {
    indirect_ops;

    /// This reduction along the axes that `dimensions` holds, or along all if it is empty.
    ReduceBy(x, dimensions) { row: ReduceOp, keep_dims: bool = false }
        dtype Ok(nd4j::reduce_type(row, *x)), shapes Ok(Vec::from_iter(reduced_by(x, dimensions, keep_dims))),
        kernel nd4j::reduce(row, x, &index_values(dimensions)?, keep_dims),
        flow match (Reduce { row, keep_dims, dimensions: Box::default() }).flow() {
            Flow::Saves { operands, result } => Flow::Saves { operands: operands | 0b10, result },
            other => other,
        },
        gradients |step| through(&Reduce { row, keep_dims, dimensions: integers(dimensions.value()?)? }, 1, step),
        names [
            BASE.twinned().called("mean").fixing(&[("row", "ReduceOp.MEAN")]),
            BASE.twinned().called("prod").fixing(&[("row", "ReduceOp.PROD")]),
            MATH.twinned().called("mean").fixing(&[("row", "ReduceOp.MEAN")]),
            MATH.twinned().called("prod").fixing(&[("row", "ReduceOp.PROD")]),
            MATH.twinned().called("sum").fixing(&[("row", "ReduceOp.SUM")]),
            MATH.twinned().called("norm1").fixing(&[("row", "ReduceOp.NORM1")]),
            MATH.twinned().called("norm2").fixing(&[("row", "ReduceOp.NORM2")]),
            MATH.twinned().called("normMax").fixing(&[("row", "ReduceOp.NORM_MAX")]),
            MATH.twinned().called("squaredNorm").fixing(&[("row", "ReduceOp.SQUARED_NORM")]),
            MATH.twinned().called("reduceMax").fixing(&[("row", "ReduceOp.MAX")]),
            MATH.twinned().called("reduceMin").fixing(&[("row", "ReduceOp.MIN")]),
            MATH.twinned().called("reduceAMax").fixing(&[("row", "ReduceOp.AMAX")]),
            MATH.twinned().called("reduceAmin").fixing(&[("row", "ReduceOp.AMIN")]),
            MATH.twinned().called("reduceAmean").fixing(&[("row", "ReduceOp.AMEAN")]),
            MATH.twinned().called("shannonEntropy").fixing(&[("row", "ReduceOp.SHANNON_ENTROPY")]),
        ];

    /// The mean and the variance, which divides by n, along the axes that `dimensions` holds.
    MeanAndVarianceBy(x, dimensions) { keep_dims: bool }
        dtypes Ok(vec![float_type([*x]); 2]),
        shapes Ok(reduced_by(x, dimensions, keep_dims).map_or(Vec::new(), |sizes| vec![sizes; 2])),
        kernels MeanAndVariance { dimensions: integers(dimensions)?, keep_dims }.kernels(from_ref(x), Default::default()),
        flow SAVES_OPERANDS,
        gradients |step| through(&MeanAndVariance { dimensions: integers(dimensions.value()?)?, keep_dims }, 1, step),
        names [MATH.twinned().called("moments")];

    /// The elements limited to those of `low` and `high`, with broadcasting. NaN stays.
    ClipBetween(x, low, high) {}
        dtype nd4j::binary_type(Min, nd4j::binary_type(Max, *x, *low)?, *high),
        shape sizes::broadcast(&sizes::broadcast(x, low)?, high), kernel nd4j::clip(x, low.into(), high.into()),
        flow SAVES_OPERANDS,
        gradient |step| {
            let is_chosen = match step.wanted {
                0 => X.is(Gt, Y) * X.is(Lt, Z),
                1 => X.is(Lte, Y) * Y.is(Lt, Z),
                _ => X.with(Max, Y).is(Gte, Z),
            };
            worked_out(&(is_chosen * G), &[x.value()?, low.value()?, high.value()?], step.gradient, &[])
        },
        names [BASE.twinned().called("clipByValue")];

    /// `x` scaled down where its length along the axes that `dimensions` holds is above the one number of `limit`.
    ClipByNormOf(x, limit, dimensions) {}
        dtype Ok(float_type([*x])), shape Ok(x.to_vec()),
        kernel nd4j::clip_by_norm(x, number(limit)?, &index_values(dimensions)?),
        flow SAVES_OPERANDS,
        gradients |step| {
            let (x, clip) = (x.value()?, ClipByNorm { limit: number(limit.value()?)?, dimensions: integers(dimensions.value()?)? });
            let length = || X.reduced(ReduceOp::Norm2);
            let of_limit = step.only_if(1, || {
                let terms = choice(length().is(Gt, clip.limit), G * X / length(), 0.0);
                total(&worked_out(&terms, &[x], step.gradient, &axes(&clip.dimensions))?, &limit.shape)
            })?;
            Ok(through(&clip, 1, step)?.into_iter().chain([of_limit]).collect())
        },
        names [BASE.twinned().called("clipByNorm")];

    /// `x` scaled down where its length along `dimensions`, or along all, is above `limit` for each of its elements.
    ClipByAvgNorm(x) { limit: f64, dimensions: Box<[i32]> }
        dtype Ok(float_type([*x])), shape ClipByNorm { limit, dimensions }.shapes(&[*x]).map(|_| x.to_vec()),
        kernel for_each_element(limit, dimensions, x.shape())?.kernel(from_ref(x)),
        flow SAVES_OPERANDS, gradients |step| through(&for_each_element(limit, dimensions, &x.shape)?, 1, step),
        names [MATH.twinned()];

    /// The slices of `data` combined by their `ids`, into as many results as `count` holds.
    UnsortedSegmentBy(data, ids, count) { row: SegmentOp }
        dtype UnsortedSegment { row, count: 0 }.dtypes(&[*data, *ids]).map(|types| types[0]),
        shape edited_first(UnsortedSegment { row, count: 0 }.shapes(&[*data, *ids])?),
        kernel nd4j::segment(row, data, ids, Some(integer(count)?.into())),
        flow SAVES_ALL, gradients |step| through(&UnsortedSegment { row, count: 0 }, 2, step),
        names [
            SD_BASE.called("unsortedSegmentSum").fixing(&[("row", "SegmentOp.SUM")]),
            SD_BASE.called("unsortedSegmentProd").fixing(&[("row", "SegmentOp.PROD")]),
            SD_BASE.called("unsortedSegmentMax").fixing(&[("row", "SegmentOp.MAX")]),
            SD_BASE.called("unsortedSegmentMin").fixing(&[("row", "SegmentOp.MIN")]),
            SD_BASE.called("unsortedSegmentMean").fixing(&[("row", "SegmentOp.MEAN")]),
            SD_BASE.called("unsortedSegmentSqrtN").fixing(&[("row", "SegmentOp.SQRT_N")]),
        ];

    /// Ones for the first `lengths` positions of a new last axis, whose size `longest` holds, and zeros after them.
    SequenceMaskBy(lengths, longest) { data_type: DType }
        dtype Ok(data_type), shape Ok([lengths, &[OPEN][..]].concat()),
        kernel SequenceMask { longest: integer(longest)?, data_type }.kernel(from_ref(lengths)),
        flow Flow::Constant,
        names [BASE.twinned().called("sequenceMask")];

    /// A FLOAT matrix with ones on the diagonal, of the sizes that `rows` and `columns` hold. It is square without `columns`.
    EyeBy(rows; columns) {}
        dtype Ok(DType::Float), shape Ok(vec![OPEN; 2]),
        kernel {
            let (rows, columns) = (integer(rows)?, integer(columns.unwrap_or(rows))?);
            Eye { rows, columns, data_type: DType::Float, dimensions: Box::default() }.kernel(&[])
        },
        flow Flow::Constant,
        names [MATH.twinned().called("eye"), MATH.twinned().called("eye").taking(&["rows"])];

    /// `count` evenly spaced values from `first` to `last`, both included. Each of those holds one number.
    LinspaceBy(first, last, count) { data_type: DType }
        dtype Ok(data_type), shape Ok(vec![OPEN]),
        kernel Linspace { data_type, first: number(first)?, last: number(last)?, count: integer(count)?.into() }.kernel(&[]),
        flow Flow::Saves { operands: 0, result: false },
        gradients |step| {
            let share = |at: usize, first: f64| step.only_if(at, || {
                let line = Linspace { data_type: DType::Double, first, last: 1.0 - first, count: step.gradient.len() as i64 };
                total(&worked_out(&(G * X), &[&line.kernel(&[])?], step.gradient, &[])?, &step.operands[at].shape)
            });
            Ok(vec![share(0, 1.0)?, share(1, 0.0)?])
        },
        names [BASE.twinned().called("linspace")];
}

fn integers(list: &Array) -> Result<Box<[i32]>> {
    let narrowed =
        |value: i64| i32::try_from(value).map_err(|_| error!(Argument, "{value} is too large for an axis or a size."));
    index_values(list)?.into_iter().map(narrowed).collect()
}

fn integer(count: &Array) -> Result<i32> {
    ensure!(count.len() == 1, Argument, "the count has {} elements. It must have one.", count.len());
    Ok(integers(count)?[0])
}

/// The gradient that `op`, which takes only the first `count` operands, gives the first.
fn through(op: &dyn Op, count: usize, step: &Step<'_>) -> Result<Vec<Option<Array>>> {
    op.gradients(&Step { operands: &step.operands[..count], asked: &[0], ..*step })
}

/// The sum of `terms`, in a `shape` of one element.
fn total(terms: &Array, shape: &[usize]) -> Result<Array> {
    nd4j::reduce(ReduceOp::Sum, terms, &[], false)?.reshaped(shape, crate::Order::C)
}

/// What a reduction leaves, if its rank is known. One axis could be listed twice, so several do not tell it.
fn reduced_by(x: &[i64], dimensions: &[i64], keep: bool) -> Option<Sizes> {
    match of_rank(dimensions).map(|listed| listed.len()) {
        _ if keep => Some(vec![OPEN; x.len()]),
        Some(0) => Some(Vec::new()),
        Some(1) => Some(vec![OPEN; x.len().saturating_sub(1)]),
        _ => None,
    }
}

/// The one shape, with its first size open.
fn edited_first(shapes: Vec<Sizes>) -> Result<Sizes> {
    sizes::edited(&shapes[0], 0, 0, |sizes, axis| sizes[axis] = OPEN)
}

fn for_each_element(limit: f64, dimensions: Box<[i32]>, shape: &[usize]) -> Result<ClipByNorm> {
    let count = nd4j::resolve_axes(&axes(&dimensions), shape.len())?.count(shape);
    Ok(ClipByNorm { limit: limit * count as f64, dimensions })
}
