//! The ops that combine slices into the places that indices name.

use super::backward::{counting, gathered, worked_out};
use super::formula::{Formula, G, X, Y, Z, choice};
use super::op::{Flow, SAVES_ALL, Step};
use super::sizes::{self, OPEN, edited};
use crate::ops::BinaryOp::{Eq, Gt};
use crate::ops::UnaryOp::Sqrt;
use crate::ops::arrange::{self, ScatterOp, SegmentOp, index_values};
use crate::rules::nd4j;
use crate::{Array, DType, Order, Result, Scalar};

ops! {
    scattering_ops;

    /// `x` with `updates` combined into its slices at `indices`.
    Scatter(x, indices, updates) { row: ScatterOp }
        dtype Ok(*x), shape Ok(x.to_vec()),
        kernel {
            let copy = x.dup(x.order())?;
            nd4j::scatter_along(&copy, row, updates, 0, indices, true).map(|()| copy)
        },
        flow match row {
            ScatterOp::Add | ScatterOp::Subtract | ScatterOp::Assign => Flow::Saves { operands: 0b10, result: false },
            ScatterOp::Multiply | ScatterOp::Divide | ScatterOp::Max | ScatterOp::Min => SAVES_ALL,
            _ => Flow::Refused,
        },
        gradients |step| scatter_gradients(row, step),
        names [
            SD_BASE.called("scatterAdd").fixing(&[("row", "ScatterOp.ADD")]),
            SD_BASE.called("scatterSub").fixing(&[("row", "ScatterOp.SUBTRACT")]),
            SD_BASE.called("scatterMul").fixing(&[("row", "ScatterOp.MULTIPLY")]),
            SD_BASE.called("scatterDiv").fixing(&[("row", "ScatterOp.DIVIDE")]),
            SD_BASE.called("scatterMax").fixing(&[("row", "ScatterOp.MAX")]),
            SD_BASE.called("scatterMin").fixing(&[("row", "ScatterOp.MIN")]),
            SD_BASE.called("scatterUpdate").fixing(&[("row", "ScatterOp.ASSIGN")]),
        ];

    /// The slices of `data` combined by their `ids`, which must ascend. The last id sets the number of results.
    Segment(data, ids) { row: SegmentOp }
        dtype segment_type(row, *data), shape segment_sizes(data, ids, OPEN), kernel nd4j::segment(row, data, ids, None),
        flow segment_flow(row), gradients |step| segment_gradients(row, step),
        names [
            SD_BASE.called("segmentSum").fixing(&[("row", "SegmentOp.SUM")]),
            SD_BASE.called("segmentProd").fixing(&[("row", "SegmentOp.PROD")]),
            SD_BASE.called("segmentMax").fixing(&[("row", "SegmentOp.MAX")]),
            SD_BASE.called("segmentMin").fixing(&[("row", "SegmentOp.MIN")]),
            SD_BASE.called("segmentMean").fixing(&[("row", "SegmentOp.MEAN")]),
        ];

    /// The slices of `data` combined by their `ids`, into `count` results.
    UnsortedSegment(data, ids) { row: SegmentOp, count: i32 }
        dtype segment_type(row, *data), shape segment_sizes(data, ids, sizes::size(count)?),
        kernel nd4j::segment(row, data, ids, Some(count.into())),
        flow segment_flow(row), gradients |step| segment_gradients(row, step),
        names [
            SD_BASE.called("unsortedSegmentSum").fixing(&[("row", "SegmentOp.SUM")]),
            SD_BASE.called("unsortedSegmentProd").fixing(&[("row", "SegmentOp.PROD")]),
            SD_BASE.called("unsortedSegmentMax").fixing(&[("row", "SegmentOp.MAX")]),
            SD_BASE.called("unsortedSegmentMin").fixing(&[("row", "SegmentOp.MIN")]),
            SD_BASE.called("unsortedSegmentMean").fixing(&[("row", "SegmentOp.MEAN")]),
            SD_BASE.called("unsortedSegmentSqrtN").fixing(&[("row", "SegmentOp.SQRT_N")]),
        ];

    /// `on` at each of `indices` along a new `axis` of size `depth`, and `off` elsewhere.
    OneHot(indices) { depth: i32, axis: i32 = -1, on: f64 = 1.0, off: f64 = 0.0, data_type: DType = "DataType.FLOAT" }
        dtype Ok(data_type), shape sizes::size(depth).and_then(|depth| edited(indices, axis, 1, |sizes, axis| sizes.insert(axis, depth))),
        kernel arrange::one_hot(indices, depth.into(), axis.into(), Scalar::Float(on), Scalar::Float(off), data_type),
        flow Flow::Constant,
        names [SD_BASE, SD_BASE.taking(&["indices", "depth", "axis", "on", "off"])];

    /// Ones for the first `lengths` positions of a new last axis of size `longest`, and zeros after them.
    SequenceMask(lengths) { longest: i32, data_type: DType }
        dtype Ok(data_type), shape Ok([lengths, &[sizes::size(longest)?][..]].concat()),
        kernel sequence_mask(lengths, sizes::size(longest)?, data_type),
        flow Flow::Constant,
        names [SD_BASE];

    /// Ones for the first `lengths` positions of a new last axis that is as long as the longest, and zeros after them.
    FittedSequenceMask(lengths) { data_type: DType }
        dtype Ok(data_type), shape Ok([lengths, &[OPEN][..]].concat()),
        kernel sequence_mask(lengths, index_values(lengths)?.into_iter().fold(0, i64::max), data_type),
        flow Flow::Constant,
        names [SD_BASE.called("sequenceMask")];

    /// The permutation that undoes the vector `x`.
    InvertPermutation(x) {}
        dtype Ok(*x), shape sizes::same(x, &[OPEN]), kernel inverse_permutation(x),
        flow Flow::Constant,
        names [BASE, SD_BASE];

    /// A square matrix whose element `[label, prediction]` counts the examples of that pair, or sums their `weights`.
    ConfusionMatrix(labels, predictions; weights) { classes: i32 = 0, data_type: DType = "DataType.INT", is_sized: bool }
        dtype Ok(weights.map_or(data_type, |weights| *weights)),
        shape Ok(vec![if is_sized { sizes::size(classes)? } else { OPEN }; 2]),
        kernel {
            let dtype = weights.map_or(data_type, Array::dtype);
            nd4j::confusion_matrix(labels, predictions, weights, is_sized.then_some(classes.into()), dtype)
        },
        flow Flow::Constant,
        names [
            SD_MATH.taking(&["labels", "predictions", "dataType"]).fixing(&[("isSized", "false"), ("classes", "0")]),
            SD_MATH.taking(&["labels", "predictions", "classes"]).fixing(&[("isSized", "true")]),
            SD_MATH.taking(&["labels", "predictions", "weights"]).fixing(&[("isSized", "false"), ("classes", "0"), ("dataType", "DataType.INT")]),
            SD_MATH.taking(&["labels", "predictions", "weights", "classes"]).fixing(&[("isSized", "true"), ("dataType", "DataType.INT")]),
        ];
}

