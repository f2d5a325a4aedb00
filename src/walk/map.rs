//! Running a program into an array: overlap, axis order and threads are decided here.
#![allow(unsafe_code)]

use super::evaluate::{Evaluator, Plan, block_len};
use super::operand::{self, Operand, STREAMED_BYTES};
use super::program::{Action, Step};
use super::{Program, Slot, threads};
use crate::buffer::Fill;
use crate::{Array, Layout, Order, Result};
use std::slice;

/// From this many elements, an operand that runs across the target is worth copying in tiles.
const TILED_ELEMENTS: usize = 2048;

/// Threads part at multiples of this many elements, so that they share no cache line.
const GRAIN: usize = 64;

impl Program<'_> {
    /// A new array of the values of `result`, in the first operand's order.
    #[inline]
    pub fn evaluate(&self, result: Slot) -> Result<Array> {
        self.evaluate_in(result, self.order())
    }

    /// A new array of the values of `result`.
    #[inline]
    pub fn evaluate_in(&self, result: Slot, order: Order) -> Result<Array> {
        let mut target = Array::unfilled(result.dtype, &self.shape, order)?;
        match self.single_call(result, &target) {
            Some((kernel, inputs)) => call_whole(kernel, inputs, target.len(), target.storage_mut(), self.cost),
            None => self.run(result, &target)?,
        }
        Ok(target)
    }

    /// Writes the values of `result`, broadcast, to `target`, as if every operand had been copied first.
    ///
    /// On an error the target is unchanged.
    pub fn evaluate_into(&self, result: Slot, target: &Array) -> Result<()> {
        assert!(result.dtype == target.dtype(), "the result is cast to the target's type first");
        target.check_writable()?;
        if self.shape() != target.shape() {
            Layout::dense(&self.shape, Order::C)?.broadcast_to(target.shape())?;
        }
        if self.can_fail { copy(&self.evaluate(result)?, target) } else { self.run(result, target) }
    }

    /// The kernel and its whole inputs, when one call on the arrays as they lie does all the work.
    #[inline]
    fn single_call(&self, result: Slot, target: &Layout) -> Option<(super::Kernel, [&[u8]; 3])> {
        let steps = self.steps_to(result);
        let Action::Apply { kernel, inputs, divides: false } = steps.last()?.action else { return None };
        if target.is_empty() || target.len() * result.dtype.width() >= STREAMED_BYTES {
            return None;
        }
        let mut blocks: [&[u8]; 3] = [&[]; 3];
        for (block, input) in blocks.iter_mut().zip(inputs.into_iter().flatten()) {
            let Step { action: Action::Load { leaf }, width } = steps[usize::from(input)] else { return None };
            let leaf = self.leaves[leaf];
            if leaf.len() != target.len() || !leaf.is_dense(target.order()) {
                return None;
            }
            // SAFETY: a dense array's elements follow its origin, and the only write is to a new array.
            *block = unsafe { slice::from_raw_parts(leaf.origin(), leaf.len() * width) };
        }
        Some((kernel, blocks))
    }

    /// `target` is writable, and the program's shape broadcasts to it.
    fn run(&self, result: Slot, target: &Array) -> Result<()> {
        if target.is_empty() {
            return Ok(());
        }
        let (shape, axes) = (target.shape(), target.memory_order());
        let sink = Operand::new(target, shape, &axes);
        let mut plan = Plan::new(self.steps_to(result), target.len());
        let mut copies = Vec::new();
        let mut in_place = false;
        for (number, &leaf) in self.leaves.iter().enumerate() {
            let mut source = Operand::new(leaf, shape, &axes);
            let overlaps = leaf.may_share_memory(target);
            let crossing =
                if leaf.len() >= TILED_ELEMENTS && leaf.len() == target.len() { source.crossing_axis() } else { None };
            if overlaps && (source.origin, source.width) == (sink.origin, sink.width) && source.route == sink.route {
                in_place = true;
                if last_step_reads(plan.steps, number) {
                    plan.overwritten.push(number);
                }
            } else if let Some(crossing) = crossing {
                let direct = self.steps.len() == 1 && !overlaps && sink.contiguous(0, plan.len).is_some();
                let tiled = if direct {
                    target.clone()
                } else {
                    Array::allocate(
                        leaf.dtype(),
                        Layout::dense_along(shape, axes.iter().copied(), Order::C)?,
                        Fill::Anything,
                    )?
                };
                let aligned = Operand::new(&tiled, shape, &axes);
                // SAFETY: `tiled` is contiguous along `axes`, writable, and apart from the leaf.
                unsafe { source.copy_in_tiles(crossing, &aligned) };
                if direct {
                    return Ok(());
                }
                source = aligned;
                copies.push(tiled);
            } else if overlaps {
                let apart = Array::unfilled(leaf.dtype(), leaf.shape(), target.order())?;
                copy(leaf, &apart)?;
                source = Operand::new(&apart, shape, &axes);
                copies.push(apart);
            }
            plan.operands.push(source);
        }
        let streams = !in_place && plan.len * sink.width >= STREAMED_BYTES;
        // SAFETY: each operand is now apart from the target, or is the target itself and read before it is written.
        unsafe { write_blocks(&plan, &sink, self.cost.max(sink.width.div_ceil(4)), streams) };
        plan.outcome(&self.requirements)
    }
}

