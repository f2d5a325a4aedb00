//! Attention, as PyTorch and as ND4J take it. A rule for shapes takes sizes of which some may be -1, for open.

use super::spatial::sizes_of;
use super::{float_type, matmul, unless_narrowing};
use crate::layout::Index;
use crate::nn::attention::Attention;
use crate::ops::select;
use crate::{Array, DType, Order, Result};

fn agree(a: i64, b: i64) -> bool {
    a == b || a < 0 || b < 0
}

/// The shape of the result of PyTorch's attention.
pub fn attention_shape([queries, keys, values]: [&[i64]; 3], mask: Option<&[i64]>) -> Result<Vec<i64>> {
    let rank = queries.len();
    let padded = |sizes: &[i64]| {
        std::array::from_fn::<i64, 4, _>(|at| (at + sizes.len()).checked_sub(4).map_or(1, |it| sizes[it]))
    };
    let ([q, k, v], has_rank) =
        ([queries, keys, values].map(padded), (2..=4).contains(&rank) && keys.len() == rank && values.len() == rank);
    let shares_heads = q[1] < 0 || k[1] < 0 || q[1] == k[1] || q[1].checked_rem(k[1]) == Some(0);
    ensure!(
        has_rank
            && agree(q[0], k[0])
            && shares_heads
            && agree(q[3], k[3])
            && q[3] != 0
            && (0..3).all(|axis| agree(k[axis], v[axis])),
        Shape,
        "the queries are {queries:?}, the keys {keys:?} and the values {values:?}. They must be [batch, heads, queries, \
         features], [batch, key heads, keys, features] and [batch, key heads, keys, any], where the key heads divide the \
         heads. All three may lack the first axis, or the first two."
    );
    if let Some(mask) = mask {
        let scores = [&queries[..rank - 1], &[k[2]]].concat();
        let fits = mask.len() <= rank
            && mask.iter().rev().zip(scores.iter().rev()).all(|(&own, &size)| own == 1 || agree(own, size));
        ensure!(
            fits,
            Shape,
            "the mask {mask:?} does not broadcast to the scores {scores:?}, whose last axes are the queries and the keys."
        );
    }
    Ok([&queries[..rank - 1], &[v[3]]].concat())
}

fn of_rank_4(x: &Array) -> Result<Array> {
    x.view(x.select(&[Index::NewAxis; 4][x.rank()..])?)
}

/// The view of `mask` that has the size 1 along each axis that it was broadcast along.
fn unrepeated(mask: &Array) -> Result<Array> {
    let once = |mask: Array, axis: usize| {
        if mask.strides()[axis] == 0 && mask.shape()[axis] > 1 {
            mask.view(mask.narrow(axis as i64, 0, 1)?)
        } else {
            Ok(mask)
        }
    };
    (0..mask.rank()).try_fold(mask.clone(), once)
}

/// What is added to the scores: 0 where `mask` is not, and else minus infinity.
fn hiding(mask: &Array) -> Result<Array> {
    select(&unrepeated(mask)?, 0.0.into(), f64::NEG_INFINITY.into(), DType::Float)
}

/// Attention with its operands checked.
pub struct Attending {
    attention: Attention,
    rank: usize,
}

impl Attending {
    /// A floating-point mask is added to the scores, and any other hides the keys where it is 0. A `scale` of NaN
    /// stands for one over the root of the number of features.
    pub fn new([queries, keys, values]: [&Array; 3], mask: Option<&Array>, causal: bool, scale: f64) -> Result<Self> {
        attention_shape(
            [&sizes_of(queries), &sizes_of(keys), &sizes_of(values)],
            mask.map(|it| sizes_of(it)).as_deref(),
        )?;
        let mask = mask.map(|mask| of_rank_4(&if mask.dtype().is_float() { unrepeated(mask) } else { hiding(mask) }?));
        let scale = if scale.is_nan() { (queries.shape()[queries.rank() - 1] as f64).sqrt().recip() } else { scale };
        let (rank, queries, keys, values) = (queries.rank(), of_rank_4(queries)?, of_rank_4(keys)?, of_rank_4(values)?);
        Ok(Self { attention: Attention { queries, keys, values, mask: mask.transpose()?, causal, scale }, rank })
    }

