//! Recurrent layers and their single steps. `NDRNN` and `SDRNN` unpack ND4J's classes of weights and settings for them.

use super::op::{Held, SAVES_OPERANDS, Step};
use super::sizes::Sizes;
use crate::nn::recurrent::cells::{GruStep, LstmStep};
use crate::nn::recurrent::{Axes, Directions, Gate, Kind, Lstm, Operands, Outputs, Recurrence};
use crate::rules::nd4j::float_type;
use crate::{Array, DType, Result};

table! {
    /// The axes of a batch of sequences.
    #[allow(missing_docs)]
    pub enum LSTMDataFormat { Tns, Nts, Nst, T2ns, }
}

table! {
    /// Which way a layer runs.
    #[allow(missing_docs)]
    pub enum LSTMDirectionMode { Fwd, Bwd, BidirSum, BidirConcat, BidirExtraDim, }
}

table! {
    /// A gate's function, in ND4J's spelling.
    #[allow(missing_docs)]
    pub enum LSTMActivations {
        Tanh, Relu, Sigmoid, Affine, LeakyRelu, ThreshholdRelu, ScaledTahn, HardSigmoid, Elu, Softsign, Softplus,
    }
}

ops! {
    recurrent_ops;

    /// Those of an LSTM's outputs, last output and last cell state that are asked for.
    LstmLayer(x, weights, recurrent; bias, peepholes, h, c, lengths) {
        format: LSTMDataFormat, direction: LSTMDirectionMode,
        gate_act: LSTMActivations, cell_act: LSTMActivations, out_act: LSTMActivations, cell_clip: f64,
        gives_sequence: bool, gives_last_h: bool, gives_last_c: bool,
    }
        dtypes Layer::lstm(format, direction, [gate_act, cell_act, out_act], cell_clip, [gives_sequence, gives_last_h, gives_last_c])?.dtypes(*x, *weights),
        shapes Layer::lstm(format, direction, [gate_act, cell_act, out_act], cell_clip, [gives_sequence, gives_last_h, gives_last_c])?
            .shapes(&operands([x, weights, recurrent], [bias, peepholes, h, c, lengths], |it| Ok(*it))?),
        kernels Layer::lstm(format, direction, [gate_act, cell_act, out_act], cell_clip, [gives_sequence, gives_last_h, gives_last_c])?
            .forward(&operands([x, weights, recurrent], [bias, peepholes, h, c, lengths], Ok)?),
        flow SAVES_OPERANDS,
        gradients |step| Layer::lstm(format, direction, [gate_act, cell_act, out_act], cell_clip, [gives_sequence, gives_last_h, gives_last_c])?
            .backward(&operands([x, weights, recurrent], [bias, peepholes, h, c, lengths], Held::value)?, step),
        names [];

    /// A GRU's outputs, and its last one if that is asked for. The reset gate multiplies the recurrent product.
    GruLayer(x, weights, recurrent; bias, recurrent_bias, h, lengths) {
        format: LSTMDataFormat, direction: LSTMDirectionMode, gives_last_h: bool,
    }
        dtypes Layer::gru(format, direction, gives_last_h).dtypes(*x, *weights),
        shapes Layer::gru(format, direction, gives_last_h)
            .shapes(&operands([x, weights, recurrent], [bias, recurrent_bias, h, None, lengths], |it| Ok(*it))?),
        kernels Layer::gru(format, direction, gives_last_h)
            .forward(&operands([x, weights, recurrent], [bias, recurrent_bias, h, None, lengths], Ok)?),
        flow SAVES_OPERANDS,
        gradients |step| Layer::gru(format, direction, gives_last_h)
            .backward(&operands([x, weights, recurrent], [bias, recurrent_bias, h, None, lengths], Held::value)?, step),
        names [];

    /// The reset gate, the update gate, the candidate and the output of one step of a GRU.
    GruCell(x, h, gates, candidate, gate_bias, candidate_bias) {}
        dtypes Ok(vec![float_type([*x, *gates]); 4]),
        shapes Ok(vec![GruStep::shape([x, h, gates, candidate, gate_bias, candidate_bias].map(|it| *it))?; 4]),
        kernels GruStep::forward([x, h, gates, candidate, gate_bias, candidate_bias], float_type([x.dtype(), gates.dtype()])),
        flow SAVES_OPERANDS,
        gradients |step| {
            let given = values(step.operands)?.try_into().expect("the row has matched its operands");
            Ok(GruStep::backward(given, step.results[0].dtype, &arriving(step))?.into_iter().map(Some).collect())
        },
        names [];

    /// The input gate, the cell state, the forget and output gates, the candidate, the cell state's tanh and the output of
    /// one step of an LSTM.
    LstmCell(x, c, h, weights, bias ..peepholes) { forget_bias: f64, cell_clip: f64 }
        dtypes checked_clip(cell_clip).map(|_| vec![float_type([*x, *weights]); 7]),
        shapes Ok(vec![LstmStep::shape([x, c, h, weights, bias].map(|it| *it), peepholes)?; 7]),
        kernels LstmStep { forget_bias, clip: cell_clip }
            .forward([x, c, h, weights, bias], &peepholes.iter().collect::<Vec<_>>(), float_type([x.dtype(), weights.dtype()])),
        flow SAVES_OPERANDS,
        gradients |step| {
            let (given, cell) = (values(step.operands)?, LstmStep { forget_bias, clip: cell_clip });
            let (own, peepholes) = given.split_first_chunk().expect("the row has matched its operands");
            Ok(cell.backward(*own, peepholes, step.results[0].dtype, &arriving(step))?.into_iter().map(Some).collect())
        },
        names [];
}

