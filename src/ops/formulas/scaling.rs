//! Centring and scaling. Each result has the float type `dtype`, or is written in place.

use super::{chained, measured, widened};
use crate::layout::AxisSet;
use crate::ops::BinaryOp::{self, Add, Div, Min, Mul, Rdiv, Sub};
use crate::ops::{Operand, ReduceOp, Reduction, UnaryOp, binary, select, unary};
use crate::walk::Program;
use crate::{Array, DType, Order, Result};

/// A new array in which each tensor along `axes` that is longer than `limit` is scaled down to it.
pub fn clip_by_norm(x: &Array, limit: f64, axes: AxisSet, dtype: DType) -> Result<Array> {
    ensure!(limit >= 0.0, Argument, "the limit is {limit}, and a length is zero or more.");
    let (wide, lengths, scale) = with_lengths(x, axes)?;
    let factors =
        chained(&zeros_as(1.0, &lengths)?, &[(Rdiv, (limit * scale).into()), (Min, 1.0.into())], wide.dtype())?;
    let factors = select(&lengths, (&factors).into(), 1.0.into(), wide.dtype())?;
    chained(&wide, &[(Mul, (&factors).into())], dtype)
}

/// `x` widened and `op` of it along `axes`: in DOUBLE if a FLOAT result is too near the ends of its range to work with.
fn with_measure(op: ReduceOp, x: &Array, axes: AxisSet) -> Result<(Array, Array)> {
    let wide = widened(x)?;
    let measures = measured(op, &wide, axes)?;
    let is_extreme = |&measure: &f32| measure > 1e18 || (measure > 0.0 && measure < 1e-18);
    if wide.dtype() == DType::Float && measures.values()?.iter().any(is_extreme) {
        return with_measure(op, &wide.cast(DType::Double)?, axes);
    }
    Ok((wide, measures))
}

/// `x` widened, its lengths along `axes` times a scale, and that scale, which is 1 unless a length would overflow.
fn with_lengths(x: &Array, axes: AxisSet) -> Result<(Array, Array, f64)> {
    let (wide, lengths) = with_measure(ReduceOp::Norm2, x, axes)?;
    if wide.dtype() == DType::Float || !lengths.values::<f64>()?.contains(&f64::INFINITY) {
        return Ok((wide, lengths, 1.0));
    }
    let scale = 2f64.powi(-32);
    let lengths = measured(ReduceOp::Norm2, &binary(Mul, &wide, scale, DType::Double)?, axes)?;
    Ok((wide, lengths, scale))
}

/// The divisors with `stand_in` in place of 0.
fn zeros_as(stand_in: f64, divisors: &Array) -> Result<Array> {
    select(divisors, divisors.into(), stand_in.into(), divisors.dtype())
}

/// A new array with mean 0 and population variance 1 along `axes`. Equal values become 0.
pub fn standardize(x: &Array, axes: AxisSet, dtype: DType) -> Result<Array> {
    let (wide, deviation) = with_measure(ReduceOp::PopulationStd, x, axes)?;
    let mean = measured(ReduceOp::Mean, &wide, axes)?;
    // The mean of equal values may be a rounding away from them; an infinite divisor removes that.
    let deviation = zeros_as(f64::INFINITY, &deviation)?;
    chained(&wide, &[(Sub, (&mean).into()), (Div, (&deviation).into())], dtype)
}

/// Centres in place along the axes of `spread`, and divides by that reduction plus `epsilon`.
pub fn normalize(x: &Array, spread: Reduction, epsilon: f64) -> Result<()> {
    let wide = widened(holding_fractions(x)?)?;
    let mean = measured(ReduceOp::Mean, &wide, spread.axes)?;
    let spread = Reduction { keep_dims: true, dtype: wide.dtype(), ..spread }.of(&wide)?;
    let divisor = binary(Add, &spread, epsilon, wide.dtype())?;
    store_chain(&wide, &[(Sub, (&mean).into()), (Div, (&divisor).into())], x)
}

/// Divides in place by the length of the whole array, unless that is 0.
pub fn to_unit_length(x: &Array) -> Result<()> {
    let (wide, length, scale) = with_lengths(holding_fractions(x)?, AxisSet::all(x.rank()))?;
    let length = zeros_as(1.0, &length)?;
    let steps = [(Mul, scale.into()), (Div, (&length).into())];
    store_chain(&wide, &steps[usize::from(scale == 1.0)..], x)
}

fn store_chain(first: &Array, steps: &[(BinaryOp, Operand<'_>)], target: &Array) -> Result<()> {
    let mut program = Program::default();
    let term = program.chain(first, steps)?;
    program.store(term, target)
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

/// A new array of `(x - mean) / sqrt(variance + epsilon) * gain + bias`, broadcasting those four.
pub fn batch_norm(x: &Array, parameters: [Array; 4], epsilon: f64, dtype: DType) -> Result<Array> {
    ensure!(epsilon >= 0.0, Argument, "epsilon is {epsilon}, and must be zero or more.");
    let wide = widened(x)?;
    let working = wide.dtype();
    let [mean, variance, gain, bias] = parameters.map(|part| part.cast(working));
    let deviation = unary(UnaryOp::Sqrt, &binary(Add, &variance?, epsilon, working)?, working)?;
    let scale = binary(Div, &gain?, &deviation, working)?;
    chained(&wide, &[(Sub, (&mean?).into()), (Mul, (&scale).into()), (Add, (&bias?).into())], dtype)
}

/// A new array of `log(sum(exp(x)))` along `axes`, which overflows only if the result does.
pub fn log_sum_exp(x: &Array, axes: AxisSet, dtype: DType) -> Result<Array> {
    let wide = widened(x)?;
    let working = wide.dtype();
    let peak = measured(if x.is_empty() { ReduceOp::Sum } else { ReduceOp::Max }, &wide, axes)?;
    let shift = select(&unary(UnaryOp::IsFinite, &peak, DType::Bool)?, (&peak).into(), 0.0.into(), working)?;
    let mut program = Program::default();
    let shifted = program.chain(&wide, &[(Sub, (&shift).into())])?;
    let terms = program.unary(UnaryOp::Exp, shifted, working)?;
    let sums = Reduction::new(ReduceOp::Sum, axes, true, working).of_term(&mut program, terms)?;
    let logs = unary(UnaryOp::Log, &sums, working)?;
    chained(&logs, &[(Add, (&shift).into())], dtype)?.reshaped(&axes.reduce(x.shape(), false), Order::C)
}
