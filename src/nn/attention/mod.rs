//! Scaled dot-product attention, in memory that is linear in the sequence.
//!
//! A panel of queries meets the keys and the values where they lie, so a cache is never copied. The scores have a row
//! for each key, which makes the softmax a sum down columns.
#![allow(unsafe_code)]

mod backward;
mod forward;
mod panel;

use super::wide::Wide;
use crate::{Array, DType, Order, Result};
use panel::{Heads, Problem};

/// The operands of attention, each `[batch, heads, positions, features]`. Several heads of queries may share one of keys.
pub struct Attention {
    /// What asks.
    pub queries: Array,
    /// What is matched.
    pub keys: Array,
    /// What is mixed.
    pub values: Array,
    /// Of rank 4, and broadcasts to `[batch, heads, queries, keys]`. It is added to the scores.
    pub mask: Option<Array>,
    /// Whether a query sees only the keys up to its own position. The last query's is the last key's.
    pub causal: bool,
    /// What multiplies the dot products.
    pub scale: f64,
}

impl Attention {
    /// A new array of `dtype`. A query that sees no key gives zeros. If it is `interleaved`, the heads of one
    /// position lie side by side in memory.
    pub fn run(&self, dtype: DType, interleaved: bool) -> Result<Array> {
        let (&[batch, heads, queries, _], features) = (self.queries.shape(), self.values.shape()[3]) else {
            unreachable!("the rank is 4")
        };
        let shape = if interleaved { [batch, queries, heads, features] } else { [batch, heads, queries, features] };
        let steps = if interleaved { [features, heads * features] } else { [queries * features, features] };
        let result = with_float!(dtype, T => Array::build(&shape, Order::C, |out: &mut [T]| {
            if out.is_empty() || self.keys.is_empty() {
                out.fill(0.0);
                return Ok(());
            }
            self.with_problem(|problem| forward::attend(problem, out, steps))
        }))?;
        let result = result.cast(dtype)?;
        if interleaved { result.view(result.swap_axes(1, 2)?.with_order(Order::C)) } else { Ok(result) }
    }

    /// The gradients for the queries, the keys and the values; and for the scores, if the mask `is_trained`.
    pub fn gradients(&self, gradient: &Array, is_trained: bool) -> Result<Vec<Array>> {
        let scores = [&self.queries.shape()[..3], &self.keys.shape()[2..3]].concat();
        let shapes = [self.queries.shape(), self.keys.shape(), self.values.shape(), &scores];
        with_float!(gradient.dtype(), T => {
            let new = |shape: &&[usize]| Array::zeros(<T as crate::Element>::DTYPE, shape, Order::C);
            let mut all = shapes[..3 + usize::from(is_trained)].iter().map(new).collect::<Result<Vec<_>>>()?;
            if !gradient.is_empty() && !self.keys.is_empty() {
                let gradient = lines::<T>(gradient)?;
                let (parts, targets) = (gradient.span_values::<T>()?, all.iter_mut().map(Array::storage_mut::<T>).collect());
                self.with_problem(|problem| backward::hand_back(problem, Heads::new(&gradient, &parts), targets))?;
            }
            Ok(all)
        })
    }

    fn with_problem<T: Wide>(&self, body: impl FnOnce(&Problem<'_, T>) -> Result<()>) -> Result<()> {
        let [queries, keys, values] = [lines::<T>(&self.queries)?, lines::<T>(&self.keys)?, lines::<T>(&self.values)?];
        let mask = self.mask.as_ref().map(|mask| mask.dense(T::DTYPE, Order::C)).transpose()?;
        let memory = [queries.span_values::<T>()?, keys.span_values()?, values.span_values()?];
        let mask_memory = mask.as_ref().map(Array::span_values::<T>).transpose()?;
        body(&Problem {
            queries: Heads::new(&queries, &memory[0]),
            keys: Heads::new(&keys, &memory[1]),
            values: Heads::new(&values, &memory[2]),
            mask: mask.as_ref().zip(mask_memory.as_deref()).map(|(mask, memory)| Heads::new(mask, memory)),
            causal: self.causal,
            scale: crate::Element::cast(self.scale),
        })
    }
}

/// `x` as `T` with its features side by side and no axis reversed: itself if it is so.
fn lines<T: Wide>(x: &Array) -> Result<Array> {
    let is_ready = x.dtype() == T::DTYPE && x.strides()[3] == 1 && x.strides().iter().all(|&stride| stride >= 0);
    if is_ready { Ok(x.clone()) } else { x.copy_as(T::DTYPE, Order::C) }
}
