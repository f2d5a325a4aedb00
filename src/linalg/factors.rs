//! The Cholesky and QR decompositions.

use super::stack::{check_symmetric, map_matrices, matrix_size, square_size, write_matrix, write_rows};
use crate::{Array, DType, Result};
use tadpole_faer::{self as faer, Qr};

/// The lower triangular `l` of `a = l lᵀ`, for a symmetric positive definite `a`.
pub fn cholesky(a: &Array, dtype: DType) -> Result<Array> {
    let (n, given) = (square_size(a)?, a.dtype());
    let [l] = map_matrices([a], [&[n, n]], dtype, &|[mut a], [l], threads| {
        check_symmetric(&a, given)?;
        faer::cholesky(&mut a, threads)?;
        write_rows(l, n, |i, j| if i >= j { a[(i, j)] } else { 0.0 });
        Ok(())
    })?;
    Ok(l)
}

/// `[q, r]` with `a = q r`: orthonormal columns, square if `full`, and an upper triangle whose
/// diagonal is not negative, which makes the factors of a matrix of full rank unique.
pub fn qr(a: &Array, full: bool, dtype: DType) -> Result<[Array; 2]> {
    let (rows, columns) = matrix_size(a)?;
    let inner = if full { rows } else { rows.min(columns) };
    map_matrices([a], [&[rows, inner], &[inner, columns]], dtype, &|[a], [q, r], threads| {
        let factors = Qr::new(a, threads)?;
        let (packed, mut basis) = (factors.packed(), factors.q(inner, threads)?);
        let signs: Vec<f64> = (0..rows.min(columns)).map(|k| if packed[(k, k)] < 0.0 { -1.0 } else { 1.0 }).collect();
        for (column, sign) in basis.values_mut().chunks_exact_mut(rows).zip(&signs) {
            column.iter_mut().for_each(|value| *value *= sign);
        }
        write_matrix(q, &basis);
        write_rows(r, columns, |i, j| if i <= j { signs[i] * packed[(i, j)] } else { 0.0 });
        Ok(())
    })
}
