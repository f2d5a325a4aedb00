//! Decompositions of matrices that may be real or complex. Their results are DOUBLE unless a type is given.

use super::complex_factors as complex;
use super::stack::{batch_shape, matrix_size, square_size};
use crate::DType::Double;
use crate::complex::{ComplexArray, Mixed};
use crate::ops::{self, BinaryOp, UnaryOp, arrange};
use crate::{Array, DType, Layout, Order, Result};
use tadpole_fft::Complex;

fn of_pairs(pairs: Array) -> Result<Mixed> {
    ComplexArray::from_pairs(pairs).map(Mixed::Complex)
}

/// The rows and columns of each matrix.
pub fn size(a: &Mixed) -> Result<(usize, usize)> {
    matrix_size(a.real()?.layout())
}

/// The matrix product.
pub fn matmul(a: &Mixed, b: &Mixed, dtype: DType) -> Result<Mixed> {
    match (a, b) {
        (Mixed::Complex(a), Mixed::Complex(b)) if a.shape().len().max(b.shape().len()) <= 2 => {
            super::complex_product(a, b, dtype, Order::C).map(Mixed::Complex)
        }
        _ => a.bilinear(b, &|a, b| super::matmul(a, b, dtype)),
    }
}

/// The real matrix `[[re, -im], [im, re]]`, which multiplies as the square `z` does.
fn embedded(z: &ComplexArray) -> Result<Array> {
    let (real, imag) = (z.part(false)?, z.part(true)?);
    square_size(&real)?;
    let beside = |left: &Array, right: &Array| arrange::concat(&[left, right], -1, Double, Order::C);
    let top = beside(&real, &ops::unary(UnaryOp::Neg, &imag, imag.dtype())?)?;
    arrange::concat(&[&top, &beside(&imag, &real)?], -2, Double, Order::C)
}

/// The complex matrix of `columns` columns whose real parts are the upper half of `x`, and imaginary parts the lower.
fn of_halves(x: &Array, columns: usize) -> Result<Mixed> {
    let rows = matrix_size(x)?.0 / 2;
    let half = |first: usize| {
        let offset = x.offset().wrapping_add_signed(first as isize * x.strides()[x.rank() - 2]);
        let offset = if x.is_empty() { x.offset() } else { offset };
        x.view(Layout::new(&[batch_shape(x), &[rows, columns]].concat(), x.strides(), offset, Order::C)?)
    };
    Mixed::from_parts(half(0)?, Some(half(rows)?))
}

/// The `x` of `a x = b`, where `b` is one vector or a stack of matrices.
pub fn solve(a: &Mixed, b: &Mixed) -> Result<Mixed> {
    if let (Mixed::Real(a), Mixed::Real(b)) = (a, b) {
        return super::solve(a, b, Double).map(Mixed::Real);
    }
    let n = square_size(a.real()?.layout())?;
    let sides = if b.rank() == 1 { b.reshaped(&[b.shape()[0], 1])? } else { b.clone() };
    let (rows, columns) = size(&sides)?;
    ensure!(
        rows == n,
        Shape,
        "the matrix has {n} rows, so the right-hand side must too, but its shape is {:?}.",
        b.shape()
    );
    let sides = sides.into_complex(Double)?;
    let halves = arrange::concat(&[&sides.part(false)?, &sides.part(true)?], -2, Double, Order::C)?;
    let x = of_halves(&super::solve(&embedded(&a.clone().into_complex(Double)?)?, &halves, Double)?, columns)?;
    if b.rank() == 1 { x.reshaped(&x.shape()[..x.rank() - 1]) } else { Ok(x) }
}

/// The inverse.
pub fn inverse(a: &Mixed) -> Result<Mixed> {
    match a {
        Mixed::Real(a) => super::inverse(a, Double).map(Mixed::Real),
        Mixed::Complex(_) => {
            let n = square_size(a.real()?.layout())?;
            solve(a, &Mixed::Real(arrange::eye(Double, n as i64, Order::C)?))
        }
    }
}

/// A square matrix multiplied by itself `power` times; a negative power is that of the inverse.
pub fn matrix_power(a: &Mixed, power: i64, dtype: DType) -> Result<Mixed> {
    match a {
        Mixed::Real(a) => super::matrix_power(a, power, dtype).map(Mixed::Real),
        Mixed::Complex(z) => of_halves(&super::matrix_power(&embedded(z)?, power, dtype)?, size(a)?.1),
    }
}

/// The sign of the determinant, which is 0 for a singular matrix, and the logarithm of its magnitude.
pub fn log_determinant(a: &Mixed) -> Result<(Mixed, Array)> {
    let a = match a {
        Mixed::Real(a) => a,
        Mixed::Complex(z) => {
            let [sign, logarithm] = complex::log_determinant(z)?;
            return Ok((of_pairs(sign)?, logarithm));
        }
    };
    let (n, (packed, _, pivots)) = (square_size(a)?, super::lu(a, Double)?);
    let (packed, pivots) = (packed.values::<f64>()?, pivots.values::<i32>()?);
    let over_pivots = |start: f64, step: fn(f64, f64, bool) -> f64| {
        Array::build(batch_shape(a), Order::C, |out: &mut [f64]| {
            for (at, out) in out.iter_mut().enumerate() {
                let is_exchange = |k: usize| pivots[at * n + k] as usize != k + 1;
                *out = (0..n).fold(start, |total, k| step(total, packed[(at * n + k) * n + k], is_exchange(k)));
            }
            Ok(())
        })
    };
    let sign = over_pivots(1.0, |sign, pivot, is_exchange| match pivot * sign {
        0.0 => 0.0,
        product if is_exchange => -product.signum(),
        product => product.signum(),
    })?;
    Ok((Mixed::Real(sign), over_pivots(0.0, |sum, pivot, _| sum + pivot.abs().ln())?))
}