/// Where the slices of some updates go, in a result of `shape`.
struct Places<'a> {
    indices: &'a Array,
    shape: &'a [usize],
    dtype: DType,
}

impl<'a> Places<'a> {
    fn of(step: &Step<'a>) -> Result<Self> {
        let dtype = if step.gradient.dtype() == DType::Double { DType::Double } else { DType::Float };
        Ok(Self { indices: step.operands[1].value()?, shape: step.gradient.shape(), dtype })
    }

    /// Each update's slice of `whole`.
    fn read(&self, whole: &Array) -> Result<Array> {
        gathered(whole, 0, self.indices)
    }

    /// A copy of `start` with `updates` combined into it.
    fn combined(&self, start: &Array, op: ScatterOp, updates: &Array) -> Result<Array> {
        let whole = start.view(start.broadcast_to(self.shape)?)?.copy_as(self.dtype, Order::C)?;
        nd4j::scatter_along(&whole, op, updates, 0, self.indices, false).map(|()| whole)
    }

    fn total(&self, updates: &Array) -> Result<Array> {
        self.combined(&Array::scalar(0.0)?, ScatterOp::Add, updates)
    }

    /// `gradient` times `start` and the other updates of each one's place. Zeros are counted, not divided by.
    fn product_gradient(&self, start: &Array, updates: &Array, gradient: &Array) -> Result<Array> {
        let (factor, is_zero) = (choice(X, X, 1.0), X.is(Eq, 0.0));
        let product = self.combined(start, ScatterOp::Multiply, &worked_out(&factor, &[updates], gradient, &[])?)?;
        let zeros = self.total(&worked_out(&is_zero, &[updates], gradient, &[])?)?;
        let arrays = [updates, &self.read(&product)?, &self.read(&zeros)?];
        worked_out(&choice(Z.is(Eq, is_zero), G * Y / factor, 0.0), &arrays, &self.read(gradient)?, &[])
    }

