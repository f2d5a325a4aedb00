//! Gaussian elimination, and what follows from it: solutions, inverses and determinants.

use super::matmul;
use super::product::working_type;
use super::stack::{all_finite, map_matrices, matrix_size, square_size, with_columns, write_matrix, write_rows, zeros};
use super::triangles::triangle;
use crate::buffer::try_vec;
use crate::{Array, Bool, DType, Order, Result};
use tadpole_faer::{self as faer, Dense, Triangle};

/// Up to this side, plain loops finish before faer's blocked routines have started.
const SMALL_SIDE: usize = 12;

/// L below the diagonal and U from it up; row `i` of their product is row `order[i]` of the matrix.
struct Elimination {
    packed: Dense,
    order: Vec<usize>,
    exchanges: usize,
}

impl Elimination {
    /// Factors the matrix in place. faer divides by a pivot of zero, which spoils the columns from there on.
    fn new(mut packed: Dense, threads: usize) -> Result<Self> {
        if packed.rows().min(packed.columns()) <= SMALL_SIDE {
            return Self::by_plain_loops(packed);
        }
        let mut order = try_vec(0, packed.rows())?;
        let exchanges = faer::lu(&mut packed, &mut order, threads)?;
        Ok(Self { packed, order, exchanges })
    }

    /// Steps over a pivot of zero, so that a singular matrix gets its factors.
    fn by_plain_loops(mut packed: Dense) -> Result<Self> {
        let mut order = try_vec(0, packed.rows())?;
        order.iter_mut().enumerate().for_each(|(i, row)| *row = i);
        let exchanges = eliminate(&mut packed, &mut order);
        Ok(Self { packed, order, exchanges })
    }

    fn check_finite(&self) -> Result<()> {
        ensure!(
            all_finite(self.packed.values()),
            Shape,
            "the elimination overflowed. Scale the matrix so that its elements are nearer to 1."
        );
        Ok(())
    }

    /// The first pivot that is no more than the rounding error of the terms that cancelled to give it.
    /// Unlike a bound on the pivot itself, this does not mistake a badly scaled matrix for a singular one.
    fn vanished_pivot(&self) -> Option<usize> {
        let (a, n) = (&self.packed, self.packed.rows());
        (0..n).find(|&k| {
            let (above, pivot) = (&a.values()[k * n..][..k], a[(k, k)].abs());
            let is_within = |terms: f64| pivot.is_finite() && pivot <= n as f64 * terms;
            // No multiplier exceeds 1, so most pivots pass without a walk along their row.
            is_within(above.iter().map(|u| u.abs() * f64::EPSILON).sum())
                && is_within(above.iter().enumerate().map(|(j, u)| (a[(k, j)] * u).abs() * f64::EPSILON).sum())
        })
    }

    fn solve(&self, columns: usize, b: impl Fn(usize, usize) -> f64, target: &mut [f64], threads: usize) -> Result<()> {
        if let Some(column) = self.vanished_pivot() {
            fail!(
                Shape,
                "the matrix is singular: within rounding, column {column} is zero or depends on those before it. \
                 The pseudo-inverse and least squares accept such a matrix."
            );
        }
        self.check_finite()?;
        let n = self.order.len();
        let mut x = zeros(n, columns)?;
        for (j, column) in x.values_mut().chunks_exact_mut(n).enumerate() {
            column.iter_mut().zip(&self.order).for_each(|(value, &row)| *value = b(row, j));
        }
        substitute(&self.packed, Triangle::UnitLower, &mut x, threads);
        substitute(&self.packed, Triangle::Upper, &mut x, threads);
        write_matrix(target, &x);
        Ok(())
    }

    /// The determinant as a fraction and an exponent of two, so that no partial product overflows.
    fn determinant(&self) -> Result<(f64, i32)> {
        if (0..self.order.len()).any(|k| self.packed[(k, k)] == 0.0) {
            return Ok((0.0, 0));
        }
        self.check_finite()?;
        let sign = if self.exchanges.is_multiple_of(2) { 1.0 } else { -1.0 };
        Ok((0..self.order.len()).fold((sign, 0), |(fraction, exponent): (f64, i32), k| {
            let (pivot, pivot_exponent) = libm::frexp(self.packed[(k, k)]);
            let (fraction, carry) = libm::frexp(fraction * pivot);
            (fraction, exponent.saturating_add(pivot_exponent + carry))
        }))
    }
}