    /// ND4J's: each operand is `[batch, features, positions]`, perhaps with heads after the batch. The mask is `[batch, keys]`.
    pub fn turned(operands: [&Array; 3], mask: Option<&Array>, scaled: bool) -> Result<Self> {
        let sizes = operands.map(|it| sizes_of(it));
        turned_attention_shape([&sizes[0], &sizes[1], &sizes[2]], mask.map(|it| sizes_of(it)).as_deref())?;
        let [queries, keys, values] = operands.map(last_two_exchanged);
        let spread = |mask: &Array| {
            let hidden = hiding(mask)?;
            hidden.view(hidden.select(&[Index::All, Index::NewAxis, Index::NewAxis][..sizes[0].len() - 1])?)
        };
        Self::new(
            [&queries?, &keys?, &values?],
            mask.map(spread).transpose()?.as_ref(),
            false,
            if scaled { f64::NAN } else { 1.0 },
        )
    }

    fn of_own_rank(&self, x: &Array) -> Result<Array> {
        x.view(x.select(&[Index::Point(0); 2][..4 - self.rank])?)
    }

    /// A new array. If the heads of a query's position lie side by side in memory, so do those of the result.
    pub fn run(&self) -> Result<Array> {
        let Attention { queries, keys, values, .. } = &self.attention;
        let types = [queries.dtype(), keys.dtype(), values.dtype()];
        let interleaved = queries.shape()[1] > 1 && queries.strides()[1].abs() < queries.strides()[2].abs();
        self.of_own_rank(&self.attention.run(unless_narrowing(float_type(types), types)?, interleaved)?)
    }

    /// The gradients for the queries, the keys and the values; and for the scores if the mask `is_trained`.
    pub fn gradients(&self, gradient: &Array, is_trained: bool) -> Result<Vec<Array>> {
        self.attention.gradients(&of_rank_4(gradient)?, is_trained)?.iter().map(|part| self.of_own_rank(part)).collect()
    }
}

/// The view with the last two axes exchanged.
pub fn last_two_exchanged(x: &Array) -> Result<Array> {
    x.view(x.swap_axes(-1, -2)?)
}

/// The shape of the result of ND4J's attention.
pub fn turned_attention_shape([queries, keys, values]: [&[i64]; 3], mask: Option<&[i64]>) -> Result<Vec<i64>> {
    let rank = queries.len();
    let fits = matches!(rank, 3 | 4)
        && keys.len() == rank
        && values.len() == rank
        && (0..rank - 1).all(|axis| agree(queries[axis], keys[axis]))
        && (0..rank).all(|axis| axis == rank - 2 || agree(keys[axis], values[axis]));
    ensure!(
        fits,
        Shape,
        "the queries are {queries:?}, the keys {keys:?} and the values {values:?}. They must be [batch, features, queries], \
         [batch, features, keys] and [batch, any, keys], perhaps all with heads after the batch."
    );
    let needed = [keys[0], keys[rank - 1]];
    if let Some(mask) = mask {
        let fits = mask.len() == 2 && agree(mask[0], needed[0]) && agree(mask[1], needed[1]);
        ensure!(fits, Shape, "the mask is {mask:?}, and must be [batch, keys]: {needed:?}.");
    }
    Ok([&queries[..rank - 2], &[values[rank - 2], queries[rank - 1]]].concat())
}

