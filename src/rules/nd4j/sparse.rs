//! Sparse arrays give the types that dense ones would.

use super::reductions::resolve_axes;
use super::types::{binary_type, product_type, reduce_type};
use crate::ops::{BinaryOp, Operand, ReduceOp};
use crate::sparse::{Rows, Sparse};
use crate::{Array, Result};

/// [`Sparse::combine`].
pub fn combine(a: &Sparse, op: BinaryOp, b: &Sparse) -> Result<Sparse> {
    a.combine(op, b, binary_type(op, a.dtype(), b.dtype())?)
}

/// [`Sparse::scale`].
pub fn scale(x: &Sparse, op: BinaryOp, factor: Operand<'_>) -> Result<Sparse> {
    x.scale(op, factor, binary_type(op, x.dtype(), factor)?)
}

/// [`Sparse::sum`].
pub fn sum(x: &Sparse, axes: &[i64]) -> Result<Sparse> {
    x.sum(resolve_axes(axes, x.shape.len())?, reduce_type(ReduceOp::Sum, x.dtype()))
}

/// [`Sparse::mmul`].
pub fn mmul(a: &Sparse, rows: &Rows, b: &Array) -> Result<Array> {
    a.mmul(rows, b, product_type(a.dtype(), b.dtype()))
}

/// [`Sparse::mmul_sparse`].
pub fn mmul_sparse(a: &Sparse, b: &Sparse) -> Result<Sparse> {
    a.mmul_sparse(b, product_type(a.dtype(), b.dtype()))
}
