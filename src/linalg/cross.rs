//! The cross product.

use super::product::working_type;
use crate::layout::broadcast_shapes;
use crate::ops::BinaryOp;
use crate::walk::Program;
use crate::{Array, DType, Layout, Order, Result};

/// The cross product along the last axis, which has extent 3. The other axes broadcast.
pub fn cross(x: &Array, y: &Array, dtype: DType) -> Result<Array> {
    ensure!(
        x.shape().last() == Some(&3) && y.shape().last() == Some(&3),
        Argument,
        "the last axis of both operands must have size 3, and the shapes are {:?} and {:?}.",
        x.shape(),
        y.shape()
    );
    let compute = working_type(&[x.dtype(), y.dtype(), dtype]);
    let result = Array::unfilled(compute, &broadcast_shapes(x.shape(), y.shape())?, Order::C)?;
    let (x, y) = (x.cast(compute)?, y.cast(compute)?);
    for axis in 0..if result.is_empty() { 0 } else { 3 } {
        let parts =
            [component(&x, axis + 1)?, component(&y, axis + 2)?, component(&x, axis + 2)?, component(&y, axis + 1)?];
        let (target, mut program) = (component(&result, axis)?, Program::default());
        let terms = parts.iter().map(|part| program.operand(part.into())).collect::<Result<Vec<_>>>()?;
        let forward = program.binary(BinaryOp::Mul, terms[0], terms[1], compute)?;
        let backward = program.binary(BinaryOp::Mul, terms[2], terms[3], compute)?;
        let difference = program.binary(BinaryOp::Sub, forward, backward, compute)?;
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
