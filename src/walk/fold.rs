//! Reducing a program's values along axes.
//!
//! The elements are numbered as `[groups, depth, width]`, and each result folds one line of the
//! middle axis. Partial results are merged in a pairwise tree that depends on the shape and strides
//! alone; threads take whole subtrees, so their number never changes a bit.

use super::evaluate::{Evaluator, Plan};
use super::operand::Operand;
use super::{BLOCK, Program, Slot, threads};
use crate::buffer::{Fill, try_vec_with};
use crate::layout::{AxisSet, Dims};
use crate::simd::vectorized;
use crate::{Array, Element, Layout, Order, Result};
use std::array::from_fn;
use std::ops::Range;
use std::sync::OnceLock;

/// Fewer results than this side by side are folded one at a time.
const NARROWEST: usize = 8;
/// The most results that one pass over the rows keeps in cache.
const TILE: usize = 4 * BLOCK;
/// Rows folded one after another before the tree takes over.
const LEAF_ROWS: usize = 128;
/// About the number of elements in one thread's subtree.
const SEGMENT: usize = 64 * BLOCK;

/// How many distant stretches of a large operand are read at once. Memory serves several faster than one.
pub const STREAMS: usize = 4;
/// The bytes from which an operand is read in streams. Miri can only run small ones.
const STREAMED_BYTES: usize = if cfg!(miri) { 32 << 10 } else { 4 << 20 };

/// An associative way to combine values. Its state has two parts, so that each vectorises across results.
pub trait Fold: Sync {
    /// What is folded.
    type Value: Element;
    /// The main part of the state.
    type Main: Copy + Default + Send + Sync;
    /// The second part, or `()`.
    type Extra: Copy + Default + Send + Sync;
    /// What a result is.
    type Output: Element;
    /// Whether indices must count the reduced axes in c order.
    const ORDERED: bool = false;

    /// The state of one value, the `index`th of its line.
    fn single(value: Self::Value, index: usize) -> State<Self>;
    /// The state of one or more values, of which the first is the `first`th of its line.
    fn run(values: &[Self::Value], first: usize) -> State<Self>;
    /// Whether [`Self::runs`] reads its runs together.
    const READS_STREAMS: bool = false;
    /// [`Self::run`] of each of some equally long runs, with the same bits.
    fn runs(values: [&[Self::Value]; STREAMS], firsts: [usize; STREAMS]) -> [State<Self>; STREAMS] {
        from_fn(|stream| Self::run(values[stream], firsts[stream]))
    }
    /// The state of `counts.0` values followed by `counts.1` more.
    fn merge(earlier: State<Self>, later: State<Self>, counts: (usize, usize)) -> State<Self>;
    /// The result for a line of `count` values.
    fn finish(&self, state: State<Self>, count: usize) -> Self::Output;
    /// Fills `outputs` from lines of `depth` values each, if this fold has a faster way for that depth.
    fn short_lines(&self, _values: &[Self::Value], _depth: usize, _outputs: &mut [Self::Output]) -> bool {
        false
    }
    /// The result for a line of no values, if there is one.
    fn empty(&self) -> Option<Self::Output>;
}

type State<F> = (<F as Fold>::Main, <F as Fold>::Extra);

/// The numbering of one reduction.
struct Lines<'p> {
    plan: Plan<'p>,
    depth: usize,
    width: usize,
    cost: usize,
}

