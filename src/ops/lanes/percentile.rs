//! Percentiles by selection, without a full sort.

use super::arrange::{Rows, lane_axes, scratch, try_for_each_rows};
use super::keys::Coding;
use super::quicksort::Key;
use super::sort::Direction;
use crate::{Array, DType, Element, Order, Result};

/// The value below which `percent` of each lane lies, without `axes`; none means all of them.
///
/// Of `n` sorted elements it takes the one at `percent * (n + 1) / 100`, counted from 1 and clamped,
/// and interpolates between neighbours. A lane with a NaN gives NaN. The result is a c-order array of `dtype`.
/// As in ND4J, it is flattened to a vector if axes are given that hold several elements.
pub fn percentile(x: &Array, percent: f64, axes: &[i64], dtype: DType) -> Result<Array> {
    if !(0.0..=100.0).contains(&percent) {
        fail!(Shape, "the percentile is {percent:?}, and must be from 0 to 100.");
    }
    let rows = Rows::new(x, Some(lane_axes(x, axes)?), Order::C)?;
    let lanes = [rows.outer_shape().iter().product()];
    let result = Array::build(
        if axes.is_empty() || rows.len == 1 { rows.outer_shape() } else { &lanes },
        Order::C,
        |out: &mut [f64]| {
            ensure!(
                rows.len > 0 || out.is_empty(),
                Shape,
                "the shape {:?} is empty along the axes asked for, so there is no element to give.",
                x.shape()
            );
            if DType::Float.holds(x.dtype()) {
                of_rows::<f32, i32>(&rows, percent, out)
            } else {
                of_rows::<f64, i64>(&rows, percent, out)
            }
        },
    )?;
    result.cast(dtype)
}

fn of_rows<T: Element, K: Key>(rows: &Rows, percent: f64, out: &mut [f64]) -> Result<()> {
    let coding = Coding::<K>::new(T::DTYPE, Direction::Ascending);
    let value = |key: K| bytemuck::cast::<K, T>(coding.bits(key)).cast::<f64>();
    let values = rows.view.values::<T>()?;
    let (bits, len) = (bytemuck::cast_slice::<T, K>(&values), rows.len);
    let position = (percent * (len + 1) as f64 / 100.0).min(len as f64).max(1.0) - 1.0;
    try_for_each_rows(out, 1, len * 8, &|first, out| {
        let mut keys = scratch::<K>(len)?;
        let keys = keys.storage_mut::<K>();
        for (bits, out) in bits[first * len..].chunks(len).zip(out) {
            coding.encode(bits, keys);
            let (_, &mut lower, above) = keys.select_nth_unstable(position as usize);
            let upper = above.iter().copied().min().unwrap_or(lower);
            let last = above.iter().copied().max().unwrap_or(lower);
            *out = if coding.is_nan(last) { f64::NAN } else { between(value(lower), value(upper), position.fract()) };
        }
        Ok(())
    })
}

fn between(lower: f64, upper: f64, fraction: f64) -> f64 {
    let gap = upper - lower;
    if fraction == 0.0 {
        lower
    } else if gap.is_finite() {
        lower + fraction * gap
    } else {
        lower * (1.0 - fraction) + upper * fraction
    }
}