/// Runs `kernel` on `len` elements that lie side by side, with a stretch of them for each thread.
#[inline]
fn call_whole(kernel: super::Kernel, inputs: [&[u8]; 3], len: usize, out: &mut [u8], cost: usize) {
    // With no blocks to set up, threads pay from half the usual work. Narrow types count for less.
    let bytes = out.len().max(inputs[0].len()).min(4 * len);
    if bytes * cost < 2 * threads::PARALLEL_WORK || threads::count() == 1 {
        return kernel(inputs, out);
    }
    let stretches = (bytes * cost / (threads::PARALLEL_WORK / 2)).min(threads::count() * 8);
    let (stretch, width) = (len.div_ceil(stretches).next_multiple_of(GRAIN), out.len() / len);
    threads::for_each_chunk(out, stretch * width, |number, out| {
        let (start, end) = (number * stretch, number * stretch + out.len() / width);
        kernel(inputs.map(|input| &input[input.len() / len * start..input.len() / len * end]), out);
    });
}

fn copy(source: &Array, target: &Array) -> Result<()> {
    let mut program = Program::default();
    let values = program.load(source)?;
    program.run(values, target)
}

fn last_step_reads(steps: &[Step], leaf: usize) -> bool {
    let loads_leaf = |step: usize| matches!(steps[step].action, Action::Load { leaf: loaded } if loaded == leaf);
    match steps[steps.len() - 1].action {
        Action::Apply { inputs, .. } => inputs.into_iter().flatten().any(|step| loads_leaf(step.into())),
        _ => loads_leaf(steps.len() - 1),
    }
}

/// # Safety
/// `sink` is writable and does not overlap itself; an operand that overlaps it has the same route and
/// is in `overwritten` if the last step reads it.
unsafe fn write_blocks(plan: &Plan<'_>, sink: &Operand, cost: usize, streams: bool) {
    let run = plan.block_run(sink.route.run_len());
    threads::for_each_range(plan.len.div_ceil(GRAIN), cost * GRAIN, &|grains| {
        let mut evaluator = Evaluator::new(plan);
        let (mut start, end) = (grains.start * GRAIN, plan.len.min(grains.end * GRAIN));
        while start < end {
            let len = block_len(start, end, run);
            let target = sink.contiguous(start, len);
            // SAFETY: the caller's promise, and this thread alone has these elements.
            unsafe {
                let block = evaluator.block_into(start, len, target.filter(|_| !streams));
                match target {
                    Some(target) if block.as_ptr() == target => {}
                    Some(target) if streams => operand::stream(block.as_ptr(), target, block.len()),
                    _ => sink.scatter(start, len, block.as_ptr()),
                }
            }
            start += len;
        }
        if streams {
            operand::finish_streaming();
        }
    });
}
