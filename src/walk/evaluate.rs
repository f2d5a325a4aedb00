//! Running a program's steps on one block of elements.
#![allow(unsafe_code)]

use super::BLOCK;
use super::operand::Operand;
use super::program::{Action, Requirement, Step};
use crate::Result;
use smallvec::SmallVec;
use std::cell::Cell;
use std::slice;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Runs at least this long are read in place, one at a time; shorter ones are gathered.
const LONG_RUN: usize = 96;

/// A program tied to its operands' routes, shared by the threads of one call.
pub(super) struct Plan<'p> {
    pub steps: &'p [Step],
    pub operands: SmallVec<[Operand; 3]>,
    /// The number of elements in each route.
    pub len: usize,
    /// Leaves that the last step would overwrite while it reads them, so they are copied block by block.
    pub overwritten: SmallVec<[usize; 2]>,
    /// The first step that met a zero, where that is an error.
    failed_step: AtomicUsize,
}

impl<'p> Plan<'p> {
    #[inline]
    pub fn new(steps: &'p [Step], len: usize) -> Self {
        Self {
            steps,
            operands: SmallVec::new(),
            len,
            overwritten: SmallVec::new(),
            failed_step: AtomicUsize::new(usize::MAX),
        }
    }

    /// The run that blocks should follow. A short stretch that repeats is gathered once and reused, so a
    /// block takes it many times over, if all the other operands are in one piece.
    #[inline]
    pub fn block_run(&self, sink_run: usize) -> usize {
        let mut run = sink_run;
        let mut repeating = usize::MAX;
        for route in self.operands.iter().map(|operand| &operand.route) {
            match route.period() {
                Some(period) if period <= BLOCK / 2 && period == route.run_len() => repeating = repeating.min(period),
                _ => run = run.min(route.run_len()),
            }
        }
        if run == self.len && repeating < run { BLOCK - BLOCK % repeating } else { run.min(repeating) }
    }

    /// The error that a block met, if any did.
    pub fn outcome(&self, requirements: &[Requirement]) -> Result<()> {
        let failed = self.failed_step.load(Relaxed);
        if let Some((slot, refusal)) = requirements.iter().find(|(slot, _)| usize::from(slot.step) == failed) {
            return Err(refusal(slot.dtype));
        }
        ensure!(
            failed == usize::MAX,
            Arithmetic,
            "integer division by zero. Cast to a floating-point type to get infinities or NaN."
        );
        Ok(())
    }
}

