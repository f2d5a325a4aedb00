//! Percentiles by selection, without a full sort.

use super::arrange::{Rows, scratch, try_for_each_rows};
use super::keys::{Coding, Direction};
use super::quicksort::Key;
use crate::layout::AxisSet;
use crate::{Array, DType, Element, Order, Result};

/// A c-order array of `dtype`, without `axes`, of the value at `position` in each sorted lane.
///
/// The position counts from 0, is clamped, and interpolates between neighbours. A lane with a NaN gives NaN.
pub fn order_statistic(x: &Array, position: f64, axes: AxisSet, dtype: DType) -> Result<Array> {
    let rows = Rows::new(x, axes, Order::C)?;
    let position = position.min(rows.len as f64 - 1.0).max(0.0);
    let result = Array::build(rows.outer_shape(), Order::C, |out: &mut [f64]| {
        ensure!(
            rows.len > 0 || out.is_empty(),
            Shape,
            "the shape {:?} is empty along the axes asked for, so there is no element to give.",
            x.shape()
        );
        let of_rows = if DType::Float.holds(x.dtype()) { of_rows::<f32, i32> } else { of_rows::<f64, i64> };
        of_rows(&rows, position, out)
    })?;
    result.cast(dtype)
}

fn of_rows<T: Element, K: Key>(rows: &Rows, position: f64, out: &mut [f64]) -> Result<()> {
    let coding = Coding::<K>::new(T::DTYPE, Direction::Ascending);
    let value = |key: K| bytemuck::cast::<K, T>(coding.bits(key)).cast::<f64>();
    let values = rows.view.values::<T>()?;
    let (bits, len) = (bytemuck::cast_slice::<T, K>(&values), rows.len);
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
