//! Discrete Fourier transforms along one axis.

use super::ComplexArray;
use super::plans::{Precision, plan};
use crate::layout::resolve_axis;
use crate::walk::threads;
use crate::{Array, Element, Error, Order, Result};
use std::sync::OnceLock;
use tadpole_fft::Complex;

impl ComplexArray {
    /// A new array of the transforms along `axis`. As in NumPy, only the inverse is scaled, by 1/n.
    pub fn fft(&self, axis: i64, inverse: bool) -> Result<Self> {
        let len = self.shape()[resolve_axis(axis, self.shape().len())?];
        // The lanes are transformed side by side in memory, in the array's own order so that the last step seldom copies.
        let (order, fastest) = (self.order(), if self.order() == Order::C { -1 } else { 0 });
        let lanes = self.rearranged(|real| real.move_axis(axis, fastest))?;
        let pairs = lanes.pairs_in(order)?;
        let spectrum = Self::over_flat(
            lanes.shape(),
            order,
            |_| with_float!(self.dtype(), T => transform::<T>(&pairs, len, inverse)),
        )?;
        if resolve_axis(axis, self.shape().len())? == resolve_axis(fastest, self.shape().len())? {
            return Ok(spectrum);
        }
        spectrum.rearranged(|real| real.move_axis(fastest, axis))?.copy_as(self.dtype(), order)
    }
}

/// A new array of the transforms of each `len` pairs.
fn transform<T: Precision>(pairs: &Array, len: usize, inverse: bool) -> Result<Array> {
    let mut spectrum = pairs.dup(Order::C)?;
    if spectrum.is_empty() {
        return Ok(spectrum);
    }
    let (plan, scale) = (plan::<T>(len, inverse)?, (1.0 / len as f64).cast::<T>());
    let failure = OnceLock::<Error>::new();
    threads::for_each_rows(spectrum.storage_mut::<Complex<T>>(), len, len * (len.ilog2() as usize + 1), |_, lanes| {
        match Array::unfilled(T::DTYPE, &[plan.get_inplace_scratch_len(), 2], Order::C) {
            Ok(mut scratch) => plan.process_with_scratch(lanes, scratch.storage_mut()),
            Err(cause) => drop(failure.set(cause)),
        }
        if inverse {
            lanes.iter_mut().for_each(|point| *point = point.scale(scale));
        }
    });
    failure.into_inner().map_or(Ok(spectrum), Err)
}
