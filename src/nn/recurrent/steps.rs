//! Running a cell along sequences, forwards and then backwards for its gradient.
//!
//! A thread takes some of the sequences through all of their steps, so threads never wait for each other.

use super::gate::add;
use crate::Result;
use crate::buffer::try_vec;
use crate::linalg::Factor;
use crate::simd::VectorMath;
use crate::walk::threads;
use std::sync::Mutex;

type Share<'a, T> = &'a (dyn Fn(usize, &mut [T], &mut [T], &mut [T]) -> Result<()> + Sync);

/// A type that cells compute in.
pub(super) trait Weight: VectorMath + Factor {}

impl<T: VectorMath + Factor> Weight for T {}

/// How many stretches of the cell's size each of its rows has.
#[derive(Clone, Copy)]
pub(super) struct Widths {
    pub gates: usize,
    /// The state, which starts with the output.
    pub state: usize,
    /// A step's trace: the gates, the state, and what else the gradient needs.
    pub trace: usize,
    /// A step's slopes: those of the gates, the previous output, and what else the weights' gradients need.
    pub slopes: usize,
}

/// One sequence's step, as its gradient sees it.
pub(super) struct Back<'a, T> {
    pub trace: &'a [T],
    pub previous: &'a [T],
    /// It starts with the loss's gradient for the gates, and is zero after that.
    pub slopes: &'a mut [T],
}

/// One step for several sequences. Those that have ended are `None`, and their state stays.
///
/// `scratch` has a row of the gates' width for each.
pub(super) trait Cell<T>: Sync {
    /// A trace starts with the input's share of the gates.
    fn forward(&self, states: &mut [T], scratch: &mut [T], traces: &mut [Option<&mut [T]>]) -> Result<()>;

    /// Turns `flows` from the gradients for the new states into those for the previous ones.
    fn backward(&self, flows: &mut [T], scratch: &mut [T], steps: &mut [Option<Back<'_, T>>]) -> Result<()>;
}

/// The order in which a sequence's times are visited.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Course {
    Forward,
    /// From the array's last time.
    FromEnd,
    /// From the sequence's own last time.
    FromLength,
}

/// The sizes of a run, whose arrays are `[sequences, times, width]` or `[sequences, width]`.
pub(super) struct Steps<'a> {
    pub size: usize,
    pub times: usize,
    pub widths: Widths,
    pub course: Course,
    pub lengths: Option<&'a [usize]>,
}

impl Steps<'_> {
    fn time(&self, sequence: usize, step: usize) -> Option<usize> {
        let length = self.lengths.map_or(self.times, |lengths| lengths[sequence]);
        (step < length).then(|| match self.course {
            Course::Forward => step,
            Course::FromEnd => self.times - 1 - step,
            Course::FromLength => length - 1 - step,
        })
    }

    /// Calls `body` with a first sequence's number, and the states and the rows for each time from there.
    fn share_out<T: VectorMath>(&self, states: &mut [T], timed: &mut [T], body: Share<'_, T>) -> Result<()> {
        let state = self.widths.state * self.size;
        let sequences = states.len() / state;
        for (row, _) in states.chunks_mut(state).zip(self.lengths.unwrap_or_default()).filter(|it| *it.1 == 0) {
            row.fill(T::ZERO);
        }
        if timed.is_empty() {
            return Ok(());
        }
        // Each step reads all the recurrent weights, so a thread takes as many sequences as stay in its cache.
        const MOST_SEQUENCES: usize = 48;
        let pays = timed.len().saturating_mul(self.size) >= 16 * threads::PARALLEL_WORK;
        let workers = if pays { threads::count() } else { 1 };
        let each = sequences.div_ceil(sequences.div_ceil(MOST_SEQUENCES).next_multiple_of(workers));
        let timed = timed.chunks_mut(each * (timed.len() / sequences));
        let mut shares: Vec<_> = states.chunks_mut(each * state).zip(timed).collect();
        let outcome = Mutex::new(Ok(()));
        threads::for_each_chunk(&mut shares, 1, |number, share| {
            let (states, timed) = &mut share[0];
            let scratch = try_vec(T::ZERO, each * self.widths.gates * self.size);
            if let Err(error) = scratch.and_then(|mut scratch| body(number * each, states, timed, &mut scratch)) {
                *outcome.lock().expect("no holder panics") = Err(error);
            }
        });
        outcome.into_inner().expect("no holder panics")
    }

    /// Takes `states` from the first to the last. The `trace` of a time that is not visited becomes zero.
    pub fn forward<T: VectorMath>(&self, cell: &dyn Cell<T>, states: &mut [T], trace: &mut [T]) -> Result<()> {
        let width = self.widths.trace * self.size;
        self.share_out(states, trace, &|first, states, trace, scratch| {
            for step in 0..self.times {
                let mut rows: Vec<_> = (first..)
                    .zip(trace.chunks_mut(self.times * width))
                    .map(|(sequence, own)| self.time(sequence, step).map(|time| &mut own[time * width..][..width]))
                    .collect();
                cell.forward(states, scratch, &mut rows)?;
            }
            let lengths = self.lengths.map_or(&[][..], |lengths| &lengths[first..]);
            for (own, &length) in trace.chunks_mut(self.times * width).zip(lengths) {
                let start = if self.course == Course::FromEnd { 0 } else { length };
                own[start * width..][..(self.times - length) * width].fill(T::ZERO);
            }
            Ok(())
        })
    }

    /// Takes `flows` from the gradient for the last states to that for the `initial` ones, and fills `slopes`.
    pub fn backward<T: VectorMath>(
        &self,
        cell: &dyn Cell<T>,
        [initial, trace]: [&[T]; 2],
        output_gradient: Option<&[T]>,
        flows: &mut [T],
        slopes: &mut [T],
    ) -> Result<()> {
        let Widths { gates, state, trace: kept, slopes: width } = self.widths;
        let [gates, state, kept, width] = [gates, state, kept, width].map(|count| count * self.size);
        let trace_at = |sequence: usize, time: usize| &trace[(sequence * self.times + time) * kept..][..kept];
        self.share_out(flows, slopes, &|first, flows, slopes, scratch| {
            for step in (0..self.times).rev() {
                let mut rows = Vec::with_capacity(flows.len() / state);
                for ((sequence, own), flow) in
                    (first..).zip(slopes.chunks_mut(self.times * width)).zip(flows.chunks_mut(state))
                {
                    rows.push(self.time(sequence, step).map(|time| {
                        if let Some(gradient) = output_gradient {
                            add(flow, &gradient[(sequence * self.times + time) * self.size..][..self.size]);
                        }
                        let previous = match step.checked_sub(1).and_then(|step| self.time(sequence, step)) {
                            Some(time) => &trace_at(sequence, time)[gates..][..state],
                            None => &initial[sequence * state..][..state],
                        };
                        let slopes = &mut own[time * width..][..width];
                        slopes[gates..][..self.size].copy_from_slice(&previous[..self.size]);
                        Back { trace: trace_at(sequence, time), previous, slopes }
                    }));
                }
                cell.backward(flows, scratch, &mut rows)?;
            }
            Ok(())
        })
    }
}
