//! A few vectors times a matrix of HALF, BFLOAT16 or BYTE, which is read once, where it lies.

use super::gemm::{Narrow, streaming};
use crate::simd::prefetch;
use crate::walk::threads;
use crate::{Array, DType, Order, Result};
use fearless_simd::{Simd, SimdBase, SimdFloat, f32x16};

/// The most vectors for which this is faster than widening blocks of the matrix.
const FEW: usize = 4;
/// So many products of two bytes add up exactly in FLOAT.
const DEPTH: usize = 1024;
/// The columns whose sums stay in the first-level cache.
const COLUMNS: usize = 1024;

/// Whether [`multiply`] takes these matrices, for a result that is computed in `dtype`.
pub(super) fn suits(few: &Array, matrix: &Array, dtype: DType) -> bool {
    let is_exact = dtype == DType::Int && few.dtype() == DType::Byte && matrix.dtype() == DType::Byte;
    let is_narrow = matches!(matrix.dtype(), DType::Half | DType::Bfloat16 | DType::Byte);
    let has_lines = (0..2).any(|axis| matrix.strides()[axis] == 1 && matrix.shape()[axis] >= 16);
    (is_exact || (dtype == DType::Float && is_narrow))
        && few.shape()[0] <= FEW.min(matrix.shape()[1])
        && !matrix.is_empty()
        && has_lines
        && matrix.strides().iter().all(|&stride| stride >= 0)
}

/// A new array of `dtype`, of the product transposed: `[columns, vectors]`.
pub(super) fn multiply(few: &Array, matrix: &Array, dtype: DType) -> Result<Array> {
    let (&[depth, columns], count) = (matrix.shape(), few.shape()[0]) else { unreachable!("it is a matrix") };
    let (vectors, steps) = (&*few.values::<f32>()?, [0, 1].map(|axis| matrix.strides()[axis] as usize));
    let mut result = Array::unfilled(dtype, &[columns, count], Order::C)?;
    let along_depth = steps[0] == 1 && depth >= 16;
    #[cfg(target_arch = "x86_64")]
    if let (Some(simd), DType::Int, 1, true) = (crate::simd::level().as_avx512(), dtype, count, along_depth) {
        let (vector, matrix) = (&*few.values::<i8>()?, &*matrix.span_values::<i8>()?);
        threads::for_each_rows(&mut result.storage_mut::<u32>()[..columns], 1, depth / 4, |first, out| {
            super::gemm::byte_dots(simd, vector, &matrix[first * steps[1]..], steps[1], out);
        });
        return Ok(result);
    }
    let width = if along_depth { 32 } else { COLUMNS };
    dispatch_type!(matrix.dtype(), N => {
        let matrix = &*matrix.span_values::<N>()?;
        threads::for_each_rows(result.storage_mut::<u32>(), count, depth * count / 2, |first, out| {
            let mut sums = [[0.0; COLUMNS]; FEW];
            for (chunk, out) in out.chunks_mut(width * count).enumerate() {
                let (column, len) = (first + chunk * width, out.len() / count);
                for start in (0..depth).step_by(DEPTH) {
                    let (part, terms) = (&matrix[start * steps[0] + column * steps[1]..], start..depth.min(start + DEPTH));
                    for (i, sums) in sums[..count].iter_mut().enumerate() {
                        let (vector, sums) = (&vectors[i * depth..][terms.clone()], &mut sums[..len]);
                        if along_depth { dots(vector, part, steps[1], sums) } else { weighted_rows(vector, part, steps[0], sums) }
                        add_to(&mut out[i..], count, sums, dtype, start == 0);
                    }
                }
            }
        });
    }; Half => half::f16, Bfloat16 => half::bf16, _ => i8,);
    Ok(result)
}

/// Adds to every `step`th of the bits of INT or FLOAT values, or `overwrites` them.
fn add_to(out: &mut [u32], step: usize, sums: &[f32], dtype: DType, overwrites: bool) {
    for (out, &sum) in out.iter_mut().step_by(step).zip(sums) {
        let before = if overwrites { 0 } else { *out };
        *out = if dtype == DType::Int {
            before.wrapping_add(sum as i32 as u32)
        } else {
            (f32::from_bits(before) + sum).to_bits()
        };
    }
}

