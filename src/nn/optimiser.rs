//! The optimisers. A step clips, penalises, updates the state and moves the parameters in one pass.

use crate::dtype::Real;
use crate::simd::vectorized;
use crate::walk::{BLOCK, threads};
use crate::{Array, Element, Order, Result};

table! {
    /// How an optimiser turns a gradient into the amount to subtract.
    pub enum UpdateRule {
        /// The gradient itself.
        Sgd,
        /// Momentum that looks ahead.
        Nesterovs,
        /// The running mean over the root of the running mean square.
        Adam,
        /// Adam, over the largest recent magnitude.
        AdaMax,
        /// Adam that looks ahead.
        Nadam,
        /// Adam, with the largest mean square so far.
        AmsGrad,
        /// Adam, with the spread about the mean.
        AdaBelief,
        /// Over the root of the sum of all squares.
        AdaGrad,
        /// RmsProp, times the size of recent steps.
        AdaDelta,
        /// Over the root of the running mean square.
        RmsProp,
    }
}

impl UpdateRule {
    /// How many numbers it remembers for each parameter.
    pub fn memory(self) -> usize {
        match self {
            Self::Sgd => 0,
            Self::Nesterovs | Self::AdaGrad | Self::RmsProp => 1,
            Self::Adam | Self::AdaMax | Self::Nadam | Self::AdaBelief | Self::AdaDelta => 2,
            Self::AmsGrad => 3,
        }
    }
}

/// An optimiser's settings at one step.
#[derive(Clone, Copy)]
pub struct Update {
    /// The formula.
    pub rule: UpdateRule,
    /// The learning rate.
    pub rate: f64,
    /// The decay of the mean, or the momentum.
    pub first: f64,
    /// The decay of the mean square.
    pub second: f64,
    /// What keeps a divisor from zero.
    pub epsilon: f64,
    /// The number of this step, from 1.
    pub count: f64,
}

/// What is done around an update, in this order.
#[derive(Clone, Copy)]
pub struct Penalties {
    /// What the gradient is multiplied by.
    pub scale: f64,
    /// The largest magnitude that an element of it keeps.
    pub limit: f64,
    /// Times a parameter's sign, it joins the gradient.
    pub l1: f64,
    /// Times the parameter, it joins the gradient.
    pub l2: f64,
    /// Times the parameter, it joins the update.
    pub decay: f64,
}

/// Elements for one thread at a time.
const TASK: usize = 32 * BLOCK;

trait Float: Real {
    fn root(self) -> Self;
}

impl Float for f32 {
    #[inline(always)]
    fn root(self) -> Self {
        self.sqrt()
    }
}

impl Float for f64 {
    #[inline(always)]
    fn root(self) -> Self {
        self.sqrt()
    }
}

impl Update {
    /// Overwrites `gradient` with the amount to subtract.
    pub fn apply(self, gradient: &Array, state: &Array) -> Result<()> {
        self.check(gradient, state)?;
        let work = if state.is_empty() { gradient.dtype() } else { state.dtype() };
        with_float!(work, T => in_parts::<T>(gradient, state, |_, gradient, state| self.run(gradient, state)))
    }

    /// Moves `parameters` against `gradient`.
    pub fn step(self, penalties: Penalties, parameters: &Array, gradient: &Array, state: &Array) -> Result<()> {
        self.check(parameters, state)?;
        ensure!(
            gradient.shape() == parameters.shape(),
            Shape,
            "the gradient has the shape {:?}, and the parameters {:?}.",
            gradient.shape(),
            parameters.shape()
        );
        let overlaps = gradient.may_share_memory(parameters) || gradient.may_share_memory(state);
        let gradient = if overlaps { gradient.dup(Order::C)? } else { gradient.clone() };
        with_float!(parameters.dtype(), T => {
            let gradient = gradient.values::<T>()?;
            let gradient = &gradient[..];
            in_parts::<T>(parameters, state, |start, parameters, state| {
                let amounts = &mut [T::default(); BLOCK][..parameters.len()];
                penalties.before(amounts, &gradient[start..], parameters);
                self.run(amounts, state);
                penalties.after(parameters, amounts);
            })
        })
    }

