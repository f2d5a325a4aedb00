//! Eigenvalues and eigenvectors.

use super::inverse_iteration::{mend_eigenvectors, reflect};
use super::reducible::Blocks;
use super::spectrum;
use super::stack::{check_symmetric, map_matrices, normalize, square_size, transposed, write_matrix, zeros};
use crate::{Array, DType, Error, Result};
use std::ops::Range;
use tadpole_faer::{self as faer, Dense, Failure, Triangle};

/// Writes the eigenvalues, and returns the eigenvectors if they are wanted.
fn diagonalize(mut a: Dense, values: &mut [f64], wanted: bool, threads: usize) -> Result<Option<Dense>> {
    let exponent = normalize(&mut a);
    let mut vectors = wanted.then(|| zeros(a.rows(), a.rows())).transpose()?;
    spectrum::symmetric_eigen(a, values, vectors.as_mut(), threads)?;
    values.iter_mut().for_each(|value| *value = libm::ldexp(*value, exponent));
    Ok(vectors)
}

/// The ascending `λ` of `a v = λ v` for a symmetric `a`, or of `a v = λ b v` for a positive definite
/// `b`; and, if wanted, the `v` as columns, scaled so that `vᵀ b v` is the identity.
pub fn symmetric_eigen(
    a: &Array,
    b: Option<&Array>,
    with_vectors: bool,
    dtype: DType,
) -> Result<(Array, Option<Array>)> {
    let (n, a_type) = (square_size(a)?, a.dtype());
    let shapes: [&[usize]; 2] = [&[n], &[n, if with_vectors { n } else { 0 }]];
    let [values, vectors] = if let Some(b) = b {
        ensure!(square_size(b)? == n, Shape, "the two matrices differ in size: {:?} and {:?}.", a.shape(), b.shape());
        let b_type = b.dtype();
        map_matrices([a, b], shapes, dtype, &|[mut a, mut b], [values, vectors], threads| {
            check_symmetric(&a, a_type)?;
            check_symmetric(&b, b_type)
                .and_then(|()| faer::cholesky(&mut b, threads).map_err(Error::from))
                .map_err(|error| error.within("the second operand"))?;
            // With b = l lᵀ, the values are those of l⁻¹ a l⁻ᵀ.
            faer::solve_triangular(&b, Triangle::Lower, false, &mut a, threads);
            a = transposed(&a)?;
            faer::solve_triangular(&b, Triangle::Lower, false, &mut a, threads);
            ensure!(
                a.values().iter().all(|value| value.is_finite()),
                Shape,
                "the eigenvalues overflow: the second matrix is too small beside the first."
            );
            if let Some(mut found) = diagonalize(a, values, with_vectors, threads)? {
                faer::solve_triangular(&b, Triangle::Lower, true, &mut found, threads);
                write_matrix(vectors, &found);
            }
            Ok(())
        })
    } else {
        map_matrices([a], shapes, dtype, &|[a], [values, vectors], threads| {
            check_symmetric(&a, a_type)?;
            if let Some(found) = diagonalize(a, values, with_vectors, threads)? {
                write_matrix(vectors, &found);
            }
            Ok(())
        })
    }?;
    Ok((values, with_vectors.then_some(vectors)))
}

/// The eigenvalues of any square matrix as `[n, 2]`, real and imaginary parts, in no set order;
/// and, if wanted, the eigenvectors as `[n, n, 2]`, each a column of length 1.
pub fn eigen(a: &Array, with_vectors: bool, dtype: DType) -> Result<(Array, Option<Array>)> {
    let n = square_size(a)?;
    let shapes: [&[usize]; 2] = [&[n, 2], &[n, if with_vectors { n } else { 0 }, 2]];
    let [values, vectors] = map_matrices([a], shapes, dtype, &|[a], [values, vectors], threads| {
        let blocks = Blocks::of(&a);
        let mut a = blocks.arrange(a)?;
        let mut exponent = normalize(&mut a);
        let scales: Vec<f64> = blocks.ranges.iter().flat_map(|block| balance(&mut a, block.clone())).collect();
        exponent += normalize(&mut a);
        let (mut real, mut imaginary) = (vec![0.0; n], vec![0.0; n]);
        let mut found = with_vectors.then(|| zeros(n, n)).transpose()?;
        iterate(&a, &mut real, &mut imaginary, found.as_mut(), threads)?;
        if let Some(found) = &mut found {
            mend_eigenvectors(&a, &real, &imaginary, found)?;
        }
        let mut k = 0;
        while k < n {
            let members = if imaginary[k] != 0.0 && k + 1 < n { 2 } else { 1 };
            for (member, sign) in [1.0, -1.0].into_iter().enumerate().take(members) {
                values[2 * (k + member)] = libm::ldexp(real[k], exponent);
                values[2 * (k + member) + 1] = libm::ldexp(sign * imaginary[k], exponent);
            }
            if let Some(found) = &mut found {
                let parts = &mut found.values_mut()[k * n..(k + members) * n];
                write_eigenvectors(parts, &scales, &blocks.order, &mut vectors[2 * k..])?;
            }
            k += members;
        }
        Ok(())
    })?;
    Ok((values, with_vectors.then_some(vectors)))
}

