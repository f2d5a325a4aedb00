//! Checks the eigenvectors of a general matrix, and finds the bad ones again.
//!
//! faer's back substitution overflows on a long Jordan block, and loses digits beside a complex pair
//! that is small or repeated. Its eigenvalues are sound, so one step of inverse iteration mends a vector.

use super::product::matmul;
use super::stack::{largest_magnitude, zeros};
use crate::buffer::try_vec;
use crate::{Array, DType, Result};
use tadpole_faer::Dense;

/// A real and an imaginary part.
type Complex = [f64; 2];

fn size([real, imaginary]: Complex) -> f64 {
    real.abs() + imaginary.abs()
}

/// `a - b c`.
fn less_product(a: Complex, b: Complex, c: Complex) -> Complex {
    [a[0] - (b[0] * c[0] - b[1] * c[1]), a[1] - (b[0] * c[1] + b[1] * c[0])]
}

fn quotient(a: Complex, b: Complex) -> Complex {
    let square = b[0] * b[0] + b[1] * b[1];
    [(a[0] * b[0] + a[1] * b[1]) / square, (a[1] * b[0] - a[0] * b[1]) / square]
}

/// Replaces each of `vectors`, laid out as [`tadpole_faer::eigen`] leaves them, whose residual is more
/// than rounding explains. The largest element of `a` is near 1, or all are 0.
pub(super) fn mend_eigenvectors(a: &Dense, real: &[f64], imaginary: &[f64], vectors: &mut Dense) -> Result<()> {
    let n = a.rows();
    let rounding = f64::EPSILON * a.values().iter().map(|value| value * value).sum::<f64>().sqrt().max(1.0);
    // Read row by row, each of the three matrices is its transpose.
    let mut images = matmul(
        &Array::from_slice(vectors.values(), &[n, n])?,
        &Array::from_slice(a.values(), &[n, n])?,
        DType::Double,
    )?;
    let (images, mut reduced, mut k) = (images.storage_mut::<f64>(), None, 0);
    while k < n {
        let (value, members) =
            if imaginary[k] != 0.0 && k + 1 < n { ([real[k], imaginary[k]], 2) } else { ([real[k], 0.0], 1) };
        let (parts, image) = (&mut vectors.values_mut()[k * n..][..members * n], &images[k * n..][..members * n]);
        let element = |parts: &[f64], i: usize| [parts[i], parts.get(n + i).copied().unwrap_or(0.0)];
        let length = parts.iter().map(|part| part * part).sum::<f64>().sqrt();
        let is_sound = |i| size(less_product(element(image, i), value, element(parts, i))) <= 32.0 * rounding * length;
        if !(length.is_normal() && (0..n).all(is_sound)) {
            let hessenberg = match &reduced {
                Some(hessenberg) => hessenberg,
                None => reduced.insert(Hessenberg::of(a)?),
            };
            hessenberg.write_eigenvector(value, rounding, k, parts)?;
        }
        k += members;
    }
    Ok(())
}

/// `a = q h qᵀ`, where `h` is zero below its first subdiagonal and `q` is a product of reflections.
struct Hessenberg {
    h: Dense,
    /// Column `k` is the unit normal of reflection `k`, or zero.
    normals: Dense,
}

pub(super) fn reflect(vector: &mut [f64], normal: &[f64]) {
    let along: f64 = vector.iter().zip(normal).map(|(x, y)| x * y).sum();
    vector.iter_mut().zip(normal).for_each(|(x, y)| *x -= 2.0 * along * y);
}

impl Hessenberg {
    fn of(a: &Dense) -> Result<Self> {
        let n = a.rows();
        let (mut h, mut normals, mut along) = (zeros(n, n)?, zeros(n, n)?, vec![0.0; n]);
        h.values_mut().copy_from_slice(a.values());
        for k in 0..n.saturating_sub(2) {
            let (below, normal) = (&h.values()[k * n..][k + 1..n], &mut normals.values_mut()[k * n..][k + 1..n]);
            let largest = largest_magnitude(below);
            if largest == 0.0 {
                continue;
            }
            let length = |vector: &[f64]| vector.iter().map(|x| x * x).sum::<f64>().sqrt();
            normal.iter_mut().zip(below).for_each(|(y, x)| *y = x / largest);
            normal[0] += length(normal).copysign(normal[0]);
            let normal_length = length(normal);
            normal.iter_mut().for_each(|y| *y /= normal_length);
            h.values_mut()[k * n..].chunks_exact_mut(n).for_each(|column| reflect(&mut column[k + 1..], normal));
            along.fill(0.0);
            for (column, y) in h.values()[(k + 1) * n..].chunks_exact(n).zip(&*normal) {
                along.iter_mut().zip(column).for_each(|(sum, x)| *sum += x * y);
            }
            for (column, y) in h.values_mut()[(k + 1) * n..].chunks_exact_mut(n).zip(&*normal) {
                column.iter_mut().zip(&along).for_each(|(x, sum)| *x -= 2.0 * sum * y);
            }
        }
        Ok(Self { h, normals })
    }

    /// Writes the real parts of an eigenvector and then, if `parts` has room, the imaginary ones. Each
    /// `seed` starts elsewhere, so that a repeated value gets independent vectors if it has them.
    fn write_eigenvector(&self, value: Complex, least_pivot: f64, seed: usize, parts: &mut [f64]) -> Result<()> {
        let n = self.h.rows();
        let shifted =
            |i: usize, j: usize| if i == j { [self.h[(i, j)] - value[0], -value[1]] } else { [self.h[(i, j)], 0.0] };
        let mut u: Vec<Complex> = try_vec([0.0; 2], n * n)?;
        (0..n).for_each(|i| (i.saturating_sub(1)..n).for_each(|j| u[i * n + j] = shifted(i, j)));
        for k in 0..n {
            let (row, later) = u[k * n..].split_at_mut(n);
            let (row, next) = (&mut row[k..], later.get_mut(k..n).unwrap_or_default());
            if next.first().is_some_and(|&below| size(below) > size(row[0])) {
                row.swap_with_slice(next);
            }
            if size(row[0]) < least_pivot {
                row[0] = [least_pivot, 0.0];
            }
            if let Some(&below) = next.first() {
                let factor = quotient(below, row[0]);
                next.iter_mut().zip(row).for_each(|(x, y)| *x = less_product(*x, factor, *y));
            }
        }
        let mut x: Vec<Complex> = (0..n).map(|i| [libm::sin(((i + 1) * (seed + 1)) as f64), 0.0]).collect();
        for k in (0..n).rev() {
            let rest = (k + 1..n).fold(x[k], |sum, j| less_product(sum, u[k * n + j], x[j]));
            x[k] = quotient(rest, u[k * n + k]);
            let grown = size(x[k]);
            if grown > 1e50 {
                x.as_flattened_mut().iter_mut().for_each(|part| *part /= grown);
            }
        }
        for (part, vector) in parts.chunks_exact_mut(n).enumerate() {
            vector.iter_mut().zip(&x).for_each(|(target, element)| *target = element[part]);
            self.normals.values().chunks_exact(n).rev().for_each(|normal| reflect(vector, normal));
        }
        Ok(())
    }
}
