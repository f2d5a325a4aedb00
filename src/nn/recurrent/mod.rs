//! LSTM and GRU layers: layouts, directions and shapes, over [`layer`].

pub mod cells;
mod gate;
mod gru;
mod layer;
mod lstm;
mod steps;

pub use gate::Gate;
pub use layer::Kind;
pub use lstm::Lstm;

use crate::layout::Index;
use crate::ops::{self, BinaryOp, arrange};
use crate::{Array, DType, Order, Result};
use layer::{Arriving, Gradients, Layer, joined, stretch};
use steps::Course;

/// The order of the axes of a batch of sequences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axes {
    /// `[times, sequences, features]`
    TimeFirst,
    /// `[sequences, times, features]`
    BatchFirst,
    /// `[sequences, features, times]`
    TimeLast,
}

impl Axes {
    /// Where the sequences, the times and the features lie. Each order is its own inverse.
    fn order(self) -> [usize; 3] {
        match self {
            Self::TimeFirst => [1, 0, 2],
            Self::BatchFirst => [0, 1, 2],
            Self::TimeLast => [0, 2, 1],
        }
    }

    fn exchange(self, x: &Array) -> Result<Array> {
        x.view(x.permute(&self.order().map(|axis| axis as i64))?)
    }
}

/// Which way a layer runs, and what becomes of the outputs if it runs both ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Directions {
    Forward,
    Backward,
    Summed,
    Joined,
    /// `[times, 2, sequences, size]`
    Stacked,
}

/// What a layer is given, or something for each of those. A layer that runs both ways has a first axis of 2 on all
/// but `x` and `lengths`.
#[derive(Clone, Copy)]
pub struct Operands<T> {
    /// The sequences.
    pub x: T,
    /// `[features, gates * size]`
    pub weights: T,
    /// `[size, gates * size]`
    pub recurrent: T,
    /// `[gates * size]`
    pub bias: Option<T>,
    /// `[3 * size]`: an LSTM's peepholes, or a GRU's recurrent bias.
    pub extra: Option<T>,
    /// `[sequences, size]`: the output before the first step, and an LSTM's memory.
    pub initial: [Option<T>; 2],
    /// `[sequences]`
    pub lengths: Option<T>,
}

/// What a layer gives.
pub struct Outputs<T> {
    /// The output at every time.
    pub sequence: T,
    /// The last output, and an LSTM's last memory.
    pub last: Vec<T>,
}

/// A recurrent layer without its weights.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Recurrence {
    pub kind: Kind,
    pub axes: Axes,
    pub directions: Directions,
}

/// Refuses a shape that is not `wanted`, whose axes are `meaning`. A negative size matches any.
fn expect(what: &str, shape: Option<&[i64]>, wanted: &[i64], meaning: &str) -> Result<()> {
    let Some(shape) = shape else { return Ok(()) };
    let fits = shape.len() == wanted.len() && shape.iter().zip(wanted).all(|(&a, &b)| a == b || a < 0 || b < 0);
    ensure!(fits, Shape, "the shape of {what} is {shape:?}, and must be {wanted:?}: [{meaning}].");
    Ok(())
}

fn times(count: i64, size: i64) -> i64 {
    if size < 0 { size } else { size.saturating_mul(count) }
}

fn sizes(x: &Array) -> Vec<i64> {
    x.shape().iter().map(|&size| size as i64).collect()
}

fn working_type(dtype: DType) -> DType {
    with_float!(dtype, T => <T as crate::Element>::DTYPE)
}

impl<T> Operands<T> {
    fn map<'a, U>(&'a self, f: impl Fn(&'a T) -> U) -> Operands<U> {
        let optional = |part: &'a Option<T>| part.as_ref().map(&f);
        Operands {
            x: f(&self.x),
            weights: f(&self.weights),
            recurrent: f(&self.recurrent),
            bias: optional(&self.bias),
            extra: optional(&self.extra),
            initial: self.initial.each_ref().map(optional),
            lengths: optional(&self.lengths),
        }
    }
}

impl Recurrence {
    fn is_two_way(&self) -> bool {
        !matches!(self.directions, Directions::Forward | Directions::Backward)
    }

