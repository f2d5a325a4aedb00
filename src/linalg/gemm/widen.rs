//! The narrow types that products read in place, and widen in registers.

use crate::Element;
use fearless_simd::{Simd, SimdBase, f32x16};
use half::{bf16, f16};

/// A type whose every value is a FLOAT.
pub(crate) trait Narrow: Element {
    /// Sixteen values as FLOAT.
    fn widen<S: Simd>(simd: S, values: &[Self; 16]) -> f32x16<S>;
}

impl Narrow for f32 {
    #[inline(always)]
    fn widen<S: Simd>(simd: S, values: &[Self; 16]) -> f32x16<S> {
        f32x16::load_array(simd, *values)
    }
}

macro_rules! narrow_types {
    ($($type:ty: |$value:ident| $plain:expr, |$source:ident| $avx2:expr, $avx512:expr;)*) => {$(
        impl Narrow for $type {
            #[inline(always)]
            fn widen<S: Simd>(simd: S, values: &[Self; 16]) -> f32x16<S> {
                #[cfg(target_arch = "x86_64")]
                if simd.level().as_avx2().is_some() {
                    use std::arch::x86_64::*;
                    let $source = values.as_ptr();
                    if simd.level().as_avx512().is_some() {
                        // SAFETY: this level has AVX-512, and the load reads the sixteen values and no more.
                        return f32x16::load_array(simd, unsafe { std::mem::transmute::<__m512, [f32; 16]>($avx512) });
                    }
                    // SAFETY: this level has AVX2 and F16C, and each load reads eight of the values and no more.
                    return f32x16::load_array(simd, unsafe {
                        let low = $avx2;
                        let $source = $source.add(8);
                        std::mem::transmute::<[__m256; 2], [f32; 16]>([low, $avx2])
                    });
                }
                let mut wide = [0.0; 16];
                for (wide, &$value) in wide.iter_mut().zip(values) {
                    *wide = $plain;
                }
                f32x16::load_array(simd, wide)
            }
        }
    )*};
}

narrow_types! {
    f16: |value| value.to_f32(), |source| _mm256_cvtph_ps(_mm_loadu_si128(source.cast())),
        _mm512_cvtph_ps(_mm256_loadu_si256(source.cast()));
    bf16: |value| f32::from_bits(u32::from(value.to_bits()) << 16),
        |source| _mm256_castsi256_ps(_mm256_slli_epi32::<16>(_mm256_cvtepu16_epi32(_mm_loadu_si128(source.cast())))),
        _mm512_castsi512_ps(_mm512_slli_epi32::<16>(_mm512_cvtepu16_epi32(_mm256_loadu_si256(source.cast()))));
    i8: |value| f32::from(value), |source| _mm256_cvtepi32_ps(_mm256_cvtepi8_epi32(_mm_loadl_epi64(source.cast()))),
        _mm512_cvtepi32_ps(_mm512_cvtepi8_epi32(_mm_loadu_si128(source.cast())));
}

/// Evaluates the body with the vectors of AVX-512 or AVX2 as `$simd` if the processor has them, and else with the baseline's.
///
/// These kernels wait for memory, so more instruction sets would add only size.
macro_rules! streaming {
    ($simd:ident => $body:expr) => {
        'done: {
            #[cfg(target_arch = "x86_64")]
            if let Some($simd) = $crate::simd::level().as_avx512() {
                break 'done fearless_simd::Simd::vectorize(
                    $simd,
                    #[inline(always)]
                    || $body,
                );
            }
            #[cfg(target_arch = "x86_64")]
            if let Some($simd) = $crate::simd::level().as_avx2() {
                break 'done fearless_simd::Simd::vectorize(
                    $simd,
                    #[inline(always)]
                    || $body,
                );
            }
            #[cfg(target_arch = "aarch64")]
            if let Some($simd) = $crate::simd::level().as_neon() {
                break 'done fearless_simd::Simd::vectorize(
                    $simd,
                    #[inline(always)]
                    || $body,
                );
            }
            let $simd = fearless_simd::Fallback::new();
            $body
        }
    };
}
pub(crate) use streaming;
