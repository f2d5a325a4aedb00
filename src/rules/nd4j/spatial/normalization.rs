//! Batch normalisation and local response normalisation.

use super::super::{along_axes, float_type, resolve_axes, unless_narrowing};
use super::sliding::{OPEN, at_least};
use crate::nn::batch_norm::{Batch, Statistics};
use crate::nn::response::Response;
use crate::{Array, Order, Result};
use std::ops::Range;

/// The batch normalisation of an array, whose channels lie along some axes.
pub struct Normalization<'a> {
    x: &'a Array,
    axes: &'a [i64],
    epsilon: f64,
    /// The view of `x` in which those axes are side by side, at `channels`.
    moved: Array,
    channels: Range<usize>,
    /// Where each axis of that view came from.
    order: Vec<i64>,
}

impl<'a> Normalization<'a> {
    /// The shape of the result, after checking those of the `parts`, which have a number for each channel.
    pub fn shape(x: &[i64], parts: &[&[i64]], axes: &[i64]) -> Result<Vec<i64>> {
        let set = resolve_axes(axes, x.len())?;
        let along: Vec<i64> = (0..x.len()).filter(|&axis| set.contains(axis)).map(|axis| x[axis]).collect();
        let significant = |sizes: &[i64]| sizes.iter().copied().filter(|&size| size != 1).collect::<Vec<_>>();
        for part in parts.iter().filter(|part| !part.contains(&OPEN) && !along.contains(&OPEN)) {
            ensure!(
                significant(part) == significant(&along),
                State,
                "the shape {part:?} does not lie along the axes {axes:?} of {x:?}: that takes {along:?}."
            );
        }
        Ok(x.to_vec())
    }

    /// No axes means all.
    pub fn new(x: &'a Array, axes: &'a [i64], epsilon: f64) -> Result<Self> {
        ensure!(epsilon >= 0.0, Argument, "epsilon is {epsilon}, and must be zero or more.");
        let set = resolve_axes(axes, x.rank())?;
        let (own, mut order): (Vec<i64>, Vec<i64>) =
            (0..x.rank() as i64).partition(|&axis| set.contains(axis as usize));
        let first = own.first().map_or(0, |&axis| axis as usize);
        let channels = first..first + own.len();
        order.splice(first..first, own);
        Ok(Self { x, axes, epsilon, moved: x.view(x.permute(&order)?)?, channels, order })
    }

    fn batch(&self) -> Batch<'_> {
        Batch::new(&self.moved, self.channels.clone())
    }

    fn numbers(&self, part: &Array) -> Result<Vec<f64>> {
        along_axes(self.x, part, self.axes)?.to_vec()
    }

    fn restored(&self, moved: &Array) -> Result<Array> {
        let mut back = self.order.clone();
        self.order.iter().enumerate().for_each(|(place, &axis)| back[axis as usize] = place as i64);
        moved.view(moved.permute(&back)?)?.dense(moved.dtype(), Order::C)
    }

    /// The result by the batch's own statistics, a note of those, and the new values of any `running` mean and variance.
    pub fn in_training(&self, gamma: &Array, beta: &Array, running: Option<([&Array; 2], f64)>) -> Result<Vec<Array>> {
        let own = self.measured()?;
        let note = Array::from_slice(&[&own.mean[..], &own.variance].concat(), &[2, own.mean.len()])?;
        let moved = running.map(|(running, momentum)| self.moved_on(&own, running, momentum)).transpose()?;
        Ok([self.by(&own, gamma, beta)?, note].into_iter().chain(moved.into_iter().flatten()).collect())
    }

    /// The statistics in such a note.
    pub fn noted(note: &Array) -> Result<Statistics> {
        let mut mean = note.to_vec()?;
        Ok(Statistics { variance: mean.split_off(mean.len() / 2), mean })
    }

    fn measured(&self) -> Result<Statistics> {
        ensure!(
            self.batch().count() > 1,
            Shape,
            "the input {:?} has {} of each channel along the axes {:?}, and a variance takes 2. Use a larger batch.",
            self.x.shape(),
            self.batch().count(),
            self.axes
        );
        self.batch().statistics()
    }

    /// Statistics that are given as arrays.
    pub fn given(&self, mean: &Array, variance: &Array) -> Result<Statistics> {
        Ok(Statistics { mean: self.numbers(mean)?, variance: self.numbers(variance)? })
    }

    /// A new array.
    pub fn by(&self, statistics: &Statistics, gamma: &Array, beta: &Array) -> Result<Array> {
        let dtype = unless_narrowing(float_type([self.x.dtype()]), [gamma.dtype(), beta.dtype()])?;
        let (gamma, beta) = (self.numbers(gamma)?, self.numbers(beta)?);
        self.restored(&self.batch().normalize(statistics, &gamma, &beta, self.epsilon, dtype)?)
    }

    /// New arrays of running statistics that have moved towards the batch's `own` by the fraction `momentum`.
    /// As in PyTorch, they follow the variance of a sample.
    fn moved_on(&self, own: &Statistics, [mean, variance]: [&Array; 2], momentum: f64) -> Result<[Array; 2]> {
        ensure!((0.0..=1.0).contains(&momentum), Argument, "the momentum is {momentum}, and must be from 0 to 1.");
        let count = self.batch().count() as f64;
        let moved = |running: &Array, towards: &[f64], factor: f64| {
            let mut values = self.numbers(running)?;
            values.iter_mut().zip(towards).for_each(|(value, new)| *value += momentum * (factor * new - *value));
            Array::from_slice(&values, running.shape())?.cast(float_type([running.dtype()]))
        };
        Ok([moved(mean, &own.mean, 1.0)?, moved(variance, &own.variance, count / (count - 1.0))?])
    }

    /// The gradients for `x`, the mean, the variance, gamma and beta; those four as vectors.
    pub fn gradients(&self, statistics: &Statistics, own: bool, gamma: &Array, gradient: &Array) -> Result<[Array; 5]> {
        let gradient = gradient.view(gradient.permute(&self.order)?)?;
        let all = self.batch().gradients(statistics, own, &self.numbers(gamma)?, self.epsilon, &gradient)?;
        let vector = |values: &[f64]| Array::from_slice(values, &[values.len()]);
        Ok([
            self.restored(&all.x)?,
            vector(&all.mean)?,
            vector(&all.variance)?,
            vector(&all.gamma)?,
            vector(&all.beta)?,
        ])
    }
}

/// ND4J's local response normalisation of an input of the shape `x`, which sums `depth` channels to either side.
pub fn response(x: &[i64], depth: i32, [bias, alpha, beta]: [f64; 3]) -> Result<Response> {
    ensure!(!x.is_empty(), Shape, "the input is one number, and must have its channels along a last axis.");
    at_least(0, "the depth", &[depth]).map(|()| Response { radius: depth as usize, bias, alpha, beta })
}