    /// The shapes of the outputs, in which a negative size is one that is not known yet.
    pub fn shapes(&self, given: &Operands<&[i64]>) -> Result<Outputs<Vec<i64>>> {
        let order = self.axes.order();
        let names = order.map(|axis| ["batch", "time", "features"][axis]).join(", ");
        ensure!(given.x.len() == 3, Shape, "the shape of the input is {:?}, and must be [{names}].", given.x);
        let [sequences, steps, features] = order.map(|axis| given.x[axis]);
        let (lead, both): (&[i64], _) = if self.is_two_way() { (&[2], "direction, ") } else { (&[], "") };
        let widths = self.kind.widths(false);
        let gates = format!("{} * units", widths.gates);
        ensure!(
            given.recurrent.len() == lead.len() + 2 && given.recurrent[lead.len()] != 0,
            Shape,
            "the shape of the recurrent weights is {:?}, and must be [{both}units, {gates}], with at least one unit.",
            given.recurrent
        );
        let size = given.recurrent[lead.len()];
        let width = times(widths.gates as i64, size);
        let check = |what, shape, wanted: &[i64], meaning: &str| {
            expect(what, shape, &[lead, wanted].concat(), &format!("{both}{meaning}"))
        };
        check("the recurrent weights", Some(given.recurrent), &[size, width], &format!("units, {gates}"))?;
        let meaning = format!("features, {gates}], for an input of [{names}");
        check("the weights", Some(given.weights), &[features, width], &meaning)?;
        check("the bias", given.bias, &[width], &gates)?;
        let extra = if widths.state == 2 { "the peephole weights" } else { "the recurrent bias" };
        check(extra, given.extra, &[times(3, size)], "3 * units")?;
        check("the first output", given.initial[0], &[sequences, size], "batch, units")?;
        check("the first cell state", given.initial[1], &[sequences, size], "batch, units")?;
        expect("the lengths", given.lengths, &[sequences], "batch")?;
        let sequence = match self.directions {
            Directions::Stacked => {
                ensure!(
                    self.axes == Axes::TimeFirst,
                    Argument,
                    "BIDIR_EXTRA_DIM needs time first. Use the format T2NS."
                );
                vec![steps, 2, sequences, size]
            }
            Directions::Joined => order.map(|axis| [sequences, steps, times(2, size)][axis]).to_vec(),
            _ => order.map(|axis| [sequences, steps, size][axis]).to_vec(),
        };
        Ok(Outputs { sequence, last: vec![[lead, &[sequences, size]].concat(); widths.state] })
    }

    /// The input as `[sequences, times, features]`, and the lengths, after checking all the operands.
    fn prepare(&self, given: &Operands<&Array>, work: DType) -> Result<(Array, Option<Vec<usize>>)> {
        self.shapes(&given.map(|x| sizes(x)).map(Vec::as_slice))?;
        let x = self.axes.exchange(given.x)?.dense(work, Order::C)?;
        let checked = |length: i64| {
            let most = x.shape()[1];
            ensure!((0..=most as i64).contains(&length), Argument, "a sequence's length is {length}. Use 0 to {most}.");
            Ok(length as usize)
        };
        let lengths = given.lengths.map(|lengths| arrange::index_values(lengths)?.into_iter().map(checked).collect());
        let lengths = lengths.transpose()?;
        Ok((x, lengths))
    }

    /// One direction's part of an array that has an axis for them if there are two.
    fn part(&self, x: &Array, direction: usize) -> Result<Array> {
        if self.is_two_way() { x.view(x.select_along(0, Index::Point(direction as i64))?) } else { Ok(x.clone()) }
    }

    fn whole(&self, parts: &[Array], dtype: DType) -> Result<Array> {
        if self.is_two_way() { arrange::stack(parts, 0, dtype) } else { parts[0].dense(dtype, Order::C) }
    }

    /// One direction's outputs and memories side by side, with zeros for those that are absent.
    fn state(&self, parts: [Option<&Array>; 2], direction: usize, x: &Array, size: usize) -> Result<Array> {
        let count = self.kind.widths(false).state;
        let state = Array::zeros(x.dtype(), &[x.shape()[0], count * size], Order::C)?;
        for (at, part) in parts.into_iter().enumerate().filter_map(|(at, part)| Some((at, part?))) {
            stretch(&state, size, at, 1)?.assign(&self.part(part, direction)?)?;
        }
        Ok(state)
    }