    /// The gradients of `start` and of `updates`, where those that equal the extreme `result` share it.
    fn extreme_gradients(&self, start: Option<&Array>, updates: &Array, step: &Step<'_>) -> Result<[Option<Array>; 2]> {
        let (result, gradient) = (step.result()?, step.gradient);
        // An update of a wider type won as it was rounded.
        let wins = |values: &Array, extremes: &Array| {
            worked_out(&X.is(Eq, Y), &[&values.cast(extremes.dtype())?, extremes], gradient, &[])
        };
        let (start_wins, update_wins) =
            (start.map(|start| wins(start, result)).transpose()?, wins(updates, &self.read(result)?)?);
        let winners =
            self.combined(start_wins.as_ref().unwrap_or(&Array::scalar(0.0)?), ScatterOp::Add, &update_wins)?;
        let share = choice(X, G / Y, 0.0);
        Ok([
            start_wins.map(|wins| worked_out(&share, &[&wins, &winners], gradient, &[])).transpose()?,
            Some(worked_out(&share, &[&update_wins, &self.read(&winners)?], &self.read(gradient)?, &[])?),
        ])
    }

    /// A shape for one number for each index, which broadcasts over its slice.
    fn for_each_index(&self, numbers: &Array) -> Result<Array> {
        numbers.reshaped(&[self.indices.shape(), &vec![1; self.shape.len() - 1]].concat(), Order::C)
    }
}

fn scatter_gradients(row: ScatterOp, step: &Step<'_>) -> Result<Vec<Option<Array>>> {
    let (places, gradient, [x, _, updates]) =
        (Places::of(step)?, step.gradient, [0, 1, 2].map(|at| &step.operands[at]));
    let of_updates = |formula: Formula, arrays: &[&Array]| worked_out(&formula, arrays, &places.read(gradient)?, &[]);
    let [of_x, of_updates] = match row {
        ScatterOp::Add => [Some(gradient.clone()), step.only_if(2, || of_updates(G, &[]))?],
        ScatterOp::Subtract => [Some(gradient.clone()), step.only_if(2, || of_updates(-G, &[]))?],
        ScatterOp::Assign => [
            step.only_if(0, || places.combined(gradient, row, &Array::scalar(0.0)?))?,
            step.only_if(2, || {
                // Of several updates of one place, only the last is left.
                let (numbers, last) =
                    (counting(0, places.indices.shape())?, Array::zeros(DType::Long, &x.shape[..1], Order::C)?);
                nd4j::scatter_along(&last, row, &numbers, 0, places.indices, false)?;
                let is_last = places.for_each_index(&nd4j::binary(Eq, &numbers, &places.read(&last)?)?)?;
                of_updates(choice(X, G, 0.0), &[&is_last])
            })?,
        ],
        ScatterOp::Multiply => [
            step.only_if(0, || places.combined(gradient, row, updates.value()?))?,
            step.only_if(2, || places.product_gradient(x.value()?, updates.value()?, gradient))?,
        ],
        ScatterOp::Divide => [
            step.only_if(0, || places.combined(gradient, row, updates.value()?))?,
            step.only_if(2, || of_updates(-(G * Y / X), &[updates.value()?, &places.read(step.result()?)?]))?,
        ],
        _ => places.extreme_gradients(Some(x.value()?), updates.value()?, step)?,
    };
    Ok(vec![of_x, None, of_updates])
}

