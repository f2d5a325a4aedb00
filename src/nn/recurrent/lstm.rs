//! One step of an LSTM. The gates are input, forget, candidate and output; the state is the output and the memory.

use super::gate::{Gate, add, add_products, number, parts, parts_mut, update, update_with};
use super::steps::{Back, Cell, Weight, Widths};
use crate::Result;
use crate::linalg::Prepacked;

/// What an LSTM does besides its products.
#[derive(Clone, Copy, Debug)]
pub struct Lstm {
    /// The function of the input, forget and output gates.
    pub gates: Gate,
    /// The function of the candidate.
    pub candidate: Gate,
    /// The function of the memory that gives the output.
    pub output: Gate,
    /// The memory's greatest size, or 0 for any.
    pub clip: f64,
}

/// With peepholes, the slopes end in the three terms of their gradient.
pub(super) fn widths(peepholes: bool) -> Widths {
    Widths { gates: 4, state: 2, trace: 6, slopes: if peepholes { 8 } else { 5 } }
}

pub(super) struct LstmCell<'a, T: Weight> {
    pub kind: Lstm,
    pub size: usize,
    /// Transposed, for the gradient.
    pub recurrent: Prepacked<T>,
    pub bias: &'a [T],
    /// For the input, forget and output gates.
    pub peepholes: Option<[&'a [T]; 3]>,
}

impl<T: Weight> LstmCell<'_, T> {
    fn advance(&self, state: &mut [T], sums: &mut [T], trace: &mut [T]) {
        let (n, kind) = (self.size, self.kind);
        update_with(sums, trace, self.bias, |recurrent, input, bias| input + bias + recurrent);
        let [input_sum, forget_sum, candidate_sum, output_sum] = parts_mut(sums, n);
        let [input, forget, candidate, output, h, memory] = parts_mut(trace, n);
        let previous = &state[n..];
        if let Some([to_input, to_forget, _]) = self.peepholes {
            add_products(input_sum, previous, to_input);
            add_products(forget_sum, previous, to_forget);
        }
        kind.gates.apply(input_sum, input);
        kind.gates.apply(forget_sum, forget);
        kind.candidate.apply(candidate_sum, candidate);
        update_with(memory, forget, previous, |_, forget, previous| forget * previous);
        add_products(memory, input, candidate);
        if kind.clip > 0.0 {
            let clip: T = number(kind.clip);
            memory.iter_mut().for_each(|value| *value = value.larger(-clip).smaller(clip));
        }
        if let Some([.., to_output]) = self.peepholes {
            add_products(output_sum, memory, to_output);
        }
        kind.gates.apply(output_sum, output);
        kind.output.apply(memory, h);
        update(h, output, |shown, output| shown * output);
        state.copy_from_slice(&trace[4 * n..]);
    }

    fn go_back(&self, flow: &mut [T], scratch: &mut [T], step: &mut Back<'_, T>) {
        let (n, kind) = (self.size, self.kind);
        let [input, forget, candidate, output, _, memory] = parts(step.trace, n);
        let (slopes, rest) = step.slopes.split_at_mut(4 * n);
        let [by_input, by_forget, by_candidate, by_output] = parts_mut(slopes, n);
        let ([by_h, by_memory], [shown], previous) = (parts_mut(flow, n), parts_mut(scratch, n), &step.previous[n..]);
        kind.output.apply(memory, shown);
        add_products(by_output, by_h, shown);
        kind.gates.pass_back(output, by_output);
        update(by_h, output, |g, output| g * output);
        kind.output.pass_back(shown, by_h);
        add(by_memory, by_h);
        by_h.fill(T::ZERO);
        if let Some([.., to_output]) = self.peepholes {
            add_products(by_memory, by_output, to_output);
        }
        if kind.clip > 0.0 {
            let clip: T = number(kind.clip);
            update(by_memory, memory, |g, memory| if memory.larger(-memory) >= clip { T::ZERO } else { g });
        }
        for (slope, factor, gate, value) in [
            (&mut *by_input, candidate, kind.gates, input),
            (&mut *by_forget, previous, kind.gates, forget),
            (&mut *by_candidate, input, kind.candidate, candidate),
        ] {
            add_products(slope, by_memory, factor);
            gate.pass_back(value, slope);
        }
        update(by_memory, forget, |g, forget| g * forget);
        if let Some([to_input, to_forget, _]) = self.peepholes {
            add_products(by_memory, by_input, to_input);
            add_products(by_memory, by_forget, to_forget);
            let [_, input_term, forget_term, output_term] = parts_mut(rest, n);
            add_products(input_term, by_input, previous);
            add_products(forget_term, by_forget, previous);
            add_products(output_term, by_output, memory);
        }
        scratch.copy_from_slice(slopes);
    }
}

impl<T: Weight> Cell<T> for LstmCell<'_, T> {
    fn forward(&self, states: &mut [T], scratch: &mut [T], traces: &mut [Option<&mut [T]>]) -> Result<()> {
        let n = self.size;
        scratch.fill(T::ZERO);
        self.recurrent.add_product(traces.len(), (states, 2 * n), (scratch, 4 * n));
        for ((state, sums), trace) in states.chunks_mut(2 * n).zip(scratch.chunks_mut(4 * n)).zip(traces) {
            if let Some(trace) = trace {
                self.advance(state, sums, trace);
            }
        }
        Ok(())
    }

    fn backward(&self, flows: &mut [T], scratch: &mut [T], steps: &mut [Option<Back<'_, T>>]) -> Result<()> {
        let n = self.size;
        for ((flow, scratch), step) in flows.chunks_mut(2 * n).zip(scratch.chunks_mut(4 * n)).zip(&mut *steps) {
            match step {
                Some(step) => self.go_back(flow, scratch, step),
                None => scratch.fill(T::ZERO),
            }
        }
        self.recurrent.add_product(steps.len(), (scratch, 4 * n), (flows, 2 * n));
        Ok(())
    }
}