    fn check(self, target: &Array, state: &Array) -> Result<()> {
        let (count, memory) = (target.len(), self.rule.memory());
        ensure!(
            state.len() == memory * count,
            Argument,
            "the gradient has {count} elements, and the state is for {}.",
            state.len() / memory.max(1)
        );
        for array in [target, state] {
            ensure!(array.dtype().is_float(), Argument, "an optimiser needs floats, and was given {}.", array.dtype());
            array.check_writable()?;
        }
        ensure!(!state.may_share_memory(target), Argument, "the gradient shares memory with the state.");
        Ok(())
    }

    /// Turns a block of gradients into amounts. Rows of `state` that the rule lacks are empty.
    fn run<T: Float>(self, amounts: &mut [T], [a, b, c]: [&mut [T]; 3]) {
        let mean_bias = 1.0 - self.first.powf(self.count);
        let rate = match self.rule {
            UpdateRule::Adam | UpdateRule::AmsGrad | UpdateRule::AdaBelief => {
                self.rate * (1.0 - self.second.powf(self.count)).sqrt() / mean_bias
            }
            UpdateRule::AdaMax | UpdateRule::Nadam => self.rate / mean_bias,
            _ => self.rate,
        };
        let [rate, first, second, epsilon, first_rest, second_rest, tiny] =
            [rate, self.first, self.second, self.epsilon, 1.0 - self.first, 1.0 - self.second, 1e-32]
                .map(|it| it.cast::<T>());
        vectorized(
            #[inline(always)]
            || match self.rule {
                UpdateRule::Sgd => {
                    for g in amounts {
                        *g = *g * rate;
                    }
                }
                UpdateRule::Nesterovs => {
                    for (g, velocity) in amounts.iter_mut().zip(a) {
                        *velocity = first * *velocity - rate * *g;
                        *g = rate * *g - first * *velocity;
                    }
                }
                UpdateRule::AdaGrad => {
                    for (g, sum) in amounts.iter_mut().zip(a) {
                        *sum = *sum + *g * *g;
                        *g = rate * *g / (sum.root() + epsilon);
                    }
                }
                UpdateRule::RmsProp => {
                    for (g, square) in amounts.iter_mut().zip(a) {
                        *square = second * *square + second_rest * *g * *g;
                        *g = rate * *g / (square.root() + epsilon);
                    }
                }
                UpdateRule::AdaDelta => {
                    for ((g, square), moved) in amounts.iter_mut().zip(a).zip(b) {
                        *square = second * *square + second_rest * *g * *g;
                        *g = *g * (*moved + epsilon).root() / (*square + epsilon).root();
                        *moved = second * *moved + second_rest * *g * *g;
                    }
                }
                UpdateRule::Adam => {
                    for ((g, mean), square) in amounts.iter_mut().zip(a).zip(b) {
                        *mean = first * *mean + first_rest * *g;
                        *square = second * *square + second_rest * *g * *g;
                        *g = rate * *mean / (square.root() + epsilon);
                    }
                }
                UpdateRule::Nadam => {
                    for ((g, mean), square) in amounts.iter_mut().zip(a).zip(b) {
                        *mean = first * *mean + first_rest * *g;
                        *square = second * *square + second_rest * *g * *g;
                        *g = rate * (first * *mean + first_rest * *g) / (square.root() + epsilon);
                    }
                }
                UpdateRule::AdaMax => {
                    for ((g, mean), largest) in amounts.iter_mut().zip(a).zip(b) {
                        *mean = first * *mean + first_rest * *g;
                        *largest = (second * *largest).larger(g.larger(-*g)) + tiny;
                        *g = rate * *mean / *largest;
                    }
                }
                UpdateRule::AdaBelief => {
                    for ((g, mean), spread) in amounts.iter_mut().zip(a).zip(b) {
                        *mean = first * *mean + first_rest * *g;
                        *spread = second * *spread + second_rest * (*g - *mean) * (*g - *mean) + epsilon;
                        *g = rate * *mean / (spread.root() + epsilon);
                    }
                }
                UpdateRule::AmsGrad => {
                    for (((g, mean), square), largest) in amounts.iter_mut().zip(a).zip(b).zip(c) {
                        *mean = first * *mean + first_rest * *g;
                        *square = second * *square + second_rest * *g * *g;
                        *largest = largest.larger(*square);
                        *g = rate * *mean / (largest.root() + epsilon);
                    }
                }
            },
        );
    }
}

