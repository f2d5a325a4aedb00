//! Norms and condition numbers.

use super::linalg::{factor_type, spread};
use super::types::{self, fraction_type};
use crate::DType::Double;
use crate::complex::Mixed;
use crate::layout::{AxisSet, resolve_axis};
use crate::linalg::mixed;
use crate::ops::{self, BinaryOp, Operand, ReduceOp, Reduction};
use crate::{Array, DType, Element, ErrorKind, Order, Result, Scalar};

/// Which norm is meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Norm {
    /// That of this order.
    Order(f64),
    /// The root of the sum of a matrix's squares.
    Frobenius,
    /// The sum of a matrix's singular values.
    Nuclear,
}

impl From<Scalar> for Norm {
    fn from(order: Scalar) -> Self {
        Self::Order(f64::from_scalar(order))
    }
}

fn reduced(op: ReduceOp, x: &Array, axes: AxisSet) -> Result<Array> {
    let is_empty = axes.count(x.shape()) == 0;
    ensure!(!is_empty || op != ReduceOp::Min, Argument, "the shape {:?} has no smallest value to take.", x.shape());
    // The largest of no magnitudes is 0.
    Reduction::new(if is_empty { ReduceOp::Sum } else { op }, axes, true, x.dtype()).of(x)
}

fn finished(norms: &Array, shape: &[usize], axes: AxisSet, keep: bool, dtype: DType) -> Result<Array> {
    norms.cast(dtype)?.reshaped(&axes.reduce(shape, keep), Order::C)
}

/// The norm of the elements along `axes` as one vector.
pub fn vector_norm(x: &Mixed, order: f64, axes: AxisSet, keep: bool) -> Result<Array> {
    let dtype = fraction_type(x.dtype());
    let power = |x: &Array, p| ops::binary(BinaryOp::Pow, x, Operand::Number(Scalar::Float(p), Double), Double);
    let norms = match order {
        2.0 => match x {
            Mixed::Real(x) => reduced(ReduceOp::Norm2, &x.cast(dtype)?, axes),
            Mixed::Complex(_) => {
                let with_pairs = (0..=x.rank()).filter(|&axis| axis == x.rank() || axes.contains(axis));
                reduced(ReduceOp::Norm2, x.stored(), with_pairs.collect())
            }
        },
        0.0 => Reduction::new(ReduceOp::CountNonZero, axes, true, DType::Long).of(&x.abs(dtype)?),
        1.0 => reduced(ReduceOp::Sum, &x.abs(dtype)?, axes),
        f64::INFINITY => reduced(ReduceOp::Max, &x.abs(dtype)?, axes),
        f64::NEG_INFINITY => reduced(ReduceOp::Min, &x.abs(dtype)?, axes),
        p => power(&reduced(ReduceOp::Sum, &power(&x.abs(Double)?, p)?, axes)?, p.recip()),
    };
    finished(&norms?, x.shape(), axes, keep, dtype)
}

/// The norm of the matrices whose rows and columns are counted by `axes`.
pub fn matrix_norm(x: &Mixed, norm: Norm, axes: [i64; 2], keep: bool) -> Result<Array> {
    mixed::size(x)?;
    let (both, dtype) = (types::axes(Some(&axes), x.rank())?, fraction_type(x.dtype()));
    let (down, across) = (resolve_axis(axes[0], x.rank())?, resolve_axis(axes[1], x.rank())?);
    let only = |axis: usize| AxisSet::from_iter([axis]);
    let of_spectrum = |op| {
        factor_type(&[x])?;
        let others = (0..x.rank()).filter(|&axis| !both.contains(axis));
        let order: Vec<i64> = others.chain([down, across]).map(|axis| axis as i64).collect();
        reduced(op, &mixed::singular_values(&x.viewed(|it| it.permute(&order))?)?, only(x.rank() - 2))
    };
    let of_sums = |op, summed, other| reduced(op, &reduced(ReduceOp::Sum, &x.abs(dtype)?, only(summed))?, only(other));
    let norms = match norm {
        Norm::Frobenius => return vector_norm(x, 2.0, both, keep),
        Norm::Nuclear => of_spectrum(ReduceOp::Sum),
        Norm::Order(2.0) => of_spectrum(ReduceOp::Max),
        Norm::Order(-2.0) => of_spectrum(ReduceOp::Min),
        Norm::Order(1.0) => of_sums(ReduceOp::Max, down, across),
        Norm::Order(-1.0) => of_sums(ReduceOp::Min, down, across),
        Norm::Order(f64::INFINITY) => of_sums(ReduceOp::Max, across, down),
        Norm::Order(f64::NEG_INFINITY) => of_sums(ReduceOp::Min, across, down),
        Norm::Order(order) => {
            fail!(
                Argument,
                "a matrix has no norm of order {order}. Use 1, 2, infinity, their negatives, \"fro\" or \"nuc\"."
            )
        }
    };
    finished(&norms?, x.shape(), both, keep, dtype)
}

