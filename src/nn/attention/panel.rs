//! What both directions do with one panel of queries.

use crate::nn::tile::{self, Gathered, Run, whole_rows};
use crate::nn::wide::{WIDEST_PANEL, Wide, row_at, transpose};
use crate::simd::{self, VectorMath};
use crate::{Element, Layout};
use fearless_simd::{Select, Simd, SimdBase, dispatch};

/// The most keys or features that the tiles take at a time.
const BLOCK: usize = 192;

/// An operand of rank 4.
#[derive(Clone, Copy)]
pub struct Heads<'a, T> {
    memory: &'a [T],
    pub shape: [usize; 4],
    /// 0 along an axis of extent 1.
    pub steps: [usize; 4],
}

impl<'a, T> Heads<'a, T> {
    /// `memory` is the span of `layout`.
    pub fn new(layout: &Layout, memory: &'a [T]) -> Self {
        let shape = [0, 1, 2, 3].map(|axis| layout.shape()[axis]);
        Self {
            memory,
            shape,
            steps: [0, 1, 2, 3].map(|it| if shape[it] > 1 { layout.strides()[it] as usize } else { 0 }),
        }
    }

    /// The memory from the first feature of a position on.
    #[inline]
    pub fn from(&self, batch: usize, head: usize, position: usize) -> &'a [T] {
        &self.memory[batch * self.steps[0] + head * self.steps[1] + position * self.steps[2]..]
    }
}

pub struct Problem<'a, T> {
    pub queries: Heads<'a, T>,
    pub keys: Heads<'a, T>,
    pub values: Heads<'a, T>,
    pub mask: Option<Heads<'a, T>>,
    pub causal: bool,
    pub scale: T,
}

/// Queries that share a head of keys, one for each column of a panel.
pub struct Lanes {
    pub batch: usize,
    pub key_head: usize,
    pub count: usize,
    pub heads: [usize; WIDEST_PANEL],
    pub positions: [usize; WIDEST_PANEL],
    /// How many keys the last of them sees.
    pub seen: usize,
}

impl<T: Wide + VectorMath> Problem<'_, T> {
    /// The heads of queries for each head of keys.
    pub fn group(&self) -> usize {
        self.queries.shape[1] / self.keys.shape[1]
    }

    /// The queries for each head of keys.
    pub fn askers(&self) -> usize {
        self.group() * self.queries.shape[2]
    }

    /// The elements of a panel with a row for each key, or for each feature.
    pub fn panel_lens(&self) -> [usize; 2] {
        [self.keys.shape[2], self.keys.shape[3].max(self.values.shape[3])].map(|rows| (rows + 4) * T::PANEL)
    }

    pub fn seen_from(&self, position: usize) -> usize {
        let keys = self.keys.shape[2];
        if self.causal { (position + 1 + keys).saturating_sub(self.queries.shape[2]) } else { keys }
    }

    /// Up to `most` queries from the `first` on, of a head of keys that is counted through the batch.
    pub fn lanes(&self, head: usize, first: usize, most: usize) -> Lanes {
        let (key_head, group, count) = (head % self.keys.shape[1], self.group(), most.min(self.askers() - first));
        let (mut heads, mut positions) = ([0; WIDEST_PANEL], [0; WIDEST_PANEL]);
        for lane in 0..count {
            (heads[lane], positions[lane]) = (key_head * group + (first + lane) % group, (first + lane) / group);
        }
        Lanes {
            batch: head / self.keys.shape[1],
            key_head,
            count,
            heads,
            positions,
            seen: self.seen_from(positions[count - 1]),
        }
    }

    /// Fills `rows` with a row of features for each lane, and `panel` with a column.
    pub fn gather(&self, from: &Heads<'_, T>, lanes: &Lanes, rows: &mut [T], panel: &mut [T]) {
        let features = from.shape[3];
        for (lane, row) in rows.chunks_exact_mut(features).take(T::PANEL).enumerate() {
            if lane < lanes.count {
                row.copy_from_slice(&from.from(lanes.batch, lanes.heads[lane], lanes.positions[lane])[..features]);
            } else {
                row.fill(T::ZERO);
            }
        }
        turn([T::PANEL, features], rows, panel);
    }

    /// For each key that is seen: its line in `from` times the panel, which has a row for each feature.
    pub fn for_keys(&self, from: &Heads<'_, T>, lanes: &Lanes, panel: &[T], out: &mut [T]) {
        let source = from.from(lanes.batch, lanes.key_head, 0);
        multiply(source, [lanes.seen, from.shape[3]], [from.steps[2], 1], panel, out, true);
    }

    /// For each feature: its values in `from` times the panel, which has a row for each key that is seen.
    pub fn for_features(&self, from: &Heads<'_, T>, lanes: &Lanes, panel: &[T], out: &mut [T]) {
        let source = from.from(lanes.batch, lanes.key_head, 0);
        multiply(source, [from.shape[3], lanes.seen], [1, from.steps[2]], panel, out, true);
    }

    /// Turns dot products into weights: each lane's softmax over the keys.
    pub fn weigh(&self, lanes: &Lanes, scores: &mut [T]) {
        let scores = &mut scores[..lanes.seen * T::PANEL];
        dispatch!(simd::level(), simd => {
            self.scale_and_mask(simd, lanes, scores);
            softmax_down(simd, scores);
        });
    }

    #[inline(always)]
    fn scale_and_mask<S: Simd>(&self, simd: S, lanes: &Lanes, scores: &mut [T]) {
        let (shared, zero) = (self.mask.filter(|mask| mask.steps[1] == 0 && mask.steps[2] == 0), [T::ZERO]);
        let (added, step) = shared.map_or((&zero[..], 0), |mask| (mask.from(lanes.batch, 0, 0), mask.steps[3]));
        for (key, row) in scores.chunks_exact_mut(T::PANEL).enumerate() {
            (row_at(simd, row, 0) * self.scale + added[key * step]).store_slice(row);
        }
        for lane in 0..lanes.count {
            if let (Some(mask), None) = (&self.mask, &shared) {
                let added = mask.from(lanes.batch, lanes.heads[lane], lanes.positions[lane]);
                for (key, row) in scores.chunks_exact_mut(T::PANEL).enumerate() {
                    row[lane] += added[key * mask.steps[3]];
                }
            }
            for key in self.seen_from(lanes.positions[lane])..lanes.seen {
                scores[key * T::PANEL + lane] = hidden();
            }
        }
    }
}

