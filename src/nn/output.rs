//! The result of a layer while threads write it, and what is done to each sum on its way there.
#![allow(unsafe_code)]

use super::wide::{WIDEST_PANEL, Wide, row_at, transpose};
use crate::{Array, Order, Result, simd};
use fearless_simd::{Select, Simd, SimdBase, dispatch};
use std::marker::PhantomData;
use std::ops::Range;

/// What follows a layer's sums in the same pass, in this order.
#[derive(Clone, Copy, Default)]
pub struct Finish<'a> {
    /// A number for each output channel, which is added.
    pub bias: Option<&'a Array>,
    /// An array of the result's shape, which is added.
    pub residual: Option<&'a Array>,
    /// Whether that array multiplies instead.
    pub gates: bool,
    /// Whether what is negative becomes 0.
    pub rectifies: bool,
}

pub(super) struct Output<'a, T> {
    origin: *mut T,
    len: usize,
    channel_step: usize,
    bias: Option<&'a [T]>,
    residual: Option<&'a [T]>,
    gates: bool,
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
                gates: finish.gates,
                floor: T::from_scalar(crate::Scalar::Float(if finish.rectifies { 0.0 } else { f64::NEG_INFINITY })),
                _memory: PhantomData,
            })
        })
    }

    /// Finishes a row of `sums` for each of `pixels`, which are the places of their channel 0, ascending.
    ///
    /// # Safety
    /// No other thread may write the panel's channels of these pixels meanwhile.
    pub unsafe fn write(&self, pixels: &[usize], panel: Range<usize>, sums: &[T]) {
        // SAFETY: by the contract.
        dispatch!(simd::level(), simd => unsafe { self.write_with(simd, pixels, panel, sums) });
    }

    /// # Safety
    /// As for [`write`](Self::write).
    #[inline(always)]
    unsafe fn write_with<S: Simd>(&self, simd: S, pixels: &[usize], panel: Range<usize>, sums: &[T]) {
        let start = panel.start * self.channel_step;
        let zeros = [T::ZERO; WIDEST_PANEL];
        let bias = self.bias.map_or(&zeros[..panel.len()], |all| &all[panel.start..][..panel.len()]);
        if self.channel_step == 1 && panel.len() == T::PANEL {
            let bias = row_at(simd, bias, 0);
            for (pixel, sums) in pixels.iter().zip(sums.chunks_exact(T::PANEL)) {
                // SAFETY: these are the panel's channels of that pixel.
                unsafe { self.put_row(simd, pixel + start, row_at(simd, sums, 0) + bias) };
            }
            return;
        }
        // Where the channels come first, a square of sums is turned so that its pixels lie side by side.
        let mut turned = [T::ZERO; WIDEST_PANEL * WIDEST_PANEL];
        for (pixels, sums) in pixels.chunks(T::PANEL).zip(sums.chunks(T::PANEL * T::PANEL)) {
            let is_line = pixels.len() == T::PANEL && pixels[T::PANEL - 1] == pixels[0] + T::PANEL - 1;
            if is_line {
                transpose(simd, [T::PANEL, T::PANEL], (sums, T::PANEL), (&mut turned, T::PANEL));
            }
            for (i, &bias) in bias.iter().enumerate() {
                let start = start + i * self.channel_step;
                if is_line {
                    // SAFETY: these are one of the panel's channels of those pixels.
                    unsafe { self.put_row(simd, pixels[0] + start, row_at(simd, &turned, i * T::PANEL) + bias) };
                    continue;
                }
                for (pixel, sums) in pixels.iter().zip(sums.chunks_exact(T::PANEL)) {
                    // SAFETY: likewise.
                    unsafe { self.put(pixel + start, sums[i] + bias) };
                }
            }
        }
    }

    /// # Safety
    /// No other thread may write the row at `place` meanwhile.
    #[inline(always)]
    unsafe fn put_row<S: Simd>(&self, simd: S, place: usize, mut row: T::Row<S>) {
        assert!(place + T::PANEL <= self.len);
        if let Some(residual) = self.residual {
            let other = row_at(simd, residual, place);
            row = if self.gates { row * other } else { row + other };
        }
        let floor = T::Row::<S>::splat(simd, self.floor);
        // SAFETY: the row lies in the result, as asserted, and is this thread's by the contract.
        let target = unsafe { std::slice::from_raw_parts_mut(self.origin.add(place), T::PANEL) };
        row.simd_lt(floor).select(floor, row).store_slice(target);
    }

    /// # Safety
    /// No other thread may write the element at `place` meanwhile.
    #[inline(always)]
    unsafe fn put(&self, place: usize, sum: T) {
        assert!(place < self.len);
        let value = self.residual.map_or(sum, |other| if self.gates { sum * other[place] } else { sum + other[place] });
        // SAFETY: as for a row.
        unsafe { self.origin.add(place).write(if value < self.floor { self.floor } else { value }) };
    }
}
