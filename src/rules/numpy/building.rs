//! Arrays that follow from a few numbers, and triangles, diagonals and grids.

use super::given::{self, array_as, fitted, flat, number_as};
use super::moving::{at_least, broadcast_arrays};
use super::types::promote;
use crate::layout::{Dims, checked_shape};
use crate::ops::arrange::{self, progression};
use crate::ops::{self, BinaryOp, Operand, UnaryOp};
use crate::{Array, DType, Element, Layout, Order, Result, Scalar};

/// A new array of `value`, broadcast, in its own type unless one is given.
pub fn full(shape: &[usize], value: Operand<'_>, dtype: Option<DType>, order: Order) -> Result<Array> {
    let value = dtype.map_or_else(|| given::array(value), |dtype| array_as(value, dtype))?;
    fitted(&value, shape)?.dup(order)
}

/// [`full`] with the type, shape and order of `a`, but for those that are given.
pub fn full_like(a: &Array, value: Operand<'_>, dtype: Option<DType>, shape: Option<Dims>) -> Result<Array> {
    full(shape.as_deref().unwrap_or(a.shape()), value, dtype.or(Some(a.dtype())), a.order())
}

/// From `start` up to `stop`, or from 0 up to `start` if there is none.
pub fn arange(start: Scalar, stop: Option<Scalar>, step: Option<Scalar>, dtype: Option<DType>) -> Result<Array> {
    let (start, stop) = stop.map_or((Scalar::Int(0), start), |stop| (start, stop));
    let step = step.unwrap_or(Scalar::Int(1));
    let [from, to, by] = [start, stop, step].map(f64::from_scalar);
    let steps = match [start, stop, step].map(Scalar::integer) {
        [Some(from), Some(to), Some(_)] => (to - from) as f64 / by,
        _ => (to - from) / by,
    };
    ensure!(
        steps.is_finite(),
        Argument,
        "the range from {start} to {stop} in steps of {step} has no length. Use finite numbers, and a step other than 0."
    );
    // A quotient that underflows still leaves the first value inside the range.
    let count = (steps.ceil() as i64).max((steps == 0.0 && from != to && steps.is_sign_positive()).into());
    let are_longs = [start, stop, step].iter().all(|value| matches!(value, Scalar::Int(_)));
    let dtype = dtype.unwrap_or(if are_longs { DType::Long } else { DType::Double });
    ensure!(dtype != DType::Bool || count <= 2, Argument, "a range of BOOL has at most 2 values, not {count}.");
    let next = match (start, step) {
        (Scalar::Int(start), Scalar::Int(step)) => Scalar::Int(start.saturating_add(step)),
        (Scalar::Uint(start), Scalar::Int(step)) => Scalar::Uint(start.saturating_add_signed(step)),
        _ => Scalar::Float(from + by),
    };
    // The step is the distance between the first two values in the result's type.
    let first = if count > 0 { number_as(start, dtype)? } else { Scalar::Int(0) };
    let second = if count > 1 { number_as(next, dtype)? } else { first };
    if !dtype.is_float() {
        let [first, second] = [first, second].map(i64::from_scalar);
        return progression(DType::Long, Scalar::Int(first), Scalar::Int(second.wrapping_sub(first)), count)?
            .cast(dtype);
    }
    let [first, second] = [first, second].map(f64::from_scalar);
    if dtype == DType::Double {
        return progression(dtype, Scalar::Float(first), Scalar::Float(second - first), count);
    }
    let positions = progression(DType::Float, Scalar::Int(0), Scalar::Int(1), count)?;
    let distances = ops::binary(BinaryOp::Mul, &positions, (second - first) as f32, DType::Float)?;
    ops::binary(BinaryOp::Add, &distances, first as f32, DType::Float)?.cast(dtype)
}

fn set(vector: &Array, index: i64, value: f64) -> Result<()> {
    vector.view(vector.narrow(0, index, 1)?)?.fill(Scalar::Float(value))
}

/// `num` evenly spaced values. An integer type rounds them down.
pub fn linspace(start: f64, stop: f64, num: i64, endpoint: bool, dtype: DType) -> Result<Array> {
    let gaps = num.saturating_sub(endpoint.into()).max(1) as f64;
    let values = progression(DType::Double, Scalar::Float(start), Scalar::Float((stop - start) / gaps), num)?;
    if endpoint && num > 1 {
        set(&values, num - 1, stop)?;
    }
    if dtype.is_integer() { ops::unary(UnaryOp::Floor, &values, DType::Double)? } else { values }.cast(dtype)
}

/// The DOUBLE powers of `base` whose exponents are evenly spaced.
pub fn logspace(start: f64, stop: f64, num: i64, endpoint: bool, base: f64) -> Result<Array> {
    ops::binary(BinaryOp::Pow, base, &linspace(start, stop, num, endpoint, DType::Double)?, DType::Double)
}

