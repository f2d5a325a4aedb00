//! rustfft behind functions that are not generic, so that a change to the engine does not compile its kernels again.
#![forbid(unsafe_code)]

pub use num_complex::Complex;
pub use rustfft::num_traits::Float;
pub use rustfft::{Fft, FftNum};
use rustfft::{FftDirection, FftPlanner};
use std::sync::Arc;

fn direction(inverse: bool) -> FftDirection {
    if inverse { FftDirection::Inverse } else { FftDirection::Forward }
}

/// The unscaled transform of `len` points in single precision.
#[inline(never)]
pub fn plan_f32(len: usize, inverse: bool) -> Arc<dyn Fft<f32>> {
    FftPlanner::new().plan_fft(len, direction(inverse))
}

/// The unscaled transform of `len` points in double precision.
#[inline(never)]
pub fn plan_f64(len: usize, inverse: bool) -> Arc<dyn Fft<f64>> {
    FftPlanner::new().plan_fft(len, direction(inverse))
}
