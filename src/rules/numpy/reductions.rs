//! Reductions, with and without NaN.

use super::elementwise::{binary, binary_step, fused, refuse_bool, whole};
use super::types::{axes, common_type, fraction_type, total_type};
use crate::layout::{AxisSet, Dims, resolve_axis};
use crate::ops::{self, BinaryOp, ReduceOp, Reduction, UnaryOp, present};
use crate::walk::Program;
use crate::{Array, DType, Element, Order, Result, Scalar};

/// What a function makes of NaN.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nan {
    /// It takes part, and so spreads to the result.
    Spreads,
    /// It is a missing value.
    Skipped,
}

impl Nan {
    pub(super) fn is_skipped_in(self, x: &Array) -> bool {
        self == Self::Skipped && x.dtype().is_float()
    }
}

/// An array, and the axes along which it is to be reduced.
pub struct Reducing<'a> {
    pub(super) x: &'a Array,
    pub(super) axes: AxisSet,
    pub(super) keep: bool,
}

/// `x` along a caller's axes, which stay with size 1 if `keep` is set. Rank 0 counts as having one axis.
pub fn reducing<'a>(x: &'a Array, axis: Option<&[i64]>, keep: bool) -> Result<Reducing<'a>> {
    let axis = axis.filter(|axis| x.rank() > 0 || !matches!(axis, [0 | -1]));
    Ok(Reducing { x, axes: axes(axis, x.rank())?, keep })
}

/// The same for a statistic, to which rank 0 has no axes.
pub fn sample<'a>(x: &'a Array, axis: Option<&[i64]>, keep: bool) -> Result<Reducing<'a>> {
    Ok(Reducing { x, axes: axes(axis, x.rank())?, keep })
}

/// What a variance subtracts from the count, which has two names.
pub fn degrees_lost(ddof: Option<f64>, correction: Option<f64>) -> Result<f64> {
    ensure!(ddof.is_none() || correction.is_none(), Argument, "ddof and correction mean the same. Give only one.");
    Ok(ddof.or(correction).unwrap_or(0.0))
}

impl Reducing<'_> {
    fn reduction(&self, op: ReduceOp, dtype: DType) -> Reduction {
        Reduction::new(op, self.axes, self.keep, dtype)
    }

    /// The plain reduction, as `dtype`.
    pub fn by(&self, op: ReduceOp, dtype: DType) -> Result<Array> {
        self.reduction(op, dtype).of(self.x)
    }

    fn of_cast(&self, reduction: &Reduction, read_as: DType) -> Result<Array> {
        let mut program = Program::default();
        let values = program.operand(self.x.into())?;
        let values = program.cast(values, read_as)?;
        reduction.of_term(&mut program, values)
    }

    /// The sum or the product.
    pub fn total(&self, op: ReduceOp, dtype: Option<DType>, nan: Nan) -> Result<Array> {
        let reduction = self.reduction(op, dtype.unwrap_or(total_type(self.x.dtype())));
        if nan.is_skipped_in(self.x) {
            return present::filled(&reduction, self.x, f64::from(op == ReduceOp::Prod), reduction.dtype);
        }
        self.of_cast(&reduction, reduction.dtype)
    }

    /// The type of a mean or a variance, and the one in which the values are read for it.
    fn moment_types(&self, given: Option<DType>) -> Result<(DType, DType)> {
        let own = fraction_type(self.x.dtype());
        let dtype = given.unwrap_or(own);
        ensure!(dtype.is_float(), Argument, "dtype is {dtype}, and must be a floating-point type.");
        Ok((dtype, own.common(dtype)))
    }

    /// The mean.
    pub fn mean(&self, dtype: Option<DType>, nan: Nan) -> Result<Array> {
        let (dtype, read_as) = self.moment_types(dtype)?;
        if nan.is_skipped_in(self.x) {
            return present::mean(self.x, self.axes, self.keep, dtype);
        }
        self.of_cast(&self.reduction(ReduceOp::Mean, dtype), read_as)
    }

    /// The variance or, for [`ReduceOp::Std`], its root. It divides by the count less `correction`.
    pub fn spread(&self, op: ReduceOp, correction: f64, dtype: Option<DType>, nan: Nan) -> Result<Array> {
        let (dtype, read_as) = self.moment_types(dtype)?;
        if !nan.is_skipped_in(self.x) {
            return self.of_cast(&Reduction { correction, ..self.reduction(op, dtype) }, read_as);
        }
        let variance = present::variance(self.x, self.axes, self.keep, correction)?;
        if op == ReduceOp::Std { ops::unary(UnaryOp::Sqrt, &variance, DType::Double)? } else { variance }.cast(dtype)
    }

    /// The largest or the smallest value that is not NaN.
    pub fn present_extreme(&self, op: ReduceOp) -> Result<Array> {
        if !self.x.dtype().is_float() {
            return self.by(op, self.x.dtype());
        }
        present::extreme(self.x, self.axes, self.keep, op == ReduceOp::Max)
    }

    /// The index of the first such value.
    pub fn present_position(&self, op: ReduceOp) -> Result<Array> {
        if !self.x.dtype().is_float() {
            return self.by(op, DType::Long);
        }
        let largest = op == ReduceOp::ArgMax;
        let best = present::extreme(self.x, self.axes, true, largest)?;
        ensure!(
            best.is_empty() || !f64::from_scalar(whole(ReduceOp::Max, &best, best.dtype())?).is_nan(),
            Argument,
            "all the values along the axis are NaN in some place, so there is no index to give."
        );
        let filler = if largest { f64::NEG_INFINITY } else { f64::INFINITY };
        present::filled(&self.reduction(op, DType::Long), self.x, filler, self.x.dtype())
    }

    /// The largest value less the smallest.
    pub fn peak_to_peak(&self) -> Result<Array> {
        let dtype = refuse_bool(self.x.dtype())?;
        binary(BinaryOp::Sub, (&self.by(ReduceOp::Max, dtype)?).into(), (&self.by(ReduceOp::Min, dtype)?).into())
    }
}