/// DOUBLE values with a constant ratio, and exact ends.
pub fn geomspace(start: f64, stop: f64, num: i64, endpoint: bool) -> Result<Array> {
    ensure!(start != 0.0 && stop != 0.0, Argument, "a geometric sequence from {start} to {stop} cannot include 0.");
    let sign = start.signum();
    let sizes = logspace((start * sign).log10(), (stop * sign).log10(), num, endpoint, 10.0)?;
    let values = ops::binary(BinaryOp::Mul, &sizes, sign, DType::Double)?;
    if num > 0 {
        set(&values, 0, start)?;
    }
    if endpoint && num > 1 {
        set(&values, num - 1, stop)?;
    }
    Ok(values)
}

/// The view of diagonal `k` of a matrix.
fn diagonal(matrix: &Array, k: i64) -> Result<Array> {
    let axis = usize::from(k > 0);
    let extent = matrix.shape()[axis] as i64;
    let skipped = k.saturating_abs().min(extent);
    matrix.view(matrix.narrow(axis as i64, skipped, extent - skipped)?.diagonal()?)
}

/// A matrix with ones on diagonal `k`.
pub fn eye(rows: i64, columns: i64, k: i64, dtype: DType) -> Result<Array> {
    let matrix = Array::zeros(dtype, &checked_shape(&[rows, columns])?, Order::C)?;
    diagonal(&matrix, k)?.fill(Scalar::Int(1))?;
    Ok(matrix)
}

/// Diagonal `k` of a matrix, or the square matrix that has a vector there.
pub fn diag(v: &Array, k: i64) -> Result<Array> {
    if v.rank() == 2 {
        return diagonal(v, k);
    }
    ensure!(v.rank() == 1, Argument, "the shape {:?} is neither a vector nor a matrix.", v.shape());
    let matrix = Array::zeros(v.dtype(), &[v.len().saturating_add(k.unsigned_abs() as usize); 2], Order::C)?;
    diagonal(&matrix, k)?.assign(v)?;
    Ok(matrix)
}

/// The BOOL matrix that marks diagonal `k` and all that is above it, or below it.
fn triangle_mask(shape: &[usize], k: i64, upper: bool) -> Result<Array> {
    // Allocating meets the memory limit before any work.
    drop(Array::unfilled(DType::Bool, shape, Order::C)?);
    let below = arrange::tri(DType::Bool, shape, k.saturating_sub(upper.into()))?;
    if upper { ops::unary(UnaryOp::Not, &below, DType::Bool) } else { Ok(below) }
}

/// A copy with zeros outside one triangle of the last two axes. A vector stands for each row of a square.
pub fn triangle(m: &Array, k: i64, upper: bool) -> Result<Array> {
    ensure!(m.rank() > 0, Argument, "an array of rank 0 has no triangle.");
    let shape = [m.shape()[m.rank().saturating_sub(2)], m.shape()[m.rank() - 1]];
    ops::select(&triangle_mask(&shape, k, upper)?, m.into(), Operand::Number(Scalar::Int(0), m.dtype()), m.dtype())
}

/// The rows and the columns of one triangle of a matrix.
pub fn triangle_indices(rows: i64, columns: i64, k: i64, upper: bool) -> Result<Vec<Array>> {
    super::indexing::nonzero(&triangle_mask(&checked_shape(&[rows.max(0), columns.max(0)])?, k, upper)?)
}

/// The coordinates of a grid. With `cartesian`, the first two vectors run along each other's axes.
pub fn meshgrid(vectors: &[Array], cartesian: bool, sparse: bool) -> Result<Vec<Array>> {
    let line = |(at, vector): (usize, &Array)| {
        let mut shape = vec![1; vectors.len()];
        shape[if cartesian && at < 2 && vectors.len() > 1 { 1 - at } else { at }] = vector.len();
        flat(vector)?.reshaped(&shape, Order::C)
    };
    let lines = vectors.iter().enumerate().map(line).collect::<Result<Vec<_>>>()?;
    if sparse { lines } else { broadcast_arrays(&lines)? }.iter().map(|grid| grid.dup(Order::C)).collect()
}

/// The Kronecker product.
pub fn kron(a: &Array, b: &Array) -> Result<Array> {
    let (rank, dtype) = (a.rank().max(b.rank()), promote(a.dtype(), b.dtype()));
    let (left, right) = (at_least(a, rank)?, at_least(b, rank)?);
    // Each axis becomes two, of which the left factor has the slower.
    let spread = |x: &Array, layout: &Layout, side: usize| {
        let extent = |axis: usize| if axis % 2 == side { layout.shape()[axis / 2] } else { 1 };
        x.reshaped(&(0..2 * rank).map(extent).collect::<Dims>(), Order::C)
    };
    let op = if dtype == DType::Bool { BinaryOp::And } else { BinaryOp::Mul };
    let products = ops::binary(op, &spread(a, &left, 0)?, &spread(b, &right, 1)?, dtype)?;
    products.reshaped(&left.shape().iter().zip(right.shape()).map(|(a, b)| a * b).collect::<Dims>(), Order::C)
}