/// A vector's norm along one axis and a matrix's along two. With neither a norm nor axes, the length of all elements.
pub fn norm(x: &Mixed, norm: Option<Norm>, axes: Option<&[i64]>, keep: bool) -> Result<Array> {
    let all = Vec::from_iter(0..x.rank() as i64);
    match (norm, axes.unwrap_or(&all)) {
        (None, _) if axes.is_none() => vector_norm(x, 2.0, AxisSet::all(x.rank()), keep),
        (None, axis @ [_]) => vector_norm(x, 2.0, AxisSet::resolve(axis, x.rank())?, keep),
        (Some(Norm::Order(order)), axis @ [_]) => vector_norm(x, order, AxisSet::resolve(axis, x.rank())?, keep),
        (_, [_]) => fail!(Argument, "\"fro\" and \"nuc\" are norms of matrices. Give a vector's order as a number."),
        (_, &[down, across]) => matrix_norm(x, norm.unwrap_or(Norm::Frobenius), [down, across], keep),
        (_, axes) => fail!(Argument, "a norm is taken along one axis or two, not {axes:?}. vectorNorm takes any."),
    }
}

/// The norm of each matrix times that of its inverse, and infinity where there is none.
pub fn cond(x: &Mixed, norm: Norm) -> Result<Array> {
    let (dtype, (rows, columns)) = (factor_type(&[x])?, mixed::size(x)?);
    ensure!(
        rows.min(columns) > 0,
        Shape,
        "the shape {:?} is that of an empty matrix, which has no condition.",
        x.shape()
    );
    let mut numbers = match norm {
        Norm::Order(order @ (2.0 | -2.0)) => spread(x, order < 0.0)?,
        _ => {
            ensure!(
                rows == columns,
                Argument,
                "for this norm the matrix must be square, and the shape is {:?}.",
                x.shape()
            );
            let x = x.dense(Double)?;
            let is_finite = x.stored().values::<f64>()?.iter().all(|value| value.is_finite());
            ensure!(is_finite, Shape, "the matrix holds NaN or an infinity, and only finite matrices can be used.");
            ops::binary(BinaryOp::Mul, &matrix_norm(&x, norm, [-2, -1], false)?, &inverse_norms(&x, norm)?, Double)?
        }
    }
    .dup(Order::C)?;
    numbers.storage_mut::<f64>().iter_mut().filter(|it| it.is_nan()).for_each(|it| *it = f64::INFINITY);
    numbers.cast(dtype)
}

/// The norms of the inverses of finite square matrices, and infinity for a singular one.
fn inverse_norms(x: &Mixed, norm: Norm) -> Result<Array> {
    match mixed::inverse(x) {
        Ok(inverse) => matrix_norm(&inverse, norm, [-2, -1], false),
        Err(error) if error.kind() != ErrorKind::Shape => Err(error),
        Err(_) if x.rank() == 2 => Array::scalar(f64::INFINITY),
        Err(_) => Array::build(&x.shape()[..x.rank() - 2], Order::C, |out: &mut [f64]| {
            let n = x.shape()[x.rank() - 1];
            let stack = x.reshaped(&[out.len(), n, n])?;
            for (at, out) in (0..).zip(out) {
                let one = stack.viewed(|it| it.narrow(0, at, 1))?.reshaped(&[n, n])?;
                *out = f64::from_scalar(inverse_norms(&one, norm)?.item()?);
            }
            Ok(())
        }),
    }
}
