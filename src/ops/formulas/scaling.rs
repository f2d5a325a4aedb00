//! Limiting, centring and scaling. All but [`clip`] give a float type.

use super::{along_axes, chained, widened};
use crate::layout::AxisSet;
use crate::ops::BinaryOp::{Add, Div, Max, Min, Mul, Rdiv, Sub};
use crate::ops::{Operand, ReduceOp, UnaryOp, binary, reduce, select, unary};
use crate::walk::Program;
use crate::{Array, Element, Order, Result};

/// A new array of the values limited to `low..=high`. NaN stays.
pub fn clip(x: &Array, low: Operand<'_>, high: Operand<'_>) -> Result<Array> {
    if let (Operand::Number(low, _), Operand::Number(high, _)) = (low, high) {
        ensure!(f64::from_scalar(low) <= f64::from_scalar(high), Argument, "no value lies from {low} to {high}.");
    }
    let mut program = Program::default();
    let clipped = program.chain(x, &[(Max, low), (Min, high)])?;
    program.to_array(clipped)
}

/// A new array in which each tensor along `axes` that is longer than `limit` is scaled down to it.
pub fn clip_by_norm(x: &Array, limit: f64, axes: &[i64]) -> Result<Array> {
    ensure!(limit >= 0.0, Argument, "the limit is {limit}, and a length is zero or more.");
    let wide = widened(x)?;
    let lengths = reduce(ReduceOp::Norm2, &wide, axes, true)?;
    let factors = chained(&or_one(&lengths)?, &[(Rdiv, limit.into()), (Min, 1.0.into())], wide.dtype())?;
    let factors = select(&lengths, (&factors).into(), 1.0.into())?;
    chained(&wide, &[(Mul, (&factors).into())], x.dtype().or_default_float())
}

/// The divisors with 1 in place of 0, for dividends that are all 0 there.
fn or_one(divisors: &Array) -> Result<Array> {
    select(divisors, divisors.into(), 1.0.into())
}

/// A new array with mean 0 and population variance 1 along `axes`. Equal values become 0.
pub fn standardize(x: &Array, axes: &[i64]) -> Result<Array> {
    let wide = widened(x)?;
    let mean = reduce(ReduceOp::Mean, &wide, axes, true)?;
    let deviation = reduce(ReduceOp::PopulationStd, &wide, axes, true)?;
    // The mean of equal values may be a rounding away from them; an infinite divisor removes that.
    let deviation = select(&deviation, (&deviation).into(), f64::INFINITY.into())?;
    chained(&wide, &[(Sub, (&mean).into()), (Div, (&deviation).into())], x.dtype().or_default_float())
}

/// Centres each column in place, and divides it by its sample deviation plus `epsilon`.
pub fn normalize_columns(x: &Array, epsilon: f64) -> Result<()> {
    let wide = widened(holding_fractions(x)?)?;
    let mean = reduce(ReduceOp::Mean, &wide, &[0], true)?;
    let deviation = binary(Add, &reduce(ReduceOp::Std, &wide, &[0], true)?, epsilon)?;
    let mut program = Program::default();
    let scaled = program.chain(&wide, &[(Sub, (&mean).into()), (Div, (&deviation).into())])?;
    program.store(scaled, x)
}

/// Divides in place by the length of the whole array, unless that is 0.
pub fn to_unit_length(x: &Array) -> Result<()> {
    let wide = widened(holding_fractions(x)?)?;
    crate::ops::binary_into(Div, &wide, &or_one(&reduce(ReduceOp::Norm2, &wide, &[], false)?)?, x)
}

fn holding_fractions(x: &Array) -> Result<&Array> {
    ensure!(
        x.dtype().is_float(),
        Argument,
        "the results are fractions, which a {} array cannot hold. Use castTo first.",
        x.dtype()
    );
    Ok(x)
}

/// A new array of `(x - mean) / sqrt(variance + epsilon) * gain + bias`, where those four lie along `axes`.
pub fn batch_norm(x: &Array, parameters: [&Array; 4], epsilon: f64, axes: &[i64]) -> Result<Array> {
    ensure!(epsilon >= 0.0, Argument, "epsilon is {epsilon}, and must be zero or more.");
    let wide = widened(x)?;
    let [mean, variance, gain, bias] = parameters.map(|part| along_axes(x, part, axes)?.cast(wide.dtype()));
    let scale = binary(Div, &gain?, &unary(UnaryOp::Sqrt, &binary(Add, &variance?, epsilon)?)?)?;
    chained(
        &wide,
        &[(Sub, (&mean?).into()), (Mul, (&scale).into()), (Add, (&bias?).into())],
        x.dtype().or_default_float(),
    )
}

/// A new array of `log(sum(exp(x)))` along `axes`, which overflows only if the result does.
pub fn log_sum_exp(x: &Array, axes: &[i64]) -> Result<Array> {
    let (wide, reduced) = (widened(x)?, AxisSet::resolve(axes, x.rank())?.reduce(x.shape(), false));
    let peak = reduce(if x.is_empty() { ReduceOp::Sum } else { ReduceOp::Max }, &wide, axes, true)?;
    let shift = select(&unary(UnaryOp::IsFinite, &peak)?, (&peak).into(), 0.0.into())?;
    let mut program = Program::default();
    let shifted = program.chain(&wide, &[(Sub, (&shift).into())])?;
    let terms = program.unary(UnaryOp::Exp, shifted)?;
    let logs = unary(UnaryOp::Log, &program.reduce(ReduceOp::Sum, terms, axes, true)?)?;
    chained(&logs, &[(Add, (&shift).into())], x.dtype().or_default_float())?.reshaped(&reduced, Order::C)
}