/// How many elements the block at `start` takes, so that it ends where a run does.
#[inline]
pub(super) fn block_len(start: usize, end: usize, run: usize) -> usize {
    let longest = if run >= LONG_RUN { BLOCK.min(run - start % run) } else { BLOCK - BLOCK % run };
    longest.min(end - start)
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct CacheLine(#[allow(dead_code)] [u8; 64]);

thread_local! {
    static ARENA: Cell<Vec<CacheLine>> = const { Cell::new(Vec::new()) };
}

/// An arena past this many lines is not kept for the thread's next call.
const KEPT_LINES: usize = 2048;

struct Register {
    buffer: *mut u8,
    /// Where the step's current block is: in the buffer, an array or the target.
    block: *const u8,
    /// The phase and length of the repeating elements that the buffer holds.
    holds: (usize, usize),
}

/// One thread's buffers for a plan.
pub(super) struct Evaluator<'p> {
    plan: &'p Plan<'p>,
    registers: SmallVec<[Register; 6]>,
    arena: Vec<CacheLine>,
}

impl<'p> Evaluator<'p> {
    #[inline]
    pub fn new(plan: &'p Plan<'p>) -> Self {
        let lines = |step: &Step| (BLOCK.min(plan.len) * step.width).div_ceil(64);
        let mut arena = ARENA.try_with(Cell::take).unwrap_or_default();
        arena.resize(arena.len().max(plan.steps.iter().map(lines).sum()), CacheLine([0; 64]));
        let mut next = arena.as_mut_ptr();
        let mut registers = SmallVec::new();
        for step in plan.steps {
            registers.push(Register { buffer: next.cast(), block: next.cast(), holds: (0, 0) });
            next = next.wrapping_add(lines(step));
        }
        Self { plan, registers, arena }
    }

    /// The last step's values for elements `start..start + len`, at most a [`BLOCK`].
    #[inline]
    pub fn block(&mut self, start: usize, len: usize) -> &[u8] {
        // SAFETY: there is no target.
        unsafe { self.block_into(start, len, None) }
    }

    /// The same, written straight to `target` where the last step can; the caller compares addresses.
    ///
    /// # Safety
    /// `target` is aligned and writable for the block, and overlaps no operand outside `overwritten`.
    pub unsafe fn block_into(&mut self, start: usize, len: usize, target: Option<*mut u8>) -> &[u8] {
        let (plan, registers) = (self.plan, &mut self.registers[..]);
        assert!(len <= BLOCK && start + len <= plan.len, "a block is outside its plan");
        // SAFETY: a register's block has `len` elements of its step's width once the step has run.
        let read = |registers: &[Register], step: usize| unsafe {
            slice::from_raw_parts(registers[step].block, len * plan.steps[step].width)
        };
        let last = plan.steps.len() - 1;
        for (number, step) in plan.steps.iter().enumerate() {
            let target = target.filter(|_| number == last);
            match step.action {
                Action::Load { leaf } => {
                    // SAFETY: the block is inside the route by the assertion, and the target is the caller's promise.
                    unsafe {
                        load(
                            &mut registers[number],
                            &plan.operands[leaf],
                            start,
                            len,
                            target,
                            plan.overwritten.contains(&leaf),
                        )
                    }
                }
                Action::Constant { bits } if registers[number].holds.1 < len => {
                    registers[number].holds.1 = len;
                    with_width!(step.width, T => {
                        let value: T = bytemuck::cast_slice(&[bits])[0];
                        // SAFETY: the buffer has room for a block and belongs to this register alone.
                        unsafe { slice::from_raw_parts_mut(registers[number].buffer.cast(), len) }.fill(value);
                    });
                }
                Action::Constant { .. } => {}
                Action::Apply { kernel, inputs, divides } => {
                    let inputs = inputs.map(|input| input.map_or(&[][..], |step| read(registers, step.into())));
                    if divides && with_width!(step.width, T => bytemuck::cast_slice::<u8, T>(inputs[1]).contains(&0)) {
                        plan.failed_step.fetch_min(number, Relaxed);
                    }
                    let output = target.unwrap_or(registers[number].buffer);
                    // SAFETY: the output has room for the block, and the inputs are elsewhere.
                    kernel(inputs, unsafe { slice::from_raw_parts_mut(output, len * step.width) });
                    registers[number].block = output;
                }
            }
        }
        read(registers, last)
    }
}

/// # Safety
/// As for [`Evaluator::block_into`].
#[inline(always)]
unsafe fn load(
    register: &mut Register,
    operand: &Operand,
    start: usize,
    len: usize,
    target: Option<*mut u8>,
    overwritten: bool,
) {
    if !overwritten && let Some(in_place) = operand.contiguous(start, len) {
        register.block = in_place;
        return;
    }
    let phase = operand.route.period().map(|period| start % period);
    let buffer = target.filter(|_| phase.is_none() && !overwritten).unwrap_or(register.buffer);
    register.block = buffer;
    if phase != Some(register.holds.0) || len > register.holds.1 {
        register.holds = phase.map_or((0, 0), |phase| (phase, len));
        // SAFETY: the caller's promise; a register's own buffer has room for a block.
        unsafe { operand.gather(start, len, buffer) }
    }
}

impl Drop for Evaluator<'_> {
    fn drop(&mut self) {
        if self.arena.len() <= KEPT_LINES {
            // A thread that is ending has no arena to keep it in.
            let _ = ARENA.try_with(|arena| arena.set(std::mem::take(&mut self.arena)));
        }
    }
}
