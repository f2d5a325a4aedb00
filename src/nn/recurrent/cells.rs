//! ND4J's single steps, which give their gates too and keep all their weights in one matrix: layers of one time.

use super::layer::{Arriving, Gradients, Kind, Layer, joined, stretch};
use super::steps::Course;
use super::{Gate, Lstm, expect, sizes, times, working_type};
use crate::ops::{self, BinaryOp, UnaryOp, arrange};
use crate::{Array, DType, Order, Result};

/// The shape of each of a cell's results, and the rows of its weights. A negative size is not known yet.
fn step_shape(x: &[i64], output: &[i64]) -> Result<([i64; 2], i64)> {
    expect("the input", Some(x), &[-1, -1], "batch, features")?;
    expect("the last output", Some(output), &[x[0], -1], "batch, units")?;
    ensure!(output[1] != 0, Shape, "the last output has no units. Give it at least one column.");
    Ok(([x[0].max(output[0]), output[1]], if x[1].min(output[1]) < 0 { -1 } else { x[1].saturating_add(output[1]) }))
}

/// One step that has been run.
struct Ran {
    layer: Layer<'static>,
    x: Array,
    initial: Array,
    trace: Array,
}

impl Ran {
    fn new(kind: Kind, x: &Array, initial: Array, weights: &Array, bias: Array, extra: Option<Array>) -> Result<Self> {
        let (batch, features) = (x.shape()[0], x.shape()[1]);
        let rows = |first: usize, end: usize| weights.view(weights.narrow(0, first as i64, (end - first) as i64)?);
        let (input, recurrent) = (rows(0, features)?, rows(features, weights.shape()[0])?);
        let layer = Layer { kind, input, recurrent, bias: Some(bias), extra, course: Course::Forward, lengths: None };
        let x = x.dense(weights.dtype(), Order::C)?.reshaped(&[batch, 1, features], Order::C)?;
        let [trace, _] = layer.forward(&x, &initial)?;
        Ok(Self { layer, x, initial, trace })
    }

    /// A stretch of the trace, as `[batch, units]`.
    fn part(&self, at: usize) -> Result<Array> {
        stretch(&self.trace, self.layer.size(), at, 1)?.reshaped(&[self.x.shape()[0], self.layer.size()], Order::C)
    }

    /// The gradients side by side, with zeros for those that are absent.
    fn gathered(&self, parts: &[Option<&Array>]) -> Result<Array> {
        let size = self.layer.size();
        let all = Array::zeros(self.x.dtype(), &[self.x.shape()[0], parts.len() * size], Order::C)?;
        for (at, part) in parts.iter().enumerate() {
            part.map_or(Ok(()), |part| stretch(&all, size, at, 1)?.assign(part))?;
        }
        Ok(all)
    }

    /// The gradients, with those for `x` and for all the weights first.
    fn go_back(&self, gates: &[Option<&Array>], state: &[Option<&Array>]) -> Result<(Array, Array, Gradients)> {
        let (shape, gates) = (self.x.shape(), self.gathered(gates)?);
        let gates = Some(gates.reshaped(&[shape[0], 1, gates.shape()[1]], Order::C)?);
        let arriving = Arriving { outputs: None, gates, last: self.gathered(state)? };
        let mut all = self.layer.backward(&self.x, &self.initial, &self.trace, arriving, true)?;
        let x = all.x.take().expect("it was asked for").reshaped(&[shape[0], shape[2]], Order::C)?;
        Ok((x, arrange::concat(&[&all.input, &all.recurrent], 0, self.x.dtype(), Order::C)?, all))
    }
}

/// A GRU's step. The operands are the input, the last output, the weights of the reset and update gates and of the
/// candidate, and their biases. The results are those three gates and the output.
pub struct GruStep;

impl GruStep {
    /// The shape of each result.
    pub fn shape([x, output, gates, candidate, gate_bias, candidate_bias]: [&[i64]; 6]) -> Result<Vec<i64>> {
        let (shape @ [_, size], rows) = step_shape(x, output)?;
        expect("the gates' weights", Some(gates), &[rows, times(2, size)], "features + units, 2 * units")?;
        expect("the candidate's weights", Some(candidate), &[rows, size], "features + units, units")?;
        expect("the gates' bias", Some(gate_bias), &[times(2, size)], "2 * units")?;
        expect("the candidate's bias", Some(candidate_bias), &[size], "units")?;
        Ok(shape.to_vec())
    }

    fn run(given: [&Array; 6], dtype: DType) -> Result<Ran> {
        Self::shape(given.map(sizes).each_ref().map(Vec::as_slice))?;
        let join = |parts: &[&Array]| arrange::concat(parts, -1, working_type(dtype), Order::C);
        let kind = Kind::Gru { resets_product: false };
        Ran::new(kind, given[0], join(&given[1..2])?, &join(&given[2..4])?, join(&given[4..])?, None)
    }

    /// The results, as `dtype`.
    pub fn forward(given: [&Array; 6], dtype: DType) -> Result<Vec<Array>> {
        let ran = Self::run(given, dtype)?;
        (0..4).map(|at| ran.part(at)?.copy_as(dtype, Order::C)).collect()
    }

