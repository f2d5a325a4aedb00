//! Products of real or complex arrays, diagonals and traces.

use super::types::{promote, total_type};
use crate::complex::Mixed;
use crate::layout::{AxisSet, Dims, Strides, resolve_axis};
use crate::linalg::{self, mixed, working_type};
use crate::ops::{BinaryOp, ReduceOp, Reduction};
use crate::walk::Program;
use crate::{Array, DType, Layout, Order, Result};

fn product_type(a: &Mixed, b: &Mixed) -> DType {
    promote(a.dtype(), b.dtype())
}

/// Leading axes broadcast, and a vector's axis is dropped.
pub fn matmul(a: &Mixed, b: &Mixed) -> Result<Mixed> {
    mixed::matmul(a, b, product_type(a, b))
}

/// Sums over each pair of `a_axes` and `b_axes`.
pub fn tensordot(a: &Mixed, b: &Mixed, a_axes: &[i64], b_axes: &[i64]) -> Result<Mixed> {
    let dtype = product_type(a, b);
    a.bilinear(b, &|a, b| linalg::tensor_product(a, b, a_axes, b_axes, dtype))
}

/// Sums over the last `count` axes of `a` and the first of `b`.
pub fn tensordot_last(a: &Mixed, b: &Mixed, count: i64) -> Result<Mixed> {
    ensure!(
        (0..=a.rank().min(b.rank()) as i64).contains(&count),
        Argument,
        "{count} axes cannot be summed in the shapes {:?} and {:?}.",
        a.shape(),
        b.shape()
    );
    tensordot(a, b, &Vec::from_iter(-count..0), &Vec::from_iter(0..count))
}

/// Sums over the last axis of `a` and the last but one of `b`, or its only one.
pub fn dot(a: &Mixed, b: &Mixed) -> Result<Mixed> {
    match (a.rank(), b.rank()) {
        (0, _) | (_, 0) => tensordot(a, b, &[], &[]),
        (1, _) | (_, 1 | 2) => matmul(a, b),
        _ => tensordot(a, b, &[-1], &[-2]),
    }
}

/// Sums over the last axis of each.
pub fn inner(a: &Mixed, b: &Mixed) -> Result<Mixed> {
    let axes: &[i64] = if a.rank().min(b.rank()) == 0 { &[] } else { &[-1] };
    tensordot(a, b, axes, axes)
}

/// Each element of `a` times each of `b`. Only if `flattens` may they be other than vectors.
pub fn outer(a: &Mixed, b: &Mixed, flattens: bool) -> Result<Mixed> {
    ensure!(
        flattens || (a.rank(), b.rank()) == (1, 1),
        Argument,
        "both operands must be vectors, and the shapes are {:?} and {:?}. Np.outer flattens them.",
        a.shape(),
        b.shape()
    );
    let flat = |x: &Mixed| x.reshaped(&[x.shape().iter().product()]);
    tensordot(&flat(a)?, &flat(b)?, &[], &[])
}

/// The sums of `conj(a) b` along `axis`, which each operand counts for itself.
pub fn vecdot(a: &Mixed, b: &Mixed, axis: i64) -> Result<Mixed> {
    let dtype = product_type(a, b);
    let (left, right) = (a.viewed(|it| it.move_axis(axis, -1))?, b.viewed(|it| it.move_axis(axis, -1))?);
    ensure!(
        left.shape().last() == right.shape().last(),
        Shape,
        "the shapes {:?} and {:?} differ along axis {axis}.",
        a.shape(),
        b.shape()
    );
    left.conj()?.bilinear(&right, &|a, b| {
        let (compute, mut program) = (working_type(&[dtype]), Program::default());
        let (a, b) = (program.operand(a.into())?, program.operand(b.into())?);
        let (a, b) = (program.cast(a, compute)?, program.cast(b, compute)?);
        let products = program.binary(BinaryOp::Mul, a, b, compute)?;
        let last = AxisSet::resolve(&[-1], program.shape().len())?;
        Reduction::new(ReduceOp::Sum, last, false, compute).of_term(&mut program, products)?.cast(dtype)
    })
}

/// [`linalg::einsum`].
pub fn einsum(subscripts: &str, operands: &[Array]) -> Result<Array> {
    linalg::einsum(subscripts, operands, operands.iter().map(Array::dtype).fold(DType::Bool, promote))
}

/// The cross products of the vectors along `axis`.
pub fn cross(a: &Mixed, b: &Mixed, axis: i64) -> Result<Mixed> {
    let (dtype, last) = (product_type(a, b), |x: &Mixed| x.viewed(|it| it.move_axis(axis, -1)));
    ensure!(dtype != DType::Bool, Argument, "BOOL values cannot be subtracted. Cast an operand to a number type.");
    last(a)?.bilinear(&last(b)?, &|a, b| linalg::cross(a, b, dtype))?.viewed(|it| it.move_axis(-1, axis))
}

/// The view without the two `axes`, and with their diagonal as its last axis.
pub fn diagonal(a: &Array, offset: i64, axes: [i64; 2]) -> Result<Array> {
    ensure!(a.rank() >= 2, Argument, "the shape {:?} has no diagonal: it needs at least two axes.", a.shape());
    let (down, across) = (resolve_axis(axes[0], a.rank())?, resolve_axis(axes[1], a.rank())?);
    ensure!(down != across, Argument, "the axes {axes:?} are the same one.");
    let (moved, other) = if offset < 0 { (down, across) } else { (across, down) };
    let skipped = offset.unsigned_abs() as usize;
    let len = a.shape()[moved].saturating_sub(skipped).min(a.shape()[other]);
    let start = a.narrow(moved as i64, skipped.min(a.shape()[moved]) as i64, len as i64)?.offset();
    let step = if len > 1 { a.strides()[down] + a.strides()[across] } else { 1 };
    let kept = (0..a.rank()).filter(|&axis| axis != down && axis != across);
    let (shape, strides): (Dims, Strides) =
        kept.map(|axis| (a.shape()[axis], a.strides()[axis])).chain([(len, step)]).unzip();
    a.view(Layout::new(&shape, &strides, start, Order::C)?)
}

/// The sums of the [`diagonal`]s.
pub fn trace(a: &Mixed, offset: i64, axes: [i64; 2], dtype: Option<DType>) -> Result<Mixed> {
    let dtype = dtype.unwrap_or(total_type(a.dtype()));
    a.linear(&|a| {
        let terms = diagonal(a, offset, axes)?.cast(dtype)?;
        Reduction::new(ReduceOp::Sum, AxisSet::resolve(&[-1], terms.rank())?, false, dtype).of(&terms)
    })
}
