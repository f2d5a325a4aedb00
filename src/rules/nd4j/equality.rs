//! Whole-array equality and hashing.

use super::elementwise::binary;
use super::reductions::reduce_term;
use crate::DType::{Bool, Double};
use crate::ops::{BinaryOp, Exact, ReduceOp, Term, UnaryOp};
use crate::walk::Program;
use crate::{Array, Order, Result, Scalar};

/// Whether the arrays have one type and shape, and each pair of elements is within `tolerance`.
///
/// The tolerance is absolute or, in float arrays of several elements, relative. NaN matches nothing. A row
/// and a column of one length and rank count as the same shape, and the types of empty arrays are not
/// compared. With no tolerance, types, shapes and values must be exactly equal.
pub fn equal(a: &Array, b: &Array, tolerance: Option<f64>) -> Result<bool> {
    let is_line = |array: &Array| array.rank() == 2 && array.shape().contains(&1) && !array.is_empty();
    let same_shape = a.shape() == b.shape() || (tolerance.is_some() && is_line(a) && is_line(b) && a.len() == b.len());
    let same_type = a.dtype() == b.dtype() || (tolerance.is_some() && a.is_empty());
    if !same_type || !same_shape {
        return Ok(false);
    }
    let b = b.reshaped(a.shape(), Order::C)?;
    // The exact test is several times as quick, and usually settles it.
    Ok(all_match(a, &b, None)?
        || (tolerance.is_some_and(|it| it >= 1.0 || a.dtype().is_float()) && all_match(a, &b, tolerance)?))
}

fn all_match(a: &Array, b: &Array, tolerance: Option<f64>) -> Result<bool> {
    let mut program = Program::default();
    let (x, y) = (program.operand(a.into())?, program.operand(b.into())?);
    let mut matches = program.binary(BinaryOp::Eq, x, y, Bool)?;
    if let Some(tolerance) = tolerance {
        let near = within(&mut program, x, y, tolerance, a.len() > 1)?;
        matches = program.binary(BinaryOp::Or, matches, near, Bool)?;
    }
    Ok(reduce_term(&mut program, ReduceOp::All, matches, &[], false)?.item()? == Scalar::Int(1))
}

fn within(program: &mut Program<'_>, x: Term, y: Term, tolerance: f64, relative: bool) -> Result<Term> {
    let is_float = x.dtype().is_float();
    let difference = if is_float {
        program.binary(BinaryOp::Sub, x, y, Double)
    } else {
        program.exact(BinaryOp::Sub, x, y, Exact::Rounded)
    }?;
    let mut distance = program.unary(UnaryOp::Abs, difference, Double)?;
    if relative && is_float {
        let (x, y) = (program.unary(UnaryOp::Abs, x, Double)?, program.unary(UnaryOp::Abs, y, Double)?);
        let larger = program.binary(BinaryOp::Max, x, y, Double)?;
        let scale = program.binary(BinaryOp::Max, larger, 1.0.into(), Double)?;
        distance = program.binary(BinaryOp::Div, distance, scale, Double)?;
    }
    program.binary(BinaryOp::Lte, distance, tolerance.into(), Bool)
}

/// A hash of the values in c order, the same for exactly equal arrays in any layout.
pub fn hash(array: &Array) -> Result<i64> {
    // Adding zero turns -0 into 0, and every true into 1.
    let canonical = binary(BinaryOp::Add, array, 0u8)?.dense(array.dtype(), Order::C)?;
    let mix = |hash: u64, bits: u64| (hash.rotate_left(23) ^ bits).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let seed = array.len() as u64;
    let hash = with_width!(array.dtype().width(), T => {
        canonical.span_values::<T>()?.iter().fold(seed, |hash, &bits| mix(hash, crate::Element::cast(bits)))
    });
    Ok(hash as i64)
}
