//! The result of a convolution while threads write it, and what is done to each sum on its way there.
#![allow(unsafe_code)]

use super::panels::Panel;
use super::tile::{WIDEST_PANEL, Wide};
use crate::simd::vectorized;
use crate::{Array, Order, Result};
use std::marker::PhantomData;

/// What follows a convolution in the same pass, in this order.
#[derive(Clone, Copy, Default)]
pub struct Finish<'a> {
    /// A number for each output channel, which is added.
    pub bias: Option<&'a Array>,
    /// An array of the result's shape, which is added.
    pub residual: Option<&'a Array>,
    /// Whether what is negative becomes 0.
    pub rectifies: bool,
}

pub(super) struct Output<'a, T> {
    origin: *mut T,
    len: usize,
    channel_step: usize,
    bias: Option<&'a [T]>,
    residual: Option<&'a [T]>,
    floor: T,
    _memory: PhantomData<&'a mut [T]>,
}

// SAFETY: only `write` uses the pointer, and its callers keep their threads apart.
unsafe impl<T: Sync + Send> Sync for Output<'_, T> {}

impl<T: Wide> Output<'_, T> {
    /// A new c-order array, every element of which `fill` writes.
    pub fn build(
        shape: &[usize],
        channel_step: usize,
        finish: Finish<'_>,
        fill: impl FnOnce(&Output<'_, T>) -> Result<()>,
    ) -> Result<Array> {
        let bias = finish.bias.map(Array::values::<T>).transpose()?;
        let residual = finish.residual.map(Array::values::<T>).transpose()?;
        Array::build(shape, Order::C, |out: &mut [T]| {
            fill(&Output {
                origin: out.as_mut_ptr(),
                len: out.len(),
                channel_step,
                bias: bias.as_deref(),
                residual: residual.as_deref(),
                floor: T::from_scalar(crate::Scalar::Float(if finish.rectifies { 0.0 } else { f64::NEG_INFINITY })),
                _memory: PhantomData,
            })
        })
    }

    /// Finishes a row of `sums` for each of `pixels`, which are the places of their channel 0.
    ///
    /// # Safety
    /// No other thread may write the panel's channels of these pixels meanwhile.
    pub unsafe fn write(&self, pixels: &[usize], panel: &Panel, sums: &[T]) {
        let (start, last) = (panel.first_output * self.channel_step, (panel.width - 1) * self.channel_step);
        assert!(pixels.iter().all(|pixel| pixel + start + last < self.len));
        let mut bias = [T::ZERO; WIDEST_PANEL];
        if let Some(given) = self.bias {
            bias[..panel.width].copy_from_slice(&given[panel.first_output..][..panel.width]);
        }
        let (floor, residual) = (self.floor, self.residual);
        let rectified = |value: T| if value < floor { floor } else { value };
        let rows = || pixels.iter().zip(sums.chunks_exact(T::PANEL));
        if self.channel_step == 1 && panel.width == T::PANEL {
            return vectorized(
                #[inline(always)]
                || {
                    for (pixel, sums) in rows() {
                        let mut row = bias;
                        (0..T::PANEL).for_each(|i| row[i] = row[i] + sums[i]);
                        if let Some(residual) = residual {
                            let residual = &residual[pixel + start..][..T::PANEL];
                            (0..T::PANEL).for_each(|i| row[i] = row[i] + residual[i]);
                        }
                        (0..T::PANEL).for_each(|i| row[i] = rectified(row[i]));
                        // SAFETY: the row lies in the result, as asserted, and is this thread's by the contract.
                        unsafe { self.origin.add(pixel + start).copy_from_nonoverlapping(row.as_ptr(), T::PANEL) };
                    }
                },
            );
        }
        for (i, &bias) in bias[..panel.width].iter().enumerate() {
            for (pixel, sums) in rows() {
                let (place, sum) = (pixel + start + i * self.channel_step, sums[i] + bias);
                let value = rectified(residual.map_or(sum, |residual| sum + residual[place]));
                // SAFETY: as above.
                unsafe { self.origin.add(place).write(value) };
            }
        }
    }
}
