//! Histograms, and the bins that values fall in.

use super::elements::holds_everywhere;
use super::elementwise::{binary, has_negative, whole};
use super::running::diff;
use super::types::{fraction_type, promote};
use crate::layout::AxisSet;
use crate::ops::lanes::{Side, search};
use crate::ops::{self, BinaryOp, Operand, ReduceOp, histogram as kernels};
use crate::{Array, DType, Element, Order, Result, Scalar};

/// All that a histogram is told but its values and bins.
pub struct Binning<'a> {
    /// The least and the greatest value of even bins, for each dimension.
    pub range: Option<&'a [f64]>,
    /// What each value counts for.
    pub weights: Option<&'a Array>,
    /// Whether the counts are scaled so that their integral is 1.
    pub density: bool,
}

/// Whether each element of a vector stands in the relation `op` to the next.
fn is_ordered(edges: &Array, op: BinaryOp) -> Result<bool> {
    let steps = edges.len() as i64 - 1;
    if steps < 1 {
        return Ok(true);
    }
    let (earlier, later) = (edges.view(edges.narrow(0, 0, steps)?)?, edges.view(edges.narrow(0, 1, steps)?)?);
    holds_everywhere(&binary(op, (&earlier).into(), (&later).into())?)
}

fn check_weights(weights: Option<&Array>, x: &Array) -> Result<()> {
    let shape = weights.map_or(x.shape(), |weights| weights.shape());
    ensure!(shape == x.shape(), Shape, "the weights have the shape {shape:?}, and the values {:?}.", x.shape());
    Ok(())
}

/// The edges that `bins` gives or counts, in `dtype`. Between the values' own extremes they are computed in `own`.
fn edges(x: &Array, bins: Operand<'_>, range: Option<&[f64]>, own: DType, dtype: DType) -> Result<Array> {
    let count = match bins {
        Operand::Array(edges) if edges.rank() > 0 => {
            let edges = edges.dup(Order::C)?;
            ensure!(
                edges.rank() == 1 && is_ordered(&edges, BinaryOp::Lte)?,
                Argument,
                "the edges of the bins must be a vector that never falls."
            );
            return Ok(edges);
        }
        Operand::Array(count) => count.item()?,
        Operand::Number(count, _) => count,
    };
    let Some(count) = count.integer().and_then(|count| i64::try_from(count).ok()).filter(|&count| count > 0) else {
        fail!(Argument, "bins is {count}, and must be a positive integer or an array of edges.")
    };
    let extreme = |op| whole(op, x, x.dtype()).map(f64::from_scalar);
    let (mut first, mut last, computed) = match range {
        Some(range) => (range[0], range[1], DType::Double),
        None if x.is_empty() => (0.0, 1.0, DType::Double),
        None => (extreme(ReduceOp::Min)?, extreme(ReduceOp::Max)?, own),
    };
    ensure!(
        first <= last && (last - first).is_finite(),
        Argument,
        "the bins cannot run from {first} to {last}. Give a finite range that rises."
    );
    let rounded = |value: f64| f64::from_scalar(Scalar::Float(value).cast(computed));
    if first == last {
        (first, last) = (rounded(first - 0.5), rounded(last + 0.5));
    }
    let step = rounded(rounded(last - first) / count as f64);
    let edges = Array::build(&[count as usize + 1], Order::C, |edges: &mut [f64]| {
        for (at, edge) in edges.iter_mut().enumerate() {
            *edge = rounded(rounded(rounded(at as f64) * step) + first);
        }
        edges[count as usize] = last;
        Ok(())
    })?;
    let edges = edges.cast(dtype)?;
    ensure!(
        is_ordered(&edges, BinaryOp::Lt)?,
        Argument,
        "{dtype} has too few values from {first} to {last} for {count} bins. Ask for fewer, or use a wider type."
    );
    Ok(edges)
}

/// `counts` over their sum, and over the widths of the bins along each axis.
fn density(counts: &Array, edges: &[&Array]) -> Result<Array> {
    let total = f64::from_scalar(whole(ReduceOp::Sum, counts, DType::Double)?);
    let mut scaled = counts.clone();
    for (axis, edges) in edges.iter().enumerate() {
        let mut shape = vec![1; counts.rank()];
        shape[axis] = counts.shape()[axis];
        let widths = diff(&edges.cast(fraction_type(edges.dtype()))?, 1, 0, None, None)?.reshaped(&shape, Order::C)?;
        scaled = ops::binary(BinaryOp::Div, &scaled, &widths.cast(DType::Double)?, DType::Double)?;
    }
    ops::binary(BinaryOp::Div, &scaled, total, DType::Double)
}

