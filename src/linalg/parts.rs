//! Products whose operands must be converted first, cut up so that no conversion is large.

use super::narrow;
use crate::layout::Index;
use crate::ops::BinaryOp::{Add, Mul};
use crate::ops::binary;
use crate::{Array, DType, Order, Result};

/// The most bytes that one operand is converted to at a time.
const CONVERTED_BYTES: usize = 2 << 20;

/// `c = alpha a b + beta c`, for stacks of one rank. `multiply` computes such a product in the type of `c`.
pub(super) struct Parts<'a> {
    pub alpha: f64,
    pub multiply: &'a dyn Fn([&Array; 3], f64) -> Result<()>,
}

impl Parts<'_> {
    pub(super) fn compute(&self, [a, b, c]: [&Array; 3], beta: f64) -> Result<()> {
        let (dtype, rank) = (c.dtype(), c.rank());
        let is_one_matrix = c.shape()[..rank - 2].iter().all(|&extent| extent == 1);
        if is_one_matrix && self.stream([a, b, c], beta)? {
            return Ok(());
        }
        let bytes = |x: &Array| if x.dtype() == dtype { 0 } else { x.len().saturating_mul(dtype.width()) };
        let large = if bytes(a) >= bytes(b) { a } else { b };
        if bytes(large) <= CONVERTED_BYTES {
            let convert = |x: &Array| match (x.dtype(), dtype) {
                (DType::Uint32, DType::Int) | (DType::Uint64, DType::Long) => x.reinterpret(dtype),
                // The copy keeps the order of the memory, which is the fastest to read.
                _ if x.dtype() != dtype && x.strides()[rank - 2].abs() < x.strides()[rank - 1].abs() => {
                    let copy = x.view(x.swap_axes(-1, -2)?)?.copy_as(dtype, Order::C)?;
                    copy.view(copy.swap_axes(-1, -2)?)
                }
                _ => x.cast(dtype),
            };
            return (self.multiply)([&convert(a)?, &convert(b)?, c], beta);
        }
        // The axes of a, b and c that a cut goes through.
        let (rows, columns) = (rank - 2, rank - 1);
        let is_left = std::ptr::eq(large, a);
        let axes = match (0..rows).find(|&axis| large.shape()[axis] > 1) {
            Some(axis) => [a, b, c].map(|x| (x.shape()[axis] > 1).then_some(axis)),
            None if is_left && a.shape()[rows] >= a.shape()[columns] => [Some(rows), None, Some(rows)],
            None if !is_left && b.shape()[columns] >= b.shape()[rows] => [None, Some(columns), Some(columns)],
            None => [Some(columns), Some(rows), None],
        };
        let extent = large.shape()[axes[usize::from(!is_left)].unwrap_or(0)] as i64;
        for (start, count) in [(0, extent / 2), (extent / 2, extent - extent / 2)] {
            let part = |x: &Array, axis: Option<usize>| match axis {
                Some(axis) => x.view(x.narrow(axis as i64, start, count)?),
                None => Ok(x.clone()),
            };
            let beta = if start > 0 && axes[2].is_none() { 1.0 } else { beta };
            self.compute([&part(a, axes[0])?, &part(b, axes[1])?, &part(c, axes[2])?], beta)?;
        }
        Ok(())
    }

    /// Computes the product without converting its large side, if the other is a few vectors.
    fn stream(&self, operands: [&Array; 3], beta: f64) -> Result<bool> {
        let [a, b, c] = operands.map(|x| x.view(x.select(&vec![Index::Point(0); x.rank() - 2])?));
        let (a, b, c) = (a?, b?, c?);
        let dtype = c.dtype();
        let (product, target) = if narrow::suits(&a, &b, dtype) {
            (narrow::multiply(&a, &b, dtype)?, c.transposed())
        } else if narrow::suits(&b.transposed(), &a.transposed(), dtype) {
            (narrow::multiply(&b.transposed(), &a.transposed(), dtype)?, c)
        } else {
            return Ok(false);
        };
        let scaled = |x: &Array, factor: f64| match factor {
            1.0 => Ok(x.clone()),
            _ => binary(Mul, x, &Array::scalar(factor)?.cast(dtype)?, dtype),
        };
        let product = scaled(&product, self.alpha)?;
        target.assign(&if beta == 0.0 { product } else { binary(Add, &product, &scaled(&target, beta)?, dtype)? })?;
        Ok(true)
    }
}