/// The mean with `weights`, which have the shape of `x` or of its `axis`.
pub fn average(x: &Array, axis: Option<&[i64]>, weights: Option<&Array>, keep: bool) -> Result<Array> {
    let along = sample(x, axis, keep)?;
    let Some(weights) = weights else { return along.mean(None, Nan::Spreads) };
    let dtype = common_type([fraction_type(x.dtype()), weights.dtype()]);
    let weights = if weights.shape() == x.shape() { weights.clone() } else { spread_along(weights, axis, x.shape())? };
    let sum = along.reduction(ReduceOp::Sum, DType::Double);
    let totals = sum.of(&weights)?;
    ensure!(
        whole(ReduceOp::All, &totals, DType::Bool)? != Scalar::Int(0),
        Arithmetic,
        "the weights add up to 0, so there is no average."
    );
    let mut program = Program::default();
    let (values, weights) = (program.operand(x.into())?, program.operand((&weights).into())?);
    let products = program.binary_in(BinaryOp::Mul, values, weights, DType::Double)?;
    let sums = sum.of_term(&mut program, products)?;
    fused([(&sums).into(), (&totals).into()], |program, [sums, totals]| {
        let quotients = binary_step(program, BinaryOp::Div, sums, totals)?;
        program.cast(quotients, dtype)
    })
}

/// Weights that have an axis for each of `axis`, arranged to broadcast to `shape`.
fn spread_along(weights: &Array, axis: Option<&[i64]>, shape: &[usize]) -> Result<Array> {
    let given = axis.unwrap_or_default().iter().map(|&axis| resolve_axis(axis, shape.len()));
    let given = given.collect::<Result<Dims>>()?;
    ensure!(
        axis.is_some() && given.iter().map(|&axis| &shape[axis]).eq(weights.shape()),
        Shape,
        "the weights have the shape {:?}. They need that of the array, {shape:?}, or of the axes that are given.",
        weights.shape()
    );
    let mut order: Vec<i64> = (0..given.len() as i64).collect();
    order.sort_by_key(|&at| given[at as usize]);
    let spread: Dims = (0..shape.len()).map(|axis| if given.contains(&axis) { shape[axis] } else { 1 }).collect();
    weights.view(weights.permute(&order)?)?.reshaped(&spread, Order::C)
}
