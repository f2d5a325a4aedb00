//! Reshaping without moving elements.

use super::{Dims, Layout, Order, checked_shape, element_count};
use crate::Result;

impl Layout {
    /// A caller's new shape for these elements, with its one negative size worked out.
    pub fn resolve_shape(&self, wanted: &[i64]) -> Result<Dims> {
        let open = wanted.iter().filter(|&&extent| extent < 0).count();
        ensure!(open <= 1, Shape, "the shape {wanted:?} has more than one negative size. Only one can be worked out.");
        let given = wanted.iter().map(|&extent| if extent < 0 { 1 } else { extent });
        let mut shape = checked_shape(&given.collect::<smallvec::SmallVec<[i64; 4]>>())?;
        if let Some(axis) = wanted.iter().position(|&extent| extent < 0) {
            let known = element_count(&shape)?;
            ensure!(known > 0, Shape, "the negative size in {wanted:?} could be any. Give the size itself.");
            shape[axis] = self.len / known;
        }
        ensure!(
            element_count(&shape)? == self.len,
            Shape,
            "the {} elements of the shape {:?} do not fill the shape {wanted:?} exactly.",
            self.len,
            self.shape()
        );
        Ok(shape)
    }

    /// The view that has these elements, counted in `order`, in `shape`; `None` if no strides give it.
    pub fn reshape(&self, shape: &[usize], order: Order) -> Result<Option<Self>> {
        let mut view = Self::dense(shape, order)?;
        ensure!(
            view.len == self.len,
            Shape,
            "the {} elements of the shape {:?} do not fill the shape {shape:?} exactly.",
            self.len,
            self.shape()
        );
        view.offset = self.offset;
        if self.is_dense(order) {
            return Ok(Some(view));
        }
        // New axes are cut, fastest first, from a stretch of old axes that one stride runs through.
        let mut old_axes = order.axes(self.rank()).rev().filter(|&axis| self.shape[axis] != 1);
        let (mut left, mut step) = (1, 1);
        for axis in order.axes(shape.len()).rev().filter(|&axis| shape[axis] != 1) {
            while left % shape[axis] != 0 {
                let Some(old) = old_axes.next() else { return Ok(None) };
                if left == 1 {
                    step = self.strides[old];
                } else if self.strides[old] != step * left as isize {
                    return Ok(None);
                }
                left *= self.shape[old];
            }
            view.strides[axis] = step;
            step *= shape[axis] as isize;
            left /= shape[axis];
        }
        Ok(Some(view))
    }
}
