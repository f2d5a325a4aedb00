//! The singular value decomposition, and what follows from it: least squares and the pseudo-inverse.

use super::stack::{
    for_each_index, map_matrices, matrix_size, normalize, transposed, with_columns, write_matrix, zeros,
};
use super::{Multiplication, spectrum};
use crate::ops::{self, BinaryOp};
use crate::{Array, DType, Order, Result};
use tadpole_faer::{Dense, Qr};

/// Writes the singular values and, if told whether they are to be `full`, returns `u` and `v`.
fn decompose(mut a: Dense, values: &mut [f64], full: Option<bool>, threads: usize) -> Result<Option<[Dense; 2]>> {
    let (rows, columns) = (a.rows(), a.columns());
    if rows < columns {
        return Ok(decompose(transposed(&a)?, values, full, threads)?.map(|[u, v]| [v, u]));
    }
    let mut vectors = match full {
        Some(full) => Some([Dense::identity(rows, if full { rows } else { columns })?, zeros(columns, columns)?]),
        None => None,
    };
    if columns == 0 {
        return Ok(vectors);
    }
    let exponent = normalize(&mut a);
    if rows * 2 < columns * 3 {
        spectrum::svd(a, values, vectors.as_mut().map(|[u, v]| (u, v)), threads)?;
    } else {
        // A tall matrix has the singular values of its small R.
        let (factors, mut r) = (Qr::new(a, threads)?, zeros(columns, columns)?);
        for_each_index(columns, columns, |i, j| r[(i, j)] = if i <= j { factors.packed()[(i, j)] } else { 0.0 });
        if let Some([u, v]) = &mut vectors {
            let mut small_u = zeros(columns, columns)?;
            spectrum::svd(r, values, Some((&mut small_u, v)), threads)?;
            for_each_index(columns, columns, |i, j| u[(i, j)] = small_u[(i, j)]);
            factors.apply(u, threads)?;
        } else {
            spectrum::svd(r, values, None, threads)?;
        }
    }
    values.iter_mut().for_each(|value| *value = libm::ldexp(*value, exponent));
    Ok(vectors)
}

/// The singular values, descending.
pub fn singular_values(a: &Array, dtype: DType) -> Result<Array> {
    let (rows, columns) = matrix_size(a)?;
    let [values] = map_matrices([a], [&[rows.min(columns)]], dtype, &|[a], [values], threads| {
        decompose(a, values, None, threads).map(drop)
    })?;
    Ok(values)
}

/// `[u, s, vt]` with `a = u diag(s) vt` and `s` descending. `u` and `vt` are square if `full`.
pub fn svd(a: &Array, full: bool, dtype: DType) -> Result<[Array; 3]> {
    let (rows, columns) = matrix_size(a)?;
    let size = rows.min(columns);
    let (left, right) = if full { (rows, columns) } else { (size, size) };
    map_matrices([a], [&[rows, left], &[size], &[right, columns]], dtype, &|[a], [u, s, vt], threads| {
        if let Some([left, right]) = decompose(a, s, Some(full), threads)? {
            write_matrix(u, &left);
            vt.copy_from_slice(right.values());
        }
        Ok(())
    })
}

table! {
    /// The sides on which a pseudo-inverse has to be a true inverse.
    pub enum InverseSide {
        /// On neither.
        Neither,
        /// The columns must be independent.
        Left,
        /// The rows must be independent.
        Right,
    }
}

/// DOUBLE `(u, w)` such that `wᵀ uᵀ` is the pseudo-inverse, damped by `ridge`.
fn inverse_factors(a: &Array, ridge: f64, side: InverseSide) -> Result<(Array, Array)> {
    let (rows, columns) = matrix_size(a)?;
    let size = rows.min(columns);
    // What the decomposition's own rounding, or that of storing the matrix as FLOAT, could have made of a zero.
    let stored = if a.dtype().is_float() && a.dtype() != DType::Double { f32::EPSILON } else { 0.0 };
    let noise = (rows.max(columns) as f64 * f64::EPSILON).max((size as f64).sqrt() * f64::from(stored));
    let [u, mut weights, vt] = svd(a, false, DType::Double)?;
    for values in weights.storage_mut::<f64>().chunks_exact_mut(size.max(1)) {
        let cutoff = noise * values[0];
        let rank = values.iter().take_while(|&&value| value > cutoff).count();
        match side {
            InverseSide::Left if rank < columns => {
                fail!(
                    Shape,
                    "the matrix has {columns} columns but rank {rank}, so it has no left inverse. Use pinvert."
                )
            }
            InverseSide::Right if rank < rows => {
                fail!(Shape, "the matrix has {rows} rows but rank {rank}, so it has no right inverse. Use pinvert.")
            }
            _ => {}
        }
        values[..rank].iter_mut().for_each(|value| *value = (*value + ridge / *value).recip());
        values[rank..].fill(0.0);
    }
    let weights = weights.reshaped(&[weights.shape(), &[1]].concat(), Order::C)?;
    Ok((u, ops::binary(BinaryOp::Mul, &vt, &weights, DType::Double)?))
}

const LEFT_TRANSPOSED: Multiplication =
    Multiplication { transpose_a: true, transpose_b: false, transpose_result: false };

/// The Moore-Penrose inverse. Singular values that rounding could explain count as zero.
pub fn pseudo_inverse(a: &Array, side: InverseSide, dtype: DType) -> Result<Array> {
    let (u, w) = inverse_factors(a, 0.0, side)?;
    Multiplication { transpose_b: true, ..LEFT_TRANSPOSED }.of(&w, &u, DType::Double, Some(Order::C))?.cast(dtype)
}

/// The shortest `x` that minimises `|a x - b|² + ridge |x|²`.
pub fn least_squares(a: &Array, b: &Array, ridge: f64, dtype: DType) -> Result<Array> {
    ensure!(ridge >= 0.0, Argument, "the regularizer is {ridge}. Use 0 for none, or a positive number.");
    with_columns(b, matrix_size(a)?.0, |b| {
        let sides = b.cast(DType::Double)?;
        ensure!(
            sides.values::<f64>()?.iter().all(|value| value.is_finite()),
            Shape,
            "the right-hand side holds NaN or an infinity, and only finite matrices can be used."
        );
        let (u, w) = inverse_factors(a, ridge, InverseSide::Neither)?;
        LEFT_TRANSPOSED
            .of(&w, &LEFT_TRANSPOSED.of(&u, &sides, DType::Double, None)?, DType::Double, Some(Order::C))?
            .cast(dtype)
    })
}