/// Each sum is `vector` times a line of `matrix`; the lines lie `step` apart.
fn dots<N: Narrow>(vector: &[f32], matrix: &[N], step: usize, sums: &mut [f32]) {
    streaming!(simd => {
        let last = sums.len() - 1;
        for (group, sums) in sums.chunks_mut(4).enumerate() {
            let lines = [0, 1, 2, 3].map(|i| &matrix[last.min(4 * group + i) * step..][..vector.len()]);
            let totals = four_dots(simd, vector, lines, step);
            sums.iter_mut().zip(totals).for_each(|(sum, total)| *sum = total);
        }
    })
}

#[inline(always)]
#[allow(clippy::needless_range_loop)] // Constant indices keep the sums in registers.
fn four_dots<N: Narrow, S: Simd>(simd: S, vector: &[f32], lines: [&[N]; 4], step: usize) -> [f32; 4] {
    let (chunks, rest) = vector.as_chunks::<16>();
    let parts = lines.map(|line| &line.as_chunks::<16>().0[..chunks.len()]);
    let mut sums = [f32x16::splat(simd, 0.0); 4];
    for k in 0..chunks.len() {
        let weights = f32x16::load_array(simd, chunks[k]);
        // Lines are too short for the processor to see the next ones coming.
        prefetch(lines[0].as_ptr().wrapping_add(8 * step + 64 * k));
        if size_of::<N>() > 1 {
            prefetch(lines[0].as_ptr().wrapping_add(8 * step + 64 * k + 32));
        }
        for i in 0..4 {
            sums[i] = weights.mul_add(N::widen(simd, &parts[i][k]), sums[i]);
        }
    }
    let mut totals = [0.0; 4];
    for i in 0..4 {
        totals[i] = sums[i].reduce_sum();
        for (weight, value) in rest.iter().zip(&lines[i][16 * chunks.len()..]) {
            totals[i] += weight * value.cast::<f32>();
        }
    }
    totals
}

/// The sum of the lines of `matrix`, which lie `step` apart, each times its element of `vector`.
#[allow(clippy::needless_range_loop)] // As above.
fn weighted_rows<N: Narrow>(vector: &[f32], matrix: &[N], step: usize, sums: &mut [f32]) {
    sums.fill(0.0);
    let (whole, len) = (vector.len() - vector.len() % 4, sums.len());
    streaming!(simd => {
        // Where a part ends depends on the thread count, so its last columns take the same steps as the others.
        let (rows, rest) = sums.as_chunks_mut::<16>();
        let mut edge = f32x16::splat(simd, 0.0);
        for first in (0..whole).step_by(4) {
            let lines = [0, 1, 2, 3].map(|i| matrix[(first + i) * step..][..len].as_chunks::<16>());
            add_lines::<N, _, 4>(simd, &vector[first..], lines, rows, &mut edge);
        }
        for term in whole..vector.len() {
            add_lines::<N, _, 1>(simd, &vector[term..], [matrix[term * step..][..len].as_chunks::<16>()], rows, &mut edge);
        }
        rest.copy_from_slice(&edge.as_slice()[..len % 16]);
    })
}

#[inline(always)]
#[allow(clippy::needless_range_loop)] // As above.
fn add_lines<N: Narrow, S: Simd, const LINES: usize>(
    simd: S,
    vector: &[f32],
    lines: [(&[[N; 16]], &[N]); LINES],
    sums: &mut [[f32; 16]],
    edge: &mut f32x16<S>,
) {
    let mut weights = [*edge; LINES];
    for i in 0..LINES {
        weights[i] = f32x16::splat(simd, vector[i]);
    }
    let whole = lines.map(|line| &line.0[..sums.len()]);
    for j in 0..sums.len() {
        let mut sum = f32x16::load_array(simd, sums[j]);
        for i in 0..LINES {
            sum = weights[i].mul_add(N::widen(simd, &whole[i][j]), sum);
        }
        sums[j] = sum.to_array();
    }
    for i in 0..if lines[0].1.is_empty() { 0 } else { LINES } {
        let mut last = [N::default(); 16];
        last[..lines[i].1.len()].copy_from_slice(lines[i].1);
        *edge = weights[i].mul_add(N::widen(simd, &last), *edge);
    }
}