/// [`faer::eigen`]. Its shifts can stall on a matrix with symmetries, which a reflection takes away.
fn iterate(
    a: &Dense,
    real: &mut [f64],
    imaginary: &mut [f64],
    mut vectors: Option<&mut Dense>,
    threads: usize,
) -> Result<()> {
    match faer::eigen(a, real, imaginary, vectors.as_deref_mut(), threads) {
        Err(Failure::NoConvergence) => {}
        outcome => return Ok(outcome?),
    }
    let mut normal: Vec<f64> = (0..a.rows()).map(spectrum::noise).collect();
    let length = normal.iter().map(|part| part * part).sum::<f64>().sqrt();
    normal.iter_mut().for_each(|part| *part /= length);
    let reflect_columns = |matrix: &mut Dense| {
        matrix.values_mut().chunks_exact_mut(normal.len()).for_each(|column| reflect(column, &normal));
    };
    let mut similar = transposed(a)?;
    reflect_columns(&mut similar);
    similar = transposed(&similar)?;
    reflect_columns(&mut similar);
    faer::eigen(&similar, real, imaginary, vectors.as_deref_mut(), threads)?;
    vectors.into_iter().for_each(reflect_columns);
    Ok(())
}

/// Writes a real eigenvector, or a conjugate pair from its real and imaginary parts, to the first
/// columns of `target`, with the balancing and the `order` undone, and length 1.
fn write_eigenvectors(parts: &mut [f64], scales: &[f64], order: &[usize], target: &mut [f64]) -> Result<()> {
    let n = scales.len();
    parts.iter_mut().zip(scales.iter().cycle()).for_each(|(value, scale)| *value *= scale);
    let length = parts.iter().fold(0.0, |length: f64, &value| length.hypot(value));
    if !(length.is_finite() && length > 0.0) {
        return Err(Failure::NoConvergence.into());
    }
    for (i, &place) in order.iter().enumerate() {
        let (real, row) = (parts[i] / length, &mut target[2 * n * place..]);
        match parts.get(n + i) {
            Some(imaginary) => row[..4].copy_from_slice(&[real, imaginary / length, real, -imaginary / length]),
            None => row[..2].copy_from_slice(&[real, 0.0]),
        }
    }
    Ok(())
}

/// Replaces `a` with `d⁻¹ a d`, in which each row of a diagonal `block` is about as large as its column, and
/// returns the block's powers of two on the diagonal of `d`. The eigenvalues stay, and small ones become far more accurate.
fn balance(a: &mut Dense, block: Range<usize>) -> Vec<f64> {
    const MOST_SWEEPS: usize = 64;
    let n = a.rows();
    let mut exponents = vec![0; block.len()];
    for _ in 0..MOST_SWEEPS {
        let mut changed = false;
        for (k, exponent) in block.clone().zip(&mut exponents) {
            // The diagonal counts on both sides, which stops the scaling where it no longer helps.
            let column: f64 = block.clone().map(|i| a[(i, k)].abs()).sum();
            let row: f64 = block.clone().map(|j| a[(k, j)].abs()).sum();
            let step = (libm::frexp(row).1 - libm::frexp(column).1) / 2;
            let factor = libm::ldexp(1.0, step);
            if column.min(row) > 0.0
                && column * factor + row / factor < 0.95 * (column + row)
                && i32::abs(*exponent + step) < 400
            {
                for other in (0..n).filter(|&other| other != k) {
                    a[(other, k)] *= factor;
                    a[(k, other)] /= factor;
                }
                (*exponent, changed) = (*exponent + step, true);
            }
        }
        if !changed {
            break;
        }
    }
    exponents.into_iter().map(|exponent| libm::ldexp(1.0, exponent)).collect()
}
