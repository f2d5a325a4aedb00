//! The result of attention.

use super::panel::{Lanes, Problem, exponentiate, hidden, turn};
use crate::Result;
use crate::nn::benches::Benches;
use crate::nn::wide::{Wide, row_at};
use crate::simd::{self, VectorMath};
use crate::walk::threads;
use fearless_simd::{Simd, SimdBase, SimdFloat, dispatch};

/// So few queries for a head of keys, as in decoding, would leave most of a panel empty.
const FEW: usize = 4;

struct Target<T>(*mut T, usize);

// SAFETY: only `put` uses the pointer, and its callers keep their threads apart.
unsafe impl<T: Send> Sync for Target<T> {}

impl<T: Copy> Target<T> {
    /// # Safety
    /// No other thread may write these elements meanwhile.
    unsafe fn put(&self, start: usize, values: &[T]) {
        assert!(start + values.len() <= self.1);
        // SAFETY: they lie in the result, as asserted, and are this thread's by the contract.
        unsafe { self.0.add(start).copy_from_nonoverlapping(values.as_ptr(), values.len()) };
    }
}

/// Fills `out`, in which heads and positions lie `steps` apart.
pub fn attend<T: Wide + VectorMath>(problem: &Problem<'_, T>, out: &mut [T], steps: [usize; 2]) -> Result<()> {
    let ([batch, key_heads, keys, depth], features) = (problem.keys.shape, problem.values.shape[3]);
    let most = if problem.askers() <= FEW { 1 } else { T::PANEL };
    let (panels, [long, short]) = (problem.askers().div_ceil(most), problem.panel_lens());
    let (items, each, target) = (batch * key_heads * panels, out.len() / batch, Target(out.as_mut_ptr(), out.len()));
    Benches::<T>::lend(items, long + 2 * short, |benches| {
        threads::for_each_range(items, keys * (depth + features + 32) * most.min(2), &|items| {
            benches.with(|bench| {
                let (scores, rest) = bench.split_at_mut(long);
                let (rows, panel) = rest.split_at_mut(short);
                for item in items {
                    let lanes = problem.lanes(item / panels, item % panels * most, most);
                    if most == 1 {
                        let (scores, out) = (&mut scores[..lanes.seen], &mut rows[..features]);
                        dispatch!(simd::level(), simd => attend_one(simd, problem, &lanes, scores, out));
                    } else {
                        problem.gather(&problem.queries, &lanes, rows, panel);
                        problem.for_keys(&problem.keys, &lanes, panel, scores);
                        problem.weigh(&lanes, scores);
                        problem.for_features(&problem.values, &lanes, scores, panel);
                        turn([features, T::PANEL], panel, rows);
                    }
                    for (lane, row) in rows.chunks_exact(features).take(lanes.count).enumerate() {
                        // SAFETY: each query belongs to one item.
                        unsafe {
                            target.put(
                                lanes.batch * each + lanes.heads[lane] * steps[0] + lanes.positions[lane] * steps[1],
                                row,
                            )
                        };
                    }
                }
            });
        });
    })
}

/// The result for the first lane alone, with vectors along the features.
#[inline(always)]
fn attend_one<T: Wide + VectorMath, S: Simd>(
    simd: S,
    problem: &Problem<'_, T>,
    lanes: &Lanes,
    scores: &mut [T],
    out: &mut [T],
) {
    let (Problem { keys, values, .. }, zero) = (problem, T::Row::<S>::splat(simd, T::ZERO));
    let (batch, head, position, depth) = (lanes.batch, lanes.heads[0], lanes.positions[0], keys.shape[3]);
    let (query, whole, mut peak) =
        (&problem.queries.from(batch, head, position)[..depth], depth - depth % T::PANEL, hidden());
    let lines = keys.from(batch, lanes.key_head, 0);
    for (key, score) in scores.iter_mut().enumerate() {
        let (line, mut sums) = (&lines[key * keys.steps[2]..][..depth], zero);
        for (a, b) in query.chunks_exact(T::PANEL).zip(line.chunks_exact(T::PANEL)) {
            sums = row_at(simd, a, 0).mul_add(row_at(simd, b, 0), sums);
        }
        let product = (whole..depth).fold(sums.reduce_sum(), |sum, i| sum + query[i] * line[i]);
        let added = problem.mask.map_or(T::ZERO, |mask| mask.from(batch, head, position)[key * mask.steps[3]]);
        *score = product * problem.scale + added;
        peak = if *score > peak { *score } else { peak };
    }
    let peak = if peak == hidden() { T::ZERO } else { peak };
    scores.iter_mut().for_each(|score| *score -= peak);
    exponentiate(scores);
    let total: f64 = scores.iter().map(|score| score.cast::<f64>()).sum();
    let factor: T = crate::Element::cast(if total == 0.0 { 0.0 } else { total.recip() });
    let (lines, step) = (values.from(batch, lanes.key_head, 0), values.steps[2]);
    out.fill(T::ZERO);
    for (first, weights) in (0..).step_by(64).zip(scores.chunks(64)) {
        for (start, out) in (0..).step_by(T::PANEL).zip(out.chunks_mut(T::PANEL)) {
            let lines = &lines[first * step + start..];
            if out.len() < T::PANEL {
                for (i, out) in out.iter_mut().enumerate() {
                    *out += (0..weights.len()).fold(T::ZERO, |sum, key| sum + weights[key] * lines[key * step + i])
                        * factor;
                }
                continue;
            }
            let (mut sum, mut other) = (zero, zero);
            for (key, &weight) in weights.iter().enumerate() {
                (sum, other) = (other, row_at(simd, lines, key * step).mul_add(weight, sum));
            }
            (row_at(simd, out, 0) + (sum + other) * factor).store_slice(out);
        }
    }
}