/// Unblocked elimination with partial pivoting. Returns the number of row exchanges.
fn eliminate(a: &mut Dense, order: &mut [usize]) -> usize {
    let (rows, steps, mut exchanges) = (a.rows(), a.rows().min(a.columns()), 0);
    for k in 0..steps {
        let pivot_row = (k..rows).fold(k, |best, i| if a[(i, k)].abs() > a[(best, k)].abs() { i } else { best });
        if pivot_row != k {
            a.values_mut().chunks_exact_mut(rows).for_each(|column| column.swap(k, pivot_row));
            order.swap(k, pivot_row);
            exchanges += 1;
        }
        let (column, later) = a.values_mut()[k * rows..].split_at_mut(rows);
        let pivot = column[k];
        if pivot != 0.0 {
            let multipliers = &mut column[k + 1..];
            multipliers.iter_mut().for_each(|value| *value /= pivot);
            for other in later.chunks_exact_mut(rows) {
                let factor = other[k];
                subtract_multiple(&mut other[k + 1..], factor, multipliers);
            }
        }
    }
    exchanges
}

#[inline]
fn subtract_multiple(target: &mut [f64], factor: f64, source: &[f64]) {
    target.iter_mut().zip(source).for_each(|(value, term)| *value -= factor * term);
}

/// Replaces `x` with the solution for a triangle of `a`, which is not empty.
fn substitute(a: &Dense, part: Triangle, x: &mut Dense, threads: usize) {
    let n = a.rows();
    if n > SMALL_SIDE || x.columns() > SMALL_SIDE {
        return faer::solve_triangular(a, part, false, x, threads);
    }
    for step in 0..n {
        let k = if part == Triangle::Upper { n - 1 - step } else { step };
        let (column, rest) = (&a.values()[k * n..][..n], if part == Triangle::Upper { 0..k } else { k + 1..n });
        for x in x.values_mut().chunks_exact_mut(n) {
            if part != Triangle::UnitLower {
                x[k] /= column[k];
            }
            let factor = x[k];
            subtract_multiple(&mut x[rest.clone()], factor, &column[rest.clone()]);
        }
    }
}

/// L and U in one matrix; the INT rows of `a` that their product has; and the same as LAPACK's
/// exchanges, counted from 1. A singular matrix has factors too.
pub fn lu(a: &Array, dtype: DType) -> Result<(Array, Array, Array)> {
    let (rows, columns) = matrix_size(a)?;
    ensure!(i32::try_from(rows).is_ok(), Size, "the pivots of {rows} rows do not fit INT.");
    let shapes: [&[usize]; 3] = [&[rows, columns], &[rows], &[rows.min(columns)]];
    let [packed, order, pivots] =
        map_matrices([a], shapes, DType::Double, &|[a], [packed, order, pivots], threads| {
            let mut attempt = zeros(rows, columns)?;
            attempt.values_mut().copy_from_slice(a.values());
            let mut factors = Elimination::new(attempt, threads)?;
            if factors.check_finite().is_err() {
                factors = Elimination::by_plain_loops(a)?;
                factors.check_finite()?;
            }
            write_matrix(packed, &factors.packed);
            order.iter_mut().zip(&factors.order).for_each(|(target, &row)| *target = row as f64);
            for k in 0..pivots.len() {
                // A row that an earlier step moved away is where that step found its pivot.
                let mut place = factors.order[k];
                while place < k {
                    place = pivots[place] as usize - 1;
                }
                pivots[k] = (place + 1) as f64;
            }
            Ok(())
        })?;
    Ok((packed.cast(dtype)?, order.cast(DType::Int)?, pivots.cast(DType::Int)?))
}

/// The matrix P of `A = P L U` for LAPACK's exchanges.
pub fn pivot_matrix(rows: i64, pivots: &Array, dtype: DType) -> Result<Array> {
    let (rows, pivots) = (crate::layout::checked_shape(&[rows])?[0], pivots.to_vec::<i64>()?);
    ensure!(
        pivots.len() <= rows && pivots.iter().all(|pivot| (1..=rows as i64).contains(pivot)),
        Argument,
        "a matrix of {rows} rows has at most {rows} pivots, each from 1 to {rows}. Pass what getrf returned."
    );
    let mut matrix = Array::zeros(DType::Bool, &[rows, rows], Order::C)?;
    let mut order: Vec<usize> = (0..rows).collect();
    pivots.iter().enumerate().for_each(|(k, &pivot)| order.swap(k, pivot as usize - 1));
    order.iter().enumerate().for_each(|(column, &row)| matrix.storage_mut()[row * rows + column] = Bool(1));
    matrix.cast(dtype)
}