    fn layers<'a>(
        &self,
        given: &Operands<&Array>,
        work: DType,
        lengths: Option<&'a [usize]>,
    ) -> Result<Vec<Layer<'a>>> {
        let courses: &[Course] = match self.directions {
            Directions::Forward => &[Course::Forward],
            Directions::Backward => &[Course::FromEnd],
            _ => &[Course::Forward, Course::FromLength],
        };
        let layer = |(direction, &course)| {
            let part = |x: &Array| self.part(x, direction)?.cast(work);
            let (bias, extra) = (given.bias.map(part).transpose()?, given.extra.map(part).transpose()?);
            let (input, recurrent) = (part(given.weights)?, part(given.recurrent)?);
            Ok(Layer { kind: self.kind, input, recurrent, bias, extra, course, lengths })
        };
        courses.iter().enumerate().map(layer).collect()
    }

    /// The outputs, as `dtype`, and for each direction the trace that the gradient needs.
    pub fn forward(&self, given: &Operands<&Array>, dtype: DType) -> Result<(Outputs<Array>, Vec<Array>)> {
        let (work, widths) = (working_type(dtype), self.kind.widths(false));
        let (x, lengths) = self.prepare(given, work)?;
        let layers = self.layers(given, work, lengths.as_deref())?;
        let (size, mut traces, mut states) = (layers[0].size(), Vec::new(), Vec::new());
        for (direction, layer) in layers.iter().enumerate() {
            let [trace, state] = layer.forward(&x, &self.state(given.initial, direction, &x, size)?)?;
            traces.push(trace);
            states.push(state);
        }
        let each = |arrays: &[Array], at| arrays.iter().map(|x| stretch(x, size, at, 1)).collect::<Result<Vec<_>>>();
        let outputs = each(&traces, widths.gates)?;
        let sequence = match self.directions {
            Directions::Summed => self.axes.exchange(&ops::binary(BinaryOp::Add, &outputs[0], &outputs[1], work)?)?,
            Directions::Joined => self.axes.exchange(&joined(&[&outputs[0], &outputs[1]])?)?,
            Directions::Stacked => {
                arrange::stack(&[self.axes.exchange(&outputs[0])?, self.axes.exchange(&outputs[1])?], 1, dtype)?
            }
            _ => self.axes.exchange(&outputs[0])?,
        };
        let last = (0..widths.state).map(|at| self.whole(&each(&states, at)?, dtype)).collect::<Result<_>>()?;
        Ok((Outputs { sequence: sequence.dense(dtype, Order::C)?, last }, traces))
    }

    /// The gradients for the operands, given those for the outputs that have any. That for `x` costs a product.
    pub fn backward(
        &self,
        given: &Operands<&Array>,
        traces: &[Array],
        arriving: &Outputs<Option<&Array>>,
        wants_x: bool,
    ) -> Result<Operands<Option<Array>>> {
        let work = traces[0].dtype();
        let (x, lengths) = self.prepare(given, work)?;
        let layers = self.layers(given, work, lengths.as_deref())?;
        let size = layers[0].size();
        let go_back = |(direction, (layer, trace)): (usize, (&Layer<'_>, &Array))| {
            let own = |all: &Array| match self.directions {
                Directions::Stacked => {
                    self.axes.exchange(&all.view(all.select_along(1, Index::Point(direction as i64))?)?)
                }
                Directions::Joined => stretch(&self.axes.exchange(all)?, size, direction, 1),
                _ => self.axes.exchange(all),
            };
            let last = self.state([0, 1].map(|at| arriving.last.get(at).copied().flatten()), direction, &x, size)?;
            let arriving = Arriving { outputs: arriving.sequence.map(own).transpose()?, gates: None, last };
            layer.backward(&x, &self.state(given.initial, direction, &x, size)?, trace, arriving, wants_x)
        };
        let parts = layers.iter().zip(traces).enumerate().map(go_back).collect::<Result<Vec<_>>>()?;
        let gathered = |pick: &dyn Fn(&Gradients) -> Result<Array>| {
            self.whole(&parts.iter().map(pick).collect::<Result<Vec<_>>>()?, work).map(Some)
        };
        let by_x = match &parts.iter().filter_map(|part| part.x.as_ref()).collect::<Vec<_>>()[..] {
            [one] => Some(self.axes.exchange(one)?),
            [one, other] => Some(self.axes.exchange(&ops::binary(BinaryOp::Add, *one, *other, work)?)?),
            _ => None,
        };
        let extras: Option<Vec<_>> = parts.iter().map(|part| part.extra.clone()).collect();
        let initial =
            |at: usize| given.initial[at].map(|_| gathered(&|part| stretch(&part.initial, size, at, 1))).transpose();
        Ok(Operands {
            x: by_x,
            weights: gathered(&|part| Ok(part.input.clone()))?,
            recurrent: gathered(&|part| Ok(part.recurrent.clone()))?,
            bias: Some(gathered(&|part| Ok(part.bias.clone()))?),
            extra: extras.map(|extras| self.whole(&extras, work).map(Some)).transpose()?,
            initial: [initial(0)?, initial(1)?],
            lengths: None,
        })
    }
}
