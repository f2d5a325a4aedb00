//! One step of a GRU. The gates are reset, update and candidate; the state is the output.

use super::gate::{Gate, add, add_products, parts, parts_mut, update, update_with};
use super::steps::{Back, Cell, Weight, Widths};
use crate::Result;
use crate::linalg::Prepacked;

/// The trace ends in what the reset gate multiplies, if that is a product. The slopes end in the reset gate
/// times the candidate's slope, if it resets after the product, and else times the previous output.
pub(super) const WIDTHS: Widths = Widths { gates: 3, state: 1, trace: 5, slopes: 5 };

pub(super) struct GruCell<'a, T: Weight> {
    pub size: usize,
    /// Whether the reset gate multiplies the recurrent product, as in the layers, or its operand, as in `gruCell`.
    pub resets_product: bool,
    /// The weights of the first two gates, and the candidate's. Transposed, for the gradient.
    pub recurrent: [Prepacked<T>; 2],
    pub bias: &'a [T],
    pub recurrent_bias: Option<&'a [T]>,
}

/// Calls `body` with the state, the scratch and the step of each sequence that has not ended.
fn each<T, S>(
    n: usize,
    states: &mut [T],
    scratch: &mut [T],
    steps: &mut [Option<S>],
    body: impl Fn(&mut [T], &mut [T], &mut S),
) {
    for ((state, scratch), step) in states.chunks_mut(n).zip(scratch.chunks_mut(3 * n)).zip(steps) {
        if let Some(step) = step {
            body(state, scratch, step);
        }
    }
}

impl<T: Weight> Cell<T> for GruCell<'_, T> {
    fn forward(&self, states: &mut [T], scratch: &mut [T], traces: &mut [Option<&mut [T]>]) -> Result<()> {
        let (n, rows) = (self.size, traces.len());
        match self.recurrent_bias {
            Some(bias) => scratch.chunks_mut(3 * n).for_each(|sums| sums.copy_from_slice(bias)),
            None => scratch.fill(T::ZERO),
        }
        self.recurrent[0].add_product(rows, (states, n), (scratch, 3 * n));
        each(n, states, scratch, traces, |state, sums, trace| {
            update_with(&mut sums[..2 * n], trace, self.bias, |recurrent, input, bias| input + bias + recurrent);
            Gate::Sigmoid.apply(&sums[..2 * n], &mut trace[..2 * n]);
            let [reset, _, _, previous] = parts_mut(trace, n);
            previous.copy_from_slice(state);
            if !self.resets_product {
                update(state, reset, |state, reset| state * reset);
            }
        });
        self.recurrent[1].add_product(rows, (states, n), (&mut scratch[2 * n..], 3 * n));
        each(n, states, scratch, traces, |state, sums, trace| {
            let ([reset, kept, candidate, h, product], sum) = (parts_mut(trace, n), &mut sums[2 * n..]);
            product.copy_from_slice(sum);
            if self.resets_product {
                update(sum, reset, |sum, reset| sum * reset);
            }
            update_with(sum, candidate, &self.bias[2 * n..], |recurrent, input, bias| input + bias + recurrent);
            Gate::Tanh.apply(sum, candidate);
            update_with(h, kept, candidate, |previous, kept, candidate| kept * previous + (T::ONE - kept) * candidate);
            state.copy_from_slice(h);
        });
        Ok(())
    }

    fn backward(&self, flows: &mut [T], scratch: &mut [T], steps: &mut [Option<Back<'_, T>>]) -> Result<()> {
        let (n, rows) = (self.size, steps.len());
        // A row of scratch is the slopes of the first two gates, and that of the candidate's recurrent product.
        scratch.fill(T::ZERO);
        each(n, flows, scratch, steps, |flow, scratch, step| {
            let [reset, kept, candidate] = parts(step.trace, n);
            let [_, by_kept, by_candidate, _, last] = parts_mut(step.slopes, n);
            let [change, _, by_product] = parts_mut(scratch, n);
            update_with(change, step.previous, candidate, |_, previous, candidate| previous - candidate);
            add_products(by_kept, flow, change);
            update_with(by_candidate, flow, kept, |sum, g, kept| sum + g * (T::ONE - kept));
            Gate::Tanh.pass_back(candidate, by_candidate);
            add_products(last, reset, if self.resets_product { by_candidate } else { step.previous });
            by_product.copy_from_slice(if self.resets_product { last } else { by_candidate });
            update(flow, kept, |g, kept| g * kept);
        });
        let mut by_operands = crate::buffer::try_vec(T::ZERO, rows * n)?;
        self.recurrent[1].add_product(rows, (&scratch[2 * n..], 3 * n), (&mut by_operands, n));
        let sequences = flows.chunks_mut(n).zip(scratch.chunks_mut(3 * n)).zip(by_operands.chunks(n));
        for (((flow, scratch), by_operand), step) in sequences.zip(&mut *steps) {
            let Some(step) = step else { continue };
            let [reset, _, _, _, product] = parts(step.trace, n);
            let [by_reset, _, by_candidate] = parts_mut(step.slopes, n);
            if self.resets_product {
                add_products(by_reset, by_candidate, product);
                add(flow, by_operand);
            } else {
                add_products(by_reset, by_operand, step.previous);
                add_products(flow, by_operand, reset);
            }
            Gate::Sigmoid.pass_back(&step.trace[..2 * n], &mut step.slopes[..2 * n]);
            scratch[..2 * n].copy_from_slice(&step.slopes[..2 * n]);
        }
        self.recurrent[0].add_product(rows, (scratch, 3 * n), (flows, n));
        Ok(())
    }
}
