//! Sorting, scans, shuffles and normalisation along axes.

use super::digits::{narrowed, unless_narrowing, widest, widest_for_products};
use super::reductions::resolve_axes;
use super::types::{float_type, reduce_type};
use crate::layout::AxisSet;
use crate::ops::ReduceOp;
use crate::ops::lanes::{self, Direction, Quantiles, Scan, ScanOp};
use crate::{Array, DType, Order, Result, random};

/// As for a reduction, but rank 0 takes axis -1 too.
fn lane_axes(x: &Array, axes: &[i64]) -> Result<AxisSet> {
    resolve_axes(if x.rank() == 0 && axes == [-1] { &[] } else { axes }, x.rank())
}

/// [`lanes::sorted`].
pub fn sorted(x: &Array, axes: &[i64], direction: Direction) -> Result<Array> {
    lanes::sorted(x, lane_axes(x, axes)?, direction)
}

/// [`lanes::is_max`].
pub fn is_max(x: &Array, axes: &[i64], dtype: DType) -> Result<Array> {
    lanes::is_max(x, lane_axes(x, axes)?, dtype)
}

/// [`lanes::scan`], in the type of a sum, and in `order` or that of `x`. A total that does not fit is refused, as a sum is.
pub fn scan(scan: Scan, x: &Array, axes: &[i64], order: Option<Order>) -> Result<Array> {
    let x = &x.view(x.layout().clone().with_order(order.unwrap_or(x.order())))?;
    let dtype = reduce_type(ReduceOp::Sum, x.dtype());
    let wide = if scan.op == ScanOp::Sum { widest(dtype) } else { widest_for_products(dtype) };
    narrowed(lanes::scan(scan, x, lane_axes(x, axes)?, wide)?, dtype, "Use castTo first, or Np.cumsum or Np.cumprod.")
}

/// Replaces `x` with its running totals along `axis`, which wrap in its type.
pub fn scan_in_place(op: ScanOp, x: &Array, axis: i64) -> Result<()> {
    let scan = Scan { op, exclusive: false, reverse: false };
    x.store(&lanes::scan(scan, x, lane_axes(x, &[axis])?, reduce_type(ReduceOp::Sum, x.dtype()))?)
}

/// [`lanes::softmax`].
pub fn softmax(x: &Array, axes: &[i64], log: bool) -> Result<Array> {
    lanes::softmax(x, lane_axes(x, axes)?, log, float_type([x.dtype()]))
}

/// [`lanes::layer_norm`].
pub fn layer_norm(x: &Array, gain: Option<&Array>, bias: Option<&Array>, axes: &[i64], epsilon: f64) -> Result<Array> {
    let dtype = unless_narrowing(float_type([x.dtype()]), gain.into_iter().chain(bias).map(Array::dtype))?;
    lanes::layer_norm(x, gain, bias, lane_axes(x, axes)?, epsilon, dtype)
}

/// Of a lane's `n` sorted elements, the one at `percent * (n + 1) / 100`, counted from 1.
///
/// `dtype` is a float type. The result is flattened to a vector if axes are given that hold several elements.
pub fn percentile(x: &Array, percent: f64, axes: &[i64], dtype: DType) -> Result<Array> {
    ensure!((0.0..=100.0).contains(&percent), Shape, "the percentile is {percent:?}, and must be from 0 to 100.");
    let along = lane_axes(x, axes)?;
    let (count, shape) = (along.count(x.shape()), along.reduce(x.shape(), false));
    ensure!(
        count > 0 || shape.contains(&0),
        Shape,
        "the shape {:?} is empty along the axes asked for, so there is no element to give.",
        x.shape()
    );
    let wanted = Quantiles {
        shares: &[percent],
        position: |count, percent| percent * (count + 1.0) / 100.0 - 1.0,
        between: |lower, upper, fraction| lower + fraction * (upper - lower),
        skips_nan: false,
        dtype,
    };
    let flat = [shape.iter().product()];
    lanes::quantiles(x, along, &wanted, if axes.is_empty() || count == 1 { &shape[..] } else { &flat[..] })
}

/// [`random::shuffle`], with one list of axes for all arrays or one for each. Axes that span an array move its elements.
pub fn shuffle(arrays: &[Array], axes: &[&[i64]], key: u64) -> Result<()> {
    ensure!(
        axes.len() == 1 || axes.len() == arrays.len(),
        Argument,
        "there are {} arrays and {} lists of axes. Give one list for all, or one for each.",
        arrays.len(),
        axes.len()
    );
    let tensors = arrays.iter().zip(axes.iter().cycle()).map(|(x, axes)| {
        let axes = resolve_axes(axes, x.rank())?;
        Ok((x, if axes == AxisSet::all(x.rank()) { AxisSet::from_iter([]) } else { axes }))
    });
    random::shuffle(&tensors.collect::<Result<Vec<_>>>()?, key)
}