impl Program<'_> {
    /// A new array that folds the values of `result` along `axes`, which stay with extent 1 if `keep` is set.
    ///
    /// Its axes lie in memory as the operand's do, which need not be c order.
    pub fn fold<F: Fold>(&self, fold: &F, result: Slot, axes: AxisSet, keep: bool) -> Result<Array> {
        assert!(result.dtype == F::Value::DTYPE, "the values are cast to the fold's type first");
        let (lines, layout) = self.lines(result, axes, keep, F::ORDERED)?;
        let mut folded = Array::allocate(F::Output::DTYPE, layout, Fill::Anything)?;
        let outputs = folded.storage_mut();
        if lines.depth == 0 {
            let Some(nothing) = fold.empty() else {
                fail!(
                    Argument,
                    "the array is empty along the reduced axes (shape {:?}), so there is no element to give.",
                    self.shape()
                )
            };
            outputs.fill(nothing);
        } else if !outputs.is_empty() {
            lines.fold(fold, outputs)?;
        }
        lines.plan.outcome(&self.requirements)?;
        Ok(folded)
    }

    fn lines(&self, result: Slot, axes: AxisSet, keep: bool, ordered: bool) -> Result<(Lines<'_>, Layout)> {
        let shape = self.shape();
        let in_memory = match self.leaves.iter().rev().max_by_key(|leaf| leaf.len()) {
            Some(largest) if largest.rank() == shape.len() => largest.memory_order(),
            _ => (0..shape.len()).collect(),
        };
        let (mut reduced, kept): (Dims, Dims) = in_memory.iter().copied().partition(|&axis| axes.contains(axis));
        if ordered {
            reduced.sort_unstable();
        }
        // Kept axes that are fastest in memory stay fastest, so that rows are read whole.
        let fastest = in_memory.iter().rev().take_while(|&&axis| !axes.contains(axis)).count();
        let (mut slow, mut fast) = kept.split_at(kept.len() - fastest);
        let mut width = fast.iter().map(|&axis| shape[axis]).product();
        let depth = axes.count(shape);
        if width < NARROWEST || depth == 1 {
            (slow, fast, width) = (&kept, &[], 1);
        }
        let mut order = Dims::from_slice(slow);
        order.extend_from_slice(&reduced);
        order.extend_from_slice(fast);
        let mut plan = Plan::new(self.steps_to(result), shape.iter().product());
        plan.operands.extend(self.leaves.iter().map(|leaf| Operand::new(leaf, shape, &order)));

        let folded_shape = axes.reduce(shape, keep);
        let renumbered =
            |axis: usize| if keep { axis } else { (0..axis).filter(|&before| !axes.contains(before)).count() };
        let folded_axes = order.iter().filter(|&&axis| keep || !axes.contains(axis)).map(|&axis| renumbered(axis));
        let layout = Layout::dense_along(&folded_shape, folded_axes, Order::C)?;
        Ok((Lines { plan, depth, width, cost: self.cost.max(1) }, layout))
    }
}

/// Where the pairwise tree cuts `rows`: after the largest power-of-two number of leaves.
fn split(rows: &Range<usize>, leaf: usize) -> Option<(Range<usize>, Range<usize>)> {
    let leaves = rows.len().div_ceil(leaf);
    let middle = rows.start + leaves.next_power_of_two() / 2 * leaf;
    (leaves > 1).then_some((rows.start..middle, middle..rows.end))
}

/// The states of results that lie side by side.
struct States<F: Fold> {
    main: Vec<F::Main>,
    extra: Vec<F::Extra>,
}

impl<F: Fold> States<F> {
    fn new(len: usize) -> Self {
        Self { main: vec![Default::default(); len], extra: vec![Default::default(); len] }
    }

    fn get(&self, column: usize) -> State<F> {
        (self.main[column], self.extra[column])
    }

    fn merge(&mut self, later: &Self, counts: (usize, usize)) {
        let later = later.main.iter().zip(&later.extra);
        for ((main, extra), (&later_main, &later_extra)) in self.main.iter_mut().zip(&mut self.extra).zip(later) {
            (*main, *extra) = F::merge((*main, *extra), (later_main, later_extra), counts);
        }
    }

    /// Takes in whole rows of `columns`; `seen` rows came before the first, which is row `first` of its line.
    fn absorb(&mut self, columns: Range<usize>, values: &[F::Value], first: usize, seen: usize) {
        let (main, extra) = (&mut self.main[columns.clone()], &mut self.extra[columns.clone()]);
        vectorized(
            #[inline(always)]
            || {
                for (number, row) in values.chunks_exact(columns.len()).enumerate() {
                    Self::absorb_row(main, extra, row, first + number, seen + number);
                }
            },
        );
    }

    #[inline(always)]
    fn absorb_row(main: &mut [F::Main], extra: &mut [F::Extra], row: &[F::Value], index: usize, seen: usize) {
        let states = main.iter_mut().zip(extra).zip(row);
        if seen == 0 {
            for ((main, extra), &value) in states {
                (*main, *extra) = F::single(value, index);
            }
        } else {
            for ((main, extra), &value) in states {
                (*main, *extra) = F::merge((*main, *extra), F::single(value, index), (seen, 1));
            }
        }
    }
}

