//! Decompositions, solutions and ranks.

use super::types::{fraction_type, promote};
use crate::DType::Double;
use crate::complex::Mixed;
use crate::layout::AxisSet;
use crate::linalg::mixed;
use crate::ops::arrange::part;
use crate::ops::{self, BinaryOp, ReduceOp, Reduction};
use crate::{Array, DType, Order, Result};

/// The type of a decomposition: FLOAT if all operands are, else DOUBLE.
pub fn factor_type(operands: &[&Mixed]) -> Result<DType> {
    operands.iter().try_fold(DType::Float, |dtype, operand| {
        let own = fraction_type(operand.dtype());
        ensure!(own.width() > 2, Argument, "{own} matrices cannot be decomposed. Cast them to FLOAT.");
        Ok(promote(dtype, own))
    })
}

/// `routine` of `a`, as the type of its decompositions.
pub fn typed(a: &Mixed, routine: impl FnOnce(&Mixed) -> Result<Mixed>) -> Result<Mixed> {
    let dtype = factor_type(&[a])?;
    routine(a)?.dense(dtype)
}

/// The `x` of `a x = b`.
pub fn solve(a: &Mixed, b: &Mixed) -> Result<Mixed> {
    let dtype = factor_type(&[a, b])?;
    mixed::solve(a, b)?.dense(dtype)
}

/// The sign of the determinant, and the logarithm of its magnitude.
pub fn slogdet(a: &Mixed) -> Result<(Mixed, Array)> {
    let (dtype, (sign, logarithm)) = (factor_type(&[a])?, mixed::log_determinant(a)?);
    Ok((sign.dense(dtype)?, logarithm.cast(dtype)?))
}

/// A matrix whose lower triangle stands for the `upper` or the lower one of `a`.
fn lower(a: &Mixed, upper: bool) -> Result<Mixed> {
    mixed::size(a)?;
    if upper { a.adjoint() } else { Ok(a.clone()) }
}

/// The `upper` or the lower factor, from that triangle.
pub fn cholesky(a: &Mixed, upper: bool) -> Result<Mixed> {
    typed(a, |a| lower(&mixed::cholesky(&lower(a, upper)?)?, upper))
}

/// `[q, r]`.
pub fn qr(a: &Mixed, complete: bool) -> Result<[Mixed; 2]> {
    let (dtype, [q, r]) = (factor_type(&[a])?, mixed::qr(a, complete)?);
    Ok([q.dense(dtype)?, r.dense(dtype)?])
}

/// The eigenvalues and eigenvectors, from one triangle.
pub fn eigh(a: &Mixed, upper: bool) -> Result<(Array, Mixed)> {
    let (dtype, (values, vectors)) = (factor_type(&[a])?, mixed::hermitian_eigen(&lower(a, upper)?)?);
    Ok((values.cast(dtype)?, vectors.dense(dtype)?))
}

/// The eigenvalues, from one triangle.
pub fn eigvalsh(a: &Mixed, upper: bool) -> Result<Array> {
    let dtype = factor_type(&[a])?;
    mixed::hermitian_values(&lower(a, upper)?)?.cast(dtype)
}

/// The complex eigenvalues and, if wanted, eigenvectors.
pub fn eig(a: &Array, with_vectors: bool) -> Result<[Mixed; 2]> {
    let dtype = factor_type(&[&Mixed::Real(a.clone())])?;
    let [values, vectors] = mixed::ordered_eigen(a, with_vectors)?;
    Ok([values.dense(dtype)?, vectors.dense(dtype)?])
}

/// `(u, s, vh)`.
pub fn svd(a: &Mixed, full: bool) -> Result<(Mixed, Array, Mixed)> {
    let (dtype, (u, s, vh)) = (factor_type(&[a])?, mixed::svd(a, full)?);
    Ok((u.dense(dtype)?, s.cast(dtype)?, vh.dense(dtype)?))
}

/// The singular values.
pub fn svdvals(a: &Mixed) -> Result<Array> {
    let dtype = factor_type(&[a])?;
    mixed::singular_values(a)?.cast(dtype)
}

/// A power, which keeps the type unless it is negative.
pub fn matrix_power(a: &Mixed, power: i64) -> Result<Mixed> {
    mixed::matrix_power(a, power, if power < 0 { factor_type(&[a])? } else { a.dtype() })
}

/// The gap between 1 and the next value of a float type.
pub(super) fn epsilon(dtype: DType) -> f64 {
    match dtype {
        DType::Float => f32::EPSILON.into(),
        DType::Half => half::f16::EPSILON.into(),
        DType::Bfloat16 => half::bf16::EPSILON.into(),
        _ => f64::EPSILON,
    }
}

/// For each descending lane of `s`, `kept` of the values above `cutoff` of the first, and 0 for the others.
fn above(s: &Array, cutoff: impl Fn(f64) -> f64, kept: fn(f64) -> f64) -> Result<Array> {
    let mut weights = s.dup(Order::C)?;
    for lane in weights.storage_mut::<f64>().chunks_mut(s.shape()[s.rank() - 1].max(1)) {
        let cutoff = cutoff(lane[0]);
        lane.iter_mut().for_each(|value| *value = if *value > cutoff { kept(*value) } else { 0.0 });
    }
    Ok(weights)
}