fn values(operands: &[Held]) -> Result<Vec<&Array>> {
    operands.iter().map(Held::value).collect()
}

fn arriving<'a>(step: &Step<'a>) -> Vec<Option<&'a Array>> {
    step.arriving.iter().map(Option::as_ref).collect()
}

fn checked_clip(clip: f64) -> Result<f64> {
    ensure!(clip >= 0.0, Argument, "the cell state is to be clipped at {clip}. Give a positive size, or 0 for none.");
    Ok(clip)
}

fn operands<T, U>(
    [x, weights, recurrent]: [T; 3],
    optional: [Option<T>; 5],
    read: impl Fn(T) -> Result<U>,
) -> Result<Operands<U>> {
    let [bias, extra, h, c, lengths] = optional.map(|operand| operand.map(&read).transpose());
    let (x, weights, recurrent) = (read(x)?, read(weights)?, read(recurrent)?);
    Ok(Operands { x, weights, recurrent, bias: bias?, extra: extra?, initial: [h?, c?], lengths: lengths? })
}

/// A layer, and which of its sequence, last output and last cell state are results.
struct Layer(Recurrence, [bool; 3]);

impl Layer {
    fn new(kind: Kind, format: LSTMDataFormat, direction: LSTMDirectionMode, gives: [bool; 3]) -> Self {
        use Directions::{Backward, Forward, Joined, Stacked, Summed};
        let axes = [Axes::TimeFirst, Axes::BatchFirst, Axes::TimeLast, Axes::TimeFirst][format as usize];
        Self(
            Recurrence { kind, axes, directions: [Forward, Backward, Summed, Joined, Stacked][direction as usize] },
            gives,
        )
    }

    fn gru(format: LSTMDataFormat, direction: LSTMDirectionMode, gives_last: bool) -> Self {
        Self::new(Kind::Gru { resets_product: true }, format, direction, [true, gives_last, false])
    }

    fn lstm(
        format: LSTMDataFormat,
        direction: LSTMDirectionMode,
        functions: [LSTMActivations; 3],
        clip: f64,
        gives: [bool; 3],
    ) -> Result<Self> {
        ensure!(
            gives.contains(&true),
            Argument,
            "nothing is to be returned. Set retFullSequence, retLastH or retLastC."
        );
        let [gates, candidate, output] = functions.map(|function| match function {
            LSTMActivations::Tanh => Ok(Gate::Tanh),
            LSTMActivations::Relu => Ok(Gate::Relu),
            LSTMActivations::Sigmoid => Ok(Gate::Sigmoid),
            LSTMActivations::HardSigmoid => Ok(Gate::HardSigmoid),
            LSTMActivations::Softsign => Ok(Gate::Softsign),
            LSTMActivations::Softplus => Ok(Gate::Softplus),
            other => Err(error!(
                Argument,
                "the activation {other:?} needs a coefficient, for which there is no setting. Use TANH, RELU, SIGMOID, \
                 HARD_SIGMOID, SOFTSIGN or SOFTPLUS."
            )),
        });
        let kind =
            Kind::Lstm(Lstm { gates: gates?, candidate: candidate?, output: output?, clip: checked_clip(clip)? });
        Ok(Self::new(kind, format, direction, gives))
    }

    fn chosen<T>(&self, outputs: Outputs<T>) -> Vec<T> {
        let all = [outputs.sequence].into_iter().chain(outputs.last);
        all.zip(self.1).filter_map(|(output, is_given)| is_given.then_some(output)).collect()
    }

    fn dtypes(&self, x: DType, weights: DType) -> Result<Vec<DType>> {
        Ok(self.1.iter().filter(|&&is_given| is_given).map(|_| float_type([x, weights])).collect())
    }

    fn shapes(&self, given: &Operands<&[i64]>) -> Result<Vec<Sizes>> {
        Ok(self.chosen(self.0.shapes(given)?))
    }

    /// The traces are the notes.
    fn forward(&self, given: &Operands<&Array>) -> Result<Vec<Array>> {
        let (outputs, traces) = self.0.forward(given, float_type([given.x.dtype(), given.weights.dtype()]))?;
        Ok(self.chosen(outputs).into_iter().chain(traces).collect())
    }

    fn backward(&self, given: &Operands<&Array>, step: &Step<'_>) -> Result<Vec<Option<Array>>> {
        let traces =
            (step.arriving.len()..step.results.len()).map(|at| step.saved(at).cloned()).collect::<Result<Vec<_>>>()?;
        let mut arrived = arriving(step).into_iter();
        let [sequence, h, c] = self.1.map(|is_given| is_given.then(|| arrived.next()).flatten().flatten());
        let all = self.0.backward(given, &traces, &Outputs { sequence, last: vec![h, c] }, step.wants(0))?;
        let [h, c] = all.initial;
        Ok(vec![all.x, all.weights, all.recurrent, all.bias.flatten(), all.extra.flatten(), h.flatten(), c.flatten()])
    }
}