impl Binning<'_> {
    fn check(&self, x: &Array, dimensions: usize) -> Result<()> {
        let given = self.range.map_or(2 * dimensions, <[f64]>::len);
        ensure!(given == 2 * dimensions, Argument, "range needs {} numbers, not {given}.", 2 * dimensions);
        check_weights(self.weights, x)
    }

    /// The counts of all elements, and the edges.
    pub fn histogram(&self, x: &Array, bins: Option<Operand<'_>>) -> Result<(Array, Array)> {
        self.check(x, 1)?;
        let own = fraction_type(x.dtype());
        let edges = edges(x, bins.unwrap_or(10i64.into()), self.range, own, own)?;
        let dtype = if self.density { DType::Double } else { self.weights.map_or(DType::Long, Array::dtype) };
        let counts = kernels::histogram(x, &edges, self.weights, dtype)?;
        Ok((if self.density { density(&counts, &[&edges])? } else { counts }, edges))
    }

    /// The DOUBLE counts of points, and the edges of each dimension. A vector of two is `bins` for each.
    pub fn histogram_2d(&self, x: &Array, y: &Array, bins: &[Operand<'_>]) -> Result<[Array; 3]> {
        ensure!(
            x.rank() == 1 && x.shape() == y.shape(),
            Shape,
            "x and y must be vectors of one length, not {:?} and {:?}.",
            x.shape(),
            y.shape()
        );
        self.check(x, 2)?;
        let bins: [Operand<'_>; 2] = match *bins {
            [] => [10i64.into(); 2],
            [Operand::Array(pair)] if pair.shape() == [2] => {
                let count = |at| Ok(Operand::Number(pair.view(pair.narrow(0, at, 1)?)?.item()?, pair.dtype()));
                let [first, second]: [Result<_>; 2] = [0, 1].map(count);
                [first?, second?]
            }
            [both] => [both; 2],
            [first, second] => [first, second],
            _ => fail!(Argument, "there are {} arrays of edges for two dimensions.", bins.len()),
        };
        let own = fraction_type(promote(x.dtype(), y.dtype()));
        let dtype = if self.range.is_some() || x.is_empty() { DType::Double } else { own };
        let x_edges = edges(x, bins[0], self.range, own, dtype)?;
        let y_edges = edges(y, bins[1], self.range.map(|range| &range[2..]), own, dtype)?;
        let counts = kernels::histogram_2d([x, y], [&x_edges, &y_edges], self.weights, DType::Double)?;
        Ok([if self.density { density(&counts, &[&x_edges, &y_edges])? } else { counts }, x_edges, y_edges])
    }
}

/// How often each integer from 0 on is in the vector `x`, or the sum of its weights.
pub fn bincount(x: &Array, weights: Option<&Array>, least_len: i64) -> Result<Array> {
    ensure!(
        x.rank() == 1 && !x.dtype().is_float(),
        Argument,
        "x must be a vector of integers, not {} of the shape {:?}.",
        x.dtype(),
        x.shape()
    );
    ensure!(least_len >= 0, Argument, "minlength is {least_len}, and cannot be negative.");
    if x.is_empty() {
        return Array::zeros(DType::Long, &[least_len as usize], Order::C);
    }
    check_weights(weights, x)?;
    ensure!(!has_negative(x.into())?, Argument, "x has a negative element, for which there is no bin.");
    let len = usize::saturating_add(u64::from_scalar(whole(ReduceOp::Max, x, x.dtype())?) as usize, 1);
    let dtype = if weights.is_some() { DType::Double } else { DType::Long };
    kernels::count_integers(x, len.max(least_len as usize), weights, dtype)
}

/// The index of the bin of each element, among edges that rise or fall. A bin has its upper edge if `right` is set.
pub fn digitize(x: &Array, edges: &Array, right: bool) -> Result<Array> {
    ensure!(edges.rank() == 1, Shape, "bins must be a vector, not of the shape {:?}.", edges.shape());
    let rises = is_ordered(edges, BinaryOp::Lte)?;
    ensure!(rises || is_ordered(edges, BinaryOp::Gte)?, Argument, "bins must either never fall or never rise.");
    let rising = if rises { edges.clone() } else { edges.view(edges.flip(AxisSet::all(1)))? };
    let places = search(&rising, x, if right { Side::Left } else { Side::Right }, promote(x.dtype(), edges.dtype()))?;
    if rises { Ok(places) } else { ops::binary(BinaryOp::Sub, edges.len() as i64, &places, DType::Long) }
}
