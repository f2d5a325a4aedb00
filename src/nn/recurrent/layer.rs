//! A recurrent layer in one direction, on arrays of `[sequences, times, features]` in the type that it computes in.
//!
//! Only the recurrent product runs step by step. The input's share of the gates, and the weights' gradients, are
//! one product each over all the steps.

use super::gate::parts;
use super::gru::{self, GruCell};
use super::lstm::{self, Lstm, LstmCell};
use super::steps::{Cell, Course, Steps, Weight, Widths};
use crate::layout::AxisSet;
use crate::linalg::Multiplication;
use crate::linalg::Prepacked;
use crate::ops::{ReduceOp, Reduction, arrange};
use crate::{Array, Order, Result};

/// The cell that a layer repeats.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// Four gates, with an output and a memory as its state.
    Lstm(Lstm),
    /// Three gates, with an output as its state.
    Gru {
        /// Whether the reset gate multiplies the recurrent product, as in the layers, or its operand, as in `gruCell`.
        resets_product: bool,
    },
}

impl Kind {
    pub(super) fn widths(self, has_extra: bool) -> Widths {
        if let Self::Lstm(_) = self { lstm::widths(has_extra) } else { gru::WIDTHS }
    }
}

pub(super) struct Layer<'a> {
    pub kind: Kind,
    /// `[features, gates * size]`
    pub input: Array,
    /// `[size, gates * size]`
    pub recurrent: Array,
    pub bias: Option<Array>,
    /// An LSTM's peepholes, or a GRU's recurrent bias.
    pub extra: Option<Array>,
    pub course: Course,
    pub lengths: Option<&'a [usize]>,
}

/// The gradients of what a layer is given.
pub(super) struct Gradients {
    pub x: Option<Array>,
    pub input: Array,
    pub recurrent: Array,
    pub bias: Array,
    pub extra: Option<Array>,
    pub initial: Array,
}

/// The loss's gradients for what a layer gives.
pub(super) struct Arriving {
    pub outputs: Option<Array>,
    pub gates: Option<Array>,
    pub last: Array,
}

/// `count` stretches of `size` along the last axis, from the stretch `first`.
pub(super) fn stretch(x: &Array, size: usize, first: usize, count: usize) -> Result<Array> {
    x.view(x.narrow(-1, (first * size) as i64, (count * size) as i64)?)
}

/// The parts side by side along the last axis, in a new array.
pub(super) fn joined(parts: &[&Array]) -> Result<Array> {
    arrange::concat(parts, -1, parts[0].dtype(), Order::C)
}

/// A row for each step of each sequence.
fn rows(x: &Array) -> Result<Array> {
    x.reshaped(&[x.shape()[0] * x.shape()[1], x.shape()[2]], Order::C)
}

fn column_sums(x: &Array) -> Result<Array> {
    Reduction::new(ReduceOp::Sum, AxisSet::resolve(&[0], 2)?, false, x.dtype()).of(x)
}

fn product(a: &Array, b: &Array) -> Result<Array> {
    Multiplication::default().of(a, b, a.dtype(), Some(Order::C))
}

