//! The matrix product of complex arrays.
#![allow(unsafe_code)]

use super::gemm::{self, Matrix, Product};
use super::product::{Multiplication, sides, working_type};
use crate::complex::ComplexArray;
use crate::{Array, DType, Order, Result};

/// With every side longer than this, four real products are up to twice as fast as `matrixmultiply`'s complex one.
const SHORT_SIDE: usize = 16;

/// A new array of `a` times `b`, each a matrix or a vector, with parts of `dtype`.
pub fn complex_product(a: &ComplexArray, b: &ComplexArray, dtype: DType, order: Order) -> Result<ComplexArray> {
    ensure!(a.shape().len().max(b.shape().len()) <= 2, Shape, "each operand must be a matrix or a vector.");
    let shape = Multiplication::default().shape(a.part(false)?.layout(), b.part(false)?.layout())?;
    let working = working_type(&[a.dtype(), b.dtype(), dtype]);
    let converted = |result: ComplexArray| if dtype == working { Ok(result) } else { result.copy_as(dtype, order) };
    if shape.len() < 2 || a.shape().iter().chain(b.shape()).any(|&side| side <= SHORT_SIDE) {
        let result = ComplexArray::unfilled(working, &shape, order)?;
        multiply_pairs(&real_parts(a, working)?, &real_parts(b, working)?, &result.part(false)?);
        // The crate scales by 1 + 0i, which makes NaN of the part beside an infinite one.
        let parts = result.clone().into_pairs();
        if !with_float!(working, T => parts.span_values::<T>()?.iter().any(|part| part.is_nan())) {
            return converted(result);
        }
    }
    converted(by_real_products(a, b, working, order)?)
}

/// The real parts of `z`, or of a copy, as `dtype`: whole pairs apart, and each with its imaginary part after it.
fn real_parts(z: &ComplexArray, dtype: DType) -> Result<Array> {
    let (real, imaginary) = (z.part(false)?, z.part(true)?);
    let is_paired = imaginary.offset() == real.offset() + 1 && real.strides().iter().all(|step| step % 2 == 0);
    if is_paired && z.dtype() == dtype { Ok(real) } else { z.copy_as(dtype, z.order())?.part(false) }
}

/// Each array is what [`real_parts`] gives, for one type. `c` is new, and has the product's shape.
fn multiply_pairs(a: &Array, b: &Array, c: &Array) {
    if c.is_empty() {
        return;
    }
    let ([(rows, a_row), (depth, a_column)], [(_, b_row), (columns, b_column)]) =
        (sides(a, false, true), sides(b, false, false));
    // A vector's one stride serves both axes, as the other has extent 1.
    let [c_row, c_column] = [c.strides().first(), c.strides().last()].map(|step| *step.unwrap_or(&2));
    with_float!(c.dtype(), T => {
        let matrix = |x: &Array, row: isize, column: isize| {
            Matrix { origin: x.origin().cast::<[T; 2]>(), row: row / 2, column: column / 2 }
        };
        let (a, b, c) = (matrix(a, a_row, a_column), matrix(b, b_row, b_column), matrix(c, c_row, c_column));
        let product = Product { rows, columns, depth, alpha: [1.0, 0.0], beta: [0.0; 2], a, b, c };
        // SAFETY: each real part has its imaginary part after it, the extents and the even strides are
        // those of the arrays, and `c` overlaps neither operand.
        unsafe { gemm::multiply_complex(product) }
    });
}

/// Four products, since the trick with three loses digits. Each part is used twice, so it is gathered once.
fn by_real_products(a: &ComplexArray, b: &ComplexArray, dtype: DType, order: Order) -> Result<ComplexArray> {
    let gathered = |z: &ComplexArray, imaginary| z.part(imaginary)?.copy_as(dtype, order);
    let (p, q, r, s) = (gathered(a, false)?, gathered(a, true)?, gathered(b, false)?, gathered(b, true)?);
    let plain = Multiplication::default();
    let (real, imaginary) = (plain.of(&p, &r, dtype, Some(order))?, plain.of(&p, &s, dtype, Some(order))?);
    plain.store(&q, &s, &real, -1.0, 1.0)?;
    plain.store(&q, &r, &imaginary, 1.0, 1.0)?;
    ComplexArray::from_parts(&real, Some(&imaginary), dtype, order)
}
