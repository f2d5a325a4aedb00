//! What the kernels need of an instruction set and of an element type.

use crate::dtype::Number;
use fearless_simd::{Fallback, Simd, SimdBase, SimdFloat};

/// An instruction set whose token the kernels make for themselves, so that the table need not carry it.
pub(super) trait InstructionSet: Simd {
    /// The vectors in a row of a full tile: what 16 or 32 registers have room for.
    const VECTORS: usize;

    /// # Safety
    /// The processor must have the instruction set.
    unsafe fn assumed() -> Self;
}

macro_rules! instruction_sets {
    ($($arch:literal: $type:ty, $vectors:literal;)*) => {$(
        #[cfg(target_arch = $arch)]
        impl InstructionSet for $type {
            const VECTORS: usize = $vectors;

            #[inline(always)]
            unsafe fn assumed() -> Self {
                // SAFETY: by the contract.
                unsafe { Self::assume_supported() }
            }
        }
    )*};
}

instruction_sets! {
    "x86_64": fearless_simd::Sse2, 2;
    "x86_64": fearless_simd::Avx2, 2;
    "x86_64": fearless_simd::Avx512, 4;
    "aarch64": fearless_simd::Neon, 4;
}

impl InstructionSet for Fallback {
    const VECTORS: usize = 2;

    #[inline(always)]
    unsafe fn assumed() -> Self {
        Self::new()
    }
}

/// An element of a vector. Integers wrap.
pub(crate) trait Lane: Number {
    type Vector<S: Simd>: SimdBase<S, Element = Self>;

    /// `a * b + sum`.
    fn multiply_add<S: Simd>(a: Self::Vector<S>, b: Self::Vector<S>, sum: Self::Vector<S>) -> Self::Vector<S>;
}

macro_rules! lanes {
    ($($type:ty, $vector:ident, |$a:ident, $b:ident, $sum:ident| $multiply_add:expr;)*) => {$(
        impl Lane for $type {
            type Vector<S: Simd> = S::$vector;

            #[inline(always)]
            fn multiply_add<S: Simd>($a: S::$vector, $b: S::$vector, $sum: S::$vector) -> S::$vector {
                $multiply_add
            }
        }
    )*};
}

lanes! {
    f32, f32s, |a, b, sum| a.mul_add(b, sum);
    f64, f64s, |a, b, sum| a.mul_add(b, sum);
    i32, i32s, |a, b, sum| a * b + sum;
    i64, i64s, |a, b, sum| a * b + sum;
}

/// # Safety
/// A whole vector must be readable from `source`.
#[inline(always)]
pub(super) unsafe fn load<S: Simd, V: SimdBase<S>>(simd: S, source: *const V::Element) -> V {
    // SAFETY: by the contract.
    V::load_array(simd, unsafe { source.cast::<V::Array>().read_unaligned() })
}

/// # Safety
/// A whole vector must be writable at `target`.
#[inline(always)]
pub(super) unsafe fn store<S: Simd, V: SimdBase<S>>(vector: V, target: *mut V::Element) {
    // SAFETY: by the contract.
    unsafe { target.cast::<V::Array>().write_unaligned(vector.to_array()) }
}