impl Layer<'_> {
    pub fn size(&self) -> usize {
        self.recurrent.shape()[0]
    }

    fn steps(&self, x: &Array) -> Steps<'_> {
        let widths = self.kind.widths(self.extra.is_some());
        Steps { size: self.size(), times: x.shape()[1], widths, course: self.course, lengths: self.lengths }
    }

    fn with_cell<T: Weight>(&self, is_backward: bool, body: &mut dyn FnMut(&dyn Cell<T>) -> Result<()>) -> Result<()> {
        let size = self.size();
        let bias =
            self.bias.clone().map_or_else(|| Array::zeros(T::DTYPE, &self.recurrent.shape()[1..], Order::C), Ok)?;
        let (bias, extra) = (bias.values::<T>()?, self.extra.as_ref().map(Array::values::<T>).transpose()?);
        let (bias, extra) = (&*bias, extra.as_deref());
        let prepared = |first, count| {
            let part = stretch(&self.recurrent, size, first, count)?;
            Prepacked::new(&if is_backward { part.transposed() } else { part })
        };
        match self.kind {
            Kind::Lstm(kind) => {
                let peepholes = extra.map(|all| parts(all, size));
                body(&LstmCell { kind, size, recurrent: prepared(0, 4)?, bias, peepholes })
            }
            Kind::Gru { resets_product } => {
                let recurrent = [prepared(0, 2)?, prepared(2, 1)?];
                body(&GruCell { size, resets_product, recurrent, bias, recurrent_bias: extra })
            }
        }
    }

    /// The trace of every step, whose stretches are the gates and then the state, and the last states.
    pub fn forward(&self, x: &Array, initial: &Array) -> Result<[Array; 2]> {
        let (steps, dtype) = (self.steps(x), x.dtype());
        let mut trace =
            Array::unfilled(dtype, &[x.shape()[0], steps.times, steps.widths.trace * steps.size], Order::C)?;
        let gates = stretch(&rows(&trace)?, steps.size, 0, steps.widths.gates)?;
        Multiplication::default().store(&rows(x)?, &self.input, &gates, 1.0, 0.0)?;
        drop(gates);
        let mut last = initial.copy_as(dtype, Order::C)?;
        with_float!(dtype, T => self.with_cell::<T>(false, &mut |cell| steps.forward(cell, last.storage_mut(), trace.storage_mut())))?;
        Ok([trace, last])
    }

    pub fn backward(
        &self,
        x: &Array,
        initial: &Array,
        trace: &Array,
        arriving: Arriving,
        wants_x: bool,
    ) -> Result<Gradients> {
        let (steps, dtype, size) = (self.steps(x), x.dtype(), self.size());
        let Widths { gates, slopes: width, .. } = steps.widths;
        let mut slopes = Array::zeros(dtype, &[x.shape()[0], steps.times, width * size], Order::C)?;
        if let Some(given) = arriving.gates {
            stretch(&slopes, size, 0, gates)?.assign(&given)?;
        }
        let mut flows = arriving.last.copy_as(dtype, Order::C)?;
        with_float!(dtype, T => {
            let (initial, trace) = (initial.values::<T>()?, trace.values::<T>()?);
            let outputs = arriving.outputs.as_ref().map(Array::values::<T>).transpose()?;
            self.with_cell::<T>(true, &mut |cell| {
                steps.backward(cell, [&initial, &trace], outputs.as_deref(), flows.storage_mut(), slopes.storage_mut())
            })
        })?;
        let slopes = rows(&slopes)?;
        let part = |first, count| stretch(&slopes, size, first, count);
        let (by_gates, previous) = (part(0, gates)?, part(gates, 1)?.transposed());
        let bias = column_sums(&by_gates)?;
        let (recurrent, extra) = match self.kind {
            Kind::Lstm(_) => {
                (product(&previous, &by_gates)?, self.extra.as_ref().map(|_| column_sums(&part(5, 3)?)).transpose()?)
            }
            Kind::Gru { resets_product } => {
                let (operand, by_product) = if resets_product {
                    (previous.clone(), part(4, 1)?)
                } else {
                    (part(4, 1)?.transposed(), part(2, 1)?)
                };
                let extra =
                    self.extra.as_ref().map(|_| joined(&[&stretch(&bias, size, 0, 2)?, &column_sums(&by_product)?]));
                (joined(&[&product(&previous, &part(0, 2)?)?, &product(&operand, &by_product)?])?, extra.transpose()?)
            }
        };
        let by_x = wants_x.then(|| product(&by_gates, &self.input.transposed())?.reshaped(x.shape(), Order::C));
        let input = product(&rows(x)?.transposed(), &by_gates)?;
        Ok(Gradients { x: by_x.transpose()?, input, recurrent, bias, extra, initial: flows })
    }
}