/// The score of a key that is not seen.
#[inline(always)]
pub fn hidden<T: Wide>() -> T {
    f64::NEG_INFINITY.cast()
}

/// Replaces each value with its exponential.
pub fn exponentiate<T: VectorMath>(values: &mut [T]) {
    let mut copy = [T::ZERO; 512];
    for values in values.chunks_mut(copy.len()) {
        copy[..values.len()].copy_from_slice(values);
        T::exp_all(&copy[..values.len()], values);
    }
}

#[inline(always)]
fn softmax_down<T: Wide + VectorMath, S: Simd>(simd: S, scores: &mut [T]) {
    let (zero, hidden) = (T::Row::<S>::splat(simd, T::ZERO), T::Row::<S>::splat(simd, hidden()));
    let (mut peak, mut total) = (hidden, zero);
    for row in scores.chunks_exact(T::PANEL) {
        let row = row_at(simd, row, 0);
        peak = row.simd_gt(peak).select(row, peak);
    }
    let peak = peak.simd_eq(hidden).select(zero, peak);
    for part in scores.chunks_mut(32 * T::PANEL) {
        for row in part.chunks_exact_mut(T::PANEL) {
            (row_at(simd, row, 0) - peak).store_slice(row);
        }
        exponentiate(part);
        let mut sum = zero;
        for row in part.chunks_exact(T::PANEL) {
            sum += row_at(simd, row, 0);
        }
        total += sum;
    }
    let factor = total.simd_eq(zero).select(zero, (zero + T::ONE) / total);
    for row in scores.chunks_exact_mut(T::PANEL) {
        (row_at(simd, row, 0) * factor).store_slice(row);
    }
}

/// The transpose of a dense matrix of these sizes.
pub fn turn<T: Wide>(sizes: [usize; 2], source: &[T], target: &mut [T]) {
    dispatch!(simd::level(), simd => transpose(simd, sizes, (source, sizes[1]), (target, sizes[0])));
}

/// A matrix of these sizes and steps times a panel. `out` needs room for four more rows, which it may spoil.
pub fn multiply<T: Wide>(
    source: &[T],
    [count, depth]: [usize; 2],
    steps: [usize; 2],
    panel: &[T],
    out: &mut [T],
    overwrites: bool,
) {
    if depth == 0 && overwrites {
        out[..count * T::PANEL].fill(T::ZERO);
    }
    let mut rows = [0; BLOCK];
    for first in (0..count).step_by(BLOCK) {
        let rows = &mut rows[..whole_rows(BLOCK.min(count - first))];
        (first..).zip(rows.iter_mut()).for_each(|(row, offset)| *offset = row.min(count - 1) * steps[0]);
        for term in (0..depth).step_by(BLOCK) {
            let runs = &[Run { offset: term * steps[1], len: BLOCK.min(depth - term) }];
            let left = Gathered { source, rows, runs, step: steps[1], per_column: false };
            tile::multiply(left, &panel[term * T::PANEL..], &mut out[first * T::PANEL..], overwrites && term == 0);
        }
    }
}
