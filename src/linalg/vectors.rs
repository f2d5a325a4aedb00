//! Products and sums of vectors.

use super::product::product_types;
use super::{deliver, matmul};
use crate::layout::broadcast_shapes;
use crate::ops::{self, BinaryOp, Operand};
use crate::walk::Program;
use crate::{Array, DType, Layout, Order, Result, Scalar};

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
    check_lengths(x, y)?;
    // With equal shapes any order makes the same pairs, and the arrays' own spares a copy.
    let order = if x.shape() == y.shape() { x.order() } else { Order::C };
    matmul(&x.reshaped(&[x.len()], order)?, &y.reshaped(&[y.len()], order)?)
}

/// Adds `alpha` times `x` to `y`, pairing their elements in c order.
pub fn axpy(alpha: f64, x: &Array, y: &Array) -> Result<()> {
    check_lengths(x, y)?;
    let (x, mut program) = (x.reshaped(y.shape(), Order::C)?, Program::default());
    let (_, mut dtype) = product_types([x.dtype(), y.dtype()].into_iter());
    if !dtype.is_float() && f64::from(alpha as i32) != alpha {
        dtype = DType::Double;
    }
    let factor = program.operand(Operand::Number(Scalar::Float(alpha).cast(dtype), dtype))?;
    let (step, start) = (program.operand((&x).into())?, program.operand(y.into())?);
    let step = program.cast(step, dtype)?;
    let step = program.binary(BinaryOp::Mul, step, factor)?;
    let sum = program.binary(BinaryOp::Add, step, start)?;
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
        let sum = ops::binary(BinaryOp::Mul, own, Operand::Number(Scalar::Float(c), DType::Double))?;
        axpy(weight, other, &sum).map(|()| sum)
    };
    deliver(&[combined(x, y, s)?, combined(y, x, -s)?], &[x.clone(), y.clone()])
}

/// The cross product along the last axis, which has extent 3. The other axes broadcast.
pub fn cross(x: &Array, y: &Array) -> Result<Array> {
    ensure!(
        x.shape().last() == Some(&3) && y.shape().last() == Some(&3),
        Argument,
        "the last axis of both operands must have size 3, and the shapes are {:?} and {:?}.",
        x.shape(),
        y.shape()
    );
    let (dtype, compute) = product_types([x.dtype(), y.dtype()].into_iter());
    let result = Array::unfilled(compute, &broadcast_shapes(x.shape(), y.shape())?, Order::C)?;
    let (x, y) = (x.cast(compute)?, y.cast(compute)?);
    for axis in 0..if result.is_empty() { 0 } else { 3 } {
        let parts =
            [component(&x, axis + 1)?, component(&y, axis + 2)?, component(&x, axis + 2)?, component(&y, axis + 1)?];
        let (target, mut program) = (component(&result, axis)?, Program::default());
        let terms = parts.iter().map(|part| program.operand(part.into())).collect::<Result<Vec<_>>>()?;
        let forward = program.binary(BinaryOp::Mul, terms[0], terms[1])?;
        let backward = program.binary(BinaryOp::Mul, terms[2], terms[3])?;
        let difference = program.binary(BinaryOp::Sub, forward, backward)?;
        program.store(difference, &target)?;
    }
    result.cast(dtype)
}

/// The view of one place on the last axis, counted modulo 3.
fn component(vectors: &Array, index: isize) -> Result<Array> {
    let last = vectors.rank() - 1;
    let offset = vectors.offset().wrapping_add_signed(index % 3 * vectors.strides()[last]);
    vectors.view(Layout::new(&vectors.shape()[..last], &vectors.strides()[..last], offset, Order::C)?)
}