impl Penalties {
    fn before<T: Float>(self, amounts: &mut [T], gradient: &[T], parameters: &[T]) {
        let [scale, limit, l1, l2] = [self.scale, self.limit, self.l1, self.l2].map(|it| it.cast::<T>());
        vectorized(
            #[inline(always)]
            || {
                for ((amount, &g), &p) in amounts.iter_mut().zip(gradient).zip(parameters) {
                    *amount = (g * scale).smaller(limit).larger(-limit);
                    // An infinite parameter, as in a mask, must not meet a factor of zero.
                    if self.l1 != 0.0 || self.l2 != 0.0 {
                        let pull = if p > T::ZERO {
                            l1
                        } else if p < T::ZERO {
                            -l1
                        } else {
                            T::ZERO
                        };
                        *amount = *amount + pull + l2 * p;
                    }
                }
            },
        );
    }

    fn after<T: Float>(self, parameters: &mut [T], amounts: &[T]) {
        let kept = (1.0 - self.decay).cast::<T>();
        vectorized(
            #[inline(always)]
            || {
                for (p, &amount) in parameters.iter_mut().zip(amounts) {
                    *p = *p * kept - amount;
                }
            },
        );
    }
}

/// The L2 norm of all the elements of all the arrays, summed in DOUBLE.
pub fn norm(arrays: &[Array]) -> Result<f64> {
    let mut total = 0.0;
    for array in arrays {
        total += with_float!(array.dtype(), T => {
            let order = if array.is_dense(Order::F) { Order::F } else { Order::C };
            sum_of_squares(&array.dense(T::DTYPE, order)?.span_values::<T>()?)
        });
    }
    Ok(total.sqrt())
}

fn sum_of_squares<T: Element>(values: &[T]) -> f64 {
    let square = |value: &T| value.cast::<f64>() * value.cast::<f64>();
    vectorized(
        #[inline(always)]
        || {
            let (groups, rest) = values.as_chunks::<16>();
            let mut sums = [0.0; 16];
            for group in groups {
                for (sum, value) in sums.iter_mut().zip(group) {
                    *sum += square(value);
                }
            }
            sums.into_iter().chain(rest.iter().map(square)).sum()
        },
    )
}

/// Calls `body` with each block of `target`: its position, its elements, and theirs in each row of `state`.
fn in_parts<T: Element>(
    target: &Array,
    state: &Array,
    body: impl Fn(usize, &mut [T], [&mut [T]; 3]) + Sync,
) -> Result<()> {
    if target.is_empty() {
        return Ok(());
    }
    let (dense_target, dense_state) = (target.dense(T::DTYPE, Order::C)?, state.dense(T::DTYPE, Order::C)?);
    dense_target.edit_span(|target: &mut [T]| {
        dense_state.edit_span(|state: &mut [T]| {
            let mut rows = state.chunks_mut(target.len());
            let rows = [(); 3].map(|()| rows.next().unwrap_or_default());
            let mut tasks: Vec<_> = cut(target, rows, TASK).collect();
            threads::for_each_rows(&mut tasks, 1, 4 * TASK, |first, tasks| {
                for (task, (target, rows)) in (first..).zip(tasks) {
                    let rows = rows.each_mut().map(|row| &mut **row);
                    for (block, (target, rows)) in cut(target, rows, BLOCK).enumerate() {
                        body(task * TASK + block * BLOCK, target, rows);
                    }
                }
            });
        })
    })??;
    for (array, dense) in [(state, dense_state), (target, dense_target)] {
        if !array.is_empty() && !dense.may_share_memory(array) {
            array.assign(&dense)?;
        }
    }
    Ok(())
}

fn cut<'a, T>(
    target: &'a mut [T],
    rows: [&'a mut [T]; 3],
    size: usize,
) -> impl Iterator<Item = (&'a mut [T], [&'a mut [T]; 3])> {
    let mut rows = rows.map(|row| row.chunks_mut(size));
    target.chunks_mut(size).map(move |part| (part, rows.each_mut().map(|row| row.next().unwrap_or_default())))
}
