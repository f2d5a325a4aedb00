//! Sparse arrays give the types that dense ones would.

use super::digits::{SUM_REMEDY, check_held, in_mixed_types, widest};
use super::reductions::resolve_axes;
use super::types::{binary_type, product_type, reduce_type};
use crate::ops::{BinaryOp, Operand, ReduceOp};
use crate::sparse::{Rows, Sparse};
use crate::{Array, Result};

/// [`Sparse::combine`].
pub fn combine(a: &Sparse, op: BinaryOp, b: &Sparse) -> Result<Sparse> {
    let types = [a.dtype(), b.dtype()];
    in_mixed_types(binary_type(op, a.dtype(), b.dtype())?, &types, |dtype| a.combine(op, b, dtype), |it| &it.values)
}

/// [`Sparse::scale`].
pub fn scale(x: &Sparse, op: BinaryOp, factor: Operand<'_>) -> Result<Sparse> {
    let types = [x.dtype(), if let Operand::Array(dense) = factor { dense.dtype() } else { x.dtype() }];
    in_mixed_types(binary_type(op, x.dtype(), factor)?, &types, |dtype| x.scale(op, factor, dtype), |it| &it.values)
}

/// [`Sparse::sum`].
pub fn sum(x: &Sparse, axes: &[i64]) -> Result<Sparse> {
    let dtype = reduce_type(ReduceOp::Sum, x.dtype());
    let sums = x.sum(resolve_axes(axes, x.shape.len())?, widest(dtype))?;
    check_held(&sums.values, dtype, SUM_REMEDY)?;
    if sums.dtype() == dtype { Ok(sums) } else { sums.cast(dtype) }
}

/// [`Sparse::mmul`].
pub fn mmul(a: &Sparse, rows: &Rows, b: &Array) -> Result<Array> {
    in_mixed_types(product_type(a.dtype(), b.dtype()), &[a.dtype(), b.dtype()], |dtype| a.mmul(rows, b, dtype), |it| it)
}

/// [`Sparse::mmul_sparse`].
pub fn mmul_sparse(a: &Sparse, b: &Sparse) -> Result<Sparse> {
    let types = [a.dtype(), b.dtype()];
    in_mixed_types(product_type(a.dtype(), b.dtype()), &types, |dtype| a.mmul_sparse(b, dtype), |it| &it.values)
}
