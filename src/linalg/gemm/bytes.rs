//! Dot products of bytes with AVX-512, which multiplies 64 pairs in one instruction.

use crate::simd::prefetch;
use fearless_simd::{Avx512, Simd};
use std::arch::x86_64::*;

/// Each sum is `vector` times a line of `matrix`; the lines lie `step` apart. Sums wrap.
pub(crate) fn byte_dots(simd: Avx512, vector: &[i8], matrix: &[i8], step: usize, sums: &mut [u32]) {
    let Some(last) = sums.len().checked_sub(1) else { return };
    assert!(last * step + vector.len() <= matrix.len());
    simd.vectorize(
        #[inline(always)]
        || {
            // One factor must be unsigned, so the matrix is raised by 128.
            let excess = vector.iter().fold(0i32, |sum, &value| sum.wrapping_add(value.into())).wrapping_mul(128);
            let whole = vector.len() - vector.len() % 64;
            let rest = (1u64 << (vector.len() % 64)) - 1;
            for (number, sum) in sums.iter_mut().enumerate() {
                // SAFETY: the token shows AVX-512 with VNNI. The line lies in the matrix, as asserted, and the
                // mask keeps the last loads inside it and the vector.
                unsafe {
                    let (line, sign) = (matrix.as_ptr().add(number * step), _mm512_set1_epi8(-128));
                    let mut total = _mm512_setzero_si512();
                    for at in (0..whole).step_by(64) {
                        prefetch(line.wrapping_add(at + 4096));
                        let raised = _mm512_xor_si512(_mm512_loadu_epi8(line.add(at)), sign);
                        total = _mm512_dpbusd_epi32(total, raised, _mm512_loadu_epi8(vector.as_ptr().add(at)));
                    }
                    if rest != 0 {
                        let raised = _mm512_xor_si512(_mm512_maskz_loadu_epi8(rest, line.add(whole)), sign);
                        let factors = _mm512_maskz_loadu_epi8(rest, vector.as_ptr().add(whole));
                        total = _mm512_dpbusd_epi32(total, raised, factors);
                    }
                    *sum = _mm512_reduce_add_epi32(total).wrapping_sub(excess) as u32;
                }
            }
        },
    );
}