    /// The gradient for each operand.
    pub fn backward(given: [&Array; 6], dtype: DType, arriving: &[Option<&Array>]) -> Result<Vec<Array>> {
        let ran = Self::run(given, dtype)?;
        let (x, weights, Gradients { bias, initial, .. }) = ran.go_back(&arriving[..3], &arriving[3..4])?;
        let part = |whole, first, count| stretch(whole, ran.layer.size(), first, count);
        Ok(vec![x, initial, part(&weights, 0, 2)?, part(&weights, 2, 1)?, part(&bias, 0, 2)?, part(&bias, 2, 1)?])
    }
}

/// An LSTM's step, whose weights are in the order input, candidate, forget, output. The operands are the input, the
/// last memory, the last output, the weights and the bias, and any peepholes. The results are the input gate, the
/// memory, the forget and output gates, the candidate, the memory's tanh and the output.
#[derive(Clone, Copy)]
pub struct LstmStep {
    /// Added to the forget gate's bias.
    pub forget_bias: f64,
    /// As in [`Lstm`].
    pub clip: f64,
}

/// With the forget gate's stretch and the candidate's exchanged, in a new array.
fn exchanged(x: &Array, size: usize) -> Result<Array> {
    let part = |at| stretch(x, size, at, 1);
    joined(&[&part(0)?, &part(2)?, &part(1)?, &part(3)?])
}

impl LstmStep {
    /// The shape of each result.
    pub fn shape([x, memory, output, weights, bias]: [&[i64]; 5], peepholes: &[&[i64]]) -> Result<Vec<i64>> {
        let (shape @ [_, size], rows) = step_shape(x, output)?;
        expect("the last cell state", Some(memory), &shape, "batch, units")?;
        expect("the weights", Some(weights), &[rows, times(4, size)], "features + units, 4 * units")?;
        expect("the bias", Some(bias), &[times(4, size)], "4 * units")?;
        ensure!(matches!(peepholes.len(), 0 | 3), Argument, "some peephole weights are missing. Give all three.");
        peepholes.iter().try_for_each(|&part| expect("a gate's peephole weights", Some(part), &[size], "units"))?;
        Ok(shape.to_vec())
    }

    fn run(self, given: [&Array; 5], peepholes: &[&Array], dtype: DType) -> Result<Ran> {
        let holes: Vec<_> = peepholes.iter().map(|part| sizes(part)).collect();
        Self::shape(
            given.map(sizes).each_ref().map(Vec::as_slice),
            &holes.iter().map(Vec::as_slice).collect::<Vec<_>>(),
        )?;
        let ([x, memory, output, weights, bias], work) = (given, working_type(dtype));
        let (size, join) = (output.shape()[1], |parts: &[&Array]| arrange::concat(parts, -1, work, Order::C));
        let bias = exchanged(&bias.cast(work)?, size)?;
        let forget = stretch(&bias, size, 1, 1)?;
        forget.assign(&ops::binary(BinaryOp::Add, &forget, self.forget_bias, work)?)?;
        let kind =
            Kind::Lstm(Lstm { gates: Gate::Sigmoid, candidate: Gate::Tanh, output: Gate::Tanh, clip: self.clip });
        let extra = (!peepholes.is_empty()).then(|| join(peepholes)).transpose()?;
        Ran::new(kind, x, join(&[output, memory])?, &exchanged(&weights.cast(work)?, size)?, bias, extra)
    }

    /// The results, as `dtype`.
    pub fn forward(self, given: [&Array; 5], peepholes: &[&Array], dtype: DType) -> Result<Vec<Array>> {
        let ran = self.run(given, peepholes, dtype)?;
        let part = |at| ran.part(at)?.copy_as(dtype, Order::C);
        let shown = ops::unary(UnaryOp::Tanh, &ran.part(5)?, ran.x.dtype())?.dense(dtype, Order::C)?;
        Ok(vec![part(0)?, part(5)?, part(1)?, part(3)?, part(2)?, shown, part(4)?])
    }

    /// The gradient for each operand, the peepholes last.
    pub fn backward(
        self,
        given: [&Array; 5],
        peepholes: &[&Array],
        dtype: DType,
        arriving: &[Option<&Array>],
    ) -> Result<Vec<Array>> {
        let ran = self.run(given, peepholes, dtype)?;
        let (size, work) = (ran.layer.size(), ran.x.dtype());
        let cosh = ops::unary(UnaryOp::Cosh, &ran.part(5)?, work)?;
        let through_tanh = ops::binary(
            BinaryOp::Div,
            &ran.gathered(&arriving[5..6])?,
            &ops::unary(UnaryOp::Square, &cosh, work)?,
            work,
        )?;
        let memory = ops::binary(BinaryOp::Add, &ran.gathered(&arriving[1..2])?, &through_tanh, work)?;
        let (x, weights, all) = ran.go_back(&[0, 2, 4, 3].map(|at| arriving[at]), &[arriving[6], Some(&memory)])?;
        let part = |whole, at| stretch(whole, size, at, 1);
        let own = [
            Ok(x),
            part(&all.initial, 1),
            part(&all.initial, 0),
            exchanged(&weights, size),
            exchanged(&all.bias, size),
        ];
        own.into_iter().chain(all.extra.iter().flat_map(|extra| (0..3).map(move |at| part(extra, at)))).collect()
    }
}
