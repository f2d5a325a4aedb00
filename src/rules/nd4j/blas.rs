//! ND4J's BLAS, which pairs the elements of any two equally long arrays.

use super::elementwise::{binary, binary_term, binary_term_for};
use super::products::{Multiplication, matmul};
use crate::linalg::{self, deliver, working_type};
use crate::ops::{BinaryOp, Operand};
use crate::walk::Program;
use crate::{Array, DType, Element, Order, Result, Scalar};

fn check_lengths(x: &Array, y: &Array) -> Result<()> {
    ensure!(
        x.len() == y.len(),
        Shape,
        "the shapes {:?} and {:?} differ in their number of elements.",
        x.shape(),
        y.shape()
    );
    Ok(())
}

/// The sum of the products of the elements, paired in c order, with rank 0.
pub fn dot(x: &Array, y: &Array) -> Result<Array> {
    let [x, y] = paired(x, y)?;
    matmul(&x, &y)
}

/// [`dot`] as a number, which no type of the operands wraps or rounds.
pub fn dot_to_number(x: &Array, y: &Array) -> Result<f64> {
    let [x, y] = paired(x, y)?;
    let sum_as = |dtype| linalg::matmul(&x, &y, dtype)?.item().map(f64::from_scalar);
    if x.dtype().is_float() && working_type(&[x.dtype(), y.dtype()]) == DType::Float {
        let sum = sum_as(DType::Float)?;
        if sum.is_finite() {
            return Ok(sum);
        }
    }
    sum_as(DType::Double)
}

fn paired(x: &Array, y: &Array) -> Result<[Array; 2]> {
    check_lengths(x, y)?;
    // With equal shapes any order makes the same pairs, and the arrays' own spares a copy.
    let order = if x.shape() == y.shape() { x.order() } else { Order::C };
    Ok([x.reshaped(&[x.len()], order)?, y.reshaped(&[y.len()], order)?])
}

/// Adds `alpha` times `x` to `y`, pairing their elements in c order.
pub fn axpy(alpha: f64, x: &Array, y: &Array) -> Result<()> {
    check_lengths(x, y)?;
    let (x, mut program) = (x.reshaped(y.shape(), Order::C)?, Program::default());
    let mut dtype = working_type(&[x.dtype(), y.dtype()]);
    if !dtype.is_float() && f64::from(alpha as i32) != alpha {
        dtype = DType::Double;
    }
    let factor = program.operand(Operand::Number(Scalar::Float(alpha).cast(dtype), dtype))?;
    let (step, start) = (program.operand((&x).into())?, program.operand(y.into())?);
    let step = program.cast(step, dtype)?;
    let step = binary_term(&mut program, BinaryOp::Mul, step, factor)?;
    let sum = binary_term_for(&mut program, BinaryOp::Add, step, start, y.dtype())?;
    program.store(sum, y)
}

/// Copies `x` to `y`, pairing their elements in c order.
pub fn copy(x: &Array, y: &Array) -> Result<()> {
    check_lengths(x, y)?;
    y.assign(&x.reshaped(y.shape(), Order::C)?)
}

/// Exchanges the elements of `x` and `y`, paired in c order.
pub fn swap(x: &Array, y: &Array) -> Result<()> {
    y.check_writable()?;
    let saved = x.dup(Order::C)?;
    copy(y, x)?;
    copy(&saved, y)
}

/// Replaces `x` with `c x + s y` and `y` with `c y - s x`, pairing their elements in c order.
pub fn rotate(x: &Array, y: &Array, c: f64, s: f64) -> Result<()> {
    let combined = |own: &Array, other: &Array, weight: f64| {
        let sum = binary(BinaryOp::Mul, own, c)?;
        axpy(weight, other, &sum).map(|()| sum)
    };
    deliver(&[combined(x, y, s)?, combined(y, x, -s)?], &[x.clone(), y.clone()])
}

/// Sets the lower or the upper triangle of `c` to that of `alpha (a bᵀ + b aᵀ) + beta c`.
pub fn rank_update(a: &Array, b: &Array, c: &Array, lower: bool, alpha: f64, beta: f64) -> Result<()> {
    let right_transposed = Multiplication { transpose_b: true, ..Default::default() };
    linalg::store_triangle(c, lower, |sum| {
        right_transposed.store(a, b, sum, alpha, beta)?;
        right_transposed.store(b, a, sum, alpha, 1.0)
    })
}
