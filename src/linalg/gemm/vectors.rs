//! Kernels for a vector, or a few, times a matrix. They read the matrix once, where it lies.

use super::instructions::{InstructionSet, Lane, load, store};
use super::operands::Product;
use fearless_simd::{Simd, SimdBase};
use std::mem::MaybeUninit;

/// Columns whose sums [`weighted_rows`] keeps in the first-level cache.
const CACHED_COLUMNS: usize = 2048;

/// Computes each element of C as a dot product.
///
/// # Safety
/// The processor has `S`, the matrices are valid, and the rows of A and the columns of B are contiguous.
pub(super) unsafe fn dots<T: Lane, S: InstructionSet>(product: &Product<T>) {
    // SAFETY: by the contract.
    unsafe {
        let simd = S::assumed();
        simd.vectorize(
            #[inline(always)]
            || {
                let grouped = product.columns - product.columns % 4;
                for column in (0..grouped).step_by(4) {
                    for row in 0..product.rows {
                        dot_group::<T, S, 4, 2>(simd, product, row, column);
                    }
                }
                for column in grouped..product.columns {
                    for row in 0..product.rows {
                        dot_group::<T, S, 1, 4>(simd, product, row, column);
                    }
                }
            },
        );
    }
}

/// One row of A times `COLUMNS` columns of B, with `CHAINS` independent sums for each.
///
/// # Safety
/// As for [`dots`]; the row and the columns exist.
#[inline(always)]
unsafe fn dot_group<T: Lane, S: Simd, const COLUMNS: usize, const CHAINS: usize>(
    simd: S,
    product: &Product<T>,
    row: usize,
    column: usize,
) {
    let (lanes, depth) = (T::Vector::<S>::LEN, product.depth);
    let (a, b) = (product.a.at(row, 0), product.b.starting_at(0, column));
    let mut sums = [[T::Vector::<S>::splat(simd, T::ZERO); CHAINS]; COLUMNS];
    let mut term = 0;
    // SAFETY: by the contract; every load ends at or before `depth`.
    unsafe {
        while term + CHAINS * lanes <= depth {
            for chain in 0..CHAINS {
                let weights = load(simd, a.add(term));
                for (j, sums) in sums.iter_mut().enumerate() {
                    sums[chain] = T::multiply_add(weights, load(simd, b.at(0, j).add(term)), sums[chain]);
                }
                term += lanes;
            }
        }
        while term + lanes <= depth {
            let weights = load(simd, a.add(term));
            for (j, sums) in sums.iter_mut().enumerate() {
                sums[0] = T::multiply_add(weights, load(simd, b.at(0, j).add(term)), sums[0]);
            }
            term += lanes;
        }
        let mut totals = [T::ZERO; COLUMNS];
        for (total, sums) in totals.iter_mut().zip(sums) {
            *total = sums[1..].iter().fold(sums[0], |all, &sum| all + sum).reduce_sum();
        }
        for rest in term..depth {
            for (j, total) in totals.iter_mut().enumerate() {
                *total = total.plus((*a.add(rest)).times(*b.at(0, j).add(rest)));
            }
        }
        for (j, total) in totals.into_iter().enumerate() {
            product.finish(row, column + j, total);
        }
    }
}

/// Computes the one row of C as a sum of the rows of B.
///
/// # Safety
/// The processor has `S`, the matrices are valid, and the rows of B are contiguous.
pub(super) unsafe fn weighted_rows<T: Lane, S: InstructionSet>(product: &Product<T>) {
    let mut sums = MaybeUninit::<[T; CACHED_COLUMNS]>::uninit();
    let sums = sums.as_mut_ptr().cast::<T>();
    // SAFETY: by the contract; `sums` has room for the columns of a part, and is cleared first.
    unsafe {
        let simd = S::assumed();
        simd.vectorize(
            #[inline(always)]
            || {
                for column in (0..product.columns).step_by(CACHED_COLUMNS) {
                    let part = product.part(0, 1, column, CACHED_COLUMNS);
                    sums.write_bytes(0, part.columns);
                    let grouped = part.depth - part.depth % 8;
                    for term in (0..grouped).step_by(8) {
                        add_rows::<T, S, 8>(simd, &part.terms(term, 8), sums);
                    }
                    for term in grouped..part.depth {
                        add_rows::<T, S, 1>(simd, &part.terms(term, 1), sums);
                    }
                    for j in 0..part.columns {
                        part.finish(0, j, *sums.add(j));
                    }
                }
            },
        );
    }
}

/// # Safety
/// As for [`weighted_rows`]; `part` has `ROWS` terms, and `sums` one element for each of its columns.
#[inline(always)]
unsafe fn add_rows<T: Lane, S: Simd, const ROWS: usize>(simd: S, part: &Product<T>, sums: *mut T) {
    let lanes = T::Vector::<S>::LEN;
    let mut weights = [T::Vector::<S>::splat(simd, T::ZERO); ROWS];
    let vectorized = part.columns - part.columns % lanes;
    // SAFETY: by the contract.
    unsafe {
        for (i, weight) in weights.iter_mut().enumerate() {
            *weight = T::Vector::<S>::splat(simd, *part.a.at(0, i));
        }
        for j in (0..vectorized).step_by(lanes) {
            // Summing the group apart shortens the chain of roundings, and of dependencies.
            let mut group = weights[0] * load::<S, T::Vector<S>>(simd, part.b.origin.add(j));
            for (i, &weight) in weights.iter().enumerate().skip(1) {
                group = T::multiply_add(weight, load(simd, part.b.at(i, 0).add(j)), group);
            }
            store(group + load::<S, T::Vector<S>>(simd, sums.add(j)), sums.add(j));
        }
        for j in vectorized..part.columns {
            let group = (0..ROWS).fold(T::ZERO, |sum, i| sum.plus((*part.a.at(0, i)).times(*part.b.at(i, j))));
            *sums.add(j) = (*sums.add(j)).plus(group);
        }
    }
}
