//! Factors of complex matrices, in plain loops and DOUBLE.
//!
//! Reflections make a matrix real and banded, after which the real decompositions find its spectrum.

use super::stack::{map_matrices, matrix_size, square_size, write_rows};
use crate::buffer::try_vec;
use crate::complex::ComplexArray;
use crate::{Array, DType, Result};
use std::ops::{Index, IndexMut};
use tadpole_faer::Dense;

type Z = tadpole_fft::Complex<f64>;

const ONE: Z = Z::new(1.0, 0.0);

fn size(z: Z) -> f64 {
    z.re.hypot(z.im)
}

/// A row-major matrix.
struct Matrix {
    rows: usize,
    columns: usize,
    values: Vec<Z>,
}

impl Index<(usize, usize)> for Matrix {
    type Output = Z;

    fn index(&self, (i, j): (usize, usize)) -> &Z {
        &self.values[i * self.columns + j]
    }
}

impl IndexMut<(usize, usize)> for Matrix {
    fn index_mut(&mut self, (i, j): (usize, usize)) -> &mut Z {
        &mut self.values[i * self.columns + j]
    }
}

/// `I - tau v vᴴ` on the indices from `first` on. Its adjoint takes the vector that it was made of to a real multiple
/// of the first unit vector.
struct Reflection {
    first: usize,
    tau: Z,
    v: Vec<Z>,
}

impl Reflection {
    fn new(first: usize, vector: impl Iterator<Item = Z>) -> Self {
        let mut v: Vec<Z> = vector.collect();
        let largest = v.iter().fold(0.0, |largest: f64, z| largest.max(z.re.abs()).max(z.im.abs()));
        if v[0].im == 0.0 && v[1..].iter().all(|&z| z == Z::default()) {
            return Self { first, tau: Z::default(), v: Vec::new() };
        }
        v.iter_mut().for_each(|z| *z = z.unscale(largest));
        let image = -v.iter().map(Z::norm_sqr).sum::<f64>().sqrt().copysign(v[0].re);
        let (tau, factor) = (ONE - v[0] / image, ONE / (v[0] - image));
        v.iter_mut().for_each(|z| *z *= factor);
        v[0] = ONE;
        Self { first, tau, v }
    }
}

impl Matrix {
    fn new(rows: usize, columns: usize, element: impl Fn(usize, usize) -> Z) -> Result<Self> {
        let mut values = try_vec(Z::default(), rows.saturating_mul(columns))?;
        values.iter_mut().enumerate().for_each(|(at, z)| *z = element(at / columns, at % columns));
        Ok(Self { rows, columns, values })
    }

    fn of([real, imag]: &[Dense; 2]) -> Result<Self> {
        Self::new(real.rows(), real.columns(), |i, j| Z::new(real[(i, j)], imag[(i, j)]))
    }

    /// The first `columns` of the product of reflections.
    fn product(reflections: &[Reflection], rows: usize, columns: usize) -> Result<Self> {
        let mut product = Self::new(rows, columns, |i, j| Z::from(f64::from(i == j)))?;
        reflections.iter().rev().for_each(|it| product.reflect_left(it, it.tau, it.first));
        Ok(product)
    }

    /// Multiplies the columns from `from` on by the reflection, with `tau` for its own.
    fn reflect_left(&mut self, reflection: &Reflection, tau: Z, from: usize) {
        let mut sums = vec![Z::default(); self.columns - from];
        let rows = &mut self.values[reflection.first * self.columns..];
        for (row, v) in rows.chunks(self.columns).zip(&reflection.v) {
            subtract_multiple(&mut sums, -v.conj(), &row[from..]);
        }
        for (row, v) in rows.chunks_mut(self.columns).zip(&reflection.v) {
            subtract_multiple(&mut row[from..], tau * v, &sums);
        }
    }

    /// Multiplies the rows from `from` on by the reflection.
    fn reflect_right(&mut self, reflection: &Reflection, from: usize) {
        let conjugates: Vec<Z> = reflection.v.iter().map(Z::conj).collect();
        for row in self.values.chunks_mut(self.columns).skip(from) {
            let row = &mut row[reflection.first..];
            let sum: Z = row.iter().zip(&reflection.v).map(|(a, v)| a * v).sum();
            subtract_multiple(row, reflection.tau * sum, &conjugates);
        }
    }

    /// Makes the element at `(row, column)` real and those below it zero.
    fn clear_column(&mut self, row: usize, column: usize) -> Reflection {
        let reflection = Reflection::new(row, (row..self.rows).map(|i| self[(i, column)]));
        self.reflect_left(&reflection, reflection.tau.conj(), column);
        self[(row, column)].im = 0.0;
        (row + 1..self.rows).for_each(|i| self[(i, column)] = Z::default());
        reflection
    }

    /// Writes as many of the first rows as `pairs` has room for.
    fn write(&self, pairs: &mut [f64]) {
        pairs.copy_from_slice(&bytemuck::cast_slice(&self.values)[..pairs.len()]);
    }
}

fn subtract_multiple(target: &mut [Z], factor: Z, source: &[Z]) {
    target.iter_mut().zip(source).for_each(|(value, term)| *value -= factor * term);
}

type Routine<'a, const O: usize> = dyn Fn(Matrix, [&mut [f64]; O]) -> Result<()> + Sync + 'a;

fn map<const O: usize>(z: &ComplexArray, shapes: [&[usize]; O], routine: &Routine<'_, O>) -> Result<[Array; O]> {
    let parts = [&z.part(false)?, &z.part(true)?];
    map_matrices(parts, shapes, DType::Double, &|parts, results, _| routine(Matrix::of(&parts)?, results))
}

