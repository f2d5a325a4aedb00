//! The gradients of attention. The weights are computed again, a panel at a time.

use super::panel::{Heads, Problem, multiply, turn};
use crate::Result;
use crate::nn::benches::Benches;
use crate::nn::wide::{WIDEST_PANEL, Wide, row_at};
use crate::simd::{self, VectorMath};
use crate::walk::threads;
use fearless_simd::{Simd, SimdBase, SimdFloat, dispatch};

/// `targets` are dense zeros for the queries, the keys, the values and perhaps the scores.
pub fn hand_back<T: Wide + VectorMath>(
    problem: &Problem<'_, T>,
    gradient: Heads<'_, T>,
    targets: Vec<&mut [T]>,
) -> Result<()> {
    let ([batch, key_heads, keys, depth], features) = (problem.keys.shape, problem.values.shape[3]);
    let (heads, [long, short]) = (batch * key_heads, problem.panel_lens());
    let mut parts: Vec<_> = targets.into_iter().map(|target| target.chunks_exact_mut(target.len() / heads)).collect();
    let mut shares: Vec<Vec<&mut [T]>> =
        (0..heads).map(|_| parts.iter_mut().filter_map(Iterator::next).collect()).collect();
    let sums = depth.div_ceil(T::PANEL) + features.div_ceil(T::PANEL);
    Benches::<T>::lend(heads, (2 + sums) * long + 3 * short, |benches| {
        let cost = problem.askers().saturating_mul(keys * (depth + features));
        threads::for_each_rows(&mut shares, 1, cost, |first, shares| {
            benches.with(|bench| {
                (first..).zip(shares).for_each(|(head, share)| one_head(problem, &gradient, head, share, bench))
            });
        });
    })
}

fn one_head<T: Wide + VectorMath>(
    problem: &Problem<'_, T>,
    gradient: &Heads<'_, T>,
    head: usize,
    targets: &mut [&mut [T]],
    bench: &mut [T],
) {
    let ([.., keys, depth], features, [long, short]) =
        (problem.keys.shape, problem.values.shape[3], problem.panel_lens());
    let (weights, rest) = bench.split_at_mut(long);
    let (slopes, rest) = rest.split_at_mut(long);
    let (queries, rest) = rest.split_at_mut(short);
    let (parts, rest) = rest.split_at_mut(short);
    let (panel, sums) = rest.split_at_mut(short);
    sums.fill(T::ZERO);
    let (key_sums, value_sums) = sums.split_at_mut(depth.div_ceil(T::PANEL) * long);
    for first in (0..problem.askers()).step_by(T::PANEL) {
        let lanes = problem.lanes(head, first, T::PANEL);
        problem.gather(&problem.queries, &lanes, queries, panel);
        problem.for_keys(&problem.keys, &lanes, panel, weights);
        problem.weigh(&lanes, weights);
        problem.gather(gradient, &lanes, parts, panel);
        problem.for_keys(&problem.values, &lanes, panel, slopes);
        let len = lanes.seen * T::PANEL;
        dispatch!(simd::level(), simd => through_softmax(simd, &weights[..len], &mut slopes[..len]));
        add_outer([lanes.seen, lanes.count], weights, parts, features, value_sums, long);
        add_outer([lanes.seen, lanes.count], slopes, queries, depth, key_sums, long);
        problem.for_features(&problem.keys, &lanes, slopes, panel);
        turn([depth, T::PANEL], panel, queries);
        for lane in 0..lanes.count {
            let row = lanes.heads[lane] % problem.group() * problem.queries.shape[2] + lanes.positions[lane];
            let own = targets[0][row * depth..][..depth].iter_mut().zip(&queries[lane * depth..]);
            own.for_each(|(target, &sum)| *target = sum * problem.scale);
            if let Some(scores) = targets.get_mut(3) {
                (0..lanes.seen).for_each(|key| scores[row * keys + key] = slopes[key * T::PANEL + lane]);
            }
        }
    }
    for (number, sums, width, scale) in [(1, key_sums, depth, problem.scale), (2, value_sums, features, T::ONE)] {
        for (key, line) in targets[number].chunks_exact_mut(width).enumerate() {
            for (part, sums) in line.chunks_mut(T::PANEL).zip(sums.chunks(long)) {
                part.iter_mut().zip(&sums[key * T::PANEL..]).for_each(|(target, &sum)| *target = sum * scale);
            }
        }
    }
}

/// Turns the gradients of the weights into those of their scores.
#[inline(always)]
fn through_softmax<T: Wide, S: Simd>(simd: S, weights: &[T], slopes: &mut [T]) {
    let mut mean = T::Row::<S>::splat(simd, T::ZERO);
    for (weights, slopes) in weights.chunks_exact(T::PANEL).zip(slopes.chunks_exact(T::PANEL)) {
        mean = row_at(simd, weights, 0).mul_add(row_at(simd, slopes, 0), mean);
    }
    for (weights, slopes) in weights.chunks_exact(T::PANEL).zip(slopes.chunks_exact_mut(T::PANEL)) {
        (row_at(simd, weights, 0) * (row_at(simd, slopes, 0) - mean)).store_slice(slopes);
    }
}

/// Adds `factors`, of so many keys and lanes, times a row of `width` for each lane, to panels of sums that lie `long` apart.
fn add_outer<T: Wide>(sizes: [usize; 2], factors: &[T], rows: &[T], width: usize, sums: &mut [T], long: usize) {
    let mut panel = [T::ZERO; WIDEST_PANEL * WIDEST_PANEL];
    for (start, sums) in (0..width).step_by(T::PANEL).zip(sums.chunks_mut(long)) {
        let len = T::PANEL.min(width - start);
        for (line, row) in panel.chunks_exact_mut(T::PANEL).zip(rows.chunks_exact(width)).take(sizes[1]) {
            line[..len].copy_from_slice(&row[start..][..len]);
        }
        // The tiles may spoil the rows after the last, whose keys a later panel sees.
        let mut after = [T::ZERO; 4 * WIDEST_PANEL];
        let (after, spoiled) = (&mut after[..4 * T::PANEL], sizes[0] * T::PANEL..(sizes[0] + 4) * T::PANEL);
        after.copy_from_slice(&sums[spoiled.clone()]);
        multiply(factors, sizes, [T::PANEL, 1], &panel, sums, false);
        sums[spoiled].copy_from_slice(after);
    }
}
