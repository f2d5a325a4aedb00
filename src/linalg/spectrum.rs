//! faer's singular values and symmetric eigenvalues, checked.
//!
//! Its divide-and-conquer steps can fail without saying so on a matrix with repeated values, such as
//! one of ones or that of a sparse graph. So each result is put in order and tried on one vector. After
//! a failure the matrix is decomposed by rotations, or shaken by about one rounding error first.

use super::stack::for_each_index;
use crate::Result;
use tadpole_faer::{self as faer, Dense, Failure, Method};

/// Each attempt's method, and the size of the shake before it in units of the rounding error of 1.
const ATTEMPTS: [(Method, f64); 5] = [
    (Method::Halving, 0.0),
    (Method::Halving, 1.0),
    (Method::Rotations, 0.0),
    (Method::Rotations, 1.0),
    (Method::Rotations, 8.0),
];
/// From this side rotations are slow enough to try a shake first, and a shake is far too small to pass for rank.
const LARGE_SIDE: usize = 256;

/// Like [`faer::svd`], for an `a` that is not wide and whose largest element is near 1.
pub(super) fn svd(
    mut a: Dense,
    values: &mut [f64],
    mut vectors: Option<(&mut Dense, &mut Dense)>,
    threads: usize,
) -> Result<()> {
    until_sound(&mut a, vectors.is_some(), |a, method| {
        faer::svd(a, values, vectors.as_mut().map(|(u, v)| (&mut **u, &mut **v)), method, threads)?;
        sort(values, -1.0, |i, j| {
            if let Some((u, v)) = &mut vectors {
                swap_columns(u, i, j);
                swap_columns(v, i, j);
            }
        });
        Ok(rebuilds(a, values, vectors.as_ref().map(|(u, v)| (&**u, &**v))))
    })
}

/// Like [`faer::symmetric_eigen`], for an `a` whose largest element is near 1.
pub(super) fn symmetric_eigen(
    mut a: Dense,
    values: &mut [f64],
    mut vectors: Option<&mut Dense>,
    threads: usize,
) -> Result<()> {
    // The check reads both triangles, which may differ a little.
    for_each_index(a.rows(), a.rows(), |i, j| {
        if i < j {
            a[(i, j)] = a[(j, i)];
        }
    });
    until_sound(&mut a, vectors.is_some(), |a, method| {
        faer::symmetric_eigen(a, values, vectors.as_deref_mut(), method, threads)?;
        sort(values, 1.0, |i, j| {
            if let Some(v) = &mut vectors {
                swap_columns(v, i, j);
            }
        });
        Ok(rebuilds(a, values, vectors.as_deref().map(|v| (v, v))))
    })
}

fn until_sound(
    a: &mut Dense,
    with_vectors: bool,
    mut attempt: impl FnMut(&Dense, Method) -> Result<bool, Failure>,
) -> Result<()> {
    for (method, shake) in ATTEMPTS {
        // Values alone cannot be checked as closely, and rotations find them quickly.
        if method == Method::Halving && (!with_vectors || (shake > 0.0 && a.columns() < LARGE_SIDE)) {
            continue;
        }
        if shake > 0.0 {
            // Symmetric noise keeps a symmetric matrix so.
            for_each_index(a.rows(), a.columns(), |i, j| {
                a[(i, j)] += shake * f64::EPSILON * noise((i + 1) * (j + 1) + i + j)
            });
        }
        match attempt(a, method) {
            Ok(true) => return Ok(()),
            Ok(false) | Err(Failure::NoConvergence) => {}
            Err(failure) => return Err(failure.into()),
        }
    }
    Err(Failure::NoConvergence.into())
}

/// A number from -1 to 1 that has no pattern in `index`.
pub(super) fn noise(index: usize) -> f64 {
    let mixed = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ (mixed >> 29)).wrapping_mul(0x9e37_79b9_7f4a_7c15) as i64 as f64 / i64::MAX as f64
}

/// Sorts values that are nearly in order, ascending if `sign` is 1, and reports each exchange.
fn sort(values: &mut [f64], sign: f64, mut exchanged: impl FnMut(usize, usize)) {
    for end in 1..values.len() {
        let mut i = end;
        while i > 0 && sign * values[i - 1] > sign * values[i] {
            values.swap(i - 1, i);
            exchanged(i - 1, i);
            i -= 1;
        }
    }
}

fn swap_columns(matrix: &mut Dense, earlier: usize, later: usize) {
    let rows = matrix.rows();
    let (before, rest) = matrix.values_mut().split_at_mut(later * rows);
    before[earlier * rows..][..rows].swap_with_slice(&mut rest[..rows]);
}

/// The sum of the first columns, each times its weight.
fn combination(matrix: &Dense, weights: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut sums = vec![0.0; matrix.rows()];
    for (column, weight) in matrix.values().chunks_exact(matrix.rows()).zip(weights) {
        sums.iter_mut().zip(column).for_each(|(sum, value)| *sum += weight * value);
    }
    sums
}

fn length(values: &[f64]) -> f64 {
    values.iter().map(|value| value * value).sum::<f64>().sqrt()
}

/// Whether `a` and `values` have the same norm, and `a v = u diag(values)` with `u` and `v` keeping lengths.
fn rebuilds(a: &Dense, values: &[f64], vectors: Option<(&Dense, &Dense)>) -> bool {
    let (norm, tolerance) = (length(a.values()), 64.0 * (a.rows() + a.columns()) as f64 * f64::EPSILON);
    let has_norm = (length(values) - norm).abs() <= tolerance * norm;
    let Some((u, v)) = vectors else { return has_norm };
    let probe: Vec<f64> = (0..values.len()).map(noise).collect();
    let [left, right] = [u, v].map(|vectors| combination(vectors, probe.iter().copied()));
    let mut residual = combination(a, right.iter().copied());
    let image = combination(u, probe.iter().zip(values).map(|(weight, value)| weight * value));
    residual.iter_mut().zip(image).for_each(|(difference, term)| *difference -= term);
    let size = length(&probe);
    has_norm
        && length(&residual) <= tolerance * norm * size
        && [left, right].iter().all(|turned| (length(turned) - size).abs() <= tolerance * size)
}