/// The LONG count of the values along the last axis that are not zero.
fn count(values: &Array) -> Result<Array> {
    Reduction::new(ReduceOp::CountNonZero, AxisSet::resolve(&[-1], values.rank())?, false, DType::Long).of(values)
}

/// `v diag(weights)`.
fn weighted(vh: &Mixed, weights: &Array) -> Result<Mixed> {
    let column = weights.reshaped(&[weights.shape(), &[1]].concat(), Order::C)?;
    vh.linear(&|part| ops::binary(BinaryOp::Mul, part, &column, Double))?.adjoint()
}

fn one_of(names: &str, first: Option<f64>, second: Option<f64>) -> Result<Option<f64>> {
    ensure!(first.is_none() || second.is_none(), Argument, "{names} are both given. Give only one.");
    Ok(first.or(second))
}

/// The pseudo-inverse.
pub fn pinv(a: &Mixed, rcond: Option<f64>, rtol: Option<f64>) -> Result<Mixed> {
    let share = one_of("rcond and rtol", rcond, rtol)?.unwrap_or(1e-15);
    typed(a, |a| {
        let (u, s, vh) = mixed::svd(a, false)?;
        mixed::matmul(&weighted(&vh, &above(&s, |largest| share * largest, f64::recip)?)?, &u.adjoint()?, Double)
    })
}

/// The number of singular values above a tolerance.
pub fn matrix_rank(a: &Mixed, tol: Option<f64>, rtol: Option<f64>) -> Result<Array> {
    one_of("tol and rtol", tol, rtol)?;
    if a.rank() < 2 {
        let stored = a.stored();
        return Reduction::new(ReduceOp::Any, AxisSet::all(stored.rank()), false, DType::Bool)
            .of(stored)?
            .cast(DType::Long);
    }
    let (dtype, (rows, columns)) = (factor_type(&[a])?, mixed::size(a)?);
    let share = rtol.unwrap_or(rows.max(columns) as f64 * epsilon(dtype));
    count(&above(&mixed::singular_values(a)?, |largest| tol.unwrap_or(share * largest), |_| 1.0)?)
}

/// The solution, the sums of the squared residuals, the rank and the singular values.
pub fn lstsq(a: &Mixed, b: &Mixed, rcond: Option<f64>) -> Result<(Mixed, Array, i64, Array)> {
    ensure!(
        a.rank() == 2 && (1..=2).contains(&b.rank()) && a.shape()[0] == b.shape()[0],
        Shape,
        "it takes a matrix, and a vector or a matrix with as many rows, not the shapes {:?} and {:?}.",
        a.shape(),
        b.shape()
    );
    let (dtype, (rows, columns)) = (factor_type(&[a, b])?, mixed::size(a)?);
    let share = match rcond {
        None => rows.max(columns) as f64 * f64::EPSILON,
        Some(share) if share > 0.0 && share < 1.0 => share,
        // LAPACK reads any other value as the rounding error.
        Some(_) => f64::EPSILON / 2.0,
    };
    let (u, s, vh) = mixed::svd(a, false)?;
    let weights = above(&s, |largest| share * largest, f64::recip)?;
    let rank = count(&weights)?.values::<i64>()?[0];
    let x = mixed::matmul(&weighted(&vh, &weights)?, &mixed::matmul(&u.adjoint()?, b, Double)?, Double)?;
    let sides = b.shape().get(1).copied().unwrap_or(1);
    let residuals = if rank as usize == columns && rows > columns {
        let fitted = mixed::matmul(a, &x, Double)?;
        let b = if fitted.imag()?.is_some() { Mixed::Complex(b.clone().into_complex(Double)?) } else { b.clone() };
        let misses = fitted.moved(|fitted| ops::binary(BinaryOp::Sub, fitted, b.stored(), Double))?;
        let misses = misses.abs(Double)?.reshaped(&[rows, sides], Order::C)?;
        Reduction::new(ReduceOp::SquaredNorm, AxisSet::resolve(&[0], 2)?, false, Double).of(&misses)?.cast(dtype)?
    } else {
        Array::zeros(dtype, &[0], Order::C)?
    };
    Ok((x.dense(dtype)?, residuals, rank, s.cast(dtype)?))
}

/// The largest singular value over the smallest, or the `inverse` of that.
pub(super) fn spread(a: &Mixed, inverse: bool) -> Result<Array> {
    let s = mixed::singular_values(a)?;
    let last = s.rank() - 1;
    let mut ends = [part(&s, last, 0, 1)?, part(&s, last, s.shape()[last] - 1, 1)?];
    if inverse {
        ends.reverse();
    }
    ops::binary(BinaryOp::Div, &ends[0], &ends[1], Double)?.reshaped(&s.shape()[..last], Order::C)
}