/// The determinant.
pub fn determinant(a: &Mixed) -> Result<Mixed> {
    if let Mixed::Real(a) = a {
        return super::determinant(a, Double).map(Mixed::Real);
    }
    let (sign, logarithm) = log_determinant(a)?;
    let magnitude = ops::unary(UnaryOp::Exp, &logarithm, Double)?;
    sign.linear(&|part| ops::binary(BinaryOp::Mul, part, &magnitude, Double))
}

/// The lower triangular `l` of `l lᴴ`, which has the lower triangle of `a`.
pub fn cholesky(a: &Mixed) -> Result<Mixed> {
    match a {
        Mixed::Real(a) => super::cholesky(&super::mirror(a, true)?, Double).map(Mixed::Real),
        Mixed::Complex(z) => of_pairs(complex::cholesky(z)?),
    }
}

/// `[q, r]`, with `q` square if `full`.
pub fn qr(a: &Mixed, full: bool) -> Result<[Mixed; 2]> {
    match a {
        Mixed::Real(a) => Ok(super::qr(a, full, Double)?.map(Mixed::Real)),
        Mixed::Complex(z) => {
            let [q, r] = complex::qr(z, full)?;
            Ok([of_pairs(q)?, of_pairs(r)?])
        }
    }
}

/// The ascending eigenvalues of the Hermitian matrix that has the lower triangle of `a`.
pub fn hermitian_values(a: &Mixed) -> Result<Array> {
    let real = match a {
        Mixed::Real(a) => super::mirror(a, true)?,
        Mixed::Complex(z) => complex::tridiagonal(z, false)?[0].clone(),
    };
    Ok(super::symmetric_eigen(&real, None, false, Double)?.0)
}

/// [`hermitian_values`], and the eigenvectors as columns.
pub fn hermitian_eigen(a: &Mixed) -> Result<(Array, Mixed)> {
    let of_real = |a: &Array| match super::symmetric_eigen(a, None, true, Double)? {
        (values, Some(vectors)) => Ok((values, Mixed::Real(vectors))),
        _ => Err(error!(Internal, "the eigenvectors are missing.")),
    };
    match a {
        Mixed::Real(a) => of_real(&super::mirror(a, true)?),
        Mixed::Complex(z) => {
            let [t, q] = complex::tridiagonal(z, true)?;
            let (values, vectors) = of_real(&t)?;
            Ok((values, matmul(&of_pairs(q)?, &vectors, Double)?))
        }
    }
}

/// The eigenvalues of real matrices, the largest magnitude first, and the eigenvectors as columns, or no column.
pub fn ordered_eigen(a: &Array, with_vectors: bool) -> Result<[Mixed; 2]> {
    let (n, (values, vectors)) = (square_size(a)?, super::eigen(a, with_vectors, Double)?);
    let none = || Array::zeros(Double, &[0, 2], Order::C);
    let (mut values, mut vectors) = (values.dup(Order::C)?, vectors.map_or_else(none, |it| it.dup(Order::C))?);
    let mut rows = vectors.storage_mut::<Complex<f64>>().chunks_mut(n.max(1));
    for values in values.storage_mut::<Complex<f64>>().chunks_mut(n.max(1)) {
        let rank = |k: usize| [values[k].re.hypot(values[k].im), values[k].re, values[k].im];
        let mut order: Vec<usize> = (0..n).collect();
        order.sort_by(|&i, &j| {
            let comparisons = rank(j).into_iter().zip(rank(i)).map(|(later, earlier)| later.total_cmp(&earlier));
            comparisons.fold(std::cmp::Ordering::Equal, std::cmp::Ordering::then)
        });
        for row in rows.by_ref().take(n).chain([values]) {
            let ordered: Vec<_> = order.iter().map(|&k| row[k]).collect();
            row.copy_from_slice(&ordered);
        }
    }
    Ok([of_pairs(values)?, of_pairs(vectors)?])
}

fn transposed(a: &Mixed) -> Result<Mixed> {
    a.viewed(|layout| layout.swap_axes(-1, -2))
}

/// The singular values, descending.
pub fn singular_values(a: &Mixed) -> Result<Array> {
    let (rows, columns) = size(a)?;
    match a {
        Mixed::Real(a) => super::singular_values(a, Double),
        Mixed::Complex(_) if rows < columns => singular_values(&transposed(a)?),
        Mixed::Complex(z) => super::singular_values(&complex::bidiagonal(z, None)?[0], Double),
    }
}

/// `(u, s, vh)` with `a = u diag(s) vh` and `s` descending. `u` and `vh` are square if `full`.
pub fn svd(a: &Mixed, full: bool) -> Result<(Mixed, Array, Mixed)> {
    let (rows, columns) = size(a)?;
    match a {
        Mixed::Real(a) => super::svd(a, full, Double).map(|[u, s, vh]| (Mixed::Real(u), s, Mixed::Real(vh))),
        Mixed::Complex(_) if rows < columns => {
            let (u, s, vh) = svd(&transposed(a)?, full)?;
            Ok((transposed(&vh)?, s, transposed(&u)?))
        }
        Mixed::Complex(z) => {
            let [b, left, right] = complex::bidiagonal(z, Some(full))?;
            let (u, s, vh) = svd(&Mixed::Real(b), full)?;
            Ok((matmul(&of_pairs(left)?, &u, Double)?, s, matmul(&vh, &of_pairs(right)?.adjoint()?, Double)?))
        }
    }
}