/// The `x` of `a x = b`, for a square `a`.
pub fn solve(a: &Array, b: &Array, dtype: DType) -> Result<Array> {
    let n = square_size(a)?;
    with_columns(b, n, |b| {
        let columns = matrix_size(b)?.1;
        let [x] = map_matrices([a, b], [&[n, columns]], dtype, &|[a, b], [x], threads| {
            Elimination::new(a, threads)?.solve(columns, |i, j| b[(i, j)], x, threads)
        })?;
        Ok(x)
    })
}

/// The `x` of `t x = b`, where `t` is the lower or upper triangle of `a`; the other one is not read.
pub fn triangular_solve(a: &Array, b: &Array, lower: bool, unit_diagonal: bool, dtype: DType) -> Result<Array> {
    let n = square_size(a)?;
    let (triangle, part) = (triangle(a, lower, unit_diagonal)?, if lower { Triangle::Lower } else { Triangle::Upper });
    with_columns(b, n, |b| {
        let shape = [n, matrix_size(b)?.1];
        let [x] = map_matrices([&triangle, b], [&shape], dtype, &|[a, mut b], [x], threads| {
            for k in 0..n {
                ensure!(
                    a[(k, k)] != 0.0,
                    Shape,
                    "the matrix is singular: the element [{k}, {k}] of its diagonal is zero."
                );
            }
            substitute(&a, part, &mut b, threads);
            write_matrix(x, &b);
            Ok(())
        })?;
        Ok(x)
    })
}

fn identity(row: usize, column: usize) -> f64 {
    f64::from(row == column)
}

/// The inverse of a square matrix.
pub fn inverse(a: &Array, dtype: DType) -> Result<Array> {
    let n = square_size(a)?;
    let [x] = map_matrices([a], [&[n, n]], dtype, &|[a], [x], threads| {
        Elimination::new(a, threads)?.solve(n, identity, x, threads)
    })?;
    Ok(x)
}

fn map_determinants(a: &Array, dtype: DType, finish: fn(f64, i32) -> Result<f64>) -> Result<Array> {
    square_size(a)?;
    let [result] = map_matrices([a], [&[]], dtype, &|[a], [result], threads| {
        let (fraction, exponent) = Elimination::new(a, threads)?.determinant()?;
        result[0] = finish(fraction, exponent)?;
        Ok(())
    })?;
    Ok(result)
}

/// The determinant of a square matrix.
pub fn determinant(a: &Array, dtype: DType) -> Result<Array> {
    map_determinants(a, dtype, |fraction, exponent| {
        Ok(if fraction == 0.0 { 0.0 } else { libm::ldexp(fraction, exponent) })
    })
}

/// The logarithm of the determinant, which must be positive and may be far outside the range of a DOUBLE.
pub fn log_determinant(a: &Array, dtype: DType) -> Result<Array> {
    map_determinants(a, dtype, |fraction, exponent| {
        ensure!(fraction != 0.0, Shape, "the matrix is singular, so its determinant has no logarithm.");
        ensure!(
            fraction > 0.0,
            Shape,
            "the matrix is not positive definite: its determinant is negative and has no logarithm."
        );
        Ok((2.0 * fraction).ln() + f64::from(exponent - 1) * std::f64::consts::LN_2)
    })
}

/// A square matrix multiplied by itself `power` times; a negative power is that of the inverse.
pub fn matrix_power(a: &Array, power: i64, dtype: DType) -> Result<Array> {
    let n = square_size(a)?;
    if power == 0 {
        let result = Array::unfilled(dtype, a.shape(), Order::C)?;
        if !result.is_empty() {
            result.assign(&Array::build(&[n, n], Order::C, |ones| {
                write_rows(ones, n, identity);
                Ok(())
            })?)?;
        }
        return Ok(result);
    }
    let base = if power < 0 { inverse(a, DType::Double) } else { a.cast(working_type(&[a.dtype(), dtype])) }?;
    let power = power.unsigned_abs();
    let mut result = base.clone();
    for bit in (0..power.ilog2()).rev() {
        result = matmul(&result, &result, base.dtype())?;
        if power >> bit & 1 == 1 {
            result = matmul(&result, &base, base.dtype())?;
        }
    }
    result.copy_as(dtype, Order::C)
}