impl Lines<'_> {
    fn fold<F: Fold>(&self, fold: &F, outputs: &mut [F::Output]) -> Result<()> {
        let leaf = if self.width == 1 { BLOCK } else { LEAF_ROWS };
        let segment = (SEGMENT / self.width).next_power_of_two().max(2 * leaf);
        let line_cost = self.cost * self.depth;
        if self.depth > segment {
            self.fold_in_segments(fold, segment, outputs)?;
        } else if self.width == 1 {
            threads::for_each_rows(outputs, 1, line_cost + 4, |first, outputs| self.fold_lines(fold, first, outputs));
        } else {
            threads::for_each_rows(outputs, 1, line_cost, |first, outputs| self.fold_tiles(fold, first, outputs));
        }
        Ok(())
    }

    /// Results from the `first` on, each from a line of consecutive elements.
    fn fold_lines<F: Fold>(&self, fold: &F, first: usize, outputs: &mut [F::Output]) {
        let (mut evaluator, depth) = (Evaluator::new(&self.plan), self.depth);
        if depth > BLOCK {
            let apart = if F::READS_STREAMS && self.is_large::<F>() { outputs.len() / STREAMS } else { 0 };
            if F::READS_STREAMS && apart > 0 {
                let mut evaluators = from_fn(|_| Evaluator::new(&self.plan));
                for line in 0..apart {
                    let places = from_fn(|stream| (first + line + stream * apart, 0));
                    for (stream, state) in
                        self.line_states::<F>(&mut evaluators, places, 0..depth).into_iter().enumerate()
                    {
                        outputs[line + stream * apart] = fold.finish(state, depth);
                    }
                }
            }
            for (line, output) in (first..).zip(outputs).skip(STREAMS * apart) {
                *output = fold.finish(self.line_state::<F>(&mut evaluator, line, 0..depth), depth);
            }
            return;
        }
        for (line, outputs) in (first..).step_by(BLOCK / depth).zip(outputs.chunks_mut(BLOCK / depth)) {
            let values = bytemuck::cast_slice(evaluator.block(line * depth, outputs.len() * depth));
            if fold.short_lines(values, depth, outputs) {
                continue;
            }
            let lines = outputs.iter_mut().zip(values.chunks_exact(depth));
            if depth < NARROWEST {
                lines.for_each(|(output, line)| *output = fold.finish(short_line_state::<F>(line), depth));
            } else {
                lines.for_each(|(output, line)| *output = fold.finish(F::run(line, 0), depth));
            }
        }
    }

    fn line_state<F: Fold>(&self, evaluator: &mut Evaluator<'_>, line: usize, rows: Range<usize>) -> State<F> {
        let Some((earlier, later)) = split(&rows, BLOCK) else {
            return F::run(
                bytemuck::cast_slice(evaluator.block(line * self.depth + rows.start, rows.len())),
                rows.start,
            );
        };
        let counts = (earlier.len(), later.len());
        F::merge(self.line_state::<F>(evaluator, line, earlier), self.line_state::<F>(evaluator, line, later), counts)
    }

    fn is_large<F: Fold>(&self) -> bool {
        self.plan.len >= STREAMED_BYTES / size_of::<F::Value>()
    }

    /// [`Self::line_state`] for several places at once. A place is a line, and the row from which `rows` count.
    fn line_states<F: Fold>(
        &self,
        evaluators: &mut [Evaluator<'_>; STREAMS],
        places: [(usize, usize); STREAMS],
        rows: Range<usize>,
    ) -> [State<F>; STREAMS] {
        let Some((earlier, later)) = split(&rows, BLOCK) else {
            let firsts = places.map(|(_, row)| row + rows.start);
            let mut blocks: [&[F::Value]; STREAMS] = [&[]; STREAMS];
            for (stream, evaluator) in evaluators.iter_mut().enumerate() {
                let start = places[stream].0 * self.depth + firsts[stream];
                blocks[stream] = bytemuck::cast_slice(evaluator.block(start, rows.len()));
            }
            return F::runs(blocks, firsts);
        };
        let counts = (earlier.len(), later.len());
        let earlier = self.line_states::<F>(evaluators, places, earlier);
        let later = self.line_states::<F>(evaluators, places, later);
        from_fn(|stream| F::merge(earlier[stream], later[stream], counts))
    }

    /// [`Self::line_state`] of a whole segment, whose quarters are subtrees of one shape.
    fn segment_state<F: Fold>(&self, line: usize, rows: Range<usize>) -> State<F> {
        let (mut evaluators, len) = (from_fn(|_| Evaluator::new(&self.plan)), rows.len() / STREAMS);
        let places = from_fn(|stream| (line, rows.start + stream * len));
        let [a, b, c, d] = self.line_states::<F>(&mut evaluators, places, 0..len);
        F::merge(F::merge(a, b, (len, len)), F::merge(c, d, (len, len)), (2 * len, 2 * len))
    }

    /// Results from the `first` on, a tile of neighbours at a time.
    fn fold_tiles<F: Fold>(&self, fold: &F, mut first: usize, mut outputs: &mut [F::Output]) {
        let mut evaluator = Evaluator::new(&self.plan);
        let mut states = States::<F>::new(TILE.min(self.width));
        while !outputs.is_empty() {
            let (group, column) = (first / self.width, first % self.width);
            let len = TILE.min(self.width - column).min(outputs.len());
            self.tile_states(&mut evaluator, group, column..column + len, 0..self.depth, &mut states);
            for (column, output) in outputs[..len].iter_mut().enumerate() {
                *output = fold.finish(states.get(column), self.depth);
            }
            (first, outputs) = (first + len, &mut outputs[len..]);
        }
    }

    fn tile_states<F: Fold>(
        &self,
        evaluator: &mut Evaluator<'_>,
        group: usize,
        columns: Range<usize>,
        rows: Range<usize>,
        states: &mut States<F>,
    ) {
        if let Some((earlier, later)) = split(&rows, LEAF_ROWS) {
            let (counts, mut later_states) = ((earlier.len(), later.len()), States::new(columns.len()));
            self.tile_states(evaluator, group, columns.clone(), earlier, states);
            self.tile_states(evaluator, group, columns, later, &mut later_states);
            return states.merge(&later_states, counts);
        }
        let rows_at_once = if columns.len() == self.width { (BLOCK / self.width).max(1) } else { 1 };
        for row in rows.clone().step_by(rows_at_once) {
            let start = (group * self.depth + row) * self.width + columns.start;
            for column in (0..columns.len()).step_by(BLOCK) {
                let len = BLOCK.min(columns.len() - column);
                let values = evaluator.block(start + column, len * rows_at_once.min(rows.end - row));
                states.absorb(column..column + len, bytemuck::cast_slice(values), row, row - rows.start);
            }
        }
    }

    /// Deep lines: threads fold subtrees of `segment` rows, and the caller merges them.
    fn fold_in_segments<F: Fold>(&self, fold: &F, segment: usize, outputs: &mut [F::Output]) -> Result<()> {
        let (segments, tiles) = (self.depth.div_ceil(segment), self.width.div_ceil(TILE));
        let place = |unit: usize| (unit / tiles, unit % tiles * TILE..self.width.min((unit % tiles + 1) * TILE));
        let units = outputs.len() / self.width * tiles;
        // Broadcasting can make the lines far longer than any array in memory.
        let mut partial: Vec<OnceLock<States<F>>> = try_vec_with(OnceLock::new, units * segments)?;
        threads::for_each_range(partial.len(), self.cost * segment * self.width.min(TILE), &|tasks| {
            let mut evaluator = Evaluator::new(&self.plan);
            for task in tasks {
                let (group, columns) = place(task / segments);
                let rows = task % segments * segment..self.depth.min((task % segments + 1) * segment);
                let mut states = States::new(columns.len());
                if F::READS_STREAMS && self.width == 1 && rows.len() == SEGMENT && self.is_large::<F>() {
                    (states.main[0], states.extra[0]) = self.segment_state::<F>(group, rows);
                } else if self.width == 1 {
                    (states.main[0], states.extra[0]) = self.line_state::<F>(&mut evaluator, group, rows);
                } else {
                    self.tile_states(&mut evaluator, group, columns, rows, &mut states);
                }
                partial[task].get_or_init(|| states);
            }
        });
        for (unit, partial) in partial.chunks_mut(segments).enumerate() {
            let (states, (group, columns)) = (merge_segments(partial, 0..self.depth, segment), place(unit));
            for (column, output) in outputs[group * self.width..][columns].iter_mut().enumerate() {
                *output = fold.finish(states.get(column), self.depth);
            }
        }
        Ok(())
    }
}

/// Too few values to pay for setting up [`Fold::run`].
#[inline(always)]
fn short_line_state<F: Fold>(line: &[F::Value]) -> State<F> {
    let merge = |state, (index, &value)| F::merge(state, F::single(value, index), (index, 1));
    line.iter().enumerate().skip(1).fold(F::single(line[0], 0), merge)
}

fn merge_segments<F: Fold>(partial: &mut [OnceLock<States<F>>], rows: Range<usize>, segment: usize) -> States<F> {
    let Some((earlier, later)) = split(&rows, segment) else {
        return partial[rows.start / segment].take().expect("every segment was folded");
    };
    let counts = (earlier.len(), later.len());
    let mut states = merge_segments(partial, earlier, segment);
    states.merge(&merge_segments(partial, later, segment), counts);
    states
}
