//! HALF values, converted by the processor eight at a time.
#![allow(unsafe_code)]

use half::f16;
use half::slice::HalfFloatSliceExt;

/// Writes each value of `x` to the equally long `out`.
pub fn widen(x: &[f16], out: &mut [f32]) {
    #[cfg(target_arch = "x86_64")]
    if super::level().as_avx2().is_some() {
        // SAFETY: that level has AVX2 and F16C.
        return unsafe { x86::widen(x, out) };
    }
    x.convert_to_f32_slice(out);
}

/// Writes each value of `x`, rounded to the nearest, to the equally long `out`.
pub fn narrow(x: &[f32], out: &mut [f16]) {
    #[cfg(target_arch = "x86_64")]
    if super::level().as_avx2().is_some() {
        // SAFETY: that level has AVX2 and F16C.
        return unsafe { x86::narrow(x, out) };
    }
    out.convert_from_f32_slice(x);
}

/// Writes `op` of each pair, computed in FLOAT and rounded, in one pass. All three slices are as long.
#[inline(always)]
pub fn combine(a: &[f16], b: &[f16], out: &mut [f16], op: impl Fn(f32, f32) -> f32) {
    #[cfg(target_arch = "x86_64")]
    if super::level().as_avx2().is_some() {
        // SAFETY: that level has AVX2 and F16C.
        return unsafe { x86::combine(a, b, out, op) };
    }
    const STAGE: usize = 128;
    let (mut left, mut right) = ([0.0; STAGE], [0.0; STAGE]);
    for ((a, b), out) in a.chunks(STAGE).zip(b.chunks(STAGE)).zip(out.chunks_mut(STAGE)) {
        let (left, right) = (&mut left[..out.len()], &mut right[..out.len()]);
        widen(a, left);
        widen(b, right);
        left.iter_mut().zip(right).for_each(|(a, b)| *a = op(*a, *b));
        narrow(left, out);
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use bytemuck::cast;
    use half::f16;
    use half::slice::HalfFloatSliceExt;
    use std::arch::x86_64::{__m128i, __m256, _MM_FROUND_TO_NEAREST_INT, _mm256_cvtph_ps, _mm256_cvtps_ph};

    #[inline]
    #[target_feature(enable = "avx2,f16c")]
    fn widened(x: [f16; 8]) -> [f32; 8] {
        cast(_mm256_cvtph_ps(cast::<_, __m128i>(x)))
    }

    #[inline]
    #[target_feature(enable = "avx2,f16c")]
    fn narrowed(x: [f32; 8]) -> [f16; 8] {
        cast(_mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(cast::<_, __m256>(x)))
    }

    #[target_feature(enable = "avx2,f16c")]
    pub fn widen(x: &[f16], out: &mut [f32]) {
        let ((x, x_rest), (out, out_rest)) = (x.as_chunks(), out.as_chunks_mut());
        for (out, &x) in out.iter_mut().zip(x) {
            *out = widened(x);
        }
        x_rest.convert_to_f32_slice(out_rest);
    }

    #[target_feature(enable = "avx2,f16c")]
    pub fn narrow(x: &[f32], out: &mut [f16]) {
        let ((x, x_rest), (out, out_rest)) = (x.as_chunks(), out.as_chunks_mut());
        for (out, &x) in out.iter_mut().zip(x) {
            *out = narrowed(x);
        }
        out_rest.convert_from_f32_slice(x_rest);
    }

    #[target_feature(enable = "avx2,f16c")]
    pub fn combine(a: &[f16], b: &[f16], out: &mut [f16], op: impl Fn(f32, f32) -> f32) {
        let ((a, a_rest), (b, b_rest), (out, out_rest)) = (a.as_chunks(), b.as_chunks(), out.as_chunks_mut());
        for ((out, &a), &b) in out.iter_mut().zip(a).zip(b) {
            let (mut a, b) = (widened(a), widened(b));
            for lane in 0..8 {
                a[lane] = op(a[lane], b[lane]);
            }
            *out = narrowed(a);
        }
        for ((out, a), b) in out_rest.iter_mut().zip(a_rest).zip(b_rest) {
            *out = f16::from_f32(op(a.to_f32(), b.to_f32()));
        }
    }
}
