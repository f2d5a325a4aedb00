//! The layers of a transformer.

use super::backward::worked_out;
use super::formula::{G, X, Y};
use super::op::{Flow, Held, SAVES_OPERANDS, SAVES_SHAPES};
use super::sizes;
use crate::nn::activation::FusedActivation;
use crate::nn::row_norm::RowNorm;
use crate::ops::ReduceOp::{Mean, PopulationVar};
use crate::ops::UnaryOp::Sqrt;
use crate::rules::nd4j::attention::{Attending, Heads, attention_shape, last_two_exchanged, turned_attention_shape};
use crate::rules::nd4j::layers::{self, Linear as Affine};
use crate::rules::nd4j::{self, float_type};
use crate::{Array, Order, Result};

ops! {
    attention_ops;

    /// The `activation` of `x weights + bias`. The weights are `[inputs, outputs]`, and the last axis of `x` is the inputs.
    Linear(x, weights; bias) { activation: FusedActivation }
        dtype Ok(float_type([*x, *weights])), shape Affine::shape(x, weights, bias.copied()),
        kernels {
            let sums = Affine { x, weights }.sums(bias)?;
            Ok(if activation == FusedActivation::None { vec![sums] } else { vec![activation.of(&sums, sums.dtype())?, sums] })
        },
        flow SAVES_OPERANDS,
        gradients |step| {
            let is_plain = activation == FusedActivation::None;
            let gradient = if is_plain { step.gradient.clone() } else { activation.gradient(step.saved(1)?, step.gradient)? };
            let layer = Affine { x: x.value()?, weights: weights.value()? };
            Ok(vec![
                step.only_if(0, || layer.input_gradient(&gradient))?,
                step.only_if(1, || layer.weights_gradient(&gradient))?,
                shaped(step.only_if(2, || layer.bias_gradient(&gradient))?, bias)?,
            ])
        },
        names [NN, SD_NN];

    /// `x` times the normal distribution's probability below it: PyTorch's GELU.
    ExactGelu(x) {}
        dtype Ok(float_type([*x])), shape Ok(x.to_vec()), kernel FusedActivation::Gelu.of(x, float_type([x.dtype()])),
        flow SAVES_OPERANDS, gradient |step| FusedActivation::Gelu.gradient(x.value()?, step.gradient),
        names [NN, SD_NN];

    /// `(x - mean) / sqrt(variance + epsilon) * gain + bias`, along the last axis.
    LayerNorm(x, gain; bias) { epsilon: f64 }
        dtype Ok(float_type([*x])), shape layers::row_norm_shape(x, gain, bias.copied(), epsilon),
        kernel layers::row_norm(RowNorm { centres: true, epsilon }, x, gain, bias),
        flow SAVES_OPERANDS, gradients |step| norm_gradients(RowNorm { centres: true, epsilon }, x, gain, bias, step.gradient),
        names [NN, SD_NN];

    /// That along `dimensions`, or along all, with a gain and a bias that broadcast to `x`.
    LayerNormAlong(x, gain; bias) { epsilon: f64, dimensions: Box<[i32]> }
        dtype Ok(float_type([*x])),
        shape {
            nd4j::resolve_axes(&sizes::axes(&dimensions), x.len())?;
            [gain].into_iter().chain(bias).try_fold(x.to_vec(), |whole, other| sizes::same(&whole, &sizes::broadcast(&whole, other)?))
        },
        kernel nd4j::layer_norm(x, Some(gain), bias, &sizes::axes(&dimensions), epsilon),
        flow SAVES_OPERANDS,
        gradient |step| {
            // The second mean finds what rounding took from the first.
            let rough = X - X.reduced(Mean);
            let deviation = (X.reduced(PopulationVar) + epsilon).of(Sqrt);
            let units = (rough.clone() - rough.reduced(Mean)) / deviation.clone();
            let formula = match step.wanted {
                0 => (G * Y - (G * Y).reduced(Mean) - units.clone() * (G * Y * units).reduced(Mean)) / deviation,
                1 => G * units,
                _ => G,
            };
            worked_out(&formula, &[x.value()?, gain.value()?], step.gradient, &sizes::axes(&dimensions))
        },
        names [];

    /// `x / sqrt(mean(x^2) + epsilon) * gain`, along the last axis.
    RmsNorm(x, gain) { epsilon: f64 }
        dtype Ok(float_type([*x])), shape layers::row_norm_shape(x, gain, None, epsilon),
        kernel layers::row_norm(RowNorm { centres: false, epsilon }, x, gain, None),
        flow SAVES_OPERANDS, gradients |step| norm_gradients(RowNorm { centres: false, epsilon }, x, gain, None, step.gradient),
        names [NN, SD_NN];

    /// `vector` as it lies along one `axis` of `x`, with the size 1 along the others.
    AlongAxis(vector, x) { axis: i32 }
        dtype Ok(*vector),
        shape sizes::edited(&vec![1; x.len()], axis, 0, |shape, at| shape[at] = vector.iter().copied().fold(1, sizes::times)),
        kernel nd4j::along_axes(x, vector, &[axis.into()]),
        flow SAVES_SHAPES, gradients |step| Ok(vec![Some(step.gradient.reshaped(&vector.shape, Order::C)?), None]),
        names [];

    /// The rotary embedding of `[..., positions, features]`, with positions counted from `start`. Feature `i` of the
    /// first half and of the second are turned together by `position / base^(2 i / features)`.
    Rope(x) { start: i64, base: f64 }
        dtype Ok(float_type([*x])), shape layers::rope_shape(x, base), kernel layers::rope(x, start, base, 1.0),
        flow SAVES_SHAPES, gradient |step| layers::rope(step.gradient, start, base, -1.0),
        names [NN, SD_NN];

    /// The row of `table` for each of `ids`, along one more axis.
    Embedding(table, ids) {}
        dtype Ok(*table), shape layers::embedding_shape(table, ids), kernel layers::embedding(table, ids),
        flow Flow::Saves { operands: 0b10, result: false },
        part |step, total| layers::add_embedding_gradient(total, ids.value()?, step.gradient),
        names [NN, SD_NN];

    /// `softmax(scale * queries keys^T + mask) values`, each operand `[batch, heads, positions, features]`. Several
    /// heads of queries may share one of keys. A mask that is not of floating-point numbers hides the keys where it is 0.
    /// If it is `causal`, the queries are the last of the keys' positions, and see no later one. A `scale` of NaN is
    /// one over the root of the number of features.
    ScaledDotProductAttention(queries, keys, values; mask) { causal: bool, scale: f64 = "Double.NaN" }
        dtype Ok(float_type([*queries, *keys, *values])), shape attention_shape([queries, keys, values], mask.copied()),
        kernel Attending::new([queries, keys, values], mask, causal, scale)?.run(),
        flow SAVES_OPERANDS,
        gradients |step| {
            let attending = Attending::new([queries.value()?, keys.value()?, values.value()?], value_of(mask)?, causal, scale)?;
            let is_trained = step.wants(3) && mask.is_some_and(|mask| mask.dtype.is_float());
            Ok(attending.gradients(step.gradient, is_trained)?.into_iter().map(Some).collect())
        },
        names [NN, SD_NN];

    /// ND4J's attention, each operand `[batch, features, positions]` or with heads after the batch. The mask is
    /// `[batch, keys]`, and hides those where it is 0.
    DotProductAttention(queries, keys, values; mask) { scaled: bool }
        dtype Ok(float_type([*queries, *keys, *values])), shape turned_attention_shape([queries, keys, values], mask.copied()),
        kernel {
            let result = Attending::turned([queries, keys, values], mask, scaled)?.run()?;
            last_two_exchanged(&result)?.dup(Order::C)
        },
        flow SAVES_OPERANDS,
        gradients |step| {
            let attending = Attending::turned([queries.value()?, keys.value()?, values.value()?], value_of(mask)?, scaled)?;
            attending.gradients(&last_two_exchanged(step.gradient)?, false)?.iter().map(|it| last_two_exchanged(it).map(Some)).collect()
        },
        names [NN, SD_NN];

    /// That attention for several heads, each with its projections `[heads, projected, features]` of the three inputs.
    /// `mixing` is `[heads * projected values, outputs]`.
    MultiHeadDotProductAttention(queries, keys, values, query_weights, key_weights, value_weights, mixing; mask) { scaled: bool }
        dtype Ok(float_type([*queries, *keys, *values])),
        shape Heads::shape([queries, keys, values], [query_weights, key_weights, value_weights], mixing, mask.copied()),
        kernel Heads { inputs: [queries, keys, values], projections: [query_weights, key_weights, value_weights], mixing, mask, scaled }.run(),
        flow SAVES_OPERANDS,
        gradients |step| {
            let inputs = [queries.value()?, keys.value()?, values.value()?];
            let projections = [query_weights.value()?, key_weights.value()?, value_weights.value()?];
            let heads = Heads { inputs, projections, mixing: mixing.value()?, mask: value_of(mask)?, scaled };
            Ok(heads.gradients(step.gradient)?.into_iter().map(Some).collect())
        },
        names [NN, SD_NN];
}

fn value_of(operand: Option<&Held>) -> Result<Option<&Array>> {
    operand.map(Held::value).transpose()
}

/// A vector in the shape of its operand, if there are both.
fn shaped(vector: Option<Array>, operand: Option<&Held>) -> Result<Option<Array>> {
    vector.zip(operand).map(|(vector, operand)| vector.reshaped(&operand.shape, Order::C)).transpose()
}

fn norm_gradients(
    norm: RowNorm,
    x: &Held,
    gain: &Held,
    bias: Option<&Held>,
    gradient: &Array,
) -> Result<Vec<Option<Array>>> {
    let [for_x, for_gain, for_bias] = norm.gradients(x.value()?, gain.value()?, gradient)?;
    Ok(vec![Some(for_x), shaped(Some(for_gain), Some(gain))?, shaped(Some(for_bias), bias)?])
}