fn segment_type(row: SegmentOp, data: DType) -> Result<DType> {
    let none = |dtype| Array::zeros(dtype, &[0], Order::C);
    Ok(nd4j::segment(row, &none(data)?, &none(DType::Long)?, None)?.dtype())
}

fn segment_sizes(data: &[i64], ids: &[i64], count: i64) -> Result<Vec<i64>> {
    let Some((leading, rest)) = data.split_at_checked(ids.len()).filter(|_| !ids.is_empty()) else {
        fail!(Shape, "the ids do not match the leading axes.")
    };
    sizes::same(leading, ids).map(|_| [&[count], rest].concat())
}

fn segment_flow(row: SegmentOp) -> Flow {
    match row {
        SegmentOp::Sum | SegmentOp::Mean | SegmentOp::SqrtN => Flow::Saves { operands: 0b10, result: false },
        _ => SAVES_ALL,
    }
}

fn segment_gradients(row: SegmentOp, step: &Step<'_>) -> Result<Vec<Option<Array>>> {
    let (places, gradient, data) = (Places::of(step)?, step.gradient, &step.operands[0]);
    let over_sizes = |formula: Formula| {
        let sizes = Places { shape: &places.shape[..1], dtype: DType::Double, ..places }.total(&Array::scalar(1.0)?)?;
        let sizes = places.for_each_index(&places.read(&sizes)?)?.cast(places.dtype)?;
        worked_out(&formula, &[&sizes], &places.read(gradient)?, &[])
    };
    Ok(vec![match row {
        SegmentOp::Sum => Some(places.read(gradient)?),
        SegmentOp::Mean => Some(over_sizes(G / X)?),
        SegmentOp::SqrtN => Some(over_sizes(G / X.of(Sqrt))?),
        SegmentOp::Prod => Some(places.product_gradient(&Array::scalar(1.0)?, data.value()?, gradient)?),
        SegmentOp::Max | SegmentOp::Min => places.extreme_gradients(None, data.value()?, step)?[1].take(),
    }])
}

fn sequence_mask(lengths: &Array, longest: i64, dtype: DType) -> Result<Array> {
    let lengths = lengths.reshaped(&[lengths.shape(), &[1]].concat(), Order::C)?;
    nd4j::binary(Gt, &lengths, &counting(0, &[longest as usize])?)?.cast(dtype)
}

fn inverse_permutation(x: &Array) -> Result<Array> {
    let list = index_values(x)?;
    let inverse = Array::build(x.shape(), Order::C, |inverse: &mut [i64]| {
        ensure!(x.rank() == 1, Argument, "the shape {:?} is not that of a vector.", x.shape());
        inverse.fill(-1);
        for (at, &target) in (0..).zip(&list) {
            let Some(slot) = inverse.get_mut(target as usize).filter(|slot| **slot < 0) else {
                fail!(Argument, "{target} is repeated or outside 0 to {}, so this is no permutation.", list.len() - 1)
            };
            *slot = at;
        }
        Ok(())
    })?;
    inverse.cast(x.dtype())
}