/// The determinants, as the pairs of their signs and the logarithms of their magnitudes.
pub(super) fn log_determinant(z: &ComplexArray) -> Result<[Array; 2]> {
    let n = square_size(z.part(false)?.layout())?;
    map(z, [&[2], &[]], &|mut a, [pair, logarithm]| {
        let mut sign = ONE;
        logarithm[0] = 0.0;
        for k in 0..n {
            let best = (k..n).fold(k, |best, i| if size(a[(i, k)]) > size(a[(best, k)]) { i } else { best });
            let magnitude = size(a[(best, k)]);
            logarithm[0] += magnitude.ln();
            if magnitude == 0.0 {
                sign = Z::default();
                break;
            }
            (k..n).for_each(|j| a.values.swap(k * n + j, best * n + j));
            let direction = a[(k, k)].unscale(magnitude);
            sign *= if best == k { direction } else { -direction };
            let (pivot_row, later) = a.values[k * n..].split_at_mut(n);
            for row in later.chunks_mut(n) {
                let factor = row[k].unscale(magnitude) * direction.conj();
                subtract_multiple(&mut row[k + 1..], factor, &pivot_row[k + 1..]);
            }
        }
        ensure!(
            logarithm[0] < f64::INFINITY,
            Shape,
            "the elimination overflowed. Scale the matrix so that its elements are nearer to 1."
        );
        pair.copy_from_slice(&[sign.re, sign.im]);
        Ok(())
    })
}

/// The pairs of the lower triangular `l` of `z = l lᴴ`. Only the lower triangle of `z` is used.
pub(super) fn cholesky(z: &ComplexArray) -> Result<Array> {
    let n = square_size(z.part(false)?.layout())?;
    let [l] = map(z, [&[n, n, 2]], &|mut a, [l]| {
        for i in 0..n {
            for j in 0..=i {
                let terms = a.values[i * n..][..j].iter().zip(&a.values[j * n..]);
                let rest = a[(i, j)] - terms.map(|(x, y)| x * y.conj()).sum::<Z>();
                if j == i && (rest.re <= 0.0 || rest.re.is_nan()) {
                    return Err(tadpole_faer::Failure::NotPositiveDefinite(i).into());
                }
                a[(i, j)] = if j < i { rest.unscale(a[(j, j)].re) } else { rest.re.sqrt().into() };
            }
            a.values[i * n..][i + 1..n].fill(Z::default());
        }
        a.write(l);
        Ok(())
    })?;
    Ok(l)
}

/// The pairs of `[q, r]`, with `q` square if `full`.
pub(super) fn qr(z: &ComplexArray, full: bool) -> Result<[Array; 2]> {
    let (rows, columns) = matrix_size(z.part(false)?.layout())?;
    let inner = if full { rows } else { rows.min(columns) };
    map(z, [&[rows, inner, 2], &[inner, columns, 2]], &|mut a, [q, r]| {
        let reflections: Vec<_> = (0..rows.min(columns)).map(|k| a.clear_column(k, k)).collect();
        Matrix::product(&reflections, rows, inner)?.write(q);
        a.write(r);
        Ok(())
    })
}

/// The real tridiagonal `t` of `z = q t qᴴ` and, if wanted, the pairs of `q`. Only the lower triangle of `z` is used.
pub(super) fn tridiagonal(z: &ComplexArray, with_q: bool) -> Result<[Array; 2]> {
    let n = square_size(z.part(false)?.layout())?;
    map(z, [&[n, n], &[n, if with_q { n } else { 0 }, 2]], &|mut a, [t, q]| {
        let mut reflections = Vec::new();
        for i in 0..n {
            a[(i, i)].im = 0.0;
            (0..i).for_each(|j| a[(j, i)] = a[(i, j)].conj());
        }
        for k in 1..n {
            let reflection = a.clear_column(k, k - 1);
            a.reflect_right(&reflection, k);
            reflections.push(reflection);
        }
        write_rows(t, n, |i, j| if i.abs_diff(j) <= 1 { a[(i.max(j), i.min(j))].re } else { 0.0 });
        if with_q {
            Matrix::product(&reflections, n, n)?.write(q);
        }
        Ok(())
    })
}

/// The real bidiagonal `b` of `z = u b vᴴ`, for a `z` that is not wide. If told whether `u` is to be square, also the
/// pairs of `u` and `v`.
pub(super) fn bidiagonal(z: &ComplexArray, full: Option<bool>) -> Result<[Array; 3]> {
    let (rows, columns) = matrix_size(z.part(false)?.layout())?;
    let (inner, parts) = (if full == Some(true) { rows } else { columns }, if full.is_some() { 2 } else { 0 });
    map(z, [&[inner, columns], &[rows, inner, parts], &[columns, columns, parts]], &|mut a, [b, u, v]| {
        let (mut left, mut right) = (Vec::new(), Vec::new());
        for k in 0..columns {
            left.push(a.clear_column(k, k));
            if k + 1 < columns {
                let reflection = Reflection::new(k + 1, (k + 1..columns).map(|j| a[(k, j)].conj()));
                a.reflect_right(&reflection, k);
                right.push(reflection);
            }
        }
        write_rows(b, columns, |i, j| if j == i || j == i + 1 { a[(i, j)].re } else { 0.0 });
        if full.is_some() {
            Matrix::product(&left, rows, inner)?.write(u);
            Matrix::product(&right, columns, columns)?.write(v);
        }
        Ok(())
    })
}