/// ND4J's attention of several heads, each with projections of its own.
pub struct Heads<'a> {
    /// The queries, keys and values, each `[batch, features, positions]`.
    pub inputs: [&'a Array; 3],
    /// For each of those, `[heads, projected, features]`.
    pub projections: [&'a Array; 3],
    /// `[heads * projected values, outputs]`.
    pub mixing: &'a Array,
    /// `[batch, keys]`.
    pub mask: Option<&'a Array>,
    /// Whether scores are divided by the root of the number of projected features.
    pub scaled: bool,
}

impl Heads<'_> {
    /// The shape of the result.
    pub fn shape(
        inputs: [&[i64]; 3],
        projections: [&[i64]; 3],
        mixing: &[i64],
        mask: Option<&[i64]>,
    ) -> Result<Vec<i64>> {
        let projected = |at: usize| match (inputs[at], projections[at]) {
            (&[batch, features, positions], &[heads, size, own]) if agree(features, own) => {
                Ok(vec![batch, heads, size, positions])
            }
            (input, weights) => fail!(
                Shape,
                "an input {input:?} must be [batch, features, positions], and its weights {weights:?} [heads, projected, features]."
            ),
        };
        let each = turned_attention_shape([&projected(0)?, &projected(1)?, &projected(2)?], mask)?;
        let joined = if each[1] < 0 || each[2] < 0 { -1 } else { each[1].saturating_mul(each[2]) };
        ensure!(
            mixing.len() == 2 && agree(mixing[0], joined),
            Shape,
            "the last weights are {mixing:?}, and must be [heads * projected values, outputs]: {joined} rows."
        );
        Ok(vec![each[0], mixing[1], each[3]])
    }

    fn flat(&self, at: usize) -> Result<Array> {
        let shape = self.projections[at].shape();
        self.projections[at].reshaped(&[shape[0] * shape[1], shape[2]], Order::C)
    }

    /// `[batch, heads * projected, positions]` with its heads apart.
    fn split(&self, at: usize, x: &Array) -> Result<Array> {
        x.reshaped(&[&x.shape()[..1], &self.projections[at].shape()[..2], &x.shape()[2..]].concat(), Order::C)
    }

    fn attending(&self) -> Result<Attending> {
        let (inputs, weights) = (self.inputs.map(|it| sizes_of(it)), self.projections.map(|it| sizes_of(it)));
        let mask = self.mask.map(|it| sizes_of(it));
        Self::shape(
            inputs.each_ref().map(Vec::as_slice),
            weights.each_ref().map(Vec::as_slice),
            &sizes_of(self.mixing),
            mask.as_deref(),
        )?;
        let [queries, keys, values] =
            [0, 1, 2].map(|at| self.split(at, &matmul(&self.flat(at)?.cast(self.dtype())?, self.inputs[at])?));
        Attending::turned([&queries?, &keys?, &values?], self.mask, self.scaled)
    }

    fn dtype(&self) -> DType {
        float_type(self.inputs.map(Array::dtype))
    }

    /// A new array.
    pub fn run(&self) -> Result<Array> {
        let mixed = joined(&self.attending()?.run()?)?;
        matmul(&self.mixing.transposed().cast(self.dtype())?, &mixed)
    }

    /// The gradients for the inputs, their projections and the mixing; those of weights for each member of the batch.
    pub fn gradients(&self, gradient: &Array) -> Result<Vec<Array>> {
        let attending = self.attending()?;
        let arriving = last_two_exchanged(&self.split(2, &matmul(self.mixing, gradient)?)?)?;
        let parts = attending.gradients(&arriving, false)?.iter().map(joined).collect::<Result<Vec<_>>>()?;
        let inputs = (0..3).map(|at| matmul(&self.flat(at)?.transposed(), &parts[at]));
        let weights = (0..3).map(|at| self.split(at, &matmul(&parts[at], &last_two_exchanged(self.inputs[at])?)?));
        let mixing = matmul(&joined(&attending.run()?)?, &last_two_exchanged(gradient)?);
        inputs.chain(weights).chain([mixing]).collect()
    }
}

/// `[batch, heads, positions, features]` as `[batch, heads * features, positions]`.
fn joined(x: &Array) -> Result<Array> {
    last_two_exchanged(x)?.reshaped(&[x.shape()[0], x.shape()[1] * x.shape()[3], x.shape()[2]], Order::C)
}
